"""A sitting: the talk, the vetoes and the eyes, and what is saved of them."""

import random

import pytest

from tests.positions import position
from truc_game.ai.players import levels
from truc_game.formats.agreements import Agreements
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.at_once import AtOnce
from truc_game.play.match.seating import new_record, ready
from truc_game.play.match.session import Session
from truc_game.rules.events import Moved, Overheard, Said, Uttered, Watched
from truc_game.rules.house import SWITCHES, Rules
from truc_game.rules.moves import ENVIT, FALTA, PASS, RETRUC
from truc_game.rules.talk import ADVICE, ENVIT_NUMBERS, SIGNALS, Word, signalled, signals_for
from truc_game.storage.settings import Setup

PLAYER = Sitter("Ana", "pepet")


def sit(record, logged=None):
    def log(error, _):
        if logged is None:
            raise error
        logged.append(error)

    return Session(ready(record, PLAYER, 1), AtOnce(), lambda record: None, log)


def deal(session, signal=True):
    session.deal()
    if signal:
        session.signal_for_player()


def ai_moves(session):
    session.play(*session.think().result())
    return session.take_events()


@pytest.mark.parametrize(("cards", "advice"), [("4c 5o 4b", Word.WOULD_REFUSE), ("1b 5o 4b", None)])
def test_a_partner_who_is_asked_first_passes_with_advice(cards, advice):
    deal = f"3c 6b 5b / 3o 5e 4e / {cards} / 7c 6c 6o"
    session = sit(Record(position(deal, "envit pass refuse truc", dealer=0)))
    said, moved = ai_moves(session)
    assert moved == Moved(2, PASS) and session.match.to_act == 0
    assert said.word is advice if advice else said.word in (Word.WOULD_ACCEPT, Word.WOULD_RAISE)


def test_a_partner_opens_its_envit_before_passing_the_truc():
    session = sit(Record(position("3c 6b 5b / 3o 5e 4e / 7o 6o 4b / 7c 6c 4c", "truc", dealer=0)))
    assert ai_moves(session) == [Moved(2, "envit")]


def test_a_partner_answers_when_the_player_has_passed():
    session = sit(Record(position("3c 6b 5b / 3o 5e 4e / 1e 1b 7o / 7c 6c 4c", "truc", dealer=2)))
    session.play(PASS)
    assert ai_moves(session)[-1].move in ("accept", "retruc", "envit")


def test_the_player_hears_every_teammate_and_no_rival_and_all_is_saved():
    session = sit(new_record(Setup(Rules(6)), PLAYER, 1))
    session.deal()
    cards, heard = session.match.current.deal, [event for event in session.take_events() if isinstance(event, Said)]
    assert {event.seat for event in heard} == {2, 4}
    session.say(Word.QUE_TENS)
    assert Said(4, signals_for(cards[4])[0]) in session.take_events()
    saved = read_record(write_record(session.record)).match.current.talk
    assert {said.seat for said in saved} == set(range(6))


def test_if_an_ai_fails_the_error_is_reported_and_a_simpler_level_moves(monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "expert", lambda *_: 1 / 0)
    logged = []
    session = sit(Record(position("3c 6b 5b / 3o 5e 4e / 7o 6e 4b / 7c 6c 4c", dealer=1)), logged)
    assert ai_moves(session)[0].seat == 2
    assert [type(error) for error in logged] == [ZeroDivisionError]


def test_the_first_dealer_is_drawn_by_lot_and_the_usual_company_sits_down():
    records = [new_record(Setup(), Sitter("Ana", "amparo"), seed) for seed in range(30)]
    assert {record.match.opening.dealer for record in records} == {0, 1, 2, 3}
    assert [sitter.level for sitter in records[0].seats] == ["human", "club", "expert", "club"]
    assert len({sitter.character for sitter in records[0].seats}) == 4


@pytest.mark.parametrize(("cards", "advice"), [("4c 5o 4b", Word.WOULD_BLUFF), ("1e 1b 7o", Word.WOULD_RAISE)])
def test_advice_to_raise_says_when_it_is_a_bluff(cards, advice, monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "expert", lambda *_: {RETRUC: 1.0})
    session = sit(Record(position(f"3c 6b 5b / 3o 5e 4e / {cards} / 7c 6c 6o", "truc", dealer=0)))
    assert ai_moves(session) == [Said(2, advice), Moved(2, PASS)]


def test_the_partner_can_be_told_to_make_the_smaller_bet():
    session = sit(Record(position("3c 6b 5b / 3o 5e 4e / 7o 6o 4b / 7c 6c 4c", dealer=1)))
    session.bet_smaller(session.request(FALTA))
    assert session.take_events() == [Moved(2, ENVIT)]


def reloaded(session):
    return sit(read_record(write_record(session.record)))


def test_a_veto_binds_the_partner_and_no_rival_for_the_hand_and_holds_through_a_reload(monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "club", lambda *_: {FALTA: 1.0})
    seats = (PLAYER, *[Sitter(level="club")] * 3)
    session = sit(Record(position("3c 6b 5b / 3o 5e 4e / 7o 6o 4b / 7c 6c 4c", dealer=1), seats))
    assert session.think().result().move is FALTA
    session.veto(FALTA)
    session = reloaded(session)
    assert session.think().result().move is not FALTA
    session.play(session.match.current.deal[2][0])
    assert session.match.to_act == 3 and session.think().result().move is FALTA
    for move in ("truc", "refuse"):
        session.play(move)
    assert reloaded(session).record.vetoed == ()


def open_session(seed=1):
    seats = (Sitter(level="novice"),) * 4
    return sit(new_record(Setup(Rules(open_table=True), seats, signals=False), PLAYER, seed))


def play_hand(session):
    while session.match.current:
        session.play(session.view.legal[0]) if session.match.to_act == 0 else session.play(*session.think().result())


def test_the_watched_rival_changes_at_the_next_deal_and_holds_through_a_reload():
    session = open_session()
    deal(session)
    session.watch(3)
    assert session.view.watching[0] == 1
    session = sit(read_record(write_record(session.record)))
    for _ in range(2):
        play_hand(session)
        session.take_events()
        deal(session)
        assert session.view.watching[0] == 3 and Watched(session.view.watching) in session.take_events()
    with pytest.raises(ValueError, match="only a rival"):
        session.watch(2)


def test_the_player_signals_keeps_still_or_feints_with_one_call():
    def after(act):
        session = open_session()
        session.deal()
        assert session.must_gesture
        act(session)
        assert not session.must_gesture
        return session

    signalling, still = after(Session.signal), after(Session.keep_still)
    feinting = after(lambda session: session.feint(session.offered_feint))
    assert signalled(signalling.view.talk, 0) == list(signals_for(signalling.view.dealt))
    assert signalled(still.view.talk, 0) == [] and feinting.offered_feint is None
    assert [said.word for said in feinting.view.feints if said.seat == 0] == [still.offered_feint]


@pytest.mark.parametrize("left_to_the_game", [False, True])
def test_keeping_still_holds_through_a_reload_and_for_one_hand(left_to_the_game):
    for seed in range(12):
        session = open_session(seed)
        deal(session, left_to_the_game)
        if not left_to_the_game:
            session.keep_still()
        session = reloaded(session)
        assert not session.must_gesture
        play_hand(session)
        session.deal()
        assert session.must_gesture


def test_signalling_twice_does_not_make_one_three_into_two():
    session = sit(Record(position("3c 6b 5o / 3o 5e 4e / 7o 6o 4b / 7c 6c 4c"), signals=True))
    session.signal()
    session.signal()
    assert signalled(session.view.talk, 0) == [Word.THREE]


def test_at_an_open_table_the_player_catches_the_watched_rival_and_hears_both():
    session, events = open_session(3), []
    while session.match.winner is None:
        deal(session)
        play_hand(session)
        events += session.take_events()
    overheard = [event for event in events if isinstance(event, Overheard)]
    assert {event.seat for event in overheard if event.word in SIGNALS + ADVICE} == {1}
    assert {event.seat for event in overheard} == {1, 3}
    assert any(said.seat % 2 and said.word in ADVICE for hand in session.match.past for said in hand.talk)
    assert {event.seat for event in events if isinstance(event, Said)} == {0, 2}
    assert not any(isinstance(event, Uttered) for event in events)
    assert read_record(write_record(session.record)) == session.record


@pytest.mark.parametrize("players", [4, 6, 8])
def test_whatever_the_player_says_or_does_at_an_open_table_the_hand_goes_on_and_is_saved(players):
    rng, rules = random.Random(players), Rules(players, 18, 1, *[True] * len(SWITCHES))
    session = sit(new_record(Setup(rules, (Sitter(level="club"),) * players), PLAYER, players))
    acts = [session.signal, session.keep_still, session.warn, lambda: session.feint(rng.choice(SIGNALS))]
    acts.append(lambda: session.watch(rng.choice(rules.rivals(0))))
    while session.match.winner is None and len(session.match.past) < 4:
        deal(session, rng.random() < 0.5)
        session.agree(Agreements(*(rng.random() < 0.5 for _ in Agreements._fields)))
        while session.match.current:
            rng.choice(acts)()
            session.say(rng.choice([word for word in Word if word not in ENVIT_NUMBERS.values()]))
            if session.match.to_act == 0:
                session.play(session.view.legal[0])
            else:
                session.play(*session.think().result())
    assert read_record(write_record(session.record)) == session.record
