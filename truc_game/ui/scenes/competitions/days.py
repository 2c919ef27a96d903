"""The day's deals: a calendar, and each day's result beside the master's."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

import pygame
from pygame import FRect

from truc_game.formats.kinds import DAYS_HANDS
from truc_game.i18n import tr, trn
from truc_game.play import clock
from truc_game.play.competitions.calendar import Comparison
from truc_game.prose.days import line_to_share, month_name, signed, weekdays
from truc_game.storage.career import Day
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    BUTTON_WIDTH,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    TITLE_LINE,
    WIDE_GAP,
    columns,
    grid,
    inset,
    placed,
    row,
    rows,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import calendar_leaf, cloth_box, slate
from truc_game.ui.render.theme import (
    BODY,
    CHALK,
    DIM_CHALK,
    FADED,
    GOLD,
    HEADING,
    INK,
    LEAD,
    NOTE,
    RED,
    STRONG,
    TITLE,
    team_colour,
)
from truc_game.ui.render.widgets import Button, Look, arrow, back_tool, draw_tools
from truc_game.ui.scenes.copying import Copier
from truc_game.ui.scenes.hand_by_hand import Results, draw_hands
from truc_game.ui.scenes.review import open_review
from truc_game.ui.shell.scene import Context, Scene

_CALENDAR, _SLATE, _HANDS = (-440, 130, 380, 440), (-30, 50, 490, 196), (-30, 316, 460, 270)  # placed as the room is
_WEEK = 7


class DaysScene(Scene):
    def __init__(self, context: Context, at: date | None = None) -> None:
        super().__init__(context)
        player = self.player
        self._calendar, self._career = player.calendar, player.career
        self._drawn_on = clock.today()
        self._comparing = False
        self._choose(at or self._calendar.day_in_play or clock.today())
        if not player.up_to_date:
            player.read_records()

    @property
    def first_focus(self) -> str:
        return "review" if self.day in self._career.days else "play"

    @property
    def day(self) -> date:
        """Today's page stays today's, past midnight too."""
        return self._chosen or clock.today()

    @property
    def comparison(self) -> Comparison | None:
        return self._calendar.compared.get(self.day)

    def update(self, seconds: float) -> bool:
        if self.player.up_to_date and not self._comparing:
            self._comparing = True
            self._calendar.compare(self.day)
        if self._drawn_on == clock.today():
            return False
        self._drawn_on = clock.today()
        self._choose(self.day)
        return True

    def leave(self) -> None:
        self._calendar.close()

    def _choose(self, day: date) -> None:
        self._chosen = None if day == clock.today() else day
        self.month = day.replace(day=1)
        self._copier, self._comparing = Copier(), False

    def scroll(self, steps: int) -> None:
        known = [*self._career.days, clock.today()]
        first, last = min(known).toordinal() - 366, max(known).toordinal()
        month = (self.month + timedelta(days=31 if steps > 0 else -1)).replace(day=1)
        self.month = month if steps and first <= month.toordinal() <= last else self.month

    def _play(self) -> None:
        self.context.sit(self._calendar.match_of(self.day))

    def _review(self, hand: int | None) -> None:
        assert self.comparison is not None
        open_review(self.context, self.comparison.record, hand, self.comparison.parted)

    def draw(self, canvas: Canvas) -> None:
        self._draw_calendar(canvas, cloth_box(canvas, *_CALENDAR))
        heading, words = stack(inset(slate(canvas, cloth_box(canvas, *_SLATE))), TITLE_LINE, REST, gap=0)
        title = tr("Today") if self.day == clock.today() else self.day.isoformat()
        canvas.text(title, heading, TITLE.inked(GOLD))
        hands, foot = stack(cloth_box(canvas, *_HANDS), REST, LARGE_BUTTON, gap=WIDE_GAP)
        result = self._career.days.get(self.day)
        results = Results(result.points, result.master, tr("Master")) if result else None
        draw_hands(canvas, hands, range(DAYS_HANDS), results, self._review if self.comparison else None)
        if result:
            self._draw_result(canvas, words, foot, result)
        else:
            self._draw_invitation(canvas, words, foot)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_calendar(self, canvas: Canvas, box: FRect) -> None:
        names, weeks = stack(calendar_leaf(canvas, box, month_name(self.month)), LINE, REST)
        head = inset(box.move_to(h=LARGE_BUTTON), GAP + 4).move(0, 2)
        earlier, _, later = row(head, BUTTON, REST, BUTTON)
        arrow(canvas, Button("earlier", "", partial(self.scroll, -1), keys=(pygame.K_PAGEUP,)), earlier, art.LEFT)
        arrow(canvas, Button("later", "", partial(self.scroll, 1), keys=(pygame.K_PAGEDOWN,)), later, art.RIGHT)
        for name, cell in zip(weekdays(), columns(names, _WEEK, 2), strict=True):
            canvas.text(name, cell, NOTE)
        dates = list(Calendar().itermonthdates(self.month.year, self.month.month))
        for day, cell in zip(dates, grid(weeks, _WEEK, len(dates) // _WEEK, 2), strict=True):
            if day.month == self.month.month:
                self._draw_day(canvas, day, cell)

    def _draw_day(self, canvas: Canvas, day: date, cell: FRect) -> None:
        """The chosen one is ringed, and one that has been played has its lead over the master."""
        result = self._career.days.get(day)
        come = day <= clock.today() or result is not None
        if come and canvas.spot(Spot(f"day:{day}", cell, partial(self._choose, day))):
            canvas.box(cell, GOLD, 6)
        if day == self.day:
            canvas.box(cell, RED, GAP * 2, 2.5)
        number, mark = rows(inset(cell, 4), 2, 0) if result else (cell, cell)
        canvas.text(str(day.day), number, LEAD if come else BODY.inked(FADED))
        if result and result.master:
            lead = sum(result.points) - sum(result.master)
            canvas.text(signed(lead), mark, STRONG.inked(team_colour(lead > 0) if lead else INK))

    def _draw_invitation(self, canvas: Canvas, words: FRect, foot: FRect) -> None:
        about = tr(
            "Eight hands, the same for everyone on this date. "
            "Afterwards the master plays each from your seat, so what differs is mostly skill."
        )
        canvas.text(about, words, BODY.inked(CHALK))
        if self.player.up_to_date:
            label = tr("Continue") if self._calendar.begun(self.day) else tr("Play")
            Button("play", label, self._play, look=Look.MAIN).draw(canvas, placed(foot, (BUTTON_WIDTH, foot.h)))
        else:
            canvas.text(tr("Reading your matches…"), foot, BODY.inked(CHALK))

    def _verdict(self, result: Day) -> str:
        if not result.master:
            missing = self.day in self._calendar.compared
            return tr("This day's file is missing.") if missing else tr("The master is playing the same hands…")
        lead = sum(result.points) - sum(result.master)
        if lead > 0:
            return trn("{n} point ahead of the master", "{n} points ahead of the master", lead)
        if lead < 0:
            return trn("{n} point behind the master", "{n} points behind the master", -lead)
        return tr("Level with the master")

    def _draw_result(self, canvas: Canvas, words: FRect, foot: FRect, result: Day) -> None:
        verdict, below = rows(words, 2, 0)
        canvas.text(self._verdict(result), verdict, HEADING.inked(CHALK))
        notes = [tr("Played with help.")] if result.helped else []
        review, copy = columns(foot, 2)
        if self.comparison:
            notes.append(tr("Click a hand to see where you parted."))
            Button("review", tr("Review"), partial(self._review, None), look=Look.MAIN).draw(canvas, review)
        canvas.text(" ".join(notes), below, BODY.inked(DIM_CHALK))
        if result.master:
            self._copier.button(tr("Copy the result"), line_to_share(self.day, *result)).draw(canvas, copy)
