"""An exact best response to the guarded network in one hand for two. It sees only its own cards and the table.

The tree of all that the table can see is grown a move at a time. Each node carries the rival's holdings that can reach
it, each with its chance, so a choice at a node is made for all of them together.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.ai.strength.guarded import HOLDINGS, guarded, with_cards
from tools.ai.strength.seeds import lots_for
from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.batch import actions, cardsets, packing
from truc_game.ai.batch.hands import Hands
from truc_game.ai.holdings import mask_of
from truc_game.ai.search.rollouts import cama_chances
from truc_game.ai.situation import envit_waits, replay
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.house import Rules
from truc_game.rules.moves import FOLD, Move
from truc_game.rules.view import SeatView

_RESPONDER, _RIVAL = range(2)
_SIGHTS = cardsets.NO_CARD + actions.ACTIONS  # what the table can see done: a card, or after those another action
_OFF_THE_NETWORK = 0.01  # the search makes moves that the network would not
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly, however many are taken


class Values(NamedTuple):
    """The responder's chance of the cama."""

    best: float
    plain: float  # if it plays as its rival does


class _Rows(NamedTuple):
    node: Ints
    holding: Ints  # the rival's
    reach: Floats  # the chance of that holding, and of the rival's moves with it

    def only(self, rows: Ints | Bools) -> "_Rows":
        return _Rows(self.node[rows], self.holding[rows], self.reach[rows])


class _Layer(NamedTuple):
    """The nodes after so many moves."""

    parent: Ints
    sight: Ints
    chosen: Bools  # by the responder
    share: Floats  # the chance that its plain play goes there from the parent; 1 after a move of the rival's
    paid: Floats  # where the hand is over: its value, times the chance of the rows


class _Tree:
    def __init__(self, start: Hand, own: int, possible: Ints, reach: Floats, least: float = 0) -> None:
        """Where the rival's moves have less than the ``least`` chance, the responder has only its plain move."""
        self._own, self._least = own, least
        self._hands = {(0, 0): start}
        self.layers: list[_Layer] = []
        rows = _Rows(np.zeros_like(possible), possible, reach / reach.sum())
        nodes, plainly = packing.packed(start), np.full(1, not least)
        while len(rows.node):
            nodes, rows, plainly = self._grow(nodes, rows, plainly)

    def _grow(self, nodes: Hands, rows: _Rows, plainly: Bools) -> tuple[Hands, _Rows, Bools]:
        """Add a layer. ``plainly`` is whether the responder's plain play reaches each node."""
        ours = (nodes.to_act == _RESPONDER) & (nodes.winner < 0)
        options, plain = self._options(nodes, rows, ours, plainly)
        row, action = np.nonzero(options)
        node, holding, reach = rows.only(row)
        mover = np.where(ours[node], self._own, holding)
        held = HOLDINGS.mask[mover] & ~nodes.shown[nodes.rows, nodes.to_act][node]
        card = cardsets.slots(held)[np.minimum(action, actions.LOW), np.arange(len(row))]
        sights = np.where(action <= actions.LOW, card, cardsets.NO_CARD + action)
        children, first, child = np.unique(node * _SIGHTS + sights, return_index=True, return_inverse=True)
        parent, sight = np.divmod(children, _SIGHTS)
        after = nodes.only(parent).after(action[first], card[first])
        rows = _Rows(child, holding, reach * options[row, action])
        share, over = np.where(ours[parent], plain[parent, action[first]], 1), after.winner[child] >= 0
        self.layers.append(_Layer(parent, sight, ours[parent], share, self._paid(after, rows.only(over))))
        return after, rows.only(~over), plainly[parent] & (share > 0)

    def _options(self, nodes: Hands, rows: _Rows, ours: Bools, plainly: Bools) -> tuple[Floats, Floats]:
        """By row and action, the rival's chance of it or 1 for the responder; and by node, its plain play."""
        hand_at, own = partial(self._hand, len(self.layers)), np.full(len(ours), self._own)
        legal, plain = np.zeros((2, len(ours), actions.ACTIONS), np.float32)
        legal[ours] = with_cards(nodes, nodes.rows[ours], own[ours]).legal()
        remote = ours & (np.bincount(rows.node, rows.reach, len(ours)) < self._least)
        if len(asked := np.flatnonzero(ours & (plainly | remote))):
            plain[asked] = guarded(nodes, asked, own[asked], hand_at)
        legal[remote] = np.arange(actions.ACTIONS) == plain[remote].argmax(axis=1)[:, None]
        options = legal[rows.node]
        if len(theirs := np.flatnonzero(~ours[rows.node])):
            options[theirs] = guarded(nodes, rows.node[theirs], rows.holding[theirs], hand_at)
        return options, plain

    def _paid(self, nodes: Hands, ended: _Rows) -> Floats:
        lead = HOLDINGS.envit[self._own] - HOLDINGS.envit[ended.holding]
        winner = np.where(lead == 0, nodes.ma[0], np.where(lead > 0, _RESPONDER, _RIVAL))
        by_winner = np.array([cama_chances(nodes, np.full_like(nodes.ma, team)) for team in (_RESPONDER, _RIVAL)])
        paid: Floats = np.bincount(ended.node, ended.reach * by_winner[winner, ended.node], len(nodes.ma)).astype(float)
        return paid

    def _hand(self, depth: int, node: int) -> Hand:
        if (depth, node) not in self._hands:
            layer = self.layers[depth - 1]
            before = self._hand(depth - 1, int(layer.parent[node]))
            self._hands[depth, node] = before.after(_move(before, int(layer.sight[node])))
        return self._hands[depth, node]


def _move(hand: Hand, sight: int) -> Move:
    calls = (move for move in hand.legal(()) if move is not FOLD)
    by_sight = {cardsets.NO_CARD + packing.action_of(call, envit_waits(hand)): call for call in calls}
    return by_sight[sight] if sight in by_sight else cardsets.DECK[sight]


def _values(layers: list[_Layer]) -> Iterator[tuple[Floats, Floats]]:
    """The best and the plain value of each node, a layer at a time from the last to the root."""
    best = plain = layers[-1].paid
    yield best, plain
    for layer, paid in zip(layers[::-1], [*(above.paid for above in layers[-2::-1]), np.zeros(1)], strict=True):
        chosen = np.zeros_like(paid)
        np.maximum.at(chosen, layer.parent, best * layer.chosen)
        best = paid + chosen + np.bincount(layer.parent, best * ~layer.chosen, len(paid))
        plain = paid + np.bincount(layer.parent, plain * layer.share, len(paid))
        yield best, plain


def respond(start: Hand, own: int, possible: Ints) -> Values:
    """For seat 0, with the holding ``own``, against some equally likely ones. It never folds."""
    *_, (best, plain) = _values(_Tree(start, own, possible, np.ones(len(possible))).layers)
    return Values(float(best[0]), float(plain[0]))


def best_move(view: SeatView, least: float) -> Move:
    """Of seat 0 in mid-hand, against the holdings that the network's moves so far make likely."""
    own = int(HOLDINGS.of_masks(np.array([mask_of(view.dealt)]))[0])
    shown = mask_of(card for seat, card in view.hand.plays if seat == _RIVAL)
    possible = np.flatnonzero(HOLDINGS.mask & (HOLDINGS.mask[own] | shown) == shown)
    reach = np.ones(len(possible))
    for before, seat, move in replay(view.hand):
        if seat == _RIVAL:
            reach *= _chances_of(move, before, possible) + _OFF_THE_NETWORK
    layers = _Tree(view.hand, own, possible, reach, least).layers
    *_, (best, _), _ = _values(layers)
    return _move(view.hand, int(layers[0].sight[best.argmax()]))


def _chances_of(move: Move, before: Hand, possible: Ints) -> Floats:
    nodes = packing.packed(before)
    policy = guarded(nodes, np.zeros_like(possible), possible, lambda _: before)
    if not isinstance(move, Card):
        return policy[:, packing.action_of(move, envit_waits(before))]
    strengths = cardsets.STRENGTH[cardsets.slots(HOLDINGS.mask[possible] & ~nodes.shown[0, _RIVAL])]
    chances: Floats = (policy[:, : actions.DOWN] * (move.strength == strengths.T)).sum(axis=1)
    return chances


def gain_at(points: int, number: int) -> dict[str, float]:
    """With one holding, at an even score. The numbers take the seats in turn, and spread evenly over the holdings.

    The network is worth a half against itself over both seats, so the mean of these gains is the gain over a half.
    """
    turn, dealer = divmod(number, 2)
    order = np.lexsort((HOLDINGS.envit, HOLDINGS.strengths.sum(axis=1)))
    place = (lots_for("response", points, dealer).random() + turn * _GOLDEN) % 1
    own = int(order[int(place * len(order))])
    possible = np.flatnonzero(HOLDINGS.mask & HOLDINGS.mask[own] == 0)
    values = respond(Hand.opening(Rules(players=2), dealer, (points, points)), own, possible)
    return {"gain": values.best - values.plain}
