"""A character's habit, laid over a level's play: something that they always do, or never, given the occasion."""

from typing import NamedTuple

from truc_game.ai.inference.habits import REFUSALS, Habit, occasions, shown_by
from truc_game.ai.policy import Policy
from truc_game.ai.search.cardplay import sensible_card
from truc_game.ai.situation import replay
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, PASS, Move
from truc_game.rules.view import SeatView

_HOW_OFTEN = 0.9  # set by judgement: a habit that never failed would look like a fault of the game


class Quirk(NamedTuple):
    always: bool
    habit: Habit

    def __str__(self) -> str:
        return f"{'always' if self.always else 'never'} {self.habit.name.lower().replace('_', '-')}"

    def bent(self, view: SeatView, policy: Policy) -> Policy:
        hand = view.hand
        if self.habit not in occasions(hand):
            return policy
        fitting = [move for move in view.legal if self._fits(hand, move)]
        kept = {move: policy[move] for move in fitting if policy.get(move)}
        # What the level wanted otherwise goes to the smallest bet, or to a quiet move.
        heir = fitting[0] if self.always else ACCEPT if hand.waiting else sensible_card(view)
        kept[heir] = kept.get(heir, 0) + max(0.0, 1 - sum(kept.values()))
        moves = dict.fromkeys([*policy, *kept])
        return {move: _HOW_OFTEN * kept.get(move, 0) + (1 - _HOW_OFTEN) * policy.get(move, 0) for move in moves}

    def sighting(self, hand: Hand, seat: int) -> bool | None:
        """Whether the table saw a seat keep to the habit in a hand, or None if there was no occasion."""
        shown = [
            self.habit in shown_by(before, move)
            for before, mover, move in replay(hand)
            if mover == seat and self.habit in occasions(before)
        ]
        return any(shown) == self.always if shown else None

    def _fits(self, hand: Hand, move: Move) -> bool:
        """Someone who never refuses does not leave it to a teammate either."""
        return (self.habit in shown_by(hand, move)) == self.always and not (move is PASS and self.habit in REFUSALS)


QUIRKS = {str(quirk): quirk for quirk in (Quirk(always, habit) for always in (True, False) for habit in Habit)}
