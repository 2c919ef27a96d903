"""What every screen has in common, and the one context that it is given."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from truc_game.formats.record import Record
from truc_game.play.background import Background
from truc_game.play.history.summary import Summary
from truc_game.play.household import Household
from truc_game.play.match.seating import SEED_BITS, new_record
from truc_game.play.match.voices import Voices
from truc_game.play.player import Player
from truc_game.play.practice.guided import GuidedSession
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.ui.render.boxes import Point
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.shell.stack import Stack
from truc_game.ui.sound.audio import Audio
from truc_game.ui.sound.files import Tune

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Context:
    stack: Stack["Scene"]
    settings: SettingsFile
    player: Player
    household: Household
    audio: Audio
    background: Background
    voices: Voices
    rng: random.Random
    # Most screens lead to the table and the table leads to most screens, so it is handed in rather than imported.
    open_table: Callable[["Context", Record], object]
    guided_table: Callable[["Context", GuidedSession, Callable[[GuidedSession], object]], "Scene"]

    def start_match(self, setup: Setup, seed: int | None = None) -> None:
        seed = self.rng.getrandbits(SEED_BITS) if seed is None else seed
        self.sit(new_record(setup, self.settings.now.player, seed))

    def sit(self, record: Record) -> None:
        """At a match. One of a competition or a day that has been begun goes on from there, and is not dealt again."""
        begun = self.player.history.unfinished.get(record.kind)
        if begun and not record.match.hands:
            self.resume(begun)
        else:
            self.stack.go_home()
            self.open_table(self, record)

    def resume(self, summary: Summary) -> None:
        """Go on with an unfinished match of the history."""

        def sit(record: Record | None) -> None:
            if record:
                self.sit(self.player.resume(summary, record))
            else:
                self.player.read_records()

        self.fetch(partial(self.player.history.record, summary), sit)

    def fetch(self, work: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """Work in the background, and use the result unless the player has gone elsewhere meanwhile."""
        asker = self.stack.under_popups
        self.background.run(work, lambda result: then(result) if self.stack.under_popups is asker else None)


class Scene:
    over = False  # whether the scene below stays in sight, darkened
    wants_text = False
    room: str | None = None  # where it takes place, if not where the scene below does
    music: Tune | None = None  # what is played, if not what the scene below has

    def __init__(self, context: Context) -> None:
        self.context, self.stack = context, context.stack
        self.settings, self.player = context.settings.now, context.player

    @property
    def first_focus(self) -> str | None:
        """The spot that Enter presses before any other has the focus."""
        return None

    def update(self, seconds: float) -> bool:
        """Let time pass. True if anything has changed, so that the frame must be drawn again."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Describe the frame. It changes nothing but the canvas."""
        raise NotImplementedError

    def point_at(self, spot: Spot | None, dragged_to: Point | None) -> None:
        """What is under the pointer or has the focus, and where it has been dragged."""

    def hurry(self) -> None:
        """A click or a press of Enter that hit nothing."""

    def key(self, key: int) -> bool:
        """A key that no spot has claimed. True if it was used."""
        return False

    def typed(self, text: str) -> None:
        """Letters, while ``wants_text`` is set."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel: positive is downwards."""

    def leave(self) -> None:
        """The scene is gone for good: stop its work."""

    def open(self) -> None:
        self.stack.open(self)

    def close(self) -> None:
        self.stack.close(self)

    def opener(self, scene: Callable[[Context], "Scene"]) -> Callable[[], None]:
        """What a button does to open another scene over this one."""
        return lambda: scene(self.context).open()
