"""What a player got wrong, in a match, a lesson or a puzzle, and when it comes back."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from truc_game.coach.course.lessons import tasks
from truc_game.coach.puzzles.mined import puzzles
from truc_game.formats.record import Record
from truc_game.storage.progress import Progress, Return

INTERVALS = (1, 3, 7, 21)  # days until it comes back, by how often it has been got right in a row; then it is learnt
HANDFUL = 5  # the most that come back in a day


class Problem(NamedTuple):
    """A position to solve, as it is set before the player."""

    record: Record
    own: bool  # from a match of the player's, and so against its rivals. A puzzle's are strangers.
    first_try: Callable[[bool], object]  # is told whether it was right
    then: Callable[[], object]


def due(progress: Progress, today: date) -> list[str]:
    """What is left of the day's handful of drills, lesson tasks and puzzles to try again, the newest first.

    One that a changed clock put far off is among those that wait.
    """
    days_to_go = _days_to_go(progress, today)
    waiting = [name for name in reversed(days_to_go) if not 0 < days_to_go[name] <= max(INTERVALS)]
    done = sum(_tried_again_on(progress, name, today) for name in progress.returns)
    return sorted(waiting, key=lambda name: -min(days_to_go[name], 0))[: max(HANDFUL - done, 0)]


def _tried_again_on(progress: Progress, name: str, today: date) -> bool:
    tries, streak, day = progress.returns[name]
    came_back = tries > 1 or (tries == 1 and name in progress.drills)
    return came_back and day - _interval(streak) == today.toordinal()


def _interval(streak: int) -> int:
    return INTERVALS[min(streak, len(INTERVALS) - 1)]


def is_solved(progress: Progress, puzzle: str) -> bool:
    """At the first try, or since."""
    return progress.puzzles.get(puzzle, False) or (puzzle in progress.returns and progress.returns[puzzle].streak > 0)


def next_return(progress: Progress, today: date) -> int | None:
    """In how many days something will come back."""
    return min((max(days, 1) for days in _days_to_go(progress, today).values()), default=None)


def _days_to_go(progress: Progress, today: date) -> dict[str, int]:
    days = dict.fromkeys(progress.drills, 0)
    for name, (_, streak, day) in progress.returns.items():
        if streak < len(INTERVALS) and (name in days or name in tasks() or name in puzzles()):
            days[name] = day - today.toordinal()
    return days


def slipped(progress: Progress, name: str, today: date) -> None:
    """Something new was got wrong, and can be tried again at once."""
    tries = progress.returns[name].tries if name in progress.returns else 0
    progress.returns[name] = Return(tries + 1, 0, today.toordinal())


def tried_again(progress: Progress, name: str, right: bool, today: date) -> None:
    tries, streak, _ = progress.returns.get(name, Return(0, 0, 0))
    streak = streak + 1 if right else 0
    progress.returns[name] = Return(tries + 1, streak, today.toordinal() + _interval(streak))
    if streak >= len(INTERVALS) and name in progress.drills:
        progress.solved.add(name)
        del progress.drills[name]


def put_off(progress: Progress, name: str, today: date) -> None:
    """A drill that cannot be set is kept, in case its file is mended, but it stops asking for now."""
    progress.returns[name] = Return(0, 0, today.toordinal() + max(INTERVALS))
