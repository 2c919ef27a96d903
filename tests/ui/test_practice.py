"""Hints that show, puzzles, and mistakes that come back."""

from datetime import date, timedelta

import pygame
import pytest

from tests.positions import position
from tests.ui.sight import faults
from tools.walk import spot_of
from truc_game.coach.appraisal import Grade
from truc_game.coach.course.lessons import tasks
from truc_game.formats.record import Record, write_record
from truc_game.play import clock
from truc_game.prose.maxims import saying
from truc_game.rules.moves import Bid, FaceDown

pytestmark = pytest.mark.usefixtures("quick_search")


def give(game, move):
    if isinstance(move, FaceDown):
        game.clicks(f"down card:{move.card}")
    elif isinstance(move, Bid):
        game.clicks(f"call:{move.call} bid:{move.points}")
    else:
        game.click(spot_of(move))
        if game.offered("bid:"):
            game.click(f"bid:{game.app.stack.scenes[-2].table.hand.worth(move)}")


def test_one_click_on_a_hint_shows_the_odds_and_plays_out_both_choices_with_no_real_card(game, monkeypatch):
    monkeypatch.setattr("truc_game.ai.search.search._FEWEST_DEALS", 200)
    scene = game.sit(position("6e 4b 3b / 7c 6c 3o", "envit falta"))
    game.click("hint")
    game.spot("play-out")
    game.click("play-out")
    assert "Needed:" in game.words and "Batiste may hold" in game.words
    played = game.app.scene
    game.until(lambda: played.playing == "accept" and played.table.shows)
    assert "imagined" in game.words and played.line.start.current.deal[0] == scene.session.view.dealt
    game.key(pygame.K_ESCAPE)
    assert game.app.scene is scene and game.moves == ["envit", "falta"]


def test_a_wrong_answer_to_a_puzzle_is_played_out_and_tried_again_before_the_answer_shows(game):
    game.clicks("puzzles puzzle")
    scene = game.app.scene
    game.turn()
    before = scene.table.hand
    give(game, next(move for move in scene.appraisal.view.legal if scene.appraisal.grade(move) is not Grade.GOOD))
    game.until(lambda: scene.table.hand.ending and not scene.director.busy)
    assert game.offered("again") and scene.hint is None and list(game.progress.puzzles.values()) == [False]
    game.click("again")
    assert scene.table.hand == before
    give(game, scene.appraisal.best)
    assert "Well done" in game.words and saying(scene.hint.maxim) in game.words
    assert list(game.restarted().progress.puzzles.values()) == [False]


def test_a_card_that_is_right_at_the_first_try_is_explained_against_another_card(game):
    deal, talk = "5e 1b 4e / 7e 5o 5c / 6c 4b 7b / 3c 4c 4o", [[0, 0, "basto"], [0, 2, "cec"], [0, 2, "envit-31"]]
    game.progress.add_drills({"d": write_record(Record(position(deal, "3c", dealer=2, score=(22, 22), talk=talk)))})
    game.clicks("puzzles mistakes card:1b")
    assert "Well done" in game.words and game.app.scene.hint.other in ("4e", "5e")


@pytest.mark.parametrize("rules", [{"free_envit": True}, {"face_down": True}, {}], ids=str)
def test_a_drill_offers_every_move_that_would_solve_it(game, rules):
    game.progress.add_drills({"d": write_record(Record(position("7c 6c 4e / 1e 5o 4b", "1e", dealer=0, **rules)))})
    game.clicks("puzzles mistakes")
    scene = game.app.scene
    game.turn()
    good = [move for move in scene.appraisal.view.legal if scene.appraisal.grade(move) is Grade.GOOD]
    for move in good:
        scene._go_back(type(scene.step).ASKING)
        give(game, move)
        assert "Well done" in game.words
    assert scene.appraisal.best in good


def test_a_slip_in_a_lesson_comes_back_under_learn(game, monkeypatch):
    step = tasks()["envit/pair"].steps[0]
    wrong = spot_of(next(each for each in step.offer if each not in step.right))
    game.clicks(f"learn task:envit/pair {wrong} next back")
    assert "1 position to solve" in game.words
    game.clicks("puzzles mistakes")
    for step in tasks()["envit/pair"].steps:
        game.click(spot_of(step.right[0]))
    game.click("next")
    assert "comes back in 3 days" in game.words
    monkeypatch.setattr(clock, "today", lambda: date.today() + timedelta(3))
    game.restarted().click("learn")
    assert "1 position to solve" in game.words


def test_a_drill_that_cannot_be_set_is_kept_but_stops_asking(game):
    game.progress.add_drills({"d": write_record(Record(position(moves="envit")))})
    game.clicks("puzzles mistakes")
    assert not game.offered("mistakes") and "d" in game.progress.drills


@pytest.mark.parametrize("sentences", [1, 6])
def test_a_hint_of_any_length_is_whole_and_covers_nothing(game, monkeypatch, sentences):
    monkeypatch.setattr("truc_game.ui.scenes.match.hint_text", lambda hint: "It stakes the whole leg. " * sentences)
    game.sit(position("6e 4b 3b / 7c 6c 3o", "envit falta", score=(12, 13)))
    game.click("hint")
    game.spot("play-out")
    assert list(faults(game, False)) == []
