"""A knock-out's bracket: four teams, two finalists and the trophy."""

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.kinds import Round
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.competitions.tour.bracket import Bracket
from truc_game.prose.prizes import trophy_name
from truc_game.storage.career import Lineup
from truc_game.ui.render.boxes import rows, square
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.text import printable
from truc_game.ui.render.theme import BLUE, FADED, FAINT, GOLD, HEADING, LABEL, LEAD, PAPER, SHADED

_TEAM, _FINALIST, _TALL, _FACE = 214, 128, 54, 44
_TROPHY = (72, 94)
_ARM = 14  # of the lines that join two teams


def draw_bracket(canvas: Canvas, box: FRect, bracket: Bracket, player: Sitter) -> None:
    cells = [cell.move_to(h=_TALL, centery=cell.centery) for cell in rows(box.move_to(w=_TEAM), len(bracket.teams), 6)]
    finalists = []
    for round, (upper, lower) in ((Round.SEMI, cells[:2]), (Round.OTHER, cells[2:])):
        finalists.append(FRect(upper.right + 2 * _ARM, 0, _FINALIST, _TALL).move_to(centery=upper.union(lower).centery))
        _join(canvas, upper, lower)
        for side, cell in enumerate((upper, lower)):
            _draw_team(canvas, cell, bracket, round, bracket.teams[2 * (round is Round.OTHER) + side], player)
    _join(canvas, *finalists)
    for round, cell in zip((Round.SEMI, Round.OTHER), finalists, strict=True):
        _draw_team(canvas, cell, bracket, Round.FINAL, bracket.winners(round) or (), player)
    trophy = FRect((0, 0), _TROPHY).move_to(center=((finalists[0].right + 2 * _ARM + box.right) / 2, box.centery - 10))
    champions = bracket.winners(Round.FINAL) or ()
    if "" in champions:
        canvas.image("table/burst.webp", square(trophy.center, 2 * trophy.h))
    canvas.image(f"tour/trophy-{bracket.stop.name}.webp", trophy)
    words = team_names(champions, player).replace(", ", "\n") if champions else trophy_name(bracket.stop.name)
    canvas.text(words, FRect(0, trophy.bottom + 2, 96, 60).move_to(centerx=trophy.centerx), LABEL.inked(FADED), down=0)


def _join(canvas: Canvas, upper: FRect, lower: FRect) -> None:
    for cell in (upper, lower):
        canvas.box(FRect(cell.right, cell.centery - 1, _ARM, 2), FADED)
    stem = FRect(upper.right + _ARM - 1, upper.centery - 1, 2, lower.centery - upper.centery + 2)
    canvas.box(stem, FADED)
    canvas.box(FRect(stem.x, stem.centery - 1, _ARM + 1, 2), FADED)


def team_names(team: Lineup, player: Sitter) -> str:
    return ", ".join(CHARACTERS[name].name if name else printable(player.name)[:12] or tr("You") for name in team)


def _draw_team(canvas: Canvas, box: FRect, bracket: Bracket, round: Round, team: Lineup, player: Sitter) -> None:
    outcome, winners = bracket.outcomes.get(round), bracket.winners(round)
    canvas.box(box.inflate(4, 4), BLUE if "" in team else FAINT, 9)
    waiting = SHADED if team and not outcome else PAPER
    canvas.box(box, GOLD if team == winners else waiting, 7)
    if not team:
        canvas.text("?", box, HEADING.inked(FADED))
        return
    step, mood = min(_FACE - 8, 56 / max(len(team) - 1, 1)) * 0.9, Mood.CALM
    if outcome:
        mood = Mood.GLAD if team == winners else Mood.SAD
    for index, name in reversed(list(enumerate(team))):
        canvas.face(
            name or player.character,
            Pose(mood=mood),
            square((box.x + 5 + _FACE / 2 + index * step, box.centery), _FACE),
        )
    score = FRect(box.right - 30, box.y, 26, box.h)
    if outcome and (sides := bracket.sides(round)):
        canvas.text(str(outcome.score[sides.index(team)]), score, LEAD)
    if round is not Round.FINAL:
        left = box.x + _FACE + 10 + (len(team) - 1) * step
        canvas.text(
            team_names(team, player).replace(", ", "\n"),
            FRect(left, box.y + 2, score.x - left, box.h - 4),
            LABEL,
            0,
        )
