"""Prints a plate: each stencil a little out of register, then the ink, on mottled paper."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from tools.art.engraving.curves import Field
from tools.art.engraving.plate import FINE, Plate, blurred, noise

PAPER, WORN, INK = "#F3E8C8", "#D9BF8A", "#35261A"
YELLOW, ORANGE, RED, BLUE, GREEN, STEEL, BROWN = (
    "#EEC63A",
    "#DE9020",
    "#CC4428",
    "#468CA8",
    "#6C8638",
    "#8d9a96",
    "#7E4528",
)


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def mixed(under: Field, over: Field, amount: Field) -> Field:
    return np.asarray(under + (over - under) * amount.clip(0, 1)[..., None])


def paper(size: tuple[int, int], rng: np.random.Generator, browning: float = 1.0) -> Field:
    """Rag paper, darker towards its edges where hands have held it."""
    width, height = size
    down, across = np.ogrid[:height, :width]
    inward = [np.minimum(at, length - 1 - at) / (0.085 * width) for at, length in ((across, width), (down, height))]
    edge = 0.52 * (np.exp(-inward[0]) + np.exp(-inward[1])) * browning
    clouds = 0.07 * noise(rng, size, 130) + 0.04 * noise(rng, size, 28) + 0.04 * noise(rng, size, 6)
    sheet = mixed(rgb(PAPER), rgb(WORN), 0.02 + clouds + edge * (1 + 0.22 * noise(rng, size, 45)))
    foxing = (noise(rng, size, 6) + 0.5 * noise(rng, size, 70) - 3.05).clip(0) * browning
    sheet = mixed(sheet, rgb("#a8743c"), 0.7 * foxing + 0.3 * np.exp(-14 * np.minimum(*inward)) * browning)
    fibres = 0.008 * noise(rng, size, 1.3) + 0.006 * noise(rng, size, 1.5, 7)
    return np.asarray(sheet * (1 + fibres[..., None]))


def _coverage(mask: Image.Image) -> Field:
    return np.asarray(mask.reduce(FINE), np.float32) / 255


def _worn(field: Field, rng: np.random.Generator, amount: float) -> Field:
    """A field pushed about by up to a few times ``amount`` pixels, as a hand-cut edge wanders."""
    height, width = field.shape
    places = []
    for at, length in zip(np.ogrid[:height, :width], field.shape, strict=True):
        wander = noise(rng, (width, height), 22) + 0.55 * noise(rng, (width, height), 4)
        places.append(np.modf((at + amount * wander).clip(0, length - 1.001)))
    (down, top), (across, left) = places
    y, x = top.astype(int), left.astype(int)
    upper, lower = (field[row, x] * (1 - across) + field[row, x + 1] * across for row in (y, y + 1))
    moved: Field = upper * (1 - down) + lower * down
    return moved


def printed(plate: Plate, sheet: Field, slip: float = 3.0) -> Field:
    rng, size = plate.rng, plate.size
    for index, colour in enumerate(plate.colours[2:], 2):
        shift = slip * rng.uniform(0.65, 1.3) * np.exp(2j * np.pi * rng.random())
        mask = _coverage(plate.stencil.point([255 * (level == index) for level in range(256)]))
        mask = _worn(np.roll(mask, (round(shift.imag), round(shift.real)), (0, 1)), rng, 0.2 * slip)
        # Brushed paint gathers at the stencil's edge and skips the paper's hollows.
        density = (
            0.92 + 0.075 * noise(rng, size, 26) + 0.055 * noise(rng, size, 2.5, 4) + 0.3 * (mask - blurred(mask, 3))
        )
        density -= 0.5 * (noise(rng, size, 1.8) - 1.55).clip(0)
        sheet = sheet * (rgb(colour) / rgb(PAPER)).clip(0.02, 1) ** (mask * density.clip(0, 1.15))[..., None]
    pressure = 0.97 + 0.05 * noise(rng, size, 60) - 0.4 * (noise(rng, size, 1.6) - 1.2).clip(0)
    return mixed(sheet, sheet * 0.05 + rgb(INK) * 0.7, _worn(_coverage(plate.ink), rng, 0.13 * slip) * pressure)


def silhouette(plate: Plate) -> Field:
    """Where anything was drawn."""
    drawn = (np.asarray(plate.stencil) > 0) | (np.asarray(plate.ink) > 0)
    return _coverage(Image.fromarray(drawn).convert("L"))


def picture(colours: Field, alpha: Field | None = None) -> Image.Image:
    layers = colours if alpha is None else np.dstack([colours, alpha])
    return Image.fromarray((layers.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def cut_out(plate: Plate, slip: float = 1.0) -> Image.Image:
    """A print with no paper around it."""
    return picture(printed(plate, paper(plate.size, plate.rng, 0), slip), silhouette(plate))


def save(image: Image.Image, path: Path, quality: int = 86) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=quality, method=4, optimize=True)
