"""A match's flow, from phase to phase. A choice that comes out of its phase does nothing."""

import random
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from truc_game.ai.exact.blunders import Blunder, blunders
from truc_game.coach.appraisal import Appraisal, appraise
from truc_game.coach.hint import Hint, hint_for
from truc_game.coach.permission import RequestAppraisal, appraise_request
from truc_game.coach.review import verdict_on
from truc_game.play.match.aftermath import Comment, on_accepting, on_retort
from truc_game.play.match.conversation import answer_meant_by
from truc_game.play.match.manners import Reply, left_to_the_partner, risks_the_cama
from truc_game.play.match.phases import (
    AskingPermission,
    Confirming,
    Count,
    Dealing,
    LastCard,
    Over,
    Phase,
    PlayersWord,
    SecondThought,
    Signalling,
    Thinking,
    Weighing,
)
from truc_game.play.match.session import Session
from truc_game.rules.moves import FOLD, PASS, REFUSE, Bid, Call, Move
from truc_game.rules.talk import Word
from truc_game.rules.view import SeatView
from truc_game.storage.settings import Settings


class Advised(NamedTuple):
    appraisal: Appraisal
    hint: Hint


Advice = Advised | RequestAppraisal

# Seconds at normal speed.
AI_PAUSE = (0.3, 0.5)
PAUSE_FOR_EACH_POINT, LONGEST_EXTRA_PAUSE = 0.08, 0.6  # over a bet that waits, from its third point
LAST_CARD_PAUSE = 0.3
COUNT_PAUSE, LIVELY_COUNT_PAUSE = 1.6, 3.2  # the second where there is something to read, show or say
LEAST_COUNT_PAUSE = 0.7  # on the clock: the count stays readable at any speed


class Flow:
    def __init__(self, session: Session, settings: Settings, rng: random.Random) -> None:
        self.session, self._settings, self._rng = session, settings, rng
        self.phase: Phase = Dealing()
        self.wants_hint = False
        self._appraisal: Future[Advice] | None = None
        self._comments: list[Comment] = []
        self._waited = self._on_the_clock = 0.0  # in this phase
        if session.match.current is None and not session.record.over:
            self._deal()
        else:
            self._go_on()

    @property
    def moves(self) -> list[Move]:
        """What the player may choose now."""
        return list(filter(self.session.has, self.session.view.legal)) if isinstance(self.phase, PlayersWord) else []

    @property
    def may_talk(self) -> bool:
        return self.session.record.signals and isinstance(
            self.phase, Dealing | Signalling | Thinking | PlayersWord | AskingPermission
        )

    @property
    def may_hint(self) -> bool:
        return len(self.moves) > 1 or isinstance(self.phase, AskingPermission)

    @property
    def at_rest(self) -> bool:
        """Whether nothing more will happen until the player does something."""
        if isinstance(self.phase, Count):
            return self._settings.wait_after_hand
        return not isinstance(self.phase, Dealing | Thinking | LastCard | Weighing) and not self.coach_is_thinking

    @property
    def coach_is_thinking(self) -> bool:
        return self.wants_hint and not self._appraise().done()

    @property
    def hint(self) -> Advice | None:
        """The coach's advice, once it is wanted and has come. It stays None if the coach has failed."""
        return self._appraised() if self.wants_hint else None

    def take_comments(self) -> list[Comment]:
        """What the table has to say of the events since the last call."""
        comments, self._comments = self._comments, []
        return comments

    def advance(self, seconds: float, pace: float = 1.0) -> None:
        """Let time pass, once the table has shown all that has happened. ``pace`` is 1 at normal speed."""
        self._waited += seconds * pace
        self._on_the_clock += seconds
        match self.phase:
            case Dealing():
                self._go_on()
            case Thinking(decision, pause) if decision.done() and (self._waited >= pause or self._passes_on(decision)):
                self._let_ai_move(decision.result())
            case LastCard(card) if self._waited >= LAST_CARD_PAUSE:
                self._play(card)
            case Weighing(move, confirmed) if self._appraise().done():
                self._consult_tutor(move, confirmed)
            case Count() as count if not self.at_rest and self._has_been_seen(count):
                self._deal()

    def _has_been_seen(self, count: Count) -> bool:
        pause = LIVELY_COUNT_PAUSE if count.may_show or count.retorts or count.comments else COUNT_PAUSE
        return self._waited >= pause and self._on_the_clock >= LEAST_COUNT_PAUSE

    def choose(self, move: Move, confirmed: bool = False) -> None:
        """A move is ``confirmed`` if the player has had to ask for it and has seen what it risks."""
        phase, moves = self.phase, self.moves
        if not isinstance(phase, PlayersWord) or move not in moves:
            return
        if self._settings.tutor and not phase.warned and len(moves) > 1:
            self._enter(Weighing(move, confirmed))
            self.advance(0)
        else:
            self._confirm(move, phase.warned, confirmed)

    def go_ahead(self) -> None:
        """Yes, to whatever is being asked."""
        match self.phase:
            case SecondThought(move) | Confirming(move):
                self._play(move)
            case AskingPermission(request):
                self._play(request.move)
            case Count():
                self._deal()

    def think_again(self) -> None:
        """No, to whatever is being asked."""
        match self.phase:
            case SecondThought():
                self._enter(PlayersWord(warned=True))
            case Confirming(_, warned):
                self._enter(PlayersWord(warned))
            case AskingPermission(request):
                self.session.veto(request.move)
                self._go_on()

    def bet_smaller(self) -> None:
        if isinstance(self.phase, AskingPermission) and self.phase.request.smaller:
            self.session.bet_smaller(self.phase.request)
            self._go_on()

    def say(self, word: Word) -> None:
        """Advice on a bet that waits for the player's own word is their answer to it."""
        if (answer := answer_meant_by(word, self.session.view)) in self.moves and answer:
            self.choose(answer)
        else:
            self._let_know(partial(self.session.say, word))

    def signal(self) -> None:
        self._let_know(self.session.signal)

    def keep_still(self) -> None:
        self._let_know(self.session.keep_still)

    def feint(self, signal: Word) -> None:
        """At the deal, one that is not on offer first takes the offer's place, where the player sees what it hides."""
        if isinstance(self.phase, Signalling) and signal is not self.phase.feint:
            self._enter(Signalling(signal))
        else:
            self._let_know(partial(self.session.feint, signal))

    def show(self) -> None:
        if isinstance(self.phase, Count) and self.phase.may_show:
            self.session.show()
            self._count(self.session.aftermath.comments())

    def retort(self, word: Word) -> None:
        if isinstance(self.phase, Count) and word in self.phase.retorts:
            session = self.session
            session.retort(word)
            self._count(on_retort(word, session.view))

    def follow_agreements(self) -> None:
        """The player may have changed them. A partner who was deciding, or asking, decides again."""
        if isinstance(self.phase, Thinking | AskingPermission) and self.session.agree(self._settings.agreements):
            self._go_on()

    def _let_know(self, tell: Callable[[], object]) -> None:
        """Whoever was deciding thinks again, having heard, within what is left of the same pause."""
        if self.may_talk:
            thinking, waited = isinstance(self.phase, Thinking), self._waited
            tell()
            self._go_on()
            self._waited = waited if thinking else 0

    def toggle_hint(self) -> None:
        self.wants_hint = self.may_hint and not self.wants_hint
        if self.wants_hint:
            self.session.mark_as_helped()
            self._appraise()

    def resign(self) -> None:
        """A match that is over keeps its result, though the table may still be showing its last hand."""
        if not isinstance(self.phase, Over):
            self.session.resign()
            self._go_on()

    def _enter(self, phase: Phase) -> None:
        self.phase, self._waited, self._on_the_clock = phase, 0.0, 0.0

    def _deal(self) -> None:
        self.session.deal()
        self._enter(Dealing())

    def _go_on(self) -> None:
        """The position has changed: enter the phase that it calls for."""
        session, self._appraisal, self.wants_hint = self.session, None, False
        if session.match.current and not session.record.over:
            self._do_as_agreed()
        if session.record.over:
            self._enter(Over())
        elif session.match.current is None:
            self._count(session.aftermath.comments())
        elif session.must_gesture:
            self._enter(Signalling(session.offered_feint))
        elif session.view.hand.envit_decides_cama:
            session.skip_to_showdown()
            self._go_on()
        elif session.match.to_act != session.seat:
            self._enter(Thinking(session.think(), self._ai_pause()))
        elif left_to_the_partner(session.view, session.agreements):
            self._play(PASS)
        elif (card := session.view.forced_card) and (self._settings.auto_last_card or session.view.hand.turning_up):
            self._enter(LastCard(card))
        else:
            self._enter(PlayersWord())
            if (self._settings.tutor or session.record.helped) and len(self.moves) > 1:  # it is likely to be wanted
                self._appraise()

    def _do_as_agreed(self) -> None:
        session = self.session
        session.agree(self._settings.agreements)
        if self._settings.game_signals(watched=bool(session.view.watchers)):
            session.signal_for_player()
            session.warn()

    def _count(self, comments: list[Comment]) -> None:
        self._comments += comments
        self._enter(Count(self.session.may_show, self.session.aftermath.retorts(), bool(comments)))

    def _ai_pause(self) -> float:
        """By lot and by the public stake, so that it says nothing of the cards."""
        bet = self.session.view.hand.waiting
        extra = min(PAUSE_FOR_EACH_POINT * max(bet.worth - 2, 0), LONGEST_EXTRA_PAUSE) if bet else 0
        return self._rng.uniform(*AI_PAUSE) + extra

    def _passes_on(self, decision: Future[Reply]) -> bool:
        """A run of passes takes the pause of its first alone."""
        bet = self.session.view.hand.waiting
        return bet is not None and bet.passes > 0 and decision.result().move is PASS

    def _play(self, move: Move, advice: Word | None = None, told: Word | None = None) -> None:
        self.session.play(move, advice, told)
        self._comments += on_accepting(self.session.view)
        self._go_on()

    def _let_ai_move(self, decision: Reply) -> None:
        move = decision.move
        if isinstance(move, Call | Bid) and self.session.needs_permission(move):
            self._enter(AskingPermission(self.session.request(move)))
        else:
            self._play(*decision)

    def _consult_tutor(self, move: Move, confirmed: bool) -> None:
        hint = self._appraised()
        if isinstance(hint, Advised) and (hint.appraisal.grade(move).serious or move in hint.appraisal.blunders):
            self.session.mark_as_helped()
            self._enter(SecondThought(move, verdict_on(hint.appraisal, move)))
        else:
            self._confirm(move, warned=False, confirmed=confirmed)

    def _confirm(self, move: Move, warned: bool, confirmed: bool) -> None:
        view = self.session.view
        risky = risks_the_cama(view, move) and not confirmed
        if isinstance(move, Call | Bid) and (risky or _gives_up_a_sure_win(view, move)):
            self._enter(Confirming(move, warned))
        else:
            self._play(move)

    def _appraise(self) -> Future[Advice]:
        if self._appraisal is None:
            self._appraisal = self.session.thinker.submit(_advise, self.session.view, self.phase)
            self._appraisal.add_done_callback(self._report_failure)
        return self._appraisal

    def _appraised(self) -> Advice | None:
        appraisal = self._appraise()
        return appraisal.result() if appraisal.done() and not appraisal.exception() else None

    def _report_failure(self, appraisal: Future[Advice]) -> None:
        if not appraisal.cancelled() and (error := appraisal.exception()):
            self.session.report(error)


def _gives_up_a_sure_win(view: SeatView, move: Move) -> bool:
    return move in (REFUSE, FOLD) and blunders(view).get(move) is Blunder.SURE_WIN_GIVEN_UP


def _advise(view: SeatView, phase: Phase) -> Advice:
    if isinstance(phase, AskingPermission):
        return appraise_request(view, phase.request)
    appraisal = appraise(view)
    return Advised(appraisal, hint_for(appraisal))
