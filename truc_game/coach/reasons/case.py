"""The whole case for one move rather than another."""

from typing import NamedTuple

from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.policy import offered
from truc_game.ai.search.heeding import asked_for, defied
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import weakest_first
from truc_game.coach.appraisal import LEAST_LOSS, Appraisal, Grade
from truc_game.coach.reasons.bets import bet_reason, envit_evidence, in_question
from truc_game.coach.reasons.cards import card_reason
from truc_game.coach.reasons.caveats import caveats, lesson_broken
from truc_game.coach.reasons.facts import VAGUE, Fact, Point
from truc_game.coach.reasons.odds import Odds, about_envit
from truc_game.coach.reasons.sights import Likely, likely_cards, threat
from truc_game.rules.cards import Card
from truc_game.rules.moves import ACCEPT, ENVIT, PASS, REFUSE, TRUC_CALLS, Move, card_of, is_call
from truc_game.rules.talk import CARD_SIGNALS, Word
from truc_game.rules.view import SeatView

_TEMPTS_A_LEARNER = 0.3  # set by judgement: how often the novice must make a move
_RISKS_NOTHING = (Point.REFUSAL_LOSES_CAMA, Point.NOTHING_TO_LOSE, Point.CANNOT_LOSE)


class Case(NamedTuple):
    view: SeatView
    best: Move
    other: Move
    reason: Fact
    evidence: Fact | None
    caveats: list[Fact]
    odds: Odds | None
    likely: Likely | None
    threat: Card | None
    no_call: "Case | None" = None  # beside a hint's choice of card or answer: why not the call that tempts

    @property
    def facts(self) -> list[Fact]:
        return [self.reason, *([self.evidence] if self.evidence else []), *self.caveats]


def case_for(appraisal: Appraisal, best: Move, other: Move) -> Case:
    view, weighed = appraisal.view, other
    if other is PASS and not is_call(best):  # to answer at once is argued as that answer is
        weighed = REFUSE if best is ACCEPT else ACCEPT
    if card_of(best) and card_of(other):
        reason, odds = card_reason(appraisal, best, other), None
    else:
        reason, odds = bet_reason(appraisal, best, weighed)
    if reason is None:
        gain = appraisal.gain(best, other)
        clear = gain.value - gain.error >= LEAST_LOSS[Grade.DOUBTFUL]
        reason, odds = Fact(Point.WINS_MORE, round(1000 * gain.value)) if clear else Fact(Point.CLOSE), None
        if not clear and other in appraisal.blunders:
            reason = Fact(Point.THROWS_AWAY)
        elif not clear and abs(gain.value) >= LEAST_LOSS[Grade.MISTAKE]:
            reason = Fact(Point.UNSURE)
    of_envit = about_envit(view.hand, in_question(view, best, weighed))
    likely = likely_cards(appraisal, of_envit)
    pointed = threat(view, best, other)
    evidence = envit_evidence(appraisal, best, weighed)
    warnings = [caveat for caveat in caveats(appraisal, best) if not _needless(caveat, reason)]
    return Case(view, best, other, reason, evidence, warnings, odds, likely, pointed)


def _needless(caveat: Fact, reason: Fact) -> bool:
    if caveat.point is Point.STAKES_CAMA:
        return reason.point in _RISKS_NOTHING
    if caveat.point is not Point.RESTS_ON_SIGNAL:
        return False
    if reason.point is Point.PARTNER_COMING and reason.card:  # it names a signal itself
        return caveat.word is CARD_SIGNALS.get(reason.card, Word.THREE)
    return reason.point is Point.CLOSE


def alternative(appraisal: Appraisal, move: Move) -> Move | None:
    """What a learner would do instead: as the partner or a lesson says, as the novice does, or the opposite."""
    view = appraisal.view
    others = [other for other in view.legal if stand_in(view, other) != stand_in(view, move)]
    quiet = _quiet_others(view, move)
    if defied(view, move) and (asked := asked_for(view)) in others:
        return asked
    if lesson_broken(view, move):
        return next((other for other in quiet if not lesson_broken(view, other)), None)
    habit = appraisal.position.policy(Kind(Method.NOVICE))
    tempting = [other for other in others if habit.get(other, 0) >= _TEMPTS_A_LEARNER and other is not PASS]
    if is_call(move):
        return appraisal.best_of(quiet) if quiet else None
    if tempting:
        return max(tempting, key=habit.__getitem__)
    return _worst(appraisal, move, quiet) or offered(others, ENVIT, *TRUC_CALLS)


def _quiet_others(view: SeatView, move: Move) -> list[Move]:
    quiet = (*(answer for answer in view.legal if answer in (ACCEPT, REFUSE)), *weakest_first(view.playable))
    return [other for other in quiet if other in view.legal and stand_in(view, other) != stand_in(view, move)]


def _worst(appraisal: Appraisal, move: Move, others: list[Move]) -> Move | None:
    return max(others, key=lambda other: appraisal.gain(move, other).value, default=None)


def hint_case(appraisal: Appraisal, move: Move | None = None) -> Case | None:
    """For the coach's own choice, or for another good move. None where every move comes to the same."""
    best = move or appraisal.best
    if (other := alternative(appraisal, best)) is None:
        return None
    case, quiet = case_for(appraisal, best, other), _worst(appraisal, best, _quiet_others(appraisal.view, best))
    if is_call(other) and quiet and not is_call(best):  # to argue against a call does not say why this card
        own = case_for(appraisal, best, quiet)
        if own.reason.point not in VAGUE:
            return own._replace(no_call=None if case.reason.point in VAGUE else case)
    return case
