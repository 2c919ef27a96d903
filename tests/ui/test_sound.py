"""What is heard where, through the real mixer."""

import pygame
import pytest
from pygame.event import Event

from tests.positions import FOUR, position
from truc_game.rules.moves import ENVIT, TRUC
from truc_game.ui.sound.files import Cue

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture
def audio(game):
    game.app.audio.open()
    game.app.audio.load()
    return game.app.audio


def heard(game):
    game.step()
    game.step()
    tracks = game.app.audio.air, game.app.audio.music
    return [
        track.name[7:-4]
        for track in tracks
        if track.sound and track.sound.get_num_channels() and track.sound.get_volume()
    ]


def test_each_room_has_its_air_and_the_music_stays_out_of_the_hands(game, audio):
    assert heard(game) == ["air-casino", "music-jota"]
    game.click("tour")
    assert heard(game) == ["air-casino", "music-havanera"]
    game.clicks("play ok")
    assert heard(game) == ["air-ares"]
    game.clicks("menu settings")
    assert heard(game) == ["air-ares"]


def test_a_won_match_has_its_tune(game, audio, scripted):
    scripted()
    game.sit(position("1e 1b 4c / 4o 5o 6b", score=(23, 0), cames=(1, 0)))
    game.clicks("card:1e card:1b")
    game.spot("again")
    assert heard(game) == ["air-casino", "music-dansa"]


@pytest.mark.parametrize(
    ("change", "left"), [({"music": 0}, ["air-casino"]), ({"volume": 0}, ["music-jota"]), ({"muted": True}, [])]
)
def test_the_music_has_a_volume_of_its_own(game, audio, change, left):
    heard(game)
    game.change(**change)
    assert heard(game) == left


def test_a_hidden_window_is_silent(game, audio):
    heard(game)
    game.step(0.1, Event(pygame.WINDOWMINIMIZED))
    audio.play(Cue.CARD)
    assert heard(game) == [] and audio.played == 0
    game.step(0.1, Event(pygame.WINDOWRESTORED))
    assert len(heard(game)) == 2


@pytest.mark.parametrize(
    ("dealer", "call", "cue", "side"), [(0, TRUC, Cue.TRUC, 1), (1, TRUC, Cue.TRUC, 0), (2, ENVIT, Cue.ENVIT, -1)]
)
def test_a_call_has_the_sound_of_its_bet_and_comes_from_its_seats_side(game, scripted, dealer, call, cue, side):
    scripted(call)
    sides = {}
    game.app.audio.play = lambda cue, step=0, side=0: sides.setdefault(cue, side)
    game.sit(position(FOUR, dealer=dealer))
    game.turn()
    assert sides[cue] == pytest.approx(0.7 * side)
