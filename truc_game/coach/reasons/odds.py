"""How a bet ends in the deals that were played out, and how often it must go well to be worth making."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints, teams_of
from truc_game.ai.batch.hands import Hands
from truc_game.ai.search.rollouts import Rollouts
from truc_game.ai.situation import envit_waits
from truc_game.coach.reasons.facts import rough_percent
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, PASS, REFUSE, Move, call_of
from truc_game.rules.teams import Team

_FEWEST = 3  # deals of a kind, from which to tell what that kind is worth


class End(IntEnum):
    """How a bet ends for a team."""

    WON = 0
    THEY_REFUSE = 1
    NOT_CALLED = 2  # an envit
    WE_REFUSE = 3
    LOST = 4


class Odds(NamedTuple):
    """In percent, how often something happens and how often it must: a win, or for a bluff the rivals' refusal."""

    often: int
    needed: int
    of_refusal: bool = False


def about_envit(hand: Hand, move: Move) -> bool:
    return call_of(move) in ENVIT_CALLS or (envit_waits(hand) and move in (ACCEPT, REFUSE, PASS))


def ends(ended: Hands, team: Team, of_envit: bool) -> Ints:
    """An ``End`` for each hand."""
    if of_envit:
        refused, ours = ended.envit_refused, teams_of(ended.envit_caller) == team
        played = np.where(ended.envit_winner() == team, End.WON, End.LOST)
        played = np.where(ended.envit_worth > 0, played, End.NOT_CALLED)
    else:
        refused, ours = ended.winner_by_tricks() < 0, ended.winner == team
        played = np.where(ours, End.WON, End.LOST)
    end: Ints = np.where(refused, np.where(ours, End.THEY_REFUSE, End.WE_REFUSE), played)
    return end


def _ends_of(rollouts: Rollouts, bet: Move) -> Ints:
    return ends(rollouts.ended[bet], rollouts.view.team, about_envit(rollouts.view.hand, bet))


def refusals(rollouts: Rollouts, call: Move) -> float:
    return float(np.mean(_ends_of(rollouts, call) == End.THEY_REFUSE))


def costs_by_refusals(rollouts: Rollouts, call: Move, instead: Move) -> bool:
    """Whether a call gives up more in the deals where the rivals refuse it than in those where they stand up to it."""
    refused, costs = _ends_of(rollouts, call) == End.THEY_REFUSE, rollouts.chances[instead] - rollouts.chances[call]
    return bool(costs[refused].sum() > costs[~refused].sum())


def wins_when_met(rollouts: Rollouts, call: Move) -> float | None:
    """Of the deals in which the rivals stand up to a call; None if those are too few to tell."""
    end = _ends_of(rollouts, call)
    stood = end[end != End.THEY_REFUSE]
    return float(np.mean(stood == End.WON)) if len(stood) >= _FEWEST else None


def winning_odds(rollouts: Rollouts, bet: Move, instead: Move) -> Odds | None:
    """Of an acceptance, or of a call once the rivals have stood up to it."""
    end, gains = _ends_of(rollouts, bet), rollouts.chances[bet] - rollouts.chances[instead]
    stood = (end != End.THEY_REFUSE) | (bet is ACCEPT)
    if stood.sum() < _FEWEST:
        return None
    well, anyway = end[stood] <= End.THEY_REFUSE, gains[~stood].sum() / stood.sum()
    if well.sum() < _FEWEST <= (~well).sum() and rollouts.view.hand.stakes_cama(bet) and bet is not ACCEPT:
        # It is won too seldom to measure what a win brings, but that can be no more than the cama.
        return _even_at(well, 1 - rollouts.chances[instead].mean(), gains[stood][~well].mean(), anyway)
    return _odds(well, gains[stood], anyway)


def bluffing_odds(rollouts: Rollouts, call: Move, instead: Move) -> Odds | None:
    odds = _odds(_ends_of(rollouts, call) == End.THEY_REFUSE, rollouts.chances[call] - rollouts.chances[instead])
    return odds and odds._replace(of_refusal=True)


def _odds(well: Bools, gains: Floats, anyway: float = 0.0) -> Odds | None:
    """A bet gains on the whole exactly when it goes well more often than it must. ``anyway`` is gained besides."""
    if min(well.sum(), (~well).sum()) < _FEWEST:
        return None
    return _even_at(well, gains[well].mean(), gains[~well].mean(), anyway)


def _even_at(well: Bools, up: float, down: float, anyway: float) -> Odds | None:
    return Odds(rough_percent(well.mean()), rough_percent((-anyway - down) / (up - down))) if up > down else None
