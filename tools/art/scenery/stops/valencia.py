"""València: the championship's hall, with twisted columns like those of the Llotja."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, drop, ellipse, evenly, scroll, symmetric, turn
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery import walls
from tools.art.scenery.block import BRASS, COBALT, GLAZE, WALNUT, WINE, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import WHITE
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_DRAPE = 214
_STONE, _PALE = "#d8bc88", "#ecd8a8"
_CHANDELIER = -150 + 104j
_SPRINGING = -10  # where the ribs leave the columns


def _drape(b: Block, take: int) -> None:
    b.tint(box(-41, -121, 41, 121), WINE)
    for x in range(-32, 40, 16):
        b.hatch(almond(x - 150j, x + 160j, 0.026), 0, 86, 0.5)
    b.at(-120j).shape("!-40,0 !40,0 24,28 0,36 -24,28", "#b03430", 5)
    for sag in (12, 23):
        b.at(-120j).line(f"-38,1 -20,{sag * 0.8} 0,{sag} 20,{sag * 0.8} 38,1", 0.8)
    b.at(-120j).rod("-40,2 -24,29 0,37 24,29 40,2", BRASS, 3.4, line=0.5)
    for half in b.halves():
        motifs.tassel(half.at(40 - 112j, 1.2))


def _frieze(b: Block, take: int) -> None:
    b.tint(box(-17, -11, 17, 11), "#2c4478")
    motifs.rosette(b.at(-8), 7, BRASS, GLAZE, 4)
    b.tint(polygon("8,-5 12,0 8,5 4,0"), BRASS)


def _walls(sheet: Sheet) -> None:
    fabric.masonry(sheet, (80, 40), "#989088 #a49c90 #9c9898", "#847c70", 0)
    fabric.repeat(sheet, _drape, (80, 240), range(_DRAPE, _DRAPE + 1))
    fabric.band(sheet, _DRAPE - 5, _DRAPE + 3, BRASS, twist=7)
    walls.floor(sheet, "#d8ccb0", "#504848")
    fabric.band(sheet, walls.SKIRTING + 4, walls.FLOOR, _STONE)
    fabric.repeat(sheet, _frieze, (32, 20), range(TOP + 6, TOP + 7))
    for top in (TOP + 1, TOP + 25):
        fabric.band(sheet, top, top + 5, _STONE)


def _column(b: Block) -> None:
    """The origin is halfway up the shaft, whose flutes wind round it."""
    shaft = box(-19, -230, 19, 230)
    t = np.linspace(-1, 1, 16)
    with b.inside(shaft):
        b.tint(shaft, "#b09464")
        for y in range(-290, 290, 22):
            flute: Curve = 21 * np.sin(t * np.pi / 2) + 1j * (y - 38 * t)
            b.rod(flute, _PALE, 4, 9, 4, line=0.8)
        b.hatch(shaft, 9, 88)
    b.line(shaft, 1.2, taper=0)
    for top, half_width in ((222, 23), (230, 27), (240, 31)):
        b.shape(box(-half_width, top, half_width, top + 12), _STONE, 3)


def _ribs(b: Block) -> None:
    """They open from the column like a palm's leaves."""
    for half in b.halves():
        for reach in (150, 88, 42, 10):
            half.rod(f"{reach / 11},0 {reach * 0.36 + 3},{-44 - reach / 16} {reach},-81", _PALE, 8, shade=2.4)
    b.shape(box(-23, -4, 23, 4), _STONE, 2)


def _chandelier(b: Block) -> None:
    motifs.links(b.at(-52j), 146)
    for half in b.halves():
        for reach, y in ((34, -26), (68, 4), (38, 12)):
            half.rod(f"2,{y + 10} {reach * 0.45},{y + 24} {reach * 0.9},{y + 19} {reach},{y + 3}", BRASS, 3.2, line=0.6)
            half.line(scroll(4 + (y + 10) * 1j, -20, reach * 0.7, 1.1), 1.5, BRASS)
            motifs.candle(half.at(complex(reach, y)))
            half.shape(drop(complex(reach, y + 20), complex(reach, y + 34), 0.46), WHITE, line=0.5)
        for bead in evenly(curve("62,24 46,46 24,50 6,42"), 5):
            half.shape(ellipse(bead, 2), WHITE, line=0.4)
    b.shape(symmetric("!0,-54 4,-50 2.4,-40 8,-30 3,-20 3,0 9,10 4,20 13,34 9,46 2,51 !0,58"), BRASS, 3, 0.8)
    b.shape(drop(56j, 74j, 0.5), WHITE, line=0.5)


def _senyera(b: Block) -> None:
    """Hung from a bar at the origin, with its crowned blue band uppermost."""
    hem = "-54,150 -27,154 0,150 27,154 54,150"
    cloth = np.concatenate([curve("-54,150 -53,70 -54,0"), curve("54,0 55,70 54,150"), curve(hem)[::-1]])
    b.line("-58,0 !0,-16 58,0", 1.4, BRASS, 0)
    motifs.fringe(b, hem, 8)
    with b.inside(cloth):
        b.tint(cloth, YELLOW)
        for x in (-36, -12, 12, 36):
            b.rod(f"{x},30 {x + 1},90 {x},160", RED, 12, line=0)
        b.shape(box(-56, 0, 56, 34), COBALT, line=0)
        b.shape(box(-56, 32, 56, 42), RED, line=0.7)
        for index, x in enumerate(range(-45, 46, 15)):
            b.shape(ellipse(x + 37j, 3.4, 2.4), GREEN if index % 2 else GLAZE, line=0.5)
            fleuron = b.at(x + 32j, 0.62 if index % 2 else 1)
            for tip in (-8 - 17j, 8 - 17j, -26j):
                fleuron.shape(almond(-3j, tip, 0.4), YELLOW, line=0.4)
        b.line("-56,31 56,31", 2.6, YELLOW, 0)
        for x in (-28, 24):
            b.hatch(almond(x + 40j, x + 190j, 0.07), 0, 70, 0.3)
    b.hatch(cloth, 4, 80)
    b.line(cloth, 1.1, taper=0)
    b.rod("-62,0 62,0", WALNUT, 5)
    for half in b.halves():
        half.shape(ellipse(64, 4.6), BRASS, 1.5, 0.7)
    motifs.bat(b.at(-22j, 0.7), motifs.SILVER, 0.7)


def _lancet(half_width: float, top: float, bottom: float) -> Curve:
    spring, haunch = top + 1.6 * half_width, f"{half_width * 0.72},{top + 0.7 * half_width}"
    return symmetric(f"!0,{top} {haunch} {half_width},{spring} !{half_width},{bottom} !0,{bottom}")


def _window(b: Block) -> None:
    """The origin is the middle of its sill."""
    b.shape(_lancet(46, -168, 0), _STONE, 4, 1.2)
    b.shape(_lancet(38, -156, -4), _PALE, line=0.8)
    for half in b.halves():
        light, pane = half.at(18), _lancet(15, -100, -8)
        with light.inside(pane):
            light.tint(pane, "#3c6098")
            for row, y in enumerate(range(-100, 0, 20)):
                light.at(y * 1j).shape(polygon("0,-10 8,0 0,10 -8,0"), (YELLOW, RED)[row % 2], line=0)
            for y in range(-130, 20, 20):
                for side in light.halves():
                    side.line(between(complex(-16, y), complex(16, y + 40)), 0.6, taper=0)
        light.line(pane, 1.3, taper=0)
    b.shape(ellipse(-121j, 20), _STONE, line=0.9)
    for foil in range(6):
        b.shape(ellipse(-121j + 11 * turn(60 * foil - 90), 6), (RED, COBALT)[foil % 2], line=0.8)
    b.shape(ellipse(-121j, 5), YELLOW, line=0.8)
    b.shape(box(-52, -2, 52, 7), _STONE, 3)


def _arms(b: Block) -> None:
    """The city's crowned lozenge."""
    for half in b.halves():
        motifs.frond(half, curve("4,30 30,18 40,-14"), 9, GREEN, 5)
    lozenge = polygon("0,-25 25,0 0,25 -25,0")
    with b.inside(lozenge):
        b.tint(lozenge, YELLOW)
        for x in (-16.5, -5.5, 5.5, 16.5):
            b.tint(box(x - 2.7, -26, x + 2.7, 26), RED)
    b.line(lozenge, 1.2, taper=0)
    motifs.crown(b.at(-24j))


def _orange_tree(b: Block) -> None:
    b.rod("0,-30 0,-80", WALNUT, 5)
    for index in range(80, 0, -1):
        place, way = 3.3 * index**0.5 * turn(137.5 * index) - 100j, turn(137.5 * index + b.rng.uniform(-50, 50))
        b.shape(almond(place - 3 * way, place + 10 * way, 0.44), GREEN if index % 3 else "#48683c", line=0.5)
    for index in range(1, 10):
        b.shape(ellipse(9 * index**0.5 * turn(137.5 * index) - 100j, 4.6), ORANGE, 1.4, 0.6)
    b.shape(symmetric("!0,-40 !22,-40 18,-34 20,-20 !9,-6 !14,0 !0,0"), GLAZE, 5)
    motifs.rosette(b.at(-22j), 10, COBALT)


SETTING = Setting(
    _walls,
    (
        *(Thing(_window, complex(x, 194), depth=2, glow=0.4) for x in (-452, 452)),
        *(Thing(_column, complex(x, _SPRINGING + 230), depth=8, glow=0.22) for x in (-556, -258, 258, 556)),
        *(Thing(_ribs, complex(x, _SPRINGING), depth=5, glow=0.2) for x in (-556, -258, 258, 556)),
        Thing(_senyera, 150 + 40j, depth=6, glow=0.45),
        Thing(_chandelier, _CHANDELIER, 1.05, 0, 0.8),
        *(Thing(_arms, complex(x, 32), 0.72, 3, 0.3) for x in (-388, 388)),
        *(Thing(_orange_tree, complex(x, 408), glow=0.25) for x in (-492, 492)),
    ),
    (Lamp(_CHANDELIER - 10j, 3, 130),),
    "#2c2428 #483c38 #605450 #7c7064 #9c8c74 #c0a884 #e8d09c #fff6d0",
)
