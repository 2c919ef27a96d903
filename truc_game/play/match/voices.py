"""What the regulars say at a public occasion, from ``assets/voices/``. It is given no card that is not on the table."""

import json
import random
from enum import StrEnum, auto
from functools import cache

from truc_game.ai.belief.memory import Opinion, opinions
from truc_game.ai.players.characters import CHARACTERS
from truc_game.resources import reading
from truc_game.rules.view import Memory


class Occasion(StrEnum):
    GREETING = auto()
    TRICK_TAKEN = auto()
    PARDA = auto()
    HAND_WON = auto()
    HAND_LOST = auto()
    SCARED_OFF = auto()  # the speaker's bet was refused
    ENVIT_WON = auto()
    ENVIT_LOST = auto()
    BLUFF_SEEN = auto()
    BLUFF_CAUGHT = auto()
    CAMA_STAKED = auto()
    CAMA_WON = auto()
    CAMA_LOST = auto()
    MATCH_WON = auto()
    MATCH_LOST = auto()
    # For these, all of one temperament share their lines.
    SHOWS_BLUFF = auto()
    SHOWS_STRENGTH = auto()
    FOOLED = auto()  # by a bluff that has been shown
    GOOD_FOLD = auto()
    BRAVE_CALL = auto()
    SUSPICIOUS = auto()  # on accepting the bet of someone who has been seen to bluff
    CARD_WASTED = auto()  # by a teammate
    PRAISES_BLUFF = auto()
    PRAISES_FOLD = auto()
    PRAISES_CALL = auto()
    TEASED = auto()
    PRAISED = auto()
    RECALLS_BLUFFS = auto()  # these six greet a player who has been met before
    RECALLS_REFUSALS = auto()
    RECALLS_CALLS = auto()
    RECALLS_HONESTY = auto()
    RECALLS_WIN = auto()
    RECALLS_LOSS = auto()
    TITLE_WON = auto()
    TITLE_CONCEDED = auto()


# How often someone speaks. The commoner the occasion, the less, so that a match does not use its lines up.
_CHANCES = {
    Occasion.TRICK_TAKEN: 0.1,
    Occasion.PARDA: 0.3,
    Occasion.HAND_WON: 0.15,
    Occasion.HAND_LOST: 0.15,
    Occasion.SCARED_OFF: 0.2,
    Occasion.ENVIT_WON: 0.3,
    Occasion.ENVIT_LOST: 0.3,
    Occasion.SUSPICIOUS: 0.7,
    Occasion.BRAVE_CALL: 0.6,
    Occasion.CARD_WASTED: 0.6,
    Occasion.PRAISES_BLUFF: 0.4,
    Occasion.PRAISES_CALL: 0.7,
}


_RECALLED = {
    Opinion.BLUFFS: Occasion.RECALLS_BLUFFS,
    Opinion.GIVES_WAY: Occasion.RECALLS_REFUSALS,
    Opinion.PAYS_TO_SEE: Occasion.RECALLS_CALLS,
    Opinion.HONEST: Occasion.RECALLS_HONESTY,
}


def recollections(memory: Memory) -> list[Occasion]:
    """What a rival might bring up on meeting the player again."""
    result = [] if memory.won is None else [Occasion.RECALLS_WIN if memory.won else Occasion.RECALLS_LOSS]
    return [*(_RECALLED[opinion] for opinion in opinions(memory)), *result]


@cache
def lines_of(character: str) -> dict[Occasion, list[str]]:
    """In English, as the catalogues know them."""
    written = _written(CHARACTERS[character].temperament) | _written(character)
    return {occasion: written[occasion] for occasion in Occasion}


def _written(name: str) -> dict[str, list[str]]:
    with reading(f"voices/{name}.json") as path:
        lines: dict[str, list[str]] = json.loads(path.read_bytes())
        return lines


class Voices:
    """It lasts from match to match. Nobody repeats a line before having said all the others for that occasion."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._unsaid: dict[tuple[str, Occasion], list[str]] = {}
        self._last: dict[tuple[str, Occasion], str] = {}

    def remark(self, occasion: Occasion, speakers: dict[int, str]) -> tuple[int, str] | None:
        """Perhaps one of some seats, each given with its character, and what they say."""
        seats = [seat for seat, character in speakers.items() if character in CHARACTERS]
        if not seats or self._rng.random() >= _CHANCES.get(occasion, 1):
            return None
        seat = self._rng.choice(seats)
        key = speakers[seat], occasion
        unsaid = self._unsaid[key] = self._unsaid.get(key) or list(lines_of(speakers[seat])[occasion])
        line = self._last[key] = self._rng.choice([line for line in unsaid if line != self._last.get(key)] or unsaid)
        unsaid.remove(line)
        return seat, line
