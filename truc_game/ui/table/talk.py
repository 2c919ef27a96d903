"""The player's words and signals: the few that fit the moment as a question, and all of them a step further in."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from truc_game.ai.talk.gestures import hidden_by
from truc_game.i18n import N_, tr
from truc_game.play.match.conversation import answers_to, can_be_obeyed, fitting_words, open_question
from truc_game.play.match.flow import Flow
from truc_game.play.match.phases import Signalling
from truc_game.prose.words import sentence, word_note, word_text
from truc_game.rules.talk import ANSWERS, ORDERS, QUESTIONS, SIGNALS, Talk, Word, signals_for
from truc_game.ui.render.boxes import (
    BUTTON_WIDTH,
    CONTROL,
    GAP,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    columns,
    inset,
    row,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import FADED, GOLD, INK, LABEL, NOTE, PAPER, RED, TINY
from truc_game.ui.render.widgets import Action, Button, Look, Tool
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.question import Question

TALK = "talk"
_PHRASES = {N_("Ask"): QUESTIONS, N_("Answer"): ANSWERS, N_("Order"): ORDERS}
_SHEET, _FACES_ROW = (860, 452), 104


class TalkMenu:
    def __init__(self, context: Context, flow: Flow, do: Callable[[Action], object]) -> None:
        """``do`` runs a step of the flow, and has the table show it."""
        self._context, self._flow, self._session, self._do = context, flow, flow.session, do
        self.is_open = False

    def tool(self, enabled: bool) -> Tool:
        return Tool(TALK, tr("Talk"), self.toggle if enabled else None, pygame.K_s, icon=True, on=self.is_open)

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._context.stack.renew()

    def speak(self, step: Action) -> Action:
        def speak() -> None:
            self.is_open = False
            self._do(step)

        return speak

    def phrase(self, word: Word, explain: bool) -> Button:
        press = self.speak(partial(self._flow.say, word))
        return Button(f"say:{word}", word_text(word), press, word_note(word) if explain else "")

    def question(self, easel: Easel, calls: Question | None) -> Question | None:
        """What the corner asks, given what it would ask of the player's word.

        A bet that waits comes first. On the player's turn a partner's question has the large places.
        """
        view = self._session.view
        asked = open_question(view) if easel.table.bubbles else None
        if self.is_open:
            question = self._menu(easel, asked)
            return question.with_keys_of(calls, "hush") if calls else question
        if not asked or (calls and calls.large):
            return calls
        name = name_of(easel.table, asked.seat)
        answers = [self.phrase(word, easel.explain) for word in answers_to(asked.word, view)]
        if calls:
            return calls._replace(sentence=tr("Answer {name}, or play a card.", name=name), large=answers)
        return Question.of(tr("What do you answer {name}?", name=name), *answers)

    def gestures(self, feint: Word | None) -> Question:
        """To signal, feint or keep still. The sentence says what the feint would keep from the team."""
        view, flow = self._session.view, self._flow
        still = Button("still", tr("Keep still"), self.speak(flow.keep_still), "", Look.QUIET, (pygame.K_k,))
        signal = self._signal()._replace(note=tr("and warn of what I caught") if view.unshared else "")
        if feint is None:
            return Question(tr("What does your face say?"), (signal,), (None, still, None))
        false = Button(
            "feint", tr("Feint"), self.speak(partial(flow.feint, feint)), word_text(feint), keys=(pygame.K_j,)
        )
        words = tr("Signal or feint: your team learns your true hand.")
        if (hidden := hidden_by(view, feint)) == [Word.CEC]:
            words = tr("After a feint your team will not know that you have no good card.")
        elif hidden:
            words = tr("A feint keeps this from your team: {signals}.", signals=", ".join(map(word_text, hidden)))
        return Question(words, (signal, false), (None, still, None))

    def _signal(self) -> Button:
        keys = (pygame.K_g, pygame.K_s) if self.is_open else (pygame.K_g,)
        return Button("signal", tr("Signal my hand"), self.speak(self._flow.signal), keys=keys)

    def _menu(self, easel: Easel, asked: Talk | None) -> Question:
        view, phase = self._session.view, self._flow.phase
        every = Button("all-words", tr("All words…"), AllWords(self._context, self._flow, self).open, look=Look.QUIET)
        back = Button("hush", tr("Back"), self.toggle, look=Look.QUIET, keys=(pygame.K_ESCAPE,))
        if isinstance(phase, Signalling):
            gestures = self.gestures(phase.feint)
            return gestures._replace(quiet=(gestures.quiet[1], every, back))
        large = [
            self.phrase(word, easel.explain)
            for word in (answers_to(asked.word, view) if asked else fitting_words(view))
        ]
        return Question(
            tr("What do you tell your team?"), large, (self._signal()._replace(look=Look.QUIET), every, back)
        )


class AllWords(Scene):
    over = True

    def __init__(self, context: Context, flow: Flow, menu: TalkMenu) -> None:
        super().__init__(context)
        self._flow, self._menu = flow, menu

    def _then_close(self, press: Action) -> Action:
        def say() -> None:
            self.close()
            press()

        return say

    def draw(self, canvas: Canvas) -> None:
        faces, phrases, foot = stack(popup(canvas, _SHEET, tr("Talk")), _FACES_ROW, REST, CONTROL)
        self._draw_signals(canvas, faces)
        most, view = max(map(len, _PHRASES.values())), self._flow.session.view
        for (title, words), column in zip(_PHRASES.items(), columns(phrases, len(_PHRASES), WIDE_GAP), strict=True):
            heading, *cells = stack(column, SMALL_LINE, *[REST] * most, gap=3)
            canvas.text(tr(title), heading, LABEL.inked(FADED))
            for word, cell in zip(words, cells, strict=False):
                button = self._menu.phrase(word, self.settings.explanations)
                if can_be_obeyed(word, view):
                    button._replace(press=self._then_close(button.press)).draw(canvas, cell)
                else:
                    canvas.text(button.label, cell, NOTE)
        note, close = row(foot, REST, BUTTON_WIDTH)
        if view.may_feint:
            canvas.text(tr("A signal that is not ringed is a feint, which your team ignores."), note, NOTE, 0)
        Button("close", tr("Close"), self.close, keys=(pygame.K_ESCAPE,)).draw(canvas, close)

    def _draw_signals(self, canvas: Canvas, box: FRect) -> None:
        """The true ones are ringed. At an open table any other is a feint."""
        session = self._flow.session
        view, character = session.view, session.record.seats[session.seat].character
        true = signals_for(view.dealt)
        for word, cell in zip(SIGNALS, columns(box, len(SIGNALS), 2), strict=True):
            picture, caption = stack(cell, REST, 2 * SMALL_LINE, gap=2)
            face, feint = square(picture.center, picture.h - GAP), view.rules.open_table and word not in true
            press = self._then_close(self._menu.speak(partial(self._flow.feint if feint else self._flow.say, word)))
            tip = tr("Feint: {signal}", signal=word_text(word)) if feint else word_note(word)
            allowed = view.may_feint or not feint
            lit = allowed and canvas.spot(Spot(f"say:{word}", cell, press, tip))
            if lit or word in true:
                canvas.disc(inset(face, -4), RED if lit else GOLD)
            canvas.face(character, Pose(signal=word), face)
            if not allowed:
                canvas.disc(face, PAPER + "b0")
            canvas.text(sentence(word_text(word)), caption, TINY.inked(INK), down=0)
