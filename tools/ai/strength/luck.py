"""What the deals and the drawn moves of a real match were worth, by rollouts of the model on the true cards.

Each piece of luck is what came, less the mean of all that might have come. So its expectation is zero however poor the
model is, and taking it from a result leaves that unbiased. This follows AIVAT (Burch and others, 2018).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.ai.strength.batches import Acting, played_out, signalled
from tools.ai.training.tables import deal
from truc_game.ai.arrays import Floats, Ints
from truc_game.ai.batch import packing
from truc_game.ai.batch.hands import Hands
from truc_game.ai.evidence.habits import habits
from truc_game.ai.holdings import mask_of
from truc_game.ai.network.features import Hearsay, reading
from truc_game.ai.policy import Policy
from truc_game.ai.search.rollouts import cama_chances
from truc_game.rules.cards import envit_value
from truc_game.rules.match import Match
from truc_game.rules.moves import Move, card_of
from truc_game.rules.teams import TEAMS


class Turn(NamedTuple):
    before: Match
    policy: Policy
    move: Move  # as drawn from the policy


def _on_true_cards(match: Match, move: Move | None = None) -> tuple[Hands, Hearsay]:
    """One row: the hand in play, after a move if one is given."""
    assert match.current
    hand, dealt, held = match.current[:3]
    masks, envits = np.array([[mask_of(cards) for cards in held]]), np.array([[envit_value(cards) for cards in dealt]])
    if move is not None:
        hand, masks = hand.after(move), masks & ~mask_of([card_of(move)])
    past = tuple(each.public for each in match.past)
    readings = reading(np.array([[habits(past, team) for team in TEAMS]]))
    heard = signalled(np.array([[mask_of(cards) for cards in dealt]]), envits, readings)
    return packing.packed(hand)._replace(held=masks, envits=envits), heard


def _together(starts: Sequence[tuple[Hands, Hearsay]], times: int) -> tuple[Hands, Hearsay]:
    each_hands, each_heard = zip(*starts, strict=True)
    rows = np.arange(len(starts)).repeat(times)
    heard = Hearsay._make(map(np.concatenate, zip(*each_heard, strict=True)))
    return packing.joined(each_hands).only(rows), heard.only(rows)


class Judge(NamedTuple):
    """Values positions for the even team, as chances of the cama."""

    acting: Acting  # the first side stands in for the even team
    rng: np.random.Generator
    edge: float = 0.0
    rollouts: int = 64  # of each move that might have been drawn, and of the deal that came
    other_deals: int = 384

    def luck(self, turns: Sequence[Turn]) -> float:
        """In the deals and moves of some whole hands."""
        deals = [turn.before for turn in turns if turn.before.current and not turn.before.current.moves]
        drawn = [turn for turn in turns if len(turn.policy) > 1]
        return float(self.luck_of_deals(deals).sum() + self.gains(drawn).sum())

    def luck_of_deals(self, matches: Sequence[Match]) -> Floats:
        starts = [_on_true_cards(match) for match in matches]
        came = self._values(*_together(starts, self.rollouts), self.rollouts)
        hands, heard = _together(starts, self.other_deals)
        held, envits = deal(hands.house, hands.players, self.rng)
        others = hands._replace(held=held, envits=envits), signalled(held, envits, heard.habits)
        return came - self._values(*others, self.other_deals)

    def gains(self, turns: Sequence[Turn]) -> Floats:
        """Of each turn's move over its policy. The moves of one turn meet the same lots."""
        choices = [(at, move) for at, turn in enumerate(turns) for move in dict.fromkeys([*turn.policy, turn.move])]
        if not choices:
            return np.zeros(0)
        places = np.array([at for at, _ in choices])
        starts = _together([_on_true_cards(turns[at].before, move) for at, move in choices], self.rollouts)
        shares = [(move == turns[at].move) - turns[at].policy.get(move, 0.0) for at, move in choices]
        gains: Floats = np.bincount(places, self._values(*starts, self.rollouts, places) * shares).astype(float)
        return gains

    def _values(self, hands: Hands, heard: Hearsay, times: int, alike: Ints | None = None) -> Floats:
        """The mean of each run of so many rows. Runs with the same number in ``alike`` draw the same lots."""
        twins = hands.rows if alike is None else (alike[:, None] * times + np.arange(times)).ravel()
        ended, _ = played_out(hands, heard, self.acting, np.zeros_like(twins), twins, self.rng)
        values: Floats = cama_chances(ended, ended.envit_winner(), edge=self.edge).reshape(-1, times).mean(axis=1)
        return values
