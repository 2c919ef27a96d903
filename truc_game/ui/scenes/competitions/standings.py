"""A season's standings, chalked on a slate."""

from pygame import FRect

from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.competitions.league.season import Season
from truc_game.play.competitions.lineups import seated_among
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, SMALL_LINE, columns, row, rows, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import cloth_box, slate
from truc_game.ui.render.theme import BODY, CHALK, DIM_CHALK, GOLD, LEAD, NOTE, PALE_BLUE, PALE_RED, TINY
from truc_game.ui.scenes.competitions.bracket import team_names
from truc_game.ui.scenes.competitions.words import division_name

_FIGURE, _ARROW, _FACES = 62, 14, 84
_ON_THE_WALL = (-256, 58, 164, 146)  # placed as the room is, between two of the regulars


def draw_standings(canvas: Canvas, box: FRect, season: Season, player: Sitter) -> None:
    """An arrow marks each place from which a pair goes up or down."""
    title = division_name(season.division.number) + " · " + tr("Season {n}", n=season.number)
    heads, lines = stack(slate(canvas, box, title), SMALL_LINE, REST, gap=0)
    figures = columns(row(heads, REST, 3 * _FIGURE)[1], 3, 0)
    for words, cell in zip((tr("Wins"), tr("Losses"), tr("Legs")), figures, strict=True):
        canvas.text(words, cell, TINY.inked(DIM_CHALK))
    face = seated_among(season.teams, player).character
    for place, (each, line) in enumerate(zip(season.standings, rows(lines, len(season.teams), 2), strict=True), 1):
        arrow, number, faces, names, counts = row(line, _ARROW, LINE, _FACES, REST, 3 * _FIGURE, gap=GAP / 2)
        chalk = GOLD if "" in each.team else CHALK
        if way := season.division_after(place) - season.division.number:
            shape, colour = (art.UP, PALE_BLUE) if way < 0 else (art.DOWN, PALE_RED)
            canvas.shape(square(arrow.center, _ARROW), shape, colour, None)
        canvas.text(str(place), number, NOTE.inked(DIM_CHALK))
        for name, cell in zip(each.team, columns(faces, 2, 0), strict=True):
            canvas.face(name or face, Pose(), square(cell.center, min(cell.size) - 2))
        canvas.text(team_names(each.team, player), names, BODY.inked(chalk), 0)
        texts = str(each.won), str(each.lost), f"{each.cames:+}".replace("-", "−") if each.cames else "0"
        for words, cell, style in zip(texts, columns(counts, 3, 0), (LEAD, BODY, BODY), strict=True):
            canvas.text(words, cell, style.inked(chalk))


def hang_standings(canvas: Canvas, season: Season, player: Sitter) -> None:
    """Small, on the casino's wall."""
    title, *lines = rows(slate(canvas, cloth_box(canvas, *_ON_THE_WALL)), 1 + len(season.teams), 0)
    canvas.text(division_name(season.division.number), title, TINY.inked(PALE_BLUE))
    for each, line in zip(season.standings, lines, strict=True):
        names, wins = row(line.inflate(-GAP / 2, 0), REST, _ARROW, gap=0)
        chalk = TINY.inked(GOLD if "" in each.team else CHALK)
        canvas.text(team_names(each.team, player), names, chalk, 0)
        canvas.text(str(each.won), wins, chalk, 1)
