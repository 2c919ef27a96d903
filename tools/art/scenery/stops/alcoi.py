"""Alcoi: the hall of a filà, hung with what Moors and Christians carry in April."""

from functools import partial

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, drop, ellipse, scroll, symmetric, turn
from tools.art.engraving.press import RED, YELLOW
from tools.art.scenery import walls
from tools.art.scenery.block import BRASS, COBALT, GLAZE, IRON, OAK, PINE, WALNUT, WINE, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import SILVER, WHITE
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_WAINSCOT = 206
_DAMASK, _FIGURE, _EMERALD = "#445088", "#6874a8", "#2c7c50"
_SCONCES = (-270 + 34j, 270 + 34j)  # not over a head, which would seem to wear the candles


def _damask(b: Block, take: int) -> None:
    b.tint(box(-33, -41, 33, 41), _DAMASK)
    for half in b.halves():
        half.line("0,-40 10,-29 26,-14 32,0 26,14 10,29 0,40", 1.8, _FIGURE, 0)
        half.tint(almond(2 + 8j, 17 - 6j, 0.4, -0.2), _FIGURE)
        half.tint(almond(1 + 12j, 11 + 17j, 0.4), _FIGURE)
        for y in (-40, 40):
            motifs.rosette(half.at(complex(32, y)), 9, _FIGURE, _DAMASK, 4)
    b.tint(almond(20j, -22j, 0.26), _FIGURE)


def _panel(b: Block, take: int) -> None:
    b.plank(-41, -61, 41, 61, OAK)
    b.shape(box(-30, -48, 30, 48), WALNUT, line=1.2)
    b.plank(-24, -42, 24, 42, OAK)
    star = " ".join(
        f"{(at := (18 if tip % 2 else 13.6) * turn(22.5 * tip + 22.5)).real},{at.imag}" for tip in range(16)
    )
    b.shape(polygon(star), PINE, 3, 0.8)
    motifs.rosette(b, 10, WALNUT, PINE)


def _walls(sheet: Sheet) -> None:
    fabric.repeat(sheet, _damask, (64, 80), range(TOP - 240, _WAINSCOT, 80))
    sheet.drawn[:] = 0
    fabric.repeat(sheet, _panel, (80, 120), range(_WAINSCOT, walls.FLOOR, 120))
    fabric.band(sheet, _WAINSCOT - 8, _WAINSCOT + 2, OAK)
    walls.floor(sheet)
    walls.moulding(sheet, walls.SKIRTING, walls.FLOOR)
    fabric.band(sheet, TOP + 2, TOP + 12, BRASS, twist=9)


def _crescent(b: Block, colour: str) -> None:
    b.shape(np.concatenate([ellipse(0, 20, None, 40, 320), ellipse(6.4, 15.7, None, 304, 56)]), colour, 1.5, 0.7)


def _banner(b: Block, moorish: bool) -> None:
    """Hung from a bar at the origin."""
    hem = "-50,98 -26,112 0,132 26,112 50,98" if moorish else "-50,130 !0,106 50,130"
    cloth = polygon(f"50,0 -50,0 {hem.replace('!', '')}")
    b.line("-52,0 !0,-20 52,0", 1.4, BRASS, 0)
    motifs.fringe(b, hem, 7)
    b.shape(cloth, _EMERALD if moorish else WHITE, line=0)
    with b.inside(cloth):
        if moorish:
            _crescent(b.at(60j, 1.5, -90), YELLOW)
            motifs.rosette(b.at(47j), 13, GLAZE, RED, line=0.5)
            for x in range(-36, 37, 18):
                b.shape(polygon(f"{x},10 {x + 6},16 {x},22 {x - 6},16"), RED, line=0.5)
        else:
            b.shape(
                polygon("-10,0 10,0 10,40 50,40 50,60 10,60 10,130 -10,130 -10,60 -50,60 -50,40 -10,40"), RED, 0, 0.6
            )
        b.line(cloth, 9, BRASS, 0)
        for x in (-36, 32):
            b.hatch(almond(x + 2j, x + 4 + 150j, 0.05), 0, 88, 0.3)
    b.hatch(cloth, 4, 80)
    b.line(cloth, 1.1, taper=0)
    b.rod("-60,0 60,0", WALNUT, 5)
    for half in b.halves():
        half.shape(almond(58, 72, 0.55), BRASS, line=0.7)
        half.rod("57,2 59,26 58,50", RED, 2, line=0.5)
        motifs.tassel(half.at(58 + 48j), RED)


def drum(b: Block, colour: str = RED) -> None:
    """It is 56 across and stands on the origin."""
    b.shape("!-27,-38 !27,-38 !27,-4 0,1 !-27,-4", colour, 8, degrees=88)
    for x in (-26, -13, 0, 13):
        b.rod(f"{x},-31 {x + 6.5},-5", GLAZE, 1.8, line=0.4)
        b.rod(f"{x + 13},-31 {x + 6.5},-5", GLAZE, 1.8, line=0.4)
    b.rod("-28,-6 0,-1.6 28,-6", BRASS, 5)
    b.shape(ellipse(-36j, 28.6, 8), BRASS)
    b.shape(ellipse(-39j, 27.6, 6.6), GLAZE, line=0.8)


def _drums(b: Block) -> None:
    drum(b.at(-34, 1.1))
    drum(b.at(32, 0.9), COBALT)
    for stick in ("8,-58 44,-36", "56,-58 24,-36"):
        b.rod(stick, PINE, 3.4, 2, line=0.6)


def _kettledrums(b: Block) -> None:
    for x, scale in ((-32, 1), (34, 0.88)):
        pot = b.at(x, scale)
        for half in pot.halves():
            half.rod("14,-20 22,0", IRON, 3.4)
        pot.shape(symmetric("!0,-46 !32,-46 28,-24 14,-11 0,-8"), motifs.COPPER, 8)
        for left in range(-32, 32, 16):
            pot.shape(f"!{left},-45 !{left + 16},-45 {left + 14},-32 !{left + 8},-25 {left + 2},-32", _EMERALD, 0, 0.6)
            pot.shape(ellipse(left + 8 - 24j, 2), YELLOW, line=0.4)
        pot.shape(ellipse(-46j, 33, 7), BRASS)
        pot.shape(ellipse(-48j, 31, 5.6), GLAZE, line=0.7)


def helmet(b: Block) -> None:
    """A captain's, with plumes. It is 90 tall and stands on the origin."""
    for tip, colour, bend in ((-22 - 80j, WHITE, -0.3), (26 - 78j, YELLOW, 0.3), (2 - 92j, RED, 0.08)):
        t = np.linspace(0, 1, 12)
        spine: Curve = -50j + (tip + 50j) * (t + 1j * bend * (t * t - t))
        b.shape(drop(-50j, tip, 0.3), colour, line=0.6)
        motifs.frond(b, spine[2:], 8, colour, 3, 0.35)
    b.shape(symmetric("0,-54 12,-50 20,-37 21,-18 !25,-3 12,0 !0,2"), SILVER, 6)
    b.shape(symmetric("0,-31 !20.6,-34 !21,-22 0,-19"), BRASS, line=0.7)
    b.shape(symmetric("!0,-55 !3,-54 3,-20 !3.4,1 !0,2"), BRASS, line=0.7)
    for half in b.halves():
        half.solid(polygon("4.6,-28 18,-30 18,-26.4 4.6,-24"))
        for hole in (9 - 13j, 14 - 14j, 9 - 8j, 14 - 9j):
            half.solid(ellipse(hole, 1))
    b.line("-7,-49 -13,-44 -16,-37", 1.6, WHITE)


def _turban(b: Block) -> None:
    b.shape(symmetric("!0,-68 2,-54 12,-44 !18,-26 !0,-26"), BRASS, 4)
    _crescent(b.at(-74j, 0.36, -90), YELLOW)
    for index, y in enumerate((-27, -18, -8)):
        b.at(y * 1j, 1, 10 * (-1) ** index).shape(ellipse(0, 25 + 3 * (index == 1), 8.5), (WHITE, RED)[index % 2], 3)
    b.shape(ellipse(-17j, 5, 6.4), BRASS, line=0.7)
    b.shape(ellipse(-17j, 2.6, 3.8), _EMERALD, line=0.5)


def _christian_arms(b: Block) -> None:
    for half in b.halves():
        sword = half.at(0, 1, 32)
        sword.shape(symmetric("!0,-50 !4.4,-50 3.6,60 !0,76"), SILVER, 2, 0.8)
        sword.rod("0,-52 0,-70", WINE, 5)
        sword.rod("-14,-51 14,-51", BRASS, 4.4)
        sword.shape(ellipse(-73j, 4.4), BRASS, line=0.7)
    shield = symmetric("0,-36 !32,-38 32,4 20,30 !0,46")
    b.shape(shield, BRASS, line=1.2)
    with b.inside(shield * 0.88):
        b.tint(shield, RED)
        motifs.tower(b.at(20j), 17, 26, YELLOW, 4.6)
        motifs.tower(b.at(-4j), 8, 20, YELLOW, 4.6)
        b.at(20j).solid(motifs.arch(5, -14, 0))
    b.line(shield * 0.88, 0.7, taper=0)
    b.hatch(shield, 4)


def _moorish_arms(b: Block) -> None:
    for half in b.halves():
        blade = half.at(0, 1, 30)
        blade.shape("!-3,50 -3,-10 2,-50 !20,-80 17,-58 !19,-50 9,-16 !4,50", SILVER, 2, 0.8)
        blade.rod("0,52 0,64 5,72", _EMERALD, 5, 5, 7)
        blade.rod("-12,47 0,51 12,55", BRASS, 4)
    b.shape(ellipse(0, 37), BRASS, 3, 1.2)
    b.shape(ellipse(0, 31), COBALT, 3)
    motifs.rosette(b, 27, GLAZE, BRASS, line=0.5)
    for stud in range(16):
        b.solid(ellipse(34 * turn(22.5 * stud), 0.9))


def _sconce(b: Block) -> None:
    b.shape(symmetric("0,0 5,8 3,18 !0,28"), BRASS, 2, 0.7)
    for half in b.halves():
        half.rod("2,14 12,21 21,16 22,6", BRASS, 2.6, line=0.6)
        half.line(scroll(3 + 12j, -30, 24, 1.1), 1.3, BRASS)
        motifs.candle(half.at(22 + 4j))
    motifs.candle(b.at(-2j))


def _blunderbuss(b: Block) -> None:
    b.shape("!-30,-5 50,-5 70,-7 !82,-14 !82,10 70,4 !50,3 !-30,3", BRASS, 3)
    b.shape(ellipse(82 - 2j, 3.6, 12), IRON, line=0.8)
    b.shape("!-86,0 -50,-1 !-30,-5 !-26,0 !36,0 !32,7 -30,9 -48,11 !-82,26", PINE, 3)
    b.line(ellipse(-34 + 13j, 8, 6, 0, 180), 1.4, taper=0)
    b.rod(curve("-34,0 -37,-10 -29,-12"), IRON, 3)


def _lances(b: Block) -> None:
    for x, colour in ((-14, RED), (18, _EMERALD)):
        lance = b.at(x, 1, x / 9)
        lance.shape("!2,-186 22,-183 !44,-186 !30,-174 !44,-160 20,-160 !2,-162", colour, 3, 0.8)
        lance.rod(between(-190j, 230j), PINE, 4, shade=1.4)
        lance.shape(almond(-186j, -220j, 0.3), SILVER, 2, 0.8)


SETTING = Setting(
    _walls,
    (
        Thing(partial(_banner, moorish=False), -166 + 22j, 1, 6, 0.45),
        Thing(partial(_banner, moorish=True), 166 + 22j, 1, 6, 0.45),
        *(Thing(partial(motifs.ledge, half_width=84), complex(x, 218)) for x in (-166, 166)),
        Thing(_drums, -166 + 218j, glow=0.35),
        Thing(_kettledrums, 166 + 218j, glow=0.35),
        Thing(_christian_arms, -458 + 124j, glow=0.35),
        Thing(_moorish_arms, 458 + 124j, glow=0.35),
        *(Thing(partial(motifs.ledge, half_width=36), complex(x, 290)) for x in (-478, 478)),
        Thing(helmet, -478 + 289j, 0.9, glow=0.3),
        Thing(_turban, 478 + 289j, 0.95, glow=0.3),
        *(Thing(_sconce, place, depth=0, glow=0.85) for place in _SCONCES),
        *(Thing(_lances, complex(x, 240), glow=0.2, mirror=x > 0) for x in (-590, 590)),
        *(Thing(_blunderbuss, complex(x, -56), glow=0.25, mirror=x > 0) for x in (-300, 300)),
    ),
    tuple(Lamp(place - 16j, 2.6, 84) for place in _SCONCES),
    "#241c28 #403440 #605058 #80686c #a08478 #c4a484 #e8c890 #fff4d8",
)
