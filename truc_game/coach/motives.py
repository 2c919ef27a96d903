"""Why an AI made a move, from what its seat knew. ``prose/motives.py`` has the words."""

from enum import Enum, auto
from typing import NamedTuple

from truc_game.ai.belief.players import method_of, own_kind
from truc_game.ai.belief.reputation import suspicions
from truc_game.ai.exact.blunders import cama_given_away
from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.exact.claims import ABOUT_THE_ENVIT, promised, told_envit
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Method
from truc_game.ai.players.quirks import Quirk
from truc_game.ai.policy import EVEN, TEMPERAMENTS
from truc_game.ai.search.heeding import defied
from truc_game.ai.situation import envit_waits, still_to_follow, table_best, weakest_first, yet_to_play
from truc_game.coach.reasons.cards import best_card_of
from truc_game.coach.reasons.odds import about_envit
from truc_game.rules.cards import THREE, Card, envit_value
from truc_game.rules.moves import ACCEPT, FOLD, PASS, REFUSE, FaceDown, Move, is_call
from truc_game.rules.talk import CARD_SIGNALS, GOOD_ENVIT, SIGNALS, Talk, Word
from truc_game.rules.view import SeatView

# Set by judgement.
_SWAYS = 0.25  # a thing is a reason if, without it, the move would be so much less likely
_SELDOM = 0.1  # a habit is the reason for a move that would otherwise be as rare


class Motive(Enum):
    NO_CHOICE = auto()
    TOLD_TO = auto()
    LEFT_THE_ENVIT = auto()
    HABIT = auto()
    OVERHEARD = auto()
    PARTNER_TOLD = auto()
    # A call or an answer.
    PASSED_ENVIT = auto()
    PASSED_TRUC = auto()
    REFUSAL_LOSES_CAMA = auto()
    SURE_WIN = auto()
    SURE_LOSS = auto()
    SEEN_BLUFFING = auto()
    SEEN_HONEST = auto()
    ENVIT_BLUFF = auto()
    TRUC_BLUFF = auto()
    ENOUGH_ENVIT = auto()
    CURIOUS_OF_ENVIT = auto()
    POOR_ENVIT = auto()
    LIKELY_TRICKS = auto()
    CURIOUS_OF_TRICKS = auto()
    UNLIKELY_TRICKS = auto()
    TOO_DEAR = auto()
    # A card.
    HID_IT = auto()
    ALL_ALIKE = auto()
    PARTNER_WINNING = auto()
    PARTNER_COMING = auto()
    CANNOT_BEAT = auto()
    CHEAPEST_WINNER = auto()
    MADE_SURE = auto()
    WANTED_THE_TRICK = auto()
    TIED = auto()
    LED_BEST = auto()
    KEPT_BEST = auto()


_AGAINST_THE_ODDS = (Motive.TOO_DEAR, Motive.CURIOUS_OF_ENVIT, Motive.CURIOUS_OF_TRICKS)


class Account(NamedTuple):
    motive: Motive
    card: Card | None = None
    word: Word | None = None
    envit: int = 0


def account_of(view: SeatView, move: Move, quirk: Quirk | None = None, leaves_envit: bool = False) -> Account:
    """From the mover's view as it was then. ``leaves_envit`` if it had agreed to leave that call to the player."""
    if len(view.legal) == 1 or (len(view.playable) == 1 and isinstance(move, Card)):
        return Account(Motive.NO_CHOICE)
    envit = envit_value(view.dealt)
    if leaves_envit and envit >= GOOD_ENVIT:
        return Account(Motive.LEFT_THE_ENVIT, envit=envit)
    if move is PASS:
        return Account(Motive.PASSED_ENVIT if envit_waits(view.hand) else Motive.PASSED_TRUC, envit=envit)
    told = Account(Motive.TOLD_TO, word=word) if (word := _obeyed(view, move)) else None
    if isinstance(move, Card | FaceDown):
        return told or (_of_card(view, move) if isinstance(move, Card) else Account(Motive.HID_IT))
    own = _certainty(view, move) or _influence(view, move, quirk) or _of_bet(view, move)
    return told if told and (is_call(move) or own.motive in _AGAINST_THE_ODDS) else own


def _obeyed(view: SeatView, move: Move) -> Word | None:
    """A teammate's word that the move follows, and that another of its kind would not have."""
    others = (other for other in view.legal if is_call(move) or not is_call(other))
    return None if defied(view, move) else next(filter(None, (defied(view, other) for other in others)), None)


def _certainty(view: SeatView, move: Move) -> Account | None:
    sure = sure_bet(view, about_envit(view.hand, move))
    gives_up = move in (REFUSE, FOLD)
    if sure is not None and sure != gives_up:
        return Account(Motive.SURE_WIN if sure else Motive.SURE_LOSS)
    return Account(Motive.REFUSAL_LOSES_CAMA) if move is ACCEPT and cama_given_away(view) else None


def _likelihood(view: SeatView, move: Move, suspicious: bool = True) -> float:
    """How often the seat's level makes a move, with no search and no habit."""
    method, temperament = method_of(view, view.seat), TEMPERAMENTS.get(view.profile(view.seat).temperament, EVEN)
    kind = own_kind(view, Method.MASTER if method is None else method, temperament)
    return Position.of(view).policy(kind if suspicious else kind._replace(suspicion=0.0)).get(move, 0.0)


def _influence(view: SeatView, move: Move, quirk: Quirk | None) -> Account | None:
    """Something other than its own cards without which the seat would hardly have made the move."""
    likely, bet = _likelihood(view, move), view.hand.waiting
    if quirk and likely < _SELDOM and quirk.sighting(view.hand.after(move), view.seat, len(view.hand.log)):
        return Account(Motive.HABIT)
    if bet and likely - _likelihood(view, move, suspicious=False) > _SWAYS:
        return Account(Motive.SEEN_BLUFFING if suspicions(view)[bet.caller] > 0 else Motive.SEEN_HONEST)
    of_envit = about_envit(view.hand, move)
    for said in view.overheard:
        if _bears_on(said, of_envit):
            deaf = view._replace(overheard=tuple(other for other in view.overheard if other != said))
            if likely - _likelihood(deaf, move) > _SWAYS:
                return Account(Motive.OVERHEARD, word=said.word)
    told = [said for said in view.talk if said.seat != view.seat and _bears_on(said, of_envit)]
    if told and not of_envit:
        deaf = view._replace(talk=tuple(said for said in view.talk if said not in told))
        if likely - _likelihood(deaf, move) > _SWAYS:
            return Account(Motive.PARTNER_TOLD, word=told[0].word)
    return None


def _bears_on(said: Talk, of_envit: bool) -> bool:
    if of_envit or said.word in ABOUT_THE_ENVIT:
        return of_envit and said.word in ABOUT_THE_ENVIT
    return said.word in (*SIGNALS, Word.VINE_A_MI, Word.NO_TINC_RES, Word.TRUCA)


def _of_bet(view: SeatView, move: Move) -> Account:
    position, of_envit = Position.of(view), about_envit(view.hand, move)
    envit = max(envit_value(view.dealt), told_envit(view))
    if position.is_bluff(move):
        return Account(Motive.ENVIT_BLUFF if of_envit else Motive.TRUC_BLUFF, envit=envit)
    ahead = float((position.chances.envit if of_envit else position.chances.truc)[0]) >= 0.5
    if move in (REFUSE, FOLD):
        behind = Motive.POOR_ENVIT if of_envit else Motive.UNLIKELY_TRICKS
        return Account(Motive.TOO_DEAR if ahead else behind, envit=envit)
    if ahead or is_call(move):
        return Account(Motive.ENOUGH_ENVIT if of_envit else Motive.LIKELY_TRICKS, envit=envit)
    return Account(Motive.CURIOUS_OF_ENVIT if of_envit else Motive.CURIOUS_OF_TRICKS, envit=envit)


def _of_card(view: SeatView, card: Card) -> Account:
    hand, (ours, theirs), cards = view.hand, table_best(view), weakest_first(view.playable)
    threat, best = best_card_of(view, ours=False), cards[-1]
    if cards[0].strength == best.strength:
        return Account(Motive.ALL_ALIKE)
    if ours > theirs and card.strength <= ours:
        return Account(Motive.PARTNER_WINNING, card=best_card_of(view, ours=True))
    if card.strength > max(ours, theirs) > 0:
        cheapest = next(each for each in cards if each.strength > theirs)
        if theirs >= ours and card.strength == cheapest.strength:
            return Account(Motive.CHEAPEST_WINNER, card=threat)
        return Account(Motive.MADE_SURE if still_to_follow(hand) else Motive.WANTED_THE_TRICK)
    if card.strength == theirs > ours:
        return Account(Motive.TIED, card=threat)
    if best.strength <= theirs:
        return Account(Motive.CANNOT_BEAT, card=threat)
    if card.strength == best.strength:
        return Account(Motive.LED_BEST)
    for mate in view.rules.teammates(view.seat):
        if yet_to_play(hand, mate) and (strength := max(promised(view, mate), default=0)) > theirs:
            words = (CARD_SIGNALS.get(each) for each in view.unseen if each.strength == strength > THREE)
            return Account(Motive.PARTNER_COMING, word=next(words, Word.THREE))
    return Account(Motive.KEPT_BEST, card=best)
