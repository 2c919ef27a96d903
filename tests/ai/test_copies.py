"""Where the AI works out a rule in its own way for speed, it agrees with the rules at every table."""

import random
from itertools import combinations

import numpy as np
import pytest

from tests.positions import HOUSES, position
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.exact import equity
from truc_game.ai.exact.cardplay import PARDA, play_out, remaining_tricks, sensible_card
from truc_game.ai.exact.certainty import after_card, state_of, sure_envit, sure_truc
from truc_game.ai.exact.equity import cama_chance
from truc_game.rules.cards import THREE, envit_value
from truc_game.rules.house import CAMA_LENGTHS, TABLE_SIZES, Rules
from truc_game.rules.match import Match, Standing, shuffled_deal
from truc_game.rules.moves import FaceDown
from truc_game.rules.scoring import Due, envit_shows, score_after
from truc_game.rules.teams import Team, same_team, team_of


@pytest.fixture(params=TABLE_SIZES)
def houses(request):
    """Every set of house rules, at one size of table."""
    return [rules for rules in HOUSES if rules.players == request.param]


def hands_under_way(houses, each):
    """Hands with a few cards played: at random, or else threes for choice, since pardas are rare at a big table."""
    rng = random.Random(1)
    for rules in houses * each:
        match, _ = Match.begin(rules, Standing(rng.randrange(rules.players))).deal(shuffled_deal(rules, rng))
        tying = rng.random() < 0.5
        for _ in range(rules.players - 1 if tying else rng.randrange(2 * rules.players)):
            held = match.view(match.to_act).playable
            if tying:
                move = max(held, key=lambda card: (card.strength <= THREE, card.strength))
            else:
                card = rng.choice(held)
                move = FaceDown(card) if FaceDown(card) in match.legal and rng.random() < 0.3 else card
            match, _ = match.play(move)
        yield match


def deals_of(deals):
    every = list(combinations(deals.view.rules.deck, 3))
    return [tuple(every[holding] for holding in deal) for deal in deals.holdings]


def envit_winner(hand, deal):
    return team_of(envit_shows(hand, deal)[0].seat)


def test_tricks_played_in_arrays_have_the_leaders_and_winners_of_the_rules(houses, village):
    pardas = 0
    for match in hands_under_way(houses, 12):
        start, held = match.current.public, np.zeros((1, match.rules.players, 3), np.int64)
        for seat, cards in enumerate(match.current.held):
            held[0, seat, : len(cards)] = sorted((card.strength for card in cards), reverse=True)
        while match.current:
            match, _ = match.play(sensible_card(match.view(match.to_act)))
        ended = match.past[-1].public
        tricks = ended.tricks[len(start.tricks) :]
        for trick, copy in zip(tricks, remaining_tricks(start, held), strict=False):
            assert (copy.leader[0], copy.taken[0]) == (trick.plays[0].seat, PARDA if trick.team is None else trick.team)
        assert play_out(start, held)[0] == ended.ending.team
        pardas += any(trick.winner is None for trick in tricks[:-1])
    assert pardas > 5


def test_each_step_of_the_exact_search_is_a_step_of_the_rules(houses, village):
    rng, pardas = random.Random(2), 0
    for match in hands_under_way(houses, 12):
        seat = rng.randrange(match.rules.players)
        at = state_of(match.view(seat))
        while match.current:
            # Nobody is ahead in a tied trick, so there the two may differ. It shows in the turn once a trick ends.
            assert at._replace(ahead=0) == state_of(match.view(seat))._replace(ahead=0)
            pardas += not at.laid and at.taken[-1:] == (None,)
            card = rng.choice(match.view(match.to_act).playable)
            at, (match, _) = after_card(at, card.strength), match.play(card)
        assert at is team_of(match.past[-1].public.ending.team - seat)
    assert pardas > 5


def test_a_certain_truc_goes_that_way_whatever_the_others_play(houses, village):
    rng, seen = random.Random(3), set()
    for match in hands_under_way(houses, 3):
        seat, sure = match.to_act, None
        while match.current:
            view, cards = match.view(seat), match.view(match.to_act).playable
            if sure is None and view.hand.tricks:
                sure = sure_truc(view)
            if sure and match.to_act == seat:
                cards = [card for card in cards if sure_truc(view, card)]
            match, _ = match.play(rng.choice(cards))
        assert sure in (None, match.past[-1].public.ending.team is team_of(seat))
        seen.add(sure)
    assert seen >= {True, False}


def test_each_sampled_envit_goes_to_the_team_that_the_rules_give_it_to(houses, village):
    ties = 0
    for seed, match in enumerate(hands_under_way(houses, 1)):
        view = match.view(match.to_act)
        deals = draw_deals(view, seed, 40)
        for deal, won in zip(deals_of(deals), deals.envit_won, strict=True):
            winner, loser = envit_shows(view.hand, deal)
            assert won == same_team(winner.seat, view.seat)
            ties += winner.value == loser.value
    assert ties > 10


def test_an_envit_of_33_is_certain_only_where_no_rival_could_win_the_tie(houses, village):
    best, seen = position("7c 6c 4e / 7o 6o 5e").current.deal, set()
    assert [envit_value(cards) for cards in best] == [33, 33]
    rng = random.Random(4)
    for rules in houses:
        rest = [card for card in rules.deck if card not in best[0] + best[1]]
        dealer, seat = rng.randrange(rules.players), rng.randrange(rules.players)
        results = set()
        for rival in team_of(seat).rivals.seats(rules.players):
            others = iter(tuple(rest[at : at + 3]) for at in range(0, len(rest), 3))
            deal = tuple({seat: best[0], rival: best[1]}.get(at) or next(others) for at in range(rules.players))
            match, _ = Match.begin(rules, Standing(dealer)).deal(deal)
            results.add(envit_winner(match.current.public, deal) is team_of(seat))
        sure = sure_envit(match.view(seat))
        assert sure is (True if results == {True} else None)
        seen.add(sure)
    assert seen == {True, None}


@pytest.mark.parametrize("cama", CAMA_LENGTHS)
def test_the_chance_of_the_cama_is_the_mean_of_the_chances_at_the_scores_that_the_rules_would_leave(cama):
    for score in ((ours, theirs) for ours in range(cama) for theirs in range(cama)):
        envits = (*equity._ENVIT, (Rules(cama=cama).falta(score), equity._FALTA))
        ends = [
            (envit_often * truc_often / 4, score_after(score, cama, Due(envit_team, envit), Due(truc_team, truc)))
            for envit, envit_often in envits
            for truc, truc_often in equity._TRUC
            for envit_team in Team
            for truc_team in Team
        ]
        assert cama_chance(cama, *score) == pytest.approx(sum(often * cama_chance(cama, *end) for often, end in ends))
