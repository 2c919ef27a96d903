"""What the player has seen of each rival on the tour."""

from typing import NamedTuple

from truc_game.storage.career import Career

HANDS_TO_NOTICE = 5  # in which a rival has kept to the habit; set by judgement


class Page(NamedTuple):
    won: int
    lost: int
    occasions: int
    kept: int  # of those hands

    @property
    def met(self) -> bool:
        return bool(self.won or self.lost)

    @property
    def noticed(self) -> bool:
        return self.kept >= HANDS_TO_NOTICE


def page_of(career: Career, character: str) -> Page:
    met = [each for each in career.bouts.values() if "" in each.teams[0] and character in each.teams[1]]
    seen, won = [each.seen.get(character, (0, 0)) for each in met], sum(each.first_won for each in met)
    return Page(won, len(met) - won, sum(hands for hands, _ in seen), sum(kept for _, kept in seen))
