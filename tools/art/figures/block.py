"""A plate for figures: measured in figure units, with a third block for shadows and with cuts that follow a form."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Curve, Field, band, curve, ellipse, evenly, normals, turn
from tools.art.engraving.plate import FINE, Plate

ZOOM = 2  # so a figure unit is ZOOM * FINE plate pixels
Box = tuple[int, int, int, int]  # left, top, right, bottom
_AWAY = turn(32)  # from the light


def spaced(line: Curve, count: int) -> Curve:
    """So many points, evenly along a line."""
    along = np.concatenate([[0], np.abs(np.diff(line)).cumsum()])
    marks = np.linspace(0, along[-1], count)
    return np.interp(marks, along, line.real) + 1j * np.interp(marks, along, line.imag)


def scalloped(line: Curve, step: float, depth: float) -> Curve:
    """A line in small arches, for lace and curls."""
    fine = evenly(line, step / 10)
    arched: Curve = fine + normals(fine) * depth * np.abs(np.sin(np.arange(len(fine)) * np.pi / 10))
    return arched


class Block(Plate):
    def __init__(self, box: Box, seed: int) -> None:
        super().__init__(((box[2] - box[0]) * ZOOM, (box[3] - box[1]) * ZOOM), seed)
        self.box, self.shadow = box, Image.new("L", self.ink.size)
        self._factor = complex(ZOOM * FINE)
        self._zero = self._origin = -complex(*box[:2]) * self._factor
        self._warp: Callable[[Curve], Curve] | None = None

    def sides(self) -> tuple[Self, Self]:
        """For what is drawn twice: as written, and mirrored."""
        return self, self.at(0, mirror=True)

    def warped(self, warp: Callable[[Curve], Curve]) -> Self:
        """The same block, with all that is drawn on it bent, in figure units."""
        bent = copy.copy(self)
        bent._warp = warp
        return bent

    def _placed(self, line: Curve) -> Curve:
        placed = super()._placed(line)
        if self._warp is None:
            return placed
        return self._zero + self._warp((placed - self._zero) / (ZOOM * FINE)) * ZOOM * FINE

    def at(self, where: complex, scale: float = 1, degrees: float = 0, mirror: bool = False) -> Self:
        plain = copy.copy(self)
        plain._warp = None  # or the new origin would be bent twice
        moved = Plate.at(plain, where, scale, degrees, mirror)
        moved._warp = self._warp
        return moved

    def _stroke(self, image: Image.Image, placed: Curve, widths: Field, value: int) -> None:
        along = np.arange(len(placed)) + self.rng.uniform(0, 999)
        tremor = 1 + 0.07 * np.sin(along / 7.3) + 0.05 * np.sin(along / 2.9)
        outline, count = band(placed, widths * ZOOM * FINE * tremor), len(placed)
        for start in range(0, count - 1, 8):
            end = min(start + 10, count)
            strip = np.concatenate([outline[start:end], outline[2 * count - end : 2 * count - start]])
            self._polygon(image, strip, value)

    def cut(self, paths: str, width: float = 1.3, colour: str | None = None, taper: float = 0.85) -> None:
        """Several lines, written with ``|`` between them."""
        for path in paths.split("|"):
            self.line(curve(path), width, colour, taper)

    def dim(self, outline: Curve) -> None:
        """A flat shadow. Where nothing is drawn it is translucent, so it falls on whatever the piece is laid over."""
        self._polygon(self.shadow, self._placed(outline), 255)

    def cast(self, outline: Curve, offset: complex = 2 + 4j) -> None:
        """The shadow of a thing that is about to be drawn."""
        self._polygon(self.shadow, self._placed(outline) + offset * ZOOM * FINE, 255)

    def lit(self, outline: Curve, offset: complex) -> None:
        self._polygon(self.shadow, self._placed(outline) + offset * ZOOM * FINE, 0)

    def fill(self, outline: Curve, colour: str) -> None:
        self.tint(outline, colour)
        for image in (self.ink, self.shadow):
            self._polygon(image, self._placed(outline), 0)

    def dot(self, centre: complex, radius: float, colour: str, line: float = 0.9) -> None:
        self.shape(ellipse(centre, radius), colour, line)

    @contextmanager
    def inside(self, outline: Curve) -> Iterator[None]:
        """Whatever is drawn meanwhile stops at an outline."""
        layers, outside = (self.stencil, self.ink, self.shadow), Image.new("1", self.ink.size, 1)
        before = [layer.copy() for layer in layers]
        self._polygon(outside, self._placed(outline), 0)
        yield
        for layer, old in zip(layers, before, strict=True):
            layer.paste(old, mask=outside)

    @contextmanager
    def form(
        self, outline: Curve, colour: str, line: float = 2.4, shade: float = 0, cuts: float = 0.85
    ) -> Iterator[None]:
        """A rounded thing and, within it, its pattern. Its shadow is ``shade`` deep, ``cuts`` of it hatched."""
        self.fill(outline, colour)
        placed = evenly(self._placed(outline), 3)
        inward = normals(placed) * np.sign((np.conj(placed[:-1]) * placed[1:]).imag.sum())
        with self.inside(outline):
            if shade:
                self._polygon(self.shadow, placed, 255)
                self._polygon(self.shadow, placed - _AWAY * shade * ZOOM * FINE, 0)
            yield
            if shade and cuts:
                self._feather_flank(placed[::7], inward[::7], shade * cuts * ZOOM * FINE)
        if line:
            self._stroke(self.ink, placed, line * (1 - 0.3 * (inward / _AWAY).real), 255)

    def shape(self, outline: Curve, colour: str, line: float = 2.2, shade: float = 0, degrees: float = 0) -> None:
        if line or shade:
            with self.form(outline, colour, line, shade):
                return
        self.fill(outline, colour)

    def _feather_flank(self, edge: Curve, inward: Curve, depth: float) -> None:
        for root, heading in zip(edge, inward, strict=True):
            facing = -(heading / _AWAY).real
            if facing > 0.25:
                reach = heading * turn(-28) * depth * (0.4 + facing) * self.rng.uniform(0.85, 1.1)
                self._wedge(root, root + reach, 1.5, 0.1)

    def _wedge(self, root: complex, tip: complex, width: float, bow: float) -> None:
        t = np.linspace(0, 1, 7)
        spine = root + (tip - root) * (t + 4j * bow * t * (1 - t))
        self._polygon(self.ink, band(spine, width * ZOOM * FINE * (1 - t) ** 0.6), 255)

    def feather(self, roots: str, tips: str, count: int, width: float = 1.2, bow: float = 0.06) -> None:
        """A row of cuts that start thick on one line and die away on another."""
        ends = [self._placed(spaced(curve(text), count)) for text in (roots, tips)]
        for root, tip in zip(*ends, strict=True):
            self._wedge(root, root + (tip - root) * self.rng.uniform(0.82, 1.08), width, bow)

    def strands(self, first: str, last: str, count: int, width: float = 1.1, colour: str | None = None) -> None:
        """Lines that pass by steps from one to another, each ending where it likes: hair, pleats, straw."""
        a, b = spaced(curve(first), 40), spaced(curve(last), 40)
        for share in np.linspace(0, 1, count):
            start, end = self.rng.integers(0, 12 if colour else 5, 2)
            self.line((a + (b - a) * share)[start : 40 - end], width, colour, 0.9)

    def fold(self, path: str, width: float = 1.7) -> None:
        """A crease in cloth, with its hollow."""
        for text in path.split("|"):
            line = spaced(curve(text), 24)
            self.cast(band(line, 3.2 * width * np.sin(np.linspace(0, np.pi, 24))), 1.6 + 1.6j)
            self.line(line, width, taper=0.95)
            roots = evenly(self._placed(line), 3 * ZOOM * FINE)
            for root, across, share in zip(roots, normals(roots), np.linspace(0, np.pi, len(roots)), strict=True):
                away = across * np.sign((across / _AWAY).real) * turn(25)
                self._wedge(root, root + away * (1 + 3.8 * width * np.sin(share)) * ZOOM * FINE, 1, 0.1)
