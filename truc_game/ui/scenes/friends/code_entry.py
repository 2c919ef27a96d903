"""Entering a friend's code, pasted or typed, or going on with the hands of an earlier one."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.formats.code import CodeError, Run, letters_of, read_code
from truc_game.formats.kinds import set_hands
from truc_game.formats.record import Record
from truc_game.i18n import tr
from truc_game.play.competitions.friends import friends_match
from truc_game.play.history.summary import Result, Summary
from truc_game.prose.errors import flaw_text
from truc_game.prose.friends import code_text, run_text
from truc_game.ui.render.boxes import BUTTON, REST, columns, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.field import CARET, field
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import BODY, HEADING, RED, STRONG
from truc_game.ui.render.widgets import Button, Look, draw_buttons
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.shell import clipboard
from truc_game.ui.shell.scene import Context

_SHEET, _MESSAGE = (680, 300), 76


def _run_in(letters: str) -> Run | None:
    try:
        return read_code(letters)
    except CodeError:
        return None


class CodeEntry(Popup):
    wants_text = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.letters, self._caret, self._complaint = "", 0, ""
        self._run: Run | None = None

    @property
    def first_focus(self) -> str:
        return "play" if self.letters else "continue" if self.player.challenge else "paste"

    def _write(self, before: str, after: str) -> None:
        """The letters on either side of the caret."""
        letters = letters_of(before + after)  # which refuses too many
        if bool(letters) != bool(self.letters):  # the buttons change
            self.stack.renew()
        self.letters, self._caret = letters, len(before)
        self._run, self._complaint = _run_in(letters), ""

    def typed(self, text: str) -> None:
        """A whole code takes the place of what was there. More than a letter is a paste, and is checked at once."""
        try:
            new = letters_of(text)
            if _run_in(new):
                self._write(new, "")
            else:
                self._write(self.letters[: self._caret] + new, self.letters[self._caret :])
                if len(new) > 1:
                    read_code(self.letters)
        except CodeError as error:
            self._complaint = flaw_text(error.flaw)

    def key(self, key: int) -> bool:
        """The arrows move the caret until the code is right, and then the focus."""
        before, after = self.letters[: self._caret], self.letters[self._caret :]
        if key == pygame.K_BACKSPACE:
            self._write(before[:-1], after)
        elif key == pygame.K_DELETE:
            self._write(before, after[1:])
        else:
            places = {
                pygame.K_LEFT: max(self._caret - 1, 0),
                pygame.K_RIGHT: min(self._caret + 1, len(self.letters)),
                pygame.K_HOME: 0,
                pygame.K_END: len(self.letters),
            }
            if key not in places or self._run or not self.letters:
                return False
            self._caret = places[key]
        return True

    def _paste(self) -> None:
        if text := clipboard.pasted():
            self._write("", "")
            self.typed(text)
        else:
            self._complaint = tr("There is nothing to paste. Copy the code first.")

    def _earlier(self, run: Run) -> Summary | None:
        """The latest time that these hands were begun, if the history has it."""
        return next((summary for summary in self.player.history.matches if summary.kind == run.hands), None)

    def _play(self) -> None:
        """Hands that have been begun go on from where they were left."""
        try:
            run = read_code(self.letters)
        except CodeError as error:
            self._complaint = flaw_text(error.flaw)
            return
        playing, earlier = self.player.challenge, self._earlier(run)
        if playing and playing.kind == run.hands:
            self.context.sit(playing)
        elif earlier and earlier.result is Result.UNFINISHED:
            self.context.resume(earlier)
        else:
            sit = partial(self.context.sit, friends_match(run, self.settings.player))
            after_offering_the_lesson(self.context, run.rules, sit)

    def draw(self, canvas: Canvas) -> None:
        code, message, foot = stack(popup(canvas, _SHEET, tr("A friend's code")), REST, _MESSAGE, BUTTON)
        field(canvas, code, code_text(self.letters, self._caret, CARET), HEADING)
        if self._complaint:
            canvas.text(self._complaint, message, STRONG.inked(RED))
        else:
            canvas.text(self._about(), message, BODY)
        self._draw_buttons(canvas, foot)

    def _about(self) -> str:
        run, playing = self._run, self.player.challenge
        if run is None:
            return tr("Paste or type it, to play the hands that your friend had. A review's menu makes such codes.")
        lines, earlier = [run_text(run)], self._earlier(run)
        if earlier and earlier.result is not Result.UNFINISHED:
            lines.append(tr("You have played these hands before."))
        if playing and playing.kind != run.hands:
            lines.append(tr("You can continue your unfinished match from the history."))
        return "\n".join(lines)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        playing = self.player.challenge
        paste = Button("paste", tr("Paste"), self._paste)
        buttons = [Button("done", tr("Close"), self.close, keys=(pygame.K_ESCAPE,))]
        if self.letters:
            buttons += [paste, Button("play", tr("Play"), self._play, look=Look.MAIN)]
        elif playing:
            buttons += [paste, self._continue_button(playing)]
        else:
            buttons.append(paste._replace(look=Look.MAIN))
        draw_buttons(canvas, buttons, columns(box, 3))

    def _continue_button(self, playing: Record) -> Button:
        reached = tr("Hand {n} of {hands}", n=max(len(playing.match.hands), 1), hands=set_hands(playing.kind))
        return Button("continue", tr("Continue"), partial(self.context.sit, playing), reached, Look.MAIN)
