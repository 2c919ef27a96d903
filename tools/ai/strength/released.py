"""The master against that of an earlier release, which plays through its own ``truc advise``."""

import json
import os
from functools import partial
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

from tools.ai.strength.contests import Contestant, master_against
from truc_game.ai.policy import Policy
from truc_game.formats.record import Record, write_record
from truc_game.rules.match import Match
from truc_game.rules.view import SeatView


def against_release(truc: Path, players: int, number: int) -> dict[str, Any]:
    """The release is a stranger to the master."""
    command, apart = [str(truc), "advise", "--level", "master", "-"], os.environ | {"PYTHONPATH": ""}
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=apart) as release:  # or it might import this checkout
        return master_against(players, "master", number, Contestant(partial(_ask, release)))


def _ask(release: "Popen[str]", match: Match, view: SeatView, seed: int) -> Policy:
    if len(view.legal) == 1:
        return {view.legal[0]: 1.0}
    assert release.stdin and release.stdout
    record = Record(match, signals=match.rules.players > 2)
    print(json.dumps(json.loads(write_record(record))), file=release.stdin, flush=True)
    printed = json.loads(release.stdout.readline())["policy"]
    chances = {move: printed[str(move)] for move in view.legal if printed.get(str(move))}
    return {move: chance / sum(chances.values()) for move, chance in chances.items()}  # they are printed rounded
