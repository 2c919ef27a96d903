"""What goes with the cards on the cloth: the place of the next, what each says when pointed at, and a shown envit."""

from pygame import FRect

from truc_game.prose.table import card_tip
from truc_game.ui.render.boxes import GAP, REST, around, inset, row, square
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import GOLD, PAPER, TITLE, team_colour
from truc_game.ui.render.widgets import tag
from truc_game.ui.table import pace
from truc_game.ui.table.narration import name_of, trick_text
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.people import paint_medallion
from truc_game.ui.table.places import Laid, Shown
from truc_game.ui.table.tableau import seat_of

_IMPACT_STEPS = 5
_VALUE = (56, 32)


def paint_under_the_trick(easel: Easel, show_turn: bool) -> None:
    """The place of the card that is waited for, and the shock of one that has been slapped down."""
    canvas, table, layout = easel[:3]
    hand, seat = table.hand, table.to_act
    if show_turn and hand and seat == table.seat and not hand.waiting and table.swept == len(hand.tricks):
        canvas.box(inset(layout.pose(Laid(table.seat)).box, 3), PAPER + "60", 7, 2)
    if table.slap and (share := easel.progress(table.slap[1], pace.IMPACT)) < 1:
        pose, share = layout.pose(Laid(table.slap[0])), round(share * _IMPACT_STEPS) / _IMPACT_STEPS
        with canvas.flying():
            canvas.image(
                "table/burst.webp", square((pose.x, pose.y), pose.width * (2.2 + 1.2 * share)), 1 - 0.8 * share
            )


def explain_tricks(easel: Easel) -> None:
    canvas, table, layout = easel[:3]
    for sprite in table.in_the_middle():
        if easel.explain and sprite.card and (seat := seat_of(sprite)) is not None:
            tip = f"{name_of(table, seat)}: {card_tip(sprite.card, table.rules.deck)}"
            box = layout.pose(sprite.place).box
            canvas.spot(Spot(f"played:{sprite.card}", box, tip=tip, focusable=False, card=sprite.card))
    for number, trick in enumerate(table.hand.tricks[: table.swept] if table.hand else ()):
        canvas.spot(Spot(f"trick:{number}", layout.pile(number), tip=trick_text(table, trick)))


def paint_envits_shown(easel: Easel) -> None:
    canvas, table, layout = easel[:3]
    winner = table.hand.shows[0] if table.hand and table.hand.shows else None
    for show in table.shows:
        cards = around([layout.pose(Shown(show.seat, index, len(show.cards))).box for index in range(len(show.cards))])
        line = FRect(0, 0, sum(_VALUE) + GAP, _VALUE[1]).move_to(center=cards.midbottom)
        face, value = row(line, line.h, REST)
        paint_medallion(canvas, table, show.seat, inset(face, -2))
        tag(canvas, str(show.value), value, GOLD if show == winner else team_colour(table.is_ours(show.seat)), TITLE)
