"""After a hand: cards shown, what the table remembers of them and says, and the AIs' reasons in the review."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from tests.play.test_flow import flow_at
from tests.play.test_pair import WITH_A_PERSON
from tests.positions import HOUSES, dealt_afresh, fields, position, random_positions, random_steps
from tools.ai.strength.table import as_expert, default_table, hands_at
from truc_game.ai.belief.reputation import seen_bets, times_the_usual
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.ai.players.quirks import QUIRKS
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.ai.talk.gestures import shows_cards
from truc_game.coach.motives import Motive, account_of
from truc_game.coach.study import Study
from truc_game.formats.jsontext import Fault, FileError
from truc_game.formats.record import Record, read_record, write_record
from truc_game.play.match.aftermath import Aftermath, on_accepting
from truc_game.play.match.phases import Count, Dealing
from truc_game.play.match.voices import Occasion
from truc_game.prose.motives import account_text
from truc_game.rules.house import Rules
from truc_game.rules.moves import REFUSE, TRUC, card_of, parse_move
from truc_game.rules.talk import Word

pytestmark = pytest.mark.usefixtures("quick_search")

POOR, GOOD = "4c 5o 6e / 3c 6b 5b / 7b 5e 4e / 7c 6c 4b", "1e 1b 6e / 3c 6b 5b / 7b 5e 4e / 7c 6c 4b"
RIVAL_POOR, RIVAL_GOOD = "4c 5o 3e / 4o 6b 5c / 7b 5e 4e / 7c 6c 4b", "4c 5o 6e / 1e 1b 5c / 7b 5e 4e / 7c 6c 4b"


def after(cards, shown):
    """Seat 0 has had a truc refused."""
    match = position(cards, "truc refuse")
    return match.show(0)[0] if shown else match


@cache
def asked_at_the_table():
    """The views of a rival who has the last word on a bet of the player's."""
    views = (moment.view for seed in range(3) for hand in hands_at(default_table(seed), as_expert) for moment in hand)
    return [view for view in views if view.hand.waiting and view.hand.waiting.caller == 0 and "pass" not in view.legal]


def asked_next(earlier):
    return [view._replace(past=tuple(hand.public for hand in earlier.past)) for view in asked_at_the_table()]


@pytest.mark.parametrize("level", LEVELS)
def test_a_shown_bluff_gets_later_bets_called_and_a_hidden_one_changes_nothing(level):
    def refusals(cards, shown):
        return [policy(level, view, 1).get(REFUSE, 0) for view in asked_next(after(cards, shown))]

    hidden = refusals(POOR, False)
    assert hidden == refusals(GOOD, False)
    assert sum(refusals(POOR, True)) < (1 if level == "master" else 0.9) * sum(hidden)
    assert level == "master" or sum(refusals(GOOD, True)) > sum(hidden)


def test_a_name_for_bluffing_is_one_players_and_fades():
    match = after(POOR, True)
    names = [times_the_usual(match._replace(past=match.past * 2).view(1), seat) for seat in range(4)]
    quiet = position(POOR, "4c 3c 4e 4b 6b 5e 7c 5o").past * 20
    assert names[0] > 2.5 and names[1:] == [1] * 3
    assert 1 < times_the_usual(match._replace(past=match.past + quiet).view(1), 0) < 1.3


def test_a_bet_on_a_partners_cards_that_the_table_has_seen_is_not_taken_for_a_bluff():
    cards = "4c 5o 6e / 3c 6b 5b / 1e 1b 4e / 7c 6c 4b"
    match = position(cards, "truc accept 4c 3c 1b 4b 1e 6c 5o 5b")
    assert seen_bets(match.past[0].public) == ()
    assert seen_bets(match.show(0)[0].past[0].public) == ((0, 0, False),)


def test_showing_changes_no_score_and_is_stored_with_a_retort():
    match = position(RIVAL_POOR, "4c truc pass refuse")
    shown = match.show(1)[0].retort(0, Word.JA_ET_PILLARE)[0]
    assert shown.standing == match.standing and shown.view(2).hand.shown == ((1, ("4o", "6b", "5c")),)
    assert read_record(write_record(Record(shown))).match == shown and b'"shown":[1]' in write_record(Record(shown))
    assert not shown.may_show(1) and list(shown.positions())[-1] == shown


def test_cards_shown_in_an_unfinished_hand_are_refused():
    record = fields(POOR, "truc")
    record["hands"][0]["shown"] = [0]
    with pytest.raises(FileError) as refusal:
        read_record(json.dumps(record).encode())
    assert refusal.value.fault is Fault.SHOWN_TOO_SOON


def ended(cards, moves, last, **more):
    flow = flow_at(position(cards, moves), **more)
    flow._play(parse_move(last))
    return flow


def test_the_player_may_show_only_after_a_refused_bet_and_play_does_not_wait_for_it():
    flow = ended(POOR, "truc", "refuse")
    assert flow.phase.may_show
    flow.advance(4)
    assert isinstance(flow.phase, Dealing) and flow.session.match.past[0].public.shown == ()
    flow = ended(POOR, "4c 3c 4e 4b 6b 5e 7c", "5o")
    flow.show()
    assert isinstance(flow.phase, Count) and flow.session.view.hand.shown == ()


def test_nobody_shows_poor_cards_as_a_bluff_who_bet_on_a_partners_aces():
    talk = [[0, 3, "espasa"], [0, 3, "basto"]]
    view = position("4c 5o 3e / 4o 6b 5c / 7b 5e 4e / 1e 1b 4b", "4c truc pass refuse", talk=talk).view(1)
    assert not any(shows_cards(view, seed, TEMPERAMENTS["bold"]) for seed in range(50))


def test_one_who_has_laid_a_card_face_down_may_still_show_the_rest():
    view = position("4c 5o 3e / 4o 6b 5c", "4c down:4o 5o truc refuse", face_down=True).view(1)
    assert any(shows_cards(view, seed, TEMPERAMENTS["cautious"]) for seed in range(50))


def test_rivals_show_their_cards_in_character():
    def shows(cards, temperament):
        view = position(cards, "4c truc pass refuse").view(1)
        return sum(shows_cards(view, seed, TEMPERAMENTS[temperament]) for seed in range(200))

    assert shows(RIVAL_POOR, "bold") > 100 > 40 > shows(RIVAL_GOOD, "bold") > 0
    assert shows(RIVAL_GOOD, "cautious") > shows(RIVAL_POOR, "cautious")


def comments(match):
    return [tuple(comment) for comment in Aftermath(match, 0, WITH_A_PERSON).comments()]


@pytest.mark.parametrize(
    ("cards", "moves", "shower", "expected"),
    [
        (POOR, "truc refuse", 0, "shows_bluff 0, fooled 1, praises_bluff 2"),
        (GOOD, "truc refuse", 0, "shows_strength 0, good_fold 1"),
        (RIVAL_POOR, "4c truc pass refuse", 1, "shows_bluff 1, fooled 2"),  # she does not blame the player
        (RIVAL_GOOD, "4c 1b 4e 4b truc pass refuse", 1, "shows_strength 1, praises_fold 2"),
        (RIVAL_POOR, "4c truc pass refuse", None, ""),
        ("3o 5o 6e / 1e 3c 5c / 7b 5e 4e / 7c 6c 4b", "5o 1e 4e 4b 3c 5e 6c 6e", None, ""),
        ("7o 5o 6e / 1e 3c 5c / 7b 5e 4e / 7c 6c 4b", "6e 1e 4e 4b 3c 5e 6c 5o", None, ""),  # her 7 was never seen
    ],
)
def test_the_table_reacts_to_what_it_has_seen(cards, moves, shower, expected):
    match = position(cards, moves)
    match = match if shower is None else match.show(shower)[0]
    assert ", ".join(f"{occasion} {seats[0]}" for occasion, seats in comments(match)) == expected


def test_she_sighs_at_a_card_wasted_in_plain_sight_but_not_if_she_had_asked_for_it():
    wasted = "7o 5o 6e / 1e 3c 5c / 7b 5e 4e / 7c 6c 4b", "1e 4e 4b 7o 3c 5e 6c 5o", 0
    assert comments(position(*wasted)) == [(Occasion.CARD_WASTED, [2])]
    assert comments(position(*wasted, talk=[[3, 2, "a-tu"]])) == []


def test_she_praises_a_brave_call_that_paid_and_not_a_bad_one_that_was_lucky():
    found = Counter()
    for seed in range(150):
        for match, _ in random_steps(Rules(cames=1), seed, calm=0.8):
            if match.current is None:
                found.update(occasion for occasion, _ in comments(match))
    assert found[Occasion.PRAISES_CALL] and found[Occasion.BRAVE_CALL]
    lucky = position("4c 5o 6e / 4o 6b 5c / 1e 1b 4e / 7c 6c 4b", "4c 6b 4e 7c truc accept 4b 5o 5c 1b 1e 6c 6e 4o")
    assert comments(lucky) == []


def test_a_rival_says_so_on_calling_someone_who_has_been_seen_to_bluff():
    def said(shown):
        match = position(GOOD, "truc accept")._replace(past=after(POOR, shown).past)
        return on_accepting(match.view(0, WITH_A_PERSON))

    assert said(True) == [(Occasion.SUSPICIOUS, [1])] and said(False) == []


def test_a_retort_is_offered_once_and_answered():
    flow = flow_at(position(RIVAL_POOR, "4c truc pass"))
    flow.session.record = flow.session.record._replace(match=flow.session.match.play(REFUSE)[0].show(1)[0])
    flow._go_on()
    assert flow.phase.retorts == (Word.JA_ET_PILLARE, Word.BEN_JUGAT)
    flow.retort(Word.BEN_JUGAT)
    assert flow.phase.retorts == () and flow.take_comments()[-1] == (Occasion.PRAISED, [1])


@pytest.mark.parametrize("rules", HOUSES[::7], ids=str)
def test_any_hand_has_an_aftermath_whoever_shows(rules):
    for match, _ in random_steps(rules, 4, calm=0.6, talk=True):
        for seat in range(rules.players) if match.current is None else ():
            match = match.show(seat)[0] if match.may_show(seat) else match
            aftermath = Aftermath(match, 0, ())
            assert len(aftermath.comments()) <= 3 and len(aftermath.retorts()) <= 2


def test_the_review_lists_the_bluffs_that_worked_and_no_honest_bet():
    def listed(cards, moves):
        study = Study(position(cards, moves, talk=[[0, 3, "cec"]]), 0)
        return [(study.view_at(index).seat, study.moments[index].move) for index in study.bluffs]

    assert listed(RIVAL_POOR, "envit refuse 4c truc pass refuse") == [(0, "envit"), (1, "truc")]
    assert listed(RIVAL_GOOD, "4c truc pass refuse") == listed(POOR, "truc accept 4c 3c 4e 4b 6b 5e 7c 5o") == []


@pytest.mark.parametrize("rules", [Rules(2), Rules(open_table=True), HOUSES[-1], HOUSES[30]], ids=str)
def test_every_move_has_a_sentence_that_rests_only_on_what_its_seat_knew(rules):
    rng = random.Random(1)
    for match in random_positions(rules, 120, talk=True):
        view, move = match.view(match.to_act), rng.choice(match.legal)
        account = account_of(view, move)
        assert account == account_of(dealt_afresh(match, view.seat, rng).view(view.seat), move)
        assert account_text(account).endswith((".", "”")) and account.card not in view.unseen
        assert (account.motive.value >= Motive.HID_IT.value) <= bool(card_of(move))


@pytest.mark.parametrize(
    ("moves", "talk", "move", "sentence"),
    [
        ("4c", [], "5b", "It was my lowest card that beat the 4 of cups."),
        ("4c", [[1, 3, "vine-a-mi"]], "5b", "I went by what I had been told: “Vine a mi!”"),
        ("4c", [], "envit", "I knew of an envit of 31 on our side, and thought it enough."),
        ("4c", [[1, 3, "vine-a-mi"]], "envit", "I knew of an envit of 31 on our side, and thought it enough."),
        ("envit", [], "pass", "My 31 did not settle it, so I passed the question on."),
        ("4c 5b 7b", [], "4b", "I had nothing that beat the 7 of clubs."),
        ("4c 5b 7b", [], "7c", "I was content to tie with the 7 of clubs."),
        ("4c 5b 7b", [], "truc", "It was a bluff: I expected to lose the tricks, and hoped for a refusal."),
    ],
)
def test_some_reasons(moves, talk, move, sentence):
    match = position(POOR, moves, talk=talk)
    assert account_text(account_of(match.view(match.to_act), parse_move(move))) == sentence


def test_a_caught_signal_a_shown_bluff_and_a_habit_are_given_as_reasons_where_they_were():
    cards = "4o 5o 6e / 3e 6b 5b / 7b 5e 4e / 7c 4c 4b"
    match = position(cards, "envit pass", talk=[[0, 2, "envit-33", {"seen": [3]}]], open_table=True)
    assert account_of(match.view(3, WITH_A_PERSON), REFUSE).motive is Motive.OVERHEARD
    motives = {account_of(view, parse_move("accept")).motive for view in asked_next(after(POOR, True))}
    assert Motive.SEEN_BLUFFING in motives
    view = position(POOR, "4c").view(1, WITH_A_PERSON)
    assert account_of(view, TRUC, QUIRKS["always calls-truc-early"]).motive is Motive.HABIT
