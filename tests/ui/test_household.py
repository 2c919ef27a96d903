"""Several people at one game, through its screens."""

import errno
import json
import os
import shutil
import threading
import time
from pathlib import Path

import pygame
import pytest
from pygame.event import Event

from tests.storage.test_household import RELEASED, SAMPLES, fill
from tests.ui.conftest import Game
from tests.ui.sight import faults
from truc_game.i18n import LANGUAGES, language
from truc_game.rules.house import Rules
from truc_game.storage import files
from truc_game.storage.home import Home
from truc_game.storage.household import OWN_FILES
from truc_game.storage.instance import NewTable
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.household.who import WhoScene
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.title import TitleScene, WelcomeScene

pytestmark = pytest.mark.usefixtures("quick_search")


def players(game, clicks=""):
    game.context.stack.go_home()
    game.clicks(f"settings players {clicks}")
    game.step()


def add(game, name):
    players(game, "add")
    game.step(0, Event(pygame.TEXTINPUT, text=name))
    game.key(pygame.K_RETURN)
    game.step()


def started(game, request=None):
    game.restarted().app.begin(request)
    game.step()
    return game.app.scene


def names(game):
    return [member.name for member in game.app.household.members]


def contents(folder):
    return {name: (folder / name).read_bytes() for name in ("current.json", "progress.json")}


def refuse(monkeypatch, call):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "_PATIENCE", ())
    monkeypatch.setattr(os, call, full)


@pytest.fixture
def released(home):
    fill(home)
    game = Game(home.data)
    yield game
    game.app.shut_down()


def test_a_released_home_opens_as_its_first_player_with_no_question(released):
    assert isinstance(started(released), TitleScene) and "continue" in released.offered()
    assert released.settings.name == "Begoña" and released.progress.stars
    assert all((released.folder / name).exists() for name in RELEASED)
    assert not (released.folder / "players").exists()
    players(released)
    assert set(released.offered()) == {"player:1", "add", "afresh", "back"}


def test_a_new_player_is_welcomed_in_the_same_language_and_window_and_has_nothing_of_the_others(released):
    game, before = released, contents(released.folder)
    game.change(language="es")
    size = game.app.window.size
    add(game, "../../Pau")
    assert isinstance(game.app.scene, WelcomeScene) and (language(), game.app.window.size) == ("es", size)
    assert (game.settings.name, game.settings.speed, game.progress.stars) == ("../../Pau", "normal", {})
    game.clicks("language:ca play")
    assert (game.folder / "players/2/current.json").exists() and contents(game.folder) == before
    assert not list(game.folder.parent.rglob("*Pau*"))
    players(game, "player:1")
    assert (game.settings.name, language()) == ("Begoña", "es") and "continue" in game.offered()


def test_backing_out_of_adding_changes_nothing(released):
    players(released, "add letter:a portrait:quico")
    released.key(pygame.K_ESCAPE)
    assert released.settings.player[:2] == ("Begoña", "roseta") and names(released) == ["Begoña"]


def test_two_players_are_asked_and_enter_takes_the_last_but_a_request_does_not_ask(released, tmp_path):
    game = released
    add(game, "Pau")
    assert isinstance(started(game), WhoScene) and game.offered() == ["player:2", "player:1"]
    game.key(pygame.K_RETURN)
    assert isinstance(game.app.scene, WelcomeScene) and game.settings.name == "Pau"
    assert isinstance(started(game, NewTable(2, 1, None)), MatchScene) and game.settings.name == "Pau"
    assert not isinstance(started(game, SAMPLES / "record-1.json"), WhoScene)
    started(game)
    game.click("player:1")
    assert isinstance(game.app.scene, TitleScene) and game.settings.name == "Begoña"
    assert isinstance(started(game), WhoScene) and game.offered() == ["player:1", "player:2"]


def test_starting_afresh_and_bringing_back_leave_one_player_with_their_files_where_they_were(released):
    game, before, stars = released, contents(released.folder), released.progress.stars
    players(game, "afresh")
    game.key(pygame.K_RETURN)  # the safe answer
    assert game.progress.stars
    players(game, "afresh sure")
    assert isinstance(game.app.scene, WelcomeScene) and game.settings.name == "Begoña"
    assert not (game.progress.stars or game.player.history.matches or game.player.career.bouts)
    game.click("play")
    since = game.player.quick_match.seed
    players(game, "put-away bring-back:0 sure")
    assert contents(game.folder) == before and (game.progress.stars, game.settings.speed) == (stars, "fast")
    assert isinstance(started(game), TitleScene)
    players(game, "put-away bring-back:0 sure")
    assert game.player.quick_match.seed == since


def test_the_first_player_can_leave_and_come_back(released):
    game, before = released, contents(released.folder)
    add(game, "Pau")
    players(game, "player:1")
    players(game, "remove sure")
    assert names(game) == ["Pau"] and isinstance(started(game), WelcomeScene)
    players(game)
    assert "remove" not in game.offered()
    game.clicks("put-away bring-back:0")
    assert names(game) == ["Begoña", "Pau"] and game.settings.name == "Begoña" and contents(game.folder) == before


def test_a_first_player_who_has_stored_nothing_yet_is_not_lost_to_the_second(game):
    game.app.settings.save()
    shutil.rmtree(game.folder)
    add(game, "Pau")
    assert names(game) == ["", "Pau"]


@pytest.mark.parametrize("text", ["{", '{"format": 2, "last": 2}', '{"format": 1, "last": "../2"}'])
def test_a_damaged_list_is_set_aside_and_loses_nobody(game, text):
    add(game, "Pau")
    game.app.shut_down()
    (game.folder / "players/household.json").write_text(text)
    game.__init__(game.folder)
    assert "household.json cannot be used" in game.words and names(game) == ["", "Pau"]
    assert [path.read_text() for path in game.folder.glob("players/set-aside/*")] == [text]


def test_with_moves_unsaved_nothing_is_put_away_and_a_change_of_player_asks_first(released, monkeypatch):
    game = released
    add(game, "Pau")
    with monkeypatch.context() as patch:
        refuse(patch, "fsync")
        game.clicks("play ok")
        seed = game.player.quick_match.seed
        players(game, "afresh sure")
        assert "nothing has been changed" in game.words
        game.clicks("ok player:1")
        game.step()
        assert "will be lost" in game.words
        game.click("cancel")
        assert game.settings.name == "Pau" and game.player.quick_match.seed == seed
    game.click("player:1")
    assert json.loads((game.folder / "players/2/current.json").read_text())["seed"] == seed


def test_a_move_that_the_disk_refuses_is_told_and_the_player_plays_on(released, monkeypatch):
    refuse(monkeypatch, "rename")
    players(released, "afresh sure")
    assert "Nothing has been lost" in released.words and released.progress.stars and released.player.quick_match


def test_work_under_way_ends_with_its_player_and_their_last_save_is_put_away(threaded):
    game, begun, steps = threaded, threading.Event(), []
    game.start(Setup(Rules(2)), seed=7)
    learner = game.player.learner

    def endless():
        while True:
            begun.set()
            yield steps.append(time.sleep(0.001))

    players(game, "afresh")
    game.context.background.start(endless())
    assert begun.wait(5)
    game.context.background.run(lambda: time.sleep(0.3), lambda _: learner.first_sight("late"))
    game.click("sure")
    taken = len(steps)
    learner.first_sight("too late")
    game.until(lambda: not game.app.background.busy)
    game.home.disk.wait()
    (bundle,) = game.folder.glob("put-away/*")
    assert len(steps) == taken and json.loads((bundle / "current.json").read_text())["seed"] == 7
    assert json.loads((bundle / "progress.json").read_text())["seen"].count("late") == 1
    assert not (game.folder / "progress.json").exists() and not (game.folder / "current.json").exists()


def test_a_change_of_player_from_the_table_leaves_the_match_to_be_continued(game):
    add(game, "Pau")
    game.click("play")
    game.turn()
    record = game.player.quick_match
    game.key(pygame.K_ESCAPE)
    game.clicks("settings players player:1")
    assert game.player.quick_match is None and not (game.folder / "current.json").exists()
    players(game, "player:2")
    assert game.player.quick_match == record


def test_each_player_has_their_own_window(game):
    add(game, "Pau")
    game.change(window=(960, 640))
    players(game, "player:1")
    assert game.app.window.size[1] == 600
    players(game, "player:2")
    assert game.app.window.size[1] == 640


def test_every_file_that_a_player_reads_is_one_that_is_put_away(game, monkeypatch):
    paths, read = [], Home.read
    monkeypatch.setattr(Home, "read", lambda home, path, parse: paths.append(path) or read(home, path, parse))
    home = game.restarted().home
    paths += [value for value in vars(home).values() if isinstance(value, Path) and value != home.data]
    found = {path.relative_to(home.data).parts[0] for path in paths}
    assert found - set(OWN_FILES) == {"settings.json", "players", "exports"}


def crowd(folder):
    """Six more players and six things put away, with the widest names."""
    settings = json.dumps({"format": 1, "name": "Wenceslao MM", "portrait": "dolors"}).encode()
    for number in range(2, 8):
        files.write_atomically(folder / f"players/{number}/settings.json", settings)
        files.write_atomically(folder / f"put-away/2027010{number}T120000Z-player-{number}/settings.json", settings)


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_is_clipped_covered_or_faint(game, code):
    crowd(game.folder)
    started(game)
    game.change(language=code, large_text=True)
    found = list(faults(game, contrast=True))
    game.clicks("page:1 page:1 player:1")
    game.context.stack.go_home()  # past the welcome
    for clicks in ("settings", "players", "add", "cancel afresh", "cancel remove", "cancel put-away", "bring-back:0"):
        game.clicks(clicks)
        game.step()
        found += faults(game, contrast=True)
    assert found == []
