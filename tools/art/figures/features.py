"""Eyes, brows, noses and mouths: cut boldly, since a signal must be read in the smallest window."""

import numpy as np

from tools.art.engraving.curves import curve, ellipse, loop, swell, symmetric
from tools.art.engraving.plate import BARE
from tools.art.figures.beards import has_moustache, moustache
from tools.art.figures.block import Block, spaced
from tools.art.figures.looks import GOLD, GREY, Look, blend

_GAZE = {"ahead": 0j, "west": -6 + 0j, "east": 6 + 0j, "down": 3.6j}
_BROWS = {
    "rest": (9 - 19j, 28 - 23j, 45 - 18j),
    "raised": (9 - 38j, 26 - 47j, 45 - 35j),
    "lifted": (9 - 27j, 27 - 31j, 45 - 23j),
    "sad": (8 - 29j, 24 - 21j, 45 - 14j),
    "stern": (7 - 11j, 27 - 19j, 46 - 25j),
}
_UNEVEN = {"wink": ("rest", "stern"), "smug": ("lifted", "rest")}
_MOUTH, _TONGUE = "#54201a", "#e8504c"


def eyes(p: Block, look: Look, variant: str) -> None:
    """A variant is a shape, and for some shapes a gaze: ``narrow-west``."""
    shape, _, towards = variant.partition("-")
    gaze = _GAZE[towards or "ahead"]
    for mirror in (False, True):
        eye = p.at(0, mirror=mirror).at(25, look.face.eye_size, degrees=-look.face.tilt)
        if shape == "closed":
            eye.dim(loop("!-15,0 -6,-10 8,-10 !17,0 0,8"))
            eye.cut("-16,-1 0,7 17,-1", 5.4, taper=0.55)
            eye.cut("-9,5 -11,12|-3,7 -3,14|4,7 5,14|10,4 13,11", 2)
        elif shape == "blink":
            eye.cut("-14,2 0,5.5 16,1.5", 2.8, taper=0.6)
            eye.cut("-11,-7 1,-10 13,-6", 1)
        elif shape == "glad":
            eye.cut("-14,4 -5,-4 6,-4 16,4", 4.2, taper=0.65)
            eye.cut("-9,10 2,7 13,10|18,1 23,-2|18,6 23,8", 1.2)
        elif shape == "wink" and mirror:
            eye.cut("-15,4 0,-1 19,3", 7, taper=0.5)
            eye.cut("17,-2 25,-8|17,7 25,12|-10,13 2,9 13,13", 2.2)
        else:
            tall = {"wide": 1.42, "wink": 1.3}.get(shape, look.face.eye)
            lid = max(
                {"narrow": 0.5, "sad": 0.4}.get(shape, look.face.lid * (shape == "open")), 0.55 * (towards == "down")
            )
            _open_eye(eye, look, gaze, tall, lid, -1 if mirror else 1, 2.5 * (shape == "sad"))


def _open_eye(p: Block, look: Look, gaze: complex, tall: float, lid: float, hand: int, droop: float) -> None:
    top, low = 8.6 * tall * (1 - lid), 7 * tall
    upper = f"-7,{-top * 0.88 - droop / 2} 5,{-top + droop / 2}"
    p.dim(loop(f"!-16,2 -9,{-8.6 * tall - 3} 6,{-8.6 * tall - 4} !18,0 0,0"))
    centre = complex(gaze.real * hand, gaze.imag - 0.4)
    with p.form(loop(f"!-14,2.5 {upper} !15.5,{0.5 + droop} 7,{low * 0.9} -5,{low}"), BARE, 1.1):
        p.dot(centre, 7, look.face.iris, 1.3)
        p.solid(ellipse(centre, 4.2))
        p.dot(centre - 2.6 * hand - 2.2j * (1 - lid), 1.7, BARE, 0)
    p.cut(f"-15,3 {upper} 17,{1 + droop}", 3.7, taper=0.6)
    p.cut(f"-12,{-6 * tall - 2} 0,{-8.6 * tall - 4.5} 14,{-6 * tall - 2}", 1)
    if look.woman and look.face.age < 2:
        p.cut(f"10,{-top * 0.6 + droop} 17,{droop - 2} 21,{droop - 6}", 2.4)
        p.cut(f"7,{-top * 0.9 + droop / 2} 12,{-top - 1 + droop} 15,{-top - 4 + droop}", 1.4)
    if look.face.age > look.woman:
        p.cut(f"-8,{low + 4} 3,{low + 5.5} 14,{low + 1}", 1)


def brows(p: Block, look: Look, variant: str) -> None:
    thick = look.face.brow
    for side, shape in zip(p.sides(), _UNEVEN.get(variant, (variant, variant)), strict=True):
        a, b, c = _BROWS[shape]
        b -= 0.6j * look.face.arch * (shape in ("rest", "lifted"))
        spine = curve(" ".join(f"{z.real},{z.imag}" for z in (a, b, c)))
        bold = max(thick, 6.5) if shape == "raised" else thick
        outline = swell(spine, 0.7 * bold, bold, 0.8 * bold, 0.12 * bold)
        grey = look.hair_colour == GREY
        side.shape(outline, "#6e675e" if grey else blend(look.hair_colour, "#2a1c14", 0.6), 1.3)
        for root in spaced(spine, 11)[:-1] if thick > 6 else ():
            side.line(np.array([root + 0.3j * thick - 1, root + 5 - 0.56j * thick]), 1.3)
    if variant == "stern":
        p.cut("-4,-24 -3,-16 -4,-10|4,-24 3,-16 4,-10", 1.3)
    elif variant == "sad":
        p.cut("-14,-39 0,-42 14,-39", 1.1)


def nose(p: Block, look: Look, _variant: str) -> None:
    wide, low = look.face.nose, look.face.nose_length
    if has_moustache(look):
        moustache(p, look)
    if look.face.profile:
        _shaped_nose(p, look)
        return
    p.dim(loop(f"!8,-12 7,2 {wide},{low - 11} {wide + 2},{low - 2} 4,{low + 5} !-5,{low + 2} 4,{low - 6} 3,4"))
    p.cut(f"8,-13 5.5,-2 {wide * 0.5 + 1},{low - 17} {wide - 2},{low - 10}", 1.2 if look.woman else 1.8)
    for side in p.sides():
        side.cut(f"{wide - 3},{low - 11} {wide + 0.5},{low - 5} {wide - 2.5},{low - 0.5}", 1.5 if look.woman else 2.1)
        side.cut(f"{wide - 2},{low - 1} {wide * 0.5},{low - 1.2} 2,{low + 1}", 1.6 if look.woman else 2.3)
    p.cut(f"-4,{low + 0.2} 0,{low + 1.6} 4,{low + 0.2}", 1.3)
    if not look.woman:
        p.feather(f"6.5,-4 {wide * 0.5 + 1},{low - 17} {wide - 2},{low - 10}", f"10,-1 {wide + 4},{low - 9}", 7, 0.9)


def _shaped_nose(p: Block, look: Look) -> None:
    wide, low, weight = look.face.nose, look.face.nose_length, 1.5 if look.woman else 2
    if look.face.profile == "snub":
        p.dim(ellipse(complex(2, low - 1), wide, 4))
        p.cut(f"8,-12 4.5,0 4.5,{low - 14} {wide},{low - 5} {wide - 3},{low} 0,{low + 1} {2 - wide},{low - 2}", 1.7)
        return
    hooked = look.face.profile == "hooked"
    p.dim(loop(f"!8,-12 9,2 {wide + 1},{low - 13} {wide + 3},{low - 2} 4,{low + 6} !-5,{low + 2} 4,{low - 6} 3,4"))
    for side in p.sides():
        wing = f"{wide - 4},{low - 12} {wide + 1},{low - 6} {wide - 1},{low - 1} {wide * 0.4},{low - 1}"
        side.fill(loop(f"{wing} 0,{low - 8}"), look.skin)
        side.cut(wing, weight, taper=0.5)
    if hooked:
        ridge = f"6,-14 5,-5 {wide * 0.7},{low * 0.3} {wide * 0.62},{low - 9} 4,{low} !0,{low + 3} -6,{low - 3}"
        p.fill(loop(f"{ridge} -3,4"), look.skin)
        p.cut(ridge, weight, taper=0.5)
    else:
        tip, radius = 1j * (low - 7), 0.68 * wide
        p.cut(f"8,-13 5.5,-2 6,{low - 15}", weight * 0.8)
        p.fill(ellipse(tip, radius), blend(look.skin, "#e2604c", 0.1))
        p.line(ellipse(tip, radius, start=-50, end=185), weight)
        p.dot(tip - 2.5 - 3j, 2, blend(look.skin, "#ffffff", 0.3), 0)


def spectacles(p: Block, look: Look, _variant: str) -> None:
    if look.face.monocle:  # on the eye that does not wink
        p.line(ellipse(25 + 1j, 20, 18.5), 3.8, taper=0)
        p.fill(np.concatenate([ellipse(25 + 1j, 20.9, 19.4), ellipse(25 + 1j, 19.1, 17.6)[::-1]]), GOLD)
        p.dot(43 + 15j, 2.6, GOLD, 1.1)
    for side in p.sides() if look.face.spectacles else ():
        outer, inner = ellipse(25 + 1j, 21.5, 19.5), ellipse(25 + 1j, 20.3, 18.3)
        side.line(ellipse(25 + 1j, 20.9, 18.9), 2.9 if look.woman else 2.4, taper=0)
        if look.woman:
            side.fill(np.concatenate([outer, inner[::-1]]), GOLD)
        side.cut("5,-3 3,-6 0,-7|46,-2 53,-5", 2.2, taper=0)


def mouth(p: Block, look: Look, variant: str) -> None:
    at = p.at(52j if has_moustache(look) else 48j)
    lips = look.face.lips or blend(look.skin, "#b04838", 0.55)
    if variant in _OPEN:
        _open_mouth(at, look, variant, lips)
    elif variant == "lip":
        at.shape(symmetric("0,-2 !23,0 18,10 9,14.5 0,14"), look.face.lips or "#cc6450", 1.8)
        at.cut("-10,6 -12,11|10,6 12,11|0,7 0,11", 1.2)
        with at.form(symmetric("0,-4 !16,-3 13,4.5 6,6.5 0,7"), "#fffdf4", 1.8):
            at.cut("0,-4 0,7|-8,-4 -7.5,6|8,-4 7.5,6", 0.9, taper=0)
        at.shape(symmetric("!0,-8 6,-9.5 !23,0 11,-3.5 0,-3.5"), lips, 1.2)
        at.cut("-27,1 -15,-3 0,-4 15,-3 27,1", 3.4, taper=0.55)
    elif variant == "puff":
        at.shape(symmetric("0,-8 6,-8 11,0 6,9 0,9"), lips, 1.8)
        at.shape(ellipse(0.5j, 4.2, 3.8), _MOUTH, 1)
        at.shape(loop("!9,2 19,-2 !24,-2 31,-10 !39,-6 48,-2 !47,6 47,16 !37,17 28,20 !23,12 16,9"), "#fffdf4", 2)
        at.cut("20,4 30,3 37,0|26,10 35,10 40,7", 1.1)
    elif variant == "pursed":
        at.shape(symmetric("0,-6 4,-8 10,0 5,8 0,8"), lips, 1.8)
        at.cut("-9,0 0,1 9,0", 3)
    else:
        _shut_mouth(at, look, variant, lips)


_OPEN = {
    "glad": "0,-2 14,-4 !27,-9 18,8 0,15",
    "speaking": "0,-4 9,-4.5 !17,-1 10,8 0,11",
    "shouting": "0,-9 13,-8 21,1 16,16 0,21",
    "round": "0,-6 7,-3 9,5 6,13 0,15",
}


def _open_mouth(p: Block, look: Look, variant: str, lips: str) -> None:
    outline = symmetric(_OPEN[variant])
    top, low = outline[0].imag, outline.imag.max()
    middle = 0.5j * (top + low)
    rim = outline - middle
    p.shape(middle + rim + rim / np.abs(rim) * (3.6 if look.woman else 2.6), lips, 0.9 * look.woman)
    with p.form(outline, _MOUTH, 2):
        p.shape(ellipse(1j * low, 12, 0.33 * (low - top)), "#d05848", 0.9)
        if variant != "round":
            p.shape(
                ellipse(1j * (top - 6), 28 if variant == "glad" else 19, 12 if variant == "glad" else 10.5), BARE, 1
            )
    if variant == "glad":
        p.cut("-25,-13 -30,-10 -31,-4|25,-13 30,-10 31,-4", 1.4)


def _shut_mouth(p: Block, look: Look, variant: str, lips: str) -> None:
    wide, rest = look.face.mouth, -look.face.smile
    left, right = {"sad": (7, 7), "smug": (0, -10), "cross": (5, 3), "rest": (rest, rest)}.get(variant, (-1, -1))
    full = (1.15 - 0.17 * look.face.age if look.woman else 0.8) * (0.6 if variant == "cross" else 1)
    upper = f"-5,{-5 * full} !0,{-3.4 * full} 5,{-5 * full}"
    lower = f"9,{6.5 * full + right / 5} 0,{8 * full} -9,{6.5 * full + left / 5}"
    p.dim(ellipse(1 + 8j * full, 8, 3))
    with p.form(loop(f"!{-wide},{left} {upper} !{wide},{right} {lower}"), lips, 0.9 * look.woman):
        p.dim(loop(f"!{-wide},{left} !0,-12 !{wide},{right} 0,1"))
        p.cut("-7,4 -3,4.8 2,4.6", 1.6, blend(lips, "#ffffff", 0.4))
    p.cut(f"{-wide - 3},{left - 0.5} -9,{0.6 + left / 6} 0,1.2 9,{0.6 + right / 6} {wide + 3},{right - 0.5}", 2.7)
    for side, corner in zip(p.sides(), (right, left), strict=True):
        side.cut(f"{wide + 1},{corner - 4} {wide + 4},{corner - 1} {wide + 4.5},{corner + 3}", 1.2)
    if variant.startswith("tongue"):
        side = p.at(0, mirror=variant == "tongue-right")
        with side.form(loop("!0,1.5 !19,-3 34,1 44,11 38,21 18,16"), _TONGUE, 2.8, 3, cuts=0):
            side.cut("12,3 24,6 34,12", 1.7)
        side.cut(f"-6,1 8,0 {wide + 5},-3", 3.4)
