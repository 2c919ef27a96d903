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
from truc_game.play.player import Player
from truc_game.prose.days import line_to_share, month_name, signed, weekdays
from truc_game.storage.career import Day
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import (
    BLUE,
    BODY,
    FADED,
    GOLD,
    HEADING,
    INK,
    PAPER,
    RED,
    SHADED,
    SMALL,
    STRONG,
    WHITE,
    Type,
)
from truc_game.ui.render.widgets import arrow, button, columns, grid, rows, sheet
from truc_game.ui.shell.scene import Routes, Scene

_CALENDAR = 392
_ROW_NAME = 84


class DaysScene(Scene):
    def __init__(self, routes: Routes, player: Player, at: date | None) -> None:
        super().__init__(routes)
        self._player, self._calendar, self._career = player, player.calendar, player.career
        self._drawn_on = clock.today()
        self._copied = self._comparing = False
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
        if self._player.up_to_date and not self._comparing:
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
        self._copied = self._comparing = False

    def scroll(self, steps: int) -> None:
        known = [*self._career.days, clock.today()]
        first, last = min(known) - timedelta(days=366), max(known)
        month = (self.month + timedelta(days=31 if steps > 0 else -1)).replace(day=1)
        self.month = month if steps and first <= month <= last else self.month

    def _play(self) -> None:
        self.routes.sit(self._calendar.match_of(self.day))

    def _review(self, hand: int | None) -> None:
        assert self.comparison is not None
        self.routes.review(self.comparison.record, hand, self.comparison.parted)

    def _copy(self, result: Day) -> None:
        pygame.scrap.put_text(line_to_share(self.day, *result))
        self._copied = True

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, tr("The day's deals"), self.close)
        self._draw_calendar(canvas, FRect(room.x, room.y + 4, _CALENDAR, room.h - 4))
        side = FRect(room.x + _CALENDAR + 30, room.y + 4, room.w - _CALENDAR - 30, room.h - 4)
        title = tr("Today") if self.day == clock.today() else self.day.isoformat()
        canvas.text(title, side.move_to(h=36), HEADING._replace(size=26))
        rest = FRect(side.x, side.y + 44, side.w, side.h - 44)
        if result := self._career.days.get(self.day):
            self._draw_result(canvas, rest, result)
        else:
            self._draw_invitation(canvas, rest)

    def _draw_calendar(self, canvas: Canvas, box: FRect) -> None:
        today, days = clock.today(), self._career.days
        canvas.text(month_name(self.month), FRect(box.x + 60, box.y, box.w - 120, 36), STRONG._replace(size=21))
        arrow(canvas, "earlier", FRect(box.x, box.y, 52, 36), art.LEFT, partial(self.scroll, -1), (pygame.K_PAGEUP,))
        arrow(
            canvas,
            "later",
            FRect(box.right - 52, box.y, 52, 36),
            art.RIGHT,
            partial(self.scroll, 1),
            (pygame.K_PAGEDOWN,),
        )
        for name, cell in zip(weekdays(), columns(FRect(box.x, box.y + 46, box.w, 22), 7, 4), strict=True):
            canvas.text(name, cell, SMALL)
        dates = list(Calendar().itermonthdates(self.month.year, self.month.month))
        for day, cell in zip(
            dates, grid(FRect(box.x, box.y + 72, box.w, box.h - 72), 7, len(dates) // 7, 4), strict=True
        ):
            if day.month != self.month.month:
                continue
            result, open_ = days.get(day), day <= today or day in days
            lit = open_ and canvas.spot(Spot(f"day:{day}", cell, partial(self._choose, day)))
            lead = sum(result.points) - sum(result.master) if result and result.master else None
            ground = (
                GOLD
                if lit
                else (FADED if not lead else BLUE if lead > 0 else RED)
                if result
                else SHADED
                if open_
                else PAPER
            )
            if day == self.day:
                canvas.box(cell.inflate(7, 7), INK, 9)
            canvas.box(cell, ground, 6)
            ink, (upper, lower) = (
                WHITE if result and not lit else INK if open_ else FADED,
                rows(cell.inflate(0, -8), 2, 0),
            )
            canvas.text(str(day.day), upper, Type(15, ink, "Bold" if day == today else "Regular"))
            canvas.text("" if lead is None else signed(lead), lower, Type(18, ink, "Bold"))

    def _draw_invitation(self, canvas: Canvas, box: FRect) -> None:
        for off in range(DAYS_HANDS):
            canvas.card(
                None, (box.centerx + 42 * (off - 3.5), box.y + 84 + 2.4 * (off - 3.5) ** 2), 80, -5 * (off - 3.5)
            )
        words = tr(
            "Eight hands, the same for everyone on this date. "
            "Afterwards the master plays each from your seat, so what differs is mostly skill."
        )
        canvas.text(words, FRect(box.x + 10, box.y + 200, box.w - 20, 130), BODY._replace(size=18), down=0)
        play = FRect(0, 0, 280, 60).move_to(midbottom=box.midbottom)
        if self._player.up_to_date:
            words = tr("Continue") if self._calendar.begun(self.day) else tr("Play")
            button(canvas, "play", play, words, self._play, strong=True, size=22)
        else:
            canvas.text(tr("Reading your matches…"), play, BODY)

    def _draw_result(self, canvas: Canvas, box: FRect, result: Day) -> None:
        lead = sum(result.points) - sum(result.master)
        if not result.master:
            missing = self.day in self._calendar.compared
            verdict = tr("This day's file is missing.") if missing else tr("The master is playing the same hands…")
        elif lead:
            verdict = (
                trn("{n} point ahead of the master", "{n} points ahead of the master", lead)
                if lead > 0
                else trn("{n} point behind the master", "{n} points behind the master", -lead)
            )
        else:
            verdict = tr("Level with the master")
        canvas.text(
            verdict,
            box.move_to(h=60),
            Type(24, INK if not lead or not result.master else BLUE if lead > 0 else RED, "Bold"),
        )
        self._draw_hands(canvas, FRect(box.x, box.y + 76, box.w, 150), result)
        notes = [tr("Played with help.")] if result.helped else []
        if self.comparison:
            notes.append(tr("Click a hand to see where you parted."))
        canvas.text(" ".join(notes), FRect(box.x, box.y + 236, box.w, 50), BODY, down=0)
        review, copy = columns(FRect(box.x, box.bottom - 56, box.w, 56), 2, 12)
        if self.comparison:
            button(canvas, "review", review, tr("Review"), partial(self._review, None), strong=True, size=20)
        if result.master:
            button(
                canvas,
                "copy",
                copy,
                tr("Copied") if self._copied else tr("Copy the result"),
                partial(self._copy, result),
            )

    def _draw_hands(self, canvas: Canvas, box: FRect, result: Day) -> None:
        for name, row in zip(
            (tr("Hand"), tr("You"), tr("Master")), rows(box.move_to(w=_ROW_NAME - 6), 3, 0), strict=True
        ):
            canvas.text(name, row, STRONG._replace(size=16), 0)
        *cells, total = columns(FRect(box.x + _ROW_NAME, box.y, box.w - _ROW_NAME, box.h), DAYS_HANDS + 1, 3)
        for hand, (own, cell) in enumerate(zip(result.points, cells, strict=False)):
            lit = self.comparison is not None and canvas.spot(Spot(f"hand:{hand}", cell, partial(self._review, hand)))
            canvas.box(cell, GOLD if lit else SHADED, 5)
            _draw_column(canvas, cell, str(hand + 1), own, result.master[hand] if result.master else None)
        _draw_column(canvas, total, "=", sum(result.points), sum(result.master) if result.master else None)


def _draw_column(canvas: Canvas, box: FRect, heading: str, own: int, master: int | None) -> None:
    top, middle, bottom = rows(box, 3, 0)
    canvas.text(heading, top, SMALL._replace(size=15))
    colour = INK if master is None or master == own else BLUE if own > master else RED
    canvas.text(signed(own), middle, Type(18, colour, "Bold"))
    canvas.text("" if master is None else signed(master), bottom, Type(18, INK))
