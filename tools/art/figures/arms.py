"""Upper arms and forearms, in separate pieces that meet at the elbow. They are written for the screen's right."""

from typing import NamedTuple

import numpy as np

from tools.art.engraving.curves import Curve, curve, ellipse, loop, through, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.cloth import weave
from tools.art.figures.hands import hand, hand_shadow, thumb
from tools.art.figures.looks import GOLD, LINEN, Look
from tools.art.figures.torso import shrugging
from truc_game.ui.render.figure_sheet import ELBOWS


class Reach(NamedTuple):
    wrist: complex
    degrees: float  # where the fingers point
    hand: str
    flipped: bool = True
    size: float = 1  # nearer is larger


_REACHES = {
    "hold": Reach(74 + 227j, 187, "hold"),
    "empty": Reach(76 + 222j, 176, "rest", size=0.96),
    "rest": Reach(80 + 224j, 171, "rest", size=0.94),
    "think": Reach(50 + 126j, -116, "ponder"),
    "point": Reach(80 + 194j, 130, "point"),
    "slap": Reach(80 + 196j, 130, "flat", size=0.92),
    "raise": Reach(116 + 14j, -98, "open", False),
    "cheer": Reach(116 + 16j, -98, "fist", False, 1.08),
    "despair": Reach(82 + 8j, -124, "brow"),
    "shrug": Reach(96 + 160j, -38, "offer", False, 0.9),
}
_SELF_CUFFED = ("sash", "jersey", "leather", "rope")  # a rolled sleeve shows its own cloth, not a lining


def _elbow(look: Look, name: str) -> complex:
    out = min(look.build.shoulder + 40, 145 - look.build.arm)
    places = {"table": out + 196j, "tucked": out - 16 + 204j, "in": out - 30 + 208j, "out": out - 2 + 160j}
    return places.get(name, 120 + 100j)


def upper_arm(p: Block, look: Look, variant: str) -> None:
    """A variant is a side and a place for the elbow: ``west-table``, ``east-lifted``."""
    side, place = variant.split("-")
    if place == "lifted":
        p, place = shrugging(p, side), "table"
    p = p.at(0, mirror=side == "west")
    w, r, elbow = look.build.shoulder, look.build.arm, _elbow(look, place)
    x, y, puff = elbow.real, elbow.imag, 7 * (look.dress.cuff == "frill")
    if place == "up":
        outer = f"!{w - 14},99 {w + 2},92 {x - r * 0.6},{y - r * 0.8} {x + r * 0.7},{y - r * 0.6} {x + r},{y + 4}"
        inner = f"{x + r * 0.5},{y + r + 4} {w + 16},150 !{w - 5},168"
        folds = f"{w - 4},158 {w + 12},138 {x + 6},{y + 22}|{w - 6},144 {w + 2},128 {w + 14},118"
    else:
        middle = (w + 24 + x + r) / 2 + 2
        outer = (
            f"!{w - 14},99 {w + 8 + puff / 2},{104 - puff} {w + 23 + puff},{121 - puff / 2} {middle},{y / 2 + 60} "
            f"{x + r},{y - 2} {x + r * 0.6},{y + r * 0.8}"
        )
        inner = f"{x - r * 0.5},{y + r * 0.8} {x - r},{y + 4} !{min(w - 7, x - r + 8)},164"
        folds = (
            f"{w - 5},160 {w + 2},142 {w + 4},122|{w - 2},166 {w + 12},{y / 2 + 66} {w + 22},{y / 2 + 46}|"
            f"{x - r + 3},{y - 12} {x - 4},{y - 23} {x + 14},{y - 25}"
        )
    outline = loop(f"{outer} {inner} {w - 13},132")
    with p.form(outline, look.dress.sleeve, 0, 11):
        weave(p, look, outline, float(np.degrees(np.angle(elbow - complex(w, 118)))))
        p.fold(folds)
        p.feather(f"{w - 12},138 {w - 7},164", f"{w - 5},132 {w + 3},160", 8)
        if puff:
            p.cut(f"{w - 10},104 {w + 4},105 {w + 16},114|{w - 12},112 {w},115 {w + 10},126", 1.2)
    p.line(curve(f"{outer} {inner}"), 2.7, taper=0.15)
    p.cut(f"{w - 14},98 {w - 13},132 {w - 7},166", 1.8, taper=0.4)


def _wrist(p: Block, look: Look, reach: Reach) -> Block:
    wrist = p.at(reach.wrist, look.build.hand * reach.size, reach.degrees)
    return wrist.at(0, degrees=180, mirror=True) if reach.flipped else wrist


def holding_thumb(p: Block, look: Look, _variant: str) -> None:
    """It is on the far side of the cards."""
    thumb(_wrist(p.at(0, mirror=True), look, _REACHES["hold"]), look, "hold")


def _flanks(length: float, radius: float, half: float, bend: float) -> tuple[Curve, Curve]:
    """The two edges of a bare forearm, which bend to meet those of the hand."""
    heading = turn(bend)
    upper, lower = (
        through(
            np.array(
                [
                    1j * side * radius,
                    (length - half) * 0.4 + 1j * side * (radius - 0.5),
                    length - 9 - max(0, side * bend) / 5 + 1j * side * (half + 0.8),
                    length + (1j * side * half + 1) * heading,
                ]
            )
        )
        for side in (-1, 1)
    )
    return upper, lower


def forearm(p: Block, look: Look, variant: str) -> None:
    west, reach, place = variant in ("hold", "empty"), _REACHES[variant], ELBOWS[variant]
    p = p.at(0, mirror=west)
    elbow, wrist = _elbow(look, place), _wrist(p, look, reach)
    length, degrees = abs(reach.wrist - elbow), float(np.degrees(np.angle(reach.wrist - elbow)))
    along, r, half = p.at(elbow, degrees=degrees), look.build.arm, 11.5 * look.build.hand * reach.size
    bare = look.dress.cuff in ("rolled", "frill")
    end = max(length * 0.3, 15) if bare else length - 11
    mouth = r - 3 if bare else half + 4.5
    sleeve = np.concatenate(
        [
            ellipse(0, r, start=90, end=270),
            curve(f"0,{-r} {end * 0.6},{-r * 0.55 - mouth * 0.45 - 2} !{end},{-mouth} !{end},{mouth}"),
            curve(f"{end},{mouth} {end * 0.6},{r * 0.55 + mouth * 0.45 + 2} 0,{r}"),
        ]
    )
    flanks = _flanks(length, r - 6, half, reach.degrees - degrees)
    skin = np.concatenate([flanks[0], flanks[1][::-1], flanks[0][:1]])
    if variant not in ("raise", "cheer", "shrug"):  # in the air, with nothing close behind
        hand_shadow(wrist, reach.hand, 1.5 + 3.5j)
    if variant in ("hold", "empty", "rest"):
        along.cast(sleeve, 6j)
        along.cast(skin, 6j)
    with along.form(skin, look.skin, 0, 4, cuts=0):
        if bare and not look.woman:
            along.feather(f"{end + 10},-9 {length - 8},-5", f"{end + 13},-3 {length - 5},0", 6, 0.8)
    for flank in flanks:
        along.line(flank, 2, taper=0.05)
    hand(wrist, look, reach.hand, look.dress.jewel == "ring" and not west)
    if look.dress.jewel == "bangle":
        _band(along.at(length - 7), 3.6, half + 2.5, GOLD)
    with along.form(sleeve, look.dress.sleeve, 0, 9):
        weave(along, look, sleeve, 0)
        along.fold(f"{end * 0.3},{1 - r} {end * 0.3 - 6},-8 {end * 0.3 - 4},6", 1.5)
        if not bare:
            along.fold(f"{end - 2},-7 {end - 12},-10 {end - 22},-10|{end - 2},5 {end - 14},9 {end - 28},9", 1.3)
    shoulder = complex(look.build.shoulder + 2, 124)
    _outline(along, sleeve, (shoulder - elbow) / (reach.wrist - elbow) * length)
    _cuff(along.at(end), look, mouth)


def _outline(p: Block, sleeve: Curve, shoulder: complex) -> None:
    """All round a sleeve but for the gap that faces the shoulder, where the cloth runs on into the upper arm."""
    ring = spaced(sleeve, 160)
    facing = np.abs(np.angle(ring / shoulder))
    start = int(facing.argmin())
    kept = np.roll((facing > 0.95) | (ring.real > 2), -start)
    p.line(np.roll(ring, -start)[kept], 2.6, taper=0.35)


def _band(p: Block, long: float, half: float, colour: str) -> None:
    outline = loop(f"!0,{-half} !{long},{-half} {long + 3},0 !{long},{half} !0,{half} 3,0")
    p.shape(outline, colour, 1.8 if long > 5 else 1.1)


def _cuff(p: Block, look: Look, half: float) -> None:
    style = look.dress.cuff
    if style == "rolled":
        roll = loop(f"-3,{-half - 2} 8,{-half - 2} 13,0 8,{half + 2} -3,{half + 2} 0,0")
        with p.form(roll, look.dress.sleeve if look.dress.style in _SELF_CUFFED else LINEN, 2.1, 4):
            p.cut(f"3,{-half} 7,-2 5,{half * 0.6}", 1.1)
    elif style == "long" or not look.woman:
        _band(p.at(-2), 9, half, LINEN if style == "lace" else look.dress.sleeve)
        p.dot(complex(4.5, half * 0.45), 1.8, GOLD if style == "lace" else LINEN, 0.7)
    else:
        hem = scalloped(curve(f"9,{-half - 3} 13,0 9,{half + 3}"), 6.5, -2.2)
        with p.form(np.concatenate([hem, curve(f"-1,{half} 1,0 -1,{-half}"), hem[:1]]), LINEN, 1.4):
            p.feather(f"-1,{-half} 1,0 -1,{half}", f"8,{-half - 2} 11,0 8,{half + 2}", 8, 1)
