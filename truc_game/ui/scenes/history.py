"""Past matches, and statistics drawn from them."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import partial
from itertools import chain
from pathlib import Path

import pygame
from pygame import FRect

from truc_game.ai.arena.duplicate import Z_95
from truc_game.formats.kinds import Daily, Practice
from truc_game.formats.record import LEVELS, Record
from truc_game.i18n import N_, tr, trn
from truc_game.play.background import Background
from truc_game.play.history.past import SKILL_MATCHES, History
from truc_game.play.history.summary import Result, Summary
from truc_game.play.match.ratings import ratings
from truc_game.prose.words import level_name, percent
from truc_game.rules.house import TABLE_SIZES
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.text import printable
from truc_game.ui.render.theme import BLUE, BODY, FADED, GOLD, GREEN, RED, SHADED, SMALL, STRONG
from truc_game.ui.render.widgets import arrow, button, choice, grid, rows, sheet, square
from truc_game.ui.scenes.notices import cause_text
from truc_game.ui.shell.scene import Routes, Scene

_PAGE = 10
_RESULTS = {
    Result.WON: (N_("Won"), GREEN),
    Result.LOST: (N_("Lost"), RED),
    Result.RESIGNED: (N_("Resigned"), RED),
    Result.PLAYED: (N_("Played"), FADED),
}

Bars = list[tuple[str, int, int]]  # a label, and so many out of so many


class Tab(StrEnum):
    MATCHES = auto()
    STATISTICS = auto()


def _wins(matches: Iterable[Summary]) -> tuple[int, int]:
    results = [match.result for match in matches if match.result is not Result.UNFINISHED]
    return results.count(Result.WON), len(results)


def _company(summary: Summary) -> str:
    if not summary.rivals:
        return tr("{n} players", n=summary.players)
    rivals = printable(summary.rivals)
    return (
        tr("With {partners}, against {rivals}", partners=printable(summary.partners), rivals=rivals)
        if summary.partners
        else tr("Against {rivals}", rivals=rivals)
    )


def _mark(summary: Summary) -> str:
    match summary.kind:
        case Practice():
            return tr("Practice")
        case Daily():
            return tr("The day's deals")
    return tr("With help") if summary.helped else ""


def _charts(matches: list[Summary]) -> list[tuple[str, Bars]]:
    by_level = [(level_name(level), *_wins(match for match in matches if match.level == level)) for level in LEVELS]
    by_size = [(tr("{n} players", n=n), *_wins(match for match in matches if match.players == n)) for n in TABLE_SIZES]
    bets = tr("Bets"), sum(match.bets_paid for match in matches), sum(match.bets for match in matches)
    bluffs = tr("Bluffs"), sum(match.bluffs_paid for match in matches), sum(match.bluffs for match in matches)
    return [
        (tr("Wins by rivals' level"), by_level),
        (tr("Wins by table size"), by_size),
        (tr("Your bets that paid"), [bets, bluffs]),
    ]


class HistoryScene(Scene):
    def __init__(self, routes: Routes, history: History, background: Background) -> None:
        super().__init__(routes)
        self.history, self._background, self._tab, self._page = history, background, Tab.MATCHES, 0
        self._job = background.start(chain(history.refresh(), history.grade()))
        self._left = False
        self._shown: tuple[list[Summary], int, bool] = [], 0, True
        self._charts = _charts([])  # kept, since thousands of matches are slow to add up

    def update(self, seconds: float) -> bool:
        history, before = self.history, self._shown
        self._shown = history.matches, history.unread, self._job.going
        if before[0] is not self._shown[0]:
            self._charts = _charts(history.counted)
        return before[0] is not self._shown[0] or before[1:] != self._shown[1:]

    def leave(self) -> None:
        self._job.stop()
        self._left = True

    def scroll(self, steps: int) -> None:
        self._page = min(max(self._page + steps, 0), max(0, len(self.history.matches) - 1) // _PAGE)

    def _review(self, summary: Summary) -> None:
        self._background.run(partial(self.history.record, summary), self._show)

    def _show(self, record: Record | None) -> None:
        if record and not record.over:
            record = record.finished_hands
        if record and record.match.hands and not self._left:
            self.routes.review(record)

    def draw(self, canvas: Canvas) -> None:
        room, matches = sheet(canvas, tr("History"), self.close), self.history.matches
        tabs = [(Tab.MATCHES, tr("Matches")), (Tab.STATISTICS, tr("Statistics"))]
        choice(canvas, "tab", FRect(room.x, room.y, 340, 34), tabs, self._tab, partial(setattr, self, "_tab"))
        if error := self.history.unreadable:
            words = tr("Some matches cannot be read just now ({cause}).", cause=cause_text(error))
            canvas.text(words, FRect(room.x + 360, room.y, room.w - 360, 38), BODY._replace(colour=RED), 1)
        elif unread := self.history.unread:
            canvas.text(
                trn("Reading {n} match…", "Reading {n} matches…", unread),
                FRect(room.right - 300, room.y, 300, 34),
                SMALL,
                1,
            )
        elif not self._job.going or matches:
            self._draw_rating(canvas, FRect(room.x + 360, room.y - 4, room.w - 360, 42))
        room = FRect(room.x, room.y + 46, room.w, room.h - 46)
        if not matches and not self._job.going and not self.history.unreadable:
            canvas.image("table/flourish.webp", FRect(0, 0, 300, 80).move_to(center=room.move(0, -80).center))
            words = tr(
                "Your matches will be listed here.\n"
                "To open one that someone has sent you, drop its file on this window."
            )
            canvas.text(words, room.inflate(-200, -300), BODY._replace(size=18))
        elif self._tab is Tab.MATCHES:
            self._draw_matches(canvas, room, matches)
        else:
            self._draw_statistics(canvas, room, self.history.counted)

    def _draw_rating(self, canvas: Canvas, box: FRect) -> None:
        value, deviation, counted = self.history.rating
        upper, lower = box.move_to(h=24), box.move_to(h=18, bottom=box.bottom)
        words = (
            tr("Your rating: {n} ± {error}", n=round(value), error=round(Z_95 * deviation))
            if counted
            else tr("No rating yet")
        )
        canvas.text(words, upper, STRONG._replace(size=19, colour=RED), 1)
        canvas.text(" · ".join(f"{level_name(level)} {ratings()['teams'][level]}" for level in LEVELS), lower, SMALL, 1)
        canvas.spot(
            Spot("rating", box, tip=tr("Finished matches count, except a win with a hint or a warning from the coach."))
        )

    def _draw_matches(self, canvas: Canvas, room: FRect, matches: list[Summary]) -> None:
        shown = matches[self._page * _PAGE :][:_PAGE]
        for summary, box in zip(shown, rows(FRect(room.x, room.y, room.w, room.h - 44), _PAGE, 4), strict=False):
            self._draw_match(canvas, box, summary)
        pager = FRect(0, room.bottom - 34, 280, 34).move_to(centerx=room.centerx)
        canvas.text(f"{self._page + 1} / {max(1, -(-len(matches) // _PAGE))}", pager.inflate(-120, 0), STRONG)
        arrow(canvas, "newer", FRect(pager.x, pager.y, 56, 34), art.LEFT, partial(self.scroll, -1), (pygame.K_PAGEUP,))
        arrow(
            canvas,
            "older",
            FRect(pager.right - 56, pager.y, 56, 34),
            art.RIGHT,
            partial(self.scroll, 1),
            (pygame.K_PAGEDOWN,),
        )

    def _draw_match(self, canvas: Canvas, box: FRect, summary: Summary) -> None:
        def cell(x: float, width: float) -> FRect:
            return FRect(box.x + x, box.y, width, box.h)

        name, result = Path(summary.file).name, cell(148, 112)
        lit = summary.hands > 0 and canvas.spot(Spot(f"match:{name}", box, partial(self._review, summary)))
        canvas.box(box, GOLD if lit else SHADED, 5)
        if summary.result is Result.UNFINISHED:
            resume = partial(self.routes.resume, summary)
            button(canvas, f"resume:{name}", result.inflate(0, -2), tr("Continue"), resume, size=15)
        else:
            words, colour = _RESULTS[summary.result]
            style = STRONG._replace(colour=FADED if isinstance(summary.kind, Practice) else colour)
            canvas.text(tr(words), result, style, 0)
        canvas.text(summary.date, cell(12, 130), SMALL._replace(size=15), 0)
        canvas.text(summary.cames, cell(268, 44), STRONG, 0)
        canvas.text(_company(summary), cell(318, 340), BODY._replace(size=15), 0)
        canvas.text(level_name(summary.level), cell(664, 84), BODY._replace(size=15), 0)
        canvas.text(_mark(summary), cell(752, 104), STRONG._replace(colour=BLUE, size=15), 0)
        if summary.hands:
            canvas.shape(square((box.right - 20, box.centery), 12), art.RIGHT, RED, None)

    def _draw_statistics(self, canvas: Canvas, room: FRect, matches: list[Summary]) -> None:
        *cells, skill = grid(room, 2, 2, 26)
        for (title, bars), cell in zip(self._charts, cells, strict=True):
            canvas.text(title, FRect(cell.x, cell.y, cell.w, 28), STRONG._replace(colour=RED), 0)
            for (name, count, total), row in zip(
                bars, rows(FRect(cell.x, cell.y + 34, cell.w, cell.h - 34), 4, 12), strict=False
            ):
                canvas.text(name, FRect(row.x, row.y, 104, row.h), BODY._replace(size=15), 0)
                track = FRect(row.x + 108, row.y + 3, row.w - 238, row.h - 6)
                canvas.box(track, SHADED, 4)
                if count:
                    canvas.box(track.move_to(w=track.w * count / total), BLUE, 4)
                figure = f"{percent(round(count / total, 2))} · {count}/{total}" if total else "–"
                canvas.text(figure, FRect(track.right + 8, row.y, 122, row.h), SMALL, 0)
        self._draw_skill(canvas, skill, [match.loss for match in reversed(matches[:SKILL_MATCHES]) if match.loss >= 0])

    def _draw_skill(self, canvas: Canvas, cell: FRect, losses: list[float]) -> None:
        canvas.text(tr("Your skill, match by match"), FRect(cell.x, cell.y, cell.w, 28), STRONG._replace(colour=RED), 0)
        about = tr("Chance of winning given up by each decision. Higher on the chart is better.")
        canvas.text(about, FRect(cell.x, cell.bottom - 34, cell.w, 36), SMALL, 0)
        plot, worst = FRect(cell.x + 54, cell.y + 34, cell.w - 54, cell.h - 74), max([0.005, *losses])
        canvas.box(plot, SHADED, 4)
        for value, y in ((0, plot.top), (worst, plot.bottom - 18)):
            canvas.text(percent(value), FRect(cell.x, y, 48, 18), SMALL, 1)
        points = tuple((index / max(1, len(losses) - 1), loss / worst) for index, loss in enumerate(losses))
        inside = plot.inflate(-16, -16)
        canvas.curve(inside.inflate(4, 4), points, BLUE)
        for x, y in points:
            canvas.box(square((inside.x + x * inside.w, inside.y + y * inside.h), 7), BLUE, 4)
