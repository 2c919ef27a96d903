"""What a team's habits say of how to read its calls, and of how it will answer ours.

The numbers are by gear, from never to always. They were set by judgement, and checked in the arena.
"""

import numpy as np

from truc_game.ai.inference.habits import ALWAYS, NEVER, STRANGER, Habit
from truc_game.ai.network.layers import Floats
from truc_game.rules.teams import same_team

_SOUND_BLUFFS = np.array([0.1, 0.3, 1.2, 1.2, 0])  # times a sound player's
_REGARDLESS = np.array([0, 0, 0, 0.3, 1])  # the share of calls that are made with any cards
_GIVES_WAY = np.array([0, 0.6, 1.1, 1.25, 1.4])


class Style:
    """Each reading is measured from a stranger's, who is taken for a sound player."""

    def __init__(self, gears: Floats) -> None:
        self._gears = gears
        self._bluffs = (gears @ _SOUND_BLUFFS / (STRANGER @ _SOUND_BLUFFS)).tolist()
        self._regardless = np.maximum((gears - STRANGER) @ _REGARDLESS / (1 - STRANGER @ _REGARDLESS), 0).tolist()
        self._gives_way = (gears @ _GIVES_WAY / (STRANGER @ _GIVES_WAY)).tolist()

    def of(self, seat: int, reader: int) -> "Style":
        """This is the rivals' style. A teammate is read as a sound player."""
        return SOUND if same_team(seat, reader) else self

    def calls(self, habit: Habit, sound_bluffs: float, good: Floats) -> Floats:
        """How likely a call is with each holding, given how far each is good enough for it."""
        regardless = self.regardless(habit)
        likely: Floats = regardless + (1 - regardless) * (sound_bluffs * self._bluffs[habit] + good)
        return likely

    def regardless(self, habit: Habit) -> float:
        return float(self._regardless[habit])

    def gives_way(self, refusal: Habit) -> float:
        """1 for a sound team, and 0 for one that never refuses."""
        return float(self._gives_way[refusal])

    def always(self, habit: Habit) -> float:
        return max(0.0, float((self._gears - STRANGER)[habit, ALWAYS]))

    def never(self, habit: Habit) -> float:
        return max(0.0, float((self._gears - STRANGER)[habit, NEVER]))


SOUND = Style(STRANGER)
