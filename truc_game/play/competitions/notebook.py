"""What the player has learnt of each rival, and what the rival thinks of the player."""

from typing import NamedTuple

from truc_game.play.history.meetings import meetings_with, memory_of
from truc_game.play.history.summary import Result, Summary
from truc_game.rules.view import Memory
from truc_game.storage.career import Career

HANDS_TO_NOTICE = 5  # in which a rival has kept to the habit; set by judgement


class Page(NamedTuple):
    met: bool
    won: int
    lost: int
    bets: int  # of theirs, whose cards the table came to see
    bluffs: int  # among those
    occasions: int  # hands in which their habit could show
    kept: int  # of those hands
    memory: Memory  # theirs, of the player

    @property
    def noticed(self) -> bool:
        return self.kept >= HANDS_TO_NOTICE


def page_of(character: str, career: Career, matches: list[Summary]) -> Page:
    """A habit shows only in a competition, and its sightings outlast the records in the career."""
    outcomes = (*career.bouts.values(), *career.fixtures.values())
    contests = [each for each in outcomes if "" in each.teams[0] and character in each.teams[1]]
    habit = [each.seen.get(character, (0, 0)) for each in contests]
    meetings = meetings_with(character, matches)
    results = [each.result for each in meetings if each.standing is None]
    bets = [each.seen.rivals_bets[each.rival_characters.index(character)] for each in meetings]
    return Page(
        bool(contests or meetings),
        results.count(Result.WON) + sum(each.first_won for each in contests),
        results.count(Result.LOST) + results.count(Result.RESIGNED) + sum(not each.first_won for each in contests),
        sum(seen for seen, _ in bets),
        sum(bluffs for _, bluffs in bets),
        sum(hands for hands, _ in habit),
        sum(kept for _, kept in habit),
        memory_of(character, matches),
    )
