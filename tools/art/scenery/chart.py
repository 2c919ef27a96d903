"""The tour's map. The game draws the markers and the names over it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from tools.art.engraving.curves import Curve, almond, curve, ellipse, evenly, through, turn
from tools.art.engraving.plate import Plate, blurred, noise
from tools.art.engraving.press import BLUE, GREEN, RED, YELLOW, mixed, paper, picture, printed, rgb, silhouette
from tools.art.scenery import geography as land
from tools.art.scenery.block import BRASS, COBALT, OAK, Block, between, box, polygon
from tools.art.scenery.geography import HEIGHT, WIDTH
from tools.art.scenery.stops import alcoi, ares, elx, motifs, onda, palmar, peniscola, xativa
from tools.art.scenery.stops.motifs import WHITE

_DENSITY = 2.4
_SEA, _COUNTRY, _ABROAD, _SEA_INK = "#a4c8c4", "#ecd488", "#e4d8b8", "#34607c"
_FRAME = 6


class Stop(NamedTuple):
    marker: complex
    vignette: Callable[[Block], None]
    foot: complex  # of the vignette
    scale: float


def _pots(b: Block) -> None:
    onda.pitcher(b.at(-30, 0.72))
    onda.jar(b.at(4))


def _festes(b: Block) -> None:
    alcoi.drum(b.at(30, 0.8))
    alcoi.helmet(b.at(-14))


def _palms(b: Block) -> None:
    for x, height, lean in ((-62, 120, 22), (44, 170, -16)):
        elx.palm(b.at(complex(x, -height)), height, lean, GREEN, 27)


def _gate(b: Block) -> None:
    """The Serrans towers."""
    motifs.tower(b, 14, 42, merlon=3.4)
    b.solid(motifs.arch(7, -20, 0))
    for half in b.halves():
        motifs.tower(half.at(23), 12, 56, merlon=3.4)
        half.shape(box(9, -38, 37, -34), WHITE, line=0.6)
    b.line("0,-42 0,-74", 1, taper=0)
    b.shape(box(0, -74, 22, -61), YELLOW, line=0.6)
    b.tint(box(0, -74, 6, -61), COBALT)
    for y in (-71, -67.5, -64):
        b.line(f"6,{y} 22,{y}", 1.3, RED, 0)


# El Palmar and València are nudged apart.
STOPS = {
    "ares": Stop(215 + 73j, ares.mola, 215 + 58j, 0.5),
    "peniscola": Stop(288 + 90j, peniscola.rock, 337 + 104j, 0.5),
    "onda": Stop(198 + 158j, _pots, 166 + 160j, 0.54),
    "xativa": Stop(163 + 326j, xativa.ridge, 204 + 346j, 0.34),
    "alcoi": Stop(169 + 375j, _festes, 203 + 390j, 0.42),
    "elx": Stop(139 + 450j, _palms, 122 + 436j, 0.18),
    "palmar": Stop(191 + 277j, palmar.barraca, 150 + 294j, 0.54),
    "valencia": Stop(181 + 237j, _gate, 147 + 248j, 0.52),
}
# From Elx the way back north is by sea, round the Cap de la Nau.
_ROAD = (
    "215,73 250,72 288,90 256,116 222,134 198,158 178,182 136,196 114,226 116,272 132,304 163,326 158,352 169,375 "
    "164,412 139,450 170,462 218,440 268,402 282,362 258,322 218,300 191,277 194,256 181,237"
)


def _ragged(points: Curve, rng: np.random.Generator) -> Curve:
    line = evenly(through(points), 1.2)
    across, down = (noise(rng, (len(line), 1), 3)[0] for _ in range(2))
    return np.asarray(line + 0.35 * (across + 1j * down))


def _mountains(b: Block, colour: str) -> None:
    for x, y, size in ((-8, -2, 0.8), (7, -1, 1), (-2, 3, 0.72)):
        peak = b.at(complex(x, y), size * b.rng.uniform(0.85, 1.15))
        peak.shape("!-11,2 -5,-6 !-1,-13 4,-7 !11,2", colour, line=0)
        peak.hatch("!-1,-13 4,-7 !11,2 !1,2 -1,-4", 0, 55, 0.5, 1.6)
        peak.line("-11,2 -5,-6 !-1,-13 4,-7 11,2", 0.9)


def _grove(b: Block) -> None:
    for place in (-4 - 4j, 5 - 4j, -8 + 4j, 1 + 4j):
        tree = b.at(place)
        tree.line("0,0 0,5", 1, taper=0)
        tree.shape(ellipse(-1j, 4, 3.7), GREEN, line=0.55)
        for fruit in (-1.7 - 1.4j, 1.4 - 2.4j, 0.8 + 0.6j):
            tree.tint(ellipse(fruit, 1.15), "#f09820")


def _compass(b: Block) -> None:
    b.shape(ellipse(0, 33), WHITE)
    b.shape(ellipse(0, 28), "#ecd8a0", line=0.6)
    for tick in range(32):
        b.line(between(28 * turn(11.25 * tick), 33 * turn(11.25 * tick)), 0.6, taper=0)
    for first, step, length, colour in ((22.5, 45, 24, GREEN), (45, 90, 32, COBALT), (0, 90, 43, RED)):
        for degrees in np.arange(first, 360, step):
            for half, shade in zip(b.at(0, 1, degrees).halves(), (colour, YELLOW), strict=True):
                half.shape(polygon(f"0,0 0,{-length} 6,-8"), shade, line=0.6)
    b.shape(ellipse(0, 3.4), BRASS, line=0.6)
    for tip in (-7 - 9j, 7 - 9j, -15j):
        b.at(-44j).shape(almond(0, tip, 0.42), RED, line=0.6)


def _wavelets(b: Block) -> None:
    b.line("-12,0 -8,-1 !-6,-3.4 -3,-0.6 0,-1 !2,-3.4 5,-0.6 8,-1 !10,-3.4 13,0", 0.9, _SEA_INK)


def _ground(b: Block, coast: Curve) -> Curve:
    """The sea and the land. Gives the outline of the land."""
    shore = np.concatenate([through(land.COAST_TO_THE_NORTH), coast, through(land.COAST_TO_THE_SOUTH)])
    mainland = np.concatenate([shore, [-10 + (HEIGHT + 10) * 1j, -10 - 10j], shore[:1]])
    b.tint(box(0, 0, WIDTH, HEIGHT), _SEA)
    b.shape(mainland, _ABROAD, line=0)
    border, ademuz = _ragged(land.BORDER, b.rng), _ragged(np.append(land.ADEMUZ, land.ADEMUZ[0]), b.rng)
    for outline, edge in ((np.concatenate([coast, border]), border), (ademuz, ademuz)):
        b.tint(outline, _COUNTRY)
        with b.inside(outline):
            b.line(edge, 7, "#e8a868", 0)
        for start in range(0, len(edge) - 4, 5):
            b.line(edge[start : start + 4], 0.9, taper=0.3)
    for river in land.RIVERS:
        b.rod(_ragged(river, b.rng), BLUE, 0.6, 1.6, 2.2, line=0)
    b.shape(through(land.ALBUFERA, True), BLUE, line=0.5)
    b.line(shore, 1.2, taper=0)
    for island in land.ISLANDS:
        b.shape(ellipse(island, 2.4, 1.5), _COUNTRY, line=0.7)
    return mainland


def _figures(b: Block) -> None:
    for places, colour in ((land.RANGES_ABROAD, "#d4c4a0"), (land.RANGES, "#cc9c58")):
        for place in places:
            _mountains(b.at(place), colour)
    for place in land.GROVES:
        _grove(b.at(place))
    for dot in evenly(curve(_ROAD), 6):
        b.shape(ellipse(dot, 1.7), RED, line=0.4)
    for stop in STOPS.values():
        stop.vignette(b.at(stop.foot, stop.scale).finer(min(0.8, 1.7 * stop.scale)))
    _compass(b.at(326 + 470j))
    motifs.lateen(b.at(336 + 346j, 0.86), OAK)
    peniscola.fish(b.at(326 + 222j, 0.62, -108).finer(0.8))
    for place in (
        322 + 352j,
        350 + 353j,
        334 + 228j,
        358 + 226j,
        360 + 150j,
        250 + 204j,
        228 + 490j,
        200 + 512j,
        322 + 268j,
    ):
        _wavelets(b.at(place))
    for half in b.at(WIDTH / 2).halves():
        half.shape(box(WIDTH / 2 - _FRAME, -2, WIDTH / 2 + 2, HEIGHT + 2), WHITE, line=0)
    for top in (-2, HEIGHT - _FRAME):
        b.shape(box(0, top, WIDTH, top + _FRAME + 2), WHITE, line=0)
    outer, inner = (box(inset, inset, WIDTH - inset, HEIGHT - inset) for inset in (_FRAME / 2, _FRAME))
    scale = evenly(box(0.75 * _FRAME, 0.75 * _FRAME, WIDTH - 0.75 * _FRAME, HEIGHT - 0.75 * _FRAME), 1)
    for start in range(0, len(scale) - 20, 40):
        b.line(scale[start : start + 20], _FRAME / 2, RED, 0)
    for rule in (outer, inner):
        b.line(rule, 0.9, taper=0)


def chart() -> Image.Image:
    b = Block(0, 0, WIDTH, HEIGHT, _DENSITY)
    mainland = _ground(b, _ragged(land.COAST, b.rng))
    _figures(b)
    size = b.plate.size
    # The sea is ruled with level lines that thicken towards the shore, wherever nothing has been drawn over it.
    dry = Plate(size, 0).at(0, _DENSITY)
    dry.tint(mainland, WHITE)
    near = blurred(silhouette(dry), 12 * _DENSITY)
    open_water = Image.fromarray(np.asarray(b.plate.stencil) == b.plate.colours.index(_SEA)).convert("L").resize(size)
    phase = np.arange(size[1])[:, None] / (2.6 * _DENSITY) + 0.12 * noise(b.rng, size, 14, 2)
    weight = 0.1 + 0.9 * near + 0.06 * noise(b.rng, size, 5, 9)
    ruled = ((weight - np.abs(2 * (phase % 1) - 1)) * 3 + 0.3).clip(0, 1) * np.asarray(open_water) / 255
    sheet = mixed(paper(size, b.rng, 0.6), rgb(_SEA_INK), 0.5 * ruled)
    return picture(printed(b.plate, sheet, 1.1))
