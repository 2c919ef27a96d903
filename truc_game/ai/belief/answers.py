"""How a teammate would answer the bet that waits, over all the cards that they may hold."""

from typing import NamedTuple

import numpy as np

from truc_game.ai.batch import actions, packing, told
from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.belief.players import own_kind
from truc_game.ai.holdings import mask_of
from truc_game.ai.model.acting import act
from truc_game.ai.model.kinds import Kinds, Method
from truc_game.ai.network.listening import hearsay
from truc_game.ai.network.weights import weights_for
from truc_game.rules.cards import envit_value
from truc_game.rules.view import SeatView

_DEALS = 200


class Answers(NamedTuple):
    """The chance of each. In the other cases they accept, or raise a truc."""

    refuses: float
    bets_envit: float  # opens it or raises it


def likely_answers(view: SeatView, teammate: int, method: Method, seed: int) -> Answers:
    """If the teammate played by that method, had the last word, and knew all that the seat knows."""
    deals = draw_deals(view, seed, _DEALS)
    rows = np.zeros(len(deals), np.int64)
    hands, heard = packing.packed(view.hand).only(rows), hearsay(view).only(rows)
    hands.held[:, teammate] = packing.still_held(deals.masks[:, teammate], view.hand, teammate)
    hands.envits[:, teammate] = deals.envits[:, teammate]
    hands = hands.put_last_to(teammate)
    own_cards, own_envit = np.array(mask_of(view.dealt)), np.array(envit_value(view.dealt))
    heard.heard[:, teammate], heard.trust[:, teammate] = heard.heard[:, view.seat], heard.trust[:, view.seat]
    heard.heard[:, teammate, view.seat] = told.true_signals(own_cards, own_envit) | told.EXACT_ENVIT[own_envit]
    kinds = Kinds.of([own_kind(view, method)]).only(rows)
    policy = act(hands, hands.legal(), heard, kinds, weights_for(hands.players)).mean(axis=0)
    refuses = float(policy[[actions.REFUSE_TRUC, actions.REFUSE_ENVIT]].sum())
    bets_envit = float(policy[actions.IS_ENVIT_BET].sum())
    return Answers(refuses, bets_envit)
