"""What every screen has in common, and the ways by which it reaches another."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

from truc_game.coach.course import Stage, Task
from truc_game.coach.reasons.case import Case
from truc_game.formats.record import Record, Sitter
from truc_game.play.competitions.days import Parted
from truc_game.play.history.summary import Summary
from truc_game.play.practice.returns import Problem
from truc_game.storage.settings import Setup
from truc_game.ui.render.canvas import Canvas, Point, Spot


class Routes(Protocol):
    """What a scene may ask of the router. No scene imports another, apart from the slips that it lays over itself."""

    def open(self, scene: "Scene") -> None: ...
    def close(self, scene: "Scene") -> None: ...
    def renew(self) -> None: ...
    def go_home(self) -> None: ...
    def quit(self) -> None: ...
    def new_match(self) -> None: ...
    def settings(self) -> None: ...
    def rules(self) -> None: ...
    def history(self) -> None: ...
    def course(self, begin: str | None = None) -> None: ...
    def lesson(self, stage: Stage, task: Task, then: Callable[[], object], came_back: bool = False) -> None: ...
    def practice(self, first: str | None = None) -> None: ...
    def puzzle(self, problem: Problem) -> None: ...
    def play_out(self, sitters: tuple[Sitter, ...], case: Case) -> None: ...
    def start_match(self, setup: Setup, seed: int | None = None, introduce: bool = True) -> None: ...
    def sit(self, record: Record) -> None: ...
    def resume(self, summary: Summary) -> None: ...
    def tour(self, stop: str = "") -> None: ...
    def notebook(self) -> None: ...
    def prizes(self) -> None: ...
    def days(self, day: date | None = None) -> None: ...
    def match_end(self, record: Record) -> None: ...
    def review(self, record: Record, hand: int | None = None, parted: Parted | None = None) -> None: ...
    def add_to_menu(self) -> None: ...
    def export(self, record: Record) -> None: ...


class Scene:
    over = False  # whether the scene below stays in sight, darkened
    wants_text = False
    room = ""  # where it takes place, if not where the scene below does

    def __init__(self, routes: Routes) -> None:
        self.routes = routes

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

    def close(self) -> None:
        self.routes.close(self)
