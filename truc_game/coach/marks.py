"""What a player's decisions show of the maxims that they know."""

from typing import NamedTuple

from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Grade, plainly_good, stake_of
from truc_game.coach.maxims.book import applying, follows, maxims_move
from truc_game.coach.maxims.maxim import Maxim
from truc_game.coach.review import Decision


class Mark(NamedTuple):
    decision: Decision
    maxim: Maxim
    kept: bool | None  # None where another move did as well
    weight: float  # what breaking it cost, or how much keeping it mattered and how easily a beginner would not have


def mark_of(decision: Decision) -> Mark | None:
    view, played = decision.view, decision.played
    if not plainly_good(view, played) and (verdict := decision.verdict()).grade is not Grade.GOOD:
        return Mark(decision, verdict.hint.maxim, False, verdict.loss) if verdict.hint.maxim else None
    applied = next(applying(view), None)
    if applied is None:
        return None
    if stand_in(view, played) != stand_in(view, maxims_move(view)):
        return Mark(decision, applied.maxim, None, 0.0)
    beginner = Position.of(view).policy(Kind(Method.NOVICE))
    obvious = sum(often for move, often in beginner.items() if follows(view, applied.advice, move))
    return Mark(decision, applied.maxim, True, stake_of(view, [played]) * (1 - obvious))


def weightiest(marks: list[Mark], kept: bool) -> Mark | None:
    return max((mark for mark in marks if mark.kept is kept), key=lambda mark: mark.weight, default=None)
