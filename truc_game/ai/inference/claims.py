"""What each signal and word claims of its speaker's cards: true or false, for every holding."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from truc_game.ai.inference.holdings import BIT, holdings, mask_of
from truc_game.ai.situation import CLAIMS_ENVIT, best_on_table, hand_at, yet_to_play
from truc_game.rules.cards import CARDS, THREE, Cards
from truc_game.rules.hand import Hand
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_NUMBERS, ENVIT_SIGNALS, GOOD_ENVIT, Talk, Word, signalled
from truc_game.rules.teams import team_of

Claim = NDArray[np.bool_]

_TWO = CARDS["2o"].strength
_CARD_OF = {word: CARDS[name] for name, word in CARD_SIGNALS.items()}
_ENVIT_OF = {word: envit for envit, word in (*ENVIT_SIGNALS.items(), *ENVIT_NUMBERS.items())}
_ABOUT_THE_TRICK = (Word.VINE_A_MI, Word.A_TU, Word.NO_TINC_RES, Word.NO_PUC, Word.TRUCA)


@cache
def signal_claim(deck: Cards, signal: Word, times: int = 1) -> Claim:
    """A bite of the lip claims a three and denies no other, and shut eyes do not deny a two."""
    table = holdings(deck)
    claim: Claim
    if signal in _CARD_OF:
        claim = table.mask & BIT[_CARD_OF[signal]] > 0
    elif signal in _ENVIT_OF:
        claim = table.envit == _ENVIT_OF[signal]
    elif signal is Word.CEC:
        claim = table.strengths[:, 0] < THREE
    else:
        claim = (table.strengths == (THREE if signal is Word.THREE else _TWO)).sum(axis=1) >= times
    return claim


def signal_claims(deck: Cards, talk: tuple[Talk, ...], seat: int) -> list[Claim]:
    signals = signalled(talk, seat)
    return [signal_claim(deck, word, signals[: index + 1].count(word)) for index, word in enumerate(signals)]


def spoken_claims(hand: Hand, talk: tuple[Talk, ...], seat: int) -> list[Claim]:
    """Of a word said twice, the later counts."""
    said = {word: at for at, speaker, word in talk if speaker == seat}
    claims = (_spoken_claim(hand, Talk(at, seat, word)) for word, at in said.items())
    return [claim for claim in claims if claim is not None]


def _spoken_claim(hand: Hand, said: Talk) -> Claim | None:
    envits = holdings(hand.rules.deck).envit
    if said.word in CLAIMS_ENVIT:
        return envits >= GOOD_ENVIT
    if said.word is Word.NO_TINC_ENVIT:
        return envits < GOOD_ENVIT
    if said.word in ENVIT_NUMBERS.values():
        return np.equal(envits, _ENVIT_OF[said.word])
    return _trick_claim(hand_at(hand, said.at), said) if said.word in _ABOUT_THE_TRICK else None


def _trick_claim(then: Hand, said: Talk) -> Claim | None:
    table = holdings(then.rules.deck)
    top = table.left(np.arange(len(table.mask)), mask_of(play.card for play in then.plays))[:, 0]
    _, theirs = best_on_table(then, team_of(said.seat))
    if said.word is Word.A_TU:
        return top <= max(THREE, theirs) if yet_to_play(then, said.seat) else None
    if said.word is Word.NO_PUC:
        return top <= theirs if theirs else None
    return top < THREE if said.word is Word.NO_TINC_RES else top >= THREE
