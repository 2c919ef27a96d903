"""The training loop learns, and a run that is stopped ends as one that is not."""

import numpy as np
import pytest

from tools.ai.training import train
from tools.ai.training.chances import ChanceLearner
from tools.ai.training.descent import Descent, fresh_network
from tools.ai.training.learner import Learner, Pace
from tools.ai.training.lineups import FOR_CHANCES, FOR_POLICY
from tools.ai.training.tables import Tables
from truc_game.ai.arrays import drawn, softmax, teams_of
from truc_game.ai.model.acting import chances_by
from truc_game.ai.network.features import observe
from truc_game.ai.network.layers import activations
from truc_game.ai.network.weights import weights_for


def points_over_random(network):
    rng, points = np.random.default_rng(5), []
    hands, hearsay = Tables(2, 3000, FOR_POLICY, rng, usual=True).deal()
    before = hands.lacks
    while len(before):
        logits = activations(network, observe(hands, hearsay))[-1] * (teams_of(hands.to_act) == 0)[:, None]
        hands = hands.after(drawn(softmax(logits, hands.legal()), rng.random(len(before))))
        over, going = np.flatnonzero(hands.winner >= 0), np.flatnonzero(hands.winner < 0)
        ended = hands.only(over)
        points += list((before[over] - ended.lacks_after(ended.winner, ended.envit_winner())) @ [1, -1])
        hands, hearsay, before = hands.only(going), hearsay.only(going), before[going]
    return np.mean(points)


def test_a_network_that_knows_nothing_soon_learns_to_beat_random_play():
    rng = np.random.default_rng(1)
    learner = Learner([[Tables(2, 256, FOR_POLICY, rng)]], weights_for(2)._replace(policy=[]), rng)
    assert abs(points_over_random(learner.weights.policy)) < 0.5
    for _ in range(120):
        learner.learn(Pace(rate=3e-3, entropy=0.02, averaging=0.3))
    assert points_over_random(learner.weights.policy) > 0.85


def test_a_run_that_is_stopped_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "_ROUNDS", 2)
    monkeypatch.setattr("tools.ai.training.learner._CRITIC_FIRST", 1)

    def weights(name, stops_at=None):
        def learn(learner, done):
            if learner.rounds == stops_at:
                raise KeyboardInterrupt
            learner.learn(train.policy_pace("teams", 3e-3, done))

        rng = np.random.default_rng(1)
        learner = Learner([[Tables(players, 16, FOR_POLICY, rng)] for players in (4, 6, 8)], weights_for(4), rng)
        return train.run(learner, tmp_path / name, 4 * 16, learn).weights

    with pytest.raises(KeyboardInterrupt):
        weights("stopped", stops_at=3)
    assert all(map(np.array_equal, weights("stopped", stops_at=0).policy, weights("whole").policy))


def envit_error(network, players):
    """The most by which the chances of the envit at the deal miss the truth, among poor, middling and good hands."""
    hands, heard = Tables(players, 6000, FOR_CHANCES, np.random.default_rng(2), usual=True).deal()
    chances, won = chances_by(network, observe(hands, heard)).envit, hands.envit_winner() == teams_of(hands.to_act)
    envits = hands.envits[hands.rows, hands.to_act]
    groups = envits < 20, (envits > 20) & (envits < 30), envits >= 30
    return max(abs(chances[some].mean() - won[some].mean()) for some in groups)


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_the_shipped_chances_of_the_envit_are_near_how_often_the_team_has_the_best(players):
    assert envit_error(weights_for(players).counting, players) < 0.05
    assert envit_error(weights_for(players).reading, players) < 0.05


@pytest.mark.parametrize("reads", [False, True])
def test_a_network_that_knows_nothing_soon_learns_its_chances(reads):
    rng = np.random.default_rng(1)
    learner = ChanceLearner([[Tables(2, 256, FOR_CHANCES, rng)]], rng, weights_for(2).counting if reads else None)
    assert envit_error(learner.network, 2) > 0.3
    for _ in range(100):
        learner.learn(8e-3)
    assert envit_error(learner.network, 2) < 0.1


def test_descent_fits_a_function_that_no_line_can():
    rng = np.random.default_rng(1)
    points = rng.normal(size=(256, 2)).astype(np.float32)
    wanted, fitting = np.abs(points[:, :1] - points[:, 1:]), Descent(fresh_network((2, 16, 16, 1), rng))
    for _ in range(400):
        layers = activations(fitting.network, points)
        fitting.descend(layers, layers[-1] - wanted, 0.01)
    assert np.abs(activations(fitting.network, points)[-1] - wanted).mean() < 0.05
