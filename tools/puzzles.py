"""Mines assets/puzzles.jsonl from seeded matches. Each answer is checked by long rollouts.

python -m tools.puzzles
"""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from truc_game.ai.arena.duplicate import play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.players.levels import policy
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import table_best
from truc_game.coach.appraisal import Appraisal, appraise
from truc_game.coach.puzzles import LEVELS, Theme
from truc_game.coach.reasons.case import hint_case
from truc_game.coach.reasons.caveats import signal_behind
from truc_game.coach.reasons.facts import VAGUE
from truc_game.formats.record import Record, write_record
from truc_game.resources import ASSETS
from truc_game.rules.cards import THREE, Card
from truc_game.rules.house import Rules
from truc_game.rules.match import Match
from truc_game.rules.moves import JOC_FORA, PASS, TRUC_CALLS, Move, is_call
from truc_game.rules.view import SeatView

_SEED = 1
# Set by judgement.
_IN_ALL = 300
_MOST_OF_A_THEME, _MOST_OF_A_KIND, _MOST_EASY = 56, 30, 12  # a kind is a card, a call, an acceptance or a refusal
_SURE = 0.75  # how often the network must give the answer for a position to be looked at
_CLEARLY, _ERRORS = 0.008, 3  # of the match: what the answer must gain over every other move, beyond so many errors
_GLANCE, _LONG = 0.3, 12  # efforts
_LATE, _EVEN_SCORE, _SELDOM, _POOR = 19, (6, 6), 0.3, 0.3
_MISSES = {"novice": 1.0, "club": 1.5, "expert": 1.5}  # what each level's chance of missing adds to the difficulty
_EASY_BELOW, _PLAIN_GAIN = 0.4, 0.05


class Found(NamedTuple):
    theme: Theme
    difficulty: float
    answer: Move
    position: Match


def positions() -> Iterator[Match]:
    """Seat 0's choices, each without the hands before it. One match in three is for two players."""
    for number in count():
        rules, sides = Rules(4 if number % 3 else 2), (side_of("expert", True), side_of("expert+club", True))
        for at in play_match(rules, sides, zlib.crc32(f"puzzles {_SEED} {number}".encode())).positions():
            if at.to_act == 0 and PASS not in at.legal and len({stand_in(at.view(0), move) for move in at.legal}) > 1:
                yield Match.begin(rules, at.standing)._replace(current=at.current)


def _how_often(view: SeatView, answer: Move, chances: dict[Move, float] | None = None) -> float:
    chances = chances or Position.of(view).policy(Kind(Method.MASTER))
    return sum(often for move, often in chances.items() if stand_in(view, move) == answer)


def theme_of(view: SeatView, answer: Move) -> Theme | None:
    hand, (ours, theirs) = view.hand, table_best(view)
    if max(hand.score) >= _LATE and not (hand.envit and hand.envit.refused):
        early = view._replace(hand=hand._replace(score=_EVEN_SCORE))
        if _how_often(early, answer) < _SELDOM:
            return Theme.LAST_POINTS
    if signal_behind(view, answer):
        return Theme.SIGNALS
    if None in hand.taken or (isinstance(answer, Card) and answer.strength == theirs > ours):
        return Theme.PARDES
    may_call = not hand.waiting and bool(hand.tricks) and any(call in view.legal for call in TRUC_CALLS)
    if may_call and (is_call(answer) or len(view.held) == 1) and draw_deals(view, 0, 200).truc_won.mean() < _POOR:
        return Theme.BLUFFS
    if sum(play.strength > THREE for play in hand.plays) >= 2 and hand.tricks:
        return Theme.COUNTING
    return Theme.READING if hand.waiting else None


def least_gain(appraisal: Appraisal, answer: Move, errors: float) -> float:
    view = appraisal.view
    gains = (appraisal.gain(answer, move) for move in view.legal if stand_in(view, move) != answer)
    return min(gain.value - errors * gain.error for gain in gains)


def _checked(view: SeatView, answer: Move) -> float | None:
    """What the answer clearly gains, if the coach in the game gives it too, with a plain reason."""
    if least_gain(appraise(view, 1, _GLANCE), answer, 0) < _CLEARLY:
        return None
    case = hint_case(appraise(view))
    if not case or stand_in(view, case.best) != answer or case.reason.point in VAGUE:
        return None
    gain = least_gain(appraise(view, 2, _LONG), answer, _ERRORS)
    return gain if gain >= _CLEARLY else None


def mine() -> Iterator[Found]:
    taken: Counter[object] = Counter()
    for position in positions():
        view = position.view(0)
        answer = max(
            dict.fromkeys(stand_in(view, move) for move in view.legal), key=lambda move: _how_often(view, move)
        )
        theme = theme_of(view, answer) if _how_often(view, answer) >= _SURE else None
        kind = theme, "card" if isinstance(answer, Card) else "call" if is_call(answer) else answer
        if theme is None or taken[theme] >= _MOST_OF_A_THEME or taken[kind] >= _MOST_OF_A_KIND:
            continue
        if set(view.legal) == {answer, JOC_FORA}:  # it tempts nobody
            continue
        missed = sum(
            weight * (1 - _how_often(view, answer, policy(level, view, 0))) for level, weight in _MISSES.items()
        )
        easy = missed < _EASY_BELOW
        if not (easy and taken[theme, "easy"] >= _MOST_EASY) and (gain := _checked(view, answer)):
            taken.update([theme, kind, *[(theme, "easy")] * easy])
            yield Found(theme, missed + max(0, 1 - gain / _PLAIN_GAIN), answer, position)
            print(*(f"{each}: {taken[each]}" for each in Theme), sep=", ", flush=True)


def main() -> None:
    found, lines = sorted(islice(mine(), _IN_ALL), key=lambda each: each.difficulty), []
    for rank, (theme, _, answer, position) in enumerate(found):
        record = write_record(Record(position, signals=position.rules.players > 2))
        line = {"name": f"p{zlib.crc32(record):08x}", "theme": theme, "level": 1 + LEVELS * rank // len(found)}
        lines.append(json.dumps(line | {"answer": str(answer), "position": json.loads(record)}, separators=(",", ":")))
    (ASSETS / "puzzles.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
