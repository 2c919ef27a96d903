"""Whom an AI watches at an open table."""

import random
from collections.abc import Collection

from truc_game.ai.evidence.trust import doubt
from truc_game.ai.policy import Temperament
from truc_game.rules.view import SeatView

_COVERED = 0.3  # set by judgement: what is left of the wish to watch a rival whom a teammate watches


def whom_to_watch(
    view: SeatView, seed: int, temperament: Temperament, before: int | None, covered: Collection[int]
) -> int:
    """A rival, more likely one whose signals have proved true. The cards play no part, since all see the choice."""
    rivals = view.rules.rivals(view.seat)
    wishes = [
        (1 - doubt(view, rival).signals) ** 2
        * (temperament.stares if rival == before else 1)
        * (_COVERED if rival in covered else 1)
        for rival in rivals
    ]
    return random.Random(f"watch {seed}").choices(rivals, wishes)[0]
