"""Nothing is lost and nothing is miscounted, whenever the player acts and whatever the disk does."""

import json
import os
import random
import threading
import time
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from tests.failures import failing, full_disk
from tests.positions import TWO, finished, position
from truc_game.ai.network import weights
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play import sharing
from truc_game.play.background import Background
from truc_game.play.match import seating
from truc_game.play.match.phases import Over
from truc_game.resources import MissingAssetError, asset
from truc_game.rules.house import Rules
from truc_game.storage.files import write_atomically
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.scenes.review import ReviewScene

pytestmark = pytest.mark.usefixtures("quick_search")

NEARLY_WON = position("1e 1b 7e / 4c 5c 6o", "1e 4c truc accept", score=(23, 0), cames=(1, 0))
NEARLY_THROWN_AWAY = position(TWO, "1b truc", score=(5, 23), cames=(0, 1))
SAMPLES = Path(__file__).parents[1] / "samples"


def stored(game):
    game.home.disk.wait()
    return [read_record(path.read_bytes()) for path in sorted(game.home.matches.glob("*.json"))]


def win(game):
    """Up to the moment at which the match is won, with its count still to be shown."""
    while not isinstance(game.app.scene.flow.phase, Over):
        choices = game.offered("call:accept", "card:")
        game.click(choices[0]) if choices else game.step(0.1)


def test_resigning_while_the_last_stones_fly_keeps_the_win(game):
    game.sit(NEARLY_WON)
    win(game)
    game.clicks("menu resign sure")
    game.spot("again")
    assert "You win the match!" in game.words
    assert [(record.winner, record.resigned) for record in stored(game)] == [(0, None)]


@pytest.mark.parametrize("folder", ["matches/set-aside", "set-aside", "matches"])
def test_a_match_that_a_release_wrote_as_resigned_after_its_end_is_listed_as_won(game, folder):
    write_atomically(game.home.data / folder / "a.json", (SAMPLES / "record-1-resigned-late.json").read_bytes())
    write_atomically(game.home.data / "set-aside/broken.json", b"{")
    game.restarted().clicks("history")
    game.spot("match:a.json")
    assert "Won" in game.words
    assert [path.name for path in game.home.data.glob("**/set-aside/*")] == ["broken.json"]


def test_a_replayed_line_is_practice_with_its_own_date_and_counts_for_nothing(game, monkeypatch):
    minutes = iter(range(10, 60))
    monkeypatch.setattr(seating, "_now", lambda: f"2026-01-01T10:{next(minutes)}")  # nobody plays twice in a second
    game.sit(NEARLY_WON, started="2020-01-01T10:00")
    for _ in range(3):
        win(game)
        game.clicks("review menu play-on")
    game.clicks("menu leave sure new start menu leave sure history")
    assert game.words.count("Practice") == 3 and game.words.count("2020-01-01") == 1
    game.click("statistics")
    assert "1 of 1" in game.words and "of 3" not in game.words and "of 4" not in game.words


@pytest.mark.parametrize("when", ["during the count", "at the result", "killed before the history"])
def test_the_drills_of_a_match_are_made_however_soon_the_game_ends(threaded, when):
    game = threaded
    if when == "killed before the history":
        write_atomically(game.home.data / "current.json", write_record(Record(NEARLY_THROWN_AWAY.play("refuse")[0])))
    else:
        game.sit(NEARLY_THROWN_AWAY)
        game.clicks("call:refuse sure")
        game.until(lambda: when == "during the count" or isinstance(game.app.scene, MatchEnd))
    game.restarted().until(lambda: game.progress.drills)
    game.home.disk.wait()
    assert len(stored(game)) == 1 and not list(game.home.to_study.iterdir())
    assert game.restarted().progress.drills


def test_a_match_won_on_a_full_disk_is_listed_as_won_once_there_is_room(game):
    game.sit(NEARLY_WON)
    with full_disk():
        game.click("card:1b")
        assert "Truc cannot save in" in game.words
        game.click("ok")
        win(game)
        game.clicks("menu leave")
        assert "could not be saved" in game.words
        game.clicks("stay menu review export")
        game.spot("ok")
        assert "could not be written" in game.words and not list(game.home.exports.iterdir())
        game.clicks("ok back leave exit")
        assert "will be lost" in game.words
    game.step(5)
    assert "Everything is saved" in (game.clicks("stay exit") or game.words)
    assert [record.winner for record in stored(game)] == [0] and not (game.home.data / "current.json").exists()


def test_a_history_that_cannot_be_read_says_so(game):
    write_atomically(game.home.matches / "a.json", write_record(Record(finished())))
    with failing(os, "scandir", only="matches"):
        game.clicks("history")
    assert "cannot be read just now (Permission denied)" in game.words and "will be listed here" not in game.words
    game.clicks("back history match:a.json")


def test_stars_that_could_not_be_read_at_the_start_come_back_by_themselves(game):
    game.clicks("learn task:envit/pair count:32")
    with failing(Path, "open", only="progress.json"):
        game.restarted().step(5)
        assert "progress.json cannot be read just now" in game.words and game.progress.stars == {}
    game.step(5)
    game.step()
    assert game.progress.stars == {"envit/pair": 3} and not (game.home.data / "set-aside").exists()


def test_a_damaged_master_is_logged_once_and_told_once_and_the_hint_says_so(game, monkeypatch):
    def damaged(_):
        raise MissingAssetError("the file assets/master/two.npz is unreadable")

    weights._shipped.cache_clear()
    monkeypatch.setattr(
        "truc_game.resources.asset", lambda name: damaged(name) if name.startswith("master") else asset(name)
    )
    game.change(speed="instant")
    scene, told, rng = game.start(Setup(Rules(2), (Sitter(level="master"),) * 2), 1), 0, random.Random(1)
    hints = 0
    while len(scene.session.match.past) < 6:
        game.until(lambda: game.offered("card:", "call:", "ok"))
        if game.offered("ok"):
            told += "assets/master/two.npz is unreadable" in game.words
            game.click("ok")
        elif game.offered("hint") and not scene.flow.wants_hint:
            game.click("hint")
            assert "The coach has no answer." in game.words or game.offered("ok")
            hints += not game.offered("ok")
        else:
            game.click(rng.choice(game.offered("card:", "call:refuse")))
    assert hints and told == 1 and len(list((game.home.data / "logs").iterdir())) == 1


def test_no_frame_waits_for_a_disk_that_has_stopped(threaded, monkeypatch):
    game, room_again, fsync = threaded, threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: room_again.wait(60) or fsync(file))
    try:
        game.change(speed="instant")
        game.clicks("learn task:envit/pair count:32 next back back settings muted back")
        game.start(Setup(Rules(2, 18, 1)), 1)
        while game.make_a_choice(random.Random(len(game.moves))):
            pass
        game.clicks("review export back leave history back")
        assert not list(game.home.data.glob("**/[!.]*.json"))
    finally:
        room_again.set()
    assert len(stored(game)) == 1 and game.restarted().progress.stars and game.settings.muted


def test_frames_go_on_while_a_dropped_file_is_read(threaded, monkeypatch, tmp_path):
    game, read = threaded, threading.Event()
    monkeypatch.setattr(sharing, "read_given", lambda _: read.wait(60) and write_record(Record(finished())))
    game.step(0.1, Event(pygame.DROPFILE, file=str(tmp_path / "x.json")))
    game.click("rules")
    assert "The cards" in game.words
    read.set()
    game.until(lambda: isinstance(game.app.scene, ReviewScene))


def test_a_whole_match_its_review_and_the_history_work_with_the_real_threads(threaded):
    game, rng = threaded, random.Random(1)
    game.change(speed="instant", tutor=True)
    scene = game.start(Setup(Rules(4, 18, 1)), 2)
    while game.make_a_choice(rng):
        pass
    game.click("review")
    game.until(lambda: "Chance of winning" in game.words)
    game.clicks("back leave history")
    game.until(lambda: game.offered("match:"))
    assert [record.match for record in stored(game)] == [scene.session.match]
    assert not (game.home.data / "logs").exists()


def press(game, name):
    at = game.spot(name).box.center
    return [game.mouse(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def test_a_click_on_a_control_that_the_click_before_it_removed_does_nothing(game):
    game.clicks("new players:8")
    game.step(1, *press(game, "players:2"), *press(game, "seat:7"))
    assert [sitter.level for sitter in game.settings.table.seats] == ["human", "club"]


def test_resigning_in_the_frame_in_which_a_match_opens_is_a_plain_loss(game):
    game.step(1, *press(game, "quick"), Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0))
    game.clicks("resign sure")
    assert "They win the match" in game.words and [len(record.match.hands) for record in stored(game)] == [1]


@pytest.mark.parametrize("seed", range(3))
def test_any_two_presses_in_one_frame_break_nothing(game, seed):
    rng = random.Random(seed)
    for _ in range(250):
        names = [name for name in game.offered() if not name.startswith(("window", "full_screen", "language"))]
        events = [event for name in rng.choices(names or [None], k=2) if name for event in press(game, name)]
        keys = [Event(pygame.KEYDOWN, key=rng.choice([pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_1]), mod=0)]
        game.step(0.4, *events, *(keys if rng.random() < 0.3 else []))
    assert not (game.home.data / "logs").exists()


@pytest.mark.parametrize("loss", ["Infinity", "NaN", "1e999", "-3.0", '"x"'])
def test_a_loss_out_of_range_in_the_index_is_graded_again(game, loss):
    write_atomically(game.home.matches / "a.json", write_record(Record(finished(Rules(2)))))
    game.clicks("history back")
    index = game.home.data / "history.json"
    graded = json.loads(index.read_text())["matches"][0][-1]
    index.write_text(index.read_text().replace(repr(graded), loss))
    game.clicks("history statistics")
    assert [summary.loss for summary in game.player.history.matches] == [graded]


def test_a_match_with_no_hands_has_no_row(game):
    write_atomically(game.home.matches / "a.json", write_record(Record(NEARLY_WON._replace(current=None))))
    game.click("history")
    assert not game.offered("match:") and "will be listed here" in game.words


def test_the_envit_is_not_added_up_once_nobody_can_bet_it(game):
    game.sit(position(TWO, "truc retruc"))
    game.turn()
    assert "Your envit" not in game.words
    game.sit(position(TWO, "truc", dealer=0))
    game.turn()
    assert "Your envit" in game.words


def test_the_latest_long_job_goes_first_and_the_earlier_one_then_goes_on():
    background, done, begun, go_on = Background(print), [], threading.Event(), threading.Event()

    def earlier():
        begun.set()
        go_on.wait(5)
        for _ in range(3):
            yield
            done.append("earlier")

    def later():
        go_on.set()
        for _ in range(3):
            time.sleep(0.01)
            yield done.append("later")

    background.start(earlier())
    begun.wait(5)
    background.start(later())
    while background.busy:
        background.deliver()
    background.close()
    assert done == ["later"] * 3 + ["earlier"] * 3
