"""The small labels on a figure: who watches whom at an open table, and what they have said that still holds."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.i18n import tr
from truc_game.play.match.conversation import standing_words
from truc_game.prose.words import word_note, word_text
from truc_game.rules.talk import Word
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import BLUE, FADED, PAPER, RED, TINY
from truc_game.ui.render.widgets import tag
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.tableau import Tableau

_LABEL, _STEP = (112, 17), 20
_MOST = 3  # more would hide the cards that the figure holds


def paint_tags(easel: Easel, next_watched: int | None = None) -> None:
    """``next_watched`` is the player's choice for the next deal."""
    table = easel.table
    for seat in table.others if not table.open_cards else ():
        spoken = [(tr("“{call}”", call=word_text(word)), PAPER, word_note(word)) for word in _still_said(table, seat)]
        eyes = [(words, colour, "") for words, colour in _eyes(table, seat, next_watched)]
        room = FRect((0, 0), _LABEL).move_to(center=easel.layout.chest(seat))
        for index, (words, colour, tip) in enumerate([*spoken, *eyes][:_MOST]):
            box = tag(easel.canvas, words, room.move(0, index * _STEP), colour, TINY)
            if tip and easel.explain:
                easel.canvas.spot(Spot(f"said:{seat}:{index}", box, tip=tip, focusable=False))


def _still_said(table: Tableau, seat: int) -> list[Word]:
    """But for what is in the seat's bubble just now."""
    if table.hand is None or table.hand.ending:
        return []
    bubble = table.bubbles.get(seat)
    return [word for word in standing_words(table.hand, table.talk, seat) if not bubble or bubble.says is not word]


def _eyes(table: Tableau, seat: int, next_watched: int | None) -> list[tuple[str, str]]:
    """They show for as long as there are signals to catch, which two players never have."""
    if not table.watching or table.rules.players == 2 or table.is_ours(seat):
        return []
    dealing, watched = (
        bool(table.hand and not table.hand.tricks and not table.hand.ending),
        table.watching[table.seat] == seat,
    )
    labels = {
        (tr("watches you"), RED): dealing and table.watching[seat] == table.seat,
        (tr("you watch"), BLUE): dealing and watched,
        (tr("you watch next"), FADED): next_watched == seat and not watched,
    }
    return [label for label, holds in labels.items() if holds]


def offer_eyes(easel: Easel, rivals: list[int], watch: Callable[[int], object]) -> None:
    for seat in rivals:
        if chair := easel.layout.seat(seat).chair:
            tip = tr("Click to watch {name} from the next deal.", name=name_of(easel.table, seat))
            easel.canvas.spot(Spot(f"watch:{seat}", chair.head, partial(watch, seat), tip))
