"""What kind of player each seat may be: its level where that is known, and the habits that its team has shown."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Floats, Ints, drawn
from truc_game.ai.belief.memory import boldness
from truc_game.ai.belief.reputation import suspicions, times_the_usual
from truc_game.ai.evidence.habits import ALWAYS, REFUSALS, STRANGER, habits
from truc_game.ai.model.kinds import STRANGERS, Kind, Kinds, Method
from truc_game.ai.policy import EVEN, TEMPERAMENTS, Temperament
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

# Set by judgement. By rate, from never to always: the share of its occasions in which that overrides the cards.
_ALWAYS, _NEVER = np.array([0, 0, 0, 0.25, 1]), np.array([1, 0.3, 0, 0, 0])
_SLIGHTEST_HABIT = 0.04  # a belief below this bends nothing, which saves time
_EDGE_OVER_A_HABIT = 1.5  # a logit of the cama; set by judgement, and tried against always-falta


class Seated(NamedTuple):
    kinds: Kinds
    which: Ints  # of the kinds, by deal and seat


def own_kind(view: SeatView, method: Method, temperament: Temperament = EVEN) -> Kind:
    kind = Kind(method, temperament, temperament.dares or _daring(view, view.seat), suspicion=suspicions(view))
    return _bluffing(kind, boldness(view, view.seat))


def method_of(view: SeatView, seat: int) -> Method | None:
    """How a seat decides, if it is an AI of a known level."""
    return Method.__members__.get(view.profile(seat).level.upper())


def edge_over_rivals(view: SeatView) -> float:
    """Rivals who always make some bet will offer a better occasion, so a cama against them is not worth a gamble."""
    always_bets = np.delete(habits(view.past, view.team.rivals)[:, ALWAYS], REFUSALS)
    return _EDGE_OVER_A_HABIT * float(always_bets.max())


def _daring(view: SeatView, seat: int) -> bool:
    """No person is advised to make a reckless bluff, and no partner of theirs makes one."""
    may_be_people = (method_of(view, mate) is None for mate in view.rules.teammates(seat))
    return not view.is_person(seat) and not any(may_be_people)


def draw_kinds(view: SeatView, deals: int, rng: np.random.Generator) -> Seated:
    """A kind for each seat in each of some deals. The seat itself is taken to go on as the policy network would."""
    kinds: list[Kind] = []
    which = np.zeros((deals, view.rules.players), np.int64)
    for seat in range(view.rules.players):
        possible = _possible(view, seat)
        chances = np.array([[chance for _, chance in possible]])
        which[:, seat] = len(kinds) + drawn(chances, rng.random(deals))
        kinds += [kind for kind, _ in possible]
    return Seated(Kinds.of(kinds), which)


def _possible(view: SeatView, seat: int) -> list[tuple[Kind, float]]:
    if seat == view.seat:
        return [(own_kind(view, Method.MASTER), 1)]
    known, temperament = method_of(view, seat), view.profile(seat).temperament
    if known is None:
        possible = [(_bluffing(kind, times_the_usual(view, seat)), chance) for kind, chance in STRANGERS]
    else:
        kind = Kind(known, TEMPERAMENTS.get(temperament, EVEN), _daring(view, seat), suspicion=suspicions(view))
        possible = [(_bluffing(kind, boldness(view, seat)), 1)]
    if same_team(seat, view.seat):
        return possible
    rates = habits(view.past, view.team.rivals)
    always, never = (_habit_shares(rates, shares, known is not None) for shares in (_ALWAYS, _NEVER))
    return [(kind._replace(always=always, never=never), chance) for kind, chance in possible]


def _bluffing(kind: Kind, times: float) -> Kind:
    return kind._replace(temperament=kind.temperament._replace(bluff=times * kind.temperament.bluff))


def _habit_shares(rates: Floats, shares: Floats, level_known: bool) -> Floats:
    """By habit. A known level accounts for all but the extreme rates, and for a short run of those too."""
    extreme = (rates @ (shares == 1)) ** 2
    beyond_a_strangers = (rates - STRANGER) @ shares / (1 - STRANGER @ shares)
    believed = extreme if level_known else beyond_a_strangers
    strong: Floats = believed * (believed > _SLIGHTEST_HABIT)
    return strong
