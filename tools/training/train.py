"""Train the master from nothing, or an exploiter from the master's weights. A stopped run goes on from its checkpoint.

python -m tools.training.train master
python -m tools.training.train exploiter --players 4
"""

import argparse
import pickle
import time
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from tools.training.learner import Learner, Pace
from tools.training.lineups import EXPLOITER, FINISHING, MASTER, Lineup
from tools.training.tables import Tables
from truc_game.ai.network.weights import Weights, load_weights, master_weights, weights_name
from truc_game.resources import ASSETS
from truc_game.storage.files import write_atomically

RUNS = Path("build/training")

# Set by judgement, and by short runs.
_HANDS = {"two": 14_000_000, "teams": 20_000_000}
_ROTAS = {"two": [{2: 2048}], "teams": [{4: 2048, 6: 640}, {4: 2048, 8: 512}]}  # the tables of each size in a round
_RATE, _LEAST_RATE, _SETTLES = 8e-3, 5e-5, 1_500_000  # the rate falls with the root of the hands, in units of so many
_ENTROPY, _LEAST_ENTROPY = 0.03, 0.005
_COOLS = 6_000_000  # over so many last hands the rate falls to its least
_FINISHING_HANDS, _FINISHING_RATE = 5_000_000, 1e-3  # for teams, after the others
_ALIKE_HANDS, _ALIKE_RATE, _ALIKE = 6_000_000, 1.6e-3, 0.8  # and then at tables where, so often, both teams talk alike
_AVERAGING = 0.01
_EXPLOITER_RATE = 6e-4
_WATCHES = 0.12  # the share of a run from given weights in which only its new critic learns
_ROUNDS = 100  # between checkpoints


def exploiter_file(players: int) -> Path:
    """It is named after the weights that it hunts, so that new ones never meet an old exploiter."""
    target = zlib.crc32(b"".join(part.tobytes() for part in master_weights(players).network))
    return RUNS / f"exploiter-{players}-{target:08x}.npz"


def save_weights(weights: Weights, path: Path) -> None:
    draft = RUNS / f"draft-{path.name}"
    np.savez_compressed(draft, *(part.astype(np.float16) for part in weights.network), equity=weights.equity)
    draft.replace(path)


def master_pace(hands: int, done: float) -> Pace:
    age, warmth = 1 + done * hands / _SETTLES, min((1 - done) * hands / _COOLS, 1)
    return Pace(_LEAST_RATE + warmth * _RATE / age**0.5, _LEAST_ENTROPY + warmth * _ENTROPY / age, _AVERAGING)


def _finishing_pace(done: float) -> Pace:
    return Pace(_LEAST_RATE + _FINISHING_RATE * (1 - done), _LEAST_ENTROPY, _AVERAGING)


def _pace_from_weights(rate: float, done: float) -> Pace:
    if done < _WATCHES:
        return Pace(_RATE, _LEAST_ENTROPY, _AVERAGING, critic_only=True)
    return Pace(_LEAST_RATE + rate * (1 - done), _LEAST_ENTROPY, _AVERAGING)


def run(learner: Learner, checkpoint: Path, done: Callable[[Learner], float], pace: Callable[[float], Pace]) -> Learner:
    """Learn until ``done`` reaches 1, from the checkpoint if there is one."""
    if checkpoint.exists():
        learner = pickle.loads(checkpoint.read_bytes())
    while done(learner) < 1:
        began = time.process_time()
        learner.learn(pace(done(learner)))
        learner.seconds += time.process_time() - began
        if not learner.rounds % _ROUNDS or done(learner) >= 1:
            write_atomically(checkpoint, pickle.dumps(learner))
            print(f"{checkpoint.stem}: {learner.hands} hands in {learner.seconds:.0f} s", flush=True)
    return learner


def _rota(name: str, lineups: Sequence[Lineup], rng: np.random.Generator, alike: float = 0.0) -> list[list[Tables]]:
    return [[Tables(*size, lineups, rng, alike=alike) for size in sizes.items()] for sizes in _ROTAS[name]]


def _from_nothing(name: str, seed: int) -> Learner:
    rng, pace = np.random.default_rng(seed), partial(master_pace, _HANDS[name])
    learner = Learner(_rota(name, MASTER, rng), MASTER, rng)
    return run(learner, RUNS / f"{name}.checkpoint", lambda at: at.hands / _HANDS[name], pace)


def _finished(learner: Learner) -> Weights:
    learner.meet(FINISHING)
    checkpoint, path = RUNS / "teams-finishing.checkpoint", RUNS / "teams-finished.npz"
    learner = run(learner, checkpoint, lambda at: (at.hands - _HANDS["teams"]) / _FINISHING_HANDS, _finishing_pace)
    save_weights(learner.weights, path)
    return load_weights(path)


def _among_alike(start: Weights, seed: int) -> Weights:
    rng, pace = np.random.default_rng(seed), partial(_pace_from_weights, _ALIKE_RATE)
    learner = Learner(_rota("teams", FINISHING, rng, _ALIKE), FINISHING, rng, start.network)
    return run(learner, RUNS / "teams-alike.checkpoint", lambda at: at.hands / _ALIKE_HANDS, pace).weights


def train_master(name: str, seed: int) -> None:
    learner = _from_nothing(name, seed)
    weights = _among_alike(_finished(learner), seed) if name == "teams" else learner.weights
    save_weights(weights, ASSETS / f"master/{name}.npz")


def train_exploiter(players: int, seed: int, minutes: float) -> None:
    rng, path = np.random.default_rng(seed), exploiter_file(players)
    rota = [[Tables(players, _ROTAS[weights_name(players)][0][players], EXPLOITER, rng, usual=True)]]
    learner = Learner(rota, EXPLOITER, rng, master_weights(players).network, hunts=True)
    pace = partial(_pace_from_weights, _EXPLOITER_RATE)
    learner = run(learner, path.with_suffix(".checkpoint"), lambda at: at.seconds / 60 / minutes, pace)
    save_weights(master_weights(players)._replace(network=learner.weights.network), path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("master", "exploiter"))
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 4), default=[2, 4], help="4 serves 6 and 8 too")
    parser.add_argument("--minutes", type=float, default=30, help="of processor time for an exploiter")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    RUNS.mkdir(parents=True, exist_ok=True)
    for players in args.players:
        if args.what == "master":
            train_master(weights_name(players), args.seed)
        else:
            train_exploiter(players, args.seed, args.minutes)


if __name__ == "__main__":
    main()
