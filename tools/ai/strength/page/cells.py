"""Figures, aims and tables as Markdown."""

from collections.abc import Iterable, Sequence
from math import inf, isfinite, isnan
from textwrap import fill

from tools.ai.strength.estimates import Estimate

UNMEASURED, MISSED = "not measured", "**missed**"
_WIDTH = 120


def shown(estimate: Estimate, form: str = ".1%") -> str:
    if isnan(estimate.value):
        return UNMEASURED
    if not isfinite(estimate.margin):
        return f"{estimate.value:{form}} (no interval)"
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def verdict(estimate: Estimate, least: float = -inf, most: float = inf) -> str:
    """Whether a figure is within its aim, and whether its whole interval agrees."""
    if isnan(estimate.value):
        return ""
    if least <= estimate.value <= most:
        return "met" if least <= estimate.low and estimate.high <= most else "met, not surely"
    return MISSED if estimate.high < least or estimate.low > most else f"{MISSED}, not surely"


def met_if(holds: bool) -> str:
    return "met" if holds else MISSED


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def section(title: str, *blocks: str) -> str:
    """Each block is a table, or a paragraph to be wrapped."""
    wrapped = (each if each.startswith("|") else fill(each, _WIDTH, break_on_hyphens=False) for each in blocks)
    return "\n\n".join([title, *wrapped])
