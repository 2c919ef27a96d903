"""Following the hints, or only the maxims, at the default table, against playing as a level there."""

from collections.abc import Callable, Sequence
from typing import Any

from tools.ai.strength.batches import seated
from tools.ai.strength.bluffs import bluffs_for_the_cama
from tools.ai.strength.luck import Judge
from tools.ai.strength.seeds import lots_for, seed_for
from tools.ai.strength.table import PERSONS_SEAT, Moment, default_table, hands_at
from tools.ai.strength.tour import kind_of
from truc_game.ai.players import levels
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Appraisal, Grade, appraise
from truc_game.coach.hint import hint_for
from truc_game.coach.maxims.book import applying, maxims_move
from truc_game.formats.record import Record, Sitter
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

ROLLOUTS = 128  # of each move


def following_hints(number: int) -> dict[str, Any]:
    """One match, against ``expert``. It also lists how the weightiest maxim fared at each hint."""
    appraisals = []

    def hinted(view: SeatView) -> Move:
        appraisals.append(appraise(view))
        return hint_for(appraisals[-1]).move

    record = default_table(seed_for("hints", number))
    found = _compared(record, _played(record, hinted), "expert", number)
    resting = sum(hint_for(appraisal).maxim is not None for appraisal in appraisals)
    return {**found, "on a maxim": resting, "maxims": list(filter(None, map(_maxims_fate, appraisals)))}


def following_maxims(level: str, number: int) -> dict[str, Any]:
    record = default_table(seed_for("maxims", level, number))
    return _compared(record, _played(record, maxims_move), level, number)


def _maxims_fate(appraisal: Appraisal) -> tuple[str, bool, float] | None:
    """Its name, whether its move is graded good, and what the search's own choice gains on that."""
    applied, move = next(applying(appraisal.view), None), maxims_move(appraisal.view)
    if applied is None:
        return None
    return applied.maxim, appraisal.grade(move) is Grade.GOOD, appraisal.gain(appraisal.best, move).value


def _played(record: Record, choose: Callable[[SeatView], Move]) -> list[Moment]:
    hands = hands_at(record, lambda view, _: {choose(view) if len(view.legal) > 1 else view.legal[0]: 1.0})
    return [moment for hand in hands for moment in hand]


def _compared(record: Record, moments: Sequence[Moment], level: str, number: int) -> dict[str, float]:
    """Each of the person's moves is valued against a level's policy on the true cards, with the level to play on.

    Summed over a cama, these gains are what playing so adds to its chance.
    """
    chosen = [(view, turn) for view, turn, *_ in moments if view.seat == PERSONS_SEAT and len(view.legal) > 1]
    differing, differences = [], 0.0
    for view, turn in chosen:
        policy = levels.policy(level, view, number)
        if others := [move for move in policy if stand_in(view, move) != stand_in(view, turn.move)]:
            differing.append(turn._replace(policy=policy))
            differences += sum(policy[move] for move in others)
    ours = [kind_of(sitter, daring=False) for sitter in (Sitter(level=level), *record.seats[2::2])]
    acting = seated(ours, [kind_of(sitter) for sitter in record.seats[1::2]])
    return {
        "decisions": len(chosen),
        "differences": differences,
        "gain": float(Judge(acting, lots_for("hints", number), rollouts=ROLLOUTS).gains(differing).sum()),
        "cames": sum(moments[-1].turn.before.cames) + 1,
        "bluffs": sum(len(bluffs_for_the_cama(view, [turn.move])) for view, turn in chosen),
    }
