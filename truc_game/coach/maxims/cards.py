"""The maxims of card play. Each test is asked only on the seat's turn, with cards of two strengths to choose from."""

from truc_game.ai.exact.certainty import sure_truc
from truc_game.ai.search.heeding import PLAY_WORDS, asked_for
from truc_game.coach.maxims.maxim import Advice
from truc_game.coach.maxims.sight import Sight
from truc_game.rules.cards import THREE, Card


def sure_road(at: Sight) -> Advice | None:
    sure = [card for card in at.cards if sure_truc(at.view, card, signals=bool(at.view.talk))]
    return Advice(sure[0]) if sure and sure[0].strength > at.cards[0].strength and at.rival_follows else None


def best_after_parda(at: Sight) -> Advice | None:
    best = at.cards[-1]
    counts = best.strength > at.ours and best.strength >= at.theirs
    return Advice(best) if at.after_parda and counts and at.rival_follows else None


def partners_trick(at: Sight) -> Advice | None:
    safe = not at.rival_follows or at.ours >= min(THREE, at.cards[-1].strength)
    return Advice(at.cards[0], at.best_laid(ours=True)) if at.ours > at.theirs and safe else None


def lose_low(at: Sight) -> Advice | None:
    best = at.cards[-1].strength
    beaten = best < at.theirs or (best == at.theirs and (at.lost_first or at.ours == at.theirs))
    return Advice(at.cards[0], at.best_laid(ours=False)) if beaten else None


def parda_wins(at: Sight) -> Advice | None:
    equal = next((card for card in at.cards if card.strength == at.theirs > at.ours), None)
    safe = not at.rival_follows or at.theirs >= THREE
    return Advice(equal, at.best_laid(ours=False)) if at.won_first and equal and safe else None


def leave_it_to_partner(at: Sight) -> Advice | None:
    if at.coming is None:
        return None
    seat, card = at.coming
    enough = card.strength > at.theirs and not at.after_parda
    return Advice(at.cards[0], card, seat=seat) if enough and (not at.trick or card.strength > THREE) else None


def heed_partner(at: Sight) -> Advice | None:
    card, words = asked_for(at.view), [said for said in at.view.talk if said.word in PLAY_WORDS]
    told = words and words[-1].seat != at.view.seat and words[-1].at == len(at.hand.log)
    return Advice(card, seat=words[-1].seat) if isinstance(card, Card) and told else None


def back_to_the_wall(at: Sight) -> Advice | None:
    card = at.lowest_above(max(at.theirs, at.ours, THREE - 1)) or at.cards[-1]
    return Advice(card) if at.lost_first and card.strength > max(at.ours, at.theirs) and at.rival_follows else None


def keep_the_best(at: Sight) -> Advice | None:
    return Advice(at.cards[0], at.cards[-1]) if at.won_first and not at.hand.table else None


def cheapest_winner(at: Sight) -> Advice | None:
    card = at.lowest_above(at.theirs)
    if card is None or at.theirs < max(at.ours, 1) or (at.rival_follows and card.strength < THREE):
        return None
    return Advice(card, at.best_laid(ours=False))


def card_that_holds(at: Sight) -> Advice | None:
    card = at.lowest_above(max(at.ours, at.theirs, THREE - 1))
    if card is None and not at.partner_follows and at.cards[-1].strength > max(at.ours, at.theirs):
        card = at.cards[-1]
    return Advice(card) if card and at.hand.plays and at.rival_follows else None


def first_trick(at: Sight) -> Advice | None:
    card = at.lowest_above(THREE - 1) or (None if at.partner_follows else at.cards[-1])
    return Advice(card) if card and not at.hand.plays else None


def parda_beats_losing(at: Sight) -> Advice | None:
    best = at.cards[-1]
    return Advice(best, at.best_laid(ours=False)) if best.strength == at.theirs > at.ours else None


def nothing_goes_low(at: Sight) -> Advice | None:
    return Advice(at.cards[0]) if at.cards[-1].strength < THREE and at.partner_follows else None
