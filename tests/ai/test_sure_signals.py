"""What a partner's signals make certain."""

import random

import pytest

from tests.positions import HOUSES, to_act
from truc_game.ai.exact.certainty import sure_envit, sure_truc
from truc_game.ai.players.levels import policy
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.coach.appraisal import appraise
from truc_game.rules.match import Match, Standing, shuffled_deal
from truc_game.rules.moves import ACCEPT, REFUSE
from truc_game.rules.scoring import envit_shows
from truc_game.rules.talk import signals_for
from truc_game.rules.teams import same_team

sound_levels = pytest.mark.parametrize("level", ["club", "expert", "master"])
BOTH_SIGNALS = [[0, 2, "basto"], [0, 2, "manilla-espases"]]


def asked_joc_fora(talk):
    """The team has the first trick, and the partner holds two cards that only one beats."""
    moves = "6b 5c 3b truc accept 7o 6e retruc pass accept 3e quatre-val joc-fora pass"
    return to_act("7o 6e 5o / 3e 7c 6b / 5c 7e 1b / 3b 3o 1e", moves, dealer=0, score=(12, 15), talk=talk)


def moves_of(level, view):
    return {move for temperament in TEMPERAMENTS.values() for move in policy(level, view, 1, temperament)}


@sound_levels
def test_a_joc_fora_that_the_team_cannot_lose_is_accepted(level):
    assert moves_of(level, asked_joc_fora(BOTH_SIGNALS)) == {ACCEPT}


def test_the_hint_accepts_it_too_and_calls_a_refusal_a_blunder():
    appraisal = appraise(asked_joc_fora(BOTH_SIGNALS))
    assert (appraisal.best, appraisal.grade(REFUSE)) == (ACCEPT, "blunder")


@sound_levels
def test_an_envit_that_the_team_cannot_lose_is_never_refused(level):
    view = to_act("7c 6c 4e / 7o 6o 5e / 4o 5b 3e / 4c 4b 1e", "4e falta", talk=[[0, 0, "envit-33"]])
    assert view.seat == 2 and REFUSE not in moves_of(level, view)


@sound_levels
def test_a_truc_that_the_team_cannot_win_is_never_backed(level):
    deal, moves = "4o 5e 6c / 3c 7o 5b / 4c 5c 6b / 4b 6o 7b", "4o 3c 4c 4b truc accept 7o retruc quatre-val"
    view = to_act(deal, moves, talk=[[0, 0, "cec"]])
    assert (view.seat, sure_truc(view)) == (2, None)
    assert moves_of(level, view) <= {"refuse", "pass"}


@pytest.mark.parametrize(
    "talk", [[], [[0, 2, "basto"]], [[0, 2, "manilla-oros"], *BOTH_SIGNALS], [[0, 2, "cec"], *BOTH_SIGNALS]]
)
def test_signals_that_are_missing_or_cannot_be_true_make_nothing_certain(talk):
    assert sure_truc(asked_joc_fora(talk), signals=True) is None


def can_take(hand, held, seat, against_the_best):
    """By brute force with every card in sight: against the rivals' best play, or with their help."""
    if hand.ending:
        return same_team(hand.ending.team, seat)
    cards = {card.strength: card for card in hand.playable(held[hand.turn])}.values()
    ends = (
        can_take(
            hand.after(card), [tuple(other for other in own if other != card) for own in held], seat, against_the_best
        )
        for card in cards
    )
    return all(ends) if against_the_best and not same_team(hand.turn, seat) else any(ends)


@pytest.mark.parametrize("players", [4, 6, 8])
def test_what_true_signals_make_certain_is_so_in_the_real_deal(players):
    rng, gained = random.Random(players), set()
    for rules in [rules for rules in HOUSES if rules.players == players] * 6:
        deal = shuffled_deal(rules, rng)
        match, _ = Match.begin(rules, Standing(rng.randrange(players))).deal(deal)
        for seat, cards in enumerate(deal):
            for word in signals_for(cards):
                match, _ = match.say(seat, word)
        for view in map(match.view, range(players)):
            if (sure := sure_envit(view, signals=True)) is not None:
                assert sure == same_team(envit_shows(view.hand, deal)[0].seat, view.seat)
                gained |= {"envit"} if sure_envit(view) is None else set()
        while match.current:
            view = match.view(match.to_act)
            if view.hand.tricks and (sure := sure_truc(view, signals=True)) is not None:
                assert can_take(view.hand, match.current.held, view.seat, against_the_best=sure) == sure
                gained |= {sure} if sure_truc(view) is None else set()
            match, _ = match.play(rng.choice(view.playable))
    assert gained == {"envit", True, False}
