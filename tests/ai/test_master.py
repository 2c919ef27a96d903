"""The master listens, searches, and knows how sure it is."""

import numpy as np
import pytest

from tests.positions import fields, to_act
from truc_game.ai.batch import actions
from truc_game.ai.belief.posterior import believe
from truc_game.ai.model import acting
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.network.weights import weights_for
from truc_game.ai.players.levels import policy
from truc_game.ai.search.rollouts import Rollouts
from truc_game.formats.record import record_from
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, FOLD, PASS, REFUSE, TRUC_CALLS

FOUR = "4o 5e 3c / 7o 5b 4e / 6c 7c 4b / 6o 3e 5c"


def rollouts_of(view, seed, deals, moves):
    return Rollouts(view, believe(view, seed, 8 * deals), seed, deals, moves)


def backs(view, level="master"):
    return sum(often for move, often in policy(level, view, 1).items() if move not in (REFUSE, PASS))


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_partners_word_on_the_envit_changes_its_answer(players):
    more = ["", " / 1e 6b 4c / 3o 7b 6e", " / 1e 6b 4c / 3o 7b 6e / 2o 2c 1b / 2e 2b 7e"][players // 2 - 2]

    def backing(word):
        passes = " pass" * (players // 2 - 1)
        view = to_act(FOUR + more, "envit" + passes, dealer=0, talk=[[0, 2, word]])
        assert view.seat == 0
        return backs(view)

    assert backing("tinc-32") > 0.5 + backing("no-tinc-envit")


@pytest.mark.parametrize(
    ("word", "pays"),
    [("would-raise", True), ("tinc-32", True), ("would-refuse", False), ("tinc-7", False)],
)
def test_the_search_goes_by_what_a_partner_says_and_not_by_their_passing_the_question(word, pays):
    view = to_act(FOUR, "envit pass", dealer=0, talk=[[1, 2, word]])
    gain = rollouts_of(view, 1, 600, [ACCEPT, REFUSE]).gain(ACCEPT, REFUSE)
    assert (gain.value > 0) == pays and abs(gain.value) > 2 * gain.error


def test_at_an_open_table_it_heeds_what_the_rivals_let_slip():
    def backing(*talk):
        return backs(
            to_act("7o 4o 5e / 7c 6c 4b / 3c 5b 6e / 6o 3e 5c", "envit pass", dealer=0, talk=talk, open_table=True)
        )

    assert (
        backing([0, 1, "envit-33", {"seen": [0]}], [0, 1, "tinc-33"])
        < backing([0, 1, "no-tinc-envit"], [0, 3, "no-tinc-envit"]) - 0.5
    )


@pytest.mark.parametrize(
    ("deal", "score"), [("7o 6o 4b / 6c 3c 6b", (8, 3)), ("7o 6o 4b / 7c 3c 6b / 5o 6e 1b / 3e 4e 5b", (10, 5))]
)
def test_a_falta_that_the_network_would_never_call_is_read_as_a_strong_envit(deal, score):
    view = to_act(deal, "falta", score=score)
    assert believe(view, 1, 2000).deals.envit_won.mean() < 0.3
    assert backs(view) == 0


def after_hands(*earlier):
    """Seat 1 is asked a falta, and holds 31."""
    record = fields("4o 5e 3c / 7c 4c 6b", "falta")
    deal = record["hands"][0]["deal"]
    record["hands"][:0] = [{"deal": deal, "moves": moves.split()} for moves in earlier]
    return record_from(record).match.view(1)


WILD, QUIET = ("falta refuse fold", "6b falta refuse fold"), ("3c fold", "6b fold")


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_falta_in_every_hand_is_soon_called_and_a_change_of_habit_is_noticed(level):
    assert backs(after_hands(*QUIET * 2), level) < 0.2
    assert backs(after_hands(*WILD * 3), level) > 0.8
    assert backs(after_hands(*WILD * 3, *QUIET * 2), level) < 0.3


def blind_to(action, players):
    """The master's weights, with a network that never takes one action."""
    weights = weights_for(players)
    return weights._replace(
        policy=[*weights.policy[:-1], weights.policy[-1] - 400 * (np.arange(len(weights.policy[-1])) == action)]
    )


def test_the_search_overrules_a_network_that_is_wrong_where_the_cama_is_at_stake(monkeypatch):
    view, blind = to_act("4o 5e 3c / 1e 1b 6b", "truc retruc quatre-val joc-fora"), blind_to(actions.REFUSE_TRUC, 2)
    monkeypatch.setattr(acting, "weights_for", lambda players: blind)
    assert Position.of(view).policy(Kind(Method.MASTER))[REFUSE] < 1e-6
    assert policy("master", view, 1) == {REFUSE: 1.0}


def test_a_values_error_is_about_as_large_as_its_scatter_from_seed_to_seed():
    view = to_act(FOUR, "envit torne")
    searches = [rollouts_of(view, seed, 80, [ACCEPT, REFUSE]) for seed in range(20)]
    for estimates in ([each.value(ACCEPT) for each in searches], [each.gain(ACCEPT, REFUSE) for each in searches]):
        values, errors = np.array(estimates).T
        assert 0.5 < values.std() / errors.mean() < 1.5


def test_a_value_that_is_certain_has_no_error():
    view = to_act("4o 5e 3c / 3b 4c 6e", score=(5, 23))
    assert rollouts_of(view, 1, 50, [FOLD]).value(FOLD) == (0, 0)


@pytest.mark.parametrize("level", ["club", "expert", "master"])
@pytest.mark.parametrize(("moves", "score"), [("4o", (3, 23)), ("truc", (3, 22)), ("envit", (3, 22))])
def test_nobody_raises_a_bet_that_already_wins_the_cama(level, moves, score):
    view = to_act("4o 5e 3c / 1e 7c 6c", moves, score=score)
    pointless = ENVIT_CALLS[1:2] if moves == "envit" else TRUC_CALLS
    assert policy(level, view, 1).keys().isdisjoint(pointless)
