"""Why accept or refuse, and why call or keep quiet."""

import numpy as np

from truc_game.ai.exact.certainty import sure_bet
from truc_game.ai.exact.claims import told_envit
from truc_game.ai.exact.equity import break_even
from truc_game.ai.situation import envit_waits
from truc_game.coach.appraisal import Appraisal, worth
from truc_game.coach.reasons.facts import Fact, Point, rough_percent
from truc_game.coach.reasons.odds import (
    Odds,
    about_envit,
    bluffing_odds,
    costs_by_refusals,
    refusals,
    winning_odds,
    wins_when_met,
)
from truc_game.rules.cards import SUIT_BONUS, envit_value
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, FOLD, PASS, REFUSE, Move, call_of, is_call
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView

Reason = tuple[Fact | None, Odds | None]

_FRIGHTENS_FROM = 0.4  # of the time; set by judgement
_MOSTLY = 70  # percent: a call that is won so often is not said to be met by better cards


def better_cards(appraisal: Appraisal, bet: Move) -> float:
    """The chance that the team would win a bet if it were played out, whatever the rivals would answer."""
    pool = appraisal.rollouts.pool
    return float((pool.envit_won if about_envit(appraisal.view.hand, bet) else pool.truc_won).mean())


def is_a_bluff(appraisal: Appraisal, move: Move) -> bool:
    return appraisal.position.is_bluff(move) and not _nothing_to_lose(appraisal.view, move)


def bet_reason(appraisal: Appraisal, best: Move, other: Move) -> Reason:
    """For two moves that are not both cards."""
    view = appraisal.view
    if other is FOLD and not is_call(best):
        hopeless = sure_bet(view, False) is False
        return None if hopeless else Fact(Point.PLAY_ON, rough_percent(better_cards(appraisal, best))), None
    if best is PASS and not is_call(other):
        return Fact(Point.PARTNER_MAY_KNOW), None
    if best is FOLD and not is_call(other):  # it is never advised, but may have cost nothing
        return None, None
    if not is_call(best) and not is_call(other):
        return _for_accepting(appraisal) if best is ACCEPT else _for_refusing(appraisal)
    if in_question(view, best, other) == best:
        return _for_calling(appraisal, best, other)
    return _against_calling(appraisal, other, best)


def in_question(view: SeatView, best: Move, other: Move) -> Move:
    """Of two moves, the one whose bet is weighed: a call before a quiet move, an envit before a truc, or the larger."""
    calls = [move for move in (best, other) if is_call(move)]
    return max(calls, key=lambda call: (about_envit(view.hand, call), worth(view, call)), default=best)


def _answer_odds(appraisal: Appraisal) -> Odds:
    """Where nearly every deal goes one way, the score alone says how often the bet must be won."""
    view, bet = appraisal.view, appraisal.view.hand.waiting
    assert bet is not None
    plain = Odds(
        rough_percent(better_cards(appraisal, ACCEPT)),
        rough_percent(break_even(view.hand, view.team, bet.worth, bet.before)),
    )
    return winning_odds(appraisal.rollouts, ACCEPT, REFUSE) or plain


def _for_accepting(appraisal: Appraisal) -> Reason:
    view, bet = appraisal.view, appraisal.view.hand.waiting
    assert bet is not None
    if sure_bet(view, envit_waits(view.hand)):
        return Fact(Point.CANNOT_LOSE), None
    if bet.before >= view.hand.lacks(view.team.rivals):
        return Fact(Point.REFUSAL_LOSES_CAMA), None
    if bet.worth <= bet.before:
        return Fact(Point.COSTS_THE_SAME), None
    odds = _answer_odds(appraisal)
    return (Fact(Point.WORTH_ACCEPTING, odds.often, odds.needed) if odds.often > odds.needed else None), odds


def _for_refusing(appraisal: Appraisal) -> Reason:
    if sure_bet(appraisal.view, envit_waits(appraisal.view.hand)) is False:
        return Fact(Point.CANNOT_WIN), None
    odds = _answer_odds(appraisal)
    return (Fact(Point.NOT_WORTH_ACCEPTING, odds.often, odds.needed) if odds.often < odds.needed else None), odds


def _standing(view: SeatView, call: Move) -> int:
    """What the bet that a call raises is worth already."""
    hand, of_envit = view.hand, about_envit(view.hand, call)
    if hand.waiting and of_envit == envit_waits(hand):
        return hand.waiting.worth
    return 0 if of_envit else hand.stake


def _nothing_to_lose(view: SeatView, call: Move) -> bool:
    bet = view.hand.waiting
    cheapest = bet.before if bet and _standing(view, call) == bet.worth else _standing(view, call)
    return cheapest >= view.hand.lacks(view.team.rivals)


def _for_calling(appraisal: Appraisal, call: Move, instead: Move) -> Reason:
    view, rollouts = appraisal.view, appraisal.rollouts
    same_bet = is_call(instead) and about_envit(view.hand, instead) == about_envit(view.hand, call)
    if sure_bet(view, about_envit(view.hand, call)):
        return Fact(Point.CANNOT_LOSE), None
    if _nothing_to_lose(view, call) and not same_bet:
        return Fact(Point.NOTHING_TO_LOSE), None
    odds = winning_odds(rollouts, call, instead)
    gains = appraisal.gain(call, instead).value > 0
    if gains and not is_a_bluff(appraisal, call) and odds and odds.often > odds.needed > rough_percent(0):
        return Fact(Point.CALL_PAYS, odds.often, odds.needed), odds
    won = wins_when_met(rollouts, call)
    if won is not None and won > 0.5 and gains and not same_bet:
        return Fact(Point.PAYS_EITHER_WAY, rough_percent(won), rough_percent(refusals(rollouts, call))), None
    bluff = bluffing_odds(rollouts, call, instead)
    if bluff and bluff.often > bluff.needed:
        return Fact(Point.BLUFF_PAYS, bluff.often, bluff.needed), bluff
    return None, None


def _against_calling(appraisal: Appraisal, call: Move, instead: Move) -> Reason:
    view, rollouts = appraisal.view, appraisal.rollouts
    if worth(view, call) >= _standing(view, call) >= view.hand.lacks(view.team):
        return Fact(Point.ALREADY_ENOUGH), None
    if appraisal.position.is_reckless(call):
        return Fact(Point.RECKLESS), None
    bluff, odds = bluffing_odds(rollouts, call, instead), winning_odds(rollouts, call, instead)
    if is_a_bluff(appraisal, call) and bluff and bluff.often < bluff.needed:
        return Fact(Point.BLUFF_FAILS, bluff.often, bluff.needed), bluff
    if odds and odds.often < min(odds.needed, _MOSTLY):
        return Fact(Point.CALLED_BY_BETTER, odds.often, odds.needed), odds
    return _good_cards_wasted(appraisal, call, instead) if better_cards(appraisal, call) > 0.5 else None, None


def _good_cards_wasted(appraisal: Appraisal, call: Move, instead: Move) -> Fact | None:
    """Where a call is often refused, it either loses the rivals who would have paid or keeps only those who win."""
    rollouts = appraisal.rollouts
    refused = refusals(rollouts, call)
    if refused < _FRIGHTENS_FROM or appraisal.gain(instead, call).value <= 0:
        return None
    if costs_by_refusals(rollouts, call, instead):
        # An envit cannot be kept for later.
        lures = not about_envit(appraisal.view.hand, call) or call_of(instead) in ENVIT_CALLS
        return Fact(Point.FRIGHTENS, rough_percent(refused)) if lures else None
    won = wins_when_met(rollouts, call)
    return Fact(Point.WORSE_GIVE_WAY, rough_percent(won)) if won is not None and won < 0.5 else None


def envit_evidence(appraisal: Appraisal, best: Move, other: Move) -> Fact | None:
    """What the rivals' call says of their envit, or else that the chance to call one is about to go."""
    view, hand = appraisal.view, appraisal.view.hand
    if not about_envit(hand, in_question(view, best, other)):
        return None
    if hand.waiting and envit_waits(hand):
        if hand.waiting.before >= hand.lacks(view.team):  # it cost them nothing, so it says nothing
            return None
        theirs, ours = (
            int(np.median(appraisal.rollouts.pool.rivals_envit)),
            max(envit_value(view.dealt), told_envit(view)),
        )
        backs = best is ACCEPT or (is_call(best) and not is_a_bluff(appraisal, best))
        fits = ours >= theirs if backs else best is REFUSE and ours < theirs
        return Fact(Point.ENVITS, ours, theirs) if fits and theirs >= SUIT_BONUS else None
    then, seats = hand.after(other), range(view.rules.players)
    gone = not then.envit and not any(then.may_open_envit(seat) for seat in seats if same_team(seat, view.seat))
    return Fact(Point.LAST_CHANCE_OF_ENVIT) if gone and call_of(best) in ENVIT_CALLS else None
