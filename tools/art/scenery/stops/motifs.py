"""Small things that several places share."""

from collections.abc import Sequence

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, drop, ellipse, evenly, normals, symmetric, turn
from tools.art.engraving.press import ORANGE, RED, YELLOW
from tools.art.scenery.block import BRASS, IRON, OAK, WALNUT, Block, between, box, polygon

FLAME, SANDSTONE, SILVER, COPPER, WHITE = "#f8e890", "#d4b078", "#c4ccc8", "#c87038", "#ffffff"


def arch(half_width: float, top: float, bottom: float, rise: float | None = None) -> Curve:
    rise = rise or half_width
    head = ellipse((top + rise) * 1j, half_width, rise, 180, 360)
    return np.concatenate([head, [half_width + bottom * 1j, -half_width + bottom * 1j], head[:1]])


def voussoirs(b: Block, radius: float, depth: float, count: int, colours: Sequence[str]) -> None:
    """The stones of a round arch about the origin."""
    for index in range(count):
        start, end = 180 + 180 * index / count, 180 + 180 * (index + 1) / count
        inner, outer = ellipse(0, radius, None, start, end), ellipse(0, radius + depth, None, end, start)
        b.shape(np.concatenate([inner, outer, inner[:1]]), colours[index % len(colours)], depth / 6, 0.8)


def nail(b: Block, drop_to: float = 0) -> None:
    b.solid(ellipse(0, 1.7))
    if drop_to:
        b.line(between(0, drop_to * 1j), 1, taper=0)


def links(b: Block, length: float) -> None:
    """A chain that rises from the origin."""
    for y in np.arange(0, length, 9):
        b.line(ellipse(-(y + 2.5) * 1j, 1.9, 3.2), 1, taper=0)
        b.line(between(-(y + 4) * 1j, -(y + 10) * 1j), 1.4, taper=0.2)


def ledge(b: Block, half_width: float, colour: str = OAK) -> None:
    for half in b.halves():
        half.at(half_width - 14).shape("!-4,4 !4,4 4,11 2,15 !0,21 -2,15 -4,11", WALNUT, 2)
    b.plank(-half_width, 0, half_width, 6, colour)


def fire(b: Block) -> None:
    """Logs and flames about 60 wide, standing on the origin."""
    for colour, size, line in ((RED, 1, 0.7), (ORANGE, 0.8, 0), (YELLOW, 0.58, 0), (FLAME, 0.32, 0)):
        for x, height, bend in ((-20, 34, 0.14), (20, 38, -0.14), (-10, 52, -0.1), (11, 56, 0.1), (0, 66, -0.08)):
            b.shape(almond(x * 0.6 * size - 2j, x * size * 1.3 - height * size * 1j, 0.36, bend), colour, line=line)
    for half in b.halves():
        half.rod("-8,-9 30,-1", WALNUT, 7, 9, shade=3)
        half.shape(ellipse(30 - 1j, 3.4, 4.6), ORANGE, line=0.7)


def candle(b: Block) -> None:
    b.shape(box(-2, -15, 2, 0), WHITE, line=0.6)
    b.shape(drop(-28j, -15.5j, 0.5), YELLOW, line=0.4)
    b.tint(drop(-23j, -16j, 0.45), WHITE)
    b.shape(symmetric("!0,0 !6,-1 3,3 !0,4"), BRASS, line=0.6)


def lantern(b: Block, metal: str = IRON) -> None:
    """Glazed, with the origin at its flame."""
    b.line(ellipse(-34j, 4.4), 1.3, taper=0)
    b.shape(polygon("-16,-16 16,-16 12,18 -12,18"), YELLOW)
    b.tint(ellipse(1j, 10, 14), FLAME)
    b.shape(drop(-9j, 9j, 0.42), WHITE, line=0.5)
    b.shape(box(-3, 10, 3, 18), metal, line=0.6)
    for half in b.halves():
        half.line("9,-16 7,18", 1.2, taper=0)
    b.shape(symmetric("!0,-31 !4,-31 8,-24 !19,-17 !19,-14 !0,-14"), metal, 3)
    b.shape(symmetric("!0,17 !14,17 !14,21 5,23 !0,28"), metal, 2)


def heavens(b: Block, area: tuple[float, float, float, float], colours: Sequence[str]) -> None:
    """A sky of even bands that are streaked into each other."""
    left, top, right, bottom = area
    for y, colour in zip(np.linspace(top, bottom, len(colours), endpoint=False), colours, strict=True):
        b.tint(box(left, y, right, bottom + 40), colour)
        for _ in range(int((right - left) / 5)):
            start = complex(b.rng.uniform(left - 14, right), y - abs(b.rng.normal(0, 5)))
            b.line(between(start, start + b.rng.uniform(14, 34)), 1.2, colour, 1)


def water(b: Block, area: tuple[float, float, float, float], colour: str, gleam: str) -> None:
    left, top, right, bottom = area
    b.shape(box(*area), colour, line=0.5)
    for index in range(int((right - left) * (bottom - top) / 48)):
        start = complex(b.rng.uniform(left - 8, right), b.rng.uniform(top + 2, bottom))
        ripple = between(start, start + b.rng.uniform(7, 18))
        b.line(ripple, 0.5 if index % 2 else 1.1, None if index % 2 else gleam, 1)


def tower(b: Block, half_width: float, height: float, colour: str = SANDSTONE, merlon: float = 3) -> None:
    """A battlemented tower or wall, standing on the origin."""
    count = 2 * max(1, round(half_width / merlon - 0.5)) + 1
    edges = np.linspace(-half_width, half_width, count + 1)
    tops = [f"{x},{-height + merlon * (index % 2)}" for index in range(count) for x in edges[index : index + 2]]
    b.shape(polygon(f"{-half_width},0 {' '.join(tops)} {half_width},0"), colour, line=0.65)
    b.hatch(box(max(half_width * 0.4, half_width - 6), -height + merlon, half_width, 0), 0, 80, 0.45, 1.7)
    if height > 1.6 * half_width:
        b.at(-height * 0.55j).solid(arch(merlon * 0.4, -merlon, merlon * 0.6))


def cottage(b: Block, half_width: float = 7, wall: str = WHITE) -> None:
    b.shape(box(-half_width, -10, half_width, 0), wall, 1.6, 0.55)
    b.shape(
        polygon(f"{-half_width - 1},-10 {1 - half_width},-14 {half_width - 1},-14 {half_width + 1},-10"),
        COPPER,
        0,
        0.55,
    )
    for x in (-half_width / 2, half_width / 3):
        b.solid(box(x - 0.9, -7.5, x + 0.9, -4))


def lateen(b: Block, hull: str = WALNUT) -> None:
    """A boat about 60 long under a lateen sail, with the origin at its waterline."""
    b.rod("0,-3 -2,-48", OAK, 2, line=0.5)
    sail = "!24,-72 -3,-44 !-28,-10 0,-12 !25,-9 22,-38"
    b.shape(sail, WHITE, 3, 0.8, 80)
    for x in (-15, -4, 7, 16):
        b.line(f"{x},{-41.5 - x * 1.13} {x + 1.6},{-26 - x * 0.5} {x + 1},-11", 0.4)
    b.line("27,-76 -3,-45 -31,-7", 1.4, taper=0.4)
    b.shape("!24,-73 31,-75 !39,-71 31,-70", RED, line=0.4)
    b.shape("!-33,-11 -16,-5 10,-4.5 !31,-8 24,2 0,3 -24,2", hull, 2, 0.8)
    b.line("-29,-6.5 -14,-2 10,-1.6 27,-4.5", 1.1, YELLOW, 0.2)


def frond(b: Block, spine: Curve, width: float, colour: str, step: float = 3.4, line: float = 0.45) -> None:
    """A palm leaf, an ear of grain or a sprig: leaflets on both sides of a rib."""
    points = evenly(spine, step)
    for index, (at, across) in enumerate(zip(points, normals(points), strict=True)):
        length = width * (0.4 + 0.6 * np.sin(np.pi * (0.1 + 0.85 * index / len(points))))
        for side in (1, -1):
            b.shape(almond(at, at + length * (side * across * 0.75 - 0.7j * across), 0.26), colour, line=line)
    if line:
        b.line(spine, 0.8)


def fringe(b: Block, path: str, length: float = 6) -> None:
    edge = curve(path)
    b.rod(edge + length * 0.5j, BRASS, length, line=0.4)
    for at in evenly(edge, 2.4):
        b.line(between(at, at + length * 1j), 0.5, taper=0.2)


def tassel(b: Block, colour: str = BRASS) -> None:
    b.shape(polygon("-2,3 2,3 4.5,16 -4.5,16"), colour, line=0.6)
    for x in (-1, 0, 1):
        b.line(between(x + 5j, 2.2 * x + 16j), 0.4)
    b.shape(ellipse(2j, 2.8), colour, line=0.6)


def rosette(b: Block, radius: float, colour: str, heart: str = YELLOW, petals: int = 8, line: float = 0) -> None:
    for petal in range(petals):
        b.shape(drop(0, radius * turn(360 * petal / petals - 90), 3.2 / petals), colour, line=line)
    b.shape(ellipse(0, radius / 4), heart, line=line)


def bat(b: Block, colour: str, line: float = 0) -> None:
    """The city's bat, 60 across."""
    wing = "!0,-3 !3,-5 9,-6 !15,-15 24,-10 !31,3 25,1 !21,7 16,4 !11,10 7,7 !0,14"
    for half in b.halves():
        half.shape(wing, colour, line=line)
        for tip in ("21,7", "11,10") if line else ():
            half.line(f"15,-14 {tip}", line * 0.7)
    b.shape(symmetric("0,-9 !1.6,-9 !4.4,-14.5 4.4,-7 !3,-4 4.2,3 !0,15"), colour, line=line)


def crown(b: Block) -> None:
    """An open crown, 30 across, standing on the origin."""
    b.shape(symmetric("!0,-17 !4,-8 !8,-14 !10.5,-7 !16,-14 !12,0 !0,0"), BRASS, 1.5, 0.7)
    b.line("-13,-4 13,-4", 0.6, taper=0)
    for tip in (-17j, 8 - 14j, -8 - 14j, 16 - 14j, -16 - 14j):
        b.shape(ellipse(tip, 1.7), YELLOW, line=0.5)
