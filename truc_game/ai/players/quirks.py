"""A character's habit, laid over a level's play: something that they always do, or never, given the occasion."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from truc_game.ai.batch.habits import with_habits
from truc_game.ai.evidence.habits import Habit, occasions, shown_by
from truc_game.ai.model.acting import Position
from truc_game.ai.policy import Policy
from truc_game.ai.situation import replay
from truc_game.rules.hand import Hand

HOW_OFTEN = 0.9  # set by judgement: a habit that never failed would look like a fault of the game


class Quirk(NamedTuple):
    always: bool
    habit: Habit

    def __str__(self) -> str:
        return f"{'always' if self.always else 'never'} {self.habit.name.lower().replace('_', '-')}"

    def bent(self, position: Position, policy: Policy) -> Policy:
        """A policy that keeps to the habit."""
        kept = HOW_OFTEN * (np.arange(len(Habit)) == self.habit)[None]
        always, never = kept * self.always, kept * (not self.always)
        return position.by_move(with_habits(position.by_action(policy), position.hands, position.legal, always, never))

    def sighting(self, hand: Hand, seat: int, since: int = 0) -> bool | None:
        """Whether the table saw a seat keep to the habit in a hand, from some move on. None if it had no occasion."""
        shown = [
            self.habit in shown_by(before, move)
            for before, mover, move in islice(replay(hand), since, None)
            if mover == seat and self.habit in occasions(before)
        ]
        return any(shown) == self.always if shown else None


QUIRKS = {str(quirk): quirk for quirk in (Quirk(always, habit) for always in (True, False) for habit in Habit)}
