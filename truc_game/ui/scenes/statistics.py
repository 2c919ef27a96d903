"""The figures that a player quotes, chalked on a slate."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.history.past import SKILL_MATCHES
from truc_game.play.history.summary import Result, Summary
from truc_game.play.history.tallies import Share, added
from truc_game.prose.words import percent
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
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import slate, whole_page
from truc_game.ui.render.theme import BODY, CHALK, DIM_CHALK, LABEL, LEAD, NOTE, PALE_BLUE
from truc_game.ui.render.widgets import back_tool, draw_tools, headed
from truc_game.ui.shell.scene import Context, Scene

_LEFT, _FIGURE, _AXIS, _DOT, _SKILL = 370, 120, 48, 7, 190
_QUOTES, _ACROSS = 6, 8
_HEADING = LEAD.inked(PALE_BLUE)
_LEAST_RANGE = 0.005  # of the chart of skill


class Company(NamedTuple):
    """The player's record with, or against, one character."""

    character: str
    won: int
    lost: int


def _quotes(matches: list[Summary], finished: list[Summary]) -> Iterator[tuple[str, Share]]:
    tallies = added(match.tallies for match in matches)
    yield tr("Matches won"), (sum(match.result is Result.WON for match in finished), len(finished))
    yield tr("Envits won"), tallies.envits
    yield tr("Faltas won"), tallies.faltas
    yield tr("Your bluffs that worked"), tallies.bluffs
    yield tr("Their bluffs that worked"), tallies.suffered
    yield tr("Caught signals that were true"), tallies.caught


def _records(finished: list[Summary], who: Callable[[Summary], tuple[str, ...]]) -> list[Company]:
    """The one most often met first."""
    played = Counter(name for match in finished for name in who(match) if name in CHARACTERS)
    won = Counter(name for match in finished if match.result is Result.WON for name in who(match))
    return [Company(name, won[name], count - won[name]) for name, count in played.most_common()]


class StatisticsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counted: list[Summary] | None = None
        self.update(0)

    def update(self, seconds: float) -> bool:
        """The figures are kept, since thousands of matches are slow to add up."""
        history = self.player.history
        if self._counted is history.matches:
            return False
        self._counted, matches = history.matches, history.counted
        finished = [match for match in matches if match.result is not Result.UNFINISHED]
        self._quotes = [(words, share) for words, share in _quotes(matches, finished) if share[1]]
        self._partners = _records(finished, lambda match: match.partner_characters)
        self._rivals = _records(finished, lambda match: match.rival_characters)
        self._losses = [match.loss for match in reversed(matches[:SKILL_MATCHES]) if match.loss >= 0]
        return True

    def draw(self, canvas: Canvas) -> None:
        """Only what has happened is written up."""
        room = slate(canvas, whole_page(canvas), tr("Statistics"))
        draw_tools(canvas, [back_tool(self.close)])
        if not self._quotes:
            canvas.text(tr("Play a match, and your figures will be chalked up here."), room, LEAD.inked(CHALK))
            return
        left, right = row(room, _LEFT, REST, gap=2 * WIDE_GAP)
        quotes, skill = stack(left, REST, _SKILL)
        for (words, (part, whole)), line in zip(self._quotes, rows(quotes, _QUOTES, 0), strict=False):
            name, figure = row(line, REST, _FIGURE)
            canvas.text(words, name, BODY.inked(CHALK), 0)
            canvas.text(tr("{n} of {all}", n=part, all=whole), figure, LEAD.inked(CHALK), 1)
        if len(self._losses) > 1:
            self._draw_skill(canvas, headed(canvas, skill, tr("Your skill, match by match"), _HEADING))
        self._draw_company(canvas, right)

    def _draw_company(self, canvas: Canvas, box: FRect) -> None:
        lists = {"with": (tr("Won–lost with each partner"), self._partners)}
        lists["against"] = tr("Won–lost against each rival"), self._rivals
        lines = {name: ceil(len(records) / _ACROSS) for name, (_, records) in lists.items() if records}
        headings = len(lines) * (LINE + 2 * GAP)
        height = min((box.h - headings) / max(sum(lines.values()), 1), box.w / _ACROSS + LINE)
        parts = stack(box, *(count * height + LINE + GAP for count in lines.values()), REST)
        for (name, count), part in zip(lines.items(), parts, strict=False):
            title, records = lists[name]
            cells = grid(headed(canvas, part, title, _HEADING), _ACROSS, count, 2)
            for (character, won, lost), cell in zip(records, cells, strict=False):
                picture, figure = stack(cell, REST, SMALL_LINE, gap=0)
                canvas.face(character, Pose(), square(picture.center, min(picture.size)))
                canvas.text(f"{won}–{lost}", figure, LABEL.inked(CHALK))
                canvas.spot(Spot(f"{name}:{character}", cell, tip=CHARACTERS[character].name, focusable=False))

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
