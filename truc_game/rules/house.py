"""The size of the table and the house rules. Each point on which villages differ is decided by ``Rules``."""

from typing import NamedTuple

from truc_game.rules.cards import Cards, deck
from truc_game.rules.teams import Team

TABLE_SIZES = (2, 4, 6, 8)
CAMA_LENGTHS = (18, 24)
MATCH_LENGTHS = (1, 2, 3)

Score = tuple[int, int]


class Rules(NamedTuple):
    players: int = 4
    cama: int = 24
    cames: int = 2  # to win the match
    free_envit: bool = False
    face_down: bool = False
    team_fold: bool = False
    play_off: bool = False
    twos: bool = False
    late_envit: bool = False
    open_table: bool = False

    @property
    def males(self) -> int:
        """The last point of the cama's first half."""
        return self.cama // 2

    @property
    def house_rules(self) -> dict[str, int]:
        """The house rules that are on, with their values."""
        usual = Rules(self.players)
        return {name: value for name, value, plain in zip(self._fields, self, usual, strict=True) if value != plain}

    @property
    def deck(self) -> Cards:
        """The cards in play, strongest first. Eight players need the twos."""
        return deck(twos=self.twos or self.players == 8)

    @property
    def may_fold(self) -> bool:
        return self.players == 2 or self.team_fold

    def after(self, seat: int) -> int:
        """The next seat in playing order."""
        return (seat + 1) % self.players

    def envit_precedence(self, ma: int) -> list[int]:
        """The seats in the order in which they win a tied envit: the nearest to the mà first."""
        return [(ma + step) % self.players for step in range(self.players)]

    def teammates(self, seat: int) -> list[int]:
        """The others of a seat's team, in playing order."""
        return [(seat + step) % self.players for step in range(2, self.players, 2)]

    def rivals(self, seat: int) -> list[int]:
        """The seats of the other team, in playing order."""
        return [(seat + step) % self.players for step in range(1, self.players, 2)]

    def falta(self, score: Score) -> int:
        """The whole cama while both teams are in the males, and then what the leader lacks."""
        return self.cama if max(score) <= self.males else self.cama - max(score)


SWITCHES = tuple(name for name, usual in Rules._field_defaults.items() if usual is False)  # each is on or off


def plus(score: Score, team: Team, points: int) -> Score:
    return (score[0], score[1] + points) if team else (score[0] + points, score[1])
