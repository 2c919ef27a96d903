"""Hair, and what is worn in it. The forehead stays clear, so that raised eyebrows show."""

from tools.art.engraving.curves import almond, curve, drop, ellipse, loop, swell, symmetric, turn
from tools.art.figures.block import Block, scalloped, spaced
from tools.art.figures.looks import BLACK, CHESTNUT, GOLD, GREEN, GREY, LINEN, RED, WINE, Look

_SHEEN = {BLACK: "#857a74", CHESTNUT: "#b87a44", GREY: "#f6f2e6"}


def nape(p: Block, look: Look) -> None:
    """What hangs behind the neck belongs to the torso, so that no wall shows there when the head moves."""
    if look.hair in ("mantilla", "carnation"):
        outline = symmetric("0,20 !56,20 60,70 !54,104 0,104")
        p.shape(outline, look.hair_colour, 2)
        p.dim(outline)
        p.strands("-52,30 -55,70 -50,102", "52,30 55,70 50,102", 24, 1.6)


def hair_behind(p: Block, look: Look) -> None:
    colour = look.hair_colour
    if look.hair == "bun":
        p.shape(swell(curve("-44,-100 44,-84"), 3.6, 3, 1), "#a86c30", 1.3)
        p.dot(-44 - 100j, 4.5, GOLD, 1.4)
        with p.form(ellipse(-89j, 31, 21), colour, 2.6, 7):
            p.strands("-29,-82 -22,-102 4,-108 26,-98", "-4,-80 0,-90 12,-92 22,-82", 7, 1)
    elif look.hair == "rodetes":
        with p.form(scalloped(symmetric("0,-108 34,-104 !57,-90 !42,-50 0,-50"), 9, -2.5), GOLD, 2, 6, cuts=0):
            for degrees in range(-138, -36, 12):
                p.shape(drop(-30j + 56 * turn(degrees), -30j + 73 * turn(degrees), 0.4), "#dc9424", 0.9)
    elif look.hair == "carnation":
        for side in p.sides():
            waves = loop("!0,-93 44,-85 71,-52 76,-12 86,20 82,46 87,68 72,90 !50,92 !56,82 !40,80 !36,50 !0,0")
            with side.form(waves, colour, 2.6, 9, cuts=0):
                side.dim(ellipse(46 + 40j, 20, 48))
                guides = "50,-40 54,0 58,30 48,56 50,82", "62,-64 73,-14 83,20 79,46 84,68 68,89"
                side.strands(*guides, 5, 2, _SHEEN[colour])
                side.strands(*guides, 8, 1.2)


def _parted(p: Block, look: Look) -> None:
    colour, swept = look.hair_colour, look.hair == "carnation"
    parting = -16 if swept else 0
    for side, x in zip(p.sides(), (parting, -parting), strict=True):
        hairline = f"{x},-65 {24 + x / 3},-58 46,-40 54,-16 58,6"
        outline = loop(f"!{x},-89 40,-80 63,-48 65,-16 !58,8 53,-16 45,-39 {24 + x / 3},-57 !{x},-64")
        side.cast(outline, 1 + 3j)
        with side.form(outline, colour, 1.7 if swept else 2.3):
            crown = f"{x},-86 38,-77 60,-48 62,-14 59,4"
            side.strands(hairline, crown, 5, 2.2, _SHEEN[colour])
            side.strands(hairline, crown, 8, 1)


def hair_in_front(p: Block, look: Look) -> None:
    colour = look.hair_colour
    if look.woman:
        _parted(p, look)
    for side in p.sides():
        if look.hair == "rodetes":
            _coil(side.at(73 + 2j), colour)
        elif look.hair == "bald":
            tuft = loop("!45,-60 58,-58 !68,-52 !65,-48 73,-36 !75,-27 !70,-28 68,-14 !59,-6 !53,-8 52,-34")
            with side.form(tuft, colour, 1.9):
                side.strands("49,-56 62,-52 70,-34", "54,-30 57,-20 57,-8", 6, 0.9)
        elif not look.woman and look.face.whiskers != "sideburns":
            tuft = loop("!40,-62 62,-54 66,-32 !59,-10 !56,2 !51,0 51,-22 !46,-34 !49,-36")
            with side.form(tuft, colour, 1.9):
                side.strands("47,-56 52,-30 53,-2", "61,-54 64,-34 58,-12", 5, 1)
    if look.hair == "carnation":
        _carnation(p.at(56 - 58j))
    elif look.hair == "bald":
        p.cut("-26,-55 0,-58 26,-55|-18,-62 0,-65 18,-62", 1.1)
        p.cut("-38,-58 -29,-68 -16,-73", 4.5, "#fbe6c6")
        p.cut("-8,-79 -6,-89 3,-93|0,-80 5,-88 14,-89|8,-79 14,-84 21,-83", 1.2)


def _coil(p: Block, colour: str) -> None:
    """The plait wound over each ear, on its gilt pins."""
    for tip in (26 - 28j, 30 + 14j):
        p.shape(swell(curve(f"0,0 {tip.real},{tip.imag}"), 3, 3), GOLD, 1.1)
        p.dot(tip, 6, GOLD, 1.5)
        p.dot(tip, 2.6, GREEN, 0.7)
    with p.form(scalloped(ellipse(0, 20, 27), 10, -2), colour, 2.2):
        for share in (0.9, 0.6):
            for degrees in range(0, 360, 24):
                a, b = turn(degrees) * share, turn(degrees + 34) * (share - 0.2)
                p.shape(almond(complex(21 * a.real, 28 * a.imag), complex(21 * b.real, 28 * b.imag)), "#6e625c", 0.8)
    p.shape(scalloped(ellipse(0, 6.5), 5, -1.6), GOLD, 1.1)
    p.dot(0, 3, LINEN)


def _carnation(p: Block) -> None:
    for tip in (32 + 30j, -26 - 36j, 40 + 10j):
        p.shape(almond(0, tip, 0.24, 0.1), GREEN, 1.5)
    for radius, count in ((25, 9), (17, 7), (9, 4)):
        for place in spaced(ellipse(0, radius, start=radius, end=radius + 360), count + 1)[:-1]:
            petal = scalloped(drop(0, place, 0.72), 4, 1.2)
            p.cast(petal, 0.8 + 1.2j)
            p.shape(petal, RED if radius > 9 else "#dc5c40", 1)
    p.dot(0, 2, WINE)
