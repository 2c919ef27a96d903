"""The loop: take input, let time pass, draw."""

import random
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import pygame
from pygame.event import Event

from truc_game.i18n import set_language
from truc_game.play.background import Background
from truc_game.resources import MissingAssetError
from truc_game.storage.home import Home
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render import widgets
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.cast import Cast
from truc_game.ui.shell.controls import CONFIRM_KEYS, Controls
from truc_game.ui.shell.events import key_meant, waiting_events
from truc_game.ui.shell.router import Router
from truc_game.ui.shell.scene import Scene
from truc_game.ui.shell.warmup import warm_up
from truc_game.ui.shell.window import WindowShape, chosen_language

# Seconds.
DOUBLE_CLICK = 0.3  # in which a second press is taken as part of the first
_TIP_DELAY = 0.45
_STIRRED = 2 * _TIP_DELAY  # after any input, in which frames keep coming
_RETRY = 3.0  # between tries of a disk that is failing
_LONGEST_FRAME = 0.1

_BUSY_RATE, _RESTING_RATE = 62, 15  # frames a second
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_HIDING, _SHOWING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED), (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED)


class App:
    """Time and randomness are passed in, and so is where work is done: a test can step it frame by frame."""

    def __init__(
        self,
        window: pygame.Window,
        home: Home,
        settings: SettingsFile,
        rng: random.Random,
        executor: Executor | None = None,
        canvas: Canvas | None = None,
    ) -> None:
        self.window, self.home, self.settings = window, home, settings
        self.canvas = canvas or Canvas(window.get_surface().size)
        self.audio, self.controls = Audio(random.Random(0), settings.now), Controls()
        self.background = Background(home.report, executor)
        self.canvas.cast = Cast(self.background.run)
        self.now = self._last_input = self._last_retry = 0.0
        self._last_press, self._renewed = -DOUBLE_CLICK, False  # whether what is on offer has changed since that press
        self._applied, self._decor = replace(settings.now), self.canvas.decor
        self._stale, self._exposed, self._hidden = True, True, False
        self._shape = WindowShape(window, settings)
        self._acted = False  # whether input has changed something since the spots were laid out
        self.router = Router(home, settings, self.background, self.audio, rng, self._renew)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shut_down()

    @property
    def scene(self) -> Scene:
        return self.router.scene

    def shut_down(self) -> None:
        self.router.go_home()
        self._remember_window()
        self.window.destroy()
        self.settings.save()
        self.background.close()
        self.audio.close()
        self.router.saves.close()

    def run(self) -> None:
        warm_up(self.background, self.audio)
        clock, seconds = pygame.time.Clock(), 0.0
        while self.router.running:
            busy = self.safe_frame(list(waiting_events()), seconds)
            seconds = min(clock.tick(_BUSY_RATE if busy else _RESTING_RATE) / 1000, _LONGEST_FRAME)

    def safe_frame(self, events: list[Event], seconds: float) -> bool:
        """A frame in which an unexpected error is logged and shown, and the match is left to be continued."""
        try:
            return self.frame(events, seconds)
        except MissingAssetError:
            raise
        except Exception as error:
            if all(scene.over for scene in self.router.scenes[1:]):  # there is nowhere safer to go
                raise
            self.router.apologise(error)
            return True

    def frame(self, events: list[Event], seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. False when the game is at rest."""
        with self.background.frame:
            self.now += seconds
            for event in events:
                self._handle(event)
            self._stale |= self.background.deliver() | self.router.progress.catch_up() | self.router.career.catch_up()
            self._apply_settings()
            self._redecorate()
            self.router.show_notices()
            self.controls.settle(self.canvas.spots, self.scene.first_focus, self.now)
            self.scene.point_at(self.controls.attended(self.canvas.spots), self.controls.dragged_to)
            moving = self.scene.update(seconds)
            stirred = self.now - self._last_input < _STIRRED
            self._keep_files(stirred)
            if (moving or stirred or self._stale) and not self._hidden:
                self._draw()
            elif not self.background.busy:
                next(self.canvas.fonts_to_open, None)
            return (moving and not self._hidden) or stirred or self.background.busy

    def _renew(self) -> None:
        self.controls.forget()
        self._stale = self._acted = self._renewed = True

    def _apply_settings(self) -> None:
        now, before = self.settings.now, self._applied
        if now == before:
            return
        self._applied, self._stale = replace(now), True
        self.audio.follow_settings()
        if now.language != before.language:
            set_language(chosen_language(now))
        self._shape.follow_settings(before)

    def _redecorate(self) -> None:
        """A room takes several frames to hang, so the old one stays until the new one is ready."""
        if (decor := self.router.decor) != self._decor:
            self._decor = decor
            self.background.run(partial(Canvas, self.canvas.size, self.canvas.cast, decor), self._hang)

    def _hang(self, canvas: Canvas) -> None:
        if canvas.decor == self._decor:
            self.canvas.discard()
            self.canvas, self._acted = canvas, True

    def _keep_files(self, stirred: bool) -> None:
        if not stirred:
            self._remember_window()
            self.settings.save()
        if self.now - self._last_retry > _RETRY:
            self._last_retry = self.now
            self.home.disk.try_again()
            self.router.progress.look_again()
            self.router.career.look_again()

    def _draw(self) -> None:
        screen = self.window.get_surface()
        if self.canvas.size != screen.size:
            self.canvas.discard()
            self.canvas = Canvas(screen.size, self.canvas.cast, self._decor)
        self._lay_out()
        self._stale = False
        if self.canvas.paint(screen, self._exposed):
            self._exposed = False
            self.window.flip()

    def _lay_out(self) -> None:
        canvas, controls, scenes = self.canvas, self.controls, self.router.scenes
        canvas.large_text = self.settings.now.large_text
        attended = controls.attended(canvas.spots)
        canvas.begin()
        if self.scene.over:
            next(scene for scene in reversed(scenes) if not scene.over).draw(canvas)
            canvas.veil(canvas.window)
            canvas.spots, canvas.written = [], []
        canvas.attended, canvas.held_down = attended.name if attended else None, controls.held_down
        self.scene.draw(canvas)
        if focused := controls.focused(canvas.spots):
            widgets.focus_ring(canvas, focused)
        spot = controls.attended(canvas.spots)
        if spot and spot.tip and self.now - controls.attended_since >= _TIP_DELAY and not controls.dragged_to:
            widgets.tooltip(canvas, spot)
        self._acted = False

    def spots(self) -> list[Spot]:
        """What input can land on. Several events may come in one frame, and each must find what the last has left."""
        if self._acted:
            self._apply_settings()
            self._lay_out()
        return self.canvas.spots

    def _handle(self, event: Event) -> None:
        self._stale, self._last_input = True, self.now
        self._shape.follow_event(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.router.quit()
        elif event.type in (*_HIDING, *_SHOWING, pygame.WINDOWEXPOSED):
            self._exposed, self._hidden = True, event.type in _HIDING
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self._exposed = True
        elif event.type in _MOUSE:
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.scroll(-event.y)
            self._acted = True
        elif event.type == pygame.KEYDOWN and (key := key_meant(event)) is not None:
            self._key(key, event.mod)
            self._acted = True
        elif event.type == pygame.TEXTINPUT and self.scene.wants_text:
            self.scene.typed(event.text)
        elif event.type == pygame.DROPFILE:
            self.router.open_file(Path(event.file))

    def _remember_window(self) -> None:
        before = self.settings.now.window
        self._shape.remember()
        if self.settings.now.window != before:  # the window has that size already
            self._applied.window = self.settings.now.window

    def _mouse(self, event: Event) -> None:
        scale = self.canvas.window.w / self.window.size[0]  # on a high-DPI screen, points are not pixels
        self.controls.point((event.pos[0] * scale, event.pos[1] * scale))
        if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
            return
        if event.type == pygame.MOUSEBUTTONUP:
            self._activate(self.controls.release(self.spots()))
        elif not self._renewed or self.now - self._last_press >= DOUBLE_CLICK:
            self._last_press, self._renewed = self.now, False
            if not self.controls.press(self.spots()):
                self.scene.hurry()

    def _key(self, key: int, modifiers: int) -> None:
        spots, controls, scene, settings = self.spots(), self.controls, self.scene, self.settings.now
        if key == pygame.K_F11:
            self._remember_window()
            self.settings.change(full_screen=not settings.full_screen)
        elif spot := next((spot for spot in spots if key in spot.keys), None):
            self._activate_or_hurry(spot)
        elif scene.key(key) or controls.move_focus(spots, key, bool(modifiers & pygame.KMOD_SHIFT), scene.first_focus):
            pass
        elif key in CONFIRM_KEYS and not (scene.wants_text and key == pygame.K_SPACE):
            self._activate_or_hurry(controls.confirm(spots, scene.first_focus))
        elif key == pygame.K_m and not scene.wants_text:
            self.settings.change(muted=not settings.muted)

    def _activate_or_hurry(self, spot: Spot | None) -> None:
        if spot and spot.press:
            self._activate(spot)
        else:
            self.scene.hurry()

    def _activate(self, spot: Spot | None) -> None:
        if spot and spot.press:
            self.audio.play(Cue.CLICK)
            self._acted = True
            spot.press()
