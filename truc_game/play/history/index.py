"""``history.json``: the summaries, remembered so that the records need not all be read at each start.

It is believed only while its checksum holds.
"""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from truc_game.formats.kinds import Contest, Daily, kind_fields, kind_from
from truc_game.play.history.rating import Trial
from truc_game.play.history.summary import Result, Summary
from truc_game.play.history.tallies import Seen, Tallies
from truc_game.rules.house import Rules
from truc_game.storage.career import Day, Outcome

FORMAT = 4
_FIRST_WITH_FOLDERS = 3  # the format from which a file's name has its folder


class Index(NamedTuple):
    summaries: dict[str, Summary]  # by file
    losses: dict[tuple[str, int], float]  # by file and its time; the coach's grades are slow to make again


def write_index(summaries: Iterable[Summary]) -> bytes:
    rows = [[*each[:-4], kind_fields(each.kind), *each[-3:]] for each in summaries]
    return json.dumps({"format": FORMAT, "check": _checksum(rows), "matches": rows}).encode()


def read_index(data: bytes) -> Index:
    """As much as can be trusted. Of an earlier format, and of an index that has been changed, that is the grades."""
    index = Index({}, {})
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        written = json.loads(data)
        folder = "" if written["format"] >= _FIRST_WITH_FOLDERS else "matches/"
        for file, changed, *_, loss in written["matches"]:
            if isinstance(loss, float) and 0 <= loss <= 1:
                index.losses[folder + file, changed] = loss
        if written["format"] == FORMAT and written["check"] == _checksum(written["matches"]):
            index.summaries.update((row[0], _summary(row)) for row in written["matches"])
    return index


def _checksum(rows: list[Any]) -> int:
    return zlib.crc32(json.dumps(rows).encode())


def _summary(row: list[Any]) -> Summary:
    summary = Summary._make(map(_with_tuples, row))
    *_, keys, trial, fields, _ = row
    kind = kind_from(keys, Rules(summary.players, twos=True))  # the deck that has every card
    standing: Outcome | Day | None = None
    if fields and isinstance(kind, Contest):
        *plain, seen = _with_tuples(fields)
        standing = Outcome._make([*plain, {name: tuple(counts) for name, counts in seen.items()}])
    elif fields and isinstance(kind, Daily):
        standing = Day._make(_with_tuples(fields))
    return summary._replace(
        tallies=Tallies._make(summary.tallies),
        seen=Seen._make(summary.seen),
        result=Result(summary.result),
        kind=kind,
        trial=Trial._make(trial) if trial else None,
        standing=standing,
    )


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
