"""The training loop learns, and a run that is stopped ends as one that is not."""

import numpy as np
import pytest

from tools.training import chatter, train
from tools.training.descent import Descent, fresh_network
from tools.training.learner import Learner, Pace
from tools.training.lineups import FINISHING, MASTER, RANDOM, Lineup
from tools.training.plain import counted_chance
from tools.training.tables import Tables
from truc_game.ai.batch.actions import ACTIONS
from truc_game.ai.inference.holdings import teams_of
from truc_game.ai.network.features import observe
from truc_game.ai.network.layers import activations, drawn, softmax

AGAINST_RANDOM = (Lineup("random", 1.0, RANDOM),)


def points_over_random(network):
    rng, points = np.random.default_rng(5), []
    hands, hearsay = Tables(2, 3000, AGAINST_RANDOM, rng, usual=True).deal()
    before = hands.lacks
    while len(before):
        logits = activations(network, observe(hands, hearsay))[-1][:, :ACTIONS] * (teams_of(hands.to_act) == 0)[:, None]
        hands = hands.after(drawn(softmax(logits, hands.legal()), rng.random(len(before))))
        over, going = np.flatnonzero(hands.winner >= 0), np.flatnonzero(hands.winner < 0)
        ended = hands.only(over)
        points += list((before[over] - ended.lacks_after(ended.winner, ended.envit_winner())) @ [1, -1])
        hands, hearsay, before = hands.only(going), hearsay.only(going), before[going]
    return np.mean(points)


def test_a_network_that_knows_nothing_soon_learns_to_beat_random_play():
    rng = np.random.default_rng(1)
    learner = Learner([[Tables(2, 256, AGAINST_RANDOM, rng)]], AGAINST_RANDOM, rng)
    assert abs(points_over_random(learner.weights.network)) < 0.7
    for _ in range(60):
        learner.learn(Pace(rate=3e-3, entropy=0.02, averaging=0.3))
    assert points_over_random(learner.weights.network) > 1.5


def test_a_run_that_is_stopped_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "_ROUNDS", 2)

    def weights(name, stops_at=None):
        def pace(done):
            if done == stops_at:
                raise KeyboardInterrupt
            return train.master_pace(10**7, done)

        rng = np.random.default_rng(1)
        learner = Learner([[Tables(players, 16, MASTER, rng)] for players in (4, 6, 8)], MASTER, rng)
        return train.run(learner, tmp_path / name, lambda at: at.rounds / 4, pace).weights

    with pytest.raises(KeyboardInterrupt):
        weights("stopped", stops_at=3 / 4)
    assert all(map(np.array_equal, weights("stopped", stops_at=0).network, weights("whole").network))


@pytest.mark.parametrize("players", [4, 8])
def test_a_counters_chance_of_the_envit_is_near_how_often_its_team_has_the_best(players):
    hands, _ = Tables(players, 6000, FINISHING, np.random.default_rng(1), usual=True).deal()
    chances, best = counted_chance(hands), [hands.envits[:, team::2].max(axis=1) for team in (0, 1)]
    won = (1 + np.sign(best[0] - best[1]) * (1 - 2 * teams_of(hands.to_act))) / 2
    for some in (chances < 0.45, (chances >= 0.45) & (chances < 0.7), chances >= 0.7):
        assert abs(chances[some].mean() - won[some].mean()) < 0.06


def test_teams_talk_alike_as_often_as_asked_and_keep_every_manner():
    apart, alike = (chatter.manners(4000, share, np.random.default_rng(1)) for share in (0, 0.8))
    assert np.mean(apart[:, 0] == apart[:, 1]) < 0.4 and 0.8 < np.mean(alike[:, 0] == alike[:, 1]) < 0.9
    assert np.allclose(np.bincount(apart[:, 1]), np.bincount(alike[:, 1]), atol=120)


def test_descent_fits_a_function_that_no_line_can():
    rng = np.random.default_rng(1)
    points = rng.normal(size=(256, 2)).astype(np.float32)
    wanted, fitting = np.abs(points[:, :1] - points[:, 1:]), Descent(fresh_network((2, 16, 16, 1), rng))
    for _ in range(400):
        layers = activations(fitting.network, points)
        fitting.descend(layers, layers[-1] - wanted, 0.01)
    assert np.abs(activations(fitting.network, points)[-1] - wanted).mean() < 0.05
