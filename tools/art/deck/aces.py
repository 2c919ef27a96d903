"""The two showpieces. Both are drawn upright about the card's centre and then leant from corner to corner."""

import numpy as np

from tools.art.deck.ornaments import ribbon, sash, sprig, tassel
from tools.art.deck.pips import grip, knot, quillon
from tools.art.engraving.curves import almond, curve, drop, ellipse, loop, scroll, swell, symmetric, turn
from tools.art.engraving.plate import BARE, Plate
from tools.art.engraving.press import BLUE, GREEN, ORANGE, RED, STEEL, YELLOW


def espasa(card: Plate) -> None:
    p = card.at(14 - 8j, 0.98, 18)
    ribbon(card, curve("-70,190 -150,120 -178,30 -120,-50 -40,-70 50,-60"), 34, (RED, BLUE), 3)
    ribbon(card, curve("60,-160 -30,-190 -100,-258 -164,-250 -180,-180"), 31, (BLUE, RED), 2)
    tassel(card.at(-180 - 186j, 1.05, 4))
    ribbon(card, curve("20,-70 110,-80 176,-20 150,70 116,140 150,216 168,262"), 34, (BLUE, RED), 4)
    tassel(card.at(168 + 256j, 1.1, -6))
    p.shape(symmetric("0,-418 17,-376 31,-300 37,-100 !40,196 0,196"), BLUE, 2.8)
    p.tint(loop("!0,-410 !0,196 !-38,196 -35,-100 -29,-300 -15,-376"), STEEL)
    p.hatch(loop("!0,-418 17,-376 31,-300 37,-100 !40,196 !0,196"), 0, 30, 4, flat=0.46, broken=0.08)
    p.line(curve("0,-414 0,-20"), 2, taper=0.3)
    p.line(curve("-19,-320 -25,-180 -27,-40"), 1.2)
    p.shape(symmetric("0,-30 9,-6 20,10 !22,196 0,196"), YELLOW, 1.8)
    for index, y in enumerate(range(164, 20, -30)):  # a vine, etched in the gilt
        p.at(1j * y, mirror=bool(index % 2)).line(scroll(-4 + 18j, -62, 68, -1.25), 1.8)
    sash(p, curve("-42,-196 0,-176 41,-138"), 36, RED)
    sash(p, curve("-44,-92 0,-70 44,-34"), 36, RED)
    _hilt(p.at(214j))


def _hilt(p: Plate) -> None:
    bow = curve("-10,170 -58,168 -102,128 -116,72 -92,20 -40,2")
    for at, degrees in ((22, -62), (34, -24), (46, 14)):
        quillon(p, scroll(bow[at], degrees, 92, 1.15), 9)
    for at in range(16, 62, 7):
        outward = (bow[at] + 44 - 88j) / abs(bow[at] + 44 - 88j)
        p.shape(drop(bow[at], bow[at] + 27 * outward, 0.62), YELLOW, 1.7)
    p.shape(swell(bow, 12, 16, 22, 19, 20), YELLOW, 2.4, shade=7)
    p.line(bow[8:-6], 1.2)
    grip(p.at(0, 1, 180), -166, -14, 23)
    for mirror in (False, True):
        arm = p.at(0, mirror=mirror)
        quillon(arm, scroll(0j, 4, 196, -1.2, 0.05), 23)
        arm.shape(almond(30 - 4j, 72 - 32j, 0.42, 0.12), YELLOW, 1.7, shade=4)
    p.shape(symmetric("0,-52 14,-32 36,-22 !42,0 30,20 0,28"), YELLOW, 2.4, shade=9)
    for petal in range(10):
        p.shape(drop(-3j, -3j + 23 * turn(36 * petal), 0.4), ORANGE, 1.2)
    p.shape(ellipse(-3j, 10), RED, 1.8, shade=4)


def basto(card: Plate) -> None:
    p = card.at(6 + 4j, 1, -19)
    ribbon(p, curve("60,-210 130,-250 176,-200 150,-130 176,-70"), 34, (RED,), 2)
    ribbon(p, curve("-20,210 -90,190 -150,230 -190,190 -226,214"), 32, (RED,), 2)
    for base, degrees, scale in (
        (-70 - 130j, -62, 1.1),
        (58 - 20j, 66, 1.15),
        (-46 + 70j, -70, 1.1),
        (34 + 190j, 62, 0.9),
    ):
        sprig(p.at(base, scale, degrees, mirror=degrees > 0))
    for base, degrees, scale in (
        (-74 - 226j, -52, 1.15),
        (62 - 112j, 54, 1.0),
        (-40 + 140j, -56, 0.8),
        (24 + 280j, 50, 0.6),
    ):
        stub = p.at(base, scale, degrees)
        stub.shape(loop("!-30,24 -20,-8 !-18,-36 !18,-36 20,-8 !30,24"), GREEN, 2.6, shade=13, degrees=90)
        stub.shape(ellipse(-36j, 19, 9.5), YELLOW, 2)
        stub.line(ellipse(-36j, 10, 4.5, 0, 320), 1.2)
    trunk = loop(
        "-4,-396 30,-394 58,-372 86,-340 82,-296 88,-262 72,-218 78,-160 60,-104 64,-30 48,36 52,110 36,176 38,250 "
        "24,316 !24,368 "
        "!-16,408 -21,330 -32,262 -30,190 -49,120 -47,50 -64,-20 -61,-90 -80,-160 -76,-226 -94,-286 -78,-330 -72,-362 "
        "-40,-380"
    )
    p.shape(trunk, GREEN, 3.2)
    p.hatch(trunk, 52, 86, 4.6, broken=0.28)
    p.hatch(trunk, 22, 24, 4.4)
    for _ in range(70):
        y, across, length = p.rng.uniform(-350, 300), p.rng.uniform(-0.85, 0.5), p.rng.uniform(24, 70)
        down = np.linspace(y, y + length, 9)
        half = np.interp(down, [-390, -320, -200, 100, 380], [40, 80, 74, 46, 18])
        p.line(across * half + 2 * np.sin(down / 13) + 1j * down, 1.5)
    for where, scale, degrees in ((-22 - 310j, 16, 10), (-20 - 100j, 12, -6), (-8 + 96j, 10, 5), (-6 + 290j, 6.5, 0)):
        knot(p.at(where, scale, degrees), YELLOW)
        p.line(ellipse(where, scale * 2.3, scale * 3.7, 130, 330), 1.6)
    p.shape(almond(25 + 364j, -16 + 408j, 0.42), YELLOW, 2)
    p.shape(almond(15 + 375j, -6 + 397j, 0.36), BARE, 1.1)
    for path in ("84,-226 30,-196 -30,-168 -78,-152", "66,-44 20,-10 -24,14 -58,24", "49,138 14,170 -16,192 -40,202"):
        sash(p, curve(path), 40, RED)
