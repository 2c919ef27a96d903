"""The illustrated rules."""

from functools import partial

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.rulebook import PAGES, Page
from truc_game.ui.render.boxes import GAP, LINE, REST, rows, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import book
from truc_game.ui.render.theme import BLUE, BODY, GOLD, INK, RED, SHADED, STRONG, TITLE, Style
from truc_game.ui.render.widgets import back_tool, draw_tools
from truc_game.ui.scenes.illustrations import ILLUSTRATIONS, signals
from truc_game.ui.shell.scene import Context, Scene

_INDEX = 216
_SIGNAL, _PAUSE = 1.1, 0.6  # seconds of each in turn


class ReferenceScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page, self._seconds = PAGES[0], 0.0

    @property
    def _signalling(self) -> bool:
        return self.settings.reduced_motion or self._seconds % (_SIGNAL + _PAUSE) < _SIGNAL

    def update(self, seconds: float) -> bool:
        before = self._signalling
        self._seconds += seconds
        return self.page.name == "signals" and self._signalling != before

    def scroll(self, steps: int) -> None:
        self._turn(PAGES[min(max(PAGES.index(self.page) + steps, 0), len(PAGES) - 1)].name)

    def _turn(self, name: str) -> None:
        self.page, self._seconds = next(page for page in PAGES if page.name == name), 0.0

    def draw(self, canvas: Canvas) -> None:
        index, leaf = book(canvas, _INDEX)
        for page, box in zip(PAGES, rows(index, len(PAGES), 0), strict=True):
            lit = canvas.spot(Spot(f"page:{page.name}", box, partial(self._turn, page.name)))
            if lit or page is self.page:
                canvas.box(box.inflate(GAP, 0), GOLD if lit else SHADED, 5)
            canvas.text(tr(page.title), box, STRONG.inked(RED) if page is self.page else BODY, 0)
        height, draw = ILLUSTRATIONS[self.page.name]
        if draw is signals:
            draw = partial(signals, made=self._signalling)
        title, picture, words = stack(leaf, LINE + 4, height or REST, REST if height else 0, gap=GAP / 2)
        canvas.text(tr(self.page.title), title, TITLE, 0)
        draw(canvas, picture)
        _paragraphs(canvas, self.page, words)
        draw_tools(canvas, [back_tool(self.close)])


def _paragraphs(canvas: Canvas, page: Page, room: FRect) -> None:
    """All at one size: the largest at which they fit."""
    texts = [*map(tr, page.paragraphs), *(tr("Ruling: {text}", text=tr(ruling)) for ruling in page.rulings)]
    for size in range(19, 8, -1):
        heights = [canvas.measure(words, (room.w, 999), Style(size))[1] for words in texts]
        if sum(heights) + 9 * len(texts) <= room.h + 9:
            break
    top = room.y
    for index, (words, height) in enumerate(zip(texts, heights, strict=True)):
        style = Style(size, INK if index < len(page.paragraphs) else BLUE)
        canvas.text(words, FRect(room.x, top, room.w, height), style, 0, 0)
        top += height + 9
