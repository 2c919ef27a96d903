"""Train the AI's networks from nothing. A stopped run goes on from its checkpoint.

python -m tools.ai.training.train                     all of them
python -m tools.ai.training.train chances             only those of the heuristics, keeping the policy
python -m tools.ai.training.train policy --players 2
python -m tools.ai.training.train policy --further    train the shipped policies on, for a short run
"""

import argparse
import pickle
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np

from tools.ai.training.chances import ChanceLearner
from tools.ai.training.learner import Learner, Pace
from tools.ai.training.lineups import FOR_CHANCES, FOR_POLICY, Lineup
from tools.ai.training.tables import Tables
from truc_game.ai.network.layers import Network
from truc_game.ai.network.weights import NETWORKS, Weights, load_weights, weights_name
from truc_game.resources import ASSETS
from truc_game.storage.files import write_atomically

RUNS = Path("build/training")

# Set by judgement, and by short runs.
_ROTAS = {"two": [{2: 2048}], "teams": [{4: 2048, 6: 640}, {4: 2048, 8: 512}]}  # the tables of each size in a round
_COUNTING_HANDS, _READING_HANDS = {"two": 500_000, "teams": 600_000}, {"two": 1_600_000, "teams": 1_400_000}
_POLICY_HANDS, _FURTHER_HANDS = {"two": 11_000_000, "teams": 31_000_000}, {"two": 3_000_000, "teams": 5_000_000}
_CHANCES_RATE = 4e-3
_RATE, _FURTHER_RATE, _LEAST_RATE = 5e-3, 2.2e-3, 5e-5
_ENTROPY, _LEAST_ENTROPY = 0.04, {"two": 0.025, "teams": 0.012}  # the first is added at the start, and fades
_AVERAGING = {"two": 0.003, "teams": 0.01}  # a long average spans the cycles that self-play has left
_ROUNDS = 100  # between checkpoints


class Run(Protocol):
    rounds: int
    hands: int
    seconds: float


_Run = TypeVar("_Run", bound=Run)


def save_weights(weights: Weights, path: Path) -> None:
    parts = {
        f"{name}_{index:02}": part.astype(np.float16)
        for name in NETWORKS
        for index, part in enumerate(getattr(weights, name))
    }
    draft = RUNS / f"draft-{path.name}"
    np.savez_compressed(draft, equity=weights.equity, **parts)
    draft.replace(path)


def run(learner: _Run, checkpoint: Path, hands: int, learn: Callable[[_Run, float], object]) -> _Run:
    """Learn from so many hands, going on from the checkpoint if there is one. ``learn`` is told the share done."""
    if checkpoint.exists():
        learner = pickle.loads(checkpoint.read_bytes())
    while learner.hands < hands:
        began = time.process_time()
        learn(learner, learner.hands / hands)
        learner.seconds += time.process_time() - began
        if not learner.rounds % _ROUNDS or learner.hands >= hands:
            write_atomically(checkpoint, pickle.dumps(learner))
            print(f"{checkpoint.stem}: {learner.hands} hands in {learner.seconds:.0f} s", flush=True)
    return learner


def policy_pace(name: str, rate: float, done: float) -> Pace:
    left = 1 - done
    return Pace(_LEAST_RATE + rate * left, _LEAST_ENTROPY[name] + _ENTROPY * left**3, _AVERAGING[name])


def _rota(name: str, lineups: Sequence[Lineup], rng: np.random.Generator) -> list[list[Tables]]:
    return [[Tables(*size, lineups, rng) for size in sizes.items()] for sizes in _ROTAS[name]]


def _chance_network(name: str, seed: int, counting: Network | None) -> Network:
    def learn(learner: ChanceLearner, done: float) -> None:
        learner.learn(_LEAST_RATE + _CHANCES_RATE * (1 - done))

    rng = np.random.default_rng(seed)
    part, hands = ("reading", _READING_HANDS) if counting else ("counting", _COUNTING_HANDS)
    learner = ChanceLearner(_rota(name, FOR_CHANCES, rng), rng, counting)
    return run(learner, RUNS / f"{name}-{part}.checkpoint", hands[name], learn).network


def _with_chances(weights: Weights, name: str, seed: int) -> Weights:
    counting = _chance_network(name, seed, None)
    return weights._replace(counting=counting, reading=_chance_network(name, seed, counting))


def _with_policy(weights: Weights, name: str, seed: int) -> Weights:
    hands, rate = (_FURTHER_HANDS[name], _FURTHER_RATE) if weights.policy else (_POLICY_HANDS[name], _RATE)

    def learn(learner: Learner, done: float) -> None:
        learner.learn(policy_pace(name, rate, done))

    rng = np.random.default_rng(seed)
    learner = Learner(_rota(name, FOR_POLICY, rng), weights, rng)
    return run(learner, RUNS / f"{name}-policy.checkpoint", hands, learn).weights


def main() -> None:
    stages = {"chances": _with_chances, "policy": _with_policy}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("only", nargs="?", choices=stages)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 4), default=[2, 4], help="4 serves 6 and 8 too")
    parser.add_argument("--further", action="store_true", help="start from the shipped policy")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    RUNS.mkdir(parents=True, exist_ok=True)
    for name in map(weights_name, args.players):
        path = ASSETS / f"master/{name}.npz"
        weights = load_weights(path) if args.only or args.further else Weights([], [], [], np.zeros(0))
        if args.only == "policy" and not args.further:
            weights = weights._replace(policy=[])
        for stage in [args.only] if args.only else stages:
            weights = stages[stage](weights, name, args.seed)
        save_weights(weights, path)


if __name__ == "__main__":
    main()
