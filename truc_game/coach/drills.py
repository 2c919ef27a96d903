"""The player's own mistakes, as positions to try again."""

import zlib
from collections.abc import Iterable, Iterator

from truc_game.ai.exact.blunders import blunders
from truc_game.coach.appraisal import Grade
from truc_game.coach.review import Decision
from truc_game.formats.record import Record, write_record
from truc_game.rules.match import Match

_LONGEST_NAME = 40  # more than a table shows


def drills_from(record: Record, decided: Iterable[Decision]) -> Iterator[tuple[str, bytes]]:
    """A name and a one-hand record for each mistake that is still one without the hands before it."""
    seats = tuple(sitter._replace(name=sitter.name[:_LONGEST_NAME]) for sitter in record.seats)
    for decision in decided:
        position = decision.position
        alone = Match.begin(position.rules, position.standing)._replace(current=position.current)
        if _worth_a_drill(decision) and _worth_a_drill(decision._replace(position=alone)):
            written = write_record(Record(alone, seats, signals=record.signals))
            yield f"{zlib.crc32(written):08x}", written


def _worth_a_drill(decision: Decision) -> bool:
    """A plain blunder is, even in a match so lost that it cost little."""
    return decision.played in blunders(decision.view) or Grade.of(decision.loss()).serious
