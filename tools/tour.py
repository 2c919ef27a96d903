"""A walk through every screen of the game, with clicks. The tests and the screenshots both take it."""

import random
from collections.abc import Iterator

from truc_game.coach.course import course
from truc_game.prose.rulebook import PAGES
from truc_game.rules.house import Rules
from truc_game.rules.record import Sitter
from truc_game.storage.settings import Setup
from truc_game.ui.puppet import Puppet
from truc_game.ui.scenes.match import MatchScene, start_match
from truc_game.ui.scenes.title import WelcomeScene


def tour(puppet: Puppet) -> Iterator[str]:
    """Starts at the title, and names each screen when it is showing."""
    for part in (_menus, _match, _tables, _lessons):
        for name in part(puppet):
            puppet.step(0)
            yield name
        puppet.app.go_home()


def _menus(puppet: Puppet) -> Iterator[str]:
    yield "title"
    puppet.app.open(WelcomeScene(puppet.app))
    yield "welcome"
    puppet.app.go_home()
    for *clicks, name in (
        ("exit", "quit"),
        ("stay", "history", "history-empty"),
        ("back", "settings", "settings"),
        ("name", "name"),
        ("done", "back", "new", "new-match"),
        ("players:8", "level:1:master", "new-match-8"),
        ("players:4", "level:1:club", "back", "learn", "course"),
    ):
        for click in clicks:
            puppet.click(click)
        yield name
    puppet.click("back")
    puppet.click("rules")
    for page in PAGES:
        puppet.click(f"page:{page.name}")
        yield f"rules-{page.name}"


def _match(puppet: Puppet) -> Iterator[str]:
    app, rng = puppet.app, random.Random(3)
    start_match(app, Setup(), 5)
    puppet.click("hint")
    yield "hint"
    for opener, name, closer in (
        ("talk", "talk", "close"),
        ("menu", "pause", "resume"),
        ("call:falta", "confirm", "again"),
    ):
        puppet.click(opener)
        yield name
        puppet.click(closer)
    puppet.hover("call:envit")
    yield "tooltip"
    for _ in range(2):
        puppet.make_a_choice(rng)
    puppet.until(lambda: puppet.offered("hint", "card:"))
    puppet.click("log")
    yield "log"
    puppet.click("close")
    speed = app.settings.speed
    app.change(speed="instant")
    while puppet.make_a_choice(rng):
        pass
    app.change(speed=speed)
    yield "match-end"
    puppet.click("review")
    puppet.click("mistake")
    yield "review"
    for *clicks, name in (
        ("back", "leave", "history", "history"),
        ("tab:statistics", "statistics"),
        ("back", "learn", "drills", "drill"),
    ):
        for click in clicks:
            puppet.click(click)
        yield name


def _tables(puppet: Puppet) -> Iterator[str]:
    """At each size: the first turn, a bet to answer, a full table and an envit shown."""
    for players in (2, 4, 6, 8):
        rules = Rules(players, free_envit=players == 6, face_down=players == 6, team_fold=players == 6)
        start_match(puppet.app, Setup(rules, (Sitter(level="club"),) * players), players)
        if players != 4:
            yield f"differs-{players}"
            puppet.click("ok")
        yield from _moments(puppet, players)


def _moments(puppet: Puppet, players: int) -> Iterator[str]:
    scene, seen = puppet.app.scene, set[str]()
    assert isinstance(scene, MatchScene)
    table = scene.table
    while len(seen) < 4 and scene.session.match.winner is None:
        choices = puppet.offered("call:accept", "veto", "again") or puppet.offered("card:")
        moments = {
            "turn": puppet.offered("call:envit") and puppet.offered("card:"),
            "bet": puppet.offered("call:accept"),
            "full": table.hand and len(table.hand.tricks) == 3 and not table.shows,
            "envit": table.shows and table.account,
        }
        for name in moments.keys() - seen:
            if moments[name]:
                seen.add(name)
                yield f"table-{players}-{name}"
        puppet.click("sure" if puppet.offered("sure") else choices[0]) if choices else puppet.step(0.4)


def _lessons(puppet: Puppet) -> Iterator[str]:
    puppet.click("learn")
    for stage in course():
        puppet.click(f"stage:{stage.name}")
        for task in stage.tasks:
            for number, step in enumerate(task.steps):
                puppet.until(lambda: puppet.offered("card:", "call:", "count:", "say:"))
                yield f"lesson-{task.name.replace('/', '-')}-{number}"
                puppet.click(next(spot for spot in map(spot_of, step.right) if spot in puppet.offered()))
            puppet.spot("next")
            yield f"lesson-{task.name.replace('/', '-')}-done"
            puppet.click("next")
        if puppet.offered("later"):
            yield f"ready-{stage.name}"
            puppet.click("later")


def spot_of(answer: str) -> str:
    """The name of what is clicked to give a lesson's answer."""
    return answer if ":" in answer else f"card:{answer}" if answer[0].isdigit() else f"call:{answer}"
