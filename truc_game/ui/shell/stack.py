"""The open scenes, one over another."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar


class Stacked(Protocol):
    over: bool

    def leave(self) -> None: ...


_Scene = TypeVar("_Scene", bound=Stacked)


class Stack(Generic[_Scene]):
    def __init__(self, renew: Callable[[], object]) -> None:
        """``renew`` is called whenever what is on offer changes, so that a click on its way does not land on it."""
        self.renew = renew
        self.scenes: list[_Scene] = []
        self.running = True

    @property
    def top(self) -> _Scene:
        return self.scenes[-1]

    @property
    def under_popups(self) -> _Scene:
        return next(scene for scene in reversed(self.scenes) if not scene.over)

    def open(self, scene: _Scene) -> None:
        self.scenes.append(scene)
        self.renew()

    def close(self, scene: _Scene) -> None:
        """Remove a scene, and all that was opened over it."""
        while scene in self.scenes:
            self.scenes.pop().leave()
        self.renew()

    def go_home(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def quit(self) -> None:
        self.running = False
