"""Writes one sheet of parts for each character to assets/portraits/."""

import sys
import zlib

from PIL import Image

from tools.engraving.plate import Plate
from tools.engraving.press import cut_out, save
from tools.portraits.features import brows, eyes, mouth
from tools.portraits.figure import body, head
from tools.portraits.looks import LOOKS
from truc_game.resources import ASSETS
from truc_game.ui.portrait_sheet import PARTS, SHEET, SIDE

_DRAW = {"body": body, "head": head, "eyes": eyes, "brows": brows, "mouth": mouth}
_BETWEEN_THE_EYES = SIDE / 2 + 113j


def sheet(name: str) -> Image.Image:
    whole = Image.new("RGBA", SHEET)
    for part_name, part in PARTS.items():
        left, top, width, height = part.place
        for variant in part.variants:
            plate = Plate((width, height), zlib.crc32(name.encode()))  # one seed, so that only the pose differs
            _DRAW[part_name](plate.at(_BETWEEN_THE_EYES - complex(left, top)), LOOKS[name], variant)
            whole.paste(cut_out(plate, slip=0), part.cell(variant)[:2])
    return whole


if __name__ == "__main__":
    for character in sys.argv[1:] or LOOKS:
        save(sheet(character), ASSETS / f"portraits/{character}.webp", 88)
