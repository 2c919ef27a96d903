"""The AI at an open table: what it makes of the rivals, and what it does with its own eyes and face."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tests.positions import fields, position, random_positions, to_act
from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.evidence.trust import doubt
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.ai.policy import EVEN, TEMPERAMENTS
from truc_game.ai.talk.eyes import whom_to_watch
from truc_game.ai.talk.gestures import Gesture, feinting, gesture, sensible_feint
from truc_game.formats.record import Record, read_record, record_from, write_record
from truc_game.rules.house import Rules
from truc_game.rules.talk import ADVICE, SIGNALS, UNSPOKEN, signals_for

pytestmark = pytest.mark.usefixtures("quick_search")

every_level = pytest.mark.parametrize("level", LEVELS)
OPEN = Rules(open_table=True)
POOR = "4c 5o 6e / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b"
FAIR = "3c 3o 6e / 1e 5e 4e / 7b 6c 4b / 6b 6o 5b"
GREAT = "1e 1b 6e / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b"


def caught(word):
    return [0, 1, word, {"seen": [0]}]


@every_level
@pytest.mark.parametrize(("order", "call"), [("truca", "truc"), ("envida", "envit")])
def test_no_level_obeys_a_rival(level, order, call):
    def calling(*talk):
        return policy(level, to_act(POOR, talk=talk, open_table=True), 1).get(call, 0)

    assert calling([0, 2, order]) == 1
    assert calling([0, 1, order]) <= calling() + 0.05 < 0.5


@every_level
@pytest.mark.parametrize("word", ["juga-callat", "mata-la", "emparda"])
def test_a_rivals_order_that_claims_no_card_changes_nothing(level, word):
    silence, order = (to_act(GREAT, "6b", 2, talk=talk, open_table=True) for talk in ([], [[1, 1, word]]))
    assert order.overheard and policy(level, order, 1) == policy(level, silence, 1)


@every_level
def test_an_uncaught_signal_changes_no_policy_and_a_caught_one_does(level):
    moved = 0
    for seed, match in enumerate(random_positions(OPEN, 40)):
        seat = match.to_act
        after, _ = match.signal(match.current.watching[seat], SIGNALS[:2], seed)
        same = policy(level, after.view(seat), 1) == policy(level, match.view(seat), 1)
        assert same or any(said.seen.count(seat) for said in after.current.talk)
        moved += not same
    assert moved


def test_a_rivals_signals_and_words_are_evidence():
    def chances(*talk):
        deals = draw_deals(to_act(FAIR, talk=talk, open_table=True), 1, 1000)
        return deals.truc_won.mean(), deals.envit_won.mean()

    assert chances(caught("espasa"))[0] + 0.03 < chances()[0] < chances(caught("cec"))[0] - 0.03
    assert chances([0, 1, "tinc-envit"])[1] + 0.1 < chances([0, 1, "no-tinc-envit"])[1]


def after_hands_in_which_seat_1_signalled(word):
    """Seat 1 has shown the ace of swords in each, and now signals it."""
    record = fields(FAIR, talk=[caught("espasa")], open_table=True)
    deal = record["hands"][0]["deal"]
    for moves in ("3c 1e truc refuse", "1e truc refuse", "4b 5b 3c 1e truc refuse", "5b 3c 1e truc refuse"):
        record["hands"].insert(-1, {"deal": deal, "moves": moves.split(), "talk": [caught(word)]})
    return record_from(record).match.view(0)


def test_the_cards_shown_teach_how_far_to_trust_each_rival():
    honest, liar = map(after_hands_in_which_seat_1_signalled, ("espasa", "cec"))
    stranger = doubt(liar, 3)
    assert doubt(honest, 1).signals < stranger.signals < 0.25 and doubt(liar, 1).signals > 0.6
    assert doubt(liar, 1).words == stranger.words
    assert draw_deals(liar, 1, 1000).truc_won.mean() > draw_deals(honest, 1, 1000).truc_won.mean() + 0.03


def test_eyes_go_to_an_honest_rival_whom_no_teammate_watches_and_the_bold_stare():
    def on_seat_1(view, temperament=EVEN, before=None, covered=()):
        return sum(whom_to_watch(view, seed, temperament, before, covered) == 1 for seed in range(100))

    fresh = to_act(FAIR, open_table=True)
    assert on_seat_1(after_hands_in_which_seat_1_signalled("cec")) < on_seat_1(fresh) - 15
    assert on_seat_1(fresh, covered=[1]) < on_seat_1(fresh) - 15
    assert on_seat_1(fresh, TEMPERAMENTS["bold"], 1) > 70 > 40 > on_seat_1(fresh, TEMPERAMENTS["sly"], 1)


def gestures(deal, watching, name):
    view = position(deal, open_table=True).watch(watching)[0].view(0)
    made = [gesture(view, seed, TEMPERAMENTS[name]) for seed in range(200)]
    return Counter("feint" if each.feint else "signal" if each.signals else "still" for each in made)


def test_a_great_hand_is_kept_quiet_under_a_sharp_eye_and_the_sly_feint_most():
    unwatched, watched, stared_at = (1, 2, 1, 2), (1, 0, 1, 2), (1, 0, 1, 0)
    assert gestures(GREAT, unwatched, "sly") == {"signal": 200}
    assert not gestures(FAIR, stared_at, "cautious")["still"]
    stills = [
        gestures(GREAT, eyes, name)["still"]
        for eyes, name in ((watched, "bold"), (watched, "cautious"), (stared_at, "cautious"))
    ]
    assert 0 < stills[0] < stills[1] < stills[2]
    assert gestures(POOR, watched, "sly")["feint"] > 3 * gestures(POOR, watched, "cautious")["feint"] > 0


def test_a_sensible_feint_is_false_and_with_the_signals_beside_it_could_be_an_honest_hand():
    view, every = to_act(POOR, open_table=True), list(combinations(OPEN.deck, 3))
    honest = [Counter(signals) for signals in set(map(signals_for, every))]
    for seed, cards in enumerate(random.Random(1).sample(every, 300)):
        dealt = view._replace(dealt=cards, held=cards)
        signals, feint = feinting(dealt, sensible_feint(dealt, seed))
        assert feint not in signals_for(cards) and Counter(signals) <= Counter(signals_for(cards))
        assert any(Counter([*signals, feint]) <= face for face in honest)
    assert feinting(to_act(FAIR, open_table=True), SIGNALS[0]) == Gesture(("three", "three"), "espasa")


@pytest.mark.parametrize(("level", "players"), [("master", 4), ("novice", 6), ("novice", 8)])
def test_ais_watch_feint_speak_and_advise_under_every_local_rule(level, players):
    rules = Rules(players, 18, 2, play_off=True, twos=True, late_envit=True, open_table=True)
    match = play_match(rules, [side_of(level, signals=True)] * 2, 2)
    talk = [said for hand in match.past for said in hand.talk]
    assert len({hand.watching for hand in match.past}) > 3
    assert any(said.feint and said.caught_by for said in talk)
    assert any(said.word in ADVICE for said in talk) and any(said.word not in UNSPOKEN for said in talk)
    assert read_record(write_record(Record(match))).match == match
