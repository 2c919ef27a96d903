import random

import pytest

from tests.positions import HOUSES, dealt_afresh, position, random_positions, to_act
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.model.acting import Position
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Grade, appraise, plainly_good
from truc_game.coach.bets import bets_of
from truc_game.coach.hint import hint_for
from truc_game.coach.lines import numbers, typical_lines
from truc_game.coach.puzzles.drills import drills_from
from truc_game.coach.review import decisions, luck_by_hand, verdict_on
from truc_game.coach.study import Study
from truc_game.formats.record import Record, read_record
from truc_game.prose.advice import why
from truc_game.rules.events import HandEnded, Moved
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, JOC_FORA, TRUC

TABLES = [Rules(2), Rules(4), *HOUSES[7::17]]


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_verdict_uses_no_hindsight_and_its_grades_and_losses_agree_in_order(rules):
    rng, order = random.Random(1), list(Grade)
    for match in random_positions(rules, 4, talk=True):
        seat = match.to_act
        view, appraisal = match.view(seat), appraise(match.view(seat))
        assert appraisal[2:-1] == appraise(dealt_afresh(match, seat, rng).view(seat))[2:-1]
        assert appraisal.best not in appraisal.blunders and appraisal.losses[appraisal.best] == 0
        grades = [order.index(appraisal.grade(move)) for move in sorted(view.legal, key=appraisal.losses.get)]
        assert grades == sorted(grades)
        for move in view.legal:
            alike = stand_in(view, move)
            if appraisal.position.is_reckless(move) == appraisal.position.is_reckless(alike):
                assert appraisal.losses[move] == appraisal.losses[alike]
            assert why(verdict_on(appraisal, move))
            assert move not in appraisal.blunders or appraisal.grade(move) is not Grade.GOOD
            assert not plainly_good(view, move) or appraisal.losses[move] == 0


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_each_choice_is_played_out_to_the_end_from_what_the_seat_has_seen(rules):
    for match in random_positions(rules, 5, seed=1):
        view = match.view(match.to_act)
        hint = hint_for(appraisal := appraise(view))
        if hint.other:
            line = next(typical_lines(appraisal, hint.move, hint.other))
            assert line.start.view(view.seat)[:4] == view[:4]
            for move, shares, _ in numbers(appraisal, hint.move, hint.other).tendencies:
                assert line.events[move][0] == Moved(view.seat, move) and HandEnded() in line.events[move]
                assert sum(shares.values()) == 100


def test_a_sound_bluff_is_no_mistake_and_a_wild_falta_is():
    assert not appraise(to_act("1e 5c 4o / 6b 7o 5e", "1e 6b 5c 7o 5e")).grade(TRUC).serious
    assert appraise(to_act("7o 6o 4b / 5c 4e 3b", "falta")).grade(ACCEPT) is Grade.BLUNDER


def test_luck_is_the_cards_and_not_the_play():
    lucky = [luck_by_hand(position("1e 7e 6e / 4c 5o 4b", moves), 0) for moves in ("fold", "truc refuse")]
    assert lucky[0] == lucky[1] and lucky[0][0] > 0.02
    assert luck_by_hand(position("1e 7e 6e / 4c 5o 4b"), 1)[0] == pytest.approx(-lucky[0][0])


def test_a_study_marks_every_moment_and_ends_on_the_result():
    match = position("1e 1b 4c / 7c 6c 5o", "4c 5o 7c truc accept 1b 1e 6c", score=(22, 20), cames=(1, 0))
    study = Study(match, 0)
    list(study.mark())
    assert sum(len(hand.moves) + 1 for hand in match.past) == len(study.chances)
    assert study.chances[len(study.moments) - 1] == (match.winner == 0)
    assert list(map(study.losses.get, study.decisions)) == [each.verdict().loss for each in decisions(match, 0)]


def test_the_key_moments_are_the_worst_mistakes_and_a_good_move():
    study = Study(play_match(Rules(2, cames=1), (side_of("sound"), side_of("club")), 3), 0)
    list(study.mark())
    grades = [study.verdicts[index].grade for index in study.key]
    assert len(grades) == 4 and Grade.GOOD in grades and study.key == sorted(study.key)
    assert max(study.losses, key=study.losses.get) in study.key


def test_a_mistake_comes_back_as_the_position_before_it():
    match = position("1e 1b 4c / 7c 6c 5o", "1b truc refuse")
    ((_, drill),) = drills_from(Record(match), decisions(match, 0))
    assert read_record(drill).match.current.moves == ("1b", "truc")


def test_bets_and_bluffs_are_counted_for_whoever_made_them():
    match = position("4c 5o 6e / 7c 6c 1e", "envit accept truc refuse")
    assert bets_of(match, 0) == [(True, False), (True, True)]
    assert bets_of(match, 1) == []


@pytest.mark.parametrize(
    ("moves", "talk", "bluff"),
    [
        ("envit refuse truc refuse", [], [True, True]),
        ("envit refuse truc refuse", [[0, 2, "espasa"], [0, 2, "basto"], [0, 2, "envit-33"]], [False, False]),
        ("envit refuse truc refuse", [[0, 2, "tinc-33"]], [False, True]),
        ("envit refuse truc refuse", [[3, 2, "espasa"]], [True, True]),
    ],
)
def test_a_call_on_a_partners_cards_is_no_bluff(moves, talk, bluff):
    match = position("4c 5o 6e / 3c 6b 5b / 1e 7c 6c / 7b 6o 4b", moves, talk=talk)
    assert [bet.bluff for bet in bets_of(match, 0)] == bluff


@pytest.mark.parametrize(("talk", "bluff"), [([[0, 2, "basto"], [0, 2, "manilla-espases"]], False), ([], True)])
def test_joc_fora_on_a_partners_sure_last_card_is_no_bluff(talk, bluff):
    moves = "7e 7b 4c 4b 6c truc accept 3e 5b 5e 7o 6e 5o retruc quatre-val pass"
    view = to_act("5b 6e 4c / 4b 5e 5o / 7e 6c 1b / 7b 3e 7o", moves, dealer=1, talk=talk)
    assert Position.of(view).is_reckless(JOC_FORA) == bluff
