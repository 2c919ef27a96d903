"""Mistakes come back at growing intervals, and puzzles follow the player's results."""

import random
from datetime import date, timedelta

import pytest

from tools.ai.puzzles import choices
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Grade, appraise
from truc_game.coach.course.attempt import Attempt
from truc_game.coach.course.lessons import course, tasks
from truc_game.coach.course.topics import INTRODUCTIONS, Topic
from truc_game.coach.hint import hint_for
from truc_game.coach.maxims.book import applying, maxims_move
from truc_game.coach.puzzles.mined import level_after, levels, next_puzzle, puzzles
from truc_game.formats.record import Sitter
from truc_game.play.at_once import AtOnce
from truc_game.play.match.flow import Flow
from truc_game.play.match.phases import Count, Over, PlayersWord
from truc_game.play.practice import returns as practice
from truc_game.play.practice.guided import GuidedSession, shown_before
from truc_game.play.practice.learner import Learner
from truc_game.play.practice.mastery import mastery, note
from truc_game.play.practice.stages import stars_of
from truc_game.rules.moves import Call, parse_move
from truc_game.storage.progress import Progress, ProgressFile, read_progress, write_progress
from truc_game.storage.settings import Settings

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


def test_after_a_break_a_days_practice_is_a_handful():
    progress = Progress(drills={f"d{number}": b"{}" for number in range(120)})
    for day in (DAY, DAY + timedelta(1)):
        solved = 0
        while due := practice.due(progress, day):
            practice.tried_again(progress, due[0], True, day)
            solved += 1
        assert solved == practice.HANDFUL


def test_each_puzzle_is_answered_by_its_maxim_and_most_offer_more_than_two_choices():
    views = {puzzle.name: puzzle.record.match.view(0) for puzzle in puzzles().values()}
    for name, view in views.items():
        assert next(applying(view)).maxim is puzzles()[name].maxim
        assert stand_in(view, maxims_move(view)) == parse_move(puzzles()[name].answer)
    assert len({puzzle.maxim for puzzle in puzzles().values()}) >= 20
    assert sum(len(choices(view)) > 2 for view in views.values()) > 0.7 * len(views)


@pytest.mark.parametrize("puzzle", list(puzzles().values())[::8], ids=lambda puzzle: puzzle.name)
def test_the_review_grades_only_a_puzzles_answer_good(puzzle):
    appraisal = appraise(view := puzzle.record.match.view(0))
    assert [move for move in choices(view) if appraisal.grade(move) is Grade.GOOD] == [parse_move(puzzle.answer)]
    assert hint_for(appraisal).maxim is puzzle.maxim


def test_a_missed_puzzle_can_be_solved_later(home):
    learner, puzzle = Learner(ProgressFile(home)), next_puzzle({})
    learner.answer_puzzle(puzzle, False)
    assert not practice.is_solved(learner.progress, puzzle.name)
    learner.answer_puzzle(puzzle, True)
    assert practice.is_solved(ProgressFile(home).now, puzzle.name)


def test_a_level_that_was_reached_with_puzzles_that_have_left_the_set_is_kept():
    retired = sorted(set(levels()) - set(puzzles()), key=levels().get)[-30:]
    assert level_after(dict.fromkeys(retired, True)) > 9


def test_a_maxim_goes_from_unmet_to_mastered_and_slips_back():
    progress, states = Progress(), []
    for right in (None, *[True] * 6, False):
        states.append(mastery(progress, "lose-low"))
        note(progress, "lose-low", right)
    assert [*states, mastery(progress, "lose-low")] == [0, 1, 1, 1, 2, 2, 2, 3, 2]


def test_the_stars_of_stages_that_were_folded_in_count_for_the_stage_that_took_their_place():
    first = next(stage for stage in course() if stage.name == "first")
    progress = Progress(stars={f"{name}/alone": 2 for name in first.replaces[:-1]})
    assert stars_of(first, progress) == 0
    progress.stars[f"{first.replaces[-1]}/alone"] = 2
    assert stars_of(first, progress) == 2


def answered_at_random(session, learner, rng):
    """The moves that the learner was offered, each with the topics that had been shown by then."""
    flow = Flow(session, Settings(wait_after_hand=True, auto_last_card=False), rng)
    while not isinstance(flow.phase, Over):
        flow.advance(9)
        if isinstance(flow.phase, PlayersWord | Count):
            session.introduce(learner)
        if flow.moves:
            yield flow.moves, set(session.shown)
            flow.choose(rng.choice(flow.moves))
        else:
            assert not isinstance(flow.phase, PlayersWord), "the learner is asked, and has no answer"
            flow.go_ahead()


@pytest.mark.usefixtures("quick_search")
@pytest.mark.parametrize("seed", range(6))
def test_whatever_a_learner_does_the_guided_matches_show_everything_and_offer_no_call_before_that(home, seed):
    learner, rng, shown, errors = Learner(ProgressFile(home)), random.Random(seed), set(), []
    guides = [stage.match for stage in course() if stage.match]
    for guide in guides:
        shown = shown_before(guide)
        for _ in range(12):
            session = GuidedSession(guide, shown, Sitter(), rng.randrange(9999), AtOnce(), lambda *e: errors.append(e))
            for moves, topics in answered_at_random(session, learner, rng):
                brought = {thing for topic in topics for thing in INTRODUCTIONS[topic].brings}
                assert {move for move in moves if isinstance(move, Call)} <= brought
            if not session.still_to_deal:
                break
        assert not session.still_to_deal and not errors
    assert {topic for guide in guides for topic in guide.topics} == set(Topic)


def test_puzzles_grow_harder_for_a_player_who_solves_them_and_not_for_one_who_fails():
    def climb(solves):
        tried = {}
        for _ in range(40):
            tried[next_puzzle(tried).name] = solves
        return [puzzles()[name].level for name in tried], level_after(tried)

    (rising, high), (staying, low) = climb(True), climb(False)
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
