"""Playing as a pair: signals first, warnings, agreements, and what a partner does and does not ask."""

import json
import random
from collections import Counter

import pytest

from tests.play.test_flow import flow_at, made
from tests.play.test_session import PLAYER, deal, sit
from tests.positions import FOUR, fields, position, random_positions
from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.players import levels
from truc_game.ai.situation import envit_waits
from truc_game.ai.talk.gestures import hidden_by, sensible_feint
from truc_game.ai.talk.words import remark, reply
from truc_game.formats.agreements import Agreements
from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.match.conversation import answers_to, can_be_obeyed, fitting_words, known_talk, standing_words
from truc_game.play.match.phases import AskingPermission, Confirming, PlayersWord, Signalling, Thinking
from truc_game.play.match.seating import new_record
from truc_game.rules.cards import envit_value
from truc_game.rules.events import Overheard, Warned
from truc_game.rules.hearing import Utterance
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, PASS, REFUSE, TRUC
from truc_game.rules.talk import QUESTIONS, SIGNALS, UNSPOKEN, Word, signals_for
from truc_game.rules.view import PERSON, Profile
from truc_game.storage.settings import Setup, read_settings

pytestmark = pytest.mark.usefixtures("quick_search")

WITH_A_PERSON = (Profile(PERSON), *[Profile("expert")] * 3)
EXPERTS = (PLAYER, *[Sitter(level="expert")] * 3)
THIRTY_ONES = "6c 3b 5c / 7o 1b 5o / 5e 6o 6e / 7e 4o 4b"


def signals(cards, seat=0):
    return [[0, seat, word] for word in signals_for(position(cards).current.deal[seat])]


def reply_of(cards, moves, talk=None, agreements=None, score=(0, 0), dealer=0, **rules):
    """What seat 2 does beside a player who has signalled."""
    match = position(cards, moves, dealer, score, talk=signals(cards) if talk is None else talk, **rules)
    session = sit(Record(match, EXPERTS, signals=True))
    session.agree(agreements or Agreements())
    return session.think().result()


@pytest.mark.parametrize("dealer", range(4))
def test_at_an_open_table_nobody_moves_or_speaks_until_the_player_has_signalled(dealer):
    flow = flow_at(position(FOUR, dealer=dealer, open_table=True))
    flow.advance(99)
    assert isinstance(flow.phase, Signalling) and flow.at_rest and (made(flow), flow.moves) == ([], [])
    flow.signal()
    assert isinstance(flow.phase, Thinking | PlayersWord)
    assert [said.word for said in flow.session.match.view(2).talk][:2] == ["espasa", "manilla-oros"]


@pytest.mark.parametrize(
    ("stored", "waits"),
    [
        ({}, (False, True)),
        ({"auto_signal": False}, (True, True)),
        ({"auto_signal": " Always"}, (False, False)),
        ({"auto_signal": True, "auto_gesture": True}, (False, False)),
        ({"auto_gesture": False, "auto_signal": True}, (False, True)),
    ],
)
def test_one_setting_leaves_the_signals_to_the_game_and_the_released_two_come_to_it(stored, waits):
    settings, errors = read_settings(json.dumps({"format": 1, **stored}).encode())
    tables = (position(FOUR, open_table=is_open) for is_open in (False, True))
    flows = (flow_at(table, signals=True, auto_signal=settings.auto_signal) for table in tables)
    assert tuple(isinstance(flow.phase, Signalling) for flow in flows) == waits
    assert not errors and "auto_gesture" not in vars(settings)


def test_no_feint_that_the_game_picks_in_a_persons_team_keeps_a_good_card_or_envit_from_it():
    feints = Counter()
    for seed, match in enumerate(random_positions(Rules(open_table=True), 300)):
        for seat in (0, 2):
            view = match.view(seat, WITH_A_PERSON)
            if feint := sensible_feint(view, seed):
                assert set(hidden_by(view, feint)) <= {Word.CEC} and feint not in signals_for(view.dealt)
            feints[feint is not None] += 1
    assert feints[True] > 5 * feints[False]


def test_a_feint_of_the_players_own_is_only_offered_until_they_have_seen_what_it_hides():
    flow = flow_at(position(FOUR, open_table=True))
    flow.feint(Word.CEC)
    assert flow.phase.feint is Word.CEC and flow.session.view.feints == ()
    assert hidden_by(flow.session.view, Word.CEC) == [Word.ESPASA, Word.MANILLA_OROS]
    flow.feint(Word.CEC)
    assert [said.word for said in flow.session.view.feints] == [Word.CEC]


def test_a_warning_of_a_caught_32_turns_the_partner_from_accepting_with_31():
    talk = [[0, 1, "envit-32", {"seen": [0]}], [0, 0, "envit-31"], [0, 2, "envit-31"]]
    session = sit(Record(position(THIRTY_ONES, "envit", 2, talk=talk, open_table=True), EXPERTS))
    session.say(Word.VOLEM)
    assert session.view.talk[-1].word is Word.WOULD_ACCEPT and fitting_words(session.view)[0] is Word.COMPTE
    session.say(Word.COMPTE)
    assert session.view.talk[-1].word is Word.WOULD_REFUSE and Word.COMPTE not in fitting_words(session.view)


def test_over_a_match_each_of_the_pair_comes_to_know_every_signal_that_the_other_catches():
    session, events = sit(new_record(Setup(Rules(open_table=True), (Sitter(level="novice"),) * 4), PLAYER, 3)), []
    session.watch(3)
    while len(session.match.past) < 12:
        deal(session)
        caught = [{said for said in session.match.view(seat).overheard if said.word in SIGNALS} for seat in (0, 2)]
        assert caught[0] == caught[1]
        while session.match.current:
            session.play(*[session.view.legal[0]] if session.match.to_act == 0 else session.think().result())
        events += session.take_events()
    assert {Warned, Overheard} <= set(map(type, events))
    warners = {said.seat for hand in session.match.past for said in hand.talk if said.word is Word.COMPTE}
    assert warners == {0, 1, 2, 3} and read_record(write_record(session.record)) == session.record


def test_what_a_rival_says_aloud_stands_for_as_long_as_it_bears_on_the_hand():
    def standing(moves):
        view = position(FOUR, moves, talk=[[0, 1, "tinc-31"], [0, 1, "vine-a-mi"]], open_table=True).view(0)
        return standing_words(view.hand, known_talk(view), 1)

    assert standing("") == ["tinc-31", "vine-a-mi"] and standing("envit refuse") == ["vine-a-mi"]
    assert standing("envit accept 4c 3c 5e 4b") == ["tinc-31"]


def test_a_partner_says_nothing_aloud_that_gives_a_great_hand_away_to_rivals_who_listen():
    aloud = Counter()
    for is_open in (False, True):
        for match in random_positions(Rules(open_table=is_open), 1500):
            view = match.view((match.to_act + 2) % 4, WITH_A_PERSON)
            words = [word for question in QUESTIONS for word in reply(view, question)]
            words = {*words, *remark(view, match.to_act, lambda _: ACCEPT)} - set(UNSPOKEN)
            if envit_value(view.dealt) > 30:
                aloud[is_open] += bool(words & {"tinc-31", "tinc-32", "tinc-33", "tinc-envit", "envida"})
            if sum(card in ("1e", "1b", "7e", "7o") for card in view.dealt) > 1:
                aloud[is_open] += bool(words & {"vine-a-mi", "truca"})
    assert aloud[True] == 0 and aloud[False] > 100


@pytest.mark.parametrize(
    ("cards", "moves", "expected"),
    [
        ("4o 6b 5c / 1e 7e 4e / 4c 5b 6e / 7c 6c 4b", "1e 4c 4b 4o truc", REFUSE),
        ("4o 6b 5c / 3c 5e 4e / 1e 1b 6e / 7c 6c 4b", "3c 1b 4b 4o 6e 7c 5c 4e 6c 6b truc", "retruc"),
        ("3o 6b 5c / 3c 5e 4e / 7o 5b 6e / 7c 6c 4b", "4e 7o 4b 5c 5b 6c 6b truc", PASS),
    ],
)
def test_by_default_she_refuses_a_hopeless_truc_backs_a_sure_one_and_passes_a_close_one(cards, moves, expected):
    assert reply_of(cards, moves).move == expected


def test_a_dead_truc_at_a_table_of_six_never_reaches_the_player():
    cards = "3b 4c 7c / 4o 5c 3e / 5e 6b 6e / 1e 7o 6o / 1b 3c 7b / 4b 5o 6c"
    moves = "3c 4b down:4c 4o envit accept down:5e 7o 1e 7b 5o 7c truc"
    assert sit(Record(position(cards, moves, 3, face_down=True))).think().result().move is REFUSE


@pytest.mark.parametrize(
    ("own", "talk", "expected"),
    [
        ("4o 6b 5c", None, (REFUSE, None, Word.NO_TINC_ENVIT)),
        ("4o 6o 5c", None, (PASS, Word.WOULD_REFUSE, None)),  # 30 has no signal
        ("4o 6b 5c", [], (PASS, Word.WOULD_REFUSE, None)),  # nothing is said for a player who kept still
    ],
)
def test_she_asks_about_an_envit_only_if_the_player_may_have_one(own, talk, expected, monkeypatch):
    monkeypatch.setattr("truc_game.play.match.manners._PLAIN", 0.95)
    assert reply_of(f"{own} / 3c 5e 4e / 4c 5b 6e / 7c 6c 4b", "envit", talk) == expected


def test_she_leaves_a_truc_to_a_player_who_would_lose_their_envit_by_her_answer():
    others = "/ 3c 5e 4e / 4c 5b 3e / 7c 6c 4b"
    assert reply_of(f"7b 6b 5c {others}", "truc", agreements=Agreements(partner_opens_envit=False)).move is PASS
    assert reply_of(f"4o 6b 5c {others}".replace("3e", "6o"), "truc", agreements=Agreements(True)).move is REFUSE


def test_trusted_to_answer_she_passes_fewer_bets_and_her_refusals_are_never_of_a_sure_win():
    passes = Counter()
    for match in random_positions(Rules(), 6000):
        if match.to_act == 2 and match.current.public.may_be_asked:
            said = [Utterance(0, 0, signal) for signal in signals_for(match.current.deal[0])]
            session = sit(Record(match.heard(tuple(said)), EXPERTS, signals=True))
            for trusted in (False, True):
                session.agree(Agreements(partner_answers=trusted))
                move = session.think().result().move
                passes[trusted] += move is PASS
                assert move is not REFUSE or not sure_bet(session.view, envit_waits(session.view.hand))
    assert 0 < passes[True] < 0.8 * passes[False]


@pytest.mark.parametrize(("own", "asked"), [("4o 6b 5c", False), ("7b 6b 5c", True)])
def test_trusted_to_answer_she_gets_the_players_word_unless_that_would_lose_a_good_envit(own, asked):
    cards = f"{own} / 3c 5e 4e / 4c 5b 3e / 7c 6c 4b"
    flow = flow_at(position(cards, "truc", dealer=2, talk=signals(cards)), partner_answers=True)
    assert isinstance(flow.phase, PlayersWord) == asked and ("pass" in made(flow)) != asked


def test_where_the_player_opens_the_envit_she_leaves_it_only_while_the_player_can_and_says_that_she_has_it():
    cards, agreed = "4o 6b 5c / 3c 5e 4e / 7o 6o 4b / 7c 6c 4c", Agreements(partner_opens_envit=False)
    assert reply_of(cards, "", dealer=1).move is ENVIT
    assert reply_of(cards, "", dealer=1, agreements=agreed).move in ("7o", "6o", "4b")
    assert reply_of(cards, "4o 4e", dealer=3, agreements=agreed).move is ENVIT
    for own, word in (("7o 6o", Word.ENVIDA), ("7o 3o", Word.TINC_ENVIT)):
        view = position(cards.replace("7o 6o", own), "4b 4c", 1, talk=signals(cards)).view(2, WITH_A_PERSON)
        assert remark(view, 0, None) == [word]


@pytest.mark.parametrize("speaks", [True, False])
def test_told_to_speak_only_when_asked_she_does(speaks):
    flow = flow_at(position("4o 6b 5c / 3c 5e 4e / 1e 6o 4b / 7c 6c 4c", "4c", 2), signals=True, partner_speaks=speaks)
    assert (Word.VINE_A_MI in [said.word for said in flow.session.view.talk]) == speaks
    flow.say(Word.QUE_TENS)
    assert flow.session.view.talk[-1].word is Word.VINE_A_MI


def test_she_bluffs_for_the_cama_only_by_agreement_and_then_does_not_ask(monkeypatch):
    view = position("4o 6b 5c / 3c 5e 4e / 4c 5b 6e / 7c 6c 4b", dealer=1, score=(5, 22)).view(2, WITH_A_PERSON)
    sly = levels.EVEN._replace(bluff=3)
    assert [ENVIT in levels.policy("expert", view, 1, sly._replace(dares=dares)) for dares in (False, True)] == [0, 1]
    monkeypatch.setitem(levels.LEVELS, "expert", lambda *_: {FALTA: 1.0})
    flow = flow_at(position("4o 6b 5c / 3c 5e 4e / 4c 5b 6e / 7c 6c 4b", dealer=1))
    flow.advance(9)
    assert isinstance(flow.phase, AskingPermission)
    flow._settings.partner_bluffs = True
    flow.follow_agreements()
    flow.advance(9)
    assert made(flow) == ["falta"]
    stored = read_record(write_record(flow.session.record))
    assert stored.agreements_at(1, 1).partner_bluffs and not stored.agreements_at(0, 9).partner_bluffs


def test_she_asks_no_leave_for_what_cannot_lose(monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "expert", lambda *_: {FALTA: 1.0})
    flow = flow_at(position("3c 6b 5b / 3o 5e 4e / 7o 6o 4b / 7c 6c 4c", dealer=1))  # 33, as mà
    flow.advance(9)
    assert made(flow) == ["falta"]


@pytest.mark.parametrize(("moves", "move"), [("", TRUC), ("", ENVIT), ("4c truc pass", ACCEPT), ("", FALTA)])
def test_near_the_end_of_a_cama_an_ordinary_bet_needs_no_confirmation(moves, move):
    flow = flow_at(position(FOUR, moves, score=(3, 22)))
    flow.choose(move)
    assert made(flow)[-1] == move
    flow = flow_at(position(FOUR))
    flow.choose(FALTA)
    assert isinstance(flow.phase, Confirming)


@pytest.mark.parametrize(
    ("moves", "dealer", "words"), [("envit", 2, ["tinc-29", "would-"]), ("", 3, ["tinc-29", "would-open"])]
)
def test_after_quant_tens_she_says_what_she_would_do(moves, dealer, words):
    session = sit(Record(position(FOUR, moves, dealer), signals=True))
    session.say(Word.QUANT_TENS)
    assert all(said.word.startswith(word) for said, word in zip(session.view.talk[1:], words, strict=True))


def test_told_the_players_number_she_says_what_she_would_do():
    session = sit(Record(position(FOUR, "envit", 2, talk=[[1, 2, "quant-tens"]]), signals=True))
    session.say(Word.TINC_7)
    assert session.view.talk[-1].seat == 2 and session.view.talk[-1].word.startswith("would-")


@pytest.mark.parametrize(("word", "move"), [(Word.WOULD_ACCEPT, "accept"), (Word.WOULD_REFUSE, "refuse")])
def test_answering_volem_answers_the_bet_if_the_word_is_the_players(word, move):
    flow = flow_at(position(FOUR, "envit", 2, talk=[[1, 2, "volem"]]), signals=True)
    flow.say(word)
    assert made(flow) == ["envit", move]


def test_every_question_has_a_no_and_a_no_to_her_envit_holds():
    noes = {answers_to(question, position(FOUR).view(0))[-1] for question in QUESTIONS}
    assert noes == {"no-tinc-res", "no-tinc-envit", "would-refuse", "no-envides"}
    cards = "4o 6b 5c / 3c 5e 4e / 7o 5o 4b / 7c 6c 4c"
    assert reply_of(cards, "", dealer=1).move is ENVIT
    assert reply_of(cards, "", [[0, 0, "no-envides"]], dealer=1).move is not ENVIT


def test_no_order_is_ruled_out_that_she_could_follow_and_none_is_offered_to_one_who_is_cec():
    ruled_out = 0
    for match in random_positions(Rules(), 1200):
        seat, mate = match.to_act, (match.to_act + 2) % 4
        match = match.signal(mate, signals_for(match.current.deal[mate]))[0]
        match = match.heard(tuple(said._replace(at=0) for said in match.current.talk))
        view, table = match.view(seat), match.current.public.table
        theirs, ours = (max((p.strength for p in table if (p.seat + seat) % 2 == side), default=0) for side in (1, 0))
        held = [card.strength for card in match.current.held[mate] if all(play.seat != mate for play in table)]
        assert can_be_obeyed(Word.MATA_LA, view) or not (max(held, default=0) > theirs >= max(ours, 1))
        assert can_be_obeyed(Word.EMPARDA, view) or not (theirs > ours and theirs in held)
        if Word.CEC in signals_for(match.current.deal[mate]) and table and table[-1].card in ("3o", "3c", "1b", "7e"):
            assert Word.MATA_LA not in fitting_words(view) and not can_be_obeyed(Word.MATA_LA, view)
            ruled_out += 1
    assert ruled_out


@pytest.mark.parametrize(
    "value", [[{"since": [0, 1]}], [{"partner_speaks": True}], [{"since": [1, 1], "partner_speaks": 1}]]
)
def test_a_bad_agreement_in_a_record_is_refused(value):
    with pytest.raises(FileError, match="agreed"):
        read_record(json.dumps(fields() | {"agreed": value}).encode())


def test_the_cards_that_the_player_has_not_told_change_nothing_that_she_does():
    rng, cards = random.Random(1), ["4o", "5o", "6o", "4e", "5c", "6b", "7b"]
    for _ in range(12):
        own = " ".join(rng.sample(cards, 3))
        replies = {reply_of(f"{each} / 3c 5e 7o / 3b 5b 6e / 7c 6c 4b", "truc", []) for each in (own, "1e 1b 7e")}
        assert len(replies) == 1
