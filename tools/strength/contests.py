"""Win rates over duplicate matches."""

from collections.abc import Iterator
from functools import cache

from truc_game.ai.players.master import instinct

from tools.training.train import exploiter_file
from truc_game.ai.arena.duplicate import Result, Side
from truc_game.ai.arena.regulars import KEPT_BACK, MET
from truc_game.ai.exact.blunders import dominated_moves
from truc_game.ai.network.weights import load_weights
from truc_game.ai.players.levels import choose, draw, polished
from truc_game.ai.policy import Temperament
from truc_game.commands.arena import contest, side_of
from truc_game.rules.house import SWITCHES, Rules
from truc_game.rules.moves import Move
from truc_game.rules.view import SeatView

SEED = 2031  # never used in training or tuning
CLOSE = 1200  # matches, which give ±3% even near 50%
_FINE, _ROUGH = 0.03, 0.05  # a contest ends when its interval is so narrow; rough will do where there is no aim
_SLIGHT, _MARKED = 1600, 600  # matches, for an edge of a few points and for a larger one
_weights = cache(load_weights)


def _measured(rules: Rules, first: Side, second: Side, within: float = _FINE) -> Result:
    return contest(rules, first, second, CLOSE, SEED, within)


def _pairings(rules: Rules, first: str, *rivals: str, within: float = _FINE) -> Iterator[str]:
    for rival in rivals:
        yield f"{first} against {rival}: {_measured(rules, side_of(first), side_of(rival), within)}"


def ladder(rules: Rules) -> Iterator[str]:
    yield from _pairings(rules, "club", "random", "novice")
    yield from _pairings(rules, "expert", "club", "always-raise", "always-accept")


def master(rules: Rules) -> Iterator[str]:
    if rules.players > 4:
        yield from _pairings(rules, "master", "expert", within=_ROUGH)
        return
    yield from _pairings(rules, "master", "random", "always-raise", "always-accept", "club", "expert")
    yield from _pairings(rules, "master", "fox", within=_ROUGH)
    if rules.players > 2:
        yield from _pairings(rules, "master+club", "club")


def houses(rules: Rules) -> Iterator[str]:
    changes = {"one cama": rules._replace(cames=1), "a cama of 18": rules._replace(cama=18)}
    changes |= {name: rules._replace(**{name: True}) for name in SWITCHES} | {"three cames": rules._replace(cames=3)}
    for name, house in changes.items():
        sides = side_of("master", house.open_table), side_of("expert", house.open_table)
        yield f"master against expert with {name}: {_measured(house, *sides)}"


def habits(rules: Rules) -> Iterator[str]:
    for level in ("master", "expert"):
        yield from _pairings(rules, level, *MET, *KEPT_BACK)


def _exploit(view: SeatView, seed: int) -> Move:
    wanted = instinct(view, _weights(exploiter_file(view.rules.players))).policy
    return draw(polished(view, wanted, dominated_moves(view)), seed)


def exploiter(rules: Rules) -> Iterator[str]:
    if not exploiter_file(rules.players).exists():
        yield "no exploiter has been trained: see tools.training.train"
        return
    yield f"master against its exploiter: {_measured(rules, side_of('master'), Side([_exploit]))}"


def signals(rules: Rules) -> Iterator[str]:
    for level in ("club", "expert", "master") if rules.players > 2 else ():
        result = _measured(rules, side_of(level, signals=True), side_of(level), _ROUGH)
        yield f"{level} with signals against without: {result}"


def _unheeding(view: SeatView, seed: int) -> Move:
    return choose("expert", view._replace(overheard=()), seed)


def open_table(rules: Rules) -> Iterator[str]:
    """Matches of one cama, which say more for their time: the two of a pair part less."""
    usual = side_of("expert", signals=True)
    pairings = {
        "signalling against silence": (usual, side_of("expert"), _SLIGHT),
        "using what it catches against ignoring it": (usual, Side([_unheeding], signals=True), _SLIGHT),
        "always feinting against now and then": (usual._replace(manner=Temperament(feints=1)), usual, _MARKED),
    }
    for name, (first, second, matches) in pairings.items() if rules.players > 2 else ():
        yield f"expert, {name}: {contest(rules._replace(open_table=True, cames=1), first, second, matches, SEED)}"
