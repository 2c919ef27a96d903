"""Writes the cards, the suit signs and the game's icon to assets/. The same Pillow and numpy give the same files."""

import sys
import zlib

import numpy as np
from PIL import Image, ImageDraw

from tools.art.deck.back import back
from tools.art.deck.faces import SIZE, face
from tools.art.deck.pips import club, coin, cup, sword
from tools.art.deck.prize_backs import PRIZE_BACKS
from tools.art.engraving.plate import Plate
from tools.art.engraving.press import BROWN, cut_out, paper, picture, printed, save
from truc_game.resources import ASSETS
from truc_game.rules.cards import CARDS

_SMALL = (240, 379)  # most cards on the table are drawn from these, which load six times as fast
_BACKS = {"back": back, **PRIZE_BACKS}
_QUALITIES, _PRIZE_QUALITIES = (86, 90), (60, 78)  # large and small; a back is seldom seen large


def card_picture(name: str) -> Image.Image:
    plate = _BACKS[name]() if name in _BACKS else face(CARDS[name], zlib.crc32(name.encode()))
    colours = printed(plate, paper(SIZE, plate.rng), slip=0 if name in _BACKS else 3)
    if name in _BACKS:  # the same either way up, wear included, so that no card can be marked
        upper = np.linspace(20.5, -19.5, SIZE[1]).clip(0, 1)[:, None, None]
        colours = colours * upper + (colours * upper)[::-1, ::-1]
    outline = Image.new("L", (SIZE[0] * 4, SIZE[1] * 4))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, outline.width - 1, outline.height - 1), 88, 255)
    return picture(colours, np.asarray(outline.reduce(4)) / 255)


def suit_sign(suit: str) -> Image.Image:
    plate = Plate((256, 256), 1)
    p = plate.at(128 + 128j, 2.4 if suit in "oc" else 3.1, 0 if suit in "oc" else 225 if suit == "e" else 45)
    club(p, BROWN, 1.15) if suit == "b" else {"o": coin, "c": cup, "e": sword}[suit](p)
    return cut_out(plate)


def icon() -> Image.Image:
    """The two aces, fanned."""
    whole = Image.new("RGBA", (1100, 1100))
    for name, degrees, left in (("1b", 13, 0), ("1e", -10, 330)):
        card = Image.open(ASSETS / f"cards/{name}.webp").convert("RGBA")
        ImageDraw.Draw(card).rounded_rectangle((0, 0, SIZE[0] - 1, SIZE[1] - 1), 22, outline="#35261A", width=14)
        whole.alpha_composite(card.rotate(degrees, Image.Resampling.BICUBIC, expand=True), (left, 24))
    return whole.resize((512, 512), Image.Resampling.LANCZOS)


def main(names: list[str]) -> None:
    for name in names or [*CARDS, *_BACKS]:
        card = card_picture(name)
        large, small = _PRIZE_QUALITIES if name in PRIZE_BACKS else _QUALITIES
        save(card, ASSETS / f"cards/{name}.webp", large)
        save(card.resize(_SMALL, Image.Resampling.LANCZOS), ASSETS / f"cards/small/{name}.webp", small)
    for suit in "oceb":
        save(suit_sign(suit), ASSETS / f"cards/suits/{suit}.webp")
    (ASSETS / "icon").mkdir(exist_ok=True)
    fanned = icon()
    for suffix, side in (("png", 128), ("ico", 256), ("icns", 512)):
        fanned.resize((side, side), Image.Resampling.LANCZOS).save(ASSETS / f"icon/truc.{suffix}")


if __name__ == "__main__":
    main(sys.argv[1:])
