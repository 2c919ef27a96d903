"""The AI and the coach reckon with who is seated, and nobody bluffs a person's cama away."""

import json

import pytest

from tests.positions import fields, random_positions
from truc_game.ai.belief.posterior import believe
from truc_game.ai.model.acting import Position
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.ai.players.quirks import QUIRKS
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.ai.talk.advice import advice_for
from truc_game.coach.appraisal import Grade, appraise
from truc_game.coach.odds import refusals
from truc_game.coach.profiles import profiles_of
from truc_game.commands.review import grades
from truc_game.formats.record import read_record
from truc_game.prose.words import move_name
from truc_game.rules.house import Rules
from truc_game.rules.moves import ENVIT, FALTA, REFUSE, RETRUC, parse_move
from truc_game.rules.talk import Word
from truc_game.rules.view import Profile

SIX_AND_CEC = "3o 4o 7b / 5c 3e 5b / 5e 4b 6o / 4c 7e 6e"
THREE_SIXES = "6o 6c 6b / 3b 4e 1b / 6e 5b 3e / 5o 3o 3c"


def record_of(levels, *args, **kwargs):
    seats = {"seats": [{"level": level} for level in levels.split()], "signals": True} if levels else {}
    return read_record(json.dumps(fields(*args, **kwargs) | seats).encode())


def view_of(levels, *args, **kwargs):
    record = record_of(levels, *args, **kwargs)
    return record.match.view(record.match.to_act, profiles_of(record))


@pytest.mark.parametrize("seats", ["human club {} club", ""])
@pytest.mark.parametrize("level", LEVELS)
def test_a_persons_partner_throws_no_falta_for_the_cama_on_an_envit_of_6(level, seats):
    talk = [[0, 0, "three"], [0, 2, "cec"]]
    view = view_of(seats.format(level), SIX_AND_CEC, "4c 7b 3e", dealer=2, score=(3, 10), talk=talk)
    assert all(FALTA not in policy(level, view, 1, temperament) for temperament in TEMPERAMENTS.values())


@pytest.mark.parametrize("levels", ["human club expert club", ""])
def test_a_falta_with_three_sixes_is_neither_advised_nor_praised(levels):
    talk = [[0, 0, "cec"], [0, 2, "three"], [0, 2, "vols-que-envide"]]
    appraisal = appraise(view_of(levels, THREE_SIXES, score=(0, 3), talk=talk))
    assert appraisal.best is not FALTA and appraisal.grade(FALTA) is not Grade.GOOD


@pytest.mark.usefixtures("quick_search")
@pytest.mark.parametrize("level", LEVELS)
def test_reckless_bluffs_are_rare_from_a_rival_and_unknown_from_a_partner(level):
    made = 0
    for match in random_positions(Rules(), 120, seed=3):
        view = match.view(match.to_act)
        beside_a_person = view._replace(
            profiles=tuple(Profile("human" if seat == (view.seat + 2) % 4 else level) for seat in range(4))
        )
        if bluffs := set(filter(Position.of(view).is_reckless, view.legal)):
            alone = policy(level, view, 1, TEMPERAMENTS["sly"])
            assert sum(alone.get(move, 0) for move in bluffs) <= 0.35
            assert bluffs.isdisjoint(policy(level, beside_a_person, 1, TEMPERAMENTS["sly"]))
            made += 1
    assert made > 10


def test_a_character_whose_habit_it_is_throws_the_falta_all_the_same():
    view = view_of("", SIX_AND_CEC)
    assert policy("expert", view, 1, quirk=QUIRKS["always opens-dear-falta"])[FALTA] > 0.85


def test_the_coach_expects_fewer_refusals_of_rivals_who_like_to_look():
    def refused(rival):
        return refusals(appraise(view_of(f"human {rival}", "7o 4o 5e / 7c 6c 4b")).rollouts, ENVIT)

    assert refused("novice") + 0.05 < refused("expert")


def test_the_same_call_means_more_from_a_level_that_seldom_bluffs():
    def chance(rival):
        return believe(view_of(f"{rival} human", "7o 6o 4b / 5c 4c 3e", "envit"), 1, 2000).deals.envit_won.mean()

    assert chance("novice") + 0.1 < chance("master")


@pytest.mark.parametrize("level", LEVELS)
def test_a_falta_for_the_cama_is_taken_for_a_great_envit_from_any_level(level):
    appraisal = appraise(view_of(f"human {level}", "6e 4b 3b / 7c 6c 3o", "envit falta"))
    assert appraisal.best is REFUSE and appraisal.rollouts.pool.envit_won.mean() < 0.3


@pytest.mark.parametrize("level", LEVELS)
def test_the_rivals_silence_does_not_make_a_middling_envit_worth_the_cama(level):
    view = view_of(f"club human club {level}", "6e 4b 3b / 5c 4o 3o / 7e 5b 4c / 7c 5o 3c", "6e 4o 4c", dealer=3)
    assert FALTA not in policy(level, view, 1)


def test_a_persons_partner_bluffs_no_dear_falta_even_where_it_cannot_lose_the_cama():
    deal = "5o 1b 5c / 5b 6e 3c / 6c 3o 7e / 7c 5e 1e"
    view = view_of("human club master club", deal, "5e 5c 3c", dealer=2, score=(15, 11))
    assert view.hand.worth(FALTA) == 9 and FALTA not in policy("master", view, 1)


def test_a_rivals_acceptance_may_rest_on_a_signal_from_their_partner():
    def silent_rivals_envit(signals):
        view = view_of("human club expert club", THREE_SIXES, "envit accept")
        profiles = tuple(profile._replace(signals=signals) for profile in view.profiles)
        return (believe(view._replace(profiles=profiles), 1, 3000).deals.envits[:, 3] > 30).mean()

    assert silent_rivals_envit(True) > silent_rivals_envit(False) + 0.15


def test_the_review_speaks_of_its_best_move_and_gives_the_chance_of_a_bet():
    record = record_of("", "3o 1e 7e / 4b 5c 6c", "1e envit accept 4b 7e truc retruc", score=(2, 1))
    decisions = grades(record, 0, 0)["decisions"]
    assert ["chance" in each for each in decisions] == [False, True, False, True]
    assert decisions[-1]["chance"] > 0.8 and 0 < decisions[1]["chance"] < 1
    for each in decisions:
        assert each["best"] == each["played"] or move_name(parse_move(each["best"])) in each["why"]
    assert any(each["best"] != each["played"] for each in decisions)


def test_a_partners_advice_calls_a_raise_a_bluff_only_if_it_was_chosen_as_one():
    deal = "5e 4o 7o / 4e 1e 6o / 1b 5b 6e / 3o 7e 4b"
    talk = [[0, 0, "manilla-oros"], [0, 0, "envit-31"], [0, 2, "basto"]]
    view = view_of("human club expert club", deal, "truc envit pass refuse", dealer=0, score=(13, 22), talk=talk)
    assert view.seat == 2 and advice_for(view, RETRUC) is Word.WOULD_RAISE
