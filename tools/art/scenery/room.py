"""Furnishes the casino and lights it."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import pygame
from PIL import Image

from tools.art.engraving.press import GREEN, RED
from tools.art.scenery import furniture, hangings, shelf, walls, window
from tools.art.scenery.block import COBALT, Block
from tools.art.scenery.light import LAMP, light
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.tabletop import table_outline


class _Thing(NamedTuple):
    draw: Callable[[], Block]
    place: complex
    depth: float = 4  # how far its shadow falls from it
    glow: float = 0


_WINDOW = 166 + 160j
# The middle ones stand in the gaps between the players' heads. Later things hide earlier ones.
_THINGS = (
    *(
        _Thing(partial(hangings.bare_bricks, take), place, 0)
        for take, place in enumerate((-312 + 34j, 590 + 126j, 392 - 170j))
    ),
    _Thing(window.view, _WINDOW, 0, 0.62),
    _Thing(window.frame, _WINDOW),
    _Thing(shelf.shelf, -160 + 154j),
    _Thing(hangings.poster, -432 + 114j, 1.5),
    _Thing(hangings.clock, 432 + 80j, 5),
    _Thing(hangings.peppers, 505 + 36j),
    _Thing(hangings.birdcage, -507 + 34j, 3),
    _Thing(hangings.guitar, -584 + 22j, 6),
    _Thing(furniture.coat_hooks, -730 + 76j, 6),
    _Thing(shelf.bottle_shelves, -940 + 152j),
    _Thing(furniture.chair, -730 + 520j, 9),
    _Thing(furniture.barrel, -950 + 510j, 9),
    _Thing(furniture.door, 770 + (walls.FLOOR + 1) * 1j, 5),
    _Thing(furniture.aspidistra, 970 + 506j, 8),
    _Thing(partial(shelf.wall_plate, RED), 940 + 76j),
    _Thing(partial(shelf.wall_plate, COBALT), 1004 + 110j),
    _Thing(hangings.picture_of_the_lake, 20 - 84j, 5),
    _Thing(partial(shelf.wall_plate, COBALT), -330 - 108j),
    _Thing(partial(shelf.wall_plate, GREEN), -388 - 66j),
    _Thing(partial(shelf.wall_plate, RED), -272 - 66j),
    _Thing(hangings.fan, 290 - 44j),
    *(_Thing(hangings.bunting, complex(x, walls.CORNICE + 2), 7) for x in (-495, -165, 165)),
    _Thing(hangings.chain, LAMP - 40j, 0),
    _Thing(hangings.lamp, LAMP, 0, 0.85),
)
_FOOTPRINTS = ((-738 + 510j, 70), (-930 + 502j, 125), (978 + 500j, 52))


@cache
def _printed(draw: Callable[[], Block]) -> tuple[Image.Image, complex]:
    block = draw()
    return block.printed(), block.corner


def casino(area: pygame.Rect) -> Sheet:
    sheet = Sheet(area)
    for lay in (walls.plaster, walls.floor, walls.dado, walls.ceiling):
        lay(sheet)
    for place, half_width in _FOOTPRINTS:
        walls.shade_floor(sheet, place, half_width)
    for thing in _THINGS:
        image, corner = _printed(thing.draw)
        away = thing.place - LAMP
        cast = thing.depth * (away / abs(away) + 0.5j) if thing.depth else 0
        sheet.paste(image, thing.place + corner, cast, thing.glow)
    light(sheet)
    table_outline(sheet)
    return sheet
