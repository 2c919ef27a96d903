"""The batch is held to the rules, and the master sees in the game what it saw in training."""

import random

import numpy as np
import pytest

from truc_game.ai.batch import actions, cardsets, hands, packing, told
from truc_game.ai.batch import habits as batch_habits
from truc_game.ai.batch.customs import sensible_action
from truc_game.ai.evidence import habits
from truc_game.ai.exact.blunders import cama_given_away
from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.holdings import mask_of
from truc_game.ai.network.features import Hearsay, observe, reading
from truc_game.ai.network.listening import hearsay
from truc_game.rules.cards import envit_value
from truc_game.rules.house import SWITCHES, TABLE_SIZES, Rules
from truc_game.rules.match import Match, Standing, shuffled_deal
from truc_game.rules.moves import FOLD, TRUC_CALLS, Bid, FaceDown
from truc_game.rules.scoring import envit_shows
from truc_game.rules.talk import signals_for
from truc_game.rules.teams import team_of


def any_match(players, rng):
    rules = Rules(players, rng.choice((18, 24)), 1, **{name: rng.random() < 0.4 for name in SWITCHES})
    return Match.begin(rules, Standing(rng.randrange(players), (rng.randrange(rules.cama), rng.randrange(rules.cama))))


def with_cards(match, deal):
    held, envits = np.array([[list(map(mask_of, deal))], [list(map(envit_value, deal))]])
    return packing.packed(match.current.public)._replace(held=held, envits=envits)


def risks_cama(view, call):
    """Whether losing the bet gives the rivals the cama, where giving way on it instead does not."""
    hand, lacking = view.hand, view.hand.lacks(view.team.rivals)
    on_envit = hand.envit.before if hand.envit else 0
    otherwise = hand.stake if call in TRUC_CALLS else on_envit
    return hand.worth(call) >= lacking > otherwise


def any_action(moves, rng):
    return rng.choices(list(moves), [0.3 if actions.IS_BET[action] else 1 for action in moves])[0]


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_the_batch_agrees_with_the_rules_at_every_move_of_random_matches(players, village):
    rng = random.Random(players)
    for _ in range(48 // players):
        match, rates = any_match(players, rng), np.array([habits.STRANGER] * 2)
        while match.winner is None:
            deal, (occasions, done) = shuffled_deal(match.rules, rng), np.zeros((2, 2, len(habits.Habit)), bool)
            match, _ = match.deal(deal)
            batch, seats = with_cards(match, deal), np.arange(players)
            assert batch.envit_winner() == team_of(envit_shows(match.current.public, deal)[0].seat)
            signalling = rng.random() < 0.5 and not match.rules.open_table
            for seat in range(players * signalling):
                for word in signals_for(deal[seat]):
                    match, _ = match.say(seat, word)
            heard = (
                signalling * told.true_signals(batch.held, batch.envits)[:, None] * ((seats[:, None] - seats) % 2 == 0)
            )
            in_training = Hearsay(heard, np.ones((1, players)), reading(rates[None]))
            while match.current:
                view, legal = match.view(match.to_act), batch.legal()
                moves, bet = packing.moves_by_action(view), view.hand.waiting
                assert (batch.winner, batch.to_act) == (hands.NOBODY, view.seat)
                assert sorted(moves) == list(np.flatnonzero(legal))
                left_out = [move for move in view.legal if move not in moves.values()]
                assert all(move is FOLD or isinstance(move, Bid | FaceDown) for move in left_out)
                assert batch.waiting_stakes() == ((bet.worth, bet.before) if bet else (0, 0))
                assert np.allclose(
                    observe(batch, in_training), observe(packing.as_seen(view), hearsay(view)), atol=1e-5
                )
                for action, move in moves.items():
                    if actions.IS_BET[action]:
                        assert batch.worths()[0, action] == view.hand.worth(move)
                        assert batch.risks_cama(batch.worths())[0, action] == risks_cama(view, move)
                assert batch.refusal_loses_cama() == bool(cama_given_away(view))
                there = batch_habits.occasions(batch, legal)[0]
                assert list(np.flatnonzero(there)) == habits.occasions(view.hand)
                if not bet:
                    assert moves[sensible_action(batch)[0]].strength == sensible_card(view).strength
                action = any_action(moves, rng)
                occasions[view.team] |= there
                done[view.team] |= there & batch_habits.SHOWS[:, action]
                batch, (match, _) = batch.after(np.array([action])), match.play(moves[action])
            lacks, rates = (
                batch.lacks_after(batch.winner, batch.envit_winner())[0],
                habits.updated(rates, occasions, done),
            )
            assert match.cames == tuple(lacks == 0)
            assert match.winner is not None or match.score == tuple(match.rules.cama - lacks)


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_any_hand_that_people_play_is_packed_as_the_rules_have_it(players):
    """Folds, any bid and any card face down are among the moves, though no action stands for them."""
    rng = random.Random(players)
    for _ in range(60):
        match = any_match(players, rng)
        deal = shuffled_deal(match.rules, rng)
        match, _ = match.deal(deal)
        while match.current:
            view = match.view(match.to_act)
            assert sorted(packing.moves_by_action(view)) == list(np.flatnonzero(packing.as_seen(view).legal()))
            held = packing.still_held(np.array(mask_of(view.dealt)), view.hand, view.seat)
            assert cardsets.count(held) == len(view.held)
            match, _ = match.play(
                rng.choice(view.playable if not view.hand.waiting and rng.random() < 0.6 else view.legal)
            )
        ended = packing.packed(match.past[-1].public)._replace(envits=np.array([list(map(envit_value, deal))]))
        lacks = ended.lacks_after(ended.winner, ended.envit_winner())[0]
        assert match.cames == tuple(lacks == 0)
        assert match.winner is not None or match.score == tuple(match.rules.cama - lacks)


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_hands_in_one_batch_do_not_touch_each_other(players):
    rng, alone = random.Random(players), []
    for _ in range(25):
        match = any_match(players, rng)
        deal = shuffled_deal(match.rules, rng)
        alone.append(with_cards(match.deal(deal)[0], deal))
    together = packing.joined(alone)
    while alone:
        assert np.array_equal(together.legal(), np.concatenate([each.legal() for each in alone]))
        chosen = np.array([any_action(np.flatnonzero(legal), rng) for legal in together.legal()])
        together, alone = together.after(chosen), [each.after(chosen[[at]]) for at, each in enumerate(alone)]
        assert all(map(np.array_equal, together, packing.joined(alone)))
        going = np.flatnonzero(together.winner < 0)
        together, alone = together.only(going), [alone[at] for at in going]


def test_a_new_house_rule_changes_none_of_the_networks_inputs():
    match = any_match(4, rng := random.Random(1))
    match, _ = match.deal(shuffled_deal(match.rules, rng))
    view = match.view(match.to_act)
    batch = packing.as_seen(view)
    with_another = batch._replace(house=np.column_stack([batch.house, [True]]))
    assert np.array_equal(observe(with_another, hearsay(view)), observe(batch, hearsay(view)))
