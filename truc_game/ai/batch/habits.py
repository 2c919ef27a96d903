"""Habits in a batch: their occasions, which ``evidence/habits.py`` has for one hand, and how they bend a policy."""

import numpy as np

from truc_game.ai.arrays import Bools, Floats
from truc_game.ai.batch import actions
from truc_game.ai.batch.choices import limited
from truc_game.ai.batch.hands import LAST_STEP, Hands
from truc_game.ai.evidence.habits import REFUSALS, Habit
from truc_game.ai.sizes import MIDDLING_BET

_SHOWN_BY = {
    **dict.fromkeys((Habit.OPENS_ENVIT, Habit.RAISES_ENVIT), actions.ENVIT_BETS),
    **dict.fromkeys((Habit.OPENS_DEAR_FALTA, Habit.RAISES_TO_DEAR_FALTA), (actions.SAY_FALTA,)),
    **dict.fromkeys((Habit.CALLS_TRUC_EARLY, Habit.CALLS_TRUC_LATE), (actions.RAISE_TRUC,)),
    **dict.fromkeys((Habit.RAISES_TRUC, Habit.CALLS_JOC_FORA), (actions.RAISE_TRUC,)),
    **dict.fromkeys(REFUSALS, (actions.REFUSE_ENVIT, actions.REFUSE_TRUC)),
}
SHOWS = np.array([actions.among(*_SHOWN_BY[habit]) for habit in Habit])  # by habit and action


def occasions(hands: Hands, legal: Bools) -> Bools:
    """By hand and habit."""
    on_envit, dear, step = hands.envit_waits, hands.waiting_stakes()[0] > MIDDLING_BET, hands.truc_step
    falta, truc = legal[:, actions.SAY_FALTA], legal[:, actions.RAISE_TRUC]
    dear_falta = falta & (hands.falta > MIDDLING_BET)
    offered = {
        Habit.OPENS_ENVIT: legal[:, actions.OPEN_ENVIT],
        Habit.OPENS_DEAR_FALTA: dear_falta & ~on_envit,
        Habit.RAISES_ENVIT: on_envit & falta,
        Habit.RAISES_TO_DEAR_FALTA: on_envit & dear_falta,
        Habit.CALLS_TRUC_EARLY: truc & (step == 0) & (hands.trick == 0),
        Habit.CALLS_TRUC_LATE: truc & (step == 0) & (hands.trick > 0),
        Habit.RAISES_TRUC: truc & (step > 0) & (step < LAST_STEP - 1),
        Habit.CALLS_JOC_FORA: truc & (step == LAST_STEP - 1),
        Habit.REFUSES_ENVIT: on_envit & ~dear,
        Habit.REFUSES_TRUC: hands.truc_waits & ~dear,
        Habit.REFUSES_DEAR_BET: dear,
    }
    return np.array([offered[habit] for habit in Habit]).T


def with_habits(policy: Floats, hands: Hands, legal: Bools, always: Floats, never: Floats) -> Floats:
    """A policy as bent by habits. ``always`` and ``never`` give the chance of each, by hand and habit."""
    if not (always.any() or never.any()):
        return policy
    there = occasions(hands, legal)
    for chances, shows in ((never * there, ~SHOWS), (always * there, SHOWS)):
        for habit in reversed(np.flatnonzero(chances.any(axis=0))):  # the envit's go last, as it is called first
            policy = policy + chances[:, habit, None] * (limited(policy, legal, shows[habit]) - policy)
    return policy
