"""The score: stones in two dishes, and an orange for each cama."""

from math import cos, pi, sin

from pygame import FRect

from truc_game.prose.table import score_tip
from truc_game.prose.words import team_name
from truc_game.rules.hand import Reason
from truc_game.rules.teams import Team
from truc_game.ui.render.canvas import Canvas, Point, Spot
from truc_game.ui.render.theme import team_colour
from truc_game.ui.render.widgets import square, tag
from truc_game.ui.table import pace
from truc_game.ui.table.paint.easel import Easel

_STONE = 0.165  # of a dish's width
_ARC = 46


def stone_place(dish: FRect, number: int, males: int) -> Point:
    """The males ring the dish, and the bones are heaped inside them."""
    if number < males:
        reach, angle, heap = 0.27 * dish.w, 2 * pi * number / males, 0.0
    else:
        reach, angle, heap = 0.05 * dish.w * (number - males + 0.3) ** 0.5, 2.4 * number, 0.03 * dish.w
    return dish.centerx + reach * sin(angle), dish.centery - heap - 0.52 * reach * cos(angle) - 0.02 * dish.w


def paint_stone(canvas: Canvas, centre: Point, side: float, number: int, bona: bool = False) -> None:
    canvas.image(f"table/{'bona' if bona else 'mala'}-{number % 4}.webp", square(centre, side))


def paint_dish(canvas: Canvas, dish: FRect, ours: bool, points: int, males: int) -> None:
    canvas.image(f"table/dish-{int(not ours)}.webp", dish)
    for number in sorted(range(points), key=lambda number: stone_place(dish, number, males)[1]):
        paint_stone(canvas, stone_place(dish, number, males), _STONE * dish.w, number, number >= males)


def _label_of(dish: FRect) -> FRect:
    return FRect(0, 0, dish.w + 14, 25).move_to(center=(dish.centerx, dish.bottom + 8))


def _paint_label(easel: Easel, team: Team, box: FRect) -> None:
    table, ours = easel.table, team is easel.table.team
    words = f"{team_name(ours, table.rules.players)}  {min(table.score[team], table.rules.cama)}"
    tag(easel.canvas, words, box.center, team_colour(ours), box.size, 20)


def lift_score_over(easel: Easel, note: FRect) -> None:
    """A long note would hide the score that it argues from, so the label rides on its upper edge."""
    label = _label_of(easel.layout.dishes[True])
    if label.colliderect(note):
        label.bottom = note.top - 1
        easel.canvas.cover(label)
        _paint_label(easel, easel.table.team, label)


def paint_score(easel: Easel, only_points: bool) -> None:
    canvas, table, layout = easel[:3]
    rules = table.rules
    for team in Team:
        ours, points = team is table.team, min(table.score[team], rules.cama)
        dish = layout.dishes[ours]
        paint_dish(canvas, dish, ours, points, rules.males)
        _paint_label(easel, team, _label_of(dish))
        if only_points:
            continue
        for box in layout.oranges(ours, table.cames[team]):
            canvas.image("table/cama.webp", box)
        if easel.explain:
            canvas.spot(
                Spot(
                    f"score:{int(not ours)}",
                    dish.inflate(0, 44),
                    tip=score_tip(points, rules),
                )
            )


def paint_flights(easel: Easel) -> None:
    """Stones on their way from a bet to a dish."""
    canvas, table, layout = easel[:3]
    for scored, number, since in () if easel.still else table.flights:
        if table.now >= since:
            mat = layout.envit_mat if scored.reason in (Reason.ENVIT, Reason.ENVIT_REFUSED) else layout.truc_mat
            dish, share = layout.dishes[scored.team is table.team], easel.progress(since, pace.STONE)
            x, y = stone_place(dish, number, table.rules.males)
            at = (
                mat.centerx + (x - mat.centerx) * share,
                mat.centery + (y - mat.centery) * share - _ARC * sin(pi * share),
            )
            paint_stone(canvas, at, 1.3 * _STONE * dish.w, number, number >= table.rules.males)
