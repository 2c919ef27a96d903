"""What stands along the wall, seen only in a wide window. Each origin is on the floor."""

import numpy as np

from tools.art.engraving.curves import almond, curve, drop, ellipse, swell, symmetric, turn
from tools.art.engraving.press import BLUE, GREEN, RED, YELLOW
from tools.art.scenery.block import (
    BRASS,
    COBALT,
    GLAZE,
    IRON,
    OAK,
    PINE,
    STRAW,
    WALNUT,
    WINE,
    Block,
    between,
    box,
    polygon,
)
from tools.art.scenery.shelf import demijohn


def door() -> Block:
    b = Block(-106, -446, 106, 4)
    b.shape(box(-88, -428, 88, -356), WALNUT)
    for pane in range(7):
        fan = ellipse(-362j, 80, 60, 180 + pane * 180 / 7, 180 + (pane + 1) * 180 / 7)
        b.shape(np.concatenate([[-362j], fan, [-362j]]), (BLUE, YELLOW, RED, GLAZE)[min(pane, 6 - pane)], 3, 2)
    b.shape(ellipse(-362j, 20, 16, 180, 360), OAK, line=1.6)
    for half in b.halves():
        half.plank(0, -352, 88, 0, OAK)
        for top, bottom in ((-336, -216), (-200, -156), (-140, -26)):
            half.shape(box(15, top, 73, bottom), WALNUT, 4)
            half.plank(23, top + 8, 65, bottom - 8, PINE)
        half.plank(86, -430, 100, 0, WALNUT)
        half.shape(ellipse(8 - 178j, 4.6), BRASS, 2)
    b.plank(-87, -363, 87, -351, WALNUT)
    b.plank(-104, -442, 104, -427, WALNUT)
    return b


def coat_hooks() -> Block:
    """A smock, a hat, a striped blanket and a stick. The origin is the middle of the rack."""
    b = Block(-84, -18, 84, 176)
    b.plank(-80, -8, 80, 8, OAK)
    smock = b.at(-44)
    smock.shape("!0,0 12,10 22,26 26,80 !31,142 10,147 -10,143 !-31,146 -26,80 -22,26 -12,10", "#586070", 10, 1.2, 80)
    for half in smock.halves():
        half.shape("!20,22 28,50 !31,108 !18,110 17,66", "#586070", 4, degrees=80)
        half.line("6,36 8,90 11,142", 0.9)
        half.shape(polygon("0,4 10,9 6,22 0,16"), GLAZE, line=0.8)
    blanket = "!14,0 !26,0 34,40 !40,124 !4,128 8,40"
    b.shape(blanket, WINE)
    for y in (30, 60, 90, 112):
        for down, colour in ((0, YELLOW), (4, GREEN), (8, GLAZE)):
            b.line(f"{10 - y / 22},{y + down} 21,{y + down + 2} {32 + y / 16},{y + down - 1}", 2.2, colour, 0)
    b.hatch(blanket, 7, 85)
    for x in range(6, 41, 5):
        b.line(between(x + 126j, x + 136j), 0.7)
        b.shape(ellipse(x + 138j, 2.3), RED, line=0.5)
    b.shape(swell(curve("54,12 55,0 62,-4 68,3 68,40 67,170"), 4, 4.4, 3.4), PINE, line=0.9)
    b.shape(ellipse(20 + 8j, 25, 23), STRAW, 4)
    b.line(ellipse(20 + 8j, 20, 18), 0.5)
    b.shape(ellipse(20 + 8j, 14.5, 13.5), IRON, line=0.7)
    b.shape(ellipse(19 + 6j, 12, 11), STRAW, 4, 0.8)
    return b


def chair() -> Block:
    """A ladder back and a seat of rush."""
    b = Block(-54, -214, 54, 4)
    for y in (-190, -162, -134):
        b.shape(f"!-34,{y} 0,{y - 7} !34,{y} !34,{y + 12} 0,{y + 9} !-34,{y + 12}", PINE, 3)
    b.plank(-34, -52, 34, -47, OAK)
    for half in b.halves():
        half.plank(31, -200, 39, -22, OAK)
        half.shape(ellipse(35 - 205j, 5, 6), OAK, 2)
    for y in (-56, -28):
        b.plank(-42, y + 12, 42, y + 17, PINE)
    for half in b.halves():
        half.plank(39, -86, 48, 0, PINE)
    b.shape("!-36,-104 !36,-104 !47,-84 !45,-73 0,-71 !-45,-73 !-47,-84", STRAW, 4)
    for half in b.halves():
        half.line("36,-104 !0,-94 47,-84", 0.8, taper=0)
        for x in range(3, 44, 5):
            half.line(f"{x},{-94 + x * 0.21} {x + 1},-82 {x},-73", 0.6)
            half.line(between(complex(x * 0.8, -94 - x * 0.22), x * 0.8 - 104j), 0.5)
    return b


def barrel() -> Block:
    """On its cradle, with a cat asleep on top."""
    b = Block(-78, -222, 130, 6)
    for half in b.halves():
        half.shape(polygon("30,-70 46,-70 62,0 46,0"), WALNUT, 4)
    b.plank(-62, -50, 62, -36, OAK)
    middle = -112j
    b.shape(ellipse(middle, 72), OAK, 9, 1.4)
    b.shape(ellipse(middle, 66), IRON)
    b.shape(ellipse(middle, 61), WALNUT)
    for degrees in range(0, 360, 15):
        b.line(between(middle + 54 * turn(degrees), middle + 61 * turn(degrees)), 0.7, taper=0)
    b.shape(ellipse(middle, 54), PINE, 8)
    for x in range(-36, 37, 18):
        reach = (54**2 - x**2) ** 0.5
        b.line(between(middle + x - reach * 1j, middle + x + reach * 1j), 0.9, taper=0.2)
    b.shape(ellipse(-80j, 7), BRASS, 2)
    b.shape(box(-3, -82, 3, -62), BRASS, line=0.8)
    b.shape(box(-8, -92, 8, -88), BRASS, line=0.8)
    cat(b.at(-183j))
    demijohn(b.at(88))
    return b


def cat(b: Block) -> None:
    fur = "#dc9848"
    b.shape(swell(curve("28,-4 40,6 42,24 35,36"), 9, 8, 7, 4), fur, 2)
    b.shape("-26,2 -22,-18 2,-28 26,-22 34,-4 22,4 0,1", fur, 6)
    for x in range(-6, 26, 7):
        b.line(f"{x},{-27 + x * x / 130} {x + 3},-18 {x + 2},-11", 2, WALNUT)
    head = b.at(-24 - 10j, 1, -10)
    head.shape(symmetric("0,-10 !5,-9.6 !12,-17 !13,-4 12,5 0,11"), fur, 2)
    for half in head.halves():
        half.line("3,-1 6,1 9.4,-1.4", 0.9)
        half.line("0,4 2,7 5,6", 0.6)
        half.line("7,5 18,4", 0.4)
    head.solid(polygon("-1.6,3 1.6,3 0,5"))


def aspidistra() -> Block:
    b = Block(-76, -266, 76, 4)
    for half in b.halves():
        half.shape(polygon("16,-96 23,-96 34,0 27,0"), OAK, 2)
    b.plank(-28, -38, 28, -32, OAK)
    b.plank(-32, -103, 32, -95, OAK)
    for degrees, length in ((-92, 120), (-112, 112), (-70, 114), (-135, 92), (-46, 92), (-100, 84), (-78, 76)):
        base, tip, bend = -140j + 8 * turn(degrees), -140j + length * turn(degrees), -(degrees + 88) / 300
        b.shape(almond(base, tip, 0.24, bend), GREEN, 5)
        t = np.linspace(0, 0.95, 12)
        b.line(base + (tip - base) * (t + 1j * bend * np.sin(np.pi * t)), 0.8)
    b.shape(symmetric("!0,-150 !27,-150 !24,-144 28,-128 !16,-103 !0,-103"), GLAZE, 7)
    b.line("-24,-143 0,-141 24,-143", 2.4, COBALT, 0)
    for degrees in range(0, 360, 45):
        b.tint(drop(-124j, -124j + 13 * turn(degrees), 0.4), COBALT)
    return b
