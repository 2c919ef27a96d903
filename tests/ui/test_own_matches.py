"""Whose mistakes become drills, and how an unfinished match goes on. The coach here is the real one."""

import pytest
from pygame.event import Event

from tests.positions import TWO, position
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.rules.match import seeded_deal
from truc_game.storage.files import write_atomically
from truc_game.storage.progress import Progress, write_progress
from truc_game.ui.shell.app import STARTED_AGAIN

THROWN_AWAY = position(TWO, "1b truc", score=(5, 23), cames=(0, 1))


def friends_match():
    """The friend gives up two sure hands, and the second loses the match."""
    match = position(TWO, "1b truc refuse", score=(5, 22), cames=(0, 1))
    match, _ = match.deal(match.past[0].deal)
    for move in ("7c", "1e", "1b", "truc", "refuse"):
        match, _ = match.play(move)
    return Record(match, (Sitter("Friend", "roseta"), Sitter("Batiste", "batiste", "club")), 3, helped=False)


@pytest.mark.parametrize(("ending", "own_mistakes"), [("menu resign sure", 0), ("call:refuse sure", 1)])
def test_playing_on_from_a_friends_match_makes_drills_of_the_players_own_moves_alone(
    game, tmp_path, ending, own_mistakes
):
    (sent := tmp_path / "sent.json").write_bytes(write_record(friends_match()))
    game.step(1, Event(STARTED_AGAIN, request=sent))
    game.spot("after")
    game.app.scene.go(len(game.app.scene.study.moments) - 2)
    game.clicks(f"menu play-on {ending}")
    game.spot("again")
    drills = [read_record(drill) for drill in game.progress.drills.values()]
    assert [(len(drill.match.current.moves), drill.seats[0].name) for drill in drills] == [(4, "")] * own_mistakes
    assert ("To work on" in game.words) == bool(own_mistakes)


def waiting_drills(game, count, padding=""):
    drill = write_record(Record(position(), started=padding)).strip()
    progress = Progress(drills={f"{number:08x}": drill for number in range(count)})
    write_atomically(game.home.data / "progress.json", write_progress(progress))
    game.restarted().sit(THROWN_AWAY)
    game.clicks("call:refuse sure")
    game.spot("again")


def test_a_new_mistake_is_kept_beside_500_that_are_waiting(game):
    waiting_drills(game, 500)
    assert game.spot("work:practice") and len(game.restarted().progress.drills) > 500


def test_with_no_room_for_its_drills_a_match_says_so_and_waits_until_there_is(game):
    waiting_drills(game, 10, "x" * 100_000)
    assert "Too many mistakes are waiting" in game.words and len(list(game.home.to_study.iterdir())) == 1
    for _ in range(4):
        game.player.learner.answer_again(f"{0:08x}", True)
    assert len(game.restarted().progress.drills) > 9 and not list(game.home.to_study.iterdir())


def test_any_unfinished_match_goes_on_from_the_history_with_the_same_cards_and_counts_once(game):
    records = []
    for _ in range(2):
        game.clicks("new start")
        game.turn()
        records.append(game.app.scene.session.record)
        game.clicks("menu leave sure")
    for record in (*records, records[0]):
        game.restarted().click("history")
        (resume,) = game.offered("resume:")
        assert not game.offered("match:"), "a review would show the hand in play"
        game.click(resume)
        game.turn()
        assert game.app.scene.session.record == record
    game.clicks("menu resign sure leave history")
    assert [summary.result for summary in game.player.history.matches] == ["resigned", "unfinished"]
    assert game.player.history.rating.matches == 1 and game.player.quick_match is None


def test_the_review_of_an_unfinished_match_shows_no_card_that_is_still_to_be_played(game):
    match = position(TWO, "truc refuse")
    record = Record(match.deal(seeded_deal(match.rules, 5, 1))[0], seed=5)
    write_atomically(game.home.matches / "a.json", write_record(record))
    game.clicks("history match:a.json")
    game.spot("after")
    assert game.app.scene.record.match == match
    game.clicks("menu play-on")
    assert game.app.scene.session.record.seed != record.seed
