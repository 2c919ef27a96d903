"""Each move played out to the end of the hand, in the same deals, with every seat true to its kind."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Floats, Ints, drawn, logit, sigmoid, teams_of
from truc_game.ai.batch import actions, packing
from truc_game.ai.batch.choices import limited
from truc_game.ai.batch.hands import CAMAS, Hands
from truc_game.ai.belief.players import edge_over_rivals
from truc_game.ai.belief.posterior import Belief, heard_in
from truc_game.ai.holdings import mask_of
from truc_game.ai.model.acting import act
from truc_game.ai.network.listening import hearsay
from truc_game.ai.network.weights import weights_for
from truc_game.rules.moves import Move, card_of
from truc_game.rules.view import SeatView

Choice = Move | None  # None leaves it to the seat whose word it is, so long as it makes no call


class Estimate(NamedTuple):
    """A chance of the cama, or a difference of two, with its standard error."""

    value: float
    error: float


def cama_chances(ended: Hands, envit_winner: Ints, team: int = 0, edge: float = 0.0) -> Floats:
    """A team's, after each hand. ``edge`` is the logit of its chance at 0–0, and fades as the cama runs out."""
    lacks = ended.lacks_after(ended.winner, envit_winner)
    ours, theirs = lacks[:, team], lacks[:, 1 - team]
    among_equals = weights_for(ended.players).equity[ended.length, teams_of(ended.ma + 1 - team), ours, theirs]
    shift = edge * np.sqrt((ours + theirs) / (2 * CAMAS[ended.length]))
    return np.where(ours * theirs, sigmoid(logit(among_equals) + shift), ours == 0)


class Rollouts:
    """The belief's deals are sorted by who has the better cards, and those played out are spread evenly among them.

    A bet's value hangs mostly on those cards, so this takes most of the luck out of a small sample.
    """

    def __init__(self, view: SeatView, belief: Belief, seed: int, deals: int, moves: Sequence[Choice]) -> None:
        self.view, self._moves, self._worth = view, list(moves), belief.worth
        self._rng, self._weights = np.random.default_rng([seed % 2**64, 2]), weights_for(view.rules.players)
        self.pool = pool = belief.deals
        keys = (pool.rivals_best_card, pool.truc_won, pool.rivals_envit, pool.envit_won)  # the last comes first
        order = np.lexsort(keys if view.hand.envit_in_play else keys[:2])
        spread = ((np.arange(deals) + self._rng.random()) * len(order) / deals).astype(np.int64)
        self.deals, self._seated, _ = belief.only(order[spread])
        self._steps: list[tuple[Ints, Ints]] = []
        ended = self._played_out(packing.joined([self._after(move) for move in moves]))
        chances = cama_chances(ended, ended.envit_winner(), view.team, edge_over_rivals(view))
        # By move, with a row for each deal.
        self.chances: dict[Choice, Floats] = dict(zip(moves, np.split(chances, len(moves)), strict=True))
        self.ended = {move: ended.only(np.arange(deals) + at * deals) for at, move in enumerate(moves)}

    def count_as(self, move: Move, equal: Move) -> None:
        """Give a move the results of one that was played out."""
        self.chances[move], self.ended[move] = self.chances[equal], self.ended[equal]

    def value(self, move: Choice) -> Estimate:
        return self._estimate(self.chances[move])

    def gain(self, move: Choice, over: Choice) -> Estimate:
        """Both moves met the same deals, so their difference is surer than either value."""
        return self._estimate(self.chances[move] - self.chances[over])

    def actions_after(self, move: Move, deal: int) -> list[int]:
        """How one deal went on."""
        row = self._moves.index(move) * len(self.deals) + deal
        return [int(taken[rows == row][0]) for rows, taken in self._steps if row in rows]

    def _estimate(self, chances: Floats) -> Estimate:
        """Neighbours differ by the luck that sorting left in, and the belief has the luck of its own size."""
        variance = np.mean(np.diff(chances) ** 2) / 2 / len(chances) + chances.var() / self._worth
        return Estimate(float(chances.mean()), float(np.sqrt(variance)))

    def _after(self, move: Choice) -> Hands:
        view, dealt = self.view, self.deals.masks
        held = np.array([packing.still_held(dealt[:, seat], view.hand, seat) for seat in range(view.rules.players)]).T
        held[:, view.seat] = mask_of(card for card in view.held if move is None or card != card_of(move))
        hands = packing.packed(view.hand.after(move) if move else view.hand).only(np.zeros(len(held), np.int64))
        return hands._replace(held=held, envits=self.deals.envits)

    def _played_out(self, hands: Hands) -> Hands:
        rows, deals, (kinds, which) = hands.rows, len(self.deals), self._seated
        heard = heard_in(self.view, self.deals, hearsay(self.view))
        may_call = np.repeat([move is not None for move in self._moves], deals)
        ended: list[tuple[Ints, Hands]] = []
        while True:
            if len(over := np.flatnonzero(hands.winner >= 0)):
                ended.append((rows[over], hands.only(over)))
                going = np.flatnonzero(hands.winner < 0)
                hands, rows = hands.only(going), rows[going]
            if not len(rows):
                order = np.concatenate([each for each, _ in ended]).argsort()
                return packing.joined([each for _, each in ended]).only(order)
            legal = hands.legal()
            taken = legal.argmax(axis=1)
            if len(free := np.flatnonzero(legal.sum(axis=1) > 1)):
                deal, choosing = rows[free] % deals, hands.only(free)
                who = kinds.only(which[deal, choosing.to_act])
                policy = act(choosing, legal[free], heard.only(deal), who, self._weights)
                if not self._steps and not may_call.all():
                    policy = limited(policy, legal[free], may_call[rows[free], None] | ~actions.IS_BET)
                taken[free] = drawn(
                    policy, self._rng.random(deals)[deal]
                )  # a deal's lots are the same after every move
            self._steps.append((rows, taken))
            hands = hands.after(taken)
