"""The score on its slate: a stroke for each point, and an orange for each cama."""

from math import pi, sin

from pygame import FRect, Vector2

from truc_game.i18n import tr
from truc_game.prose.table import half_names, score_tip
from truc_game.prose.words import team_name
from truc_game.rules.hand import Reason
from truc_game.rules.house import MATCH_LENGTHS, Rules
from truc_game.ui.render.boxes import REST, SMALL_LINE, Point, around, columns, placed, row, square, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import slate
from truc_game.ui.render.theme import CHALK, DIM_CHALK, GOLD, HEADING, LABEL, TINY, team_chalk
from truc_game.ui.table import pace
from truc_game.ui.table.paint.easel import Easel

_NAME, _NUMBER, _ORANGE = 58, 24, 13
_MOST_CAMES = max(MATCH_LENGTHS)
_STROKE, _GROUPS = 2.6, 3  # a stroke's width, and the groups in each half
_UNWON = "#f6efdc38"
_ARC, _STONE = 46, 17


def paint_stone(canvas: Canvas, centre: Point, side: float, number: int, bona: bool = False) -> None:
    canvas.image(f"table/{'bona' if bona else 'mala'}-{number % 4}.webp", square(centre, side))


def _strokes(box: FRect, rules: Rules) -> list[FRect]:
    """The place of each point, in the two halves of the cama."""
    groups = [group for half in columns(box, 2, 0.05 * box.w) for group in columns(half, _GROUPS, 0.02 * box.w)]
    return [cell for group in groups for cell in columns(group, rules.males // _GROUPS, 0)]


def paint_tally(canvas: Canvas, box: FRect, points: int, rules: Rules) -> None:
    for number, cell in enumerate(_strokes(box, rules)):
        colour = _UNWON if number >= points else GOLD if number >= rules.males else CHALK
        canvas.box(placed(cell, (_STROKE * box.h / SMALL_LINE, box.h * 0.8)), colour, 1)


def _lines(slate_box: FRect) -> list[list[FRect]]:
    """The heading, ours and theirs: each a name, a number, a tally and the oranges."""
    lines = stack(slate_box.inflate(-22, -18), 14, REST, REST, gap=0)
    return [row(line, _NAME, _NUMBER, REST, _ORANGE * _MOST_CAMES, gap=4) for line in lines]


def paint_score(easel: Easel, only_points: bool) -> None:
    canvas, table, layout = easel[:3]
    rules, (heading, *lines) = table.rules, _lines(layout.score)
    slate(canvas, layout.score)
    canvas.text(tr("to {n}", n=rules.cama), heading[3].inflate(10, 2).move(-7, 0), LABEL.inked(CHALK), 1)
    if 1 < rules.cames <= _MOST_CAMES and not only_points:
        canvas.text(tr("Leg {n}", n=table.number_of_cama), around(heading[:2]), TINY.inked(DIM_CHALK), 0)
    for half, words in zip(columns(heading[2].inflate(-6, 0), 2, 2), half_names(easel.explain), strict=True):
        canvas.text("" if only_points else words, half, TINY.inked(DIM_CHALK))
    for team, (name, number, tally, cames) in zip((table.team, table.team.rivals), lines, strict=True):
        ours, points = team is table.team, min(table.score[team], rules.cama)
        canvas.text(team_name(ours, rules.players), name, LABEL.inked(team_chalk(ours)), 0)
        canvas.text(str(points), number.inflate(0, 6), HEADING.inked(team_chalk(ours)), 1)
        paint_tally(canvas, tally, points, rules)
        if only_points:
            continue
        to_win = rules.cames if 1 < rules.cames <= _MOST_CAMES else 0
        for index, cell in enumerate(columns(cames, _MOST_CAMES, 0)):
            if index < table.cames[team]:
                canvas.image("table/cama.webp", square(cell.center, _ORANGE + 5))
            elif index < to_win:
                canvas.box(square(cell.center, _ORANGE - 4), DIM_CHALK + "90", _ORANGE, 1)
        if easel.explain:
            canvas.spot(Spot(f"score:{int(not ours)}", name.union(cames), tip=score_tip(points, rules)))


def paint_flights(easel: Easel) -> None:
    """Stones on their way from a bet to the slate."""
    canvas, table, layout = easel[:3]
    if easel.still:
        return
    for scored, number, since in table.flights:
        if table.now >= since:
            stake = layout.envit_stake if scored.reason in (Reason.ENVIT, Reason.ENVIT_REFUSED) else layout.truc_stake
            strokes = _strokes(_lines(layout.score)[1 if scored.team is table.team else 2][2], table.rules)
            share = easel.progress(since, pace.STONE)
            x, y = Vector2(layout.mat(stake).center).lerp(strokes[min(number, len(strokes) - 1)].center, share)
            paint_stone(canvas, (x, y - _ARC * sin(pi * share)), _STONE, number, number >= table.rules.males)
