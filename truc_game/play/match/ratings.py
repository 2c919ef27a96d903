"""The AIs' ratings, which the arena measures."""

import json
from functools import cache

from truc_game.formats.record import Sitter
from truc_game.resources import reading

TODAYS, FIRST = "ratings.json", "ratings-1.0.json"  # the second is of the AI whose records note no rating


@cache
def ratings(name: str = TODAYS) -> dict[str, dict[str, int]]:
    """Under ``two`` and ``teams``: each level, and each level with the habit of a character."""
    with reading(name) as path:
        found: dict[str, dict[str, int]] = json.loads(path.read_bytes())
    return found


def rated_name(sitter: Sitter) -> str:
    return f"{sitter.level} {sitter.habit}".strip()


def rating_of(sitter: Sitter, players: int, name: str = TODAYS) -> int | None:
    """None for a person."""
    known = ratings(name)["two" if players == 2 else "teams"]
    return known.get(rated_name(sitter), known.get(sitter.level))
