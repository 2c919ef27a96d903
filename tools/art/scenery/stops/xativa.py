"""Xàtiva: a booth of striped canvas at the August fair, open to the castle on its ridge."""

from functools import partial

import numpy as np

from tools.art.engraving.curves import almond, drop, ellipse, symmetric, turn
from tools.art.engraving.press import BLUE, GREEN, ORANGE, RED, YELLOW
from tools.art.scenery import walls
from tools.art.scenery.block import BRASS, COBALT, GLAZE, IRON, OAK, PINE, WALNUT, WINE, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import FLAME, WHITE
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_COUNTER = 222
_PAPERS = (YELLOW, "#78b0c8", ORANGE, "#90b858", "#e87860")
_SWAG = 280  # the length of one string of lanterns


def _painted_board(b: Block, take: int) -> None:
    b.tint(box(-21, -41, 21, 41), "#3c6c88")
    b.shape(polygon("0,-36 17,0 0,36 -17,0"), "#c8a040" if take else "#6c98a0", line=0.8)
    motifs.rosette(b, 9, WINE, petals=4)
    b.line("-20,-40 -20,40", 1.2, taper=0)


def _walls(sheet: Sheet) -> None:
    fabric.stripes(sheet, 32, "#dcb894", "#c05844")
    fabric.repeat(sheet, _painted_board, (40, 80), range(_COUNTER, walls.FLOOR, 80), 2)
    fabric.smoke(sheet, "#3c5868", 0.3, _COUNTER)
    fabric.band(sheet, _COUNTER - 8, _COUNTER + 2, BRASS)
    walls.floor(sheet, "#b89c70", "#ac9068")
    walls.moulding(sheet, walls.SKIRTING, walls.FLOOR)


def _valance(b: Block) -> None:
    """Eight scallops."""
    for index in range(8):
        flap = b.at(40 * index - 140)
        flap.shape(symmetric("!0,-16 !20,-16 20,6 13,20 0,25"), YELLOW, 2)
        flap.shape(symmetric("!0,-16 !16,-16 16,5 10,16 0,20"), COBALT, line=0)
        motifs.rosette(flap.at(8j), 7, GLAZE, petals=5)
    b.shape(box(-160, -20, 160, -6), WINE, line=0.9)


def paper_lantern(b: Block, colour: str, round_: bool = True) -> None:
    """Hung from the origin."""
    b.line("0,0 0,9", 0.8, taper=0)
    body = ellipse(23j, 15, 14) if round_ else symmetric("!0,10 !9,10 11,23 !9,37 !0,37")
    b.shape(body, colour, line=0.9)
    with b.inside(body):
        b.tint(ellipse(24j, 6.5, 8.5), FLAME)
        for y in np.arange(13, 36, 4.2):
            b.line(f"-15,{y - 1.4} 0,{y + 1} 15,{y - 1.4}", 0.45, taper=0)
    for y in (8, 36):
        b.shape(box(-6, y, 6, y + 3), RED, line=0.6)


def _lanterns(b: Block, first: int) -> None:
    t = np.linspace(-1, 1, 41)
    string = np.asarray(_SWAG / 2 * t + 20j * (1 - t * t), complex)
    b.line(string, 1.1, taper=0)
    for index, at in enumerate(string[8:33:8]):
        paper_lantern(b.at(at, 0.92, b.rng.uniform(-6, 6)), _PAPERS[(first + index) % len(_PAPERS)], index % 2 == 0)


def ridge(b: Block) -> None:
    """Two castles joined by their walls, about 160 across and standing on the origin."""
    b.shape("!-84,0 -70,-24 -50,-42 -28,-40 -4,-32 22,-44 48,-54 68,-34 !84,0 0,3", "#587050", 9, 0.8)
    for crag in ("-52,-38 -56,-26 -52,-16", "-40,-36 -42,-22", "40,-48 37,-34 41,-22", "52,-48 55,-32"):
        b.line(crag, 0.8)
    for place, degrees in (
        (-38 - 38j, 6),
        (-14 - 33j, 17),
        (9 - 35j, -22),
        (33 - 46j, -20),
        (60 - 39j, 44),
        (-60 - 31j, -40),
    ):
        motifs.tower(b.at(place, 1, degrees), 13, 10, merlon=2.2)
    for place, half_width, height in (
        (-49 - 37j, 7, 22),
        (-27 - 36j, 4.5, 16),
        (-2 - 29j, 5, 17),
        (22 - 40j, 5, 18),
        (46 - 47j, 9, 26),
    ):
        motifs.tower(b.at(place), half_width, height, merlon=2.2)


def _firework(b: Block, colour: str) -> None:
    for spark in range(16):
        way = turn(22.5 * spark) * (1 if spark % 2 else 0.72)
        b.tint(drop(3 * way, 17 * way, 0.14), colour)
        b.tint(ellipse(20 * way, 0.9), WHITE)


def _view(b: Block) -> None:
    with b.inside(box(-84, -164, 84, 0)):
        motifs.heavens(b, (-86, -166, 86, -50), ("#242c54", "#303c6c", "#4c5080", "#7c6488"))
        _firework(b.at(-16 - 120j), YELLOW)
        _firework(b.at(22 - 134j, 0.7), "#f08878")
        ridge(b.at(-30j, 0.86))
        b.shape(box(-86, -31, 86, 2), "#38483c", line=0)
        motifs.tower(b.at(-22 - 10j), 5, 38, merlon=2)
        for row, y in enumerate((-20, -10, 1)):
            for x in range(-76 + 9 * (row % 2), 84, 19):
                house = b.at(complex(x, y + b.rng.uniform(-2, 2)))
                motifs.cottage(house, 8, "#b8a8a0")
                house.shape(box(0, -8, 4, -3), YELLOW, line=0.4)


def _flaps(b: Block) -> None:
    for half in b.halves():
        flap = "!24,-168 !92,-168 !94,2 !70,2 74,-26 !79,-52 68,-92 48,-134"
        half.shape(flap, GLAZE, line=0)
        with half.inside(flap):
            for x in (38, 70):
                half.rod(
                    f"{x},-170 {50 + x * 0.46},-104 {77 + x * 0.14},-52 {68 + x * 0.26},4", RED, 16, 10, 3, 5, line=0.5
                )
        half.hatch(flap, 5, 75)
        half.line("24,-168 48,-134 68,-92 !79,-52 74,-26 70,2", 1.3, taper=0)
        half.rod("75,-54 85,-50 95,-55", BRASS, 4)
        motifs.tassel(half.at(84 - 50j))
    b.plank(-98, -174, 98, -166, OAK)


def _wheel_of_fortune(b: Block) -> None:
    b.shape(polygon("-7,0 7,0 20,130 -20,130"), COBALT, 5)
    b.shape(ellipse(0, 62), WINE, 3, 1.3)
    for index in range(16):
        wedge = ellipse(0, 53, None, 22.5 * index, 22.5 * index + 22.5)
        b.shape(
            np.concatenate([[0], wedge, [0]]), (GLAZE, RED, GLAZE, BLUE, GLAZE, YELLOW, GLAZE, GREEN)[index % 8], 0, 0.6
        )
        b.shape(ellipse(57.5 * turn(22.5 * index), 2.3), YELLOW, line=0.5)
        if index % 2 == 0:
            b.at(43 * turn(22.5 * index + 11.2), 1, 22.5 * index + 101).plate.letter(
                str(index * 3 // 2 % 8 + 1), 9, None, "Bold"
            )
    b.shape(ellipse(0, 22), COBALT, 2)
    motifs.rosette(b, 19, YELLOW, RED, 12, 0.4)
    b.shape("!0,-50 -6,-66 0,-72 6,-66", BRASS, 2)


def hobby_horse(b: Block) -> None:
    """Of cardboard, on rockers. It is 80 across and stands on the origin."""
    b.rod("24,-42 34,-40 37,-26 34,-18", WALNUT, 4, 8, 6, 1)
    for leg in ("-9,-34 -12,-20 -13,-5", "14,-34 14,-20 13,-5", "-15,-36 -22,-22 -26,-8", "20,-38 25,-22 27,-8"):
        b.rod(leg, WHITE, 10, 5, 4.6, shade=1.5)
    b.rod("-19,-72 -9,-66 -4,-54 -2,-44", WALNUT, 6, 10, 8, 5, shade=2)
    b.shape(
        "!-22,-70 !-20,-79 !-16,-71 -10,-60 -4,-47 10,-46 23,-46 27,-35 "
        "18,-27 -2,-26 -18,-30 -22,-42 !-22,-54 -30,-50 -36,-52 -34,-59",
        WHITE,
        3,
    )
    for spot in (18 - 40j, 22 - 35j, 16 - 33j, -15 - 38j, -13 - 44j):
        b.tint(ellipse(spot, 1.7), "#9098a0")
    b.shape("!-6,-50 2,-47 !11,-49 10,-34 2,-31 -6,-35", RED, 2, 0.7)
    b.line("-5,-36 2,-33 9,-36", 1.4, YELLOW, 0)
    b.line("-33,-59 !-28,-52 -16,-50 -6,-49", 1.3, RED, 0)
    b.solid(ellipse(-24 - 64j, 1.3))
    b.rod("-40,-15 -22,-5 0,-2.6 22,-5 40,-15", RED, 5, shade=1.5)


def _prizes(b: Block) -> None:
    for place, colours in ((-26 - 96j, (YELLOW, BLUE)), (26 - 104j, (GREEN, GLAZE))):
        b.rod(between(place, place.real * 0.5), PINE, 2, line=0.5)
        for vane in range(6):
            b.at(place, 1, 60 * vane).shape("!0,0 !2,-20 11,-13 10,-4", colours[vane % 2], 1.5, 0.6)
        b.shape(ellipse(place, 2.4), RED, line=0.5)
    hobby_horse(b.at(0, 1.02))
    motifs.ledge(b, 50, COBALT)


def _melons(b: Block) -> None:
    for place in (-24 - 19j, 18 - 18j, -4 - 48j):
        b.shape(ellipse(place, 22, 19), "#5c9048", 5)
        for x in (-13, 0, 13):
            b.at(place).line(f"{x / 3},-18 {x},0 {x / 3},18", 2.6, "#2c5430")
    cut = b.at(30 - 20j, 1, -12)
    for radius, colour in ((23, "#5c9048"), (20, GLAZE), (18, "#e04c40")):
        cut.shape(np.append(ellipse(0, radius, None, 0, 180), radius), colour, line=0.6)
    for degrees in range(30, 160, 30):
        cut.solid(almond(9 * turn(degrees), 14 * turn(degrees), 0.5))
    b.plank(-54, 0, 54, 7, OAK)


def _king(b: Block) -> None:
    """Philip V burned the town, which hangs his portrait upside down."""
    b.shape(box(-37, -47, 37, 47), BRASS, 3, 1.2)
    b.shape(box(-30, -40, 30, 40), "#3c4c44", line=0.9)
    b.shape("!-27,40 -22,18 0,9 22,18 !27,40", RED, 4, 0.8)
    b.rod("-18,17 12,38", BLUE, 6, line=0.5)
    b.shape(symmetric("!0,4 !5,4 6,18 !0,25"), WHITE, line=0.6)
    for half in b.halves():
        for curl in (15 + 13j, 17 + 5j, 15 - 3j, 15 - 11j, 12 - 19j, 6 - 25j):
            half.shape(ellipse(curl, 6.4), GLAZE, 1.5, 0.6)
    b.shape(ellipse(-7j, 11, 15), "#ecc098", 1.6, 0.7)
    for half in b.halves():
        half.solid(ellipse(4.6 - 9j, 1.3))
        half.line("2,-13 5,-14 8,-12.4", 0.7)
    b.line("0,-9 !2,-2 -1,-1.4", 0.6)
    b.line("-3.6,3 0,2 3.6,3", 1.2, RED)
    for half in b.halves():
        for y in (-43, 43):
            motifs.rosette(half.at(complex(33, y)), 6, BRASS, petals=4, line=0.5)


def _pole(b: Block) -> None:
    pole = box(-6, -270, 6, 276)
    b.shape(pole, GLAZE, line=0)
    with b.inside(pole):
        for y in range(-290, 280, 26):
            b.line(between(complex(-10, y), complex(10, y + 16)), 8, COBALT, 0)
    b.hatch(pole, 3, 88)
    b.line(pole, 1, taper=0)
    b.shape(box(-9, 266, 9, 277), IRON)


SETTING = Setting(
    _walls,
    (
        Thing(_view, 166 + 222j, depth=0, glow=0.85),
        Thing(_flaps, 166 + 222j, depth=3, glow=0.12),
        Thing(_wheel_of_fortune, -166 + 142j, depth=6, glow=0.3),
        Thing(_king, -458 + 128j, 0.95, glow=0.35, degrees=176),
        Thing(_prizes, 462 + 190j, glow=0.35),
        Thing(_melons, -468 + 290j, glow=0.2),
        *(Thing(_pole, complex(x, 186), depth=5) for x in (-560, 560)),
        *(Thing(_valance, complex(x, TOP + 22), depth=5) for x in (-320, 0, 320)),
        *(
            Thing(partial(_lanterns, first=first), complex(x, -8), depth=0, glow=0.9)
            for first, x in enumerate((-420, -140, 140, 420))
        ),
    ),
    (Lamp(-140 + 34j, 1.7, 110), Lamp(140 + 34j, 1.2, 110), Lamp(-420 + 34j, 1.5, 90), Lamp(420 + 34j, 1.5, 90)),
    "#281c28 #402c34 #584044 #745850 #94745c #b8946c #e0bc84 #fff4d8",
)
