import wave
from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from tools.art.deck.__main__ import card_picture
from tools.sound.air import SECONDS
from tools.sound.synth import loudness
from truc_game.resources import ASSETS
from truc_game.rules.cards import CARDS
from truc_game.selftest.checks import PICTURES
from truc_game.ui.render.room import rooms
from truc_game.ui.sound.audio import load_sound
from truc_game.ui.sound.files import RATE, Cue, Tune, air_file, cue_files, long_files, music_file, steps, takes


def grey(image, width):
    return np.asarray(image.convert("L").resize((width, round(width * 1.58)), Image.Resampling.LANCZOS), float)


def shipped(name):
    return Image.open(ASSETS / f"cards/{name}.webp")


def samples(name):
    with wave.open(str(ASSETS / name)) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / 32768


def test_every_card_differs_from_every_other_in_grey_at_90_pixels():
    small = {name: grey(shipped(name), 90) for name in CARDS}
    assert min((np.abs(small[one] - small[other]) > 50).mean() for one, other in combinations(small, 2)) > 0.025


def test_the_back_is_the_same_upside_down():
    back = grey(shipped("back"), 150)
    assert np.abs(back - back[::-1, ::-1]).mean() < 1.5


def test_the_script_draws_the_card_that_ships_and_the_same_each_time():
    first, second = card_picture("5e"), card_picture("5e")
    assert first.tobytes() == second.tobytes()
    assert np.abs(grey(first, 150) - grey(shipped("5e"), 150))[8:-8, 8:-8].mean() < 2


def test_the_selftest_knows_every_picture_and_sound_that_ships():
    files = {
        path.relative_to(ASSETS).as_posix()
        for path in ASSETS.rglob("*")
        if path.suffix in (".webp", ".jpg", ".png", ".wav", ".ogg")
    }
    assert files == {*PICTURES, *cue_files(), *long_files()}


@pytest.mark.parametrize("cue", Cue)
def test_the_takes_of_a_sound_differ_match_in_loudness_and_neither_clip_nor_click(cue):
    for step in steps(cue):
        waves = [samples(name) for name in takes(cue, step)]
        assert len({take.tobytes() for take in waves}) == len(waves)
        assert np.ptp([loudness(take) for take in waves]) < 0.5
        for take in waves:
            assert 0.03 < np.abs(take).max() < 0.7
            assert np.abs([*take[:4], *take[-4:], take.mean()]).max() < 0.001


@pytest.mark.parametrize("cue", [Cue.TRUC, Cue.ENVIT])
def test_calls_grow_louder_with_the_stake(cue):
    levels = [loudness(samples(takes(cue, step)[0])) for step in steps(cue)]
    assert min(np.diff(levels)) > 1


def brightness(name):
    power = np.abs(np.fft.rfft(sound := samples(name))) ** 2
    return np.average(np.fft.rfftfreq(len(sound), 1 / RATE), weights=power)


def test_every_envit_sounds_an_octave_brighter_than_any_truc():
    envits, trucs = (
        [brightness(name) for step in steps(cue) for name in takes(cue, step)] for cue in (Cue.ENVIT, Cue.TRUC)
    )
    assert min(envits) > 2 * max(trucs)


@pytest.fixture
def decoded():
    """A long recording as the game's mixer unpacks it."""
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda name: pygame.sndarray.array(load_sound(name)) / 32768
    pygame.mixer.quit()


@pytest.mark.parametrize("room", rooms())
def test_a_rooms_air_is_quieter_than_any_cue_and_has_no_seam(decoded, room):
    air = decoded(air_file(room))
    assert -44 < loudness(air) < loudness(samples(takes(Cue.CLICK, 0)[0])) - 4
    assert len(air) == SECONDS * RATE
    assert np.abs(air[0] - air[-1]).max() <= np.quantile(np.abs(np.diff(air, axis=0)), 0.999) + 2 / 32768
    levels = 20 * np.log10(air.reshape(-1, RATE // 5 * 2).std(axis=1))
    assert abs(levels[0] - levels[-1]) <= np.abs(np.diff(levels)).max()


@pytest.mark.parametrize("tune", [tune for tune in Tune if tune])
def test_a_tune_is_short_does_not_clip_and_begins_and_ends_in_silence(decoded, tune):
    music = decoded(music_file(tune))
    assert 10 < len(music) / RATE < 60 and -21 < loudness(music) < -17 and np.abs(music).max() < 0.5
    assert np.abs([*music[:200], *music[-200:]]).max() < 0.001
