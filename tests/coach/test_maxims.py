"""What a maxim says of a position is true. It is checked on the true cards, without the coach's own reasoning."""

from collections import Counter
from itertools import cycle, islice, permutations

import pytest

from tests.ai.test_sure_signals import can_take
from tests.positions import to_act
from truc_game import i18n
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.coach.appraisal import Grade, appraise
from truc_game.coach.contrast import Because
from truc_game.coach.hint import Hint, hint_for
from truc_game.coach.lines import numbers
from truc_game.coach.maxims import bets
from truc_game.coach.maxims.book import applying, maxims_move
from truc_game.coach.maxims.maxim import Maxim
from truc_game.coach.maxims.sight import Sight
from truc_game.coach.review import verdict_on
from truc_game.prose.advice import hint_text, hint_title, why
from truc_game.rules.cards import THREE, envit_value
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, FALTA, PASS, REFUSE, TRUC
from truc_game.rules.scoring import envit_shows
from truc_game.rules.teams import same_team

MOST_WORDS = 30
TABLES = [Rules(2), Rules(4), Rules(4, open_table=True), Rules(6), Rules(2, 18, 1, free_envit=True, face_down=True)]


def played_positions(rules):
    """From matches with true signals, in which one side blunders about."""
    for seed, level in zip(range(999), cycle(("novice", "expert", "always-raise")), strict=False):
        played = play_match(rules, (side_of(level, True), side_of("club", True)), seed)
        yield from (match for match in played.positions() if len(match.legal) > 1)


@pytest.fixture(scope="module")
def applied():
    """Each weightiest maxim of many positions, with its match."""
    matches = [match for rules in TABLES for match in islice(played_positions(rules), 500)]
    return [(match, each) for match in matches for each in islice(applying(match.view(match.to_act)), 1)]


def cannot_lose(match):
    hand, seat = match.current.public, match.to_act
    if hand.waiting and hand.waiting is hand.envit:
        return same_team(envit_shows(hand, match.current.deal)[0].seat, seat)
    while hand.waiting:
        hand = hand.after(ACCEPT)
    return can_take(hand, match.current.held, seat, against_the_best=True)


def is_true(maxim, advice, match):
    move, card, number, _ = advice
    seat, hand, held = match.to_act, match.current.public, match.current.held
    team = [each for each in range(match.rules.players) if same_team(each, seat)]
    ours, theirs = (
        max((play.strength for play in hand.table if (play.seat in team) == side), default=0) for side in (True, False)
    )
    own = sorted(each.strength for each in held[seat])
    mine = move.strength if move in held[seat] else None
    to_come = [each for each in range(match.rules.players) if each not in (seat, *(play.seat for play in hand.table))]
    first = hand.tricks[0].winner if hand.tricks else None
    won, lost, tied = first in team, first not in (None, *team), bool(hand.tricks) and first is None
    decides = tied or len(hand.tricks) == 2
    lacks, they_lack = (match.rules.cama - hand.score[side % 2] for side in (seat, seat + 1))
    has_envit = number <= max(envit_value(match.current.deal[each]) for each in team)
    in_play = [each for mate in team for each in held[mate]] + [play.card for play in hand.table if play.seat in team]
    has_card = card is not None and any(each and each.strength == card.strength for each in in_play)
    if any(said.feint for said in match.current.talk):
        return True  # a partner's feint misleads the maxims too
    rivals_cards = [each for other, cards in enumerate(held) if other not in team for each in cards]
    beaters = sum(each.strength > card.strength for each in rivals_cards) if card else None
    after = [tuple(each for each in cards if each != move) for cards in held]
    return {
        Maxim.CHEAPEST_WINNER: lambda: card.strength == theirs and mine == min(s for s in own if s > theirs),
        Maxim.LOSE_LOW: lambda: card.strength == theirs >= own[-1] and mine == own[0],
        Maxim.PARTNERS_TRICK: lambda: card.strength == ours > theirs and mine == own[0],
        Maxim.FIRST_TRICK: lambda: not hand.plays,
        Maxim.CARD_THAT_HOLDS: lambda: set(to_come) - set(team) and mine > max(ours, theirs),
        Maxim.NOTHING_GOES_LOW: lambda: own[-1] < THREE and set(to_come) & set(team) and mine == own[0],
        Maxim.KEEP_THE_BEST: lambda: won and not hand.table and mine < card.strength == own[-1],
        Maxim.BACK_TO_THE_WALL: lambda: lost and len(hand.tricks) == 1 and mine > theirs,
        Maxim.SURE_ROAD: lambda: can_take(hand.after(move), after, seat, against_the_best=True) and mine > own[0],
        Maxim.BEST_AFTER_PARDA: lambda: tied and mine == own[-1],
        Maxim.PARDA_WINS: lambda: won and mine == theirs == card.strength,
        Maxim.PARDA_BEATS_LOSING: lambda: mine == own[-1] == theirs == card.strength,
        Maxim.LEAVE_IT_TO_PARTNER: lambda: advice.seat in to_come and has_card and card.strength > theirs,
        Maxim.HEED_PARTNER: lambda: advice.seat in team and match.current.talk,
        Maxim.ASK_PARTNER: lambda: move is PASS and (hand.waiting is hand.envit or own[-1:] <= [THREE]),
        Maxim.BELIEVE_YOUR_EYES: lambda: match.view(seat).overheard,
        Maxim.CALL_ENVIT: lambda: has_envit and number >= 28,
        Maxim.ENVIT_FIRST: lambda: has_envit and hand.waiting is hand.truc,
        Maxim.LAST_OPENS: lambda: has_envit and any(hand.may_open_envit(mate) for mate in set(to_come) & set(team)),
        Maxim.THIRTY_TO_ACCEPT: lambda: has_envit and (number >= 30) == (move is ACCEPT),
        Maxim.TORNE_WITH_THE_BEST: lambda: has_envit and number == 33,
        Maxim.DEAR_ENVIT: lambda: has_envit and hand.waiting.worth > 2 and (move is REFUSE or number >= 32),
        Maxim.BET_THE_SURE: lambda: cannot_lose(match),
        Maxim.PATIENCE: lambda: not hand.tricks and own[-2] > THREE,
        Maxim.TRICK_AND_GREAT_CARD: lambda: (won or decides) and has_card and beaters <= 1,
        Maxim.QUIET_WITHOUT_CARDS: lambda: not hand.waiting,
        Maxim.TWO_TRICKS_TWO_CARDS: lambda: not won and not decides and (move is REFUSE or has_card),
        Maxim.TRICK_IN_HAND: lambda: won and not decides and (move is REFUSE or has_card),
        Maxim.COUNT_THE_BEATERS: lambda: decides and (card is None or (has_card and beaters <= number)),
        Maxim.RAISES_ARE_TRUE: lambda: hand.waiting is hand.truc and hand.waiting.call is not TRUC,
        Maxim.BLUFF_THE_WEAK: lambda: own[-1] <= theirs == card.strength,
        Maxim.NOTHING_TO_LOSE: lambda: they_lack == 1 or hand.waiting.before >= min(they_lack, hand.waiting.worth),
        Maxim.ENOUGH_IS_ENOUGH: lambda: hand.stake >= lacks,
    }[maxim]()


def test_each_maxim_advises_a_legal_move_and_what_it_says_is_true(applied):
    for match, (maxim, advice) in applied:
        assert advice.move in (None, *match.legal) and maxims_move(match.view(match.to_act)) in match.legal
        assert is_true(maxim, advice, match), (maxim, advice, match.current)
    assert len(Counter(each.maxim for _, each in applied)) >= len(Maxim) - 4


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_hint_is_short_and_quotes_no_percentage(applied, language):
    i18n.set_language(language)
    for match, (maxim, advice) in applied:
        view = match.view(match.to_act)
        hints = [Hint(view, maxims_move(view), None, maxim, advice)]
        hints += [
            Hint(view, *two, overruled=maxim, reason=each)
            for each in Because
            for two in permutations((view.dealt[0], TRUC))
        ]
        for hint in hints[: 1 if len(view.hand.log) % 3 else None]:
            words = f"{hint_title(hint)} {hint_text(hint)}"
            assert len(words.split()) <= MOST_WORDS and not set(words) & set("%{"), words


@pytest.mark.parametrize("rules", TABLES[:3], ids=str)
def test_a_hint_is_graded_good_and_departs_from_the_maxims_only_as_an_exception(rules):
    resting = []
    for match in islice(played_positions(rules), 60):
        appraisal = appraise(view := match.view(match.to_act), effort=0)
        hint = hint_for(appraisal)
        assert appraisal.grade(hint.move) is Grade.GOOD
        assert all(hint_for(appraisal, played).move == hint.move for played in view.legal)
        if hint.overruled:
            assert appraisal.grade(maxims_move(view)) is not Grade.GOOD and "exception" in hint_title(hint)
        if hint.other:
            assert all(sum(each.percents.values()) == 100 for each in numbers(appraisal, hint.move, hint.other)[0])
        resting.append(hint.maxim is not None)
    assert sum(resting) > 0.7 * len(resting)


def test_a_hint_names_the_cards_in_sight():
    hint = hint_for(appraise(to_act("6o 5e 4b / 4c 7b 1e", "6o", score=(2, 1))))
    assert hint.maxim is Maxim.CHEAPEST_WINNER
    assert hint_text(hint) == "The 7 of clubs is your lowest card that beats the 6 of coins."


def test_a_falta_for_the_cama_with_a_middling_envit_is_called_a_bluff():
    words = why(verdict_on(appraise(to_act("7c 3c 4o / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b", score=(10, 2))), FALTA))
    assert "“La falta” would be a bluff for too much" in words


def test_two_good_cards_that_come_too_late_are_not_said_to_be_missing():
    view = to_act("7e 1e 4o / 5c 1b 3o", "7e 5c 1e truc retruc")
    assert bets.two_tricks_two_cards(Sight(view))[:2] == (REFUSE, "1e")
