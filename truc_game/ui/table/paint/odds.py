"""The numbers behind a piece of advice: a bet's odds, and the cards that a rival may hold."""

from pygame import FRect

from truc_game.coach.lines import Numbers
from truc_game.coach.odds import Likely, Odds
from truc_game.i18n import tr
from truc_game.prose.words import percent
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    GAP,
    LARGE_BUTTON,
    REST,
    SMALL_LINE,
    columns,
    inset,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BLUE, FAINT, INK, LABEL, NOTE, RED, STRONG
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel

_STONES, _LIKELY_STEP = 20, 46


def paint_numbers(easel: Easel, numbers: Numbers) -> None:
    canvas = easel.canvas
    odds, likely = stack(easel.layout.advice.inflate(-GAP, 0).move(-GAP / 2, 0), LARGE_BUTTON, REST, gap=5)
    if numbers.odds:
        canvas.panel(odds)
        _paint_odds(canvas, numbers.odds, inset(odds))
    if numbers.likely:
        canvas.panel(likely)
        _paint_likely(easel, numbers.likely, inset(likely))


def _paint_odds(canvas: Canvas, odds: Odds, box: FRect) -> None:
    """Twenty stones: those that go well are coloured, and a mark stands where they must reach."""
    (words, stones), colour = rows(box, 2, 2), BLUE if odds.often >= odds.needed else RED
    for index, cell in enumerate(columns(stones, _STONES, 0)):
        canvas.disc(square(cell.center, 11), colour if 100 * index < odds.often * _STONES else FAINT)
    canvas.box(placed(stones, (2.5, stones.h), odds.needed / 100), INK)
    left, right = columns(words, 2, 4)
    canvas.text(tr("You win: {share}", share=percent(odds.often / 100)), left, LABEL.inked(colour), 0)
    canvas.text(tr("Needed: {share}", share=percent(odds.needed / 100)), right, LABEL, 1)


def _paint_likely(easel: Easel, likely: Likely, box: FRect) -> None:
    canvas = easel.canvas
    words, *cells = row(box, REST, *[_LIKELY_STEP] * len(likely.cards), gap=2)
    canvas.text(tr("{name} may hold", name=name_of(easel.table, likely.seat)), words, STRONG.inked(RED), 0)
    for (card, chance), cell in zip(likely.cards, cells, strict=True):
        picture, figure = stack(cell, REST, SMALL_LINE, gap=0)
        canvas.card(card, picture.center, picture.h / art.CARD_RATIO)
        canvas.text(percent(chance / 100), figure, NOTE.inked(INK))
