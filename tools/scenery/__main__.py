"""Writes the table's pictures to assets/table/."""

import numpy as np

from tools.engraving.press import save
from tools.scenery import surfaces, things
from truc_game.resources import ASSETS


def main() -> None:
    rng = np.random.default_rng(1)
    pictures = {
        "cloth.jpg": surfaces.cloth(rng),
        "wear.jpg": surfaces.wear(rng),
        "wood.jpg": surfaces.wood(rng),
        "pores.jpg": surfaces.pores(rng),
        "paper.jpg": surfaces.panel_paper(rng),
        "tiles.jpg": surfaces.tiles(),
        "lamp.webp": surfaces.lamp(),
        "dish-0.webp": things.dish("#2c5088"),
        "dish-1.webp": things.dish("#a83820"),
        "flourish.webp": things.flourish(),
        "laurel.webp": things.laurel(),
        "logo.webp": things.logo(),
        **{f"mala-{take}.webp": things.stone("#f4ecd8", rng) for take in range(4)},
        **{f"bona-{take}.webp": things.stone("#ffc030", rng) for take in range(4)},
    }
    for name, image in pictures.items():
        save(image, ASSETS / "table" / name, 100 if name == "lamp.webp" else 90)


if __name__ == "__main__":
    main()
