"""What the village's regulars wear over the trunk."""

from collections.abc import Callable

import numpy as np

from tools.art.engraving.curves import Curve, curve, ellipse, loop, scroll, swell, symmetric
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.cloth import flower, stripes, weave
from tools.art.figures.looks import BLACK, BLUE, GOLD, GREEN, LINEN, RED, WINE, Look, blend


def buttons(p: Block, path: str, count: int, colour: str, radius: float = 2.8) -> None:
    for place in spaced(curve(path), count):
        p.dot(place, radius, colour, 1)


def shirt_collar(p: Block, look: Look, colour: str, gap: float = 0) -> None:
    n = look.build.neck
    for side in p.sides():
        wing = loop(f"!{n + 1},72 !{n + 13},86 !{n + 4 + gap},120 !{gap},104 {n * 0.7},92")
        side.cast(wing, 1 + 3j)
        side.shape(wing, colour, 2)


def _vest(p: Block, look: Look, opening: float, meet: float) -> None:
    w, waist, n = look.build[:3]
    for side in p.sides():
        panel = loop(
            f"!{n + 8},83 !{w - 18},97 {w - 20},130 !{w - 3},172 {waist + 1},226 !{waist + 4},258 !18,272 "
            f"!{opening},252 !{opening},{meet} {n},122"
        )
        side.cast(panel, 2 + 1j)
        with side.form(panel, look.dress.cloth, 2.3, 10):
            side.cut(f"{n + 13},88 {n + 5},124 {opening + 6},{meet} {opening + 5},250", 1.4, GOLD, 0)
            side.fold(f"{w - 12},180 {w - 28},198 {opening + 18},206|{w - 14},214 {w - 30},228 {opening + 20},232")
            side.shape(loop(f"!{w - 48},156 !{w - 24},153 !{w - 24},159 !{w - 48},162"), look.dress.cloth, 1.3)


def _waistcoat(p: Block, look: Look, _trunk: Curve) -> None:
    p.cut("0,104 0,160", 1.4, taper=0)
    buttons(p, "3,118 3,136", 2, LINEN, 2)
    _vest(p, look, -1, 156)
    buttons(p, "5,166 5,244", 5, GOLD)
    shirt_collar(p, look, LINEN)


def _sash(p: Block, look: Look, trunk: Curve) -> None:
    with p.form(symmetric("0,96 !24,94 12,122 !0,144"), look.skin, 0):
        p.cut("-8,112 -5,116 -7,120|1,110 4,115 2,119|-2,122 1,126 -1,131|8,112 9,116 7,120", 0.9)
    p.cut("-24,96 -12,122 0,144 1,200|24,96 12,122 0,144", 1.8, taper=0.2)
    p.fold("-12,150 -15,174 -11,198|13,148 16,172 12,198", 1.2)
    with p.inside(trunk), p.form(symmetric("0,200 !100,194 !100,250 0,256"), RED, 2):
        p.strands("-90,204 0,210 90,200", "-90,240 0,248 90,244", 6, 1.3)
    _vest(p, look, 26, 170)
    buttons(p, "38,140 36,230", 5, GOLD)
    shirt_collar(p, look, LINEN, 15)


def _fichu(p: Block, look: Look, depth: float) -> list[tuple[Block, Curve, Curve]]:
    """The two halves of a shawl crossed on the breast: each with its outline and its hem."""
    w, n = look.build.shoulder, look.build.neck
    hem = curve(f"{w - 13},100 {w - 18},128 {w - 40},{depth - 36} -16,{depth}")
    rest = curve(f"-16,{depth} !-22,{depth - 26} 4,126 {n - 1},98 !{n + 1},76 {n + 22},88 {w - 13},100")
    return [(side, np.concatenate([hem, rest]), hem) for side in p.sides()[::-1]]


def _shawl(p: Block, look: Look, _trunk: Curve) -> None:
    plaid, w, n = look.dress.style == "plaid", look.build.shoulder, look.build.neck
    p.shape(symmetric(f"0,100 !{n + 2},88 !{n},140 0,150"), LINEN, 1.6)
    p.strands("-30,210 -34,250 -38,289", "44,200 52,250 58,289", 7, 1.3)
    for side, outline, hem in _fichu(p, look, 198):
        for root in spaced(hem, 30)[4:]:
            tassel = swell(root + np.array([-2j, 7j + 0.6, 15j + side.rng.uniform(-2, 2)]), 2.6, 3, 1)
            side.shape(tassel, WINE if plaid else look.dress.cloth, 0.7)
        side.cast(outline)
        with side.form(outline, look.dress.cloth, 2.1, 6):
            if plaid:
                for degrees in (35, 125):
                    stripes(side, outline, degrees, 15, 4.5, "#cc9450")
                    stripes(side, outline + 6, degrees, 15, 1, WINE)
            else:
                side.line(hem - 4 - 3j, 2.4, WINE, 0)
                for index, place in enumerate(spaced(hem - 15 - 9j, 7)):
                    flower(side, place, 5.6, (RED, BLUE)[index % 2])
            side.fold(f"{n + 8},86 {n + 4},114 -2,152|{n + 20},94 {w - 44},122 14,150", 1.3)
    if not plaid:
        p.shape(ellipse(130j, 8, 10), GOLD, 1.5)
        p.shape(ellipse(130j, 4.6, 6.4), "#e8b0a0", 0.8)


def beads(p: Block, look: Look, colour: str, low: float) -> None:
    for bead in spaced(ellipse(82j, look.build.neck + 3, low, 0, 180), 12):
        p.dot(bead, 3.2, colour, 1)


def _lace(p: Block, look: Look, _trunk: Curve) -> None:
    p.shape(symmetric("0,92 !21,86 !24,140 0,150"), look.skin, 0)
    for y in range(186, 250, 12):
        p.cut(f"-9,{y} 9,{y + 12}|9,{y} -9,{y + 12}", 1.8, GOLD, 0)
    p.cut("-11,180 -10,256|11,180 10,256", 1.4, taper=0)
    for side, outline, hem in _fichu(p, look, 186):
        frill = np.concatenate([scalloped(hem + 4 + 5j, 9, -3.4), hem[::-1] - 4])
        side.cast(frill)
        side.shape(frill, LINEN, 1.2)
        with side.form(outline, LINEN, 1.5, 4, cuts=0):
            side.line(hem - 2 - 2j, 2.2, "#dca428", 0)
            for place in spaced(hem - 9 - 8j, 8):
                side.line(scroll(place + 4, -150, 27, 1.2), 1.5, "#cc9020", 0.4)
                side.dot(place - 12 - 6j, 1.5, GOLD, 0.5)
            side.fold("24,86 20,114 0,146", 1)
    beads(p, look, LINEN, 20)
    p.shape(scalloped(ellipse(136j, 8), 6, -2), GOLD, 1.3)
    p.dot(136j, 3.8, GREEN)


def _flounce(p: Block, look: Look, _trunk: Curve) -> None:
    p.fold("-44,176 -30,186 -14,184|44,176 30,186 14,184|-30,196 -26,226 -32,262|30,196 26,226 32,262")
    p.shape(symmetric("0,84 !19,80 30,87 !44,92 34,120 0,134"), look.skin, 0)
    p.cut("-18,74 -26,85 -44,92|18,74 26,85 44,92", 2.2, taper=0.2)
    p.cut("-28,100 -16,103 -6,108|28,100 16,103 6,108", 0.9)
    neckline, hem = "-42,90 -32,118 0,131 32,118 42,90", "-62,98 -50,134 0,153 50,134 62,98"
    frill = np.concatenate([scalloped(curve(hem), 12, 4), curve(neckline)[::-1], curve(hem)[:1]])
    p.cast(frill)
    with p.form(frill, LINEN, 1.8, 4, cuts=0):
        p.line(scalloped(curve(hem), 12, 4) - 2j, 2.2, RED, 0)
        p.feather(neckline, hem, 22, 1.2)
    beads(p, look, RED, 27)


def _smock(p: Block, look: Look, trunk: Curve) -> None:
    w, n, sheen = look.build.shoulder, look.build.neck, blend(look.dress.cloth, LINEN, 0.2)
    with p.inside(trunk):
        for side in p.sides():
            side.strands("14,140 16,210 20,289", f"{w - 16},132 {w - 12},210 {w},289", 6, 2.4, sheen)
            side.strands("18,138 20,210 24,289", f"{w - 12},132 {w - 8},210 {w + 4},289", 6, 1.5)
            side.feather(f"8,138 {w - 8},130", f"8,156 {w - 6},148", 16, 1.4, 0)
            side.cut(f"6,138 40,136 {w},128", 1.8, taper=0)
            side.cut(f"6,133 40,131 {w},123", 0.9, "#b0a898", 0)
    p.shape(symmetric(f"0,96 {n * 0.7},90 !{n + 1},76 !{n + 6},86 {n * 0.7},104 0,110"), LINEN, 1.8)
    p.shape(symmetric("0,112 !7,112 !7,184 !0,190"), look.dress.cloth, 1.5)
    for side in p.sides():
        side.shape(loop(f"!{n + 5},80 !{n + 16},88 {n + 6},112 !12,124 !0,110 {n * 0.7},102"), look.dress.cloth, 1.9)
    buttons(p, "0,130 0,174", 3, LINEN, 2.6)


def _braces(p: Block, look: Look, trunk: Curve) -> None:
    p.cut("-5,110 -6,200 -5,250|5,110 7,200 5,250", 1.3, taper=0)
    buttons(p, "0,150 1,230", 4, LINEN)
    p.fold("-84,180 -60,196 -20,200|84,180 60,196 22,200|12,172 24,168 38,170|-12,172 -24,168 -38,170")
    with p.inside(trunk):
        p.shape(symmetric("0,256 !110,244 !110,294 0,294"), "#6c5438", 2)
        for side in p.sides():
            strap = swell(curve("58,90 54,150 58,210 54,256"), 14, 14)
            side.cast(strap)
            with side.form(strap, "#9c6838", 1.8):
                side.cut("58,90 54,150 58,210 54,256", 2, "#dcb878", 0)
            side.shape(loop("!46,150 !62,150 !62,160 !46,160"), GOLD, 1.4)
    shirt_collar(p, look, look.dress.cloth, 10)
    for outline in (
        loop("!-2,108 -16,122 !-18,146 -4,130"),
        loop("!2,108 16,118 !24,140 6,128"),
        symmetric("0,98 18,92 !31,78 !32,90 18,105 0,111"),
        ellipse(109j, 7.5),
    ):
        p.shape(outline, RED, 1.8, 3)


def _collar(p: Block, look: Look, _trunk: Curve) -> None:
    for side in p.sides():
        side.strands("10,116 11,180 7,250", "34,108 36,170 20,250", 4, 1.2)
        side.strands("13,116 14,180 9,250", "37,108 39,170 22,250", 4, 1.6, "#5c86a0")
        side.fold("60,168 48,182 38,184")
    buttons(p, "0,140 0,250", 9, BLACK, 2.6)
    for side in p.sides():
        hem = scalloped(curve("42,90 38,112 18,126 1,114"), 8, -2.8)
        with side.form(np.concatenate([hem, curve("1,114 !0,98 !20,80 42,90")]), LINEN, 1.5):
            for hole in spaced(curve("36,94 32,109 18,119 8,114"), 7):
                side.line(ellipse(hole, 1.6), 0.7, taper=0)
    with p.form(symmetric("0,84 12,80 !21,70 !23,90 12,99 0,102"), LINEN, 1.7):
        p.feather("-20,92 0,101 20,92", "-19,80 0,90 19,80", 11, 0.9, 0)
    p.shape(scalloped(ellipse(110j, 8, 11), 5, -1.6), GOLD, 1.3)
    p.shape(ellipse(110j, 4.6, 7), RED, 1)


def _jacket(p: Block, look: Look, _trunk: Curve) -> None:
    n = look.build.neck
    p.shape(symmetric(f"0,100 !{n + 4},84 !40,200 !46,289 0,289"), LINEN, 1.6)
    p.shape(symmetric("0,160 !28,112 !50,200 !50,270 !14,280 0,268"), "#c49c4c", 1.8)
    p.cut("0,160 0,268", 1.4, taper=0)
    buttons(p, "4,170 4,254", 6, BLACK, 2.4)
    buttons(p, "6,188 18,200 36,192", 10, GOLD, 1.8)
    for side in p.sides():
        front = loop(f"!{n + 4},80 !58,100 !66,200 !70,290 !42,290 32,210 26,150")
        side.cast(front, 2)
        with side.form(front, look.dress.cloth, 0):
            weave(side, look, front, 90)
        side.cut("26,150 32,210 42,290", 2.2, taper=0)
        lapel = loop(f"!{n + 3},78 !{n + 18},88 !55,116 !46,121 !57,130 44,164 !30,196 26,140")
        side.cast(lapel)
        side.shape(lapel, blend(look.dress.cloth, BLACK, 0.25), 2)
    p.shape(loop("!54,158 !57,145 !62,152 !67,143 !71,156"), LINEN, 1.3)
    p.cut("52,159 73,156", 2.2, taper=0)
    shirt_collar(p, look, LINEN)
    for side in p.sides():
        with side.form(loop("!0,106 !25,96 27,108 !25,121 !0,112"), RED, 1.9, 3):
            side.cut("6,107 16,104|6,111 16,114", 1.1)
    p.shape(ellipse(109j, 5.5, 7), RED, 1.7)


VILLAGE_DRESSES: dict[str, Callable[[Block, Look, Curve], None]] = {
    "waistcoat": _waistcoat,
    "sash": _sash,
    "shawl": _shawl,
    "plaid": _shawl,
    "lace": _lace,
    "flounce": _flounce,
    "smock": _smock,
    "braces": _braces,
    "collar": _collar,
    "jacket": _jacket,
}
