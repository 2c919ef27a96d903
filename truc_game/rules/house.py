"""The size of the table and the house rules."""

from typing import NamedTuple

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

    @property
    def males(self) -> int:
        """The last point of the cama's first half."""
        return self.cama // 2

    @property
    def house_rules(self) -> dict[str, int]:
        """The house rules that are on, with their values."""
        usual = Rules(self.players)
        return {name: value for name, value, plain in zip(self._fields, self, usual, strict=True) if value != plain}

    def teammates(self, seat: int) -> list[int]:
        """The others of a seat's team, in playing order."""
        return [(seat + step) % self.players for step in range(2, self.players, 2)]

    def falta(self, score: Score) -> int:
        """The whole cama while both teams are in the males, and then what the leader lacks."""
        return self.cama if max(score) <= self.males else self.cama - max(score)


def plus(score: Score, team: int, points: int) -> Score:
    return (score[0], score[1] + points) if team else (score[0] + points, score[1])
