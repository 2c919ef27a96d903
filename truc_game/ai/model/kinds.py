"""The kinds of player that the model tells apart."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.evidence.habits import Habit
from truc_game.ai.policy import EVEN, Temperament
from truc_game.rules.house import TABLE_SIZES

MOST_SEATS = max(TABLE_SIZES)


class Method(IntEnum):
    """How a player decides."""

    NOVICE = 0
    CLUB = 1
    EXPERT = 2
    MASTER = 3  # the policy network, without the search
    CASUAL = 4  # thresholds of no level, such as a person may have


class Kind(NamedTuple):
    method: Method
    temperament: Temperament = EVEN
    daring: bool = True  # whether they may ever make a reckless bluff
    always: Floats | float = 0.0  # by habit: the share of its occasions in which they keep to it, whatever their cards
    never: Floats | float = 0.0
    suspicion: Floats | float = 0.0  # by seat: the nerve that it adds to answering that seat's bets


class Kinds(NamedTuple):
    """Many of them, with a row for each in every field."""

    method: Ints
    nerve: Floats
    bluff: Floats
    trap: Floats
    daring: Bools
    always: Floats
    never: Floats
    suspicion: Floats

    @classmethod
    def of(cls, kinds: Sequence[Kind]) -> "Kinds":
        by_habit, by_seat = np.zeros(len(Habit)), np.zeros(MOST_SEATS)
        return cls(
            np.array([kind.method for kind in kinds]),
            np.array([kind.temperament.nerve for kind in kinds]),
            np.array([kind.temperament.bluff for kind in kinds]),
            np.array([kind.temperament.trap for kind in kinds]),
            np.array([kind.daring for kind in kinds]),
            np.array([by_habit + kind.always for kind in kinds]),
            np.array([by_habit + kind.never for kind in kinds]),
            np.array([by_seat + kind.suspicion for kind in kinds]),
        )

    def only(self, rows: Ints) -> "Kinds":
        return Kinds._make(field.take(rows, axis=0) for field in self)


# What someone of no known level may be, and how likely each is. Set by judgement.
STRANGERS = (
    (Kind(Method.MASTER), 0.3),
    (Kind(Method.EXPERT), 0.2),
    (Kind(Method.CASUAL), 0.2),
    (Kind(Method.CASUAL, Temperament(bluff=0)), 0.1),  # honest
    (Kind(Method.CASUAL, Temperament(nerve=0.08, bluff=2.5)), 0.1),  # loose
    (Kind(Method.CASUAL, Temperament(nerve=-0.08, bluff=0.3, trap=0.3)), 0.1),  # timid
)
