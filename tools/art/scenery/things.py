"""The printed name of the game."""

from PIL import Image

from tools.art.deck.ornaments import tendril
from tools.art.engraving.curves import scroll
from tools.art.engraving.plate import Plate
from tools.art.engraving.press import BLUE, RED, YELLOW, cut_out


def logo() -> Image.Image:
    plate = Plate((720, 420), 5)
    p = plate.at(356 + 210j)
    for step in range(9, 0, -1):
        p.at(step * (1 + 1j)).letter("TRUC", 158, BLUE if step > 4 else YELLOW, "Black")
    p.letter("TRUC", 158, RED, "Black")
    for mirror in (False, True):
        half = p.at(0, 1.35, mirror=mirror)
        for down in (-1, 1):
            tendril(half, scroll(8 + 86j * down, 10 * down, 150, 1.2 * down, -0.06 * down))
            tendril(half, scroll(90 + 84j * down, -6 * down, 190, 1.25 * down, -0.04 * down), buds=(14, 30, 44))
    return cut_out(plate, 0)
