"""Policies in a batch: the chance of each action, by hand."""

from collections.abc import Mapping

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.batch import actions

_GIVING_WAY = (actions.PASS_ENVIT, actions.PASS_TRUC, actions.REFUSE_ENVIT, actions.REFUSE_TRUC)
# Among actions that a policy gives no chance, these are the likelier to inherit some.
_USUAL = actions.among(actions.HIGH, actions.ACCEPT_TRUC, actions.ACCEPT_ENVIT, actions.OPEN_ENVIT, actions.SAY_TORNE)
_TIE_BREAK = 1e-15
_ALL_BUT_SURE = 1 - 1e-5  # so that a policy always shows what the player would do next


def first_of(legal: Bools, choices: Mapping[int, Floats], card: Ints) -> Floats:
    """Try each legal action in turn, with its chance. What is left passes or refuses a bet, or lays ``card``."""
    policy, left = np.zeros(legal.shape, np.float32), np.ones(len(legal))
    likely = {action: np.minimum(often, _ALL_BUT_SURE) for action, often in choices.items()}
    for action, often in (likely | dict.fromkeys(_GIVING_WAY, np.ones(len(legal)))).items():
        policy[:, action] = taken = left * often * legal[:, action]
        left -= taken
    policy[np.arange(len(legal)), card] += left * legal[:, actions.HIGH]
    return policy


def limited(policy: Floats, legal: Bools, limits: Floats | Bools) -> Floats:
    """A policy in which no action is likelier than its limit, wherever some legal action has none.

    What is taken away goes to the likeliest quiet action, or failing that to the likeliest bet. Shared out among all,
    it would turn rare calls into sure ones.
    """
    free = legal & (limits >= 1)
    kept = np.where(free.any(axis=1, keepdims=True), np.minimum(policy, limits), policy)
    quiet = free & ~actions.IS_BET
    heirs = np.where(quiet.any(axis=1, keepdims=True), quiet, free)
    heir = np.where(heirs, policy + _TIE_BREAK * _USUAL, -1).argmax(axis=1)
    kept[np.arange(len(kept)), heir] += (policy - kept).sum(axis=1)
    return kept
