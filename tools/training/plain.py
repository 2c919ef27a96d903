"""A plain player for the training tables: sensible cards, and bets by thresholds on the network's own chances.

It shares no convention with the learner, and so stands in for a person. Its numbers were set by judgement.
"""

from functools import cache

import numpy as np

from truc_game.ai.batch import actions
from truc_game.ai.batch.customs import sensible_action
from truc_game.ai.batch.equity import break_even
from truc_game.ai.batch.hands import Hands
from truc_game.ai.inference.beliefs import rising
from truc_game.ai.inference.holdings import Bools, holdings, teams_of
from truc_game.ai.network.layers import Floats
from truc_game.ai.thresholds import MIDDLING_BET, Threshold
from truc_game.rules.house import Rules

_SOFT = Threshold(0.0, 0.03)
_CALLS_TRUC = np.array([0.66, 0.76, 0.86, 0.95, 1.0])  # by the step that stands
_FIRST_TRICK_NEEDS_MORE = 0.07
_OPENS_ENVIT, _RAISES_ENVIT, _CHEAP_FALTA, _DEAR_FALTA = 0.63, 0.76, 0.72, 0.92
_BIDS = 0.4  # of its envit calls, under free envit
_DOUBT, _ANSWERS_FOR_PARTNER = 0.06, 0.5
_NERVE, _MOST_BLUFFS, _NEVER_BLUFFS = 0.05, 0.16, 0.25
_WARY = 1.4, 2.0, 4.0  # the power to which a counter takes its chance, when asked an envit, a torne or more


def characters(count: int, rng: np.random.Generator) -> Floats:
    """For each player, what it adds to its chances and how often it bluffs."""
    bluffs = rng.uniform(0, _MOST_BLUFFS, count) * (rng.random(count) > _NEVER_BLUFFS)
    return np.array([rng.normal(0, _NERVE, count), bluffs]).T


def counted_chance(hands: Hands) -> Floats:
    """The chance of the envit by a seat's own cards. The network misjudges it after a bet that it would not make."""
    size = (hands.envit_before > 1) * 1 + (hands.envit_worth > MIDDLING_BET)
    chance = _team_wins(hands.players)[hands.envits[hands.rows, hands.to_act]]
    wary: Floats = chance ** np.where(hands.envit_waits, np.take(_WARY, size), 1)
    return wary


@cache
def _team_wins(players: int) -> Floats:
    """By a seat's envit, as if each hand came from a deck of its own."""
    envits = holdings(Rules(players).deck).envit
    exactly = np.bincount(envits) / len(envits)
    at_most, team = exactly.cumsum(), players // 2
    beats_rivals = (at_most - exactly / 2) ** team
    best_partner = np.diff(at_most ** (team - 1), prepend=0)
    chances: Floats = np.maximum(beats_rivals[:, None], beats_rivals) @ best_partner
    return chances


def plain_policy(hands: Hands, legal: Bools, truc: Floats, envit: Floats, character: Floats) -> Floats:
    rows, team, (nerve, bluffs), on_envit = hands.rows, teams_of(hands.to_act), character.T, hands.envit_waits
    truc, envit = truc + nerve, envit + nerve
    odds = break_even(hands.length, hands.lacks[rows, team], hands.lacks[rows, 1 - team], *hands.waiting_stakes())
    may_pass = legal[:, actions.PASS_ENVIT] | legal[:, actions.PASS_TRUC]
    accepts = rising(
        np.where(on_envit, envit, truc) - np.maximum(odds * (1 + _DOUBT), may_pass * _ANSWERS_FOR_PARTNER), _SOFT
    )
    opens, raises = rising(envit - _OPENS_ENVIT, _SOFT) + bluffs, rising(envit - _RAISES_ENVIT, _SOFT)
    calls = rising(truc - _CALLS_TRUC[hands.truc_step] - _FIRST_TRICK_NEEDS_MORE * (hands.trick == 0), _SOFT)
    falta = rising(envit - np.where(hands.falta > MIDDLING_BET, _DEAR_FALTA, _CHEAP_FALTA), _SOFT)
    in_turn = {
        actions.BID: _BIDS * np.where(on_envit, raises, opens),
        actions.OPEN_ENVIT: opens,
        actions.SAY_TORNE: raises,
        actions.SAY_FALTA: falta,
        actions.RAISE_TRUC: calls + bluffs * (hands.truc_step == 0) * (hands.trick > 0),
        **dict.fromkeys((actions.ACCEPT_ENVIT, actions.ACCEPT_TRUC), accepts),
        **dict.fromkeys((actions.PASS_ENVIT, actions.PASS_TRUC, actions.REFUSE_ENVIT, actions.REFUSE_TRUC), 1.0),
    }
    policy, left = np.zeros(legal.shape, np.float32), np.ones(len(rows))
    for action, often in in_turn.items():
        policy[:, action] = taken = left * np.minimum(often, 1) * legal[:, action]
        left -= taken
    policy[rows, sensible_action(hands)] += left * legal[:, actions.HIGH]
    return policy
