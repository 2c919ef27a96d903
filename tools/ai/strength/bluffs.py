"""Counts a team's bluffs for the cama."""

from collections.abc import Iterable

from tools.ai.strength.luck import Turn
from truc_game.ai.model.acting import Position
from truc_game.rules.moves import Move, is_call
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import SeatView


def bluffs_for_the_cama(view: SeatView, moves: Iterable[Move]) -> list[Move]:
    calls = [move for move in moves if view.hand.stakes_cama(move) and is_call(move)]
    return list(filter(Position.of(view).is_reckless, calls)) if calls else []


def bluffing(turns: Iterable[Turn], team: Team) -> dict[str, float]:
    """The hands, those in which the team bluffs for the cama, and the greatest chance that such a bluff had.

    Each turn until the hand's first such bluff counts for its chance of one, which has the same mean and less noise.
    """
    hands: set[int] = set()
    bluffed: set[int] = set()
    expected = greatest = 0.0
    for before, policy, move in turns:
        hands.add(hand := len(before.past))
        if before.to_act is not None and team_of(before.to_act) is team:
            bluffs = bluffs_for_the_cama(before.view(before.to_act), policy)
            chance = sum(policy[bluff] for bluff in bluffs)
            expected, greatest = expected + chance * (hand not in bluffed), max(greatest, chance)
            if move in bluffs:
                bluffed.add(hand)
    return {"hands": len(hands), "bluffs": expected, "likeliest bluff": greatest}
