"""The rules once more, for many hands at one size of table. Each row has its own score and house rules.

Whatever can be tabulated is taken from the rules, and ``tests/ai/test_batch.py`` holds the rest to them.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Bools, Ints, teams_of
from truc_game.ai.batch import actions, cardsets
from truc_game.ai.batch.actions import Mark
from truc_game.ai.batch.cardsets import NO_CARD
from truc_game.rules.betting import worth_of
from truc_game.rules.house import CAMA_LENGTHS, SWITCHES, Rules
from truc_game.rules.moves import ENVIT, TRUC_CALLS
from truc_game.rules.teams import TEAMS
from truc_game.rules.tricks import truc_winner

NOBODY, PARDA = -1, 2  # in the place of a seat, and of the team that took a trick
FREE_ENVIT, FACE_DOWN, PLAY_OFF, WITH_TWOS, LATE_ENVIT, OPEN_TABLE = map(
    SWITCHES.index, ("free_envit", "face_down", "play_off", "twos", "late_envit", "open_table")
)
LONGEST = max(CAMA_LENGTHS)
CAMAS = np.array(CAMA_LENGTHS)
LAST_STEP = len(TRUC_CALLS)
_ENVIT = worth_of(ENVIT, None, Rules(), (0, 0))
# By the length of the cama, and then by the truc's step or by what each team lacks.
TRUC_WORTH = np.array(
    [[1, *(worth_of(call, None, Rules(cama=cama), (0, 0)) for call in TRUC_CALLS)] for cama in CAMA_LENGTHS]
)
_TRUC_WORTH_BEYOND = np.pad(TRUC_WORTH, ((0, 0), (1, 1)), mode="edge")  # with a step more at each end
_FALTA_WORTH = np.array(
    [
        [
            [Rules(cama=cama).falta((cama - even, cama - odd)) for odd in range(LONGEST + 1)]
            for even in range(LONGEST + 1)
        ]
        for cama in CAMA_LENGTHS
    ]
)


class _Order(NamedTuple):
    precedence: Ints  # by the mà: the seats in the order in which they win a tied envit
    winners: Ints  # by the mà's team and the three tricks; NOBODY, as an index, is the last place


@cache
def _order(players: int) -> _Order:
    rules, seats, winners = Rules(players), range(players), np.full((2, 4, 4, 4), NOBODY)
    for ma, played in product(TEAMS, (2, 3)):
        for tricks in product(range(PARDA + 1), repeat=played):
            winner = truc_winner([None if team == PARDA else TEAMS[team] for team in tricks], ma)
            winners[ma, *tricks, *[NOBODY] * (3 - played)] = NOBODY if winner is None else winner
    return _Order(np.array([rules.envit_precedence(ma) for ma in seats]), winners)


class Hands(NamedTuple):
    """Every field has a row for each hand. Only ``held`` and ``envits`` are secret."""

    length: Ints  # the cama's place in CAMA_LENGTHS
    house: Bools  # by SWITCHES
    ma: Ints
    lacks: Ints  # by team, for the cama
    held: Ints  # by seat, as sets of cards
    envits: Ints  # by seat
    shown: Ints  # by seat
    marks: Ints  # by seat
    turn: Ints
    trick: Ints
    on_table: Ints
    best: Ints  # by team: its strongest card in this trick
    ahead: Ints  # the seat that laid the strongest first
    taken: Ints  # by trick
    truc_step: Ints  # how many truc calls stand or wait
    truc_caller: Ints
    truc_asked: Ints
    truc_passes: Ints
    envit_worth: Ints  # 0 until one is called
    envit_before: Ints
    envit_call: Ints  # the action
    envit_caller: Ints
    envit_asked: Ints
    envit_passes: Ints
    envit_refused: Bools
    winner: Ints  # the team that took the truc, once the hand is over

    @classmethod
    def dealt(cls, length: Ints, house: Bools, ma: Ints, lacks: Ints, held: Ints, envits: Ints) -> "Hands":
        zero, nobody, blank = np.zeros_like(ma), np.full_like(ma, NOBODY), np.zeros_like(held)
        fields = dict.fromkeys(("trick", "on_table", "truc_step", "truc_passes"), zero)
        fields |= dict.fromkeys(("envit_worth", "envit_before", "envit_passes"), zero)
        fields |= dict.fromkeys(("ahead", "truc_caller", "truc_asked", "winner"), nobody)
        fields |= dict.fromkeys(("envit_call", "envit_caller", "envit_asked"), nobody)
        fields |= {"best": np.zeros_like(lacks), "taken": np.full((len(ma), 3), NOBODY), "turn": ma}
        return cls(length, house, ma, lacks, held, envits, blank, blank, envit_refused=zero > 0, **fields)

    def only(self, rows: Ints) -> "Hands":
        return Hands._make(field.take(rows, axis=0) for field in self)

    @property
    def players(self) -> int:
        return int(self.held.shape[1])

    @property
    def rows(self) -> Ints:
        return np.arange(len(self.ma))

    @property
    def envit_waits(self) -> Bools:
        return self.envit_asked >= 0

    @property
    def truc_waits(self) -> Bools:
        """An envit goes before the truc that it interrupts."""
        return (self.truc_asked >= 0) & (self.envit_asked < 0)

    @property
    def to_act(self) -> Ints:
        return np.where(
            self.envit_asked >= 0, self.envit_asked, np.where(self.truc_asked >= 0, self.truc_asked, self.turn)
        )

    @property
    def falta(self) -> Ints:
        worth: Ints = _FALTA_WORTH[self.length, self.lacks[:, 0], self.lacks[:, 1]]
        return worth

    def truc_worth(self, further: int = 0) -> Ints:
        """Of the last truc call, or of the one a step before or beyond it."""
        worth: Ints = _TRUC_WORTH_BEYOND[self.length, self.truc_step + (further + 1)]
        return worth

    def waiting_stakes(self) -> tuple[Ints, Ints]:
        """What the bet that waits is worth if accepted and if refused, or zeros."""
        envit, truc = self.envit_waits, self.truc_waits
        worth = envit * self.envit_worth + truc * self.truc_worth()
        return worth, envit * self.envit_before + truc * self.truc_worth(-1)

    def lacking(self) -> tuple[Ints, Ints]:
        """What the team whose word it is lacks for the cama, and what its rivals do."""
        team = teams_of(self.to_act)
        return self.lacks[self.rows, team], self.lacks[self.rows, 1 - team]

    def worths(self) -> Ints:
        """By hand and action: what a call would be worth if it were accepted, and 0 for any other action."""
        worths = np.zeros((len(self.ma), actions.ACTIONS), np.int64)
        worths[:, actions.RAISE_TRUC] = self.truc_worth(1)
        worths[:, [actions.OPEN_ENVIT, actions.SAY_TORNE]] = self.envit_worth[:, None] + _ENVIT
        worths[:, actions.BID] = self.envit_worth + actions.BID_STEP
        worths[:, actions.SAY_FALTA] = self.falta
        return worths

    def refusal_loses_cama(self) -> Bools:
        return self.waiting_stakes()[1] >= self.lacking()[1]

    def risks_cama(self, worths: Ints) -> Bools:
        """By hand and action: whether it is a call that could lose the cama, where giving way on its bet could not."""
        theirs = self.lacking()[1][:, None]
        on_truc = np.where(self.truc_waits, self.truc_worth(-1), self.truc_worth())
        on_envit = np.where(self.envit_waits, self.envit_before, 0)
        otherwise = np.where(actions.IS_ENVIT_BET, on_envit[:, None], on_truc[:, None])
        risks: Bools = (worths >= theirs) & (theirs > otherwise)
        return risks

    def put_last_to(self, seat: int) -> "Hands":
        """As if the bet that waits had come to a seat as the last of its team."""
        envit, truc, passes = self.envit_waits, self.truc_waits, self.players // 2 - 1
        return self._replace(
            envit_asked=np.where(envit, seat, self.envit_asked),
            envit_passes=np.where(envit, passes, self.envit_passes),
            truc_asked=np.where(truc, seat, self.truc_asked),
            truc_passes=np.where(truc, passes, self.truc_passes),
        )

    def may_open_envit(self, seat: Ints) -> Bools:
        marks = self.marks[self.rows, seat]
        unbound = (self.truc_step == 0) | ((self.truc_step == 1) & (self.truc_asked >= 0))
        free = np.where(self.house[:, LATE_ENVIT], marks & actions.SPOKE_ON_TRUC == 0, unbound)
        may: Bools = free & (self.envit_worth == 0) & (self.trick == 0) & (marks & int(Mark.HAS_LAID) == 0)
        return may

    def legal(self) -> Bools:
        """By hand and action."""
        seat, envit, truc, free = self.to_act, self.envit_waits, self.truc_waits, self.house[:, FREE_ENVIT]
        high, middle, low = cardsets.STRENGTH[cardsets.slots(self.held[self.rows, seat])]
        playing_off = self.house[:, PLAY_OFF] & (self.taken[:, 0] == PARDA)
        lays, opens, teammates = ~(envit | truc), self.may_open_envit(seat), self.players // 2 - 1
        raises = envit & (self.envit_call != actions.SAY_FALTA)
        room = CAMAS[self.length] - self.envit_worth
        theirs = (self.truc_step == 0) | (teams_of(self.truc_caller) != teams_of(seat))
        legal = {
            actions.HIGH: lays,
            actions.MIDDLE: lays & (middle > 0),
            actions.LOW: lays & (low > 0) & (~playing_off | (low == high)),
            actions.DOWN: lays & self.house[:, FACE_DOWN] & ~playing_off,
            actions.RAISE_TRUC: ~envit & theirs & (self.truc_step < LAST_STEP) & ~(playing_off & (self.trick == 2)),
            actions.ACCEPT_TRUC: truc,
            actions.REFUSE_TRUC: truc,
            actions.PASS_TRUC: truc & (self.truc_passes < teammates),
            actions.OPEN_ENVIT: opens,
            actions.SAY_TORNE: raises & np.where(free, room >= _ENVIT, self.envit_call == actions.OPEN_ENVIT),
            actions.BID: (opens | raises) & free & (room >= actions.BID_STEP),
            actions.SAY_FALTA: opens | raises,
            actions.ACCEPT_ENVIT: envit,
            actions.REFUSE_ENVIT: envit,
            actions.PASS_ENVIT: envit & (self.envit_passes < teammates),
        }
        return np.array([legal[action] for action in range(actions.ACTIONS)]).T

    def after(self, action: Ints, card: Ints | None = None, bid: Ints | None = None) -> "Hands":
        """The hands after an action each. A ``card`` or a ``bid`` stands in for the one that the action implies."""
        rows, seat = self.rows, self.to_act
        if card is None:
            card = cardsets.slots(self.held[rows, seat])[np.minimum(action, actions.LOW), rows]
            card = np.where(card == NO_CARD, cardsets.strongest(self.held[rows, seat]), card)  # the last, face down
        card = np.where(action <= actions.DOWN, card, NO_CARD)
        face = np.where(action == actions.DOWN, NO_CARD, card)
        held, shown, marks = self.held.copy(), self.shown.copy(), self.marks.copy()
        answering, could_open = (self.envit_asked >= 0) | (self.truc_asked >= 0), self.may_open_envit(seat)
        marks[rows, seat] |= actions.marks_left(action, face, self.trick, shown[rows, seat], answering, could_open)
        held[rows, seat] &= ~cardsets.BIT[card]
        shown[rows, seat] |= cardsets.BIT[face]
        hands = self._replace(held=held, shown=shown, marks=marks)
        if (action > actions.DOWN).any():
            caller = np.where(self.envit_waits, self.envit_caller, self.truc_caller)
            asked = np.where(answering, caller, (seat + 1) % self.players)
            hands = hands._on_truc(action, seat, asked)._on_envit(action, seat, asked, bid)
        lays = action <= actions.DOWN
        return hands._lay(lays, seat, cardsets.STRENGTH[face]) if lays.any() else hands

    def _put_to(self, waiting: Ints, called: Bools, asked: Ints, passed: Bools, answered: Bools) -> Ints:
        passed_on = np.where(passed, (waiting + 2) % self.players, waiting)
        return np.where(called, asked, np.where(answered, NOBODY, passed_on))

    def _on_truc(self, action: Ints, seat: Ints, asked: Ints) -> "Hands":
        called, passed, refused = (
            action == actions.RAISE_TRUC,
            action == actions.PASS_TRUC,
            action == actions.REFUSE_TRUC,
        )
        answered = refused | (action == actions.ACCEPT_TRUC)
        return self._replace(
            truc_step=self.truc_step + called - refused,
            truc_caller=np.where(called, seat, self.truc_caller),
            truc_asked=self._put_to(self.truc_asked, called, asked, passed, answered),
            truc_passes=~called * (self.truc_passes + passed),
            winner=np.where(refused, teams_of(seat + 1), self.winner),
        )

    def _on_envit(self, action: Ints, seat: Ints, asked: Ints, bid: Ints | None) -> "Hands":
        called, passed = actions.IS_ENVIT_BET[action], action == actions.PASS_ENVIT
        refused, rivals, lacks = action == actions.REFUSE_ENVIT, teams_of(seat + 1), self.lacks.copy()
        lacks[self.rows, rivals] = left = np.maximum(lacks[self.rows, rivals] - refused * self.envit_before, 0)
        worth = np.where(
            action == actions.BID,
            self.envit_worth + actions.BID_STEP if bid is None else bid,
            self.envit_worth + _ENVIT,
        )
        return self._replace(
            lacks=lacks,
            envit_worth=np.where(called, np.where(action == actions.SAY_FALTA, self.falta, worth), self.envit_worth),
            envit_before=np.where(called, np.maximum(self.envit_worth, 1), self.envit_before),
            envit_call=np.where(called, action, self.envit_call),
            envit_caller=np.where(called, seat, self.envit_caller),
            envit_asked=self._put_to(
                self.envit_asked, called, asked, passed, refused | (action == actions.ACCEPT_ENVIT)
            ),
            envit_passes=~called * (self.envit_passes + passed),
            envit_refused=self.envit_refused | refused,
            winner=np.where(left == 0, rivals, self.winner),
        )

    def _lay(self, lays: Bools, seat: Ints, strength: Ints) -> "Hands":
        rows, team, best = self.rows, teams_of(seat), self.best.copy()
        ahead = np.where(strength > np.maximum(best[:, 0], best[:, 1]), seat, self.ahead)
        best[rows, team] = np.maximum(best[rows, team], strength)
        on_table, turn = self.on_table + lays, (self.turn + lays) % self.players
        ended = on_table == self.players
        if not ended.any():
            return self._replace(best=best, ahead=ahead, on_table=on_table, turn=turn)
        order, tied, taken = _order(self.players), best[:, 0] == best[:, 1], self.taken.copy()
        taken[ended, self.trick[ended]] = np.where(tied, PARDA, teams_of(ahead))[ended]
        leader = np.where(tied, self.ma, ahead)
        return self._replace(
            marks=self.marks & ~(ended[:, None] * int(Mark.HAS_LAID)),
            turn=np.where(ended, leader, turn),
            trick=self.trick + ended,
            on_table=on_table * ~ended,
            best=best * ~ended[:, None],
            ahead=ahead,
            taken=taken,
            winner=np.where(ended, order.winners[teams_of(self.ma), *taken.T], self.winner),
        )

    def winner_by_tricks(self) -> Ints:
        winner: Ints = _order(self.players).winners[teams_of(self.ma), *self.taken.T]
        return winner

    def envit_winner(self) -> Ints:
        """The team with the best envit."""
        seats = _order(self.players).precedence[self.ma]
        return teams_of(seats[self.rows, self.envits[self.rows[:, None], seats].argmax(axis=1)])

    def lacks_after(self, truc_winner: Ints, envit_winner: Ints) -> Ints:
        """What each team lacks once every bet that is not refused has been paid: the envit first, then the truc."""
        rows, lacks = self.rows, self.lacks.copy()
        lacks[rows, envit_winner] -= self.envit_worth * ~self.envit_refused
        lacks[rows, truc_winner] -= self.truc_worth() * (np.minimum(lacks[:, 0], lacks[:, 1]) > 0)
        return np.maximum(lacks, 0)
