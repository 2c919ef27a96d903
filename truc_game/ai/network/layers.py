"""A small network of dense layers, and how to run it."""

import numpy as np

from truc_game.ai.arrays import Floats

Network = list[Floats]  # each layer's weights, then its bias


def activations(network: Network, inputs: Floats) -> list[Floats]:
    """The inputs, then each layer's output. A network with fewer inputs than are given takes the first of them."""
    layers = [inputs[:, : len(network[0])]]
    for index in range(0, len(network), 2):
        layer = layers[-1] @ network[index]
        layer += network[index + 1]
        layers.append(layer if index == len(network) - 2 else np.maximum(layer, 0, out=layer))
    return layers
