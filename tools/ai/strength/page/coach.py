"""How right the coach is."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from tools.ai.strength import foresight, hints
from tools.ai.strength.estimates import Estimate, ratio
from tools.ai.strength.foresight import QUESTIONS, Forecast
from tools.ai.strength.page.cells import UNMEASURED, met_if, section, shown, table, verdict
from tools.ai.strength.page.results import Results, share, total
from tools.ai.strength.parts import BESIDE_THE_MAXIMS, STRANGER
from truc_game.coach.maxims.maxim import Maxim
from truc_game.formats.record import LEVELS
from truc_game.prose.maxims import MAXIMS

_MOST_OUT = 0.05
_LEAST_ON_A_MAXIM = 0.9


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


def _gains(found: Sequence[dict[str, float]], aimed: bool) -> tuple[object, ...]:
    gain, in_a_cama = share(found, "gain", "differences"), share(found, "gain", "cames")
    counts = (round(total(found, name)) for name in ("decisions", "differences"))
    return *counts, shown(gain, "+.1%"), shown(in_a_cama, "+.1%"), met_if(gain.low > 0) * (aimed and bool(found))


def following(results: Results) -> str:
    rows = [("every hint", "`expert`", *_gains(results.of("hints", "hints"), aimed=True))]
    for level in BESIDE_THE_MAXIMS:
        rows.append(("only the maxims", f"`{level}`", *_gains(results.of("hints", level), aimed=level == "club")))
    return section(
        "## Following the coach",
        "The person sits at the default table. Where a level would have moved otherwise, each move is played out"
        f" {hints.ROLLOUTS} times in the batch on the true cards, with that level in the person's seat from there on."
        " A gain is a share of a cama. The aim is a gain beyond its interval, for the hints over `expert` and for the"
        " maxims over `club`.",
        table(
            ("Following", "Against", "Decisions", "Unlike it", "Gain from each of those", "Gain in a cama", ""), rows
        ),
    )


def maxims(results: Results) -> str:
    found = results.of("hints", "hints")
    resting, rows = share(found, "on a maxim", "decisions").as_share(), []
    for maxim in Maxim:
        cases = [(good, loss) for match in found for name, good, loss in match["maxims"] if name == maxim]
        cells = ["", "", ""]
        if cases:
            good, loss = (fmean(each) for each in zip(*cases, strict=True))
            cells = [f"{len(cases) / total(found, 'decisions'):.1%}", f"{good:.0%}", f"{100 * loss:z.2f}"]
        rows.append((f"`{maxim}`", MAXIMS[maxim].saying, len(cases), *cells))
    return section(
        "## The maxims",
        f"Of the hints above, the share that rests on a maxim is {shown(resting)}. The aim is at least"
        f" {_LEAST_ON_A_MAXIM:.0%}: {verdict(resting, least=_LEAST_ON_A_MAXIM) or UNMEASURED}. Each decision counts for"
        " the weightiest maxim that applies to it. What following it gives up is the mean gain of the search's own"
        " choice over the maxim's, in points of a percentage of the match. Where its move is not graded good, the hint"
        " makes an exception. Some apply only at an open table or near a cama's end.",
        table(("Maxim", "Saying", "Cases", "Applies", "Graded good", "Gives up"), rows),
    )
