"""The layout parts. Every screen divides its room with these, in layout units."""

from collections.abc import Iterator, Sequence

from pygame import FRect

GAP, WIDE_GAP = 8, 20
SMALL_LINE, LINE, TITLE_LINE = 18, 24, 36  # heights of a line of text
CONTROL, BUTTON, LARGE_BUTTON = 34, 44, 58
BUTTON_WIDTH = 220
REST = None  # among lengths: an equal share of what the others leave

Point = tuple[float, float]


def _spans(length: float, parts: Sequence[float | None], gap: float) -> Iterator[tuple[float, float]]:
    left = length - gap * (len(parts) - 1) - sum(part or 0 for part in parts)
    start = 0.0
    for part in parts:
        size = left / parts.count(REST) if part is None else part
        yield start, size
        start += size + gap


def stack(box: FRect, *heights: float | None, gap: float = GAP) -> list[FRect]:
    """Boxes of these heights, from the top down."""
    return [FRect(box.x, box.y + top, box.w, height) for top, height in _spans(box.h, heights, gap)]


def row(box: FRect, *widths: float | None, gap: float = GAP) -> list[FRect]:
    """Boxes of these widths, from the left."""
    return [FRect(box.x + left, box.y, width, box.h) for left, width in _spans(box.w, widths, gap)]


def rows(box: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return stack(box, *[REST] * count, gap=gap)


def columns(box: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return row(box, *[REST] * count, gap=gap)


def grid(box: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    return [cell for line in rows(box, down, gap) for cell in columns(line, across, gap)]


def inset(box: FRect, margin: float = GAP) -> FRect:
    return box.inflate(-2 * margin, -2 * margin)


def placed(box: FRect, size: Point, across: float = 0.5, down: float = 0.5) -> FRect:
    """A box of some size inside another. ``across`` and ``down`` align it, from 0 to 1."""
    return FRect((box.x + (box.w - size[0]) * across, box.y + (box.h - size[1]) * down), size)


def square(centre: Point, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def around(boxes: Sequence[FRect]) -> FRect:
    return boxes[0].unionall(boxes)
