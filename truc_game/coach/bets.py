"""The bets that a seat made in a match, which of them were bluffs by what it knew, and which paid."""

from typing import NamedTuple

from truc_game.ai.model.acting import Position
from truc_game.ai.situation import hand_at, last_calls
from truc_game.rules.hand import Hand
from truc_game.rules.hearing import heard_by
from truc_game.rules.match import DealtHand, Match
from truc_game.rules.moves import ENVIT_CALLS, call_of, card_of
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import SeatView


class MadeBet(NamedTuple):
    bluff: bool
    paid: bool


def bets_of(match: Match, seat: int) -> list[MadeBet]:
    """At most one truc and one envit for each finished hand."""
    made = []
    for dealt in match.past:
        hand = dealt.public
        assert hand.ending is not None
        for at in (at for at in last_calls(hand) if hand.log[at][0] == seat):
            bluff = Position.of(_view_at(dealt, seat, at)).is_bluff(dealt.moves[at])
            if hand.envit and call_of(dealt.moves[at]) in ENVIT_CALLS:
                made.append(MadeBet(bluff, envit_winners(hand) is team_of(seat)))
            else:
                made.append(MadeBet(bluff, hand.ending.team == team_of(seat)))
    return made


def envit_winners(hand: Hand) -> Team | None:
    """Of a finished hand."""
    return team_of(hand.shows[0].seat) if hand.shows else hand.envit.team if hand.envit else None


def _view_at(dealt: DealtHand, seat: int, at: int) -> SeatView:
    hand, laid = hand_at(dealt.public, at), set(map(card_of, dealt.moves[:at]))
    talk = heard_by(seat, tuple(said for said in dealt.talk if said.at <= at)).talk
    return SeatView(
        seat, hand, dealt.deal[seat], tuple(card for card in dealt.deal[seat] if card not in laid), (0, 0), talk
    )
