"""How a match went for one team, hand by hand by the score alone, and what its eyes caught."""

from typing import NamedTuple

from truc_game.ai.exact.equity import cama_chance, match_chance
from truc_game.rules.events import CamaWon, Scored
from truc_game.rules.match import Match
from truc_game.rules.talk import SIGNALS
from truc_game.rules.teams import Team


class Turn(NamedTuple):
    """What one hand did to the team's chance of the match."""

    hand: int  # from 0
    before: float
    after: float
    points: list[Scored]
    cama: Team | None  # that won a cama with it

    @property
    def swing(self) -> float:
        return self.after - self.before


def _chance(match: Match, team: Team) -> float:
    if match.winner is not None:
        return float(match.winner is team)
    cama = cama_chance(match.rules.cama, match.score[team], match.score[team.rivals])
    return match_chance(cama, match.cames, team, match.rules)


def turns(whole: Match, team: Team) -> list[Turn]:
    """One for each finished hand."""
    match, found = Match.begin(whole.rules, whole.opening), []
    for number, hand in enumerate(whole.past):
        before = _chance(match, team)
        match, events = match.deal(hand.deal)
        for move in hand.moves:
            match, more = match.play(move)
            events += more
        count = [event for event in events if isinstance(event, Scored)]
        cama = next((event.team for event in events if isinstance(event, CamaWon)), None)
        found.append(Turn(number, before, _chance(match, team), count, cama))
    return found


def best_and_worst(course: list[Turn]) -> tuple[Turn | None, Turn | None]:
    """The hands that brought the team most and cost it most, if any did."""
    gains, losses = [turn for turn in course if turn.swing > 0], [turn for turn in course if turn.swing < 0]
    return max(gains, key=lambda turn: turn.swing, default=None), min(losses, key=lambda turn: turn.swing, default=None)


class Spying(NamedTuple):
    """How the signals of an open table went for one seat."""

    caught: int
    false: int  # of those
    feints: int
    seen: int  # of those, by a rival


def spying(match: Match, seat: int) -> Spying:
    signals = [said for hand in match.hands for said in hand.talk if said.word in SIGNALS]
    caught = [said for said in signals if seat in said.caught_by]
    feints = [said for said in signals if said.feint and said.seat == seat]
    return Spying(
        len(caught), sum(said.feint for said in caught), len(feints), sum(bool(said.caught_by) for said in feints)
    )
