"""How the levels behave, and how long they take."""

from collections.abc import Sequence

import numpy as np

from tools.ai.strength.page.cells import UNMEASURED, met_if, section, shown, table, verdict
from tools.ai.strength.page.results import Results, pairs_won, share, total
from tools.ai.strength.parts import LIMITS, MASTER_PARTNER, STRANGER
from tools.ai.strength.questions import TABLES
from tools.ai.strength.tour import RATED_TABLES
from truc_game.formats.record import LEVELS
from truc_game.rules.house import TABLE_SIZES

_DEFAULT_RIVALS = "club"
_PLAYED_OUT, _ACCEPTED = 0.45, 1 / 3
_MOST_BLUFFS, _LIKELIEST_BLUFF = 0.01, 0.35
_MOST_IDLE = 0.1
_MOST_SECONDS = {"decision": 0.2, "hint": 0.5}
_PERCENTILE = 95
_UNSEEN = 3  # the most cases, at 95%, that may be expected where none was found


def default_table(results: Results) -> str:
    found, rows = results.of("table", _DEFAULT_RIVALS), []
    for label, name, among, least in (
        ("hands that reach the deciding card", "played out", "hands", _PLAYED_OUT),
        ("envits that are accepted", "accepted", "envits", _ACCEPTED),
    ):
        often = share(found, name, among).as_share()
        rows.append((label, total(found, among), shown(often), f"at least {least:.0%}", verdict(often, least)))
    return section(
        "## The default table",
        "Real matches as the game seats and runs them: an `expert` partner and two `club` rivals, with their"
        " temperaments and signals. `expert` plays for the person, and allows whatever the partner asks.",
        table(("Share of", "Cases", "Measured", "Aim", ""), rows),
    )


def questions(results: Results) -> str:
    rows = []
    for name in TABLES:
        found = results.of("questions", name)
        passes, idle, bets = (share(found, each, "hands").as_share() for each in ("passes", "idle", "idle bets"))
        rows.append(
            (name, total(found, "hands"), shown(passes), shown(idle), verdict(idle, most=_MOST_IDLE), shown(bets))
        )
    return section(
        "## Questions with one answer",
        "For each hand of whole matches, with the usual agreements and the signals left to the game. A bet that the"
        " partner passes on is idle if the coach grades only one answer good. Every confirmation, request for leave"
        f" and spoken question is counted as idle too. The aim is at most {_MOST_IDLE:.0%}. The last column is for the"
        " bets that the rules put to the person directly, which nobody answers for them.",
        table(("Table", "Hands", "Bets passed on", "Idle questions", "", "Rivals' bets with one answer"), rows),
    )


def _bluffs(found: Sequence[dict[str, float]]) -> tuple[object, ...]:
    if not found:
        return 0, UNMEASURED, "", "", ""
    often, likeliest = share(found, "bluffs", "hands").as_share(), max(each["likeliest bluff"] for each in found)
    if not often.value:
        often = often._replace(high=min(_UNSEEN / total(found, "hands"), 1))
    marks = verdict(often, most=_MOST_BLUFFS), met_if(likeliest <= _LIKELIEST_BLUFF)
    return total(found, "hands"), shown(often, ".2%"), marks[0], f"{likeliest:.0%}", marks[1]


def _none(found: Sequence[dict[str, float]], name: str, among: str) -> tuple[object, ...]:
    if not found:
        return UNMEASURED, "", ""
    return f"{total(found, among)} {among}", total(found, name), met_if(not total(found, name))


def bluffs(results: Results) -> str:
    rivals = [(f"`{level}`", "the default table", *_bluffs(results.of("table", level))) for level in LEVELS]
    rivals += [
        ("`master`", f"{players}, against `expert`", *_bluffs(results.of("master", f"expert {players}")))
        for players in TABLE_SIZES
    ]
    friends = [
        ("an `expert` partner", *_none(results.of("table", *LEVELS, STRANGER), "partner's bluffs", "hands")),
        ("a `master` partner", *_none(results.of("table", MASTER_PARTNER), "partner's bluffs", "hands")),
        ("the hints", *_none(results.of("hints", "hints"), "bluffs", "decisions")),
    ]
    return section(
        "## Bluffs for the cama",
        "The share of real hands in which either rival makes one, counted by the chance that each turn gave it. The"
        f" aims are at most {_MOST_BLUFFS:.0%} of hands, and never a chance over {_LIKELIEST_BLUFF:.0%}.",
        table(("Rivals", "Table", "Hands", "With such a bluff", "", "Greatest chance", ""), rivals),
        "A person's partner should make or propose none, and no hint should advise one.",
        table(("From", "In", "Bluffs", ""), friends),
    )


def limit(results: Results) -> str:
    rows = [
        (players, *(shown(pairs_won(results.of("limit", f"{whose} {players}"))) for whose in LIMITS))
        for players in RATED_TABLES.values()
    ]
    return section(
        "## What the limit on those bluffs costs",
        "The share of duplicate cames in the batch that the policy network wins against itself with the limit lifted."
        " What it lacks of 50% is the cost. A rival that had learnt to exploit the limit might take more.",
        table(("Players", *(f"With {whose} limit" for whose in LIMITS)), rows),
    )


def _timed(seconds: Sequence[float], most: float) -> tuple[object, ...]:
    if not seconds:
        return UNMEASURED, "", ""
    usual = float(np.percentile(seconds, _PERCENTILE))
    return f"{1000 * usual:.0f}", f"{1000 * max(seconds):.0f}", met_if(usual <= most)


def times(results: Results) -> str:
    rows = []
    for players in TABLE_SIZES:
        for name, most in _MOST_SECONDS.items():
            seconds = [each for found in results.of("times", players) for each in found[name]]
            usual, slowest, mark = _timed(seconds, most)
            rows.append((players, f"a {name}", len(seconds), usual, slowest, f"{1000 * most:.0f}", mark))
    return section(
        "## Times",
        "Milliseconds of one core for the master's decision and for a hint with its reasons, wherever one seat among"
        f" experts has a choice. The aim is for {_PERCENTILE}% of them.",
        table(("Players", "For", "Cases", f"{_PERCENTILE}% within", "Slowest", "Aim", ""), rows),
    )
