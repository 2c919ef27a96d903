"""Every house rule with its switch, over the new match. The one that is pointed at is explained."""

from collections.abc import Callable
from functools import partial
from typing import Any

from truc_game.i18n import N_, tr
from truc_game.prose.house import DIFFERENCES, SWITCH_NAMES
from truc_game.rules.house import CAMA_LENGTHS, MATCH_LENGTHS, SWITCHES
from truc_game.storage.settings import Setup
from truc_game.ui.render.boxes import (
    BUTTON,
    BUTTON_WIDTH,
    CONTROL,
    GAP,
    LINE,
    REST,
    WIDE_GAP,
    columns,
    grid,
    placed,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import popup
from truc_game.ui.render.theme import FADED, INK, LABEL, NOTE
from truc_game.ui.render.widgets import Button, choice, switch
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.scenes.own_tables import OwnTables
from truc_game.ui.shell.scene import Context

_SHEET, _EXPLANATION = (620, 380), 76
_LENGTHS = {"cama": (N_("Points in a leg"), CAMA_LENGTHS), "cames": (N_("Legs to win"), MATCH_LENGTHS)}


class HouseRules(Popup):
    def __init__(self, context: Context, setup: Callable[[], Setup], keep: Callable[[Setup], object]) -> None:
        super().__init__(context)
        self._setup, self._keep = setup, keep

    def _set(self, name: str, value: Any) -> None:
        setup = self._setup()
        self._keep(setup._replace(rules=setup.rules._replace(**{name: value})))

    def _set_signals(self, on: bool) -> None:
        self._keep(self._setup()._replace(signals=on))

    def _save(self) -> None:
        OwnTables(self.context, self._setup().rules, self.close).open()

    def draw(self, canvas: Canvas) -> None:
        room, setup = popup(canvas, _SHEET, tr("House rules")), self._setup()
        lengths, switches, explanation, foot = stack(room, LINE + CONTROL, REST, _EXPLANATION, BUTTON)
        for (name, (title, values)), box in zip(_LENGTHS.items(), columns(lengths, 2, WIDE_GAP), strict=True):
            heading, line = stack(box, LINE, CONTROL, gap=0)
            canvas.text(tr(title), heading, LABEL.inked(FADED), 0)
            options = {value: str(value) for value in values}
            choice(canvas, name, line, options, getattr(setup.rules, name), partial(self._set, name))
        cells = grid(switches, 2, len(SWITCHES) // 2 + 1, GAP / 2)
        for name, cell in zip(SWITCHES, cells, strict=False):
            switch(canvas, name, cell, tr(SWITCH_NAMES[name]), getattr(setup.rules, name), partial(self._set, name))
        if not setup.rules.open_table:  # which is nothing without them
            switch(canvas, "signals", cells[len(SWITCHES)], tr("Signals and talk"), setup.signals, self._set_signals)
        name, _, value = (canvas.attended or "").partition(":")
        canvas.text(tr(DIFFERENCES.get(f"{name}={value or 1}", "")), explanation, NOTE.inked(INK))
        save, done = columns(placed(foot, (2 * BUTTON_WIDTH + GAP, foot.h)), 2)
        Button("own", tr("Save or remove…"), self._save).draw(canvas, save)
        self.draw_done(canvas, done, tr("Done"))
