"""The hair of the townsfolk who go bareheaded. The forehead stays clear, so that raised eyebrows show."""

import numpy as np

from tools.art.engraving.curves import almond, curve, ellipse, loop, swell, symmetric, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.looks import BLUE, GOLD, GREY, LINEN, RED, Look, blend
from tools.art.figures.trimmings import bow, curl, plait, sheen


def lock(p: Block, outline: str, first: str, last: str, colour: str, count: int = 7) -> None:
    """A mass of hair, combed from one guide to another."""
    p.cast(loop(outline), 1 + 3j)
    with p.form(loop(outline), colour, 2.1):
        p.strands(first, last, count * 2 // 3, 2.1, sheen(colour))
        p.strands(first, last, count, 1)


def temples(p: Block, look: Look) -> None:
    """A man's hair, from under his hat to his ears."""
    outline = "!42,-64 62,-56 66,-32 !60,-10 !56,4 !51,2 51,-24 47,-44"
    for side in p.sides():
        lock(side, outline, "48,-58 53,-30 53,0", "61,-54 64,-34 58,-12", look.hair_colour, 5)


def drawn_back(p: Block, look: Look, parting: float = 0, strands: int = 8) -> None:
    for side, x in zip(p.sides(), (parting, -parting), strict=True):
        outline = f"!{x},-88 40,-80 63,-50 65,-18 !57,0 53,-22 46,-44 {25 + x / 3},-58 !{x},-65"
        hairline = f"{x},-66 {25 + x / 3},-59 47,-45 54,-22 57,-2"
        lock(side, outline, hairline, f"{x},-86 38,-77 60,-49 62,-18 58,-2", look.hair_colour, strands)


def curls_behind(p: Block, look: Look) -> None:
    colour = look.hair_colour
    p.shape(symmetric("0,-96 56,-82 82,-30 70,22 0,30"), blend(colour, "#000000", 0.35), 2)
    for place in spaced(curve("-64,26 -83,-10 -78,-56 -46,-87 0,-96 46,-87 78,-56 83,-10 64,26"), 17):
        curl(p, place, p.rng.uniform(13, 14.5), colour, 1.9)


def curls(p: Block, look: Look) -> None:
    for path, count, radius in (
        ("-66,2 -68,-36 -48,-68 0,-82 48,-68 68,-36 66,2", 13, 12),
        ("-57,-36 -44,-58 -20,-68 8,-69 36,-63 57,-38", 9, 10),
    ):
        for place in spaced(curve(path), count):
            curl(p, place, radius + p.rng.uniform(-1, 0.6), look.hair_colour)


def braids_behind(p: Block, look: Look) -> None:
    """Behind the face, so that puffed cheeks show over them."""
    colour = look.hair_colour
    for side in p.sides():
        end = side.at(45 + 108j, degrees=14)
        lock(end, "!-5,0 !5,0 11,14 !8,26 !3,21 !-1,27 !-5,21 !-10,24 -10,12", "-4,2 -7,22", "4,2 8,22", colour, 5)
        plait(side, "60,-14 68,20 63,62 47,102", 23, colour)
        bow(end, 16, RED)


def braids(p: Block, look: Look) -> None:
    colour = look.hair_colour
    drawn_back(p, look, -22, 5)
    fringe = "!-24,-88 16,-88 50,-68 !60,-30 44,-50 !30,-57 !33,-53 12,-58 !2,-63 !3,-57 -14,-65"
    lock(p, fringe, "-22,-80 -8,-65 26,-56", "-20,-87 30,-80 58,-38", colour, 6)
    shell = p.at(-47 - 60j, degrees=-40)
    with shell.form(np.concatenate([scalloped(ellipse(0, 14, start=170, end=370), 7, -2), [11j]]), LINEN, 1.6):
        for degrees in range(190, 360, 27):
            shell.line(np.array([10j, 15 * turn(degrees)]), 1.5, "#dc7c5c")


def bob_behind(p: Block, look: Look) -> None:
    for foot, tip, colour in ((-40 - 60j, -92 - 92j, BLUE), (-40 - 50j, -104 - 66j, RED)):
        p.shape(swell(np.array([foot, foot + 0.72 * (tip - foot)]), 4, 5.5), "#c08c48", 1.4)
        p.shape(almond(foot + 0.66 * (tip - foot), tip, 0.48, 0.08), colour, 1.5)
    for side in p.sides():
        outline = "!0,-90 44,-81 70,-48 76,0 77,26 !88,34 72,50 !40,52 !0,0"
        lock(side, outline, "52,-40 54,10 56,40 62,49", "60,-62 72,-10 74,26 84,36", look.hair_colour)


def bob(p: Block, look: Look) -> None:
    colour = look.hair_colour
    fringe = symmetric("0,-88 40,-80 64,-48 66,-10 !57,14 54,-24 !50,-56 26,-61 0,-62")
    p.cast(fringe, 3j)
    with p.form(fringe, colour, 1.8):
        p.strands("-30,-82 -52,-56 -58,0", "-6,-86 -8,-70 -8,-56", 5, 1.8, sheen(colour))
        p.strands("30,-82 52,-56 58,0", "6,-86 8,-70 8,-56", 5, 1.8, sheen(colour))
        p.feather("-48,-56 0,-62 48,-56", "-42,-68 0,-72 42,-68", 18, 1.4)
    with p.form(symmetric("0,-93 42,-84 66,-56 !73,-28 !64,-34 46,-65 0,-76"), GOLD, 2.2, 4):
        p.cut("-66,-42 -42,-74 0,-84 42,-74 66,-42", 1.1)
    for tip in (-28 - 109j, 72 - 105j):
        with p.form(almond(20 - 84j, tip, 0.46, 0.1 * np.sign(tip.real)), GOLD, 2.2, 4):
            p.line(np.array([20 - 84j, 0.3 * (20 - 84j) + 0.7 * tip]), 1.3)
    p.shape(ellipse(20 - 85j, 9.5), GOLD, 2, 3)


def pompadour_behind(p: Block, look: Look) -> None:
    with p.form(ellipse(-94j, 27, 16), look.hair_colour, 2.3):
        p.strands("-21,-92 -8,-107 16,-103", "-6,-88 6,-96 20,-92", 4, 1.6, sheen(look.hair_colour))


def pompadour(p: Block, look: Look) -> None:
    colour = look.hair_colour
    roll = symmetric("0,-91 40,-91 74,-74 88,-44 80,-16 !57,-6 53,-30 42,-52 18,-60 !0,-58")
    p.cast(roll, 1 + 3j)
    with p.form(roll, colour, 2.5, 7, cuts=0):
        p.tint(loop("!-4,-56 -12,-78 !-4,-98 !-50,-96 -46,-74 !-28,-54"), GREY)
        for side in p.sides():
            for guides in (
                ("2,-58 6,-80 0,-96", "42,-52 66,-68 56,-92"),
                ("46,-48 72,-62 68,-86", "56,-10 84,-26 92,-52"),
            ):
                side.strands(*guides, 5, 1.8, blend(colour, GREY, 0.4))
                side.strands(*guides, 8, 1.1)
