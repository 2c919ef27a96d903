"""Where the pips lie on each card, inside its frame. Positions are pixels from the card's centre."""

from collections.abc import Callable

from tools.art.deck.aces import basto, espasa
from tools.art.deck.ornaments import cartouche, fleuron, ribbon, rule, sash, tendril
from tools.art.deck.pips import OLIVE_WOOD, PALE_WOOD, club, coin, cup, sabre, sword
from tools.art.engraving.curves import curve, scroll
from tools.art.engraving.plate import Plate
from tools.art.engraving.press import BLUE, BROWN
from truc_game.rules.cards import Card

SIZE = (600, 948)
_HALF_WIDTH, _HALF_HEIGHT = 254, 420  # of the frame
# The pinta: gaps in the frame's top and bottom, as percentages, that name the suit of a card held in a fan.
_PINTA = {"o": (), "c": (37, 63), "e": (20, 40, 60, 80), "b": (14, 28, 43, 57, 71, 86)}


def face(card: Card, seed: int) -> Plate:
    plate = Plate(SIZE, seed)
    p = plate.at(complex(*SIZE) / 2)
    for degrees in (0, 180):
        half = p.at(0, 1, degrees)
        stops = [_HALF_WIDTH * (share / 50 - 1) for share in (-0.3, *_PINTA[card.suit], 100.3)]
        for start, end in zip(stops[::2], stops[1::2], strict=True):
            half.line(curve(f"{start},{-_HALF_HEIGHT} {end},{-_HALF_HEIGHT}"), 3.6, taper=0)
        half.line(curve(f"{_HALF_WIDTH},{-_HALF_HEIGHT} {_HALF_WIDTH},{_HALF_HEIGHT}"), 3.6, taper=0)
        half.at(-221 - 370j).letter(str(card.number), 74, narrow=0.8)
    if card.suit in "oc":
        _round_pips(p, card)
    elif card.number == 1:
        (espasa if card.suit == "e" else basto)(p)
    else:
        (_swords if card.suit == "e" else _clubs)(p, card.number)
    return plate


def _round_pips(p: Plate, card: Card) -> None:
    coins = card.suit == "o"
    pip: Callable[[Plate], None] = coin if coins else cup
    x, y, size = (114, 290, 1.62) if coins else (122, 300, 1.66)
    corners = [complex(across, down) for across in (-x, x) for down in (-y, y)]
    places = {
        2: [-196j, 196j],
        3: [-58 - 264j, 96, -76 + 264j],
        4: corners,
        5: corners,
        6: [*corners, -x, x],
        7: [*corners, -x + 56j, x + 56j, -120j],
    }[card.number]
    for place in places:
        scale = {2: 3.2, 3: 2.58 if coins else 2.46}.get(card.number, size)
        pip(p.at(place, scale, p.rng.uniform(-1, 1) * (9 if coins else 0.8)))
    if card.number == 5:
        coin(p.at(0, 3.2), great=True) if coins else cup(p.at(0, 2.3))
    elif card.number == 4:
        cartouche(p.at(-30j), "DE FIL · CLASSE 1a" if coins else "ENVIDE I TRUQUE")
    elif card.number == 2:
        rule(p.at(0, 1.05))


def _both_ends(p: Plate) -> tuple[Plate, Plate]:
    return p, p.at(0, 1, 180)


def _swords(p: Plate, number: int) -> None:
    if number == 2:
        sabre(p.at(-96 + 10j, 7.5, 180, mirror=True))
        sabre(p.at(96 - 10j, 7.5, 0, mirror=True))
        fleuron(p.at(0, 0.95))
    elif number == 3:
        sabre(p.at(-128 + 14j, 7.4, 180, mirror=True))
        sabre(p.at(122 + 14j, 7.4, 180))
        sabre(p.at(-14j, 7.4))
    elif number == 4:
        for end in _both_ends(p):
            for side in (-1, 1):
                sword(end.at(side * 100 - 206j, 3.6, side * 19))
                tendril(end.at(0, mirror=side < 0), scroll(70 + 0j, -24, 170, 1.3))
            fleuron(end.at(-290j, 1.0))
        fleuron(p.at(0, 0.4))
    else:
        across = number != 6
        for end in _both_ends(p):
            for x in (-132, 132) if number == 5 else (-132, 0, 132):
                sword(end.at(x - (226j if across else 206j), 3.4 if across else 3.8))
            if number == 5:
                fleuron(end.at(-216j, 1.25))
        if across:
            sword(p.at(0, 3.9, -90))


def _clubs(p: Plate, number: int) -> None:
    if number == 2:
        club(p.at(-96 + 14j, 7.2, -2), OLIVE_WOOD, 0.7)
        club(p.at(96 - 14j, 7.2, 178), BROWN, 0.7)
    elif number == 3:
        ribbon(p, curve("-10,-130 -74,-200 -72,-280 -112,-352"), 32, (BLUE,), 1)
        ribbon(p, curve("0,120 44,210 26,290 50,376"), 32, (BLUE,), 1)
        club(p.at(-6j, 7.7), BROWN, 0.56)
        club(p.at(6 + 14j, 7.9, 203), PALE_WOOD, 0.56)
        club(p.at(-6 + 14j, 7.9, 157), OLIVE_WOOD, 0.56)
        sash(p, curve("-54,-64 -16,-40 30,-38 56,-58"), 34, BLUE)
        sash(p, curve("50,4 24,28 -24,40 -58,32"), 34, BLUE)
    elif number == 4:
        for y, colours in ((-214j, (BROWN, OLIVE_WOOD)), (214j, (OLIVE_WOOD, BROWN))):
            for side, colour in zip((-1, 1), colours, strict=True):
                club(p.at(side * 104 + y, 3.3, side * 13), colour)
            fleuron(p.at(y - 50j, 0.95))
        rule(p.at(0, 1.15))
    elif number == 5:
        for end in _both_ends(p):
            club(end.at(-116 - 226j, 3.3, 198), BROWN)
            club(end.at(116 - 226j, 3.3, 162), OLIVE_WOOD)
            fleuron(end.at(-176j, 1.0))
        club(p.at(0, 3.7, 90), PALE_WOOD, 0.9)
    else:
        y, size = (230j, 3.3) if number == 7 else (208j, 3.7)
        for end, colours in zip(_both_ends(p), ((OLIVE_WOOD, BROWN), (BROWN, OLIVE_WOOD)), strict=True):
            for x in (-130, 0, 130):
                club(end.at(x - y, size, 0 if x else 180), colours[x == 0], 3.3 / size)
        if number == 7:
            club(p.at(0, 3.8, 90), PALE_WOOD, 0.9)
