"""Each job's result, kept under build/ for as long as nothing that it depends on changes."""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from tools.ai.strength.parts import RELEASED

ROOT = Path(__file__).resolve().parents[3]

_ALWAYS = ("assets/master/*", "truc_game/ai/**/*.py", "truc_game/rules/*.py", "tools/ai/strength/*.py")
_THE_COACH = ("truc_game/coach/**/*.py",)
_THE_TABLE = ("assets/characters.json", "truc_game/play/match/*.py", "truc_game/storage/settings.py", *_THE_COACH)
_COMPETITIONS = (
    "assets/characters.json",
    "assets/tour/stops.json",
    "assets/league.json",
    "truc_game/play/competitions/**/*.py",
)
_ALSO = {
    **dict.fromkeys(("table", "questions", "hints"), _THE_TABLE),
    "times": _THE_COACH,
    **dict.fromkeys(("ratings", "tries", "league"), _COMPETITIONS),
}
_DIGITS = 12  # of a key


class Done(NamedTuple):
    part: str
    series: str
    number: int
    seconds: float  # of the processor
    found: Any


class Store:
    """A file for each part, with a line for each job. Its name is fixed when the store is made."""

    def __init__(self, parts: list[str], release: Path | None = None, root: Path = ROOT) -> None:
        keys = {part: _key(root, part, release if part == RELEASED else None) for part in parts}
        self._files = {part: root / "build" / "strength" / f"{part}-{key}.jsonl" for part, key in keys.items()}

    def add(self, done: Done) -> None:
        self._files[done.part].parent.mkdir(parents=True, exist_ok=True)
        with self._files[done.part].open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps(done))  # so that a line which was cut short spoils no other

    def done(self, part: str) -> list[Done]:
        by_job = {(each.series, each.number): each for each in self._lines(self._files[part])}
        return [by_job[job] for job in sorted(by_job)]

    def _lines(self, path: Path) -> Iterator[Done]:
        for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
            with suppress(json.JSONDecodeError):
                yield Done(*json.loads(line))


def _key(root: Path, part: str, release: Path | None) -> str:
    digest = sha256(bytes(release.resolve()) if release else b"")
    for path in sorted(path for pattern in (*_ALWAYS, *_ALSO.get(part, ())) for path in root.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:_DIGITS]
