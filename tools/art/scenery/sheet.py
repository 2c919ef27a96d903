"""A part of the room being printed. Every texture is a function of the place, so parts printed apart still join."""

from functools import cache

import numpy as np
import pygame
from PIL import Image

from tools.art.engraving.curves import Field
from tools.art.engraving.press import picture, rgb
from truc_game.ui.render.room import SHARP

BLACK = "#22160e"
_WORLD = pygame.Rect(-1200, -880, 2400, 1520)


@cache
def _cells(seed: int, across: float, down: float) -> Image.Image:
    shape = int(_WORLD.height / down) + 3, int(_WORLD.width / across) + 3
    return Image.fromarray(np.random.default_rng(seed).standard_normal(shape, np.float32))


def ramp(field: Field, start: float, end: float) -> Field:
    """0 up to ``start`` and 1 from ``end``, which may be the lower."""
    return ((field - start) / (end - start)).clip(0, 1)


def within(distance: Field, reach: Field | float) -> Field:
    """Where a distance in units is under ``reach``, with a smooth edge."""
    return ((reach - distance) * SHARP + 0.5).clip(0, 1)


def ridge(phase: Field) -> Field:
    """0 at whole numbers and 1 halfway between them."""
    return np.asarray(2 * np.abs(phase - np.rint(phase)))


def gouged(tone: Field, phase: Field) -> Field:
    """A tone as a woodcut gives it: whole steps, joined by cuts that follow ``phase`` and swell into the next step."""
    step = np.floor(tone)
    return np.asarray(step + ((1.5 * (tone - step) - 0.25 - ridge(phase)) * 5 + 0.5).clip(0, 1))


def toned(level: Field, tones: str) -> Field:
    """Colours for a level that counts along a list of them."""
    steps = np.array([rgb(tone) for tone in tones.split()])
    return np.dstack([np.interp(level, range(len(steps)), channel).astype(np.float32) for channel in steps.T])


def scatter(along: Field, across: Field, seed: int) -> Field:
    """Noise of about unit spread in any pair of coordinates: smooth along the first, new at each step of the second."""
    table = np.random.default_rng(seed).standard_normal((256, 256), np.float32)
    cell, row = np.floor(along), np.rint(across).astype(np.int32) & 255
    column, part = cell.astype(np.int32), along - cell
    part = part * part * (3 - 2 * part)
    return np.asarray(table[row, column & 255] * (1 - part) + table[row, (column + 1) & 255] * part)


class Sheet:
    def __init__(self, area: pygame.Rect, density: float = SHARP) -> None:
        self.area, self.density = area, density
        self.size = round(area.width * density), round(area.height * density)
        self.x: Field = area.left + (np.arange(self.size[0], dtype=np.float32)[None] + 0.5) / density
        self.y: Field = area.top + (np.arange(self.size[1], dtype=np.float32)[:, None] + 0.5) / density
        self.colour: Field = np.zeros((*self.size[::-1], 3), np.float32)
        # For the light: what lies in a thing's shadow, what shines by itself, and what has its own shading.
        self.shadow, self.glow, self.drawn = (np.zeros(self.size[::-1], np.float32) for _ in range(3))

    def noise(self, seed: int, across: float, down: float | None = None) -> Field:
        """Smooth noise of about unit spread, with blotches of this size in units."""
        down, area = down or across, self.area.move(-_WORLD.x, -_WORLD.y)
        part = (area.left / across, area.top / down, area.right / across, area.bottom / down)
        return np.asarray(_cells(seed, across, down).resize(self.size, Image.Resampling.BICUBIC, part))

    def paint(self, colour: str | Field, amount: Field) -> None:
        self.colour += ((rgb(colour) if isinstance(colour, str) else colour) - self.colour) * amount[..., None]

    def paste(self, image: Image.Image, corner: complex, cast: complex = 0, glow: float = 0, drawn: float = 1) -> None:
        """Lay a print on the sheet, with its shadow moved by ``cast``."""
        if cast and (found := self._overlap(image, corner + cast)):
            self.shadow[found[0]] = np.maximum(self.shadow[found[0]], found[1][..., 3])
        if found := self._overlap(image, corner):
            place, layers = found
            alpha = layers[..., 3]
            self.colour[place] += (layers[..., :3] - self.colour[place]) * alpha[..., None]
            for field, value in ((self.shadow, 0), (self.glow, glow), (self.drawn, drawn)):
                field[place] += (value - field[place]) * alpha

    def picture(self, density: float) -> Image.Image:
        size = round(self.area.width * density), round(self.area.height * density)
        return picture(self.colour).resize(size, Image.Resampling.LANCZOS)

    def _overlap(self, image: Image.Image, corner: complex) -> tuple[tuple[slice, slice], Field] | None:
        x, y = round((corner.real - self.area.x) * self.density), round((corner.imag - self.area.y) * self.density)
        seen = pygame.Rect((x, y), image.size).clip((0, 0), self.size)
        if not seen:
            return None
        part = image.crop((seen.left - x, seen.top - y, seen.right - x, seen.bottom - y))
        return (slice(seen.top, seen.bottom), slice(seen.left, seen.right)), np.asarray(part, np.float32) / 255
