"""Where everything lies, for any number of seats and any window.

Figures here are placed as the room is: x from the middle of the window, and y down to its bottom at 600. From the top
come the score and the tools, the faces, the trick with the earlier ones and the stakes at its sides, and last the
player's hand between the advice and the question.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from truc_game.rules.teams import same_team
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, SMALL_LINE, Point, columns, inset, placed, row, stack
from truc_game.ui.render.canvas import CardPose
from truc_game.ui.render.room import BOTTOM
from truc_game.ui.render.sitter import Chair
from truc_game.ui.table.places import Aside, Beneath, Crossed, Dragged, Held, InDeck, Laid, Place, Shown

_NARROWEST, _WIDEST = 480, 540  # half the width that the table's things spread over
_TALLER = 1.2  # how much the figures of a small table may grow in a tall window
_FOOT = 440  # below it are the player's hand, the advice and the question
_SLATE = (296, 72)
_TOOLS_END = 40
_LADDER_HEIGHT = 98

HAND_WIDTH = 98
_HAND_STEP, _HAND_Y, _HAND_DEGREES, _HAND_DROOP, _HAND_REACH = 104, 514, 3, 3, 166
_DECK_WIDTH, _DECK_Y = 58, 372
_SHOWN_WIDTH, _SHOWN_X, _SHOWN_STEP, _SHOWN_Y = 66, 92, 54, 358
_OWN_SHOWN_Y, _TOWARDS_OWNER = 490, 0.45
_CROSSED_STEP, _CROSSED_Y, _CROSSED_DEGREES = 54, 366, 17
_BENEATH_DEGREES = 14
_PEEPS = 0.24  # of a card that lies under another in a pile
_MAT = (62, 40)
_NAME = (128, 19)
# In figure units.
_OPEN_WIDTH, _OPEN_Y = 70, 166  # a review's cards
_CHEST, _ELBOW = 122, (-184, 243)

_BUBBLE, _WIDE_BUBBLE, _NARROWEST_BUBBLE, _LOWEST_BUBBLE = (176, 84), (250, 84), 126, 58
_SIDE_BUBBLE = 158  # the width that leaves a partner's cards clear in a review


class Tail(Enum):
    """The side of a speech bubble that points at its speaker."""

    BOTTOM = auto()
    LEFT = auto()
    RIGHT = auto()


class Composition(NamedTuple):
    """One size of table. Its lists run in playing order from the player, so from right to left."""

    scale: float  # of the figures
    chairs: tuple[float, ...]  # each one's x, as a share of half the width
    card_width: float
    trick: tuple[tuple[float, float, float], ...]  # each seat's card, which lies before them: x, y and degrees
    sides: Point  # the inner upper corner of the room for the earlier tricks, and of that for the stakes


_COMPOSITIONS = {
    2: Composition(0.76, (0,), 80, ((48, 368, -2), (-48, 352, 3)), (150, 374)),
    4: Composition(
        0.76, (0.68, 0, -0.68), 72, ((42, 373, -2), (158, 360, -16), (-42, 345, 2), (-158, 360, 16)), (222, 376)
    ),
    6: Composition(
        0.52,
        (0.79, 0.4, 0, -0.4, -0.79),
        60,
        ((35, 384, -2), (236, 384, -24), (140, 358, -11), (-35, 336, 2), (-140, 358, 11), (-236, 384, 24)),
        (292, 384),
    ),
    8: Composition(
        0.46,
        (0.83, 0.565, 0.285, 0, -0.285, -0.565, -0.83),
        54,
        (
            *((32, 390, -2), (254, 388, -27), (184, 366, -17), (108, 346, -8)),
            *((-32, 330, 2), (-108, 346, 8), (-184, 366, 17), (-254, 388, 27)),
        ),
        (302, 386),
    ),
}


class Seat(NamedTuple):
    chair: Chair | None  # the player has none
    name: FRect
    bubble: FRect  # the most room that its words may take
    tail: Tail
    signals: FRect  # beside the head


class Layout:
    def __init__(self, window: FRect, players: int, player: int) -> None:
        self.window, self.players, self.player = window, players, player
        self._composition = _COMPOSITIONS[players]
        self._half = min(window.w / 2, _WIDEST)
        edge = self._half - GAP
        foot = self._box(-edge, _FOOT, 2 * edge, BOTTOM - _FOOT - 6)
        self.advice, self.hand, self.question = row(foot, REST, 2 * _HAND_REACH, REST, gap=0)
        self.envit, self.ladder = stack(self.advice, REST, _LADDER_HEIGHT, gap=2)
        self.score = FRect((foot.left, window.top + 4), _SLATE)
        self.trick = self._box(-_HAND_REACH, 296, 2 * _HAND_REACH, _FOOT - 300)
        inner, top = self._composition.sides
        band = self._box(GAP - _NARROWEST, top, 2 * (_NARROWEST - GAP), _FOOT - top - 2)
        self.earlier, _, stakes = row(band, REST, 2 * inner, REST, gap=0)
        self.truc_stake, self.envit_stake = columns(stakes.move_to(w=min(stakes.w, 4 * _MAT[0])), 2, 0)
        self._seats = [Seat(None, self.hand, self.question.move_to(h=_BUBBLE[1]), Tail.LEFT, self.envit)]
        self._seats += self._crowded_seats() if players > 4 else map(self._roomy_seat, self._composition.chairs)

    def seat(self, seat: int) -> Seat:
        return self._seats[self._near(seat)]

    def pose(self, place: Place, open_cards: bool = False) -> CardPose:
        """``open_cards`` is for a review, which lays out what the others hold."""
        match place:
            case Held(seat, slot):
                return self._held(seat, slot, open_cards)
            case Dragged(x, y):
                return CardPose(x, y, HAND_WIDTH)
            case Laid(seat):
                x, y, degrees = self._composition.trick[self._near(seat)]
                return CardPose(*self._point(x, y), self._composition.card_width, degrees)
            case Beneath(seat):
                over = self.pose(Laid(seat))
                x, y = over.x - 0.06 * over.width, over.y + 0.04 * over.width
                return over._replace(x=x, y=y, degrees=over.degrees + _BENEATH_DEGREES)
            case Crossed(_, index, count):
                off, width = index - (count - 1) / 2, self._composition.card_width
                degrees = 2 * off / (count - 1) * _CROSSED_DEGREES
                return CardPose(*self._point(off * _CROSSED_STEP, _CROSSED_Y), width, degrees)
            case Aside(_, trick, depth):
                pile = self.pile(trick)
                width = pile.h / art.CARD_RATIO
                step = min((pile.w - width) / (self.players - 1), _PEEPS * width)
                return CardPose(pile.right - width / 2 - depth * step, pile.centery, width)
            case Shown(seat, index, count, alone):
                off = index - (count - 1) / 2
                x, y = self._before(seat) if alone else self.show(seat)
                return CardPose(x + off * _SHOWN_STEP, y, _SHOWN_WIDTH, -8 * off)
            case InDeck(dealer, shift):
                x = self._composition.trick[self._near(dealer)][0]
                return CardPose(*self._point(x + shift, _DECK_Y), _DECK_WIDTH)

    def pile(self, trick: int) -> FRect:
        """Of a finished trick."""
        room = inset(self.earlier, 2)
        return columns(placed(room, (min(room.w, 3.7 * room.h), room.h), 1), 3, GAP)[trick]

    def mat(self, stake: FRect) -> FRect:
        """In the room of one of the stakes, over its name."""
        height = min(_MAT[1], stake.h - SMALL_LINE + 2)
        return placed(stake, (height * _MAT[0] / _MAT[1], height), down=0)

    def chest(self, seat: int) -> Point:
        chair = self.seat(seat).chair
        return chair.point(0, _CHEST) if chair else self.hand.center

    def show(self, seat: int) -> Point:
        """The middle of a team's envit: ours on the left."""
        return self._point(-_SHOWN_X if same_team(seat, self.player) else _SHOWN_X, _SHOWN_Y)

    def _before(self, seat: int) -> Point:
        chair = self.seat(seat).chair
        if chair is None:
            return self._point(0, _OWN_SHOWN_Y)
        return self._point((chair.head.centerx - self.window.centerx) * _TOWARDS_OWNER, _SHOWN_Y)

    def _near(self, seat: int) -> int:
        return (seat - self.player) % self.players

    def _point(self, x: float, y: float) -> Point:
        return self.window.centerx + x, self.window.bottom - BOTTOM + y

    def _box(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self._point(x, y), (width, height))

    def _held(self, seat: int, slot: int, open_cards: bool) -> CardPose:
        chair, off = self.seat(seat).chair, slot - 1
        if chair is None:
            x, y = self._point(off * _HAND_STEP, _HAND_Y + abs(off) * _HAND_DROOP)
            return CardPose(x, y, HAND_WIDTH, -off * _HAND_DEGREES)
        if open_cards:
            x, y = chair.point(0, _OPEN_Y)
            return CardPose(x + off * (_OPEN_WIDTH + 3) * chair.scale, y, _OPEN_WIDTH * chair.scale)
        return chair.held(slot)

    def _chair(self, share: float, scale: float) -> Chair:
        return Chair.at(self.window, share * (self._half + _NARROWEST) / 2, scale)

    def _roomy_seat(self, share: float) -> Seat:
        """Its words go beside the head, towards the middle, and its signals on the other side."""
        chair = self._chair(share, self._composition.scale * min(self.window.h / BOTTOM, _TALLER))
        head, name = chair.head, _name_before(chair)
        bubble = FRect((0, 0), _WIDE_BUBBLE if self.players == 2 else _BUBBLE)
        if share:
            bubble.w = _SIDE_BUBBLE
        signals = FRect(0, head.top + LINE, head.w * 0.62, head.h - LINE)
        if share > 0:
            bubble.topright, signals.left = (head.left - 14, head.centery + 4), head.right
        elif share < 0:
            bubble.topleft, signals.right = (head.right + 14, head.centery + 4), head.left
        else:
            bubble.midleft, name.center = (head.right + 14, head.centery), chair.point(*_ELBOW)
            signals = FRect(0, head.top + 2 * LINE, head.w * 1.2, head.h / 2).move_to(right=head.left)
        return Seat(chair, name, bubble, Tail.RIGHT if share > 0 else Tail.LEFT, signals)

    def _crowded_seats(self) -> list[Seat]:
        """Their words go over the heads, side by side and clear of the score and the tools."""
        chairs = [self._chair(share, self._composition.scale) for share in self._composition.chairs]
        apart, seats, taken = chairs[0].x - chairs[1].x, [], self.window.left
        for chair in reversed(chairs):
            head = chair.head
            left = max(chair.x - min(apart, _BUBBLE[0]) / 2, taken) + 2
            top = self.window.top + (_TOOLS_END if chair.x > self.window.centerx + 1 else 3)
            if left < self.score.right and head.top - self.score.bottom < _LOWEST_BUBBLE:
                left = self.score.right + 4
            elif left < self.score.right:
                top = self.score.bottom + 3
            taken = max(chair.x + min(apart, _BUBBLE[0]) / 2 - 2, left + _NARROWEST_BUBBLE)
            top = max(top, head.top - _BUBBLE[1])
            bubble = FRect(left, top, taken - left, head.top - top + 2)
            seats.append(Seat(chair, _name_before(chair), bubble, Tail.BOTTOM, self._crowded_signals(chair, chairs)))
        return seats[::-1]

    def _crowded_signals(self, chair: Chair, chairs: list[Chair]) -> FRect:
        """Towards the middle and over the next one's open cards, except at the table's two ends."""
        head, apart, off = chair.head, chairs[0].x - chairs[1].x, chair.x - self.window.centerx
        room = FRect(0, head.top + GAP + 4, min(apart - head.w, head.w) + 4, head.h - GAP)
        if 0 <= off < 1.5 * apart:  # these two share the gap between them
            room.w = (apart - head.w) / 2 + 4
        at_an_end = chair in (chairs[0], chairs[-1])
        if (off > 0) != at_an_end:
            room.right = head.left + 4
        else:
            room.left = head.right - 4
        if abs(off) > 1.5 * apart and not at_an_end:
            inner = chairs[chairs.index(chair) + (1 if off > 0 else -1)]
            room.h = inner.point(0, _OPEN_Y - _OPEN_WIDTH)[1] - room.top
        return room.clip(inset(self.window, 2))


def _name_before(chair: Chair) -> FRect:
    """On the cloth before the hands, which at a side of the table is towards its middle."""
    return FRect((0, 0), _NAME).move_to(midtop=(chair.x - chair.slant * chair.scale * 1.6 * _NAME[0], chair.hands_end))


@lru_cache(maxsize=8)
def _layout(size: Point, players: int, player: int) -> Layout:
    return Layout(FRect((0, 0), size), players, player)


def layout_for(window: FRect, players: int, player: int) -> Layout:
    return _layout(window.size, players, player)
