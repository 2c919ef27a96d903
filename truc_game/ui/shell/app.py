"""The loop: take input, let time pass, draw."""

import random
from collections import deque
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

import pygame
from pygame.event import Event

from truc_game.i18n import set_language, tr
from truc_game.play.background import Background
from truc_game.play.household import Household, Remove, Switch, Wish
from truc_game.play.match.voices import Voices
from truc_game.play.player import Player
from truc_game.resources import MissingAssetError
from truc_game.storage.home import Home
from truc_game.storage.instance import Request
from truc_game.storage.settings import SettingsFile
from truc_game.ui.render import widgets
from truc_game.ui.render.boxes import BUTTON_WIDTH, LINE, inset, placed
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.cast import Cast
from truc_game.ui.render.room import USUAL_DECOR
from truc_game.ui.render.theme import LEAD, PAPER
from truc_game.ui.scenes.competitions.prizes import chosen_decor
from truc_game.ui.scenes.household.players import refuse_unsaved
from truc_game.ui.scenes.household.who import ask_who
from truc_game.ui.scenes.learn.guided import GuidedScene
from truc_game.ui.scenes.match import open_match
from truc_game.ui.scenes.title import TitleScene, greet
from truc_game.ui.shell import clipboard
from truc_game.ui.shell.controls import CONFIRM_KEYS, Controls
from truc_game.ui.shell.events import is_paste, key_meant, waiting_events
from truc_game.ui.shell.gamepad import Gamepads
from truc_game.ui.shell.requests import apologise, grant, open_file, show_notices
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.shell.stack import Stack
from truc_game.ui.shell.warmup import warm_up
from truc_game.ui.shell.window import WindowShape, chosen_language
from truc_game.ui.sound.audio import Audio
from truc_game.ui.sound.files import Cue

# Seconds.
TIME_TO_SEE = 0.3  # after what is on offer has changed, in which a press was meant for what was there before
_LONGEST_GUARD = 1.0  # for which presses that keep coming prolong that
_TIP_DELAY = 0.45
_STIRRED = 1.2  # after any input, in which frames keep coming
_RETRY = 3.0  # between tries of a disk that is failing
_LONGEST_FRAME = 0.1

_BUSY_RATE, _RESTING_RATE = 62, 15  # frames a second
STARTED_AGAIN = pygame.event.custom_type()
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_HIDING, _SHOWING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED), (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED)


class App:
    """Time and randomness are passed in, and so is where work is done: a test can step it frame by frame."""

    def __init__(
        self,
        window: pygame.Window,
        household: Household,
        settings: SettingsFile,
        rng: random.Random,
        executor: Executor | None = None,
        canvas: Canvas | None = None,
    ) -> None:
        self.window, self.household, self.settings, self._rng = window, household, settings, rng
        self.canvas = canvas or Canvas(window.get_surface().size)
        self.background = Background(lambda error: self.home.report(error), executor)
        self.audio = Audio(random.Random(0), settings.now, self.background)
        self.controls, self._gamepads = Controls(), Gamepads()
        self.canvas.cast = Cast(self.background.run)
        self.now = self._last_input = self._last_retry = 0.0
        self._renewed_at = self._guarded_until = 0.0
        self._applied, self._decor = replace(settings.now), self.canvas.decor
        self._stale, self._exposed, self._hidden = True, True, False
        self._shape = WindowShape(window, settings)
        self._acted = False  # whether input has changed something since the spots were laid out
        self._muting_shown_until = 0.0
        self.stack: Stack[Scene] = Stack(self._renew)
        household.look_round()
        self._seat_player()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.shut_down()

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def home(self) -> Home:
        return self.household.home

    def shut_down(self) -> None:
        self.stack.go_home()
        self._remember_window()
        self.window.destroy()
        self.settings.save()
        self.background.close()
        self.audio.close()
        self.home.disk.wait()

    def begin(self, request: Request) -> None:
        if request is None:
            ask_who(self.context)
        grant(self.context, request)

    def run(self, requests: deque[Request]) -> None:
        """``requests`` are those of later starts of the game, as they come."""
        warm_up(self.background, self.audio)
        self._gamepads.listen()
        clock, seconds = pygame.time.Clock(), 0.0
        while self.stack.running:
            asked = [Event(STARTED_AGAIN, request=requests.popleft()) for _ in range(len(requests))]
            busy = self.safe_frame([*waiting_events(), *asked], seconds)
            seconds = min(clock.tick(_BUSY_RATE if busy else _RESTING_RATE) / 1000, _LONGEST_FRAME)

    def safe_frame(self, events: list[Event], seconds: float) -> bool:
        """A frame in which an unexpected error is logged and shown, and the match is left to be continued."""
        try:
            return self.frame(events, seconds)
        except MissingAssetError:
            raise
        except Exception as error:
            if all(scene.over for scene in self.stack.scenes[1:]):  # there is nowhere safer to go
                raise
            apologise(self.context, self.home, error)
            return True

    def frame(self, events: list[Event], seconds: float) -> bool:
        """Take input, let time pass, and draw if anything changed. False when the game is at rest."""
        busy = self._frame(events, seconds)
        wish, self.household.wish = self.household.wish, None
        if wish:
            self._change_player(wish)
        return busy

    def _frame(self, events: list[Event], seconds: float) -> bool:
        with self.background.frame:
            self.now += seconds
            for event in events:
                self._handle(event)
            self._stale |= self.background.deliver() | self.player.catch_up()
            self._apply_settings()
            self._redecorate()
            show_notices(self.context, self.home)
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

    def _seat_player(self) -> None:
        """Read the files of the home that is open, and show its player the title."""
        settings, rng = self.settings, self._rng
        voices = Voices(random.Random(rng.random()))
        self.player = Player(self.home, settings, self.background, rng)
        self.context = Context(
            self.stack,
            settings,
            self.player,
            self.household,
            self.audio,
            self.background,
            voices,
            rng,
            open_match,
            GuidedScene,
        )
        self.stack.scenes[:] = [TitleScene(self.context)]

    def _change_player(self, wish: Wish) -> None:
        """As if the game closed for one player and started for the next, in the same window."""
        if not self._see_off(wish):
            refuse_unsaved(self.context, wish)
            return
        done = self.household.carry_out(wish, self.settings.now)
        self._take_up(SettingsFile(self.home))
        self._seat_player()
        self._renew()
        if done and isinstance(wish, Remove):
            ask_who(self.context)
        else:
            greet(self.context)

    def _see_off(self, wish: Wish) -> bool:
        """End the present player's work and save all of it. False if they stay, because the disk has refused some."""
        anyway = isinstance(wish, Switch) and wish.anyway
        if not isinstance(wish, Switch):
            self.settings.change()  # so that there is a file: a first player is known by having any
        if not (self._save_all() or anyway):
            return False
        self.stack.go_home()
        self.background.finish()
        while len(self.stack.scenes) > 1:  # a result that has just come has opened a scene
            self.stack.go_home()
            self.background.finish()
        if self._save_all() or anyway:
            return True
        self.player.read_records()
        return False

    def _save_all(self) -> bool:
        self._remember_window()
        self.settings.save()
        self.home.disk.wait()
        return self.player.all_saved

    def _take_up(self, settings: SettingsFile) -> None:
        """Give the window, the words and the sound another player's settings."""
        self.settings, self._applied = settings, replace(settings.now)
        set_language(chosen_language(settings.now))
        self._shape.take_up(settings)
        for track in (self.audio.air, self.audio.music):
            track.follow("")
        self.audio = Audio(random.Random(0), settings.now, self.background)
        self.background.run(self.audio.load)

    def _renew(self) -> None:
        self.controls.forget()
        self._stale = self._acted = True
        self._renewed_at = self.now
        self._guarded_until = self.now + TIME_TO_SEE

    def _guard(self) -> bool:
        """Whether a press comes too soon to answer what is on the screen. So does each that follows it closely."""
        if self.now >= self._guarded_until:
            return False
        self._guarded_until = min(self.now + TIME_TO_SEE, self._renewed_at + _LONGEST_GUARD)
        return True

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
        scenes = self.stack.scenes[::-1]
        room = next((scene.room for scene in scenes if scene.room), USUAL_DECOR.room)
        self.audio.follow_scene(room, next(scene.music for scene in scenes if scene.music is not None))
        if (decor := chosen_decor(self.settings.now, self.player.career)._replace(room=room)) != self._decor:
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
            self.player.look_again()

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
        canvas, controls = self.canvas, self.controls
        canvas.large_text = self.settings.now.large_text
        attended = controls.attended(canvas.spots)
        canvas.begin()
        if self.scene.over:
            self.stack.under_popups.draw(canvas)
            canvas.veil(canvas.window)
            canvas.set_back()
        canvas.attended, canvas.held_down = attended.name if attended else None, controls.held_down
        self.scene.draw(canvas)
        if focused := controls.focused(canvas.spots):
            widgets.focus_ring(canvas, focused)
        spot = controls.attended(canvas.spots)
        if spot and spot.tip and self.now - controls.attended_since >= _TIP_DELAY and not controls.dragged_to:
            widgets.tooltip(canvas, spot)
        if self.now < self._muting_shown_until:
            words = tr("Sound off") if self.settings.now.muted else tr("Sound on")
            widgets.tag(canvas, words, placed(inset(canvas.window), (BUTTON_WIDTH, LINE), down=0), PAPER, LEAD)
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
            self.stack.quit()
        elif event.type in (*_HIDING, *_SHOWING, pygame.WINDOWEXPOSED):
            self._exposed, self._hidden = True, event.type in _HIDING
            self.audio.follow_window(self._hidden)
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self._exposed = True
        elif event.type in _MOUSE:
            self._mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.scene.scroll(-event.y)
            self._acted = True
        elif event.type == pygame.KEYDOWN and (key := key_meant(event)) is not None:
            self._key(key, event.mod)
        elif pressed := self._gamepads.key_for(event):
            self._key(*pressed)
        elif event.type == pygame.TEXTINPUT and self.scene.wants_text:
            self.scene.typed(event.text)
        elif is_paste(event) and self.scene.wants_text:
            self.scene.typed(clipboard.pasted())
        elif event.type == pygame.DROPFILE:
            open_file(self.context, Path(event.file))
        elif event.type == STARTED_AGAIN:
            self._come_forward()
            grant(self.context, event.request)

    def _come_forward(self) -> None:
        if self._hidden:
            self.window.restore()
        self.window.focus()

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
            self._activate(self.controls.release(self.spots(), getattr(event, "touch", False)))
        elif not self._guard() and not self.controls.press(self.spots()):
            self.scene.hurry()

    def _key(self, key: int, modifiers: int) -> None:
        spots, controls, scene, settings = self.spots(), self.controls, self.scene, self.settings.now
        if key == pygame.K_F11:
            self._remember_window()
            self.settings.change(full_screen=not settings.full_screen)
        elif spot := next((spot for spot in spots if key in spot.keys), None):
            self._press_by_key(spot, harmless=spot.tool or key == pygame.K_ESCAPE)
        elif scene.key(key) or controls.move_focus(spots, key, bool(modifiers & pygame.KMOD_SHIFT), scene.first_focus):
            pass
        elif key in CONFIRM_KEYS and not (scene.wants_text and key == pygame.K_SPACE):
            self._press_by_key(controls.confirm(spots, scene.first_focus), harmless=False)
        elif key == pygame.K_m and not scene.wants_text:
            self.settings.change(muted=not settings.muted)
            self._muting_shown_until = self.now + _STIRRED - _LONGEST_FRAME  # while frames still come
        self._acted = True

    def _press_by_key(self, spot: Spot | None, harmless: bool) -> None:
        too_soon = not harmless and self._guard()
        if spot is None or spot.press is None:
            self.scene.hurry()
        elif not too_soon:
            self._activate(spot)

    def _activate(self, spot: Spot | None) -> None:
        if spot and spot.press:
            self.audio.play(Cue.CLICK)
            self._acted = True
            spot.press()
