"""Moves that no reading of the others can justify: the four plain blunders, and those that another does better."""

from enum import StrEnum

from truc_game.ai.exact.certainty import sure_bet, sure_envit, sure_truc
from truc_game.ai.situation import envit_waits, still_to_follow, table_best, yet_to_play
from truc_game.rules.cards import Card
from truc_game.rules.moves import (
    ACCEPT,
    ENVIT_CALLS,
    FOLD,
    PASS,
    REFUSE,
    TRUC_CALLS,
    Bid,
    Call,
    FaceDown,
    Move,
    call_of,
    card_of,
)
from truc_game.rules.view import SeatView


class Blunder(StrEnum):
    SURE_WIN_GIVEN_UP = "sure-win-given-up"
    SURE_LOSS_BACKED = "sure-loss-backed"
    CARD_KEPT_BACK = "card-kept-back"
    CAMA_GIVEN_UP = "cama-given-up"


def blunders(view: SeatView) -> dict[Move, Blunder]:
    """The legal moves that are plain blunders. Some move is always left."""
    return _in_answer(view) if view.hand.waiting else _on_turn(view)


def _in_answer(view: SeatView) -> dict[Move, Blunder]:
    hand = view.hand
    bet = hand.waiting
    assert bet is not None
    about_envit = bet is hand.envit
    sure = sure_bet(view, about_envit)
    lacking = hand.lacks(view.team.rivals)
    if sure:
        return {REFUSE: Blunder.SURE_WIN_GIVEN_UP}
    if bet.before >= lacking:
        hopeless = (sure_envit if about_envit else sure_truc)(view) is False  # a signal may yet be false
        return {} if hopeless else {REFUSE: Blunder.CAMA_GIVEN_UP}
    if sure is False and bet.before < bet.worth:
        raises = ENVIT_CALLS if about_envit else TRUC_CALLS
        return {move: Blunder.SURE_LOSS_BACKED for move in view.legal if move is ACCEPT or call_of(move) in raises}
    return {}


def _on_turn(view: SeatView) -> dict[Move, Blunder]:
    hand, legal = view.hand, view.legal
    sure = {card: sure_truc(view, card) for card in view.playable}
    found: dict[Move, Blunder] = {}
    can_force, can_win = True in sure.values(), any(end is not False for end in sure.values())
    if FOLD in legal and can_force:
        found[FOLD] = Blunder.SURE_WIN_GIVEN_UP
    elif FOLD in legal and can_win and hand.stake >= hand.lacks(view.team.rivals):
        found[FOLD] = Blunder.CAMA_GIVEN_UP
    if hand.in_play_off or hand.turning_up:  # the rules choose the card
        return found
    if not hand.tricks:
        if can_force:
            found |= {card: Blunder.SURE_WIN_GIVEN_UP for card, end in sure.items() if not end}
        return found
    ours, theirs = table_best(view)
    top = max(card.strength for card in view.held)
    decides = hand.taken[-1] is None or len(hand.tricks) == 2
    safe = ours > theirs and not still_to_follow(hand)
    needed = can_win and top > ours and top >= theirs and not safe
    for card, end in sure.items():
        spoils_sure_win, loses_for_sure = can_force and not end, can_win and end is False
        too_weak = decides and needed and not end and card.strength < top
        if spoils_sure_win or loses_for_sure or too_weak:
            found[card] = Blunder.CARD_KEPT_BACK
    if view.rules.face_down:  # a card face down does worse than the weakest face up
        lost_without = decides or hand.taken[0] != view.team
        weakest = min(view.held, key=lambda card: card.strength)
        for card in view.held:
            if weakest in found or (needed and lost_without) or (can_force and card != weakest):
                found[FaceDown(card)] = Blunder.CARD_KEPT_BACK
    return found


def cama_given_away(view: SeatView) -> set[Move]:
    """A refusal that loses the cama. No level makes one."""
    bet = view.hand.waiting
    return {REFUSE} if bet and bet.before >= view.hand.lacks(view.team.rivals) else set()


def dominated_moves(view: SeatView) -> set[Move]:
    """The blunders, and the other moves than which some move is never worse. From club up, no level makes one."""
    hand, bet = view.hand, view.hand.waiting
    wrong = set(blunders(view)) | _needless_raises(view)
    if bet is None:
        wrong |= wasteful([card for card in view.playable if card not in wrong], view)
        wrong |= _spoiling([card for card in view.playable if card not in wrong], view) | {FOLD}
    else:
        if sure_bet(view, bet is hand.envit):
            wrong.add(PASS)
        if min(bet.worth, hand.lacks(view.team.rivals)) <= bet.before:  # accepting costs no more
            wrong.add(REFUSE)
    return wrong | _leaving_a_sure_win_unbet(view, [move for move in view.legal if move not in wrong])


def _leaving_a_sure_win_unbet(view: SeatView, moves: list[Move]) -> set[Move]:
    """Those of some moves after which the seat can no longer bet on what its team cannot lose."""
    hand = view.hand
    envit_calls = [move for move in moves if call_of(move) in ENVIT_CALLS]
    if envit_waits(hand):
        gains = any(
            isinstance(call, Call | Bid) and hand.envit and hand.worth(call) > hand.envit.worth for call in envit_calls
        )
        return {ACCEPT} if gains and sure_bet(view, about_envit=True) else set()
    if envit_calls and not hand.waiting and not still_to_follow(hand) and sure_bet(view, about_envit=True):
        return {move for move in moves if move not in envit_calls}
    if not hand.tricks or not any(move in TRUC_CALLS for move in moves):
        return set()
    if hand.waiting:
        has_a_turn = yet_to_play(hand, view.seat) or (len(hand.tricks) == 1 and not _second_trick_is_ours(view, 0))
        return {ACCEPT} if not has_a_turn and sure_bet(view, about_envit=False) else set()
    cards = [card for card in view.playable if card in moves]
    last_turn = len(hand.tricks) == 2 or any(_second_trick_is_ours(view, card.strength) for card in cards)
    return {move for move in moves if card_of(move)} if last_turn and sure_bet(view, about_envit=False) else set()


def _second_trick_is_ours(view: SeatView, laid: int) -> bool:
    """Whether the hand must end with the second trick, and in the team's favour, once the seat has laid a strength."""
    hand, (ours, theirs) = view.hand, table_best(view)
    if hand.taken[0] is view.team.rivals:
        return False
    to_come = any(yet_to_play(hand, rival) for rival in view.rules.rivals(view.seat))
    threat = max([theirs, *(card.strength for card in view.unseen if to_come)])
    return max(ours, laid) > threat or (max(ours, laid) == threat and hand.taken[0] is view.team)


def _needless_raises(view: SeatView) -> set[Move]:
    """Raises of a bet that would win the cama as it stands. No rival refuses one, so it can only lose more."""
    hand, bet = view.hand, view.hand.waiting
    standing, raises = bet.worth if bet else hand.stake, ENVIT_CALLS if envit_waits(hand) else TRUC_CALLS
    if standing < hand.lacks(view.team):
        return set()
    calls = [move for move in view.legal if isinstance(move, Call | Bid) and call_of(move) in raises]
    return {call for call in calls if hand.worth(call) >= standing}


def _spoiling(cards: list[Card], view: SeatView) -> set[Move]:
    """Cards that put at risk a truc which the team's signals make sure."""
    unsure = [card for card in cards if len(cards) > 1 and view.talk and not sure_truc(view, card, signals=True)]
    return {*unsure, *map(FaceDown, unsure)} if len(unsure) < len(cards) else set()


def wasteful(cards: list[Card], view: SeatView) -> set[Move]:
    """Cards that do no more for this trick than a weaker one, or that put off a win that is there to be taken."""
    hand, (ours, theirs) = view.hand, table_best(view)
    last = not still_to_follow(hand)
    if last:
        endings = {card: hand.after(card).ending for card in cards}
        if winning := [card for card, ending in endings.items() if ending and ending.team == view.team]:
            return {card for card in cards if card not in winning}

    def effect(card: Card) -> int:
        """Equal for two cards that leave the trick the same: lost, tied or won, or else at the same strength."""
        best = max(ours, card.strength)
        if best < theirs:
            return -1
        if not last:
            return best
        return 1 if best > theirs else 0

    return {
        card for card in cards for other in cards if other.strength < card.strength and effect(other) == effect(card)
    }
