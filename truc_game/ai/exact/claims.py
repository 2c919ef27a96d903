"""What signals and words claim of their speaker's cards. Every reading of them, by the AI or the coach, starts here."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Ints
from truc_game.ai.holdings import holdings, mask_of, options_of
from truc_game.ai.situation import best_on_table, hand_at, yet_to_play
from truc_game.rules.cards import CARDS, THREE, Card, Cards
from truc_game.rules.hand import Hand
from truc_game.rules.talk import CARD_SIGNALS, ENVIT_NUMBERS, ENVIT_SIGNALS, GOOD_ENVIT, SIGNALS, Talk, Word, signalled
from truc_game.rules.teams import team_of
from truc_game.rules.view import SeatView

_TWO = CARDS["2o"].strength
_STRENGTH_OF = {word: CARDS[name].strength for name, word in CARD_SIGNALS.items()} | {Word.THREE: THREE}
_EXACT_ENVIT = {word: envit for envit, word in (*ENVIT_SIGNALS.items(), *ENVIT_NUMBERS.items())}
_GOOD_ENVIT = (Word.TINC_ENVIT, Word.ENVIDA, Word.VOLS_QUE_ENVIDE)
_ABOUT_THE_TRICK = (Word.VINE_A_MI, Word.A_TU, Word.NO_TINC_RES, Word.NO_PUC, Word.TRUCA)
_AS_SURE_AS_A_SIGNAL = {*SIGNALS, *ENVIT_NUMBERS.values(), Word.NO_TINC_RES}
ABOUT_THE_ENVIT = (*_EXACT_ENVIT, *_GOOD_ENVIT, Word.NO_TINC_ENVIT)


class Claim(NamedTuple):
    word: Word
    holds: Bools  # for each holding
    implied: bool = False  # by leaving that signal out from among others


def claims_of(hand: Hand, talk: tuple[Talk, ...], seat: int, whole: bool = False) -> list[Claim]:
    """What a seat has claimed. Where its ``whole`` face was seen, a signal that it left out claims something too."""
    own = tuple(said for said in talk if said.seat == seat)
    if not own:
        return []
    claims, signals = [], signalled(talk, seat)
    made_at = {said.word: said.at for said in reversed(own)}
    for word in dict.fromkeys(signals):
        gone = _gone(hand, made_at[word], seat)
        claims.append(Claim(word, _signal(hand.rules.deck, word, signals.count(word), gone)))
    first = min((made_at[word] for word in signals if word not in _EXACT_ENVIT), default=None)
    if whole and first is not None:
        gone = _gone(hand, first, seat)
        left_out = [word for word in (*_STRENGTH_OF, *(() if gone else ENVIT_SIGNALS.values())) if word not in signals]
        claims += [Claim(word, ~_signal(hand.rules.deck, word, 1, gone), implied=True) for word in left_out]
    for said in {said.word: said for said in own if said.word not in SIGNALS}.values():  # the later of two counts
        if (holds := _spoken(hand, said)) is not None:
            claims.append(Claim(said.word, holds))
    return claims


def _gone(hand: Hand, at: int, seat: int) -> int:
    """The cards that a seat had laid by some moment. A signal is of those that it still held."""
    return mask_of(move for mover, move in hand.log[:at] if mover == seat and isinstance(move, Card))


@lru_cache(maxsize=2048)
def _signal(deck: Cards, signal: Word, times: int, gone: int) -> Bools:
    """A bite of the lip claims a three and denies no other, and shut eyes do not deny a two."""
    if signal in _EXACT_ENVIT:
        return np.equal(holdings(deck).envit, _EXACT_ENVIT[signal])
    held = _strengths(deck, gone if signal in (Word.THREE, Word.CEC) else 0)
    holds: Bools = held[:, 0] < THREE
    return holds if signal is Word.CEC else (held == _STRENGTH_OF.get(signal, _TWO)).sum(axis=1) >= times


@lru_cache(maxsize=256)
def _strengths(deck: Cards, gone: int) -> Ints:
    table = holdings(deck)
    return table.left(np.arange(len(table.mask)), gone)


def _spoken(hand: Hand, said: Talk) -> Bools | None:
    envits = holdings(hand.rules.deck).envit
    if said.word in _EXACT_ENVIT:
        return np.equal(envits, _EXACT_ENVIT[said.word])
    if said.word in ABOUT_THE_ENVIT:
        return envits >= GOOD_ENVIT if said.word in _GOOD_ENVIT else envits < GOOD_ENVIT
    if said.word not in _ABOUT_THE_TRICK:
        return None
    then = hand_at(hand, said.at)
    top = _strengths(hand.rules.deck, _gone(hand, said.at, said.seat))[:, 0]
    _, theirs = best_on_table(then, team_of(said.seat))
    if said.word is Word.A_TU:
        return top <= max(THREE, theirs) if yet_to_play(then, said.seat) else None
    if said.word is Word.NO_PUC:
        return top <= theirs if theirs else None
    return top < THREE if said.word is Word.NO_TINC_RES else top >= THREE


def fitting(claims: list[Claim], options: Ints) -> Ints:
    """Those of some holdings that fit the claims. Of two that cannot both be true, the first counts."""
    for claim in claims:
        if (fits := claim.holds[options]).any():
            options = options[fits]
    return options


def believed(view: SeatView, teammate: int) -> Ints | None:
    """The holdings that fit a teammate's signals, if they have made some and all can be true."""
    talk = tuple(said for said in view.talk if said.word in _AS_SURE_AS_A_SIGNAL)
    whole = all(said.seat != teammate for said in view.feints)
    claims = claims_of(view.hand, talk, teammate, whole)
    claims = [claim for claim in claims if not (claim.implied and claim.word in _EXACT_ENVIT)]  # too easily forgotten
    if not claims:
        return None
    options = options_of(view, teammate)
    options = options[np.logical_and.reduce([claim.holds for claim in claims])[options]]
    return options if len(options) else None


class Bounds(NamedTuple):
    """The strengths that a seat still holds, weakest first."""

    least: tuple[int, ...]
    most: tuple[int, ...]


def bounds(view: SeatView, teammate: int) -> Bounds | None:
    """By their signals, if those can be true."""
    options = believed(view, teammate)
    if options is None:
        return None
    shown = [play.card for play in view.hand.plays if play.seat == teammate and play.card]
    strengths = holdings(view.rules.deck).left(options, mask_of(shown))[:, : 3 - len(shown)][:, ::-1]
    hidden = strengths.shape[1] - view.hand.cards_left(teammate)  # any of them may lie face down
    least, most = strengths.min(axis=0).tolist(), strengths.max(axis=0).tolist()
    return Bounds(tuple(least[: len(least) - hidden]), tuple(most[hidden:]))


def promised(view: SeatView, teammate: int) -> list[int]:
    """The strengths of the threes and better that a teammate has signalled and must still hold."""
    held = bounds(view, teammate)
    return [strength for strength in reversed(held.least) if strength >= THREE] if held else []


def at_best(view: SeatView, teammate: int) -> int:
    """The strongest card that a teammate can still hold, if what they have told is all true."""
    held = bounds(view, teammate)
    if held is None:
        return max((card.strength for card in view.unseen), default=0)
    top = max(held.most, default=0)
    if top == THREE and not promised(view, teammate):  # a three beyond those signalled is not counted on
        return max((card.strength for card in view.unseen if card.strength < THREE), default=0)
    return top


def may_hold(view: SeatView, teammate: int, strength: int) -> bool:
    """Whether a teammate can still hold a card of some strength, if what they have told is all true."""
    options = believed(view, teammate)
    table, laid = holdings(view.rules.deck), mask_of(play.card for play in view.hand.plays)
    held = table.left(options_of(view, teammate) if options is None else options, laid)
    return strength <= at_best(view, teammate) and bool((held == strength).any())


def told_envit(view: SeatView) -> int:
    """The best envit that a teammate has claimed, or 0."""
    envits, best = holdings(view.rules.deck).envit, 0
    for teammate in view.rules.teammates(view.seat):
        for word, holds, _ in claims_of(view.hand, view.talk, teammate):
            if word in ABOUT_THE_ENVIT and word is not Word.NO_TINC_ENVIT and holds.any():
                best = max(best, int(envits[holds].min()))
    return best
