"""Deals and kinds of player, weighed together by how likely the others were to act as they did."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.batch import actions, cardsets, packing, told
from truc_game.ai.batch.hands import Hands
from truc_game.ai.belief.deals import Deals, draw_deals
from truc_game.ai.belief.players import Seated, draw_kinds, method_of
from truc_game.ai.evidence.trust import doubt
from truc_game.ai.model.acting import act
from truc_game.ai.network.features import Hearsay
from truc_game.ai.network.listening import hearsay
from truc_game.ai.network.weights import weights_for
from truc_game.ai.situation import envit_waits, hand_at, replay
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, PASS, REFUSE, Bid, Move, call_of
from truc_game.rules.talk import ADVICE, Word
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

# Set by judgement. What is added to the chance of each thing that is seen, since nobody quite follows the model.
_ODD_CARD, _ODD_CALL, _ODD_ANSWER, _ODD_PASS = 0.04, 0.001, 0.01, 0.3
_ODD_CALL_OF_A_LEVEL = 0.0001
_PLAIN_BIDS = actions.among(actions.OPEN_ENVIT, actions.SAY_TORNE, actions.BID)
_HASH = 1_000_003


class Belief(NamedTuple):
    """Equally likely deals, each with a kind of player for every seat."""

    deals: Deals
    seated: Seated
    worth: float  # the number of independent deals that they are as good as

    def only(self, rows: Ints) -> "Belief":
        return Belief(self.deals.only(rows), self.seated._replace(which=self.seated.which[rows]), self.worth)


class _Observation(NamedTuple):
    """Something that a seat did, or said that it would do."""

    at: int
    seat: int
    shown_by: Card | Bools  # a card, or a table by action
    odd: float
    last_word: bool = False  # it decided as if it could not pass


def believe(view: SeatView, seed: int, samples: int, intended: Move | None = None) -> Belief:
    """``intended`` is a call that the teammate whose word it is has said that they want to make."""
    rng = np.random.default_rng([seed % 2**64, 1])
    deals = draw_deals(view, seed, samples)
    prior = Belief(deals, draw_kinds(view, len(deals), rng), len(deals))
    observed = list(_observations(view, intended))
    if not observed:
        return prior
    weights = _likelihoods(view, prior, observed)
    weights /= weights.sum()
    evenly = (np.arange(len(deals)) + rng.random()) / len(deals)
    kept = np.minimum(weights.cumsum().searchsorted(evenly), len(deals) - 1)
    return prior.only(rng.permutation(kept))._replace(worth=1 / float(weights @ weights))


def heard_in(view: SeatView, deals: Deals, known: Hearsay) -> Hearsay:
    """By deal: what the seat knows to have been heard, and what the rivals would have signalled to each other."""
    heard = known.only(np.zeros(len(deals), np.int64))
    rivals = view.rules.rivals(view.seat)
    for rival in rivals:
        if view.profile(rival).signals and len(rivals) > 1:
            heard.heard[:, rivals, rival] = told.true_signals(deals.masks[:, rival], deals.envits[:, rival])[:, None]
    return heard


def _observations(view: SeatView, intended: Move | None) -> Iterator[_Observation]:
    advised = {(at, seat): word for at, seat, word in (*view.talk, *view.overheard) if word in ADVICE}
    for at, (before, seat, move) in enumerate(replay(view.hand)):
        leaves_it_to_a_person = any(view.is_person(mate) for mate in before.may_be_asked)
        says_nothing = move is PASS and (leaves_it_to_a_person or (at, seat) in advised)
        if seat != view.seat and not before.turning_up and not says_nothing:
            yield _of_move(view, before, at, seat, move)
    for (at, seat), word in advised.items():
        then = hand_at(view.hand, at)
        if seat != view.seat and then.waiting and not same_team(then.waiting.caller, seat):
            false = 0.0 if same_team(seat, view.seat) else doubt(view, seat).signals
            yield _Observation(at, seat, _advised(then, word), _ODD_ANSWER + false / 2, last_word=True)
    if intended and view.hand.to_act is not None:
        calls = actions.IS_ENVIT_BET if call_of(intended) in ENVIT_CALLS else actions.among(actions.RAISE_TRUC)
        yield _Observation(len(view.hand.log), view.hand.to_act, calls, _ODD_CALL, last_word=True)


def _of_move(view: SeatView, before: Hand, at: int, seat: int, move: Move) -> _Observation:
    if isinstance(move, Card):
        return _Observation(at, seat, move, _ODD_CARD)
    shown_by = _PLAIN_BIDS if isinstance(move, Bid) else actions.among(packing.action_of(move, envit_waits(before)))
    known = method_of(view, seat) is not None
    if move is PASS:
        return _Observation(at, seat, shown_by, _ODD_ANSWER if known else _ODD_PASS)
    if move in (ACCEPT, REFUSE):
        return _Observation(at, seat, shown_by, _ODD_ANSWER)
    if (shown_by & actions.IS_BET).any():
        return _Observation(at, seat, shown_by, _ODD_CALL_OF_A_LEVEL if known else _ODD_CALL)
    return _Observation(at, seat, shown_by, _ODD_CARD)


def _advised(hand: Hand, advice: Word) -> Bools:
    """The actions that a piece of advice stands for. A bluff has no more behind it than a refusal."""
    on_envit = envit_waits(hand)
    if advice is Word.WOULD_RAISE:
        return actions.IS_ENVIT_BET if on_envit else actions.among(actions.RAISE_TRUC)
    return actions.among(packing.action_of(ACCEPT if advice is Word.WOULD_ACCEPT else REFUSE, on_envit))


def _likelihoods(view: SeatView, prior: Belief, observed: list[_Observation]) -> Floats:
    """Of all that was observed, in each deal. The model is asked once, about each situation that differs."""
    deals, (kinds, which) = prior.deals, prior.seated
    spoken_at = sorted({said.at for said in (*view.talk, *view.overheard)})
    heard_by: dict[int, Hearsay] = {}
    parts, places, count = [], [], 0
    for seen in observed:
        heard_until = max((at for at in spoken_at if at <= seen.at), default=0)
        if heard_until not in heard_by:
            heard_by[heard_until] = heard_in(view, deals, hearsay(view, heard_until))
        heard = heard_by[heard_until]
        situation = deals.table.alike[deals.holdings[:, seen.seat]] * _HASH + which[:, seen.seat]
        for teammate in view.rules.teammates(seen.seat):
            situation = situation * _HASH + heard.heard[:, seen.seat, teammate]
        _, first, place = np.unique(situation, return_index=True, return_inverse=True)
        hands = _before(view, seen, deals.only(first))
        parts.append((hands, heard.only(first), which[first, seen.seat], _meaning(hands, seen)))
        places.append(count + place)
        count += len(first)
    each_hands, each_heard, each_kind, meanings = zip(*parts, strict=True)
    hands, heard = packing.joined(each_hands), Hearsay._make(map(np.concatenate, zip(*each_heard, strict=True)))
    policy = act(hands, hands.legal(), heard, kinds.only(np.concatenate(each_kind)), weights_for(hands.players))
    likely = (policy * np.concatenate(meanings)).sum(axis=1, dtype=float)
    fits: Floats = np.prod([likely[place] + seen.odd for seen, place in zip(observed, places, strict=True)], axis=0)
    return fits


def _before(view: SeatView, seen: _Observation, deals: Deals) -> Hands:
    """The hand as the seat found it, with its cards as each deal has them."""
    hands = packing.packed(view.hand, seen.at).only(np.zeros(len(deals), np.int64))
    hands.held[:, seen.seat] = packing.still_held(deals.masks[:, seen.seat], view.hand, seen.seat, seen.at)
    hands.envits[:, seen.seat] = deals.envits[:, seen.seat]
    return hands.put_last_to(seen.seat) if seen.last_word else hands


def _meaning(hands: Hands, seen: _Observation) -> Bools:
    """By hand and action: whether the table would have seen it as what was observed."""
    means = np.zeros((len(hands.ma), actions.ACTIONS), bool)
    if isinstance(seen.shown_by, Card):
        strengths = cardsets.STRENGTH[cardsets.slots(hands.held[:, seen.seat])]
        means[:, : actions.DOWN] = seen.shown_by.strength == strengths.T
    else:
        means[:] = seen.shown_by
    return means
