"""One copy of the game for each home."""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest

from truc_game.storage import instance
from truc_game.storage.instance import Instance, NewTable, NoAnswerError

ROOT = Path(__file__).parents[2]


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(instance, "_POLL", 0.01)


def taken(first):
    first.stop_listening()
    return list(first.requests)


@pytest.mark.parametrize("asked", [None, NewTable(2, 7, "eu"), Path("/ a b/Àngels \udcff.json ")])
def test_a_second_start_hands_over_what_it_was_started_for(tmp_path, brisk, asked):
    with Instance(tmp_path) as first, Instance(tmp_path) as second:
        assert first.claim(None) and not second.claim(asked)
        assert taken(first) == [asked]


def test_another_home_has_a_copy_of_its_own(tmp_path):
    with Instance(tmp_path / "a") as first, Instance(tmp_path / "b") as second:
        assert first.claim(None) and second.claim(None)


def test_a_start_while_the_game_is_closing_opens_in_its_place(tmp_path, brisk):
    with Instance(tmp_path) as second:
        with Instance(tmp_path) as first:
            first.claim(None)
            first.stop_listening()
            claims = []
            waiting = threading.Thread(target=lambda: claims.append(second.claim(None)))
            waiting.start()
            while not list(tmp_path.glob(".requests/*.json")):
                time.sleep(0.01)
        waiting.join()
        assert claims == [True] and taken(second) == []


def test_a_copy_that_does_not_answer_is_not_waited_for_without_end(tmp_path, brisk, monkeypatch):
    monkeypatch.setattr(instance, "_PATIENCE", 0.05)
    with Instance(tmp_path) as first, Instance(tmp_path) as second:
        first.claim(None)
        first.stop_listening()
        with pytest.raises(NoAnswerError):
            second.claim(None)
    assert not list(tmp_path.glob(".requests/*"))


def test_the_open_game_does_what_a_second_start_asks_and_a_killed_one_locks_nobody_out(home):
    def players():
        path = home.data / "current.json"
        with suppress(FileNotFoundError):
            return path.read_bytes().partition(b'"players":')[2][:1]

    def wait_for(count, game):
        while players() != count:
            assert game.poll() is None
            time.sleep(0.05)

    truc = [sys.executable, "-m", "truc_game", "play", "--players"]
    for first, second in (("2", "6"), ("4", "8")):
        with subprocess.Popen([*truc, first], cwd=ROOT) as game:
            try:
                wait_for(first.encode(), game)
                assert subprocess.run([*truc, second], cwd=ROOT, timeout=60).returncode == 0
                wait_for(second.encode(), game)
            finally:
                game.kill()
    assert len(list(home.matches.iterdir())) == 3
