"""Hair and headwear. The forehead stays clear, so that raised eyebrows show."""

import numpy as np

from tools.engraving.curves import Curve, curve, drop, ellipse, loop, scroll, symmetric, turn
from tools.engraving.plate import Plate
from tools.engraving.press import BLUE, GREEN, RED, YELLOW
from tools.portraits.looks import BLACK, GREY, LINEN, Look

_STRAW = "#e0bc62"


def hair_behind(p: Plate, look: Look) -> None:
    colour = look.hair_colour
    if look.hair == "bun":
        p.shape(ellipse(-88j, 32, 22), colour, 3.6, shade=8)
        for radius in (10, 17, 24):
            p.line(ellipse(-86j, radius, radius * 0.72, 190, 350), 1.8)
    elif look.hair == "rodetes":
        p.shape(symmetric("0,-110 36,-105 !60,-90 !44,-50 0,-50"), YELLOW, 3.4, shade=6)
        for degrees in range(-140, -30, 14):
            p.line(drop(-40j + 42 * turn(degrees), -40j + 65 * turn(degrees), 0.34), 1.6, taper=0)
    elif look.hair == "mantilla":
        veil = symmetric("0,-106 46,-98 78,-52 88,20 !96,92 !50,84 0,40")
        p.shape(veil, BLACK, 3.6)
        p.hatch(veil, 0, 50, 6, flat=0.4)
        for knot in veil[18:58:5]:
            for side in (knot, -np.conj(knot)):
                p.shape(ellipse(side - 6 * np.sign(side.real), 6), GREY, 1.8)
    elif look.hair == "carnation":
        waves = symmetric("0,-94 48,-84 76,-44 76,-4 88,28 82,58 70,82 44,78 0,50")
        p.shape(waves, colour, 3.8, shade=12, degrees=80)
        for mirror in (False, True):
            for x in (0, 8):
                p.at(0, mirror=mirror).line(curve(f"{62 + x},-20 {64 + x},6 {72 + x},32 {60 + x},68"), 2.4)
    elif look.hair == "scarf":
        _cloth(p, symmetric("0,-98 48,-86 74,-40 74,20 56,68 0,94"), BLUE, dots=True)
        for tip in (-34 + 122j, 36 + 118j):
            p.shape(drop(88j, tip, 0.5, 0.1), BLUE, 3, shade=5)
        p.shape(ellipse(90j, 11, 9), BLUE, 3)
    elif look.hair == "straw":
        brim = ellipse(-58j, 116, 40)
        p.shape(brim, _STRAW, 4)
        for ring in (0.88, 0.76, 0.64):
            p.line(ellipse(-58j, 116 * ring, 40 * ring), 1.8, taper=0)
        p.hatch(ellipse(-46j, 84, 26), 0, 70, 4.6, flat=0.5)


def _cloth(p: Plate, outline: Curve, colour: str, dots: bool = False) -> None:
    p.shape(outline, colour, 4, shade=10, degrees=30)
    centre = outline.mean()
    for spot in outline[::7] if dots else ():
        p.tint(ellipse(spot + 9 * (centre - spot) / abs(centre - spot), 3.2), LINEN)


def _parted(p: Plate, colour: str) -> None:
    for mirror in (False, True):
        side = p.at(0, mirror=mirror)
        side.shape(loop("!0,-86 42,-78 63,-44 !60,2 51,-30 32,-55 !0,-66"), colour, 3.4)
        for strand in ("4,-81 38,-73 58,-42 59,-12", "4,-76 35,-67 54,-38", "4,-71 32,-61 50,-36"):
            side.line(curve(strand), 2)


def hair_in_front(p: Plate, look: Look) -> None:
    colour, style = look.hair_colour, look.hair
    if look.woman:
        _parted(p, colour)
    for mirror in (False, True):
        side = p.at(0, mirror=mirror)
        if style == "rodetes":
            side.shape(ellipse(77, 22, 29), colour, 3.6)
            side.line(scroll(96 - 4j, 95, 230, 2.4, 0.9), 2.2, taper=0.2)
            side.line(curve("62,22 102,-28"), 4, YELLOW, 0.2)
            side.shape(ellipse(102 - 28j, 7), YELLOW, 2)
            side.shape(ellipse(78, 8), YELLOW, 2)
        elif not look.woman and look.whiskers != "sideburns":
            tuft = loop("!46,-58 64,-50 70,-28 !60,-6 !52,-10 52,-34")
            side.shape(tuft, colour, 3)
            side.hatch(tuft, 0, 70, 5, flat=0.36)
    if style == "beret":
        p.shape(loop("!6,-96 !9,-110 !15,-109 !14,-95"), BLACK, 2.6)
        _cloth(p, loop("-58,-46 -70,-62 -48,-90 8,-100 62,-88 86,-62 64,-47 30,-59 -20,-60"), BLACK)
        p.line(curve("-58,-54 -20,-67 30,-66 66,-55"), 2.4, GREY)
    elif style == "cap":
        crown = loop("-62,-48 -72,-70 -42,-96 14,-100 62,-86 72,-62 60,-48 0,-64")
        p.shape(crown, "#9a8a68", 4, shade=9)
        for degrees in (45, 135):
            p.hatch(crown, 0, degrees, 11, flat=0.24, broken=0.02)
        p.shape(loop("!-62,-50 -30,-72 26,-73 !62,-50 28,-58 -26,-58"), "#7a6a4c", 3.6, shade=5)
    elif style == "kerchief":
        for tip in (96 - 18j, 80 + 6j):
            p.shape(drop(60 - 46j, tip, 0.4, 0.1), RED, 3, shade=5)
        _cloth(p, loop("!-61,-34 -56,-70 -20,-91 26,-90 56,-70 !61,-34 30,-55 -26,-58"), RED, dots=True)
        p.shape(ellipse(62 - 46j, 11), RED, 3.2, shade=4)
        for fold in ("-54,-52 -14,-70 52,-52", "-40,-74 4,-80 52,-58"):
            p.line(curve(fold), 2.4)
    elif style == "straw":
        p.shape(symmetric("0,-111 34,-107 52,-88 !59,-54 30,-62 0,-64"), _STRAW, 3.8, shade=10, degrees=5)
        p.shape(symmetric("0,-79 30,-77 !56,-70 !59,-54 30,-62 0,-64"), BLACK, 2.4)
    elif style == "carnation":
        for tip in (88 - 26j, 30 - 96j):
            p.shape(drop(56 - 58j, tip, 0.28, 0.1), GREEN, 2.2)
        for radius, count in ((25, 11), (15, 7)):
            for petal in range(count):
                p.shape(drop(58 - 58j, 58 - 58j + radius * turn(360 / count * petal), 0.56), RED, 1.9)
    elif style == "bald":
        for crease in ("-26,-56 0,-60 26,-56", "-18,-65 0,-68 18,-65"):
            p.line(curve(crease), 1.8)
