"""The expert's reckoning: the chance of the cama after each legal move, over deals weighted by all it has seen.

Its numbers were set by judgement, and checked in the arena as part of the expert.
"""

from math import exp, log, sqrt

import numpy as np

from truc_game.ai.inference.habits import Habit, habits
from truc_game.ai.inference.holdings import Ints
from truc_game.ai.inference.replies import reply_chances
from truc_game.ai.inference.style import Style
from truc_game.ai.inference.worlds import Worlds
from truc_game.ai.network.layers import Floats
from truc_game.ai.policy import offered
from truc_game.ai.search.equity import SWING_POINTS, cama_chance
from truc_game.ai.thresholds import SMALL_BET
from truc_game.rules.betting import envit_calls, next_truc_call
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, FALTA, FOLD, REFUSE, TORNE, Move, card_of
from truc_game.rules.scoring import Due, score_after
from truc_game.rules.view import SeatView

# The log-odds by which patience beats a rival with each habit. Only the largest counts.
_EDGE_IF_ALWAYS = {
    Habit.OPENS_ENVIT: 0.6,
    Habit.OPENS_DEAR_FALTA: 1.2,
    Habit.RAISES_TO_DEAR_FALTA: 1.2,
    Habit.CALLS_TRUC_EARLY: 0.6,
    Habit.RAISES_TRUC: 1.0,
    Habit.CALLS_JOC_FORA: 2.0,
}
_EDGE_IF_NEVER = {Habit.REFUSES_ENVIT: 1.2, Habit.REFUSES_TRUC: 1.2, Habit.REFUSES_DEAR_BET: 2.0}
_LEAST_SWING = _LEAST_WEIGHT = 1e-6  # they are divided by
_RAISES_FORESEEN = 2  # of the rivals'


class Outlook:
    def __init__(self, view: SeatView, seed: int, samples: int) -> None:
        self.view = view
        self.style = style = Style(habits(view.past, view.team.rivals))
        self.worlds = worlds = Worlds(view, seed, samples, style)
        self._edge = _edge(style)
        self.weights: Floats = np.full(len(worlds), 1 / len(worlds))
        cards = [move for move in view.legal if card_of(move)]
        self._laid = dict(zip(cards, worlds.truc_won_after(cards), strict=True)) if cards else {}
        self._ends: dict[tuple[object, ...], Floats] = {}
        self.truc_won: Ints = max(self._laid.values(), key=np.sum) if self._laid else worlds.truc_won
        ours, theirs = view.hand.score[view.team], view.hand.score[view.team.rivals]
        swing = self._equity(ours + SWING_POINTS, theirs) - self._equity(ours, theirs + SWING_POINTS)
        self.swing = max(swing, _LEAST_SWING)

    def weigh(self, fit: Floats) -> None:
        """Take in something more that is known: how well each deal fits it."""
        self.weights = fit / fit.sum()

    def values(self, moves: list[Move]) -> dict[Move, float]:
        return {move: float(self.weights @ self.outcomes(move)) for move in moves}

    def standing(self) -> float:
        """The chance of the cama if the hand were played out for what is agreed now."""
        return float(self.weights @ self._settled(self.view.hand, self.truc_won))

    def chance_if_accepted(self, call: Move) -> float:
        """Of winning the bet, in the deals where the rivals stand up to a call."""
        hand = self.view.hand.after(call)
        stood = self.weights * (1 - reply_chances(hand, self.worlds, self.style)[0]) + _LEAST_WEIGHT
        return float(np.average(self.worlds.envit_won if hand.waiting is hand.envit else self.truc_won, weights=stood))

    def outcomes(self, move: Move) -> Floats:
        """The chance of the cama after a move, in each deal."""
        hand = self.view.hand
        if move in self._laid:
            return self._settled(hand, self._laid[move])
        if move in (ACCEPT, REFUSE, FOLD):
            return self._settled(hand.after(move), self.truc_won)
        return self._called(hand.after(move), self.weights, _RAISES_FORESEEN)

    def _equity(self, ours: int, theirs: int) -> float:
        cama = self.view.rules.cama
        even = cama_chance(cama, ours, theirs)
        if not self._edge or even in (0, 1):
            return even
        return 1 / (1 + exp(-log(even / (1 - even)) - self._edge * sqrt(1 - theirs / cama)))

    def _settled(self, hand: Hand, truc_won: Ints) -> Floats:
        """Each deal's chance of the cama if no more is bet."""
        team = self.view.team
        if hand.ending:
            truc_won = np.full_like(truc_won, hand.ending.team == team)
        worth = hand.envit.worth if hand.envit and hand.envit.accepted else 0
        if (bets := (hand.score, hand.stake, worth)) not in self._ends:
            envits = [Due(winner, worth) for winner in (team.rivals, team)] if worth else [None]
            self._ends[bets] = np.array([self._by_truc(hand, envit) for envit in envits])
        chances: Floats = self._ends[bets][self.worlds.envit_won if worth else 0, truc_won]
        return chances

    def _by_truc(self, hand: Hand, envit: Due | None) -> list[float]:
        """The chance of the cama if the truc is lost, and if it is won."""
        us, stake = self.view.team, hand.stake
        them = us.rivals
        scores = [score_after(hand.score, hand.rules.cama, envit, Due(winner, stake)) for winner in (them, us)]
        return [self._equity(score[us], score[them]) for score in scores]

    def _called(self, hand: Hand, weights: Floats, depth: int) -> Floats:
        """Our call waits: the rivals refuse, accept or raise by their cards, and we answer a raise as best we can."""
        refuses, raises = reply_chances(hand, self.worlds, self.style)
        refused, accepted = (self._settled(hand.after(answer), self.truc_won) for answer in (REFUSE, ACCEPT))
        outcome = refuses * refused + (1 - refuses) * accepted
        theirs = _usual_raise(hand)
        if theirs is None or not depth:
            return outcome
        raised, weights = hand.after(theirs), weights * raises * (1 - refuses)
        answers = [self._settled(raised.after(answer), self.truc_won) for answer in (REFUSE, ACCEPT)]
        if ours := _usual_raise(raised):
            answers.append(self._called(raised.after(ours), weights, depth - 1))
        return outcome + raises * (1 - refuses) * (max(answers, key=weights.dot) - accepted)


def _edge(style: Style) -> float:
    always = (edge * style.always(habit) for habit, edge in _EDGE_IF_ALWAYS.items())
    return max(*always, *(edge * style.never(habit) for habit, edge in _EDGE_IF_NEVER.items()))


def _usual_raise(hand: Hand) -> Move | None:
    """Of the legal raises of the bet that waits, the one to reckon with."""
    bet = hand.waiting
    assert bet is not None
    if bet is hand.truc:
        return next_truc_call(bet)
    raises = envit_calls(bet, hand.rules)
    return offered(raises, TORNE, FALTA) if bet.worth <= SMALL_BET else offered(raises, FALTA)
