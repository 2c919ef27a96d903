"""What a score is worth: the chance of winning the cama, and the match."""

from functools import cache
from math import comb

from truc_game.rules.hand import Hand
from truc_game.rules.house import MATCH_LENGTHS, Rules, Score
from truc_game.rules.teams import Team

# A swing, the unit in which moves are compared, is what lies between winning and losing this many points.
SWING_POINTS = 2

# How often a hand between sound players pays each number of points. Either team is as likely to take them.
# These are estimates, with no measurement on record. The master was trained on the table that they give.
_TRUC = ((1, 0.58), (2, 0.30), (3, 0.09), (4, 0.03))
_ENVIT = ((0, 0.30), (1, 0.38), (2, 0.24), (4, 0.06))
_FALTA = 0.02

Table = tuple[tuple[float, ...], ...]


@cache
def cama_table(cama: int) -> Table:
    """``table[ours][theirs]``: our chance of the cama between hands. Both indices run up to the cama itself."""
    rules = Rules(cama=cama)
    table = [[1.0 if ours == cama else 0.0] * (cama + 1) for ours in range(cama + 1)]

    def before_truc(ours: int, theirs: int) -> float:
        if max(ours, theirs) >= cama:
            return float(ours >= cama)
        return sum(
            often * (table[min(ours + points, cama)][theirs] + table[ours][min(theirs + points, cama)]) / 2
            for points, often in _TRUC
        )

    # The envit is paid first. A score that is missing here has won the cama with it.
    paid: dict[Score, float] = {}
    for ours in reversed(range(cama)):
        for theirs in reversed(range(cama)):
            paid[ours, theirs] = before_truc(ours, theirs)
            table[ours][theirs] = sum(
                often * (paid.get((ours + points, theirs), 1.0) + paid.get((ours, theirs + points), 0.0)) / 2
                for points, often in (*_ENVIT, (rules.falta((ours, theirs)), _FALTA))
            )
    return tuple(tuple(row) for row in table)


def cama_chance(cama: int, ours: int, theirs: int) -> float:
    return cama_table(cama)[min(ours, cama)][min(theirs, cama)]


def at_stake(hand: Hand, team: Team, points: int) -> float:
    """What lies between a team's winning and its losing some points, as a chance of the cama."""
    cama, ours, theirs = hand.rules.cama, hand.score[team], hand.score[team.rivals]
    return cama_chance(cama, ours + points, theirs) - cama_chance(cama, ours, theirs + points)


def break_even(hand: Hand, team: Team, worth: int, before: int) -> float:
    """The chance at which accepting a bet is as good for the cama as refusing it."""
    cama, ours, theirs = hand.rules.cama, hand.score[team], hand.score[team.rivals]
    lost = cama_chance(cama, ours, theirs + worth)
    return (cama_chance(cama, ours, theirs + before) - lost) / at_stake(hand, team, worth)


def match_chance(cama_won: float, cames: Score, team: Team, rules: Rules) -> float:
    """A team's chance of the match, from its chance of this cama. Later cames are even.

    A day's deals, which nobody can win, count as the longest match that their cames so far allow.
    """
    to_win = min(rules.cames, max(*MATCH_LENGTHS, max(cames) + 1))
    ours, theirs = to_win - cames[team], to_win - cames[team.rivals]
    return cama_won * _race(ours - 1, theirs) + (1 - cama_won) * _race(ours, theirs - 1)


def _race(ours: int, theirs: int) -> float:
    """The chance of winning ``ours`` even cames before losing ``theirs``."""
    if ours <= 0 or theirs <= 0:
        return float(ours <= 0)
    most = ours + theirs - 1
    return sum(comb(most, wins) for wins in range(ours, most + 1)) * 0.5**most
