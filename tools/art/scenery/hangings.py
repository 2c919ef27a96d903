"""What hangs from the beams and on the walls."""

import numpy as np

from tools.art.engraving.curves import almond, curve, drop, ellipse, scroll, swell, symmetric, through, turn
from tools.art.engraving.press import BLUE, GREEN, ORANGE, RED, YELLOW
from tools.art.scenery.block import BRASS, GLAZE, IRON, OAK, PINE, STRAW, WALNUT, WINE, Block, between, box, polygon


def lamp() -> Block:
    """A shade of green glass. The origin is the middle of its rim."""
    b = Block(-48, -46, 48, 28)
    b.shape(ellipse(0, 42, 7), "#f4d878")
    b.shape(ellipse(8j, 12, 13), "#ffffff", line=0.7)
    b.line("-3,1 -4,9 -2,13 0,9 2,13 4,9 3,1", 0.8, ORANGE, 0.2)
    shade = "!-42,0 -35,-12 -22,-22 !-8,-28 !8,-28 22,-22 35,-12 !42,0 24,-4.6 0,-6 -24,-4.6"
    b.shape(shade, "#4c7c40", 6, 1.2)
    for x in (-0.7, -0.36, 0, 0.36, 0.7):
        b.line(f"{9 * x},-28 {30 * x},-18 {42 * x},{-6 + 4 * x * x}", 0.6)
    b.line("-13,-23 -24,-16 -31,-8", 2, "#b8cc78")
    b.shape(swell(curve("-43,0.6 -24,-4.4 0,-6 24,-4.4 43,0.6"), 2.6, 3.4, 2.6), BRASS, line=0.7)
    b.shape(symmetric("!0,-41 !2.4,-41 3,-36 7,-33 !11,-26.5 0,-27.5"), BRASS, 2.5, 0.9)
    return b


def chain() -> Block:
    b = Block(-14, -478, 14, 4)
    for y in range(0, -462, -11):
        b.line(ellipse(y * 1j - 3j, 2.2, 4), 1.1, taper=0)
        b.line(between(y * 1j - 5j, y * 1j - 12j), 1.5, taper=0.2)
    b.shape(symmetric("!0,-474 !12,-474 9,-466 !2,-460 !0,-460"), BRASS, 3)
    return b


def clock() -> Block:
    b = Block(-36, -42, 36, 92)
    b.shape(symmetric("!0,10 !19,10 !19,70 !22,71 !22,75 10,79 3,84 !0,89"), OAK, 4)
    b.shape(symmetric("!0,28 !12,28 12,60 8,66 0,68"), "#40302c", line=0.8)
    b.line("0,28 3,54", 1.4, BRASS, 0)
    b.shape(ellipse(3 + 56j, 6.5), BRASS, 2, 0.7)
    b.shape(symmetric("0,-40 3,-37 !2,-33 !12,-29 !0,-26"), OAK, line=0.8)
    corners = " ".join(f"{(at := 32 * turn(22.5 + 45 * step)).real},{at.imag}" for step in range(8))
    b.shape(polygon(corners), OAK, 4, 1.2)
    for step in range(8):
        b.line(between(24 * turn(22.5 + 45 * step), 32 * turn(22.5 + 45 * step)), 0.6, taper=0)
    b.shape(ellipse(0, 24), BRASS, line=0.8)
    b.shape(ellipse(0, 21.4), GLAZE, line=0.8)
    b.line(ellipse(0, 13), 0.4, taper=0)
    for hour in range(12):
        b.line(between(14.6 * turn(30 * hour), 19.4 * turn(30 * hour)), 1 if hour % 3 else 2, taper=0.1)
    b.solid(almond(-3 * turn(160), 12 * turn(160), 0.2))
    b.solid(almond(-3 * turn(-30), 18 * turn(-30), 0.11))
    b.solid(ellipse(0, 1.7))
    return b


def poster() -> Block:
    """The festes: a bull under fireworks, and lines where the programme would be."""
    b = Block(-36, -54, 36, 54)
    b.shape("!-32,-50 0,-49 !32,-50 !32,40 !23,50 !-32,50", "#e0cc98", line=0.8)
    b.shape(box(-27, -36, 27, 22), "#6c94a4", line=0.6)
    b.tint(ellipse(14j, 26.5, 29, 180, 360), "#e0b040")
    for spark, reach, colour in ((-15 - 24j, 10, GLAZE), (14 - 25j, 9.5, YELLOW)):
        for degrees in range(0, 360, 36):
            b.tint(drop(spark + 2 * turn(degrees), spark + reach * turn(degrees), 0.26), colour)
        b.tint(ellipse(spark, 1.6), RED)
    b.tint(box(-27, 14, 27, 22), RED)
    bull = b.at(1 + 3j)
    bull.solid(
        "!-18,-12 -12,-11 -6,-12 3,-8.6 14,-9 18,-5 17,2 !20,6 !20,14 !17.6,14 !17.4,8 !13,3 !12,14 !9.4,14 !9.4,2 "
        "2,3 !-4,3 !-4,14 !-6.6,14 !-8.4,4 !-13,6 !-11,10 !-13,11 !-16.6,5 !-12,0 !-15,-4 !-20,-1.4 !-22.6,-4"
    )
    bull.line("16,-7 21,-10 20,-15 23,-18", 1.1)
    for horn in ("-17,-11 -22,-14 -22,-20", "-15,-11 -12,-15 -14,-20"):
        bull.line(horn, 1.5)
    b.line("-24,-43 24,-43", 5, RED, 0)
    for y, width, weight in ((29, 24, 2.6), (36, 19, 1.2), (41, 16, 1.2)):
        for x in np.arange(-width, width - 4, 8.2):
            b.line(between(complex(x, y), complex(x + b.rng.uniform(5, 7.4), y)), weight, IRON, 0.1)
    b.shape(polygon("32,40 24,41 23,50"), GLAZE, line=0.7)
    for tack in (-29 - 47j, 29 - 47j, -29 + 47j):
        b.solid(ellipse(tack, 1.2))
    return b


def birdcage() -> Block:
    """A goldfinch. The origin is the nail."""
    b = Block(-27, -3, 27, 82)
    b.line(ellipse(5j, 3.4, 5), 1, taper=0)
    bird = b.at(1 + 50j)
    bird.shape(almond(4 + 2j, 16 + 12j, 0.2), IRON, line=0.5)
    bird.shape("-8,-10 -3,-12 1,-6 8,3 1,6 -7,1", STRAW, line=0.7)
    bird.shape(almond(-3 - 4j, 10 + 5j, 0.36), YELLOW, 2, 0.6)
    bird.tint(ellipse(-7 - 8j, 2.6), RED)
    bird.solid(polygon("-8,-9.5 -13,-7 -8,-6"))
    bird.line("-2,5 -2,9", 0.6)
    b.line("-21,59 21,59", 1.3, taper=0)
    for x in np.linspace(-21, 21, 8):
        b.line(f"0,12 {x * 0.72},19 {x},36 {x},70", 0.7, taper=0)
    b.shape(box(-22, 35, 22, 37.5), PINE, line=0.6)
    b.shape(ellipse(12j, 5, 2.4), BRASS, line=0.7)
    b.plank(-24, 68, 24, 78, PINE)
    return b


def peppers() -> Block:
    """A string of nyores and one of garlic. The origin is the nail."""
    b = Block(-26, -3, 28, 108)
    nyores(b)
    return b


def nyores(b: Block) -> None:
    b.line("-9,20 !0,0 13,20", 0.9, taper=0)
    b.solid(ellipse(0, 1.7))
    for step in range(9, -1, -1):
        head = b.at(complex(14 + 4 * (-1) ** step, 22 + 6 * step), 1, -16 * (-1) ** step)
        head.shape(symmetric("!0,-8 1.6,-4 6,0 4.6,4.6 0,5.6"), GLAZE, 1.6, 0.7)
        for half in head.halves():
            half.line("0,-4 2.4,1 1.4,5", 0.4)
    for step in range(23, -1, -1):
        place = complex(-10 + (-6, 6, 0)[step % 3] * (1 - abs(step - 11) / 24), 20 + 3.4 * step)
        b.shape(ellipse(place + b.rng.uniform(-1, 1), 5.6, 5), RED if step % 4 else WINE, 2, 0.7)
        b.line(between(place - 3 - 0.5j, place - 1 - 3j), 0.9, "#e89868")


def picture_of_the_lake() -> Block:
    """A barraca and a lateen sail on the Albufera."""
    b = Block(-78, -52, 78, 52)
    b.shape(box(-74, -48, 74, 48), WALNUT, 3, 1.2)
    b.shape(box(-67, -41, 67, 41), BRASS, line=0.7)
    b.shape(box(-63, -37, 63, 37), "#dcc088", line=0.8)
    b.shape(ellipse(4 + 8j, 13, 13, 180, 360), ORANGE, line=0.5)
    b.shape(box(-63, 8, 63, 37), "#6c98a0", line=0.6)
    for _ in range(30):
        start = complex(b.rng.uniform(-60, 46), b.rng.uniform(11, 35))
        b.line(between(start, start + 14), 0.5, taper=1)
    b.shape("!-63,6 -40,8 -14,15 !-8,22 -34,25 !-63,30", GREEN, 3, 0.7)
    b.shape(polygon("-44,-24 -58,-20 -61,4 -50,6"), OAK, 5, 0.8)
    b.shape(polygon("-40,-22 -27,3 -27,16 -52,16 -52,3"), GLAZE, line=0.8)
    for half in b.at(-40).halves():
        half.shape(polygon("0,-26 16,4 12,4 0,-19"), OAK, line=0.7)
    b.shape(box(-43, 4, -36, 16), BLUE, line=0.7)
    b.line("36,-14 35,22", 1, taper=0)
    b.shape("!52,-32 34,-12 !17,15 34,13 !50,16 48,-8", GLAZE, 4, 0.8)
    b.shape("!15,19 36,22 !56,18 48,26 24,26", WALNUT, line=0.8)
    return b


def bunting() -> Block:
    """Paper flags left up since the festes, in one swag."""
    b = Block(-4, -4, 334, 78)
    t = np.linspace(0, 1, 49)
    string = np.asarray(330 * t + 190j * t * (1 - t), complex)
    for index, at in enumerate(range(3, 48, 5)):
        flag = b.at(string[at], 1, float(np.degrees(np.angle(string[at + 1] - string[at - 1]))) * 0.9)
        flag.shape(f"!-12,0 !12,0 6,14 !{b.rng.uniform(-3, 3)},28 -6,14", (RED, YELLOW, BLUE, GLAZE)[index % 4], 3, 0.8)
    b.line(string, 1, taper=0)
    return b


def guitar() -> Block:
    b = Block(-36, -4, 36, 166)
    b.shape(symmetric("0,72 17,74 25,88 20,108 29,126 31,144 19,159 0,162"), "#cc9448", 6, 1.2)
    b.shape(ellipse(104j, 11.5), WINE, line=0.6)
    b.solid(ellipse(104j, 8))
    b.shape(polygon("-4,20 4,20 5,94 -5,94"), WALNUT, line=0.8)
    b.shape(symmetric("!0,0 !6.5,3 !5,22 !0,22"), OAK, line=0.8)
    for fret in range(10):
        b.line(between(-4.5 + (28 + 6.6 * fret) * 1j, 4.5 + (28 + 6.6 * fret) * 1j), 0.5, taper=0)
    for half in b.halves():
        for y in (6, 12, 18):
            half.solid(drop(5 + y * 1j, 11 + y * 1j, 0.6))
        half.line("1.4,20 2.4,136", 0.4, taper=0)
        half.line(scroll(10 + 138j, 10, 20, -1.1), 0.7)
    b.shape(box(-10, 135, 10, 140), WALNUT, line=0.7)
    return b


def bare_bricks(take: int) -> Block:
    """Where the plaster has fallen, with the cracks that lead to it."""
    b = Block(-52, -44, 52, 44, seed=take)
    ring = np.exp(2j * np.pi * np.arange(15) / 15) * b.rng.uniform(0.8, 1.1, 15)
    hole = through(33 * ring.real + 20j * ring.imag, True, [True] * 15)
    b.shape(hole, "#b88050", line=0)
    for row in range(-3, 4):
        y = 5.6 * row + 1
        spans = hole.real[np.abs(hole.imag - y) < 3]
        left, right = (spans.min() + 3, spans.max() - 3) if len(spans) else (0, 0)
        if right - left > 8:
            b.line(between(complex(left, y), complex(right, y)), 0.6, taper=0.4)
            for x in np.arange(-35 + 7 * (row % 2), right - 2, 14):
                if x > left + 2 and row > -2:
                    b.line(between(complex(x, y - 5.6), complex(x, y)), 0.6, taper=0.2)
    # The plaster's broken edge is in shadow above, and catches the light below.
    b.line(hole[len(hole) // 2 :], 1.5)
    b.line(hole[: len(hole) // 2 + 1], 0.6)
    for start in hole[b.rng.integers(0, 40) :: 70]:
        steps = start / abs(start) * 4.4 * np.exp(1j * b.rng.uniform(-1, 1, 4))
        b.line(np.cumsum(np.array([start, *steps], complex)), 0.6)
    return b


def fan() -> Block:
    """A painted fan, pinned open. The origin is its rivet."""
    b = Block(-66, -68, 66, 10)
    for index, degrees in enumerate(range(-66, 67, 12)):
        fold = b.at(0, 1, degrees)
        fold.shape(polygon("0,6 -2,-30 2,-30"), PINE, line=0.6)
        fold.shape("!-3,-28 !-6.4,-60 0,-63 !6.4,-60 !3,-28", GLAZE, line=0.7)
        fold.line("-5.6,-56 5.6,-56", 3.4, BLUE, 0)
        fold.tint(ellipse(-45j, 3.2) if index % 2 else almond(-38j, -51j, 0.35), RED if index % 2 else GREEN)
        fold.hatch(polygon("0,-28 0,-62 6.4,-60 3,-28"), 0, 20, 0.36)
    b.shape(ellipse(0, 2.4), BRASS, line=0.6)
    return b
