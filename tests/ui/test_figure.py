from functools import cache
from itertools import combinations, product

import numpy as np
import pygame
import pytest

from truc_game.ai.players.characters import CHARACTERS
from truc_game.resources import ASSETS, MissingAssetError
from truc_game.rules.talk import SIGNALS, Word
from truc_game.ui.render.figure import Arm, Figure, Gaze, Layer, Mood, Pose, bust, sheet_files

SMALLEST = 0.45
figure = cache(Figure)
everyone = pytest.mark.parametrize("character", CHARACTERS)


def seen(character, pose):
    canvas = pygame.Surface((140, 190))
    canvas.fill("#7a5628")
    for layer in Layer:
        for picture, (x, y) in figure(character, SMALLEST).pieces(layer, pose):
            canvas.blit(picture, (70 + x, 55 + y))
    return pygame.surfarray.array3d(canvas).astype(int)


def changed(one, other):
    """How many pixels differ plainly."""
    return int((np.abs(one - other).max(axis=2) > 60).sum())


def extent(character, layer, pose):
    pieces = figure(character, 1).pieces(layer, pose)
    boxes = [picture.get_bounding_rect(128).move(at) for picture, at in pieces]
    return boxes[0].unionall(boxes[1:])


@everyone
def test_signals_differ_from_rest_and_from_each_other_at_the_smallest_scale(character):
    pictures = {signal: seen(character, Pose(signal=signal)) for signal in (None, *SIGNALS)}
    for one, other in combinations(pictures, 2):
        assert changed(pictures[one], pictures[other]) >= 70, (one, other)


@everyone
def test_no_mood_or_blink_looks_like_a_signal(character):
    signals = {signal: seen(character, Pose(signal=signal)) for signal in SIGNALS}
    for mood, blink in product(Mood, (False, True)):
        picture = seen(character, Pose(mood=mood, blink=blink))
        for signal in SIGNALS:
            assert changed(picture, signals[signal]) >= 40, (mood, blink, signal)


@everyone
def test_every_pose_has_its_pieces(character):
    for pose in map(Pose._make, product(Gaze, Mood, (None, Word.A_TU, *SIGNALS), Arm, (False, True))):
        for layer in Layer:
            handless = layer is Layer.FINGERS and pose.gesture is Arm.EMPTY
            assert bool(figure(character, SMALLEST).pieces(layer, pose)) != handless


@everyone
def test_a_figure_stays_within_its_seat(character):
    for gesture, signal in product(Arm, (None, Word.ENVIT_33, Word.ENVIT_32, Word.ENVIT_31)):
        pose = Pose(signal=signal, gesture=gesture)
        for layer in (Layer.TORSO, Layer.HEAD, Layer.ARMS):
            seat = pygame.Rect(-150, -113, 300, 113 + (294 if layer is Layer.TORSO else 262))
            assert seat.contains(extent(character, layer, pose)), (layer, pose, extent(character, layer, pose))
        assert extent(character, Layer.TORSO, pose).bottom >= 290


def test_a_blink_changes_the_eyes_alone():
    awake, blinking = (figure("amparo", 1).pieces(Layer.HEAD, Pose(Gaze.EAST, blink=blink)) for blink in (False, True))
    assert sum(one != other for one, other in zip(awake, blinking, strict=True)) == 1


def test_no_hand_hides_a_signal():
    for signal, gesture in product(SIGNALS, (Arm.THINK, Arm.DESPAIR)):
        assert not changed(seen("tonet", Pose(signal=signal, gesture=gesture)), seen("tonet", Pose(signal=signal)))


@everyone
@pytest.mark.parametrize("side", [18, 260])
def test_a_bust_is_round_and_shows_every_signal(character, side):
    faces = [bust(character, Pose(signal=signal), side) for signal in (None, *SIGNALS)]
    assert faces[0].size == (side, side)
    assert faces[0].get_at((0, 0)).a == 0 and faces[0].get_at((side // 2, side // 2)).a > 250
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)


def test_the_sheets_are_all_listed_and_within_their_budget():
    folder = ASSETS / "figures"
    assert {ASSETS / name for name in sheet_files()} == set(folder.glob("*.webp"))
    assert sum(path.stat().st_size for path in folder.iterdir()) < 9_500_000


def test_an_unknown_character_is_a_missing_asset():
    with pytest.raises(MissingAssetError):
        Figure("nobody", 1)
