"""Many tables of one size. Each plays whole matches, so that habits build up as they do in the game."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.ai.training import chatter
from tools.ai.training.lineups import Actor, Lineup
from truc_game.ai.arrays import Bools, Floats, Ints, teams_of
from truc_game.ai.batch import actions, cardsets
from truc_game.ai.batch.habits import SHOWS, occasions
from truc_game.ai.batch.hands import CAMAS, WITH_TWOS, Hands
from truc_game.ai.evidence import habits
from truc_game.ai.holdings import holdings
from truc_game.ai.model.kinds import Kinds, Method
from truc_game.ai.network.features import Hearsay, reading
from truc_game.rules.house import CAMA_LENGTHS, SWITCHES, Rules

# Set by judgement. The first three are shares of matches or cames.
_WITH_HOUSE_RULES, _EACH_HOUSE_RULE = 0.3, 0.3
_STARTS_ANYWHERE = 0.25  # so that rare scores are learnt too
_ENDS_MATCH = 0.4
_CHANGES_PLAYERS = 0.015  # of hands: other players take the seats, and the memory of the last ones stays
# The heuristics: how common each method is, the spread of their nerve, and how far their bluffs and traps may go.
_METHODS = {Method.NOVICE: 0.06, Method.CLUB: 0.27, Method.EXPERT: 0.32, Method.CASUAL: 0.35}
_NERVE, _MOST_BLUFF, _MOST_TRAP = 0.05, 2.4, 0.5

_USUAL_LENGTH = CAMA_LENGTHS.index(Rules().cama)
_HOLDINGS = holdings(cardsets.DECK)


def deal(house: Bools, players: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Each seat's cards and its envit."""
    left_out = (cardsets.BIT[:-1] & cardsets.TWOS > 0) & ~house[:, WITH_TWOS, None]
    cards = (rng.random(left_out.shape) + left_out).argsort(axis=1)[:, : 3 * players]
    held = cardsets.BIT[cards].reshape(-1, players, 3).sum(axis=2)
    return held, _HOLDINGS.envit[_HOLDINGS.of_masks(held)]


class Tables:
    def __init__(
        self, players: int, count: int, lineups: Sequence[Lineup], rng: np.random.Generator, usual: bool = False
    ) -> None:
        """``usual`` keeps to the default rules and to no talk, as the arena does."""
        self.players, self._rng, self._usual = players, rng, usual
        shares = np.array([each.share * (players > 2 or each.partners is Actor.LEARNER) for each in lineups])
        self._shares = shares / shares.sum()
        self._seating = np.array(
            [(Actor.LEARNER, each.rivals, *(each.partners, each.rivals) * (players // 2 - 1)) for each in lineups]
        )
        self._always = np.array([np.isin(list(habits.Habit), each.always) for each in lineups], float)
        self._never = np.array([np.isin(list(habits.Habit), each.never) for each in lineups], float)
        self._wild = np.array([each.wild for each in lineups])
        self.lineup, self._length, self._ma = np.zeros((3, count), np.int64)
        self._lacks, self._manner, self._method = np.zeros((3, count, 2), np.int64)
        self._nerve, self._bluff, self._trap = np.zeros((3, count, 2))
        self._house = np.zeros((count, len(SWITCHES)), bool)
        self._rates: Floats = np.zeros((count, 2, *habits.STRANGER.shape))
        self._occasions, self._done = np.zeros((2, count, 2, len(habits.Habit)), bool)
        self._new_match(np.arange(count))
        self._new_cama(np.arange(count))

    def actors(self, rows: Ints, seat: Ints) -> Ints:
        actors: Ints = self._seating[self.lineup[rows], seat]
        return actors

    def is_wild(self, rows: Ints, seat: Ints) -> Bools:
        """Whether a seat plays at random, or has a habit."""
        wild: Bools = self._wild[self.lineup[rows]] & (teams_of(seat) == 1)
        return wild

    def heuristics(self, rows: Ints, seat: Ints) -> Kinds:
        """The kind that a seat has wherever it is a heuristic, with its lineup's habits."""
        team, lineup = teams_of(seat), self.lineup[rows]
        always, never = self._always[lineup] * team[:, None], self._never[lineup] * team[:, None]
        temperament = self._nerve[rows, team], self._bluff[rows, team], self._trap[rows, team]
        daring, suspicion = np.ones(len(rows), bool), np.zeros((len(rows), self.players))
        return Kinds(self._method[rows, team], *temperament, daring, always, never, suspicion)

    def deal(self) -> tuple[Hands, Hearsay]:
        cards = deal(self._house, self.players, self._rng)
        hands = Hands.dealt(self._length.copy(), self._house.copy(), self._ma, self._lacks.copy(), *cards)
        return hands, Hearsay(*chatter.talk(hands, self._manner, self._rng), reading(self._rates))

    def play(self, hands: Hands, heard: Hearsay, step: Callable[[Hands, Hearsay, Ints], Hands]) -> Hands:
        """The dealt hands once they have ended. ``step`` makes a move, through ``after``, in those that are going."""
        rows, ended = hands.rows, Hands._make(field.copy() for field in hands)
        while len(rows):
            hands = step(hands, heard, rows)
            if len(over := np.flatnonzero(hands.winner >= 0)):
                for whole, part in zip(ended, hands.only(over), strict=True):
                    whole[rows[over]] = part
                going = np.flatnonzero(hands.winner < 0)
                hands, heard, rows = hands.only(going), heard.only(going), rows[going]
        self._count(ended.lacks_after(ended.winner, ended.envit_winner()))
        return ended

    def after(self, hands: Hands, rows: Ints, legal: Bools, action: Ints) -> Hands:
        """Make a move in some hands, and note the habits that it shows."""
        seat, there = hands.to_act, occasions(hands, legal)
        self._occasions[rows, teams_of(seat)] |= there
        self._done[rows, teams_of(seat)] |= there & SHOWS.T[action]
        room = CAMAS[hands.length] - hands.envit_worth
        any_step = 1 + (self._rng.random(len(rows)) ** 3 * room).astype(int)  # a person's free bid may be any number
        step = np.where(self.actors(rows, seat) == Actor.LEARNER, actions.BID_STEP, any_step)
        return hands.after(action, bid=hands.envit_worth + step)

    def _count(self, lacks: Ints) -> None:
        self._rates = habits.updated(self._rates, self._occasions, self._done)
        self._occasions[:] = self._done[:] = False
        self._lacks, self._ma = lacks.copy(), (self._ma + 1) % self.players
        ended, lots = lacks.min(axis=1) == 0, self._rng.random((2, len(lacks)))
        self._seat(np.flatnonzero(lots[0] < _CHANGES_PLAYERS))
        self._new_match(np.flatnonzero(ended & (lots[1] < _ENDS_MATCH)))
        self._new_cama(np.flatnonzero(ended))

    def _seat(self, rows: Ints) -> None:
        rng, shape = self._rng, (len(rows), 2)
        self.lineup[rows] = rng.choice(len(self._shares), len(rows), p=self._shares)
        self._method[rows] = rng.choice(list(_METHODS), shape, p=list(_METHODS.values()))
        self._nerve[rows] = rng.normal(0, _NERVE, shape)
        self._bluff[rows] = rng.uniform(0, _MOST_BLUFF, shape)
        self._trap[rows] = _MOST_TRAP * rng.random(shape) ** 3

    def _new_match(self, rows: Ints) -> None:
        self._seat(rows)
        local = (self._rng.random(len(rows)) < _WITH_HOUSE_RULES) & (not self._usual)
        rules = local[:, None] & (self._rng.random((len(rows), len(SWITCHES) + 1)) < _EACH_HOUSE_RULE)
        self._house[rows], self._length[rows] = rules[:, 1:], np.where(rules[:, 0], 1 - _USUAL_LENGTH, _USUAL_LENGTH)
        self._house[rows, WITH_TWOS] |= Rules(self.players).deck == cardsets.DECK
        self._manner[rows] = chatter.manners(len(rows), self._rng) * (not self._usual)
        self._rates[rows], self._ma[rows] = habits.STRANGER, self._rng.integers(self.players, size=len(rows))

    def _new_cama(self, rows: Ints) -> None:
        cama = CAMAS[self._length[rows], None]
        anywhere = self._rng.random((len(rows), 1)) < _STARTS_ANYWHERE
        self._lacks[rows] = np.where(anywhere, 1 + self._rng.integers(cama, size=(len(rows), 2)), cama)
