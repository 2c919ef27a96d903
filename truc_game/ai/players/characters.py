"""The people whom the player meets, from ``assets/characters.json``."""

import json
from typing import NamedTuple

from truc_game.resources import reading


class Character(NamedTuple):
    name: str
    temperament: str  # a key of ai.policy.TEMPERAMENTS
    level: str  # these two hold in a competition; a quick match has the level that is chosen, and no habits
    habit: str = ""  # as ai.players.quirks reads it


def _characters() -> dict[str, Character]:
    with reading("characters.json") as path:
        return {key: Character(**each) for key, each in json.loads(path.read_bytes()).items()}


CHARACTERS = _characters()
