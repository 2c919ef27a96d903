"""A button that copies a text, and then says so."""

from functools import partial

from truc_game.i18n import tr
from truc_game.ui.render.widgets import Button
from truc_game.ui.shell import clipboard


class Copier:
    def __init__(self) -> None:
        self._tried: dict[str, bool] = {}  # the last text, and whether the clipboard took it

    def button(self, label: str, text: str) -> Button:
        if text in self._tried:
            label = tr("Copied") if self._tried[text] else tr("Could not copy")
        return Button("copy", label, partial(self._copy, text))

    def _copy(self, text: str) -> None:
        self._tried = {text: clipboard.copy(text)}
