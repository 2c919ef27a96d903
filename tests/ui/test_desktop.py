"""Keyboards, windows, files and sound devices as desktops really give them. Stand-ins serve where none is at hand."""

import ctypes
import os
import shlex
import struct
import subprocess
import sys
import threading
import time
from dataclasses import replace
from unittest.mock import Mock, call

import pygame
import pytest
from pygame.event import Event

from tests.positions import TWO, position
from truc_game.formats.record import Record, write_record
from truc_game.storage import menu
from truc_game.storage.settings import Settings, SettingsFile
from truc_game.ui.render import text
from truc_game.ui.scenes.review import ReviewScene
from truc_game.ui.shell import window
from truc_game.ui.shell.events import waiting_events
from truc_game.ui.shell.warmup import warm_up
from truc_game.ui.sound.files import Cue

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux")


@pytest.mark.parametrize(
    "held", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_RALT, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT]
)
def test_no_system_chord_acts_in_the_game(game, held):
    scene = game.sit(position(TWO))
    game.turn()
    for key in (
        *range(pygame.K_a, pygame.K_z + 1),
        pygame.K_1,
        pygame.K_TAB,
        pygame.K_ESCAPE,
        pygame.K_SPACE,
        pygame.K_F11,
    ):
        game.key(key, held)
    assert game.app.scene is scene and game.moves == [] and not (game.settings.muted or game.settings.full_screen)


@pytest.mark.parametrize(
    ("key", "place", "held", "moves"),
    [
        (ord("е"), pygame.KSCAN_T, 0, ["truc"]),  # Russian
        (ord("&"), pygame.KSCAN_1, 0, ["1e"]),  # French
        (pygame.K_t, pygame.KSCAN_K, pygame.KMOD_CAPS, ["truc"]),  # Dvorak
        (pygame.K_KP2, pygame.KSCAN_KP_2, pygame.KMOD_NUM, ["1b"]),
        pytest.param(pygame.K_KP2, pygame.KSCAN_KP_2, 0, [], marks=on_linux),
    ],
)
def test_keys_mean_the_same_on_any_layout_and_the_keypad_follows_its_lock(game, key, place, held, moves):
    game.sit(position(TWO))
    game.turn()
    game.step(1, Event(pygame.KEYDOWN, key=key, scancode=place, mod=held))
    assert game.moves[:1] == moves


@pytest.mark.parametrize(
    ("typed", "kept"), [("李", ""), ("علي", ""), ("🙂", ""), ("Жанна", "Жанна"), ("Àngel", "Àngel")]
)
def test_a_name_is_drawn_or_is_refused_as_it_is_typed(game, typed, kept):
    game.clicks("settings you")
    game.step(0, Event(pygame.TEXTINPUT, text=typed))
    assert ("typeface has only" in game.words) == (not kept)
    game.click("done")
    assert game.settings.name == kept and text.printable("A李") == "A·"


@on_linux
def test_a_dropped_file_whose_name_is_not_utf_8_opens(game, tmp_path):
    name = os.fsencode(tmp_path) + b"/caf\xe9.json"
    with open(name, "wb") as file:  # noqa: PTH123
        file.write(write_record(Record(position(TWO, "fold"))))
    library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_strdup.restype = ctypes.c_void_p
    library.SDL_PushEvent(struct.pack("IIPI", pygame.DROPFILE, 0, library.SDL_strdup(name), 0).ljust(56, b"\0"))
    game.app.frame(list(waiting_events()), 0)
    game.until(lambda: isinstance(game.app.scene, ReviewScene))


@pytest.mark.parametrize(
    ("desktop", "taskbar"),
    [((800, 600), 30), ((1024, 600), 40), ((1366, 768), 48), ((1920, 1080), 72), ((3840, 2160), 144)],
)
def test_a_centred_window_is_clear_of_the_taskbar_and_is_never_tiny(game, desktop, taskbar, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    opened = window.open_window(Settings())
    for width, height in (opened.size, opened.minimum_size, *window.offered_sizes()):
        assert width <= desktop[0] - 2 * taskbar and height <= desktop[1] - 2 * taskbar
    assert opened.size[1] > desktop[1] * 2 / 3
    opened.destroy()


def reshape(game, size, *events):
    """Change the window as a desktop does, and return the shape that the next start would have."""
    if size != game.app.window.size:
        game.resize(size)
    game.step(0, *map(Event, events))
    game.step(2)
    stored = SettingsFile(game.home).now
    return stored.maximised, stored.window


def test_maximised_is_remembered_and_so_is_the_size_before_it(game):
    assert reshape(game, (980, 620)) == (False, (980, 620))
    assert reshape(game, (1024, 740), pygame.WINDOWMAXIMIZED) == (True, (980, 620))
    assert reshape(game, (990, 630), pygame.WINDOWRESTORED) == (False, (990, 630))


def test_maximised_outlasts_a_visit_to_the_taskbar(game):
    """The events are those that SDL sends under Openbox. It sends none for the last change but the new size."""
    _, size = reshape(game, (980, 620))
    reshape(game, (1024, 740), pygame.WINDOWMAXIMIZED)
    assert reshape(game, (1024, 740), pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED) == (True, size)
    back = pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED
    assert reshape(game, (1024, 740), *back) == (True, size)
    assert reshape(game, size) == (False, size)


def test_a_size_chosen_in_settings_ends_maximised(game):
    reshape(game, (1024, 740), pygame.WINDOWMAXIMIZED)
    game.change(maximised=False, window=(960, 600))
    assert reshape(game, game.app.window.size, pygame.WINDOWSIZECHANGED) == (False, (960, 600))


def test_maximised_outlasts_full_screen(game):
    _, size = reshape(game, (980, 620))
    reshape(game, (1024, 740), pygame.WINDOWMAXIMIZED)
    game.key(pygame.K_F11)
    assert reshape(game, game.app.window.size, pygame.WINDOWRESTORED) == (True, size)
    stand_in = Mock()
    game.app.settings.change(full_screen=False)
    window.WindowShape(stand_in, game.app.settings).follow_settings(replace(game.settings, full_screen=True))
    assert stand_in.mock_calls == [call.set_windowed(), call.maximize()]


@pytest.mark.parametrize(("driver", "accelerated"), [("x11", "0"), ("wayland", None)])
def test_pixels_go_straight_to_x11_even_beside_wayland(game, driver, accelerated, monkeypatch):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "wayland-0"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    window.open_window(Settings()).destroy()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == accelerated


@on_linux
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANGUAGE=ca@valencia:ca:es LC_ALL=eu_ES LANG=es_ES", "ca"),
        ("LANGUAGE=fr:eu_ES LANG=es_ES", "eu"),
        ("LANGUAGE=fr LANG=es_ES.UTF-8", "es"),
        ("LC_ALL=eu_ES.UTF-8 LC_MESSAGES=ca_ES LANG=es_ES", "eu"),
        ("LANGUAGE= LC_ALL= LC_MESSAGES=ca_ES@valencia LANG=es_ES", "ca"),
        ("LC_ALL=C LANG=es_ES", "en"),
        ("LC_MESSAGES=fr_FR LANG=es_ES", "en"),
        ("LC_TIME=es_ES", "en"),
    ],
)
def test_the_systems_language_is_found_in_gettexts_order_and_the_players_comes_first(variables, code, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(pair.split("=") for pair in variables.split()))
    assert window.chosen_language(Settings()) == code
    assert window.chosen_language(Settings(language="eu")) == "eu"


def test_once_the_game_has_warmed_up_a_cue_reaches_the_sound_device(game):
    warm_up(game.app.background, game.app.audio)
    pygame.mixer.set_num_channels(1)
    game.app.audio.play(Cue.CAMA_WON)
    assert pygame.mixer.Channel(0).get_sound().get_length() > 1


def test_fonts_are_opened_on_the_main_thread_alone(threaded, monkeypatch):
    threads, opener = set(), pygame.font.Font
    text.font.cache_clear()
    text.fitted.cache_clear()
    monkeypatch.setattr(pygame.font, "Font", lambda *given: threads.add(threading.current_thread()) or opener(*given))
    warm_up(threaded.app.background, threaded.app.audio)
    threaded.clicks("quick hint menu resign sure review")
    threaded.until(lambda: time.sleep(0.01) or not threaded.app.background.busy)
    assert threads == {threading.main_thread()}


@on_linux
def test_one_click_adds_the_game_to_the_menu_and_its_entry_runs_with_nothing_on_the_path(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    game.clicks("settings screen add-to-menu")
    game.spot("ok")
    entry = dict(
        line.split("=", 1) for line in (tmp_path / "share/applications/truc.desktop").read_text().splitlines()[1:]
    )
    command = [*shlex.split(entry["Exec"])[:-1], "--version"]
    assert subprocess.check_output(command, cwd="/", env={"PATH": "/usr/bin:/bin"}).startswith(b"Truc ")
    assert pygame.image.load(entry["Icon"]).width > 100
    assert menu._argument('/a "b"/100%') == r'"/a \\"b\\"/100%%"'
    assert "MimeType" not in entry


@on_linux
def test_a_start_takes_the_claim_to_json_out_of_an_earlier_entry_and_changes_nothing_else(game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", run := Mock())
    entry, rest = tmp_path / "applications/truc.desktop", b'[Desktop Entry]\nExec="/caf\xe9/Truc" %f\n'
    warm_up(game.app.background, game.app.audio)
    assert not entry.parent.exists()
    entry.parent.mkdir()
    entry.write_bytes(rest + b"MimeType=application/json;\n")
    for _ in range(2):
        warm_up(game.app.background, game.app.audio)
    game.step()
    assert entry.read_bytes() == rest and not game.app.scene.over
    run.assert_called_once_with(["update-desktop-database", "--quiet", entry.parent], check=False)
