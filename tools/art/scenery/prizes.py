"""The tour's trophies and their shelf. Each trophy stands on the origin, within 80 by 104."""

from collections.abc import Callable

from PIL import Image

from tools.art.engraving.curves import almond, curve, drop, ellipse, symmetric
from tools.art.engraving.press import RED, YELLOW
from tools.art.scenery.block import BRASS, COBALT, OAK, WALNUT, Block, box
from tools.art.scenery.stops import alcoi, ares, elx, motifs, onda, palmar, xativa
from tools.art.scenery.stops.motifs import SILVER, WHITE, arch
from truc_game.ui.render.trophies import BOARD, NICHE_WIDTH, NICHES, SHELF

_DENSITY = 4
_EBONY = "#482814"  # darker than the wall, since the room's light does not fall on the shelf
_ENLARGED = 2  # they are drawn at the size of a room's things
_BOLDER = 1.3  # and their lines must survive being shown at half of it


def _plinth(b: Block, half_width: float = 24) -> None:
    b.shape(
        symmetric(f"!0,-12 !{half_width - 3},-12 !{half_width - 3},-4 !{half_width},-3 !{half_width},0 !0,0"), OAK, 2
    )
    b.shape(box(-9, -9.4, 9, -3.6), YELLOW, line=0.5)


def _ham(b: Block) -> None:
    _plinth(b)
    ham = b.at(9 - 99j, 0.9, 8)
    ares.ham(ham)
    for half in ham.at(27j).halves():
        half.shape("!0,0 12,-9 17,-3 13,3", RED, line=0.6)
        half.shape("!0,0 !15,13 !9,14 !7,19", RED, line=0.6)
    ham.shape(ellipse(27j, 3.4), YELLOW, line=0.6)


def _ship(b: Block) -> None:
    for half in b.halves():
        half.rod("11,-10 11,-20", BRASS, 5)
    _plinth(b, 27)
    motifs.lateen(b.at(-2 - 20j, 1.02), COBALT)


def _jar(b: Block) -> None:
    onda.jar(b.at(0, 1.5))


def _horse(b: Block) -> None:
    _plinth(b, 30)
    xativa.hobby_horse(b.at(-11j, 0.94))


def _helmet(b: Block) -> None:
    _plinth(b, 28)
    alcoi.helmet(b.at(-12j, 0.9))


def _lady(b: Block) -> None:
    _plinth(b, 36)
    elx.lady(b.at(-12j, 1.12), "#e4bc58")


def _paella(b: Block) -> None:
    _plinth(b)
    palmar.paella(b.at(-52j, 0.86, -62))
    for half in b.halves():
        half.rod("9,-11 15,-16 14,-25", BRASS, 4)


def _cup(b: Block) -> None:
    _plinth(b, 23)
    for half in b.halves():
        half.rod("21,-68 32,-76 36,-64 27,-50 14,-43", SILVER, 5, 4.6, 3)
    b.shape(symmetric("!0,-38 !5,-38 3.4,-32 7,-27 3.6,-22 9,-16 !17,-12 !0,-12"), SILVER, 2.4)
    b.shape(symmetric("!0,-75 !25,-75 22,-66 20,-50 11,-39 0,-36"), SILVER, 6)
    for x in (-13, -6.5, 0, 6.5, 13):
        b.shape(drop(x / 3 - 37j, x - 48j, 0.42), BRASS, line=0.45)
    b.line("-16,-70 -16,-60 -14,-52", 2.2, WHITE)
    b.shape(symmetric("!0,-68 !8,-60 !0,-52"), YELLOW, line=0.6)
    for x in (-2.2, 2.2):
        b.line(curve(f"{x},-65 {x},-55"), 1.5, RED, 0)
    b.shape(symmetric("0,-87 5,-85 14,-81 !22,-76 !0,-76"), SILVER, 2)
    b.rod("-26,-75 26,-75", BRASS, 4.4)
    motifs.bat(b.at(-93j, 0.56), BRASS, 0.55)


TROPHIES: dict[str, Callable[[Block], None]] = {
    "ares": _ham,
    "peniscola": _ship,
    "onda": _jar,
    "xativa": _horse,
    "alcoi": _helmet,
    "elx": _lady,
    "palmar": _paella,
    "valencia": _cup,
}


def trophy(stop: str) -> Image.Image:
    b = Block(-40, -103, 40, 1, _DENSITY / _ENLARGED)
    TROPHIES[stop](b.finer(_BOLDER).at(-0.5j))
    return b.printed(0.4)


def shelf() -> Image.Image:
    """A row of niches lined with dark cloth, so that small prizes stand out from the wall."""
    half_width = SHELF.w / 2
    b = Block(-half_width, 0, half_width, SHELF.h, _DENSITY)
    for x in (-3 * NICHE_WIDTH, 0, 3 * NICHE_WIDTH):
        b.at(complex(x, BOARD + 3)).shape(symmetric("!0,0 !7,0 5,3.4 !0,6"), _EBONY, 1.5, 0.7)
    b.plank(3 - half_width, 3, half_width - 3, BOARD, _EBONY)
    for niche in range(NICHES):
        hollow = b.at((niche - (NICHES - 1) / 2) * NICHE_WIDTH)
        outline = arch(NICHE_WIDTH / 2 - 1.4, 6.5, BOARD, 11)
        hollow.shape(outline, "#203034", line=0.8)
        hollow.hatch(outline, 0, 88, 0.26)
        hollow.line(outline[:72], 1, "#b08838", 0)
        if niche:
            hollow.shape(almond(-NICHE_WIDTH / 2 + 5j, -NICHE_WIDTH / 2 + 13j, 0.5), BRASS, line=0.4)
    b.plank(1 - half_width, 1, half_width - 1, 4.6, _EBONY)
    b.plank(1 - half_width, BOARD, half_width - 1, BOARD + 4.4, WALNUT)
    return b.printed(0.4)
