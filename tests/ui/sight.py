"""What can be wrong with a frame, found in its pictures."""

from itertools import combinations

import pygame

_SEEN_THROUGH = 110  # of 255: a shadow or a glow


def luminance(colour):
    parts = [level / 255 for level in pygame.Color(colour)[:3]]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def covered(canvas, box, depth):
    """Whether any picture that was drawn later, and is not just passing, hides a part of a box."""
    area = canvas.pixels(box)
    for index, (picture, at) in enumerate(canvas.pictures[depth:], depth):
        part = area.clip(picture.get_rect(topleft=at)).move(-at[0], -at[1])
        lies_there = part and index not in canvas.in_flight
        if (
            lies_there
            and pygame.mask.from_surface(picture.subsurface(part), _SEEN_THROUGH).count() > 2 * canvas.unit**2
        ):
            return True
    return False


def letters(text, canvas):
    """The box of a text's ink, without its leading."""
    ink = text.picture.get_bounding_rect(_SEEN_THROUGH)
    return pygame.FRect([side / canvas.unit for side in ink]).move(text.box.topleft).inflate(-1, -1)


def faults(game, contrast):
    canvas = game.app.canvas
    for text in canvas.written:
        if not text.whole or not canvas.window.contains(text.box):
            yield f"clipped: {text.text}"
        if covered(canvas, letters(text, canvas), text.depth):
            yield f"covered: {text.text}"
    for name, box, depth in canvas.kept_clear:
        if covered(canvas, box, depth) or not canvas.window.contains(box):
            yield f"covered: {name}"
    resting = [text for text in canvas.written if text.depth - 1 not in canvas.in_flight]
    for one, other in combinations(resting, 2):
        if letters(one, canvas).colliderect(letters(other, canvas)):
            yield f"overlap: {one.text} / {other.text}"
    if contrast:
        written, bare = {text.picture for text in canvas.written}, pygame.Surface(canvas.size)
        canvas.pictures = [(picture, at) for picture, at in canvas.pictures if picture not in written]
        canvas.paint(bare, whole=True)
        for text in resting:
            ground = pygame.transform.average_color(bare, canvas.pixels(text.box))
            dark, light = sorted((luminance(text.colour), luminance(ground)))
            if (light + 0.05) / (dark + 0.05) < 4.5:
                yield f"faint: {text.text}"
