"""The one thing that the player is being asked, in its corner: a sentence, and at most five buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from truc_game.ui.render.boxes import REST, columns, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import CHALK, LEAD
from truc_game.ui.render.widgets import Button, Look, draw_buttons

_GAP = 5
_LARGE, _QUIET = 56, 42


class Question(NamedTuple):
    sentence: str
    large: Sequence[Button | None] = ()  # the usual answers: two places
    quiet: Sequence[Button | None] = ()  # up to three places
    unseen: Sequence[tuple[Button, str]] = ()  # whose keys work, each with the name of the button that shows it

    @classmethod
    def of(cls, sentence: str, *buttons: Button) -> "Question":
        """Two are large, or three if they are equals with no notes."""
        equals = all(button.look is Look.PLAIN and not button.note for button in buttons)
        large = 3 if equals and len(buttons) == 3 else 2
        return cls(sentence, buttons[:large], buttons[large:])

    def with_keys_of(self, other: "Question", behind: str) -> "Question":
        """For a question that has come before another, which the button ``behind`` returns to."""
        shown = [(button, behind) for button in (*other.large, *other.quiet) if button]
        return self._replace(unseen=[*self.unseen, *shown, *other.unseen])


def places(corner: FRect) -> list[FRect]:
    """Of the sentence, the large answers and the quiet ones."""
    return stack(corner, REST, _LARGE, _QUIET, gap=_GAP)


def ask(canvas: Canvas, corner: FRect, question: Question) -> None:
    sentence, large, quiet = places(corner)
    if not question.large:
        sentence.bottom = large.bottom
    canvas.text(question.sentence, sentence, LEAD.inked(CHALK), down=1)
    for buttons, line in ((question.large, large), (question.quiet, quiet)):
        if buttons:
            draw_buttons(canvas, buttons, columns(line, len(buttons), _GAP))
    for button, behind in question.unseen:
        button.keep_key(canvas, behind)
