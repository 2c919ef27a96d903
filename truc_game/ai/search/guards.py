"""The moves that a level may not make, whatever its policy wants, and a policy without them."""

from collections.abc import Collection

import numpy as np

from truc_game.ai.batch import actions
from truc_game.ai.batch.choices import limited
from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.model.acting import Position
from truc_game.ai.policy import RAREST, Policy
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

_TIE_BREAK = 1e-12  # so that the sensible card inherits before another that the policy gives no chance


def without(view: SeatView, position: Position, policy: Policy, barred: Collection[Move]) -> Policy:
    """The chances of the moves that are not barred. If all are, none is."""
    wanted = dict(policy)
    if not view.hand.waiting:
        wanted[sensible_card(view)] = wanted.get(sensible_card(view), 0) + _TIE_BREAK
    allowed = actions.among(*(action for action, move in position.moves.items() if move not in barred))
    kept = position.by_move(limited(position.by_action(wanted), position.legal, allowed[None]))
    return {move: chance for move, chance in kept.items() if move not in barred or not allowed.any()}


def rounded(policy: Policy) -> Policy:
    """A policy without its very rare moves."""
    least = min(RAREST * sum(policy.values()), max(policy.values()))
    kept = {move: chance for move, chance in policy.items() if chance >= least}
    total = float(np.sum(list(kept.values())))
    return {move: chance / total for move, chance in kept.items()}
