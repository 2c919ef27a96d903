"""The player's cards and calls, as things to click, drag or press a key for."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from truc_game.i18n import tr
from truc_game.prose.table import card_tip
from truc_game.prose.words import gloss, meaning, move_name, risk, sentence
from truc_game.rules.cards import Card
from truc_game.rules.moves import (
    ACCEPT,
    ENVIT,
    FALTA,
    FOLD,
    HIDDEN,
    PASS,
    REFUSE,
    TORNE,
    TRUC,
    TRUC_CALLS,
    Call,
    FaceDown,
    Move,
    call_of,
)
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.widgets import Action, Button, Look
from truc_game.ui.table.narration import asked_text
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.places import Held
from truc_game.ui.table.question import Question

MORE = "more"
_CARD_KEYS = ((pygame.K_1, pygame.K_KP1), (pygame.K_2, pygame.K_KP2), (pygame.K_3, pygame.K_KP3))
CALL_KEYS: dict[Move, int] = {
    ACCEPT: pygame.K_v,
    REFUSE: pygame.K_n,
    HIDDEN: pygame.K_d,
    **dict.fromkeys((ENVIT, TORNE), pygame.K_e),
    FALTA: pygame.K_f,
    **dict.fromkeys(TRUC_CALLS, pygame.K_t),
    PASS: pygame.K_p,
    FOLD: pygame.K_x,
}
_RARE = (FALTA, PASS, FOLD, HIDDEN)  # they are a step further in


def offer_cards(easel: Easel, moves: Sequence[Move], choose: Callable[[Move], object]) -> None:
    canvas, table, layout = easel[:3]
    for sprite in table.held_by(table.seat):
        if (card := sprite.card) and card in table.dealt and isinstance(sprite.place, Held):
            press = partial(choose, card) if card in moves else None
            tip = card_tip(card, table.rules.deck) if easel.explain else ""
            box, keys = layout.pose(sprite.place).box, _CARD_KEYS[sprite.place.slot]
            canvas.spot(Spot(f"card:{card}", box, press, tip, keys, card=card, drop_above=layout.hand.top))


class Calls:
    """The question of the player's word. Each call has one place in it, whichever others are on offer."""

    def __init__(self, choose: Callable[[Move], object], renew: Action) -> None:
        self._choose, self._renew = choose, renew
        self.tells_risks = True  # in a puzzle that could be the answer
        self.more = False  # whether the rarer calls are in sight
        self.face_down = False  # whether the next card that the player picks is to be hidden

    def as_laid(self, move: Move) -> Move:
        return FaceDown(move) if self.face_down and isinstance(move, Card) else move

    def question(self, easel: Easel, moves: Sequence[Move]) -> Question:
        offered = {HIDDEN if isinstance(move, FaceDown) else call_of(move) for move in moves}
        buttons = {call: self._button(easel, call) for call in CALL_KEYS if call in offered}

        def one_of(*calls: Move) -> Button | None:
            return next((buttons[call] for call in calls if call in buttons), None)

        rare, third = [buttons[call] for call in _RARE if call in buttons], one_of(*_RARE)
        folded = len(rare) > 1 or (FALTA in buttons and one_of(ENVIT, TORNE) is not None)
        if folded:
            third = Button(MORE, tr("More…"), partial(self._show_more, True), look=Look.QUIET)
        answers = (one_of(ACCEPT), one_of(REFUSE)) if one_of(ACCEPT, REFUSE) else ()
        quiet = (one_of(*TRUC_CALLS), one_of(ENVIT, TORNE), third) if any(buttons.values()) else ()
        usual = Question(self._sentence(easel), answers, quiet, [(button, MORE) for button in rare if folded])
        if not (self.more and folded):
            return usual
        back = Button("fewer", tr("Back"), partial(self._show_more, False), look=Look.QUIET, keys=(pygame.K_ESCAPE,))
        further = Question(usual.sentence, (one_of(FALTA), one_of(PASS, FOLD)), (one_of(HIDDEN), None, back))
        return further.with_keys_of(usual._replace(unseen=()), back.name)

    def _show_more(self, more: bool) -> None:
        self.more = more
        self._renew()

    def _turn_over(self) -> None:
        self.face_down, self.more = not self.face_down, False

    def _sentence(self, easel: Easel) -> str:
        return tr("Pick the card to lay face down.") if self.face_down else asked_text(easel.table, easel.explain)

    def _button(self, easel: Easel, call: Move) -> Button:
        hand, keys = easel.table.hand, (CALL_KEYS[call],)
        assert hand is not None
        if not isinstance(call, Call):
            return Button(
                "down", tr("Face up") if self.face_down else tr("Face down"), self._turn_over, "", Look.QUIET, keys
            )
        large = call in (ACCEPT, REFUSE) or (self.more and call in _RARE)
        label, note = move_name(call), ""
        if self.tells_risks and (easel.explain or (large and self.more)):
            note = risk(hand, call)
        if easel.explain and (english := gloss(call)):
            label, note = sentence(english), f"{label.lower()} · {note}" if large and note else label.lower()
        elif easel.explain and call in (TRUC, ENVIT):
            note = tr("bet on the tricks") if call is TRUC else tr("bet on one suit")
        elif call is PASS and not large:
            note = ""
        tip = f"{meaning(call)} [{pygame.key.name(keys[0]).upper()}]" if easel.explain else ""
        look = Look.PLAIN if large else Look.QUIET
        return Button(f"call:{call}", label, partial(self._choose, call), note, look, keys, tip)
