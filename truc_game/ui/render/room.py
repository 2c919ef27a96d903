"""A room from the player's chair: a painting, cut into panels so that a window loads only what it shows, and a table.

Places are in layout units, with x = 0 in the middle of the window and y = 600 at its bottom.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import floor, hypot, sqrt
from typing import NamedTuple

import pygame

from truc_game.resources import ASSETS, reading

BOTTOM = 600
TABLE_FAR, TABLE_HALF_WIDTH, TABLE_HALF_HEIGHT = 232, 620, 400
TABLE_CENTRE = TABLE_FAR + TABLE_HALF_HEIGHT

SMALL, COARSE, SHARP = 1.25, 1.8, 3.6  # pixels to a unit in the first window, at 1080p and at 4K
_STRETCH = 1.08  # how far a picture is enlarged before a sharper one is worth loading


class Decor(NamedTuple):
    """What a match is played in, on and with."""

    room: str = "casino"  # a folder of assets/room/
    cloth: str = "green"  # of assets/cloth/
    back: str = "back"  # of assets/cards/


USUAL_DECOR = Decor()


class Panel(NamedTuple):
    name: str
    area: pygame.Rect
    onward: tuple[int, int] = (0, 0)  # the way in which it repeats, mirrored, to the window's edge

    def file(self, folder: str, density: float) -> str:
        """Named for the height of the window that it suits. JPEG decodes four times as fast as WebP."""
        return f"{folder}/{self.name}-{round(density * BOTTOM)}.jpg"

    def shipped(self, folder: str) -> list[float]:
        return [density for density in (SMALL, COARSE, SHARP) if (ASSETS / self.file(folder, density)).exists()]

    def densities(self, folder: str) -> list[float]:
        """Every panel has the coarse one, so that its loss is noticed."""
        return sorted({COARSE, *self.shipped(folder)})


# A window is either wider than 960 units or taller than 600, never both, so a painting needs no upper corners.
# Neighbours share their densities where they can, because shrinking darkens a picture slightly and enlarging does not.
NEAR = (
    Panel("middle", pygame.Rect(-480, 0, 960, 390)),  # the table hides the rest
    Panel("left", pygame.Rect(-640, 0, 160, 600)),
    Panel("right", pygame.Rect(480, 0, 160, 600)),
    Panel("upper", pygame.Rect(-480, -120, 960, 120)),
)
# Beyond those, a room is either plain wall or furnished for some way yet.
PLAIN = (
    Panel("left-wall", pygame.Rect(-800, 0, 160, 600), (-1, 0)),
    Panel("right-wall", pygame.Rect(640, 0, 160, 600), (1, 0)),
    Panel("top-wall", pygame.Rect(-480, -280, 960, 160), (0, -1)),
)
FURNISHED = (
    Panel("far-left", pygame.Rect(-1080, 0, 440, 600)),
    Panel("far-right", pygame.Rect(640, 0, 440, 600)),
    Panel("left-end", pygame.Rect(-1160, 0, 80, 600), (-1, 0)),
    Panel("right-end", pygame.Rect(1080, 0, 80, 600), (1, 0)),
    Panel("ceiling", pygame.Rect(-480, -720, 960, 600)),
    Panel("top-end", pygame.Rect(-480, -840, 960, 120), (0, -1)),
)
TABLE = Panel("table", pygame.Rect(-TABLE_HALF_WIDTH, 230, 2 * TABLE_HALF_WIDTH, 370))
# A room's painting has the outermost wood of the table too, so the table joins it this far in with no smoothing.
SEAM = 3


def rooms() -> list[str]:
    return _found("room", USUAL_DECOR.room)


def cloths() -> list[str]:
    return _found("cloth", USUAL_DECOR.cloth)


def _found(kind: str, usual: str) -> list[str]:
    return sorted({usual, *(path.parent.name for path in ASSETS.glob(f"{kind}/*/*.jpg"))})


def _panels(folder: str) -> tuple[Panel, ...]:
    return NEAR + (FURNISHED if any(panel.shipped(folder) for panel in FURNISHED) else PLAIN)


def room_files() -> list[str]:
    """The pictures of every room and every cloth."""
    parts = [(f"room/{name}", panel) for name in rooms() for panel in _panels(f"room/{name}")]
    parts += [(f"cloth/{name}", TABLE) for name in cloths()]
    panels = [panel.file(folder, density) for folder, panel in parts for density in panel.densities(folder)]
    return [*panels, *(f"cloth/{name}/swatch.webp" for name in cloths())]


def room(size: tuple[int, int], unit: float, decor: Decor = USUAL_DECOR) -> pygame.Surface:
    """An opaque picture of the wall, its things, the table and the light. The caller caches it."""
    window, folder = pygame.Surface(size, depth=32), f"room/{decor.room}"
    place = _pixels(window, TABLE.area, unit)
    with ThreadPoolExecutor(1) as beside:  # the first frame waits for this
        table = beside.submit(lambda: _fitted(_load(TABLE, f"cloth/{decor.cloth}", unit), place, window))
        for panel in _panels(folder):
            _hang(window, panel, folder, unit)
    _lay_table(window, table.result(), place, unit)
    return window


def _pixels(window: pygame.Surface, area: pygame.Rect, unit: float) -> pygame.Rect:
    """Corners are rounded rather than sizes, so that neighbours meet exactly."""
    left, right = (floor(window.width / 2 + x * unit + 0.5) for x in (area.left, area.right))
    top, bottom = (floor(window.height + (y - BOTTOM) * unit + 0.5) for y in (area.top, area.bottom))
    return pygame.Rect(left, top, right - left, bottom - top)


def _hang(window: pygame.Surface, panel: Panel, folder: str, unit: float) -> None:
    area, (across, down) = panel.area, panel.onward
    place = _pixels(window, area, unit)
    if not place.colliderect(window.get_rect()):
        return
    picture = _load(panel, folder, unit)
    while place.colliderect(window.get_rect()):
        window.blit(_fitted(picture, place, window), place)
        if not (across or down):
            break
        area = area.move(across * area.width, down * area.height)
        picture, place = pygame.transform.flip(picture, bool(across), bool(down)), _pixels(window, area, unit)


def _lay_table(window: pygame.Surface, picture: pygame.Surface, place: pygame.Rect, unit: float) -> None:
    """Row by row, because a picture with a clear ground would be far slower to load."""
    for row in range(place.height):
        up = (TABLE_CENTRE - TABLE.area.top - (row + 0.5) / unit) / (TABLE_HALF_HEIGHT - SEAM)
        if up < 1:
            left = round(place.width / 2 - (TABLE_HALF_WIDTH - SEAM) * sqrt(1 - up * up) * unit)
            window.blit(picture, (place.x + left, place.y + row), (left, row, place.width - 2 * left, 1))


def _fitted(picture: pygame.Surface, place: pygame.Rect, like: pygame.Surface) -> pygame.Surface:
    return picture if picture.size == place.size else pygame.transform.smoothscale(picture.convert(like), place.size)


def _load(panel: Panel, folder: str, unit: float) -> pygame.Surface:
    densities = panel.densities(folder)
    name = panel.file(folder, next((density for density in densities if unit <= density * _STRETCH), densities[-1]))
    with reading(name, pygame.error) as path:
        return pygame.image.load(path)


def table_edge(x: float) -> float:
    """The y of the table's far edge. Beyond the table's sides it is below the window."""
    return TABLE_CENTRE - TABLE_HALF_HEIGHT * sqrt(max(0, 1 - (x / TABLE_HALF_WIDTH) ** 2))


def table_over(room: pygame.Surface, unit: float, area: pygame.Rect) -> pygame.Surface:
    """The part of the table that lies in ``area``, clear elsewhere, to lay over whoever sits behind it."""
    piece = pygame.Surface(area.size, pygame.SRCALPHA)
    piece.blit(room, (-area.x, -area.y))
    first, top = area.x - room.width / 2, room.height - BOTTOM * unit - area.y
    edges = [top + table_edge((first + column) / unit) * unit for column in range(area.width + 1)]
    for column, (left, right) in enumerate(pairwise(edges)):
        # A slanted edge passes through more of a column's pixels than a level one.
        edge, spread = (left + right) / 2, hypot(1, right - left)
        start, end = floor(edge - spread / 2 + 0.5), floor(edge + spread / 2 + 0.5)
        if start > 0:
            pygame.draw.line(piece, 0, (column, 0), (column, start - 1))  # much faster than so narrow a fill
        for row in range(max(0, start), min(area.height, end)):
            colour = piece.get_at((column, row))
            colour.a = round(colour.a * (0.5 + (row + 0.5 - edge) / spread))
            piece.set_at((column, row), colour)
    return piece
