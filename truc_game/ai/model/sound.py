"""Sound play by thresholds: each call takes some chance of winning its bet, and each answer beats the odds by a margin.

``club`` counts its chances from the cards alone. ``expert`` reads the calls too, and minds the rivals' habits.
"""

from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Floats, rising
from truc_game.ai.batch import actions
from truc_game.ai.batch.choices import first_of
from truc_game.ai.batch.customs import sensible_action, trick_is_lost
from truc_game.ai.batch.equity import break_even
from truc_game.ai.batch.hands import FACE_DOWN, Hands
from truc_game.ai.model.bluffs import Chances
from truc_game.ai.model.kinds import Kinds
from truc_game.ai.sizes import MIDDLING_BET, SMALL_BET, BySize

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
    early: tuple[float, float]  # what a truc call takes more in the first trick, and in the second
    envit_margin: BySize  # the share of the way from breaking even to certainty that accepting takes
    truc_margin: BySize
    answers_for_partner: float  # with less of a chance, it passes the question
    envit_bluffs: float  # how often, with poor cards
    truc_bluffs: tuple[float, float, float]  # by trick
    raise_bluffs: float = 0.0
    opens_with_falta: float = 0.0  # how often, with the cards for one
    minds_habits: bool = False


# Set so that it is as curious as a casino regular: see docs/ai.md.
CLUB = Style(
    opens_envit=0.64,
    says_torne=0.85,
    cheap_falta=0.8,
    dear_falta=0.96,
    calls_truc=(0.78, 0.88, 0.94, 0.98),
    before_partner=0.0,
    early=(0.1, 0.02),
    envit_margin=BySize(0.18, 0.42, 0.66),
    truc_margin=BySize(-0.2, 0.15, 0.66),
    answers_for_partner=0.55,
    envit_bluffs=0.06,
    truc_bluffs=(0.0, 0.12, 0.15),
)
# Set by a search over each number in turn, against club, casual play and the policy network, and then rounded.
EXPERT = Style(
    opens_envit=0.55,
    says_torne=0.7,
    cheap_falta=0.7,
    dear_falta=0.87,
    calls_truc=(0.65, 0.74, 0.84, 0.94),
    before_partner=0.02,
    early=(0.2, 0.16),
    envit_margin=BySize(0.03, 0.15, 0.27),
    truc_margin=BySize(0.03, 0.03, 0.15),
    answers_for_partner=0.55,
    envit_bluffs=0.06,
    truc_bluffs=(0.0, 0.04, 0.25),
    raise_bluffs=0.03,
    minds_habits=True,
)
# Set by judgement. It is no level, and stands for a person.
CASUAL = Style(
    opens_envit=0.6,
    says_torne=0.8,
    cheap_falta=0.76,
    dear_falta=0.92,
    calls_truc=(0.63, 0.77, 0.87, 0.96),
    before_partner=0.0,
    early=(0.08, 0.0),
    envit_margin=BySize(0.2, 0.35, 0.58),
    truc_margin=BySize(0.16, 0.33, 0.58),
    answers_for_partner=0.5,
    envit_bluffs=0.1,
    truc_bluffs=(0.02, 0.1, 0.12),
    raise_bluffs=0.01,
    opens_with_falta=0.15,
)


def sound(hands: Hands, legal: Bools, style: Style, chances: Chances, kinds: Kinds, gives_way: Chances) -> Floats:
    """The chance of each action. ``gives_way`` is how often the rivals refuse each bet, where 1 is as usual."""
    truc, envit = chances.truc + kinds.nerve, chances.envit + kinds.nerve
    envit_bluffs = kinds.bluff * (gives_way.envit if style.minds_habits else 1) * _passes(_POOR, envit)
    truc_bluffs = kinds.bluff * (gives_way.truc if style.minds_habits else 1) * _passes(_POOR, truc)
    accepts = _accepts(hands, legal, style, np.where(hands.envit_waits, envit, truc))
    choices = {
        **_envit_calls(hands, legal, style, envit, envit_bluffs, kinds.trap),
        actions.RAISE_TRUC: _calls_truc(hands, style, truc, truc_bluffs, kinds.trap),
        actions.ACCEPT_ENVIT: accepts,
        actions.ACCEPT_TRUC: accepts,
    }
    hides = style.minds_habits & hands.house[:, FACE_DOWN] & (hands.trick == 0)
    card = sensible_action(hands)
    return first_of(legal, choices, np.where(hides & trick_is_lost(hands, card), actions.DOWN, card))


def _passes(chance: Floats | float, needed: Floats | float) -> Floats:
    return rising(np.subtract(chance, needed), _SOFTNESS)


def _envit_calls(
    hands: Hands, legal: Bools, style: Style, chance: Floats, bluffs: Floats, trap: Floats
) -> dict[int, Floats]:
    ours, theirs = hands.lacking()
    before_partner = (hands.players - hands.on_table > 2) & ~hands.truc_waits
    needed = np.where(theirs == 1, _OPENS_WHEN_RIVALS_LACK_ONE, style.opens_envit)
    opens = _passes(chance, needed + style.before_partner * before_partner) * (1 - trap * before_partner)
    opens = opens + style.envit_bluffs * bluffs
    raises = _passes(chance, np.where(hands.envit_worth > SMALL_BET, style.dear_falta, style.says_torne))
    raises = raises + style.raise_bluffs * bluffs * (hands.envit_worth <= SMALL_BET)
    falta = _passes(chance, np.where(hands.falta > MIDDLING_BET, style.dear_falta, style.cheap_falta))
    # Where the falta would win the cama for no more than the plain call risks, it takes that call's place.
    enough = (ours <= hands.falta) & (hands.falta <= hands.envit_worth + SMALL_BET)
    as_a_raise = np.where(enough, raises, falta * ~legal[:, actions.SAY_TORNE] * (hands.falta > hands.envit_worth))
    as_an_opening = np.where(enough, opens, falta * style.opens_with_falta)
    worth_raising = hands.envit_worth < ours
    return {
        actions.SAY_FALTA: np.where(hands.envit_waits, as_a_raise * worth_raising, as_an_opening),
        actions.OPEN_ENVIT: opens * ~enough,
        actions.SAY_TORNE: raises * worth_raising * ~enough,
    }


def _calls_truc(hands: Hands, style: Style, chance: Floats, bluffs: Floats, trap: Floats) -> Floats:
    ours, theirs = hands.lacking()
    needed = np.take(style.calls_truc, hands.truc_step, mode="clip") + np.take([*style.early, 0], hands.trick)
    often = _passes(chance, needed) * (1 - trap * (hands.trick == 0))
    raising = style.raise_bluffs * (hands.truc_step == 1)
    often = often + bluffs * np.where(hands.truc_step == 0, np.take(style.truc_bluffs, hands.trick), raising)
    already_enough, nothing_to_lose = hands.truc_worth() >= ours, hands.truc_worth() >= theirs
    if_refused = np.where(hands.truc_waits, hands.truc_worth(-1), hands.truc_worth())
    # A bet that waits, and would lose the cama, is raised wherever it would be accepted.
    free = np.where(if_refused >= theirs, 1, _passes(chance, _odds(hands) + _SOFTNESS))
    return np.select([already_enough, nothing_to_lose], [0, free], often)


def _odds(hands: Hands) -> Floats:
    return break_even(hands.length, *hands.lacking(), *hands.waiting_stakes())


def _accepts(hands: Hands, legal: Bools, style: Style, chance: Floats) -> Floats:
    odds, (worth, _) = _odds(hands), hands.waiting_stakes()
    margin = np.where(hands.envit_waits, style.envit_margin.of(worth), style.truc_margin.of(worth))
    needed = odds + (1 - odds) * margin * np.minimum(1, _MARGIN_GROWS * odds)
    may_pass = legal[:, actions.PASS_ENVIT] | legal[:, actions.PASS_TRUC]
    return _passes(chance, np.maximum(needed, style.answers_for_partner * may_pass))
