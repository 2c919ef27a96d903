from itertools import combinations

import pytest

from tests.positions import random_positions, to_act
from truc_game.ai.exact.blunders import Blunder, blunders
from truc_game.ai.exact.certainty import sure_envit, sure_truc
from truc_game.ai.players.levels import policy
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.coach.appraisal import appraise
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, parse_move
from truc_game.rules.scoring import envit_shows
from truc_game.rules.teams import team_of

pytestmark = pytest.mark.usefixtures("quick_search")

SCORES = [(0, 0), (22, 0), (0, 20), (12, 12), (21, 19)]
PLAIN = [
    ("1e 1b 4c / 7c 6c 5o", "1b truc", "refuse", Blunder.SURE_WIN_GIVEN_UP),
    ("1e 1b 4c / 7c 6c 5o", "", "fold", Blunder.SURE_WIN_GIVEN_UP),
    ("7c 6c 4e / 7o 6o 5e", "4e falta", "refuse", Blunder.SURE_WIN_GIVEN_UP),
    ("3o 1e 4c / 6c 5b 5e / 4o 4e 4b / 7c 6o 5o", "3o 5b 4o 5o 4c truc pass", "refuse", Blunder.SURE_WIN_GIVEN_UP),
    ("1e 7o 6b / 4c 4o 5e", "1e 5e truc", "accept", Blunder.SURE_LOSS_BACKED),
    ("7o 4e 5c / 1e 1b 4c", "7o envit refuse", "fold", Blunder.SURE_WIN_GIVEN_UP),
    ("3o 1b 4c / 3c 7o 5b", "3o 3c", "4c", Blunder.CARD_KEPT_BACK),
    ("3o 6b 4c / 5c 7o 5b", "3o 5c 6b", "5b", Blunder.CARD_KEPT_BACK),
    ("3o 7e 4c / 3c 6b 5b / 4o 5e 4e / 7c 6c 4b", "3o 3c 4o 4b", "4c", Blunder.CARD_KEPT_BACK),
]


@pytest.mark.parametrize(("deal", "moves", "move", "kind"), PLAIN)
def test_a_plain_blunder_is_known_and_never_made_or_praised_at_any_score(deal, moves, move, kind):
    for score in SCORES:
        view, wrong = to_act(deal, moves, score=score), parse_move(move)
        assert blunders(view).get(wrong) == kind
        for level in ("club", "expert", "master"):
            assert all(wrong not in policy(level, view, 1, temperament) for temperament in TEMPERAMENTS.values())
        assert (appraisal := appraise(view)).grade(wrong) != "good" and appraisal.best != wrong


@pytest.mark.parametrize("level", ["novice", "club", "expert", "master"])
@pytest.mark.parametrize(("moves", "score"), [("truc", 23), ("envit", 23), ("truc retruc quatre-val", 21)])
def test_nobody_refuses_when_that_loses_the_cama(level, moves, score):
    view = to_act("1e 7o 6o / 4c 5b 6e", moves, score=(score, 3))
    assert blunders(view) == {"refuse": Blunder.CAMA_GIVEN_UP}
    assert "refuse" not in policy(level, view, 1)


@pytest.mark.parametrize("level", ["club", "expert", "master"])
@pytest.mark.parametrize(
    ("deal", "moves", "dealer", "calls"),
    [
        ("3o 1e 4c / 7c 6c 5o", "3o 5o", 1, {"truc"}),
        ("3o 1e 4c / 7c 6c 5o", "truc accept 3o 5o", 1, None),  # the raise is the rival's to make
        ("3o 4c 1e / 7c 3c 5o", "3o 5o 4c 7c 3c", 1, {"truc"}),
        ("3o 1e 4c / 6c 5b 5e / 4o 4e 4b / 7c 6o 5o", "3o 5b 4o 5o", 3, {"truc"}),
        ("3o 1e 4c / 7c 6c 5o", "3o 5o 1e truc", 1, {"retruc"}),
        ("7o 6o 4c / 7c 6b 5o", "4c envit", 1, {"torne", "falta"}),
    ],
)
def test_a_sure_win_does_not_end_unbet(level, deal, moves, dealer, calls):
    view = to_act(deal, moves, dealer)
    for temperament in TEMPERAMENTS.values():
        made = set(policy(level, view, 1, temperament))
        assert made <= calls if calls else made <= set(view.held)


def test_a_partner_whose_call_is_vetoed_plays_the_sure_card_all_the_same():
    assert policy("expert", to_act("3o 1e 4c / 7c 6c 5o", "3o 5o"), 1, barred=["truc"]).keys() <= {"1e", "4c"}


def test_a_sure_loss_may_be_backed_when_refusing_costs_as_much():
    assert blunders(to_act("1e 7o 6b / 4c 4o 5e", "1e 5e truc", score=(23, 0))) == {}


def can_force(hand, own, rival, seat):
    """By brute force, with both hands known."""
    while hand.waiting:
        hand = hand.after(ACCEPT)
    if hand.ending:
        return hand.ending.team == seat
    if hand.turn == seat:
        return any(can_force(hand.after(card), own - {card}, rival, seat) for card in own)
    return all(can_force(hand.after(card), own, rival - {card}, seat) for card in rival)


def test_certainty_agrees_with_trying_every_hand_that_the_rival_could_hold():
    certain = 0
    for match in random_positions(Rules(2), 1200):
        view = match.view(match.to_act)
        if view.hand.tricks:
            rivals = combinations(view.unseen, view.hand.cards_left(1 - view.seat))
            ends = {can_force(view.hand, set(view.held), set(rival), view.seat) for rival in rivals}
            sure = sure_truc(view)
            assert ends == {sure} if sure is not None else ends != {True}
            certain += sure is not None
    assert certain > 100


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_a_certain_envit_goes_that_way_and_a_move_is_always_left(players):
    certain = 0
    for match in random_positions(Rules(players, face_down=True), 700):
        view, hand = match.view(match.to_act), match.current
        assert set(view.legal) - set(blunders(view))
        if not view.hand.tricks and (sure := sure_envit(view)) is not None:
            certain += 1
            assert (team_of(envit_shows(view.hand, hand.deal)[0].seat) == view.team) == sure
    assert certain
