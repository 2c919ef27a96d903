"""Looking back over a match: each decision by what its seat could see then, and the luck of the deal apart."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from truc_game.ai.belief.posterior import believe
from truc_game.ai.exact.cardplay import play_out
from truc_game.ai.exact.equity import cama_chance, match_chance
from truc_game.ai.search.search import stand_in
from truc_game.coach.appraisal import Appraisal, Grade, appraise, plainly_good
from truc_game.coach.contrast import Because, because
from truc_game.coach.hint import Hint, hint_for
from truc_game.coach.odds import better_cards, in_question
from truc_game.rules.house import Score
from truc_game.rules.match import Match
from truc_game.rules.moves import ACCEPT, Move, is_call
from truc_game.rules.scoring import Due, envit_shows, score_after
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import Profile, SeatView

# Set by judgement.
_SAMPLES = 150  # for the chance in a position, which is only drawn as a line
_LUCKY_ENVIT, _LUCKY_TRUCS = 1, (1, 2)  # about the points that the better cards make in play


class Verdict(NamedTuple):
    """The coach's word on one move."""

    played: Move
    hint: Hint
    loss: float
    objection: Because | None  # to a call that was played, beside the maxim for the hint's move
    edge: float  # what a good move gained over the worst of the quiet ones
    chance: float | None  # of winning the bet that waited, if one did

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)


class Decision(NamedTuple):
    """A position in which a seat had a choice, and the move that it made."""

    position: Match
    hand: int  # from 1
    move: int  # from 1
    played: Move
    profiles: tuple[Profile, ...] = ()

    @property
    def view(self) -> SeatView:
        assert self.position.to_act is not None
        return self.position.view(self.position.to_act, self.profiles)

    def verdict(self, seed: int = 0) -> Verdict:
        return verdict_on(appraise(self.view, seed), self.played)

    def loss(self) -> float:
        """The verdict's, found more quickly."""
        return 0.0 if plainly_good(self.view, self.played) else appraise(self.view).losses[self.played]


def verdict_on(appraisal: Appraisal, played: Move) -> Verdict:
    view, hint, good = appraisal.view, hint_for(appraisal, played), appraisal.grade(played) is Grade.GOOD
    chance = better_cards(appraisal.rollouts, ACCEPT) if view.hand.waiting else None
    objects = not good and hint.maxim and is_call(played) and in_question(view, hint.move, played) == played
    objection = because(appraisal, hint.move, played) if objects else None
    as_advised = stand_in(view, played) == stand_in(view, hint.move)
    edge = appraisal.losses[hint.other] if hint.other and as_advised else 0.0
    return Verdict(played, hint, appraisal.losses[played], objection, edge, chance)


def decision_at(position: Match, whole: Match, seat: int, profiles: tuple[Profile, ...] = ()) -> Decision | None:
    """The seat's decision in one of a match's positions, if it had a choice there and has made it."""
    if position.current is None or position.to_act != seat or len(position.legal) < 2:
        return None
    hand, move = len(position.past), len(position.current.moves)
    moves = whole.hands[hand].moves
    return Decision(position, hand + 1, move + 1, moves[move], profiles) if move < len(moves) else None


def decisions(match: Match, seat: int, profiles: tuple[Profile, ...] = ()) -> Iterator[Decision]:
    return filter(None, (decision_at(position, match, seat, profiles) for position in match.positions()))


def decisions_made(match: Match, seat: int, profiles: tuple[Profile, ...] = ()) -> Iterator[Decision]:
    """Without those that the table fills in, once an envit must end the cama."""
    return (each for each in decisions(match, seat, profiles) if not each.view.hand.envit_decides_cama)


def chance_at(position: Match, seat: int, profiles: tuple[Profile, ...] = ()) -> float:
    """The seat's chance of the match, by what it can see."""
    team, rules = team_of(seat), position.rules
    if position.winner is not None:
        return float(position.winner == team)
    if position.current:
        cama = _if_played_out(position.view(seat, profiles))
    else:
        cama = cama_chance(rules.cama, position.score[team], position.score[team.rivals])
    return match_chance(cama, position.cames, team, rules)


def _if_played_out(view: SeatView) -> float:
    """The chance of the cama if no more were bet."""
    hand, team, deals = view.hand, view.team, believe(view, 0, _SAMPLES).deals
    envit_worth = hand.envit.worth if hand.envit and hand.envit.accepted else 0
    chance = 0.0
    for envit, truc in product((team, team.rivals), repeat=2):
        share = np.mean((deals.envit_won == (envit is team)) & (deals.truc_won == (truc is team)))
        score = score_after(hand.score, hand.rules.cama, Due(envit, envit_worth), Due(truc, hand.stake))
        chance += float(share) * cama_chance(hand.rules.cama, score[team], score[team.rivals])
    return chance


def luck(dealt: Match, seat: int) -> float:
    """The chance of the match that a new hand's cards bring, all of them face up."""
    assert dealt.current is not None
    hand, deal, team, rules = dealt.current.public, dealt.current.deal, team_of(seat), dealt.rules

    def chance(score: Score) -> float:
        return cama_chance(rules.cama, score[team], score[team.rivals])

    strengths = np.array([[sorted((card.strength for card in cards), reverse=True) for cards in deal]])
    envit = Due(team_of(envit_shows(hand, deal)[0].seat), _LUCKY_ENVIT)
    truc_winner = Team(play_out(hand, strengths)[0])
    ends = [chance(score_after(hand.score, rules.cama, envit, Due(truc_winner, points))) for points in _LUCKY_TRUCS]
    before, after = chance(hand.score), sum(ends) / len(ends)
    return match_chance(after, dealt.cames, team, rules) - match_chance(before, dealt.cames, team, rules)


def luck_by_hand(match: Match, seat: int) -> list[float]:
    return [luck(at, seat) for at in match.positions() if at.current and not at.current.moves]
