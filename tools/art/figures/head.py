"""The head without its moving features. The origin is between the eyes."""

import numpy as np

from tools.art.engraving.curves import Curve, drop, ellipse, loop, symmetric, turn
from tools.art.figures.beards import beard, beard_behind
from tools.art.figures.block import Block
from tools.art.figures.coiffures import COIFFURES
from tools.art.figures.hair import hair_behind, hair_in_front
from tools.art.figures.hats import hat_behind, hat_in_front
from tools.art.figures.looks import BLUE, CLAY, GOLD, LINEN, RED, Look, blend

_SIDEBURN = "!59,-48 !44,-50 50,-24 50,2 !45,16 !47,17 !39,31 !44,30 !39,41 !47,38 !47,45 58,32 60,4"
_SIDEBURN_ABOVE_A_PUFF = "!59,-48 !44,-50 50,-24 !49,12 !60,7"
_EARRINGS = {"carnation": "hoop", "rodetes": "cluster"}


def head(p: Block, look: Look, variant: str) -> None:
    puffed, coiffure = variant == "puffed", COIFFURES.get(look.hair)
    if coiffure is None:
        _villager(p, look, puffed)
        return
    if coiffure.behind:
        coiffure.behind(p, look)
    for side in p.sides() if coiffure.ears else ():
        _ear(side.at(54, 0.9 if look.woman else 1), look)
    beard_behind(p, look, puffed)
    _face(p, look, puffed)
    beard(p, look, puffed)
    coiffure.in_front(p, look)
    for side in p.sides() if coiffure.earring and not puffed else ():
        _earring(side.at(complex(look.face.cheek + 5, 24)), coiffure.earring)


def _villager(p: Block, look: Look, puffed: bool) -> None:
    hat_behind(p, look)
    hair_behind(p, look)
    if look.hair not in ("scarf", "rodetes", "mantilla", "carnation"):
        for side in p.sides():
            _ear(side.at(54, 1.15 if look.hair == "cap" else 0.9 if look.woman else 1), look)
    _face(p, look, puffed)
    hair_in_front(p, look)
    if look.woman and look.hair != "scarf" and not puffed:
        for side in p.sides():
            _earring(side.at(complex(look.face.cheek + 5, 24)), _EARRINGS.get(look.hair, "drop"))
    hat_in_front(p, look)


def _face(p: Block, look: Look, puffed: bool) -> None:
    face = look.face
    chin = (80 if look.woman else 83) + face.length
    cheek = "!56,4 74,17 82,40 72,63 !44,73" if puffed else f"56,-2 {face.cheek},26 {face.jaw},56"
    outline = symmetric(f"0,-80 37,-70 55,-38 {cheek} {face.chin + 2},{chin - 5} 0,{chin}")
    neck = look.build.neck
    p.cast(symmetric(f"0,60 {neck - 2},60 {neck - 4},{chin} 0,{chin + 6}"), 1 + 5j)
    with p.form(outline, look.skin, 2.8, 8, cuts=0):
        _whiskers(p, look)
        for side in p.sides():
            _cheek(side, look, puffed)
            _wrinkles(side, look, puffed)
        _mark(p, look, chin, puffed)
        if not look.woman and not puffed:
            p.feather("57,-30 58,0 57,26", "49,-22 49,8 50,32", 15, 1.2)
        if look.face.age > 1 and look.woman:
            p.cut("-22,-40 0,-43 22,-40|-15,-47 0,-50 15,-47", 0.8)
        p.cut(f"-7,{chin - 14} 0,{chin - 16} 7,{chin - 14}", 1.3)
        if face.jaw > 50:
            p.cut("-30,68 -18,75 -8,77|30,68 18,75 8,77", 1.2)
    if face.whiskers == "sideburns":
        for side in p.sides():
            with side.form(loop(_SIDEBURN_ABOVE_A_PUFF if puffed else _SIDEBURN), "#66544a", 1.6):
                side.feather("60,-40 60,0 56,32", "50,-28 51,10 44,42", 17, 1.3, -0.1)


def _ear(p: Block, look: Look) -> None:
    with p.form(loop("-2,-5 7,-12 15,-7 14,8 9,19 4,26 -3,22"), look.skin, 2.2):
        p.dim(loop("1,-1 8,-5 9,6 3,15"))
        p.cut("3,-2 8,-7 11,-2 9,9|3,4 7,8 4,16", 1.3)


def _earring(p: Block, kind: str) -> None:
    if kind == "hoop":
        p.line(ellipse(12j, 8, 11), 4.6, taper=0)
        hoop: Curve = np.concatenate([ellipse(12j, 9.2, 12.2), ellipse(12j, 6.8, 9.8)[::-1]])
        p.fill(hoop, GOLD)
    elif kind == "pearl":
        p.dot(4j, 3, GOLD, 1.1)
        p.shape(drop(6j, 26j, 0.55), "#fffaf0", 1.4)
    elif kind == "cluster":
        p.dot(8j, 4.5, GOLD, 1.3)
        for bead in (-5 + 17j, 5 + 17j, 24j, 17j):
            p.dot(bead, 3.2, LINEN, 1.1)
    else:
        p.shape(drop(2j, 24j, 0.48), GOLD, 1.5, 2)
        p.dot(1j, 3, GOLD, 1.1)
        p.dot(17j, 2.2, RED, 0.7)


def _cheek(p: Block, look: Look, puffed: bool) -> None:
    centre, across, down = (54 + 40j, 21, 20) if puffed else (complex(look.face.cheek - 19, 27), 13, 10)
    strength = 0.36 if look.woman or puffed else 0.22
    blush = ellipse(centre, across * 1.1, down * 1.1)
    p.tint(blush, blend(look.skin, "#e2604c", strength * (1 if puffed else 0.45)))
    for step in np.linspace(-0.85, 0.85, 8):  # engraved in the colour, since ink here would read as whiskers
        stroke = (step + 1j * np.sqrt(1 - step**2) * np.array([-1, 1])) * turn(35)
        p.line(
            centre + across * stroke.real + 1j * down * stroke.imag, 1.4, blend(look.skin, "#d85040", strength * 1.3)
        )
    if puffed:
        p.cut("30,24 21,38 21,54 30,68", 2.8)
        p.line(ellipse(centre, 15, 15, -80, -15), 4, LINEN, 0.9)
        p.cut("72,34 73,44 69,54|66,46 64,54 59,59", 1.2)
    elif look.face.mark == "freckles":
        for spot in (27 + 20j, 34 + 24j, 41 + 19j, 31 + 30j, 40 + 28j, 22 + 26j):
            p.tint(ellipse(spot, 1.1), "#a8683c")


def _wrinkles(p: Block, look: Look, puffed: bool) -> None:
    face = look.face
    if face.age and not puffed:
        x = face.nose
        p.cut(f"{x + 7},26 {x + 15},34 {x + 20},{42 if look.woman else 52}", 1.1 if look.woman else 1.5)
    if face.age > 1:
        p.cut("46,0 52,-3|46,4 53,5|45,8 51,12", 1)
        if not puffed:
            p.cut(f"{face.jaw - 1},36 {face.jaw - 4},50 {face.jaw - 11},62", 0.8 if look.woman else 1.1)


def _mark(p: Block, look: Look, chin: float, puffed: bool) -> None:
    mark, corner = look.face.mark, look.face.mouth + 11
    if mark == "cleft":
        p.cut(f"0,{chin - 11} 0.6,{chin - 7} 0,{chin - 3}", 1.6)
    elif mark == "smudge":  # of glaze or of clay, and well away from the mouth, where it would pass for a tongue
        p.cut("-48,17 -40,14 -31,15|-46,22 -40,20 -34,20", 3.2, BLUE if look.woman else CLAY)
    for side in p.sides():
        if mark == "dimples" and not puffed:
            side.cut(f"{corner},44 {corner + 2},49 {corner},54", 1.3)
        elif mark == "weathered":
            side.cut("44,2 51,-1|44,6 51,8|18,17 30,20 42,15|0,-37 12,-38 24,-35", 1)


def _whiskers(p: Block, look: Look) -> None:
    if look.face.whiskers == "mole":
        p.solid(ellipse(-31 + 38j, 1.6))
    elif look.face.whiskers == "stubble":
        jowl = symmetric("0,35 20,36 38,42 !62,26 62,60 40,84 0,90")
        p.tint(jowl, blend(look.skin, "#6c6058", 0.22))
        with p.inside(jowl):
            for row in range(28, 86, 5):
                for column in range(-60, 60, 5):
                    root = complex(column + p.rng.uniform(0, 4), row + p.rng.uniform(0, 4))
                    p.line(np.array([root, root + 2.2j + column / 60]), 0.75)
