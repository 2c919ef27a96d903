"""Mistakes come back at growing intervals, and puzzles follow the player's results."""

from collections import Counter
from datetime import date, timedelta

from truc_game.coach.attempt import Attempt
from truc_game.coach.course import tasks
from truc_game.coach.puzzles import Theme, level_after, next_puzzle, puzzles
from truc_game.play.practice import returns as practice
from truc_game.play.practice.learner import Learner
from truc_game.rules.moves import parse_move
from truc_game.storage.progress import Progress, ProgressFile, read_progress, write_progress

DAY = date(2027, 3, 19)


def test_a_mistake_comes_back_after_3_7_and_21_days_and_is_then_learnt():
    progress, asked = Progress(drills={"d": b"{}"}), []
    for days in range(100):
        if practice.due(progress, today := DAY + timedelta(days)):
            asked.append(days)
            practice.tried_again(progress, "d", True, today)
            progress = read_progress(write_progress(progress))
    assert asked == [0, 3, 10, 31] and progress.solved == {"d"}


def test_a_second_slip_starts_the_intervals_again_and_a_clock_set_back_hides_nothing():
    progress = Progress()
    practice.slipped(progress, "start/goal", DAY)
    assert practice.due(progress, DAY) == ["start/goal"]
    practice.tried_again(progress, "start/goal", True, DAY)
    practice.tried_again(progress, "start/goal", False, DAY + timedelta(3))
    assert practice.next_return(progress, DAY + timedelta(3)) == 1
    assert practice.due(progress, DAY - timedelta(400)) == ["start/goal"]


def test_there_are_300_puzzles_of_every_theme_and_each_answer_is_the_players_to_give():
    themes = Counter(puzzle.theme for puzzle in puzzles().values())
    assert themes.total() >= 300 and min(themes[theme] for theme in Theme) >= 30
    for puzzle in puzzles().values():
        match = puzzle.record.match
        assert match.to_act == 0 and parse_move(puzzle.answer) in match.legal


def test_puzzles_grow_harder_for_a_player_who_solves_them_and_not_for_one_who_fails():
    def levels(solves):
        tried = {}
        for _ in range(40):
            tried[next_puzzle(tried).name] = solves
        return [puzzles()[name].level for name in tried], level_after(tried)

    (rising, high), (staying, low) = levels(True), levels(False)
    assert rising[0] <= 2 and rising[-1] >= 8 and max(staying) <= 3 and low < 2 < 8 < high


def test_a_task_that_is_solved_again_keeps_its_best_stars(home):
    learner, task, stars = Learner(ProgressFile(home)), tasks()["start/goal"], []
    for slips in (1, 0, 2):
        attempt = Attempt(task)
        attempt.slips = slips
        for step in task.steps:
            attempt.answer(next(answer for answer in attempt.answers if answer in step.right))
        learner.answer_task(attempt, came_back=False)
        stars.append(ProgressFile(home).now.stars[task.name])
    assert stars == [2, 3, 3]
