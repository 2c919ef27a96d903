"""What an AI says to a teammate. It fits the cards that it holds, what it has been told and what is on the table."""

from truc_game.ai.exact.certainty import sure_truc
from truc_game.ai.exact.claims import at_best, may_hold, promised, told_envit
from truc_game.ai.search.heeding import PLAY_WORDS
from truc_game.ai.situation import envit_waits, table_best, yet_to_play
from truc_game.ai.talk.advice import Answerer, advice
from truc_game.ai.talk.gestures import has_great_cards
from truc_game.rules.cards import THREE, envit_value
from truc_game.rules.talk import (
    ADVICE,
    ENVIT_NUMBERS,
    ENVIT_SIGNALS,
    GOOD_ENVIT,
    SIGNALS,
    Word,
    card_signals,
    signals_for,
)
from truc_game.rules.view import SeatView

# The envit from which a seat speaks up. Set by judgement.
_ASKS_FOR_ENVIT, _OFFERS_ENVIT, _ORDERS_ENVIT, _LIES_IN_WAIT = 26, 29, 31, 32

_EXACT_ENVIT = (*ENVIT_SIGNALS.values(), *ENVIT_NUMBERS.values())
_ANY_ENVIT = (*_EXACT_ENVIT, Word.TINC_ENVIT, Word.NO_TINC_ENVIT)
# Said aloud at an open table, one would undo a partner's stillness and the other would spring its own trap.
_INDISCREET = (Word.QUE_TENS, Word.JUGA_CALLAT)
# A person has only the one answer to these, or is being asked it already.
_TIRESOME = (Word.QUE_TENS, Word.TENS_ENVIT, Word.QUANT_TENS, Word.VOLEM)
_CALL_FOR_ADVICE = (Word.VOLEM, Word.QUANT_TENS, Word.COMPTE)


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
    """The signals and words with which a seat answers a teammate. Advice needs its way of answering a bet."""
    answers = [_discreetly(view, answer) for answer in _answers(view, word)]
    if answerer and (word in _CALL_FOR_ADVICE or word in ENVIT_NUMBERS.values()):
        answers.append(_suggestion(view, word, answerer))
    return [answer for answer in answers if answer]


def _answers(view: SeatView, word: Word) -> list[Word]:
    hand, envit = view.hand, envit_value(view.dealt)
    has_envit = Word.TINC_ENVIT if envit >= GOOD_ENVIT else Word.NO_TINC_ENVIT
    match word:
        case Word.QUE_TENS:
            signals = signals_for(view.dealt) if len(view.held) == 3 else card_signals(view.held)
            return [*signals, answer] if (answer := card_answer(view)) else list(signals)
        case Word.TENS_ENVIT:
            return [ENVIT_NUMBERS[envit] if envit in ENVIT_SIGNALS else has_envit]
        case Word.QUANT_TENS:
            return [ENVIT_NUMBERS[envit]]
        case Word.VOLS_QUE_ENVIDE:
            return [Word.ENVIDA if envit >= _OFFERS_ENVIT and hand.envit_in_play else has_envit]
        case Word.MATA_LA if yet_to_play(hand, view.seat) and 0 < _top(view) <= table_best(view)[1]:
            return [Word.NO_PUC]
    return []


def _suggestion(view: SeatView, word: Word, answerer: Answerer) -> Word | None:
    """What the seat would do now: about opening the envit, if that is the subject, or else about the bet that waits."""
    hand = view.hand
    about_envit = word not in (Word.VOLEM, Word.COMPTE)
    if about_envit and any(map(hand.may_open_envit, view.team.seats(view.rules.players))):
        enough = max(envit_value(view.dealt), told_envit(view)) >= _OFFERS_ENVIT
        return Word.WOULD_OPEN if enough else Word.WOULD_NOT_OPEN
    return advice(view, answerer) if hand.waiting and hand.waiting.team is not view.team else None


def _discreetly(view: SeatView, word: Word) -> Word | None:
    """Where the rivals listen, a word that would give a great hand away is made with the face, or not at all."""
    envit = envit_value(view.dealt)
    if not view.rules.open_table:
        return word
    if envit in ENVIT_SIGNALS and word in (Word.ENVIDA, Word.TINC_ENVIT, ENVIT_NUMBERS[envit]):
        return Word.WOULD_OPEN if word is Word.ENVIDA else ENVIT_SIGNALS[envit]
    return None if word in (Word.VINE_A_MI, Word.TRUCA) and has_great_cards(view.dealt) else word


def remark(view: SeatView, teammate: int, answerer: Answerer) -> list[Word]:
    """What a seat says unasked when a teammate's word comes. It never repeats itself in a hand."""
    told = {word for _, seat, word in view.talk if seat == teammate}
    wishes = _on_bet(view, told) if view.hand.waiting else _on_turn(view, teammate, told)
    spent = {word for _, seat, word in view.talk if seat == view.seat}
    if view.rules.open_table:
        spent.update(_INDISCREET)
    if view.is_person(teammate):
        if news := _unsignalled_envit(view, teammate, answerer, spent):
            return news
        spent.update(_TIRESOME)
        if view.rules.open_table or envit_value(view.dealt) > _OFFERS_ENVIT:  # it is worth asking only in doubt
            spent.add(Word.VOLS_QUE_ENVIDE)
    wished = (_discreetly(view, word) for word, wanted in wishes.items() if wanted and word not in spent)
    return [word for word in wished if word and word not in spent][:1]


def _unsignalled_envit(view: SeatView, person: int, answerer: Answerer, spent: set[Word]) -> list[Word]:
    """A good envit that has no signal is told to a person who must decide on it, rather than asking for theirs."""
    hand, envit = view.hand, envit_value(view.dealt)
    if not GOOD_ENVIT <= envit < min(ENVIT_SIGNALS) or not spent.isdisjoint((*_ANY_ENVIT, *ADVICE)):
        return []
    if envit_waits(hand):
        aloud = [] if view.rules.open_table else [ENVIT_NUMBERS[envit]]
        return [*aloud, advice(view, answerer)]
    last_chance = hand.may_open_envit(person) and not hand.may_open_envit(view.seat)
    return [Word.TINC_ENVIT] if last_chance else []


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
    able = THREE in promised(view, teammate) if theirs == THREE else theirs < THREE and may_hold(view, teammate, theirs)
    best_left = not view.hand.tricks and _top(view) > max(unseen)
    return able and (best_left or view.hand.taken == [view.team])
