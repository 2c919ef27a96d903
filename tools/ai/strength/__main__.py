"""Measures the AI and the coach, and writes docs/figures.md. All of it takes nearly two hours of one core.

python run.py tool ai.strength                          every part that is published
python run.py tool ai.strength master --effort 2        one part, with twice as many matches
python run.py tool ai.strength --effort 0               only the page, from what has been measured
python run.py tool ai.strength ratings master --write-ratings
python run.py tool ai.strength released --release OLD/bin/truc

Results are kept under build/strength until the weights or the sources change, so a run goes on where the last stopped.
"""

import argparse
import json
import os
from pathlib import Path

from tools.ai.strength.page import contests, ratings
from tools.ai.strength.page.results import Results
from tools.ai.strength.page.whole import page
from tools.ai.strength.parts import PARTS, RELEASED, against
from tools.ai.strength.running import jobs_left, run
from tools.ai.strength.store import ROOT, Store
from truc_game.resources import ASSETS


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*PARTS, RELEASED]))
    parser.add_argument("--effort", type=float, default=1, help="multiplies the number of matches and holdings")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--page", type=Path, default=ROOT / "docs" / "figures.md", help="where to write it")
    parser.add_argument("--write-ratings", action="store_true", help="replace assets/ratings.json")
    parser.add_argument("--release", type=Path, help=f"the truc command of an earlier release, for {RELEASED}")
    args = parser.parse_args()
    if unknown := set(args.parts) - {*PARTS, RELEASED}:
        parser.error(f"there is no part called {min(unknown)}")
    if RELEASED in args.parts and not (args.release and args.release.is_file()):
        parser.error(f"{RELEASED} needs --release, with the path of a truc command")
    if args.cores < 1:
        parser.error("--cores must be at least 1")
    return args


def main() -> None:
    args = _arguments()
    names = args.parts or list(PARTS)
    store = Store([*PARTS, RELEASED], args.release)
    parts = {name: against(args.release) if name == RELEASED else list(PARTS[name]()) for name in names}
    run(jobs_left(parts, args.effort, store), args.cores, store)
    results = Results(done for part in (*PARTS, RELEASED) for done in store.done(part))
    if RELEASED in names:
        print(contests.released(results))
    if set(names) != {RELEASED}:
        args.page.write_text(page(results), encoding="utf-8")
        print(f"Wrote {args.page}")
    if args.write_ratings:
        if (rated := ratings.for_the_game(results)) is None:
            raise SystemExit("The ratings need the parts ratings and master.")
        (ASSETS / "ratings.json").write_text(json.dumps(rated, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
