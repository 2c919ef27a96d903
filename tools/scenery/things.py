"""The dishes, the stones, and the printed ornaments of the menus."""

import numpy as np
from PIL import Image

from tools.deck.ornaments import leaf, rule, tendril
from tools.engraving.curves import almond, ellipse, scroll, swell, turn
from tools.engraving.plate import Plate, noise
from tools.engraving.press import BLUE, GREEN, ORANGE, RED, YELLOW, cut_out, mixed, picture, printed, rgb, silhouette


def dish(colour: str) -> Image.Image:
    """Glazed earthenware from above, with a painted rim."""
    plate = Plate((256, 256), 3)
    p = plate.at(128 + 128j)
    p.tint(ellipse(0, 125), colour)
    p.tint(ellipse(0, 119), "#efe4c4")
    for petal in range(24):
        way = turn(15 * petal)
        p.tint(almond(103 * way, 116 * way * turn(11), 0.42), colour)
    p.tint(ellipse(0, 100), colour)
    p.tint(ellipse(0, 97), "#8a5a34")
    down, across = np.ogrid[-127.5:128, -127.5:128]
    radius = np.hypot(down, across)
    facing = (down + across) / (1.42 * radius)  # 1 on the wall that faces the lamp
    light = 1 + 0.36 * (facing - 0.5) * np.exp(-(((radius - 92) / 16) ** 2)) - 0.25 * facing * (radius > 120)
    return picture(printed(plate, rgb("#f3e8c8") * np.ones((256, 256, 1)), 0.5) * light[..., None], silhouette(plate))


def stone(colour: str, rng: np.random.Generator) -> Image.Image:
    down, across = np.ogrid[-1:1:64j, -1:1:64j]
    angle = np.arctan2(down, across)
    edge = 0.8 + 0.09 * np.sin(2 * angle + rng.uniform(0, 6)) + 0.04 * np.sin(3 * angle + rng.uniform(0, 6))
    radius = np.hypot(down, across) / edge
    light = 0.5 + 0.5 * np.sqrt((1 - radius**2).clip(0)) - 0.2 * (down + across) + 0.03 * noise(rng, (64, 64), 4)
    gleam = np.exp(-((down + 0.3) ** 2 + (across + 0.28) ** 2) / 0.03)
    body = mixed(rgb(colour) * light[..., None], rgb("#fffaf0"), 0.6 * gleam)
    inside, shadow = (1 - radius) * 24, 0.55 * (1.16 - np.hypot(down - 0.08, across - 0.06) / edge) * 6
    return picture(body * inside.clip(0, 1)[..., None], np.maximum(inside, shadow.clip(0, 0.55)))


def flourish() -> Image.Image:
    plate = Plate((600, 160), 1)
    rule(plate.at(300 + 58j, 2))
    return cut_out(plate, 0)


def laurel() -> Image.Image:
    plate = Plate((420, 400), 2)
    for mirror in (False, True):
        p = plate.at(210 + 196j, mirror=mirror)
        stem = ellipse(0, 148, 160, 98, -52)
        for at in range(68, 8, -7):
            heading = (stem[at] - stem[at - 1]) / abs(stem[at] - stem[at - 1])
            for side in (-34, 30):
                leaf(p, stem[at], stem[at] + 62 * heading * turn(side), side / 400, GREEN if side > 0 else "#8a9c3c")
            p.shape(ellipse(stem[at] + 15 * heading * turn(-80), 5.5), RED, 1.6)
        p.shape(swell(stem, 8, 6, 2), ORANGE, 1.6)
    return cut_out(plate, 0)


def logo() -> Image.Image:
    plate = Plate((720, 420), 5)
    p = plate.at(356 + 210j)
    for step in range(9, 0, -1):
        p.at(step * (1 + 1j)).letter("TRUC", 158, BLUE if step > 4 else YELLOW, "Black")
    p.letter("TRUC", 158, RED, "Black")
    for mirror in (False, True):
        half = p.at(0, 1.35, mirror=mirror)
        for down in (-1, 1):
            tendril(half, scroll(8 + 86j * down, 10 * down, 150, 1.2 * down, -0.06 * down))
            tendril(half, scroll(90 + 84j * down, -6 * down, 190, 1.25 * down, -0.04 * down), buds=(14, 30, 44))
    return cut_out(plate, 0)
