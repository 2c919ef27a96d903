"""What is being played for: the truc's stones on a straw mat, and the envit's on a pewter tray."""

from math import cos, sin

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.words import move_name
from truc_game.rules.betting import Bet
from truc_game.rules.hand import Reason
from truc_game.rules.moves import ENVIT, TRUC, Call
from truc_game.ui.render.boxes import SMALL_LINE, Point, placed, square
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import CHALK, NOTE
from truc_game.ui.table import pace
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.score import paint_stone

_STONE, _ORANGE = 0.28, 0.58  # of a mat's width
_DROP = 26  # from which a new stone falls
_ENVITS = (Reason.ENVIT, Reason.ENVIT_REFUSED)


def paint_stakes(easel: Easel, why_not: str = "") -> None:
    """``why_not`` tells why other bets cannot be made now."""
    canvas, table, layout = easel[:3]
    hand = table.hand
    if hand is None:
        return
    paid = {scored.reason in _ENVITS for scored in table.account}
    if False not in paid:
        _paint_mat(easel, TRUC, layout.truc_stake, hand.truc, hand.stake)
    if (envit := hand.envit) and not envit.refused and True not in paid:
        _paint_mat(easel, ENVIT, layout.envit_stake, envit, envit.worth if envit.accepted else 0)
    if easel.explain:
        tip = "\n".join(filter(None, [tr("Whoever takes the tricks takes these stones."), why_not]))
        canvas.spot(Spot("stake", layout.truc_stake, tip=tip))


def _paint_mat(easel: Easel, kind: Call, room: FRect, bet: Bet | None, standing: int) -> None:
    """It keeps its name through every raise. Stones that are asked for, beyond those ``standing``, are gold."""
    canvas, table, mat = easel.canvas, easel.table, easel.layout.mat(room)
    canvas.image(f"table/mat-{kind}.webp", mat)
    most = bet.worth if bet and not bet.refused else standing
    fall = _DROP * (1 - easel.progress(table.last_bet, pace.APPEAR)) if table.hand and bet is table.hand.waiting else 0
    if most >= table.rules.cama:
        canvas.image("table/cama.webp", square((mat.centerx, mat.centery - 5 - fall), _ORANGE * mat.w))
    else:
        places = {number: _in_a_heap(mat, number, most) for number in range(most)}
        for number, (x, y) in sorted(places.items(), key=lambda item: item[1][1]):
            new = number >= standing
            paint_stone(canvas, (x, y - new * fall), _STONE * mat.w, number, bona=new)
    words = move_name(kind) + (f" · {most}" if most < table.rules.cama else "")
    canvas.text(words, placed(room, (room.w, SMALL_LINE - 2), down=1), NOTE.inked(CHALK))


def _in_a_heap(mat: FRect, number: int, count: int) -> Point:
    reach = 0 if count == 1 else mat.w * min(0.13, 0.34 / count**0.5) * (number + 0.6) ** 0.5
    return mat.centerx + reach * cos(2.4 * number), mat.centery - 2 + 0.55 * reach * sin(2.4 * number)
