"""Keeps ``career.json`` in step with the records, which are the truth."""

from collections.abc import Iterable

from truc_game.formats.kinds import Bout, Daily, Fixture, Kind
from truc_game.storage.career import Career, Day, Outcome


def count(career: Career, kind: Kind, standing: Outcome | Day | None) -> None:
    """Enter a finished match, in place of whatever was known of it."""
    match kind, standing:
        case Bout() as bout, Outcome() as outcome:
            career.bouts[bout] = outcome
        case Fixture() as fixture, Outcome() as outcome:
            career.fixtures[fixture] = outcome
        case Daily(day), Day() as result:
            known = career.days.get(day, result)
            career.days[day] = result._replace(master=known.master) if known.points == result.points else result


def forget(career: Career, kinds: Iterable[Kind]) -> None:
    """Remove the results of matches that are still being played."""
    for kind in kinds:
        match kind:
            case Bout():
                career.bouts.pop(kind, None)
            case Fixture():
                career.fixtures.pop(kind, None)
            case Daily(day):
                career.days.pop(day, None)
