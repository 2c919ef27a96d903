"""El Palmar: inside a barraca, with its shutter open on the Albufera in the morning."""

from functools import partial

import numpy as np

from tools.art.engraving.curves import almond, curve, ellipse, symmetric, turn
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery import shelf, walls
from tools.art.scenery.block import COBALT, GLAZE, IRON, OAK, PINE, STRAW, WALNUT, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet, ramp, scatter, within
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import WHITE
from tools.art.scenery.stops.setting import Lamp, Setting, Thing

_EAVES, _DADO = 32, 232
_REEDS = "#a88848 #c0a058 #b09860 #ccb070"
_INDIGO = "#4c80b0"


def _walls(sheet: Sheet) -> None:
    fabric.canes(sheet, 5, _REEDS)
    for top in (-204, -62):
        fabric.band(sheet, top, top + 8, OAK)
    fabric.limewash(sheet, "#f4f0e4", "#e8e6dc", _EAVES)
    # The thatch hangs ragged over the wall.
    ragged = _EAVES + 14 + 3 * scatter(0 * sheet.x, sheet.x / 2.5, 18)
    sheet.shadow = np.maximum(sheet.shadow, within(sheet.y, ragged) * ramp(sheet.y, _EAVES - 1, _EAVES))
    walls.moulding(sheet, _EAVES - 12, _EAVES + 2)
    fabric.canes(sheet, 8, "#887040 #9c8048 #8c7c50", _DADO)
    for top in (_DADO - 6, _DADO + 70, _DADO + 146):
        fabric.band(sheet, top, top + 7, _INDIGO)
    walls.floor(sheet, "#b09874", "#a8906c")
    fabric.band(sheet, walls.FLOOR - 6, walls.FLOOR, _INDIGO)


def barraca(b: Block) -> None:
    """It is 60 tall and stands on the origin."""
    b.shape(polygon("14,-18 38,-18 38,-2 14,0"), GLAZE, 4, 0.7)
    b.shape(polygon("0,-52 22,-48 42,-15 17,-14"), STRAW, 5, 0.8, 62)
    b.shape(polygon("0,-48 16,-17 16,0 -16,0 -16,-17"), WHITE, line=0.8)
    for half in b.halves():
        half.shape(polygon("0,-54 21,-14 16,-14 0,-45"), STRAW, line=0.7)
    b.shape(box(-4.5, -16, 4.5, 0), COBALT, line=0.7)
    b.solid(box(-1.4, -33, 1.4, -26))
    b.line("0,-63 0,-53", 0.9, taper=0)
    b.line("-3,-60 3,-60", 0.9, taper=0)


def _rushes(b: Block, count: int) -> None:
    for index in range(count):
        x, height, lean = b.rng.uniform(-14, 14), b.rng.uniform(26, 52), b.rng.uniform(-9, 9)
        tip = complex(x + lean, -height)
        b.shape(almond(x + 4j, tip, 0.07, lean / 120), GREEN, line=0.45)
        if index % 4 == 0:
            b.rod(between(tip, tip * 0.8 + x * 0.2), WALNUT, 3, line=0.4)


def _view(b: Block) -> None:
    with b.inside(box(-66, -142, 66, 0)):
        motifs.heavens(b, (-68, -144, 68, -54), ("#88b8cc", "#b8d0c8", "#f0dca8", "#f4c078"))
        b.shape(ellipse(-34 - 66j, 13), ORANGE, line=0.5)
        b.shape("!-70,-56 -40,-60 -10,-58 30,-64 !70,-60 !70,-52 !-70,-52", "#88a080", line=0.5)
        motifs.water(b, (-68, -55, 68, 2), "#78a8b0", "#f4e0a8")
        b.shape("!-70,-50 -40,-49 !-18,-44 -44,-41 !-70,-40", GREEN, line=0.5)
        barraca(b.at(-52 - 46j, 0.46))
        boat = b.at(18 - 24j, 1.22)
        motifs.lateen(boat, IRON)
        for y, reach in ((7, 20), (10, 15), (13, 9)):
            boat.line(between(complex(-reach, y), complex(reach, y)), 1.6, WHITE)
        _rushes(b.at(-54), 14)
        for bird in (-36 - 116j, -22 - 108j, -48 - 104j):
            b.at(bird).line("-5,-1 -2.6,-2.4 !0,0 2.6,-2.6 5,-2", 0.8)


def _window(b: Block) -> None:
    for half in b.halves():
        half.plank(64, -142, 71, 0, _INDIGO)
        half.shape(polygon("71,-142 94,-149 94,7 71,0"), _INDIGO, 3)
        for x in (79, 87):
            half.line(between(x - 143j, x + 2j), 0.6, taper=0.2)
        for y in (-122, -24):
            half.shape(polygon(f"69,{y} 92,{y + (y + 70) / 14} 92,{y + 5 + (y + 70) / 14} 69,{y + 5}"), IRON, line=0.5)
    b.plank(-78, -151, 78, -140, OAK)
    b.plank(-76, -1, 76, 8, OAK)
    _decoy(b.at(44 - 1j, 0.8))


def _decoy(b: Block) -> None:
    b.shape("!26,-19 18,-4 4,0 -14,-1 -19,-10 -10,-17 10,-15", "#c8b898", 3)
    b.shape(almond(-6 - 11j, 19 - 13j, 0.32), OAK, 2, 0.6)
    b.shape(polygon("-19,-28 -30,-23 -19,-22"), YELLOW, line=0.6)
    b.shape("!-17,-14 -20,-24 -16,-32 -8,-30 !-8,-15", "#2c7050", line=0.8)
    b.line("-17,-16 -8,-16", 1.6, WHITE, 0)
    b.shape(ellipse(-15 - 27j, 1.3), YELLOW, line=0.4)


def _eel_trap(b: Block) -> None:
    """A mornell: a sleeve of net on hoops, hung by its tail."""
    motifs.nail(b, 14)
    sleeve = symmetric("!0,10 !3,12 !13,42 !19,74 !24,108 !29,142 0,149")
    with b.inside(sleeve):
        b.tint(sleeve, "#c8a868")
        b.tint(polygon("-24,108 0,72 24,108"), OAK)
        b.tint(polygon("-19,74 0,44 19,74"), OAK)
        for y in range(-24, 160, 7):
            for half in b.halves():
                half.line(between(complex(-32, y), complex(32, y + 52)), 0.5, taper=0)
        b.hatch(sleeve, 5, 85)
    b.line(sleeve, 1, taper=0)
    for y, reach in ((42, 13), (74, 19), (108, 24)):
        b.rod(ellipse(y * 1j, reach + 1, reach / 4, -10, 190), PINE, 3)
    b.shape(ellipse(142j, 30, 9), PINE)
    b.shape(ellipse(142j, 26, 6), WALNUT, 3, 0.7)
    b.solid(ellipse(141j, 7, 2.6))


def eel(b: Block, path: str) -> None:
    spine = curve(path)
    b.rod(spine, "#5c7868", 4, 10, 9, 9, 8, 7, 4, 0.6, shade=2.4)
    b.line(spine[4:-8] - 1 - 1j, 1.2, "#c8d098")
    b.shape(ellipse(spine[4], 1.7), YELLOW, line=0.5)


def _eel_basket(b: Block) -> None:
    eel(b, "-30,-52 -16,-54 -12,-42 -16,-28 -8,-14")
    eel(b, "30,-44 18,-50 6,-42 8,-28 2,-14")
    basket = symmetric("!0,-28 !34,-28 32,-12 !24,0 !0,0")
    b.shape(basket, STRAW, 6)
    for row, y in enumerate(range(-22, -1, 6)):
        for x in range(-25 + row * 2 + 4 * (row % 2), 28 - row * 2, 9):
            b.line(f"{x - 3.6},{y} {x},{y + 1.6} {x + 3.6},{y}", 0.8)
    b.rod("-36,-29 0,-27 36,-29", PINE, 5)


def paella(b: Block) -> None:
    """From above, and 100 across with its handles."""
    for half in b.halves():
        half.rod(ellipse(39, 11, 11, -80, 80), RED, 3.4)
    b.shape(ellipse(0, 42), IRON, 3, 1.2)
    b.shape(ellipse(0, 38), "#e8b030", 3, 0.7)
    for grain in range(130):
        place = 3.1 * grain**0.5 * turn(137.5 * grain)
        b.line(between(place, place + 2.4 * turn(b.rng.uniform(0, 360))), 1.1, WHITE if grain % 2 else "#b87818")
    for sixth in range(6):
        part = b.at(0, 1, 60 * sixth)
        part.shape("20,-5 28,-7 32,0 27,6 20,4", "#a86430", 2, 0.6)
        part.at(0, 1, 30).shape(almond(14 - 2j, 35 + 2j, 0.26, 0.1), GREEN, line=0.5)
        part.shape(ellipse(13, 3.4, 2.4), GLAZE, line=0.5)
    motifs.frond(b, curve("-7,5 0,0 7,-5"), 5, "#48683c", 2.4, 0.3)


def _pan(b: Block) -> None:
    """Empty, and hung by a handle."""
    for half in b.at(0, 1, 90).halves():
        half.rod(ellipse(39, 11, 11, -80, 80), RED, 3.4)
    b.shape(ellipse(0, 42), IRON, 3, 1.2)
    b.shape(ellipse(0, 36), "#8c8880", 7, 0.8)
    for dent in range(1, 50):
        b.line(ellipse(4.5 * dent**0.5 * turn(137.5 * dent), 1.3, None, 180, 380), 0.5)
    b.line(ellipse(0, 39, None, 190, 260), 1.4, GLAZE)
    motifs.nail(b.at(-48j))


def _sheaf(b: Block) -> None:
    """Rice, with the sickle that cut it."""
    for x in (-1, 1, -0.66, 0.66, -0.33, 0.33, 0):
        b.rod(f"{x * 16},48 {x * 5},8 {x * 14},-30", STRAW, 3, line=0.5)
        motifs.frond(
            b, curve(f"{x * 13},-26 {x * 25},{-58 + abs(x) * 12} {x * 42 + 3},{-66 + abs(x) * 34}"), 6, YELLOW, 3.6, 0.4
        )
    b.rod("-9,8 9,8", RED, 6)
    b.shape("!16,34 0,26 -22,30 -32,48 !-24,68 -25,49 -17,37 0,33 !14,39", motifs.SILVER, line=0.8)
    b.rod("14,36 36,47", OAK, 6, 7, shade=2)


def _jugs(b: Block) -> None:
    shelf.botijo(b.at(-20, 1.1))
    shelf.plate(b.at(22 - 20j), 20, COBALT)
    motifs.ledge(b, 48, _INDIGO)


def _fish_spear(b: Block) -> None:
    b.rod("-150,0 110,0", PINE, 4.4, shade=1.4)
    b.rod("110,-15 110,15", IRON, 4)
    for y in range(-14, 15, 7):
        b.at(y * 1j).shape(polygon("110,-1.2 134,-1.2 132,-4 144,0 132,4 134,1.2 110,1.2"), motifs.SILVER, line=0.6)


def _pole(b: Block) -> None:
    """For punting."""
    b.rod("0,-200 0,230", PINE, 5, shade=1.6)
    for half in b.halves():
        half.rod("0,-196 6,-208 7,-222", PINE, 4, 2)


def _gourds(b: Block) -> None:
    for x, length, colour in ((-12, 10, ORANGE), (12, 20, STRAW)):
        b.line(between(0, complex(x, length)), 0.8, taper=0)
        b.at(complex(x, length)).shape(symmetric("0,0 6,5 4.4,14 12,25 8,36 0,38"), colour, 4)


SETTING = Setting(
    _walls,
    (
        Thing(_view, 166 + 204j, depth=0, glow=0.6),
        Thing(_window, 166 + 204j, glow=0.25),
        Thing(_eel_trap, -216 + 42j, 1.08, 5, 0.2, 3),
        Thing(_eel_trap, -152 + 40j, 0.76, 5, 0.2, -2),
        Thing(_eel_trap, -102 + 44j, 0.66, 5, 0.2, -4),
        Thing(partial(motifs.ledge, half_width=44), -138 + 220j),
        Thing(_eel_basket, -138 + 220j, 0.9, glow=0.25),
        Thing(_sheaf, -458 + 136j, glow=0.3),
        Thing(_pan, 478 + 104j, 0.92, glow=0.2),
        Thing(_jugs, 474 + 262j, glow=0.25),
        *(Thing(_gourds, complex(x, _EAVES), 0.85, glow=0.2) for x in (-330, 330)),
        Thing(_pole, -570 + 262j, glow=0.1, degrees=3),
        Thing(_eel_trap, 582 + 46j, 1, 5, 0.15),
        Thing(_fish_spear, -280 - 24j, glow=0.3),
        Thing(_sheaf, 290 - 36j, 0.8, glow=0.3, degrees=80),
    ),
    (Lamp(166 + 130j, 1.4, 220),),
    "#383438 #585050 #8c8074 #ac9e88 #c0b298 #d4c4a8 #e8d8b8 #fffcec",
)
