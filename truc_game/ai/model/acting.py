"""The chance of each action for any kind of player, in a batch or from one view."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints, sigmoid, softmax, teams_of
from truc_game.ai.batch import actions, packing
from truc_game.ai.batch.choices import limited
from truc_game.ai.batch.habits import with_habits
from truc_game.ai.batch.hands import Hands
from truc_game.ai.evidence.habits import Habit
from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.model.bluffs import Chances, bluffs, limits, reckless
from truc_game.ai.model.kinds import Kind, Kinds, Method
from truc_game.ai.model.novice import novice
from truc_game.ai.model.sound import sound
from truc_game.ai.network.features import Hearsay, card_to_come, observe, words_heard
from truc_game.ai.network.layers import Network, activations
from truc_game.ai.network.listening import hearsay
from truc_game.ai.network.weights import Weights, weights_for
from truc_game.ai.policy import Policy
from truc_game.rules.moves import ENVIT_CALLS, Bid, Move, call_of, is_call
from truc_game.rules.view import SeatView

# How a temperament shifts the policy network's logits. Set by judgement.
_NERVE_AS_LOGIT, _TRAP_AS_LOGIT = 14, -2
_BACKS_A_BET = actions.IS_BET | actions.among(actions.ACCEPT_TRUC, actions.ACCEPT_ENVIT)
_CLUB_HEEDS = 0.5  # so much of a name for bluffing, since it reads little into a call to begin with
_LEAST_BLUFF = 1e-3  # its logarithm is taken


def chances_by(network: Network, inputs: Floats) -> Chances:
    return Chances(*sigmoid(activations(network, inputs)[-1]).T)


def act(
    hands: Hands, legal: Bools, heard: Hearsay, kinds: Kinds, weights: Weights, inputs: Floats | None = None
) -> Floats:
    """By hand and action, for whichever seat has the word in each. ``inputs`` saves observing the hands again."""
    inputs = observe(hands, heard) if inputs is None else inputs
    read, counted = chances_by(weights.reading, inputs), chances_by(weights.counting, inputs)
    kinds = kinds._replace(nerve=kinds.nerve + _suspicion_of_caller(hands, kinds))
    policy = np.zeros(legal.shape, np.float32)
    masters, novices = kinds.method == Method.MASTER, kinds.method == Method.NOVICE
    if not (masters | novices).all():
        chances = np.where((kinds.method == Method.CLUB) | (kinds.method == Method.CASUAL), counted, read)
        refusing = _gives_way(heard.habits[hands.rows, teams_of(hands.to_act + 1)])
        policy = sound(hands, legal, Chances(*chances), kinds, refusing, card_to_come(hands, words_heard(hands, heard)))
    if novices.any():
        policy[novices] = novice(hands, legal, words_heard(hands, heard), kinds)[novices]
    worths = hands.worths()
    weak = bluffs(worths, read, counted)
    if masters.any():
        logits = activations(weights.policy, inputs[masters])[-1]
        policy[masters] = softmax(logits + _leanings(hands, kinds, weak)[masters], legal[masters])
    allowed = limits(hands, worths, weak, kinds.daring)
    allowed[:, [actions.REFUSE_TRUC, actions.REFUSE_ENVIT]] = ~hands.refusal_loses_cama()[:, None]
    return with_habits(limited(policy, legal, allowed), hands, legal, kinds.always, kinds.never)


def _suspicion_of_caller(hands: Hands, kinds: Kinds) -> Floats:
    caller = np.where(hands.envit_waits, hands.envit_caller, hands.truc_caller)
    heed = np.where(kinds.method == Method.CLUB, _CLUB_HEEDS, 1) * (hands.envit_waits | hands.truc_waits)
    suspicion: Floats = heed * kinds.suspicion[hands.rows, caller]
    return suspicion


def _leanings(hands: Hands, kinds: Kinds, weak: Bools) -> Floats:
    """What a temperament adds to each logit. A sly player bluffs more, and lies low early with strength."""
    lying_low = (_TRAP_AS_LOGIT * kinds.trap * (hands.trick == 0))[:, None]
    bluffing = np.log(np.maximum(kinds.bluff, _LEAST_BLUFF))[:, None]
    nerve = _BACKS_A_BET * _NERVE_AS_LOGIT * kinds.nerve[:, None]
    leanings: Floats = nerve + np.where(weak, bluffing, lying_low) * actions.IS_BET
    return leanings


def _gives_way(habits: Floats) -> Chances:
    """How often a team refuses each bet, from 0 for never to 1 for as usual and 2 for always."""
    always, never, lean = habits.reshape(len(habits), 3, -1).swapaxes(0, 1)
    refuses = (1 + always - never + 2 * lean).clip(0, 2)
    return Chances(refuses[:, Habit.REFUSES_TRUC], refuses[:, Habit.REFUSES_ENVIT])


class Position(NamedTuple):
    """The view of the seat whose word it is, as a batch of one."""

    view: SeatView
    hands: Hands
    heard: Hearsay
    inputs: Floats
    moves: dict[int, Move]  # by action
    weights: Weights

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        hands, heard = packing.as_seen(view), hearsay(view)
        return cls(view, hands, heard, observe(hands, heard), packing.moves_by_action(view), weights_for(hands.players))

    @property
    def legal(self) -> Bools:
        return actions.among(*self.moves)[None]

    @property
    def chances(self) -> Chances:
        return chances_by(self.weights.reading, self.inputs)

    @property
    def counted(self) -> Chances:
        return chances_by(self.weights.counting, self.inputs)

    def policy(self, kind: Kind) -> Policy:
        return self.by_move(act(self.hands, self.legal, self.heard, Kinds.of([kind]), self.weights, self.inputs))

    def by_move(self, policy: Floats) -> Policy:
        return {move: float(policy[0, action]) for action, move in self.moves.items()}

    def by_action(self, policy: Policy) -> Floats:
        chances = np.zeros((1, actions.ACTIONS))
        chances[0, list(self.moves)] = [policy.get(move, 0) for move in self.moves.values()]
        return chances

    def is_bluff(self, move: Move, chances: Chances | None = None) -> bool:
        """A call on a bet that the team must win is none, whatever its chances: by default, those that it reads."""
        if not is_call(move):
            return False
        weak = bluffs(self._worths(move), chances or self.chances, self.counted)
        return bool(weak[0, self._action(move)]) and not sure_bet(self.view, call_of(move) in ENVIT_CALLS)

    def is_reckless(self, move: Move) -> bool:
        if not self.is_bluff(move):
            return False
        return bool(reckless(self.hands, self._worths(move), actions.among(self._action(move))[None]).any())

    def _worths(self, move: Move) -> Ints:
        worths = self.hands.worths()
        if isinstance(move, Bid):  # a batch has one size of bid
            worths[0, actions.BID] = move.points
        return worths

    def _action(self, move: Move) -> int:
        return packing.action_of(move, bool(self.hands.envit_waits[0]))
