"""The master against that of an earlier release, which plays through its own ``truc advise``."""

import json
import os
import random
from collections.abc import Iterator
from pathlib import Path
from subprocess import PIPE, Popen

from tools.strength.contests import CLOSE, SEED
from truc_game.ai.arena.duplicate import tally
from truc_game.ai.players.levels import choose, draw
from truc_game.formats.record import Record, write_record
from truc_game.rules.house import Rules
from truc_game.rules.match import Match, Standing, seeded_deal
from truc_game.rules.moves import Move
from truc_game.rules.teams import TEAMS, Team, team_of


def released(truc: Path, rules: Rules) -> Iterator[str]:
    command, apart = [str(truc), "advise", "--level", "master", "-"], os.environ | {"PYTHONPATH": ""}
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, env=apart) as release:  # or it might import this checkout
        deals = (random.Random(f"pair {SEED} {number}").getrandbits(48) for number in range(CLOSE // 2))
        result = tally(sum(_winner(release, rules, seed, ours) is ours for ours in TEAMS) for seed in deals)
    yield f"master against the released master: {result}"


def _winner(release: "Popen[str]", rules: Rules, seed: int, ours: Team) -> Team:
    rng = random.Random(seed)
    match = Match.begin(rules, Standing(rng.randrange(rules.players)))
    while match.winner is None:
        match, _ = match.deal(seeded_deal(rules, seed, len(match.past)))
        while (seat := match.to_act) is not None:
            lot, own = rng.getrandbits(48), team_of(seat) is ours or len(match.legal) == 1
            match, _ = match.play(choose("master", match.view(seat), lot) if own else _ask(release, match, lot))
    return match.winner


def _ask(release: "Popen[str]", match: Match, lot: int) -> Move:
    """The move is drawn here from the printed policy, since a release may draw with one lot throughout."""
    assert release.stdin and release.stdout
    print(json.dumps(json.loads(write_record(Record(match)))), file=release.stdin, flush=True)
    printed = json.loads(release.stdout.readline())["policy"]
    return draw({move: printed[str(move)] for move in match.legal if str(move) in printed}, lot)
