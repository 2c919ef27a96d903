"""One try at a stop: a knock-out of four teams, in which the matches without the player are really played."""

import random
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from truc_game.ai.arena.duplicate import Side, hands_of
from truc_game.formats.record import LEVELS, Bout, Record, Round, Sitter
from truc_game.play.competitions.tour.notebook import sightings
from truc_game.play.competitions.tour.stops import Stop
from truc_game.play.match.characters import CHARACTERS
from truc_game.play.match.manners import choose_as
from truc_game.play.match.seating import SEED_BITS, new_record, player_seat
from truc_game.rules.house import Score
from truc_game.rules.match import Match
from truc_game.rules.scoring import count
from truc_game.rules.teams import Team, team_of
from truc_game.storage.career import Career, Lineup, Outcome
from truc_game.storage.settings import PORTRAITS, Setup

_LEAST_FOR_A_PARTNER = "expert"  # a partner plays their best for the player, and leaves their habit at home


def rival(character: str) -> Sitter:
    known = CHARACTERS[character]
    return Sitter(known.name, character, known.level, known.habit)


def partner(character: str) -> Sitter:
    known = CHARACTERS[character]
    return Sitter(known.name, character, max(known.level, _LEAST_FOR_A_PARTNER, key=LEVELS.index))


class Bracket(NamedTuple):
    stop: Stop
    attempt: int  # from 1
    teams: tuple[Lineup, ...]  # the player's first
    outcomes: dict[Round, Outcome]

    def bout(self, round: Round) -> Bout:
        return Bout(self.stop.name, self.attempt, round)

    def sides(self, round: Round) -> tuple[Lineup, Lineup] | None:
        """None while a finalist is still to be found."""
        if round is not Round.FINAL:
            first = 0 if round is Round.SEMI else 2
            return self.teams[first], self.teams[first + 1]
        upper, lower = (self.winners(each) for each in (Round.SEMI, Round.OTHER))
        return (upper, lower) if upper and lower else None

    def winners(self, round: Round) -> Lineup | None:
        outcome = self.outcomes.get(round)
        return outcome.teams[not outcome.first_won] if outcome else None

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
    taken = {portrait, *own}
    free = [name for name in CHARACTERS if name not in taken and not any(name in team for team in stop.teams)]

    def seated(name: str) -> str:
        """Someone who is at the player's side has a stand-in of about their level."""
        if name not in taken:
            return name
        level = LEVELS.index(CHARACTERS[name].level)
        return free.pop(free.index(min(free, key=lambda other: abs(LEVELS.index(CHARACTERS[other].level) - level))))

    return Bracket(stop, attempt, (own, *(tuple(map(seated, team)) for team in stop.teams)), {})


def latest_bracket(career: Career, stop: Stop, portrait: str) -> Bracket | None:
    """The last try of which the player has finished a match. Its partners stay to its end."""
    attempt = max(
        (bout.attempt for bout in career.bouts if bout.stop == stop.name and bout.round is Round.SEMI), default=0
    )
    outcomes = {bout.round: outcome for bout, outcome in career.bouts.items() if bout[:2] == (stop.name, attempt)}
    lineups = [team for round in (Round.SEMI, Round.OTHER) if round in outcomes for team in outcomes[round].teams]
    if not lineups or any(len(team) != stop.rules.players // 2 or not {*team} <= {"", *CHARACTERS} for team in lineups):
        return None
    expected = fresh_bracket(stop, attempt, list(lineups[0][1:]), portrait).teams
    return Bracket(stop, attempt, (*lineups, *expected[len(lineups) :]), outcomes)


def next_attempt(career: Career, stop: Stop) -> int:
    return 1 + max((bout.attempt for bout in career.bouts if bout.stop == stop.name), default=0)


def _seed(bout: Bout) -> int:
    """From the match's name alone, so that nothing the player does to a file can deal it again."""
    return random.Random(f"tour {bout}").getrandbits(SEED_BITS)


def players_match(bracket: Bracket, player: Sitter) -> Record | None:
    """None if the player is out, or the other finalists are not known yet."""
    round = bracket.players_round
    if round is None or (sides := bracket.sides(round)) is None:
        return None
    if player.character in (*sides[0], *sides[1]):  # the portrait was changed in mid-stop
        player = player._replace(character=next(name for name in PORTRAITS if name not in (*sides[0], *sides[1])))
    ours, theirs = (player, *map(partner, sides[0][1:])), map(rival, sides[1])
    seats = tuple(sitter for pair in zip(ours, theirs, strict=True) for sitter in pair)
    record = new_record(Setup(bracket.stop.rules, seats), player, _seed(bracket.bout(round)))
    return record._replace(bout=bracket.bout(round))


def others_match(bracket: Bracket, round: Round, found: dict[Bout, Outcome]) -> Iterator[None]:
    """Play a match among the AIs, a hand at each step, and add its outcome to ``found``."""
    teams = bracket.sides(round)
    assert teams is not None
    sides = [Side([partial(choose_as, rival(name)) for name in team], signals=True) for team in teams]
    for match in hands_of(bracket.stop.rules, sides, _seed(bracket.bout(round))):
        if match.winner is not None:
            found[bracket.bout(round)] = Outcome(teams, match.winner is Team.EVEN, _score(match, Team.EVEN), {})
        yield


def outcome_of(record: Record) -> Outcome:
    """Of a finished match of the player's."""
    seat = player_seat(record)
    names, team = ["" if at == seat else sitter.character for at, sitter in enumerate(record.seats)], team_of(seat)
    ours, theirs = (tuple(names[side::2]) for side in (team, team.rivals))
    return Outcome((ours, theirs), record.winner is team, _score(record.match, team), sightings(record))


def _score(match: Match, team: Team) -> Score:
    score = match.cames
    if match.rules.cames == 1:
        last = match.past[-1].public if match.winner is not None else None
        score = match.score if last is None else next((each.score for each in reversed(count(last))), last.score)
    return min(score[team], match.rules.cama), min(score[team.rivals], match.rules.cama)
