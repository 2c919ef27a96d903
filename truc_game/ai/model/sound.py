"""Sound play by thresholds: each call takes some chance of winning its bet, and each answer beats the odds by a margin.

``club`` counts its chances from the cards alone. ``expert`` reads the calls too, and minds the rivals' habits.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, Ints, rising, teams_of
from truc_game.ai.batch import actions
from truc_game.ai.batch.choices import first_of
from truc_game.ai.batch.customs import sensible_action, trick_is_lost
from truc_game.ai.batch.equity import break_even
from truc_game.ai.batch.hands import FACE_DOWN, LAST_STEP, PARDA, Hands
from truc_game.ai.model.bluffs import Chances
from truc_game.ai.model.kinds import Kinds, Method
from truc_game.ai.sizes import MIDDLING_BET, SMALL_BET, BySize, size_of
from truc_game.rules.cards import THREE

_SOFTNESS = 0.022  # of every threshold
_POOR = 0.4  # the chance below which a call is made only as a bluff
_OPENS_WHEN_RIVALS_LACK_ONE = 0.35  # the truc alone may lose the cama, so the envit adds little to the risk
_MARGIN_GROWS = 5  # with the odds, since a bet that is next to free needs no caution


class Style(NamedTuple):
    """The first five are the chances of winning its bet that each call takes."""

    opens_envit: float
    says_torne: float
    cheap_falta: float
    dear_falta: float
    calls_truc: tuple[float, float, float, float]  # from truc to joc fora
    before_partner: float  # what opening the envit takes more, with a teammate still to play
    early: tuple[float, float, float]  # what a truc call takes more, by trick
    envit_margin: BySize  # the share of the way from breaking even to certainty that accepting takes
    truc_margin: BySize
    answers_for_partner: float  # with less of a chance, it passes the question
    envit_bluffs: float  # how often, with poor cards
    truc_bluffs: tuple[float, float, float]  # by trick
    raise_bluffs: float = 0.0
    leaps_to_falta: float = 0.04  # how often it passes over a smaller call, with the cards for one
    minds_habits: bool = False
    keeps_cards_back: bool = False  # its best after winning the first trick, and a losing one face down


# As curious as a casino regular: it pays to see a truc that the odds alone would refuse, and calls its own late.
CLUB = Style(
    opens_envit=0.59,
    says_torne=0.89,
    cheap_falta=0.8,
    dear_falta=0.96,
    calls_truc=(0.81, 0.91, 0.95, 0.98),
    before_partner=0.0,
    early=(0.14, 0.1, 0.0),
    envit_margin=BySize(0.1, 0.42, 0.66),
    truc_margin=BySize(-0.2, 0.15, 0.66),
    answers_for_partner=0.55,
    envit_bluffs=0.06,
    truc_bluffs=(0.01, 0.1, 0.15),
    keeps_cards_back=True,
)
# Set by a search over each number in turn, against club, casual play and the policy network, and then rounded.
EXPERT = Style(
    opens_envit=0.55,
    says_torne=0.7,
    cheap_falta=0.7,
    dear_falta=0.87,
    calls_truc=(0.65, 0.74, 0.84, 0.94),
    before_partner=0.02,
    early=(0.2, 0.16, 0.0),
    envit_margin=BySize(0.03, 0.15, 0.27),
    truc_margin=BySize(0.03, 0.03, 0.15),
    answers_for_partner=0.55,
    envit_bluffs=0.06,
    truc_bluffs=(0.0, 0.04, 0.25),
    raise_bluffs=0.03,
    minds_habits=True,
    keeps_cards_back=True,
)
# Set by judgement. It is no level, and stands for a person.
CASUAL = Style(
    opens_envit=0.6,
    says_torne=0.8,
    cheap_falta=0.76,
    dear_falta=0.92,
    calls_truc=(0.63, 0.77, 0.87, 0.96),
    before_partner=0.0,
    early=(0.08, 0.0, 0.0),
    envit_margin=BySize(0.2, 0.35, 0.58),
    truc_margin=BySize(0.16, 0.33, 0.58),
    answers_for_partner=0.5,
    envit_bluffs=0.1,
    truc_bluffs=(0.02, 0.1, 0.12),
    raise_bluffs=0.01,
    leaps_to_falta=0.15,
)
STYLES = {Method.CLUB: CLUB, Method.EXPERT: EXPERT, Method.CASUAL: CASUAL}
_BY_METHOD = [np.array(field) for field in zip(*(STYLES.get(method, CASUAL) for method in Method), strict=True)]


class _Turn(NamedTuple):
    """What each decision rests on. The style has a row for each hand in every field."""

    hands: Hands
    legal: Bools
    style: Style
    trap: Floats
    we_lack: Ints
    they_lack: Ints
    odds: Floats  # the chance at which accepting the bet that waits breaks even
    if_refused: Ints


def sound(hands: Hands, legal: Bools, chances: Chances, kinds: Kinds, gives_way: Chances, to_come: Ints) -> Floats:
    """The chance of each action.

    ``gives_way`` is how often the rivals refuse each bet, where 1 is as usual. ``to_come`` is a partner's card.
    """
    style, lacking = Style._make(field[kinds.method] for field in _BY_METHOD), hands.lacking()
    worth, before = hands.waiting_stakes()
    odds = break_even(hands.length, *lacking, worth, before)
    turn = _Turn(hands, legal, style, kinds.trap, *lacking, odds, before)
    truc, envit = chances.truc + kinds.nerve, chances.envit + kinds.nerve
    envit_bluffs = kinds.bluff * np.where(style.minds_habits, gives_way.envit, 1) * _passes(_POOR, envit)
    truc_bluffs = kinds.bluff * np.where(style.minds_habits, gives_way.truc, 1) * _passes(_POOR, truc)
    accepts = _accepts(turn, np.where(hands.envit_waits, envit, truc), size_of(worth))
    choices = {
        **_envit_calls(turn, envit, envit_bluffs),
        actions.RAISE_TRUC: _calls_truc(turn, truc, truc_bluffs),
        actions.ACCEPT_ENVIT: accepts,
        actions.ACCEPT_TRUC: accepts,
    }
    return first_of(legal, choices, _card(turn, to_come))


def _card(turn: _Turn, to_come: Ints) -> Ints:
    """The sensible card, or the lowest where a partner has signalled one that will take the trick."""
    hands, team = turn.hands, teams_of(turn.hands.turn)
    first, card = hands.taken[:, 0], sensible_action(hands)
    beats = to_come > hands.best[hands.rows, 1 - team]
    leaves_it = beats & ((hands.trick == 0) | ((first != PARDA) & (to_come > THREE)))
    keeps_best = turn.style.keeps_cards_back & (first == team) & (hands.on_table == 0)
    card = np.where((leaves_it | keeps_best) & turn.legal[:, actions.LOW], actions.LOW, card)
    hides = turn.style.keeps_cards_back & hands.house[:, FACE_DOWN] & (hands.trick == 0)
    return np.where(hides & trick_is_lost(hands, card), actions.DOWN, card) if hides.any() else card


def _passes(chance: Floats | float, needed: Floats | float) -> Floats:
    return rising(np.subtract(chance, needed), _SOFTNESS)


def _pick(numbers: Sequence[float], place: Ints) -> Floats:
    """From a field of the style, one number for each hand."""
    picked: Floats = np.asarray(numbers)[np.arange(len(place)), place]
    return picked


def _envit_calls(turn: _Turn, chance: Floats, bluffs: Floats) -> dict[int, Floats]:
    hands, style, falta, standing = turn.hands, turn.style, turn.hands.falta, turn.hands.envit_worth
    before_partner = (hands.players - hands.on_table > 2) & ~hands.truc_waits
    needed = np.where(turn.they_lack == 1, _OPENS_WHEN_RIVALS_LACK_ONE, style.opens_envit)
    opens = _passes(chance, needed + style.before_partner * before_partner) * (1 - turn.trap * before_partner)
    opens = opens + style.envit_bluffs * bluffs
    raises = _passes(chance, np.where(standing > SMALL_BET, style.dear_falta, style.says_torne))
    raises = raises + style.raise_bluffs * bluffs * (standing <= SMALL_BET)
    raises = _or_free(turn, raises, chance, standing, hands.envit_waits)
    says_falta = _passes(chance, np.where(falta > MIDDLING_BET, style.dear_falta, style.cheap_falta))
    # Where the falta would win the cama for no more than the plain call risks, it takes that call's place.
    enough = (turn.we_lack <= falta) & (falta <= standing + SMALL_BET)
    often = np.where(turn.legal[:, actions.SAY_TORNE], style.leaps_to_falta, 1)
    as_a_raise = np.where(enough, raises, says_falta * often * (falta > standing))
    as_an_opening = np.where(enough, opens, says_falta * style.leaps_to_falta)
    worth_raising = standing < turn.we_lack
    return {
        actions.SAY_FALTA: np.where(hands.envit_waits, as_a_raise * worth_raising, as_an_opening),
        actions.OPEN_ENVIT: opens * ~enough,
        actions.SAY_TORNE: raises * worth_raising * ~enough,
    }


def _calls_truc(turn: _Turn, chance: Floats, bluffs: Floats) -> Floats:
    hands, style, step, standing = turn.hands, turn.style, turn.hands.truc_step, turn.hands.truc_worth()
    needed = _pick(style.calls_truc, np.minimum(step, LAST_STEP - 1)) + _pick(style.early, hands.trick)
    often = _passes(chance, needed) * (1 - turn.trap * (hands.trick == 0))
    often = often + bluffs * np.where(
        step == 0, _pick(style.truc_bluffs, hands.trick), style.raise_bluffs * (step == 1)
    )
    calls: Floats = _or_free(turn, often, chance, standing, hands.truc_waits) * (standing < turn.we_lack)
    return calls


def _or_free(turn: _Turn, often: Floats, chance: Floats, standing: Ints, waits: Bools) -> Floats:
    """Where what stands would lose the cama already, a raise is free to whoever means to play on."""
    plays_on = np.where(waits & (turn.if_refused < turn.they_lack), _passes(chance, turn.odds + _SOFTNESS), 1)
    return np.where(standing >= turn.they_lack, plays_on, often)


def _accepts(turn: _Turn, chance: Floats, size: Ints) -> Floats:
    style, odds = turn.style, turn.odds
    margin = np.where(turn.hands.envit_waits, _pick(style.envit_margin, size), _pick(style.truc_margin, size))
    needed = odds + (1 - odds) * margin * np.minimum(1, _MARGIN_GROWS * odds)
    may_pass = turn.legal[:, actions.PASS_ENVIT] | turn.legal[:, actions.PASS_TRUC]
    return _passes(chance, np.maximum(needed, style.answers_for_partner * may_pass))
