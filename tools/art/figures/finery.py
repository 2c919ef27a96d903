"""What the townsfolk wear to be seen in."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, curve, ellipse, loop, scroll, symmetric
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.cloth import flower, stripes
from tools.art.figures.dress import buttons
from tools.art.figures.looks import BLACK, GOLD, GREEN, LINEN, RED, STEEL, WINE, Look, blend
from tools.art.figures.trimmings import hairs, rose, tufted

_CROSS = "0,132 !11,132 !6,154 !30,149 !30,171 !6,166 !11,198 0,198"


def surcoat(p: Block, look: Look, trunk: Curve) -> None:
    """White with Saint George's cross, over mail and under a cloak."""
    w, n = look.build.shoulder, look.build.neck
    with p.inside(trunk):
        with p.form(symmetric("0,100 !66,96 !76,292 0,292"), LINEN, 2, 9):
            p.fold("-30,250 -36,288|0,252 0,288|30,250 36,288")
        p.shape(symmetric("0,232 !100,226 !100,242 0,248"), "#8c5830", 1.8)
        buttons(p, "-70,236 0,240 70,236", 9, GOLD)
    p.shape(symmetric(_CROSS), RED, 1.6)
    with p.form(symmetric(f"0,94 {n - 6},88 !{n + 2},74 !{n + 22},90 {n + 4},116 0,126"), STEEL, 2.2, 5):
        p.cut(f"{-n - 12},84 {-n + 2},104 0,112 {n - 2},104 {n + 12},84", 1.3, taper=0)
    for side in p.sides():
        cloak = loop(f"!{n + 14},86 !{w - 10},98 {w - 8},140 {w},190 !{w},290 !64,290 58,190 50,130")
        side.cast(cloak, 2)
        with side.form(cloak, look.dress.cloth, 2.2, 6):
            side.cut(f"{n + 18},88 54,130 62,190 68,290", 4, GOLD, 0)
            side.fold(f"62,118 72,180 {w - 12},280")
        side.shape(scalloped(ellipse(52 + 112j, 9), 6, -2), GOLD, 1.5)
        side.dot(52 + 112j, 4, GREEN)


def frock_coat(p: Block, look: Look, _trunk: Curve) -> None:
    n, silk = look.build.neck, look.dress.cloth
    p.shape(symmetric(f"0,98 !{n + 4},84 !40,200 0,200"), LINEN, 1.6)
    with p.form(symmetric("0,158 !32,116 !52,200 !54,280 0,290"), silk, 1.8):
        for y in range(140, 290, 18):
            for side in p.sides():
                side.line(scroll(complex(8, y + 12), -40, 34, 1.3), 1.6, WINE, 0.4)
    buttons(p, "0,168 0,272", 6, LINEN, 2.6)
    with p.form(symmetric("0,104 !10,104 20,122 13,144 !0,158"), WINE, 1.8, 4):
        p.cut("-8,108 4,130 8,146|8,108 1,122", 1.1)
    p.dot(130j, 3.4, LINEN, 1.1)
    for side in p.sides():
        side.shape(loop(f"!{n + 2},74 !{n + 6},94 !15,116 !2,103 {n * 0.7},92"), LINEN, 1.8)
        side.shape(loop("!34,150 36,210 !48,290 !70,290 !66,150"), look.dress.sleeve, 0)
        side.cut("34,150 36,210 48,290", 2.2, taper=0)
        lapel = loop(f"!{n + 5},80 !{n + 20},89 !56,116 !49,123 !66,122 52,166 !35,206 29,140")
        side.cast(lapel)
        with side.form(lapel, blend(look.dress.sleeve, BLACK, 0.6), 2):
            side.cut("38,104 37,140 39,180", 2.4, blend(look.dress.sleeve, LINEN, 0.25))
    ribbon = loop("!-64,134 !-44,134 !-46,154 !-54,160 !-62,154")
    with p.form(ribbon, GOLD, 1.4):
        stripes(p, ribbon, 90, 4.6, 2.2, RED)
    p.shape(scalloped(ellipse(-54 + 168j, 9), 5, -2), GOLD, 1.5)
    p.dot(-54 + 168j, 4.6, "#dc9424")
    flower(p, 54 + 138j, 8, LINEN)


def stole(p: Block, look: Look, _trunk: Curve) -> None:
    w, n = look.build.shoulder, look.build.neck
    p.shape(symmetric(f"0,84 !{n},78 !44,92 34,130 !0,152"), look.skin, 0)
    for side in p.sides():
        side.cut(f"{n},72 {n + 4},82 44,92", 2.1, taper=0.1)
    edge = curve("-40,112 -28,138 0,152 28,138 40,112")
    p.shape(np.concatenate([scalloped(edge + 9j, 8, 2.6), edge[::-1]]), LINEN, 1.3)
    p.fold("-16,190 -12,236 -18,286|16,190 12,236 18,286")
    for low, count in ((17, 9), (31, 13), (46, 17)):
        for pearl in spaced(ellipse(84j, n + low / 5, low, 0, 180), count):
            p.dot(pearl, 3.2, "#fffaf0", 1)
    for side in p.sides():
        fur = loop(f"36,90 {w - 14},90 {w - 2},118 {w - 10},170 60,230 !58,272 !36,272 36,200 40,140")
        side.cast(fur)
        with side.form(tufted(fur, 9, 1 + 5j), look.dress.cloth, 1.8, 6, cuts=0):
            hairs(side, fur, 8, 1 + 9j)
            for tail in spaced(curve("54,108 56,160 48,244"), 5):
                side.tint(almond(tail, tail + 15j, 0.36), BLACK)
    rose(p, 168j, 12, "#e8909c")
