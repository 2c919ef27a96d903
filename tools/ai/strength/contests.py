"""Real matches of the master's, with the luck taken out of each cama."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from tools.ai.strength.batches import Acting, duplicates, seated
from tools.ai.strength.bluffs import bluffing
from tools.ai.strength.luck import Judge, Turn
from tools.ai.strength.response import best_move
from tools.ai.strength.seeds import SEED_BITS, lots_for, seed_for
from truc_game.ai.arena.sides import policy_of
from truc_game.ai.arrays import Floats, logit
from truc_game.ai.evidence.habits import REFUSALS, Habit
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.players.levels import LEVELS, draw
from truc_game.ai.policy import Policy, Temperament
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing, seeded_deal
from truc_game.rules.talk import signals_for
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import Profile, SeatView

_PAIRS_FOR_THE_EDGE, _GREATEST_EDGE = 100, 2.5
_LEAST_REACH = 0.03  # set by the time that it takes


def _in(*habits: Habit) -> Floats:
    return np.isin(list(Habit), habits).astype(float)


_CASUAL = Kind(Method.CASUAL)
# The nearest that the model comes to a yardstick, where that is not plain casual play. It only narrows the interval.
_STAND_INS = {
    "always-falta": _CASUAL._replace(always=_in(Habit.OPENS_DEAR_FALTA, Habit.RAISES_TO_DEAR_FALTA)),
    "always-envit": _CASUAL._replace(always=_in(Habit.OPENS_ENVIT)),
    "always-truc": _CASUAL._replace(always=_in(Habit.CALLS_TRUC_EARLY, Habit.CALLS_TRUC_LATE)),
    "never-refuses": _CASUAL._replace(never=_in(*REFUSALS)),
    "never-bluffs": Kind(Method.CASUAL, Temperament(bluff=0)),
    "always-retruc": _CASUAL._replace(always=_in(Habit.RAISES_TRUC)),
    "always-torne": _CASUAL._replace(always=_in(Habit.RAISES_ENVIT)),
    "falta-over-envit": _CASUAL._replace(always=_in(Habit.RAISES_TO_DEAR_FALTA)),
    "up-to-joc-fora": _CASUAL._replace(always=_in(Habit.RAISES_TRUC, Habit.CALLS_JOC_FORA)),
    **{level: Kind(Method[level.upper()]) for level in LEVELS},
}


class Contestant(NamedTuple):
    policy: Callable[[Match, SeatView, int], Policy]  # from the match, the view of the seat and a seed
    level: str = ""  # as the table knows it


def named(name: str) -> Contestant:
    """A level is known to the table, and a yardstick is a stranger."""
    return Contestant(partial(_policy, name), name if name in LEVELS else "")


def _policy(name: str, match: Match, view: SeatView, seed: int) -> Policy:
    return policy_of(name, view, seed)


def cames_of(match: Match, sides: Sequence[Contestant], seed: int) -> Iterator[tuple[bool, list[Turn]]]:
    """Play a match, in which teammates signal. For each cama: whether the even team won it, and its turns."""
    rules, rng = match.rules, random.Random(seed)
    profiles = tuple(Profile(sides[team_of(seat)].level, signals=rules.players > 2) for seat in range(rules.players))
    while match.winner is None:
        cames, turns = match.cames, []
        while match.cames == cames:
            cards = seeded_deal(rules, seed, len(match.past))
            match, _ = match.deal(cards)
            for signaller in range(rules.players) if rules.players > 2 else ():
                match, _ = match.signal(signaller, signals_for(cards[signaller]))
            while (seat := match.to_act) is not None:
                policy = sides[team_of(seat)].policy(match, match.view(seat, profiles), rng.getrandbits(SEED_BITS))
                turns.append(Turn(match, policy, draw(policy, rng.getrandbits(SEED_BITS))))
                match, _ = match.play(turns[-1].move)
        yield match.cames[Team.EVEN] > cames[Team.EVEN], turns


@cache
def _stand_ins(players: int, rival: str) -> tuple[Acting, float]:
    """The model of the master against a rival, and the logit of its chance of a cama."""
    acting = seated([Kind(Method.MASTER)], [_STAND_INS.get(rival, _CASUAL)])
    shares = duplicates(Rules(players, cames=1), acting, _PAIRS_FOR_THE_EDGE, lots_for("edge"))
    return acting, min(float(logit(shares.mean(keepdims=True))[0]), _GREATEST_EDGE)


def master_against(players: int, rival: str, number: int, played_by: Contestant | None = None) -> dict[str, Any]:
    """One match: the master's result and luck in each cama, and its bluffs. ``played_by`` takes the rival's place."""
    seed, (acting, edge) = seed_for("contest", players, rival, number), _stand_ins(players, rival)
    match = Match.begin(Rules(players), Standing(dealer=number % players))
    cames = list(cames_of(match, (named("master"), played_by or named(rival)), seed))
    judge = Judge(acting, lots_for("luck", seed), edge)
    return {
        "won": [won for won, _ in cames],
        "luck": [judge.luck(turns) for _, turns in cames],
        **bluffing((turn for _, turns in cames for turn in turns), Team.EVEN),
    }


def response_against_master(number: int) -> dict[str, Any]:
    """One cama for two, with the best response's result and luck. The master takes it for a stranger."""
    seed = seed_for("contest", "response", number)
    responder = Contestant(lambda match, view, seed: {best_move(view, _LEAST_REACH): 1.0})
    match = Match.begin(Rules(players=2, cames=1), Standing(dealer=number % 2))
    ((won, turns),) = cames_of(match, (responder, named("master")), seed)
    judge = Judge(seated([Kind(Method.MASTER)], [Kind(Method.MASTER)]), lots_for("luck", seed))
    return {"won": [won], "luck": [judge.luck(turns)]}
