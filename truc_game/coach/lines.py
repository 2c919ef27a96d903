"""How a choice tends to go: a tally over the deals that were played out, and one typical deal to watch.

The deals are imagined from what the seat has seen, so none of them gives a real card away.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from truc_game.ai.batch import cardsets, packing
from truc_game.ai.search.rollouts import Rollouts
from truc_game.ai.search.search import stand_in
from truc_game.ai.situation import about_envit
from truc_game.coach.appraisal import Appraisal
from truc_game.coach.odds import End, Likely, Odds, ends, in_question, likely_cards, needed_to_accept
from truc_game.rules.cards import Cards
from truc_game.rules.events import Event
from truc_game.rules.match import Match, Standing
from truc_game.rules.moves import ACCEPT, REFUSE, FaceDown, Move
from truc_game.rules.objections import IllegalMoveError
from truc_game.rules.view import SeatView


class Tendency(NamedTuple):
    move: Move
    percents: dict[End, int]  # they add up to 100
    chance: float  # of the cama


class Line(NamedTuple):
    start: Match
    events: dict[Move, list[Event]]  # after each of the moves


class Numbers(NamedTuple):
    """All that lies behind a piece of advice, from the same deals."""

    tendencies: list[Tendency]
    odds: Odds | None  # of a bet that waits
    likely: Likely | None


def numbers(appraisal: Appraisal, best: Move, other: Move) -> Numbers:
    view, rollouts = appraisal.view, appraisal.rollouts
    tendencies = [
        Tendency(move, _percents(Counter(_ends(appraisal, best, other, move))), rollouts.value(move).value)
        for move in (best, other)
    ]
    accepted = next((each.percents for each in tendencies if each.move is ACCEPT and REFUSE in (best, other)), None)
    odds = Odds(accepted[End.WON] + accepted[End.THEY_REFUSE], needed_to_accept(view)) if accepted else None
    if odds and (odds.often >= odds.needed) != (best is ACCEPT):  # later raises tip it, and the tallies show those
        odds = None
    return Numbers(tendencies, odds, likely_cards(rollouts, about_envit(view.hand, in_question(view, best, other))))


def _percents(tally: Counter[int]) -> dict[End, int]:
    """Each running total is rounded, so that the parts add up."""
    totals = np.rint(100 * np.cumsum([0, *(tally[end] for end in End)]) / tally.total())
    return {end: int(part) for end, part in zip(End, np.diff(totals), strict=True)}


def typical_lines(appraisal: Appraisal, best: Move, other: Move) -> Iterator[Line]:
    """First the commonest way in which the better move does better, and then deals as they come."""
    rollouts = appraisal.rollouts
    ways = list(zip(*(_ends(appraisal, best, other, move) for move in (best, other)), strict=True))
    gains = rollouts.chances[best] - rollouts.chances[other]
    weight: Counter[tuple[int, ...]] = Counter()
    for way, gain in zip(ways, gains, strict=True):
        weight[way] += gain
    ((commonest, _),) = weight.most_common(1)
    telling = [deal for deal in np.argsort(gains) if ways[deal] == commonest]
    for deal in (telling[len(telling) // 2], *np.random.default_rng(0).permutation(len(ways))):
        with suppress(IllegalMoveError):  # a card face down may have been guessed wrongly
            start = _imagined(rollouts, deal)
            yield Line(start, {move: _played(rollouts, start, move, deal) for move in (best, other)})


def _ends(appraisal: Appraisal, best: Move, other: Move, move: Move) -> list[int]:
    view = appraisal.view
    of_envit = about_envit(view.hand, in_question(view, best, other))
    return [int(end) for end in ends(appraisal.rollouts.ended[move], view.team, of_envit)]


def _cards(mask: int) -> Cards:
    return tuple(card for card, bit in zip(cardsets.DECK, cardsets.BIT, strict=False) if mask & bit)


def _imagined(rollouts: Rollouts, deal: int) -> Match:
    """The seat's position, with the others' cards as one of the deals has them."""
    view, masks = rollouts.view, rollouts.deals.masks[deal]
    hands = tuple(view.dealt if seat == view.seat else _cards(mask) for seat, mask in enumerate(masks))
    match, _ = Match.begin(view.rules, Standing(view.hand.dealer, view.hand.start().score, view.cames)).deal(hands)
    for seat, move in view.hand.log:
        if isinstance(move, FaceDown):
            move = FaceDown(next(card for card in match.view(seat).held if card not in _kept(view, masks[seat], seat)))
        match, _ = match.play(move)
    return match


def _kept(view: SeatView, dealt: np.int64, seat: int) -> Cards:
    """Those of a seat's cards that did not go face down."""
    held = view.held if seat == view.seat else _cards(int(packing.still_held(np.array(dealt), view.hand, seat)))
    return (*held, *(play.card for play in view.hand.plays if play.card))


def _played(rollouts: Rollouts, match: Match, move: Move, deal: int) -> list[Event]:
    match, events = match.play(move)
    for action in rollouts.actions_after(stand_in(rollouts.view, move), deal):
        if (seat := match.to_act) is not None:
            moves = packing.moves_by_action(match.view(seat))
            match, more = match.play(moves.get(action, match.legal[0]))
            events += more
    return events
