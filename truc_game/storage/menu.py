"""The game's entry in a Linux desktop's menu of applications."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from truc_game.resources import asset
from truc_game.storage.files import write_atomically

_ENTRY = """[Desktop Entry]
Type=Application
Name=Truc
GenericName=Card game
Exec={command} %f
Icon={icon}
StartupWMClass=Truc
Terminal=false
Categories=Game;CardGame;
"""
_JSON_CLAIM = b"MimeType=application/json;\n"  # in the entry that version 1.0 wrote


def add_to_menu() -> Path:
    """It names this very copy of the game by its whole path, so nothing need be on the PATH."""
    icon, entry = platformdirs.user_data_path() / "icons/truc.png", _entry_file()
    write_atomically(icon, asset("icon/truc.png").read_bytes())
    text = _ENTRY.format(command=" ".join(map(_argument, _command())), icon=_value(str(icon)))
    write_atomically(entry, text.encode(errors="surrogateescape"))
    return entry


def drop_json_claim() -> None:
    """Mend an entry that claims JSON, and so can make the game the program that opens every such file."""
    entry = _entry_file()
    with suppress(OSError):  # most players have no entry, and one that cannot be changed does the game no harm
        text = entry.read_bytes()
        if _JSON_CLAIM in text:
            write_atomically(entry, text.replace(_JSON_CLAIM, b""))
            # Desktops look claims up in a cache beside the entries.
            subprocess.run(["update-desktop-database", "--quiet", entry.parent], check=False)


def _entry_file() -> Path:
    return platformdirs.user_data_path() / "applications/truc.desktop"


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return ["env", f"PYTHONPATH={Path(__file__).parents[2]}", sys.executable, "-m", "truc_game"]


def _argument(text: str) -> str:
    """Quoted as the Desktop Entry Specification asks."""
    return _value('"' + re.sub(r'(["`$\\])', r"\\\1", text).replace("%", "%%") + '"')


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
