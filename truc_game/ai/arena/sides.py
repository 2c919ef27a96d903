"""Every player that the arena can seat, by name."""

from functools import partial

from truc_game.ai.arena.duplicate import Side
from truc_game.ai.arena.regulars import REGULARS
from truc_game.ai.arena.yardsticks import always_accept, always_raise, fox, random_play
from truc_game.ai.players import levels
from truc_game.ai.policy import Player, Policy
from truc_game.rules.moves import Move
from truc_game.rules.view import Profile, SeatView

YARDSTICKS: dict[str, Player] = {
    "random": random_play,
    "always-raise": always_raise,
    "always-accept": always_accept,
    "fox": fox,
    **REGULARS,
}


def policy_of(name: str, view: SeatView, seed: int) -> Policy:
    if name in levels.LEVELS:
        return levels.policy(name, view, seed)
    weights = YARDSTICKS[name](view, seed)
    return {move: float(weight / sum(weights.values())) for move, weight in weights.items() if weight > 0}


def _choose(name: str, view: SeatView, seed: int) -> Move:
    return levels.draw(policy_of(name, view, seed), seed)


def side_of(names: str, signals: bool = False) -> Side:
    """``names`` are joined by "+". A level is known to the table, as in the game, and a yardstick is a stranger."""
    each = names.split("+")
    profiles = [Profile(name if name in levels.LEVELS else "") for name in each]
    return Side([partial(_choose, name) for name in each], signals, profiles=profiles)
