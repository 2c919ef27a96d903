"""``truc selftest``: loads all that ships, and plays a match through the window in a folder of its own."""

import json
import tempfile
import traceback
from pathlib import Path

from truc_game import __version__
from truc_game.streams import complain


def selftest(out: Path) -> int:
    try:
        with tempfile.TemporaryDirectory(prefix="truc-", ignore_cleanup_errors=True) as folder:
            result = {"ok": True, "version": __version__, **_check(Path(folder))}
    except Exception as error:  # uncaught, it would open a dialog that nobody is there to close
        result = {"ok": False, "error": str(error) or repr(error), "traceback": traceback.format_exc()}
    try:
        out.write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        complain(f"truc selftest: cannot write {out}: {error.strerror}")
        return 1
    return 0 if result["ok"] else 1


def _check(folder: Path) -> dict[str, object]:
    from truc_game.selftest.checks import check_all  # here, so that a library that fails to load is reported too

    return check_all(folder)
