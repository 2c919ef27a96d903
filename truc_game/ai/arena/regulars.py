"""Sound players with one habit added, of the kind that a regular finds in an evening. They are for the arena alone.

The numbers were set by judgement. Leave them alone: these are yardsticks.
"""

from collections.abc import Callable
from functools import partial

from truc_game.ai.belief.deals import draw_deals
from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.exact.equity import break_even
from truc_game.ai.policy import Player, Policy, first_of, offered
from truc_game.ai.situation import envit_waits, truc_calls_made
from truc_game.ai.sizes import MIDDLING_BET, BySize
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, PASS, REFUSE, RETRUC, TORNE, TRUC, TRUC_CALLS, Move
from truc_game.rules.view import SeatView

_SAMPLES = 100
# The chance of winning the bet that each move takes.
_OPENS_ENVIT, _SAYS_TORNE, _SAYS_CHEAP_FALTA, _SAYS_DEAR_FALTA = 0.6, 0.8, 0.75, 0.95
_CALLS_TRUC, _FIRST_TRICK_NEEDS_MORE = (0.62, 0.76, 0.88, 0.98), 0.08
_DOUBT = BySize(0.2, 0.35, 0.6)  # the share of the way from breaking even to certainty that accepting takes
_ANSWERS_FOR_PARTNER = 0.5
_BLUFFS = 0.08
_TIMID_DOUBT = 0.5  # the share of what is left of that way
_LATE_FROM = 0.75  # of the cama
_FAR_BEHIND = 4  # points
_CHANGES_AFTER = 8  # hands


def sound(view: SeatView, seed: int, bluffs: float = _BLUFFS, timidity: float = 0.0) -> Policy:
    """Bets by thresholds on its chances over the unseen cards."""
    hand, legal, bet = view.hand, view.legal, view.hand.waiting
    call = offered(legal, *TRUC_CALLS)
    if not (bet or call or ENVIT in legal):
        return {sensible_card(view): 1.0}
    deals = draw_deals(view, seed, _SAMPLES)
    envit = float(deals.envit_won.mean()) if FALTA in legal or envit_waits(hand) else 0.0
    chance = envit if envit_waits(hand) else float(deals.truc_won.mean())
    says_falta = _SAYS_DEAR_FALTA if hand.worth(FALTA) > MIDDLING_BET else _SAYS_CHEAP_FALTA
    calls_truc = _CALLS_TRUC[truc_calls_made(hand)] + _FIRST_TRICK_NEEDS_MORE * (not hand.tricks) if call else 1
    calls = (
        (offered(legal, ENVIT), (envit > _OPENS_ENVIT) + bluffs),
        (offered(legal, TORNE), envit > _SAYS_TORNE),
        (offered(legal, FALTA), envit > says_falta),
        (call, (chance > calls_truc) + bluffs * (call is TRUC and bool(hand.tricks))),
    )
    if bet is None:
        return first_of(*calls, (sensible_card(view), 1))
    odds = max(break_even(hand, view.team, bet.worth, bet.before), 0)
    needed = 1 - (1 - odds) * (1 - float(_DOUBT.of(bet.worth))) * (1 - timidity) if odds else 0
    accepts = chance >= max(needed, _ANSWERS_FOR_PARTNER * (PASS in legal))
    return first_of(*calls, (ACCEPT, accepts), (offered(legal, PASS, REFUSE), 1))


def _always(*calls: Move, when: Callable[[SeatView], bool] = lambda view: True) -> Player:
    def play(view: SeatView, seed: int) -> Policy:
        call = offered(view.legal, *calls)
        return {call: 1.0} if call and when(view) else sound(view, seed)

    return play


def _never_refuses(view: SeatView, seed: int) -> Policy:
    policy = sound(view, seed)
    if REFUSE in policy:
        policy[ACCEPT] += policy.pop(REFUSE)
    return policy


def _changes_gear(wild_first: bool, view: SeatView, seed: int) -> Policy:
    """Wild is a bet or a small raise at every chance, and tight is never a bluff. It changes every few hands."""
    wild = (len(view.past) // _CHANGES_AFTER % 2 == 0) == wild_first
    return _always(ENVIT, TORNE, TRUC, RETRUC)(view, seed) if wild else sound(view, seed, bluffs=0)


def _bluffs_late(view: SeatView, seed: int) -> Policy:
    return sound(view, seed, bluffs=max(view.hand.score) >= _LATE_FROM * view.rules.cama)


def _behind(view: SeatView) -> bool:
    return view.hand.score[view.team] + _FAR_BEHIND <= view.hand.score[view.team.rivals]


_MET: dict[str, Player] = {
    "always-falta": _always(FALTA),
    "always-envit": _always(ENVIT),
    "always-truc": _always(TRUC),
    "never-refuses": _never_refuses,
    "never-bluffs": partial(sound, bluffs=0),
    "wild-then-tight": partial(_changes_gear, True),
}
# No training and no tuning may meet these.
_KEPT_BACK: dict[str, Player] = {
    "always-retruc": _always(RETRUC),
    "always-torne": _always(TORNE),
    "falta-over-envit": _always(FALTA, when=lambda view: envit_waits(view.hand)),
    "up-to-joc-fora": _always(*TRUC_CALLS[1:], when=lambda view: view.hand.waiting is not None),
    "falta-when-behind": _always(FALTA, when=_behind),
    "bluffs-late": _bluffs_late,
    "tight-then-wild": partial(_changes_gear, False),
    "timid": partial(sound, timidity=_TIMID_DOUBT),
}
MET, KEPT_BACK = tuple(_MET), tuple(_KEPT_BACK)
REGULARS: dict[str, Player] = {"sound": sound} | _MET | _KEPT_BACK
