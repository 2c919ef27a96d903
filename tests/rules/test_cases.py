"""Worked cases of the rules, as positions and where each must stand."""

import json

import pytest

from tests.positions import FOUR, TWO, fields, position
from truc_game.commands.records import standing
from truc_game.formats.record import read_record


def stands(record, score=(0, 0), cames=(0, 0), winner=None, to_act=None, legal=""):
    found = standing(read_record(json.dumps(record).encode()))
    found["legal"] = set(found["legal"])
    assert found == {"score": score, "cames": cames, "winner": winner, "to_act": to_act, "legal": set(legal.split())}


def test_two_tricks_end_the_hand():
    stands(fields(TWO, "1e 5o 1b 6c"), score=(1, 0))


def test_the_winner_of_a_trick_leads():
    stands(fields(TWO, "4c 5o"), to_act=1, legal="6c 7c fold truc")


def test_first_trick_tied_the_second_decides():
    stands(fields("3o 4o 1e / 3c 5c 4b", "3o 3c 4o 5c"), score=(0, 1))


def test_second_trick_tied_the_first_decides():
    stands(fields("4o 3o 1e / 5c 3c 4b", "4o 5c 3c 3o"), score=(0, 1))


def test_one_trick_each_and_a_tie_go_to_the_first_trick():
    stands(fields("4o 1e 6o / 5c 4b 6c", "4o 5c 4b 1e 6o 6c"), score=(0, 1))


def test_three_ties_go_to_the_ma():
    stands(fields("3o 6o 4o / 3c 6c 4c", "3c 3o 6c 6o 4c 4o", dealer=0), score=(0, 1))


def test_the_ma_leads_after_a_tie():
    stands(fields(FOUR, "4c 3c 3o 4b"), to_act=0, legal="1e 7o truc")


def test_partners_do_not_tie_the_earlier_card_leads():
    stands(fields("4o 5o 6o / 3c 5c 6c / 4e 5e 6e / 3b 5b 6b", "4o 3c 4e 3b"), to_act=1, legal="5c 6c truc")


def test_refused_truc():
    stands(fields(TWO, "truc refuse"), score=(1, 0))


def test_refused_retruc():
    stands(fields(TWO, "truc retruc refuse"), score=(0, 2))


def test_refused_quatre_val():
    stands(fields(TWO, "truc retruc quatre-val refuse"), score=(3, 0))


def test_refused_joc_fora():
    stands(fields(TWO, "truc retruc quatre-val joc-fora refuse"), score=(0, 4))


def test_joc_fora_wins_the_cama():
    stands(fields(TWO, "truc retruc quatre-val joc-fora accept 1e 5o 1b 6c"), cames=(1, 0))


def test_only_the_team_that_accepted_may_raise():
    stands(fields(TWO, "truc accept"), to_act=0, legal="1b 1e 4c fold")


def test_a_raise_may_wait_for_a_later_turn():
    stands(fields(TWO, "truc accept 4c"), to_act=1, legal="5o 6c 7c fold retruc")


def test_a_raise_may_come_on_the_interrupted_turn():
    stands(fields(TWO, "truc retruc accept"), to_act=0, legal="1b 1e 4c fold quatre-val")


def test_a_fold_gives_up_the_truc_at_its_value():
    stands(fields(TWO, "truc accept 1e fold"), score=(2, 0))


def test_no_fold_with_four_players():
    stands(fields(FOUR, ""), to_act=0, legal="1e 4c 7o envit falta truc")


def test_envit_may_answer_truc():
    stands(fields(FOUR, "truc"), to_act=1, legal="accept envit falta pass refuse retruc")


def test_truc_resumes_after_the_envit():
    stands(fields(FOUR, "truc envit refuse"), score=(0, 1), to_act=1, legal="accept pass refuse retruc")


def test_the_last_of_a_team_cannot_pass():
    stands(fields(FOUR, "envit pass"), to_act=3, legal="accept falta refuse torne")


def test_a_raise_goes_back_to_the_caller():
    stands(fields(FOUR, "envit pass torne"), to_act=0, legal="accept falta pass refuse")


def test_no_envit_after_your_own_card():
    stands(fields(TWO, "4c truc"), to_act=0, legal="accept refuse retruc")


def test_accepted_envit_waits_for_the_end_of_the_hand():
    stands(fields(TWO, "envit accept"), to_act=0, legal="1b 1e 4c fold truc")


def test_accepted_envit_is_paid_when_truc_is_refused():
    stands(fields(TWO, "envit torne accept truc refuse"), score=(1, 4))


def test_refused_opening_falta():
    stands(fields(TWO, "falta refuse"), score=(1, 0), to_act=0, legal="1b 1e 4c fold truc")


def test_refused_falta_after_torne():
    stands(fields(TWO, "envit torne falta refuse"), score=(4, 0), to_act=0, legal="1b 1e 4c fold truc")


def test_falta_in_the_males_is_the_cama():
    stands(fields(TWO, "falta accept 1e 5o 1b 6c", score=(12, 3)), cames=(0, 1))


def test_falta_in_the_bones_is_what_the_leader_lacks():
    stands(fields(TWO, "falta accept 1e 5o 1b 6c", score=(13, 3)), score=(14, 14))


def test_envit_is_counted_before_truc():
    stands(fields(TWO, "envit accept truc accept 1e 5o 1b 6c", score=(23, 22)), cames=(0, 1))


def test_an_envit_tie_goes_to_the_player_nearest_the_ma():
    stands(fields("4o 5c 6e / 7c 6c 4e / 7b 6b 5e / 4c 5b 3o", "envit accept truc refuse"), score=(1, 2))


def test_the_second_cama_wins_the_match():
    stands(fields(TWO, "truc refuse", score=(23, 0), cames=(1, 1)), cames=(2, 1), winner=0)


def test_with_eight_players_a_two_beats_a_false_seven():
    stands(
        fields(
            "7c 4o 4c / 2o 4e 4b / 7b 5o 5c / 6o 5e 5b / 6c 3o 3c / 6e 3e 3b / 6b 2c 2e / 2b 1e 1b",
            "7c 2o 7b 6o 6c 6e 6b 2b",
        ),
        to_act=1,
        legal="4b 4e truc",
    )


def test_a_refused_envit_that_closes_the_cama_ends_the_hand():
    stands(fields(TWO, "envit refuse", score=(23, 5)), cames=(1, 0))


def test_an_earlier_pass_stands_after_the_envit():
    stands(fields(FOUR, "truc pass envit accept"), to_act=3, legal="accept refuse retruc")


def test_an_accepted_truc_bars_the_envit_to_both_teams():
    stands(fields(FOUR, "truc accept 4c"), to_act=1, legal="3c 6b 5b retruc")


def test_with_six_a_question_passes_twice():
    deal = FOUR + " / 1b 7e 3e / 3b 7b 6o"
    stands(fields(deal, "truc pass"), to_act=3, legal="accept refuse pass retruc envit falta")
    stands(fields(deal, "truc pass pass"), to_act=5, legal="accept refuse retruc envit falta")


def test_an_envit_is_paid_after_a_fold():
    stands(fields(TWO, "envit accept fold"), score=(0, 3))


@pytest.mark.parametrize(("score", "after", "cames"), [((9, 2), (0, 0), (0, 1)), ((10, 2), (11, 10), (0, 0))])
def test_a_cama_of_18_has_nine_males(score, after, cames):
    stands(fields(TWO, "falta accept 1e 5o 1b 6c", score=score, cama=18), score=after, cames=cames)


@pytest.mark.parametrize(("target", "before", "winner"), [(1, 0, 0), (3, 1, None), (3, 2, 0)])
def test_a_match_of_one_or_three_cames(target, before, winner):
    record = {**fields(TWO, "truc refuse", score=(23, 0), cames=(before, 0)), "rules": {"cames": target}}
    stands(record, cames=(before + 1, 0), winner=winner)


def test_a_free_envit_pays_what_was_named():
    stands(fields(TWO, "envit:5 torne:9 accept truc refuse", free_envit=True), score=(1, 9))


def test_a_refused_free_envit_pays_what_stood_before():
    stands(fields(TWO, "envit:5 torne:9 refuse truc refuse", free_envit=True), score=(1, 5))
    stands(fields(TWO, "envit:7 refuse truc refuse", free_envit=True), score=(2, 0))


def test_a_card_face_down_loses_to_a_four_and_still_counts_for_envit():
    stands(fields("7c 6c 1e / 4o 4b 5e", "envit accept down:7c 4o 4b down:6c", face_down=True), score=(2, 1))


def test_a_trick_of_face_down_cards_is_tied():
    stands(fields(TWO, "down:1e down:7c 4c 5o", face_down=True), score=(0, 1))


def test_a_team_folds_together():
    stands(fields(FOUR, "truc accept 4c fold", team_fold=True), score=(2, 0))


TIED = "3o 1e 4o / 3c 6c 6b"
TIED_TWICE = "3o 6o 5o / 3c 6c 4b"


def test_in_a_play_off_only_a_strongest_card_is_laid_and_face_up():
    stands(fields(TIED, "3o 3c", play_off=True, face_down=True), to_act=0, legal="1e truc fold")
    stands(fields(TIED, "3o 3c 1e", play_off=True), to_act=1, legal="6c 6b truc fold")


def test_a_tied_play_off_turns_up_the_hidden_cards_with_no_calls_or_folds():
    stands(fields(TIED_TWICE, "3o 3c 6o 6c", play_off=True, face_down=True), to_act=0, legal="5o")
    stands(fields(TIED_TWICE, "3o 3c truc accept 6o 6c 5o 4b", play_off=True), score=(2, 0))


def test_a_hand_knows_its_play_off_and_its_turning_up():
    def stages(**rules):
        hands = (position(TIED_TWICE, moves, **rules).current.public for moves in ("3o", "3o 3c", "3o 3c 6o 6c"))
        return [(hand.in_play_off, hand.turning_up) for hand in hands]

    assert stages(play_off=True) == [(False, False), (True, False), (False, True)]
    assert stages() == [(False, False)] * 3


def test_a_record_with_the_rule_that_changed_no_hand_opens_as_one_without_it():
    assert position(TIED_TWICE, "3o 3c", leader_after_parda=True) == position(TIED_TWICE, "3o 3c")


def test_a_two_lies_between_a_three_and_a_false_seven():
    stands(fields("2o 2c 4o / 7c 3c 4b", "2o 7c 2c 3c", twos=True), to_act=1, legal="4b truc fold")


def test_a_late_envit_is_left_to_those_who_have_not_bound_themselves():
    stands(fields(FOUR, "truc accept", late_envit=True), to_act=0, legal="1e 7o 4c")
    stands(fields(FOUR, "truc accept 4c", late_envit=True), to_act=1, legal="3c 6b 5b retruc")
    stands(fields(FOUR, "truc accept 4c 5b", late_envit=True), to_act=2, legal="3o 5e 4e envit falta")


def test_a_late_envit_may_answer_a_raise_and_a_pass_is_no_answer():
    legal = "accept refuse quatre-val envit falta"
    stands(fields(FOUR, "truc retruc pass", late_envit=True), to_act=2, legal=legal)
    stands(fields(FOUR, "truc pass accept 4c", late_envit=True), to_act=1, legal="3c 6b 5b retruc envit falta")
    stands(
        fields(FOUR, "truc retruc pass envit refuse", late_envit=True),
        (1, 0),
        to_act=2,
        legal="accept refuse quatre-val",
    )
