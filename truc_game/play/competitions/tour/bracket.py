"""One try at a stop: a knock-out of four teams, in which the matches without the player are really played."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from truc_game.ai.arena.duplicate import Side, hands_of
from truc_game.ai.players.characters import CHARACTERS
from truc_game.coach.profiles import profile_of
from truc_game.formats.kinds import Bout, Round
from truc_game.formats.record import LEVELS, Record, Sitter
from truc_game.play.competitions.tour.stops import Stop
from truc_game.play.history.results import final_score, lineups_of
from truc_game.play.match.manners import choose_as
from truc_game.play.match.seating import SEED_BITS, new_record
from truc_game.rules.teams import Team
from truc_game.storage.career import Career, Lineup, Outcome
from truc_game.storage.settings import Setup

_LEAST_FOR_A_PARTNER = "expert"  # a partner plays their best for the player, and leaves their habit at home
_LOWER_HALF = (2, 3)  # of a bracket's teams


def rival(character: str) -> Sitter:
    known = CHARACTERS[character]
    return Sitter(known.name, character, known.level, known.habit)


def partner(character: str) -> Sitter:
    known = CHARACTERS[character]
    return Sitter(known.name, character, max(known.level, _LEAST_FOR_A_PARTNER, key=LEVELS.index))


def side_of(sitters: Sequence[Sitter]) -> Side:
    """A team of AIs that signal."""
    players = [partial(choose_as, sitter) for sitter in sitters]
    return Side(players, signals=True, profiles=[profile_of(sitter) for sitter in sitters])


class Bracket(NamedTuple):
    """Everyone in it is a known character, and nobody is in it twice."""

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

    def seated(self, player: Sitter) -> Sitter:
        """The player, with another face if theirs is someone else's in this bracket."""
        faces = (name for name in (player.character, *CHARACTERS) if all(name not in team for team in self.teams))
        return player._replace(character=next(faces))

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


def _teams(stop: Stop, settled: Mapping[int, Lineup], portrait: str) -> tuple[Lineup, ...]:
    """The four teams: those that are ``settled``, by their place, and the stop's own in the other places.

    A stand-in of about their level replaces anyone who is unknown or seated already, or who would face their portrait.
    """
    usual = [stop.teams[0], *stop.teams]  # the first only gives a level to the stand-in for a partner
    spoken_for = {portrait, *(name for team in (*settled.values(), *usual) for name in team)}
    free = [name for name in CHARACTERS if name not in spoken_for]
    teams: dict[int, list[str]] = {}
    for place in sorted(range(len(usual)), key=lambda place: place not in settled):
        wanted = dict(enumerate(settled.get(place, usual[place])))
        teams[place] = [""] if place == 0 else []
        for seat in range(len(teams[place]), len(usual[place])):
            name = wanted.get(seat, "")
            taken = any(name in team for team in teams.values()) or (name == portrait and place not in settled)
            if taken or name not in CHARACTERS:
                name = _stand_in(usual[place][seat], free)
                free.remove(name)
            teams[place].append(name)
    return tuple(tuple(teams[place]) for place in sorted(teams))


def _stand_in(character: str, free: list[str]) -> str:
    level = LEVELS.index(CHARACTERS[character].level)
    return min(free, key=lambda other: abs(LEVELS.index(CHARACTERS[other].level) - level))


def fresh_bracket(stop: Stop, attempt: int, mates: list[str], portrait: str) -> Bracket:
    """``mates`` are the player's partners, the first choice first."""
    own = ("", *mates[: stop.rules.players // 2 - 1])
    return Bracket(stop, attempt, _teams(stop, {0: own}, portrait), {})


def latest_bracket(career: Career, stop: Stop, portrait: str, playing: Record | None = None) -> Bracket | None:
    """The try of the match that is ``playing``, or else the last of which the player has finished a match."""
    lineups = {bout: outcome.teams for bout, outcome in career.bouts.items() if bout.stop == stop.name}
    attempt = max((bout.attempt for bout in lineups if bout.round is Round.SEMI), default=None)
    if playing and isinstance(playing.kind, Bout) and playing.kind.stop == stop.name:
        lineups[playing.kind] = lineups_of(playing)
        attempt = playing.kind.attempt
    if attempt is None:
        return None
    outcomes = {bout.round: outcome for bout, outcome in career.bouts.items() if bout[:2] == (stop.name, attempt)}
    semi, other, final = (lineups.get(Bout(stop.name, attempt, round)) for round in Round)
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
    teams = _teams(stop, settled, portrait)
    return Bracket(stop, attempt, teams, outcomes, teams[finalists] if finalists else None)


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
    player = bracket.seated(player)
    ours, theirs = (player, *map(partner, sides[0][1:])), map(rival, sides[1])
    seats = tuple(sitter for pair in zip(ours, theirs, strict=True) for sitter in pair)
    record = new_record(Setup(bracket.stop.rules, seats), player, _seed(bracket.bout(round)))
    return record._replace(kind=bracket.bout(round))


def others_match(bracket: Bracket, round: Round, found: dict[Bout, Outcome]) -> Iterator[None]:
    """Play a match among the AIs, a hand at each step, and add its outcome to ``found``.

    Where its result has been lost and the final tells who won, it is played until they do.
    """
    teams, bout = bracket.sides(round), bracket.bout(round)
    assert teams is not None
    sides = [side_of([rival(name) for name in team]) for team in teams]
    for seed in count(_seed(bout)):
        for match in hands_of(bracket.stop.rules, sides, seed):
            if match.winner is not None and bracket.finalists in (None, teams[match.winner]):
                found[bout] = Outcome(teams, match.winner is Team.EVEN, final_score(match, Team.EVEN), {})
                return
            yield
