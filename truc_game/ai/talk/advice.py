"""What an AI tells a teammate that it would answer."""

from collections.abc import Callable

from truc_game.ai.model.acting import Position
from truc_game.ai.situation import envit_waits
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, REFUSE, TRUC_CALLS, Move, call_of
from truc_game.rules.talk import Word
from truc_game.rules.view import SeatView

Answerer = Callable[[SeatView], Move]


def with_the_last_word(view: SeatView) -> SeatView:
    """The view as it would be if the bet that waits were put to this seat, with nobody to pass it to."""
    return view._replace(hand=view.hand.put_last_to(view.seat))


def advice_for(view: SeatView, answer: Move) -> Word:
    """The advice that stands for an answer, which was chosen as if with the last word."""
    if answer is ACCEPT or answer is REFUSE:
        return Word.WOULD_ACCEPT if answer is ACCEPT else Word.WOULD_REFUSE
    return Word.WOULD_BLUFF if Position.of(with_the_last_word(view)).is_bluff(answer) else Word.WOULD_RAISE


def advice(view: SeatView, answerer: Answerer) -> Word:
    """What a seat would do about the bet that waits for its team."""
    view = with_the_last_word(view)
    answer = answerer(view)
    if call_of(answer) in ENVIT_CALLS and not envit_waits(view.hand):  # that says nothing of the truc
        answer = REFUSE if Position.of(view).is_bluff(TRUC_CALLS[0]) else ACCEPT
    return advice_for(view, answer)
