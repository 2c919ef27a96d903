"""The levels by name, and the one way to ask any of them for a move."""

import random
from collections.abc import Callable, Collection
from functools import partial

from truc_game.ai.belief.players import own_kind
from truc_game.ai.exact.blunders import cama_given_away, dominated_moves
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Method
from truc_game.ai.players.quirks import Quirk
from truc_game.ai.policy import EVEN, Policy, Temperament
from truc_game.ai.search.guards import rounded, without
from truc_game.ai.search.heeding import obeying, persuaded
from truc_game.ai.search.search import Prior, search
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView


def _heuristic(method: Method, view: SeatView, position: Position, seed: int, temperament: Temperament) -> Policy:
    return persuaded(view, position.policy(own_kind(view, method, temperament)))


def _master(view: SeatView, position: Position, seed: int, temperament: Temperament) -> Policy:
    prior = Prior.of(view, position, temperament)
    found = search(view, seed, prior).policy if len(prior.policy) > 1 else prior.policy
    honest = 1 - sum(prior.reckless.values())
    return {move: honest * chance for move, chance in found.items()} | prior.reckless


LEVELS: dict[str, Callable[[SeatView, Position, int, Temperament], Policy]] = {
    "novice": partial(_heuristic, Method.NOVICE),
    "club": partial(_heuristic, Method.CLUB),
    "expert": partial(_heuristic, Method.EXPERT),
    "master": _master,
}


def policy(
    level: str,
    view: SeatView,
    seed: int,
    temperament: Temperament = EVEN,
    barred: Collection[Move] = (),
    quirk: Quirk | None = None,
) -> Policy:
    """The chance of each move that a level would make. It depends on the view and the seed alone."""
    if len(legal := view.legal) == 1:
        return {legal[0]: 1.0}
    position = Position.of(view)
    wanted = obeying(view, LEVELS[level](view, position, seed, temperament))
    if quirk:
        wanted = quirk.bent(position, wanted)
    guarded = cama_given_away(view) if level == "novice" else dominated_moves(view)
    if all(move in guarded or move in barred for move in position.moves.values()):  # the player's veto comes first
        guarded = cama_given_away(view)
    return rounded(without(view, position, wanted, {*barred, *guarded}))


def draw(chances: Policy, seed: int) -> Move:
    moves = sorted(chances, key=str)
    return random.Random(f"move {seed}").choices(moves, [chances[move] for move in moves])[0]


def choose(level: str, view: SeatView, seed: int, temperament: Temperament = EVEN) -> Move:
    return draw(policy(level, view, seed, temperament), seed)
