"""A match laid out position by position for the review, with the coach's marks filled in a little at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from truc_game.ai.model.acting import Position
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import about_envit, made_at
from truc_game.coach.appraisal import LEAST_LOSS, Grade, plainly_good, stake_of
from truc_game.coach.bets import envit_winners
from truc_game.coach.review import Decision, Verdict, chance_at, decision_at, luck
from truc_game.rules.cards import Card
from truc_game.rules.events import Event
from truc_game.rules.hand import Reason
from truc_game.rules.match import DealtHand, Match
from truc_game.rules.moves import ACCEPT, REFUSE, FaceDown, Move, card_of, is_call
from truc_game.rules.view import Profile, SeatView

KEY_MOMENTS = 4
_FIRST_SUSPECTS, _FIRST_HOPES = 5, 2  # the decisions that are searched before any key moment is shown


class Moment(NamedTuple):
    position: Match
    hand: int  # from 0
    move: Move | None  # that was made next; None where the hand, or the record, ends
    events: list[Event]  # of the move that ended the hand


class Study:
    def __init__(self, match: Match, seat: int, profiles: tuple[Profile, ...] = ()) -> None:
        self.match, self.seat, self._profiles = match, seat, profiles
        self.moments: list[Moment] = []
        self.decisions: dict[int, Decision] = {}  # these four by moment
        self.losses: dict[int, float] = {}
        self.verdicts: dict[int, Verdict] = {}
        self.chances: dict[int, float] = {}
        self.luck: dict[int, float] = {}  # by hand
        self.key: list[int] | None = None  # the moments that mattered most, in their order
        for position in match.positions():
            if position.current:
                hand, done = len(position.past), len(position.current.moves)
                moves = match.hands[hand].moves
                if not position.current.public.envit_decides_cama or done == len(moves):  # or it was never played
                    if decision := decision_at(position, match, seat, profiles):
                        self.decisions[len(self.moments)] = decision
                    self.moments.append(Moment(position, hand, moves[done] if done < len(moves) else None, []))
                if done == len(moves) - 1 and match.hands[hand].public.ending:
                    ended, events = position.play(moves[-1])
                    self.moments.append(Moment(ended.ending_with(match.hands[hand]), hand, None, events))
        self.bluffs = list(self._bluffs_that_worked())  # the moments at which anyone made one

    def start_of(self, hand: int) -> int:
        return next(index for index, moment in enumerate(self.moments) if moment.hand == hand)

    def view_at(self, index: int) -> SeatView:
        """Of the seat whose word it is."""
        position = self.moments[index].position
        assert position.to_act is not None
        return position.view(position.to_act, self._profiles)

    def _bluffs_that_worked(self) -> Iterator[int]:
        for number, hand in enumerate(self.match.past):
            for bet in hand.public.refused_bets:
                index = self.start_of(number) + (at := made_at(hand.public, bet))
                played = index < len(self.moments) and self.moments[index][1:3] == (number, hand.moves[at])
                if played and Position.of(self.view_at(index)).is_bluff(hand.moves[at]):
                    yield index

    def unlucky(self, index: int) -> bool:
        """Whether a good move turned out badly: it backed a bet as the favourite and lost, or refused a bluff."""
        verdict, hand = self.verdicts[index], self.match.hands[self.moments[index].hand].public
        view, played = verdict.hint.view, verdict.played
        if verdict.grade is not Grade.GOOD or hand.ending is None:
            return False
        if played is REFUSE and view.hand.waiting:
            return index - len(view.hand.log) + made_at(view.hand, view.hand.waiting) in self.bluffs
        if played is not ACCEPT and not is_call(played):
            return False
        chances, of_envit = Position.of(view).chances, about_envit(view.hand, played)
        if of_envit:
            lost = bool(hand.shows) and envit_winners(hand) is not view.team
        else:
            lost = hand.ending == (Reason.TRICKS, view.team.rivals)
        return lost and (chances.envit if of_envit else chances.truc)[0] > 0.5

    def judge(self, index: int) -> None:
        """Find the verdict on one moment, if it is a decision."""
        if index in self.decisions and index not in self.verdicts:
            self.verdicts[index] = verdict = self.decisions[index].verdict()
            self.losses[index] = verdict.loss

    def mark(self) -> Iterator[None]:
        """First the decisions most likely to be key moments, then the match's course, and last the other decisions."""
        suspicion, merit = {}, {}
        for index, decision in self.decisions.items():
            suspicion[index], merit[index] = _first_look(decision)
            yield
        suspects, hopes = (sorted(each, key=each.__getitem__, reverse=True) for each in (suspicion, merit))
        for index in (*suspects[:_FIRST_SUSPECTS], *hopes[:_FIRST_HOPES]):
            self.judge(index)
            yield
        self._choose_key_moments()
        for index, (position, hand, _, _) in enumerate(self.moments):
            if position.current and not position.current.moves:
                self.luck[hand] = luck(position, self.seat)
            self.chances[index] = chance_at(position, self.seat, self._profiles)
            yield
        for index in (index for index in suspects if index not in self.losses):
            if plainly_good(self.decisions[index].view, self.decisions[index].played):
                self.losses[index] = 0.0
            else:
                self.judge(index)
            yield
        self._choose_key_moments()

    def _choose_key_moments(self) -> None:
        """The worst moves and the best. A good one always has a place, and takes any that no mistake needs."""
        verdicts = dict(self.verdicts)
        bad = sorted((at for at in verdicts if verdicts[at].grade is not Grade.GOOD), key=lambda at: -verdicts[at].loss)
        good = [at for at in verdicts if verdicts[at].edge >= LEAST_LOSS[Grade.DOUBTFUL]]
        good.sort(key=lambda at: -verdicts[at].edge)
        serious = [at for at in bad if verdicts[at].grade.serious]
        ranked = dict.fromkeys([*good[:1], *serious, *good, *bad])
        self.key = sorted(list(ranked)[:KEY_MOMENTS])


def _first_look(decision: Decision) -> tuple[float, float]:
    """With no search: how much a move looks like a costly mistake, and like a good one that a learner would miss."""
    view, played = decision.view, stand_in(decision.view, decision.played)
    position = Position.of(view)
    policies = position.policy(Kind(Method.MASTER)), position.policy(Kind(Method.NOVICE))
    sound, obvious = (sum(often for move, often in each.items() if stand_in(view, move) == played) for each in policies)
    stake = stake_of(view, [played, max(policies[0], key=policies[0].__getitem__)])
    return stake * (1 - sound) ** 4, stake * sound * (1 - obvious)


def laid_face_down(hand: DealtHand) -> dict[tuple[int, int], Card]:
    """The cards played face down, by seat and trick."""
    cards = [move for move in hand.moves if card_of(move)]
    return {
        (play.seat, index // len(hand.deal)): move.card
        for index, (play, move) in enumerate(zip(hand.public.plays, cards, strict=True))
        if isinstance(move, FaceDown) and move.card
    }
