import re

import pygame
import pytest

from tools.walk import spot_of
from truc_game.coach.attempt import Attempt, Outcome
from truc_game.coach.course import START, Reading, course
from truc_game.rules.cards import envit_value
from truc_game.rules.events import CamaWon, Scored
from truc_game.ui.scenes.title import greet

pytestmark = pytest.mark.usefixtures("quick_search")

TASKS = [task for stage in course() for task in stage.tasks]
every_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)

# Each rule of the game for four without house rules.
RULES = """suits deck strength teams order deal ma any-card trick winner-leads two-tricks play-stops parda
ma-leads-after-parda partners-share first-taken-decides three-pardes hand-worth-one truc retruc quatre-val joc-fora
joc-fora-refused accept refuse no-card-while-waiting play-resumes who-may-raise raise-as-answer raise-later asked-next
raise-goes-back pass last-cannot-pass envit torne one-envit envit-before-card envit-in-reply no-envit-after-truc
envit-pair envit-three envit-single envit-ace envit-tie envit-refused envit-shown envit-first envit-paid-anyway
envit-closes-cama falta-males falta-bones falta-refused males bones cama two-cames signals envit-signals talk
deal-moves-on"""


def test_every_rule_is_taught_by_some_task():
    assert set(RULES.split()) <= {rule for task in TASKS for rule in task.teaches}


@pytest.mark.parametrize("stage", course(), ids=lambda stage: stage.name)
def test_a_stage_is_short_and_its_last_task_has_no_help(stage):
    assert 3 <= len(stage.tasks) <= 6
    last = stage.tasks[-1]
    helps = {"ladder", "sum", "suits", "captions"} & set(last.show) or any(step.point for step in last.steps)
    assert not helps or stage.name == START  # which ends in a guided match
    for task in stage.tasks:
        for text in (task.done, *(text for step in task.steps for text in (step.text, *step.wrong.values()))):
            assert len(re.findall(r"[.!?](?: |$)", text)) <= 2 and len(text) <= 115, text


@every_task
def test_every_wrong_answer_is_played_out_explained_and_rewound_and_the_task_is_solved(game, task):
    game.click("learn")
    game.click(f"task:{task.name}")
    attempt = game.app.scene.attempt
    for step in task.steps:
        before = attempt.match
        for wrong in [answer for answer in attempt.answers if answer not in step.right]:
            game.click(spot_of(wrong))
            game.spot("next")
            assert attempt.outcome is Outcome.WRONG and (attempt.match != before or isinstance(wrong, int | Reading))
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


@pytest.mark.parametrize(("choice", "task"), [("teach", "start/goal"), ("truco", "truco/deck")])
def test_the_first_start_leads_to_a_lesson_that_can_be_left_and_resumed(game, choice, task):
    greet(game.context)
    game.click("language:es")
    assert "Enséñame" in game.words
    game.click(choice)
    attempt = game.app.scene.attempt
    assert attempt.task.name == task and game.settings.tutor
    for step in attempt.task.steps:
        game.click(spot_of(step.right[0]))
    game.key(pygame.K_ESCAPE)
    game.restarted().click("learn")
    game.click("go-on")
    assert game.app.scene.attempt.task is TASKS[TASKS.index(attempt.task) + 1]
