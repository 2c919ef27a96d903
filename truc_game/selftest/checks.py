"""The self-test's checks. Each raises if something is missing or wrong."""

import random
import wave
from pathlib import Path

import pygame

from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.levels import LEVELS, choose
from truc_game.coach.course.lessons import course
from truc_game.coach.puzzles.mined import levels, puzzles
from truc_game.credits import works
from truc_game.formats.record import read_record
from truc_game.i18n import LANGUAGES, set_language, tr
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.match.ratings import FIRST, ratings
from truc_game.play.match.voices import lines_of
from truc_game.resources import MissingAssetError, reading
from truc_game.rules.cards import CARDS, SUITS
from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.rules.match import Match, Standing, seeded_deal
from truc_game.selftest.driver import SCREENS, Driver, open_app
from truc_game.storage.home import Home
from truc_game.storage.notices import Notice
from truc_game.ui.render import art
from truc_game.ui.render.figure import Figure, sheet_files
from truc_game.ui.render.room import room_files
from truc_game.ui.render.text import FACES, font
from truc_game.ui.shell.app import App
from truc_game.ui.shell.warmup import warm_up
from truc_game.ui.sound.audio import Audio, load_sound
from truc_game.ui.sound.files import cue_files, long_files

_PROPS = ("mat-truc", "mat-envit", "cama", "ribbon", "burst", "logo")
_BACKS = ("back", *(stop.back for stop in tour().stops if stop.back))
PICTURES = (
    *(f"cards/{folder}{name}.webp" for folder in ("", "small/") for name in (*CARDS, *_BACKS)),
    *(f"tour/{name}.webp" for name in ("map", "shelf", *(f"trophy-{stop.name}" for stop in tour().stops))),
    *(f"cards/suits/{suit}.webp" for suit in SUITS),
    *sheet_files(),
    *room_files(),
    *(f"table/{grain}.jpg" for grain in ("paper", "slate", "wood")),
    *(f"table/{name}.webp" for name in _PROPS),
    *(f"table/icon-{name}.webp" for name in ("menu", "hint", "talk", "back", "eye")),
    *(f"table/{stone}-{take}.webp" for stone in ("mala", "bona") for take in range(4)),
    "icon/truc.png",
)


class SelfTestError(Exception):
    pass


class _WatchedHome(Home):
    """Keeps each notice for the report, where the game would show it and then forget it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.told: list[Notice] = []

    def tell(self, notice: Notice) -> None:
        self.told.append(notice)


def check_all(folder: Path) -> dict[str, object]:
    """Run every check with ``folder`` as the player's home, and return what they found."""
    home = _WatchedHome(folder)
    try:
        with open_app(home, seed=1) as app:
            found = {"levels": check_levels(), "assets": check_assets(), "languages": check_languages()}
            found |= play_a_match(app, random.Random(1))
            return found | {"sound": check_sound(app.audio)}
    finally:  # after a failure too, since what was logged is likely to be its cause
        _check_untroubled(home)


def _check_untroubled(home: _WatchedHome) -> None:
    if logs := [log.read_text(encoding="utf-8") for log in home.data.glob("logs/*")]:
        raise SelfTestError("an error was logged: " + "\n".join(logs))
    if home.told:
        raise SelfTestError(f"the player would have had a notice: {home.told}")


def check_sound(audio: Audio) -> dict[str, object]:
    """With a sound device, every sound must have loaded and some must have played."""
    device = pygame.mixer.get_driver() if pygame.mixer.get_init() else None
    found: dict[str, object] = {"device": device, "loaded": audio.loaded, "played": audio.played}
    if device and (audio.loaded < len(cue_files()) or not audio.played):
        raise SelfTestError(f"there is a sound device, but the game is silent: {found}")
    return found


def check_assets() -> int:
    data = sum(map(len, (course(), puzzles(), levels(), ratings(), ratings(FIRST), works())))
    for name in cue_files():
        with reading(name, wave.Error) as path, wave.open(str(path)) as sound:
            sound.readframes(sound.getnframes())
    for name in long_files():
        with reading(name) as path:
            if pygame.mixer.get_init():
                load_sound(name)
            elif not path.read_bytes():
                raise MissingAssetError(name)
    for name in PICTURES:
        art.load(name)
    for character in CHARACTERS:
        Figure(character, 1)
        lines_of(character)
    for face in FACES:
        font(face, 16).render("Truc", "black")
    return len(PICTURES) + len(cue_files()) + len(long_files()) + len(FACES) + data


def check_languages() -> list[str]:
    greetings = set()
    for code in LANGUAGES:
        set_language(code)
        greetings.add(tr("Your turn"))
    if len(greetings) < len(LANGUAGES):
        raise MissingAssetError("a language's catalogue is empty")
    return list(LANGUAGES)


def check_levels() -> list[str]:
    for players in TABLE_SIZES:
        match, _ = Match.begin(Rules(players), Standing(players - 1)).deal(seeded_deal(Rules(players), 1, 0))
        for level in LEVELS:
            match.play(choose(level, match.view(0), 1))
    return list(LEVELS)


def play_a_match(app: App, rng: random.Random) -> dict[str, object]:
    """From the title to the review, with clicks; then each of the title's screens is opened."""
    app.settings.change(speed="instant")
    driver, clicks = Driver(app), 0
    warm_up(app.background, app.audio)
    driver.until(lambda: not app.background.busy)
    driver.click("quick")
    while driver.make_a_choice(rng):
        clicks += 1
    for name in ("review", "after", "back", "leave"):
        driver.click(name)
    for screen in SCREENS:
        for name in (*screen, *["back"] * len(screen)):
            driver.click(name)
    driver.until(lambda: not app.background.busy)  # work that fails is reported only once it is handed over
    app.home.disk.wait()
    (saved,) = app.home.matches.iterdir()
    match = read_record(saved.read_bytes()).match
    return {"display": pygame.display.get_driver(), "clicks": clicks, "hands": len(match.past), "cames": match.cames}
