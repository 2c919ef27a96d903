"""Each question, answer and order changes what a partner says or does."""

from collections import Counter

import numpy as np
import pytest

from tests.positions import position, random_positions, to_act
from truc_game.ai.batch import cardsets
from truc_game.ai.batch.told import GOOD_CARD, outstanding
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.exact.claims import promised
from truc_game.ai.holdings import mask_of
from truc_game.ai.network.listening import hearsay
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.ai.search.heeding import defied
from truc_game.ai.talk.words import card_answer, remark, reply
from truc_game.rules.cards import CARDS, THREE, envit_value
from truc_game.rules.house import Rules
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS
from truc_game.rules.talk import Word, signals_for

pytestmark = pytest.mark.usefixtures("quick_search")

every_level = pytest.mark.parametrize("level", LEVELS)
POOR = "4c 5o 6e / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b"
RICH = "1e 7e 6e / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b"


def told(deal, word, moves="", **more):
    """Seat 0's view, after seat 2 has said something."""
    return to_act(deal, moves, talk=[[len(moves.split()), 2, word]], **more)


def test_que_tens_is_answered_with_the_signals_and_a_word():
    assert reply(to_act(RICH), Word.QUE_TENS) == [Word.ESPASA, Word.MANILLA_ESPASES, Word.ENVIT_33, Word.VINE_A_MI]
    assert reply(to_act(POOR), Word.QUE_TENS) == [Word.CEC, Word.NO_TINC_RES]
    assert reply(position(RICH, "1e").view(0), Word.QUE_TENS) == [Word.MANILLA_ESPASES]


def test_tens_envit_is_answered_truthfully():
    assert reply(to_act(RICH), Word.TENS_ENVIT) == [Word.TINC_33]
    assert reply(to_act(POOR), Word.TENS_ENVIT) == [Word.NO_TINC_ENVIT]


@every_level
@pytest.mark.parametrize(("order", "call"), [("envida", "envit"), ("truca", "truc")])
def test_an_order_to_call_is_obeyed_with_any_cards(level, order, call):
    assert policy(level, to_act(POOR), 1).get(call, 0) < 0.7
    assert policy(level, told(POOR, order), 1) == {call: 1}


@every_level
def test_juga_callat_silences_the_best_hand(level):
    moves, calls = "6o", {*TRUC_CALLS, *ENVIT_CALLS}
    deal = "1e 7e 6e / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b"
    assert calls & set(policy(level, to_act(deal, "3e 4b " + moves, dealer=0), 1))
    assert not calls & set(policy(level, told(deal, "juga-callat", "3e 4b " + moves, dealer=0), 1))


@every_level
@pytest.mark.parametrize(("answer", "card"), [("vine-a-mi", "4c"), ("a-tu", "7o"), ("no-tinc-res", "7o")])
def test_an_answer_decides_who_goes_for_the_trick(level, answer, card):
    view = told("4c 7o 3b / 3e 5e 4e / 7b 6c 4b / 6b 6o 5b", answer, "6b", dealer=2)
    assert set(policy(level, view, 1, barred=TRUC_CALLS + ENVIT_CALLS)) == {card}


@every_level
def test_a_partner_who_said_vine_a_mi_takes_the_trick(level):
    deal = "7c 3e 4c / 3o 5e 6c / 5b 4o 1e / 7b 5c 1b"
    view = to_act(deal, "1b 4c 5e", dealer=2, talk=[[1, 2, "vine-a-mi"]])
    assert set(policy(level, view, 1, barred=TRUC_CALLS + ENVIT_CALLS)) == {"1e"}


def test_the_expert_raises_an_envit_with_33():
    view = to_act("1b 3e 7c / 4e 4o 3b / 5b 6b 7b / 3c 6o 7e", "3c 3e envit", dealer=2)
    assert policy("expert", view, 1)["torne"] > 0.9


def test_an_order_never_makes_a_partner_throw_the_hand_away():
    view = told("3o 1e 4c / 3c 6b 5b / 4o 5e 4e / 7c 6c 4b", "vine-a-mi", "3o 3c 4o 4b")
    assert "4c" not in policy("expert", view, 1)


def test_signals_and_answers_move_a_partners_beliefs():
    def chances(word):
        deals = draw_deals(told(POOR, word), 1, 400)
        return deals.truc_won.mean(), deals.envit_won.mean()

    assert chances("espasa")[0] > chances("cec")[0] + 0.05
    assert chances("envit-33")[1] > chances("tinc-envit")[1] > chances("no-tinc-envit")[1] + 0.3


@every_level
def test_a_signalled_envit_is_accepted_on_the_partners_word(level):
    good, blind = (policy(level, told(POOR, word, "envit pass", dealer=0), 1) for word in ("envit-33", "cec"))
    assert good.get("refuse", 0) < 0.1
    assert blind.get("accept", 0) < 0.1 and blind["refuse"] > 0.7


@pytest.mark.parametrize(
    ("deal", "moves", "dealer", "signalled", "word"),
    [
        (POOR, "", 3, False, Word.QUE_TENS),
        ("4c 5o 6e / 3e 5e 4e / 7b 6b 4b / 6c 6o 5b", "4b 5b", 1, True, Word.ENVIDA),
        ("4c 5o 6e / 3e 5e 4e / 7b 6b 4b / 6c 6o 5b", "", 3, True, Word.JUGA_CALLAT),
        ("4c 5o 6e / 3e 5e 4e / 1e 6c 4b / 6b 6o 5b", "6b", 2, True, Word.VINE_A_MI),
        ("4c 5o 6e / 3e 5e 4e / 3b 6c 4b / 6b 6o 5b", "", 3, True, Word.TENS_ENVIT),
        ("4c 5o 6e / 3e 5e 4e / 3b 6c 7b / 6b 6o 5b", "", 3, True, Word.VOLS_QUE_ENVIDE),
        ("4c 5o 6e / 3e 5e 4e / 3b 6c 7b / 6b 6o 5b", "envit", 2, True, Word.QUANT_TENS),
        ("4c 5o 6e / 3e 5e 4e / 3b 6c 7b / 6b 6o 5b", "truc", 2, True, Word.VOLEM),
        ("4c 5o 6e / 3e 5e 4e / 1e 6c 4b / 6b 6o 5b", "4b 6b", 1, True, Word.EMPARDA),
        ("4c 5o 6e / 3e 5e 4e / 1e 1b 4o / 6b 6o 5b", "4c 4e 1b 5b 4o 6o", 3, True, Word.TRUCA),
    ],
)
def test_a_partner_asks_and_orders_too(deal, moves, dealer, signalled, word):
    match = position(deal, moves, dealer, talk=[[0, 0, "cec"]] * signalled)
    assert match.to_act == 0
    assert remark(match.view(2), 0, None) == [word][: bool(word)]


def cards(level, view):
    return set(policy(level, view, 1, barred=TRUC_CALLS + ENVIT_CALLS))


@every_level
@pytest.mark.parametrize(("order", "card"), [("mata-la", "7o"), ("emparda", "3b"), ("vine-a-mi", "4c")])
def test_mata_la_beats_the_card_and_emparda_ties_it(level, order, card):
    assert cards(level, told("4c 7o 3b / 6b 5e 4e / 7b 6c 4b / 3e 6o 5b", order, "3e", dealer=2)) == {card}


def test_a_partner_who_cannot_beat_the_card_says_so():
    assert reply(to_act(POOR, "6b", dealer=2), Word.MATA_LA) == [Word.NO_PUC]
    assert reply(to_act(POOR, "5b", dealer=2), Word.MATA_LA) == []


def test_a_partner_says_mata_la_to_a_card_that_was_signalled():
    match = position("1b 5o 6e / 3e 5e 4e / 7c 6b 4o / 7o 6o 5b", "4o 7o", 1, talk=[[0, 0, "basto"]])
    assert remark(match.view(2), 0, None) == [Word.MATA_LA]


@every_level
def test_no_word_takes_a_partner_off_the_card_of_a_play_off(level):
    view = told("3o 1e 4c / 3c 6b 5b / 4o 5e 4e / 7c 6c 4b", "vine-a-mi", "3o 3c 4o 4b", play_off=True)
    assert cards(level, view) == {"1e"}


def test_quant_tens_is_answered_with_the_number():
    assert [reply(to_act(deal), Word.QUANT_TENS) for deal in (RICH, POOR)] == [["tinc-33"], ["tinc-6"]]


@every_level
def test_the_number_of_an_envit_decides_the_answer(level):
    def refusing(word):
        return policy(level, told(POOR, word, "envit pass", dealer=0), 1).get("refuse", 0)

    assert refusing("tinc-33") < 0.1 and refusing("tinc-7") > 0.7


def test_vols_que_envide_is_answered_by_the_envit():
    assert [reply(to_act(deal), Word.VOLS_QUE_ENVIDE) for deal in (RICH, POOR)] == [["envida"], ["no-tinc-envit"]]


def test_volem_is_answered_as_the_partner_would_answer_the_bet():
    def usual(view):
        chances = policy("expert", view, 1)
        return max(chances, key=chances.get)

    def answer(deal, moves):
        return reply(position(deal, moves, dealer=0).view(0), Word.VOLEM, usual)

    assert answer(POOR, "envit") == answer(POOR, "truc") == [Word.WOULD_REFUSE]
    assert answer(RICH, "envit") == [Word.WOULD_RAISE]
    assert answer(RICH, "truc") in ([Word.WOULD_ACCEPT], [Word.WOULD_RAISE])
    assert answer(RICH, "") == []


@every_level
def test_a_partners_advice_sways_the_answer(level):
    positions = random_positions(Rules(), 3000)
    asked = [match for match in positions if "refuse" in match.legal and "pass" not in match.legal]

    def refusing(*advice):
        views = [match.signal((match.to_act + 2) % 4, advice)[0].view(match.to_act) for match in asked]
        return sum(policy(level, view, 1).get("refuse", 0) for view in views)

    assert refusing(Word.WOULD_ACCEPT) + 1 < refusing() < refusing(Word.WOULD_REFUSE)


def test_a_second_three_and_a_two_each_raise_a_partners_hopes():
    def hope(*words, **rules):
        return draw_deals(
            to_act(POOR, talk=[[0, seat, word] for seat, word in words], **rules), 1, 2000
        ).truc_won.mean()

    three = (2, "three")
    assert hope(three, three) > hope(three) + 0.05
    assert hope(three, (0, "que-tens"), three) == hope(three)
    assert hope(three, (2, "two"), twos=True) > hope(three, twos=True) + 0.02


def test_a_partner_with_two_threes_does_not_leave_the_trick_to_a_player_with_nothing():
    deal = "4c 5o 6e / 7c 5e 4e / 3b 3c 4b / 6b 6o 5b"
    assert card_answer(position(deal).view(2)) is Word.A_TU
    assert card_answer(position(deal, talk=[[0, 0, "cec"]]).view(2)) is Word.VINE_A_MI


def test_a_partner_who_cannot_beat_a_led_manilla_leaves_it_only_to_a_card_that_can():
    def answer(*talk):
        return card_answer(position("1e 5o 6e / 7c 5e 4e / 3b 3c 4b / 7o 6o 5b", "7o", 2, talk=talk).view(2))

    assert answer() is answer([0, 0, "cec"]) is Word.NO_PUC
    assert answer([0, 0, "espasa"]) is Word.A_TU


def fits(word, match, speaker):
    """Against the real cards, where everyone has signalled truly and the speaker's partner is to act."""
    hand, held, listener = match.current.public, match.current.held, match.to_act
    envit, played = envit_value(match.current.deal[speaker]), speaker in [play.seat for play in hand.table]
    own, partners = (max((card.strength for card in held[seat]), default=0) for seat in (speaker, listener))
    ours, theirs = (
        max((play.strength for play in hand.table if (play.seat + speaker) % 2 == side), default=0) for side in (0, 1)
    )
    return {
        Word.VINE_A_MI: not played and own > max(ours, theirs) and (own > THREE or own == THREE > partners),
        Word.A_TU: partners >= THREE and partners > max(ours, theirs) and (played or own <= max(THREE, theirs)),
        Word.NO_TINC_RES: own < THREE,
        Word.NO_PUC: max(own, ours) <= theirs,
        Word.MATA_LA: partners > theirs > ours and (played or own <= theirs),
        Word.EMPARDA: ours < theirs <= THREE and (theirs < THREE or any(card.number == 3 for card in held[listener])),
        Word.TRUCA: own > max(THREE, theirs) and "truc" in match.legal,
        Word.ENVIDA: envit > 30 and "envit" in match.legal,
        Word.JUGA_CALLAT: envit > 30 and not played,
        Word.VOLS_QUE_ENVIDE: envit >= 28 and hand.may_open_envit(speaker),
        Word.TENS_ENVIT: hand.may_open_envit(speaker),
        Word.QUANT_TENS: hand.waiting and hand.waiting is hand.envit,
        Word.VOLEM: hand.waiting and "pass" in match.legal,
    }[word]


def test_whatever_a_partner_says_fits_its_cards_the_signals_and_the_table():
    said = Counter()
    for rules in (Rules(), Rules(play_off=True, twos=True, late_envit=True)):
        for match in random_positions(rules, 2500):
            for seat, dealt in enumerate(match.current.deal):
                match, _ = match.signal(seat, signals_for(dealt))
            at_the_deal = tuple(said._replace(at=0) for said in match.current.talk)
            match, speaker = match._replace(current=match.current._replace(talk=at_the_deal)), (match.to_act + 2) % 4
            view = match.view(speaker)
            words = [*remark(view, match.to_act, None), None if view.hand.waiting else card_answer(view)]
            for word in filter(None, words):
                assert fits(word, match, speaker), (word, match.current)
                said[word] += 1
    assert len(said) == 13


def test_a_three_that_is_signalled_after_one_was_played_is_another_and_a_late_boast_stands():
    def view(*talk):
        return position("4c 5o 6e / 7c 5e 4e / 3b 3c 4b / 6b 6o 5b", "4c 7c 3b 6b", talk=talk).view(0)

    def left(view):
        words = outstanding(hearsay(view).heard[0, 0, 2], np.array(mask_of([CARDS["3b"]])), cardsets.ALL)
        return bool(words & GOOD_CARD)

    assert promised(view([0, 2, "three"]), 2) == [] and promised(view([4, 2, "three"]), 2) == [THREE]
    assert [left(view([at, 2, word])) for word in ("three", "truca") for at in (0, 4)] == [False, True] * 2


@pytest.mark.parametrize("word", ["mata-la", "a-tu"])
def test_any_card_that_takes_the_lead_obeys_an_order_to_go_for_the_trick(word):
    view = position("1b 7e 4c / 3c 6b 5b / 5e 4o 4e / 3o 6c 4b", "3o", dealer=2, talk=[[1, 2, word]]).view(0)
    assert [defied(view, card) for card in view.held] == [None, None, word]
