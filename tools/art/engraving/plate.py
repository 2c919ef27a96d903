"""A drawing in two plates. What is drawn later hides what lies under it, in both."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import font_source_serif_pro
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tools.art.engraving.curves import Curve, Field, band, evenly, normals, turn

FINE = 3  # plate pixels to a picture's pixel
BARE = "#ffffff"  # the colour that covers what is under it and prints nothing
_LIGHT = turn(-140)  # it comes from the upper left
_FONTS = Path(font_source_serif_pro.__file__).parent / "files"


def noise(rng: np.random.Generator, size: tuple[int, int], grain: float, stretch: float = 1.0) -> Field:
    """Smooth noise of about unit spread, with blotches ``grain`` pixels tall and ``stretch`` times as wide."""
    cells = rng.standard_normal((int(size[1] / grain) + 3, int(size[0] / grain / stretch) + 3)).astype(np.float32)
    box = (1, 1, 1 + size[0] / grain / stretch, 1 + size[1] / grain)
    return np.asarray(Image.fromarray(cells).resize(size, Image.Resampling.BICUBIC, box))


def blurred(field: Field, radius: float) -> Field:
    picture = Image.fromarray((field.clip(0, 1) * 255).astype(np.uint8))
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(float(radius))), np.float32) / 255


class Plate:
    """Shapes are in local units, which ``at`` moves, scales and turns. Line widths are in the picture's pixels."""

    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.size, self.rng = size, np.random.default_rng(seed)
        self.colours = ["", BARE]  # the stencil plate holds indices into this; 0 is untouched paper
        self.stencil, self.ink = (Image.new("L", (size[0] * FINE, size[1] * FINE)) for _ in range(2))
        self._origin, self._factor, self._mirror = 0j, complex(FINE), False

    def at(self, where: complex, scale: float = 1, degrees: float = 0, mirror: bool = False) -> Self:
        moved = copy.copy(self)
        moved._origin = complex(self._placed(np.array([where]))[0])
        moved._factor = self._factor * scale * turn(-degrees if self._mirror else degrees)
        moved._mirror = self._mirror != mirror
        return moved

    def _placed(self, line: Curve) -> Curve:
        return self._origin + self._factor * (-np.conj(line) if self._mirror else line)

    def _index(self, colour: str) -> int:
        if colour not in self.colours:
            self.colours.append(colour)
        return self.colours.index(colour)

    @staticmethod
    def _polygon(image: Image.Image, outline: Curve, value: int) -> None:
        ImageDraw.Draw(image).polygon(list(zip(outline.real.tolist(), outline.imag.tolist(), strict=True)), value)

    @contextmanager
    def inside(self, outline: Curve) -> Iterator[None]:
        """What is drawn meanwhile shows only within the outline."""
        before = self.stencil.copy(), self.ink.copy()
        yield
        outside = Image.new("1", self.ink.size, 1)
        self._polygon(outside, self._placed(outline), 0)
        for layer, old in zip((self.stencil, self.ink), before, strict=True):
            layer.paste(old, mask=outside)

    def trim(self, margin: int) -> complex:
        """Cut away the plate's unused edges once it is drawn. Gives the new corner, in the picture's pixels."""
        boxes = np.array([found for layer in (self.stencil, self.ink) if (found := layer.getbbox())]) // FINE
        left, top = (int(edge) - margin for edge in boxes[:, :2].min(axis=0))
        right, bottom = (int(edge) + margin for edge in boxes[:, 2:].max(axis=0))
        used = left * FINE, top * FINE, right * FINE, bottom * FINE
        self.stencil, self.ink, self.size = self.stencil.crop(used), self.ink.crop(used), (right - left, bottom - top)
        return complex(left, top)

    def tint(self, outline: Curve, colour: str) -> None:
        """Colour alone, under whatever ink is there."""
        self._polygon(self.stencil, self._placed(outline), self._index(colour))

    def solid(self, outline: Curve) -> None:
        self._polygon(self.ink, self._placed(outline), 255)

    def shape(self, outline: Curve, colour: str, line: float = 2.2, shade: float = 0, degrees: float = 60) -> None:
        """A coloured thing. Away from the light its outline is heavier, and it is hatched ``shade`` units deep."""
        self.tint(outline, colour)
        placed = self._placed(outline)
        self._polygon(self.ink, placed, 0)
        if shade:
            self.hatch(outline, shade, degrees)
        if line:
            placed = evenly(placed, 3)
            inward = normals(placed) * np.sign((np.conj(placed[:-1]) * placed[1:]).imag.sum())
            self._stroke(self.ink, placed, line * (1 + 0.36 * (inward / _LIGHT).real), 255)

    def line(self, path: Curve, width: float = 1.3, colour: str | None = None, taper: float = 0.75) -> None:
        """A cut that swells in its middle: in ink, or in a colour."""
        placed = evenly(self._placed(path), 3)
        widths = width * (1 - taper + taper * 1.25 * np.abs(np.sin(np.linspace(0, np.pi, len(placed)))) ** 0.7)
        self._stroke(self.stencil if colour else self.ink, placed, widths, self._index(colour) if colour else 255)

    def _stroke(self, image: Image.Image, placed: Curve, widths: Field, value: int) -> None:
        tremor = noise(self.rng, (len(placed), 1), 9)[0]
        outline, count = band(placed, widths * FINE * (1 + 0.13 * tremor)), len(placed)
        for start in range(0, count - 1, 4):  # in short pieces, so that a line that crosses itself stays whole
            end = min(start + 5, count)
            self._polygon(
                image, np.concatenate([outline[start:end], outline[2 * count - end : 2 * count - start]]), value
            )

    def hatch(
        self, outline: Curve, depth: float, degrees: float = 60, gap: float = 4.2, flat: float = 0, broken: float = 0.14
    ) -> None:
        """Parallel cuts that thicken into the shadow, which reaches ``depth`` units in. ``flat`` shades it all."""
        placed = self._placed(outline)
        reach = max(depth * abs(self._factor), 1)
        pad = int(2 * reach) + 4
        left, top = int(placed.real.min()) - pad, int(placed.imag.min()) - pad
        size = int(placed.real.max()) + pad - left, int(placed.imag.max()) + pad - top
        inside, lit = Image.new("L", size), Image.new("L", size)
        self._polygon(inside, placed - complex(left, top), 255)
        self._polygon(lit, placed - complex(left, top) + reach * 0.8 * _LIGHT, 255)
        shadow = (1 - blurred(np.asarray(lit, np.float32) / 255, reach * 0.45)) * (depth > 0)
        down, across = np.ogrid[: size[1], : size[0]]
        heading = turn(-degrees if self._mirror else degrees) * self._factor / abs(self._factor)
        phase = (down * heading.real - across * heading.imag) / (gap * FINE) + 0.1 * noise(self.rng, size, 40)
        tone = flat + 0.66 * shadow - 0.1 + broken * noise(self.rng, size, 3.2 * FINE) * (shadow + flat > 0.06)
        cuts = (np.abs(2 * (phase % 1) - 1) < tone) & (tone > 0.1) & (np.asarray(inside) > 0)
        self.ink.paste(255, (left, top), Image.fromarray(cuts))

    def letter(
        self, text: str, height: float, colour: str | None = None, face: str = "Semibold", narrow: float = 1
    ) -> None:
        """Text centred on the origin, with capitals about ``height`` local units tall."""
        font = ImageFont.truetype(_FONTS / f"SourceSerifPro-{face}.ttf", height * abs(self._factor) / 0.67)
        side = int(font.getlength(text) + font.size)
        stamp = Image.new("L", (side, side))
        ImageDraw.Draw(stamp).text((side / 2, side / 2 + font.size * 0.335), text, 255, font, "ms")
        stamp = stamp.resize((int(side * narrow), side)).rotate(-np.degrees(np.angle(self._factor)), expand=True)
        corner = int(self._origin.real - stamp.width / 2), int(self._origin.imag - stamp.height / 2)
        mask = stamp.point(lambda level: 255 * (level > 127))
        (self.stencil if colour else self.ink).paste(self._index(colour) if colour else 255, corner, mask)
