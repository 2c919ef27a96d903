"""One match of any competition: the player's to sit at, or the others' to be really played."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from truc_game.ai.arena.duplicate import Side, hands_of
from truc_game.ai.players.characters import CHARACTERS
from truc_game.coach.profiles import profile_of
from truc_game.formats.kinds import Bout, Contest
from truc_game.formats.record import LEVELS, Record, Sitter
from truc_game.play.history.results import final_score
from truc_game.play.match.manners import choose_as
from truc_game.play.match.seating import SEED_BITS, new_record
from truc_game.rules.house import Rules
from truc_game.rules.teams import Team
from truc_game.storage.career import Lineup, Outcome
from truc_game.storage.settings import Setup

_LEAST_FOR_A_PARTNER = "expert"  # a partner plays their best for the player, and leaves their habit at home


def rival(character: str, strong: bool = False) -> Sitter:
    """Where the competition is ``strong``, everyone plays a level above their own."""
    known = CHARACTERS[character]
    level = LEVELS[min(LEVELS.index(known.level) + strong, len(LEVELS) - 1)]
    return Sitter(known.name, character, level, known.habit)


def partner(character: str) -> Sitter:
    known = CHARACTERS[character]
    return Sitter(known.name, character, max(known.level, _LEAST_FOR_A_PARTNER, key=LEVELS.index))


class Pairing(NamedTuple):
    kind: Contest
    rules: Rules
    teams: tuple[Lineup, Lineup]  # the player's first, if they are in it
    strong: bool = False
    habits: bool = True  # whether the rivals keep theirs
    winners: Lineup | None = None  # where the result has been lost, and a later match tells who won

    @property
    def _seed(self) -> int:
        """From the match's name alone, so that nothing the player does to a file can deal it again."""
        competition = "tour" if isinstance(self.kind, Bout) else "league"
        return random.Random(f"{competition} {self.kind}").getrandbits(SEED_BITS)

    def record(self, player: Sitter) -> Record:
        ours, theirs = (player, *map(partner, self.teams[0][1:])), self.sitters(self.teams[1])
        seats = tuple(sitter for pair in zip(ours, theirs, strict=True) for sitter in pair)
        return new_record(Setup(self.rules, seats), player, self._seed)._replace(kind=self.kind)

    def play(self, found: list[Outcome]) -> Iterator[None]:
        """Among the AIs, a hand at each step, until the ``winners`` win if they are known. It adds to ``found``."""
        sides = [_side_of(self.sitters(team)) for team in self.teams]
        for seed in count(self._seed):
            for match in hands_of(self.rules, sides, seed):
                if match.winner is not None and self.winners in (None, self.teams[match.winner]):
                    found.append(Outcome(self.teams, match.winner is Team.EVEN, final_score(match, Team.EVEN), {}))
                    return
                yield

    def sitters(self, team: Lineup) -> list[Sitter]:
        """Of a team without the player."""
        sitters = [rival(name, self.strong) for name in team]
        return sitters if self.habits else [sitter._replace(habit="") for sitter in sitters]


def _side_of(sitters: Sequence[Sitter]) -> Side:
    players = [partial(choose_as, sitter) for sitter in sitters]
    return Side(players, signals=True, profiles=[profile_of(sitter) for sitter in sitters])
