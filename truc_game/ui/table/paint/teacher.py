"""The teacher's words, which stand beside what they are about, and the teacher herself at a table for two."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Vector2

from truc_game.ui.render.boxes import Point, inset, stack
from truc_game.ui.render.figure import Arm, Gaze, Mood, Pose
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import BLUE, BODY, INK, LEAD, RED, STRONG, WHITE
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.places import Held

TEACHER, TEACHERS_SEAT = "amparo", 2
_ONLOOKER = 326, 0.76  # where she sits when two play, and her scale
_WIDTHS, _MOST_HEIGHT, _FACE, _MARGIN = (290, 230, 170), 200, 36, 10
_NARROWING = 40  # the cost of each unit of width that is given up
_NEVER, _NEEDED, _LIKED = 400.0, 12.0, 1.5  # the cost of covering a unit of area
_GAP, _TAIL, _LONGEST_TAIL, _OUT_OF_REACH, _GRID = 14, 14, 64, 96, 10
_NEARNESS = 40  # set by eye: each unit further from its subject is as bad as covering this much
_CENTRING = 4

Box = tuple[float, float, float, float]


class Words(NamedTuple):
    text: str
    title: str = ""
    colour: str = BLUE
    reminder: str = ""  # of what to click


def teachers_chair(easel: Easel) -> Chair:
    seated = easel.layout.seat(TEACHERS_SEAT).chair if easel.table.rules.players > 2 else None
    return seated or Chair.at(easel.canvas.window, *_ONLOOKER)


def paint_onlooker(easel: Easel, speaking: bool) -> None:
    chair = teachers_chair(easel)
    pose = Pose(Gaze.AHEAD, Mood.SPEAKING, gesture=Arm.POINT) if speaking else Pose(Gaze.WEST, gesture=Arm.EMPTY)
    draw_body(easel.canvas, chair, TEACHER, pose)
    draw_head_and_arms(easel.canvas, chair, TEACHER, pose, ())


def cards_in_sight(easel: Easel) -> list[FRect]:
    """Those on the cloth."""
    return [easel.layout.pose(each.place).box for each in easel.table.sprites if not isinstance(each.place, Held)]


def paint_teaching(easel: Easel, words: Words, about: FRect, needed: list[FRect]) -> None:
    """Wherever it hides no text, face, button or held card drawn so far, and least of what else is ``needed``."""
    canvas, layout = easel.canvas, easel.layout
    never = [text.box for text in canvas.written] + [thing.box for thing in canvas.kept_clear]
    never += [spot.box for spot in canvas.spots if spot.press]
    weights = {_NEVER: [inset(box, -5) for box in never], _NEEDED: [inset(about, -_GAP), *needed]}
    weights[_LIKED] = [
        layout.earlier,
        *(chair.head for seat in easel.table.others if (chair := layout.seat(seat).chair)),
    ]
    clear = tuple(((*box,), weight) for weight, boxes in weights.items() for box in boxes)
    parts = ((words.title, LEAD.inked(words.colour)), (words.text, BODY), (words.reminder, STRONG.inked(RED)))

    def tried(width: float) -> tuple[float, FRect, float, list[float]]:
        inside = width - 2 * _MARGIN - (_FACE + _MARGIN if width > _WIDTHS[-1] else 0)
        sizes = [canvas.measure(text, (inside, _MOST_HEIGHT), style) if text else (0, 0) for text, style in parts]
        widths, heights = zip(*sizes, strict=True)
        size = width - inside + max(widths), max(sum(heights), _FACE) + 2 * _MARGIN - 4
        cost, corner = _best_place(size, (*about,), (*inset(canvas.window, 4),), clear)
        return cost - _NARROWING * width, FRect(corner, size), inside, list(heights)

    _, box, inside, heights = min(map(tried, _WIDTHS), key=lambda each: each[0])
    canvas.box(box.inflate(5, 5), INK, 16)
    if (tail := _tail(box, about)) and not any(
        each.clipline(tail[1], tail[0].lerp(tail[2], 0.5)) for each in weights[_NEVER]
    ):
        canvas.polygon(tail, WHITE)
    canvas.box(box, WHITE, 14)
    left = box.x + _MARGIN
    if inside != _WIDTHS[-1] - 2 * _MARGIN:
        face = FRect(left, box.y + _MARGIN - 2, _FACE, _FACE)
        canvas.disc(inset(face, -2.5), words.colour)
        canvas.face(TEACHER, Pose(mood=Mood.SPEAKING), face)
        left = face.right + _MARGIN
    lines = stack(FRect(left, box.centery - sum(heights) / 2, inside, sum(heights)), *heights, gap=0)
    for (text, style), line in zip(parts, lines, strict=True):
        canvas.text(text, line, style, 0, 0)


def _nearest(box: FRect, point: Point) -> Vector2:
    return Vector2(min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom))


def _tail(box: FRect, about: FRect) -> list[Vector2]:
    root = _nearest(box.inflate(-40, -40), about.center)
    tip = _nearest(about.inflate(10, 10), (root.x, root.y))
    if tip.distance_to(root) > _OUT_OF_REACH:  # it would end on someone's face, and make the words theirs
        return []
    way = (tip - root if tip != root else Vector2(0, 1)).clamp_magnitude(_LONGEST_TAIL)
    tip, across = root + way, way.normalize().rotate(90) * _TAIL
    return [root + across, tip, root - across]


@lru_cache(maxsize=8)
def _best_place(size: Point, about: Box, window: Box, keep_clear: tuple[tuple[Box, float], ...]) -> tuple[float, Point]:
    """Of all the corners on a grid, the one where the box covers least and stays near its subject, with its cost."""
    subject, room, (width, height) = FRect(about), FRect(window), size
    x, y = np.meshgrid(
        np.arange(round(room.left), round(room.right - width), _GRID),
        np.arange(round(room.top), round(room.bottom - height), _GRID),
        indexing="ij",
    )

    def shared(box: FRect) -> NDArray[np.float64]:
        """The width and the height of the overlap, which are negative across a gap."""
        across = np.minimum(x + width, box.right) - np.maximum(x, box.left)
        return np.array([across, np.minimum(y + height, box.bottom) - np.maximum(y, box.top)])

    cost = _NEARNESS * np.hypot(*np.minimum(shared(subject), 0))
    cost += _CENTRING * np.hypot(x + width / 2 - subject.centerx, y + height / 2 - subject.centery)
    for box, weight in keep_clear:
        cost += weight * np.maximum(shared(FRect(box)), 0).prod(axis=0)
    return float(cost.min()), (int(x.flat[cost.argmin()]), int(y.flat[cost.argmin()]))
