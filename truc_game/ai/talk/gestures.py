"""What to do with one's face at the deal, to signal, keep still or feint, and with one's cards afterwards."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

from truc_game.ai.belief.reputation import seen_as_bluff, would_mislead
from truc_game.ai.policy import Temperament
from truc_game.ai.situation import told
from truc_game.rules.cards import THREE, Cards, envit_value
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_SIGNALS, GOOD_ENVIT, Word, signals_for
from truc_game.rules.view import SeatView

# Set by judgement. A great hand has this many cards above a three, or this envit.
_GREAT_CARDS, _GREAT_ENVIT = 2, 32


class Gesture(NamedTuple):
    signals: tuple[Word, ...] = ()
    feint: Word | None = None


def gesture(view: SeatView, seed: int, temperament: Temperament) -> Gesture:
    """Whoever is not watched has nothing to hide, and nobody to fool."""
    rng, eyes = random.Random(f"gesture {seed}"), len(view.watchers)
    feints, stills = rng.random() < temperament.feints, rng.random() >= (1 - temperament.stills) ** eyes
    if eyes and feints and (feint := sensible_feint(view, seed)):
        return feinting(view, feint)
    is_great = has_great_cards(view.dealt) or envit_value(view.dealt) >= _GREAT_ENVIT
    return Gesture() if stills and is_great else Gesture(signals_for(view.dealt))


def has_great_cards(cards: Cards) -> bool:
    return sum(card.strength > THREE for card in cards) >= _GREAT_CARDS


def sensible_feint(view: SeatView, seed: int) -> Word | None:
    """A false signal worth making: a poor hand claims a good card, and a good one claims none or a great envit.

    In a person's team it may cost the partners no news of a good card or envit, and there may be none that does not.
    """
    partners = told(view)
    cards = [CARD_SIGNALS[card] for card in view.unseen if card in CARD_SIGNALS and CARD_SIGNALS[card] not in partners]
    if any(card.strength > THREE for card in view.dealt):
        feints = [Word.CEC, *(ENVIT_SIGNALS.values() if envit_value(view.dealt) < GOOD_ENVIT else ())]
    else:
        feints = cards or list(CARD_SIGNALS.values())
    if any(map(view.is_person, view.team.seats(view.rules.players))):
        feints = _hiding_nothing(view, feints) or _hiding_nothing(view, cards)
    return random.Random(f"feint {seed}").choice(feints) if feints else None


def _hiding_nothing(view: SeatView, feints: list[Word]) -> list[Word]:
    return [feint for feint in feints if set(hidden_by(view, feint)) <= {Word.CEC}]


def hidden_by(view: SeatView, feint: Word) -> list[Word]:
    """The true signals that a feint leaves unmade."""
    return list((Counter(signals_for(view.dealt)) - Counter(feinting(view, feint).signals)).elements())


def feinting(view: SeatView, feint: Word) -> Gesture:
    """A feint, and those true signals that would not give it away: all together could be an honest player's."""
    kept: list[Word] = []
    for signal in signals_for(view.dealt):
        made = Counter([feint, signal, *kept])
        if any(made <= honest for honest in _honest_faces(view.rules.deck)):
            kept.append(signal)
    return Gesture(tuple(kept), feint)


@cache
def _honest_faces(deck: Cards) -> list[Counter[Word]]:
    return [Counter(signals) for signals in {signals_for(cards) for cards in combinations(deck, 3)}]


def shows_cards(view: SeatView, seed: int, temperament: Temperament) -> bool:
    """Whether a seat shows what it holds, in a hand that has ended with its truc refused."""
    hand = view.hand
    if not (hand.truc and hand.truc.refused and hand.truc.caller == view.seat) or would_mislead(view, hand.truc):
        return False
    bluff = seen_as_bluff(hand._replace(shown=((view.seat, view.held),)), hand.truc)
    return random.Random(f"show {seed}").random() < (temperament.shows_bluffs if bluff else temperament.shows_strength)
