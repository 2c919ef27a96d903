"""Signals that still hold, each as its card, beside whoever made it. And the player's own as they go out."""

from collections.abc import Callable
from math import ceil

from pygame import FRect

from truc_game.i18n import tr
from truc_game.play.match.conversation import belied, standing_signals
from truc_game.play.practice.mastery import Mastery
from truc_game.prose.words import sentence, word_note, word_text
from truc_game.rules.cards import CARDS, SUITS
from truc_game.rules.hearing import Utterance
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_SIGNALS, Word
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    around,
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
from truc_game.ui.render.theme import (
    BLUE,
    CHALK,
    DIM_CHALK,
    GOLD,
    HEADING,
    LABEL,
    LEAD,
    NOTE,
    PAPER,
    RED,
    TINY,
    WHITE,
    team_chalk,
)
from truc_game.ui.render.widgets import tag
from truc_game.ui.table.layout import Seat
from truc_game.ui.table.narration import signal_text
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.people import paint_medallion

_CARDS = {word: card for card, word in CARD_SIGNALS.items()} | {Word.CEC: CARDS["4b"]}
_FIGURES = {Word.THREE: "3", Word.TWO: "2"} | {word: str(value) for value, word in ENVIT_SIGNALS.items()}
_WIDEST, _CROWDED = 36, 26
_DOUBT, _CAPTION = 15, (196, 32)


def paint_signals(easel: Easel, captions: bool, known: Callable[[Word], Mastery]) -> None:
    """A signal loses its words as it comes to be ``known``, and ends as a face. Without ``captions`` all are faces."""
    canvas, table, layout = easel[:3]
    if table.hand is None or table.hand.ending:
        return
    for seat in table.others:
        caught = not table.is_ours(seat) and not table.open_cards
        standing = standing_signals(table.hand, table.talk_so_far, seat)
        cells = _cells(layout.seat(seat), len(standing))
        unlearnt = [said.word for said in reversed(standing) if known(said.word) < Mastery.PRACTISED]
        if unlearnt and easel.explain and table.is_ours(seat) and table.rules.players == 4:
            words = ", ".join(map(word_text, unlearnt))
            room = FRect((0, 0), _CAPTION).move_to(topright=around(cells).move(-GAP, 2).bottomright)
            width, height = canvas.measure(words, room.inflate(-2 * GAP, -2).size, TINY)
            tag(canvas, words, placed(room, (width + 2 * GAP, height), 1, 0), BLUE, TINY)
        for index, (said, cell) in enumerate(zip(standing, cells, strict=True)):
            if caught and belied(said, table.hand, table.dealt):
                said = said._replace(feint=True)
            as_card = captions and (known(said.word) is not Mastery.MASTERED or table.rules.players > 4)  # or too small
            _paint_signal(easel, said, cell, as_card, doubtful=caught and not said.feint)
            tip = f"{word_note(said.word)}: {signal_text(table, said)}"
            if caught and said.feint:
                tip += "\n" + tr("The cards show that this was a feint.")
            elif caught:
                tip += "\n" + tr("Your side caught this signal. It may be a feint.")
            canvas.spot(Spot(f"signal:{seat}:{index}", cell, tip=tip if captions else "", focusable=False))


def _cells(seat: Seat, count: int) -> list[FRect]:
    """From the head outwards: in as many rows as lets them be largest."""
    room = seat.signals

    def width(across: int) -> float:
        return min(room.w / across, room.h / ceil(count / across) / art.CARD_RATIO, _WIDEST + GAP)

    if not count:
        return []
    across = max(range(count, 0, -1), key=width)
    size = width(across), width(across) * art.CARD_RATIO
    lines = [row(line, *[size[0]] * across, gap=0) for line in stack(room, *[size[1]] * ceil(count / across), gap=0)]
    cells = [cell for line in lines for cell in line]
    leftwards = seat.chair is not None and room.centerx < seat.chair.x
    return [cell.move_to(right=room.right - cell.x + room.x) if leftwards else cell for cell in cells][:count]


def _paint_signal(easel: Easel, said: Utterance, cell: FRect, captions: bool, doubtful: bool) -> None:
    """A feint that is known for one is struck out, and in a review an eye marks what a rival saw."""
    canvas, table, word = easel.canvas, easel.table, said.word
    width = min(cell.w - 4, _WIDEST if table.rules.players <= 4 else _CROWDED)
    box = placed(cell, (width, width * art.CARD_RATIO), down=0)
    light = GOLD if table.signalling.get(said.seat) == said else team_chalk(table.is_ours(said.seat))
    if not captions:
        box = square(box.center, min(cell.size))
        paint_medallion(canvas, table, said.seat, box, Pose(signal=word))
    elif word in _CARDS:
        canvas.card(_CARDS[word], box.center, width, dim=word is Word.CEC, glow=light)
    else:
        _paint_blank(canvas, word, box, light)
    if said.feint:
        canvas.curve(box, ((0, 1), (1, 0)), RED, 3)
    if captions and word not in _CARDS:
        _write_figure(canvas, word, box)
    if doubtful:
        mark = square(box.move(0, -GAP / 2).midbottom, _DOUBT)
        canvas.disc(mark, RED)
        canvas.text("?", mark, TINY.inked(WHITE))
    if said.caught_by:
        canvas.image("table/icon-eye.webp", square(box.midbottom, 0.6 * width))


def _paint_blank(canvas: Canvas, word: Word, box: FRect, light: str) -> None:
    """For any three or two, a card of all four suits, and for an envit a counter."""
    if word in ENVIT_SIGNALS.values():
        canvas.disc(inset(_counter(box), -2), light)
        canvas.disc(_counter(box), "#4a565c")
        return
    canvas.box(inset(box, -2), light, 4)
    canvas.box(box, PAPER, 2)
    _, suits = rows(inset(box, 1), 2, 0)
    for suit, place in zip(SUITS, grid(square(suits.center, suits.h - 2), 2, 2, 0), strict=True):
        canvas.image(f"cards/suits/{suit}.webp", place)


def _write_figure(canvas: Canvas, word: Word, box: FRect) -> None:
    """Over the stroke of a feint, so that it can still be read."""
    if word in ENVIT_SIGNALS.values():
        canvas.text(_FIGURES[word], _counter(box), LABEL.inked(WHITE))
    else:
        canvas.text(_FIGURES[word], rows(inset(box, 1), 2, 0)[0].inflate(0, 6).move(0, 1), HEADING)


def _counter(box: FRect) -> FRect:
    return square(box.center, max(box.w, SMALL_LINE))


def paint_own_signal(easel: Easel) -> None:
    canvas, table, layout = easel[:3]
    if made := table.signalling.get(table.seat):
        room = layout.seat(table.seat).signals.inflate(-WIDE_GAP, 0)
        words, face = row(room, REST, room.h)
        paint_medallion(canvas, table, table.seat, face, Pose(signal=made.word))
        upper, lower = stack(words.inflate(0, -GAP), SMALL_LINE, LINE, gap=0)
        canvas.text(tr("You feint") if made.feint else tr("You signal"), upper, NOTE.inked(DIM_CHALK), 1)
        canvas.text(sentence(word_text(made.word)), lower, LEAD.inked(CHALK), 1)
