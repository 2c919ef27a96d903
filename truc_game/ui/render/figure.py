"""A seated character, put together from movable pieces. Lengths are in figure units, from between the eyes."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import pygame

from truc_game.ai.players.characters import CHARACTERS
from truc_game.rules.talk import Word
from truc_game.ui.render import art
from truc_game.ui.render.figure_sheet import BUST, DENSITIES, ELBOWS, FACE_PARTS, Cell, layout, sheet_file
from truc_game.ui.render.theme import INK

FAN = (-26.0, 226.0)  # the foot of the cards in the holding hand


class Gaze(Enum):
    """On the screen."""

    AHEAD = auto()
    WEST = auto()
    EAST = auto()
    DOWN = auto()


class Mood(Enum):
    CALM = auto()
    GLAD = auto()
    SAD = auto()
    SPEAKING = auto()
    SHOUTING = auto()
    SURPRISED = auto()
    SMUG = auto()
    CROSS = auto()


class Arm(Enum):
    REST = auto()
    THINK = auto()
    POINT = auto()
    RAISE = auto()
    SLAP = auto()
    CHEER = auto()
    DESPAIR = auto()
    SHRUG = auto()
    EMPTY = auto()  # no cards are left: both forearms rest


class Pose(NamedTuple):
    gaze: Gaze = Gaze.AHEAD
    mood: Mood = Mood.CALM
    signal: Word | None = None  # it overrides the mood, a blink, and any gesture that would hide it
    gesture: Arm = Arm.REST
    blink: bool = False


class Layer(Enum):
    TORSO = auto()  # behind the table
    HEAD = auto()
    ARMS = auto()  # over the table and the head
    FINGERS = auto()  # over the cards


class Piece(NamedTuple):
    picture: pygame.Surface
    at: tuple[int, int]  # its top left, in pixels from the origin


_MOODS = {  # eyes, brows, mouth
    Mood.CALM: ("open", "rest", "rest"),
    Mood.GLAD: ("glad", "lifted", "glad"),
    Mood.SAD: ("sad-down", "sad", "sad"),
    Mood.SPEAKING: ("open", "rest", "speaking"),
    Mood.SHOUTING: ("open", "stern", "shouting"),
    Mood.SURPRISED: ("wide", "lifted", "round"),  # brows at their highest would be a signal
    Mood.SMUG: ("narrow", "smug", "smug"),
    Mood.CROSS: ("narrow", "stern", "cross"),
}
_SIGNALS = {
    Word.ESPASA: ("wide", "raised", "rest"),
    Word.BASTO: ("wink", "wink", "rest"),
    Word.MANILLA_ESPASES: ("open", "rest", "tongue-right"),
    Word.MANILLA_OROS: ("open", "rest", "tongue-left"),
    Word.THREE: ("open", "rest", "lip"),
    Word.TWO: ("open", "rest", "puff"),
    Word.CEC: ("closed", "rest", "rest"),
    Word.ENVIT_33: ("open", "rest", "pursed"),
    Word.ENVIT_32: _MOODS[Mood.CALM],
    Word.ENVIT_31: _MOODS[Mood.CALM],
}
_SHRUGS: dict[Word | None, str] = {Word.ENVIT_32: "west", Word.ENVIT_31: "east"}  # their right shoulder, their left
_TURN = {Gaze.AHEAD: (0, 0), Gaze.WEST: (-4, 0), Gaze.EAST: (4, 0), Gaze.DOWN: (0, 3)}
_TURN_FOR_SLANT = -14  # someone who sits at a side faces the middle of the table
_DEPTH = {"head": 0.0, "nose": 1.5}  # what stands out further moves further as the head turns
# A medallion's diameter and the origin's place in it. It makes room for a shoulder that signals.
_VIEWS = {None: (248, (124, 114)), "west": (248, (148, 100)), "east": (248, (100, 100))}
_CLOSE_UP = (204, (102, 102))


def _face(pieces: dict[str, Piece], pose: Pose, scale: float, slant: float = 0) -> list[Piece]:
    signal = _SIGNALS.get(pose.signal) if pose.signal else None
    eyes, brows, mouth = signal or _MOODS[pose.mood]
    if pose.blink and not signal and eyes != "glad":
        eyes = "blink"
    elif eyes in ("open", "narrow", "wide"):
        down = "wide-ahead" if eyes == "wide" else "open-down"
        eyes = down if pose.gaze is Gaze.DOWN else f"{eyes}-{pose.gaze.name.lower()}"
    chosen = {
        "eyes": eyes,
        "brows": brows,
        "mouth": mouth,
        "head": "puffed" if mouth == "pursed" else "rest",
    }
    face = []
    turn = _TURN[pose.gaze][0] + _TURN_FOR_SLANT * slant, _TURN[pose.gaze][1]
    for part in FACE_PARTS:
        if piece := pieces.get(f"{part} {chosen.get(part, 'rest')}"):
            across, down_by = (round(shift * scale * _DEPTH.get(part, 1)) for shift in turn)
            face.append(Piece(piece.picture, (piece.at[0] + across, piece.at[1] + down_by)))
    return face


def _arms(pose: Pose) -> list[str]:
    shrug, empty = _SHRUGS.get(pose.signal), pose.gesture is Arm.EMPTY
    hides = shrug or (pose.signal in _SIGNALS and pose.gesture in (Arm.THINK, Arm.DESPAIR))
    free = "rest" if empty or hides else pose.gesture.name.lower()
    return [
        f"upper west-{'lifted' if shrug == 'west' else 'table'}",
        f"upper east-{'lifted' if shrug == 'east' else ELBOWS[free]}",
        "forearm empty" if empty else "thumb hold",
        f"forearm {free}",
        *([f"marks {shrug}"] if shrug else []),
    ]


def _sheared(picture: pygame.Surface, slant: float) -> pygame.Surface:
    """Each column lies ``slant`` pixels lower than the one to its left."""
    width, height = picture.size
    sheared, first = art.blank((width, height + round(abs(slant) * width))), max(0, -slant * width)
    columns = ((picture, (x, round(first + slant * x)), (x, 0, 1, height)) for x in range(width))
    sheared.blits(columns, doreturn=False)
    return sheared


def _cut(name: str, cells: dict[str, Cell], density: float, scale: float, slant: float = 0) -> dict[str, Piece]:
    sheet, pieces = art.load(name), {}
    for piece, cell in cells.items():
        picture, shear = sheet.subsurface(cell.area(density)), 0 if piece.split()[0] in FACE_PARTS else slant
        rise, drop = sorted((shear * cell.left, shear * (cell.left + cell.width)))
        # Both edges are rounded, not the size, so that pieces that meet still meet.
        left, top = round(cell.left * scale), round((cell.top + rise) * scale)
        size = round((cell.left + cell.width) * scale) - left, round((cell.top + cell.height + drop) * scale) - top
        picture = pygame.transform.smoothscale(_sheared(picture, shear) if shear else picture, size)
        pieces[piece] = Piece(picture, (left, top))
    return pieces


class Figure:
    """A character at ``scale`` pixels to a unit. It touches no display, so a worker thread can make one."""

    def __init__(self, character: str, scale: float, slant: float = 0) -> None:
        """With a ``slant`` the body follows a rim that drops so much to the right."""
        self.scale, self.slant = scale, slant
        size = next((size for size, density in DENSITIES.items() if density >= scale), "large")
        self._pieces = _cut(sheet_file(character, size), layout(character).figure, DENSITIES[size], scale, slant)

    def pieces(self, layer: Layer, pose: Pose) -> list[Piece]:
        """From back to front, and the same surfaces every time."""
        if layer is Layer.HEAD:
            return _face(self._pieces, pose, self.scale, self.slant)
        if layer is Layer.TORSO:
            names = [f"torso {_SHRUGS.get(pose.signal, 'rest')}"]
        elif layer is Layer.ARMS:
            names = _arms(pose)
        else:
            names = [] if pose.gesture is Arm.EMPTY else ["forearm hold"]
        return [self._pieces[name] for name in names]


BUSTS: dict[str, dict[str, Piece]] = {}  # those that have been loaded


def bust_pieces(character: str) -> dict[str, Piece]:
    if character not in BUSTS:
        BUSTS[character] = _cut(sheet_file(character, BUST), layout(character).bust, 1, 1)
    return BUSTS[character]


@lru_cache(maxsize=8)
def _medallion(side: int) -> tuple[pygame.Surface, pygame.Surface]:
    """Its disc and its rim."""
    disc, rim = art.blank((3 * side, 3 * side)), art.blank((3 * side, 3 * side))
    disc.fill((255, 255, 255, 0))
    rim.fill((*pygame.Color(INK)[:3], 0))
    line = max(3, side // 14)
    pygame.draw.circle(disc, "white", disc.get_rect().center, 1.5 * side - line / 2)
    pygame.draw.aacircle(rim, INK, rim.get_rect().center, 1.5 * side - 1, line)
    return pygame.transform.smoothscale(disc, (side, side)), pygame.transform.smoothscale(rim, (side, side))


def bust(character: str, pose: Pose, side: int) -> pygame.Surface:
    """Head and shoulders in a round medallion. A small one closes in on the face, unless a shoulder is signalling."""
    pieces, shrug = bust_pieces(character), _SHRUGS.get(pose.signal)
    span, origin = _CLOSE_UP if side < 56 and not shrug else _VIEWS[shrug]
    layers = [pieces[f"torso {shrug or 'rest'}"], *_face(pieces, pose, 1)]
    if shrug:
        layers.append(pieces[f"shoulder {shrug}"])
    face = art.blank((span, span))
    face.fill(layout(character).wall)
    for picture, (x, y) in layers:
        face.blit(picture, (x + origin[0], y + origin[1]))
    face = pygame.transform.smoothscale(face, (side, side))
    disc, rim = _medallion(side)
    face.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(rim)
    return face


def sheet_files() -> list[str]:
    """Every picture. Each character also has a layout, which making a figure or a bust reads."""
    return [sheet_file(character, size) for character in CHARACTERS for size in (*DENSITIES, BUST)]
