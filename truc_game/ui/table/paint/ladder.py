"""A card of each strength, from the strongest to the weakest, beside the player's hand."""

from collections.abc import Collection
from itertools import groupby

from truc_game.i18n import tr
from truc_game.prose.table import card_tip
from truc_game.rules.cards import Card
from truc_game.rules.teams import team_of
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, REST, SMALL_LINE, columns, inset, placed, row, square, stack
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import DIM_CHALK, GOLD, INK, LABEL, TINY, WHITE
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.people import paint_medallion
from truc_game.ui.table.places import Aside, Crossed, Laid
from truc_game.ui.table.tableau import Tableau, middle_trick

_RAISED = 4
_PLAIN_SUITS = "coeb"  # the order in which a card is picked to stand for its equals


def paint_ladder(easel: Easel, named: Collection[object] = ()) -> None:
    """The player's cards are bright and raised, and a face stands over each team's best card in the trick.

    A rung whose cards have all been played is struck out, and one with a card that a lesson has ``named`` is lit.
    """
    canvas, table = easel.canvas, easel.table
    held = [sprite.card for sprite in table.held_by(table.seat) if sprite.card in table.dealt]
    played = {sprite.card for sprite in table.sprites if isinstance(sprite.place, Laid | Crossed | Aside)}
    leading = _leading(table)
    rungs = [list(equals) for _, equals in groupby(table.rules.deck, lambda card: card.strength)]
    faces, cards, numbers, ends = stack(easel.layout.ladder.inflate(-GAP, 0), SMALL_LINE, REST, 15, 14, gap=0)
    for equals, face, cell, number in zip(
        rungs, *(columns(line, len(rungs), 2) for line in (faces, cards, numbers)), strict=True
    ):
        own = [card for card in equals if card in held]
        laid = {seat: card for seat, card in leading.items() if card in equals}
        left = sorted((card for card in equals if card not in played), key=lambda card: _PLAIN_SUITS.index(card.suit))
        card = [*own, *laid.values(), *left, *equals][0]
        width = min(cell.w, (cell.h - _RAISED) / art.CARD_RATIO)
        centre = cell.centerx, cell.centery + (-_RAISED if own else _RAISED) / 2
        lit = any(each in named for each in equals)
        canvas.card(card, centre, width, dim=not (own or laid or lit), glow=GOLD if lit else WHITE if own else None)
        if not (left or laid):
            canvas.curve(inset(cell, 2), ((0, 1), (1, 0)), INK, 2.5)
        canvas.text(str(card.number), number, LABEL.inked(GOLD if own else DIM_CHALK))
        for seat, place in zip(laid, columns(face, len(laid) or 1, 0), strict=False):
            paint_medallion(canvas, table, seat, square(place.center, face.h))
        canvas.spot(Spot(f"ladder:{card}", cell, tip=card_tip(card, table.rules.deck), focusable=False, card=card))
    strong, line, weak = row(ends, REST, REST, REST)
    canvas.text(tr("strongest"), strong, TINY.inked(DIM_CHALK), 0)
    canvas.shape(placed(line, (line.w, GAP)), ((0, 0), (1, 0.5), (0, 1)), DIM_CHALK + "80", None)
    canvas.text(tr("weakest"), weak, TINY.inked(DIM_CHALK), 1)


def _leading(table: Tableau) -> dict[int, Card]:
    """By seat: the best card that each team has in the middle."""
    trick = middle_trick(table)
    plays = (
        sorted(((seat, card) for seat, card in trick.plays if card), key=lambda play: -play[1].strength)
        if trick
        else []
    )
    return dict({team_of(seat): (seat, card) for seat, card in reversed(plays)}.values())
