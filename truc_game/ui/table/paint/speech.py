"""What is said, in bubbles beside the speakers."""

from typing import NamedTuple

from truc_game.i18n import tr
from truc_game.prose.words import cry, gloss, word_note, word_text
from truc_game.rules.talk import Word
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, placed, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BODY, HEADING, INK, LEAD, NOTE, RED, WHITE, Style, team_colour
from truc_game.ui.table import pace
from truc_game.ui.table.layout import Seat, Tail
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.tableau import Bubble, Remark

_TAILS = {Tail.BOTTOM: art.DOWN, Tail.LEFT: art.LEFT, Tail.RIGHT: art.RIGHT}
_TAIL = 15
_RISE = 5
_LOUDER = 3.5  # the growth of a call's letters with each step of its weight


class Speech(NamedTuple):
    words: str
    style: Style = LEAD
    note: str = ""  # a smaller line that explains them


def speech_of(bubble: Bubble, explain: bool, ours: bool) -> Speech:
    says = bubble.says
    if isinstance(says, Remark):
        return Speech(tr(says.line), BODY)
    if isinstance(says, Word):
        return Speech(word_text(says), LEAD, word_note(says) if explain else "")
    if bubble.advice:  # it says all that the pass does
        return Speech(word_text(bubble.advice), LEAD.inked(team_colour(ours)))
    style = HEADING._replace(size=HEADING.size + _LOUDER * bubble.weight, colour=RED if bubble.weight else INK)
    return Speech(cry(says), style, gloss(says) if explain else "")


def paint_bubble(easel: Easel, seat: int) -> None:
    table = easel.table
    if bubble := table.bubbles.get(seat):
        explains = easel.explain and seat != table.seat and not table.open_cards
        speech = speech_of(bubble, explains, table.is_ours(seat))
        rise = _RISE * (1 - easel.progress(bubble.since, pace.APPEAR))
        place = easel.layout.seat(seat)
        if seat == table.seat and table.counting:  # the count has its corner
            place = place._replace(bubble=easel.layout.envit.move(-2 * _TAIL, 0), tail=Tail.RIGHT)
        paint_speech(easel.canvas, place, speech, rise)


def paint_speech(canvas: Canvas, seat: Seat, speech: Speech, rise: float = 0) -> None:
    most = seat.bubble.move(0, rise) if seat.chair else seat.bubble.move(_TAIL, rise).inflate(-_TAIL, 0)
    room = most.inflate(-12, -GAP)
    lower = canvas.measure(speech.note, (room.w, room.h / 2 + 2), NOTE) if speech.note else (0, 0)
    upper = canvas.measure(speech.words, (room.w, room.h - lower[1]), speech.style)
    size = min(max(upper[0], lower[0], 2 * _TAIL) + LINE, most.w), upper[1] + lower[1] + GAP
    if seat.tail is Tail.BOTTOM:
        speaker = seat.chair.x if seat.chair else most.centerx
        box = placed(most, size, down=1).move_to(centerx=speaker).clamp(most)
        tail = square((speaker, box.bottom + _TAIL / 2 - 3), _TAIL)
        tail.centerx = min(max(speaker, box.left + _TAIL + 4), box.right - _TAIL - 4)
    else:
        leftwards = seat.tail is Tail.LEFT
        box = placed(most, size, 0 if leftwards else 1)
        tail = square((box.left - _TAIL / 2 + 3 if leftwards else box.right + _TAIL / 2 - 3, box.centery), _TAIL)
    canvas.box(box.inflate(4, 4), INK, 14)
    canvas.shape(tail, _TAILS[seat.tail], WHITE)
    canvas.box(box, WHITE, 12)
    words, note = stack(placed(box, (room.w, size[1] - GAP)), upper[1], lower[1], gap=0)
    canvas.text(speech.words, words, speech.style)
    canvas.text(speech.note, note, NOTE)
