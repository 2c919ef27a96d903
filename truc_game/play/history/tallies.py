"""What a match adds to the figures that a player quotes, and what its table saw of each side."""

from collections.abc import Iterable
from typing import NamedTuple

from truc_game.ai.belief.memory import REMEMBERED, refusals_in
from truc_game.ai.belief.reputation import seen_bets
from truc_game.coach.bets import bets_of, envit_winners
from truc_game.play.match.story import spying
from truc_game.rules.match import Match
from truc_game.rules.moves import FALTA
from truc_game.rules.teams import team_of

Share = tuple[int, int]  # so many, out of so many


class Tallies(NamedTuple):
    envits: Share  # that the player's team won, whether they were accepted or not
    faltas: Share
    bluffs: Share  # the player's own that worked
    suffered: Share  # the rivals' bluffs that worked
    caught: Share  # the true ones, of the signals that the player caught


class Seen(NamedTuple):
    """Only what the whole table saw."""

    bluffs: tuple[bool, ...]  # of the player's last bets whose cards came to be seen
    refusals: tuple[bool, ...]  # of the player's last answers
    rivals_bets: tuple[Share, ...]  # by rival: the bets whose cards came to be seen, and the bluffs among them


def _share(cases: Iterable[bool]) -> Share:
    listed = list(cases)
    return sum(listed), len(listed)


def tallies_of(match: Match, seat: int) -> Tallies:
    hands = (dealt.public for dealt in match.past)
    envits = [(hand.envit.call is FALTA, envit_winners(hand) is team_of(seat)) for hand in hands if hand.envit]
    theirs = (bet for rival in match.rules.rivals(seat) for bet in bets_of(match, rival))
    signals = spying(match, seat)
    return Tallies(
        _share(won for falta, won in envits if not falta),
        _share(won for falta, won in envits if falta),
        _share(bet.paid for bet in bets_of(match, seat) if bet.bluff),
        _share(bet.paid for bet in theirs if bet.bluff),
        (signals.caught - signals.false, signals.caught),
    )


def seen_in(match: Match, seat: int) -> Seen:
    hands = [dealt.public for dealt in match.past]
    bets = [bet for hand in hands for bet in seen_bets(hand)]
    by_rival = (_share(bet.bluff for bet in bets if bet.seat == rival) for rival in match.rules.rivals(seat))
    return Seen(
        tuple(bet.bluff for bet in bets if bet.seat == seat)[-REMEMBERED:],
        tuple(refused for hand in hands for refused in refusals_in(hand, seat))[-REMEMBERED:],
        tuple((seen, bluffs) for bluffs, seen in by_rival),
    )


def added(every: Iterable[Tallies]) -> Tallies:
    columns = list(zip(*every, strict=True)) or [()] * len(Tallies._fields)
    return Tallies._make((sum(part for part, _ in each), sum(whole for _, whole in each)) for each in columns)
