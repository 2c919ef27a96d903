"""Why one card rather than another."""

from truc_game.ai.exact.certainty import sure_truc
from truc_game.ai.exact.claims import promised
from truc_game.ai.situation import still_to_follow, table_best, yet_to_play
from truc_game.coach.appraisal import Appraisal
from truc_game.coach.reasons.facts import Fact, Point, rough_percent
from truc_game.rules.cards import Card
from truc_game.rules.moves import FaceDown, Move, card_of
from truc_game.rules.teams import same_team
from truc_game.rules.view import SeatView


def card_reason(appraisal: Appraisal, best: Move, other: Move) -> Fact | None:
    view = appraisal.view
    if not isinstance(best, Card):
        hidden = card_of(best)
        return Fact(Point.HIDES) if hidden and hidden.strength < max(table_best(view)) else None
    if isinstance(other, Card) and _forces(view, best) and not _forces(view, other) and still_to_follow(view.hand):
        return Fact(Point.SURE_CARD)
    if best.strength < _strength(other):
        return _for_the_lower(appraisal, best, other)
    return _for_the_higher(appraisal, best, other)


def best_card_of(view: SeatView, ours: bool) -> Card | None:
    """The strongest that one team has laid in this trick."""
    laid = [card for seat, card in view.hand.table if card and same_team(seat, view.seat) == ours]
    return max(laid, key=lambda card: card.strength, default=None)


def _strength(move: Move) -> int:
    assert isinstance(move, Card | FaceDown)
    return move.strength if isinstance(move, Card) else 0


def _forces(view: SeatView, card: Card) -> bool:
    return bool(sure_truc(view, card) or sure_truc(view, card, signals=True))


def _for_the_lower(appraisal: Appraisal, best: Card, other: Move) -> Fact | None:
    view, hand = appraisal.view, appraisal.view.hand
    (ours, theirs), threat = table_best(view), best_card_of(view, ours=False)
    if ours > theirs:
        return Fact(Point.PARTNER_WINNING, card=best_card_of(view, ours=True))
    if _strength(other) < theirs:
        return Fact(Point.NEITHER_BEATS, card=threat)
    if best.strength == theirs and hand.taken == [view.team]:
        return Fact(Point.TIE_WINS, card=threat)
    if best.strength > theirs > 0:
        return Fact(Point.ENOUGH, card=threat)
    coming = [mate for mate in view.rules.teammates(view.seat) if yet_to_play(hand, mate)]
    strength = max((strength for mate in coming for strength in promised(view, mate)), default=0)
    if strength > theirs:
        return Fact(Point.PARTNER_COMING, card=next(card for card in view.unseen if card.strength == strength))
    kept, spent = map(rough_percent, appraisal.rollouts.pool.truc_won_after([best, other]).mean(axis=1))
    return Fact(Point.KEEPS, kept, spent) if kept > spent else None


def _for_the_higher(appraisal: Appraisal, best: Card, other: Move) -> Fact | None:
    view, hand = appraisal.view, appraisal.view.hand
    (ours, theirs), threat = table_best(view), best_card_of(view, ours=False)
    decides = bool(hand.tricks) and hand.taken[0] != view.team
    if best.strength == theirs > ours and hand.taken == [view.team]:
        return Fact(Point.TIE_WINS, card=threat)
    if best.strength == theirs > max(ours, _strength(other)):
        return Fact(Point.TIES, card=threat)
    tie_would_do = hand.taken == [view.team] and theirs == max(ours, _strength(other))
    if best.strength > theirs >= max(ours, _strength(other), 1) and not tie_would_do:
        return Fact(
            Point.MUST_TAKE if decides else Point.TAKES_TRICK if hand.tricks else Point.TAKES_FIRST, card=threat
        )
    if not still_to_follow(hand):
        return None
    higher, lower = map(rough_percent, appraisal.rollouts.pool.trick_won_after([best, other]).mean(axis=1))
    return Fact(Point.DECIDES if decides else Point.HOLDS, higher, lower) if higher > lower else None
