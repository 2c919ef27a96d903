"""What walls are built of. Each covers the sheet from ``top`` down, over whatever was laid before."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Field
from tools.art.engraving.press import mixed, rgb
from tools.art.scenery.block import Block, box
from tools.art.scenery.sheet import BLACK, Sheet, gouged, ramp, ridge, scatter, toned, within
from tools.art.scenery.stops.setting import DENSITY

_ALL = -1000


def _lay(sheet: Sheet, colour: Field, top: float, bottom: float = -_ALL) -> None:
    covered = within(top - sheet.y, 0) * within(sheet.y - bottom, 0)
    sheet.paint(colour, covered)
    for field in (sheet.glow, sheet.drawn, sheet.shadow):
        field *= 1 - covered


def limewash(sheet: Sheet, pale: str, deep: str, top: float = _ALL) -> None:
    clouds = sheet.noise(1, 70, 44) + 0.4 * sheet.noise(2, 14) + 0.2 * sheet.noise(3, 3)
    wash = mixed(rgb(pale), rgb(deep), ramp(clouds, 0.2, 0.4))
    _lay(sheet, mixed(wash, wash * 0.6, 0.7 * ramp(sheet.noise(4, 1.8, 1.2) + 0.3 * clouds, 2.3, 2.6)), top)


def masonry(sheet: Sheet, size: tuple[float, float], tones: str, mortar: str, rough: float, top: float = _ALL) -> None:
    """Courses of stones of about this size: dressed if ``rough`` is 0, and field stones if it is 1."""
    length, height = size
    down = (sheet.y + rough * (2.4 * sheet.noise(30, 60, 30) + 0.7 * sheet.noise(31, 11))) / height
    row = np.floor(down)
    along = (sheet.x + rough * 2 * sheet.noise(32, 16)) / length
    along = along + row / 2 + (0.06 + 0.17 * rough) * scatter(along * 0.6, row, 8)
    u, v = (along % 1 - 0.5) * length, (down % 1 - 0.5) * height
    own = scatter(np.floor(along), row, 9)
    corner, joint = 1 + 7 * rough, 0.3 + rough * (1 + 0.3 * own)
    x, y = np.abs(u) - length / 2 + corner + joint, np.abs(v) - height / 2 + corner + joint
    depth = corner - np.hypot(x.clip(0), y.clip(0)) - np.maximum(x, y).clip(None, 0)
    stone = toned((own * 0.3 + 0.5) * (len(tones.split()) - 1), tones)
    shaded = ramp(u / length + 1.3 * v / height, -0.05, 0.5) * ramp(depth, 4 + 5 * rough, 0)
    cuts = ramp(0.75 * shaded - ridge((sheet.x + sheet.y * 0.8) / 3.6), 0, 0.2)
    stone = mixed(stone, rgb(BLACK), 0.45 * np.maximum(cuts, ramp(sheet.noise(33, 2.6, 1.4), 2.3, 2.6)))
    stone = mixed(rgb(mortar), stone, within(-depth, 0))
    _lay(sheet, mixed(stone, rgb(BLACK), 0.62 * within(np.abs(depth), 0.3 + 0.45 * shaded + 0.1 * rough)), top)


def boards(sheet: Sheet, width: float, tones: str, upright: bool, top: float = _ALL, bare: str | None = None) -> None:
    """Planks. If they are painted, ``bare`` is the wood where the paint has peeled."""
    x, y = np.broadcast_arrays(sheet.x, sheet.y)
    across, along = (x, y) if upright else (y, x)
    across = (across + 0.3 * sheet.noise(34, 24)) / width
    index = np.floor(across)
    wood = toned((scatter(0 * index, index, 10) * 0.3 + 0.5) * (len(tones.split()) - 1), tones)
    fibres = across * round(width / 4) + 0.3 * sheet.noise(35, 30)
    if bare:
        worn = scatter(along / 26, fibres * 2, 12) * 0.5 + 0.6 * sheet.noise(36, 50, 22) + ridge(across + 0.5) * 0.8
        wood = mixed(wood, rgb(bare), 0.8 * ramp(worn, 1.6, 1.7))
    wood = mixed(wood, rgb(BLACK), 0.3 * ramp(0.3 * scatter(along / 34, fibres, 11) - ridge(fibres), 0, 0.15))
    _lay(sheet, mixed(wood, rgb(BLACK), 0.75 * within(ridge(across) * width / 2, 0.7)), top)


def canes(sheet: Sheet, width: float, tones: str, top: float = _ALL, bottom: float = -_ALL) -> None:
    """Upright reeds, bound side by side."""
    across = (sheet.x + 0.35 * sheet.noise(37, 12, 40)) / width
    own = scatter(0 * across, np.floor(across), 13)
    cane = toned((own * 0.3 + 0.5) * (len(tones.split()) - 1), tones)
    cane = mixed(cane, cane * 0.72, ramp(across % 1, 0.6, 0.7))
    knots = within(ridge(sheet.y / 52 + own * 3) * 26, 0.55)
    _lay(sheet, mixed(cane, rgb(BLACK), 0.6 * np.maximum(within(ridge(across) * width / 2, 0.5), knots)), top, bottom)


def stripes(sheet: Sheet, width: float, pale: str, deep: str) -> None:
    """Canvas that hangs in slack folds."""
    across = (sheet.x + 1.3 * sheet.noise(38, 50, 90)) / (2 * width)
    cloth = mixed(rgb(pale), rgb(deep), within(ridge(across) * width, width / 2))
    cloth = mixed(cloth, rgb(deep), within(np.abs(ridge(across) * width - width / 2 - 3), 0.6))
    threads = across * width / 1.7
    folds = ramp(0.36 * sheet.noise(39, 13, 150) - 0.08 - ridge(threads), 0, 0.2)
    _lay(sheet, mixed(cloth, rgb(BLACK), 0.3 * folds), _ALL)


def sky(sheet: Sheet, tones: str, top: float, bottom: float) -> None:
    """Bands of colour between two heights, cut into each other, with stars in the first. It needs no lamp."""
    lines = sheet.y / 4 + 0.14 * sheet.noise(40, 40)
    height = ramp(sheet.y, top, bottom)
    level = height * (len(tones.split()) - 1) + 0.13 * scatter(sheet.x / 60, lines, 14) * ramp(height, 0, 0.1)
    sheet.colour = toned(gouged(level, lines), tones)
    x, y = sheet.x / 40 + 0 * sheet.y, sheet.y / 40 + 0 * sheet.x
    across, down, size = (scatter(np.floor(x), np.floor(y), seed) for seed in (15, 16, 17))
    u, v = (40 * np.abs(at % 1 - 0.5 - 0.36 * np.tanh(off)) for at, off in ((x, across), (y, down)))
    star = ramp(np.sqrt(u) + np.sqrt(v) - 0.5 * size.clip(0, 2), 1.3, 1) * (size > 0.45)
    sheet.paint("#e8dca8", star * ramp(height, 0.5, 0.2))
    sheet.glow[:], sheet.drawn[:] = 0.75, 1


@cache
def _tile(paint: Callable[[Block, int], None], size: tuple[int, int], take: int) -> Image.Image:
    b = Block(0, 0, *size, DENSITY, take)
    b.tint(box(-1, -1, size[0] + 1, size[1] + 1), "#ffffff")
    paint(b.at(complex(*size) / 2), take)
    return b.printed(0.4).convert("RGB").convert("RGBA")


def repeat(
    sheet: Sheet, paint: Callable[[Block, int], None], size: tuple[int, int], rows: range, takes: int = 1
) -> None:
    """Tiles or panels, each painted about its middle. ``rows`` gives their tops."""
    for column in range(sheet.area.left // size[0], sheet.area.right // size[0] + 1):
        for row, top in enumerate(rows):
            take = (column + 3 * row) % takes
            sheet.paste(_tile(paint, size, take), complex(column * size[0], top), drawn=0.3)


def smoke(sheet: Sheet, colour: str, amount: float, top: float) -> None:
    """Dulls a pattern, which keeps it behind the players."""
    sheet.paint(colour, amount * within(top - sheet.y, 0))


def band(sheet: Sheet, top: float, bottom: float, colour: str, twist: float = 0) -> None:
    """A ledge or a painted rail. With a ``twist``, a rope whose strands are that far apart."""
    y = sheet.y + 0.22 * sheet.noise(5, 16)
    off, half = np.abs(y - (top + bottom) / 2), (bottom - top) / 2
    face = mixed(rgb(colour), rgb(colour) * 0.62, ramp(y, bottom - 0.8 * half, bottom - 0.6 * half))
    if twist:
        face = mixed(face, rgb(BLACK), 0.8 * ramp(ridge((sheet.x + y) / twist), 0.3, 0.15))
    sheet.shadow = np.maximum(sheet.shadow * (1 - within(off, half)), within(np.abs(y - bottom - 2), 2))
    sheet.paint(BLACK, within(off, half + 0.6))
    sheet.paint(face, within(off, half - 0.5))
    sheet.glow *= 1 - within(off, half + 0.6)
    sheet.drawn = np.maximum(sheet.drawn, within(off, half))
