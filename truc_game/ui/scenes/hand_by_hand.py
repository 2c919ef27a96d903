"""A row of hands, each with what it brought the player and someone else who had the same cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.days import signed
from truc_game.ui.render.boxes import REST, TITLE_LINE, placed, row, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import CHALK, DIM_CHALK, HEADING, LEAD, STRONG, WHITE, team_chalk

_ROW_NAME, _BETWEEN, _WIDEST_HAND = 64, 3, 64


class Results(NamedTuple):
    own: Sequence[int]
    theirs: Sequence[int]  # empty while they are not known
    name: str  # of the other


def draw_hands(
    canvas: Canvas, box: FRect, hands: range, results: Results | None, review: Callable[[int], object] | None
) -> list[FRect]:
    """A card for each, and under it both results. Returns the place of each hand."""
    box = placed(box, (min(box.w, _ROW_NAME + len(hands) * (_WIDEST_HAND + _BETWEEN)), box.h))
    names, *cells = row(box, _ROW_NAME if results else 0, *[REST] * len(hands), gap=_BETWEEN)
    heights = (REST, TITLE_LINE, TITLE_LINE) if results else (REST, 0, 0)
    for hand, cell in zip(hands, cells, strict=True):
        picture, own, other = stack(cell, *heights, gap=0)
        lit = review is not None and canvas.spot(Spot(f"hand:{hand}", cell, partial(review, hand)))
        canvas.card(None, picture.center, cell.w, 2 - hand * 3 % 5, glow=WHITE if lit else None)
        if results and hand < len(results.own):
            points, theirs = results.own[hand], results.theirs[hand] if results.theirs else None
            colour = CHALK if theirs is None or theirs == points else team_chalk(points > theirs)
            canvas.text(signed(points), own, HEADING.inked(colour))
            canvas.text("" if theirs is None else signed(theirs), other, LEAD.inked(DIM_CHALK))
    if results:
        for words, cell in zip((tr("You"), results.name), stack(names, *heights, gap=0)[1:], strict=True):
            canvas.text(words, cell, STRONG.inked(CHALK), 0)
    return cells
