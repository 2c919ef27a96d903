"""Hands. The wrist is the origin, the fingers point along x, and the thumb lies on the side of negative y."""

from typing import NamedTuple

import numpy as np

from tools.art.engraving.curves import Curve, curve, ellipse, loop, normals
from tools.art.figures.block import Block, spaced
from tools.art.figures.looks import GOLD, RED, Look, blend


class Hand(NamedTuple):
    body: str
    fingers: tuple[str, ...]  # from the forefinger to the little one, each from its knuckle to its tip
    thumb: str
    marks: str
    view: str = "back"  # or palm, or fist
    tucked: tuple[int, ...] = ()  # the fingers whose tips are out of sight


_BACK = "!0,-11.5 9,-13 22,-17 !38,-18 42,-2 !35,18 21,18 9,14 !0,11.5"
_TENDONS = "15,-5 24,-8 31,-10|16,1 25,0 33,-1|16,6 24,7 30,8"
_PALM = "31,-15 20,-5 7,-1|33,-12 28,2 22,12|35,-3 32,8 31,17|1,-8 2,0 1,8"
_THUMB_BEHIND = ("rest", "ponder", "point")
HANDS = {
    "hold": Hand(
        _BACK,
        ("34,-13 53,-20 63,-21 72,-19", "37,-4 57,-8 68,-7 77,-4", "36,5 55,4 64,6 72,9", "32,13 46,15 53,17 60,20"),
        "8,-4 20,-19 30,-30 42,-36", _TENDONS,
    ),
    "rest": Hand(
        _BACK,
        ("34,-13 54,-15 66,-9 74,-1", "36,-5 56,-5 66,3 72,12", "35,4 52,5 60,12 64,20", "31,13 43,15 49,20 51,25"),
        "8,-4 22,-18 34,-24 47,-25", _TENDONS,
    ),
    "flat": Hand(
        _BACK,
        ("34,-12 50,-18 59,-21 68,-24", "36,-4 54,-5 64,-5 74,-5", "35,5 51,10 60,12 69,14", "30,12 42,22 48,26 54,30"),
        "8,-3 18,-20 25,-31 35,-39", _TENDONS,
    ),
    "brow": Hand(
        _BACK,
        ("34,-13 53,-17 64,-15 73,-11", "36,-4 56,-6 67,-3 76,2", "35,5 53,6 63,9 71,14", "31,13 45,17 52,20 58,25"),
        "8,-4 20,-20 30,-28 41,-31", _TENDONS,
    ),
    "point": Hand(
        _BACK,
        ("34,-12 55,-13 69,-13 82,-13", "35,-3 45,-2 51,-1 55,1", "34,6 42,7 47,8 51,10", "30,13 36,15 41,16 44,18"),
        "8,-4 21,-19 33,-24 45,-22", _TENDONS, tucked=(1, 2, 3),
    ),
    "ponder": Hand(
        _BACK,
        ("34,-13 54,-13 63,-3 64,11", "35,-5 50,-3 55,7 53,19", "33,4 43,7 46,16 43,24", "28,11 34,15 36,21 33,27"),
        "8,-4 23,-17 37,-23 51,-25", _TENDONS,
    ),
    "open": Hand(
        _BACK,
        ("34,-13 52,-15 62,-17 71,-20", "36,-4 55,-5 66,-6 76,-9", "35,5 53,5 62,4 72,2", "31,13 45,15 52,15 60,14"),
        "7,-3 19,-18 28,-27 39,-32", _PALM, "palm",
    ),
    "offer": Hand(
        "!0,-11.5 9,-12 22,-13 !38,-13 41,-2 !35,13 21,16 9,14 !0,11.5",
        ("34,-9 50,-13 59,-18 65,-25", "36,-3 53,-5 64,-10 72,-17", "35,3 52,3 63,0 72,-6", "31,9 45,11 54,10 62,7"),
        "7,-3 16,-17 21,-28 29,-37", "31,-10 21,-2 8,1|32,-6 28,3 22,9", "palm",
    ),
    "fist": Hand(
        "!0,-11.5 8,-14 20,-20 42,-20 46,0 40,20 20,21 8,15 !0,11.5",
        ("47,-15 42,-15 37,-14 30,-13", "50,-4.5 42,-4 35,-4 27,-3", "48,6 41,6 34,6 26,6", "43,16 38,16 33,15 27,14"),
        "8,-8 22,-20 32,-16 35,-1", "20,-6 13,-1 6,0|1,-8 2,0 1,8|19,8 16,13 11,14", "fist",
    ),
}  # fmt: skip


def _digit(path: str, widths: tuple[float, ...], round_root: bool = False) -> tuple[Curve, Curve]:
    """A finger's spine, and its outline from one side of the root round the tip to the other."""
    spine = spaced(curve(path), 24)
    across = normals(spine) * np.interp(np.linspace(0, 1, 24), np.linspace(0, 1, len(widths)), widths) / 2
    half = np.exp(-1j * np.linspace(0, np.pi, 12))[1:-1]
    parts = [spine + across, spine[-1] + across[-1] * half, (spine - across)[::-1]]
    return spine, np.concatenate([*parts, spine[0] - across[0] * half, parts[0][:1]] if round_root else parts)


def _finger(p: Block, look: Look, path: str, widths: tuple[float, ...], view: str, nail: bool, root: int) -> Curve:
    """``root`` is how much of the outline is left open, where the finger grows out of the hand."""
    spine, outline = _digit(path, widths, not root)
    with p.form(outline, look.skin, 0):
        p.cast(outline, 0)
        p.lit(_digit(path, widths, True)[1], -1.3 - 2j)
    p.line(outline[root : len(outline) - root], 1.75, taper=0.3)
    across = normals(spine)
    for joint in (11, 13) if view == "back" else (8, 16) if view == "palm" else (9,):
        p.line(spine[joint] + across[joint] * np.array([-2.4, -0.6j, 2.4]), 0.7)
    if nail:
        shape = ellipse(0.2, 3.3, widths[-1] * 0.3) * across[-1] * -1j + spine[-2]
        p.shape(shape, "#d0584a" if look.dress.jewel == "bangle" else blend(look.skin, "#fff0e8", 0.5), 0.6)
    return spine


def thumb(p: Block, look: Look, name: str) -> None:
    pose = HANDS[name]
    widths = (17, 14, 11, 9) if look.woman else (18, 15, 12.5, 10.5)
    nail, root = pose.view == "fist" or name == "flat", 1 if name in (*_THUMB_BEHIND, "hold") else 6
    _finger(p, look, pose.thumb, widths, pose.view, nail, root)


def hand_shadow(p: Block, name: str, offset: complex) -> None:
    pose = HANDS[name]
    for outline in (loop(pose.body), *(_digit(path, (11, 10))[1] for path in pose.fingers)):
        p.cast(outline, offset)


def hand(p: Block, look: Look, name: str, ringed: bool) -> None:
    pose = HANDS[name]
    body = loop(pose.body)
    behind = name in _THUMB_BEHIND
    if behind:
        thumb(p, look, name)
    with p.form(body, look.skin, 0, 4, cuts=0):
        p.cut(pose.marks, 0.9 if pose.view != "back" or look.face.age else 0.6)
        if pose.view == "back":
            p.feather("8,14 21,18 32,18", "11,9 23,12 33,14", 8, 0.9)
    p.lit(loop("!-7,-8 !7,-9 !7,8 !-7,7"), 0)  # the wrist is no edge, so it has no shadow
    edge = curve(pose.body.replace("!", ""))
    p.line(edge[:43], 1.9, taper=0.1)
    p.line(edge[70:], 2.1, taper=0.1)
    for index, path in enumerate(pose.fingers):
        size = (0.93 if look.woman else 1.04) * (0.9 if index == 3 else 1)
        widths = tuple(size * width for width in (10.6, 10.2, 10.2, 9, 7.8 if look.woman else 8.8))
        nail = pose.view == "back" and index not in pose.tucked
        spine = _finger(p, look, path, widths, pose.view, nail, 0 if pose.view == "fist" else 2)
        if index == 2 and ringed and pose.view != "fist":
            band = p.at(spine[7], degrees=float(np.degrees(np.angle(spine[8] - spine[6]))))
            band.shape(loop("!-1.8,-5.2 !1.8,-5.2 2.4,0 !1.8,5.2 !-1.8,5.2 -1.2,0"), GOLD, 0.9)
            if look.woman and pose.view == "back":
                band.dot(0.4, 2.8, RED)
    if not behind and name != "hold":
        thumb(p, look, name)
