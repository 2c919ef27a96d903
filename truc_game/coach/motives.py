"""Why an AI made a move, from what its seat knew. ``prose/motives.py`` has the words."""

from enum import Enum, auto
from typing import NamedTuple

from truc_game.ai.belief.players import method_of, own_kind
from truc_game.ai.exact.blunders import cama_given_away
from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.exact.claims import ABOUT_THE_ENVIT, told_envit
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Method
from truc_game.ai.players.quirks import Quirk
from truc_game.ai.policy import EVEN, TEMPERAMENTS
from truc_game.ai.search.heeding import asked_for, defied
from truc_game.ai.situation import about_envit, envit_waits
from truc_game.coach.maxims.sight import Sight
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
    PARTNER_TOLD_LITTLE = auto()
    # A call or an answer.
    PASSED_ENVIT = auto()
    PASSED_TRUC = auto()
    PASSED_POOR_ENVIT = auto()
    PASSED_POOR_CARDS = auto()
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
        return Account(_of_pass(view, envit), envit=envit)
    told = Account(Motive.TOLD_TO, word=word) if (word := _obeyed(view, move)) else None
    if isinstance(move, Card | FaceDown):
        return told or (_of_card(Sight(view), move) if isinstance(move, Card) else Account(Motive.HID_IT))
    own = _certainty(view, move) or _influence(view, move, quirk) or _of_bet(view, move)
    return told if told and (is_call(move) or own.motive in _AGAINST_THE_ODDS) else own


def _of_pass(view: SeatView, envit: int) -> Motive:
    if envit_waits(view.hand):
        return Motive.PASSED_ENVIT if envit >= GOOD_ENVIT else Motive.PASSED_POOR_ENVIT
    return Motive.PASSED_TRUC if any(card.strength >= THREE for card in view.held) else Motive.PASSED_POOR_CARDS


def _obeyed(view: SeatView, move: Move) -> Word | None:
    """A teammate's word that the move follows, and that another of its kind would not have."""
    if defied(view, move) or (is_call(move) and move != asked_for(view)):
        return None
    others = (other for other in view.legal if not is_call(other))
    return next(filter(None, (defied(view, other) for other in others)), None)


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
    if bet and (move is REFUSE or about_envit(view.hand, move) == envit_waits(view.hand)):
        braver = _likelihood(view, REFUSE, suspicious=False) - _likelihood(view, REFUSE)
        if (-braver if move is REFUSE else braver) > _SWAYS:
            return Account(Motive.SEEN_HONEST if move is REFUSE else Motive.SEEN_BLUFFING)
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
            return Account(Motive.PARTNER_TOLD_LITTLE if move is REFUSE else Motive.PARTNER_TOLD, word=told[0].word)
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


def _of_card(at: Sight, card: Card) -> Account:
    threat, best, cheapest = at.best_laid(ours=False), at.cards[-1], at.lowest_above(at.theirs)
    if at.cards[0].strength == best.strength:
        return Account(Motive.ALL_ALIKE)
    if at.ours > at.theirs and card.strength <= at.ours:
        return Account(Motive.PARTNER_WINNING, card=at.best_laid(ours=True))
    if card.strength > max(at.ours, at.theirs) > 0:
        if at.theirs >= at.ours and cheapest and card.strength == cheapest.strength:
            return Account(Motive.CHEAPEST_WINNER, card=threat)
        return Account(Motive.MADE_SURE if at.rival_follows else Motive.WANTED_THE_TRICK)
    if card.strength == at.theirs > at.ours:
        return Account(Motive.TIED, card=threat)
    if cheapest is None:
        return Account(Motive.CANNOT_BEAT, card=threat)
    if card.strength == best.strength:
        return Account(Motive.LED_BEST)
    if at.coming and at.coming[1].strength > at.theirs:
        return Account(Motive.PARTNER_COMING, word=CARD_SIGNALS.get(at.coming[1], Word.THREE))
    return Account(Motive.KEPT_BEST, card=best)
