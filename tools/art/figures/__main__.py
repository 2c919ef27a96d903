"""Writes each character's sheets, and their layout, to assets/figures/."""

import json
import sys
import zlib
from collections.abc import Callable

from PIL import Image

from tools.art.figures.arms import forearm, holding_thumb, upper_arm
from tools.art.figures.block import Block, Box
from tools.art.figures.features import brows, eyes, mouth, nose, spectacles
from tools.art.figures.head import head
from tools.art.figures.looks import LOOKS, Look
from tools.art.figures.proof import MASTER, Print, packed, pulled, sheet
from tools.art.figures.torso import shrug_marks, sitter, torso
from truc_game.resources import ASSETS
from truc_game.ui.render.figure_sheet import BUST, DENSITIES, FACE_PARTS, PARTS, layout_file, sheet_file

Draw = Callable[[Block, Look, str], None]
_WHOLE: Box = (-156, -90, 156, 294)
_DRAW: dict[str, tuple[Draw, Box]] = {
    "torso": (torso, (-114, 12, 114, 294)),
    "marks": (shrug_marks, (-156, 0, 156, 72)),
    "head": (head, (-126, -120, 126, 138)),
    "eyes": (eyes, (-60, -30, 60, 30)),
    "brows": (brows, (-60, -60, 60, 0)),
    "mouth": (mouth, (-54, 24, 54, 90)),
    "nose": (nose, (-54, -24, 54, 54)),
    "spectacles": (spectacles, (-60, -30, 60, 30)),
    "upper": (upper_arm, (-156, 30, 156, 240)),
    "forearm": (forearm, _WHOLE),
    "thumb": (holding_thumb, (-96, 168, 0, 258)),
}
# Of the colour and of the alpha. The finer the sheet, the less its flaws show.
_QUALITY = {"medium": (66, 40), "large": (36, 15), BUST: (78, 30)}
_SHOULDERS: Box = (-108, 36, 108, 150)
_HITCHED: dict[str, Box] = {"west": (-150, 6, -54, 150), "east": (54, 6, 150, 150)}


def _print(character: str, draw: Draw, box: Box, variant: str) -> Print:
    block = Block(box, zlib.crc32(character.encode()))  # one seed, so that only the pose differs
    draw(block, LOOKS[character], variant)
    return pulled(block)


def prints(character: str) -> dict[str, Print]:
    return {f"{part} {variant}": _print(character, *_DRAW[part], variant) for part in PARTS for variant in PARTS[part]}


def _cropped(pieces: list[Print], box: Box) -> Print:
    left, top, right, bottom = box
    picture = Image.new("RGBA", ((right - left) * MASTER, (bottom - top) * MASTER))
    for piece in pieces:
        picture.alpha_composite(piece.picture, ((piece.left - left) * MASTER, (piece.top - top) * MASTER))
    return Print(picture, left, top)


def _for_bust(character: str, whole: dict[str, Print]) -> dict[str, Print]:
    """The face's pieces, and as much of the shoulders as a medallion shows, with no chair."""
    kept = {name: piece for name, piece in whole.items() if name.split()[0] in FACE_PARTS}
    for shrug in PARTS["torso"]:
        arms = [whole[f"upper {side}-table"] for side in ("west", "east") if side != shrug]
        kept[f"torso {shrug}"] = _cropped([_print(character, sitter, _DRAW["torso"][1], shrug), *arms], _SHOULDERS)
    for side, box in _HITCHED.items():
        kept[f"shoulder {side}"] = _cropped([whole[f"upper {side}-lifted"], whole[f"marks {side}"]], box)
    return kept


def write(character: str) -> None:
    whole = prints(character)
    small = _for_bust(character, whole)
    cells, bust_cells = packed(whole, 900), packed(small, 630)
    sheets = {size: sheet(whole, cells, density) for size, density in DENSITIES.items()}
    (ASSETS / "figures").mkdir(exist_ok=True)
    for size, picture in {**sheets, BUST: sheet(small, bust_cells, 1)}.items():
        colour, alpha = _QUALITY[size]
        picture.save(ASSETS / sheet_file(character, size), quality=colour, alpha_quality=alpha, method=6, exact=True)
    layout = {"wall": LOOKS[character].wall, "figure": cells, BUST: bust_cells}
    (ASSETS / layout_file(character)).write_text(json.dumps(layout) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for chosen in sys.argv[1:] or LOOKS:
        write(chosen)
