"""A small woodblock measured in layout units, cut boldly enough to read in the smallest window."""

import copy
from contextlib import AbstractContextManager

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Curve, curve, loop, swell
from tools.art.engraving.plate import Plate, blurred
from tools.art.engraving.press import INK, cut_out, mixed, picture, rgb
from truc_game.ui.render.room import SHARP

WALNUT, OAK, PINE, BRASS, CLAY = "#6e4426", "#946034", "#b8884c", "#d8a838", "#c07444"
COBALT, GLAZE, WINE, BOTTLE, STRAW, IRON = "#35609a", "#ece2c4", "#8c2c2c", "#4c7448", "#cfae60", "#54504a"


def box(left: float, top: float, right: float, bottom: float) -> Curve:
    return polygon(f"{left},{top} {right},{top} {right},{bottom} {left},{bottom}")


def polygon(text: str) -> Curve:
    return loop(" ".join(f"!{point}" for point in text.split()))


def between(start: complex, end: complex) -> Curve:
    return np.linspace(complex(start), complex(end), 8)


def _closed(outline: Curve | str) -> Curve:
    return loop(outline) if isinstance(outline, str) else outline


class Block:
    """A plate that covers the given bounds. Outlines and paths may be written as text, as for ``curve``."""

    def __init__(
        self, left: float, top: float, right: float, bottom: float, density: float = SHARP, seed: int = 0
    ) -> None:
        self.corner, self.density = complex(left, top), density
        size = round((right - left) * density), round((bottom - top) * density)
        self.plate = Plate(size, size[0] * size[1] + seed).at(-self.corner * density, density)
        self.rng = self.plate.rng

    def at(self, where: complex, scale: float = 1, degrees: float = 0, mirror: bool = False) -> "Block":
        moved = copy.copy(self)
        moved.plate = self.plate.at(where, scale, degrees, mirror)
        return moved

    def finer(self, share: float) -> "Block":
        """The same block with thinner lines and closer hatching, for a thing that is drawn small."""
        fine = copy.copy(self)
        fine.density *= share
        return fine

    def halves(self) -> tuple["Block", "Block"]:
        return self, self.at(0, mirror=True)

    def shape(
        self, outline: Curve | str, colour: str, shade: float = 0, line: float = 1.0, degrees: float = 60
    ) -> None:
        self.plate.shape(_closed(outline), colour, line * self.density)
        if shade:
            self.hatch(outline, shade, degrees)

    def hatch(self, outline: Curve | str, depth: float, degrees: float = 60, flat: float = 0, gap: float = 2.1) -> None:
        self.plate.hatch(_closed(outline), depth, degrees, gap * self.density, flat, 0.07)

    def tint(self, outline: Curve | str, colour: str) -> None:
        self.plate.tint(_closed(outline), colour)

    def solid(self, outline: Curve | str) -> None:
        self.plate.solid(_closed(outline))

    def line(self, path: Curve | str, width: float = 0.7, colour: str | None = None, taper: float = 0.75) -> None:
        self.plate.line(curve(path) if isinstance(path, str) else path, width * self.density, colour, taper)

    def rod(self, path: Curve | str, colour: str, *widths: float, shade: float = 0, line: float = 0.8) -> None:
        """A stick, a rope or a limb, of one width or passing through several."""
        spine = curve(path) if isinstance(path, str) else path
        self.shape(swell(spine, *(widths if len(widths) > 1 else widths * 2)), colour, shade, line)

    def inside(self, outline: Curve | str) -> AbstractContextManager[None]:
        return self.plate.inside(_closed(outline))

    def plank(self, left: float, top: float, right: float, bottom: float, colour: str = OAK) -> None:
        """A board with its grain running the long way."""
        self.shape(box(left, top, right, bottom), colour)
        width, height = right - left, bottom - top
        along, across = (complex(width), 1j * height) if width > height else (1j * height, complex(width))
        for _ in range(int(width * height / 70)):
            length = min(0.9, self.rng.uniform(10, 44) / abs(along))
            run = self.rng.uniform(0, 1 - length) + np.linspace(0, length, 12)
            drift = self.rng.uniform(0.14, 0.86) + 0.5 * np.sin(run * abs(along) / 8) / abs(across)
            self.line(complex(left, top) + run * along + drift * across, 0.45, taper=1)

    def printed(self, slip: float = 1.0) -> Image.Image:
        layers = np.asarray(cut_out(self.plate, slip), np.float32) / 255
        alpha = layers[..., 3]
        # Where the ink has slipped off the outline, bare paper would glitter against a dark ground.
        return picture(mixed(layers[..., :3], rgb(INK), 5 * (1 - blurred(alpha, 0.8))), alpha)
