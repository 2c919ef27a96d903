"""The lamp's light on the room, printed as a few flat tones with gouged edges."""

import numpy as np

from tools.art.engraving.plate import blurred
from tools.art.engraving.press import rgb
from tools.art.scenery.sheet import Sheet, gouged, ramp, scatter
from tools.art.scenery.walls import FLOOR, RAIL
from truc_game.ui.render.room import TABLE_CENTRE, TABLE_HALF_HEIGHT, TABLE_HALF_WIDTH

LAMP = -152 + 46j
_RAYS = 84
_TONES = np.array(
    [rgb(tone) for tone in ("#2c2628", "#463c3a", "#5e524c", "#78685c", "#928270", "#b4a080", "#dcc494", "#fff0b8")]
)


def light(sheet: Sheet) -> None:
    x, y = sheet.x - LAMP.real, sheet.y - LAMP.imag
    reach = np.hypot(x, y)
    # The shade throws most of the light downwards.
    under = ramp((y + 14) / (np.hypot(x, y + 14) + 1), 0.05, 0.45)
    level = 2.15 + 1.45 * np.exp(-((np.hypot(sheet.x, 0.95 * (sheet.y - 90)) / 560) ** 2))
    level += (1.1 + 2.3 * under) * np.exp(-((reach / 135) ** 1.5))
    level += 0.6 * np.exp(-((np.hypot(np.abs(sheet.x) - 850, 0.7 * (sheet.y - 170)) / 170) ** 2))
    level -= 0.3 * ramp(sheet.y, RAIL, RAIL + 10) + 0.3 * ramp(sheet.y, RAIL, FLOOR) + 0.5 * ramp(sheet.y, -300, -700)
    beyond_table = np.hypot(sheet.x / TABLE_HALF_WIDTH, (sheet.y - TABLE_CENTRE) / TABLE_HALF_HEIGHT)
    level -= 0.9 * ramp(beyond_table, 1.16, 1) + 1.45 * blurred(sheet.shadow, 3)

    # Near the lamp the cuts are its rays. Further off they ring it, as an engraver draws a halo.
    rings, angle = reach / 3.7 + 0.16 * sheet.noise(11, 20), np.arctan2(x, -y)
    spokes = angle * _RAYS / (2 * np.pi) + 0.07 * sheet.noise(12, 14)
    uneven = scatter(reach / 70, spokes % _RAYS, 4)
    ringed = gouged(level + 0.13 * scatter(angle * np.rint(rings) / 7, rings, 3), rings)
    rayed = gouged(level + 0.16 * uneven + 0.4 * ramp(reach, 130, 60) + 0.15, spokes)
    cut = ringed + (rayed - ringed) * ramp(reach + 10 * uneven + 50 * (1 - under), 128, 120)
    # Things have their own hatching, and stand a little out from the wall into the light.
    level = cut + (level + 0.6 - cut) * sheet.drawn
    level += (
        ramp(sheet.drawn, 0.5, 1) * 0.75 * ramp(np.abs(sheet.x), 560, 680)
    )  # or furniture is lost against the tiles
    level += (len(_TONES) - 1 - level) * sheet.glow
    for channel in range(3):
        sheet.colour[..., channel] *= np.interp(level, np.arange(len(_TONES)), _TONES[:, channel])
