"""The player's figures, chalked on a slate."""

from collections.abc import Iterable

from pygame import FRect

from truc_game.formats.record import LEVELS
from truc_game.i18n import tr
from truc_game.play.history.past import SKILL_MATCHES
from truc_game.play.history.summary import Result, Summary
from truc_game.prose.words import level_name, percent
from truc_game.rules.house import TABLE_SIZES
from truc_game.ui.render.boxes import (
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    grid,
    inset,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import slate, whole_page
from truc_game.ui.render.theme import BODY, CHALK, DIM_CHALK, LEAD, NOTE, ON_DARK, PALE_BLUE
from truc_game.ui.render.widgets import back_tool, bar, draw_tools
from truc_game.ui.shell.scene import Context, Scene

_NAME, _FIGURE, _AXIS, _DOT = 104, 110, 48, 7
_LEAST_RANGE = 0.005  # of the chart of skill

Tallies = list[tuple[str, int, int]]  # a label, and so many out of so many


def _wins(matches: Iterable[Summary]) -> tuple[int, int]:
    results = [match.result for match in matches if match.result is not Result.UNFINISHED]
    return results.count(Result.WON), len(results)


def _charts(matches: list[Summary]) -> list[tuple[str, Tallies]]:
    by_level = [(level_name(level), *_wins(match for match in matches if match.level == level)) for level in LEVELS]
    by_size = [(tr("{n} players", n=n), *_wins(match for match in matches if match.players == n)) for n in TABLE_SIZES]
    bets = tr("Bets"), sum(match.bets_paid for match in matches), sum(match.bets for match in matches)
    bluffs = tr("Bluffs"), sum(match.bluffs_paid for match in matches), sum(match.bluffs for match in matches)
    return [
        (tr("Wins by rivals' level"), by_level),
        (tr("Wins by table size"), by_size),
        (tr("Your bets that paid"), [bets, bluffs]),
    ]


class StatisticsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counted: list[Summary] | None = None
        self.update(0)

    def update(self, seconds: float) -> bool:
        """The charts are kept, since thousands of matches are slow to add up."""
        history = self.player.history
        if self._counted is history.matches:
            return False
        self._counted, self._charts = history.matches, _charts(history.counted)
        self._losses = [match.loss for match in reversed(history.counted[:SKILL_MATCHES]) if match.loss >= 0]
        return True

    def draw(self, canvas: Canvas) -> None:
        *cells, skill = grid(slate(canvas, whole_page(canvas), tr("Statistics")), 2, 2, WIDE_GAP + GAP)
        for (title, tallies), cell in zip(self._charts, cells, strict=True):
            for tally, line in zip(tallies, rows(_under(canvas, cell, title), len(LEVELS)), strict=False):
                _draw_tally(canvas, line, *tally)
        self._draw_skill(canvas, _under(canvas, skill, tr("Your skill, match by match")))
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_skill(self, canvas: Canvas, box: FRect) -> None:
        chart, about = stack(box, REST, 2 * SMALL_LINE)
        words = tr("Chance of winning given up by each decision. Higher on the chart is better.")
        canvas.text(words, about, NOTE.inked(DIM_CHALK), 0)
        (axis, plot), losses = row(chart, _AXIS, REST), self._losses
        worst = max([_LEAST_RANGE, *losses])
        canvas.box(plot, DIM_CHALK + "70", 2, 1)
        for down, value in enumerate((0, worst)):
            canvas.text(percent(value), axis, NOTE.inked(DIM_CHALK), 1, down)
        points = tuple((index / max(1, len(losses) - 1), loss / worst) for index, loss in enumerate(losses))
        canvas.curve(inset(plot, GAP - 2), points, PALE_BLUE)
        for point in points:
            canvas.disc(square(placed(inset(plot), (0, 0), *point).center, _DOT), PALE_BLUE)


def _under(canvas: Canvas, box: FRect, title: str) -> FRect:
    heading, rest = stack(box, LINE, REST)
    canvas.text(title, heading, LEAD.inked(PALE_BLUE), 0)
    return rest


def _draw_tally(canvas: Canvas, line: FRect, name: str, count: int, total: int) -> None:
    words, track, figure = row(line, _NAME, REST, _FIGURE)
    canvas.text(name, words, BODY.inked(CHALK if total else DIM_CHALK), 0)
    if total:
        bar(canvas, placed(track, (track.w, GAP + 2)), count / total, ON_DARK)
        canvas.text(tr("{n} of {all}", n=count, all=total), figure, BODY.inked(CHALK), 0)
    else:
        canvas.text("–", track, BODY.inked(DIM_CHALK), 0)
