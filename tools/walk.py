"""A walk through every screen of the game, with clicks. The tests and the screenshots both take it."""

import random
from collections.abc import Iterator

import pygame

from truc_game.coach.course.lessons import Answer, Feint, Prompt, Watch, course
from truc_game.coach.course.topics import Topic
from truc_game.coach.maxims.book import maxims_move
from truc_game.coach.maxims.maxim import Maxim
from truc_game.formats.kinds import DIVISIONS, EVENINGS, TABLES, Round
from truc_game.formats.record import Sitter, record_from
from truc_game.play.competitions.career import count
from truc_game.play.competitions.tour.bracket import fresh_bracket
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.match.tables import NAMED_TABLES
from truc_game.prose.rulebook import PAGES
from truc_game.rules.cards import Card
from truc_game.rules.house import Rules
from truc_game.rules.moves import Call
from truc_game.rules.talk import SIGNALS, Word
from truc_game.selftest.driver import Driver
from truc_game.storage.career import Outcome
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.competitions.ending import EndingScene
from truc_game.ui.scenes.learn.faces import FacesScene
from truc_game.ui.scenes.learn.guided import GuidedScene
from truc_game.ui.scenes.learn.puzzle import PuzzleScene
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.review import open_review
from truc_game.ui.scenes.title import greet

_PUZZLES = 4


def walk(driver: Driver) -> Iterator[str]:
    """Starts at the title, and names each screen when it is showing."""
    for part in (
        _menus,
        _match,
        _tables,
        _open_table,
        _after_a_hand,
        _lessons,
        _guided_matches,
        _faces,
        _practice,
        _the_tour,
        _the_league,
        _days,
    ):
        for name in part(driver):
            driver.step(0)
            yield name
        driver.context.stack.go_home()


def _menus(driver: Driver) -> Iterator[str]:
    yield "title"
    greet(driver.context)
    yield "welcome"
    driver.context.stack.go_home()
    for *clicks, name in (
        ("settings", "settings"),
        ("exit", "quit"),
        ("stay", "you", "name"),
        ("done", "players", "players"),
        ("add", "add-player"),
        ("cancel", "afresh", "start-afresh"),
        ("cancel", "back", "screen", "settings-screen"),
        ("back", "help", "settings-help"),
        ("back", "manners", "settings-manners"),
        ("back", "back", "history", "history-empty"),
        ("back", "games", "games"),
        ("new", "new-match"),
        ("players:2", "new-match-2"),
        ("players:6", "new-match-6"),
        ("players:8", "rivals:master", "new-match-8"),
        ("seat:1", "seat"),
        ("done", "house", "house-rules"),
        ("done", "table:village", "start", "open-table-offered"),
        ("lesson", "back", "back", "table:usual", "players:4", "rivals:club", "back", "back", "learn", "course"),
        ("stage:start", "stage"),
    ):
        for click in clicks:
            driver.click(click)
        yield name
    driver.click("done")
    driver.click("rules")
    for page in PAGES:
        driver.click(f"page:{page.name}")
        yield f"rules-{page.name}"


def _match(driver: Driver) -> Iterator[str]:
    app, rng = driver.app, random.Random(3)
    app.context.start_match(Setup(Rules(cames=1)), 5)
    driver.click("hint")
    driver.spot("play-out")
    yield "hint"
    driver.click("play-out")
    driver.spot("choice:1")
    yield "play-out"
    driver.click("back")
    driver.click("hint")
    for opener, name, closer in (
        ("talk", "talk", "hush"),
        ("menu", "pause", "resume"),
        ("more", "more", "fewer"),
    ):
        driver.click(opener)
        yield name
        driver.click(closer)
    driver.key(pygame.K_f)
    yield "confirm"
    driver.click("again")
    driver.hover("call:envit")
    yield "tooltip"
    for _ in range(2):
        driver.make_a_choice(rng)
    driver.until(lambda: driver.offered("hint", "card:"))
    driver.click("log")
    yield "log"
    driver.click("done")
    speed = app.settings.now.speed
    app.settings.change(speed="instant")
    while driver.make_a_choice(rng):
        pass
    app.settings.change(speed=speed)
    yield "match-end"
    driver.click("review")
    driver.until(lambda: driver.offered("key:"))
    for index, name in enumerate(driver.offered("key:")):
        driver.click(name)
        yield f"review-{index}"
    for *clicks, name in (
        ("back", "leave", "history", "history"),
        ("statistics", "statistics"),
        ("back", "back", "learn", "puzzles", "mistakes", "drill"),
    ):
        for click in clicks:
            driver.click(click)
        yield name


def _tables(driver: Driver) -> Iterator[str]:
    """At each size: the first turn, a bet to answer, a full table and an envit shown."""
    for players in (2, 4, 6, 8):
        rules = Rules(players, free_envit=players == 6, face_down=players == 6, team_fold=players == 6)
        driver.context.start_match(Setup(rules, (Sitter(level="club"),) * players), players)
        yield from _moments(driver, players)


def _moments(driver: Driver, players: int) -> Iterator[str]:
    scene, seen = driver.app.scene, set[str]()
    assert isinstance(scene, MatchScene)
    table = scene.table
    while not seen >= {"turn", "bet", "full", "envit"} and scene.session.match.winner is None:
        choices = driver.offered("call:accept", "veto", "again") or driver.offered("card:")
        moments = {
            "turn": driver.offered("call:envit") and driver.offered("card:"),
            "bet": driver.offered("call:accept"),
            "full": table.hand and len(table.hand.tricks) == 3 and not table.shows,
            "envit": table.shows and table.account,
            "asked": driver.offered("say:"),
        }
        for name in moments.keys() - seen:
            if moments[name]:
                seen.add(name)
                yield f"table-{players}-{name}"
        driver.click("sure" if driver.offered("sure") else choices[0]) if choices else driver.step(0.4)


def _open_table(driver: Driver) -> Iterator[str]:
    """At each size with partners: the deal, all the words, a caught signal, the log and the review."""
    for players in (4, 6, 8):
        rules = NAMED_TABLES["village"]._replace(players=players)
        driver.context.start_match(Setup(rules, (Sitter(level="club"),) * players), players)
        scene, rng = driver.app.scene, random.Random(players)
        assert isinstance(scene, MatchScene)
        driver.spot("still")
        yield f"open-{players}-deal"
        for name in (f"watch:{players - 1}", "talk", "all-words", f"say:{Word.CEC if players > 4 else Word.TWO}"):
            driver.click(name)
        yield f"open-{players}-feint"
        for name in (*driver.offered("feint"), "talk", "all-words"):
            driver.click(name)
        yield f"open-{players}-words"
        driver.click("close")
        driver.click("hush")
        while not any(said.word in SIGNALS for said in scene.session.view.overheard) or not scene.moves:
            if not scene.moves:
                asked = driver.offered("veto", "sure", "still")
                driver.click(asked[0]) if asked else driver.step(0.3)
            else:
                driver.click(rng.choice(driver.offered("card:", "call:refuse")))
        yield f"open-{players}-caught"
        open_review(driver.context, scene.session.record, len(scene.session.match.past))
        driver.spot("after")
        yield f"open-{players}-review"
        driver.click("log")
        yield f"open-{players}-log"


def _after_a_hand(driver: Driver) -> Iterator[str]:
    """The agreements, a bluff of the player's shown, one of a rival's, and both in the review."""
    deal = [["4c", "5o", "6e"], ["4o", "6b", "5c"], ["7b", "5e", "4e"], ["6o", "5b", "4b"]]
    talk = [[0, 1, "no-tinc-envit"], [0, 1, "a-tu"], [0, 2, "tinc-29"], [0, 0, "cec"], [0, 1, "cec"], [0, 3, "cec"]]
    hands = [
        {"deal": deal, "moves": ["truc", "refuse"]},
        {"deal": deal, "moves": ["truc", "pass", "refuse"], "shown": [1]},
    ]
    table = {"format": 1, "players": 4, "dealer": 3, "score": [0, 0], "cames": [0, 0], "rules": {"open_table": True}}
    table["seats"] = [{"level": level} for level in ("human", "expert", "expert", "expert")]
    driver.context.sit(record_from(table | {"hands": [{"deal": deal, "moves": [], "talk": talk}], "seed": 1}))
    driver.spot("call:truc")
    yield "spoken"
    driver.click("partner:2")
    yield "agreements"
    driver.click("done")
    driver.click("call:truc")
    driver.spot("show")
    yield "may-show"
    driver.click("show")
    driver.step(1)
    yield "shown"
    open_review(driver.context, record_from(table | {"hands": hands}), 1)
    driver.click("why")
    yield "why"
    driver.click("bluffs")
    yield "bluffs"


def _lessons(driver: Driver) -> Iterator[str]:
    driver.change(speed="instant")
    driver.click("learn")
    for stage in (stage for stage in course() if stage.tasks):
        driver.click(f"stage:{stage.name}")
        driver.click(f"task:{stage.tasks[0].name}")
        for task in stage.tasks:
            for page in ("suits", "ranking") if task.after_the_deck else ():
                yield f"deck-{page}"
                driver.click("next")
            for number, step in enumerate(task.steps):
                driver.until(lambda: driver.offered("card:", "call:", "count:", "say:", "feint:", "watch:", "next"))
                yield f"lesson-{task.name.replace('/', '-')}-{number}"
                driver.click(next(spot for spot in map(spot_of, step.right) if spot in driver.offered()))
            driver.spot("next")
            yield f"lesson-{task.name.replace('/', '-')}-done"
            driver.click("next")
        if isinstance(driver.app.scene, GuidedScene):
            driver.click("menu")
            driver.click("leave")
        if driver.offered("later"):
            yield f"ready-{stage.name}"
            driver.click("later")


def _guided_matches(driver: Driver) -> Iterator[str]:
    """As someone who does what the maxims say, where that is on offer."""
    driver.change(speed="instant")
    driver.click("learn")
    driver.click("stage:first")
    while not driver.offered("first-match"):
        driver.until(lambda: driver.offered("card:", "call:", "next", "sure", "again", "veto", "first-match"))
        scene = driver.app.scene
        if isinstance(scene, GuidedScene) and (teaching := scene.teaching):
            yield f"guided-{teaching if isinstance(teaching, Topic) else teaching.maxim}"
        if isinstance(scene, GuidedScene) and scene.moves:
            move = maxims_move(scene.session.view)
            driver.click(spot_of(move if move in scene.moves else scene.moves[0]))
        elif not driver.offered("first-match"):
            driver.click(driver.offered("next", "sure", "again", "veto")[0])
    yield "ready"


def _faces(driver: Driver) -> Iterator[str]:
    driver.click("learn")
    driver.click("stage:faces")
    scene = driver.app.scene
    assert isinstance(scene, FacesScene)
    yield "faces"
    while not scene.game.over:
        driver.until(lambda: driver.offered("read:", "next"))
        driver.click(driver.offered("read:", "next")[0])
    yield "faces-done"


def _practice(driver: Driver) -> Iterator[str]:
    driver.click("learn")
    yield "course-done"
    driver.click("puzzles")
    yield "maxims"
    for number in range(_PUZZLES):
        driver.click("puzzle")
        scene = driver.app.scene
        assert isinstance(scene, PuzzleScene)
        driver.until(lambda: driver.offered("card:", "call:"))
        assert scene.appraisal is not None
        yield f"puzzle-{number}"
        losses = scene.appraisal.losses
        driver.click(spot_of((max if number % 2 else min)(losses, key=losses.__getitem__)))
        driver.step(3)
        driver.until(lambda: not scene.director.busy)  # noqa: B023
        if driver.offered("answer"):
            yield f"puzzle-{number}-wrong"
            driver.click("answer")
        yield f"puzzle-{number}-answer"
        driver.click("back")
    for maxim in Maxim:
        driver.context.player.learner.practise(maxim)
        driver.click(f"maxim:{maxim}")
        yield f"maxim-{maxim}"


def _the_tour(driver: Driver) -> Iterator[str]:
    """Each stop is given as won, after it has been seen unplayed."""
    driver.click("games")
    driver.click("tour")
    for name in ("notebook", "prizes"):
        driver.click(name)
        yield f"tour-{name}-empty"
        driver.click("back")
    for stop in tour().stops:
        yield f"tour-{stop.name}"
        bracket = fresh_bracket(stop, 1, tour().partners, driver.app.settings.now.portrait)
        own, first, third, fourth = bracket.teams
        for round, teams in zip(Round, ((own, first), (fourth, third), (own, fourth)), strict=True):
            seen = dict.fromkeys(teams[1], (12, 11))
            driver.context.player.career.bouts[bracket.bout(round)] = Outcome(teams, True, (stop.rules.cama, 10), seen)
        driver.spot("done")
        if isinstance(driver.app.scene, EndingScene):
            yield from _ending(driver, "tour")
        yield f"tour-{stop.name}-won"
        driver.click("done")
    yield "tour-won"
    driver.click("prizes")
    yield "tour-prizes"
    driver.click("back")
    driver.click("notebook")
    for name in driver.offered("rival:"):
        driver.click(name)
        yield f"tour-{name.replace(':', '-')}"
    driver.context.stack.go_home()
    yield "title-with-trophies"


def _ending(driver: Driver, name: str) -> Iterator[str]:
    scene = driver.app.scene
    assert isinstance(scene, EndingScene)
    driver.until(lambda: not scene.director.busy, 0.5)
    driver.step(5)
    yield f"ending-{name}"
    driver.click("done")
    driver.step()


def _the_league(driver: Driver) -> Iterator[str]:
    """Every match is given to the first team of its table, and so a season in each division to the player."""
    driver.click("games")
    driver.click("league")
    player = driver.context.player
    for _ in range(DIVISIONS):
        season = player.league.season
        yield f"league-{season.number}-to-come"
        for evening in range(1, EVENINGS + 1):
            for pairing in (season.pairing(evening, table) for table in range(1, TABLES + 1)):
                count(player.career, pairing.kind, Outcome(pairing.teams, True, (2, evening % 2), {}))
            if evening == season.number:
                driver.context.stack.renew()
                yield f"league-{season.number}-under-way"
        driver.spot("done")
        yield from _ending(driver, f"season-{season.number}")
    driver.click("roll")
    yield "league-roll"
    driver.context.stack.go_home()
    yield "title-with-standings"


def _days(driver: Driver) -> Iterator[str]:
    driver.click("games")
    driver.click("days")
    yield "days"
    driver.click("play")
    rng = random.Random(1)
    driver.until(lambda: driver.offered("card:", "call:", "veto"))
    yield "day-playing"
    while not driver.offered("copy"):
        choices = driver.offered("card:", "call:refuse", "veto", "sure")
        driver.click(rng.choice(choices)) if choices else driver.step(1)
    yield "day-played"
    driver.click("hand:0")
    driver.spot("after")
    yield "day-review"


def spot_of(answer: Answer) -> str:
    """The name of what is clicked to give a lesson's answer."""
    kinds = {Card: "card", Call: "call", Word: "say", int: "count", Watch: "watch", Feint: "feint"}
    return "next" if answer is Prompt.NEXT else f"{kinds[type(answer)]}:{answer}"
