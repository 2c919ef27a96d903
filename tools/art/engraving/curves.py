"""Curves as arrays of complex numbers: x is the real part, and y, which grows downwards, the imaginary one."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Curve = NDArray[np.complexfloating[Any, Any]]
Field = NDArray[np.floating[Any]]


def curve(text: str, closed: bool = False) -> Curve:
    """A smooth line through points written ``x,y``. One written ``!x,y`` is a corner."""
    words = text.split()
    points = np.array([complex(*map(float, word.lstrip("!").split(","))) for word in words])
    return through(points, closed, [word.startswith("!") for word in words])


def loop(text: str) -> Curve:
    return curve(text, closed=True)


def through(points: Curve, closed: bool = False, corners: list[bool] | None = None) -> Curve:
    count, t = len(points), np.linspace(0, 1, 14, endpoint=False)
    sharp = list(corners or [False] * count)
    if not closed:
        sharp[0] = sharp[-1] = True
    pieces = []
    for i, j in pairwise([*range(count), 0] if closed else range(count)):
        a, b = points[i], points[j]
        leaving = b - a if sharp[i] else _heading(points[i - 1], a, b) * abs(b - a)
        arriving = b - a if sharp[j] else _heading(a, b, points[(j + 1) % count]) * abs(b - a)
        ease = t * t * (3 - 2 * t)
        pieces.append(a + (b - a) * ease + leaving * t * (1 - t) ** 2 - arriving * t * t * (1 - t))
    return np.concatenate([*pieces, points[:1] if closed else points[-1:]])


def _heading(before: complex, at: complex, after: complex) -> complex:
    both = (at - before) / abs(at - before) + (after - at) / abs(after - at)
    return both / max(abs(both), 1e-9) * 1.04


def mirrored(line: Curve) -> Curve:
    return -np.conj(line)


def symmetric(text: str) -> Curve:
    """A closed outline from its right half, written from top to bottom."""
    half = curve(text)
    return np.concatenate([half, mirrored(half)[::-1], half[:1]])


def ellipse(centre: complex, across: float, down: float | None = None, start: float = 0, end: float = 360) -> Curve:
    angles = np.radians(np.linspace(start, end, 72))
    return centre + across * np.cos(angles) + 1j * (down or across) * np.sin(angles)


def turn(degrees: float) -> complex:
    return complex(np.exp(1j * np.radians(degrees)))


def evenly(line: Curve, step: float) -> Curve:
    along = np.concatenate([[0], np.abs(np.diff(line)).cumsum()])
    marks = np.linspace(0, along[-1], max(4, int(along[-1] / step)))
    return np.interp(marks, along, line.real) + 1j * np.interp(marks, along, line.imag)


def normals(line: Curve) -> Curve:
    heading = np.gradient(line)
    across: Curve = 1j * heading / np.maximum(np.abs(heading), 1e-9)
    return across


def band(line: Curve, width: Field | float) -> Curve:
    """The outline of a strip along a line."""
    side = normals(line) * width / 2
    return np.concatenate([line + side, (line - side)[::-1], (line + side)[:1]])


def swell(line: Curve, *widths: float) -> Curve:
    """A strip whose width passes evenly through some values."""
    line = evenly(line, float(np.abs(np.diff(line)).sum()) / 80)
    profile = through(np.arange(len(widths)) + 1j * np.array(widths))
    return band(line, np.interp(np.linspace(0, len(widths) - 1, len(line)), profile.real, profile.imag).clip(0))


def almond(base: complex, tip: complex, fullness: float = 0.4, bend: float = 0.0) -> Curve:
    """A petal or a leaf, pointed at both ends."""
    t = np.linspace(0, 1, 28)
    spine = base + (tip - base) * (t + 1j * bend * np.sin(np.pi * t))
    return band(spine, abs(tip - base) * fullness * np.abs(np.sin(np.pi * t)) ** 0.85)


def drop(base: complex, tip: complex, fullness: float = 0.4, bend: float = 0.0) -> Curve:
    """A petal that is pointed at its base and round at its tip."""
    t = np.sin(np.linspace(0, np.pi / 2, 32))
    spine = base + (tip - base) * (t + 1j * bend * t * t)
    return band(spine, abs(tip - base) * fullness * 2.6 * t * np.sqrt(np.clip(1 - t, 0, 1)))


def scroll(start: complex, degrees: float, length: float, curl: float, lean: float = 0.0) -> Curve:
    """A line that sets out straight and winds up: ``curl`` turns, clockwise if positive. ``lean`` bends its start."""
    t = np.linspace(0, 1, 90)
    heading = np.radians(degrees) + 2 * np.pi * (curl * (0.3 * t**1.5 + 0.7 * t**5) + lean * t)
    return np.asarray(start + np.cumsum(np.exp(1j * heading)) * length / len(t))
