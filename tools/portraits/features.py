"""Eyes, brows and mouths: cut boldly, since a signal must be read in the smallest window."""

from tools.engraving.curves import curve, ellipse, loop, swell, symmetric
from tools.engraving.plate import BARE, Plate
from tools.engraving.press import RED
from tools.portraits.looks import BLACK, GREY, Look

_GAZE = {"west": -6 + 0j, "east": 6 + 0j, "down": 3.4j}
_BROWS = {
    "rest": "10,-20 26,-26 44,-20",
    "raised": "9,-36 26,-48 46,-35",
    "sad": "9,-30 24,-25 44,-15",
    "stern": "8,-14 26,-22 45,-26",
}
_MOUTH, _TONGUE, _LIPS = "#5a2018", "#e0483c", "#c8604c"


def eyes(p: Plate, look: Look, variant: str) -> None:
    for mirror in (False, True):
        eye = p.at(-26 if mirror else 26, mirror=mirror)
        if variant == "closed":
            eye.line(curve("-15,-1 0,7 16,-1"), 6, taper=0.5)
            for lash in ("-8,6 -10,12", "1,8 1,14", "9,5 12,11"):
                eye.line(curve(lash), 2.4)
        elif variant == "glad":
            eye.line(curve("-14,3 0,-6 15,3"), 5.6, taper=0.5)
        elif variant == "wink" and mirror:
            eye.line(curve("-15,2 0,-2 19,2"), 8, taper=0.4)
            for crease in ("16,-3 25,-9", "16,6 25,11", "-9,11 2,8 12,11"):
                eye.line(curve(crease), 3)
        else:
            gaze = _GAZE.get(variant, 0j)
            _open_eye(eye, look, -gaze.conjugate() if mirror else gaze, 1.35 if variant in ("wide", "wink") else 1)
        if look.spectacles:
            eye.line(ellipse(1j, 21, 19), 2.4, taper=0)
            eye.line(curve("-21,-2 -26,-5"), 2.6, taper=0)
            eye.line(curve("21,-2 32,-6"), 2.6, taper=0)


def _open_eye(p: Plate, look: Look, gaze: complex, tall: float) -> None:
    top = 9 * tall - gaze.imag * 1.2
    p.shape(loop(f"!-15,2 -6,{-top} 7,{-top} !16,1 6,{7.6 * tall} -6,{7.6 * tall}"), BARE, 1.8)
    p.solid(ellipse(gaze - 0.6j, 7, 7.4 - gaze.imag / 2))
    p.shape(ellipse(gaze - 2.6 - 3j, 1.8), BARE, 0)
    p.line(curve(f"-16,2 -6,{-top} 7,{-top} 18,1"), 4.8, taper=0.5)
    if look.woman:
        p.line(curve("12,-3 18,-4 22,-9"), 3)


def brows(p: Plate, look: Look, variant: str) -> None:
    for mirror in (False, True):
        shape = ("stern" if mirror else "rest") if variant == "wink" else variant
        thick = 6 if look.woman else 9.5
        brow = swell(curve(_BROWS[shape]), 0.7 * thick, thick, 0.8 * thick, 0.2 * thick)
        side = p.at(0, mirror=mirror)
        side.shape(brow, BLACK, 2)
        side.hatch(brow, 0, -30, 3.4, flat=0.45 if look.hair_colour == GREY else 0.8)


def mouth(p: Plate, look: Look, variant: str) -> None:
    at, lips = p.at(48j), RED if look.woman else _LIPS
    if variant in ("glad", "speaking", "shouting"):
        outline = {
            "glad": "0,-3 14,-4 !27,-8 17,9 0,15",
            "speaking": "0,-5 10,-5 !18,-1 11,9 0,12",
            "shouting": "0,-8 14,-6 21,4 15,20 0,25",
        }[variant]
        at.shape(symmetric(outline) * 1.14 - 0.5j, lips, 0)
        at.shape(symmetric(outline), _MOUTH, 3)
        at.shape(symmetric("0,-3.5 !15,-4.5 !13,2 0,3") * (1.3 if variant == "glad" else 0.9) - 1j, BARE, 1.4)
        if variant == "shouting":
            at.shape(ellipse(17j, 10, 6), _TONGUE, 1.4)
    elif variant == "lip":
        at.shape(symmetric("0,2 !22,0 15,13 0,16"), RED, 2.6)
        at.shape(symmetric("0,-5 !13,-4 !12,7 0,8.5"), BARE, 2.6)
        at.line(curve("0,-4 0,8"), 1.8, taper=0)
        at.line(curve("-26,2 -14,-5 0,-6 14,-5 26,2"), 5, taper=0.5)
    elif variant == "pursed":
        at.shape(ellipse(0, 9, 8), lips, 2.6)
        at.line(curve("-7,0 7,0"), 3.4)
    else:
        corner = 7 if variant == "sad" else -2
        at.shape(symmetric(f"0,-4 6,-6 !20,{corner} 10,7 0,8.5"), lips, 1.4 * look.woman)
        at.line(curve(f"-23,{corner} -10,0.6 0,1 10,0.6 23,{corner}"), 4.2, taper=0.5)
        if variant.startswith("tongue"):
            side = at.at(0, mirror=variant == "tongue-right")
            side.shape(loop("!2,1 !20,-3 36,2 43,13 34,21 16,15"), _TONGUE, 3.4)
            side.line(curve("14,3 25,7 33,12"), 2)
    if look.whiskers == "moustache":
        for mirror in (False, True):
            wing = loop("!0,30 14,29 28,35 !42,35 30,43 12,41 !0,37")
            p.at(0, mirror=mirror).shape(wing, GREY, 2.6)
            p.at(0, mirror=mirror).hatch(wing, 0, 30, 4.2, flat=0.34)
