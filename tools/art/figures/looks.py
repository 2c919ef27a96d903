"""What each character looks like."""

from typing import NamedTuple

import numpy as np

from tools.art.engraving.press import rgb

BLACK, GREY, CHESTNUT, LINEN = "#483c36", "#d8d3c4", "#84482a", "#f5ecd2"
RED, BLUE, GREEN, GOLD, WINE = "#c8432a", "#4489a8", "#69863a", "#ecc03c", "#8a2c24"
NAVY, PLUM, CLAY, PALM, STEEL = "#2f4c80", "#80407c", "#c06c3c", "#f4e29c", "#b4bec4"


def blend(colour: str, other: str, share: float) -> str:
    return "#" + bytes(np.round(255 * (rgb(colour) * (1 - share) + rgb(other) * share)).astype(np.uint8)).hex()


class Face(NamedTuple):
    """Widths are halves."""

    cheek: float
    jaw: float
    chin: float
    nose: float
    nose_length: float
    mouth: float
    eye: float  # how far open, about 1
    brow: float  # how thick
    arch: float = 0  # of the brows
    smile: float = 2  # at rest
    iris: str = "#6a4020"
    age: int = 0  # 0 to 2
    whiskers: str = ""
    spectacles: bool = False
    tilt: float = 0  # of the eyes, in degrees: their outer corners rise
    lips: str = ""  # their colour, if painted
    profile: str = ""  # of the nose: round, hooked or snub
    lid: float = 0  # how much of an open eye it covers
    eye_size: float = 1
    length: float = 0  # added to the chin
    mark: str = ""  # dimples, cleft, freckles, smudge or weathered
    monocle: bool = False


class Build(NamedTuple):
    shoulder: float
    waist: float
    neck: float
    arm: float  # the radius of a sleeve
    hand: float  # a scale


class Dress(NamedTuple):
    style: str  # in wardrobe.py
    cloth: str
    sleeve: str  # its colour
    cuff: str  # long, lace, rolled or frill
    pattern: str = ""  # of the sleeves
    jewel: str = ""  # ring or bangle


class Look(NamedTuple):
    hair: str  # a style in hair.py, hats.py or coiffures.py
    hair_colour: str
    skin: str
    wall: str
    face: Face
    build: Build
    dress: Dress
    woman: bool = False


LOOKS = {
    "pepet": Look(
        "cap", CHESTNUT, "#f2cc9e", "#d9c58a",
        Face(53, 40, 17, 9.5, 25, 18, 1.08, 6.5, 2, 3, "#5a7038", mark="freckles"),
        Build(76, 64, 20, 22, 0.95), Dress("waistcoat", BLUE, LINEN, "long", "stripes"),
    ),
    "batiste": Look(
        "kerchief", BLACK, "#e4b07c", "#a9c0b4",
        Face(58, 53, 27, 14, 28, 23, 0.88, 10, -2, 1, age=1, whiskers="sideburns", tilt=4),
        Build(94, 84, 31, 26, 1.02), Dress("sash", GREEN, LINEN, "rolled"),
    ),
    "amparo": Look(
        "bun", GREY, "#f0cca2", "#c4cc98",
        Face(57, 46, 17, 10.5, 27, 17, 0.95, 4.6, 3, 4, "#566c78", 2, spectacles=True, tilt=-5, lips="#bc5c4c"),
        Build(78, 78, 22, 23, 0.92), Dress("shawl", "#dfae4e", "#765480", "lace", "", "ring"), True,
    ),
    "consol": Look(
        "scarf", CHESTNUT, "#ecbe8e", "#dcbf7c",
        Face(60, 52, 20, 12, 25, 21, 0.78, 5.6, 3, 5, age=1, tilt=3, lips="#c4503c"),
        Build(84, 82, 24, 25, 0.96), Dress("plaid", "#e6c27a", RED, "rolled", "", "ring"), True,
    ),
    "vicent": Look(
        "beret", GREY, "#e6b888", "#d8b088",
        Face(53, 45, 22, 14, 31, 20, 0.82, 10.5, 0, 1, age=2, whiskers="moustache", tilt=-7),
        Build(82, 80, 24, 25, 1.0), Dress("smock", "#574f49", "#574f49", "long", "", "ring"),
    ),
    "roseta": Look(
        "rodetes", BLACK, "#f6d5ae", "#9fc0c8",
        Face(53, 38, 13, 8, 25, 16, 1.08, 4.4, 4, 3, tilt=4, lips=RED),
        Build(72, 54, 18, 21, 0.88), Dress("lace", RED, RED, "frill", "brocade", "bangle"), True,
    ),
    "tonet": Look(
        "straw", CHESTNUT, "#dea872", "#b4c294",
        Face(61, 55, 26, 14.5, 26, 24, 0.9, 8.5, 2, 5, age=1, whiskers="stubble", tilt=-4),
        Build(90, 92, 30, 26, 1.02), Dress("braces", "#5c80a4", "#5c80a4", "rolled", "checks"),
    ),
    "dolors": Look(
        "mantilla", BLACK, "#efcda8", "#dcb49c",
        Face(51, 38, 15, 9, 31, 16, 0.84, 4.6, 6, -1, "#4a3a30", 1, tilt=-2, lips="#a03830"),
        Build(74, 58, 19, 20, 0.92), Dress("collar", "#3c627c", "#3c627c", "lace", "", "ring"), True,
    ),
    "neleta": Look(
        "carnation", CHESTNUT, "#f2c89a", "#e0c474",
        Face(55, 39, 12, 8.5, 24, 19, 0.98, 5, 2, 5, "#4c7040", whiskers="mole", tilt=9, lips=RED),
        Build(73, 56, 18, 21, 0.88), Dress("flounce", GREEN, GREEN, "frill", "spots", "bangle"), True,
    ),
    "quico": Look(
        "bald", GREY, "#f0c69c", "#a8bcc4",
        Face(59, 52, 22, 12.5, 29, 18, 0.98, 8, 4, 2, "#566c78", 2, spectacles=True),
        Build(84, 88, 26, 24, 0.95), Dress("jacket", "#80583a", "#80583a", "lace", "pinstripes", "ring"),
    ),
    "blai": Look(
        "montera", GREY, "#dca878", "#9cc0d8",
        Face(54, 46, 22, 12.5, 33, 16, 0.74, 11.5, -2, 1, "#566c78", 2, "beard", tilt=-9, profile="hooked",
             eye_size=0.94, mark="weathered"),
        Build(80, 72, 22, 23, 1.0), Dress("sheepskin", "#dcc498", "#5c6444", "long"),
    ),
    "rosario": Look(
        "curls", "#c8602c", "#f4c8a0", "#8cc0b0",
        Face(62, 57, 24, 11.5, 24, 24, 0.96, 5.4, 7, 6, "#4c7040", 1, lips="#c02c30", profile="round", mark="dimples"),
        Build(90, 90, 27, 26, 0.98), Dress("apron", LINEN, "#dca030", "rolled", "", "bangle"), True,
    ),
    "ximo": Look(
        "stocking", BLACK, "#d8a070", "#ecd49c",
        Face(59, 54, 28, 15, 27, 23, 0.8, 9.5, 4, 5, "#3c6c8c", 1, "chinstrap", tilt=-2, profile="round",
             mark="weathered"),
        Build(95, 82, 31, 27, 1.0), Dress("jersey", NAVY, LINEN, "rolled", "hoops"),
    ),
    "marieta": Look(
        "braids", "#cc9c48", "#f0c494", "#4c84a4",
        Face(54, 41, 13, 8, 25, 18, 1.0, 5.4, 3, 5, "#3c8484", tilt=7, lips="#d4705c", profile="snub", lid=0.14,
             length=1, mark="freckles"),
        Build(70, 56, 17, 20, 0.86), Dress("net", "#286c70", "#dc8868", "rolled"), True,
    ),
    "nelo": Look(
        "paper", "#6c4830", "#eec094", "#c47850",
        Face(52, 44, 21, 12, 29, 17, 1.04, 7, 5, 0, age=1, whiskers="walrus", tilt=-10, profile="round", lid=0.16,
             length=6, mark="smudge"),
        Build(78, 70, 21, 22, 1.02), Dress("leather", "#a85830", "#94a8a4", "rolled"),
    ),
    "teresa": Look(
        "bob", "#302c38", "#e6b484", "#e4e0d0",
        Face(56, 48, 18, 9.5, 26, 22, 1.08, 6.8, 0, 4, "#4a3a30", tilt=1, lips="#d04830", mark="smudge"),
        Build(77, 62, 20, 22, 0.9), Dress("pinafore", "#446ca0", "#ece0c0", "rolled", "stripes"), True,
    ),
    "jordi": Look(
        "helmet", BLACK, "#eebc8c", "#54749c",
        Face(57, 50, 24, 12, 29, 20, 1.0, 8.5, 7, 3, whiskers="goatee", tilt=3, profile="hooked"),
        Build(92, 78, 28, 25, 1.0), Dress("surcoat", RED, "#98a2a8", "long", "mail", "ring"),
    ),
    "milagros": Look(
        "pompadour", "#544850", "#e8bc94", "#e8a070",
        Face(54, 45, 13, 9.5, 30, 19, 0.92, 5, 8, 2, "#5a7038", 1, "mole", tilt=7, lips="#984048", profile="hooked",
             lid=0.24, length=4),
        Build(79, 60, 19, 23, 0.92), Dress("shirtwaist", "#3c5c48", "#c4b4d0", "long", "pinstripes"), True,
    ),
    "andreu": Look(
        "felt", "#38302c", "#dca674", "#ecd070",
        Face(54, 39, 16, 10, 28, 21, 0.9, 7, 5, 5, "#4a3a30", whiskers="pencil", tilt=6, lid=0.14, length=4,
             mark="cleft"),
        Build(82, 58, 22, 21, 0.98), Dress("rope", BLACK, "#cc7c48", "rolled"),
    ),
    "assumpta": Look(
        "bonnet", "#6c5038", "#f2d0ac", "#587c54",
        Face(55, 44, 15, 9, 28, 15, 1.06, 4.2, 2, 3, "#566c78", 1, tilt=-7, lips="#c8786c", profile="snub",
             eye_size=0.94, length=-2),
        Build(72, 66, 19, 21, 0.86), Dress("palm", "#e8dcc0", "#9cb4d4", "lace"), True,
    ),
    "ramon": Look(
        "top", GREY, "#f0c4a0", "#b49cc8",
        Face(58, 51, 23, 12.5, 32, 19, 0.9, 7.5, 9, 4, "#4a3a30", 2, "chops", tilt=3, profile="hooked", lid=0.18,
             length=3, mark="cleft", monocle=True),
        Build(88, 94, 27, 25, 0.96), Dress("frock", "#e8c058", "#2c5c58", "lace", "", "ring"),
    ),
    "carmen": Look(
        "picture", GREY, "#f6d8b8", "#48807c",
        Face(56, 48, 18, 9, 29, 16, 1.0, 4.2, 10, 0, "#5c5480", 1, lips="#b03048", lid=0.26, length=2),
        Build(82, 68, 20, 22, 0.88), Dress("stole", "#f0e8d8", "#7c2c44", "lace", "", "ring"), True,
    ),
}  # fmt: skip
