"""Who sits at the training tables. The learner always has seat 0, and its team is the even one."""

from enum import IntEnum
from typing import NamedTuple

from truc_game.ai.evidence.habits import REFUSALS, Habit


class Actor(IntEnum):
    LEARNER = 0
    HEURISTIC = 1  # a level or a casual player, by lot. It shares no convention with the learner, as a person does not.
    RANDOM = 2


class Lineup(NamedTuple):
    name: str  # for whoever reads the list
    share: float
    rivals: Actor = Actor.LEARNER
    partners: Actor = Actor.LEARNER
    always: tuple[Habit, ...] = ()  # the rivals' habits
    never: tuple[Habit, ...] = ()

    @property
    def wild(self) -> bool:
        return bool(self.always or self.never) or self.rivals is Actor.RANDOM


_FALTA = (Habit.OPENS_ENVIT, Habit.OPENS_DEAR_FALTA, Habit.RAISES_ENVIT, Habit.RAISES_TO_DEAR_FALTA)
_TRUC = (Habit.CALLS_TRUC_EARLY, Habit.CALLS_TRUC_LATE)
_BETS = tuple(habit for habit in Habit if habit not in REFUSALS)
_RAISES = (Habit.OPENS_ENVIT, Habit.RAISES_ENVIT, *_TRUC, Habit.RAISES_TRUC, Habit.CALLS_JOC_FORA)

# The shares were set by judgement. The policy meets only itself as a rival, which keeps it balanced.
FOR_POLICY = (Lineup("self", 0.75), Lineup("beside a heuristic", 0.25, partners=Actor.HEURISTIC))
# No habit that the arena keeps back may have a lineup of its own.
FOR_CHANCES = (
    Lineup("plain", 0.79, Actor.HEURISTIC),
    Lineup("falta", 0.05, Actor.HEURISTIC, always=_FALTA),
    Lineup("envit", 0.06, Actor.HEURISTIC, always=(Habit.OPENS_ENVIT,)),
    Lineup("truc", 0.025, Actor.HEURISTIC, always=_TRUC),
    Lineup("no refusal", 0.015, Actor.HEURISTIC, never=REFUSALS),
    Lineup("always-raise", 0.025, Actor.HEURISTIC, always=_RAISES, never=REFUSALS),
    Lineup("always-accept", 0.01, Actor.HEURISTIC, never=(*_BETS, *REFUSALS)),
    Lineup("random", 0.025, Actor.RANDOM),
)
