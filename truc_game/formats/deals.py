"""A deal, as the files have it."""

from truc_game.formats.jsontext import Fault, FileError, Place, as_list, as_text, shown
from truc_game.rules.cards import CARDS, Card, Deal
from truc_game.rules.house import Rules


def deal_from(value: object, rules: Rules, place: Place) -> Deal:
    dealt: list[Card] = []
    for seat, cards in enumerate(as_list(value, place, rules.players)):
        here = (*place, ("seat", seat))
        for written in as_list(cards, here, 3):
            card = CARDS.get(as_text(written, here).lower())
            if card is None or card not in rules.deck:
                raise FileError(here, Fault.NOT_IN_DECK, value=shown(written))
            if card in dealt:
                raise FileError(here, Fault.CARD_TWICE, value=card)
            dealt.append(card)
    return tuple(tuple(dealt[start : start + 3]) for start in range(0, len(dealt), 3))
