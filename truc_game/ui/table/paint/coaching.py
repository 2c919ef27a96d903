"""What the coach shows on the table: a bet's odds, a rival's likely cards, the card that threatens, and its slip."""

from pygame import FRect, Vector2

from truc_game.coach.reasons.case import Case
from truc_game.coach.reasons.odds import Odds
from truc_game.coach.reasons.sights import Likely, Threat
from truc_game.i18n import tr
from truc_game.prose.words import percent
from truc_game.rules.cards import Card
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Point
from truc_game.ui.render.theme import BLUE, FAINT, INK, RED, SHADED, SMALL, Type
from truc_game.ui.render.widgets import Action, button, columns, square
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.notes import paint_note
from truc_game.ui.table.paint.score import lift_score_over

_ODDS_HEIGHT, _STONES = 50, 20
_LIKELY_CARD, _LIKELY_STEP = 34, 40
_LINK = (104, 22)
_SHAFT, _HEAD, _BARB = 3, 20, 10  # half the width of an arrow, and its head's length and half its width


def paint_coach_note(easel: Easel, title: str, words: str, colour: str, play_out: Action | None) -> None:
    box = paint_note(easel.canvas, easel.layout.note, title, words, 15, colour, _LINK[0] if play_out else 0, grows=True)
    lift_score_over(easel, box)
    if play_out:
        link = FRect((0, 0), _LINK).move_to(topright=(box.right - 7, box.top + 6))
        button(easel.canvas, "play-out", link, tr("Play it out"), play_out, size=13)


def paint_case(easel: Easel, case: Case, above: float) -> None:
    """The odds lie above the calls, whose top is ``above``, or else over the foot of the player's cards."""
    calls, hand = easel.layout.calls, easel.layout.hand
    if case.odds:
        box = calls.move_to(h=_ODDS_HEIGHT, bottom=above - 4)
        fits = box.top >= calls.top - _ODDS_HEIGHT / 4
        _paint_odds(easel.canvas, case.odds, box if fits else box.move_to(midbottom=hand.move(0, -4).midbottom))
    likely = _paint_likely(easel, case.likely) if case.likely and not easel.table.open_cards else {}
    if case.threat:
        _paint_threat(easel, case.threat, likely)


def _paint_odds(canvas: Canvas, odds: Odds, box: FRect) -> None:
    """Twenty stones: those that go well are coloured, and a mark stands where they must reach."""
    canvas.cover(box)
    canvas.panel(box)
    row, colour = FRect(box.x + 10, box.y + 26, box.w - 20, 15), BLUE if odds.often > odds.needed else RED
    for index, cell in enumerate(columns(row, _STONES, 0)):
        canvas.box(square(cell.center, 12), INK if 100 * index < odds.often * _STONES else FAINT, 6)
        canvas.box(square(cell.center, 10), colour if 100 * index < odds.often * _STONES else SHADED, 5)
    mark = row.x + row.w * odds.needed / 100
    canvas.box(FRect(mark - 1.25, row.y - 3, 2.5, row.h + 7), INK)
    often = (
        tr("They refuse: {share}", share=percent(odds.often / 100))
        if odds.of_refusal
        else tr("You win: {share}", share=percent(odds.often / 100))
    )
    left, right = columns(FRect(row.x, box.y + 4, row.w, 19), 2, 4)
    canvas.text(often, left, Type(14, colour, "Bold"), 0)
    needed, style = tr("Needed: {share}", share=percent(odds.needed / 100)), Type(14, INK, "Bold")
    canvas.text(needed, right, style, 1)
    canvas.box(FRect(right.right - canvas.measure(needed, right.size, style)[0] - 7, right.y + 3, 2.5, 13), INK)


def _paint_likely(easel: Easel, likely: Likely) -> dict[Card, FRect]:
    canvas, (x, y) = easel.canvas, easel.layout.chest(likely.seat)
    box = FRect(0, 0, max(len(likely.cards), 2) * _LIKELY_STEP + 12, 96).move_to(midtop=(x, y - 6)).clamp(canvas.window)
    canvas.cover(box)
    canvas.panel(box, edge=RED)
    canvas.text(tr("May hold"), FRect(box.x + 5, box.y + 3, box.w - 10, 17), SMALL._replace(colour=RED, face="Bold"))
    places = {}
    for index, (card, chance) in enumerate(likely.cards):
        at = box.centerx + (index - (len(likely.cards) - 1) / 2) * _LIKELY_STEP, box.y + 48
        canvas.card(card, at, _LIKELY_CARD)
        canvas.text(
            percent(chance / 100), FRect(0, 0, _LIKELY_STEP, 16).move_to(center=(at[0], box.bottom - 12)), Type(13)
        )
        places[card] = FRect(0, 0, _LIKELY_CARD, _LIKELY_CARD * art.CARD_RATIO).move_to(center=at)
    return places


def _paint_threat(easel: Easel, threat: Threat, likely: dict[Card, FRect]) -> None:
    table = easel.table
    boxes = {
        sprite.card: easel.layout.pose(sprite.place).box
        for sprite in (*table.in_the_middle(), *table.held_by(table.seat))
    }
    source, own = boxes.get(threat.card) or likely.get(threat.card), boxes.get(threat.own)
    if source and own:
        start = source.move(0, 22 if threat.card in likely else 3).midbottom  # clear of the words under the card
        paint_arrow(easel.canvas, start, (own.centerx, own.top + 22), RED)


def paint_arrow(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    tail, tip = Vector2(start), Vector2(end)
    along = (tip - tail).normalize()
    neck, across = tip - along * _HEAD, along.rotate(90)
    side = [tail + across * _SHAFT / 2, neck + across * _SHAFT, neck + across * _BARB]
    canvas.polygon([*side, tip, *(point - 2 * (point - tail).project(across) for point in reversed(side))], colour)
