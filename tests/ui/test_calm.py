"""What the table leaves out, how a match ends, and the other ways to play: a finger and a gamepad."""

import random
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from tests.positions import FOUR, TWO, position
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing
from truc_game.rules.moves import TRUC
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.scenes.match_end import MatchEnd

pytestmark = pytest.mark.usefixtures("quick_search")


def test_the_title_has_five_buttons_that_stay_put_with_the_next_thing_in_front(game):
    def buttons():
        return [(spot.name, spot.box) for spot in game.spots]

    fresh = buttons()
    game.clicks("quick menu leave sure")
    assert [name for name, _ in fresh] == ["quick", "games", "learn", "history", "settings"]
    assert buttons() == [("continue", fresh[0][1]), *fresh[1:]]


@pytest.mark.parametrize(("explanations", "label", "subtitle"), [(True, "Accept", True), (False, "Vull", False)])
def test_english_leads_for_a_learner_and_someone_who_knows_truc_gets_no_subtitles(game, explanations, label, subtitle):
    game.change(explanations=explanations)
    game.sit(position(FOUR, "4c truc pass", talk=[[3, 2, "volem"]]), signals=True)
    game.turn()
    assert label in game.words and "Volem?" in game.words
    assert ("do we accept?" in game.words) == ("they take 1" in game.words) == ("1st half" in game.words) == subtitle
    assert game.in_sight[:2] == ["call:accept", "call:refuse"] and not game.offered("say:")


def test_the_ladder_shows_where_the_best_card_of_each_team_stands(game, scripted):
    scripted()
    game.sit(position(FOUR, "6b 3o 7c", dealer=0))
    game.turn()
    with patch.object(Canvas, "face", autospec=True, side_effect=Canvas.face) as drawn:
        game.key(pygame.K_TAB)
    over = {call.args[1]: call.args[3].centerx for call in drawn.mock_calls}
    rungs = {"amparo": game.spot("ladder:3o").box.centerx, "consol": game.spot("ladder:7c").box.centerx}
    assert over == pytest.approx(rungs)


@pytest.mark.parametrize("moves", ["6e envit falta", "truc envit falta"])
def test_an_accepted_falta_that_must_end_the_cama_goes_straight_to_the_showdown(game, scripted, moves):
    scripted(TRUC)
    scene = game.sit(position("7e 5c 5e / 4o 4c 6e", moves, dealer=0, score=(8, 1)))
    laid = len(scene.table.in_the_middle())
    game.clicks("call:accept sure")
    while not scene.table.banner:
        assert not scene.moves and len(scene.table.in_the_middle()) <= laid and TRUC not in game.words
        game.step(0.05)
    assert scene.table.cames == (1, 0) and [show.value for show in scene.table.shows] == [32, 6]
    assert game.restarted().player.quick_match.match.cames == (1, 0)


def test_a_falta_that_ends_the_cama_for_only_one_side_leaves_the_tricks_to_be_played(game, scripted):
    scripted()
    game.sit(position("7e 5c 5e / 4o 4c 6e", "6e envit falta", dealer=0, score=(20, 13)))
    game.click("call:accept")
    game.turn()
    assert game.offered("card:")


def test_a_match_ends_on_its_points_there_and_in_the_history(game, scripted):
    scripted()
    match, _ = Match.begin(Rules(2, 18, 1), Standing(1, (17, 17))).deal(position("4c 5o 6b / 1e 1b 7o").current.deal)
    game.sit(match)
    game.clicks("card:4c card:5o")
    game.spot("again")
    assert "17–18" in game.words and "0–1" not in game.words
    game.clicks("leave history")
    game.until(lambda: game.offered("match:"))
    assert "17–18" in game.words


def test_muting_shows_for_a_moment(game):
    game.key(pygame.K_m)
    assert "Sound off" in game.words and game.settings.muted
    for _ in range(40):
        game.step(1 / 20)
    assert "Sound off" not in game.words


def tap(game, name):
    at = game.spot(name).box.center
    events = [game.mouse(kind, at) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    game.step(0.31, *(Event(event.type, event.dict | {"touch": True}) for event in events))
    game.step(0.5)


def test_a_finger_inspects_a_card_and_a_second_touch_of_the_same_one_plays_it(game):
    game.sit(position(TWO))
    game.turn()
    tap(game, "card:4c")
    tap(game, "card:1b")
    assert game.moves == [] and "Only the ace of swords beats it." in game.words
    tap(game, "card:1b")
    assert game.moves[0] == "1b"


def pad(game, button):
    game.step(0.31, Event(pygame.CONTROLLERBUTTONDOWN, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}")))


def press_with_the_pad(game, name):
    if behind := game.spot(name).behind:
        press_with_the_pad(game, behind)
    for _ in game.spots * 2:
        if game.app.controls.focus == name and game.app.controls.keyboard:
            return pad(game, "A")
        pad(game, "RIGHTSHOULDER")
    raise AssertionError(f"the pad never reaches {name}")


def test_a_gamepad_alone_spells_a_name_plays_a_match_and_reviews_it(game):
    game.change(speed="instant")
    for name in ("settings", "you", "letter:b", "done", "back", "games", "new", "players:2", "table:short", "start"):
        press_with_the_pad(game, name)
    rng = random.Random(2)
    while game.until(lambda: game.offered("card:", "call:", "sure", "leave")) or not game.offered("leave"):
        press_with_the_pad(game, rng.choice(game.offered("card:", "call:", "sure")))
    press_with_the_pad(game, "review")
    game.spot("after")
    before = game.app.scene.index
    pad(game, "DPAD_RIGHT")
    assert game.app.scene.index == before + 1 and game.settings.name == "B"
    pad(game, "B")
    assert isinstance(game.app.scene, MatchEnd)


def test_a_stick_that_is_held_and_trembles_moves_the_focus_once(game):
    pad(game, "DPAD_DOWN")
    start = game.spot(game.app.controls.focus).box
    for value in (25_000, 19_000, 30_000, 15_000, 32_000):
        game.step(0.05, Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value))
    assert 0 < game.spot(game.app.controls.focus).box.left - start.right < 20
