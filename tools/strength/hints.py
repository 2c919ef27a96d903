"""Following the hints at the default table, against playing as ``expert`` there."""

from tools.strength.batches import seated
from tools.strength.bluffs import bluffs_for_the_cama
from tools.strength.luck import Judge
from tools.strength.seeds import lots_for, seed_for
from tools.strength.table import PERSONS_SEAT, as_expert, default_table, hands_at
from tools.strength.tour import kind_of
from truc_game.ai.policy import Policy
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import appraise
from truc_game.formats.record import Sitter
from truc_game.rules.view import SeatView

ROLLOUTS = 128  # of each move


def _hint(view: SeatView, seed: int) -> Policy:
    return {appraise(view).best if len(view.legal) > 1 else view.legal[0]: 1.0}


def following(number: int) -> dict[str, float]:
    """One match. Each hint is valued against expert's policy on the true cards, with expert to play on after either.

    Summed over a cama in which the hints are followed, these gains are what following them adds to its chance.
    """
    record = default_table(seed_for("hints", number))
    moments = [moment for hand in hands_at(record, _hint) for moment in hand]
    hinted = [(view, turn) for view, turn, *_ in moments if view.seat == PERSONS_SEAT and len(view.legal) > 1]
    differing, differences = [], 0.0
    for view, turn in hinted:
        expert = as_expert(view, number)
        if others := [move for move in expert if stand_in(view, move) != stand_in(view, turn.move)]:
            differing.append(turn._replace(policy=expert))
            differences += sum(expert[move] for move in others)
    ours = [kind_of(sitter, daring=False) for sitter in (Sitter(level="expert"), *record.seats[2::2])]
    acting = seated(ours, [kind_of(sitter) for sitter in record.seats[1::2]])
    last = moments[-1].turn
    return {
        "hints": len(hinted),
        "differences": differences,
        "gain": float(Judge(acting, lots_for("hints", number), rollouts=ROLLOUTS).gains(differing).sum()),
        "cames": sum(last.before.cames) + 1,
        "bluffs": sum(len(bluffs_for_the_cama(view, [turn.move])) for view, turn in hinted),
    }
