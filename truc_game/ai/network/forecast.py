"""What one seat expects of everyone at the table: the network's own play, bent by the habits that it has seen."""

import numpy as np

from truc_game.ai.batch import actions, cardsets, packing
from truc_game.ai.batch.habits import with_habits
from truc_game.ai.batch.hands import Hands
from truc_game.ai.inference import habits
from truc_game.ai.inference.beliefs import from_move
from truc_game.ai.inference.holdings import Bools, Ints, holdings, teams_of
from truc_game.ai.inference.style import Style
from truc_game.ai.network.features import Hearsay, observe
from truc_game.ai.network.layers import Floats, Network, activations, softmax
from truc_game.ai.network.listening import hearsay
from truc_game.ai.situation import replay
from truc_game.rules.cards import Card
from truc_game.rules.moves import PASS, Bid, Move
from truc_game.rules.talk import ADVICE
from truc_game.rules.view import SeatView

# People are not the network, which at most scores never opens with a falta, and so cannot tell what one means. Each
# move may also be a sound player's: this likely, as a share of the network's chance of it, and then a little more.
# Both were set by how well the chances of dear bets came true, against the master and against the heuristics.
_AS_A_PERSON, _SURPRISE = 0.3, 0.02
_PASSES_ANYWAY = 0.3  # out of manners, whatever the cards: a person's partner leaves them the last word
_SLIGHTEST_HABIT = 0.05  # a belief below this bends nothing, which saves time
_PLAIN_BIDS = actions.among(actions.OPEN_ENVIT, actions.SAY_TORNE, actions.BID)


class Forecast:
    def __init__(self, view: SeatView, network: Network) -> None:
        self._view, self._network, self._hearsay = view, network, hearsay(view)
        gears = habits.habits(view.past, view.team.rivals)
        self._style = Style(gears)
        self._always, self._never = (gears * (gears > _SLIGHTEST_HABIT))[:, [habits.ALWAYS, habits.NEVER]].T

    def policy(self, hands: Hands, legal: Bools, heard: Hearsay | None = None) -> Floats:
        """By hand and action, for whichever seat has the word in each."""
        heard = heard or self._hearsay.only(np.zeros_like(hands.ma))
        policy = softmax(activations(self._network, observe(hands, heard))[-1][:, : actions.ACTIONS], legal)
        if not (self._always.any() or self._never.any()):
            return policy
        rivals = (teams_of(hands.to_act) != self._view.team)[:, None]
        return with_habits(policy, hands, legal, rivals * self._always, rivals * self._never)

    def fits(self, options: dict[int, Ints]) -> dict[int, Floats]:
        """How likely each other seat was to make its moves so far, with each holding that it could have."""
        view, table = self._view, holdings(self._view.rules.deck)
        fits: dict[int, Floats] = {seat: np.ones(len(each)) for seat, each in options.items()}
        others = [(at, seat, move) for at, (seat, move) in enumerate(view.hand.log) if seat != view.seat]
        moves = [(at, seat, move) for at, seat, move in others if not (move is PASS and self._advised(at, seat))]
        if not moves:
            return fits
        kinds = {seat: _kinds(table.strengths[each], table.envit[each]) for seat, each in options.items()}
        then = [self._then(at, seat, options[seat][kinds[seat][0]]) for at, seat, _ in moves]
        hands = packing.joined([each for each, _ in then])
        heard = Hearsay._make(map(np.concatenate, zip(*(each for _, each in then), strict=True)))
        policies = np.split(self.policy(hands, hands.legal(), heard), np.cumsum([len(each.ma) for each, _ in then]))
        earlier = [hand for hand, _, _ in replay(view.hand)]
        for (at, seat, move), (before, _), policy in zip(moves, then, policies, strict=False):
            likely = (policy * _meaning(before, move)).sum(axis=1)[kinds[seat][1]]
            if move is PASS:
                likely += (1 - likely) * _PASSES_ANYWAY
            style = self._style.of(seat, view.seat)
            person = np.ones_like(likely) * from_move(earlier[at], seat, move, options[seat], style)
            share = _AS_A_PERSON * np.average(likely, weights=fits[seat]) + _SURPRISE
            fits[seat] *= likely + share * person / np.average(person, weights=fits[seat])
        return fits

    def _advised(self, at: int, seat: int) -> bool:
        """Advice that comes with a pass is weighed as talk, and the pass adds nothing to it."""
        return any(said[:2] == (at, seat) and said.word in ADVICE for said in (*self._view.talk, *self._view.overheard))

    def _then(self, at: int, seat: int, options: Ints) -> tuple[Hands, Hearsay]:
        """The hand before one of a seat's moves, with each of some holdings."""
        view, table, rows = self._view, holdings(self._view.rules.deck), np.zeros_like(options)
        hands = packing.packed(view.hand, at).only(rows)
        hands.held[:, seat] = packing.still_held(table.mask[options], view.hand, seat, at)
        hands.envits[:, seat] = table.envit[options]
        talked_since = any(said.at > at for said in (*view.talk, *view.overheard))
        return hands, (hearsay(view, at) if talked_since else self._hearsay).only(rows)


def _kinds(strengths: Ints, envits: Ints) -> tuple[Ints, Ints]:
    """Holdings with the same strengths and envit play alike. One of each kind, and the kind of each holding."""
    keys = np.ravel_multi_index((*strengths.T, envits), (*strengths.max(axis=0) + 1, envits.max() + 1))
    return np.unique(keys, return_index=True, return_inverse=True)[1:]


def _meaning(before: Hands, move: Move) -> Bools:
    """By hand and action: whether the table would have seen it as that move."""
    means = np.zeros((len(before.ma), actions.ACTIONS), bool)
    if isinstance(move, Card):
        held = before.held[before.rows, before.to_act]
        means[:, : actions.DOWN] = move.strength == cardsets.STRENGTH[cardsets.slots(held)].T
    elif isinstance(move, Bid):
        means[:] = _PLAIN_BIDS
    else:
        means[:, packing.action_of(move, before.envit_waits[0])] = True
    return means
