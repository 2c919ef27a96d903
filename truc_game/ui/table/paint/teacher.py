"""The teacher's words, which stand beside what they are about, and the teacher herself at a table for two."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Vector2

from truc_game.ui.render.canvas import Point
from truc_game.ui.render.figure import Gaze, Gesture, Mood, Pose
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import BLUE, BODY, INK, PAPER, RED, WHITE, Type
from truc_game.ui.render.widgets import square
from truc_game.ui.table.paint.easel import Easel

TEACHER, TEACHERS_SEAT = "amparo", 2
_ONLOOKER = 326, 0.76  # where she sits when two play, and her scale
_WIDTH, _MOST_HEIGHT, _FACE, _MARGIN = 276, 170, 36, 10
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
    pose = (
        Pose(Gaze.AHEAD, Mood.SPEAKING, gesture=Gesture.POINT) if speaking else Pose(Gaze.WEST, gesture=Gesture.EMPTY)
    )
    draw_body(easel.canvas, chair, TEACHER, pose)
    draw_head_and_arms(easel.canvas, chair, TEACHER, pose, ())


def paint_teaching(easel: Easel, words: Words, about: FRect, keep_clear: list[tuple[FRect, float]]) -> None:
    """``keep_clear`` has the things that should stay in sight, each with how much that matters."""
    canvas, width = easel.canvas, _WIDTH - _FACE - 3 * _MARGIN
    parts = [
        (words.title, Type(19, words.colour, "Bold"), 26),
        (words.text, BODY._replace(size=16), _MOST_HEIGHT - 2 * _MARGIN),
        (words.reminder, Type(16, RED, "Bold"), 64),
    ]
    widths, heights = zip(
        *(canvas.measure(text, (width, most), style) if text else (0, 0) for text, style, most in parts), strict=True
    )
    size = _WIDTH - width + max(widths), max(sum(heights), _FACE) + 2 * _MARGIN - 4
    clear = tuple(((*box,), weight) for box, weight in keep_clear)
    box = FRect(_best_place(size, (*about,), (*canvas.window.inflate(-8, -8),), clear), size)
    canvas.cover(box)
    canvas.box(box.inflate(5, 5), INK, 16)
    if tail := _tail(box, about):
        canvas.polygon(tail, WHITE)
    canvas.box(box, WHITE, 14)
    face = square((box.x + _MARGIN + _FACE / 2, box.y + _MARGIN - 2 + _FACE / 2), _FACE)
    canvas.box(face.inflate(8, 8), PAPER, _FACE)
    canvas.box(face.inflate(5, 5), words.colour, _FACE)
    canvas.face(TEACHER, Pose(mood=Mood.SPEAKING), face)
    top = box.centery - sum(heights) / 2
    for (text, style, _), height in zip(parts, heights, strict=True):
        canvas.text(text, FRect(face.right + _MARGIN, top, width, height), style, 0, 0)
        top += height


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
def _best_place(size: Point, about: Box, window: Box, keep_clear: tuple[tuple[Box, float], ...]) -> Point:
    """Of all the corners on a grid, the one where the box covers least and stays near its subject."""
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
    most = max(weight for _, weight in keep_clear)
    for box, weight in (((*subject.inflate(2 * _GAP, 2 * _GAP),), most), *keep_clear):
        cost += weight * np.maximum(shared(FRect(box)), 0).prod(axis=0)
    return int(x.flat[cost.argmin()]), int(y.flat[cost.argmin()])
