"""The picture or the table at the head of each page of the rules."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from truc_game.credits import works
from truc_game.i18n import tr
from truc_game.prose.rulebook import CALLS_IN_BRIEF, GLOSSARY, KEYS
from truc_game.prose.table import envit_sum
from truc_game.prose.words import cry, move_name, sentence, word_note, word_text
from truc_game.rules.betting import worth_of
from truc_game.rules.cards import CARDS, envit_cards
from truc_game.rules.house import Rules
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, PASS, TORNE, TRUC, TRUC_CALLS
from truc_game.rules.talk import ANSWERS, ORDERS, QUESTIONS, SIGNALS, Word
from truc_game.rules.tricks import Play, trick_winner
from truc_game.ui.render import art
from truc_game.ui.render.boxes import GAP, LINE, REST, WIDE_GAP, columns, grid, placed, row, rows, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Gaze, Mood, Pose
from truc_game.ui.render.furniture import slate
from truc_game.ui.render.theme import BODY, GOLD, HEADING, LABEL, NOTE, RED, SHADED, STRONG
from truc_game.ui.table.paint.score import paint_tally

_SIGNALLERS = ("batiste", "roseta", "consol", "pepet", "neleta", "tonet", "dolors", "vicent", "amparo", "quico")


def _caption(cell: FRect) -> FRect:
    return stack(cell, REST, LINE + 4)[1]


def _table(canvas: Canvas, room: FRect, lines: Sequence[Sequence[str]], first: float = 0.34) -> None:
    for index, (line, box) in enumerate(zip(lines, rows(room, len(lines), 0), strict=True)):
        if index % 2 == 0:
            canvas.box(box, SHADED, 4)
        name, *cells = row(box.inflate(-GAP - 4, 0), box.w * first - GAP, *[REST] * (len(line) - 1), gap=GAP / 2)
        canvas.text(line[0], name, STRONG, 0)
        for words, cell in zip(line[1:], cells, strict=True):
            canvas.text(words, cell, BODY, 0)


def _cards(canvas: Canvas, box: FRect) -> None:
    groups = [list(equals) for _, equals in groupby(Rules().deck, lambda card: card.strength)]
    for line, band in zip((groups[:5], groups[5:]), rows(box, 2, 10), strict=True):
        step = 58 if line[0] == groups[0] else 34
        x = band.x + 32
        for group in line:
            for card in group:
                canvas.card(card, (x, band.centery), 60)
                x += step
            x += 46 if step < 40 else 34
            if group is not groups[-1] and x < band.right + 20:
                canvas.shape(square((x - (41 if step < 40 else 46), band.centery), 11), art.RIGHT, RED, None)


def _tricks(canvas: Canvas, box: FRect) -> None:
    for names, cell in zip((("3o", "7e"), ("3c", "7b"), ("6o", "6e")), columns(box, 3, 20), strict=True):
        winner = trick_winner([Play(seat, CARDS[name]) for seat, name in enumerate(names)])
        for seat, name in enumerate(names):
            at = cell.centerx + (seat - 0.5) * 88, cell.y + 68
            canvas.card(name, at, 80, 3 - 6 * seat)
            if seat == winner:
                canvas.shape(square((at[0] - 26, at[1] + 50), 30), art.STAR, GOLD)
        words = tr("The trick is tied: parda") if winner is None else tr("The stronger card takes it")
        canvas.text(words, _caption(cell), NOTE)


def _bets(canvas: Canvas, box: FRect, lines: list[tuple[str, str, str]]) -> None:
    _table(canvas, box, [(tr("Call"), tr("If accepted"), tr("If refused")), *lines], 0.28)


def _truc(canvas: Canvas, box: FRect) -> None:
    worths = [*(str(worth_of(call, None, Rules(), (0, 0))) for call in TRUC_CALLS[:-1]), tr("the leg")]
    lines = zip(map(move_name, TRUC_CALLS), worths, ["1", *worths], strict=False)
    _bets(canvas, box, [(tr("No call"), "1", "–"), *lines])


def _envit(canvas: Canvas, box: FRect) -> None:
    falta = move_name(FALTA), tr("the leg, or what the leader lacks"), tr("what stood before: 1, 2 or 4")
    _bets(canvas, box, [(move_name(ENVIT), "2", "1"), (move_name(TORNE), "4", "2"), falta])


def _answering(canvas: Canvas, box: FRect) -> None:
    cast = (("batiste", Mood.SHOUTING, TRUC), ("amparo", Mood.SPEAKING, PASS), ("pepet", Mood.GLAD, ACCEPT))
    for (character, mood, call), cell in zip(cast, columns(box, 3), strict=True):
        canvas.face(character, Pose(mood=mood), square((cell.centerx, cell.y + 66), 128))
        canvas.text(cry(call), _caption(cell), HEADING)
        if call is not ACCEPT:
            canvas.shape(square((cell.right + 4, cell.y + 66), 20), art.RIGHT, RED, None)


def _count(canvas: Canvas, box: FRect) -> None:
    for names, cell in zip(("7c 6c 4e", "1e 5e 3o", "7o 5c 3b"), columns(box, 3, 10), strict=True):
        cards = tuple(CARDS[name] for name in names.split())
        counted = envit_cards(cards)
        for index, card in enumerate(cards):
            at = cell.centerx + (index - 1) * 64, cell.y + (58 if card in counted else 72)
            canvas.card(card, at, 68, dim=card not in counted)
        canvas.text(
            envit_sum(cards),
            _caption(cell),
            STRONG,
        )


def _score(canvas: Canvas, box: FRect) -> None:
    examples = {
        9: tr("9 points: in the “bad” first half (males)"),
        17: tr("17 points: in the “good” second half (bones)"),
    }
    for (points, words), cell in zip(examples.items(), columns(box, 2, WIDE_GAP), strict=True):
        picture, caption = stack(cell, REST, 2 * LINE)
        paint_tally(canvas, placed(slate(canvas, picture), (0.84 * picture.w, LINE + GAP)), points, Rules())
        canvas.text(words, caption, STRONG)


def signals(canvas: Canvas, box: FRect, made: bool = True) -> None:
    for word, character, cell in zip(SIGNALS, _SIGNALLERS, grid(box, 3, 4, 6), strict=False):
        face, words = row(cell, cell.h, REST, gap=6)
        upper, lower = rows(words, 2, 2)
        canvas.face(character, Pose(signal=word if made else None), face)
        canvas.text(sentence(word_text(word)), upper, STRONG, 0, 1)
        canvas.text(word_note(word), lower, NOTE, 0, 0)


def _talk(canvas: Canvas, box: FRect) -> None:
    lines = [(word_text(word), word_note(word)) for word in (*QUESTIONS, *ANSWERS, *ORDERS, Word.COMPTE)]
    half = len(lines) // 2
    for part, column in zip((lines[:half], lines[half:]), columns(box, 2), strict=True):
        _table(canvas, column, part, 0.44)


def _glossary(canvas: Canvas, box: FRect) -> None:
    calls = [(move_name(call), tr(sense)) for call, sense in CALLS_IN_BRIEF.items()]
    for lines, column in zip(
        (calls, [(tr(word), tr(sense)) for word, sense in GLOSSARY]), columns(box, 2), strict=True
    ):
        _table(canvas, column, lines, 0.36)


def _credits(canvas: Canvas, box: FRect) -> None:
    down = -(-len(works()) // 3)
    cells = [cell for column in columns(box, 3, 10) for cell in rows(column, down, 0)]
    for index, (work, cell) in enumerate(zip(works(), cells, strict=False)):
        if index % down % 2 == 0:
            canvas.box(cell, SHADED, 4)
        name, licence = row(cell.inflate(-GAP, 0), 0.58 * cell.w, REST, gap=2)
        canvas.text(work.name, name, LABEL, 0)
        canvas.text(work.licence, licence, NOTE, 1)


def _open_table(canvas: Canvas, box: FRect) -> None:
    cast = (
        ("consol", Pose(signal=Word.BASTO), tr("A signal, or a feint?")),
        ("pepet", Pose(Gaze.WEST, Mood.SMUG), tr("Caught by whoever watches")),
    )
    for (character, pose, words), cell in zip(cast, columns(box.inflate(-100, 0), 2), strict=True):
        canvas.face(character, pose, square((cell.centerx, cell.y + 60), 116))
        canvas.text(words, _caption(cell), STRONG)
    canvas.image("table/icon-eye.webp", square((box.centerx, box.y + 60), 52))


def _play_off(canvas: Canvas, box: FRect) -> None:
    for off, card in ((-1, "3o"), (1, "7e")):
        canvas.card(None, (box.centerx + 60 * off - 8, box.centery + 2), 58, 16)
        canvas.card(card, (box.centerx + 60 * off, box.centery), 58, -2)


def _twos(canvas: Canvas, box: FRect) -> None:
    for index, card in enumerate(("2o", "2c", "2e", "2b", None)):
        canvas.card(card, (box.centerx + (index - 2) * 62, box.centery), 52, 4 - 2 * index)


def _fan(names: str, canvas: Canvas, box: FRect) -> None:
    cards = names.split()
    for index, card in enumerate(cards):
        off = index - (len(cards) - 1) / 2
        canvas.card(card, (box.centerx + off * 92, box.centery - 6 + 4 * off * off), 92, -5 * off)


# The height of each, or 0 for the whole page.
ILLUSTRATIONS: dict[str, tuple[float, Callable[[Canvas, FRect], None]]] = {
    "cards": (206, _cards),
    "tricks": (166, _tricks),
    "truc": (180, _truc),
    "answering": (170, _answering),
    "count": (164, _count),
    "envit": (172, _envit),
    "score": (140, _score),
    "signals": (392, signals),
    "talk": (390, _talk),
    "open": (150, _open_table),
    "showing": (190, partial(_fan, "4c 5o 6b")),
    "local": (108, _play_off),
    "house": (84, _twos),
    "glossary": (0, _glossary),
    "truco": (190, partial(_fan, "1e 1b 7e 7o 3c")),
    "about": (190, partial(_fan, "4o 3e 5o 3b 4c")),
    "credits": (380, _credits),
    "keys": (0, lambda canvas, box: _table(canvas, box, [(keys, tr(what)) for keys, what in KEYS], 0.24)),
}
