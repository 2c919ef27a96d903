"""Signals that still hold, beside whoever made them, and the player's own as they go out."""

from pygame import FRect

from truc_game.i18n import tr
from truc_game.play.match.conversation import belied, standing_signals
from truc_game.prose.words import sentence, word_note, word_text
from truc_game.rules.hearing import Utterance
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_SIGNALS, SIGNALS, Word
from truc_game.ui.render.canvas import Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.theme import FADED, GOLD, INK, PAPER, WHITE, Type, team_colour
from truc_game.ui.render.widgets import square, tag
from truc_game.ui.table.narration import signal_text
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.people import paint_medallion

_CARDS = {word: card for card, word in CARD_SIGNALS.items()}
_SHORT = {Word.THREE: "3", Word.TWO: "2", Word.CEC: "cec"} | {word: card[0] for word, card in _CARDS.items()}
_SHORT |= {word: str(value) for value, word in ENVIT_SIGNALS.items()}
_ROW, _ICON, _FACE, _OWN_FACE = 28, 25, 40, 72
_ROOMY = 130  # a width in which there is room for words


def paint_signals(easel: Easel, captions: bool) -> None:
    """Without ``captions`` they stay as faces, for a player who would rather read those."""
    canvas, table, layout = easel[:3]
    if table.hand is None or table.hand.ending:
        return
    for seat in table.others:
        room = layout.seat(seat).signals
        for index, said in enumerate(standing_signals(table.hand, table.talk_so_far, seat)):
            caught = not table.is_ours(seat) and not table.open_cards
            if caught and belied(said, table.hand, table.dealt):
                said = said._replace(feint=True)
            box = (
                _paint_note(easel, said, room.move(0, index * _ROW))
                if captions
                else _paint_face(easel, said, room, index)
            )
            tip = f"{word_note(said.word)}: {signal_text(table, said)}"
            if caught:
                tip += "\n" + (
                    tr("The cards show that this was a feint.")
                    if said.feint
                    else tr("You caught this signal. It may be a feint.")
                )
            canvas.spot(
                Spot(f"signal:{seat}:{index}", box, tip=tip if captions or easel.explain else "", focusable=False)
            )
        if captions and room.w <= _ROOMY and (made := table.signalling.get(seat)):
            x, y = layout.chest(seat)
            words = sentence(word_text(made.word))
            where = FRect(0, 0, 150, 22).move_to(center=(x, y + 44)).clamp(canvas.window)
            canvas.cover(where)
            tag(canvas, _doubted(easel, made, words), where.center, _ground(easel, made), where.size, 15, GOLD)


def paint_stillness(easel: Easel) -> None:
    """At an open table a partner who is being watched may make no signal, and that too is worth knowing."""
    canvas, table, layout = easel[:3]
    for seat in table.rules.teammates(table.seat) if table.rules.open_table and table.to_act is not None else ():
        if len(table.held_by(seat)) == 3 and not any(said.seat == seat and said.word in SIGNALS for said in table.talk):
            room = layout.seat(seat).signals
            roomy = room.w > _ROOMY
            centre = (room.right - 56, room.y + 10) if roomy else (room.x + 16, room.y + 10)
            box = tag(canvas, tr("Keeps still") if roomy else "…", centre, FADED, (112, 21), 15)
            canvas.spot(Spot(f"still:{seat}", box, tip=tr("Keeps still"), focusable=False))


def _ground(easel: Easel, said: Utterance) -> str:
    return FADED if said.feint else team_colour(easel.table.is_ours(said.seat))


def _doubted(easel: Easel, said: Utterance, words: str) -> str:
    known = easel.table.is_ours(said.seat) or easel.table.open_cards or said.feint
    return words if known else tr("{call}?", call=words)


def _paint_face(easel: Easel, said: Utterance, room: FRect, index: int) -> FRect:
    step = index * (_FACE + 6)
    centre = (room.right - _FACE / 2 - step, room.centery) if room.w > _ROOMY else (room.x + _FACE / 2, room.y + step)
    paint_medallion(easel.canvas, easel.table, said.seat, centre, _FACE, Pose(signal=said.word))
    if said.feint:
        easel.canvas.curve(square(centre, _FACE), ((0, 1), (1, 0)), INK, 3)
    return square(centre, _FACE)


def _paint_note(easel: Easel, said: Utterance, room: FRect) -> FRect:
    """A feint that is known for one is struck out, and in a review an eye marks what a rival saw."""
    canvas, word, roomy = easel.canvas, said.word, room.w > _ROOMY
    icons = [f"cards/suits/{_CARDS[word][1]}.webp"] if word in _CARDS else []
    icons += ["table/icon-eye.webp"] if said.caught_by else []
    words, style = _doubted(easel, said, sentence(word_text(word)) if roomy else _SHORT[word]), Type(15, WHITE, "Bold")
    chair = easel.layout.seat(said.seat).chair
    extra = 12 + len(icons) * (_ICON + 1)
    space = max(room.w - extra, 34), _ROW - 4
    box = FRect(room.x, room.y, canvas.measure(words, space, style)[0] + extra, space[1])
    if roomy or (chair and room.centerx < chair.x):  # it lies against the head
        box.right = room.right
    box.clamp_ip(canvas.window)
    canvas.cover(box)
    canvas.box(box.inflate(4, 4), GOLD if easel.table.signalling.get(said.seat) == said else INK, 11)
    canvas.box(box, _ground(easel, said), 10)
    canvas.text(words, FRect((box.x + 7, box.y), space), style, 0)
    for index, icon in enumerate(reversed(icons)):
        disc = square((box.right - _ICON / 2 + 1 - index * (_ICON + 1), box.centery), _ICON)
        canvas.box(disc, PAPER, _ICON)
        canvas.image(icon, disc)
    if said.feint:
        canvas.box(FRect(box.x + 4, box.centery, box.w - extra + 6, 1.6), WHITE)
    return box


def paint_own_signal(easel: Easel) -> None:
    canvas, table, layout = easel[:3]
    if made := table.signalling.get(table.seat):
        room = layout.seat(table.seat).signals
        face = square((room.right - _OWN_FACE / 2 - 4, room.centery), _OWN_FACE)
        paint_medallion(canvas, table, table.seat, face.center, _OWN_FACE, Pose(signal=made.word))
        words = FRect(room.x, room.y + 16, room.w - _OWN_FACE - 16, 22)
        canvas.text(tr("You feint") if made.feint else tr("You signal"), words, Type(15, PAPER), 1)
        canvas.text(sentence(word_text(made.word)), words.move(0, 22).inflate(0, 4), Type(19, GOLD, "Bold"), 1)
