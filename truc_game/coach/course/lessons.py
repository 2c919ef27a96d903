"""The lessons, read from ``assets/lessons/``. ``docs/extending.md`` describes a task."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from truc_game.coach.course.topics import Topic
from truc_game.coach.maxims.maxim import Maxim
from truc_game.formats.record import record_from
from truc_game.resources import asset, reading
from truc_game.rules.cards import CARDS, Deal
from truc_game.rules.events import Said
from truc_game.rules.house import Score
from truc_game.rules.match import Match
from truc_game.rules.moves import Move, parse_move
from truc_game.rules.talk import Word

START, OPEN_TABLE, TRUCO = "start", "open", "truco"  # the stages that the game leads to by name


class Aid(StrEnum):
    """A part of the table that a lesson may leave out until it is taught."""

    LADDER = auto()
    CENTRE = auto()  # whose word it is, the mà, and who took each trick
    NO_MA = "no-ma"  # the centre without the mà
    SCORE = auto()
    ONLY_POINTS = "only-points"  # the score without its males and cames
    NO_STAKES = "no-stakes"  # the score without the mats
    SUM = auto()
    CAPTIONS = auto()


class Until(StrEnum):
    """How far everyone plays on sensibly."""

    MOVE = auto()
    TURN = auto()  # the learner's next
    TRICK = auto()
    HAND = auto()


class Prompt(StrEnum):
    NEXT = auto()  # as an answer: the step only tells something


class Landmark(StrEnum):
    LADDER = auto()
    CENTRE = auto()
    OURS = auto()
    THEIRS = auto()


@dataclass(frozen=True)
class Watch:
    seat: int

    def __str__(self) -> str:
        return str(self.seat)


@dataclass(frozen=True)
class Feint:
    signal: Word

    def __str__(self) -> str:
        return self.signal


Answer = Move | Word | Watch | Feint | Prompt | int  # a number is a count of the envit
Line = Move | Said | Until  # of a script
Target = Move | Landmark | int  # a number is a seat


class Step(NamedTuple):
    """One thing for the learner to do."""

    text: str
    right: list[Answer]
    offer: list[Answer]  # the answers on buttons; the cards in hand can always be played
    point: list[Target]  # what the spotlight shows
    then: list[Line]  # what the others do after a right answer
    wrong: dict[Answer | None, str]  # why, by answer; None for any other
    until: Until  # how far a wrong move is played out
    replies: dict[Answer, list[Line]]  # what the others do first after a wrong one
    show: set[Aid]  # beside the task's


class Task(NamedTuple):
    name: str
    match: Match  # just dealt
    before: list[Line]  # shown before the first step
    steps: list[Step]
    done: str
    show: set[Aid]
    maxim: Maxim | None  # that it shows at work
    after_the_deck: bool  # which is shown first


class SetHand(NamedTuple):
    """A hand of a guided match that is dealt for what it brings about."""

    teaches: list[Topic]  # it is dealt again until the last of these has come up
    deal: Deal
    script: dict[int, list[tuple[int, Move]]]  # by seat: moves to make where they are legal, each from some trick on


class GuidedMatch(NamedTuple):
    score: Score
    signals: bool
    introduces: list[Topic]  # in whichever hand they come up
    hands: list[SetHand]

    @property
    def topics(self) -> list[Topic]:
        return [*self.introduces, *(topic for hand in self.hands for topic in hand.teaches)]


class Stage(NamedTuple):
    """Some tasks, a guided match, or with neither the game of faces."""

    name: str
    title: str
    emblem: str  # a card
    tasks: list[Task]
    match: GuidedMatch | None
    replaces: list[str]  # stages of release 1.0, whose stars count for it


def _move(text: str) -> Move:
    move = parse_move(text)
    if move is None:
        raise ValueError(f"{text} is not a move")
    return move


def _answer(text: str) -> Answer:
    kind, _, value = text.partition(":")
    if kind == "say":
        return Word(value)
    if kind == "watch":
        return Watch(int(value))
    if kind == "feint":
        return Feint(Word(value))
    if kind == Prompt.NEXT:
        return Prompt.NEXT
    return int(value) if kind == "count" else _move(text)


def _line(text: str) -> Line:
    seat, _, word = text.partition(":")
    if word:
        return Said(int(seat), Word(word))
    return parse_move(text) or Until(text)


def _target(text: str) -> Target:
    if text.startswith("seat"):
        return int(text.removeprefix("seat"))
    return parse_move(text) or Landmark(text)


def _script(text: str) -> list[Line]:
    return [_line(word) for word in text.split()]


def _step(written: dict[str, Any]) -> Step:
    wrong = written["wrong"] if isinstance(written.get("wrong"), dict) else {"*": written.get("wrong", "")}
    return Step(
        written["text"],
        [_answer(word) for word in written["right"].split()],
        [_answer(word) for word in written.get("offer", "").split()],
        [_target(word) for word in written.get("point", "").split()],
        _script(written.get("then", "")),
        {None if answer == "*" else _answer(answer): why for answer, why in wrong.items()},
        Until(written.get("until", Until.TRICK)),
        {_answer(answer): _script(lines) for answer, lines in written.get("replies", {}).items()},
        _aids(written),
    )


def _aids(written: dict[str, Any]) -> set[Aid]:
    return {Aid(name) for name in written.get("show", "").split()}


def _task(stage: str, written: dict[str, Any]) -> Task:
    deal = [cards.split() for cards in written["deal"]]
    standing = {"dealer": len(deal) - 1, "score": [0, 0], "cames": [0, 0], "rules": {}}
    record = {key: written.get(key, usual) for key, usual in standing.items()}
    record |= {"format": 1, "players": len(deal), "hands": [{"deal": deal, "moves": []}]}
    return Task(
        f"{stage}/{written['name']}",
        record_from(record).match,
        _script(written.get("before", "")),
        [_step(step) for step in written["steps"]],
        written["done"],
        _aids(written),
        Maxim(written["maxim"]) if "maxim" in written else None,
        written.get("after_the_deck", False),
    )


def _topics(text: str) -> list[Topic]:
    return [Topic(word) for word in text.split()]


def _scripted_move(text: str) -> tuple[int, Move]:
    trick, _, move = text.rpartition(":")
    return int(trick or 1), _move(move)


def _set_hand(written: dict[str, Any]) -> SetHand:
    deal = tuple(tuple(CARDS[name] for name in cards.split()) for cards in written["deal"])
    script = {int(seat): list(map(_scripted_move, moves.split())) for seat, moves in written.get("script", {}).items()}
    return SetHand(_topics(written["teaches"]), deal, script)


def _stage(name: str, written: dict[str, Any]) -> Stage:
    match = None
    if "hands" in written:
        hands, topics = list(map(_set_hand, written["hands"])), _topics(written.get("introduces", ""))
        match = GuidedMatch(tuple(written["score"]), written.get("signals", False), topics, hands)
    tasks = [_task(name, task) for task in written.get("tasks", [])]
    return Stage(name, written["title"], written["emblem"], tasks, match, written.get("replaces", []))


@cache
def course() -> list[Stage]:
    """The stages, in the order of ``course.txt``."""
    stages = []
    for name in asset("lessons/course.txt").read_text(encoding="utf-8").split():
        with reading(f"lessons/{name}.json") as path:
            stages.append(_stage(name, json.loads(path.read_bytes())))
    return stages


@cache
def tasks() -> dict[str, Task]:
    return {task.name: task for stage in course() for task in stage.tasks}


def stage_of(task: Task) -> Stage:
    return next(stage for stage in course() if task in stage.tasks)
