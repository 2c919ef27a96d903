"""What has been measured, and the estimates that several tables make from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from tools.ai.strength.estimates import Estimate, mean, ratio
from tools.ai.strength.store import Done


class Results:
    def __init__(self, done: Iterable[Done]) -> None:
        self._found: dict[tuple[str, str], list[Any]] = defaultdict(list)
        self.seconds: dict[str, float] = defaultdict(float)  # by part
        self.jobs = Counter[str]()
        for each in done:
            self._found[each.part, each.series].append(each.found)
            self.seconds[each.part] += each.seconds
            self.jobs[each.part] += 1

    def of(self, part: str, *series: object) -> list[Any]:
        """What each job of some series found."""
        return [found for name in series for found in self._found[part, str(name)]]


def total(found: Sequence[dict[str, float]], name: str) -> float:
    return sum(each[name] for each in found)


def share(found: Sequence[dict[str, float]], name: str, among: str) -> Estimate:
    return ratio([each[name] for each in found], [each[among] for each in found])


def cames_won(matches: Sequence[dict[str, list[float]]]) -> Estimate:
    """With the luck taken out. It is not held between 0 and 1."""
    return mean([won - luck for match in matches for won, luck in zip(match["won"], match["luck"], strict=True)])


def pairs_won(batches: Sequence[Sequence[int]]) -> Estimate:
    """Each batch counts the pairs of duplicate matches with no win, one and two."""
    return mean([wins / 2 for batch in batches for wins in np.repeat(range(3), batch).tolist()]).as_share()
