"""The bets that a seat made in a match, and which of them paid."""

from typing import NamedTuple

from truc_game.rules.cards import THREE, envit_value
from truc_game.rules.match import Match
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS, call_of

_BLUFF_ENVIT = 26  # or less


class MadeBet(NamedTuple):
    bluff: bool  # an envit with 26 or less, or a truc with no three or better in hand or on the table
    paid: bool


def bets_of(match: Match, seat: int) -> list[MadeBet]:
    """At most one truc and one envit for each finished hand."""
    made, team = [], seat % 2
    for dealt in match.past:
        hand, cards = dealt.public, dealt.deal[seat]
        own = [(at, call_of(move)) for at, (caller, move) in enumerate(hand.log) if caller == seat]
        if hand.envit and any(call in ENVIT_CALLS for _, call in own):
            winner = hand.shows[0].seat if hand.shows else hand.envit.caller
            made.append(MadeBet(envit_value(cards) <= _BLUFF_ENVIT, winner % 2 == team))
        first = next((at for at, call in own if call in TRUC_CALLS), None)
        if hand.ending and first is not None:
            tricks = sum(call_of(move) is None for _, move in hand.log[:first]) // match.rules.players
            spent = {play.card for trick in hand.tricks[:tricks] for play in trick.plays}
            made.append(
                MadeBet(all(card.strength < THREE or card in spent for card in cards), hand.ending.team == team)
            )
    return made
