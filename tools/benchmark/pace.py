"""How long a hand keeps the player waiting. The game's own clock is stepped, so the machine's speed plays no part."""

import random
from collections.abc import Iterator

import pygame

from tools.benchmark.screen import home_folder
from truc_game.ai.players import levels
from truc_game.play.at_once import AtOnce
from truc_game.play.match.phases import AskingPermission, Confirming
from truc_game.rules.cards import Card
from truc_game.selftest.driver import Driver, open_app
from truc_game.storage.home import Home
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.match import MatchScene

_MATCHES = 6
_FRAME = 1 / 60


def _waiting(driver: Driver, seed: int) -> tuple[float, int, int]:
    """One match, played as a club player would and with no hurrying: seconds of waiting, hands and decisions."""
    driver.context.start_match(Setup(), seed)
    scene, rng, frames, decisions = driver.app.scene, random.Random(seed), 0, 0
    assert isinstance(scene, MatchScene)
    while driver.app.scene is scene:
        if scene.moves:
            lot, decisions = rng.getrandbits(32), decisions + 1
            move = levels.draw(levels.policy("club", scene.session.view, lot), lot)
            name = f"card:{move}" if isinstance(move, Card) else f"call:{move}"
        elif isinstance(scene.phase, Confirming | AskingPermission):
            driver.step(0)
            name = driver.offered("sure", "consent")[0]
        else:
            frames += 1
            scene.update(_FRAME)
            continue
        driver.step(0)
        press = driver.spot(name).press
        assert press is not None
        press()
    return frames * _FRAME, len(scene.session.match.hands), decisions


def pace() -> Iterator[str]:
    with open_app(Home(home_folder()), 1, AtOnce()) as app:
        driver = Driver(app)
        for speed in ("slow", "normal", "fast"):
            driver.change(speed=speed)
            seconds, hands, decisions = map(
                sum, zip(*(_waiting(driver, seed) for seed in range(_MATCHES)), strict=True)
            )
            yield f"waiting, {speed}: {seconds / hands:.1f} s a hand, for {decisions / hands:.1f} moves; {hands} hands"
    pygame.quit()  # before the screen goes
