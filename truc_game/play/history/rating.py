"""The player's rating, by Glickman's Glicko system, with each match as a rating period.

The others' ratings are those that the record notes. A team is as strong as its players' mean.
"""

from collections.abc import Iterable
from math import log, pi, sqrt
from statistics import fmean
from typing import NamedTuple

from truc_game.formats.kinds import Contest, Quick
from truc_game.formats.record import Record
from truc_game.play.match.ratings import FIRST, rating_of
from truc_game.play.match.seating import player_seat
from truc_game.rules.teams import team_of

Q = log(10) / 400
_STRANGER = 1400, 350  # between a novice and a club player, and Glicko's own deviation for the unrated
_DRIFT = 12  # set by judgement: how far a player's real strength may move from one match to the next
_OTHERS_DEVIATION = 30
_PROVISIONAL_ABOVE = 175  # set by judgement: half a stranger's deviation, which takes a dozen even matches in pairs
SHOWN_IN = {1: 0.67, 2: 1.0, 3: 1.25}  # by cames: how much of a gap in log-odds a match shows, from the odds of a race


class Rating(NamedTuple):
    value: float
    deviation: float
    matches: int = 0
    change: float = 0.0  # with the last of those

    @property
    def provisional(self) -> bool:
        return self.deviation > _PROVISIONAL_ABOVE


class Trial(NamedTuple):
    """What a match asked of the player."""

    against: float  # the rating at which it was an even match
    weight: float  # the share of a gap from that which shows in its odds


def trial_of(record: Record) -> Trial | None:
    """None for a match that does not count. Help keeps a win out, and never a loss."""
    rules, seat, (_, score, cames) = record.match.rules, player_seat(record), record.match.opening
    if not isinstance(record.kind, Quick | Contest) or record.winner is None:
        return None
    if record.helped is None or (record.helped and record.winner is team_of(seat)):
        return None
    if any((*score, *cames)) or rules.cames not in SHOWN_IN:
        return None
    rated = {at: sitter.rating or rating_of(sitter, rules.players, FIRST) for at, sitter in enumerate(record.seats)}
    rivals = [rating for at in rules.rivals(seat) if (rating := rated.get(at))]
    mates = [rating for at in rules.teammates(seat) if (rating := rated.get(at))]
    if len(rivals) + len(mates) < rules.players - 1:  # someone else is a person, or the seats are not noted
        return None
    return Trial(fmean(rivals) * len(rivals) - sum(mates), SHOWN_IN[rules.cames] / len(rivals))


def rating_after(results: Iterable[tuple[Trial, bool]]) -> Rating:
    """Each trial with whether it was won, the oldest first."""
    rating = Rating(_STRANGER[0], _STRANGER[1])
    for (against, weight), won in results:
        variance = min(rating.deviation**2 + _DRIFT**2, _STRANGER[1] ** 2)
        slope = Q * weight / sqrt(1 + 3 * (Q * _OTHERS_DEVIATION / pi) ** 2)
        expected = 1 / (1 + 10 ** (-slope / Q * (rating.value - against) / 400))
        variance = 1 / (1 / variance + slope**2 * expected * (1 - expected))
        change = variance * slope * (won - expected)
        rating = Rating(rating.value + change, sqrt(variance), rating.matches + 1, change)
    return rating
