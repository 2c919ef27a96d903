"""Measures the AI and the coach, and prints the figures of docs/ai.md. All of it takes many hours.

python -m tools.strength ladder habits --players 4
python -m tools.strength exploiter                      once one has been trained
python -m tools.strength released --release OLD/bin/truc
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.strength import audit, conduct, contests, tour
from tools.strength.released import released
from truc_game.rules.house import TABLE_SIZES, Rules

_PARTS: dict[str, Callable[[Rules], Iterator[str]]] = {
    part.__name__: part
    for part in (
        *(contests.ladder, contests.master, contests.houses, contests.habits, contests.exploiter),
        *(contests.signals, contests.open_table),
        *(conduct.stakes, conduct.restraint, conduct.temperaments, conduct.thinking),
        *(audit.audit, audit.foresight, audit.rules_of_thumb, tour.ratings, tour.tries),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=[*_PARTS, "released"])
    parser.add_argument("--players", type=int, nargs="+", choices=TABLE_SIZES, default=[2, 4])
    parser.add_argument("--release", type=Path, help="the truc command of an earlier release")
    args = parser.parse_args()
    if "released" in args.parts and not args.release:
        parser.error("released needs --release")
    parts = _PARTS | {"released": partial(released, args.release)}
    for part in args.parts:
        for players in args.players:
            for line in parts[part](Rules(players)):
                print(f"{players} players, {line}", flush=True)


if __name__ == "__main__":
    main()
