"""A match from phase to phase, with no window."""

import random
from concurrent.futures import Executor, Future

import pytest

from tests.positions import FOUR, TWO, position
from truc_game.ai.players import levels
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.at_once import AtOnce
from truc_game.play.match import flow as flow_module
from truc_game.play.match.flow import Flow
from truc_game.play.match.manners import Mind, Reply
from truc_game.play.match.phases import (
    AskingPermission,
    Confirming,
    Count,
    Dealing,
    Over,
    PlayersWord,
    SecondThought,
    Thinking,
    Weighing,
)
from truc_game.play.match.seating import new_record, ready
from truc_game.play.match.session import Session
from truc_game.rules.house import Rules
from truc_game.rules.moves import FALTA, FOLD, PASS, REFUSE
from truc_game.rules.talk import RETORTS, Word
from truc_game.storage.settings import Settings, Setup

pytestmark = pytest.mark.usefixtures("quick_search")

PLAYER = Sitter("Ana", "pepet")


class Later(Executor):
    """Does its work only when told to."""

    def __init__(self):
        self.waiting = []

    def submit(self, work, *args):
        self.waiting.append((Future(), work, args))
        return self.waiting[-1][0]

    def finish(self):
        for future, work, args in self.waiting:
            future.set_result(work(*args))
        self.waiting = []


def flow_at(match, thinker=None, errors=None, signals=False, saved=None, **settings):
    record = match if isinstance(match, Record) else Record(match, signals=signals)
    report = (lambda error, _: errors.append(error)) if errors is not None else pytest.fail
    save = saved.append if saved is not None else lambda _: None
    return Flow(
        Session(ready(record, PLAYER, 1), thinker or AtOnce(), save, report), Settings(**settings), random.Random(1)
    )


def made(flow):
    return [str(move) for move in flow.session.match.hands[-1].moves]


def test_a_hand_goes_from_the_deal_to_the_count_and_the_next_deal():
    flow, seen = flow_at(new_record(Setup(Rules(2)), PLAYER, 3)), []
    while len(flow.session.match.hands) < 2:
        seen.append(type(flow.phase))
        flow.choose(flow.moves[0]) if flow.moves else flow.advance(0.5)
    assert (seen[0], seen[-1], type(flow.phase)) == (Dealing, Count, Dealing)
    assert set(seen) == {Dealing, Thinking, PlayersWord, Count}


def test_an_ai_moves_only_once_it_has_both_paused_and_decided():
    thinker = Later()
    flow = flow_at(position(TWO, "4c"), thinker)
    flow.advance(9)
    assert isinstance(flow.phase, Thinking) and made(flow) == ["4c"]
    thinker.finish()
    flow.advance(0)
    assert len(made(flow)) == 2
    quick = flow_at(position(TWO, "4c"))
    quick.advance(0.01)
    assert made(quick) == ["4c"]


def test_the_tutor_weighs_gives_one_second_thought_and_can_be_overruled():
    thinker = Later()
    flow = flow_at(position(TWO, "envit refuse 1b truc"), thinker, tutor=True)
    flow.choose(REFUSE)
    assert isinstance(flow.phase, Weighing) and flow.moves == [] and not flow.at_rest
    thinker.finish()
    flow.advance(0)
    assert isinstance(flow.phase, SecondThought) and flow.at_rest
    flow.think_again()
    assert made(flow)[-1] == "truc"
    flow.choose(REFUSE)
    flow.go_ahead()
    assert made(flow)[-1] == "refuse"


@pytest.mark.parametrize(
    ("deal", "moves", "move", "asked"),
    [
        ("1e 1b 3o / 7c 6c 3b", "", FOLD, True),
        ("1e 1b 3o / 7c 6c 3b", "3o truc", REFUSE, True),
        ("7o 6o 4b / 7c 6c 3b", "envit torne", REFUSE, True),  # 33 as mà
        ("1e 7o 4o / 7c 6c 3b", "4o truc", REFUSE, False),
        ("4e 5b 6o / 7c 6c 3b", "", FOLD, False),
    ],
)
def test_giving_up_asks_once_more_only_where_nothing_could_be_lost(deal, moves, move, asked):
    flow = flow_at(position(deal, moves))
    flow.choose(move)
    assert isinstance(flow.phase, Confirming) == asked == (made(flow) == moves.split())
    flow.go_ahead()
    assert flow.session.match.hands[0].moves[-1] is move and not flow.session.record.helped


def test_a_bad_call_for_the_cama_gets_one_question_from_the_tutor_and_no_second():
    flow = flow_at(position("4o 5c 6b / 7c 6c 5o", "4o falta"), tutor=True)
    flow.choose(flow.moves[0])
    assert isinstance(flow.phase, SecondThought) and made(flow)[-1] == "falta"
    flow.go_ahead()
    assert made(flow)[2] == "accept"


@pytest.mark.parametrize("given", [True, False])
def test_a_partner_asks_before_staking_the_cama(given, monkeypatch):
    monkeypatch.setitem(levels.LEVELS, "expert", lambda *_: {FALTA: 1.0})
    flow = flow_at(position("3c 6b 5b / 3o 5e 4e / 7o 5o 4b / 7c 6c 4c", dealer=1))
    flow.advance(9)
    assert isinstance(flow.phase, AskingPermission) and (*flow.phase.request[:2], made(flow)) == (2, FALTA, [])
    flow.go_ahead() if given else flow.think_again()
    flow.advance(0 if given else 9)
    assert made(flow)[0] in (["falta"] if given else ["7o", "5o", "4b"])


def test_the_count_waits_for_a_player_who_has_asked_for_that():
    flow = flow_at(position("1e 4b 4c / 7c 6c 5o", "4c truc"), wait_after_hand=True)
    flow.choose(REFUSE)
    flow.advance(99)
    assert isinstance(flow.phase, Count) and flow.at_rest
    flow.go_ahead()
    assert isinstance(flow.phase, Dealing)


def test_a_match_that_is_won_cannot_be_resigned():
    flow = flow_at(position(TWO, "1e 5o 1b 6c", score=(23, 0), cames=(1, 0)))
    flow.resign()
    assert isinstance(flow.phase, Over) and flow.session.record.winner == 0 and flow.session.record.resigned is None


def test_with_signals_off_nobody_signals():
    flow = flow_at(new_record(Setup(signals=False), PLAYER, 1))
    flow.say(Word.TRUCA)
    assert flow.session.match.current.talk == ()


def test_the_player_cannot_move_for_another_seat():
    flow = flow_at(position(FOUR, "truc"))
    flow.choose(PASS)
    assert made(flow) == ["truc"]


def test_a_coach_that_fails_is_reported_and_holds_up_nothing(monkeypatch):
    monkeypatch.setattr(flow_module, "appraise", lambda _: 1 / 0)
    errors = []
    flow = flow_at(position(TWO), errors=errors, tutor=True)
    flow.toggle_hint()
    assert flow.hint is None and flow.at_rest
    flow.choose(flow.moves[0])
    assert made(flow) == ["1e"] and [type(error) for error in errors] == [ZeroDivisionError]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_done_in_whatever_phase_the_match_ends_and_all_that_is_saved_reads_back(seed):
    rng, saved, flags = random.Random(seed), [], (seed % 3 == 0,) * 7
    rules = Rules(2 + seed % 4 * 2, 18, 1, *flags)
    record = new_record(Setup(rules, (Sitter(level="novice"),) * rules.players), PLAYER, seed)
    flow = flow_at(record, saved=saved, tutor=seed < 2, wait_after_hand=seed % 2)
    acts = [
        flow.go_ahead,
        flow.think_again,
        rng.choice([flow.signal, flow.keep_still, lambda: flow.feint(Word.BASTO)]),
        flow.show,
        lambda: flow.retort(rng.choice(RETORTS)),
        lambda: flow.advance(rng.random() * 2),
        lambda: flow.choose(rng.choice(flow.session.match.legal or [PASS])),
        lambda: rng.random() < 0.1 and flow.say(rng.choice(list(Word))),
        lambda: rng.random() < 0.01 and flow.resign(),
    ]
    for _ in range(20_000):
        rng.choice(acts)()
    assert isinstance(flow.phase, Over)
    assert [record.winner is not None for record in saved].count(True) == 1
    assert all(read_record(write_record(record)) == record for record in saved)


@pytest.mark.parametrize(
    ("moves", "wanted", "plays_itself"),
    [
        ("truc accept 1e 5o 4c 6c 7c", True, True),
        ("truc accept 1e 5o 4c 6c 7c", False, False),
        ("1e 5o 4c 6c 7c", True, False),  # a truc can still be called
    ],
)
def test_a_last_card_plays_itself_only_when_no_call_is_left(moves, wanted, plays_itself):
    flow = flow_at(position(TWO, moves), auto_last_card=wanted)
    flow.advance(1)
    assert isinstance(flow.phase, Count if plays_itself else PlayersWord)


def test_a_run_of_passes_takes_one_pause(monkeypatch):
    monkeypatch.setattr(Mind, "decide", lambda *_: Reply(PASS))
    eight = "1e 7o 4c / 3c 6b 5b / 3o 5e 4e / 7c 6c 4b / 2o 2c 2e / 2b 3e 3b / 7b 6o 6e / 5o 5c 4o"
    flow = flow_at(position(eight, "4c envit", dealer=7))
    flow.advance(0)
    assert made(flow)[2:] == []
    for seconds in (1, 0, 0):
        flow.advance(seconds)
    assert made(flow)[2:] == ["pass"] * 3 and isinstance(flow.phase, PlayersWord)
