"""The coach's advice: the first maxim that speaks of a position, so long as the search finds its move good."""

from typing import NamedTuple

from truc_game.ai.policy import offered
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import weakest_first
from truc_game.coach.appraisal import Appraisal, Grade
from truc_game.coach.contrast import Because, because
from truc_game.coach.maxims.book import Applied, applying, follows, maxims_move, on_cards
from truc_game.coach.maxims.maxim import Advice, Maxim
from truc_game.rules.moves import ACCEPT, ENVIT, REFUSE, TRUC_CALLS, Move, card_of
from truc_game.rules.view import SeatView


class Hint(NamedTuple):
    view: SeatView
    move: Move
    other: Move | None  # that it is weighed against; None where every move comes to the same
    maxim: Maxim | None = None  # that it rests on
    advice: Advice | None = None  # of that maxim
    overruled: Maxim | None = None  # to which it is an exception
    reason: Because | None = None  # for its move rather than the other, where it rests on no maxim


def hint_for(appraisal: Appraisal, played: Move | None = None) -> Hint:
    """Its move is the same whatever was ``played``. Against another card it speaks of cards, not of keeping quiet."""
    view, applied = appraisal.view, list(applying(appraisal.view))
    move = maxims_move(view)
    if applied and applied[0].advice.move is None:
        of_cards = list(filter(on_cards, applied))
        quiet_is_right = any(appraisal.grade(card) is Grade.GOOD for card in view.playable)
        another_card = played is not None and card_of(played) and stand_in(view, played) != stand_in(view, move)
        about_the_card = appraisal.grade(move) is not Grade.GOOD or another_card
        applied = of_cards if quiet_is_right and about_the_card and of_cards else applied
    if applied and appraisal.grade(move) is Grade.GOOD:
        return _resting_on(appraisal, applied[0], move, played)
    best = appraisal.best
    overruled = applied[0].maxim if applied and not follows(view, applied[0].advice, best) else None
    other = move if overruled else _other_than(appraisal, best, played)
    return Hint(view, best, other, overruled=overruled, reason=because(appraisal, best, other) if other else None)


def _resting_on(appraisal: Appraisal, applied: Applied, move: Move, played: Move | None) -> Hint:
    other = _other_than(appraisal, move, played)
    if applied.advice.move is None and played is None:  # the call that it holds back
        calls = (ENVIT,) if applied.maxim is Maxim.LAST_OPENS else TRUC_CALLS
        other = offered(appraisal.view.legal, *calls) or other
    return Hint(appraisal.view, move, other, *applied)


def _other_than(appraisal: Appraisal, move: Move, played: Move | None) -> Move | None:
    """What was played, or else the worst of the quiet moves, or else a call."""
    view = appraisal.view
    others = [other for other in view.legal if stand_in(view, other) != stand_in(view, move)]
    plain: list[Move] = [ACCEPT, REFUSE, *weakest_first(view.playable)]
    quiet = [other for other in plain if other in others]
    if played in others:
        return played
    worst = max(quiet, key=lambda other: appraisal.gain(move, other).value, default=None)
    return worst or offered(others, ENVIT, *TRUC_CALLS)
