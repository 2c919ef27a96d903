"""How well each holding fits what a seat has signalled and said. A teammate is believed, and a rival is weighed."""

from functools import lru_cache

import numpy as np

from truc_game.ai.inference.beliefs import from_move
from truc_game.ai.inference.claims import Claim, signal_claim, signal_claims, spoken_claims
from truc_game.ai.inference.holdings import Ints, holdings
from truc_game.ai.inference.style import SOUND
from truc_game.ai.inference.trust import doubt
from truc_game.ai.network.layers import Floats
from truc_game.ai.policy import offered
from truc_game.ai.situation import hand_at
from truc_game.rules.cards import Cards
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, FALTA, REFUSE, TORNE, TRUC_CALLS, Move
from truc_game.rules.talk import ADVICE, SIGNALS, Talk, Word, signalled
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

# Set by judgement.
_FALSE_SIGNAL, _MISSING_SIGNAL = 0.004, 0.06  # what is left of a teammate's holding for each that does not fit it
_FALSE_WORDS = 0.03  # the share of a teammate's words, however rare the cards that they claim


def from_talk(view: SeatView, seat: int, options: Ints) -> Floats:
    ours = same_team(seat, view.seat)
    talk = view.talk if ours else view.overheard
    fit = np.ones(len(options))
    if all(said.seat != seat for said in talk):
        return fit
    deck, spoken = view.rules.deck, spoken_claims(view.hand, talk, seat)
    if ours:
        fit *= _from_signals(deck, tuple(signalled(talk, seat)))[options]
        for claim in spoken:
            fit *= np.where(claim[options], 1, _if_false(claim, _FALSE_WORDS))
        return fit * _from_advice(view.hand, talk, seat, options)
    doubts = doubt(view, seat)
    for claims, false_share in ((signal_claims(deck, talk, seat), doubts.signals), (spoken, doubts.words)):
        for claim in claims:
            fit *= np.where(claim[options], 1, _if_false(claim, false_share))
    return fit * _from_advice(view.hand, talk, seat, options) ** (1 - doubts.signals)


def _if_false(claim: Claim, false_share: float) -> float:
    """The weight that gives the holdings which belie a claim their share. At worst a claim says nothing."""
    usual = float(claim.mean())
    if not 0 < usual < 1:
        return 1.0
    return min(1.0, false_share / (1 - false_share) * usual / (1 - usual))


@lru_cache(maxsize=256)
def _from_signals(deck: Cards, signals: tuple[Word, ...]) -> Floats:
    """For every holding. A teammate who signals at all is taken to signal every good card."""
    fit = np.ones(len(holdings(deck).mask))
    for signal in SIGNALS if signals else ():
        for times in range(1, signals.count(signal) + 1):
            fit *= np.where(signal_claim(deck, signal, times), 1, _FALSE_SIGNAL)
        excused = signal is Word.TWO or (signal is Word.CEC and Word.TWO in signals)  # either stands for a poor hand
        if signal not in signals and not excused:
            fit *= np.where(signal_claim(deck, signal), _MISSING_SIGNAL, 1)
    return fit


def _from_advice(hand: Hand, talk: tuple[Talk, ...], seat: int, options: Ints) -> Floats:
    """Advice is read as the answer itself would be."""
    fit = np.ones(len(options))
    for at, word in {at: word for at, speaker, word in talk if speaker == seat and word in ADVICE}.items():
        then = hand_at(hand, at)
        if then.waiting and not same_team(then.waiting.caller, seat):
            fit *= from_move(then, seat, _advised(then, word), options, SOUND)
    return fit


def _advised(hand: Hand, advice: Word) -> Move:
    if advice is Word.WOULD_RAISE:
        raises = (TORNE, FALTA) if hand.waiting is hand.envit else TRUC_CALLS
        return offered(hand.legal(()), *raises) or ACCEPT
    return ACCEPT if advice is Word.WOULD_ACCEPT else REFUSE  # a bluff has no more behind it than a refusal
