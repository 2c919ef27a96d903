"""Ares del Maestrat: a bar of field stone in the mountains, lit by its hearth."""

import numpy as np

from tools.art.engraving.curves import almond, curve, ellipse, evenly, normals, symmetric
from tools.art.engraving.press import GREEN, RED
from tools.art.scenery import shelf, walls
from tools.art.scenery.block import (
    BRASS,
    CLAY,
    COBALT,
    GLAZE,
    IRON,
    OAK,
    PINE,
    STRAW,
    WALNUT,
    WINE,
    Block,
    between,
    box,
    polygon,
)
from tools.art.scenery.furniture import cat
from tools.art.scenery.hangings import nyores
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import COPPER, WHITE, arch
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_STONES = ("#b8ac94", "#a89c88", "#c0b090")
_BEAM = 8  # its underside


def _walls(sheet: Sheet) -> None:
    fabric.masonry(sheet, (50, 80 / 3), "#948c80 #aca290 #b4a484 #a0a098", "#847a68", 1)
    walls.floor(sheet, "#a09888", "#8c8478")
    walls.moulding(sheet, walls.FLOOR - 6, walls.FLOOR)
    walls.moulding(sheet, _BEAM - 24, _BEAM)
    walls.moulding(sheet, TOP + 2, TOP + 16)


def _hood(b: Block) -> None:
    """The origin is the middle of the mantel."""
    b.shape("!-50,-190 !50,-190 52,-100 60,-54 !88,0 !-88,0 -60,-54", "#d8c8a4", 12, 1.2, 75)
    b.rod("-53,-92 53,-92", _STONES[2], 8, shade=2)
    for half in b.halves():
        for course in range(7):
            left = 66 if course % 2 else 70
            half.shape(box(left, 12 + 23 * course, 92, 35 + 23 * course), _STONES[course % 3], 4)
        half.shape("!56,12 !94,12 !94,30 !70,32 62,24", _STONES[2], 3)
    shelf.plate(b.at(-17j), 17, GREEN)
    shelf.plate(b.at(-36 - 14j), 14, COBALT)
    b.shape(symmetric("!0,-26 !8,-26 6,-20 11,-10 !8,0 !0,0") + 38, COPPER, 4)
    b.rod("46,-23 55,-19 49,-8", COPPER, 2.4)
    motifs.candle(b.at(-72 - 4j))
    shelf.bottle(b.at(70, 0.6), WINE)
    b.plank(-100, 0, 100, 14, OAK)


def _fireplace(b: Block) -> None:
    b.shape(box(-72, 10, 72, 170), "#38241c")
    for colour, radius in (("#5c2c1c", 70), ("#8c3c1c", 54), ("#b85820", 40)):
        b.at(140j).tint(arch(radius, -radius * 1.6, 20, radius * 1.3), colour)
    for row, y in enumerate(range(22, 150, 11)):
        b.line(between(-72 + y * 1j, 72 + y * 1j), 0.6, taper=0.2)
        for x in range(-60 + 12 * (row % 2), 70, 24):
            b.line(between(complex(x, y), complex(x, y + 11)), 0.6)
    b.shape(box(-74, 138, 74, 176), _STONES[1], 6)
    for x, scale in ((-28, 0.85), (28, 0.9), (0, 1.1)):
        motifs.fire(b.at(x + 136j, scale))
    motifs.links(b.at(42j), 30)
    b.line(ellipse(64j, 20, 23, 180, 360), 1.5, taper=0)
    b.shape(symmetric("!0,63 !21,63 !19,67 24,79 16,92 0,95"), "#48403c", 7)
    b.line("-19,67 0,69 19,67", 0.9)
    b.line("-19,80 -12,89 0,92", 1.8, COPPER)


def ham(b: Block) -> None:
    """Hung by its trotter from the origin, and 100 long."""
    b.shape("!-4,3 !0,6 !4,2 5,14 !4,20 !-4,20", "#40342c", line=0.8)
    b.shape("!-4,17 !4.6,17 6,32 15,50 24,72 18,94 0,101 -16,93 -20,72 -11,48 -5,32", "#b06c34", 7, 1.1)
    b.shape("!-14,62 0,57 15,64 18,80 10,94 -4,96 -15,84", "#ecd8ac", line=0.7)
    b.shape("-10,67 1,63 12,68 13,81 7,90 -4,91 -11,82", "#a43430", 2, 0.4)
    for marbling in ("-7,72 -2,76 -5,85", "3,67 8,74 6,84"):
        b.line(marbling, 0.9, GLAZE)
    b.shape(ellipse(1 + 79j, 2.6), GLAZE, line=0.5)
    b.line("-2,34 -7,48 -11,56", 1.6, "#e0a860")
    for y in (20, 23, 26):
        b.rod(f"-5,{y} 0,{y + 1} 5.6,{y}", STRAW, 2, line=0.45)


def _hung_ham(b: Block) -> None:
    b.line("0,-14 0,6", 1.1, taper=0)
    ham(b)


def _sausages(b: Block) -> None:
    for x, length, colour in ((-9, 52, "#5c302c"), (8, 70, "#a83c28")):
        for half in b.at(x).halves():
            half.line("0,0 4,16", 0.7, taper=0)
        ring = curve(f"-4,15 -9,{length * 0.6} -5,{length - 2} 5,{length - 2} 9,{length * 0.6} 4,15")
        b.at(x).rod(ring, colour, 3, 7.5, 7.5, 7.5, 7.5, 3, shade=2)
        for at in evenly(ring, 6)[1:-1]:
            b.tint(ellipse(x + at - 1, 0.8), GLAZE)


def mola(b: Block) -> None:
    """The village under its flat-topped crag, about 100 across and standing on the origin."""
    b.shape("!-56,0 -40,-16 !-24,-34 !24,-34 40,-16 !56,0 0,3", "#c8c8b8", 7, 0.8)
    b.shape(polygon("-25,-32 -22,-52 -8,-54 20,-53 25,-32 6,-29"), "#a89478", 5, 0.8, 88)
    for x in range(-18, 20, 6):
        b.line(f"{x},-52 {x - 1},-44 {x},-35", 0.5)
    motifs.tower(b.at(-4 - 53j), 7, 10, merlon=2)
    motifs.tower(b.at(-3 - 14j), 4, 26, merlon=2)
    for place in (-18 - 15j, 12 - 15j, -30 - 4j, 26 - 5j, -12 - 2j, 6 - 1j):
        motifs.cottage(b.at(place), wall=GLAZE)


def _view(b: Block) -> None:
    with b.inside(box(-48, -84, 48, 0)):
        motifs.heavens(b, (-50, -86, 50, -10), ("#2c3c60", "#3c5478", "#60809c"))
        b.shape("!-52,-30 -38,-40 -10,-28 30,-34 !52,-44 !52,2 !-52,2", "#8898ac", 3, 0.5)
        mola(b.at(-2j, 0.98))
        for _ in range(46):
            b.tint(ellipse(complex(b.rng.uniform(-48, 48), b.rng.uniform(-84, -24)), 0.9), WHITE)


def _window(b: Block) -> None:
    for half in b.halves():
        for course in range(3):
            half.shape(box(47, -85 + 28.5 * course, 68 - 7 * (course % 2), -56.5 + 28.5 * course), _STONES[course], 4)
        half.plank(44, -84, 49, 0, WALNUT)
    b.plank(-72, -97, 72, -83, OAK)
    b.shape(box(-70, 0, 70, 11), _STONES[2], 4)
    cat(b.at(46 - 1j, 0.62))


def _bell(b: Block) -> None:
    b.rod(ellipse(17j, 10, 17, 100, 440), PINE, 4.6)
    b.shape(ellipse(60j, 3), IRON, line=0.6)
    b.shape(symmetric("!0,32 7,33 11,40 11,50 !9.5,58 !0,58"), BRASS, 4)
    b.line("-6,38 -7,46 -6,54", 1.4, GLAZE)


def _shepherds_things(b: Block) -> None:
    """A crook, bells and a satchel of fleece. The origin is the middle of the rack."""
    b.plank(-50, -6, 50, 7, OAK)
    b.rod("-24,14 -19,0 -27,-15 -42,-13 -45,4 -39,26 -38,90 -40,220", PINE, 4, 5.6, 5, 5, 4, shade=1.6, line=1)
    b.rod("-12,112 -6,50 6,2 20,50 28,112", WALNUT, 3.6)
    b.shape("!-20,104 !34,104 37,134 26,152 -12,152 -23,134", OAK, 6)
    b.shape("!-21,102 !35,102 33,124 7,136 -19,124", GLAZE, 3)
    for x in range(-13, 30, 8):
        for y in (109, 118):
            b.line(ellipse(complex(x + y % 2 * 2, y), 2.6, 2.4, -30, 230), 0.6)
    b.shape(ellipse(7 + 133j, 3), BRASS, line=0.6)
    _bell(b.at(2 - 2j, 1.15, 3))
    _bell(b.at(34 - 2j, 0.85, -4))


def _cheeses(b: Block) -> None:
    # The Maestrat's cheese has a crater in its top.
    for place in (-26, 14, -6 - 21j):
        cheese = b.at(place)
        cheese.shape(symmetric("!0,-18 8,-21 17,-17 20,-8 !16,0 !0,0"), "#e4c878", 4)
        cheese.line(ellipse(-17j, 8, 3, 0, 180), 0.7)
        cheese.line("-16,-8 !-10,-4 !-5,-9 !0,-4 !5,-9 !10,-4 16,-8", 0.5, taper=0)
    b.shape(symmetric("!0,-34 !7,-34 6,-28 12,-18 !8,0 !0,0") + 46, CLAY, 4)
    motifs.ledge(b, 60)


def _wineskin(b: Block) -> None:
    b.line("-8,24 !0,0 22,52", 1.4, RED, 0)
    motifs.nail(b)
    b.shape("!-12,26 !-4,22 6,38 22,48 25,70 6,82 -14,72 -16,48", "#a87040", 7)
    b.line("-8,30 -11,52 -8,70 6,77", 0.6)
    b.rod("-8,25 -13,13", IRON, 9, 5)
    b.rod("-13,27 -3,22", RED, 3)


def _horns(b: Block) -> None:
    """Of the wild goat."""
    b.shape(symmetric("!0,-12 !17,-12 17,10 !0,30"), WALNUT, 3)
    for half in b.halves():
        horn = curve("4,-4 12,-28 34,-40 54,-42 66,-56")
        half.rod(horn, "#b8a078", 10, 11, 9, 6, 0.5, shade=3)
        points = evenly(horn, 6)[1:-3]
        for at, across in zip(points, normals(points), strict=True):
            half.line(between(at - 4 * across, at + 4 * across), 0.6)
    b.shape(symmetric("0,-8 9,-5 9,5 5,12 3,22 0,24"), GLAZE, 2)
    for half in b.halves():
        half.solid(almond(3 + 5j, 8 + 1j, 0.6))


def _thyme(b: Block) -> None:
    b.line("0,0 0,14", 0.9, taper=0)
    for x in np.array([-13, 13, -6, 6, 0]):
        motifs.frond(b, curve(f"0,12 {x * 0.6},30 {x},{54 - abs(x) * 0.6}"), 7, "#7c8c50", 4.4)
    b.rod("-3,15 3,15", STRAW, 4)


def _pitchfork(b: Block) -> None:
    for y in (-14, -5, 5, 14):
        b.rod(f"30,0 52,{y * 0.8} 96,{y}", PINE, 4, 3.6, 1)
    b.rod("-100,2 -30,-1 36,0", PINE, 5, 5, 7, shade=1.6)


SETTING = Setting(
    _walls,
    (
        Thing(_fireplace, -166 + 86j, depth=0, glow=0.8),
        Thing(_hood, -166 + 86j, depth=6, glow=0.1),
        Thing(_view, 166 + 214j, depth=0, glow=0.8),
        Thing(_window, 166 + 214j),
        Thing(_hung_ham, 112 + 14j, 0.96, 6, 0.4),
        Thing(_sausages, 166 + 8j, 1.1, glow=0.4),
        Thing(_hung_ham, 220 + 12j, 1, 6, 0.4, mirror=True),
        *(Thing(_thyme, complex(x, _BEAM), glow=0.15) for x in (-300, -336, 300)),
        Thing(_sausages, 350 + 8j, 0.8, glow=0.2),
        Thing(_shepherds_things, -468 + 84j, glow=0.25),
        Thing(_cheeses, 466 + 128j, glow=0.25),
        Thing(_wineskin, 462 + 168j, glow=0.2),
        Thing(_hung_ham, -560 + 18j, 1.1, 6, 0.2),
        Thing(nyores, 572 + 10j, glow=0.2),
        Thing(shelf.demijohn, -586 + 470j, 1.1, glow=0.1),
        Thing(_horns, 150 - 50j, 0.9, glow=0.2),
        Thing(_pitchfork, -330 - 58j, glow=0.2, degrees=-5),
    ),
    (Lamp(-166 + 190j, 3, 190),),
    "#201e28 #38343c #524a4c #70605a #947660 #bc9068 #e4b478 #fff0c8",
)
