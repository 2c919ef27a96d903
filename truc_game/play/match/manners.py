"""How an AI decides at a person's table, and what a partner leaves to the person."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from truc_game.ai.belief.answers import likely_answers
from truc_game.ai.exact.blunders import cama_given_away
from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Method
from truc_game.ai.players import levels
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.quirks import QUIRKS
from truc_game.ai.policy import EVEN, TEMPERAMENTS, Temperament
from truc_game.ai.search.heeding import asked_for
from truc_game.ai.situation import about_envit, envit_waits, told
from truc_game.ai.sizes import MIDDLING_BET
from truc_game.ai.talk.advice import advice, advice_for, with_the_last_word
from truc_game.ai.talk.company import Talker
from truc_game.formats.agreements import Agreements
from truc_game.formats.record import LEVELS, Sitter
from truc_game.rules.cards import envit_value
from truc_game.rules.moves import ACCEPT, ENVIT, ENVIT_CALLS, PASS, REFUSE, Bid, Call, Move, call_of
from truc_game.rules.talk import GOOD_ENVIT, SIGNALS, Word
from truc_game.rules.view import SeatView

Complaint = Callable[[Exception], object]

# Set against the count of idle questions: an answer is plain if a sound player in the person's seat gives it so often.
_PLAIN = 0.8
_FAVOURITE = 0.5  # a partner backs a bet unasked only with this chance of it


class Reply(NamedTuple):
    move: Move
    advice: Word | None = None
    told: Word | None = None  # what the player says first, which has settled the answer


def choose_as(sitter: Sitter, view: SeatView, seed: int, barred: Collection[Move] = (), dares: bool = False) -> Move:
    temperament = _temperament(sitter)._replace(dares=dares)
    return levels.draw(levels.policy(sitter.level, view, seed, temperament, barred, QUIRKS.get(sitter.habit)), seed)


def _temperament(sitter: Sitter) -> Temperament:
    character = CHARACTERS.get(sitter.character)
    return TEMPERAMENTS[character.temperament] if character else EVEN


class Mind(NamedTuple):
    """An AI as it decides at one moment. The player's vetoes and agreements bind only a partner."""

    sitter: Sitter
    seed: int
    report: Complaint
    vetoed: Collection[Move] = ()
    agreements: Agreements = Agreements()

    @property
    def talker(self) -> Talker:
        return Talker(self.move, _temperament(self.sitter), reserved=not self.agreements.partner_speaks)

    def move(self, view: SeatView) -> Move:
        """If the seat's level fails, the error is reported and a simpler one moves."""
        barred = {*self.vetoed, *left_to_the_player(view, self.agreements)}
        for level in reversed(LEVELS[: LEVELS.index(self.sitter.level) + 1]):
            try:
                move = choose_as(
                    self.sitter._replace(level=level), view, self.seed, barred, self.agreements.partner_bluffs
                )
                if move not in view.legal:
                    raise ValueError(f"{level} chose {move}, which is not legal")
            except Exception as error:
                self.report(error)
            else:
                return move
        return view.legal[0]

    def decide(self, view: SeatView) -> Reply:
        """A partner who is asked before the player passes the question with its advice, unless the answer is plain."""
        if not any(map(view.is_person, view.hand.may_be_asked)):
            move = self.move(view)
            return Reply(move, advice(view, self.move) if move is PASS and view.rules.open_table else None)
        move = self.move(with_the_last_word(view))
        opens_envit = view.hand.envit is None and call_of(move) in ENVIT_CALLS  # an accepted truc would bar it
        answer = move if opens_envit else self._plain_answer(view, move)
        return Reply(answer) if answer else Reply(PASS, advice_for(view, move))

    def _plain_answer(self, view: SeatView, own: Move) -> Move | None:
        """The answer that those still to be asked would give too, whatever they may hold.

        The policy network mixes its answers where it is close, so a close call is not plain. An expert has no doubts,
        so a partner who is trusted to answer leaves the player only what turns on cards that were not signalled.
        """
        bet, on_envit, trusted = view.hand.waiting, envit_waits(view.hand), self.agreements.partner_answers
        assert bet is not None
        method = Method.EXPERT if trusted else Method.MASTER
        others = [likely_answers(view, seat, method, self.seed) for seat in view.hand.may_be_asked]
        if not on_envit and any(each.bets_envit > 1 - _PLAIN for each in others):
            return None  # any answer would bar their envit
        knows_enough = asked_for(view) in (ACCEPT, REFUSE) or (trusted and not told(view).isdisjoint(SIGNALS))
        if knows_enough and not risks_the_cama(view, own):
            return own
        sure, backing = sure_bet(view, on_envit), ACCEPT if own is REFUSE else own
        if sure or cama_given_away(view):
            return backing
        if sure is False or all(each.refuses >= _PLAIN for each in others):
            return REFUSE
        chances = Position.of(view).chances
        safe = trusted or (chances.envit if on_envit else chances.truc)[0] >= _FAVOURITE
        may_want_more = on_envit and backing is ACCEPT and any(each.bets_envit > 1 - _PLAIN for each in others)
        agreed = all(each.refuses <= 1 - _PLAIN for each in others)
        return backing if agreed and safe and bet.worth <= MIDDLING_BET and not may_want_more else None


def left_to_the_player(view: SeatView, agreements: Agreements) -> set[Move]:
    """The calls that open the envit, where it is agreed that the player does that, and the player still can."""
    hand = view.hand
    if agreements.partner_opens_envit or asked_for(view) in ENVIT_CALLS:
        return set()
    if not any(view.is_person(seat) and hand.may_open_envit(seat) for seat in view.rules.teammates(view.seat)):
        return set()
    if hand.waiting and any(move is PASS and view.is_person(seat) for seat, move in hand.log):
        return set()  # the player has passed the truc on, and will not be asked again
    return {move for move in view.legal if call_of(move) in ENVIT_CALLS}


def left_to_the_partner(view: SeatView, agreements: Agreements) -> bool:
    """Whether the player's "Tu dius" goes without saying: the partner answers, and has had the player's signals."""
    signalled = any(said.seat == view.seat and said.word in SIGNALS for said in view.talk) and not view.feints
    has_envit = ENVIT in view.legal and envit_value(view.dealt) >= GOOD_ENVIT  # passing would lose the chance of it
    return agreements.partner_answers and PASS in view.legal and signalled and not has_envit


def risks_the_cama(view: SeatView, move: Move) -> bool:
    """Whether a move is one to ask about first: a dear bet that could lose the cama where a quiet move would not."""
    hand = view.hand
    if not isinstance(move, Call | Bid) or not hand.stakes_cama(move):
        return False
    worth = hand.waiting.worth if hand.waiting and move is ACCEPT else hand.worth(move)
    forced = move is ACCEPT and bool(cama_given_away(view))
    return worth > MIDDLING_BET and not forced and not sure_bet(view, about_envit(hand, move))
