"""Gradient descent for the small networks, in numpy."""

from itertools import pairwise

import numpy as np

from truc_game.ai.arrays import Floats
from truc_game.ai.network.layers import Network

_MOMENTUM, _SQUARES = 0.9, 0.995
_TINY = 1e-12  # keeps the averages of unused weights from going denormal
_LAST_LAYER = 0.05  # it starts small, so that a fresh policy is even
_QUINTIC, _ITERATIONS = (3.4445, -4.775, 2.0315), 5  # Jordan's coefficients for the Muon optimiser
_LIKE_ADAM = 0.2  # the size of Adam's usual step, so that one rate serves both


def fresh_network(shape: tuple[int, ...], rng: np.random.Generator) -> Network:
    network: Network = []
    for inputs, outputs in pairwise(shape):
        network += [rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)), np.zeros(outputs)]
    network[-2] *= _LAST_LAYER
    return [part.astype(np.float32) for part in network]


def _evened(step: Floats) -> Floats:
    """A matrix with its singular values brought near 1, so that rare inputs are learnt as fast as common ones."""
    first, third, fifth = _QUINTIC
    step = step / (np.linalg.norm(step) + _TINY)
    for _ in range(_ITERATIONS):
        square = step.T @ step
        step = first * step + step @ (third * square + fifth * square @ square)
    evened: Floats = step
    return evened


class Descent:
    """Muon for the hidden layers' weights, and Adam for the rest."""

    def __init__(self, network: Network, decay: float = 0.0) -> None:
        self.network, self._decay, self._steps = network, decay, 0
        self._means = [np.zeros_like(part) for part in network]
        self._squares = [np.zeros_like(part) for part in network]

    def descend(self, layers: list[Floats], slope: Floats, rate: float) -> None:
        """One step, from the layers' activations and the loss's slope at each output."""
        self._steps += 1
        slope = slope.astype(np.float32) / len(slope)
        for index in reversed(range(len(layers) - 1)):
            weights, bias = layers[index].T @ slope, np.ones(len(slope), np.float32) @ slope
            if index:
                slope = slope @ self.network[2 * index].T
                slope *= layers[index] > 0
            self._step(2 * index, weights, rate, hidden=index < len(layers) - 2)
            self._step(2 * index + 1, bias, rate, hidden=False)

    def _step(self, at: int, gradient: Floats, rate: float, hidden: bool) -> None:
        part, mean, square = self.network[at], self._means[at], self._squares[at]
        gradient += _TINY
        mean += (1 - _MOMENTUM) * (gradient - mean)
        if hidden:
            part *= 1 - rate * self._decay
            part -= rate * _LIKE_ADAM * max(part.shape) ** 0.5 * _evened(mean)
            return
        square += (1 - _SQUARES) * (gradient * gradient - square)
        rate *= (1 - _SQUARES**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        part -= rate * mean / (np.sqrt(square) + _TINY**0.5 / 10)
