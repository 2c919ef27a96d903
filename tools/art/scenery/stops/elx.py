"""Elx: a patio in the palm grove at dusk."""

from functools import partial

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, ellipse, evenly, swell, symmetric, turn
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery import shelf, walls
from tools.art.scenery.block import CLAY, COBALT, GLAZE, IRON, OAK, STRAW, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import FLAME, SANDSTONE, arch
from tools.art.scenery.stops.setting import Lamp, Setting, Thing

_COPING = 204
_FAR, _NEARER = "#6c4c68", "#403850"
_LANTERN = -226 + 132j


def _roof_tile(b: Block, take: int) -> None:
    b.tint(box(-9, -8, 9, 8), "#6c3828")
    b.shape(arch(6.6, -6.4, 7), (CLAY, "#b06440")[take], 2.4, 0.8)


def _walls(sheet: Sheet) -> None:
    fabric.sky(sheet, "#20284c #2c3460 #444070 #604870 #885468 #ac6c60 #cc9060", -110, 190)
    fabric.limewash(sheet, "#e8d8c0", "#d8c4ac", _COPING)
    fabric.masonry(sheet, (32, 12), "#b87850 #c88c5c #b06c48", "#c8b090", 0.1, 300)
    fabric.band(sheet, 296, 303, COBALT)
    fabric.band(sheet, _COPING + 12, _COPING + 18, GLAZE)
    fabric.repeat(sheet, _roof_tile, (16, 14), range(_COPING - 1, _COPING), 2)
    walls.floor(sheet, "#c8a07c", "#b88060")
    fabric.band(sheet, walls.FLOOR - 6, walls.FLOOR, CLAY)


def _leaf(degrees: float, length: float) -> Curve:
    """It sets out in this direction and droops under its weight."""
    t = np.linspace(0, 1, 16)
    return np.asarray(length * (t * turn(degrees) + 0.42j * t**2.4 * (0.35 + abs(turn(degrees).real))))


def _grove(b: Block, colour: str, tallest: float) -> None:
    """Far palms in one flat colour, 320 across and standing on the origin."""
    for x in np.linspace(-140, 140, 7):
        top = complex(x + b.rng.uniform(-18, 18), -tallest * b.rng.uniform(0.5, 1))
        b.shape(
            swell(curve(f"{x},0 {x * 0.7 + top.real * 0.3},{top.imag / 2} {top.real},{top.imag}"), 4, 3), colour, line=0
        )
        for degrees in range(-200, 21, 22):
            motifs.frond(b.at(top), _leaf(degrees, 24), 5.6, colour, 1.7, 0)
    for x in range(-160, 161, 16):
        b.tint(ellipse(x, 15, b.rng.uniform(8, 18), 180, 360), colour)


def palm(b: Block, height: float, lean: float = 0, leaf: str = "#4c7844", spacing: int = 20) -> None:
    """The origin is the heart of its crown, which is about 190 across."""
    trunk = curve(f"0,0 {lean * 0.7},{height / 2} {lean},{height}")
    b.rod(trunk, OAK, 19, 15, 16, 19, shade=6, line=1)
    for index, at in enumerate(evenly(trunk, 8)[1:-1]):
        b.at(at, mirror=bool(index % 2)).line("-8,-2 !-4,2 !1,-2 !5,2 8,-1", 0.8, taper=0.2)
    for index, degrees in enumerate(sorted(range(-200, 21, spacing), key=lambda way: -abs(way + 90))):
        motifs.frond(b, _leaf(degrees, 92 - 2 * index), 15, leaf if index % 3 else "#6c9048", 4.2)
    for half in b.halves():
        half.rod("2,0 13,4 17,16", ORANGE, 2, line=0.5)
        for date in range(20, 0, -1):
            place = 2.3 * date**0.5 * turn(137.5 * date)
            half.shape(
                ellipse(17 + 26j + place.real * 0.8 + 1.25j * place.imag, 2.3, 3.2),
                ORANGE if date % 3 else YELLOW,
                0,
                0.45,
            )


def _basilica(b: Block) -> None:
    stone = "#b88c74"
    motifs.tower(b.at(-38), 11, 88, stone)
    b.shape(box(-28, -34, 44, 0), stone, 5, 0.7)
    b.at(-38 - 66j).shape(arch(4, -12, 0), YELLOW, line=0.6)
    b.shape(polygon("-30,-32 -24,-40 40,-40 46,-32"), CLAY, 2, 0.7)
    for x in (-16, 0, 16, 32):
        b.at(x - 12j).shape(arch(3.4, -14, 0), _NEARER, line=0.6)
    b.shape(box(-12, -54, 32, -34), stone, 5, 0.7)
    for x in (-3, 10, 23):
        b.at(x - 39j).shape(arch(2.6, -10, 0), YELLOW, line=0.5)
    dome = b.at(10 - 54j)
    dome.line("0,-44 0,-30", 0.9, taper=0)
    dome.line("-3,-40 3,-40", 0.9, taper=0)
    dome.shape(arch(3.4, -34, -22), stone, line=0.6)
    dome.shape(symmetric("0,-26 13,-21 21,-9 !24,0 !0,0"), COBALT, 5, 0.8)
    for half in dome.halves():
        half.line("0,-25 8,-14 10,0", 0.9, GLAZE)


def lady(b: Block, stone: str = SANDSTONE) -> None:
    """The Iberian bust, 70 tall and standing on the origin."""
    b.shape(symmetric("!0,-40 12,-37 25,-28 30,-12 !30,0 !0,0"), stone, 5)
    for half in b.halves():
        half.line("15,-33 !19,-22 !15,-17 !20,-10 !16,-5 20,0", 0.7, taper=0)
    for sag in (-3, -11, -19):
        for step in range(-3, 4):
            b.shape(ellipse(complex(step * (3.6 - sag / 60), sag - step * step * 0.9 - 2), 2, 2.9), GLAZE, line=0.45)
    b.shape(symmetric("0,-72 8,-68 15,-56 !15,-36 !0,-30"), stone, 3)
    b.shape(symmetric("0,-57 9,-55 10,-44 6.4,-33.6 0,-30.6"), "#ecd0a0", 1.2, 0.7)
    b.rod("-12,-54 0,-58 12,-54", "#b86444", 5.6, line=0.6)
    for x in range(-9, 10, 3):
        b.tint(ellipse(complex(x, -58 + x * x / 40), 1), GLAZE)
    for half in b.halves():
        half.shape(ellipse(19 - 45j, 8.6, 16), stone, 2)
        for spoke in range(16):
            way = turn(22.5 * spoke)
            half.line(
                between(19 - 45j + 2.4 * way.real + 4.5j * way.imag, 19 - 45j + 8 * way.real + 15j * way.imag), 0.45
            )
        half.shape(ellipse(19 - 45j, 2.4, 4.4), GLAZE, line=0.5)
        half.line("1.4,-48.4 4.6,-50 8,-48.6", 0.55)
        half.solid(almond(2.4 - 46j, 7.4 - 46.2j, 0.34))
    b.line("-1,-47 !-1.8,-40 1.6,-39.8", 0.5)
    b.line("-3,-36.4 0,-36.2 3,-36.4", 1.3, RED)


def _lady_on_a_pier(b: Block) -> None:
    b.shape(box(-32, 6, 32, 100), GLAZE, 7, degrees=85)
    for y in (24, 52):
        b.shape(box(-14, y - 10, 14, y + 18), COBALT, line=0.7)
        motifs.rosette(b.at((y + 4) * 1j), 11, GLAZE)
    b.shape(box(-42, 0, 42, 9), SANDSTONE, 3)
    lady(b.at(0, 1.3))


def _pomegranates(b: Block) -> None:
    b.rod("0,-24 -2,-40 2,-56", OAK, 5, 4)
    for index in range(70, 0, -1):
        place, way = 3.7 * index**0.5 * turn(137.5 * index) - 68j, turn(137.5 * index + b.rng.uniform(-50, 50))
        b.shape(almond(place - 3 * way, place + 11 * way, 0.4), GREEN if index % 3 else "#48683c", line=0.5)
    for fruit in (-20 - 72j, 2 - 86j, 20 - 68j, -4 - 62j, -16 - 48j, 14 - 48j):
        b.at(fruit).shape(polygon("-2,4 2,4 3.4,9 0,7.4 -3.4,9"), RED, line=0.5)
        b.shape(ellipse(fruit, 6), RED, 2, 0.7)
    b.shape(symmetric("!0,-28 !20,-28 !20,-23 !17,-23 !12,0 !0,0"), CLAY, 5)


def _white_palm(b: Block) -> None:
    """Blanched and plaited for Palm Sunday."""
    motifs.frond(b, curve("0,-60 0,-110 10,-150"), 15, FLAME, 3.6)
    b.rod("0,60 0,-70", STRAW, 4)
    for y in range(0, -64, -6):
        for half in b.halves():
            half.shape(almond(-2 + y * 1j, 8 + (y - 10) * 1j, 0.42), FLAME, line=0.5)
    for y, radius in ((-70, 13), (-34, 10)):
        motifs.rosette(b.at(y * 1j), radius, FLAME, RED, line=0.5)


def _lantern_on_a_post(b: Block) -> None:
    b.rod("0,26 0,74", IRON, 4, 4, 7)
    motifs.lantern(b)


def _moon(b: Block) -> None:
    b.tint("!6,-16 -8,-12 -13,2 -4,14 !13,11 0,8 -4,-3", FLAME)


def _groves(colour: str, tallest: float, shift: int) -> list[Thing]:
    draw = partial(_grove, colour=colour, tallest=tallest)
    return [Thing(draw, complex(x, _COPING - 1), 1, 0, 0.7, edged=False) for x in range(shift - 960, 961, 320)]


SETTING = Setting(
    _walls,
    (
        *_groves(_FAR, 88, 0),
        Thing(_basilica, complex(146, _COPING - 1), 1.15, 0, 0.45),
        *_groves(_NEARER, 46, 160),
        Thing(_moon, 104 + 40j, depth=0, glow=1),
        Thing(partial(palm, height=186, lean=10), 240 + 17j, 1, 0, 0.15),
        Thing(partial(palm, height=230, lean=-30), -232 - 4j, 0.9, 0, 0.15),
        Thing(partial(palm, height=150, lean=-16), -462 + 53j, 1, 0, 0.25),
        Thing(partial(palm, height=128, lean=14), 466 + 75j, 1, 0, 0.25),
        Thing(_lady_on_a_pier, -148 + 184j, glow=0.3),
        Thing(_lantern_on_a_post, _LANTERN, depth=0, glow=0.9),
        Thing(partial(motifs.ledge, half_width=30), 486 + 330j),
        Thing(_pomegranates, 486 + 330j, glow=0.25),
        Thing(_white_palm, -574 + 400j, glow=0.25, degrees=-4),
        Thing(shelf.botijo, complex(-420, _COPING), glow=0.25),
    ),
    (Lamp(_LANTERN, 2.4, 130),),
    "#201c34 #38304c #5c506c #7c6c84 #9c8890 #c0a498 #e4c4a0 #fff4e0",
)
