"""The game of faces: someone across the table makes a signal, and the player says what it means."""

from functools import partial

import pygame

from truc_game.i18n import tr
from truc_game.play.practice.faces import ROUNDS, FacesGame
from truc_game.prose.words import sentence, word_note, word_text
from truc_game.rules.talk import Word
from truc_game.storage.settings import PORTRAITS
from truc_game.ui.render.boxes import GAP, LARGE_BUTTON, LINE, REST, TITLE_LINE, columns, placed, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import CHALK, DIM_CHALK, GOLD, HEADING, LEAD, PALE_RED, RED
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_buttons, draw_tools, stars
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.sound.files import Cue

_CLOTH, _SCALE, _STONE = (-400, 350, 800, 232), 0.76, 16
_MADE, _PAUSE, _PRAISE = 1.2, 0.5, 0.7  # seconds: of the signal, between two of them, and after a right answer
_CAST = 4  # so many people take turns


class FacesScene(Scene):
    def __init__(self, context: Context, star_name: str) -> None:
        super().__init__(context)
        self.game, self._star_name = FacesGame(self.player.learner, context.rng), star_name
        self._cast, self._seconds = context.rng.sample(PORTRAITS, _CAST), 0.0

    @property
    def first_focus(self) -> str | None:
        return "next" if self.game.given else None

    @property
    def _making(self) -> bool:
        still = self.settings.reduced_motion or self.game.given is not None
        return still or self._seconds % (_MADE + _PAUSE) < _MADE

    def update(self, seconds: float) -> bool:
        game, before = self.game, self._making
        self._seconds += seconds
        praising = game.given is game.signal and not game.over
        if praising and self._seconds >= _PRAISE:
            self._go_on()
        return praising or self._making != before

    def _answer(self, word: Word) -> None:
        self.game.answer(word)
        self._seconds = 0.0
        self.context.audio.play(Cue.RIGHT if word is self.game.signal else Cue.WRONG)
        if self.game.over:
            self.player.learner.award(self._star_name, self.game.stars)
        self.stack.renew()

    def _go_on(self) -> None:
        if self.game.over:
            self.game = FacesGame(self.player.learner, self.context.rng)
        else:
            self.game.go_on()
        self._seconds = 0.0
        self.stack.renew()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        character = self._cast[(len(game.results) - bool(game.given)) % _CAST]
        chair, pose = Chair.at(canvas.window, 0, _SCALE), Pose(signal=game.signal if self._making else None)
        draw_body(canvas, chair, character, pose)
        draw_head_and_arms(canvas, chair, character, pose, range(3))
        stones, words, note, answers = stack(cloth_box(canvas, *_CLOTH), LINE, TITLE_LINE, REST, LARGE_BUTTON + GAP)
        for number, cell in enumerate(columns(placed(stones, (ROUNDS * LINE, LINE)), ROUNDS, 0)):
            result = game.results[number : number + 1]
            canvas.disc(square(cell.center, _STONE), (GOLD if result[0] else RED) if result else DIM_CHALK + "60")
        meaning = f"{word_note(game.signal)}: {word_text(game.signal)}."
        if game.given is None:
            canvas.text(tr("What does this face say?"), words, HEADING.inked(CHALK))
            canvas.text(tr("A new one.") + f" {meaning}" if game.is_new else "", note, LEAD.inked(GOLD))
            buttons = [
                Button(
                    f"read:{word}", sentence(word_text(word)), partial(self._answer, word), keys=(pygame.K_1 + index,)
                )
                for index, word in enumerate(game.choices)
            ]
            draw_buttons(canvas, buttons, columns(answers, len(buttons)))
        else:
            right = game.given is game.signal
            meaning = meaning if right else tr("Not that one") + f". {meaning}"
            canvas.text(meaning, words, HEADING.inked(CHALK if right else PALE_RED))
            if game.over:
                count, fades = stack(note, TITLE_LINE, REST, gap=0)
                stars(canvas, count, game.stars)
                canvas.text(tr("At the table, a signal's caption fades as you learn it."), fades, LEAD.inked(CHALK))
            if game.over or not right:
                go_on = Button("next", tr("Play again") if game.over else tr("Next"), self._go_on, look=Look.MAIN)
                go_on.draw(canvas, columns(answers, 3)[1])
        draw_tools(canvas, [back_tool(self.close)])
