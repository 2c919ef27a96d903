"""What the coach says of a bet, beside what the true cards and the real rivals make of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tools.ai.strength.table import PERSONS_SEAT, Moment
from truc_game.ai.belief.deals import Deals
from truc_game.ai.holdings import holdings, mask_of
from truc_game.ai.situation import about_envit, envit_waits
from truc_game.coach.appraisal import appraise
from truc_game.coach.odds import better_cards, refusals
from truc_game.rules.moves import ACCEPT, REFUSE, is_call

EFFORT = 0.25  # times the master's. Fewer deals make each forecast noisier, and cases are what a mean needs.
WINS_ENVIT, WINS_TRUC = "we win an envit that we are asked", "we win a truc that we are asked"
ENVIT_REFUSED, TRUC_REFUSED = "they refuse our envit", "they refuse our truc"
QUESTIONS = (WINS_ENVIT, WINS_TRUC, ENVIT_REFUSED, TRUC_REFUSED)


class Forecast(NamedTuple):
    question: str
    said: float
    true: float


def forecasts(hand: Sequence[Moment], seed: int) -> Iterator[Forecast]:
    """For each bet that the person is asked in a hand, and each call that they make."""
    for at, (view, turn, *_) in enumerate(hand):
        if view.seat != PERSONS_SEAT or not (view.hand.waiting or is_call(turn.move)):
            continue
        appraisal = appraise(view, seed + at, EFFORT)
        if view.hand.waiting:
            question = WINS_ENVIT if envit_waits(view.hand) else WINS_TRUC
            yield Forecast(question, better_cards(appraisal.rollouts, ACCEPT), _wins(hand[at]))
        if is_call(turn.move):
            of_envit = about_envit(view.hand, turn.move)
            question = ENVIT_REFUSED if of_envit else TRUC_REFUSED
            yield Forecast(question, refusals(appraisal.rollouts, turn.move), _refused(hand[at:], of_envit))


def _wins(moment: Moment) -> float:
    """Whether the true cards win the bet that waits."""
    view, dealt = moment.view, moment.turn.before.hands[-1].deal
    truth = Deals(view, holdings(view.rules.deck).of_masks(np.array([[mask_of(cards) for cards in dealt]])))
    return float((truth.envit_won if envit_waits(view.hand) else truth.truc_won)[0])


def _refused(rest: Sequence[Moment], of_envit: bool) -> float:
    """The rivals' chances of refusing a bet, summed over their answers to it. Its mean is how often they do."""
    rivals = rest[0].view.team.rivals
    answers = (turn for view, turn, *_ in rest if view.team is rivals and envit_waits(view.hand) == of_envit)
    return sum(turn.policy.get(REFUSE, 0.0) for turn in answers)
