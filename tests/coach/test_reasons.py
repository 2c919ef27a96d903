"""Each reason is true, and points the way of the advice. It is checked here without the coach's own reasoning."""

from collections import Counter
from itertools import cycle, permutations

import pytest

from tests.ai.test_sure_signals import can_take
from tests.positions import to_act
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.exact.blunders import blunders
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import appraise
from truc_game.coach.reasons.case import case_for, hint_case
from truc_game.coach.reasons.facts import Point
from truc_game.coach.reasons.odds import refusals
from truc_game.coach.review import verdict_on
from truc_game.prose.advice import case_text, why
from truc_game.rules.cards import CARDS, Card, envit_value
from truc_game.rules.house import Rules
from truc_game.rules.moves import (
    ACCEPT,
    ENVIT_CALLS,
    FALTA,
    FOLD,
    PASS,
    REFUSE,
    RETRUC,
    TRUC,
    TRUC_CALLS,
    FaceDown,
    call_of,
)
from truc_game.rules.scoring import envit_shows
from truc_game.rules.talk import signals_for
from truc_game.rules.teams import same_team

CALLS = (*TRUC_CALLS, *ENVIT_CALLS)
FOR_BACKING = (Point.WORTH_ACCEPTING, Point.CALL_PAYS, Point.BLUFF_PAYS)
AGAINST_BACKING = (Point.NOT_WORTH_ACCEPTING, Point.CALLED_BY_BETTER, Point.BLUFF_FAILS)


def really_wins(match, of_envit, against_the_best):
    hand, seat = match.current.public, match.to_act
    if of_envit:
        return same_team(envit_shows(hand, match.current.deal)[0].seat, seat)
    while hand.waiting:
        hand = hand.after(ACCEPT)
    return can_take(hand, match.current.held, seat, against_the_best)


def card_fact_holds(fact, match, best, other):
    seat, hand = match.to_act, match.current.public
    ours, theirs = (
        max((play.strength for play in hand.table if same_team(play.seat, seat) == side), default=0)
        for side in (True, False)
    )
    mine, lesser = (move.strength if isinstance(move, Card) else 0 for move in (best, other))
    follows, first = len(hand.table) < match.rules.players - 1, hand.tricks[0].winner if hand.tricks else None
    won_first = first is not None and same_team(first, seat)
    takes = fact.card and mine > fact.card.strength == theirs >= max(lesser, ours)
    to_come = [mate for mate in match.rules.teammates(seat) if all(play.seat != mate for play in hand.table)]
    held = [tuple(card for card in own if card != best) for own in match.current.held]
    return {
        Point.SURE_CARD: lambda: can_take(hand.after(best), held, seat, against_the_best=True),
        Point.NEITHER_BEATS: lambda: mine < lesser < theirs == fact.card.strength,
        Point.ENOUGH: lambda: lesser > mine > theirs == fact.card.strength,
        Point.TIE_WINS: lambda: won_first and mine == theirs == fact.card.strength,
        Point.TIES: lambda: mine == theirs == fact.card.strength > max(ours, lesser),
        Point.PARTNER_WINNING: lambda: fact.card.strength == ours > theirs and mine < lesser,
        Point.PARTNER_COMING: lambda: (
            mine < lesser
            and fact.card.strength > theirs
            and any(card.strength == fact.card.strength for mate in to_come for card in held[mate])
        ),
        Point.MUST_TAKE: lambda: takes and hand.tricks and not won_first,
        Point.TAKES_FIRST: lambda: takes and not hand.tricks,
        Point.TAKES_TRICK: lambda: takes and won_first,
        Point.DECIDES: lambda: follows and mine > lesser and fact.n > fact.m and hand.tricks and not won_first,
        Point.HOLDS: lambda: follows and mine > lesser and fact.n > fact.m,
        Point.KEEPS: lambda: mine < lesser and fact.n > fact.m,
        Point.HIDES: lambda: isinstance(best, FaceDown) and best.card.strength < max(ours, theirs),
    }.get(fact.point)


def holds(fact, match, case, gain):
    """``gain`` is what the rollouts give the advised move over the other."""
    best, other, seat, hand = case.best, case.other, match.to_act, match.current.public
    if check := card_fact_holds(fact, match, best, other):
        return check()
    bet, calls = hand.waiting, [move for move in (best, other) if call_of(move) in CALLS]
    of_envit = any(call_of(call) in ENVIT_CALLS for call in calls) or (
        not calls and bet is not None and bet is hand.envit
    )
    lacks, they_lack = (match.rules.cama - hand.score[side % 2] for side in (seat, seat + 1))
    standing = (hand.envit.worth if hand.envit else 0) if of_envit else bet.worth if bet else hand.stake
    backs = best is ACCEPT or call_of(best) in CALLS
    team = [each for each in range(match.rules.players) if same_team(each, seat)]
    told = {said.word for said in match.current.talk if said.seat in team and said.seat != seat}
    if fact.point in FOR_BACKING:
        return backs and fact.n > fact.m
    if fact.point in AGAINST_BACKING:
        return fact.n < fact.m and (
            best is REFUSE if fact.point is Point.NOT_WORTH_ACCEPTING else call_of(other) in CALLS
        )
    return {
        Point.CANNOT_LOSE: lambda: backs and really_wins(match, of_envit, against_the_best=True),
        Point.CANNOT_WIN: lambda: best is REFUSE and not really_wins(match, of_envit, against_the_best=False),
        Point.REFUSAL_LOSES_CAMA: lambda: best is ACCEPT and bet.before >= they_lack,
        Point.COSTS_THE_SAME: lambda: best is ACCEPT and bet.worth <= bet.before,
        Point.PARTNER_MAY_KNOW: lambda: best is PASS,
        Point.PLAY_ON: lambda: other is FOLD,
        Point.NOTHING_TO_LOSE: lambda: call_of(best) in CALLS and standing >= they_lack,
        Point.PAYS_EITHER_WAY: lambda: call_of(best) in CALLS and gain > 0,
        Point.FRIGHTENS: lambda: call_of(other) in CALLS and gain > 0,
        Point.WORSE_GIVE_WAY: lambda: call_of(other) in CALLS and gain > 0 and fact.n <= 50,
        Point.ALREADY_ENOUGH: lambda: call_of(other) in CALLS and hand.worth(other) >= standing >= lacks,
        Point.WINS_MORE: lambda: fact.n == round(1000 * gain) > 0,
        Point.THROWS_AWAY: lambda: other in blunders(case.view),
        Point.UNSURE: lambda: abs(gain) >= 0.015,
        Point.CLOSE: lambda: abs(gain) < 0.015 and other not in blunders(case.view),
        Point.ENVITS: lambda: (
            fact.m >= 20
            and (fact.n >= fact.m) == backs
            and fact.n <= max(envit_value(match.current.deal[each]) for each in team)
        ),
        Point.LAST_CHANCE_OF_ENVIT: lambda: (
            call_of(best) in ENVIT_CALLS and not any(map(hand.after(other).may_open_envit, team))
        ),
        Point.RECKLESS: lambda: call_of(other) in CALLS and hand.worth(other) >= min(they_lack, 5),
        Point.IS_BLUFF: lambda: call_of(best) in CALLS,
        Point.STAKES_CAMA: lambda: (bet.worth if best is ACCEPT else hand.worth(best)) >= they_lack,
        Point.RESTS_ON_SIGNAL: lambda: fact.word in told,
        Point.AGAINST_WORD: lambda: fact.word in told,
        Point.BEATS_PARTNER: lambda: any(play.seat in team and play.strength < best.strength for play in hand.table),
        Point.HOLDS_BACK: lambda: (
            hand.taken == [None] and best.strength < max(card.strength for card in match.current.held[seat])
        ),
        Point.LOOSE_FALTA: lambda: best is ACCEPT and envit_value(match.current.deal[seat]) < 32,
    }[fact.point]()


def played_positions(rules, count):
    """From matches with true signals, in which one side blunders about."""
    for seed, level in zip(range(99), cycle(("novice", "club", "always-raise")), strict=False):
        for match in play_match(rules, (side_of(level, True), side_of("club", True)), seed).positions():
            if len(match.legal) > 1:
                yield match
                count -= 1
                if not count:
                    return


@pytest.mark.parametrize(
    ("rules", "count"),
    [(Rules(2), 300), (Rules(4), 150), (Rules(6), 50), (Rules(2, 18, 1, free_envit=True, face_down=True), 80)],
    ids=str,
)
def test_every_reason_is_true_and_points_the_way_of_the_advice(rules, count, monkeypatch):
    monkeypatch.setattr("truc_game.ai.search.search._FEWEST_DEALS", 24)
    given = Counter()
    for match in played_positions(rules, count):
        view = match.view(match.to_act)
        appraisal = appraise(view, effort=0)
        for other in {stand_in(view, move) for move in view.legal} - {stand_in(view, appraisal.best)}:
            case, gain = case_for(appraisal, appraisal.best, other), appraisal.gain(appraisal.best, other)
            assert "{" not in case_text(case)
            for fact in case.facts:
                assert holds(fact, match, case, gain.value), (fact, case.best, other, match.current)
            if (
                case.odds
                and other is not PASS
                and case.reason.point not in (Point.WORTH_ACCEPTING, Point.NOT_WORTH_ACCEPTING)
            ):
                assert gain.value > 0, (case, match.current)
            assert case.reason.point is not Point.CLOSE or not appraisal.grade(other).serious
            given[case.reason.point] += 1
    assert len(given) > 12 and given[Point.WINS_MORE] < 0.25 * given.total()


def test_a_falta_for_the_cama_with_a_middling_envit_is_called_a_bluff():
    words = why(verdict_on(appraise(to_act("7c 3c 4o / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b", score=(10, 2))), FALTA))
    assert "“La falta” would be a bluff for the leg" in words


def test_advice_to_bluff_for_the_cama_says_both():
    view = to_act("6b 4e 7c / 5o 7o 6c / 6o 7e 3o / 5b 3b 4b", "3b", dealer=2, score=(4, 9))
    assert case_text(case_for(appraise(view), FALTA, CARDS["4e"])).endswith("It is a bluff. It stakes the leg.")


@pytest.mark.parametrize("order", list(permutations(["3o", "1e", "7e"]))[:2])
def test_the_card_that_kept_a_sure_win_is_named(order):
    appraisal = appraise(to_act(f"{' '.join(order)} / 4b 5c 6c", score=(2, 1)))
    assert "With the 3 of coins nothing can stop you" in why(verdict_on(appraisal, CARDS["1e"]))


@pytest.mark.parametrize(
    ("moves", "word", "advised", "said"),
    [
        ("6b 7c 5b", "vine-a-mi", "3c", "It goes against your partner's “Vine a mi!”"),
        ("6b 7c 5b", "truca", "4o", "It goes against your partner's “Truca!”"),
        ("6b 7c 5b", "cec", "3c", "Despite the lesson, it beats your partner's card."),
    ],
)
def test_advice_that_departs_from_a_word_or_a_lesson_says_so(moves, word, advised, said):
    view = to_act("3c 4o 5e / 6b 5o 4e / 7c 6c 4b / 5b 6o 7b", moves, dealer=0, talk=[[3, 2, word]])
    other = next(card for card in view.held if card != advised)
    assert said in case_text(case_for(appraise(view), CARDS[advised], other))


def test_advice_that_rests_on_a_signal_names_it_and_a_loss_of_the_cama_is_called_that():
    deal = "4c 5o 3e / 7o 4o 5e / 7c 6c 4b / 6b 5b 3o"
    talk = [[0, 2, word] for word in signals_for(tuple(CARDS[name] for name in ("7c", "6c", "4b")))]
    told = hint_case(appraise(to_act(deal, "falta pass", dealer=0, score=(15, 19), talk=talk)))
    assert told.best is ACCEPT and "what your partner told you: envit of 33" in case_text(told)
    alone = hint_case(appraise(to_act("4c 5o 3e / 7o 4o 5e", "falta", dealer=0, score=(15, 19))))
    assert alone.best is REFUSE and "osing costs the leg" in case_text(alone)


def test_a_hint_that_holds_back_a_tempting_call_still_says_why_that_card():
    hints = (hint_case(appraise(match.view(match.to_act), effort=0)) for match in played_positions(Rules(2), 200))
    case = next(case for case in hints if case and case.no_call and isinstance(case.best, Card))
    assert isinstance(case.other, Card) and call_of(case.no_call.other) in CALLS
    assert "“" in case_text(case) and "“" not in case_text(case._replace(no_call=None, caveats=[]))


def test_a_call_is_said_to_frighten_only_where_the_refusals_are_what_it_costs():
    moves = "envit pass refuse 3b 1b 4b 4c 6o 5c truc accept 5o 7b 7e 4e"
    last_card = to_act("3o 5c 4b / 4c 5o 6e / 7b 3b 7e / 4e 1b 6o", moves, dealer=1, score=(13, 16))
    assert "worse cards refuse it" in case_text(case_for(appraise(last_card), CARDS["3o"], RETRUC))
    deal = "4c 6o 1e / 5b 6b 3b / 3e 1b 7o / 3c 5c 7e"
    sure = to_act(
        deal, "3e envit pass refuse 7e", dealer=1, score=(17, 16), talk=[[0, 2, "basto"], [0, 2, "manilla-oros"]]
    )
    assert case_for(appraise(sure), CARDS["4c"], TRUC).reason.point is Point.FRIGHTENS


def test_a_raise_that_is_made_with_any_cards_is_not_said_to_suggest_an_envit():
    view = to_act("6e 4o 7o / 3o 3b 4e", "envit torne", dealer=1, score=(23, 16))
    assert case_for(appraise(view), FALTA, ACCEPT).evidence is None


def test_no_share_of_wins_is_given_for_a_call_that_hardly_any_deal_stands_up_to():
    reasons = set()
    for match in played_positions(Rules(2), 200):
        appraisal = appraise(match.view(match.to_act), effort=0)
        for call in set(match.legal).intersection(CALLS) - {appraisal.best}:
            if refusals(appraisal.rollouts, call) > 0.96:
                reasons.add(case_for(appraisal, appraisal.best, call).reason.point)
    assert reasons and Point.WORSE_GIVE_WAY not in reasons


def test_a_reason_that_names_one_signal_keeps_the_warning_about_another():
    deal = "4c 1e 5c / 7c 6b 5b / 4o 7o 3c / 6c 6o 4b / 3o 7e 4e / 7b 6e 5o"
    view = to_act(deal, "4c 7c", talk=[[0, 0, "espasa"], [0, 4, "manilla-espases"]])
    words = case_text(case_for(appraise(view), CARDS["4o"], CARDS["7o"]))
    assert "has signalled the 7 of swords" in words and "told you: ace of swords" in words


def test_a_warning_about_the_advice_comes_before_the_word_on_a_call_held_back():
    deal, talk = "3e 1b 6c / 3b 1e 7c / 4e 5e 5b / 6o 4c 5o", [[0, 0, "basto"], [0, 0, "three"], [0, 2, "cec"]]
    view = to_act(deal, "3b 4e 4c", dealer=0, score=(12, 13), cames=(1, 1), talk=talk)
    words = case_text(hint_case(appraise(view), CARDS["3e"]))
    assert words.index("It rests on") < words.index("“Truc” does not pay")
