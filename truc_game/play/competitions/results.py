"""Counts a finished match of the tour or of a day."""

from truc_game.formats.record import Record
from truc_game.play.competitions.days import result_of
from truc_game.play.competitions.tour.bracket import outcome_of
from truc_game.storage.career import CareerFile
from truc_game.storage.disk import Change


def count_result(career: CareerFile, record: Record) -> Change | None:
    """The game knows the result at once. The change that is returned must be made before the match leaves its file."""
    if record.bout:
        career.now.bouts.setdefault(record.bout, outcome_of(record))
    elif record.day:
        career.now.days.setdefault(record.day, result_of(record))
    return career.change() if record.bout or record.day else None
