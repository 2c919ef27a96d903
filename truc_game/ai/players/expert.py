"""An expert: reads the hidden cards from all it has seen, plays for the cama, and bluffs in proportion.

Its numbers were set by judgement, and checked in the arena. Gains are in swings: see ``equity.SWING_POINTS``.
"""

from truc_game.ai.inference.habits import Habit, refusal_of
from truc_game.ai.policy import Choice, Policy, Temperament, first_of
from truc_game.ai.search.cardplay import sensible_card
from truc_game.ai.search.outlook import Outlook
from truc_game.ai.situation import envit_waits, partner_follows, table_best
from truc_game.ai.thresholds import Threshold
from truc_game.rules.moves import (
    ACCEPT,
    ENVIT_CALLS,
    FALTA,
    JOC_FORA,
    PASS,
    REFUSE,
    TORNE,
    TRUC_CALLS,
    Bid,
    FaceDown,
    Move,
    call_of,
)
from truc_game.rules.view import SeatView

_SAMPLES = 240
_BID_STEPS = (3, 5)  # of the many free bids, these sizes over the standing one are enough to weigh

# What accepting must gain over refusing.
_ACCEPTS = Threshold(0.0, 0.02)
_ACCEPTS_FOR_PARTNER = Threshold(0.15, 0.02)

# What a call must gain to be better than waiting.
_TRUC_PATIENCE = (0.16, 0.07, 0.01)  # by trick: an early truc frightens off the hands that would pay
_OPENS_ENVIT = Threshold(0.04)
_OPENS_BEFORE_PARTNER = Threshold(0.12)
_RAISES_ENVIT = Threshold(0.03)
_SAYS_STRONG_TORNE = Threshold(-0.04)
_FALTA_MARGIN = 0.12  # over a plain call, as the reckoning of a falta is the least sure
_CARD_MARGIN = 0.02  # over the sensible card: less is noise

# By the chance of winning the bet.
_STRONG, _BLUFF_BELOW = 0.8, 0.45

# How much of the time to make a call that pays only by a refusal. More would soon be found out.
_BLUFFS_CALLING, _BLUFFS_RAISING, _BLUFFS_FOR_THE_CAMA = 0.4, 0.2, 0.05

_Values = dict[Move, float]  # the chance of the cama after each move


def expert(view: SeatView, seed: int, temperament: Temperament) -> Policy:
    outlook = Outlook(view, seed, _SAMPLES)
    values = outlook.values([move for move in view.legal if _worth_weighing(view, move)])
    if view.hand.waiting:
        quiet, otherwise = max(values[ACCEPT], values[REFUSE]), _answers(outlook, values, temperament)
    else:
        card = _best_card(view, values, outlook.swing)
        quiet, otherwise = values[card], [(card, 1.0)]
    envits = [_envit_call(outlook, call, values[call], quiet, temperament) for call in _envit_calls(outlook, values)]
    return first_of(*envits, _truc_call(outlook, values, quiet, temperament), *otherwise)


def _worth_weighing(view: SeatView, move: Move) -> bool:
    if isinstance(move, Bid):
        standing = view.hand.envit.worth if view.hand.envit else 0
        return move.points - standing in _BID_STEPS
    return move is not PASS


def _gain(outlook: Outlook, value: float, against: float, temperament: Temperament) -> float:
    return (value - against + temperament.nerve * outlook.swing) / outlook.swing


def _answers(outlook: Outlook, values: _Values, temperament: Temperament) -> list[Choice]:
    gain = _gain(outlook, values[ACCEPT], values[REFUSE], temperament)
    if PASS in outlook.view.legal:
        return [(ACCEPT, _ACCEPTS_FOR_PARTNER.passed(gain)), (PASS, 1.0)]
    return [(ACCEPT, _ACCEPTS.passed(gain)), (REFUSE, 1.0)]


def _truc_call(outlook: Outlook, values: _Values, quiet: float, temperament: Temperament) -> Choice:
    hand = outlook.view.hand
    call = next((move for move in values if move in TRUC_CALLS), None)
    if call is None:
        return None, 0.0
    stubborn = 2 - min(outlook.style.gives_way(Habit.REFUSES_TRUC), 1)  # a rival who never refuses doubles the patience
    patience = Threshold(_TRUC_PATIENCE[len(hand.tricks)] * stubborn)
    often = patience.passed(_gain(outlook, values[call], quiet, temperament))
    if (outlook.chance_if_accepted(call) if call is JOC_FORA else outlook.truc_won.mean()) < _BLUFF_BELOW:
        often *= _bluffing(outlook, call, temperament)
    elif not hand.tricks:
        often *= 1 - temperament.trap
    return call, often


def _envit_calls(outlook: Outlook, values: _Values) -> list[Move]:
    """The best plain call, and before it the falta if that is clearly better."""
    plain = [move for move in values if call_of(move) in ENVIT_CALLS and move is not FALTA]
    best = sorted(plain, key=values.__getitem__, reverse=True)[:1]
    clearly = FALTA in values and all(values[FALTA] - _FALTA_MARGIN * outlook.swing > values[call] for call in best)
    return [FALTA, *best] if clearly else best


def _envit_call(outlook: Outlook, call: Move, value: float, quiet: float, temperament: Temperament) -> Choice:
    hand, chance = outlook.view.hand, outlook.worlds.envit_won.mean()
    if call is FALTA:  # a good envit that only better ones will meet is a bluff too
        chance = outlook.chance_if_accepted(call)
    if envit_waits(hand):
        patience = _SAYS_STRONG_TORNE if call is TORNE and chance > _STRONG else _RAISES_ENVIT
    else:
        patience = _OPENS_BEFORE_PARTNER if partner_follows(hand) else _OPENS_ENVIT
        if hand.waiting:  # an envit in reply to truc leaves the truc as it stands
            quiet = outlook.standing()
    often = patience.passed(_gain(outlook, value, quiet, temperament))
    if chance < _BLUFF_BELOW:
        often *= _bluffing(outlook, call, temperament)
    elif partner_follows(hand):
        often *= 1 - temperament.trap
    return call, often


def _bluffing(outlook: Outlook, call: Move, temperament: Temperament) -> float:
    hand = outlook.view.hand
    if hand.waiting:
        at_stake, often = hand.waiting.worth, _BLUFFS_RAISING
    else:
        at_stake, often = hand.stake if call in TRUC_CALLS else 1, _BLUFFS_CALLING
    if at_stake >= hand.lacks(outlook.view.team.rivals):
        return 1.0  # there is nothing left to lose
    if call is FALTA or call is JOC_FORA:
        often = _BLUFFS_FOR_THE_CAMA
    return min(1.0, often * temperament.bluff * outlook.style.gives_way(refusal_of(hand.after(call))))


def _best_card(view: SeatView, values: _Values, swing: float) -> Move:
    """The sensible card unless another is better beyond the noise; face down when it cannot matter face up."""
    merits = {card: values[card] for card in view.playable}
    merits[sensible_card(view)] += _CARD_MARGIN * swing
    card = max(merits, key=lambda card: (merits[card], -card.strength, card))
    if view.rules.face_down and not view.hand.tricks and card.strength < max(table_best(view)):
        return FaceDown(card)
    return card
