"""One frame, as a list of pictures and of spots that answer input.

Scenes describe the whole frame each time, in layout units: the window is at least 960 by 600 of them. Pictures are
cached, and only the part of the window that differs from the frame before is painted.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from truc_game.i18n import language
from truc_game.rules.cards import Card
from truc_game.ui.render import art, text
from truc_game.ui.render.boxes import Point
from truc_game.ui.render.cast import Cast
from truc_game.ui.render.figure import Layer, Pose, bust
from truc_game.ui.render.room import USUAL_DECOR, Decor, room, table_over
from truc_game.ui.render.theme import BODY, FADED, INK, LARGE_TEXT, SMALLEST_TEXT, WOOD, Style

DESIGN = (960, 600)
_LARGEST_STAGE = (1200, 740)
_LARGEST_USUAL_TEXT = 24
_VEIL_TILE, _VEIL_DARKNESS = 256, 150


class Spot(NamedTuple):
    """Something that can be pointed at, focused and perhaps pressed."""

    name: str
    box: FRect
    press: Callable[[], object] | None = None
    tip: str = ""
    keys: tuple[int, ...] = ()
    nudge: Callable[[int], object] | None = None  # by the left and right arrows
    focusable: bool = True  # False where another spot serves the keyboard
    card: Card | None = None  # that it stands for
    drop_above: float | None = None  # it can be dragged, and letting it go above this line presses it
    tool: bool = False  # it answers no question, so its key works at any moment
    behind: str = ""  # it is out of sight, and only its key works: the spot that would show it


class CardPose(NamedTuple):
    x: float
    y: float
    width: float
    degrees: float = 0

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.width, self.width * art.CARD_RATIO).move_to(center=(self.x, self.y))


class Written(NamedTuple):
    text: str
    box: FRect  # that its letters take up
    colour: str
    whole: bool
    picture: pygame.Surface
    depth: int  # how many pictures the frame had once it was drawn


class KeptClear(NamedTuple):
    """A held card or a face, on which nothing may lie."""

    name: str
    box: FRect
    depth: int


class Canvas:
    def __init__(self, size: tuple[int, int], cast: Cast | None = None, decor: Decor = USUAL_DECOR) -> None:
        self.size, self.cast, self.large_text = size, cast, False
        self.decor = decor
        self.unit = max(min(size[0] / DESIGN[0], size[1] / DESIGN[1]), 0.25)
        self.window = FRect(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.stage = FRect(0, 0, min(self.window.w, _LARGEST_STAGE[0]), min(self.window.h, _LARGEST_STAGE[1]))
        self.stage.center = self.window.center
        self.page = FRect((0, 0), DESIGN).move_to(center=self.window.center)  # for menus, which do not stretch
        self._backdrop = room(size, self.unit, decor)
        self._cache: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._space = max(2.2 * size[0] * size[1], 4_000_000)  # pixels that the cache may still hold
        self._painted: list[tuple[pygame.Surface, tuple[int, int]]] | None = None
        self.pictures: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self.spots: list[Spot] = []
        self.written: list[Written] = []
        self.kept_clear: list[KeptClear] = []
        self.in_flight: set[int] = set()  # the places among the pictures of what is only passing over
        self.attended: str | None = None  # the spot under the pointer, or with the focus
        self.held_down = False  # whether the pointer's button is down on it
        self.fonts_to_open = text.open_fonts(int(SMALLEST_TEXT * self.unit), round(_LARGEST_USUAL_TEXT * self.unit))

    def begin(self) -> None:
        self.pictures = []
        self.set_back()

    def set_back(self) -> None:
        """All that has been drawn becomes a backdrop, which answers no input and may be covered."""
        self.spots, self.written, self.kept_clear = [], [], []
        self.in_flight, self.attended = set(), None

    def discard(self) -> None:
        """Free the pictures now, before the canvas of another size makes its own."""
        self.begin()
        self._cache.clear()
        self._painted = None

    def paint(self, screen: pygame.Surface, whole: bool = False) -> bool:
        """Bring the screen up to date. False if it was already."""
        before, self._painted = self._painted, self.pictures
        if before is None or whole:
            changed = screen.get_rect()
        elif before == self.pictures:
            return False
        else:
            boxes = [picture.get_rect(topleft=at) for picture, at in set(before) ^ set(self.pictures)]
            changed = boxes[0].unionall(boxes) if boxes else screen.get_rect()
        screen.set_clip(changed)
        screen.blit(self._backdrop)
        screen.fblits(self.pictures)
        screen.set_clip(None)
        return True

    def pixels(self, box: FRect) -> pygame.Rect:
        unit = self.unit
        return pygame.Rect(
            round(box.x * unit), round(box.y * unit), max(1, round(box.w * unit)), max(1, round(box.h * unit))
        )

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        picture = self._cache.get(key)
        if picture is not None:
            self._cache.move_to_end(key)
            return picture
        picture = self._cache[key] = make()
        self._space -= picture.width * picture.height
        while self._space < 0:
            _, oldest = self._cache.popitem(last=False)
            self._space += oldest.width * oldest.height
        return picture

    def put(self, picture: pygame.Surface, centre: Point) -> None:
        at = round(centre[0] * self.unit - picture.width / 2), round(centre[1] * self.unit - picture.height / 2)
        self.pictures.append((picture, at))

    def _sized(self, box: FRect, key: tuple[Hashable, ...], make: Callable[[art.Size], pygame.Surface]) -> None:
        size = max(1, round(box.w * self.unit)), max(1, round(box.h * self.unit))
        self.put(self.cached((size, key), lambda: make(size)), box.center)

    def spot(self, spot: Spot) -> bool:
        """Add a spot, and say whether it is under the pointer or has the focus."""
        self.spots.append(spot)
        return spot.name == self.attended

    def image(self, name: str, box: FRect, opacity: float = 1) -> None:
        self._sized(box, (name, opacity), lambda size: art.scaled(name, size, opacity))

    def keep_clear(self, name: str, box: FRect) -> None:
        self.kept_clear.append(KeptClear(name, box, len(self.pictures)))

    @contextmanager
    def flying(self) -> Iterator[None]:
        """What is drawn meanwhile is on its way somewhere, and may pass over anything."""
        first = len(self.pictures)
        yield
        self.in_flight.update(range(first, len(self.pictures)))

    def figure(self, character: str, layer: Layer, pose: Pose, origin: Point, scale: float, slant: float) -> bool:
        """One layer of a seated figure. False while the figure is not ready."""
        figure = self.cast.figure(character, round(scale * self.unit, 3), slant) if self.cast else None
        x, y = round(origin[0] * self.unit), round(origin[1] * self.unit)
        for picture, (left, top) in figure.pieces(layer, pose) if figure else ():
            self.pictures.append((picture, (x + left, y + top)))
        return figure is not None

    def table_over(self, box: FRect) -> None:
        """Lay the table again, over whatever has been drawn behind it."""
        area = self.pixels(box)
        picture = self.cached(("table", *area), lambda: table_over(self._backdrop, self.unit, area))
        self.pictures.append((picture, area.topleft))

    def panel(
        self, box: FRect, tint: str | None = None, edge: str = FADED, ornate: bool = False, grain: str = "paper"
    ) -> None:
        """Of paper, wood or slate. The grain repeats, so a large one is a small one with its middle laid again."""
        unit, place, texture = self.unit, self.pixels(box), art.picture(f"table/{grain}.jpg")
        tile = texture.width
        margin, corner = round((9 if ornate else 4) * unit), round(32 * unit)
        repeats = [max(0, (length - 2 * corner) // tile - 1) for length in place.size]
        size = place.w - repeats[0] * tile, place.h - repeats[1] * tile
        key = "panel", size, tint, edge, ornate, grain
        small = self.cached(key, lambda: art.shadowed(art.panel(texture, size, unit, tint, edge, ornate), margin))
        left, top = (
            round(middle * unit - length / 2) - margin for middle, length in zip(box.center, place.size, strict=True)
        )
        for x, from_x, width in _pieces(small.width, corner, tile, repeats[0]):
            for y, from_y, height in _pieces(small.height, corner, tile, repeats[1]):
                part = from_x, from_y, width, height
                piece = self.cached((key, part), partial(small.subsurface, part)) if any(repeats) else small
                self.pictures.append((piece, (left + x, top + y)))

    def box(self, box: FRect, colour: str, radius: float = 0, line: float = 0) -> None:
        unit = self.unit
        self._sized(
            box, ("box", colour, radius, line), lambda size: art.rounded(size, radius * unit, colour, line * unit)
        )

    def disc(self, box: FRect, colour: str) -> None:
        self.box(box, colour, box.w)

    def shape(self, box: FRect, points: art.Points, colour: str, edge: str | None = INK) -> None:
        self._sized(box, (points, colour, edge), lambda size: art.polygon(size, points, colour, edge, self.unit))

    def polygon(self, corners: Sequence[Vector2], colour: str, edge: str | None = INK) -> None:
        """A shape whose corners are points of the window."""
        box = FRect(corners[0], (0, 0)).unionall([FRect(corner, (0, 0)) for corner in corners])
        points = tuple((round((x - box.x) / box.w, 3), round((y - box.y) / box.h, 3)) for x, y in corners)
        self.shape(box.inflate(2, 2), points, colour, edge)

    def curve(self, box: FRect, points: tuple[Point, ...], colour: str, line: float = 2) -> None:
        if len(points) > 1:
            self._sized(box, (points, colour, line), lambda size: art.curve(size, points, colour, line * self.unit))

    def face(self, character: str, pose: Pose, box: FRect) -> None:
        if self.cast is None or self.cast.has_bust(character):
            self._sized(box, (character, pose), lambda size: bust(character, pose, size[0]))

    def card(
        self,
        name: str | None,
        centre: Point,
        width: float,
        degrees: float = 0,
        dim: bool = False,
        turn: float = 1,
        glow: str | None = None,
    ) -> None:
        """A card, or its back for None. ``turn`` narrows it as it is flipped, and ``glow`` lights it in a colour."""
        pixels, degrees, turn = max(8, round(width * self.unit)), round(degrees), round(turn * 6) / 6

        def upright() -> pygame.Surface:
            face = art.card_face(name or self.decor.back, pixels)
            if dim:
                face.fill("#d8d0c0", special_flags=pygame.BLEND_RGB_MULT)
            return art.glowing(face, glow, max(4, pixels // 7)) if glow else art.shadowed(face, max(2, pixels // 16))

        def laid() -> pygame.Surface:
            face = self.cached(("card", name, pixels, dim, glow), upright)
            if turn < 1:
                return pygame.transform.scale(face, (max(2, face.width * turn), face.height))
            return pygame.transform.rotozoom(face, degrees, 1) if degrees else face

        self.put(self.cached(("card", name, pixels, dim, glow, degrees, turn), laid), centre)

    def fit(self, words: str, size: Point, style: Style = BODY) -> text.Fitted:
        largest = round(style.size * self.unit * (LARGE_TEXT if self.large_text else 1))
        box = int(size[0] * self.unit), int(size[1] * self.unit)
        # Hinting makes some sizes wide, so what just fits the smallest window gets a pixel to spare in a larger one.
        smallest = int(SMALLEST_TEXT * self.unit) - (SMALLEST_TEXT * (self.unit - 1) >= 1)
        return text.fitted(words, _face(style), largest, min(largest, smallest), box)

    def measure(self, words: str, size: Point, style: Style = BODY) -> Point:
        """The room that a text takes up in a box of this size."""
        fit = self.fit(words, size, style)
        widest = max(_face(style).width(line, fit.pixels) for line in fit.lines)
        return (widest + 2) / self.unit, (fit.height + 2) / self.unit

    def text(self, words: str, box: FRect, style: Style = BODY, across: float = 0.5, down: float = 0.5) -> None:
        """Text inside a box. ``across`` and ``down`` align it: 0, 0.5 or 1."""
        if not words:
            return
        fit = self.fit(words, box.size, style)
        key = (*fit.lines, fit.pixels, style, _face(style), across)
        picture = self.cached(key, lambda: text.rendered(fit, _face(style), style.colour, across))
        width, height = picture.width / self.unit, picture.height / self.unit
        taken = FRect(box.x + (box.w - width) * across, box.y + (box.h - height) * down, width, height)
        self.put(picture, taken.center)
        self.written.append(Written(words, taken, style.colour, fit.whole, picture, len(self.pictures)))

    def veil(self, area: FRect) -> None:
        """Darken an area, with one small tile so that no picture of the window's size is needed."""
        edges = [round(edge * self.unit) for edge in (area.left, area.top, area.right, area.bottom)]
        for x in range(edges[0], edges[2], _VEIL_TILE):
            for y in range(edges[1], edges[3], _VEIL_TILE):
                size = min(_VEIL_TILE, edges[2] - x), min(_VEIL_TILE, edges[3] - y)
                self.pictures.append((self.cached(("veil", size), partial(_shade, size)), (x, y)))


def _face(style: Style) -> text.Face:
    return text.Face(style.face, language() == "en")


def _pieces(length: int, corner: int, grain: int, repeats: int) -> list[tuple[int, int, int]]:
    """Along one side of a panel: where each piece goes, where it is cut from, and how long it is."""
    if not repeats:
        return [(0, 0, length)]
    middles = [(corner + grain * index, corner, grain) for index in range(repeats)]
    return [(0, 0, corner), *middles, (corner + grain * repeats, corner, length - corner)]


def _shade(size: art.Size) -> pygame.Surface:
    tile = art.blank(size)
    tile.fill((*pygame.Color(WOOD)[:3], _VEIL_DARKNESS))
    return tile
