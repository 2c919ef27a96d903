"""One try at a lesson's task, on the real rules."""

from enum import Enum, auto

from truc_game.ai.exact.cardplay import sensible_card
from truc_game.coach.course.lessons import Answer, Feint, Line, Step, Task, Until, Watch
from truc_game.rules.events import Event, Said, TrickEnded, Uttered, seen_by
from truc_game.rules.hearing import Utterance, watchers
from truc_game.rules.match import Match
from truc_game.rules.moves import ACCEPT, Move
from truc_game.rules.talk import Word
from truc_game.rules.view import SeatView

LEARNER = 0


class Outcome(Enum):
    GOING = auto()
    WRONG = auto()
    SOLVED = auto()


class Attempt:
    def __init__(self, task: Task) -> None:
        self.task, self.match = task, task.match
        self.outcome, self.slips = Outcome.GOING, 0
        self.last_answer: Answer | None = None
        self._step = 0
        self._events: list[Event] = []
        self._follow(task.before)
        self._rewind_to = self.match

    @property
    def step(self) -> Step:
        return self.task.steps[self._step]

    @property
    def view(self) -> SeatView:
        return self.match.view(LEARNER)

    @property
    def answers(self) -> list[Answer]:
        """All that the learner can do now."""
        if self.outcome is not Outcome.GOING:
            return []
        if not any(isinstance(answer, Move) for answer in self.step.right):
            return self.step.offer or self.step.right
        return [*(card for card in self.view.held if card in self.view.legal), *self.step.offer]

    @property
    def stars(self) -> int:
        return max(1, 3 - self.slips)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def answer(self, answer: Answer) -> None:
        step, self.last_answer = self.step, answer
        match answer:
            case Watch(rival):
                self._apply(self.match.watch((rival, *self.view.watching[1:])))
            case Feint(signal):
                self._utter(LEARNER, signal, feint=True)
            case Word():
                self._utter(LEARNER, answer)
            case _ if isinstance(answer, Move):
                self._follow([answer])
        if answer not in step.right:
            self.outcome, self.slips = Outcome.WRONG, self.slips + 1
            if isinstance(answer, Move):
                self._follow([*step.replies.get(answer, []), step.until])
            return
        self._follow(step.then)
        self._rewind_to = self.match
        if self._step + 1 < len(self.task.steps):
            self._step += 1
        else:
            self.outcome = Outcome.SOLVED

    def rewind(self) -> None:
        self.match, self.outcome = self._rewind_to, Outcome.GOING

    def _follow(self, script: list[Line]) -> None:
        for line in script:
            if isinstance(line, Said):
                self._utter(line.seat, line.word)
            elif isinstance(line, Until):
                self._play_out(line)
            else:
                self._apply(self.match.play(line))

    def _utter(self, seat: int, word: Word, feint: bool = False) -> None:
        """A lesson draws no lots: whoever is watching sees."""
        hand = self.match.hands[-1]
        said = Utterance(len(hand.moves), seat, word, tuple(watchers(hand.watching, seat)), feint)
        self._apply((self.match.heard((*hand.talk, said)), [Uttered(said)]))

    def _play_out(self, until: Until) -> None:
        while until is not Until.MOVE and (seat := self.match.to_act) is not None:
            if until is Until.TRICK and self._events and isinstance(self._events[-1], TrickEnded):
                return
            if until is Until.TURN and seat == LEARNER:
                return
            view = self.match.view(seat)
            self._apply(self.match.play(ACCEPT if view.hand.waiting else sensible_card(view)))

    def _apply(self, step: tuple[Match, list[Event]]) -> None:
        self.match, events = step
        self._events += seen_by(LEARNER, events)
