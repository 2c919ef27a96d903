"""Takes the README's pictures from the running game.

python -m tools.pictures
"""

import os
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from truc_game.coach.appraisal import appraise
from truc_game.play.at_once import AtOnce
from truc_game.play.match.conversation import open_question
from truc_game.rules.cards import deck
from truc_game.selftest.driver import Driver, open_app
from truc_game.storage.home import Home
from truc_game.storage.settings import Setup
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.shell.scene import Scene

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
_FRAME = 0.07  # seconds


class SpreadDeck(Scene):
    def draw(self, canvas: Canvas) -> None:
        for index, card in enumerate([*deck(twos=True), None]):
            row, column = divmod(index, 9)
            canvas.card(card, (72 + 102 * column, 118 + 182 * row), 98, index * 5 % 3 - 1)


def _photo(driver: Driver) -> Image.Image:
    screen = driver.screenshot()
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))


def _one_hand(driver: Driver, seed: int) -> Iterator[bool]:
    """Plays a first hand as the coach would. Says at each frame if a bet in the first trick awaits the player."""
    driver.context.start_match(Setup(), seed)
    scene = driver.app.scene
    assert isinstance(scene, MatchScene)
    while len(scene.session.match.hands) < 2:
        driver.step(_FRAME)
        yield False
        if asks := driver.offered("sure", "veto"):
            driver.click(asks[0])
        elif scene.moves:
            move = appraise(scene.session.view).best
            for _ in range(16):
                driver.step(_FRAME)
                view = scene.session.view
                yield bool(
                    view.hand.waiting and len(view.hand.plays) in (2, 3) and view.talk and not open_question(view)
                )
            driver.click(f"card:{move}" if move in scene.session.view.held else f"call:{move}")
            driver.app.controls.point((0, 0))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = open_app(Home(Path(folder)), 1, AtOnce())
        app.settings.change(language="en")
        driver = Driver(app)
        driver.resize((960, 600))
        first, *rest = (_photo(driver) for _ in _one_hand(driver, 14))
        first.save(
            IMAGES / "hand.webp", save_all=True, append_images=rest, duration=round(1000 * _FRAME), quality=70, kmax=0
        )
        driver.resize((1600, 900))
        moments = (asked for seed in count(10) for asked in _one_hand(driver, seed))
        next(_photo(driver) for asked in moments if asked).save(IMAGES / "table.jpg", quality=86)
        driver.resize((1600, 1000))
        SpreadDeck(app.context).open()
        driver.step()
        _photo(driver).save(IMAGES / "deck.jpg", quality=86)
        app.shut_down()


if __name__ == "__main__":
    main()
