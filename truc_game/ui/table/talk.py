"""The player's words and signals: the few that fit the moment, and a tray that holds them all."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

import pygame
from pygame import FRect

from truc_game.i18n import N_, tr
from truc_game.play.match.conversation import answers_to, fitting_words, open_question
from truc_game.play.match.flow import Flow
from truc_game.prose.words import sentence, word_note, word_text
from truc_game.rules.talk import ANSWERS, ORDERS, QUESTIONS, SIGNALS, Word, signals_for
from truc_game.storage.settings import SettingsFile
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.theme import BLUE, GOLD, INK, WHITE, WOOD, Type
from truc_game.ui.render.widgets import Action, choice, columns, grid, icon_button, phrase, square
from truc_game.ui.table.paint.easel import Easel

ROW, _TABS = 44, 26
_SIGNALS_ACROSS = 6  # the last column is for all the true ones
_FEINT = 114


class Drawer(Enum):
    SIGNALS = N_("Signal")
    QUESTIONS = N_("Ask")
    ANSWERS = N_("Answer")
    ORDERS = N_("Order")

    def __str__(self) -> str:
        return self.name.lower()


_PHRASES = {Drawer.QUESTIONS: QUESTIONS, Drawer.ANSWERS: ANSWERS, Drawer.ORDERS: ORDERS}


def answer_boxes(room: FRect, count: int) -> list[FRect]:
    return [FRect(room.x, room.y + index * (ROW + 4), room.w, ROW) for index in range(count)]


class TalkTray:
    def __init__(self, flow: Flow, settings: SettingsFile, do: Callable[[Action], object]) -> None:
        """``do`` runs a step of the flow, and has the table show it."""
        self._flow, self._session, self._settings, self._do = flow, flow.session, settings, do
        self.drawer: Drawer | None = None  # that is open

    def open(self, drawer: Drawer | None) -> None:
        self.drawer = drawer

    def _speak(self, step: Action) -> Action:
        def speak() -> None:
            self.drawer = None
            self._do(step)

        return speak

    def draw_answers(self, easel: Easel) -> None:
        """Beside a partner who has asked something."""
        view = self._session.view
        question = open_question(view)
        if question and question.seat in easel.table.bubbles and not self.drawer:
            answers = answers_to(question.word, view)
            self._draw_phrases(
                easel.canvas, answers, answer_boxes(easel.layout.seat(question.seat).answers, len(answers))
            )

    def draw(self, easel: Easel, prompted: bool) -> None:
        """``prompted`` adds the words that fit."""
        canvas, room, view = easel.canvas, easel.layout.note, self._session.view
        if self.drawer:
            self._draw_tray(easel, self.drawer)
            return
        icon = FRect(room.x, room.bottom - ROW + 4, ROW - 8, ROW - 8)
        icon_button(canvas, "talk", icon, partial(self.open, Drawer.SIGNALS), tr("Talk") + " [S]", (pygame.K_s,))
        row = FRect(icon.right + 4, room.bottom - ROW, room.w - icon.w - 4, ROW)
        if self._session.may_gesture:
            self._draw_gestures(canvas, row)
        elif prompted and not open_question(view):
            self._draw_phrases(canvas, fitting_words(view), columns(row, 2, 4))

    def keep_key(self, canvas: Canvas) -> None:
        """While a note lies over the tray, its key still opens it."""
        canvas.spot(Spot("talk-key", FRect(), partial(self.open, Drawer.SIGNALS), keys=(pygame.K_s,), focusable=False))

    def _draw_gestures(self, canvas: Canvas, row: FRect) -> None:
        """What to do with one's face. Nothing waits for the choice."""
        feint, signal = self._session.offered_feint, self._speak(self._flow.signal)
        if feint is None:
            phrase(canvas, "signal", row, tr("Signal my hand"), "", signal, (pygame.K_g,))
            return
        small = (row.w - _FEINT - 6) / 2
        first, second = FRect(row.x, row.y, small, row.h), FRect(row.x + small + 3, row.y, small, row.h)
        phrase(canvas, "signal", first, tr("Signal"), "", signal, (pygame.K_g,))
        phrase(canvas, "still", second, tr("Keep still"), "", self._speak(self._session.keep_still), (pygame.K_k,))
        last = row.move_to(w=_FEINT, right=row.right)
        phrase(canvas, "feint", last, tr("Feint"), word_text(feint), self._speak(self._flow.feint), (pygame.K_j,))

    def _draw_tray(self, easel: Easel, drawer: Drawer) -> None:
        canvas, room = easel.canvas, easel.layout.note
        shelf = FRect(room.x, room.y - 2, room.w, room.h - _TABS - 1)
        if drawer is Drawer.SIGNALS:
            self._draw_signals(easel, shelf)
        else:
            cells = grid(shelf, 2, 3, 2)
            self._draw_phrases(canvas, _PHRASES[drawer], cells)
            if drawer is Drawer.ORDERS:
                self._draw_last_word(canvas, cells[-1])
        close = FRect(room.x, room.bottom - _TABS, _TABS, _TABS)
        icon_button(canvas, "talk", close, partial(self.open, None), tr("Close"), (pygame.K_ESCAPE,), on=True)
        tabs = FRect(close.right + 4, close.y, room.w - _TABS - 4, _TABS)
        choice(canvas, "drawer", tabs, [(each, tr(each.value)) for each in Drawer], drawer, self.open)

    def _draw_last_word(self, canvas: Canvas, box: FRect) -> None:
        given = self._settings.now.partner_answers
        words, note = (
            (tr("I answer"), tr("take the last word back")) if given else (tr("You answer"), tr("when you know better"))
        )
        phrase(canvas, "last-word", box, words, note, partial(self._settings.change, partner_answers=not given))

    def _draw_signals(self, easel: Easel, shelf: FRect) -> None:
        """The true ones are ringed, and one press makes them all. At an open table any other is a feint."""
        canvas, table, view = easel.canvas, easel.table, self._session.view
        true, cells = signals_for(view.dealt), grid(shelf, _SIGNALS_ACROSS, 2, 1)
        last = cells[_SIGNALS_ACROSS - 1].union(cells.pop())
        del cells[_SIGNALS_ACROSS - 1]
        for word, cell in zip(SIGNALS, cells, strict=True):
            face, feint = square(cell.center, min(cell.size) - 3), view.rules.open_table and word not in true
            draw_face = partial(canvas.face, table.sitters[table.seat].character, Pose(signal=word), face)
            if feint and not view.may_feint:
                draw_face()
                canvas.box(face, WOOD + "b0", face.w)
                continue
            words = tr("Feint: {signal}", signal=word_text(word)) if feint else sentence(word_text(word))
            press = self._speak(partial(self._flow.feint if feint else self._flow.say, word))
            lit = canvas.spot(Spot(f"say:{word}", face, press, f"{words}\n{word_note(word)}"))
            if lit or word in true:
                canvas.box(face.inflate(7, 7), WHITE if lit else GOLD, face.w)
            draw_face()
        lit = canvas.spot(
            Spot(
                "signal", last, self._speak(self._flow.signal), tr("Signal my hand") + " [S]", (pygame.K_s, pygame.K_g)
            )
        )
        canvas.box(last, GOLD if lit else INK, 12)
        canvas.box(last.inflate(-3, -3), BLUE, 11)
        canvas.text(tr("My hand"), last.inflate(-2, -4), Type(14, WHITE, "Bold"))

    def _draw_phrases(self, canvas: Canvas, words: Sequence[Word], boxes: Sequence[FRect]) -> None:
        for word, box in zip(words, boxes, strict=False):
            phrase(
                canvas, f"say:{word}", box, word_text(word), word_note(word), self._speak(partial(self._flow.say, word))
            )
