"""What to do with one's face at the deal: signal, keep still or feint."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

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
    if eyes and feints:
        return feinting(view, sensible_feint(view, seed))
    return Gesture() if stills and is_great(view.dealt) else Gesture(signals_for(view.dealt))


def is_great(cards: Cards) -> bool:
    return sum(card.strength > THREE for card in cards) >= _GREAT_CARDS or envit_value(cards) >= _GREAT_ENVIT


def sensible_feint(view: SeatView, seed: int) -> Word:
    """A false signal worth making: a poor hand claims a good card, and a good one claims none or a great envit."""
    partners = told(view)
    cards = [CARD_SIGNALS[card] for card in view.unseen if card in CARD_SIGNALS and CARD_SIGNALS[card] not in partners]
    if any(card.strength > THREE for card in view.dealt):
        feints = [Word.CEC, *(ENVIT_SIGNALS.values() if envit_value(view.dealt) < GOOD_ENVIT else ())]
    else:
        feints = cards or list(CARD_SIGNALS.values())
    return random.Random(f"feint {seed}").choice(feints)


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
