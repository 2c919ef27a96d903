"""What one seat knows. The AI, the coach and the table's drawing get this and nothing more."""

from enum import StrEnum, auto
from typing import NamedTuple

from truc_game.rules.betting import next_truc_call
from truc_game.rules.cards import Card, Cards
from truc_game.rules.hand import Hand
from truc_game.rules.hearing import Watching, watchers
from truc_game.rules.house import Rules, Score
from truc_game.rules.moves import ENVIT, FALTA, FOLD, PASS, TORNE, TRUC_CALLS, Call, Move, call_of
from truc_game.rules.objections import Objection, objection
from truc_game.rules.talk import Talk
from truc_game.rules.teams import Team, team_of


class WhyAsked(StrEnum):
    """How a question came to a seat."""

    NEXT_TO_CALLER = auto()
    OWN_BET_RAISED = auto()
    PARTNER_PASSED = auto()


PERSON = "human"


class Memory(NamedTuple):
    """What a rival has seen of the person in earlier matches, the latest last."""

    bluffs: tuple[bool, ...] = ()  # for each bet whose cards came to be seen
    refusals: tuple[bool, ...] = ()  # for each answer to a bet
    won: bool | None = None  # whether the rival won their last meeting


class Profile(NamedTuple):
    """What the whole table knows of who sits in a seat."""

    level: str = ""  # an AI's, PERSON, or nothing for a stranger
    temperament: str = ""
    signals: bool = False  # whether they signal to their team
    memory: Memory = Memory()


class SeatView(NamedTuple):
    seat: int
    hand: Hand
    dealt: Cards  # the seat's three, played or not
    held: Cards
    cames: Score
    talk: tuple[Talk, ...] = ()  # of this hand, within the seat's team
    past: tuple[Hand, ...] = ()
    # The rest are empty at a closed table.
    overheard: tuple[Talk, ...] = ()  # the rivals' spoken words, and the signals that this seat caught or was warned of
    feints: tuple[Talk, ...] = ()  # those of the seat's team that it knows for feints
    unshared: tuple[Talk, ...] = ()  # the caught signals of which its team has not been warned
    watching: Watching = ()
    overheard_before: tuple[tuple[Talk, ...], ...] = ()  # in each hand of ``past``
    profiles: tuple[Profile, ...] = ()  # by seat, or none where all are strangers

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def team(self) -> Team:
        return team_of(self.seat)

    def profile(self, seat: int) -> Profile:
        """Strangers are taken to signal if the seat's own team does."""
        return self.profiles[seat] if self.profiles else Profile(signals=bool(self.talk))

    def is_person(self, seat: int) -> bool:
        return self.profile(seat).level == PERSON

    @property
    def legal(self) -> list[Move]:
        """The seat's moves: none unless it is its word."""
        return self.hand.legal(self.held) if self.hand.to_act == self.seat else []

    @property
    def playable(self) -> Cards:
        """The cards that the seat could lay in this trick."""
        return self.hand.playable(self.held)

    @property
    def unseen(self) -> Cards:
        """The cards that could be in another hand, face down or still in the deck, strongest first."""
        seen = {*self.dealt, *(play.card for play in self.hand.plays)}
        return tuple(card for card in self.rules.deck if card not in seen)

    @property
    def forced_card(self) -> Card | None:
        """The seat's last card, when it is its turn and it has no bet to make or answer."""
        calls = {call_of(move) for move in self.legal}
        return self.held[0] if len(self.held) == 1 and calls - {FOLD} == {None} else None

    @property
    def watchers(self) -> list[int]:
        """The rivals whose eyes are on the seat."""
        return watchers(self.watching, self.seat)

    @property
    def may_feint(self) -> bool:
        return self.rules.open_table and not self.hand.ending and all(said.seat != self.seat for said in self.feints)

    @property
    def why_asked(self) -> WhyAsked | None:
        """Why the seat must answer a bet with no cards left, if that is so."""
        bet = self.hand.waiting
        if self.held or bet is None or bet.asked != self.seat:
            return None
        if bet.passes:
            return WhyAsked.PARTNER_PASSED
        _, before_the_call = self.hand.log[-2]
        return WhyAsked.OWN_BET_RAISED if before_the_call in (*TRUC_CALLS, PASS) else WhyAsked.NEXT_TO_CALLER

    def objection(self, move: Move) -> Objection | None:
        return objection(self.hand, self.held, move)

    @property
    def barred_bets(self) -> dict[Call, Objection]:
        """The next step of each bet that the seat may not call now, with the rule that forbids it."""
        hand = self.hand
        raising = hand.waiting is not None and hand.waiting is hand.envit
        steps = (next_truc_call(hand.truc), TORNE if raising else ENVIT, FALTA)
        return {call: rule for call in steps if call and (rule := self.objection(call))}
