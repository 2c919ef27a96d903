"""Two choices side by side: how each tends to end, and one imagined deal played out after each."""

from functools import partial
from itertools import cycle

import pygame
from pygame import FRect

from truc_game.coach.appraisal import appraise
from truc_game.coach.course import Aid
from truc_game.coach.lines import Line, Tendency, tendencies, typical_lines
from truc_game.coach.reasons.case import Case
from truc_game.coach.reasons.odds import End
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.background import Background
from truc_game.prose.advice import end_name
from truc_game.prose.words import move_name, percent, sentence
from truc_game.rules.moves import Move
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, FADED, GOLD, INK, RED, SMALL, STRONG, WHITE, Type
from truc_game.ui.render.widgets import button, rows, square
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_COLOURS = {End.WON: BLUE, End.THEY_REFUSE: "#376070", End.NOT_CALLED: FADED, End.WE_REFUSE: "#7e4c10", End.LOST: RED}
_BEFORE, _BETWEEN = 0.8, 2.5  # seconds in which to take in the deal, and the first choice's count
_ROOM_FOR_FIGURE = 30
_AIDS = {Aid.SCORE, Aid.CENTRE}


class PlayOutScene(TableScene):
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        audio: Audio,
        background: Background,
        sitters: tuple[Sitter, ...],
        case: Case,
    ) -> None:
        super().__init__(routes, settings, audio, Tableau(case.view.rules, case.view.seat, sitters))
        self._case, self.playing, self._waited = case, case.best, 0.0
        self._then: Move | None = None  # the choice that follows by itself
        self.tendencies: list[Tendency] = []
        self.line: Line | None = None
        self._background, self._dealing = background, False
        self.table.show(case.view)
        background.run(self._work_out, self._begin)

    def _work_out(self) -> list[Tendency]:
        appraisal, choices = appraise(self._case.view), (self._case.best, self._case.other)
        self._lines = cycle(typical_lines(appraisal, *choices))
        return tendencies(appraisal, *choices)

    def _begin(self, found: list[Tendency]) -> None:
        self.tendencies = found
        self._deal()

    def _deal(self) -> None:
        if not self._dealing:
            self._dealing = True
            self._background.run(partial(next, self._lines), self._dealt)

    def _dealt(self, line: Line) -> None:
        self.line, self._dealing = line, False
        self._play(self._case.best, then=self._case.other)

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
        easel = self.easel(canvas, explain=False)
        layout = easel.layout
        self.draw_table(easel, _AIDS, False)
        self._draw_key(canvas, layout.ladder.move_to(h=66))
        for index, (tendency, box) in enumerate(zip(self.tendencies, rows(layout.calls, 2, 6), strict=False)):
            self._draw_choice(canvas, index, tendency, box)
        self.draw_tools(easel, [self.back_tool()])
        if self.line:
            box = FRect(0, layout.tools.y, 150, layout.tools.h).move_to(right=layout.tool(0).left - 8)
            button(canvas, "another", box, tr("Another deal"), self._deal, size=15, keys=(pygame.K_n,))
        self.draw_air(easel, _AIDS)

    def _draw_key(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box)
        inside = box.inflate(-18, -10)
        canvas.text(tr("One way it could go, with imagined cards"), inside.move_to(h=20), STRONG._replace(size=15), 0)
        x, y = inside.x, inside.y + 20
        for end in (end for end in End if any(tendency.shares[end] for tendency in self.tendencies)):
            width = canvas.measure(end_name(end), (inside.w / 2, 17), SMALL)[0]
            if x + width + 14 > inside.right:
                x, y = inside.x, y + 17
            canvas.box(square((x + 5, y + 9), 10), _COLOURS[end], 2)
            canvas.text(end_name(end), FRect(x + 14, y, width, 17), SMALL, 0)
            x += width + 24

    def _draw_choice(self, canvas: Canvas, index: int, tendency: Tendency, box: FRect) -> None:
        move, shares, chance = tendency
        lit = canvas.spot(Spot(f"choice:{index}", box, partial(self._play, move), keys=(pygame.K_1 + index,)))
        if move == self.playing:
            canvas.box(box.inflate(8, 8), GOLD, 8)
        canvas.panel(box, edge=RED if lit else FADED)
        top = FRect(box.x + 10, box.y + 5, box.w - 20, 23)
        canvas.text(sentence(move_name(move)), top.move_to(w=top.w / 2), Type(16, INK, "Bold"), 0)
        words = tr("Cama: {chance}", chance=percent(round(chance, 2)))
        canvas.text(words, top.move_to(w=top.w / 2 - 4, right=top.right), Type(14, INK), 1)
        x = top.x
        for end, share in shares.items():
            part = FRect(x, top.bottom + 3, top.w * share, box.h - 40)
            if share:
                canvas.box(part, _COLOURS[end])
            if part.w >= _ROOM_FOR_FIGURE:
                canvas.text(percent(round(share, 2)), part, Type(13, WHITE, "Bold"))
            x = part.right
