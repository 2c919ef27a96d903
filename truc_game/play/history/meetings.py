"""What each rival carries from their matches with the player to the next."""

from truc_game.ai.belief.memory import REMEMBERED
from truc_game.formats.kinds import Contest, Quick
from truc_game.formats.record import Record
from truc_game.play.history.summary import Result, Summary
from truc_game.play.match.seating import player_seat
from truc_game.rules.view import Memory

_RIVAL_WON: dict[Result, bool] = {Result.WON: False, Result.LOST: True, Result.RESIGNED: True}


def meetings_with(character: str, matches: list[Summary]) -> list[Summary]:
    """Those of some matches in which the character sat against the player."""
    return [each for each in matches if character in each.rival_characters]


def memory_of(character: str, matches: list[Summary]) -> Memory:
    """``matches`` has the latest first. Newer sightings push the older ones out."""
    meetings = meetings_with(character, matches)[::-1]
    bluffs = tuple(bluff for each in meetings for bluff in each.seen.bluffs)
    refusals = tuple(refused for each in meetings for refused in each.seen.refusals)
    won = next((_RIVAL_WON[each.result] for each in reversed(meetings) if each.result in _RIVAL_WON), None)
    return Memory(bluffs[-REMEMBERED:], refusals[-REMEMBERED:], won)


def with_memories(record: Record, matches: list[Summary]) -> Record:
    """A match that has not begun, with what its rivals remember. Deals that are the same for all have none."""
    if record.match.hands:
        return record
    rivals = record.match.rules.rivals(player_seat(record)) if isinstance(record.kind, Quick | Contest) else []
    seats = (
        sitter._replace(memory=memory_of(sitter.character, matches) if seat in rivals else Memory())
        for seat, sitter in enumerate(record.seats)
    )
    return record._replace(seats=tuple(seats))
