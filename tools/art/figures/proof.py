"""Prints a block as a cut-out, and packs cut-outs into sheets."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageFilter

from tools.art.engraving.plate import BARE, FINE, noise
from tools.art.figures.block import ZOOM, Block
from truc_game.ui.render.figure_sheet import GRID, Cell

MASTER = 3  # pixels to a unit in a print
_INK, _WHITE, _SHADOW, _CAST = (42, 28, 20), "#f8f0da", (212, 184, 164), (96, 36, 6, 62)
_GRAIN = (-180, -150, 180, 300)


class Print(NamedTuple):
    picture: Image.Image
    left: int  # in units
    top: int


@lru_cache(maxsize=1)
def _grain() -> Image.Image:
    """The unevenness of brushed paint. It is fixed to the figure, so it stays still when one piece replaces another."""
    rng, size = np.random.default_rng(7), ((_GRAIN[2] - _GRAIN[0]) * MASTER, (_GRAIN[3] - _GRAIN[1]) * MASTER)
    tone = 0.965 + 0.014 * noise(rng, size, 60) + 0.009 * noise(rng, size, 14) + 0.009 * noise(rng, size, 4, 4)
    return Image.fromarray((tone.clip(0, 1) * 255).astype(np.uint8)).convert("RGB")


@lru_cache(maxsize=1)
def _skips() -> Image.Image:
    """Specks of paper that took neither paint nor ink."""
    rng, size = np.random.default_rng(8), _grain().size
    bare = (noise(rng, size, 2.2, 1.4) + 0.45 * noise(rng, size, 50) - 1.85).clip(0, 0.8)
    return Image.fromarray((bare[..., None] * (84, 70, 48)).astype(np.uint8))


def pulled(block: Block) -> Print:
    inks = [_INK, *(ImageColor.getrgb(_WHITE if colour == BARE else colour) for colour in block.colours[1:])]
    shaded = [tuple(a * b // 255 for a, b in zip(ink, _SHADOW, strict=True)) for ink in inks]
    palette = np.zeros((256, 4), np.uint8)
    palette[: len(inks), :3], palette[128 : 128 + len(inks), :3] = inks, shaded
    palette[1:, 3], palette[128], palette[255] = 255, _CAST, (*_INK, 255)
    index = np.asarray(block.stencil) | (np.asarray(block.shadow) & 128) | np.asarray(block.ink)
    fine = Image.fromarray(index)
    edges, unit = fine.getbbox() or (0, 0, 1, 1), ZOOM * FINE
    # A clear margin, then out to the grid on which every sheet has whole pixels.
    left, top = ((edge // unit + block.box[axis] - 1) // GRID * GRID for axis, edge in enumerate(edges[:2]))
    right, bottom = (-(-(edge // unit + block.box[axis] + 2) // GRID) * GRID for axis, edge in enumerate(edges[2:]))
    box = np.array([left, top, right, bottom])
    fine = fine.crop(tuple((box - block.box[:2] * 2) * unit))
    fine.putpalette(palette.tobytes(), "RGBA")
    picture = fine.convert("RGBA").reduce(unit // MASTER)
    mottled = ImageChops.multiply(picture.convert("RGB"), _grain().crop(tuple((box - _GRAIN[:2] * 2) * MASTER)))
    mottled = ImageChops.screen(mottled, _skips().crop(tuple((box - _GRAIN[:2] * 2) * MASTER)))
    mottled.putalpha(picture.getchannel("A"))
    return Print(mottled, left, top)


def packed(prints: dict[str, Print], width: int) -> dict[str, Cell]:
    """Each print in turn, the tallest first, goes as high up the sheet as it can."""
    skyline, cells = np.zeros(width // GRID, int), {}
    for name, (picture, left, top) in sorted(prints.items(), key=lambda item: -item[1].picture.height):
        across, down = picture.width // MASTER, picture.height // MASTER
        floors = np.lib.stride_tricks.sliding_window_view(skyline, across // GRID).max(axis=1)
        column = int(floors.argmin())
        cells[name] = Cell(column * GRID, int(floors[column]), across, down, left, top)
        skyline[column : column + across // GRID] = floors[column] + down
    return dict(sorted(cells.items()))


def _bled(picture: Image.Image) -> Image.Image:
    """Clear pixels take the colour beside them, since the game scales colour and alpha apart."""
    spread = np.asarray(picture.convert("RGBa").filter(ImageFilter.BoxBlur(3)), np.float32)
    near = np.where(spread[..., 3:] > 4, spread[..., :3] * 255 / spread[..., 3:].clip(1), _INK)
    layers = np.array(picture)
    clear = layers[..., 3] < 8
    layers[clear, :3], layers[clear, 3] = near[clear].clip(0, 255), 0
    return Image.fromarray(layers)


def sheet(prints: dict[str, Print], cells: dict[str, Cell], density: float) -> Image.Image:
    size = max(cell.x + cell.width for cell in cells.values()), max(cell.y + cell.height for cell in cells.values())
    whole = Image.new("RGBA", (round(size[0] * density), round(size[1] * density)), (*_INK, 0))
    for name, cell in cells.items():
        x, y, width, height = cell.area(density)
        whole.paste(_bled(prints[name].picture.resize((width, height), Image.Resampling.HAMMING)), (x, y))
    return whole
