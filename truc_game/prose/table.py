"""What the things on the table say when they are asked."""

from bisect import bisect_left
from functools import cache
from itertools import combinations

from truc_game.i18n import language, tr, trn
from truc_game.prose.words import card_name, listed, sentence, the_card
from truc_game.rules.cards import Card, Cards, envit_cards, envit_value
from truc_game.rules.house import Rules


def card_tip(card: Card, deck: Cards) -> str:
    return _card_tip(card, deck, language())


@cache
def _card_tip(card: Card, deck: Cards, in_language: str) -> str:
    """The language is here to key the cache."""
    stronger, name = [other for other in deck if other.strength > card.strength], sentence(card_name(card))
    if len(stronger) > 4:
        beaten = trn("{n} card beats it.", "{n} cards beat it.", len(stronger))
    elif stronger:
        beaten = trn(
            "Only {cards} beats it.",
            "Only {cards} beat it.",
            len(stronger),
            cards=listed([the_card(each) for each in stronger]),
        )
    else:
        beaten = tr("Nothing beats it.")
    return f"{name}\n{beaten}"


def envit_sum(dealt: Cards) -> str:
    counted, value = envit_cards(dealt), envit_value(dealt)
    if len(counted) == 1:
        return tr("No pair in one suit: {n}", n=value)
    return f"{counted[0].number} + {counted[1].number} + 20 = {value}"


@cache
def _all_envits(deck: Cards) -> list[int]:
    return sorted(envit_value(cards) for cards in combinations(deck, 3))


def envit_note(dealt: Cards, deck: Cards) -> tuple[str, str, str]:
    """Its value, how that is counted, and how good it is."""
    value, every = envit_value(dealt), _all_envits(deck)
    beaten = 100 * bisect_left(every, value) // len(every)
    return tr("Your envit: {n}", n=value), envit_sum(dealt), tr("It beats {n}% of hands.", n=beaten)


def half_names(explain: bool) -> tuple[str, str]:
    """Of a cama. In English a learner reads them in English."""
    return ("1st half", "2nd half") if explain and language() == "en" else (tr("males"), tr("bones"))


def score_tip(points: int, rules: Rules) -> str:
    if points > rules.males:
        half = tr(
            "{n} in the second half, the “good” points (bones), which are chalked in gold.", n=points - rules.males
        )
    else:
        half = tr("In the first half, the “bad” points (males), which are chalked in white.")
    return "\n".join(
        [
            tr("{n} of the {cama} points that win a leg (cama).", n=points, cama=rules.cama),
            half,
            tr("Each leg won brings an orange. The match goes to the first with {n}.", n=rules.cames),
        ]
    )
