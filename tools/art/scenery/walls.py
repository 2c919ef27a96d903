"""The bare room: plaster, a dado of tiles, the floor and the beams."""

import random
from functools import cache

import numpy as np
from PIL import Image, ImageEnhance

from tools.art.engraving.curves import almond, drop, ellipse, scroll, turn
from tools.art.engraving.press import GREEN, ORANGE, YELLOW, mixed, rgb
from tools.art.scenery.block import COBALT, GLAZE, Block, box, polygon
from tools.art.scenery.sheet import BLACK, Sheet, ramp, ridge, scatter, within

RAIL, FRIEZE, DADO, SKIRTING, FLOOR = 178, 186, 206, 446, 462  # the top of each, down the wall
CORNICE, WALL_TOP, GIRDER = -290, -312, -690
_HORIZON = 130  # the level of the player's eyes
_TILE, _TAKES = 40, 11


def plaster(sheet: Sheet) -> None:
    clouds = sheet.noise(1, 70, 44) + 0.4 * sheet.noise(2, 14) + 0.2 * sheet.noise(3, 3)
    sheet.colour = mixed(rgb("#d6b078"), rgb("#c8a068"), 0.7 * ramp(clouds, 0.2, 0.4))
    sheet.paint("#7c5830", 0.5 * ramp(sheet.noise(4, 1.5, 1.1) + 0.3 * clouds, 2.2, 2.5))


@cache
def _tile(frieze: bool, take: int) -> Image.Image:
    """Four tiles of the field make one rose. No two were painted quite alike."""
    height = DADO - FRIEZE if frieze else _TILE
    b = Block(0, 0, _TILE, height, seed=take)
    b.tint(box(-1, -1, _TILE + 1, height + 1), GLAZE)
    (_paint_frieze if frieze else _paint_quarter)(b.at(complex(*b.rng.uniform(-0.4, 0.4, 2))))
    b.line(box(0, 0, _TILE, height), 0.9, taper=0)
    if take == 0 and not frieze:
        b.line("0,26 !7,24 !11,29 !19,31 22,40", 0.5)
    return ImageEnhance.Brightness(b.printed()).enhance(1 - 0.013 * take)


def _paint_frieze(b: Block) -> None:
    b.tint(box(-1, 2, 41, 18), COBALT)
    for start, side in ((0, 1), (20, -1)):
        b.line(scroll(start + 10j + 4j * side, 8 * side, 34, -1.25 * side), 1.5, GLAZE, 0.4)
        b.tint(almond(start + 10j + 2j * side, start + 7 + 10j - 6j * side, 0.4), YELLOW)


def _paint_quarter(b: Block) -> None:
    b.tint(ellipse(0, 34), COBALT)
    for degrees in range(0, 91, 15):
        b.tint(ellipse(33.5 * turn(degrees), 3.6), COBALT)
        b.tint(ellipse(33 * turn(degrees), 1.2), GLAZE)
    b.tint(ellipse(0, 29), GLAZE)
    for degrees in (0, 45, 90):
        b.shape(drop(4 * turn(degrees), 26 * turn(degrees), 0.46), "#6c94b4", line=0.55)
        b.line(np.linspace(9, 22, 4) * turn(degrees), 1.6, COBALT)
    for gap in (turn(22.5), turn(67.5)):
        b.tint(almond(17 * gap, 28 * gap, 0.36), ORANGE)
    b.shape(ellipse(0, 7), YELLOW, line=0.55)
    far = b.at(_TILE * (1 + 1j), 1, 180)
    for degrees in (0, 45, 90):
        far.shape(almond(4 * turn(degrees), (17 if degrees == 45 else 23) * turn(degrees), 0.4), GREEN, line=0.5)
    far.shape(polygon("-7,0 0,-7 7,0 0,7"), ORANGE, line=0.55)


def dado(sheet: Sheet) -> None:
    for column in range(sheet.area.left // _TILE, sheet.area.right // _TILE + 1):
        rng = random.Random(column)
        sheet.paste(_tile(True, rng.randrange(_TAKES)), complex(column * _TILE, FRIEZE), drawn=0.5)
        for row, top in enumerate(range(DADO, SKIRTING, _TILE)):
            tile = _tile(False, rng.randrange(_TAKES)).rotate(((180, 90), (270, 0))[row % 2][column % 2])
            sheet.paste(tile, complex(column * _TILE, top), drawn=0.5)
    # Years of smoke have dulled the glaze, which keeps the pattern behind the players.
    sheet.paint("#84806c", 0.27 * ((sheet.y > FRIEZE) & (sheet.y < SKIRTING)).astype(np.float32))
    moulding(sheet, RAIL, FRIEZE)
    moulding(sheet, SKIRTING, FLOOR)


def moulding(sheet: Sheet, top: float, bottom: float) -> None:
    if not sheet.area.top - 8 < bottom or not top < sheet.area.bottom + 8:
        return
    y = sheet.y + 0.22 * sheet.noise(5, 16)
    off, half = np.abs(y - (top + bottom) / 2), (bottom - top) / 2
    wood = mixed(rgb("#7c4e2a"), rgb("#3e2412"), ramp(sheet.noise(6, 30, 0.9) + (y - top) / half, 1.5, 1.9))
    sheet.shadow = np.maximum(sheet.shadow, within(np.abs(y - bottom - 2), 2))
    sheet.paint(BLACK, within(off, half + 0.6))
    sheet.paint(wood, within(off, half - 0.6))
    sheet.paint("#b48850", within(np.abs(y - top - 1.7), 0.5))
    sheet.drawn = np.maximum(sheet.drawn, within(off, half))


def floor(sheet: Sheet, pale: str = "#c8a474", deep: str = "#a8603c") -> None:
    """A chequer of clay tiles."""
    if sheet.area.bottom <= FLOOR:
        return
    below = (sheet.y + 0.3 * sheet.noise(7, 12) - _HORIZON).clip(100)
    first, second = sheet.x / below * 5, 4200 / below
    dark = ((np.floor(first) + np.floor(second)) % 2).astype(np.float32)
    tiles = mixed(rgb(pale), rgb(deep), dark + 0.1 * sheet.noise(8, 22, 2))
    tiles = mixed(tiles, rgb(BLACK), ramp(np.minimum(2 * ridge(first), ridge(second)), 0.09, 0.05))
    sheet.paint(tiles, within(FLOOR - sheet.y, 0))


def shade_floor(sheet: Sheet, place: complex, half_width: float) -> None:
    under = np.hypot((sheet.x - place.real) / half_width, (sheet.y - place.imag) / 22)
    sheet.shadow = np.maximum(sheet.shadow, ramp(under, 1.15, 0.8))


def ceiling(sheet: Sheet) -> None:
    """Joists that run towards the player with little vaults between them, and a girder across them."""
    if sheet.area.top >= CORNICE + 8:
        return
    y = sheet.y + 0.3 * sheet.noise(9, 14)
    nearness = (_HORIZON - y).clip(100) / (_HORIZON - WALL_TOP)
    bay = (sheet.x + 0.3 * sheet.noise(10, 14)) / nearness / 107 + 0.02
    off = (bay - np.rint(bay)) * 107  # from the middle of the nearest joist, as measured at the wall
    arch = WALL_TOP - 24 * np.sqrt(ramp(np.abs(off), 13, 54) * (2 - ramp(np.abs(off), 13, 54)))
    courses = 26000 / (_HORIZON - y + (arch - WALL_TOP) * nearness).clip(100) * 1.1
    vault = mixed(rgb("#e0b880"), rgb("#b07c4c"), 0.4 + 0.25 * scatter(bay * 0.9, courses + 0.5, 1))
    vault = mixed(vault, rgb(BLACK), 0.6 * ramp(ridge(courses), 0.16, 0.08))
    sheet.paint(vault, within(y - arch, 0))
    sheet.paint(BLACK, within(np.abs(y - arch), 0.7))
    above, flank = within(y - WALL_TOP, 0), -np.rint(bay) * 2.6
    sheet.shadow = np.maximum(sheet.shadow, above * ramp(np.abs(off - flank), 36, 18))
    sheet.paint(BLACK, above * within(np.abs(off - flank / 2), 14 + np.abs(flank) / 2))
    sheet.paint("#4a2c18", above * within(np.abs(off - flank / 2), 13 + np.abs(flank) / 2))
    sheet.paint(BLACK, above * within(np.abs(off), 14))
    grain = ramp(scatter(y / 50, bay * 44, 2) * 0.5 - ridge(bay * 44), -0.2, 0)
    joist = above * within(np.abs(off), 13)
    sheet.paint(mixed(rgb("#8a5830"), rgb("#3a2212"), grain), joist)
    sheet.shadow *= (1 - joist) * within(GIRDER - y, 0)
    sheet.drawn = np.maximum(sheet.drawn, joist)
    moulding(sheet, WALL_TOP, CORNICE)
    for top in range(GIRDER - 150, GIRDER, 30):
        moulding(sheet, top, top + 30)
