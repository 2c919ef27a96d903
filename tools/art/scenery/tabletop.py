"""The round table: a jointed walnut rim, brass tacks, and a cloth that has seen many matches."""

from typing import NamedTuple

import numpy as np

from tools.art.engraving.curves import Field
from tools.art.engraving.press import mixed, rgb
from tools.art.scenery.sheet import BLACK, Sheet, gouged, ramp, ridge, scatter, toned, within
from truc_game.ui.render.room import SEAM, TABLE, TABLE_CENTRE, TABLE_FAR, TABLE_HALF_HEIGHT, TABLE_HALF_WIDTH

_RIM_FAR, _RIM_SIDE = 16, 30  # its depth, which perspective shortens at the far side
_POOL = -20 + 410j  # where the lamp shines brightest
_GLASS_RINGS = ((-388, 402, 15), (-377, 410, 15), (412, 432, 16), (168, 296, 12))
_UNSEEN = "#643c20"


class Cloth(NamedTuple):
    tones: str  # from the shadow under the rim to the lamp's pool; gold text must stay legible on the last
    rubbed: str
    stain: str
    thread: str


CLOTHS = {
    "green": Cloth("#10241c #163224 #1d402a #254a2d #2e522f #375830", "#3c5434", "#1c2418", "#565028"),
    "wine": Cloth("#260c14 #38101a #4a1620 #5c1e26 #6c282c #7a3432", "#78423c", "#24100e", "#684424"),
    "blue": Cloth("#0a1822 #0e2432 #143040 #1c3c4e #26485a #305264", "#38505c", "#101c22", "#4c4e3c"),
    "ochre": Cloth("#2c1c08 #3e2a0c #4c340c #583e0e #624510 #6a4b12", "#624a20", "#2a1c0c", "#3c160c"),
    "night": Cloth("#0c0a14 #14121e #1c1a2a #242236 #2e2a42 #38344e", "#444058", "#0c0a10", "#584a30"),
}


def _inside(sheet: Sheet, half_width: float, half_height: float) -> Field:
    """How many units inside an ellipse about the table's centre each place is. It is exact near the edge."""
    x, y = sheet.x / half_width, (sheet.y - TABLE_CENTRE) / half_height
    radius = np.hypot(x, y)
    return np.asarray((1 - radius) * radius / np.hypot(x / half_width, y / half_height))


def _measured(sheet: Sheet) -> tuple[Field, Field, Field]:
    """In units: how far inside the rim's outer edge, inside its inner one, and along it from the far point."""
    outer = _inside(sheet, TABLE_HALF_WIDTH, TABLE_HALF_HEIGHT)
    inner = _inside(sheet, TABLE_HALF_WIDTH - _RIM_SIDE, TABLE_HALF_HEIGHT - _RIM_FAR) + 0.15 * sheet.noise(20, 9)
    return outer, inner, 520 * np.arctan2(sheet.x / TABLE_HALF_WIDTH, (TABLE_CENTRE - sheet.y) / TABLE_HALF_HEIGHT)


def table_outline(sheet: Sheet) -> None:
    """As much of the table as a room's painting needs. The rest is flat, which takes no space in a file."""
    if sheet.area.bottom < TABLE_FAR or min(abs(sheet.area.left), abs(sheet.area.right)) > TABLE_HALF_WIDTH:
        return
    outer, inner, around = _measured(sheet)
    sheet.paint(_rim(sheet, outer, inner, around), within(-outer, 0))
    sheet.paint(_UNSEEN, ramp(outer, SEAM + 2, SEAM + 4))


def table(cloth: Cloth) -> Sheet:
    sheet = Sheet(TABLE.area)
    outer, inner, around = _measured(sheet)
    sheet.colour = _rim(sheet, outer, inner, around)
    sheet.paint(_cloth(sheet, cloth, inner, around), within(-inner, 0))
    sheet.paint(BLACK, within(np.abs(inner), 0.8))
    _tacks(sheet, inner, around)
    return sheet


def _rim(sheet: Sheet, outer: Field, inner: Field, around: Field) -> Field:
    across = (outer / (outer - inner).clip(1)).clip(0, 1)
    joints = around / 208 + 0.5
    piece = np.floor(joints)
    wood = mixed(rgb("#8c582c"), rgb("#4a2a18"), (around / 760) ** 2 + 0.12 + 0.1 * np.sin(piece * 2.4))
    fibres = across * 8 + 0.45 * sheet.noise(21, 46, 16) + piece * 0.37
    grain = 0.14 + 0.26 * scatter(around / 26, fibres, 5) + 0.5 * ramp(across, 0.68, 1)
    wood = mixed(wood, rgb("#301a0e"), 0.8 * ramp(grain - ridge(fibres), 0, 0.2))
    gleam = 0.55 + 0.35 * scatter(around / 30, 0 * around, 6) - ((around + 90) / 620) ** 2
    wood = mixed(wood, rgb("#d0a05c"), 0.8 * within(np.abs(across - 0.27) * 16, gleam) * ramp(gleam, 0, 0.2))
    along = ridge(joints) * 104
    peg = np.hypot(along - 7, (across - 0.55) * 24)
    ink = np.maximum(within(along, 0.55), within(np.abs(peg - 2.2), 0.45))
    return mixed(wood, rgb(BLACK), np.maximum(ink, within(outer, 1.6 + 0.2 * sheet.noise(22, 12))))


def _cloth(sheet: Sheet, dye: Cloth, inner: Field, around: Field) -> Field:
    x, y = sheet.x - _POOL.real, (sheet.y - _POOL.imag) * 1.9
    reach = np.hypot(x, y)
    level = 1.2 + 4.1 * np.exp(-((reach / 440) ** 2.4)) - 1.3 * ramp(inner, 13, 0) + 0.07 * sheet.noise(23, 60, 26)
    rings = reach / 6.2 + 0.14 * sheet.noise(24, 30)
    level = gouged(level + 0.2 * scatter(np.arctan2(x, -y) * np.rint(rings) / 6, rings, 7), rings)
    cloth = toned(level, dye.tones)

    # Rubbed bare where cards land and where elbows rest: only the threads' crowns turn pale.
    weft, warp = sheet.noise(25, 5, 0.7), sheet.noise(26, 0.8, 3.5)
    rubbed = ramp(sheet.noise(27, 70, 30) + 0.5 * sheet.noise(28, 12, 6), 0.5, 2.2)
    cloth = mixed(cloth, rgb(dye.rubbed), 0.55 * rubbed * ramp(np.maximum(weft, warp), 0.3, 1))
    for across, down, radius in _GLASS_RINGS:
        ring = within(np.abs(np.hypot(sheet.x - across, (sheet.y - down) / 0.64) - radius), 0.9)
        cloth = mixed(cloth, rgb(dye.stain), 0.4 * ring * ramp(weft + np.sin(sheet.x / 9 + down), -1, 0.4))

    # A border of two lines and a running chain, stitched in old gold.
    stitches = around / 13
    lozenge = np.abs(inner - 17) / 2.6 + ridge(stitches) * 1.35
    border = np.maximum(within(np.abs(np.abs(inner - 17) - 5), 0.45), ramp(lozenge, 1, 0.85))
    cloth = mixed(cloth, rgb(dye.thread), 0.75 * border * ramp(weft - 2 * rubbed, -2.4, -0.8))
    return np.asarray(cloth * (0.985 + 0.026 * (weft + warp).clip(-3, 1.2))[..., None])


def _tacks(sheet: Sheet, inner: Field, around: Field) -> None:
    along, down = (around / 26 - np.rint(around / 26)) * 26, (inner - 3.6) * 1.25
    sheet.paint(BLACK, within(np.hypot(along - 0.3, down - 0.4), 2.5))
    sheet.paint("#8c6c28", within(np.hypot(along, down), 1.7))
    sheet.paint("#d0b060", within(np.hypot(along + 0.5, down + 0.5), 0.65))
