"""The body and the head. The origin is between the eyes."""

import numpy as np

from tools.engraving.curves import Curve, almond, curve, ellipse, loop, mirrored, symmetric
from tools.engraving.plate import Plate
from tools.engraving.press import RED, YELLOW
from tools.portraits.hair import hair_behind, hair_in_front
from tools.portraits.looks import BLACK, LINEN, Look

_BLUSH = "#e6a07c"


def body(p: Plate, look: Look, variant: str) -> None:
    wall = loop("!-130,-116 !130,-116 !130,146 !-130,146")
    p.tint(wall, look.wall)
    p.hatch(wall, 0, 0, 7, flat=0.23, broken=0.015)
    for side in ("right", "left"):
        half = p.at(0, mirror=side == "right")
        _half_of_dress(half, look, lift=62 * (variant == side) * 0.85)
        if variant == side:  # the strokes of a shrug
            for mark in ("92,26 96,4", "108,32 119,14", "76,28 74,8"):
                half.line(curve(mark), 5.5)
    p.shape(symmetric("0,50 !25,50 26,80 18,98 0,108"), look.skin, 3.4)
    p.hatch(symmetric("0,50 !25,50 !26,80 0,94"), 0, 20, 4.6, flat=0.45, broken=0.05)
    _neckwear(p, look)


def _half_of_dress(p: Plate, look: Look, lift: float) -> None:
    def lifted(outline: Curve) -> Curve:
        return outline - 1j * lift * np.sin(np.clip((outline.real - 22) / 78, 0, 1.5) * np.pi / 2) * (
            outline.imag < 150
        )

    shoulder = lifted(loop("!-2,78 !26,76 58,92 96,102 118,122 !128,170 !-2,170"))
    under = LINEN if look.dress == "waistcoat" else look.cloth
    p.shape(shoulder, under, 4.2)
    p.hatch(shoulder, 20, 50, 5.4, flat=0.05 if under == LINEN else 0.22)
    for fold in ("92,112 86,128 86,149", "70,104 64,124 66,149"):
        p.line(lifted(curve(fold)), 2.6)
    if look.dress in ("waistcoat", "shawl", "lace"):
        edge = "!80,97 72,124 !78,170 !8,170" if look.dress == "waistcoat" else "!90,100 70,128 !20,170 !-8,170"
        over = lifted(loop(f"!28,77 58,91 {edge} 22,112"))
        p.shape(over, {"waistcoat": look.cloth, "shawl": "#d8a850", "lace": LINEN}[look.dress], 3.2, shade=8)
        for dot in lifted(np.array([44 + 100j, 66 + 106j, 52 + 119j, 34 + 124j, 36 + 140j])):
            if look.woman:
                p.shape(ellipse(dot, 4), RED if look.dress == "shawl" else YELLOW, 1.4)


def _neckwear(p: Plate, look: Look) -> None:
    if look.dress in ("blouse", "waistcoat", "tie"):
        for mirror in (False, True):
            collar = loop("!27,74 !40,88 !26,118 !0,102 16,92")
            p.at(0, mirror=mirror).shape(collar, look.cloth if look.dress == "blouse" else LINEN, 3)
        p.line(curve("0,104 0,146"), 2.6, taper=0)
        p.shape(ellipse(128j + 6, 3.4), LINEN, 1.6)
    if look.dress == "tie":
        bow = loop("!0,108 !28,96 !28,122")
        for wing in (bow, mirrored(bow), ellipse(109j, 7)):
            p.shape(wing, RED, 2.6, shade=3)
    elif look.dress == "collar":
        p.shape(symmetric("0,92 !28,80 !36,96 20,112 0,118"), LINEN, 3, shade=4)
        p.shape(ellipse(116j, 10, 13), YELLOW, 2.6)
        p.shape(ellipse(116j, 5, 8), RED, 1.4)
    elif look.dress == "lace":
        for bead in ellipse(80j, 27, 22, 10, 170)[::10]:
            p.shape(ellipse(bead, 4), RED if look.hair == "carnation" else LINEN, 1.5)


def head(p: Plate, look: Look, variant: str) -> None:
    hair_behind(p, look)
    for mirror in (False, True):
        side = p.at(0, mirror=mirror)
        if look.hair not in ("scarf", "rodetes", "mantilla"):
            side.shape(loop("54,-6 64,-12 71,-2 67,16 56,28"), look.skin, 3.2)
            side.line(curve("65,-4 61,4 62,14"), 2)
        if look.woman:
            side.shape(almond(60 + 26j, 63 + 54j, 0.5), YELLOW, 2.2)
    jaw, puffed = look.jaw, variant == "puffed"
    cheek = "!58,6 76,24 78,50 56,72" if puffed else f"57,14 {jaw + 5},46 {jaw - 14},70"
    face = symmetric(f"0,-78 38,-68 57,-34 {cheek} 0,{80 if look.woman else 83}")
    p.shape(face, look.skin, 4)
    for side_x in (-1, 1):
        p.tint(ellipse(side_x * 50 + 40j, 21) if puffed else ellipse(side_x * 35 + 27j, 13, 10), _BLUSH)
        if puffed:
            p.at(0, mirror=side_x < 0).line(curve("26,26 19,44 27,64"), 4)
    p.hatch(face, 11, 62, 4.8, broken=0.06)
    _lines(p, look, puffed)
    hair_in_front(p, look)


def _lines(p: Plate, look: Look, puffed: bool) -> None:
    wide = look.nose
    p.line(curve(f"5,-10 7,6 {wide - 1},19"), 2.8)
    p.line(curve(f"{1 - wide},17 {-wide},25 -6,27 0,30 6,27 {wide},25 {wide - 1},17"), 3.4, taper=0.5)
    p.line(curve("-9,69 0,67 9,69"), 2)
    for mirror in (False, True):
        side = p.at(0, mirror=mirror)
        if look.age and not puffed:
            side.line(curve(f"{wide + 5},22 {wide + 15},35 {wide + 19},50"), 2.2)
        if look.age:
            side.line(curve("16,14 27,17 38,13"), 1.6)
        for crease in ("45,-1 53,-5", "45,4 53,7")[: 2 * (look.age > 1)]:
            side.line(curve(crease), 1.6)
        if look.whiskers == "sideburns":
            side.shape(loop("!58,-30 !47,-26 48,10 !42,36 !55,32 59,4"), BLACK, 2.4, shade=8, degrees=80)
    if look.whiskers == "stubble" and not puffed:
        jowl = symmetric("0,62 22,60 36,38 !55,24 52,48 35,70 0,82")
        p.hatch(jowl, 0, 84, 4.4, flat=0.3, broken=0.3)
