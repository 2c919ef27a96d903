"""What each character looks like."""

from typing import NamedTuple

from tools.engraving.press import BLUE, GREEN, RED

BLACK, GREY, CHESTNUT, LINEN = "#4a3c36", "#cfc8b6", "#7a4424", "#f3ead0"


class Look(NamedTuple):
    hair: str  # a style in hair.py
    hair_colour: str
    dress: str  # a style in figure.py
    cloth: str
    wall: str
    skin: str = "#ecc596"
    woman: bool = False
    jaw: float = 44  # half its width
    nose: float = 12  # half its width
    age: int = 0  # 0 to 2
    whiskers: str = ""
    spectacles: bool = False


LOOKS = {
    "pepet": Look("cap", CHESTNUT, "waistcoat", BLUE, "#d9c58a", jaw=38, nose=10),
    "batiste": Look(
        "kerchief", BLACK, "waistcoat", GREEN, "#a9c0b4", "#dfac78", jaw=50, nose=14, age=1, whiskers="sideburns"
    ),
    "amparo": Look("bun", GREY, "shawl", "#6a4a6c", "#c4cc98", woman=True, jaw=44, nose=11, age=2, spectacles=True),
    "consol": Look("scarf", CHESTNUT, "shawl", RED, "#dcbf7c", "#e6b888", woman=True, jaw=45, nose=11, age=1),
    "vicent": Look("beret", GREY, "blouse", BLACK, "#d8b088", "#e2b384", jaw=45, nose=15, age=2, whiskers="moustache"),
    "roseta": Look("rodetes", BLACK, "lace", RED, "#9fc0c8", "#f1cfa6", woman=True, jaw=37, nose=9),
    "tonet": Look(
        "straw", CHESTNUT, "blouse", "#56789a", "#b4c294", "#daa570", jaw=49, nose=14, age=1, whiskers="stubble"
    ),
    "dolors": Look("mantilla", BLACK, "collar", "#35566c", "#dcb49c", woman=True, jaw=39, nose=10, age=1),
    "neleta": Look("carnation", CHESTNUT, "lace", GREEN, "#e0c474", "#eec69a", woman=True, jaw=36, nose=9),
    "quico": Look("bald", GREY, "tie", "#6c4a30", "#a8bcc4", jaw=47, nose=13, age=2, spectacles=True),
}
