"""Who knows what at an open table."""

from collections import Counter
from itertools import combinations

import pytest

from tests.positions import FOUR, position, random_steps
from truc_game.formats.record import Record, read_record, write_record
from truc_game.rules.cards import CARDS, envit_value
from truc_game.rules.events import Feinted, Overheard, Said, Warned, seen_by
from truc_game.rules.hearing import CATCHES_FEINT, CATCHES_SIGNAL, TAKEN_IN
from truc_game.rules.house import Rules
from truc_game.rules.talk import ENVIT_NUMBERS, UNSPOKEN, Talk, Word, signalled, signals_for

CAUGHT, FEINT = {"seen": [1]}, {"seen": [1], "feint": True}


def open_table(*talk):
    return position(FOUR, talk=talk, open_table=True)


@pytest.mark.parametrize(
    ("cards", "signals"),
    [("3o 3c 1e", "espasa three three"), ("2o 2c 4e", "two"), ("3o 2c 4e", "three two"), ("7c 6c 4e", "cec envit-33")],
)
def test_a_hand_has_its_signals(cards, signals):
    assert signals_for(tuple(CARDS[name] for name in cards.split())) == tuple(signals.split())


def test_every_envit_has_its_word():
    assert {envit_value(cards) for cards in combinations(CARDS.values(), 3)} == set(ENVIT_NUMBERS)


def test_signals_made_again_are_not_counted_again():
    twice = [[0, 2, "three"]] * 2
    assert signalled(position(FOUR, talk=[*twice, [0, 0, "que-tens"], *twice]).view(0).talk, 2) == [Word.THREE] * 2


def test_spoken_words_reach_the_rivals_only_at_an_open_table_and_never_as_their_teams():
    for is_open in (False, True):
        match, events = position(FOUR, open_table=is_open).say(0, Word.TRUCA)
        assert seen_by(2, events) == [Said(0, Word.TRUCA)] and match.view(2).talk == (Talk(0, 0, Word.TRUCA),)
        for rival in (1, 3):
            assert seen_by(rival, events) == [Overheard(0, Word.TRUCA)] * is_open
            assert (match.view(rival).talk, len(match.view(rival).overheard)) == ((), is_open)


@pytest.mark.parametrize("word", [Word.ESPASA, Word.WOULD_ACCEPT])
def test_only_a_watcher_catches_a_signal_and_by_lot(word):
    match, _ = open_table().watch((1, 2, 1, 0))
    true = Counter(seat for seed in range(1000) for seat in match.say(0, word, seed)[0].current.talk[0].seen)
    false = Counter(seat for seed in range(1000) for seat in match.say(0, word, seed, True)[0].current.talk[0].seen)
    assert true == pytest.approx({3: 1000 * CATCHES_SIGNAL}, abs=50)
    assert false == pytest.approx({3: 1000 * CATCHES_FEINT, 2: 1000 * TAKEN_IN}, abs=50)


def test_the_lots_survive_a_reload_and_one_signal_changes_the_fate_of_no_other():
    start, _ = open_table().watch((3, 0, 1, 0))
    reloaded = read_record(write_record(Record(start.say(0, Word.THREE, 5)[0]))).match
    for seed in range(30):
        assert reloaded.say(0, Word.ESPASA, seed)[1] == start.say(0, Word.ESPASA, seed)[1]


def test_whoever_signals_cannot_tell_that_it_was_caught():
    for secrets, unseen in ((CAUGHT, {}), (FEINT, {"feint": True})):
        for seat in (0, 2, 3):
            assert open_table([0, 2, "basto", secrets]).view(seat) == open_table([0, 2, "basto", unseen]).view(seat)


@pytest.mark.parametrize("players", [4, 6, 8])
def test_an_uncaught_signal_is_in_no_rivals_view_or_events(players):
    uncaught = 0
    for match, _ in list(random_steps(Rules(players, open_table=True), 1, calm=0.8, talk=True))[:80]:
        for number, word in enumerate(UNSPOKEN[:: players // 2] if match.current else ()):
            after, events = match.say(0, word, number, feint=match.view(0).may_feint and number % 2 == 0)
            for rival in match.rules.rivals(0):
                missed = rival not in after.current.talk[-1].seen
                assert (seen_by(rival, events) == []) == missed
                assert not missed or after.view(rival) == match.view(rival)
                uncaught += missed
    assert uncaught > 100


def test_a_caught_feint_looks_like_a_true_signal_in_order_and_in_count():
    honest = open_table([0, 2, "espasa", CAUGHT], [0, 2, "three", CAUGHT]).view(1)
    assert open_table([0, 2, "three", CAUGHT], [0, 2, "espasa", FEINT]).view(1) == honest
    assert open_table([0, 2, "espasa", CAUGHT], [0, 2, "three", CAUGHT], [0, 2, "espasa", FEINT]).view(1) == honest

    def shown(signals, feint=None):
        return {tuple(seen_by(1, open_table().signal(2, signals, seed, feint)[1])) for seed in range(400)}

    assert shown([Word.THREE, Word.ENVIT_31], Word.ESPASA) == shown([Word.ESPASA, Word.THREE, Word.ENVIT_31])


def test_a_teammate_knows_a_feint_unless_taken_in():
    said = (Talk(0, 2, Word.ESPASA),)
    wise, fooled = (open_table([0, 2, "espasa", {"seen": seen, "feint": True}]).view(0) for seen in ([], [0]))
    assert (wise.talk, wise.feints, fooled.talk, fooled.feints) == ((), said, said, ())
    told = {seen_by(0, open_table().say(2, Word.ESPASA, seed, feint=True)[1])[0] for seed in range(60)}
    assert told == {Feinted(2, Word.ESPASA), Said(2, Word.ESPASA)}


def test_a_feint_is_one_signal_a_hand_at_an_open_table():
    for match, word in (
        (open_table([0, 2, "cec", FEINT]), Word.BASTO),
        (open_table(), Word.TRUCA),
        (position(FOUR), Word.CEC),
    ):
        with pytest.raises(ValueError, match="one signal a hand"):
            match.say(2, word, feint=True)


def test_eyes_are_set_on_rivals_at_the_deal():
    with pytest.raises(ValueError, match="one rival"):
        open_table().watch((2, 2, 3, 0))
    with pytest.raises(ValueError, match="at the deal"):
        position(FOUR, "4c", open_table=True).watch((1, 2, 3, 0))


def test_a_review_has_every_position_with_its_eyes_and_who_saw_what():
    *_, (match, _) = random_steps(Rules(open_table=True), 3, calm=0.8, talk=True)
    caught = 0
    for at in match.positions():
        if at.current:
            whole = match.hands[len(at.past)]
            assert at.current.watching == whole.watching
            assert at.current.talk == tuple(said for said in whole.talk if said.at <= len(at.current.moves))
            caught += any(said.word in UNSPOKEN and said.caught_by for said in at.current.talk)
    assert caught


def test_a_warning_passes_on_what_its_maker_has_caught_so_far_and_nothing_else():
    caught, missed, later = [0, 2, "espasa", CAUGHT], [0, 2, "three"], [0, 2, "envit-31", CAUGHT]
    match = open_table(caught, missed, [0, 1, "compte"], later)
    assert match.view(3).overheard == (Talk(0, 2, Word.ESPASA),)
    assert match.view(1).unshared == (Talk(0, 2, Word.ENVIT_31),) and match.view(3).unshared == ()
    assert open_table(caught, [0, 3, "compte"]).view(3).overheard == ()
    _, events = open_table(caught, missed).say(1, Word.COMPTE)
    assert seen_by(3, events) == [Said(1, Word.COMPTE), Warned(3, Talk(0, 2, Word.ESPASA))]


def test_a_warning_passes_on_the_doubt_and_is_itself_caught_only_by_lot():
    assert open_table([0, 2, "basto", FEINT], [0, 1, "compte"]).view(3) == (
        open_table([0, 2, "basto", CAUGHT], [0, 1, "compte"]).view(3)
    )
    before, seen = open_table([0, 2, "basto", CAUGHT]), Counter()
    for seed in range(200):
        after, events = before.say(1, Word.COMPTE, seed)
        assert seen_by(2, events) == [] and after.view(2) == before.view(2)
        assert (after.view(0) == before.view(0)) == (seen_by(0, events) == [])
        seen.update(seen_by(0, events))
    assert seen == pytest.approx({Overheard(1, Word.COMPTE): 200 * CATCHES_SIGNAL}, abs=20)
