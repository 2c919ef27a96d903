"""The player's own mistakes, as positions to try again."""

import zlib
from collections.abc import Iterable, Iterator

from truc_game.ai.exact.blunders import blunders
from truc_game.coach.appraisal import Grade
from truc_game.coach.review import Decision
from truc_game.formats.record import Record, write_record
from truc_game.rules.match import Match

_LONGEST_NAME = 40  # more than a table shows


def alone(record: Record, decision: Decision) -> Record:
    """A decision's position as a record of one hand."""
    position = decision.position
    seats = tuple(sitter._replace(name=sitter.name[:_LONGEST_NAME]) for sitter in record.seats)
    match = Match.begin(position.rules, position.standing)._replace(current=position.current)
    return Record(match, seats, signals=record.signals)


def drills_from(record: Record, decided: Iterable[Decision]) -> Iterator[tuple[str, bytes]]:
    """A name and a one-hand record for each mistake that is still one without the hands before it."""
    for decision in decided:
        drill = alone(record, decision)
        if _worth_a_drill(decision) and _worth_a_drill(decision._replace(position=drill.match)):
            written = write_record(drill)
            yield f"{zlib.crc32(written):08x}", written


def _worth_a_drill(decision: Decision) -> bool:
    """A plain blunder is, even in a match so lost that it cost little."""
    return decision.played in blunders(decision.view) or Grade.of(decision.loss()).serious
