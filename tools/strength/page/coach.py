"""How right the coach is."""

from collections.abc import Sequence
from typing import Any

from tools.strength import foresight, hints
from tools.strength.estimates import Estimate, ratio
from tools.strength.foresight import QUESTIONS, Forecast
from tools.strength.page.cells import UNMEASURED, met_if, section, shown, table, verdict
from tools.strength.page.results import Results, share, total
from tools.strength.parts import STRANGER
from truc_game.formats.record import LEVELS

_MOST_OUT = 0.05


def _forecast(matches: Sequence[dict[str, Any]], question: str) -> tuple[object, ...]:
    every = [[Forecast(*each) for each in match["forecasts"]] for match in matches]
    asked = [[each for each in match if each.question == question] for match in every]
    cases = [len(match) for match in asked]
    if not any(cases):
        return 0, UNMEASURED, "", "", ""
    said = sum(each.said for match in asked for each in match) / sum(cases)
    out = ratio([sum(each.said - each.true for each in match) for match in asked], cases)
    return (
        sum(cases),
        f"{said:.0%}",
        f"{said - out.value:.0%}",
        shown(_points(out), "+.0f"),
        verdict(out, -_MOST_OUT, _MOST_OUT),
    )


def _points(chance: Estimate) -> Estimate:
    return chance.through(lambda each: 100 * each)


def forecasts(results: Results) -> str:
    rows = [
        (f"`{rivals}`", question, *_forecast(results.of("table", rivals), question))
        for rivals in (*LEVELS, STRANGER)
        for question in QUESTIONS
    ]
    return section(
        "## The coach's chances",
        "At the default table with other rivals, the coach is asked about each bet that the person is asked or calls,"
        f" with {foresight.EFFORT:.0%} of the master's deals. A win is checked on the true cards, and a refusal by the"
        f" rivals' real policy with them. `{STRANGER}` is a stranger to the coach, and no training meets it. The aim is"
        f" to be within {100 * _MOST_OUT:.0f} points.",
        table(("Rivals", "The chance that", "Cases", "It said", "It was", "Points out", ""), rows),
    )


def following(results: Results) -> str:
    found = results.of("hints", "hints")
    gain, in_a_cama = share(found, "gain", "differences"), share(found, "gain", "cames")
    counts = (round(total(found, name)) for name in ("hints", "differences"))
    row = (
        *counts,
        shown(gain, "+.1%"),
        shown(in_a_cama, "+.1%"),
        "a gain beyond its interval",
        met_if(gain.low > 0) * bool(found),
    )
    return section(
        "## Following the hints",
        "The person follows every hint at the default table. Where `expert` would have moved otherwise, each move is"
        f" played out {hints.ROLLOUTS} times in the batch on the true cards, with `expert` in the person's seat from"
        " there on. A gain is a share of a cama.",
        table(("Hints", "Unlike `expert`", "Gain from each of those", "Gain in a cama", "Aim", ""), [row]),
    )
