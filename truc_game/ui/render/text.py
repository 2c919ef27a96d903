"""Text, wrapped and shrunk to fit its box."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import font_source_serif_pro
import pygame

FONTS = Path(font_source_serif_pro.__file__).parent / "files"
_ITALICS = {"Regular": "It", "Semibold": "SemiboldIt", "Bold": "BoldIt"}
FACES = (*_ITALICS, *_ITALICS.values())
_VALENCIAN = re.compile(r"\b(males|bones|[Cc]ama|[Cc]ames|mà|[Pp]arda)\b")
_LEADING = 1.17
_PROBE, _NO_LETTER = 16, "\ue7ff"  # a size, and a character for private use
_LONGEST = 2000  # letters; no box holds more

# Opening a font takes a fifth of a frame, so the larger sizes come in steps of a twelfth.
_SIZES = (*range(1, 24), *(round(24 * (13 / 12) ** step) for step in range(50)))


class Fitted(NamedTuple):
    lines: list[str]
    pixels: int
    whole: bool  # False if it had to be cut short

    @property
    def height(self) -> int:
        return round(self.pixels * _LEADING * len(self.lines))


class Letters:
    """One face at one size."""

    def __init__(self, face: str, pixels: int) -> None:
        self.font = pygame.font.Font(FONTS / f"SourceSerifPro-{face}.ttf", pixels)
        # The font gives these signs, which are made of several parts, the width of one part. Spaces make up the rest.
        signs, space = '%«»…“”"', self.font.size(" ")[0]
        self._padding = {
            ord(sign): sign + " " * round(max(0, metrics[1] - metrics[4]) / space + 0.25)
            for sign, metrics in zip(signs, self.font.metrics(signs), strict=True)
            if metrics
        }
        self._widths: dict[str, int] = {}

    def _spaced(self, line: str) -> str:
        line = line.translate(self._padding)
        return line.replace(" j", "  j") if self.font.point_size < 16 else line  # a small j's tail fills the space

    def width(self, line: str) -> int:
        # Not an lru_cache, whose cycle would keep a discarded font in memory until the collector came.
        if line not in self._widths:
            if len(self._widths) >= 256:
                self._widths.clear()
            self._widths[line] = self.font.size(self._spaced(line))[0]
        return self._widths[line]

    def render(self, line: str, colour: str) -> pygame.Surface:
        return self.font.render(self._spaced(line), True, colour)


font = lru_cache(maxsize=36)(Letters)  # half a megabyte each


class Face(NamedTuple):
    weight: str
    foreign_in_italics: bool  # in English, where "males" and "bones" would otherwise read as English

    def runs(self, line: str, pixels: int) -> Iterator[tuple[Letters, str]]:
        parts = _VALENCIAN.split(line) if self.foreign_in_italics else [line]
        for part, weight in zip(parts, cycle((self.weight, _ITALICS[self.weight]))):
            if part:
                yield font(weight, pixels), part

    def width(self, line: str, pixels: int) -> int:
        return sum(letters.width(part) for letters, part in self.runs(line, pixels))


@lru_cache(maxsize=1024)
def can_draw(letter: str) -> bool:
    """The font answers for a letter that it lacks with a box."""
    if letter.isascii() or not letter.isprintable():
        return letter.isprintable()
    own, box = (font("Regular", _PROBE).font.render(each, False, "black") for each in (letter, _NO_LETTER))
    return pygame.image.tobytes(own, "P") != pygame.image.tobytes(box, "P")


def printable(text: str) -> str:
    """Text that anyone typed, with a mark for each control character and each letter that the font lacks."""
    if text.isascii() and text.isprintable():
        return text[:_LONGEST]
    return "".join(letter if can_draw(letter) else "·" for letter in unicodedata.normalize("NFC", text[:_LONGEST]))


def _wrapped(text: str, measure: Callable[[str], int], width: int, split_words: bool) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        if len(paragraph) < 60 and measure(whole := printable(paragraph).lstrip(" ")) <= width:
            lines.append(whole)
            continue
        for word in printable(paragraph).split(" "):
            if line and measure(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while split_words and len(line) > 1 and measure(line) > width:  # such as a long path
                fits = next(end for end in range(2, len(line) + 1) if measure(line[:end]) > width) - 1
                lines.append(line[:fits])
                line = line[fits:]
        lines.append(line)
    return lines


def _size_within(pixels: int) -> int:
    return _SIZES[max(0, bisect(_SIZES, pixels) - 1)]


def open_fonts(smallest: int, largest: int) -> Iterator[Letters]:
    """Those that most screens use, one at each step."""
    sizes = (pixels for pixels in _SIZES if _size_within(smallest) <= pixels <= largest)
    return (font(face, pixels) for pixels in sizes for face in ("Regular", "Bold"))


@lru_cache(maxsize=512)
def fitted(text: str, face: Face, largest: int, smallest: int, box: tuple[int, int]) -> Fitted:
    """The largest size at which a text fits a box of pixels."""
    nearest, smallest = min(_SIZES, key=lambda size: abs(size - largest)), _size_within(smallest)
    pixels = max(smallest, _size_within(min(nearest, int((box[1] + 0.5) / _LEADING))))
    while True:
        measure, last = partial(face.width, pixels=pixels), pixels <= smallest
        fit = Fitted(_wrapped(text, measure, box[0], last), pixels, True)
        widest = max(map(measure, fit.lines))
        if fit.height <= box[1] and widest <= box[0]:
            return fit
        if last:
            lines = fit.lines[: max(1, int(box[1] / (pixels * _LEADING)))]
            return Fitted([*lines[:-1], lines[-1][:-2] + "…"], pixels, False)
        # Each size that is tried costs a font, so a word that is too long says at once how far to go.
        pixels = max(smallest, _size_within(min(pixels - 1, pixels * box[0] // max(1, widest))))


def rendered(fit: Fitted, face: Face, colour: str, align: float) -> pygame.Surface:
    """``align`` is 0 for left, 0.5 for centred and 1 for right."""
    widths = [face.width(line, fit.pixels) for line in fit.lines]
    surface = pygame.Surface((max(*widths, 1), fit.height + 2), pygame.SRCALPHA)
    for index, (line, width) in enumerate(zip(fit.lines, widths, strict=True)):
        left, baseline = (surface.width - width) * align, (index * _LEADING + 0.9) * fit.pixels
        for letters, part in face.runs(line, fit.pixels):
            if letters.width(part):
                at = left, baseline - letters.font.get_ascent()
                surface.blit(letters.render(part, colour), at, special_flags=pygame.BLEND_RGBA_MAX)
            left += letters.width(part)
    return surface
