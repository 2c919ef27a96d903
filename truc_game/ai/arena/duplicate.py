"""Duplicate matches: each run of deals is played twice, with the sides in each other's seats."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from truc_game.ai.policy import EVEN, Temperament
from truc_game.ai.talk.advice import advice
from truc_game.ai.talk.company import Company, Talker
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing, seeded_deal
from truc_game.rules.moves import PASS, Move
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import Profile, SeatView

Chooser = Callable[[SeatView, int], Move]

Z_95 = 1.96  # standard deviations on either side of a 95% interval
_SEED_BITS = 48
# Set by judgement: fewer pairs say too little of their own spread, and no match counts as more than two.
_PAIRS_TO_TRUST_SPREAD, _MOST_WORTH_OF_A_MATCH = 30, 2


class Side(NamedTuple):
    players: Sequence[Chooser]  # they take the team's seats in turn
    signals: bool = False
    manner: Temperament = EVEN  # of its eyes, feints and words at an open table
    profiles: Sequence[Profile] = (Profile(),)  # of the players, as the table knows them


class Result(NamedTuple):
    matches: int
    wins: int
    low: float  # the 95% interval of the win rate
    high: float

    @property
    def rate(self) -> float:
        return self.wins / self.matches

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def __str__(self) -> str:
        return f"{self.rate:.1%} of {self.matches} matches (95% interval {self.low:.1%} to {self.high:.1%})"


def play_match(rules: Rules, sides: Sequence[Side], seed: int) -> Match:
    *_, match = hands_of(rules, sides, seed)
    return match


def hands_of(rules: Rules, sides: Sequence[Side], seed: int) -> Iterator[Match]:
    """The match after each of its hands."""
    rng = random.Random(seed)
    match = Match.begin(rules, Standing(rng.randrange(rules.players)))
    seats = [(sides[team_of(seat)], seat // 2) for seat in range(rules.players)]
    choosers = [side.players[place % len(side.players)] for side, place in seats]
    profiles = tuple(side.profiles[place % len(side.profiles)]._replace(signals=side.signals) for side, place in seats)
    talkers = {}
    for seat, chooser in enumerate(choosers):
        side = sides[team_of(seat)]
        silent = not (side.signals and rules.teammates(seat))
        talkers[seat] = Talker(partial(_answer, chooser, seed), side.manner, silent)
    while match.winner is None:
        if rules.open_table:  # both matches of a pair then draw the same lots, until the talk makes them part
            rng.seed(f"hand {seed} {len(match.past)}")
        company = Company(match.deal(seeded_deal(rules, seed, len(match.past)))[0], seed, talkers, profiles)
        company.set_eyes({})
        company.signal_hands()
        while (asked := company.match.to_act) is not None:
            company.prompt()
            view = company.match.view(asked, profiles)
            move = choosers[asked](view, rng.getrandbits(_SEED_BITS))
            if move is PASS and rules.open_table and not talkers[asked].silent:
                company.say(asked, advice(view, talkers[asked].answerer))
            company.match, _ = company.match.play(move)
        match = company.match
        yield match


def _answer(chooser: Chooser, seed: int, view: SeatView) -> Move:
    return chooser(view, seed + len(view.past))


def play_pair(rules: Rules, first: Side, second: Side, seed: int, number: int) -> int:
    """How many of a pair of duplicate matches the first side wins."""
    deals = random.Random(f"pair {seed} {number}").getrandbits(_SEED_BITS)
    as_even, as_odd = play_match(rules, (first, second), deals), play_match(rules, (second, first), deals)
    return sum((as_even.winner is Team.EVEN, as_odd.winner is Team.ODD))


def tally(pairs: Iterable[int]) -> Result:
    """The win rate, with a Wilson interval over as many independent matches as the pairs are worth."""
    wins = list(pairs)
    matches, rate = 2 * len(wins), sum(wins) / (2 * len(wins))
    spread = sum((won / 2 - rate) ** 2 for won in wins) / len(wins)
    worth: float = len(wins)
    if spread and len(wins) >= _PAIRS_TO_TRUST_SPREAD:
        worth = min(matches * _MOST_WORTH_OF_A_MATCH, len(wins) * rate * (1 - rate) / spread)
    square = Z_95**2 / worth
    middle = (rate + square / 2) / (1 + square)
    half = sqrt(square * rate * (1 - rate) + square**2 / 4) / (1 + square)
    return Result(matches, sum(wins), max(0.0, middle - half), min(1.0, middle + half))
