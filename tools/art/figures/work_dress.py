"""What the townsfolk wear to work, with the tools of their trades."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, ellipse, loop, swell, symmetric, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.cloth import stripes
from tools.art.figures.dress import beads, buttons, shirt_collar
from tools.art.figures.looks import BLACK, BLUE, GOLD, GREEN, LINEN, NAVY, PALM, RED, STEEL, WINE, Look, blend
from tools.art.figures.trimmings import fleece, plait

_LEATHER, _HEMP = "#8c5830", "#dcbc78"


def _strap(p: Block, path: str, width: float, colour: str) -> None:
    outline = swell(curve(path), width, width)
    p.cast(outline, 1 + 2j)
    p.shape(outline, colour, 1.7)


def _neckline(p: Block, look: Look, wide: float, low: float) -> None:
    n = look.build.neck
    edge = f"{wide},88 {wide * 0.7},{low - 12} 0,{low}"
    p.shape(symmetric(f"0,84 !{n},78 !{edge}"), look.skin, 0)
    for side in p.sides():
        side.cut(f"{n},72 {n + 3},81 {wide},88|{edge}", 2.1, taper=0.1)


def sheepskin(p: Block, look: Look, _trunk: Curve) -> None:
    w, waist, n = look.build[:3]
    buttons(p, "0,150 0,240", 4, BLACK)
    for side in p.sides():
        panel = loop(f"!{n + 2},80 {w - 14},94 {w - 12},130 {w - 2},180 !{waist + 6},270 !18,276 16,180 20,120")
        side.cast(panel)
        fleece(side, panel, look.dress.cloth, 13)
    _strap(p, "-56,92 -10,160 72,232", 13, _LEATHER)
    p.cut("-56,92 -10,160 72,232", 1.4, _HEMP, 0)
    bell = p.at(26 + 150j, degrees=-8)
    bell.cut("-4,2 -18,-26|4,2 2,-34", 1.6, taper=0)
    bell.dot(29j, 3.6, BLACK)
    bell.shape(symmetric("0,0 8,2 11,14 !12,26 0,28"), "#c8983c", 1.9, 4)


def apron(p: Block, look: Look, trunk: Curve) -> None:
    _neckline(p, look, 38, 126)
    beads(p, look, GOLD, 27)
    for side in p.sides():
        _strap(side, "48,92 42,124 38,150", 11, look.dress.cloth)
    bib = symmetric("0,148 !46,144 52,190 !90,226 !96,292 0,292")
    with p.inside(trunk):
        p.cast(bib)
        with p.form(bib, look.dress.cloth, 2.1, 8):
            p.line(scalloped(curve("-46,152 0,156 46,152"), 9, 3), 1.8, RED, 0)
            p.fold("-40,240 -46,288|0,244 0,288|40,240 46,288", 1.3)
    towel = loop("!44,88 !74,95 76,136 !78,180 !46,184 47,136")
    p.cast(towel)
    with p.form(towel, LINEN, 2, 4):
        for degrees in (0, 90):
            stripes(p, towel, degrees, 11, 3.6, "#d86c54")
        p.fold("58,94 60,136 60,178", 1.2)


def jersey(p: Block, look: Look, trunk: Curve) -> None:
    n, wool = look.build.neck, look.dress.cloth
    p.fold("-84,178 -58,192 -24,196|84,178 58,192 24,196")
    with p.inside(trunk), p.form(symmetric("0,252 !110,244 !110,294 0,294"), wool, 2):
        p.feather("-100,246 0,253 100,246", "-100,290 0,296 100,290", 30, 1.4, 0)
    with p.form(symmetric(f"0,96 {n - 6},88 !{n + 4},72 !{n + 16},92 {n},114 0,122"), wool, 2.2, 4):
        p.feather(f"{-n - 14},94 {-n},114 0,122 {n},114 {n + 14},94", f"{-n},76 0,98 {n},76", 20, 1.5, 0)
    p.cut("-24,116 -12,138 0,148 12,138 24,116", 1.5, taper=0)
    anchor = "0,148 0,178|-8,156 8,156|-13,167 -8,176 0,180 8,176 13,167"
    for path in anchor.split("|"):
        p.shape(swell(curve(path), 4.6, 4.6), GOLD, 1.2)


def net(p: Block, look: Look, _trunk: Curve) -> None:
    _neckline(p, look, 30, 122)
    p.fold("-28,206 -24,236 -30,280|28,206 24,236 30,280")
    hem = curve("64,100 60,140 30,176 0,192 -30,176 -60,140 -64,100")
    shawl = np.concatenate([hem, curve("-64,100 !-31,87 -22,114 0,128 22,114 !31,87 64,100")])
    p.cast(shawl)
    with p.form(shawl, look.dress.cloth, 1.6):
        for degrees in (45, 135):
            stripes(p, shawl, degrees, 9, 1.7, LINEN)
    p.line(hem, 3.6, _HEMP, 0)
    for cork in spaced(hem, 9)[1:-1]:
        p.shape(ellipse(cork + 3j, 6.5, 5.5), "#d8944c", 1.5, 2)
    needle = p.at(154j, degrees=28)
    needle.shape(symmetric("!0,-22 5,-10 !5,20 !0,15"), _HEMP, 1.4)
    needle.cut("0,-12 0,12", 3, RED, 0)


def leather_apron(p: Block, look: Look, trunk: Curve) -> None:
    n = look.build.neck
    p.shape(symmetric(f"0,98 {n - 6},92 !{n + 1},76 !{n + 8},84 {n - 2},102 !0,112"), look.dress.sleeve, 1.8)
    p.cut("0,112 0,140", 1.4, taper=0)
    buttons(p, "4,118 4,130", 2, LINEN, 2.3)
    bib = symmetric("0,140 !42,138 50,180 !84,214 !90,292 0,292")
    for side in p.sides():
        _strap(side, f"{n + 10},85 35,112 36,142", 8, _LEATHER)
    with p.inside(trunk):
        p.cast(bib)
        with p.form(bib, look.dress.cloth, 2.2, 9):
            p.cut("-38,145 0,146 38,145", 1.2, _HEMP, 0)
            p.fold("-50,246 -56,288|46,246 52,288")
            slip = blend(look.dress.cloth, LINEN, 0.6)
            p.tint(ellipse(4 + 182j, 10.5, 12), slip)  # where he wiped his hand
            for degrees in (-165, -112, -96, -80, -62):
                p.line(4 + 184j + turn(degrees) * np.array([6, 22 if degrees < -150 else 31]), 4.6, slip, 0.4)
    buttons(p, "-36,146 36,146", 2, GOLD, 3.2)


def _tile(p: Block) -> None:
    p.shape(loop("!-16,-16 !16,-16 !16,16 !-16,16"), LINEN, 1)
    for degrees in range(0, 360, 90):
        p.tint(almond(0, 15 * turn(degrees), 0.55), NAVY)
        p.tint(almond(9 * turn(degrees + 45), 21 * turn(degrees + 45), 0.6), "#e0902c")
    p.dot(0, 3.2, GOLD, 0.7)


def pinafore(p: Block, look: Look, trunk: Curve) -> None:
    n = look.build.neck
    for side in p.sides():
        _strap(side, "46,93 42,120 40,142", 13, look.dress.cloth)
    bib = symmetric("0,134 !52,134 !54,206 !80,226 !84,292 0,292")
    with p.inside(trunk):
        p.cast(bib)
        with p.form(bib, look.dress.cloth, 2.1, 7):
            for x in (-32, 0, 32):
                _tile(p.at(x + 156j))
            p.fold("-34,240 -40,288|0,244 0,288|34,240 40,288")
            for splash, colour in ((-20 + 186j, GOLD), (14 + 192j, LINEN), (30 + 182j, RED), (-16 + 264j, GOLD)):
                p.tint(scalloped(ellipse(splash, 3), 4, -1.6), colour)
    for side in p.sides():
        side.shape(loop(f"!0,102 !{n + 1},77 {n + 16},90 {n + 12},114 12,119"), LINEN, 1.8)


def shirtwaist(p: Block, look: Look, trunk: Curve) -> None:
    with p.inside(trunk):
        p.shape(symmetric("0,222 !90,216 !90,294 0,294"), BLACK, 2)
        for side in p.sides():
            front = loop("!34,88 !66,98 62,140 !84,176 !80,236 !0,250 !0,190 22,150")
            side.cast(front, 2)
            with side.form(front, look.dress.cloth, 2.1, 8):
                side.cut("39,92 28,150 6,192", 1.3, GOLD, 0)
    buttons(p, "5,200 5,240", 3, GOLD)
    p.shape(symmetric("0,104 !5,106 10,160 !0,174"), WINE, 1.7, 3)
    shirt_collar(p, look, LINEN, 2)
    p.shape(symmetric("0,100 !7,101 !4,114 0,115"), WINE, 1.6)
    p.cut("44,96 46,120 44,142", 2, GOLD, 0)
    for blade in p.at(44 + 160j).sides():
        blade.shape(almond(3 - 8j, -6 + 26j, 0.17), STEEL, 1.2)
        blade.dot(6 - 12j, 5.6, STEEL, 1.3)
        blade.dot(6 - 12j, 2.6, look.dress.cloth)


def rope(p: Block, look: Look, trunk: Curve) -> None:
    p.shape(symmetric("0,96 !22,92 12,122 !0,150"), look.skin, 0)
    p.cut("-22,94 -12,122 0,150 1,220|22,94 12,122 0,150", 1.8, taper=0.2)
    p.cut("-8,128 7,134|8,128 -5,141", 1.3, taper=0)
    with p.inside(trunk), p.form(symmetric("0,226 !100,220 !100,294 0,294"), look.dress.cloth, 2):
        p.strands("-90,230 0,236 90,228", "-90,274 0,282 90,276", 6, 1.3)
    shirt_collar(p, look, look.dress.sleeve, 13)
    for shift in (0, 13):  # the esparto rope that holds him to the trunk
        plait(p, f"{-60 + shift},{102 - shift / 2} {-24 + shift},158 {54 + shift},{226 - shift}", 12, _HEMP)
    sprig = p.at(48 + 126j)
    sprig.cut("0,-14 0,0 -6,14|0,0 8,14|0,0 1,26", 1.4, taper=0)
    for date in (-9 + 12j, 10 + 13j, 14j, -5 + 26j, 6 + 27j):
        sprig.shape(ellipse(date, 4.4, 7), "#6c3420", 1.3)
    sprig.shape(almond(-8j, 16 - 22j, 0.3), GREEN, 1.2)


def palm_collar(p: Block, look: Look, _trunk: Curve) -> None:
    n = look.build.neck
    p.strands("-24,200 -26,250 -32,289", "24,200 26,250 32,289", 5, 1.3)
    buttons(p, "0,160 0,196", 3, LINEN)
    hem = curve("62,98 52,130 0,152 -52,130 -62,98")
    cape = np.concatenate([scalloped(hem, 12, -3), curve(f"-62,98 !{-n - 2},79 -13,97 0,103 13,97 !{n + 2},79 62,98")])
    p.cast(cape)
    with p.form(cape, look.dress.cloth, 1.8, 5, cuts=0):
        p.feather("-20,90 0,104 20,90", "-58,108 0,146 58,108", 15, 1.1, 0)
    star = p.at(30 + 134j, 0.85)
    for tail in ("0,0 -10,22 -6,40 -14,52", "0,0 10,24 6,38 13,48"):
        star.shape(swell(curve(tail), 5, 5, 2), PALM, 1.1)
    for degrees in range(0, 360, 45):
        star.shape(almond(0, 20 * turn(degrees), 0.45), PALM, 1.2)
    star.dot(0, 4, BLUE)
