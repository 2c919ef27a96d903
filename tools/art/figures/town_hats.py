"""The hats of the townsfolk. Every brim ends above the highest eyebrows."""

from itertools import cycle, pairwise

import numpy as np

from tools.art.engraving.curves import almond, curve, ellipse, loop, swell, symmetric, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.hats import under_brim
from tools.art.figures.looks import BLACK, BLUE, GOLD, LINEN, NAVY, PALM, PLUM, RED, STEEL, WINE, Look, blend
from tools.art.figures.town_hair import drawn_back, lock, temples
from tools.art.figures.trimmings import bow, curl, fleece, plait, plume, rose, sheen

_HIDE, _PAPER, _SILK, _ROSE = "#54402e", "#f8f2e0", "#383238", "#e8909c"
_FELT, _RIBBON = "#588040", "#48649c"


def montera(p: Block, _look: Look) -> None:
    """A shepherd's cap of hide, with its fleece turned out at the brow and the ears."""
    with p.form(symmetric("!0,-110 28,-100 54,-78 !62,-56 0,-60"), _HIDE, 2.6, 9):
        p.cut("0,-109 -2,-76|-2,-107 -28,-90 -38,-72|2,-107 26,-90 36,-72", 1.3)
        p.feather("-5,-102 -6,-80", "3,-102 2,-80", 5, 1.2, 0)
    under_brim(p, -57)
    wool = "#7c5c3c"
    for side in p.sides():
        side.cut("72,14 76,34 73,52", 2.2, taper=0.2)
        fleece(side, loop("54,-56 74,-58 84,-24 82,8 70,18 59,4 57,-26"), wool)
    fleece(p, symmetric("0,-82 40,-79 68,-66 66,-50 36,-58 0,-61"), wool)


def stocking_cap(p: Block, look: Look) -> None:
    temples(p, look)
    sack = loop("!58,-56 52,-86 16,-106 -36,-104 -78,-80 -96,-44 !-92,-22 -76,-42 !-58,-56")
    with p.form(sack, NAVY, 2.6, 8):
        p.strands("50,-66 24,-100 -40,-100 -90,-40", "-40,-66 -54,-72 -72,-60 -90,-28", 8, 1.6, sheen(NAVY))
        p.fold("-20,-92 -54,-80 -76,-48")
    fleece(p, ellipse(-92 - 14j, 11), RED, 6)
    cuff = symmetric("0,-80 38,-76 !65,-62 !63,-40 34,-54 0,-58")
    p.cast(cuff, 4j)
    with p.form(cuff, NAVY, 2.4, 4, cuts=0):
        p.cut("-65,-52 -36,-65 0,-69 36,-65 65,-52", 6, LINEN, 0)
        p.feather("-62,-40 -34,-54 0,-58 34,-54 62,-40", "-66,-66 -38,-80 0,-84 38,-80 66,-66", 24, 1.4, 0)


def paper_hat(p: Block, look: Look) -> None:
    """Folded from a sheet each morning, against the dust of the clay."""
    for side in p.sides():
        outline = "!44,-62 !68,-60 !79,-40 !71,-40 !77,-20 !68,-24 !64,-6 !52,0 52,-28"
        lock(side, outline, "50,-56 54,-30 54,-4", "64,-58 72,-44 76,-38", look.hair_colour, 6)
    under_brim(p, -57)
    hat = p.at(-57j, degrees=-4)
    with hat.form(loop("!-70,-14 !2,-53 !70,-14 !0,0"), _PAPER, 2.4):
        hat.dim(loop("!2,-53 !70,-14 !2,-10"))
        hat.cut("2,-52 2,-16", 1.3, taper=0)
        hat.feather("10,-48 62,-18", "8,-34 46,-16", 12, 1)
        for y in (-36, -31, -26):
            hat.cut(f"{-94 - 2.2 * y},{y} -4,{y}", 1.6, "#a8a498", 0)
    brim = symmetric("0,-20 !92,-22 !64,4 34,0 0,-1")
    p.cast(brim * np.exp(-0.07j) - 57j, 3j)
    with hat.form(brim, _PAPER, 2.4, 4, cuts=0):
        hat.cut("-66,-21 -62,3|66,-21 62,3", 1.2, taper=0)
        hat.cut("-64,-10 0,-11 64,-10", 4, BLUE, 0)
        for x in (26, 33, 40):
            hat.tint(ellipse(complex(x, -13), 2.6, 5), "#c07448")


def helmet_behind(p: Block, _look: Look) -> None:
    for side in p.sides():
        plume(side, "20,-68 62,-76 94,-52 100,-6", 30, RED)
        plume(side, "8,-76 44,-93 84,-92 112,-70", 25, LINEN)
        with side.form(loop("!40,-60 !64,-56 70,0 74,40 62,72 !30,80"), "#7c8488", 2.2):
            for y, shift in zip(range(-8, 80, 6), cycle((0, 2.5))):
                for x in np.arange(36 + shift, 76, 5):
                    side.line(ellipse(complex(x, y), 2.4, start=0, end=180), 0.9, taper=0)
        plume(side, "0,-78 10,-95 34,-99", 16, RED)


def helmet(p: Block, _look: Look) -> None:
    with p.form(symmetric("!0,-99 26,-90 52,-72 !62,-46 0,-60"), STEEL, 2.6, 10):
        p.cut("-46,-68 -32,-80 -14,-88", 4, LINEN)
    for side in p.sides():
        with side.form(loop("!52,-50 !67,-46 68,-16 !60,8 54,-14"), STEEL, 2.1, 4):
            side.dot(61 - 24j, 2.4, GOLD)
    rim = symmetric("!0,-73 34,-67 !67,-52 !68,-38 34,-55 !0,-58")
    p.cast(rim, 4j)
    p.shape(rim, GOLD, 2.1)
    for stud in spaced(curve("-61,-48 -34,-61 0,-66 34,-61 61,-48"), 11):
        p.dot(stud, 1.7, WINE, 0.6)
    with p.form(symmetric("0,-92 !12,-92 12,-74 !0,-62"), LINEN, 1.8):
        p.cut("0,-92 0,-62|-12,-81 12,-81", 5.5, RED, 0)


def felt_hat(p: Block, look: Look) -> None:
    """Pushed to one side, with a leaflet of palm in its band."""
    temples(p, look)
    for place in (-66 - 22j, -70 - 40j, -56 - 36j, -58 - 54j, -43 - 58j, -27 - 64j):
        curl(p, place, 9.5, look.hair_colour)
    hat = p.at(6 - 62j, degrees=10)
    with hat.form(symmetric("0,-38 20,-45 40,-38 !52,0 0,2"), _FELT, 2.6, 9):
        hat.fold("-22,-38 -4,-28 18,-36|-34,-32 -30,-24 -32,-16", 1.5)
        hat.shape(symmetric("0,-17 !54,-15 !54,4 0,4"), BLACK, 1.5)
    for degrees in range(-100, -10, 20):
        hat.shape(almond(42 - 8j, 42 - 8j + 44 * turn(degrees), 0.17, 0.08), PALM, 1.3)
    brim = loop("!-90,-12 -58,-6 0,-7 56,-5 !88,4 54,8 0,4 -60,6")
    hat.cast(brim, 4j)
    with hat.form(brim, _FELT, 2.4, 4):
        hat.cut("-78,-6 -54,-1 0,-3 40,-2", 1.5, sheen(_FELT))


def bonnet_behind(p: Block, _look: Look) -> None:
    """Its brim is of her own plaiting, in white palm."""
    brim = symmetric("0,-107 54,-95 90,-52 93,0 72,44 !44,60 0,60")
    with p.form(scalloped(brim, 13, -3), PALM, 2.4):
        p.dim(ellipse(2 - 14j, 72, 78))
        for share in (0.93, 0.8):
            ring = spaced((brim + 16j) * share - 16j, round(46 * share))
            for index, (one, other) in enumerate(pairwise(ring)):
                lean = (other - one) * 0.75 * turn(42 if share > 0.9 else -42)
                p.shape(almond(one - lean, one + lean, 0.42), (PALM, LINEN)[index % 2], 1)
    for side in p.sides():
        side.shape(swell(curve("54,10 50,44 30,72 2,88"), 16, 18, 10), _RIBBON, 1.8)


def bonnet(p: Block, look: Look) -> None:
    drawn_back(p, look, 12)
    plait(p, "-60,-22 -54,-54 -30,-74 0,-79 30,-74 54,-54 60,-22", 15, look.hair_colour)
    bow(p.at(92j), 24, _RIBBON)


def top_hat(p: Block, look: Look) -> None:
    temples(p, look)
    under_brim(p, -56)
    with p.form(symmetric("0,-111 28,-110.5 !51,-109 47,-86 !48,-58 0,-60"), _SILK, 2.6):
        p.strands("-42,-108 -37,-88 -37,-70", "-26,-109 -23,-90 -23,-72", 4, 2.6, "#8c8490")
        p.cut("38,-108 35,-92 35,-78", 2, "#6c646c")
        p.shape(symmetric("0,-76 30,-75 !54,-73 !54,-56 0,-60"), WINE, 1.5)
    brim = symmetric("0,-66 44,-65 72,-70 !86,-74 83,-58 60,-50 30,-54 0,-56")
    p.cast(brim, 4j)
    with p.form(brim, _SILK, 2.3):
        p.cut("-80,-66 -60,-58 -28,-61 10,-62", 1.8, "#8c8490")


def picture_hat_behind(p: Block, look: Look) -> None:
    brim = loop("-120,-28 -96,-68 -30,-96 50,-104 108,-95 116,-70 70,-36 -10,-14 -84,-8")
    with p.form(brim, PLUM, 2.8):
        p.dim(ellipse(-40j, 84, 44))
        for edge in spaced(brim, 64):
            p.line(np.array([edge, 0.4 * edge - 30j]), 0.9)
        p.line(brim, 9, blend(PLUM, _ROSE, 0.7), 0)
    for side in p.sides():
        for place in (66 + 14j, 74 - 2j, 70 - 20j):
            curl(side, place, 11, look.hair_colour)


def picture_hat(p: Block, look: Look) -> None:
    drawn_back(p, look, 14)
    for place in spaced(curve("-56,-36 -44,-57 -22,-67 4,-68"), 5):
        curl(p, place, 9.5, look.hair_colour, 1.3)
    plume(p, "-44,-78 -4,-93 50,-92 94,-76 106,-40", 26, LINEN)
    p.shape(swell(curve("-60,-70 -92,-92"), 2, 2), GOLD, 1)
    p.dot(-92 - 92j, 4, LINEN, 1.3)
    for centre, radius, colour in ((-78 - 54j, 13, _ROSE), (-34 - 88j, 13, _ROSE), (-57 - 75j, 16, RED)):
        rose(p, centre, radius, colour)
