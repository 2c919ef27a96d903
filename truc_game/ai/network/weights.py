"""What training leaves for the game. One file serves two players, and another every table with teams."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np

from truc_game.ai.batch.actions import ACTIONS
from truc_game.ai.network.layers import Floats, Network
from truc_game.resources import reading

# After a logit for each action, the network gives one for the team's chance of the truc and one for the envit, and
# last its edge: the logit that it adds to the chance of the cama for what it has seen of the rivals.
TRUC_CHANCE, ENVIT_CHANCE, EDGE, OUTPUTS = range(ACTIONS, ACTIONS + 4)


class Weights(NamedTuple):
    network: Network
    equity: (
        Floats  # a team's chance of the cama among equals: by its length, who is mà (0: we are), and what each lacks
    )


def weights_name(players: int) -> str:
    return "two" if players == 2 else "teams"


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        layers = [stored[f"arr_{index}"].astype(np.float32) for index in range(len(stored.files) - 1)]
        return Weights(layers, stored["equity"])


@cache
def _shipped(name: str) -> Weights:
    with reading(f"master/{name}.npz", BadZipFile, ZlibError) as path:
        return load_weights(path)


def master_weights(players: int) -> Weights:
    return _shipped(weights_name(players))
