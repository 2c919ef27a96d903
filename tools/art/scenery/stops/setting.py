"""What a room of the tour is made of, and how it is put together and lit."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image

from tools.art.engraving.plate import blurred
from tools.art.engraving.press import cut_out
from tools.art.scenery.block import Block
from tools.art.scenery.sheet import Sheet, gouged, ramp, scatter, toned
from tools.art.scenery.tabletop import table_outline
from truc_game.ui.render.room import TABLE_CENTRE, TABLE_HALF_HEIGHT, TABLE_HALF_WIDTH

DENSITY = 2.4  # drawn a third finer than it is shipped
TOP, SIDE = -120, 640  # beyond these the wall repeats, so it must be bare and evenly lit
_REACH = 280  # how far a thing may extend from its origin
_RAYS = 72
_RAYED = 1.5  # a weaker light than this is a glow with no rays
_BRIGHTEST = 7
_BORDER = 10  # drawn round a panel and cut off, so that blurred shadows run on into the next


class Thing(NamedTuple):
    draw: Callable[[Block], None]
    place: complex
    scale: float = 1
    depth: float = 4  # how far its shadow falls from it
    glow: float = 0
    degrees: float = 0
    mirror: bool = False
    edged: bool = True  # with ink, as all but the furthest things are


class Lamp(NamedTuple):
    place: complex
    strength: float  # in tones
    reach: float


class Setting(NamedTuple):
    walls: Callable[[Sheet], None]
    things: tuple[Thing, ...]  # later ones hide earlier ones
    lamps: tuple[Lamp, ...]  # the first casts the shadows
    tones: str  # eight colours of the light, from the deepest shadow to the lamp itself
    dimmest: int = 2  # the tone far from every lamp


@cache
def _printed(thing: Thing) -> tuple[Image.Image, complex]:
    block = Block(-_REACH, -_REACH, _REACH, _REACH, DENSITY)
    thing.draw(block.at(0, thing.scale, thing.degrees, thing.mirror))
    corner = block.corner + block.plate.trim(4) / DENSITY
    return block.printed(0.7) if thing.edged else cut_out(block.plate, 0), corner


def furnished(setting: Setting, area: pygame.Rect) -> Sheet:
    sheet = Sheet(area.inflate(2 * _BORDER, 2 * _BORDER), DENSITY)
    setting.walls(sheet)
    for thing in setting.things:
        image, corner = _printed(thing._replace(place=0))
        away = thing.place - setting.lamps[0].place
        cast = thing.depth * (away / max(abs(away), 1) + 0.5j)
        sheet.paste(image, thing.place + corner, cast, thing.glow)
    _light(sheet, setting)
    table_outline(sheet)
    panel, border = Sheet(area, DENSITY), round(_BORDER * DENSITY)
    panel.colour = sheet.colour[border:-border, border:-border]
    return panel


def _light(sheet: Sheet, setting: Setting) -> None:
    lit = 1.5 * np.exp(-((np.hypot(sheet.x, sheet.y - 110) / 560) ** 2))
    nearest, angle = np.full_like(lit, 2), np.zeros_like(lit)
    for lamp in setting.lamps:
        x, y = sheet.x - lamp.place.real, sheet.y - lamp.place.imag
        reach = np.hypot(x, y) / lamp.reach
        lit += lamp.strength * np.exp(-(reach**1.5))
        if lamp.strength >= _RAYED:
            angle, nearest = np.where(reach < nearest, np.arctan2(x, -y), angle), np.minimum(reach, nearest)
    level = setting.dimmest + lit * ramp(np.abs(sheet.x), SIDE, SIDE - 130) * ramp(sheet.y, TOP, TOP + 110)
    beyond_table = np.hypot(sheet.x / TABLE_HALF_WIDTH, (sheet.y - TABLE_CENTRE) / TABLE_HALF_HEIGHT)
    level -= 0.9 * ramp(beyond_table, 1.14, 1) * ramp(np.abs(sheet.x), SIDE, SIDE - 60)
    level -= 1.4 * blurred(sheet.shadow, 2)

    # As in the casino: rays near a lamp, and rings further off.
    spokes = angle * _RAYS / (2 * np.pi) + 0.07 * sheet.noise(12, 14)
    uneven = scatter(nearest * 2, spokes % _RAYS, 4)
    cuts = np.hypot(sheet.x, 0.8 * (sheet.y - 150)) / 3.9 + 0.16 * sheet.noise(11, 20)
    far = gouged(level + 0.08 * scatter(sheet.y / 30, cuts, 3) * ramp(level - setting.dimmest, 0, 0.3), cuts)
    cut = far + (gouged(level + 0.16 * uneven, spokes) - far) * ramp(nearest + 0.08 * uneven, 1, 0.94)
    level = cut + (level + 0.9 - cut) * sheet.drawn
    sheet.colour *= toned(level + (_BRIGHTEST - level) * sheet.glow, setting.tones)
