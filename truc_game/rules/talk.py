"""Signals and table talk. They are custom, not rules, and change nothing that is legal."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from truc_game.rules.cards import Cards, envit_value

MOST_TALK = 500  # words kept for one hand
GOOD_ENVIT = 28  # what "I have envit" means


class Word(StrEnum):
    ESPASA = "espasa"
    BASTO = "basto"
    MANILLA_ESPASES = "manilla-espases"
    MANILLA_OROS = "manilla-oros"
    THREE = "three"
    TWO = "two"
    CEC = "cec"
    ENVIT_33 = "envit-33"
    ENVIT_32 = "envit-32"
    ENVIT_31 = "envit-31"
    COMPTE = "compte"  # passes on every signal that its maker has caught so far

    QUE_TENS = "que-tens"
    TENS_ENVIT = "tens-envit"
    QUANT_TENS = "quant-tens"
    VOLEM = "volem"
    VOLS_QUE_ENVIDE = "vols-que-envide"

    VINE_A_MI = "vine-a-mi"
    A_TU = "a-tu"
    NO_TINC_RES = "no-tinc-res"
    TINC_ENVIT = "tinc-envit"
    NO_TINC_ENVIT = "no-tinc-envit"
    NO_PUC = "no-puc"

    # Every number that an envit can be.
    TINC_2 = "tinc-2"
    TINC_3 = "tinc-3"
    TINC_4 = "tinc-4"
    TINC_5 = "tinc-5"
    TINC_6 = "tinc-6"
    TINC_7 = "tinc-7"
    TINC_23 = "tinc-23"
    TINC_24 = "tinc-24"
    TINC_25 = "tinc-25"
    TINC_26 = "tinc-26"
    TINC_27 = "tinc-27"
    TINC_28 = "tinc-28"
    TINC_29 = "tinc-29"
    TINC_30 = "tinc-30"
    TINC_31 = "tinc-31"
    TINC_32 = "tinc-32"
    TINC_33 = "tinc-33"

    ENVIDA = "envida"
    NO_ENVIDES = "no-envides"
    TRUCA = "truca"
    JUGA_CALLAT = "juga-callat"
    MATA_LA = "mata-la"
    EMPARDA = "emparda"

    # What a partner who passes a question, or is asked "Volem?", would answer.
    WOULD_ACCEPT = "would-accept"
    WOULD_REFUSE = "would-refuse"
    WOULD_RAISE = "would-raise"
    WOULD_BLUFF = "would-bluff"
    # Whether a partner who has told an envit would open it.
    WOULD_OPEN = "would-open"
    WOULD_NOT_OPEN = "would-not-open"

    # To the rivals, once the hand is over.
    BEN_JUGAT = "ben-jugat"
    JA_ET_PILLARE = "ja-et-pillare"
    QUINA_POR = "quina-por"
    A_PAGAR = "a-pagar"


CARD_SIGNALS = {"1e": Word.ESPASA, "1b": Word.BASTO, "7e": Word.MANILLA_ESPASES, "7o": Word.MANILLA_OROS}
ENVIT_SIGNALS = {33: Word.ENVIT_33, 32: Word.ENVIT_32, 31: Word.ENVIT_31}
SIGNALS = (*CARD_SIGNALS.values(), Word.THREE, Word.TWO, Word.CEC, *ENVIT_SIGNALS.values())
QUESTIONS = (Word.QUE_TENS, Word.TENS_ENVIT, Word.QUANT_TENS, Word.VOLEM, Word.VOLS_QUE_ENVIDE)
ANSWERS = (Word.VINE_A_MI, Word.A_TU, Word.NO_TINC_RES, Word.TINC_ENVIT, Word.NO_TINC_ENVIT, Word.NO_PUC)
ENVIT_NUMBERS = {number: Word(f"tinc-{number}") for number in (*range(2, 8), *range(23, 34))}
ADVICE = (Word.WOULD_ACCEPT, Word.WOULD_REFUSE, Word.WOULD_RAISE, Word.WOULD_BLUFF)
ORDERS = (Word.ENVIDA, Word.NO_ENVIDES, Word.TRUCA, Word.JUGA_CALLAT, Word.MATA_LA, Word.EMPARDA)
RETORTS = (Word.BEN_JUGAT, Word.JA_ET_PILLARE, Word.QUINA_POR, Word.A_PAGAR)
# Made with the face, so that a rival must catch them.
UNSPOKEN = (*SIGNALS, *ADVICE, Word.WOULD_OPEN, Word.WOULD_NOT_OPEN, Word.COMPTE)


class Talk(NamedTuple):
    """A word as a seat knows it."""

    at: int  # how many moves of the hand came before it
    seat: int
    word: Word


def card_signals(cards: Cards) -> list[Word]:
    """The signals for some cards, strongest first: one for each three, and one for any twos."""
    words = [word for name, word in CARD_SIGNALS.items() if name in cards]
    words += [Word.THREE for card in cards if card.number == 3]
    return [*words, Word.TWO] if any(card.number == 2 for card in cards) else words


@lru_cache(maxsize=4096)
def signals_for(cards: Cards) -> tuple[Word, ...]:
    """The true signals for three cards, strongest first and the envit last."""
    envit = ENVIT_SIGNALS.get(envit_value(cards))
    return (*(card_signals(cards) or [Word.CEC]), *([envit] if envit else []))


def signalled(talk: Iterable[Talk], seat: int) -> list[Word]:
    """A seat's signals, each once. Only bites of the lip that follow each other at once count as several threes.

    >>> bite, asked = Talk(0, 2, Word.THREE), Talk(0, 0, Word.QUE_TENS)
    >>> len(signalled([bite, bite], 2)), len(signalled([bite, asked, bite], 2))
    (2, 1)
    """
    times: dict[Word, int] = {}
    for (_, speaker, word), run in groupby(talk):
        if speaker == seat and word in SIGNALS:
            times[word] = max(times.get(word, 0), min(len(list(run)), 3) if word is Word.THREE else 1)
    return [word for word in SIGNALS for _ in range(times.get(word, 0))]
