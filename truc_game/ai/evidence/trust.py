"""How far to believe a rival, from how the cards shown in earlier hands fitted what they had signalled and said."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats
from truc_game.ai.exact.claims import claims_of
from truc_game.ai.holdings import holdings, mask_of
from truc_game.rules.hand import Hand
from truc_game.rules.talk import SIGNALS, Talk
from truc_game.rules.view import SeatView

# Set by judgement. A rival is one of these kinds, by the share of their claims that are false.
_FALSE_SHARES = np.array([0.03, 0.15, 0.35, 0.6, 0.85])
_SIGNALLERS = np.array([0.35, 0.38, 0.17, 0.07, 0.03])  # how common each kind is
_SPEAKERS = np.array([0.7, 0.18, 0.06, 0.04, 0.02])  # a lie aloud misleads the partner too
_MEMORY = 0.96  # what is left of a hand's evidence one hand later, so that a good name can be lost and won back


class Doubt(NamedTuple):
    """The share of a rival's claims that a seat takes to be false."""

    signals: float
    words: float


def doubt(view: SeatView, rival: int) -> Doubt:
    evidence = np.zeros((len(Doubt._fields), len(_FALSE_SHARES)))
    for hand, overheard in zip(view.past, view.overheard_before, strict=False):
        evidence *= _MEMORY
        if any(said.seat == rival for said in overheard):
            evidence += _evidence(hand, overheard, rival)
    kinds = np.array([_SIGNALLERS, _SPEAKERS]) * np.exp(evidence)
    return Doubt(*(kinds @ _FALSE_SHARES / kinds.sum(axis=1)).tolist())


@lru_cache(maxsize=512)
def _evidence(hand: Hand, overheard: tuple[Talk, ...], rival: int) -> Floats:
    """The log-likelihood of each kind of signaller and of speaker, from one finished hand."""
    shown = {*hand.plays, *((show.seat, card) for show in hand.shows for card in show.cards)}
    own = mask_of(card for seat, card in shown if seat == rival)
    possible = holdings(hand.rules.deck).mask & mask_of(card for _, card in shown) == own
    claims = claims_of(hand, overheard, rival)
    signals = [claim.holds for claim in claims if claim.word in SIGNALS]
    words = [claim.holds for claim in claims if claim.word not in SIGNALS]
    return np.array([_borne_out(signals, possible), _borne_out(words, possible)])


def _borne_out(claims: list[Bools], possible: Bools) -> Floats:
    evidence = np.zeros(len(_FALSE_SHARES))
    for claim in claims:
        before, after = claim.mean(), claim[possible].mean()
        if 0 < before < 1:
            evidence += np.log((1 - _FALSE_SHARES) * after / before + _FALSE_SHARES * (1 - after) / (1 - before))
    return evidence
