"""A match laid out position by position for the review, with the coach's marks filled in a little at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from truc_game.coach.review import Verdict, chance_at, decision_at, luck
from truc_game.rules.cards import Card
from truc_game.rules.events import Event
from truc_game.rules.match import DealtHand, Match
from truc_game.rules.moves import FaceDown, Move, card_of


class Moment(NamedTuple):
    position: Match
    hand: int  # from 0
    move: Move | None  # that was made next; None where the hand, or the record, ends
    events: list[Event]  # of the move that ended the hand


class Study:
    def __init__(self, match: Match, seat: int) -> None:
        self.match, self.seat = match, seat
        self.moments: list[Moment] = []
        self.chances: dict[int, float] = {}  # these two by moment
        self.verdicts: dict[int, Verdict] = {}
        self.luck: dict[int, float] = {}  # by hand
        for position in match.positions():
            if position.current:
                hand, done = len(position.past), len(position.current.moves)
                moves = match.hands[hand].moves
                self.moments.append(Moment(position, hand, moves[done] if done < len(moves) else None, []))
                if done == len(moves) - 1 and match.hands[hand].public.ending:
                    ended, events = position.play(moves[-1])
                    self.moments.append(Moment(ended, hand, None, events))

    def start_of(self, hand: int) -> int:
        return next(index for index, moment in enumerate(self.moments) if moment.hand == hand)

    def mark(self, first: int) -> Iterator[None]:
        """Work through the moments, beginning where the player is looking."""
        for index in (*range(first, len(self.moments)), *range(first)):
            position, hand, _, _ = self.moments[index]
            if decision := decision_at(position, self.match, self.seat):
                self.verdicts[index] = decision.verdict
            if position.current and not position.current.moves:
                self.luck[hand] = luck(position, self.seat)
            self.chances[index] = chance_at(position, self.seat)
            yield


def laid_face_down(hand: DealtHand) -> dict[tuple[int, int], Card]:
    """The cards played face down, by seat and trick."""
    cards = [move for move in hand.moves if card_of(move)]
    return {
        (play.seat, index // len(hand.deal)): move.card
        for index, (play, move) in enumerate(zip(hand.public.plays, cards, strict=True))
        if isinstance(move, FaceDown) and move.card
    }
