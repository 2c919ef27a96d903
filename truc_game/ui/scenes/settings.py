"""Every option on one screen. Each takes effect at once, and is kept."""

import sys
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from truc_game.i18n import LANGUAGES, N_, language, tr
from truc_game.storage.settings import PORTRAITS, SPEEDS, SettingsFile
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.text import can_draw, printable
from truc_game.ui.render.theme import GOLD, INK, RED, STRONG, WHITE
from truc_game.ui.render.widgets import button, choice, columns, grid, label, rows, sheet, stepper, switch
from truc_game.ui.scenes.dialog import slip
from truc_game.ui.shell.scene import Routes, Scene
from truc_game.ui.shell.window import offered_sizes, window_size

LONGEST_NAME = 12
_SPEEDS = dict(zip(SPEEDS, (N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")), strict=True))
_DISPLAY = {
    "full_screen": N_("Full screen"),
    "large_text": N_("Larger text"),
    "reduced_motion": N_("Reduced motion"),
    "wait_after_hand": N_("Wait for me after each hand"),
}
_HELP = {
    "ladder": N_("Ladder of the cards"),
    "envit_sum": N_("Add up my envit"),
    "explanations": N_("Explain words and cards when I point at them"),
    "hints": N_("Hint button"),
    "tutor": N_("Warn me before a serious mistake"),
    "captions": N_("Captions for signals"),
    "auto_signal": N_("Signal my hand for me"),
    "auto_gesture": N_("At an open table, signal and feint for me"),
    "auto_last_card": N_("Play a forced last card for me"),
    "remarks": N_("The regulars make remarks"),
}


class SettingsScene(Scene):
    def __init__(self, routes: Routes, settings: SettingsFile, audio: Audio) -> None:
        super().__init__(routes)
        self._settings, self._audio = settings, audio

    def _set(self, key: str) -> Callable[[object], None]:
        return lambda value: self._settings.change(**{key: value})

    def _volume(self, way: int) -> None:
        self._settings.change(volume=min(max(self._settings.now.volume + 10 * way, 0), 100))
        self._audio.follow_settings()
        self._audio.play(Cue.CARD)

    def _resize(self, way: int) -> None:
        now = window_size(self._settings.now)
        beyond = [size for size in offered_sizes()[::way] if (size[0] - now[0]) * way > 0]
        if beyond:
            self._settings.change(full_screen=False, maximised=False, window=beyond[0])

    def draw(self, canvas: Canvas) -> None:
        settings = self._settings.now
        you, display, helps = (
            rows(column, 12, 5) for column in columns(sheet(canvas, tr("Settings"), self.close), 3, 26)
        )
        label(canvas, tr("Language"), you[0])
        for row in (0, 1):
            choice(
                canvas,
                "language",
                you[1 + row],
                list(LANGUAGES.items())[2 * row : 2 * row + 2],
                language(),
                self._set("language"),
            )
        label(canvas, tr("Your name and portrait"), you[3])
        button(
            canvas,
            "name",
            you[4],
            printable(settings.name)[:20] or tr("You"),
            lambda: self.routes.open(NameEntry(self.routes, self._settings)),
        )
        for character, cell in zip(
            PORTRAITS, grid(FRect(you[5].x, you[5].y + 6, you[5].w, you[5].w * 0.745), 4, 3, 6), strict=False
        ):
            lit = canvas.spot(Spot(f"portrait:{character}", cell, partial(self._set("portrait"), character)))
            chosen = character == settings.portrait
            if lit or chosen:
                canvas.box(cell.move_to(h=cell.w).inflate(8, 8), RED if chosen else GOLD, cell.w)
            canvas.face(character, Pose(mood=Mood.GLAD if chosen else Mood.CALM), cell.move_to(h=cell.w))
        if sys.platform == "linux":
            button(canvas, "add-to-menu", you[11], tr("Add Truc to the menu"), self.routes.add_to_menu, size=15)
        label(canvas, tr("Animation speed"), display[0])
        speeds = [(speed, tr(name)) for speed, name in _SPEEDS.items()]
        for row in (0, 1):
            choice(canvas, "speed", display[1 + row], speeds[2 * row : 2 * row + 2], settings.speed, self._set("speed"))
        label(canvas, tr("Sound"), display[3])
        stepper(canvas, "volume", display[4], tr("Volume: {n}", n=settings.volume), self._volume)
        switch(canvas, "muted", display[5], tr("Mute"), settings.muted, self._set("muted"))
        label(canvas, tr("Window"), display[6])
        stepper(canvas, "window", display[7], "{} × {}".format(*window_size(settings)), self._resize)
        label(canvas, tr("Help at the table"), helps[0])
        switches = [
            *zip(_DISPLAY.items(), display[8:], strict=True),
            *zip(_HELP.items(), rows(helps[1].union(helps[-1]), len(_HELP), 4), strict=True),
        ]
        for (key, words), box in switches:
            switch(canvas, key, box, tr(words), getattr(settings, key), self._set(key))


class NameEntry(Scene):
    """Typed, or spelt with the mouse."""

    over = wants_text = True
    _LETTERS = "abcçdefghijklmnñopqrstuvwxyzàáèéíïòóúü"

    @property
    def first_focus(self) -> str:
        return "done"

    def __init__(self, routes: Routes, settings: SettingsFile) -> None:
        super().__init__(routes)
        self._settings, self._name = settings, settings.now.name[:LONGEST_NAME]
        self._refused = False  # the last thing that was typed

    def typed(self, text: str) -> None:
        self._refused = not all(map(can_draw, text))
        if not self._refused:
            self._name = (self._name + printable(text))[:LONGEST_NAME]

    def _spell(self, letter: str) -> None:
        self.typed(letter.upper() if self._name[-1:] in ("", " ") else letter)

    def _erase(self) -> None:
        self._name = self._name[:-1]

    def leave(self) -> None:
        self._settings.change(name=self._name.strip())

    def draw(self, canvas: Canvas) -> None:
        room = slip(canvas, (620, 366), tr("Your name"))
        field = FRect(room.centerx - 170, room.y, 340, 44)
        canvas.box(field, WHITE, 6)
        canvas.box(field, INK, 6, 1.5)
        canvas.text(f"{printable(self._name)}|", field.inflate(-12, 0), STRONG._replace(size=24))
        for letter, cell in zip(self._LETTERS, grid(FRect(room.x, room.y + 58, room.w, 126), 13, 3, 4), strict=False):
            button(canvas, f"letter:{letter}", cell, letter, partial(self._spell, letter), focusable=False)
        if self._refused:
            words = tr("The game's typeface has only Latin, Greek and Cyrillic letters.")
            canvas.text(words, FRect(room.x, room.y + 188, room.w, 38), STRONG._replace(size=16, colour=RED))
        erase, space, done = columns(FRect(room.x, room.bottom - 44, room.w, 44), 3, 12)
        button(canvas, "erase", erase, tr("Erase"), self._erase, keys=(pygame.K_BACKSPACE,))
        button(canvas, "space", space, tr("Space"), partial(self.typed, " "), focusable=False)
        button(canvas, "done", done, tr("Done"), self.close, strong=True, keys=(pygame.K_ESCAPE,))
