"""The chair, the trunk and the neck."""

import numpy as np

from tools.art.engraving.curves import Curve, almond, ellipse, symmetric, turn
from tools.art.figures.block import Block
from tools.art.figures.cloth import weave
from tools.art.figures.hair import nape
from tools.art.figures.looks import LINEN, Look
from tools.art.figures.wardrobe import DRESSES

_WOOD, _LIFT = "#74482a", 54


def shrugging(p: Block, side: str) -> Block:
    """A block on which one shoulder is hitched up to the ear, while the neck and the elbow stay put."""
    sign = {"west": -1, "east": 1}.get(side, 0)

    def hitched(line: Curve) -> Curve:
        out = np.clip((sign * line.real - 20) / 62, 0, 1)
        bent: Curve = line - 1j * _LIFT * out * out * (3 - 2 * out) * np.clip((178 - line.imag) / 70, 0, 1)
        return bent

    return p.warped(hitched) if sign else p


def _chair(p: Block) -> None:
    for top in (128, 190):
        p.shape(symmetric(f"0,{top - 4} !96,{top} !96,{top + 16} 0,{top + 14}"), _WOOD, 2, 4)
    with p.form(symmetric("0,48 40,52 66,64 !96,66 !96,90 50,88 0,84"), _WOOD, 2.3, 5):
        for side in p.sides():
            side.cut("20,56 42,59 66,70 90,72", 1.5, "#a06c3c")
            side.cut("30,72 60,78 88,80|44,66 60,73 72,75", 0.8)
    for side in p.sides():
        post = side.at(98)
        with post.form(symmetric("0,56 !4,56 !7,62 !7,96 !4.5,100 7.5,108 !4.5,116 !7,120 !7,291 0,291"), _WOOD, 2, 4):
            post.cut("-7,62 7,62|-7,96 7,96|-7,120 7,120", 1.1, taper=0)
        post.shape(ellipse(49j, 7.5, 8.5), _WOOD, 2, 4)


def torso(p: Block, look: Look, variant: str) -> None:
    _chair(p)
    sitter(p, look, variant)


def sitter(p: Block, look: Look, variant: str) -> None:
    nape(p, look)
    w, waist, neck = look.build[:3]
    p = shrugging(p, variant)
    trunk = symmetric(
        f"0,76 !{neck},78 {neck + 20},90 {w - 12},100 {w},122 {w - 2},164 {waist},226 !{waist + 8},291 !0,291"
    )
    with p.form(trunk, look.dress.sleeve, 2.7, 14):
        weave(p, look, trunk, 90)
    with p.form(symmetric(f"0,36 !{neck},36 {neck},70 !{neck + 5},86 16,104 0,112"), look.skin, 2.3, 6, cuts=0):
        if not look.woman:
            p.feather(f"{-neck},72 0,82 {neck},72", f"{4 - neck},80 3,92 {neck + 2},94", int(neck * 2 / 3), 1.1)
            p.cut("-13,84 -8,96 -3,103|13,84 8,96 3,103", 1)
    DRESSES[look.dress.style](p, look, trunk)


def shrug_marks(p: Block, _look: Look, variant: str) -> None:
    """Pale, with an ink edge, to show on any wall."""
    side = p.at(0, mirror=variant == "west")
    for degrees in (-80, -52, -24):
        side.shape(almond(96 + 62j + 26 * turn(degrees), 96 + 62j + 54 * turn(degrees), 0.26), LINEN, 1.8)
