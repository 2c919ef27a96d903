"""How an AI follows its teammates' words, and keeps its own. A rival's never come here."""

from collections.abc import Collection

from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.policy import Policy
from truc_game.ai.situation import hand_at, still_to_follow, table_best, weakest_first
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import (
    ACCEPT,
    ENVIT,
    ENVIT_CALLS,
    REFUSE,
    TORNE,
    TRUC_CALLS,
    Call,
    Move,
    call_of,
    card_of,
    is_call,
)
from truc_game.rules.talk import ADVICE, Talk, Word
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

PLAY_WORDS = (Word.VINE_A_MI, Word.A_TU, Word.NO_TINC_RES, Word.NO_PUC, Word.MATA_LA, Word.EMPARDA)
_CARD_ORDERS = (Word.VINE_A_MI, Word.A_TU, Word.MATA_LA, Word.EMPARDA)
_DEMANDS = {Word.ENVIDA: ENVIT_CALLS, Word.TRUCA: TRUC_CALLS}
_FORBIDS = {Word.NO_ENVIDES: ENVIT_CALLS, Word.JUGA_CALLAT: (*ENVIT_CALLS, *TRUC_CALLS)}

_LEAST_CHANCE = 1e-6  # of a promised card: never 0, so that it inherits from a barred call
# Set by judgement. The share of its refusals that a seat gives up for a teammate who would play, and what is left of
# its odds of accepting when the teammate would not.
_PERSUADED, _DISSUADED = 0.75, 0.3


def persuaded(view: SeatView, policy: Policy) -> Policy:
    """An answer to a bet, leant the way of the teammates' advice."""
    advice, accepts, refuses = _advice_on_bet(view), policy.get(ACCEPT, 0.0), policy.get(REFUSE, 0.0)
    if advice is None or not refuses:
        return policy
    if advice in (Word.WOULD_ACCEPT, Word.WOULD_RAISE):
        won_over = _PERSUADED * refuses
    else:
        won_over = (accepts + refuses) * _DISSUADED * accepts / (_DISSUADED * accepts + refuses) - accepts
    return {**policy, ACCEPT: accepts + won_over, REFUSE: refuses - won_over}


def obeying(view: SeatView, policy: Policy) -> Policy:
    """A policy as changed by the teammates' orders, and by what the seat has promised them."""
    if not view.talk:
        return policy
    if call := _ordered_call(view):
        return {call: 1.0}
    if forbidden := _forbidden(view):
        policy = _hushed(view, policy, forbidden)
    card = _agreed_card(view)
    if card is None:
        return policy
    calls_only = {move: chance for move, chance in policy.items() if not card_of(move)}
    return {**calls_only, card: max(_LEAST_CHANCE, 1 - sum(calls_only.values()))}


def defied(view: SeatView, move: Move) -> Word | None:
    """The teammate's word that a move goes against, if there is one."""
    if (ordered := _ordered_call(view)) and not is_call(move):
        return Word.ENVIDA if ordered in ENVIT_CALLS else Word.TRUCA
    if (call := call_of(move)) and (word := _forbidden(view).get(call)):
        return word
    advice = _advice_on_bet(view)
    if (move is REFUSE and advice in (Word.WOULD_ACCEPT, Word.WOULD_RAISE)) or (
        move is ACCEPT and advice is Word.WOULD_REFUSE
    ):
        return advice
    card, agreed = card_of(move), _agreed_card(view)
    about_cards = [said.word for said in _heard(view) if said.word in _CARD_ORDERS and said.at >= _trick_began(view)]
    if not (about_cards and card and agreed) or card.strength == agreed.strength:
        return None
    takes_the_lead = card.strength > max(table_best(view)) > 0
    return None if takes_the_lead and about_cards[-1] in (Word.MATA_LA, Word.A_TU) else about_cards[-1]


def asked_for(view: SeatView) -> Move | None:
    """The move that the teammates' words call for."""
    advice = _advice_on_bet(view)
    answer = None if advice is None else REFUSE if advice is Word.WOULD_REFUSE else ACCEPT
    return _ordered_call(view) or answer or _agreed_card(view)


def _heard(view: SeatView) -> list[Talk]:
    return [said for said in view.talk if said.seat != view.seat]


def _standing_orders(view: SeatView) -> dict[Call, Talk]:
    """The teammates' latest order about each call."""
    about = _DEMANDS | _FORBIDS
    return {call: said for said in _heard(view) for call in about.get(said.word, ())}


def _forbidden(view: SeatView) -> dict[Call, Word]:
    return {call: said.word for call, said in _standing_orders(view).items() if said.word in _FORBIDS}


def _advice_on_bet(view: SeatView) -> Word | None:
    """A teammate's latest advice on the bet that waits."""
    bet = view.hand.waiting
    for at, _, word in reversed(_heard(view)) if bet else ():
        then = hand_at(view.hand, at).waiting if word in ADVICE else None
        if bet and then and (then.call, then.worth) == (bet.call, bet.worth):
            return word
    return None


def _ordered_call(view: SeatView) -> Move | None:
    """A call that stands ordered, and that the team has yet to make."""
    orders = _standing_orders(view)
    for call in (ENVIT, TORNE, *TRUC_CALLS):
        if call in view.legal and call in orders and orders[call].word in _DEMANDS:
            at, _, word = orders[call]
            since = [call_of(move) for seat, move in view.hand.log[at:] if same_team(seat, view.seat)]
            if set(since).isdisjoint(_DEMANDS[word]):
                return call
    return None


def _hushed(view: SeatView, policy: Policy, forbidden: Collection[Call]) -> Policy:
    quiet = {move: chance for move, chance in policy.items() if call_of(move) not in forbidden}
    instead = ACCEPT if view.hand.waiting else sensible_card(view)  # whoever wanted to raise is willing to accept
    return {**quiet, instead: quiet.get(instead, 0) + max(0.0, 1 - sum(quiet.values()))}


def _agreed_card(view: SeatView) -> Card | None:
    """The card that the team's words in this trick call for."""
    hand = view.hand
    if hand.waiting or hand.in_play_off:
        return None
    recent = [said for said in view.talk if said.at >= _trick_began(view) and said.word in PLAY_WORDS]
    words = [said.word for said in recent if said.seat != view.seat]
    promised = any(said.seat == view.seat and said.word is Word.VINE_A_MI for said in recent)
    ours, theirs = table_best(view)
    if promised and not words and ours <= max(theirs, THREE):
        words = [Word.A_TU]  # the team has played low on the strength of it
    if not words:
        return None
    cards = weakest_first(view.held)
    beating = [card for card in cards if card.strength > max(ours, theirs)]
    if words[-1] is Word.EMPARDA:
        return next((card for card in cards if card.strength == theirs > ours), None)
    if words[-1] is Word.MATA_LA and beating and theirs >= max(ours, 1):
        return beating[0]
    last = not still_to_follow(hand)
    if words[-1] is Word.VINE_A_MI or not beating or (last and ours > theirs):
        return cards[0]
    return beating[0] if last else beating[-1]


def _trick_began(view: SeatView) -> int:
    """How many moves, cards and calls, had been made when the last trick ended."""
    laid = 0
    for count, (_, move) in enumerate(reversed(view.hand.log)):
        if call_of(move) is None:
            laid += 1
        if laid > len(view.hand.table):
            return len(view.hand.log) - count
    return 0
