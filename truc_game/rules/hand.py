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
from truc_game.rules.teams import Team, same_team, team_of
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
    team: Team  # that takes the truc, or whose refused envit closed the cama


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
    shown: tuple[tuple[int, Cards], ...] = ()  # each seat that chose to show what it still held, with those cards

    @classmethod
    def opening(cls, rules: Rules, dealer: int, score: Score) -> "Hand":
        """A hand that has just been dealt."""
        ma = rules.after(dealer)
        return cls(rules, ma, score, ma)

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

    def seen_cards(self, seat: int) -> set[Card]:
        """Those of a seat's cards that the whole table has seen."""
        laid = {card for player, card in self.plays if player == seat and card}
        shown = [*self.shown, *((show.seat, show.cards) for show in self.shows)]
        return laid.union(*(cards for owner, cards in shown if owner == seat))

    @property
    def refused_bets(self) -> list[Bet]:
        return [bet for bet in (self.envit, self.truc) if bet and bet.refused]

    @property
    def taken(self) -> list[Team | None]:
        """The team that took each finished trick."""
        return [trick.team for trick in self.tricks]

    @property
    def may_be_asked(self) -> list[int]:
        """The teammates to whom the question that waits can still be passed, in their order."""
        bet = self.waiting
        if bet is None or bet.asked is None:
            return []
        teammates = self.rules.teammates(bet.asked)
        return teammates[: len(teammates) - bet.passes]

    @property
    def envit_in_play(self) -> bool:
        """Whether an envit can still be opened, or has been and is not yet refused or shown."""
        if self.ending:
            return False
        if self.envit:
            return not self.envit.refused
        return any(self.may_open_envit(seat) for seat in range(self.rules.players))

    @property
    def envit_decides_cama(self) -> bool:
        """Whether an accepted envit will end the cama whoever wins it. It is paid first, so no trick matters."""
        envit = self.envit
        return envit is not None and envit.accepted and envit.worth >= self.rules.cama - min(self.score)

    @property
    def in_play_off(self) -> bool:
        """Whether this trick is the play-off, in which each player's best card is laid over the other."""
        return self.rules.play_off and self.taken == [None]

    @property
    def turning_up(self) -> bool:
        """Whether the play-off has tied too, and the cards that lay beneath are being turned up."""
        return self.rules.play_off and self.taken == [None, None]

    def lacks(self, team: Team) -> int:
        """The points that a team needs for the cama."""
        return self.rules.cama - self.score[team]

    def cards_left(self, seat: int) -> int:
        return 3 - len(self.tricks) - any(play.seat == seat for play in self.table)

    def may_open_envit(self, seat: int) -> bool:
        truc = self.truc
        if self.envit or self.tricks or (seat - self.ma) % self.rules.players < len(self.table):
            return False
        if self.rules.late_envit:  # with no envit yet, whatever has been accepted is a truc
            return not any(mover == seat and (move is ACCEPT or move in TRUC_CALLS) for mover, move in self.log)
        return truc is None or (truc.call is TRUC and truc.asked is not None)

    def playable(self, held: Cards) -> Cards:
        """Those of a player's cards that may be laid in this trick."""
        if not self.in_play_off:
            return held
        best = max((card.strength for card in held), default=0)
        return tuple(card for card in held if card.strength == best)

    def worth(self, move: Call | Bid) -> int:
        """What a call would be worth here if it were accepted."""
        return worth_of(move, self.envit, self.rules, self.score)

    def stakes_cama(self, move: Move) -> bool:
        """Whether a call or an acceptance is for the whole cama, or could lose it where a quiet move could not."""
        seat, bet = self.to_act, self.waiting
        if seat is None or not isinstance(move, Call | Bid) or move in (REFUSE, PASS, FOLD):
            return False
        worth = bet.worth if bet and move is ACCEPT else self.worth(move)
        if bet and (move is ACCEPT or bet is self.envit or move in TRUC_CALLS):
            standing = bet.before
        else:
            standing = self.stake if move in TRUC_CALLS else 1
        return worth == self.rules.cama or worth >= self.lacks(team_of(seat).rivals) > standing

    def legal(self, held: Cards) -> list[Move]:
        """Every move of the seat whose word it is, given the cards that it holds."""
        if self.ending:
            return []
        if self.turning_up:
            return list(held)
        rules, bet, truc = self.rules, self.waiting, self.truc
        moves: list[Move]
        if bet is None:
            seat = self.turn
            moves = list(self.playable(held))
            if rules.face_down and not self.in_play_off:
                moves += [FaceDown(card) for card in held]
            if rules.may_fold:
                moves.append(FOLD)
        else:
            assert bet.asked is not None
            seat = bet.asked
            moves = [ACCEPT, REFUSE, PASS] if self.may_be_asked else [ACCEPT, REFUSE]
            if bet is self.envit:
                return moves + envit_calls(bet, rules)
        if (truc is None or not same_team(truc.caller, seat)) and (call := next_truc_call(truc)):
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
            return self._betting(self.truc, self.envit, log, Ending(Reason.FOLD, team_of(seat).rivals))
        if bet and (move is ACCEPT or move is REFUSE or move is PASS):
            return self._answer(bet, move, log)
        asked = bet.caller if bet else self.rules.after(seat)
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
            turn = rules.after(play.seat)
        else:
            winner = trick_winner(table)
            turn = ma if winner is None else winner
            tricks, table = (*tricks, Trick(table, winner)), ()
            team = truc_winner([trick.team for trick in tricks], ma)
            ending = None if team is None else Ending(Reason.TRICKS, team)
        return Hand(rules, ma, self.score, turn, tricks, table, self.truc, self.envit, log, ending)

    def _answer(self, bet: Bet, move: Call, log: Log) -> "Hand":
        if move is PASS:
            answered = bet.put_to(self.may_be_asked[0], bet.passes + 1)
        else:
            answered = bet.put_to(None, bet.passes, refused=move is REFUSE)
        team = bet.team
        if bet is self.truc:
            ending = Ending(Reason.TRUC_REFUSED, team) if move is REFUSE else None
            return self._betting(answered, self.envit, log, ending)
        if move is not REFUSE:
            return self._betting(self.truc, answered, log)
        score = plus(self.score, team, bet.before)
        ending = Ending(Reason.ENVIT_REFUSED, team) if score[team] >= self.rules.cama else None
        return self._replace(log=log, envit=answered, score=score, ending=ending)

    def put_last_to(self, seat: int) -> "Hand":
        """This hand as it would be if the bet that waits had come to a seat as the last of its team."""
        bet = self.waiting
        if bet is None:
            return self
        last = bet.put_to(seat, len(self.rules.teammates(seat)))
        return self._replace(envit=last) if bet is self.envit else self._replace(truc=last)

    def start(self) -> "Hand":
        """This hand before its first move."""
        score, envit = self.score, self.envit
        if envit and envit.refused:
            score = plus(score, envit.team, -envit.before)
        return Hand(self.rules, self.ma, score, self.ma)
