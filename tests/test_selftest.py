"""The self-test, on a sound game and with faults planted in it."""

import json

import pygame
import pytest

from truc_game.rules.house import Rules
from truc_game.selftest import checks
from truc_game.selftest.command import selftest
from truc_game.storage.settings import Setup
from truc_game.ui.shell import warmup
from truc_game.ui.sound import audio
from truc_game.ui.sound.files import cue_files


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Runs the self-test on a short match, with no look at each picture, level and screen, and returns its report."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setattr(checks, "check_assets", lambda: 0)
    monkeypatch.setattr(checks, "check_levels", list)
    monkeypatch.setattr(checks, "SCREENS", ())
    before_the_match(monkeypatch, lambda app: app.settings.change(table=Setup(Rules(2, 18, 1))))

    def run():
        status = selftest(tmp_path / "report.json")
        found = json.loads((tmp_path / "report.json").read_text())
        assert status == (0 if found["ok"] else 1)
        return found

    return run


def before_the_match(monkeypatch, fault):
    play = checks.play_a_match

    def play_with_the_fault(app, rng):
        fault(app)
        return play(app, rng)

    monkeypatch.setattr(checks, "play_a_match", play_with_the_fault)


def test_with_a_sound_device_every_sound_loads_and_many_play(report):
    sound = report()["sound"]
    assert (sound["device"], sound["loaded"]) == ("dummy", len(cue_files()))
    assert sound["played"] > 10


def test_without_a_sound_device_it_passes_and_says_so(report, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert report()["sound"] == {"device": None, "loaded": 0, "played": 0}


def test_it_fails_if_the_mixer_refuses_the_sounds(report, monkeypatch):
    def refuse(path):
        raise pygame.error("Audio device hasn't been opened")

    monkeypatch.setattr(pygame.mixer, "Sound", refuse)
    assert "Audio device hasn't been opened" in report()["error"]


def test_it_fails_if_the_sounds_load_and_none_plays(report, monkeypatch):
    monkeypatch.setattr(audio, "_CHANNELS", 0)
    assert "the game is silent" in report()["error"]


def test_it_fails_on_an_error_behind_the_title(report, monkeypatch):
    monkeypatch.setattr(warmup, "_tables", lambda: 1 / 0)
    assert "ZeroDivisionError" in report()["error"]


def test_it_fails_on_a_logged_error_that_gives_no_notice(report, monkeypatch):
    before_the_match(monkeypatch, lambda app: app.home.errors.write(KeyError("planted")))
    assert "KeyError: 'planted'" in report()["error"]


def test_it_fails_on_a_notice_that_logs_no_error(report, monkeypatch):
    before_the_match(monkeypatch, lambda app: app.home.tell_unreadable(app.home.data / "planted", PermissionError()))
    error = report()["error"]
    assert "notice" in error and "planted" in error
