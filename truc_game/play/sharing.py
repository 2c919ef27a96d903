"""Files that go to or come from outside the player's home. Each function returns its result, or what prevented it."""

from pathlib import Path

from truc_game.formats.jsontext import Fault, FileError
from truc_game.formats.record import Record, read_record
from truc_game.storage.archive import export
from truc_game.storage.files import read_given
from truc_game.storage.menu import add_to_menu


def read_shared(path: Path) -> Record | FileError:
    try:
        record = read_record(read_given(path))
    except FileError as error:
        return error
    return record if record.match.hands else FileError(("hands",), Fault.EMPTY)


def write_shared(record: Record, folder: Path) -> Path | OSError | FileError:
    try:
        return export(record, folder)
    except (OSError, FileError) as error:
        return error


def write_menu_entry() -> Path | OSError:
    try:
        return add_to_menu()
    except OSError as error:
        return error
