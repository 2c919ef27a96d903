"""Mines assets/puzzles.jsonl from seeded matches. It takes some fifteen minutes of one core.

python -m tools.ai.puzzles
"""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.players.levels import policy
from truc_game.ai.policy import Policy
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Appraisal, appraise
from truc_game.coach.maxims.book import applying
from truc_game.coach.maxims.maxim import Maxim
from truc_game.coach.puzzles.mined import LEVELS
from truc_game.formats.record import Record, write_record
from truc_game.resources import ASSETS
from truc_game.rules.house import Rules
from truc_game.rules.match import Match
from truc_game.rules.moves import Move
from truc_game.rules.view import PERSON, Profile, SeatView

_SEED, _MATCHES = 2, 900
_TABLES = (Rules(2), Rules(4), Rules(4), Rules(4, open_table=True))
# Set by judgement.
_MOST_OF_A_MAXIM, _MOST_WITH_TWO_CHOICES, _MOST_TRIES = 12, 3, 220
_SURE = 0.85  # how often the network must give the answer for a position to be looked at
_LEAST_LOSS = 0.005  # of every other move, with room over the 0.3% from which the review marks one down
_GLANCE, _LONG = 0.3, 6  # efforts
_RIVALS = ("club", "expert", "master")
_MISSES = {"novice": 1.0, "club": 1.5, "expert": 1.5}  # what each level's chance of missing adds to the difficulty
_PLAIN_LOSS = 0.05


class Found(NamedTuple):
    maxim: Maxim
    difficulty: float
    answer: Move
    position: Match


def positions() -> Iterator[Match]:
    """Seat 0's choices, each without the hands before it."""
    for number in range(_MATCHES):
        rules, sides = _TABLES[number % len(_TABLES)], (side_of("expert", True), side_of("expert+club", True))
        for at in play_match(rules, sides, zlib.crc32(f"puzzles {_SEED} {number}".encode())).positions():
            if at.to_act == 0 and len(choices(at.view(0))) > 1:
                yield Match.begin(rules, at.standing)._replace(current=at.current)


def choices(view: SeatView) -> set[Move]:
    return {stand_in(view, move) for move in view.legal}


def _how_often(view: SeatView, answer: Move, chances: Policy) -> float:
    return sum(often for move, often in chances.items() if stand_in(view, move) == answer)


def least_loss(appraisal: Appraisal, answer: Move) -> float:
    """Of the other moves, or 0 if the answer has a loss itself."""
    others = choices(appraisal.view) - {answer}
    return 0.0 if appraisal.losses[answer] else min(appraisal.losses[move] for move in others)


def against(view: SeatView, level: str) -> SeatView:
    """The same position, beside experts and against rivals of a level."""
    players = view.rules.players
    levels = [PERSON, *(level if seat % 2 else "expert" for seat in range(1, players))]
    return view._replace(profiles=tuple(Profile(each, signals=players > 2) for each in levels))


def _checked(view: SeatView, answer: Move) -> float | None:
    """What the next best move gives up, if the review marks every other move down, whoever the rivals are."""
    trials = [
        (view, 1, _GLANCE),
        (view, 0, 1.5),
        *((against(view, level), 0, 1.5) for level in _RIVALS),
        (view, 2, _LONG),
    ]
    loss = 0.0
    for trial in trials:
        if (loss := least_loss(appraise(*trial), answer)) < _LEAST_LOSS:
            return None
    return loss


def mine() -> Iterator[Found]:
    taken, tries, plain = Counter[Maxim](), Counter[Maxim](), Counter[Maxim]()
    for position in positions():
        view = position.view(0)
        applied = next(applying(view), None)
        if applied is None or (applied.advice.move is None and len(view.playable) > 1):
            continue
        maxim, answer = applied.maxim, stand_in(view, applied.advice.move or view.playable[0])
        two_choices = len(choices(view)) == 2
        if taken[maxim] >= _MOST_OF_A_MAXIM or tries[maxim] >= _MOST_TRIES:
            continue
        if two_choices and plain[maxim] >= _MOST_WITH_TWO_CHOICES:
            continue
        if _how_often(view, answer, Position.of(view).policy(Kind(Method.MASTER))) < _SURE:
            continue
        tries[maxim] += 1
        if loss := _checked(view, answer):
            taken[maxim] += 1
            plain[maxim] += two_choices
            misses = (
                weight * (1 - _how_often(view, answer, policy(level, view, 0))) for level, weight in _MISSES.items()
            )
            yield Found(maxim, sum(misses) + max(0, 1 - loss / _PLAIN_LOSS), answer, position)
            print(taken.total(), maxim, taken[maxim], "of", tries[maxim], flush=True)


def main() -> None:
    found, lines = sorted(mine(), key=lambda each: each.difficulty), []
    for rank, (maxim, _, answer, position) in enumerate(found):
        record = write_record(Record(position, signals=position.rules.players > 2))
        line = {"name": f"p{zlib.crc32(record):08x}", "maxim": maxim, "level": 1 + LEVELS * rank // len(found)}
        lines.append(json.dumps(line | {"answer": str(answer), "position": json.loads(record)}, separators=(",", ":")))
    (ASSETS / "puzzles.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
