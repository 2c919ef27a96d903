"""The count at the end of a hand: the envit first, then the truc."""

from truc_game.rules.cards import Deal, envit_cards, envit_value
from truc_game.rules.events import Scored
from truc_game.rules.hand import Hand, Reason, Show
from truc_game.rules.house import Score, plus


def envit_shows(deal: Deal, ma: int) -> tuple[Show, ...]:
    """Each team's best envit, the winner's first. A tie goes to the player nearest the mà."""
    seats = [(ma + step) % len(deal) for step in range(len(deal))]
    seats.sort(key=lambda seat: -envit_value(deal[seat]))
    rival = next(seat for seat in seats if (seat - seats[0]) % 2)
    return tuple(Show(seat, envit_cards(deal[seat]), envit_value(deal[seat])) for seat in (seats[0], rival))


def scored(score: Score, team: int, points: int, reason: Reason, cama: int) -> Scored:
    return Scored(team, points, reason, plus(score, team, min(points, cama - score[team])))


def count(hand: Hand) -> list[Scored]:
    """The points that an ended hand has still to pay."""
    assert hand.ending is not None
    cama, score = hand.rules.cama, hand.score
    counted = []
    if hand.envit and hand.shows:
        counted.append(scored(score, hand.shows[0].seat % 2, hand.envit.worth, Reason.ENVIT, cama))
        score = counted[0].score
    if max(score) < cama:
        counted.append(scored(score, hand.ending.team, hand.stake, hand.ending.reason, cama))
    return counted
