"""Beards, which leave bare the skin round the mouth and give way to puffed cheeks, and moustaches."""

import numpy as np

from tools.art.engraving.curves import Curve, curve, loop, mirrored, symmetric
from tools.art.figures.block import Block, scalloped
from tools.art.figures.looks import GREY, Look
from tools.art.figures.trimmings import hairs, sheen, tufted

_SNOW = "#e6e1d2"
_ASH = "#cfcabe"  # a full beard is no whiter, or a puff of breath would be lost in it
# Each one's right half, and the two guides that it is combed between. None reaches the lips.
_MOUSTACHES = {
    "moustache": ("!0,32 13,30 27,36 37,36 !44,29 41,41 28,46 11,43 !0,39",
                  "2,34 14,33 28,39 41,35", "2,38 12,41 28,44 39,41"),
    "beard": ("!0,36 12,34 26,37 !41,50 25,45 10,44 !0,41", "2,37 18,37 34,45", "2,40 12,42 28,44"),
    "walrus": ("!0,31 14,30 28,36 !37,50 24,45 10,43 !0,41", "2,33 16,33 32,44", "2,39 12,41 26,44"),
    "goatee": ("!0,33 12,31 26,35 38,31 !43,17 47,31 34,42 14,42 !0,39", "2,35 24,37 40,32", "2,38 24,41 42,35"),
    "pencil": ("!2,36 12,36 !26,42 12,40.5 !2,40", "3,38 20,40", "3,39 20,41"),
}  # fmt: skip


def _colour(look: Look) -> str:
    if look.face.whiskers == "beard":
        return _ASH
    return _SNOW if look.hair_colour == GREY else look.hair_colour


def has_moustache(look: Look) -> bool:
    return look.face.whiskers in _MOUSTACHES


def moustache(p: Block, look: Look) -> None:
    outline, *guides = _MOUSTACHES[look.face.whiskers]
    for side in p.sides():
        with side.form(loop(outline), _colour(look), 1 if look.face.whiskers == "pencil" else 1.8):
            side.strands(guides[0], guides[1], 4, 0.8)


def beard(p: Block, look: Look, puffed: bool) -> None:
    if draw := _BEARDS.get(look.face.whiskers):
        draw(p, look, puffed)


def _full(p: Block, outer: Curve, inner: Curve, colour: str) -> Curve:
    """From the right halves of its two edges. The edge that grows from the skin is cut finer."""
    half = np.concatenate([outer, inner])
    outline = np.concatenate([half, mirrored(half)[::-1]])
    p.fill(outline, colour)
    for side in p.sides():
        side.line(outer, 2.2, taper=0)
        side.line(inner, 1, taper=0)
    return outline


def _long(p: Block, look: Look, puffed: bool) -> None:
    flank = "!64,68" if puffed else "65,40 !60,8"
    outer = tufted(curve(f"0,127 22,117 44,97 58,76 {flank}"), 11, 6j)
    inner = "64,68 44,73 22,72 0,70" if puffed else "60,8 !54,10 50,34 38,50 28,65 14,71 0,69"
    outline = _full(p, outer, tufted(curve(inner), 6, -3j), _colour(look))
    with p.inside(outline):
        p.dim(loop("66,20 66,70 40,110 4,134 34,96 54,62"))
        for side in p.sides():
            side.strands("3,74 7,92 2,110 2,128", "32,66 38,82 32,98 30,114", 6, 1)
            side.strands("48,44 44,66 44,82 38,100", "59,14 61,46 56,68 49,92", 4, 1)


def _chinstrap(p: Block, look: Look, puffed: bool) -> None:
    colour, flank = _colour(look), "56,79 63,69" if puffed else "56,74 65,38 59,2"
    inner = "63,69 44,73 22,74 0,72" if puffed else "59,2 !52,2 53,28 47,52 28,69 0,72"
    outer = tufted(curve(f"0,98 32,93 {flank}"), 8, 1 + 4j)
    outline = _full(p, outer, tufted(curve(inner), 6, -1 - 3j), colour)
    with p.inside(outline):
        hairs(p, outline, 6, 8j, sheen(colour))


def _goatee(p: Block, look: Look, _puffed: bool) -> None:
    colour = _colour(look)
    with p.form(symmetric("!0,72 8,76 !18,75 14,94 !0,112"), colour, 1.9):
        p.strands("-12,78 -9,92 -1,108", "12,78 9,92 1,108", 5, 1.3, sheen(colour))


def _whisker(p: Block, look: Look, outline: str, first: str, last: str) -> None:
    for side in p.sides():
        with side.form(scalloped(loop(outline), 12, -2.6), _colour(look), 1.8, 5, cuts=0):
            side.strands(first, last, 6, 0.9)


def _mutton_chops(p: Block, look: Look, puffed: bool) -> None:
    if not puffed:
        outline = "!51,-16 !62,-16 69,10 78,36 73,60 55,72 40,63 42,42 50,20"
        _whisker(p, look, outline, "53,-12 53,20 46,44 46,64", "61,-12 66,12 74,36 69,60")


def beard_behind(p: Block, look: Look, puffed: bool) -> None:
    """Puffed cheeks push side whiskers out behind them."""
    if puffed and look.face.whiskers == "chops":
        _whisker(p, look, "!54,-4 80,12 96,40 90,70 66,84 !44,70", "70,30 70,60 56,80", "68,6 88,30 90,60")


_BEARDS = {"beard": _long, "chinstrap": _chinstrap, "goatee": _goatee, "chops": _mutton_chops}
