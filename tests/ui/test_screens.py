"""Every screen, in every language: nothing covered, nothing clipped, and enough contrast."""

import random
from itertools import combinations

import pygame
import pytest
from pygame.event import Event

from tests.positions import FOUR, position
from tests.ui.sight import faults
from tools.walk import walk
from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import LANGUAGES
from truc_game.play.match.voices import lines_of
from truc_game.prose.words import word_note, word_text
from truc_game.rules.house import Rules
from truc_game.rules.moves import Call
from truc_game.rules.talk import ADVICE, SIGNALS, Word
from truc_game.storage.settings import Setup
from truc_game.ui.render.boxes import around, inset, square
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.widgets import Button
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.table.layout import layout_for
from truc_game.ui.table.paint.speech import paint_speech, speech_of
from truc_game.ui.table.places import Laid
from truc_game.ui.table.question import Question, ask
from truc_game.ui.table.tableau import Bubble, Remark

pytestmark = pytest.mark.usefixtures("quick_search")

SIZES = [(960, 600), (1280, 720), (1920, 1080), (960, 1400), (2560, 700)]


@pytest.mark.parametrize("size", [(960, 600), (1600, 900)], ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_screen_covers_a_held_card_a_face_or_a_text_or_has_one_clipped_or_faint(game, language, size):
    smallest = size == SIZES[0]
    game.change(language=language, large_text=smallest)
    game.resize(size)
    found, spare = {}, Canvas(size)
    for name in walk(game):
        found[name] = list(drawing_faults(game, spare)) if language == "ca" and smallest else []
        found[name] += faults(game, language == "en" and smallest) if name != "tooltip" else []
    assert len(found) > 140
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_text_that_cannot_fit_is_noticed(game):
    game.app.canvas.text("word " * 200, pygame.FRect(0, 0, 100, 40))
    assert any(fault.startswith("clipped") for fault in faults(game, False))


@pytest.mark.parametrize("thing", ["card", "face", "text"])
def test_a_crumb_on_a_held_card_a_face_or_a_text_is_noticed(game, thing):
    game.sit(position(FOUR))
    game.turn()
    canvas = game.app.canvas
    assert list(faults(game, False)) == []
    boxes = {"card": game.spot("card:4c").box, "face": game.layout.seat(1).chair.face, "text": canvas.written[0].box}
    canvas.box(square(boxes[thing].center, 4), "black")
    assert [fault.split(":")[0] for fault in faults(game, False)] == ["covered"]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_each_thing_on_the_table_has_a_place_of_its_own(players, size):
    unit = min(size[0] / 960, size[1] / 600)
    window = pygame.FRect(0, 0, size[0] / unit, size[1] / unit)
    layout = layout_for(window, players, 0)
    trick = [layout.pose(Laid(seat)).box for seat in range(players)]
    seats = [layout.seat(seat) for seat in range(1, players)]
    faces = [seat.chair.face for seat in seats]
    things = [*faces, around(trick), layout.earlier, layout.truc_stake, layout.envit_stake, layout.score]
    things = [inset(thing, 0.01) for thing in (*things, layout.hand, layout.advice, layout.question)]
    assert [(one, other) for one, other in combinations(things, 2) if one.colliderect(other)] == []
    assert all(window.inflate(1, 1).contains(thing) for thing in things)
    assert [
        seat.bubble for seat in seats if seat.bubble.collidelist([*trick, layout.hand, layout.score, *faces]) >= 0
    ] == []
    assert players != 4 or all(seat.chair.head.h >= min(window.h, 750) / 5 for seat in seats)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_thousands_of_random_clicks_keys_and_resizes_break_nothing_and_leave_no_turn_stuck(game, seed):
    rng, app = random.Random(seed), game.app
    names = "1 2 3 t e f v n p x d s h l o g k j w a c TAB RETURN SPACE ESCAPE LEFT RIGHT UP DOWN F1 PAGEDOWN"
    keys = [getattr(pygame, f"K_{name}") for name in names.split()]
    app.context.start_match(Setup(Rules(2 * seed, 18, 1, *[seed > 2] * 3, *[seed % 2 == 0] * 4)), seed)
    for _ in range(600):
        luck, seconds, window = rng.random(), rng.choice([0.0, 0.016, 0.2, 0.7]), app.canvas.window
        spots = [spot for spot in app.canvas.spots if spot.name not in ("full_screen", "window", "window:1")]
        if luck < 0.5 and spots:
            game.click_at(rng.choice(spots).box.center, seconds)
        elif luck < 0.6:
            game.click_at((rng.uniform(0, window.w), rng.uniform(0, window.h)), seconds)
        elif luck < 0.96:
            game.key(rng.choice(keys), seconds=seconds)
        elif luck < 0.99:
            game.step(seconds, Event(pygame.MOUSEWHEEL, y=rng.randint(-3, 3)), Event(pygame.TEXTINPUT, text="{\0é%"))
        else:
            game.resize(rng.choice(SIZES[:2] + SIZES[3:]))
        if isinstance(app.scene, MatchScene) and rng.random() < 0.3:
            game.until(
                lambda: (
                    game.offered("card:", "call:", "consent", "next", "sure", "anyway", "still")
                    or not isinstance(app.scene, MatchScene)
                ),
                0.5,
            )
    assert not (app.home.data / "logs").exists()


def state(thing, depth=5):
    """All that a scene holds, but not the context, through which it could reach everything."""
    if isinstance(thing, list | tuple | dict):
        return (
            [state(part, depth - 1) for part in (thing.items() if isinstance(thing, dict) else thing)] if depth else 0
        )
    if type(thing).__module__.startswith("truc_game") and hasattr(thing, "__dict__") and depth:
        return {
            name: state(part, depth - 1)
            for name, part in vars(thing).items()
            if name not in ("context", "_context", "stack", "player")
        }
    return repr(thing)


def drawing_faults(game, spare):
    """Painting only what changed must give the whole picture, and drawing must change no state."""
    whole, scene = pygame.Surface(game.app.canvas.size), game.app.scene
    game.app.canvas.paint(whole, whole=True)
    if pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(game.screenshot(), "RGB"):
        yield "stale pixels"
    before = state(scene)
    spare.begin()
    scene.draw(spare)
    if state(scene) != before:
        yield "drawing changed the scene"


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_can_be_said_fits_the_smallest_bubble_and_every_answer_its_button(game, language):
    game.change(language=language, large_text=True)
    canvas = game.app.canvas
    layout = layout_for(canvas.window, 8, 0)
    lines = [Remark(line) for character in CHARACTERS for lines in lines_of(character).values() for line in lines]
    spoken = [word for word in Word if word not in SIGNALS]
    bubbles = [*map(Bubble, (*lines, *spoken)), *(Bubble(call, 4) for call in Call)]
    bubbles += [Bubble(Call.PASS, advice=advice) for advice in ADVICE]
    seats = [layout_for(canvas.window, players, 0).seat(seat) for players in (6, 8) for seat in range(1, players)]
    canvas.begin()
    for seat in (min(seats, key=lambda seat: seat.bubble.w), min(seats, key=lambda seat: seat.bubble.h)):
        for bubble in bubbles:
            paint_speech(canvas, seat, speech_of(bubble, True, True))
    for word in spoken:
        answer = Button("", word_text(word), print, word_note(word))
        ask(canvas, layout.question, Question.of("", answer, answer))
    assert {text.text for text in canvas.written if not text.whole} == set()
