"""At an open table: whom the player watches, and who watches the player."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.i18n import tr
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import BLUE, FADED, RED, TINY
from truc_game.ui.render.widgets import tag
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel

_LABEL = (112, 17)


def paint_eyes(easel: Easel, next_watched: int | None = None) -> None:
    """``next_watched`` is the player's choice for the next deal. It shows for as long as there are signals to catch."""
    table, layout = easel.table, easel.layout
    if not table.watching or table.rules.players == 2 or table.open_cards:  # two have no signals to catch
        return
    dealing = table.hand is not None and not table.hand.tricks
    for seat in table.rules.rivals(table.seat):
        watched = table.watching[table.seat] == seat
        labels = {
            (tr("watches you"), RED): dealing and table.watching[seat] == table.seat,
            (tr("you watch"), BLUE): dealing and watched,
            (tr("you watch next"), FADED): next_watched == seat and not watched,
        }
        room = FRect((0, 0), _LABEL).move_to(center=layout.chest(seat))
        for index, (words, colour) in enumerate(label for label, holds in labels.items() if holds):
            tag(easel.canvas, words, room.move(0, index * (room.h + 3)), colour, TINY)


def offer_eyes(easel: Easel, rivals: list[int], watch: Callable[[int], object]) -> None:
    for seat in rivals:
        if chair := easel.layout.seat(seat).chair:
            tip = tr("Click to watch {name} from the next deal.", name=name_of(easel.table, seat))
            easel.canvas.spot(Spot(f"watch:{seat}", chair.head, partial(watch, seat), tip))
