"""Duplicate matches in the batch: level against level, and the policy network against itself without its limits."""

import numpy as np

from tools.ai.strength.batches import Acting, duplicates, seated
from tools.ai.strength.seeds import lots_for
from truc_game.ai.arrays import Bools, Floats, Ints, softmax
from truc_game.ai.batch import actions
from truc_game.ai.batch.choices import limited
from truc_game.ai.batch.hands import Hands
from truc_game.ai.model.acting import act
from truc_game.ai.model.kinds import Kind, Kinds, Method
from truc_game.ai.network.features import Hearsay, observe
from truc_game.ai.network.layers import activations
from truc_game.ai.network.weights import weights_for
from truc_game.rules.house import Rules

PAIRS = 150  # at a time
_REFUSALS = actions.among(actions.REFUSE_TRUC, actions.REFUSE_ENVIT)


def contest(rules: Rules, acting: Acting, *names: object) -> list[int]:
    """In how many pairs the first side won neither match, one, and both."""
    wins = np.rint(2 * duplicates(rules, acting, PAIRS, lots_for(*names))).astype(int)
    return [int((wins == count).sum()) for count in range(3)]


def levels(players: int, first: str, second: str, number: int) -> list[int]:
    acting = seated(*([Kind(Method[level.upper()])] for level in (first, second)))
    return contest(Rules(players), acting, "ladder", players, first, second, number)


def limit(players: int, daring: bool, number: int) -> list[int]:
    """Over one cama: the network with a rival's limits on bluffs for the cama, or a partner's, against it with none."""
    weights, kinds = weights_for(players), Kinds.of([Kind(Method.MASTER, daring=daring)])

    def acting(hands: Hands, legal: Bools, heard: Hearsay, side: Ints) -> Floats:
        inputs, (bound, free) = observe(hands, heard), (np.flatnonzero(side == each) for each in range(2))
        policy, some = np.zeros(legal.shape, np.float32), hands.only(bound)
        policy[bound] = act(some, legal[bound], heard.only(bound), kinds.only(0 * bound), weights, inputs[bound])
        wanted = softmax(activations(weights.policy, inputs[free])[-1][:, : actions.ACTIONS], legal[free])
        policy[free] = limited(wanted, legal[free], ~(_REFUSALS & hands.refusal_loses_cama()[free, None]))
        return policy

    return contest(Rules(players, cames=1), acting, "limit", players, daring, number)
