"""The lots of every measurement."""

import random

import numpy as np

SEED = 3_141_593  # no training or tuning may use it
SEED_BITS = 48


def seed_for(*names: object) -> int:
    """The same for the same names, and unrelated for any others."""
    return random.Random(" ".join(map(str, (SEED, *names)))).getrandbits(SEED_BITS)


def lots_for(*names: object) -> np.random.Generator:
    return np.random.default_rng(seed_for(*names))
