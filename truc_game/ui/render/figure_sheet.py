"""The pieces of a figure, and how they lie in its sheets. The game and the drawing tool share this.

Lengths are in figure units, from between the eyes. West and east are the screen's.
"""

import json
from functools import cache
from typing import NamedTuple

from truc_game.resources import reading

DENSITIES = {"medium": 5 / 3, "large": 7 / 3}  # pixels to a unit; a 1080p table needs 1.4
BUST = "bust"  # a third sheet, of head and shoulders alone, at a pixel to a unit
GRID = 3  # cells lie on multiples of this, which are whole pixels in every sheet

# Where the elbow is, for each forearm. The first two are the west arm's.
ELBOWS = {
    "hold": "table", "empty": "table", "rest": "table", "think": "tucked", "shrug": "in",
    "point": "out", "slap": "out", "raise": "up", "cheer": "up", "despair": "up",
}  # fmt: skip
PARTS = {
    "torso": ("rest", "west", "east"),
    "marks": ("west", "east"),
    "head": ("rest", "puffed"),
    "eyes": (
        *(f"{shape}-{gaze}" for shape in ("open", "narrow", "wide") for gaze in ("ahead", "west", "east")),
        *("open-down", "sad-down", "glad", "blink", "closed", "wink"),
    ),
    "brows": ("rest", "raised", "lifted", "sad", "stern", "wink", "smug"),
    "mouth": (
        *("rest", "glad", "sad", "speaking", "shouting", "round", "smug", "cross"),
        *("tongue-right", "tongue-left", "lip", "pursed", "puff"),
    ),
    "nose": ("rest",),
    "spectacles": ("rest",),
    "upper": (
        *("west-table", "west-lifted"),
        *(f"east-{elbow}" for elbow in ("table", "lifted", "tucked", "in", "out", "up")),
    ),
    "forearm": tuple(ELBOWS),
    "thumb": ("hold",),
}
FACE_PARTS = ("head", "mouth", "nose", "eyes", "spectacles", "brows")  # from back to front


class Cell(NamedTuple):
    x: int  # in the sheet
    y: int
    width: int
    height: int
    left: int  # on the figure
    top: int

    def area(self, density: float) -> tuple[int, int, int, int]:
        x, y, width, height = (round(length * density) for length in self[:4])
        return x, y, width, height


class Layout(NamedTuple):
    wall: str  # the colour behind a bust
    figure: dict[str, Cell]  # by part and variant: "eyes wink"
    bust: dict[str, Cell]


def sheet_file(character: str, size: str) -> str:
    return f"figures/{character}-{size}.webp"


def layout_file(character: str) -> str:
    return f"figures/{character}.json"


@cache
def layout(character: str) -> Layout:
    name = layout_file(character)
    with reading(name, AttributeError) as path:
        stored = json.loads(path.read_text(encoding="utf-8"))
        figure, bust = ({piece: Cell(*cell) for piece, cell in stored[kind].items()} for kind in ("figure", BUST))
        return Layout(stored["wall"], figure, bust)
