"""Why the search puts one move above another, where no maxim says so. ``prose/advice.py`` has the words."""

from enum import Enum, auto

from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.situation import about_envit
from truc_game.coach.appraisal import Appraisal
from truc_game.coach.odds import costs_by_refusals, in_question, refusals, wins_when_met
from truc_game.rules.cards import Card
from truc_game.rules.moves import ACCEPT, PASS, REFUSE, Move, is_call

_OFTEN_REFUSED = 0.4  # set by judgement


class Because(Enum):
    """Of the better move, or of the call that it is better than."""

    CANNOT_LOSE = auto()
    CANNOT_WIN = auto()
    LIKELY_AHEAD = auto()
    THEY_GIVE_WAY = auto()
    RECKLESS = auto()
    SELDOM_REFUSED = auto()
    MET_BY_BETTER = auto()
    FRIGHTENS = auto()
    WORTH_THE_PRICE = auto()
    THEY_SHOW_MORE = auto()
    PARTNER_MAY_KNOW = auto()
    HIGHER_WINS_MORE = auto()
    KEEPING_WINS_MORE = auto()
    DOES_BETTER = auto()  # when nothing plainer is true


def because(appraisal: Appraisal, better: Move, worse: Move) -> Because:
    if isinstance(better, Card) and isinstance(worse, Card):
        return _of_cards(appraisal, better, worse)
    if is_call(better) or is_call(worse):
        call = in_question(appraisal.view, better, worse)
        return _for_calling(appraisal, call) if call == better else _against_calling(appraisal, call, better)
    sure = sure_bet(appraisal.view, about_envit(appraisal.view.hand, better))
    if better is ACCEPT:
        return Because.CANNOT_LOSE if sure else Because.WORTH_THE_PRICE
    if better is REFUSE and worse is ACCEPT:
        return Because.CANNOT_WIN if sure is False else Because.THEY_SHOW_MORE
    return Because.PARTNER_MAY_KNOW if better is PASS else Because.DOES_BETTER


def _of_cards(appraisal: Appraisal, better: Card, worse: Card) -> Because:
    with_better, with_worse = appraisal.rollouts.pool.truc_won_after([better, worse]).mean(axis=1)
    if with_better <= with_worse:
        return Because.DOES_BETTER
    return Because.HIGHER_WINS_MORE if better.strength > worse.strength else Because.KEEPING_WINS_MORE


def _for_calling(appraisal: Appraisal, call: Move) -> Because:
    view, rollouts = appraisal.view, appraisal.rollouts
    if sure_bet(view, about_envit(view.hand, call)):
        return Because.CANNOT_LOSE
    if (wins_when_met(rollouts, call) or 0) > 0.5:
        return Because.LIKELY_AHEAD
    return Because.THEY_GIVE_WAY if refusals(rollouts, call) >= _OFTEN_REFUSED else Because.DOES_BETTER


def _against_calling(appraisal: Appraisal, call: Move, instead: Move) -> Because:
    rollouts = appraisal.rollouts
    if appraisal.position.is_reckless(call):
        return Because.RECKLESS
    if appraisal.position.is_bluff(call):
        return Because.SELDOM_REFUSED
    can_wait = not about_envit(appraisal.view.hand, call) or is_call(instead)
    if can_wait and refusals(rollouts, call) >= _OFTEN_REFUSED and costs_by_refusals(rollouts, call, instead):
        return Because.FRIGHTENS
    won = wins_when_met(rollouts, call)
    return Because.MET_BY_BETTER if won is not None and won < 0.5 else Because.DOES_BETTER
