"""What training leaves for the game. One file serves two players, and another every table with teams."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np

from truc_game.ai.arrays import Floats
from truc_game.ai.network.layers import Network
from truc_game.resources import reading

NETWORKS = ("policy", "counting", "reading")


class Weights(NamedTuple):
    """The second and third networks each give the logits of the team's chance of the truc, and of the envit."""

    policy: Network  # the logit of each action in balanced play, which takes no notice of habits
    counting: Network  # from the cards in sight and the signals
    reading: Network  # from those, the calls and the rivals' habits
    equity: Floats  # a team's chance of the cama among equals: by its length, who is mà (0: we), and what each lacks


def weights_name(players: int) -> str:
    return "two" if players == 2 else "teams"


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        policy, counting, reads = (
            [stored[part].astype(np.float32) for part in sorted(stored.files) if part.startswith(name)]
            for name in NETWORKS
        )
        return Weights(policy, counting, reads, stored["equity"])


@cache
def _shipped(name: str) -> Weights:
    with reading(f"master/{name}.npz", BadZipFile, ZlibError) as path:
        return load_weights(path)


def weights_for(players: int) -> Weights:
    return _shipped(weights_name(players))
