"""What an AI says to a teammate. It fits the cards that it holds, what it has been told and what is on the table."""

from truc_game.ai.exact.certainty import sure_truc
from truc_game.ai.exact.claims import at_best, promised, told_envit
from truc_game.ai.search.heeding import PLAY_WORDS
from truc_game.ai.situation import envit_waits, table_best, yet_to_play
from truc_game.ai.talk.advice import Answerer, advice
from truc_game.rules.cards import THREE, envit_value
from truc_game.rules.talk import ENVIT_NUMBERS, ENVIT_SIGNALS, GOOD_ENVIT, SIGNALS, Word, card_signals, signals_for
from truc_game.rules.view import SeatView

# The envit from which a seat speaks up. Set by judgement.
_ASKS_FOR_ENVIT, _OFFERS_ENVIT, _ORDERS_ENVIT, _LIES_IN_WAIT = 26, 29, 31, 32

_EXACT_ENVIT = (*ENVIT_SIGNALS.values(), *ENVIT_NUMBERS.values())
_ANY_ENVIT = (*_EXACT_ENVIT, Word.TINC_ENVIT, Word.NO_TINC_ENVIT)
# Said aloud at an open table, one would undo a partner's stillness and the other would spring its own trap.
_INDISCREET = (Word.QUE_TENS, Word.JUGA_CALLAT)


def _top(view: SeatView) -> int:
    return max((card.strength for card in view.held), default=0)


def card_answer(view: SeatView) -> Word | None:
    """What a player says about the trick: come to me, it is up to you, I cannot, or nothing. None if none fits."""
    hand, top, (ours, theirs) = view.hand, _top(view), table_best(view)
    if top < THREE:
        return Word.NO_TINC_RES
    others = [seat for seat in view.rules.teammates(view.seat) if yet_to_play(hand, seat)]
    hoped = max((at_best(view, seat) for seat in others), default=0)
    known = max((strength for seat in others for strength in promised(view, seat)), default=0)
    can_take = yet_to_play(hand, view.seat) and top > max(ours, theirs)
    if can_take and (top > THREE or hoped < THREE):
        return Word.VINE_A_MI
    if max(top, ours, known) <= theirs:
        return Word.NO_PUC
    return Word.A_TU if hoped >= THREE and hoped > max(ours, theirs) else None


def reply(view: SeatView, word: Word, answerer: Answerer | None = None) -> list[Word]:
    """The signals and words with which a seat answers a teammate. "Volem?" needs its way of answering a bet."""
    hand, envit = view.hand, envit_value(view.dealt)
    has_envit = Word.TINC_ENVIT if envit >= GOOD_ENVIT else Word.NO_TINC_ENVIT
    match word:
        case Word.QUE_TENS:
            signals = signals_for(view.dealt) if len(view.held) == 3 else card_signals(view.held)
            return [*signals, answer] if (answer := card_answer(view)) else list(signals)
        case Word.TENS_ENVIT:
            return [ENVIT_SIGNALS[envit], has_envit] if envit in ENVIT_SIGNALS else [has_envit]
        case Word.QUANT_TENS:
            return [ENVIT_NUMBERS[envit]]
        case Word.VOLS_QUE_ENVIDE:
            return [Word.ENVIDA if envit >= _OFFERS_ENVIT and hand.envit_in_play else has_envit]
        case Word.VOLEM if answerer and hand.waiting and hand.waiting.team is not view.team:
            return [advice(view, answerer)]
        case Word.MATA_LA if yet_to_play(hand, view.seat) and 0 < _top(view) <= table_best(view)[1]:
            return [Word.NO_PUC]
    return []


def remark(view: SeatView, teammate: int) -> Word | None:
    """What a seat says unasked when a teammate's word comes. It never repeats itself in a hand."""
    told = {word for _, seat, word in view.talk if seat == teammate}
    wishes = _on_bet(view, told) if view.hand.waiting else _on_turn(view, teammate, told)
    spent = {word for _, seat, word in view.talk if seat == view.seat}
    if view.rules.open_table:
        spent.update(_INDISCREET)
    return next((word for word, wished in wishes.items() if wished and word not in spent), None)


def _on_bet(view: SeatView, told: set[Word]) -> dict[Word, bool]:
    """A seat asks only if the question may yet be passed to it."""
    hand = view.hand
    if view.seat not in hand.may_be_asked:
        return {}
    if envit_waits(hand):
        middling = _ASKS_FOR_ENVIT <= envit_value(view.dealt) < _ORDERS_ENVIT
        return {Word.QUANT_TENS: middling and told.isdisjoint((*_EXACT_ENVIT, Word.NO_TINC_ENVIT))}
    return {Word.VOLEM: _top(view) == THREE and sure_truc(view) is None}


def _on_turn(view: SeatView, teammate: int, told: set[Word]) -> dict[Word, bool]:
    hand, top, (ours, theirs) = view.hand, _top(view), table_best(view)
    envit, may_open = envit_value(view.dealt), hand.may_open_envit(teammate)
    follows = yet_to_play(hand, view.seat)
    chooses = hand.cards_left(teammate) > 1 and not hand.in_play_off  # or a word about the card is idle
    strong = top > max(THREE, theirs) and bool(hand.tricks) and (ours > max(THREE, theirs) or view.team in hand.taken)
    middling = may_open and follows and _ASKS_FOR_ENVIT <= envit < _ORDERS_ENVIT
    beaten = chooses and theirs > ours and not (follows and top > theirs)
    can_kill = any(strength > theirs for strength in promised(view, teammate))
    can_help = at_best(view, teammate) > max(ours, THREE - 1)
    return {
        Word.ENVIDA: may_open and envit >= _ORDERS_ENVIT and not follows,
        Word.JUGA_CALLAT: may_open and envit >= _LIES_IN_WAIT and follows,  # the rivals may walk into it
        Word.QUE_TENS: not hand.tricks and told.isdisjoint((*SIGNALS, *PLAY_WORDS)),
        Word.TRUCA: hand.truc is None and strong and not hand.turning_up and sure_truc(view) is not False,
        Word.VINE_A_MI: chooses and bool(hand.table) and card_answer(view) is Word.VINE_A_MI,
        Word.MATA_LA: beaten and can_kill,
        Word.EMPARDA: beaten and not can_kill and _tie_serves(view, teammate),
        Word.VOLS_QUE_ENVIDE: middling and envit >= _OFFERS_ENVIT and told_envit(view) < _ORDERS_ENVIT,
        Word.TENS_ENVIT: middling and envit < _OFFERS_ENVIT and told.isdisjoint(_ANY_ENVIT),
        Word.A_TU: chooses and follows and len(view.held) == 2 and top < THREE and theirs < THREE and can_help,
    }


def _tie_serves(view: SeatView, teammate: int) -> bool:
    """Whether a teammate may be able to tie the rivals' card, and a tie would win the truc or all but win it."""
    _, theirs = table_best(view)
    unseen = [card.strength for card in view.unseen]
    able = THREE in promised(view, teammate) if theirs == THREE else theirs < THREE and theirs in unseen
    best_left = not view.hand.tricks and _top(view) > max(unseen)
    return able and (best_left or view.hand.taken == [view.team])
