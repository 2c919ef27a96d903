"""What the table makes of what has just happened. It goes by the player's view, so no hidden card can show in it."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from truc_game.ai.belief.reputation import in_hindsight, seen_as_bluff, times_the_usual
from truc_game.ai.exact.blunders import wasteful
from truc_game.ai.model.acting import Position
from truc_game.ai.search.heeding import PLAY_WORDS
from truc_game.ai.situation import hand_at, made_at
from truc_game.coach.appraisal import plainly_good
from truc_game.coach.bets import envit_winners
from truc_game.play.match.voices import Occasion
from truc_game.rules.betting import Bet
from truc_game.rules.cards import THREE, Card
from truc_game.rules.hand import Hand, Reason
from truc_game.rules.match import Match
from truc_game.rules.moves import ACCEPT, REFUSE, Move
from truc_game.rules.talk import RETORTS, Word
from truc_game.rules.teams import same_team, team_of
from truc_game.rules.view import Profile, SeatView

# Set by judgement.
_BRAVE_BELOW = 0.4  # the chance of the truc with which it is brave to accept one
_SUSPECT_FROM = 1.8  # times the usual share of bluffs


class Comment(NamedTuple):
    occasion: Occasion
    seats: list[int]  # of which one may speak


class Aftermath:
    """Of the hand that has just ended."""

    def __init__(self, match: Match, player: int, profiles: tuple[Profile, ...]) -> None:
        self._match, self._player, self._profiles = match, player, profiles
        self._hand: Hand = match.view(player).hand
        self._partners = match.rules.teammates(player)

    def comments(self) -> list[Comment]:
        """On the cards that were shown last, or else on the play."""
        if self._hand.shown:
            return list(self._on_showing(self._hand.shown[-1][0]))
        return [*self._on_a_brave_call(), *self._on_a_wasted_card()][:1]

    def retorts(self) -> tuple[Word, ...]:
        """What the player might say, until they have said something."""
        hand = self._hand
        if any(said.seat == self._player and said.word in RETORTS for said in self._match.past[-1].talk):
            return ()
        for seat, _ in hand.shown:
            if not same_team(seat, self._player) and (bet := self._refused_bet_of(seat)):
                return Word.JA_ET_PILLARE if seen_as_bluff(hand, bet) else Word.QUINA_POR, Word.BEN_JUGAT
        return (Word.A_PAGAR,) if self._called_a_bluff() else ()

    def _called_a_bluff(self) -> bool:
        """Whether the player's team has won an accepted bet that the cards then showed to be a bluff."""
        hand, team = self._hand, team_of(self._player)
        assert hand.ending is not None
        winners = ((hand.envit, envit_winners(hand)), (hand.truc, hand.ending.team))
        return any(
            bet and bet.accepted and bet.team is not team and winner is team and seen_as_bluff(hand, bet)
            for bet, winner in winners
        )

    def _refused_bet_of(self, seat: int) -> Bet | None:
        """A bluff before an honest bet."""
        bets = [bet for bet in self._hand.refused_bets if bet.caller == seat]
        return max(bets, key=lambda bet: bool(seen_as_bluff(self._hand, bet)), default=None)

    def _on_showing(self, seat: int) -> Iterator[Comment]:
        bet = self._refused_bet_of(seat)
        bluff = seen_as_bluff(self._hand, bet) if bet else None
        if bet is None or bluff is None:
            return
        at, refuser = self._answer_to(bet, REFUSE)
        yield Comment(Occasion.SHOWS_BLUFF if bluff else Occasion.SHOWS_STRENGTH, [seat])
        if refuser != self._player:
            yield Comment(Occasion.FOOLED if bluff else Occasion.GOOD_FOLD, [refuser])
        elif bluff:
            yield Comment(Occasion.FOOLED, self._partners)
        elif plainly_good(self._players_view(at), REFUSE):
            yield Comment(Occasion.PRAISES_FOLD, self._partners)
        if bluff and seat == self._player:
            yield Comment(Occasion.PRAISES_BLUFF, self._partners)

    def _on_a_brave_call(self) -> Iterator[Comment]:
        """A truc that was accepted against the odds, and won. One that was a mistake earns no praise by winning."""
        hand, bet = self._hand, self._hand.truc
        if not (bet and bet.accepted and hand.ending == (Reason.TRICKS, bet.team.rivals)):
            return
        at, seat = self._answer_to(bet, ACCEPT)
        view = self._players_view(at) if seat == self._player else in_hindsight(hand, at)
        if view is None or Position.of(view).chances.truc[0] >= _BRAVE_BELOW:
            return
        if seat != self._player:
            yield Comment(Occasion.BRAVE_CALL, [seat])
        elif plainly_good(view, ACCEPT):
            yield Comment(Occasion.PRAISES_CALL, self._partners)

    def _on_a_wasted_card(self) -> Iterator[Comment]:
        """A good card of the losers', where one that they laid later would have done as much, and nobody had asked."""
        hand, view = self._hand, self._match.view(self._player)
        assert hand.ending is not None
        if any(said.word in PLAY_WORDS for said in (*view.talk, *view.overheard)):
            return
        for at, (seat, card) in enumerate(hand.log):
            if isinstance(card, Card) and card.strength >= THREE and team_of(seat) is not hand.ending.team:
                later = [move for mover, move in hand.log[at:] if mover == seat and isinstance(move, Card)]
                then = SeatView(seat, hand_at(hand, at), tuple(later), tuple(later), view.cames)
                if card in wasteful(list(then.playable), then):
                    yield Comment(Occasion.CARD_WASTED, hand.rules.teammates(seat))

    def _answer_to(self, bet: Bet, answer: Move) -> tuple[int, int]:
        """Where in the log a bet got its answer, and from which seat."""
        hand = self._hand
        for at in range(made_at(hand, bet), len(hand.log)):
            waiting = hand_at(hand, at).waiting
            if hand.log[at][1] is answer and waiting and waiting[:2] == bet[:2]:
                return at, hand.log[at][0]
        raise ValueError(f"{bet.call} was not answered with {answer}")

    def _players_view(self, at: int) -> SeatView:
        positions = deque(self._match.positions(), len(self._hand.log) + 1)
        return positions[at].view(self._player, self._profiles)


def on_accepting(view: SeatView) -> list[Comment]:
    """For the move just made: someone has taken the bet of a player who has been seen to bluff."""
    seat, move = view.hand.log[-1]
    bet = hand_at(view.hand, len(view.hand.log) - 1).waiting
    suspicious = move is ACCEPT and bet and times_the_usual(view, bet.caller) >= _SUSPECT_FROM
    return [Comment(Occasion.SUSPICIOUS, [seat])] if suspicious else []


def on_retort(word: Word, view: SeatView) -> list[Comment]:
    """A rival who has shown their cards answers for themselves."""
    rivals = view.rules.rivals(view.seat)
    showing = [seat for seat, _ in view.hand.shown if seat in rivals]
    return [Comment(Occasion.PRAISED if word is Word.BEN_JUGAT else Occasion.TEASED, showing or rivals)]
