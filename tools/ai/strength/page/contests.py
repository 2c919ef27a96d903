"""How strong the levels are."""

from collections.abc import Sequence
from typing import Any

from tools.ai.strength.estimates import mean
from tools.ai.strength.page.cells import UNMEASURED, section, shown, table, verdict
from tools.ai.strength.page.results import Results, cames_won, pairs_won
from tools.ai.strength.parts import RELEASED, RUNGS, SCORES, STRANGER
from tools.ai.strength.tour import RATED_TABLES
from truc_game.ai.arena.regulars import KEPT_BACK, MET
from truc_game.rules.house import TABLE_SIZES

_MOST_GAIN = dict(zip(SCORES, (0.015, 0.025, 0.05), strict=True))
_MOST_MATCHES_LOST, _AGAINST_EXPERT, _AGAINST_A_HABIT, _AGAINST_A_RELEASE = 0.6, 0.68, 0.8, 0.54
_HEADS = ("Cames", "Won", "Without the luck", "So, of matches", "Aim", "")


def response(results: Results) -> str:
    rows = []
    for points, most in _MOST_GAIN.items():
        gains = [each["gain"] for each in results.of("response", points)]
        gain = mean(gains)
        rows.append((f"{points}–{points}", len(gains), shown(gain), f"at most {most:.1%}", verdict(gain, most=most)))
    return section(
        "## A best response",
        "An exact best response for two players knows the policy network's play with every holding, and sees only its"
        " own cards and the table. Its gain in one hand is a share of a cama by the weights' equity table, over both"
        " seats and a sample of its own holdings.",
        table(("Score", "Holdings", "Gain", "Aim", ""), rows),
        "The network has its guards: the limits on bluffs for the cama, the bar on `dominated_moves`, and the dropping"
        " of very rare moves. It has no search.",
        "Against the master with its search, the same response is worked out anew at each move, with its remotest"
        " branches pruned. It is not a best response to that search. Its results are counted as in the next section.",
        table(_HEADS, [_contest(results.of("duel", "cames"), most=_MOST_MATCHES_LOST)]),
    )


def _of_a_match(cama: float) -> float:
    """The chance of two cames before the rivals have two."""
    return cama**2 * (3 - 2 * cama)


def _contest(
    matches: Sequence[dict[str, Any]], least: float | None = None, most: float | None = None
) -> tuple[object, ...]:
    won, cames = [each for match in matches for each in match["won"]], cames_won(matches).as_share()
    of_matches = cames.through(_of_a_match)
    aim = (f"at least {least:.0%}", verdict(of_matches, least)) if least else ("", "")
    if most:
        aim = f"at most {most:.0%}", verdict(of_matches, most=most)
    return len(won), sum(won) if won else UNMEASURED, shown(cames, ".0%"), shown(of_matches, ".0%"), *aim


def master(results: Results) -> str:
    rows = [
        ("`expert`", players, *_contest(results.of("master", f"expert {players}"), _AGAINST_EXPERT))
        for players in TABLE_SIZES
    ]
    return section(
        "## The master",
        "The master plays real matches with its search. From each cama's result is taken what its deals and drawn moves"
        " were worth, by rollouts of the model on the true cards, which narrows the interval and adds no bias. The"
        " share of matches is that of two cames in three, with cames taken as independent.",
        table(("Against", "Players", *_HEADS), [*rows, ("`club`", 4, *_contest(results.of("master", "club 4")))]),
    )


def habits(results: Results) -> str:
    rows = []
    for group, rivals in (("met in training or tuning", MET), ("kept back", KEPT_BACK)):
        rows += [(f"`{rival}`", *_contest(results.of("habits", rival), _AGAINST_A_HABIT)) for rival in rivals]
        rows.append((f"**all those {group}**", *_contest(results.of("habits", *rivals), _AGAINST_A_HABIT)))
    return section(
        "## The master against habits",
        "The same contests in pairs, against sound strangers with one habit each. No training or tuning meets those"
        f" that are kept back, or `{STRANGER}`, a trapper.",
        table(("Against", *_HEADS), [*rows, (f"`{STRANGER}`", *_contest(results.of("habits", STRANGER)))]),
    )


def released(results: Results) -> str:
    rows = [(size, *_contest(results.of(RELEASED, size), _AGAINST_A_RELEASE)) for size in RATED_TABLES.values()]
    return table(("Players", *_HEADS), rows)


def ladder(results: Results) -> str:
    heads = [f"`{first}` against `{second}`".replace("`master`", "The network") for first, second in RUNGS]
    rows = [
        (players, *(shown(pairs_won(results.of("ladder", f"{first} {players}"))) for first, _ in RUNGS))
        for players in TABLE_SIZES
    ]
    return section(
        "## The levels",
        "The share of duplicate matches won in the batch. The network is the master without its search.",
        table(("Players", *heads), rows),
    )
