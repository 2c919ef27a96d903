"""Onda: a potter's workshop, with the kiln alight."""

from functools import partial

from tools.art.engraving.curves import almond, curve, drop, ellipse, scroll, symmetric, turn
from tools.art.engraving.press import GREEN, ORANGE, RED, YELLOW
from tools.art.scenery import shelf, walls
from tools.art.scenery.block import CLAY, COBALT, GLAZE, IRON, OAK, PINE, WALNUT, Block, between, box, polygon
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops import fabric, motifs
from tools.art.scenery.stops.motifs import WHITE, arch
from tools.art.scenery.stops.setting import TOP, Lamp, Setting, Thing

_DADO, _TILE = 220, 20
_BRICKS = ("#b85c38", "#c87044", "#a85034", "#c8804c")
_COPPER_GREEN, _HONEY, _BISQUE = "#4c8c64", "#d8a030", "#e0c090"


def _kerchief_tile(b: Block, take: int) -> None:
    """The mocadoret: half green and half white, laid in a zigzag."""
    b.at(0, mirror=bool(take)).tint(polygon("-10,-10 10,10 -10,10"), _COPPER_GREEN)
    b.line(box(-10, -10, 10, 10), 0.7, taper=0)


def _border_tile(b: Block, take: int) -> None:
    b.tint(box(-11, -11, 11, 11), COBALT if take else YELLOW)
    motifs.rosette(b, 8.4, GLAZE if take else COBALT, ORANGE, 4 + 4 * take)
    b.line(box(-10, -10, 10, 10), 0.7, taper=0)


def _walls(sheet: Sheet) -> None:
    fabric.limewash(sheet, "#e0a484", "#d49474")
    fabric.repeat(sheet, _border_tile, (_TILE, _TILE), range(_DADO - _TILE, _DADO, _TILE), 2)
    fabric.repeat(sheet, _kerchief_tile, (_TILE, _TILE), range(_DADO, walls.FLOOR, _TILE), 2)
    fabric.smoke(sheet, "#74785c", 0.4, _DADO)
    fabric.band(sheet, _DADO - _TILE - 6, _DADO - _TILE, CLAY)
    walls.floor(sheet, "#c07850", "#b06844")
    fabric.band(sheet, walls.SKIRTING, walls.FLOOR, CLAY)
    walls.moulding(sheet, TOP + 2, TOP + 22)


def _bricks(b: Block, half_width: float, top: int, bottom: int) -> None:
    for row, y in enumerate(range(top, bottom, 10)):
        for column in range(-5, 5):
            left, right = (half_width * (column + side + row % 2 / 2) / 4.5 for side in (0, 1))
            b.shape(box(left, y, right, y + 10), _BRICKS[b.rng.integers(4)], line=0.6)


def _flue(b: Block) -> None:
    flue = box(-21, 0, 21, 146)
    with b.inside(flue):
        _bricks(b, 100, 0, 150)
        b.hatch(flue, 8, 70)
    b.line(flue, 1.4, taper=0)


def _kiln(b: Block) -> None:
    """A beehive of brick. The origin is the sill of its mouth."""
    body = symmetric("!0,-160 !22,-160 50,-144 82,-104 95,-50 !98,70 !0,70")
    with b.inside(body):
        _bricks(b, 100, -160, 70)
        b.hatch(body, 15, 70)
    b.line(body, 1.5, taper=0)
    b.rod("-26,-162 0,-160 26,-162", _BISQUE, 7, shade=2)
    b.rod("-81,-106 0,-98 81,-106", IRON, 5)
    for x in (-30, 0, 30):
        b.at(x - 126j + abs(x) * 0.1j).shape(arch(5, -7, 6), YELLOW, line=1.4)
    motifs.voussoirs(b.at(-42j), 42, 13, 11, (_BISQUE, "#d0a870"))
    for half in b.halves():
        for course in range(3):
            half.shape(box(42, -42 + 14 * course, 55, -28 + 14 * course), _BISQUE, 2, 0.8)
    b.shape(box(-62, 0, 62, 9), _BISQUE, 3)


def _kiln_mouth(b: Block) -> None:
    mouth = arch(42, -84, 0)
    with b.inside(mouth):
        b.tint(mouth, "#902c18")
        for x in (-26, 26, 0):
            motifs.fire(b.at(x + 8j, 1.3 - abs(x) / 90))
        for x, scale in ((-22, 0.5), (23, 0.46), (0, 0.62)):
            pitcher(b.at(x, scale), "#b04824", ORANGE)
    b.line(mouth, 1.8, taper=0)


def jar(b: Block) -> None:
    """Two-handled, in blue and yellow. It is 62 tall and stands on the origin."""
    for half in b.halves():
        half.rod("7,-52 18,-56 23,-47 17,-37", COBALT, 3.2)
    body = symmetric("!0,-62 !11,-62 7,-55 9,-47 19,-36 18,-20 !8,-6 !12,0 !0,0")
    b.shape(body, WHITE, line=0)
    with b.inside(body):
        for y, width, colour in (
            (-59, 3, COBALT),
            (-45, 4, YELLOW),
            (-41.5, 1.4, COBALT),
            (-12, 4, YELLOW),
            (-3, 5, COBALT),
        ):
            b.line(f"-22,{y - 1} 0,{y + 1} 22,{y - 1}", width, colour, 0)
        motifs.rosette(b.at(-26j), 10, COBALT, ORANGE)
        for half in b.halves():
            half.tint(almond(10 - 20j, 16 - 34j, 0.36), GREEN)
    b.hatch(body, 3.6)
    b.line(body, 1, taper=0)


def pitcher(b: Block, colour: str = CLAY, glaze: str = _COPPER_GREEN) -> None:
    b.rod("6,-46 19,-46 22,-34 15,-24", colour, 3.6)
    b.shape("!-12,-53 0,-51 !9,-52 7,-42 16,-26 15,-12 !9,0 !-9,0 -15,-12 -16,-26 -7,-42", colour, line=0.9)
    b.tint("!-11,-52 0,-50.4 !8.4,-51 6.6,-42 !13,-31 8,-30 5,-22 2,-30 -4,-26 -7,-31 !-13.4,-30 -6.6,-42", glaze)
    b.hatch(symmetric("0,-50 7,-42 16,-26 15,-12 !9,0 !0,0"), 4)
    b.line("-4,-44 -8,-35", 1.3, GLAZE)


def _drug_jar(b: Block, colour: str) -> None:
    b.shape(symmetric("!0,-38 !8,-38 !7,-34 !11,-30 9.4,-17 !11,-4 !8,0 !0,0"), WHITE, 3, 0.9, 85)
    for y in (-29, -5):
        b.line(f"-10,{y} 0,{y + 1} 10,{y}", 2.6, colour, 0)
    motifs.rosette(b.at(-17j), 7.6, colour, petals=6)


def _bowls(b: Block) -> None:
    for level, colour in enumerate((_HONEY, _COPPER_GREEN, CLAY, GLAZE)):
        b.at(-6j * (3 - level)).shape(symmetric("!0,-11 !17,-11 13,-4 !7,0 !0,0"), colour, 2, 0.7)


def _rack(b: Block) -> None:
    """Three shelves of finished ware. The origin is the middle of the top one."""
    for half in b.halves():
        half.plank(84, -12, 91, 200, OAK)
    for x, colour in ((-56, COBALT), (0, RED), (56, GREEN)):
        shelf.plate(b.at(x - 24j), 24, colour)
    middle, lower = b.at(74j), b.at(136j)
    jar(middle.at(-2))
    pitcher(middle.at(-58), _BISQUE, _HONEY)
    _drug_jar(middle.at(42), COBALT)
    _drug_jar(middle.at(68, 1.15), _COPPER_GREEN)
    _bowls(lower.at(-60))
    shelf.botijo(lower.at(-14))
    pitcher(lower.at(26, 0.9))
    pitcher(lower.at(62, 0.72), GLAZE, COBALT)
    for board in (b, middle, lower):
        board.plank(-96, 0, 96, 6, PINE)


def _tile_picture(b: Block) -> None:
    """A vase of flowers, on twelve tiles."""
    b.shape(box(-45, -60, 45, 60), COBALT)
    b.tint(box(-40, -55, 40, 55), YELLOW)
    b.tint(box(-36, -51, 36, 51), WHITE)
    for half in b.halves():
        half.line(scroll(20j, -72, 66, 1.05), 1.4, GREEN)
        for base, tip in ((2 + 12j, 26 + 12j), (1 - 6j, 13 - 24j)):
            half.shape(almond(base, tip, 0.34), GREEN, line=0.4)
        motifs.rosette(half.at(22 - 10j), 10, ORANGE, COBALT, 6, 0.4)
    b.line("0,20 0,-24", 1.4, GREEN, 0)
    motifs.rosette(b.at(-32j), 14, RED, line=0.4)
    b.shape(symmetric("!0,18 !15,18 11,24 14,33 !4,42 !10,47 !0,47"), COBALT, 3, 0.6)
    for x in (-15, 15):
        b.line(between(x - 60j, x + 60j), 0.5, taper=0)
    for y in (-30, 0, 30):
        b.line(between(-45 + y * 1j, 45 + y * 1j), 0.5, taper=0)


def _sample(b: Block, colour: str, petals: int) -> None:
    b.shape(box(-14, -14, 14, 14), WHITE, 1.4, 0.9)
    motifs.rosette(b, 11, colour, petals=petals)
    for corner in range(4):
        b.tint(drop(12 * turn(45 + 90 * corner), 18 * turn(45 + 90 * corner), 0.8), ORANGE)


def _wheel(b: Block) -> None:
    """A pot half thrown. The origin is the wheel's head."""
    b.rod("0,0 0,150", WALNUT, 9, shade=3)
    for half in b.halves():
        half.plank(40, 22, 50, 190, OAK)
    b.plank(-58, 16, 58, 27, PINE)
    b.shape(ellipse(4j, 36, 7), WALNUT)
    b.shape(ellipse(0, 36, 7), PINE)
    b.shape(symmetric("!0,-64 !16,-64 13,-55 25,-38 25,-18 !15,0 0,2"), "#b88868", 7)
    b.shape(ellipse(-64j, 16, 3.6), "#6c4834", line=0.8)
    for y, reach in ((-48, 17), (-39, 24), (-30, 25), (-21, 24), (-12, 21)):
        b.line(curve(f"{-reach},{y} 0,{y + 3} {reach},{y}"), 0.55)


def _oil_jar(b: Block) -> None:
    b.shape(symmetric("!0,-150 !26,-150 !22,-138 44,-116 50,-80 36,-30 !18,0 !0,0"), CLAY, 14, 1.3)
    b.rod("-28,-149 0,-147 28,-149", CLAY, 7, shade=2)
    b.rod("-45,-112 0,-105 45,-112", _BISQUE, 4)
    b.line("-44,-94 -33,-98 -22,-90 -11,-95 0,-88 11,-95 22,-90 33,-98 44,-94", 0.9)


def _drying_jugs(b: Block) -> None:
    for x, colour, glaze in (
        (-66, CLAY, _HONEY),
        (-22, _BISQUE, _COPPER_GREEN),
        (22, GLAZE, COBALT),
        (66, CLAY, GLAZE),
    ):
        b.line(between(x + 10, x + 10 + 18j), 1, taper=0)
        pitcher(b.at(x - 12 + 52j, 0.85, 12), colour, glaze)


SETTING = Setting(
    _walls,
    (
        Thing(_flue, complex(168, TOP + 22), depth=7, glow=0.08),
        Thing(_kiln, 168 + 206j, depth=7, glow=0.08),
        Thing(_kiln_mouth, 168 + 206j, depth=0, glow=0.95),
        Thing(_rack, -166 + 66j, depth=6, glow=0.4),
        Thing(_tile_picture, -456 + 126j, 0.92, 2, 0.35),
        *(
            Thing(partial(_sample, colour=colour, petals=petals), place, 1, 2, 0.3, petals - 6)
            for place, colour, petals in (
                (-366 + 36j, COBALT, 8),
                (-330 + 32j, RED, 4),
                (-294 + 38j, _COPPER_GREEN, 6),
                (300 + 36j, _COPPER_GREEN, 8),
                (336 + 40j, COBALT, 4),
            )
        ),
        Thing(partial(shelf.plate, radius=27, colour=COBALT), 440 + 84j, glow=0.3),
        Thing(partial(shelf.plate, radius=20, colour=RED), 496 + 108j, glow=0.3),
        Thing(_wheel, 478 + 240j, depth=6, glow=0.25),
        Thing(_oil_jar, -572 + 470j, 1.1, 8, 0.15),
        Thing(partial(motifs.ledge, half_width=40), -574 + 140j),
        Thing(jar, -574 + 140j, 1.2, glow=0.25),
        Thing(partial(shelf.plate, radius=25, colour=GREEN), 580 + 90j, glow=0.2),
        *(Thing(_drying_jugs, complex(x, TOP + 22), glow=0.2) for x in (-300, 340)),
    ),
    (Lamp(168 + 170j, 2.4, 150), Lamp(-166 + 90j, 0.7, 150)),
    "#2c2024 #483434 #645048 #806858 #a08468 #c4a47c #e8c890 #fff4d8",
)
