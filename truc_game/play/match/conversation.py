"""The player's side of the talk: what signals still promise, and which words fit the moment."""

from collections.abc import Sequence
from itertools import groupby

from truc_game.ai.exact.claims import at_best, claims_of, may_hold
from truc_game.ai.holdings import holdings, mask_of
from truc_game.ai.situation import envit_waits, hand_at, table_best, yet_to_play
from truc_game.ai.talk.words import card_answer
from truc_game.rules.betting import envit_calls, next_truc_call
from truc_game.rules.cards import THREE, Card, Cards, envit_value
from truc_game.rules.hand import Hand
from truc_game.rules.hearing import Utterance
from truc_game.rules.moves import ACCEPT, REFUSE, Move
from truc_game.rules.talk import (
    ENVIT_NUMBERS,
    ENVIT_SIGNALS,
    QUESTIONS,
    RETORTS,
    SIGNALS,
    UNSPOKEN,
    Talk,
    Word,
    card_signals,
)
from truc_game.rules.view import SeatView

_ANSWERS_TO = {  # a yes and a no
    Word.TENS_ENVIT: (Word.TINC_ENVIT, Word.NO_TINC_ENVIT),
    Word.QUE_TENS: (Word.VINE_A_MI, Word.NO_TINC_RES),
    Word.VOLEM: (Word.WOULD_ACCEPT, Word.WOULD_REFUSE),
    Word.VOLS_QUE_ENVIDE: (Word.ENVIDA, Word.NO_ENVIDES),
}
_EXACT_ENVIT = (*ENVIT_SIGNALS.values(), *ENVIT_NUMBERS.values())
_ABOUT_THE_ENVIT = (*_EXACT_ENVIT, Word.TENS_ENVIT, *_ANSWERS_TO[Word.TENS_ENVIT])
_ON_THE_ENVIT = (*_ABOUT_THE_ENVIT, Word.ENVIDA, Word.NO_ENVIDES)
_MOST_OF_A_SIGNAL = 3  # threes


def known_talk(view: SeatView) -> list[Utterance]:
    """All that a seat has heard and seen in this hand, in its order."""
    known = [Utterance(*said) for said in (*view.talk, *view.overheard)]
    return sorted([*known, *(Utterance(*said, feint=True) for said in view.feints)], key=lambda said: said.at)


def standing_signals(hand: Hand, talk: Sequence[Utterance], seat: int) -> list[Utterance]:
    """A seat's signals that still say something: a card until it is played, an envit until it is settled."""
    laid = [(at, move) for at, (player, move) in enumerate(hand.log) if player == seat and isinstance(move, Card)]
    standing: dict[tuple[int, bool], list[Utterance]] = {}
    for (at, speaker, word, feint), made in groupby(talk, lambda said: (*said[:3], said.feint)):
        live = hand.envit_in_play if word in ENVIT_SIGNALS.values() else hand.cards_left(seat) > 0
        if speaker == seat and word in SIGNALS and live:
            run, key = list(made)[: _MOST_OF_A_SIGNAL if word is Word.THREE else 1], (SIGNALS.index(word), feint)
            used = sum(word in card_signals((card,)) for when, card in laid if when >= at or word is not Word.THREE)
            standing[key] = max(run[used:], standing.get(key, []), key=len)
    return [said for key in sorted(standing) for said in standing[key]]


def standing_words(hand: Hand, talk: Sequence[Utterance], seat: int) -> list[Word]:
    """What a seat has said aloud that still bears on the hand: its last word on the envit, and on this trick."""
    spoken = [said for said in talk if said.seat == seat and said.word not in (*UNSPOKEN, *QUESTIONS, *RETORTS)]
    on_envit = [said.word for said in spoken if said.word in _ON_THE_ENVIT and hand.envit_in_play]
    on_cards = [
        said.word
        for said in spoken
        if said.word not in _ON_THE_ENVIT
        and (said.word is Word.NO_TINC_RES or len(hand_at(hand, said.at).tricks) == len(hand.tricks))
    ]
    return on_envit[-1:] + on_cards[-1:]


def belied(said: Utterance, hand: Hand, own: Cards) -> bool:
    """Whether the cards in sight, with the ``own`` three of another seat, prove a signal false."""
    shown = mask_of(card for seat, card in hand.plays if seat == said.seat)
    in_sight = mask_of({*own, *(card for _, card in hand.plays)})
    possible = holdings(hand.rules.deck).mask & in_sight == shown
    return any(not claim.holds[possible].any() for claim in claims_of(hand, (Talk(*said[:3]),), said.seat))


def open_question(view: SeatView) -> Talk | None:
    """A question that a partner has just asked, and that the seat has neither answered nor talked over."""
    spoken = [said for said in view.talk if said.word not in (*SIGNALS, Word.COMPTE)]
    last = spoken[-1] if spoken else None
    asked_now = last and last.seat != view.seat and last.word in QUESTIONS and last.at == len(view.hand.log)
    return last if asked_now else None


def answers_to(question: Word, view: SeatView) -> tuple[Word, Word]:
    if question is Word.QUANT_TENS:
        return ENVIT_NUMBERS[envit_value(view.dealt)], Word.NO_TINC_ENVIT
    return _ANSWERS_TO[question]


def answer_meant_by(word: Word, view: SeatView) -> Move | None:
    """The answer to the waiting bet that a piece of advice comes to."""
    return {Word.WOULD_ACCEPT: ACCEPT, Word.WOULD_REFUSE: REFUSE}.get(word) if view.hand.waiting else None


def can_be_obeyed(order: Word, view: SeatView) -> bool:
    """False for an order that the rules, or the partners' own signals, leave none of them able to follow."""
    hand, partners, (ours, theirs) = view.hand, view.rules.teammates(view.seat), table_best(view)
    to_play = [mate for mate in partners if yet_to_play(hand, mate) and hand.cards_left(mate)]
    match order:
        case Word.MATA_LA:
            return theirs >= max(ours, 1) and any(at_best(view, mate) > theirs for mate in to_play)
        case Word.EMPARDA:
            return theirs > ours and any(may_hold(view, mate, theirs) for mate in to_play)
        case Word.A_TU:
            return any(at_best(view, mate) >= max(theirs, THREE) for mate in to_play)
        case Word.ENVIDA | Word.NO_ENVIDES:
            may_raise = hand.envit and envit_waits(hand) and envit_calls(hand.envit, view.rules)
            return bool(may_raise) or any(map(hand.may_open_envit, partners))
        case Word.TRUCA:
            return not hand.truc or (hand.truc.team is not view.team and next_truc_call(hand.truc) is not None)
    return True


def fitting_words(view: SeatView) -> list[Word]:
    """The two things most worth saying when it is the seat's word. None of them has been said already."""
    hand, partners = view.hand, view.rules.teammates(view.seat)
    said_now = {said.word for said in view.talk if said.seat == view.seat and said.at == len(hand.log)}
    said = {word for _, _, word in view.talk}
    partner_chooses = not hand.waiting and any(
        yet_to_play(hand, seat) and hand.cards_left(seat) > 1 for seat in partners
    )
    ours, theirs = table_best(view)
    beaten = theirs > max([ours, *(card.strength for card in view.held)])
    fits = {
        Word.COMPTE: bool(view.unshared),
        Word.QUANT_TENS: envit_waits(hand) and said.isdisjoint(_EXACT_ENVIT),
        Word.VOLEM: bool(hand.may_be_asked),
        Word.TENS_ENVIT: hand.may_open_envit(view.seat) and said.isdisjoint(_ABOUT_THE_ENVIT),
        Word.MATA_LA: partner_chooses and beaten and not hand.in_play_off,
        card_answer(view): partner_chooses and not hand.in_play_off,
        Word.QUE_TENS: not envit_waits(hand) and any(hand.cards_left(partner) for partner in partners),
    }
    new = [word for word, fitting in fits.items() if word and fitting and word not in said_now - {Word.COMPTE}]
    return [word for word in new if can_be_obeyed(word, view)][:2]
