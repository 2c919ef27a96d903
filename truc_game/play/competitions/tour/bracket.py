"""One try at a stop: a knock-out of four teams, in which the matches without the player are really played."""

from typing import NamedTuple

from truc_game.formats.kinds import Bout, Round
from truc_game.formats.record import Record
from truc_game.play.competitions.lineups import lineups
from truc_game.play.competitions.pairing import Pairing
from truc_game.play.competitions.tour.stops import Stop
from truc_game.play.history.results import lineups_of
from truc_game.storage.career import Career, Lineup, Outcome

_LOWER_HALF = (2, 3)  # of a bracket's teams


class Bracket(NamedTuple):
    stop: Stop
    attempt: int  # from 1
    teams: tuple[Lineup, ...]  # the player's first
    outcomes: dict[Round, Outcome]  # their own lineups are as they were stored; ``sides`` has the bracket's
    finalists: Lineup | None = None  # of the other half, where only the player's final tells who they were

    def bout(self, round: Round) -> Bout:
        return Bout(self.stop.name, self.attempt, round)

    def sides(self, round: Round) -> tuple[Lineup, Lineup] | None:
        """None while a finalist is still to be found."""
        if round is not Round.FINAL:
            first = 0 if round is Round.SEMI else 2
            return self.teams[first], self.teams[first + 1]
        upper, lower = self.winners(Round.SEMI), self.winners(Round.OTHER) or self.finalists
        return (upper, lower) if upper and lower else None

    def winners(self, round: Round) -> Lineup | None:
        if round in self.outcomes and (sides := self.sides(round)):
            return sides[not self.outcomes[round].first_won]
        return None

    def pairing(self, round: Round | None, strong: bool = False) -> Pairing | None:
        """On a ``strong`` tour every table with partners is an open one."""
        if round is None or (sides := self.sides(round)) is None:
            return None
        rules = self.stop.rules
        if strong and rules.players > 2:
            rules = rules._replace(open_table=True, team_fold=True)
        return Pairing(self.bout(round), rules, sides, strong, winners=self.finalists if round is Round.OTHER else None)

    @property
    def players_round(self) -> Round | None:
        """The one that the player has yet to play."""
        if Round.SEMI not in self.outcomes:
            return Round.SEMI
        return Round.FINAL if self.outcomes[Round.SEMI].first_won and Round.FINAL not in self.outcomes else None

    @property
    def others_round(self) -> Round | None:
        """The one that the others can play now. They start when the player's first match is over."""
        waiting = (
            each for each in (Round.OTHER, Round.FINAL) if each not in self.outcomes and each is not self.players_round
        )
        return next(waiting, None) if Round.SEMI in self.outcomes else None


def fresh_bracket(stop: Stop, attempt: int, mates: list[str], portrait: str) -> Bracket:
    """``mates`` are the player's partners, the first choice first."""
    own = ("", *mates[: stop.rules.players // 2 - 1])
    return Bracket(stop, attempt, lineups(stop.teams, {0: own}, portrait), {})


def latest_bracket(career: Career, stop: Stop, portrait: str, playing: Record | None = None) -> Bracket | None:
    """The try of the match that is ``playing``, or else the last of which the player has finished a match."""
    known = {bout: outcome.teams for bout, outcome in career.bouts.items() if bout.stop == stop.name}
    attempt = max((bout.attempt for bout in known if bout.round is Round.SEMI), default=None)
    if playing and isinstance(playing.kind, Bout) and playing.kind.stop == stop.name:
        known[playing.kind] = lineups_of(playing)
        attempt = playing.kind.attempt
    if attempt is None:
        return None
    outcomes = {bout.round: outcome for bout, outcome in career.bouts.items() if bout[:2] == (stop.name, attempt)}
    semi, other, final = (known.get(Bout(stop.name, attempt, round)) for round in Round)
    in_the_final = Round.SEMI in outcomes and outcomes[Round.SEMI].first_won
    if final and in_the_final != ("" in final[0]):  # it followed from another result of the player's first match
        outcomes.pop(Round.FINAL, None)
        final = None
    settled = dict(enumerate(semi or ()))
    finalists = None
    if other:
        settled.update(zip(_LOWER_HALF, other, strict=True))
    elif final:
        finalists = max(_LOWER_HALF, key=lambda place: len({*stop.teams[place - 1]} & {*final[1]}))
        settled[finalists] = final[1]
    teams = lineups(stop.teams, settled, portrait)
    return Bracket(stop, attempt, teams, outcomes, teams[finalists] if finalists else None)


def next_attempt(career: Career, stop: Stop) -> int:
    return 1 + max((bout.attempt for bout in career.bouts if bout.stop == stop.name), default=0)
