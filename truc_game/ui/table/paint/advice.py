"""The help at the player's left, as a slip of paper or the envit's sum, and the coach's arrow."""

from pygame import FRect

from truc_game.coach.hint import Hint
from truc_game.coach.maxims.maxim import Maxim
from truc_game.prose.table import envit_note
from truc_game.rules.cards import envit_cards, envit_value
from truc_game.rules.moves import Move, call_of, card_of
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, SMALL_LINE, WIDE_GAP, columns, placed, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, BODY, CHALK, DIM_CHALK, GOLD, INK, LEAD, NOTE, PALE_BLUE, STRONG
from truc_game.ui.render.widgets import Button
from truc_game.ui.table.paint.easel import Easel

_LINK = (88, 24)
_SMALLEST = NOTE.inked(INK)  # a long slip rises over the earlier tricks rather than be set smaller
_OF_THE_SCORE = (Maxim.NOTHING_TO_LOSE, Maxim.ENOUGH_IS_ENOUGH)
_POINTER = (28, 26)


def paint_slip(easel: Easel, title: str, words: str, colour: str = BLUE, link: Button | None = None) -> FRect:
    """As tall as its words."""
    canvas, room = easel.canvas, easel.layout.advice.inflate(-GAP, 0).move(-GAP / 2, 0)
    inside, heading = room.inflate(-WIDE_GAP, -14), STRONG.inked(colour)
    title_width = inside.w - (_LINK[0] if link else 0)
    top = canvas.measure(title, (title_width, 2 * SMALL_LINE + 2), heading)[1] if title else 0
    top = max(top, _LINK[1] if link else 0)
    most = room.bottom - easel.layout.earlier.top - 14 - top
    height = max(inside.h - top, canvas.measure(words, (inside.w, most), _SMALLEST)[1])
    height = canvas.measure(words, (inside.w, height), BODY)[1] if words else 0
    box = placed(room, (room.w, top + height + 14), down=1)
    canvas.panel(box, edge=colour)
    upper, lower = stack(box.inflate(-WIDE_GAP, -14), top, REST, gap=0)
    canvas.text(title, upper.move_to(w=title_width), heading, 0)
    canvas.text(words, lower, BODY, 0, 0)
    if link:
        link.draw(canvas, placed(upper, _LINK, 1, 0).move(3, -1))
    return box


def paint_envit_sum(easel: Easel) -> None:
    canvas, table = easel.canvas, easel.table
    title, how, rank = envit_note(table.dealt, table.rules.deck)
    upper, lower = stack(easel.layout.envit.inflate(-WIDE_GAP, -GAP), LINE, SMALL_LINE, gap=0)
    canvas.text(title, upper, LEAD.inked(CHALK), 1)
    canvas.text(how, lower, NOTE.inked(DIM_CHALK), 1)
    canvas.spot(Spot("envit-sum", columns(upper.union(lower), 2)[1].inflate(GAP, 0), tip=rank, focusable=False))


def point_at_move(easel: Easel, move: Move) -> None:
    """An arrow over a card, or a ring round a button. Call it once the choices are drawn."""
    canvas = easel.canvas
    if card := card_of(move):
        held = [thing.box.move(0, -6) for thing in canvas.kept_clear if thing.name == card]
        laid = [
            easel.layout.pose(each.place).box.move(0, LINE) for each in easel.table.in_the_middle() if each.card == card
        ]
        for place in held or laid:
            _point_at(canvas, place, GOLD)
    elif box := button_box(canvas, f"call:{call_of(move)}"):
        canvas.box(box.inflate(6, 6), GOLD, 8, 3.5)


def _point_at(canvas: Canvas, card: FRect, colour: str) -> None:
    canvas.shape(FRect((0, 0), _POINTER).move_to(midbottom=card.midtop), art.POINTER, colour)


def point_at_hint(easel: Easel, hint: Hint) -> None:
    """The move, and what in sight the maxim speaks of: a card, a signal, the cards of an envit or the score."""
    canvas, layout, advice = easel.canvas, easel.layout, hint.advice
    boxes = []
    if hint.maxim in _OF_THE_SCORE:
        boxes = [layout.score]
    elif advice and advice.card and (sprites := [each for each in easel.table.sprites if each.card == advice.card]):
        card = layout.pose(sprites[0].place, easel.table.open_cards).box
        _point_at(canvas, card.move(0, LINE if sprites[0] in easel.table.in_the_middle() else -6), PALE_BLUE)
    elif advice and advice.number == envit_value(hint.view.dealt) and not advice.card:
        counted = envit_cards(hint.view.dealt)
        boxes = [layout.pose(each.place).box for each in easel.table.held_by(hint.view.seat) if each.card in counted]
    elif advice and (advice.card or advice.number):  # it is known from someone's signal or word
        seats = hint.view.rules.teammates(hint.view.seat) if advice.seat is None else [advice.seat]
        names = tuple(f"{kind}:{seat}:" for kind in ("signal", "said") for seat in seats)
        boxes = [spot.box for spot in canvas.spots if spot.name.startswith(names)]
    with canvas.flying():  # a ring may touch a card's edge
        for box in boxes:
            canvas.box(box.inflate(4, 4), PALE_BLUE, 8, 3)
    point_at_move(easel, hint.move)


def button_box(canvas: Canvas, name: str) -> FRect | None:
    """Where a button is, or else the one behind which it lies."""
    spot = next((spot for spot in canvas.spots if spot.name == name), None)
    if spot is None:
        return None
    return button_box(canvas, spot.behind) if spot.behind else spot.box
