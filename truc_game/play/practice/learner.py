"""Keeps what the player has seen, solved and got wrong."""

from contextlib import suppress

from truc_game.coach.course.attempt import Attempt, Outcome
from truc_game.coach.puzzles.mined import Puzzle
from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record, read_record
from truc_game.play import clock
from truc_game.play.match.seating import player_seat
from truc_game.play.practice import mastery, returns
from truc_game.storage.progress import ProgressFile


class Learner:
    """``progress`` is for reading. Each change to it is a method here, and is saved."""

    def __init__(self, file: ProgressFile) -> None:
        self._file = file
        self.progress = file.now

    @property
    def due(self) -> list[str]:
        """The drills, lesson tasks and puzzles to try again now."""
        return returns.due(self.progress, clock.today())

    def first_sight(self, name: str) -> bool:
        """Note that something has been shown. True if it had not been before."""
        if name in self.progress.seen:
            return False
        self.progress.seen.add(name)
        self._file.save()
        return True

    def answer_task(self, attempt: Attempt, came_back: bool) -> None:
        """Note an answer in a lesson. A task that ``came_back`` is got right only with no slip."""
        name = attempt.task.name
        solved = attempt.outcome is Outcome.SOLVED
        first_slip = attempt.outcome is Outcome.WRONG and attempt.slips == 1
        if solved and attempt.task.maxim:
            mastery.note(self.progress, attempt.task.maxim, None)
        if came_back and (first_slip or (solved and not attempt.slips)):
            returns.tried_again(self.progress, name, solved, clock.today())
        elif first_slip:
            returns.slipped(self.progress, name, clock.today())
        if solved:
            self.award(name, attempt.stars)
        elif first_slip:
            self._file.save()

    def answer_puzzle(self, puzzle: Puzzle, right: bool) -> None:
        """Note the first answer since it was opened. Only a new one, or one that was due, moves its maxim on."""
        name, progress = puzzle.name, self.progress
        new, due = name not in progress.puzzles, name in self.due
        if new:
            progress.puzzles[name] = right
        if due or (not right if new else right and not returns.is_solved(progress, name)):
            returns.tried_again(progress, name, right, clock.today())
        self.practise(puzzle.maxim, right if new or due else None)

    def answer_again(self, name: str, right: bool) -> None:
        """Note the first answer to a drill that has come back."""
        returns.tried_again(self.progress, name, right, clock.today())
        self._file.save()

    def practise(self, skill: str, right: bool | None = None) -> None:
        """Note that a maxim or a signal has come up, and whether the player had it right if they were tested."""
        mastery.note(self.progress, skill, right)
        self._file.save()

    def award(self, name: str, stars: int) -> None:
        self.progress.stars[name] = max(stars, self.progress.stars.get(name, 0))
        self._file.save()

    def take_drill(self, name: str) -> Record | None:
        """A drill's position. One that has been edited out of shape is put off, and gives None."""
        with suppress(FileError):
            record = read_record(self.progress.drills[name])
            if record.match.to_act == player_seat(record):
                return record
        returns.put_off(self.progress, name, clock.today())
        self._file.save()
        return None
