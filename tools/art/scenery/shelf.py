"""The shelf and its crockery. Each vessel stands on the origin."""

from tools.art.engraving.curves import almond, drop, ellipse, swell, symmetric, turn
from tools.art.engraving.curves import curve as path
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery.block import BOTTLE, CLAY, COBALT, GLAZE, OAK, STRAW, WALNUT, WINE, Block, between, box

_GLASS = "#b4c4ac"


def shelf() -> Block:
    b = Block(-92, -66, 92, 24)
    plate(b.at(22 - 21j), 21, COBALT)
    bottle(b.at(-74), BOTTLE)
    bottle(b.at(-59, 0.84), "#a86428")
    porro(b.at(-22))
    botijo(b.at(62))
    tumbler(b.at(8))
    tumbler(b.at(34))
    _board(b, 88)
    return b


def bottle_shelves() -> Block:
    b = Block(-86, -140, 86, 24)
    upper = b.at(-76j)
    for x, scale, colour in ((-64, 1, BOTTLE), (-46, 0.9, WINE), (-28, 1.04, _GLASS), (40, 1, WINE), (60, 0.9, BOTTLE)):
        bottle(upper.at(x, scale), colour)
    plate(upper.at(6 - 20j), 20, RED)
    demijohn(b.at(-52, 0.62))
    botijo(b.at(52, 1.05, mirror=True))
    for x in (-16, -2, 12):
        tumbler(b.at(x, 1.1))
    _board(upper, 80)
    _board(b, 80)
    return b


def _board(b: Block, half_width: float) -> None:
    for half in b.halves():
        half.at(half_width - 20).shape("!-4,4 !4,4 4,11 2,15 !0,21 -2,15 -4,11", WALNUT, 2)
    b.plank(-half_width, 0, half_width, 5.5, OAK)


def porro(b: Block) -> None:
    b.shape("!-6,-6 !-8,-18 -20,-31 !-29,-43 !-28,-44 -16,-33 !0,-22", _GLASS, line=0.8)
    b.shape("!-13,0 -17,-5 -12,-16 -4,-27 0,-39 !3,-51 !13,-48 8,-39 7,-28 13,-16 18,-5 !14,0", _GLASS, line=0.9)
    b.tint("!-12.5,-1 -16,-5 !-11.5,-16 !-17,-26 !-7,-19 !11,-18 17,-5 !13.5,-1", WINE)
    b.hatch("!-13,0 -17,-5 -12,-16 -4,-27 7,-28 13,-16 18,-5 !14,0", 4)
    b.line("-9,-19 1,-17 11,-18.5", 0.6)
    b.line("-11,-5 -8,-13 -3,-22", 1.5, GLAZE)
    b.at(8 - 49.5j, 1, 16).shape(ellipse(0, 6, 1.7), _GLASS, line=0.7)


def botijo(b: Block) -> None:
    clay = "#e0c898"
    b.shape(swell(ellipse(-40j, 7, 8, 130, 410), 3.4, 3.4), clay, line=0.8)
    b.shape("!-15,-26 !-20,-36 !-14,-40 !-7,-32", clay, line=0.8)
    b.shape("!8,-32 14,-35 !20,-39 18,-33 !15,-25", clay, line=0.8)
    b.shape(symmetric("0,-36 11,-33 18,-22 16,-10 !9,-2 !10,0 !0,0"), clay, 6)
    for y in (-26, -15):
        b.line(f"-16.5,{y} 0,{y + 3} 16.5,{y}", 1.1, CLAY, 0.3)
    for x in range(-12, 13, 6):
        b.tint(almond(x - 2 - 15j - abs(x) * 0.16j, x + 2 - 21j - abs(x) * 0.16j, 0.4), CLAY)


def bottle(b: Block, colour: str) -> None:
    b.shape(box(-1.8, -56, 1.8, -50), STRAW, line=0.6)
    b.shape(symmetric("!0,-52 !3,-52 2.6,-42 6,-35 7.2,-28 !7,0 !0,0"), colour, 3.4, 0.9, 85)
    b.shape("!-7,-23 0,-22 !7,-23 !7,-8 0,-7 !-7,-8", GLAZE, 2, 0.6, 85)
    b.tint(ellipse(-15j, 3, 4), RED)
    b.line("-1,-46 -3,-36 -4.6,-27", 1.1, GLAZE)


def tumbler(b: Block) -> None:
    b.shape("!-5,-13 !5,-13 !4,0 !-4,0", _GLASS, 2, 0.7, 88)
    b.shape(ellipse(-13j, 5, 1.3), _GLASS, line=0.6)


def demijohn(b: Block) -> None:
    b.shape(symmetric("!0,-88 !6,-88 !6,-83 !4.6,-82 6,-68 20,-58 !0,-50"), BOTTLE, 4)
    for half in b.halves():
        half.shape(swell(path("20,-56 32,-60 37,-50 30,-40"), 4, 4), STRAW, line=0.8)
    b.shape(symmetric("0,-60 20,-58 31,-40 30,-18 !21,0 !0,0"), STRAW, 10)
    for row, half_width in enumerate((22, 27, 30, 31, 31, 30, 28, 25)):
        for step in range(-3, 3):
            x, y = (step + 0.25 + row % 2 / 2) * half_width / 3.2, -53 + row * 6.6
            b.line(f"{x - 4},{y} {x},{y + 1.6} {x + 4},{y}", 0.8)


def plate(b: Block, radius: float, colour: str) -> None:
    b = b.at(0, radius / 20)
    b.shape(ellipse(0, 20), colour)
    b.tint(ellipse(0, 18), GLAZE)
    for degrees in range(0, 360, 24):
        b.tint(drop(12.5 * turn(degrees), 17.5 * turn(degrees + 8), 0.6), colour)
    b.line(ellipse(0, 11.6), 0.6, taper=0.2)
    for degrees in range(0, 360, 60):
        b.tint(drop(0, 10 * turn(degrees), 0.45), ORANGE if colour == COBALT else COBALT)
        b.line(between(5 * turn(degrees + 30), 10.5 * turn(degrees + 30)), 1.4, GREEN)
    b.shape(ellipse(0, 2.4), YELLOW, line=0.5)
    b.hatch(ellipse(0, 20), 2.5)


def wall_plate(colour: str) -> Block:
    b = Block(-28, -28, 28, 28)
    plate(b, 25, colour)
    return b
