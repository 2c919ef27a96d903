"""The shipped pictures, and the paper, frames and marks that are drawn to size."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, pi, sin

import pygame

from truc_game.resources import reading
from truc_game.ui.render.theme import INK

CARD_RATIO = 1.58
_SMALL_CARD = 240
_FINE = 3  # shapes are drawn this much larger, and smoothed down

Size = tuple[int, int]
Points = Sequence[tuple[float, float]]


def load(name: str) -> pygame.Surface:
    with reading(name, pygame.error) as path:
        image = pygame.image.load(path)
    return image.convert(blank((1, 1)))


@cache
def picture(name: str) -> pygame.Surface:
    """A small picture, kept for good."""
    return load(name)


@lru_cache(maxsize=4)
def _large_card(name: str) -> pygame.Surface:
    return load(f"cards/{name}.webp")


def blank(size: tuple[float, float]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def scaled(name: str, size: Size, opacity: float = 1) -> pygame.Surface:
    image = pygame.transform.smoothscale(picture(name), size)
    if opacity < 1:
        image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def rounded(size: Size, radius: float, colour: str, line: float = 0) -> pygame.Surface:
    """A box with smooth round corners: filled, or an outline ``line`` wide."""
    corner = max(1, min(round(radius), size[0] // 2, size[1] // 2))
    width = min(max(1, round(line)), corner) if line else 0
    large = blank((2 * corner * _FINE,) * 2)
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.circle(large, colour, (corner * _FINE,) * 2, corner * _FINE, width * _FINE)
    ring, box = pygame.transform.smoothscale(large, (2 * corner,) * 2), blank(size)
    pygame.draw.rect(box, colour, box.get_rect(), width)
    for x in (0, 1):
        for y in (0, 1):
            place = (x * (size[0] - corner), y * (size[1] - corner), corner, corner)
            box.fill(0, place)
            box.blit(ring, place, (x * corner, y * corner, corner, corner), pygame.BLEND_RGBA_MAX)
    return box


def shadowed(thing: pygame.Surface, margin: int) -> pygame.Surface:
    """A rectangular thing over its soft shadow, with ``margin`` added all round."""
    whole = blank((thing.width + 2 * margin, thing.height + 2 * margin))
    for inset in range(margin):
        box = whole.get_rect().inflate(-2 * inset - margin // 2, -2 * inset - margin // 2).move(0, margin // 4)
        darkness = round(130 * ((inset + 1) / margin) ** 2)
        pygame.draw.rect(whole, (12, 6, 0, darkness), box, 0 if inset == margin - 1 else 2, 2 * margin - inset)
    whole.blit(thing, (margin, margin))
    return whole


def glowing(thing: pygame.Surface, colour: str, margin: int) -> pygame.Surface:
    """A rectangular thing with a bright rim that fades outwards, and ``margin`` added all round."""
    whole, light = blank((thing.width + 2 * margin, thing.height + 2 * margin)), pygame.Color(colour)
    for inset in range(1, margin):
        light.a = round(255 * min(1, (1.35 * inset / margin) ** 3))
        box = whole.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(whole, light, box, 0 if inset == margin - 1 else 2, round(1.3 * margin) - inset)
    whole.blit(thing, (margin, margin))
    return whole


def panel(grain: pygame.Surface, size: Size, unit: float, tint: str | None, edge: str, ornate: bool) -> pygame.Surface:
    """A sheet of some grain with a printed frame. With a ``tint`` it is stencilled all over."""
    sheet = blank(size)
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            sheet.blit(grain, (x, y))
    if tint:
        sheet.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    for inset, line in ((6, 2), (10, 0.8)) if ornate else ((2.5, 1),):
        frame = sheet.get_rect().inflate(-2 * round(inset * unit), -2 * round(inset * unit))
        pygame.draw.rect(sheet, edge, frame, max(1, round(line * unit)))
    sheet.blit(rounded(size, 4 * unit, "white"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


def card_face(name: str, width: int) -> pygame.Surface:
    source = picture(f"cards/small/{name}.webp") if width <= _SMALL_CARD * 1.1 else _large_card(name)
    return pygame.transform.smoothscale(source, (width, round(width * CARD_RATIO)))


def polygon(size: Size, points: Points, colour: str, edge: str | None = INK, line: float = 1) -> pygame.Surface:
    """A smooth shape. Its points run from 0 to 1 across and down."""
    large, margin = blank((size[0] * _FINE, size[1] * _FINE)), line * _FINE
    large.fill((*pygame.Color(edge or colour)[:3], 0))
    placed = [(margin + x * (large.width - 2 * margin), margin + y * (large.height - 2 * margin)) for x, y in points]
    pygame.draw.polygon(large, colour, placed)
    if edge:
        pygame.draw.lines(large, edge, True, placed, max(1, round(margin)))
    return pygame.transform.smoothscale(large, size)


def curve(size: Size, points: Points, colour: str, line: float) -> pygame.Surface:
    """A smooth line through points that run from 0 to 1 across and down."""
    large = blank((size[0] * 2, size[1] * 2))
    large.fill((*pygame.Color(colour)[:3], 0))
    placed = [(2 * line + x * (large.width - 4 * line), 2 * line + y * (large.height - 4 * line)) for x, y in points]
    pygame.draw.lines(large, colour, False, placed, max(1, round(2 * line)))
    return pygame.transform.smoothscale(large, size)


STAR = tuple(
    (0.5 + reach * sin(tip * pi / 5), 0.54 - reach * cos(tip * pi / 5)) for tip, reach in enumerate((0.52, 0.23) * 5)
)
TICK = ((0, 0.58), (0.16, 0.42), (0.37, 0.64), (0.84, 0.04), (1, 0.18), (0.38, 0.98))
POINTER = ((0.28, 0), (0.72, 0), (0.72, 0.42), (1, 0.42), (0.5, 1), (0, 0.42), (0.28, 0.42))
DIAMOND = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
UP = ((0, 1), (1, 1), (0.5, 0))
DOWN = ((0, 0), (1, 0), (0.5, 1))
LEFT = ((1, 0), (1, 1), (0, 0.5))
RIGHT = ((0, 0), (0, 1), (1, 0.5))
