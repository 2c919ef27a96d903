"""What happens at a person's table, with ``expert`` in the person's seat."""

from collections.abc import Sequence
from typing import Any

from tools.ai.strength.bluffs import bluffing, bluffs_for_the_cama
from tools.ai.strength.foresight import forecasts
from tools.ai.strength.seeds import seed_for
from tools.ai.strength.table import PERSONS_SEAT, Moment, as_expert, default_table, hands_at
from truc_game.ai.batch import packing
from truc_game.ai.situation import about_envit, envit_waits
from truc_game.rules.hand import Hand
from truc_game.rules.moves import is_call
from truc_game.rules.talk import Word
from truc_game.rules.teams import team_of


def against(rivals: str, number: int) -> dict[str, Any]:
    """One match: how its hands ended, who bluffed for the cama, and the coach's forecasts."""
    seed = seed_for("table", rivals, number)
    hands = list(hands_at(default_table(seed, rivals), as_expert))
    ended = [_ended(hand) for hand in hands]
    return {
        **bluffing((moment.turn for hand in hands for moment in hand), team_of(PERSONS_SEAT).rivals),
        "played out": sum(int(packing.packed(hand).winner_by_tricks()[0] >= 0) for hand in ended),
        "envits": sum(hand.envit is not None for hand in ended),
        "accepted": sum(hand.envit is not None and hand.envit.accepted for hand in ended),
        "partner's bluffs": _partners_bluffs(hands),
        "forecasts": [each for at, hand in enumerate(hands) for each in forecasts(hand, seed_for(seed, at))],
    }


def beside(partner: str, number: int) -> dict[str, int]:
    """One match with another partner."""
    hands = list(hands_at(default_table(seed_for("partner", partner, number), partner=partner), as_expert))
    return {"hands": len(hands), "partner's bluffs": _partners_bluffs(hands)}


def _ended(hand: Sequence[Moment]) -> Hand:
    return hand[-1].view.hand.after(hand[-1].turn.move)


def _partners_bluffs(hands: Sequence[Sequence[Moment]]) -> int:
    """For the cama: those that a partner made, and its advice to bluff where any raise would be one."""
    count = 0
    for view, turn, advice, _ in (moment for hand in hands for moment in hand):
        if PERSONS_SEAT in view.rules.teammates(view.seat):
            count += len(bluffs_for_the_cama(view, [turn.move]))
            if advice is Word.WOULD_BLUFF:
                raises = [
                    move
                    for move in view.legal
                    if is_call(move) and about_envit(view.hand, move) == envit_waits(view.hand)
                ]
                count += bool(raises) and bluffs_for_the_cama(view, raises) == raises
    return count
