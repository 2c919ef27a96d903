"""Hats, scarves and veils."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, drop, ellipse, loop, symmetric, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.looks import BLACK, BLUE, GOLD, LINEN, RED, Look

_STRAW, _TWEED, _LACE = "#e6c268", "#a4936e", "#8c8088"


def spots(p: Block, outline: Curve, gap: float, radius: float, colour: str) -> None:
    for row, y in enumerate(np.arange(outline.imag.min(), outline.imag.max() + gap, gap * 0.8)):
        for x in np.arange(outline.real.min() + row % 2 * gap / 2, outline.real.max() + gap, gap):
            p.tint(ellipse(complex(x, y), radius), colour)


def _spotted(p: Block, outline: Curve, colour: str, folds: str = "") -> None:
    with p.form(outline, colour, 2.5, 7):
        spots(p, outline, 13, 2.3, LINEN)
        if folds:
            p.fold(folds, 1.5)


def under_brim(p: Block, y: float) -> None:
    p.feather(f"-46,{y + 6} 0,{y - 1} 48,{y + 6}", f"-48,{y + 13} -2,{y + 7} 45,{y + 17}", 30, 1.1)


def hat_behind(p: Block, look: Look) -> None:
    if look.hair == "mantilla":
        for side in p.sides():
            hem = curve("0,-107 40,-102 68,-68 80,-10 86,44 92,88 74,102 54,92")
            veil = np.concatenate([scalloped(hem, 11, -3.5), curve("54,92 !42,60 !0,0 0,-107")])
            with side.form(veil, BLACK, 0):
                for degrees in (45, -45):
                    for step in range(-110, 150, 5):
                        side.line(1j * step + turn(degrees) * np.array([0, 140]), 0.55, "#6c6268", 0)
                for flower in spaced(curve("10,-98 38,-91 60,-62 70,-10 75,44 77,86"), 11):
                    for petal in range(6):
                        side.shape(drop(flower, flower + 7.5 * turn(60 * petal), 0.55), _LACE, 0)
                    side.dot(flower, 1.6, LINEN, 0)
            side.line(veil[:-28], 2, taper=0)
    elif look.hair == "scarf":
        for tip in (-36 + 126j, 34 + 122j):
            _spotted(p, almond(88j, tip, 0.42, 0.1), BLUE)
        hood = symmetric("0,-100 44,-89 71,-46 74,10 60,58 30,86 0,93")
        _spotted(p, hood, BLUE, "-69,-20 -64,36 -36,76|69,-20 64,36 36,76|-50,-74 -20,-93 20,-93")
        with p.form(ellipse(92j, 11, 9), BLUE, 2.2, 4):
            p.cut("-4,85 -6,92 -3,99|4,85 6,92 3,99", 1.1)
    elif look.hair == "straw":
        with p.form(loop("-116,-50 -84,-82 0,-98 84,-86 116,-58 92,-28 0,-18 -88,-22"), _STRAW, 2.8):
            p.dim(ellipse(4 - 38j, 92, 32))
            for ring in np.arange(0.56, 1, 0.085):
                plait = spaced(ellipse(0, 116 * ring, 39 * ring) * turn(-2) - 56j, int(110 * ring))
                p.line(plait, 0.9, taper=0)
                for at in plait:
                    p.line(np.array([at, at + (at + 56j) * 0.06 * turn(35)]), 0.8)


def hat_in_front(p: Block, look: Look) -> None:
    if look.hair == "beret":
        p.shape(loop("!6,-96 !9,-109 !15,-108 !14,-95"), BLACK, 1.8)
        band = loop("!-58,-46 -56,-64 0,-76 56,-64 !59,-46 30,-57 -22,-59")
        p.cast(band, 5j)
        under_brim(p, -58)
        p.shape(band, "#352c2c", 2.2)
        with p.form(loop("-60,-55 -70,-68 -48,-91 8,-100 62,-88 87,-60 70,-49 32,-63 -20,-66"), "#524842", 2.6, 10):
            p.strands("-60,-70 -38,-88 4,-95", "-44,-70 -24,-80 4,-88", 4, 1.5, "#857a70")
            p.fold("16,-93 48,-82 70,-62|14,-90 32,-80 42,-68", 1.4)
    elif look.hair == "cap":
        with p.form(loop("-61,-47 -73,-68 -44,-95 14,-101 62,-87 73,-63 60,-47 0,-64"), _TWEED, 2.6, 9):
            for x in range(-78, 80, 13):
                p.cut(f"{x * 0.6},-104 {x * 0.95},-82 {x},-46", 2.2, "#80704e", 0)
            for y in range(-104, -56, 10):
                p.cut(f"-76,{y + 20} 0,{y} 76,{y + 20}", 1.3, "#c4b48c", 0)
            p.fold("2,-98 -30,-88 -50,-68|6,-98 36,-88 52,-68", 1.2)
        p.shape(ellipse(4 - 100j, 7, 3.6), _TWEED, 1.6)
        peak = loop("!-63,-47 -34,-71 28,-73 !63,-48 30,-56 -26,-56")
        p.cast(peak, 5j)
        under_brim(p, -56)
        with p.form(peak, "#8c7a58", 2.4, 4):
            p.cut("-52,-53 -24,-61 26,-61 52,-54", 0.9)
    elif look.hair == "kerchief":
        for tip in (100 - 20j, 82 + 8j):
            _spotted(p, almond(60 - 48j, tip, 0.36, -0.12), RED)
        cloth = loop("!-61,-30 -59,-66 -22,-91 26,-90 56,-70 !62,-34 32,-54 -26,-56")
        p.cast(cloth, 4j)
        _spotted(p, cloth, RED, "-57,-46 -16,-67 54,-50|-48,-68 2,-80 55,-55|6,-88 38,-78 56,-58")
        with p.form(ellipse(63 - 47j, 10, 11), RED, 2.3, 4):
            p.cut("57,-53 63,-48 64,-39", 1.2)
    elif look.hair == "straw":
        crown = symmetric("0,-107 22,-110 44,-102 54,-80 !60,-53 30,-60 0,-62")
        under_brim(p, -53)
        with p.form(crown, _STRAW, 2.6, 11):
            p.strands("-58,-76 0,-85 58,-76", "-46,-100 0,-104 46,-100", 5, 0.9)
            p.shape(symmetric("0,-81 30,-79 !62,-72 !62,-50 0,-55"), BLACK, 1.6)
            p.cut("-52,-69 -26,-74 10,-75", 1.6, "#857a70")
        lip = "-116,-50 -92,-49 -50,-60 0,-66 50,-62 92,-54 116,-58"
        brim = loop(f"!{lip.replace(' 116,', ' !116,')} 94,-45 50,-52 0,-56 -50,-50 -94,-41")
        p.cast(brim, 5j)
        with p.form(brim, _STRAW, 2.2):
            p.feather("-104,-42 -50,-50 0,-56 50,-52 104,-47", "-99,-50 -46,-59 4,-64 54,-61 108,-55", 46, 1.1)
        p.cut("-40,-64 -54,-84 -70,-102", 1.6, taper=0.2)
        for grain in spaced(curve("-52,-82 -68,-100"), 4):
            for degrees in (-100, -165):
                p.shape(almond(grain, grain + 11 * turn(degrees), 0.42), GOLD, 0.9)
