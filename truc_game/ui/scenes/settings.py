"""The options, chalked on the casino's slate. Each takes effect at once, and is kept."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from truc_game.i18n import LANGUAGES, N_, language, tr
from truc_game.play.sharing import write_menu_entry
from truc_game.storage.settings import ALWAYS, SPEEDS
from truc_game.ui.render.boxes import BUTTON, GAP, LARGE_BUTTON, REST, columns, placed, row, rows
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import slate, whole_page
from truc_game.ui.render.theme import CHALK, LEAD, ON_DARK
from truc_game.ui.render.widgets import Button, Look, Tool, back_tool, choice, draw_buttons, draw_tools, stepper, switch
from truc_game.ui.scenes import notices
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.scenes.household.players import PlayersScene
from truc_game.ui.scenes.name_entry import NameEntry
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.shell.window import offered_sizes, window_size
from truc_game.ui.sound.files import Cue

_SLATE, _LABEL = (700, 520), 170
_VOLUME_STEP = 10
_SPEEDS = dict(zip(SPEEDS, (N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")), strict=True))
_SCREEN = {"full_screen": N_("Full screen"), "large_text": N_("Larger text"), "reduced_motion": N_("Reduced motion")}
_HELP = {
    "ladder": N_("Ladder of the cards"),
    "envit_sum": N_("Add up my envit"),
    "explanations": N_("Explain words and cards when I point at them"),
    "hints": N_("Hint button"),
    "tutor": N_("Warn me before a serious mistake"),
    "captions": N_("Show a signal as the card that it means"),
}
_TABLE = {
    "wait_after_hand": N_("Wait for me after each hand"),
    "auto_last_card": N_("Play a forced last card for me"),
    "remarks": N_("The regulars make remarks"),
}
_SIGNALLING = {False: N_("Never"), True: N_("Unless rivals watch"), ALWAYS: N_("Always")}

_Value = TypeVar("_Value")
Row = Callable[[Canvas, FRect], object]


def ask_to_quit(context: Context) -> None:
    unsaved = tr("Truc has not been able to save everything. What it could not save will be lost.")
    words = tr("Everything is saved as you go.") if context.player.all_saved else unsaved
    options = [Option("quit", tr("Quit"), context.stack.quit), Option("stay", tr("Stay"))]
    Dialog(context, tr("Leave the game?"), words, options).open()


class _Slate(Scene):
    """A title and some rows."""

    title = ""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def tools(self) -> list[Tool]:
        return [back_tool(self.close)]

    def draw(self, canvas: Canvas) -> None:
        lines = self.rows()
        height = min(_SLATE[1], len(lines) * (BUTTON + GAP) + 2 * LARGE_BUTTON)
        room = slate(canvas, placed(whole_page(canvas), (_SLATE[0], height), down=0.3), tr(self.title))
        for draw, box in zip(lines, rows(room, len(lines)), strict=True):
            draw(canvas, box)
        draw_tools(canvas, self.tools())

    def set(self, key: str, value: object) -> None:
        self.context.settings.change(**{key: value})

    def switches(self, names: dict[str, str]) -> list[Row]:
        def draw(key: str, canvas: Canvas, box: FRect) -> None:
            switch(canvas, key, box, tr(names[key]), getattr(self.settings, key), partial(self.set, key), ON_DARK)

        return [partial(draw, key) for key in names]

    def choice(self, title: str, key: str, options: Mapping[_Value, str], chosen: _Value) -> Row:
        return lambda canvas, box: choice(
            canvas, key, _beside(canvas, box, title), options, chosen, partial(self.set, key), ON_DARK
        )

    def stepper(self, title: str, name: str, value: str, step: Callable[[int], object]) -> Row:
        return lambda canvas, box: stepper(canvas, name, _beside(canvas, box, title), value, step, ON_DARK)

    def buttons(self, *buttons: Button) -> Row:
        quiet = [button._replace(look=Look.QUIET) for button in buttons]
        return lambda canvas, box: draw_buttons(canvas, quiet, columns(box, len(quiet)))


def _beside(canvas: Canvas, box: FRect, title: str) -> FRect:
    words, rest = row(box, _LABEL, REST)
    canvas.text(title, words, LEAD.inked(CHALK), 0)
    return rest


class SettingsScene(_Slate):
    title = N_("Settings")

    def _turn(self, key: str, way: int) -> None:
        self.set(key, min(max(getattr(self.settings, key) + _VOLUME_STEP * way, 0), 100))
        self.context.audio.follow_settings()
        if key == "volume":
            self.context.audio.play(Cue.CARD)

    def rows(self) -> list[Row]:
        settings = self.settings
        return [
            self.choice(tr("Language"), "language", LANGUAGES, language()),
            self.choice(
                tr("Animation speed"), "speed", {key: tr(name) for key, name in _SPEEDS.items()}, settings.speed
            ),
            self.stepper(tr("Sound"), "volume", str(settings.volume), partial(self._turn, "volume")),
            self.stepper(tr("Music"), "music", str(settings.music), partial(self._turn, "music")),
            *self.switches({"muted": N_("Mute")}),
            self.buttons(
                Button("you", tr("Your name and portrait"), self.opener(NameEntry)),
                Button("players", tr("Players"), self.opener(PlayersScene)),
            ),
            self.buttons(
                Button("screen", tr("The screen"), self.opener(ScreenSettings)),
                Button("help", tr("Help at the table"), self.opener(HelpSettings)),
                Button("manners", tr("Pace and signals"), self.opener(TableSettings)),
            ),
        ]

    def tools(self) -> list[Tool]:
        return [*super().tools(), Tool("exit", tr("Quit"), partial(ask_to_quit, self.context))]


class HelpSettings(_Slate):
    title = N_("Help at the table")

    def rows(self) -> list[Row]:
        return self.switches(_HELP)


class TableSettings(_Slate):
    title = N_("Pace and signals")

    def rows(self) -> list[Row]:
        options = {value: tr(name) for value, name in _SIGNALLING.items()}
        signalling = self.choice(tr("Signal for me"), "auto_signal", options, self.settings.auto_signal)
        return [signalling, *self.switches(_TABLE)]


class ScreenSettings(_Slate):
    title = N_("The screen")

    def _resize(self, way: int) -> None:
        now = window_size(self.settings)
        beyond = [size for size in offered_sizes()[::way] if (size[0] - now[0]) * way > 0]
        if beyond:
            self.context.settings.change(full_screen=False, maximised=False, window=beyond[0])

    def _add_to_menu(self) -> None:
        self.context.background.run(
            write_menu_entry, lambda outcome: notices.added_to_menu(self.context, outcome).open()
        )

    def rows(self) -> list[Row]:
        size = "{} × {}".format(*window_size(self.settings))
        lines = [self.stepper(tr("Window"), "window", size, self._resize), *self.switches(_SCREEN)]
        if sys.platform == "linux":
            lines.append(self.buttons(Button("add-to-menu", tr("Add Truc to the menu"), self._add_to_menu)))
        return lines
