"""Peníscola: a fishermen's tavern of painted boat planks, with the castle on its rock outside."""

from functools import partial

import numpy as np

from tools.art.engraving.curves import almond, curve, ellipse, evenly, loop, scroll, symmetric, turn
from tools.art.engraving.press import ORANGE, RED, YELLOW
from tools.art.scenery import walls
from tools.art.scenery.block import BRASS, COBALT, GLAZE, IRON, OAK, PINE, STRAW, WALNUT, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import SILVER, WHITE, arch
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_RAIL = 216
_TWINE = "#d8b880"
_LANTERN = -150 + 46j


def _walls(sheet: Sheet) -> None:
    fabric.boards(sheet, 80 / 3, "#5c949c #68a4a4 #78aca8", upright=False, bare="#c0b498")
    fabric.boards(sheet, 32, "#b87850 #c48858 #ac7450", upright=True, top=_RAIL)
    fabric.band(sheet, _RAIL - 5, _RAIL + 5, STRAW, twist=8)
    walls.floor(sheet, "#988c78", "#887c68")
    walls.moulding(sheet, walls.SKIRTING, walls.FLOOR)
    walls.moulding(sheet, TOP + 2, TOP + 18)


def rock(b: Block) -> None:
    """The castle above its white town and walls, about 130 across and standing on the origin."""
    b.shape("!-66,0 -54,-16 -30,-36 0,-48 !44,-50 !51,-34 !56,-28 !58,-12 !66,0 0,3", "#a88860", 9, 0.8, 80)
    for x in (34, 41, 48):
        b.line(f"{x},-44 {x + 4},-26 {x + 5},-4", 0.6)
    motifs.tower(b.at(18 - 46j), 24, 22)
    motifs.tower(b.at(-6 - 44j), 7, 32)
    motifs.tower(b.at(24 - 46j), 7, 34)
    b.line("24,-80 24,-92", 0.7, taper=0)
    b.shape(polygon("24,-92 34,-89 24,-86"), RED, line=0.4)
    for place in (
        -22 - 33j,
        -6 - 30j,
        12 - 31j,
        -36 - 22j,
        24 - 21j,
        -20 - 20j,
        6 - 19j,
        -46 - 11j,
        -8 - 12j,
        -29 - 9j,
    ):
        motifs.cottage(b.at(place))
    motifs.tower(b.at(-14 + 1j), 44, 12, merlon=2.4)
    for x in (-56, -12, 30):
        motifs.tower(b.at(x + 2j), 5.5, 16, merlon=2.4)


def _view(b: Block) -> None:
    with b.inside(arch(76, -160, 0)):
        motifs.heavens(b, (-78, -162, 78, -50), ("#5c94b8", "#84b4c4", "#b8d0c4", "#f0dca8"))
        motifs.water(b, (-78, -58, 78, 2), "#3878a0", "#c8e0d8")
        b.shape("!-80,-44 -60,-42 !-40,-36 -62,-30 !-80,-20", "#e4c888", line=0.5)
        rock(b.at(4 - 38j, 1.02))
        for x in range(-40, 70, 13):
            b.line(f"{x},-34 {x + 5},-35.4 {x + 11},-33", 1.6, WHITE)
        motifs.lateen(b.at(44 - 9j, 0.36), RED)
        for gull in (-42 - 116j, -26 - 130j, -54 - 100j):
            b.at(gull).line("-6,-1 -3,-2.6 !0,0 3,-3 6,-2", 0.9)


def _window(b: Block) -> None:
    motifs.voussoirs(b.at(-84j), 75, 13, 11, (GLAZE, "#d8ccb0"))
    for half in b.halves():
        for course in range(4):
            half.shape(box(75, -84 + 21 * course, 88 + 4 * (course % 2), -63 + 21 * course), GLAZE, 2.4, 0.8)
    b.plank(-96, -1, 96, 9, COBALT)
    gull = b.at(-52 - 1j)
    for x in (-2, 3):
        gull.rod(f"{x},-9 {x},0", ORANGE, 1.6, line=0.4)
    gull.shape(polygon("13,-29 22,-26 13,-25"), YELLOW, line=0.5)
    gull.shape("!-20,-15 -4,-20 4,-23 7,-31 13,-31 14,-23 11,-12 0,-7", WHITE, 2, 0.8)
    gull.shape(almond(6 - 17j, -24 - 16j, 0.3, -0.06), "#98a4ac", 2, 0.7)
    gull.solid(ellipse(11 - 28j, 0.9))


def _glass_float(b: Block, colour: str) -> None:
    b.line("0,-24 0,-10", 1.2, _TWINE, 0)
    b.shape(ellipse(0, 12), colour, 3.4)
    b.line(ellipse(0, 8.4, None, 190, 255), 2, WHITE)
    for half in b.halves():
        half.line("0,-12 8,-2 0,12", 0.7, taper=0)
        half.line("0,-4 11.4,4", 0.7, taper=0)


def _net(b: Block) -> None:
    """Hung askew from two nails, on either side of the origin."""
    head = curve("-95,0 -56,20 -8,30 50,30 95,16")
    foot = curve("95,16 92,70 62,124 0,160 -54,176 !-96,178 -99,90 -95,0")
    outline = np.concatenate([head, foot])
    with b.inside(outline):
        b.tint(outline, "#7c5438")
        t = np.linspace(-1, 1, 24)
        for y in range(-70, 260, 11):
            for lean in (-70, 70):
                b.line(102 * t + 1j * (y + lean * t - 34 * t * t), 1.1, _TWINE, 0)
        for sag in (68, 104):
            b.line(f"-95,4 -62,{sag * 0.76} 0,{sag} 62,{sag * 0.74} 95,18", 1.8)
    b.line(foot, 1.1, taper=0)
    b.rod(head, STRAW, 2.6, line=0.6)
    corks = evenly(head, 19)
    for at, across in zip(corks[1:-1], np.gradient(corks)[1:-1], strict=True):
        b.at(at, 1, float(np.degrees(np.angle(across)))).shape(ellipse(0, 6, 4.6), ORANGE, 2, 0.7)
    for peg in (-95, 95 + 16j):
        b.at(peg).rod("0,-2 2,30 0,64", "#9c7048", 4, 10, 2, shade=3)
        b.shape(ellipse(peg, 3), IRON)
    for place, colour in ((-64 + 140j, "#58a878"), (-6 + 134j, "#d8a038"), (50 + 92j, "#5890c0")):
        _glass_float(b.at(place), colour)
    star = [(15 if tip % 2 else 5.5) * turn(36 * tip + 10) - 44 + 88j for tip in range(10)]
    b.shape(polygon(" ".join(f"{at.real},{at.imag}" for at in star)), "#dc6840", 1.6, 0.8)


def _hung_lantern(b: Block) -> None:
    motifs.links(b.at(-37j), 120)
    motifs.lantern(b, BRASS)


def fish(b: Block, back: str = "#5884a4") -> None:
    """Hung by its tail from the origin, and 70 long."""
    b.shape("!0,12 !-10,-2 0,2 !10,-2", back, line=0.7)
    for half in b.halves():
        half.shape(polygon("6,26 14,30 8,44"), back, line=0.6)
    b.shape("!-2,9 !2,9 8,28 10,46 6,62 !0,71 -7,61 -10,44 -7,26", SILVER, line=0.9)
    b.tint("!0,10 !2,10 7.6,28 9.6,46 !6,60 3,44 2,26", back)
    for y in range(22, 52, 5):
        b.line(f"1,{y} 4,{y + 2} 7.6,{y}", 0.7)
    b.line("-8,55 0,52 8,55", 0.7)
    b.shape(ellipse(1 + 61j, 2.2), YELLOW, line=0.5)
    b.solid(ellipse(1 + 61j, 1))


def _catch(b: Block) -> None:
    for x, length, back in ((-32, 12, "#5884a4"), (30, 10, "#5884a4"), (-1, 24, "#cc6450")):
        b.line(between(x, x + (length + 6) * 1j), 0.9, taper=0)
        fish(b.at(x + length * 1j, 1.1, -x / 12), back)
    b.plank(-50, -4, 50, 3, PINE)


def _octopus(b: Block) -> None:
    """Spread on a cane to dry."""
    skin = "#c87860"
    motifs.nail(b, 14)
    b.rod("-34,46 34,46", STRAW, 3)
    for side in (-3.5, 3.5, -2.5, 2.5, -1.5, 1.5, -0.5, 0.5):
        arm = scroll(side * 2.4 + 38j, 90 - side * 11, 88 - 5 * abs(side), -np.sign(side) * 0.95, side * 0.03)
        b.rod(arm, skin, 7, 5, 3.4, 1, line=0.7)
        for at in arm[14:66:7]:
            b.tint(ellipse(at, 1), GLAZE)
    b.shape(symmetric("0,8 11,13 13,26 9,35 11,42 0,46"), skin, 4)
    for half in b.halves():
        half.shape(ellipse(5 + 37j, 2.4), GLAZE, line=0.5)
        half.solid(ellipse(5 + 37j, 1.1))


def _oars(b: Block) -> None:
    for half in b.halves():
        oar = half.at(0, 1, 19)
        oar.rod("0,-50 0,120", PINE, 6, 5, 4, shade=1.6)
        oar.shape(symmetric("0,-116 !8,-113 8,-70 !2.6,-46 !0,-46"), GLAZE, 3)
        oar.shape(box(-8, -102, 8, -90), RED, line=0.6)
    b.line(ellipse(0, 38), 1.8, STRAW, 0)
    for eighth in range(8):
        b.rod(ellipse(0, 27, None, 45 * eighth - 22, 45 * eighth + 23), WHITE if eighth % 2 else RED, 15, shade=3)


def _anchor(b: Block) -> None:
    b.rod(ellipse(-6j, 7), IRON, 3)
    b.rod("0,0 0,96", IRON, 6, 8, shade=2)
    b.rod(ellipse(58j, 36, 38, 10, 170), IRON, 4, 9, 4, shade=2)
    for half in b.halves():
        half.shape(polygon("38,52 43,74 26,70"), IRON, 2)
    b.rod("-28,14 28,14", OAK, 5, 8, 5, shade=2)
    b.rod("3,-2 14,24 -9,44 10,64 -4,84 -14,116", STRAW, 3)


def _wheel(b: Block) -> None:
    for spoke in range(8):
        b.rod(between(0, 46 * turn(45 * spoke)), PINE, 3, 5, 3, 3, 5.6, 3)
    b.rod(ellipse(0, 30), OAK, 8)
    b.shape(ellipse(0, 8), BRASS, 2)


def _tunny(b: Block) -> None:
    b.shape(loop("!-84,-22 !84,-22 90,0 !84,22 !-84,22 -90,0"), WALNUT, 4)
    fish(b.at(-74, 2.1, -90), COBALT)


SETTING = Setting(
    _walls,
    (
        Thing(_view, 166 + 198j, depth=0, glow=0.8),
        Thing(_window, 166 + 198j, glow=0.25),
        Thing(_net, -168 + 30j, 0.98, glow=0.1),
        Thing(_hung_lantern, _LANTERN, depth=0, glow=0.85),
        Thing(_oars, -456 + 150j, glow=0.25),
        Thing(_catch, 456 + 76j, glow=0.3),
        Thing(_octopus, 474 + 226j, 1.05, glow=0.25),
        *(
            Thing(partial(_glass_float, colour=colour), place, glow=0.3)
            for place, colour in ((304 + 22j, "#58a878"), (334 + 36j, "#d8a038"), (364 + 20j, "#5890c0"))
        ),
        Thing(partial(motifs.ledge, half_width=50), -334 + 50j),
        Thing(partial(motifs.lateen, hull=COBALT), -334 + 47j, 0.6, glow=0.25),
        Thing(_anchor, 580 + 70j, glow=0.15),
        Thing(_catch, -574 + 70j, 0.8, glow=0.2),
        Thing(_tunny, 130 - 52j, glow=0.2),
        Thing(_wheel, -340 - 52j, glow=0.2),
    ),
    (Lamp(_LANTERN, 2.6, 110), Lamp(166 + 120j, 0.8, 150)),
    "#1c2430 #30404c #485860 #647074 #888c80 #b0ac8c #dcd0a0 #fffae4",
)
