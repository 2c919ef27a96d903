from functools import lru_cache

import pytest

from truc_game.ai.players import levels
from truc_game.formats.record import Record
from truc_game.play.at_once import AtOnce
from truc_game.selftest.driver import SCREENS, Driver, open_app
from truc_game.storage.home import Home
from truc_game.ui.render import cast
from truc_game.ui.scenes.learn.course import CourseScene
from truc_game.ui.scenes.title import TitleScene

FURTHER_IN = {**dict(screen[::-1] for screen in SCREENS), "exit": "settings"}
_shared_figure = lru_cache(60)(cast.Figure)


@pytest.fixture(autouse=True)
def figures_made_once(monkeypatch):
    """Each test opens the game anew, and unpacking the same people again would take a sixth of the time."""
    monkeypatch.setattr(cast, "Figure", _shared_figure)


class Game(Driver):
    """The game at its title, in the smallest window. With ``threads`` its work is done as it is for a player."""

    def __init__(self, folder, threads=False):
        self.threads, executor = threads, None if threads else AtOnce()
        super().__init__(open_app(Home(folder, writer=executor), 1, executor))
        self.folder = folder
        self.change(language="en")
        self.resize((960, 600))

    @property
    def home(self):
        return self.app.home

    @property
    def settings(self):
        return self.app.settings.now

    @property
    def player(self):
        return self.app.player

    def sit(self, match, **record):
        self.context.sit(Record(match, **record))
        self.scene = self.app.scene
        self.step()
        return self.scene

    def start(self, setup, seed=None):
        self.context.start_match(setup, seed)
        self.scene = self.app.scene
        return self.scene

    def click(self, name):
        """From the title, by way of the screen that has it."""
        if isinstance(self.app.scene, TitleScene) and name in FURTHER_IN:
            super().click(FURTHER_IN[name])
        if name.startswith("task:") and isinstance(self.app.scene, CourseScene):
            super().click(f"stage:{name[5:].partition('/')[0]}")
        super().click(name)

    def clicks(self, names):
        for name in names.split():
            self.click(name)

    def turn(self):
        """Wait until the player is asked to move, keeping still if the table waits for their signals."""
        self.until(lambda: self.offered("card:", "call:", "consent", "still"))
        if self.offered("still"):
            self.click("still")
        self.until(lambda: self.offered("card:", "call:", "consent"))

    def restarted(self):
        self.app.shut_down()
        self.__init__(self.folder, self.threads)
        return self

    def signals_beside(self, seat):
        return [spot.tip for spot in self.spots if spot.name.startswith(f"signal:{seat}:")]

    @property
    def in_sight(self):
        """The buttons of the question."""
        corner = self.layout.question
        return [spot.name for spot in self.spots if spot.press and not spot.behind and corner.contains(spot.box)]

    @property
    def layout(self):
        return self.app.scene.easel(self.app.canvas, False).layout

    @property
    def progress(self):
        return self.player.learner.progress

    @property
    def words(self):
        return " ".join(written.text for written in self.app.canvas.written)

    @property
    def moves(self):
        return [str(move) for move in self.scene.session.match.hands[-1].moves]


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "home")
    yield game
    game.app.shut_down()


@pytest.fixture
def threaded(tmp_path):
    game = Game(tmp_path / "home", threads=True)
    yield game
    game.app.shut_down()


@pytest.fixture
def scripted(monkeypatch):
    """Every AI makes the first of some moves that is legal, or else plays its first card."""

    def script(*moves):
        monkeypatch.setattr(
            levels, "policy", lambda _, view, *more: {next(m for m in (*moves, *view.legal) if m in view.legal): 1}
        )

    return script
