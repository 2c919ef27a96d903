"""The deck at full size, before a lesson relies on it: the four suits, and then the order of the cards."""

from itertools import groupby

import pygame
from pygame import FRect

from truc_game.i18n import N_, tr
from truc_game.prose.words import sentence, suit_name
from truc_game.rules.house import Rules
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON_WIDTH,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    TITLE_LINE,
    columns,
    placed,
    row,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import sheet
from truc_game.ui.render.theme import BODY, FADED, HEADING, LEAD, NOTE, RED, STRONG
from truc_game.ui.render.widgets import Action, Button, Look, back_tool, draw_tools
from truc_game.ui.shell.scene import Context, Scene

_SUITS = {"5o": N_("round and gold"), "5c": N_("goblets"), "5e": N_("blue blades"), "5b": N_("wooden cudgels")}
_WIDEST = 150
# The rungs of the ranking that each caption spans.
_CAPTIONS = (
    (2, N_("the two aces")),
    (2, N_("the 7 of swords and the 7 of coins")),
    (1, N_("any 3")),
    (1, N_("the other sevens")),
    (3, N_("sixes, fives and fours")),
)


class DeckScene(Scene):
    def __init__(self, context: Context, then: Action) -> None:
        super().__init__(context)
        self._then, self.ranking = then, False

    @property
    def first_focus(self) -> str:
        return "next"

    def _next(self) -> None:
        if self.ranking:
            self.close()
            self._then()
        self.ranking = True
        self.stack.renew()

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, tr("Which card wins") if self.ranking else tr("The four suits"))
        words, cards, foot = stack(page, 2 * LINE + GAP, REST, LARGE_BUTTON, gap=LINE)
        if self.ranking:
            canvas.text(
                tr("A card beats all those to its right. The threes and better are the good cards."), words, LEAD
            )
            _draw_ranking(canvas, cards)
        else:
            canvas.text(
                tr("Each suit has a 3, 4, 5, 6 and 7, with the number in the corner. Two aces make 22 cards."),
                words,
                LEAD,
            )
            _draw_suits(canvas, cards)
        go_on = Button("next", tr("Next"), self._next, look=Look.MAIN, keys=(pygame.K_RIGHT,))
        go_on.draw(canvas, placed(foot, (BUTTON_WIDTH, foot.h)))
        draw_tools(canvas, [back_tool(self.close)])


def _draw_suits(canvas: Canvas, box: FRect) -> None:
    for (card, looks), cell in zip(_SUITS.items(), columns(box, len(_SUITS)), strict=True):
        picture, name, note = stack(cell, REST, TITLE_LINE, LINE, gap=2)
        canvas.card(card, picture.center, min(picture.h / art.CARD_RATIO, _WIDEST))
        canvas.text(sentence(suit_name(card[-1])), name, HEADING)
        canvas.text(tr(looks), note, BODY.inked(FADED))


def _draw_ranking(canvas: Canvas, box: FRect) -> None:
    rungs = [list(equals) for _, equals in groupby(Rules().deck, lambda card: card.strength)]
    _, ends, cards, captions = stack(box, 2 * LINE, LINE, box.w / len(rungs) * art.CARD_RATIO, REST)
    cells = columns(cards, len(rungs), 0)
    for equals, cell in zip(rungs, cells, strict=True):
        canvas.card(min(equals, key=lambda card: "coeb".index(card.suit)), cell.center, cell.w - GAP / 2)
    spans = row(captions, *(count * cells[0].w for count, _ in _CAPTIONS), gap=0)
    for (_, words), span in zip(_CAPTIONS, spans, strict=True):
        canvas.box(placed(span, (span.w - GAP, 2), down=0), FADED)
        canvas.text(tr(words), span.inflate(-GAP / 2, -GAP), STRONG, down=0)
    strong, line, weak = row(ends, REST, 3 * cells[0].w, REST)
    canvas.text(tr("strongest"), strong, STRONG.inked(RED), 0)
    canvas.shape(placed(line, (line.w, GAP + 4)), art.RIGHT, RED, None)
    canvas.text(tr("weakest"), weak, NOTE, 1)
