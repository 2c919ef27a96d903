"""Past matches, as entries in the casino's ledger."""

from functools import partial
from itertools import chain
from pathlib import Path

from pygame import FRect

from truc_game.formats.kinds import Challenge, Daily, Practice
from truc_game.formats.record import LEVELS, Record
from truc_game.i18n import N_, tr, trn
from truc_game.play.history.summary import Result, Summary
from truc_game.play.match.ratings import ratings
from truc_game.prose.words import level_name
from truc_game.ui.render.boxes import BUTTON, BUTTON_WIDTH, CONTROL, GAP, REST, columns, inset, placed, row, rows, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import book
from truc_game.ui.render.text import printable
from truc_game.ui.render.theme import BODY, FADED, FAINT, GOLD, GREEN, LEAD, NOTE, RED, STRONG, TITLE
from truc_game.ui.render.widgets import Button, Pager, Tool, back_tool, draw_tools
from truc_game.ui.scenes.competitions.notebook import NotebookScene
from truc_game.ui.scenes.competitions.words import rating_text
from truc_game.ui.scenes.notices import cause_text
from truc_game.ui.scenes.review import open_review
from truc_game.ui.scenes.statistics import StatisticsScene
from truc_game.ui.shell.scene import Context, Scene

_PAGE = 10
_RESULTS = {
    Result.WON: (N_("Won"), GREEN),
    Result.LOST: (N_("Lost"), RED),
    Result.RESIGNED: (N_("Resigned"), RED),
    Result.PLAYED: (N_("Played"), FADED),
}
_LEFT_LEAF, _DATE, _SCORE, _LEVEL = 360, 132, 56, 104


def _company(summary: Summary) -> str:
    if not summary.rivals:
        return tr("{n} players", n=summary.players)
    rivals = printable(summary.rivals)
    if summary.partners:
        return tr("With {partners}, against {rivals}", partners=printable(summary.partners), rivals=rivals)
    return tr("Against {rivals}", rivals=rivals)


def _mark(summary: Summary) -> str:
    match summary.kind:
        case Practice():
            return tr("Practice")
        case Daily():
            return tr("The day's deals")
        case Challenge():
            return tr("A friend's hands")
    return tr("With help") if summary.helped else ""


class HistoryScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.history = self.player.history
        self._pager = Pager(len(self.history.matches), _PAGE)
        self._job = context.background.start(chain(self.history.refresh(), self.history.grade()))
        self._shown: tuple[list[Summary], int, bool] = [], 0, True

    def update(self, seconds: float) -> bool:
        history, before = self.history, self._shown
        self._shown = history.matches, history.unread, self._job.going
        self._pager.length = len(history.matches)
        return before[0] is not self._shown[0] or before[1:] != self._shown[1:]

    def leave(self) -> None:
        self._job.stop()

    def scroll(self, steps: int) -> None:
        self._pager.turn(steps)

    def _review(self, summary: Summary) -> None:
        self.context.fetch(partial(self.history.record, summary), self._show)

    def _show(self, record: Record | None) -> None:
        if record and not record.over:
            record = record.finished_hands
        if record and record.match.hands:
            open_review(self.context, record)

    def draw(self, canvas: Canvas) -> None:
        matches = self.history.matches
        left, right = (stack(leaf, BUTTON, REST, CONTROL, gap=GAP / 2) for leaf in book(canvas, _LEFT_LEAF))
        canvas.text(tr("History"), left[0], TITLE, 0)
        self._draw_state(canvas, right[0])
        if not matches and not self._job.going and not self.history.unreadable:
            words = tr(
                "Your matches will be listed here.\n"
                "To open one that someone has sent you, drop its file on this window."
            )
            canvas.text(words, inset(right[1], BUTTON), BODY)
        lines = list(zip(rows(left[1], _PAGE, 0), rows(right[1], _PAGE, 0), strict=True))
        for line in lines if matches else [(half,) for half, _ in lines]:
            for half in line:
                canvas.box(placed(half, (half.w, 1), down=1), FAINT)
        for summary, line in zip(matches[self._pager.shown], lines, strict=False):
            self._draw_match(canvas, summary, *line)
        self._pager.draw(canvas, placed(right[2], (BUTTON_WIDTH, CONTROL)))
        statistics = Tool("statistics", tr("Statistics"), self.opener(StatisticsScene))
        draw_tools(
            canvas, [back_tool(self.close), statistics, Tool("notebook", tr("Notebook"), self.opener(NotebookScene))]
        )

    def _draw_state(self, canvas: Canvas, box: FRect) -> None:
        history = self.history
        if error := history.unreadable:
            words = tr("Some matches cannot be read just now ({cause}).", cause=cause_text(error))
            canvas.text(words, box, BODY.inked(RED), 1)
        elif history.unread:
            canvas.text(trn("Reading {n} match…", "Reading {n} matches…", history.unread), box, NOTE, 1)
        elif not self._job.going or history.matches:
            canvas.text(
                rating_text(history.rating) if history.rating.matches else tr("No rating yet"), box, LEAD.inked(RED), 1
            )
            levels = " · ".join(f"{level_name(level)} {ratings()['teams'][level]}" for level in LEVELS)
            counts = tr("Finished matches count, except a win with a hint or a warning from the coach.")
            canvas.spot(Spot("rating", columns(box, 2)[1], tip=f"{levels}\n{counts}"))

    def _draw_match(self, canvas: Canvas, summary: Summary, left: FRect, right: FRect) -> None:
        name = Path(summary.file).name
        if summary.hands and canvas.spot(Spot(f"match:{name}", left.union(right), partial(self._review, summary))):
            canvas.box(inset(left.union(right), 1), GOLD + "90", 5)
        date, result, score = row(left, _DATE, REST, _SCORE, gap=GAP / 2)
        canvas.text(summary.date, date, NOTE, 0)
        if summary.result is Result.UNFINISHED:
            Button(f"resume:{name}", tr("Continue"), partial(self.context.resume, summary)).draw(
                canvas, inset(result, 4)
            )
        else:
            words, colour = _RESULTS[summary.result]
            canvas.text(tr(words), result, STRONG.inked(FADED if isinstance(summary.kind, Practice) else colour), 0)
        canvas.text(summary.score, score, STRONG, 1)
        company, kind = row(right.inflate(0, -2), REST, _LEVEL)
        canvas.text(_company(summary), company, BODY, 0)
        canvas.text("\n".join(filter(None, (level_name(summary.level), _mark(summary)))), kind, NOTE, 1)
