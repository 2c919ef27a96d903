import re

import pygame
import pytest

from tests.positions import position
from tools.walk import spot_of
from truc_game.ai.exact.certainty import sure_truc
from truc_game.coach.course.attempt import Attempt, Outcome
from truc_game.coach.course.lessons import course
from truc_game.coach.course.topics import Topic
from truc_game.play.practice.faces import knows
from truc_game.play.practice.mastery import Mastery
from truc_game.rules.cards import Card, envit_value
from truc_game.rules.events import CamaWon, Scored
from truc_game.rules.talk import Word
from truc_game.ui.scenes.learn.deck import DeckScene
from truc_game.ui.scenes.title import greet

pytestmark = pytest.mark.usefixtures("quick_search")

TASKS = [task for stage in course() for task in stage.tasks]
every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)


def pass_the_deck(game):
    while isinstance(game.app.scene, DeckScene):
        game.click("next")


@pytest.mark.parametrize("stage", course(), ids=lambda stage: stage.name)
def test_a_stage_is_short(stage):
    assert len(stage.tasks) <= 6
    for task in stage.tasks:
        for text in (task.done, *(text for step in task.steps for text in (step.text, *step.wrong.values()))):
            assert len(re.findall(r"[.!?](?: |$)", text)) <= 2 and len(text) <= 115, text


@every_task
def test_every_wrong_answer_is_played_out_explained_and_rewound_and_the_task_is_solved(game, task):
    game.click("learn")
    game.click(f"task:{task.name}")
    pass_the_deck(game)
    attempt = game.app.scene.attempt
    for step in task.steps:
        before = attempt.match
        for wrong in [answer for answer in attempt.answers if answer not in step.right]:
            game.click(spot_of(wrong))
            game.spot("next")
            assert attempt.outcome is Outcome.WRONG and (attempt.match != before or isinstance(wrong, int))
            assert re.search(r"Not that one (That is the|\d|No pair|[A-Z].{12})", game.words)
            game.click("next")
            assert attempt.match == before
        game.click(spot_of(next(answer for answer in attempt.answers if answer in step.right)))
    game.spot("next")
    assert task.done in game.words
    assert game.restarted().progress.stars == {task.name: max(1, 3 - attempt.slips)}


@every_task
def test_a_wrong_answer_never_scores_better_than_the_right_one(task):
    def gain(answers):
        attempt = Attempt(task)
        for answer in answers:
            attempt.answer(answer)
        events = attempt.take_events()
        points = sum(event.points * (1 - 2 * event.team) for event in events if isinstance(event, Scored))
        return points + sum(50 * (1 - 2 * event.team) for event in events if isinstance(event, CamaWon)), attempt

    solution = []
    for step in task.steps:
        solution.append(next(answer for answer in step.right if answer in gain(solution)[1].answers))
    best, solved = gain(solution)
    assert solved.outcome is Outcome.SOLVED
    for number, step in enumerate(task.steps):
        for answer in gain(solution[:number])[1].answers:
            if isinstance(answer, int):
                assert (answer in step.right) == (answer == envit_value(solved.view.dealt))
            elif answer not in step.right and solved.match.current is None:
                assert gain([*solution[:number], answer])[0] <= best


@every_task
def test_no_card_is_rejected_that_wins_the_hand_as_surely_as_the_right_one(task):
    attempt = Attempt(task)
    for step in task.steps:
        if attempt.match.to_act == 0 and any(isinstance(answer, Card) for answer in step.right):
            sure = {card for card in attempt.view.playable if sure_truc(attempt.view, card)}
            assert sure <= set(step.right)
        attempt.answer(next(answer for answer in step.right if answer in attempt.answers))


def test_the_deck_is_shown_before_the_ladder_relies_on_it(game):
    game.clicks("learn task:start/ladder")
    assert all(suit in game.words.lower() for suit in ("coins", "cups", "swords", "clubs"))
    game.click("next")
    assert "A card beats all those to its right" in game.words


def test_a_guided_match_begins_with_cards_alone_and_brings_truc_when_amparo_shows_it(game):
    game.change(speed="instant")
    game.clicks("learn stage:first")
    scene = game.app.scene
    while scene.teaching is not Topic.TRUC:
        assert not game.offered("call:", "talk", "hint", "partner:", "review") and "Truc" not in game.words
        game.until(lambda: game.offered("card:", "next"))
        if scene.teaching is not Topic.TRUC:
            game.click(game.offered("card:", "next")[0])
    assert game.offered("call:") == ["call:truc"] and "Call Truc" in game.words


def test_reading_faces_earns_stars_and_a_learnt_signal_loses_its_caption(game):
    for _ in range(12):
        game.clicks("learn stage:faces")
        faces = game.app.scene.game
        while not faces.over:
            game.until(lambda: game.offered("read:", "next"))
            game.click(f"read:{faces.signal}" if game.offered("read:") else "next")
        game.app.stack.go_home()
        game.step()
        if knows(game.progress, Word.ESPASA) is Mastery.MASTERED:
            break
    assert game.restarted().progress.stars == {"faces/game": 3}

    game.sit(position("4c 5o 6e / 3c 6b 5b / 1e 5e 4b / 7c 6c 4o", talk=[[0, 2, "espasa"]]), signals=True)
    game.turn()
    assert game.signals_beside(2) and "ace of swords" not in game.words
    game.progress.skills.clear()
    game.app.stack.renew()
    game.step()
    assert "ace of swords" in game.words


@pytest.mark.parametrize(("choice", "task"), [("teach", "start/goal"), ("truco", "truco/deck")])
def test_the_first_start_leads_to_a_lesson_that_can_be_left_and_resumed(game, choice, task):
    greet(game.context)
    game.click("language:es")
    assert "Enséñame" in game.words
    game.click(choice)
    pass_the_deck(game)
    attempt = game.app.scene.attempt
    assert attempt.task.name == task and game.settings.tutor
    for step in attempt.task.steps:
        game.click(spot_of(step.right[0]))
    game.key(pygame.K_ESCAPE)
    game.restarted().click("learn")
    game.click("go-on")
    pass_the_deck(game)
    assert game.app.scene.attempt.task is TASKS[TASKS.index(attempt.task) + 1]
