"""The prizes of the tour, on their shelf in the casino."""

from collections.abc import Sequence

from pygame import FRect

from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import cloth_box

SHELF = FRect(-476, 1, 276, 62)  # placed as the room is: over the poster, and short of the lamp
NICHES, NICHE_WIDTH = 8, 33
BOARD = 52  # how far down the shelf the trophies stand
_TROPHY = (34, 44.2)


def draw_trophies(canvas: Canvas, stops: Sequence[str]) -> None:
    """The niches fill from the left, in the order given."""
    if not stops:
        return
    shelf = cloth_box(canvas, SHELF.x, SHELF.y, SHELF.w, SHELF.h)
    canvas.image("tour/shelf.webp", shelf)
    for niche, stop in enumerate(stops[:NICHES]):
        foot = shelf.centerx + (niche - (NICHES - 1) / 2) * NICHE_WIDTH, shelf.y + BOARD + 1
        canvas.image(f"tour/trophy-{stop}.webp", FRect((0, 0), _TROPHY).move_to(midbottom=foot))
