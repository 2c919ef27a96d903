"""The pictograms of the table's buttons, each drawn 28 units square."""

from collections.abc import Callable

from PIL import Image

from tools.art.engraving.curves import ellipse, symmetric
from tools.art.engraving.press import BLUE, ORANGE, PAPER, RED, YELLOW
from tools.art.scenery.block import Block, between, box

_BOLD = 1.5


def _menu(b: Block) -> None:
    for y in (-7.5, 0, 7.5):
        b.line(between(complex(-5, y), complex(12, y)), 3, taper=0.15)
        b.at(complex(-9.8, y), 1, 45).shape(box(-1.9, -1.9, 1.9, 1.9), RED, line=0.7)


def _hint(b: Block) -> None:
    b.line(ellipse(9 + 6j, 3.2), 1.5, taper=0)
    b.shape(box(-3.2, -1.4, 3.2, 9), PAPER, line=_BOLD)
    b.shape(symmetric("!0,8.4 !10,8.4 6,12 0,12.6"), ORANGE, line=1.3)
    b.shape("!0.6,-13.2 3.6,-7 0,-3 -3.4,-6.6", YELLOW, line=1.1)
    b.tint(ellipse(-5.4j, 1.4, 2), RED)
    for half in b.halves():
        half.line("6,-6 11,-5", 1.4, taper=0.3)
        half.line("5.6,-9.6 9.6,-12.4", 1.4, taper=0.3)


def _talk(b: Block) -> None:
    b.shape("0,-11 10,-8 12.6,-2 9,4.4 !-1,6.6 !-9.6,12 !-7,5.2 -12.6,-2 -10,-8", YELLOW, line=1.7)
    for x in (-5.8, 0, 5.8):
        b.solid(ellipse(x - 2.2j, 1.8))


def _back(b: Block) -> None:
    b.shape("!-12.6,-2 !-2,-11.4 !-2,-6 7,-4 11.6,3 !11.6,11 6,3.6 !-2,2.4 !-2,7.6", RED, line=_BOLD)


def _eye(b: Block) -> None:
    b.shape("!-12.6,0 -6,-6 0,-7.6 6,-6 !12.6,0 6,6 0,7.6 -6,6", PAPER, line=1.8)
    b.shape(ellipse(0j, 5.6), BLUE, line=1.2)
    b.solid(ellipse(0j, 2.6))


def _icon(draw: Callable[[Block], None]) -> Image.Image:
    b = Block(-14, -14, 14, 14, 4)
    draw(b)
    return b.printed(0.4)


def icons() -> dict[str, Image.Image]:
    drawings = {"menu": _menu, "hint": _hint, "talk": _talk, "back": _back, "eye": _eye}
    return {name: _icon(draw) for name, draw in drawings.items()}
