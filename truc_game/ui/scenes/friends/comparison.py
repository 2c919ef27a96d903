"""The end of a friend's hands: both results, hand by hand."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from truc_game.formats.kinds import set_hands
from truc_game.formats.record import Record
from truc_game.i18n import N_, tr
from truc_game.play.competitions.friends import both_results
from truc_game.prose.days import signed
from truc_game.prose.friends import lead_text, line_to_send_back
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    BUTTON_WIDTH,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    TITLE_LINE,
    columns,
    inset,
    placed,
    row,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import cloth_box, slate
from truc_game.ui.render.theme import BODY, CHALK, DIM_CHALK, GOLD, HEADING, LABEL, LEAD, TITLE
from truc_game.ui.render.widgets import Button, Look, Pager, arrow, back_tool, draw_tools
from truc_game.ui.scenes.copying import Copier
from truc_game.ui.scenes.hand_by_hand import Results, draw_hands
from truc_game.ui.shell.scene import Context, Scene

_SLATE, _HANDS = (-290, 46, 580, 196), (-410, 306, 820, 280)  # placed as the room is
_PAGE = 10  # hands


class ComparisonScene(Scene):
    def __init__(self, context: Context, record: Record, review: Callable[[int], object]) -> None:
        """``review`` opens a hand's review. It is handed in, since a review also leads here."""
        super().__init__(context)
        self.own, self.theirs = both_results(record)
        self._record, self._review = record, review
        self._pager = Pager(len(self.own), _PAGE)
        self._copier = Copier()

    @property
    def first_focus(self) -> str:
        return "review"

    def scroll(self, steps: int) -> None:
        self._pager.turn(steps)

    def draw(self, canvas: Canvas) -> None:
        self._draw_verdict(canvas, inset(slate(canvas, cloth_box(canvas, *_SLATE))))
        hands, foot = stack(cloth_box(canvas, *_HANDS), REST, LARGE_BUTTON, gap=2 * GAP)
        self._draw_page(canvas, hands)
        review, copy = columns(placed(foot, (2 * BUTTON_WIDTH + GAP, foot.h)), 2)
        first_shown = partial(self._review, self._pager.shown.start)
        Button("review", tr("Review"), first_shown, look=Look.MAIN).draw(canvas, review)
        line = line_to_send_back(self.own, self.theirs, bool(self._record.helped))
        self._copier.button(tr("Copy the result"), line).draw(canvas, copy)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_verdict(self, canvas: Canvas, box: FRect) -> None:
        heading, verdict, totals, notes = stack(box, TITLE_LINE, REST, TITLE_LINE, REST, gap=0)
        own, theirs = sum(self.own), sum(self.theirs)
        canvas.text(tr("The same cards"), heading, TITLE.inked(GOLD))
        canvas.text(lead_text(own - theirs), verdict, HEADING.inked(CHALK))
        canvas.text(f"{tr('You')} {signed(own)} · {tr('Friend')} {signed(theirs)}", totals, LEAD.inked(CHALK))
        canvas.text(self._notes(), notes, BODY.inked(DIM_CHALK))

    def _notes(self) -> str:
        record, played = self._record, len(self.own)
        notes = [tr("Played with help.")] if record.helped else []
        if played < (hands := set_hands(record.kind) or 0) and record.match.winner is not None:
            cut_short = N_("A team won {legs} legs, which ended the run after {n} of its {hands} hands.")
            notes.append(tr(cut_short, legs=record.match.rules.cames, n=played, hands=hands))
        return " ".join([*notes, tr("Click a hand to review it.")])

    def _draw_page(self, canvas: Canvas, box: FRect) -> None:
        earlier, middle, later = row(box, BUTTON, REST, BUTTON)
        numbers, cards = stack(middle, LINE, REST, gap=0)
        hands = range(len(self.own))[self._pager.shown]
        cells = draw_hands(canvas, cards, hands, Results(self.own, self.theirs, tr("Friend")), self._review)
        for hand, cell in zip(hands, cells, strict=True):
            canvas.text(str(hand + 1), cell.move_to(y=numbers.y, h=numbers.h), LABEL.inked(CHALK))
        for way, key, points, side in (
            (-1, pygame.K_PAGEUP, art.LEFT, earlier),
            (1, pygame.K_PAGEDOWN, art.RIGHT, later),
        ):
            if 0 <= self._pager.page + way < self._pager.pages:
                turn = Button(f"page:{way}", "", partial(self.scroll, way), look=Look.QUIET, keys=(key,))
                arrow(canvas, turn, placed(side, (BUTTON, BUTTON)), points)
