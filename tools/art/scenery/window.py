"""The open window, and the village at dusk beyond it."""

import numpy as np

from tools.art.engraving.curves import almond, ellipse, symmetric, turn
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery.block import CLAY, COBALT, OAK, PINE, WALNUT, Block, between, box, polygon

_HALF_WIDTH, _HEIGHT = 50, 138  # of the opening; the origin is the middle of the sill
_SHUTTER, _STONE, _NIGHT = "#4c7c78", "#c89868", "#34486c"


def view() -> Block:
    b = Block(-_HALF_WIDTH, -_HEIGHT, _HALF_WIDTH, 0)
    for top, colour in ((-140, _NIGHT), (-102, "#4c6484"), (-82, "#8c7c8c"), (-66, "#d08c64"), (-52, "#ecb458")):
        b.tint(box(-52, top, 52, 2), colour)
        for _ in range(22):
            start = complex(b.rng.uniform(-64, 46), top - abs(b.rng.normal(0, 5.5)))
            b.line(between(start, start + b.rng.uniform(14, 34)), 1.1, colour, 1)
    b.tint("!27,-117 20,-113 19,-105 25,-100 !33,-102 26,-104 23.5,-110", "#f4e4a0")
    for star in (-38 - 112j, 4 - 116j, 39 - 94j, -41 - 92j):
        b.tint(almond(star - 1.8j, star + 1.8j, 0.35), "#f4e4a0")
        b.tint(almond(star - 1.8, star + 1.8, 0.35), "#f4e4a0")
    b.shape("!-52,-40 -36,-47 -10,-42 12,-53 24,-55 38,-46 !52,-49 !52,2 !-52,2", "#6c6080", line=0.6)
    _dome(b.at(7 - 33j))
    _tower(b.at(-20 - 16j))
    for place, width in ((-41 - 22j, 14), (12 - 16j, 17), (-16 - 11j, 18)):
        house = b.at(place)
        house.shape(box(-width, 0, width, 26), "#b8a498", 3, 0.7)
        house.shape(polygon(f"{-width - 2},0 {-width + 3},-8 {width - 3},-8 {width + 2},0"), "#a85838", line=0.7)
        for x in np.arange(-width + 2, width, 3.0):
            house.line(between(x * 0.85 - 8j, x), 0.5)
        house.shape(box(-7, 3.5, -3, 9), YELLOW, line=0.6)
    _orange_tree(b.at(36 - 26j))
    return b


def _tower(b: Block) -> None:
    b.line("0,-98 0,-86", 0.8, taper=0)
    b.line("-3,-94.5 3,-94.5", 0.8, taper=0)
    b.shape(symmetric("0,-89 2,-85 !5,-80 !0,-80"), COBALT, line=0.7)
    for half, top, bottom in ((4.5, -80, -68), (9.5, -67, -45), (10.5, -44, 4)):
        b.shape(box(-half, top, half, bottom), _STONE, line=0.8)
        b.hatch(box(half * 0.45, top, half, bottom), 0, 80, 0.5, 1.6)
        b.shape(box(-half - 1.5, top - 1, half + 1.5, top + 1.2), _STONE, line=0.7)
    b.solid(symmetric("0,-77.5 1.7,-76 !1.7,-70 !0,-70"))
    b.solid(symmetric("0,-63 4,-60.5 !4.6,-48 !0,-48"))
    b.shape(symmetric("0,-59 2,-57.5 2.4,-54 !3.6,-51.5 !0,-51.5"), YELLOW, line=0)
    b.shape(ellipse(-34j, 4.6), "#ece0b8", line=0.7)
    b.line("0,-37.4 !0,-34 2.4,-33", 0.6, taper=0)
    b.solid(box(-1, -22, 1, -15))
    for half_block in b.halves():
        half_block.shape(polygon("7,-68 8.4,-75 9.8,-68"), _STONE, line=0.6)


def _dome(b: Block) -> None:
    b.shape(box(-12, 0, 12, 14), _STONE, 3, 0.7)
    b.shape(symmetric("0,-24 !2,-19 !2,-14 !0,-14"), _STONE, line=0.6)
    b.shape(symmetric("0,-16 7,-13 11.5,-6 !14,1 !0,1"), COBALT, 3, 0.8)
    for half in b.halves():
        half.line("0,-16 4,-9 5.5,1", 0.8, "#d8d0c0")


def _orange_tree(b: Block) -> None:
    b.shape("!-3,28 -1,14 !-6,2 !5,2 3,14 !5,28", WALNUT, line=0.7)
    b.shape(ellipse(-5j, 18, 21), "#2c4428", line=0.7)
    for index in range(64, 0, -1):
        place = 2.35 * index**0.5 * turn(137.5 * index)
        way = turn(137.5 * index + b.rng.uniform(-50, 50))
        place = complex(place.real * 0.9, place.imag * 1.05 - 5)
        b.shape(almond(place - 2 * way, place + 7 * way, 0.46), GREEN if index % 3 else "#48683c", line=0.5)
    for fruit in (-12 - 10j, -3 - 20j, 7 - 13j, -4 - 5j, -11 + 4j, 8 + 1j, 0 + 9j):
        b.shape(ellipse(fruit, 2.8), ORANGE, line=0.55)


def frame() -> Block:
    b = Block(-90, -156, 90, 14)
    for half in b.halves():
        half.plank(_HALF_WIDTH - 2, -_HEIGHT, _HALF_WIDTH + 4, 0, WALNUT)
        _shutter(half.at(_HALF_WIDTH + 4))
    b.plank(-64, -_HEIGHT - 11, 64, -_HEIGHT + 1, WALNUT)
    # A blind of slats, rolled up on its cord.
    for top in (-137, -134, -131):
        b.shape(box(-47, top, 47, top + 3), PINE, line=0.6)
    b.shape(box(-48, -129, 48, -121), PINE, 3, degrees=0)
    b.line("0,-138 1,-126 0,-120", 1, taper=0)
    b.shape(box(-55, 4, 55, 9), OAK, 3)
    for left in range(-60, 60, 15):
        b.shape(box(left, -1, left + 15, 5), CLAY, 1.2, 0.9)
    _geranium(b.at(-36 - 1j))
    return b


def _shutter(b: Block) -> None:
    """It stands a little open, so its free edge is the taller."""
    b.shape(polygon("0,-137 29,-143 29,3 0,-2"), _SHUTTER, line=1.1)
    for top, bottom in ((-131, -74), (-66, -9)):
        for y in np.arange(top, bottom, 5.2):
            lean = (y + 60) * 0.05
            b.shape(polygon(f"5,{y} 24,{y + lean} 24,{y + lean + 5} 5,{y + 5}"), _SHUTTER, line=0.55)
            b.line(between(complex(5, y + 0.8), complex(24, y + lean + 0.8)), 1.5, taper=0.3)
    for y in (-120, -22):
        b.solid(box(-2, y, 3.5, y + 6))


def _geranium(b: Block) -> None:
    for place in (-8 - 17j, 8 - 18j, -3 - 22j, 4 - 23j, 0 - 16j):
        b.shape(ellipse(place, 4.6, 3.8), GREEN, 1.4, 0.6)
    for place in (-7 - 28j, 5 - 31j):
        b.line(between(place, -20j), 0.7)
        for petal in range(6):
            b.shape(ellipse(place + 2.4 * turn(72 * petal) * (petal < 5), 1.9), RED, line=0.4)
    b.shape(polygon("-7,-12 7,-12 5,0 -5,0"), CLAY, 3, 0.8)
    b.shape(box(-8, -14, 8, -11), CLAY, line=0.8)
