"""The two networks from which the heuristics take their chances. Each learns who won, from hands played out."""

from collections.abc import Sequence

import numpy as np

from tools.ai.training.descent import Descent, fresh_network
from tools.ai.training.lineups import Actor
from tools.ai.training.tables import Tables
from truc_game.ai.arrays import Bools, Floats, Ints, drawn, sigmoid, teams_of
from truc_game.ai.batch import actions
from truc_game.ai.batch.customs import sensible_action
from truc_game.ai.batch.hands import NOBODY, Hands
from truc_game.ai.model.acting import act
from truc_game.ai.network.features import Hearsay, card_rows, observe, stacked
from truc_game.ai.network.layers import Network, activations
from truc_game.ai.network.weights import Weights

# Set by judgement.
_COUNTING_LAYERS, _READING_LAYERS = (64, 32), (96, 48)
_BATCH, _DECAY, _AVERAGING = 2048, 0.02, 0.03
_BLIND_ODDS = np.where(actions.IS_BET, 0.06, 0.1) + actions.among(actions.ACCEPT_TRUC, actions.ACCEPT_ENVIT)
_STRAY = np.where(actions.IS_BET, 0.0003, 0.012)  # a stray bet is rare, or a rare bet would come to mean nothing


class ChanceLearner:
    """Without a ``counting`` network it learns that one, at tables whose bets say nothing of the cards.

    With one it learns the reading network, at tables of heuristics. The experts among them play by what it has learnt.
    """

    def __init__(self, rota: Sequence[Sequence[Tables]], rng: np.random.Generator, counting: Network | None) -> None:
        self._rota, self._rng, self._counting = rota, rng, counting
        self.rounds, self.hands, self.seconds = 0, 0, 0.0
        inputs = self._observe(*rota[0][0].deal()).shape[1]
        layers = _READING_LAYERS if counting else _COUNTING_LAYERS
        self._descent = Descent(fresh_network((inputs, *layers, 2), rng), _DECAY)
        self.network = [part.copy() for part in self._descent.network]  # an average, steadier than the latest

    def learn(self, rate: float) -> None:
        """Play one hand at each table of a round, and learn from them."""
        rounds = [self._play(tables) for tables in self._rota[self.rounds % len(self._rota)]]
        inputs, won = map(np.concatenate, zip(*rounds, strict=True))
        for rows in np.array_split(self._rng.permutation(len(won)), max(1, round(len(won) / _BATCH))):
            layers = activations(self._descent.network, inputs[rows])
            self._descent.descend(layers, sigmoid(layers[-1]) - won[rows], rate)
        for mean, latest in zip(self.network, self._descent.network, strict=True):
            mean += _AVERAGING * (latest - mean)
        self.rounds += 1

    def _observe(self, hands: Hands, heard: Hearsay) -> Floats:
        return observe(hands, heard) if self._counting else stacked(card_rows(hands, heard))

    def _play(self, tables: Tables) -> tuple[Floats, Bools]:
        """The inputs of each decision, and whether its team had the cards for the truc and for the envit."""
        seen: list[tuple[Floats, Ints, Ints]] = []

        def decide(hands: Hands, heard: Hearsay, rows: Ints) -> Hands:
            inputs, legal, seat = self._observe(hands, heard), hands.legal(), hands.to_act
            useful = np.flatnonzero((legal.sum(axis=1) > 1) & ~tables.is_wild(rows, seat))
            seen.append((inputs[useful], rows[useful], teams_of(seat[useful])))
            if self._counting:
                weights = Weights([], self._counting, self._descent.network, np.zeros(0))
                odds = act(hands, legal, heard, tables.heuristics(rows, seat), weights, inputs) + _STRAY
                odds[tables.actors(rows, seat) == Actor.RANDOM] = 1
            else:
                odds = _BLIND_ODDS * (np.arange(actions.ACTIONS) > actions.DOWN) + _STRAY * np.ones(legal.shape)
                odds[hands.rows, sensible_action(hands)] += 1
            return tables.after(hands, rows, legal, drawn(odds * legal, self._rng.random(len(rows))))

        ended = tables.play(*tables.deal(), decide)
        self.hands += len(ended.ma)
        inputs, rows, teams = map(np.concatenate, zip(*seen, strict=True))
        return inputs, np.column_stack([truc_takers(ended), ended.envit_winner()])[rows] == teams[:, None]


def truc_takers(hands: Hands) -> Ints:
    """The team that takes the truc in each hand if no more is bet or refused, and the cards are played sensibly."""
    nobody = np.full_like(hands.ma, NOBODY)
    takers, rows = hands.winner_by_tricks(), hands.rows
    hands = hands._replace(truc_asked=nobody, envit_asked=nobody, winner=takers.copy())
    while len(going := np.flatnonzero(hands.winner < 0)):
        hands, rows = hands.only(going), rows[going]
        hands = hands.after(sensible_action(hands))
        takers[rows] = hands.winner
    return takers
