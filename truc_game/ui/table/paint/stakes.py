"""What is being played for: the truc's stones on a straw mat, and the envit's on a pewter one."""

from math import cos, sin
from typing import NamedTuple

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.words import move_name, points_text
from truc_game.rules.betting import Bet
from truc_game.rules.hand import Hand, Reason
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.theme import GOLD, PAPER, RED, Type
from truc_game.ui.render.widgets import square, tag
from truc_game.ui.table import pace
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.score import paint_stone

_STONE, _ORANGE = 21, 42
_DROP = 26  # from which a new stone falls
_ENVITS = (Reason.ENVIT, Reason.ENVIT_REFUSED)


class Stake(NamedTuple):
    name: str
    words: str
    standing: int
    asked_for: int = 0  # by a bet that has no answer yet
    asked_now: bool = False


def _stake(hand: Hand, bet: Bet, standing: int) -> Stake:
    name, worth = move_name(bet.call), points_text(bet.worth, hand.rules.cama)
    if bet.refused:
        return Stake(name, tr("refused"), standing)
    if bet.accepted:
        return Stake(name, worth, bet.worth)
    if bet is hand.waiting:
        return Stake(tr("{call}?", call=name), worth, standing, bet.worth, asked_now=True)
    return Stake(tr("{call}?", call=name), tr("after the envit"), standing, bet.worth)


def truc_stake(hand: Hand) -> Stake:
    if hand.truc is None:
        return Stake(
            tr("Tricks") if hand.envit else tr("At stake"), points_text(hand.stake, hand.rules.cama), hand.stake
        )
    return _stake(hand, hand.truc, hand.stake)


def envit_stake(hand: Hand) -> Stake | None:
    return _stake(hand, hand.envit, 0) if hand.envit else None


def paint_stakes(easel: Easel, why_not: str = "") -> None:
    """``why_not`` tells why other bets cannot be made now."""
    canvas, table, layout = easel[:3]
    if table.hand is None:
        return
    paid = {scored.reason in _ENVITS for scored in table.account}
    _paint_mat(easel, "truc", layout.truc_mat, truc_stake(table.hand), paid=False in paid)
    if envit := envit_stake(table.hand):
        _paint_mat(easel, "envit", layout.envit_mat, envit, paid=True in paid)
    if table.hand.envit and table.hand.envit.refused:
        cross = layout.envit_mat.inflate(-34, -20)
        for stroke in (((0, 0), (1, 1)), ((0, 1), (1, 0))):
            canvas.curve(cross.inflate(3, 3), stroke, PAPER, 7)
        for stroke in (((0, 0), (1, 1)), ((0, 1), (1, 0))):
            canvas.curve(cross, stroke, RED, 4)
    if easel.explain:
        tip = "\n".join(filter(None, [tr("Whoever takes the tricks takes these stones."), why_not]))
        canvas.spot(Spot("stake", layout.truc_mat.inflate(0, 50).move(0, 20), tip=tip))


def _paint_mat(easel: Easel, kind: str, mat: FRect, stake: Stake, paid: bool) -> None:
    canvas, table, width = easel.canvas, easel.table, easel.layout.mat_label
    if stake.asked_now:
        canvas.image("table/burst.webp", mat.inflate(0.9 * mat.w, 0.9 * mat.h))
    canvas.image(f"table/mat-{kind}.webp", mat)
    most = 0 if paid else max(stake.standing, stake.asked_for)
    fall = _DROP * (1 - easel.progress(table.last_bet, pace.APPEAR)) if stake.asked_now else 0
    if most >= table.rules.cama:
        canvas.image("table/cama.webp", square((mat.centerx + 2, mat.centery - 10 - fall), _ORANGE))
    else:
        places = {number: _in_a_heap(mat, number, most) for number in range(most)}
        for number, (x, y) in sorted(places.items(), key=lambda item: item[1][1]):
            new = number >= stake.standing
            paint_stone(canvas, (x, y - new * fall), _STONE, number, bona=new)
    name = FRect(0, mat.bottom - 2, width, 20).move_to(centerx=mat.centerx)
    if stake.asked_now:
        tag(canvas, stake.name, name.center, GOLD, name.size, 15)
    else:
        canvas.text(stake.name, name, Type(15, PAPER, "Semibold"))
    canvas.text(stake.words, FRect(name.x + 3, name.bottom + 1, width - 6, 29), Type(17, GOLD, "Bold"), down=0)


def _in_a_heap(mat: FRect, number: int, count: int) -> tuple[float, float]:
    reach = 0 if count == 1 else min(9.5, 0.34 * mat.w / count**0.5) * (number + 0.6) ** 0.5
    return mat.centerx + reach * cos(2.4 * number), mat.centery - 3 + 0.55 * reach * sin(2.4 * number)
