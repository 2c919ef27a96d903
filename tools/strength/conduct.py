"""How the levels behave: what they stake, how their temperaments show, and how long they think."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import quantiles

from truc_game.ai.search.restraint import lesser_envits, loud_calls

from tools.strength.contests import SEED
from truc_game.ai.arena.duplicate import Side, play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.exact.blunders import dominated_moves
from truc_game.ai.players.levels import LEVELS, choose
from truc_game.ai.policy import TEMPERAMENTS
from truc_game.ai.situation import replay
from truc_game.coach.appraisal import appraise
from truc_game.coach.bets import bets_of
from truc_game.rules.hand import Hand
from truc_game.rules.house import Rules
from truc_game.rules.moves import Move, is_call
from truc_game.rules.view import SeatView

_MATCHES, _FEW_MATCHES = 100, 30
_LONG = 8  # times the master's effort
_LAST_POINTS = 4
_STAGES = ("in the males", "in the bones", "in the last four points")


def _stage(hand: Hand) -> str:
    leader = max(hand.start().score)
    return _STAGES[(leader > hand.rules.males) + (leader >= hand.rules.cama - _LAST_POINTS)]


def stakes(rules: Rules) -> Iterator[str]:
    """Each level at a table of its own kind, with signals."""
    for level in LEVELS:
        hands, called, played = Counter[str](), Counter[str](), Counter[str]()
        for number in range(_MATCHES):
            for hand in (each.public for each in play_match(rules, [side_of(level, True)] * 2, SEED + number).past):
                staked = {move for before, _, move in replay(hand) if loud_calls(before, [move])}
                hands[_stage(hand)] += 1
                called[_stage(hand)] += bool(staked)
                played[_stage(hand)] += any(
                    bet and bet.accepted and bet.call in staked for bet in (hand.envit, hand.truc)
                )
        shares = (f"{called[at] / hands[at]:.1%} ({played[at] / hands[at]:.1%} accepted) {at}" for at in _STAGES)
        yield f"{level} stakes the cama in {', '.join(shares)}"


def restraint(rules: Rules) -> Iterator[str]:
    """The master's calls for the cama, each against the best quieter move in the coach's search, made longer."""
    gains: list[float] = []

    def watched(view: SeatView, seed: int) -> Move:
        move = choose("master", view, seed)
        if loud_calls(view.hand, [move]):
            long, plain = appraise(view, SEED, _LONG), lesser_envits(view, [move])
            quieter = [other for other in view.legal if not is_call(other) and other not in dominated_moves(view)]
            gains.append(min(long.rollouts.gain(move, other).value for other in (*quieter, *plain)))
        return move

    for number in range(_FEW_MATCHES):
        play_match(rules, [Side([watched], True)] * 2, SEED + number)
    yield f"{sum(gain > 0 for gain in gains)} of {len(gains)} calls pay more; the worst gains {min(gains):.1%}"


def temperaments(rules: Rules) -> Iterator[str]:
    for name, temperament in TEMPERAMENTS.items():
        sides, counts = (Side([partial(choose, "club", temperament=temperament)]), side_of("club")), Counter[str]()
        for number in range(_MATCHES):
            match = play_match(rules, sides, SEED + number)
            bets = bets_of(match, 0)
            counts.update(hands=len(match.past), bets=len(bets), bluffs=sum(bet.bluff for bet in bets))
        bets_made, bluffs = (100 * counts[kind] / counts["hands"] for kind in ("bets", "bluffs"))
        yield f"a {name} club player: {bets_made:.0f} bets and {bluffs:.0f} bluffs in 100 hands"


def thinking(rules: Rules) -> Iterator[str]:
    def timed(level: str, times: list[float], view: SeatView, seed: int) -> Move:
        began = time.process_time()
        move = choose(level, view, seed)
        if len(view.legal) > 1:
            times.append(1000 * (time.process_time() - began))
        return move

    for level in ("expert", "master"):
        times: list[float] = []
        for number in range(8):
            play_match(rules, [Side([partial(timed, level, times)], True)] * 2, SEED + number)
        most = quantiles(times, n=20)[-1]
        yield f"{level}: 95% of {len(times)} decisions within {most:.0f} ms, and all within {max(times):.0f}"
