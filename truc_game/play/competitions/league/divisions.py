"""The divisions, from ``assets/league.json``, the top one first."""

import json
from functools import cache
from typing import NamedTuple

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import EVENINGS
from truc_game.formats.record import rules_from
from truc_game.resources import reading
from truc_game.rules.house import Rules
from truc_game.storage.career import Lineup

_PLAYERS = 4


class Division(NamedTuple):
    number: int
    rules: Rules
    teams: tuple[Lineup, ...]  # in the order in which the player meets them
    strong: bool  # its rivals play a level higher, and leave their habits at home


@cache
def divisions() -> dict[int, Division]:
    found = {}
    with reading("league.json", FileError) as path:
        for number, written in enumerate(json.loads(path.read_bytes()), 1):
            teams = tuple(tuple(team.split()) for team in written["teams"])
            if [sum(name in CHARACTERS for name in team) for team in teams] != [_PLAYERS // 2] * EVENINGS:
                raise ValueError(f"division {number} needs {EVENINGS} pairs of known characters")
            found[number] = Division(number, rules_from(_PLAYERS, written["rules"], ()), teams, written["strong"])
    return found
