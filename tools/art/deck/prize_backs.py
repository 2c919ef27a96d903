"""The backs that are won on the tour. Each is drawn as one half, twice, so that it is the same upside down."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tools.art.deck.back import frame
from tools.art.deck.faces import SIZE
from tools.art.engraving.curves import almond, curve, drop, ellipse, evenly, loop, normals, swell, symmetric, turn
from tools.art.engraving.plate import BARE, Plate
from tools.art.engraving.press import ORANGE, RED, YELLOW

_COBALT, _PALM, _LEAF, _NIGHT, _GOLD = "#2c5494", "#2c6048", "#4c7834", "#302838", "#dcb040"
_FIELD = loop("!-250,-436 !250,-436 !250,436 !-250,436")
_UPPER = loop("!-300,-474 !300,-474 !300,1 !-300,1")
_TILE = 248
_ORANGE_STEP = 166 + 124j


def _back(paint: Callable[[Plate], None], ground: str, edge: str) -> Plate:
    plate = Plate(SIZE, 0)
    p = plate.at(complex(*SIZE) / 2)
    for degrees in (0, 180):
        half = p.at(0, 1, degrees)
        with half.inside(_UPPER), half.inside(_FIELD):
            half.tint(_FIELD, ground)
            paint(half)
    frame(p, edge)
    return plate


def _tiles(p: Plate) -> None:
    for row in (-2, -1, 0):
        for column in (-1, 0, 1):
            rose = p.at(complex(column, row) * _TILE)
            for lobe in range(16):
                rose.tint(ellipse(100 * turn(22.5 * lobe), 19), BARE)
                rose.tint(ellipse(106 * turn(22.5 * lobe), 5), _COBALT)
            rose.tint(ellipse(0, 98), BARE)
            rose.line(ellipse(0, 92), 5, _COBALT, 0)
            for petal in range(8):
                way = turn(45 * petal)
                rose.tint(drop(16 * way, 84 * way, 0.46), _COBALT)
                rose.tint(almond(40 * way, 74 * way, 0.3), BARE)
                rose.tint(almond(56 * way * turn(22.5), 88 * way * turn(22.5), 0.34), ORANGE)
            rose.tint(ellipse(0, 24), YELLOW)
            rose.tint(ellipse(0, 9), _COBALT)
            for petal in range(4):
                way = turn(45 + 90 * petal)
                rose.at(_TILE * (0.5 + 0.5j)).tint(drop(5 * way, 48 * way, 0.56), YELLOW)


def _palms(p: Plate) -> None:
    top, t = -262j, np.linspace(0, 1, 20)
    p.tint(swell(curve("0,-262 0,-40"), 26, 22, 34), _GOLD)
    for y in range(-226, -60, 20):
        p.line(curve(f"-17,{y} !0,{y + 11} 17,{y}"), 4, _PALM, 0)
    for mirror in (False, True):
        half = p.at(0, mirror=mirror)
        for degrees, length in ((-90, 180), (-64, 210), (-38, 236), (-12, 222), (18, 176)):
            spine = top + length * (t * turn(degrees) + 0.4j * t**2.4 * (0.2 + turn(degrees).real))
            points = evenly(spine, 13)[2:]
            half.line(spine, 5, BARE)
            for index, (at, across) in enumerate(zip(points, normals(points), strict=True)):
                reach = 14 + 22 * np.sin(np.pi * (index + 1) / (len(points) + 1))
                for side in (1, -1):
                    half.tint(almond(at, at + reach * across * (0.7 * side - 0.8j), 0.24), BARE)
        for date in range(12):
            half.tint(ellipse(40 - 208j + 8.4 * date**0.5 * turn(137.5 * date), 6, 7.4), ORANGE)
        for petal in range(8):
            half.tint(almond(180, 180 + 46 * turn(45 * petal), 0.34), _GOLD)
            half.tint(almond(212 - 398j, 212 - 398j + 24 * turn(45 * petal), 0.34), _GOLD)
    for ray in range(24):
        p.tint(almond(40 * turn(15 * ray), (104 - 22 * (ray % 2)) * turn(15 * ray), 0.2), BARE)
    for radius, colour in ((56, _PALM), (48, _GOLD), (34, _PALM), (27, ORANGE)):
        p.tint(ellipse(0, radius), colour)


def _oranges(p: Plate) -> None:
    for row in range(-4, 1):
        for column in range(-2, 3):
            place = complex((column + row % 2 / 2) * _ORANGE_STEP.real, row * _ORANGE_STEP.imag)
            fruit = p.at(place)
            for degrees in (-36, 36, 144, 216):
                fruit.shape(almond(30 * turn(degrees), 98 * turn(degrees), 0.46), _LEAF, 2.6)
                fruit.line(np.linspace(44, 88, 6) * turn(degrees), 2.2)
            fruit.shape(ellipse(0, 44), "#e87c18", 3.2)
            for pore in range(6, 30):
                for side in (1, -1):
                    fruit.solid(ellipse(side * 6.9 * pore**0.5 * turn(137.5 * pore), 1.1))
            for sepal in range(6):
                fruit.tint(almond(0, 12 * turn(60 * sepal), 0.5), _LEAF)
            blossom = fruit.at(_ORANGE_STEP.real / 2)
            for petal in range(6):
                blossom.shape(drop(0, 26 * turn(60 * petal), 0.52), BARE, 2)
            blossom.shape(ellipse(0, 6), YELLOW, 1.6)


def _bats(p: Plate) -> None:
    for x in range(-248, 249, 62):
        for y in range(-434, 1, 62):
            p.at(complex(x, y)).tint(loop("!0,-27 !27,0 !0,27 !-27,0"), "#4c3858")
    bat = p.at(-290j, 7.2)
    for mirror in (False, True):
        half = bat.at(0, mirror=mirror)
        half.shape(loop("!0,-3 !3,-5 9,-6 !15,-16 24,-11 !31,4 25,1.6 !21,8 16,5 !11,11 7,8 !0,14"), _GOLD, 3)
        for finger in ("15,-15 21,-5 21,7", "15,-15 14,-2 11,10", "15,-15 9,-2 4,5"):
            half.line(curve(finger), 4)
    bat.shape(symmetric("0,-9 !1.6,-9 !4.6,-15 4.6,-7 !3,-4 4.4,3 !0,16"), _GOLD, 3.6, 1.4)
    for eye in (-1.7, 1.7):
        bat.solid(ellipse(eye - 6.6j, 0.7))
    p.tint(loop("!0,-166 !166,0 !0,166 !-166,0"), BARE)
    p.tint(loop("!0,-156 !156,0 !0,156 !-156,0"), _NIGHT)
    lozenge = loop("!0,-144 !144,0 !0,144 !-144,0")
    with p.inside(lozenge):
        p.tint(lozenge, YELLOW)
        for x in (-96, -32, 32, 96):
            p.at(x).tint(loop("!-16,-150 !16,-150 !16,150 !-16,150"), RED)


PRIZE_BACKS: dict[str, Callable[[], Plate]] = {
    "back-tile": partial(_back, _tiles, _COBALT, _COBALT),
    "back-palm": partial(_back, _palms, _PALM, _PALM),
    "back-orange": partial(_back, _oranges, "#f0c860", "#d06c18"),
    "back-bat": partial(_back, _bats, _NIGHT, _NIGHT),
}
