"""The usual back, a repeat of Valencian tiles in one ink, and the frame of every back."""

from tools.art.deck.faces import SIZE
from tools.art.engraving.curves import almond, curve, drop, ellipse, loop, turn
from tools.art.engraving.plate import BARE, Plate
from tools.art.engraving.press import BROWN

_TILE = 124


def back() -> Plate:
    plate = Plate(SIZE, 0)
    p = plate.at(complex(*SIZE) / 2)
    p.tint(loop("!-250,-436 !250,-436 !250,436 !-250,436"), BROWN)
    for column in range(-2, 3):
        for row in range(-4, 5):
            _crossing(p.at(complex(column, row + 0.5) * _TILE))
            _flower(p.at(complex(column + 0.5, row) * _TILE))
    frame(p, BROWN)
    return plate


def frame(p: Plate, colour: str) -> None:
    """Clears the margin and rules it."""
    for degrees in (0, 180):
        half = p.at(0, 1, degrees)
        half.tint(loop("!-300,-474 !300,-474 !300,-430 !-300,-430"), BARE)
        half.tint(loop("!248,-474 !300,-474 !300,474 !248,474"), BARE)
    for inset, width in ((0, 5), (13, 8)):
        x, y = 248 + inset, 430 + inset
        for side in (f"{-x},{-y} {x},{-y}", f"{x},{-y - width / 2} {x},{y + width / 2}"):
            p.line(curve(side), width, colour, taper=0)
            p.line(-curve(side), width, colour, taper=0)


def _flower(p: Plate) -> None:
    p.line(ellipse(0, 51), 3.4, BARE, taper=0)
    for petal in range(8):
        way = turn(45 * petal)
        p.tint(almond(9 * way, 45 * way, 0.46), BARE)
        p.tint(almond(17 * way, 36 * way, 0.26), BROWN)
        p.tint(ellipse(41 * way * turn(22.5), 3.2), BARE)
    p.tint(ellipse(0, 5.5), BARE)


def _crossing(p: Plate) -> None:
    for arm in range(4):
        way = turn(90 * arm)
        p.tint(drop(5 * way, 29 * way, 0.42), BARE)
        p.tint(almond(7 * way * turn(45), 30 * way * turn(45), 0.2), BARE)
        p.tint(ellipse(38 * way, 3.4), BARE)
