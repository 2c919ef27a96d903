"""How well each holding fits what a seat has signalled and said. A teammate is believed, and a rival is weighed."""

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.evidence.trust import doubt
from truc_game.ai.exact.claims import Claim, claims_of
from truc_game.rules.talk import SIGNALS
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

# Set by judgement. What is left of a teammate's holding for each signal that does not fit it, or that is missing.
_FALSE_SIGNAL, _MISSING_SIGNAL = 0.002, 0.02
_FALSE_WORDS = 0.03  # the share of a teammate's words, however rare the cards that they claim


def from_talk(view: SeatView, seat: int, options: Ints) -> Floats | None:
    """A weight for each holding, or None if the seat has claimed nothing."""
    ours = same_team(seat, view.seat)
    whole = ours and all(said.seat != seat for said in view.feints)
    claims = claims_of(view.hand, view.talk if ours else view.overheard, seat, whole)
    fits = [np.where(claim.holds[options], 1, _if_false(view, seat, claim)) for claim in claims]
    return np.prod(fits, axis=0) if fits else None


def _if_false(view: SeatView, seat: int, claim: Claim) -> float:
    if not same_team(seat, view.seat):
        doubts = doubt(view, seat)
        return _by_share(claim.holds, doubts.signals if claim.word in SIGNALS else doubts.words)
    if claim.word in SIGNALS:
        return _MISSING_SIGNAL if claim.implied else _FALSE_SIGNAL
    return _by_share(claim.holds, _FALSE_WORDS)


def _by_share(holds: Bools, false_share: float) -> float:
    """The weight that gives the holdings which belie a claim their share. At worst a claim says nothing."""
    usual = float(holds.mean())
    if not 0 < usual < 1:
        return 1.0
    return min(1.0, false_share / (1 - false_share) * usual / (1 - usual))
