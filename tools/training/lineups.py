"""Who sits at the training tables. The learner always has seat 0, and its team is the even one."""

from typing import NamedTuple

from truc_game.ai.inference.habits import REFUSALS, Habit

# The target is the fixed network that an exploiter hunts. A counter is a plain player who goes by its own envit.
LEARNER, PLAIN, RANDOM, TARGET, COUNTER = range(5)


class Lineup(NamedTuple):
    name: str  # for whoever reads the list
    share: float
    rivals: int = LEARNER
    partners: int = LEARNER
    always: tuple[Habit, ...] = ()  # the rivals' habits
    never: tuple[Habit, ...] = ()

    @property
    def wild(self) -> bool:
        return bool(self.always or self.never) or self.rivals == RANDOM

    @property
    def among_equals(self) -> bool:
        return self.rivals == self.partners == LEARNER and not self.wild


_FALTA = (Habit.OPENS_ENVIT, Habit.OPENS_DEAR_FALTA, Habit.RAISES_ENVIT, Habit.RAISES_TO_DEAR_FALTA)
_TRUC = (Habit.CALLS_TRUC_EARLY, Habit.CALLS_TRUC_LATE)
_BETS = tuple(habit for habit in Habit if habit not in REFUSALS)
_RAISES = (Habit.OPENS_ENVIT, Habit.RAISES_ENVIT, *_TRUC, Habit.RAISES_TRUC, Habit.CALLS_JOC_FORA)

# The shares were set by judgement. No habit that the arena keeps back may have a lineup of its own.
MASTER = (
    Lineup("self", 0.68),
    Lineup("plain", 0.05, PLAIN),
    Lineup("beside plain", 0.07, PLAIN, PLAIN),
    Lineup("beside plain, against self", 0.03, LEARNER, PLAIN),
    Lineup("falta", 0.035, PLAIN, always=_FALTA),
    Lineup("self with falta", 0.015, always=_FALTA),
    Lineup("envit", 0.02, PLAIN, always=(Habit.OPENS_ENVIT,)),
    Lineup("truc", 0.025, PLAIN, always=_TRUC),
    Lineup("no refusal", 0.015, PLAIN, never=REFUSALS),
    Lineup("always-raise", 0.025, PLAIN, always=_RAISES, never=REFUSALS),
    Lineup("always-accept", 0.01, PLAIN, never=(*_BETS, *REFUSALS)),
    Lineup("random", 0.025, RANDOM),
)
# The same lineups in the same order, since the critic knows each by its place.
_FINISHING_SHARES = {"self": 0.58, "plain": 0.09, "envit": 0.08}
FINISHING = tuple(
    lineup._replace(
        share=_FINISHING_SHARES.get(lineup.name, lineup.share),
        rivals=COUNTER if lineup.rivals == PLAIN else lineup.rivals,
    )
    for lineup in MASTER
)
EXPLOITER = (Lineup("target", 1.0, TARGET),)
