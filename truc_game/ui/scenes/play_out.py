"""Two choices side by side: how each tends to end, and one imagined deal played out after each."""

from functools import partial
from itertools import cycle

import pygame
from pygame import FRect

from truc_game.coach.appraisal import appraise
from truc_game.coach.course.lessons import Aid
from truc_game.coach.hint import Hint
from truc_game.coach.lines import Line, Numbers, Tendency, numbers, typical_lines
from truc_game.coach.odds import End
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.prose.advice import end_name
from truc_game.prose.words import gloss, move_name, percent, sentence
from truc_game.rules.moves import Call, Move
from truc_game.ui.render.boxes import GAP, REST, SMALL_LINE, columns, inset, row, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, CHALK, FADED, GOLD, INK, NOTE, RED, STRONG, TINY, WHITE
from truc_game.ui.render.widgets import Button, Tool, back_tool, draw_tools
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.paint.events import paint_count
from truc_game.ui.table.paint.odds import paint_numbers
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_COLOURS = {End.WON: BLUE, End.THEY_REFUSE: "#376070", End.NOT_CALLED: FADED, End.WE_REFUSE: "#7e4c10", End.LOST: RED}
_BEFORE, _BETWEEN = 0.8, 2.5  # seconds in which to take in the deal, and the first choice's count
_ROOM_FOR_FIGURE = 30
_WIDEST_NAME = 84  # a part of a bar so wide says what it stands for


def play_out_link(context: Context, table: Tableau, hint: Hint | None) -> Button | None:
    """It leads to the numbers behind a piece of advice."""
    if hint is None or (other := hint.other) is None:
        return None
    return Button("play-out", tr("Numbers"), lambda: PlayOutScene(context, table.sitters, hint, other).open())


class PlayOutScene(TableScene):
    def __init__(self, context: Context, sitters: tuple[Sitter, ...], hint: Hint, other: Move) -> None:
        super().__init__(context, Tableau(hint.view.rules, hint.view.seat, sitters))
        self._view, self._choices, self.playing, self._waited = hint.view, (hint.move, other), hint.move, 0.0
        self._then: Move | None = None  # the choice that follows by itself
        self.numbers = Numbers([], None, None)
        self.line: Line | None = None
        self._dealing = False
        self.table.show(hint.view)
        context.background.run(self._work_out, self._begin)

    def _work_out(self) -> Numbers:
        appraisal = appraise(self._view)
        self._lines = cycle(typical_lines(appraisal, *self._choices))
        return numbers(appraisal, *self._choices)

    def _begin(self, found: Numbers) -> None:
        self.numbers = found
        self._deal()

    def _deal(self) -> None:
        if not self._dealing:
            self._dealing = True
            self.context.background.run(partial(next, self._lines), self._dealt)

    def _dealt(self, line: Line) -> None:
        self.line, self._dealing = line, False
        self._play(*self._choices)

    def _play(self, move: Move, then: Move | None = None) -> None:
        if self.line is None:
            return
        self.playing, self._then, self._waited, self.director.hurried = move, then, 0.0, False
        self.table.show(self.line.start.view(self.table.seat), self.line.start.current)
        self.director.pause(_BEFORE)
        self.director.show(self.line.events[move])

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self._then is None or self.director.busy:
            return moving
        self._waited += seconds
        if self._waited >= _BETWEEN:
            self._play(self._then)
        return True

    def draw(self, canvas: Canvas) -> None:
        easel = self.easel(canvas)
        self.draw_table(easel, {Aid.SCORE, Aid.CENTRE})
        if self.table.counting and (self.director.busy or self._then is not None):
            paint_count(easel, easel.layout.advice.inflate(-GAP, 0))
        else:
            paint_numbers(easel, self.numbers)
        about, *boxes = stack(easel.layout.question, SMALL_LINE, REST, REST, gap=5)
        canvas.text(tr("One way it could go, with imagined cards"), about, NOTE.inked(CHALK))
        for index, (tendency, box) in enumerate(zip(self.numbers.tendencies, boxes, strict=False)):
            self._draw_choice(canvas, index, tendency, box)
        another = Tool("another", tr("Another deal"), self._deal if self.line else None, pygame.K_n)
        draw_tools(canvas, [back_tool(self.close), another, Tool("imagined", tr("Imagined cards"), on=True)])
        self.draw_air(easel)

    def _draw_choice(self, canvas: Canvas, index: int, tendency: Tendency, box: FRect) -> None:
        move, percents, chance = tendency
        figures = {end: percent(part / 100) for end, part in percents.items() if part}
        ends = {end: f"{end_name(end)} {figure}" for end, figure in figures.items()}
        press = partial(self._play, move)
        lit = canvas.spot(Spot(f"choice:{index}", box, press, "\n".join(ends.values()), (pygame.K_1 + index,)))
        if move == self.playing:
            canvas.box(inset(box, -2.5), GOLD, 7)
        canvas.panel(box, edge=RED if lit else FADED)
        top, line = stack(inset(box, 6), SMALL_LINE + 2, REST, gap=2)
        name, figure = columns(top, 2)
        english = gloss(move) if self.settings.explanations and isinstance(move, Call) else ""  # as on its button
        canvas.text(sentence(english or move_name(move)), name, STRONG, 0)
        canvas.text(tr("Leg: {chance}", chance=percent(round(chance, 2))), figure, NOTE.inked(INK), 1)
        spare = line.w - _ROOM_FOR_FIGURE * len(ends)  # even the least part has its figure, so that they add up
        widths = (_ROOM_FOR_FIGURE + spare * percents[end] / 100 for end in ends)
        for end, part in zip(ends, row(line, *widths, gap=0), strict=True):
            canvas.box(part, _COLOURS[end])
            canvas.text(ends[end] if part.w >= _WIDEST_NAME else figures[end], part, TINY.inked(WHITE))
