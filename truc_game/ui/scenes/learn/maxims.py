"""The book of maxims: a collection that fills as they are met and mastered, with each one's puzzles."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from truc_game.coach.maxims.maxim import Maxim
from truc_game.coach.puzzles.mined import next_puzzle, puzzles_of
from truc_game.i18n import N_, tr, trn
from truc_game.play import clock
from truc_game.play.practice import returns
from truc_game.play.practice.mastery import Mastery, mastery
from truc_game.prose.maxims import CHAPTERS, MAXIMS, saying
from truc_game.prose.words import move_name
from truc_game.rules.moves import Call
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    CONTROL,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    columns,
    inset,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import book
from truc_game.ui.render.theme import (
    BLUE,
    BODY,
    FADED,
    GOLD,
    GREEN,
    INK,
    LABEL,
    LEAD,
    NOTE,
    PAPER,
    RED,
    SHADED,
    STRONG,
    TINY,
    TITLE,
    WHITE,
)
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_tools, stars, tag
from truc_game.ui.scenes.learn.practice import bring_back, open_puzzle, set_puzzles
from truc_game.ui.scenes.learn.puzzle import level_text
from truc_game.ui.shell.scene import Context, Scene

_ACROSS, _STARS = 11, 11
_PICTURE, _CARD, _PUZZLES_ACROSS = 170, 66, 12
_STATES = {
    Mastery.UNMET: N_("You have not met this one yet."),
    Mastery.MET: N_("Met. Follow it without a hint to earn its stars."),
    Mastery.PRACTISED: N_("Practised. Keep it up in another match."),
    Mastery.MASTERED: N_("Mastered."),
}
# By its mark in a picture: what a card on the table is, and its colour.
_ROLES = {"+": (N_("partner"), BLUE), "?": (N_("signalled"), BLUE), "!": (N_("caught"), RED), "": (N_("rival"), RED)}


class MaximsScene(Scene):
    def __init__(self, context: Context, maxim: Maxim | None = None) -> None:
        super().__init__(context)
        self._progress = self.player.learner.progress
        self.maxim = maxim or next((each for each in Maxim if self._mastery(each)), next(iter(Maxim)))

    @property
    def first_focus(self) -> str:
        return "mistakes" if self.player.learner.due else "puzzle"

    def _mastery(self, maxim: Maxim) -> Mastery:
        return mastery(self._progress, maxim)

    def draw(self, canvas: Canvas) -> None:
        left, right = book(canvas)
        title, shelves, foot = stack(left, LINE + GAP, REST, LARGE_BUTTON)
        states = [self._mastery(maxim) for maxim in Maxim]
        canvas.text(tr("Maxims"), title, TITLE, 0)
        counts = {"met": sum(map(bool, states)), "mastered": states.count(Mastery.MASTERED), "all": len(states)}
        canvas.text(tr("Met: {met} of {all}. Mastered: {mastered}.", **counts), row(title, 130, REST)[1], NOTE, 1)
        every = list(Maxim)
        bounds = pairwise([*map(every.index, CHAPTERS), len(every)])
        for name, (first, end), shelf in zip(CHAPTERS.values(), bounds, rows(shelves, len(CHAPTERS), 2), strict=True):
            heading, line = stack(shelf, SMALL_LINE, REST, gap=2)
            canvas.text(tr(name), heading, LABEL.inked(FADED), 0)
            for maxim, cell in zip(every[first:end], columns(line, _ACROSS, 2), strict=False):
                self._draw_card(canvas, maxim, cell)
        self._draw_practice(canvas, *columns(foot, 2))
        self._draw_page(canvas, right)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_card(self, canvas: Canvas, maxim: Maxim, cell: FRect) -> None:
        """One that has not been met lies face down."""
        state = self._mastery(maxim)
        tip = saying(maxim) if state else ""
        lit = canvas.spot(Spot(f"maxim:{maxim}", cell, partial(setattr, self, "maxim", maxim), tip))
        picture, marks, _ = stack(cell, cell.w * art.CARD_RATIO, _STARS, REST, gap=2)
        emblem = next(
            card for card in reversed(_picture(maxim)[1]) if card.endswith("*") or "*" not in MAXIMS[maxim].picture
        )
        glow = RED if maxim is self.maxim else GOLD if lit else None
        canvas.card(emblem.rstrip("*") if state else None, picture.center, picture.w - 2, glow=glow)
        if state:
            stars(canvas, marks, state, PAPER)

    def _draw_practice(self, canvas: Canvas, mistakes: FRect, puzzles: FRect) -> None:
        waiting = len(self.player.learner.due)
        if waiting:
            note = trn("{n} position to solve", "{n} positions to solve", waiting)
            Button("mistakes", tr("Today's practice"), partial(bring_back, self.context), note, Look.MAIN).draw(
                canvas, mistakes
            )
        elif days := returns.next_return(self._progress, clock.today()):
            words = trn("More practice comes back in {n} day.", "More practice comes back in {n} days.", days)
            canvas.text(words, mistakes, NOTE)
        else:
            canvas.text(tr("What you get wrong in a match, a lesson or a puzzle comes back here."), mistakes, NOTE)
        if next_puzzle(self._progress.puzzles):
            look, press = Look.PLAIN if waiting else Look.MAIN, partial(set_puzzles, self.context)
            Button("puzzle", tr("Next puzzle"), press, level_text(self._progress), look).draw(canvas, puzzles)
        else:
            canvas.text(tr("You have tried every puzzle.") + f"\n{level_text(self._progress)}", puzzles, NOTE)

    def _draw_page(self, canvas: Canvas, leaf: FRect) -> None:
        maxim, state = self.maxim, self._mastery(self.maxim)
        title, picture, rule, status, puzzles = stack(leaf, 2 * CONTROL, _PICTURE, REST, LINE, CONTROL + 2 * LINE)
        if state:
            canvas.text(saying(maxim), title, TITLE)
            _draw_picture(canvas, maxim, picture)
            canvas.text(tr(MAXIMS[maxim].rule), rule, LEAD._replace(face=BODY.face), down=0)
        else:
            canvas.card(None, picture.center, picture.h / art.CARD_RATIO)
        canvas.text(tr(_STATES[state]), status, STRONG.inked(GREEN if state is Mastery.MASTERED else FADED))
        self._draw_puzzles(canvas, puzzles)

    def _draw_puzzles(self, canvas: Canvas, box: FRect) -> None:
        own = puzzles_of(self.maxim)
        heading, line, _ = stack(box, LINE, CONTROL, REST, gap=2)
        if not own:
            canvas.text(tr("It has no puzzles: it is learnt in play."), heading, NOTE)
            return
        solved = [returns.is_solved(self._progress, puzzle.name) for puzzle in own]
        canvas.text(tr("Puzzles") + ": " + tr("{n} of {all} solved", n=sum(solved), all=len(own)), heading, NOTE)
        cells = columns(placed(line, (line.w * len(own) / _PUZZLES_ACROSS, line.h)), len(own), 2)
        for number, (puzzle, cell) in enumerate(zip(own, cells, strict=True), 1):
            token = square(cell.center, min(cell.size))
            lit = canvas.spot(Spot(f"puzzle:{puzzle.name}", token, partial(open_puzzle, self.context, puzzle)))
            tried = puzzle.name in self._progress.puzzles
            canvas.disc(token, GOLD if lit else INK)
            canvas.disc(inset(token, 2), GREEN if solved[number - 1] else RED if tried else PAPER)
            canvas.text(str(number), token, LABEL.inked(WHITE if tried else INK))


def _picture(maxim: Maxim) -> list[list[str]]:
    """The cards on the table, those of the hand, and the call."""
    table, hand, call = [*MAXIMS[maxim].picture.split("/"), ""][:3]
    return [table.split(), hand.split(), call.split()]


def _draw_picture(canvas: Canvas, maxim: Maxim, box: FRect) -> None:
    table, hand, call = _picture(maxim)
    step = _CARD + 4
    canvas.box(box, SHADED, GAP)
    band = placed(inset(box), (step * (len(table) + len(hand)) + WIDE_GAP * bool(table), box.h - 2 * GAP))
    left, right = row(band, step * len(table), REST, gap=WIDE_GAP * bool(table))
    for written, cell in zip(table, columns(left, len(table), 0), strict=True):
        card = written.lstrip("+?!")
        words, colour = _ROLES[written.removesuffix(card)]
        picture, caption = stack(cell, REST, LINE)
        canvas.card(card, picture.move(0, GAP).center, _CARD)
        canvas.text(tr(words), caption, TINY.inked(colour))
    cards, caption = stack(right, REST, LINE)
    for written, cell in zip(hand, columns(cards, len(hand), 0), strict=True):
        marked = written.endswith("*")
        canvas.card(
            written.rstrip("*"), cell.move(0, -GAP if marked else GAP).center, _CARD, glow=GOLD if marked else None
        )
    if call:
        tag(canvas, move_name(Call(call[0])), caption.inflate(2 * LINE, 0), RED)
    else:
        canvas.text(tr("your hand"), caption.inflate(2 * LINE * (not table), 0), TINY)
