"""Random play in the rules core, and in RLCard's Leduc hold'em."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial

from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.rules.match import Match, Standing, shuffled_deal


def _rate(game: Callable[[], int]) -> float:
    decisions, began = 0, time.process_time()
    while time.process_time() - began < 3:
        decisions += game()
    return decisions / (time.process_time() - began)


def _truc(players: int, rng: random.Random) -> int:
    match, decisions = Match.begin(Rules(players), Standing(0)), 0
    while match.winner is None:
        match, _ = match.deal(shuffled_deal(players, rng))
        while (seat := match.to_act) is not None:
            match, _ = match.play(rng.choice(match.view(seat).legal))
            decisions += 1
    return decisions


def engine() -> Iterator[str]:
    import rlcard

    rng, table = random.Random(1), rlcard.make("leduc-holdem", {"seed": 1})

    def leduc() -> int:
        (state, _), decisions = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    theirs = _rate(leduc)
    for players in TABLE_SIZES:
        ours = _rate(partial(_truc, players, rng))
        yield f"decisions a second, {players} seats: {ours:,.0f}, Leduc {theirs:,.0f}, {ours / theirs:.2f}×"
