"""What a player should know before taking a piece of advice."""

from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.exact.claims import ABOUT_THE_ENVIT, promised, told_envit
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.search.heeding import defied
from truc_game.ai.situation import envit_waits, table_best, weakest_first
from truc_game.coach.appraisal import Appraisal
from truc_game.coach.reasons.bets import is_a_bluff
from truc_game.coach.reasons.facts import Fact, Point
from truc_game.coach.reasons.odds import about_envit
from truc_game.rules.cards import Card, envit_value
from truc_game.rules.moves import ACCEPT, REFUSE, Move
from truc_game.rules.talk import CARD_SIGNALS, SIGNALS, Word
from truc_game.rules.view import SeatView

SAFE_FALTA = 32  # with which the lessons accept one for the whole cama
_SELDOM = 0.25  # set by judgement: advice rests on a signal if the master would follow it less often without
_SWAYS = 0.25  # or if it moves the team's chance of the bet so far
_OF_CARDS = (*CARD_SIGNALS.values(), Word.THREE, Word.CEC, Word.VINE_A_MI, Word.NO_TINC_RES)


def caveats(appraisal: Appraisal, best: Move) -> list[Fact]:
    view, word, signal = appraisal.view, defied(appraisal.view, best), signal_behind(appraisal.view, best)
    found = {
        Fact(Point.IS_BLUFF): is_a_bluff(appraisal, best),
        Fact(Point.STAKES_CAMA): view.hand.stakes_cama(best),
        Fact(Point.RESTS_ON_SIGNAL, word=signal): signal,
        Fact(Point.AGAINST_WORD, word=word): word,
    }
    lesson = lesson_broken(view, best)
    return [fact for fact, holds in found.items() if holds] + ([Fact(lesson)] if lesson else [])


def lesson_broken(view: SeatView, move: Move) -> Point | None:
    hand, (ours, theirs) = view.hand, table_best(view)
    if isinstance(move, Card):
        cards = weakest_first(view.playable)
        if hand.taken == [None]:
            could_count = (
                cards[-1].strength > ours and cards[-1].strength >= theirs and move.strength <= max(ours, theirs)
            )
            leads = not hand.table and move.strength < cards[-1].strength
            return (
                Point.HOLDS_BACK
                if (could_count and move.strength < cards[-1].strength and ours <= theirs) or leads
                else None
            )
        return Point.BEATS_PARTNER if move.strength > max(ours, cards[0].strength) and ours > theirs else None
    whole_cama = move is ACCEPT and envit_waits(hand) and hand.envit is not None and hand.envit.worth == view.rules.cama
    return Point.LOOSE_FALTA if whole_cama and max(envit_value(view.dealt), told_envit(view)) < SAFE_FALTA else None


def signal_behind(view: SeatView, move: Move) -> Word | None:
    """The weightiest of the teammates' signals and words, if without them the master would seldom make a move."""
    of_envit = about_envit(view.hand, move)
    told = {said.word for said in view.talk if said.seat != view.seat and _still_holds(view, said.seat, said.word)}
    words = [word for word in (ABOUT_THE_ENVIT if of_envit else _OF_CARDS) if word in told]
    if not words:
        return None
    deaf = view._replace(talk=tuple(said for said in view.talk if said.seat == view.seat or said.word not in words))
    if not isinstance(move, Card) and sure_bet(view, of_envit) is not sure_bet(deaf, of_envit):
        return words[0]
    positions = Position.of(view), Position.of(deaf)
    hearing, without = (each.policy(Kind(Method.MASTER)).get(move, 0) for each in positions)
    if hearing < _SELDOM and not isinstance(move, Card):  # the advice is the search's, so the network cannot say
        told_it, not_told = (each.chances.envit[0] if of_envit else each.chances.truc[0] for each in positions)
        sway = told_it - not_told
        return words[0] if (-sway if move is REFUSE else sway) > _SWAYS else None
    return words[0] if without < _SELDOM <= hearing else None


def _still_holds(view: SeatView, seat: int, word: Word) -> bool:
    """A signalled card that has been played promises nothing more."""
    cards = [card for card in view.unseen if CARD_SIGNALS.get(card) is word]
    return (
        word not in SIGNALS
        or word in (*ABOUT_THE_ENVIT, Word.CEC)
        or bool(cards or (word is Word.THREE and promised(view, seat)))
    )
