"""The whole page."""

import platform
from pathlib import Path

import numpy as np

from tools.ai.strength.page import coach, conduct, contests, ratings
from tools.ai.strength.page.cells import MISSED, UNMEASURED, section, table
from tools.ai.strength.page.results import Results
from tools.ai.strength.parts import PARTS

_SECTIONS = (
    *(contests.response, contests.master, contests.habits, contests.ladder),
    *(coach.forecasts, coach.following, coach.maxims),
    *(conduct.default_table, conduct.questions, conduct.bluffs, conduct.limit, conduct.times),
    *(ratings.ratings, ratings.tries, ratings.seasons),
)
_MINUTE = 60


def page(results: Results) -> str:
    return "\n\n".join([_opening(results), *(each(results) for each in _SECTIONS), _costs(results)]) + "\n"


def _opening(results: Results) -> str:
    missing = ", ".join(f"`{part}`" for part in PARTS if not results.jobs[part])
    return section(
        "# Figures",
        "`python run.py tool ai.strength` measures all of these and writes this page, on a seed that no training or"
        " tuning uses. The rules are the usual ones, and teammates signal. Brackets hold 95% intervals. A figure"
        f' that falls short of its aim is marked {MISSED}, and "not surely" means that its interval reaches across'
        " the aim.",
        "Real matches go through the game's own players. The batch plays thousands of hands at once by the same model"
        " of each level, but without the search, the exact guards against blunders or the teammates' words.",
        *([f"**These parts have not been measured with the present AI: {missing}.**"] if missing else []),
    )


def _costs(results: Results) -> str:
    rows = []
    for part, every in PARTS.items():
        effort = results.jobs[part] / sum(series.jobs for series in every())
        rows.append(
            (
                f"`{part}`",
                *((f"{effort:.2f}", f"{results.seconds[part] / _MINUTE:.1f}") if effort else (UNMEASURED, "")),
            )
        )
    return section(
        "## The run",
        f"On {_processor()}, with {platform.system()}, Python {platform.python_version()} and numpy {np.__version__}."
        " Name some parts to measure only those; `--effort 2` doubles their samples.",
        table(("Part", "Effort", "Minutes of one core"), rows),
    )


def _processor() -> str:
    listed = Path("/proc/cpuinfo")
    lines = listed.read_text(encoding="utf-8").splitlines() if listed.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())
