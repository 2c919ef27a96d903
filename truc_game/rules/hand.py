"""One hand as the whole table sees it. It holds no hidden card, so any seat may be given it."""

from enum import StrEnum
from typing import NamedTuple

from truc_game.rules.betting import Bet, envit_calls, next_truc_call, worth_of
from truc_game.rules.cards import Card, Cards
from truc_game.rules.house import Rules, Score, plus
from truc_game.rules.moves import (
    ACCEPT,
    FOLD,
    HIDDEN,
    PASS,
    REFUSE,
    TRUC,
    TRUC_CALLS,
    Bid,
    Call,
    FaceDown,
    Move,
)
from truc_game.rules.tricks import Play, Trick, trick_winner, truc_winner

Log = tuple[tuple[int, Move], ...]  # each move, after its seat


class Reason(StrEnum):
    """Why points are scored. The last four also say why a hand ended."""

    ENVIT = "envit"
    ENVIT_REFUSED = "envit-refused"
    TRICKS = "tricks"
    TRUC_REFUSED = "truc-refused"
    FOLD = "fold"


class Ending(NamedTuple):
    reason: Reason
    team: int  # that takes the truc, or whose refused envit closed the cama


class Show(NamedTuple):
    """The cards with which a team's best player proves an envit."""

    seat: int
    cards: Cards
    value: int


class Hand(NamedTuple):
    rules: Rules
    ma: int
    score: Score  # as it stands now: a refused envit is in it, the points of the hand's end are not
    turn: int  # whose card is next
    tricks: tuple[Trick, ...] = ()
    table: tuple[Play, ...] = ()  # the trick being played
    truc: Bet | None = None
    envit: Bet | None = None
    log: Log = ()
    ending: Ending | None = None
    shows: tuple[Show, ...] = ()  # after an accepted envit, the winner's first

    @property
    def dealer(self) -> int:
        return (self.ma - 1) % self.rules.players

    @property
    def waiting(self) -> Bet | None:
        """The bet that must be answered now. An envit goes before the truc that it interrupts."""
        envit, truc = self.envit, self.truc
        if envit is not None and envit.asked is not None:
            return envit
        return truc if truc is not None and truc.asked is not None and self.ending is None else None

    @property
    def to_act(self) -> int | None:
        if self.ending is not None:
            return None
        bet = self.waiting
        return self.turn if bet is None else bet.asked

    @property
    def stake(self) -> int:
        """What the truc is worth at present."""
        if self.truc is None:
            return 1
        return self.truc.worth if self.truc.accepted else self.truc.before

    @property
    def plays(self) -> list[Play]:
        return [play for trick in self.tricks for play in trick.plays] + list(self.table)

    @property
    def taken(self) -> list[int | None]:
        """The team that took each finished trick."""
        return [trick.team for trick in self.tricks]

    def cards_left(self, seat: int) -> int:
        return 3 - len(self.tricks) - any(play.seat == seat for play in self.table)

    def may_open_envit(self, seat: int) -> bool:
        truc = self.truc
        return (
            self.envit is None
            and not self.tricks
            and (seat - self.ma) % self.rules.players >= len(self.table)
            and (truc is None or (truc.call is TRUC and truc.asked is not None))
        )

    def worth(self, move: Call | Bid) -> int:
        """What a call would be worth here if it were accepted."""
        return worth_of(move, self.envit, self.rules, self.score)

    def stakes_cama(self, move: Move) -> bool:
        """Whether a call or an acceptance could lose the cama, where keeping quiet or refusing could not."""
        seat, bet = self.to_act, self.waiting
        if seat is None or not isinstance(move, Call | Bid) or move in (REFUSE, PASS, FOLD):
            return False
        worth = bet.worth if bet and move is ACCEPT else self.worth(move)
        if bet and (move is ACCEPT or bet is self.envit or move in TRUC_CALLS):
            standing = bet.before
        else:
            standing = self.stake if move in TRUC_CALLS else 1
        return worth == self.rules.cama or worth >= self.rules.cama - self.score[1 - seat % 2] > standing

    def legal(self, held: Cards) -> list[Move]:
        """Every move of the seat whose word it is, given the cards that it holds."""
        if self.ending:
            return []
        rules, bet, truc = self.rules, self.waiting, self.truc
        moves: list[Move]
        if bet is None:
            seat = self.turn
            moves = list(held)
            if rules.face_down:
                moves += [FaceDown(card) for card in held]
            if rules.players == 2 or rules.team_fold:
                moves.append(FOLD)
        else:
            assert bet.asked is not None
            seat = bet.asked
            moves = [ACCEPT, REFUSE, PASS] if bet.passes < rules.players // 2 - 1 else [ACCEPT, REFUSE]
            if bet is self.envit:
                return moves + envit_calls(bet, rules)
        if (truc is None or (truc.caller - seat) % 2) and (call := next_truc_call(truc)):
            moves.append(call)
        if self.may_open_envit(seat):
            moves += envit_calls(None, rules)
        return moves

    def after(self, move: Move) -> "Hand":
        """The hand after a move that ``legal`` listed."""
        bet = self.waiting
        seat = self.turn if bet is None or bet.asked is None else bet.asked
        if isinstance(move, Card):
            return self._lay(Play(seat, move), (*self.log, (seat, move)))
        if isinstance(move, FaceDown):
            return self._lay(Play(seat, None), (*self.log, (seat, HIDDEN)))
        log = (*self.log, (seat, move))
        if move is FOLD:
            return self._betting(self.truc, self.envit, log, Ending(Reason.FOLD, 1 - seat % 2))
        if bet and (move is ACCEPT or move is REFUSE or move is PASS):
            return self._answer(bet, seat, move, log)
        asked = bet.caller if bet else (seat + 1) % self.rules.players
        call = move.call if isinstance(move, Bid) else move
        raised = self.truc if call in TRUC_CALLS else self.envit
        made = Bet(call, seat, self.worth(move), raised.worth if raised else 1, asked)
        return self._betting(made, self.envit, log) if call in TRUC_CALLS else self._betting(self.truc, made, log)

    def _betting(self, truc: Bet | None, envit: Bet | None, log: Log, ending: Ending | None = None) -> "Hand":
        """The AI steps through hands by the thousand, and this is several times quicker than ``_replace``."""
        return Hand(self.rules, self.ma, self.score, self.turn, self.tricks, self.table, truc, envit, log, ending)

    def _lay(self, play: Play, log: Log) -> "Hand":
        table = (*self.table, play)
        rules, ma, tricks, ending = self.rules, self.ma, self.tricks, None
        if len(table) < rules.players:
            turn = (play.seat + 1) % rules.players
        else:
            winner = trick_winner(table)
            tricks, table, turn = (*tricks, Trick(table, winner)), (), ma if winner is None else winner
            team = truc_winner([trick.team for trick in tricks], ma)
            ending = None if team is None else Ending(Reason.TRICKS, team)
        return Hand(rules, ma, self.score, turn, tricks, table, self.truc, self.envit, log, ending)

    def _answer(self, bet: Bet, seat: int, move: Call, log: Log) -> "Hand":
        if move is PASS:
            answered = Bet(*bet[:4], (seat + 2) % self.rules.players, bet.passes + 1)
        else:
            answered = Bet(*bet[:4], None, bet.passes, move is REFUSE)
        team = bet.caller % 2
        if bet is self.truc:
            ending = Ending(Reason.TRUC_REFUSED, team) if move is REFUSE else None
            return self._betting(answered, self.envit, log, ending)
        if move is not REFUSE:
            return self._betting(self.truc, answered, log)
        score = plus(self.score, team, bet.before)
        ending = Ending(Reason.ENVIT_REFUSED, team) if score[team] >= self.rules.cama else None
        return self._replace(log=log, envit=answered, score=score, ending=ending)

    def start(self) -> "Hand":
        """This hand before its first move."""
        score, envit = self.score, self.envit
        if envit and envit.refused:
            score = plus(score, envit.caller % 2, -envit.before)
        return Hand(self.rules, self.ma, score, self.ma)
