"""One person's sitting at a match: the record, the talk, and what each AI decides. ``Flow`` says when."""

import random
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import partial
from itertools import takewhile

from truc_game.ai.talk.company import Company
from truc_game.ai.talk.gestures import Gesture, feinting, sensible_feint
from truc_game.coach.permission import Request, request
from truc_game.coach.profiles import profiles_of
from truc_game.formats.record import Record
from truc_game.play.match.manners import Reply, decide, talker
from truc_game.play.match.seating import player_seat
from truc_game.rules.cards import Deal
from truc_game.rules.events import Event, Moved, TrickEnded, seen_by
from truc_game.rules.match import Match, seeded_deal
from truc_game.rules.moves import ACCEPT, REFUSE, Bid, Call, Move
from truc_game.rules.talk import SIGNALS, Word, signals_for
from truc_game.rules.teams import team_of
from truc_game.rules.view import SeatView

Report = Callable[[BaseException, Record], object]


class Session:
    def __init__(self, record: Record, thinker: Executor, save: Callable[[Record], object], report: Report) -> None:
        self.record, self.seat = record, player_seat(record)
        self.team, self.thinker = team_of(self.seat), thinker
        self.partner_answers = False  # for the team, when it knows better; it holds from the next ``think``
        self._save, self._report = save, report
        self._profiles = profiles_of(record)
        self._events: list[Event] = []

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def view(self) -> SeatView:
        return self.match.view(self.seat, self._profiles)

    @property
    def watched(self) -> int:
        """The rival whom the player will watch from the next deal of an open table."""
        if self.record.watch is not None:
            return self.record.watch
        hands = self.match.hands
        return hands[-1].watching[self.seat] if hands and hands[-1].watching else self.match.rules.after(self.seat)

    @property
    def may_gesture(self) -> bool:
        """Whether the player has yet to signal, keep still or feint in this hand, and has played no card."""
        if not self.record.signals or self.match.current is None or self.record.kept_still:
            return False
        return len(self.view.held) == 3 and not self._has_signalled() and not self._has_feinted()

    @property
    def offered_feint(self) -> Word | None:
        """A feint that suits the player's cards, if one may still be made."""
        if not self.record.signals or self.match.current is None or not self.view.may_feint:
            return None
        return sensible_feint(self.view, self._seed(len(self.match.past), 0))

    def take_events(self) -> list[Event]:
        """What has happened since the last call, as the player may see it."""
        events, self._events = self._events, []
        return events

    def report(self, error: BaseException) -> None:
        self._report(error, self.record)

    def deal(self, signal_for_player: bool, cards: Deal | None = None) -> None:
        """At an open table, a player who leaves the signals to the game also keeps still and feints now and then."""
        assert self.record.seed is not None
        cards = cards or seeded_deal(self.match.rules, self.record.seed, len(self.match.past))
        watched = self.watched
        self._apply(*self.match.deal(cards))
        with self._company() as company:
            company.set_eyes({self.seat: watched})
            if self.record.signals:
                company.signal_hands(also=[self.seat] if signal_for_player else [])
                company.prompt()
        if signal_for_player and self.may_gesture:
            self.keep_still()

    def play(self, move: Move, advice: Word | None = None) -> None:
        """A move of the seat whose word it is."""
        if advice:
            self._apply(*self.match.say(self._acting_view().seat, advice, self.record.seed or 0))
        self._apply(*self.match.play(move))
        with self._company() as company:
            if self.record.signals:
                company.prompt()

    def skip_to_showdown(self) -> None:
        """End a hand whose tricks no longer matter. The record gets the moves that the rules need, unseen."""
        seen = len(self._events)
        while self.match.current:
            view = self._acting_view()
            self._apply(*self.match.play(REFUSE if view.hand.waiting else view.playable[0]))
        self._events[seen:] = [event for event in self._events[seen:] if not isinstance(event, Moved | TrickEnded)]
        self._save(self.record)

    def say(self, *words: Word) -> None:
        """The player's signals or words, and the teammates' answers."""
        with self._company() as company:
            for word in words:
                company.say(self.seat, word)

    def watch(self, rival: int) -> None:
        """Eyes move only at a deal."""
        rules = self.match.rules
        if not rules.open_table or rival not in rules.rivals(self.seat):
            raise ValueError("only a rival can be watched, at an open table")
        self._keep(self.record._replace(watch=rival))

    def signal(self) -> None:
        """Make all the player's true signals, unless they have just been made: a three would then pass for two."""
        view = self.view
        signals, now = signals_for(view.dealt), len(view.hand.log)
        just_made = takewhile(lambda said: said.at == now and said.word in SIGNALS, reversed(view.talk))
        if not set(signals) <= {said.word for said in just_made if said.seat == self.seat}:
            self._make(Gesture(signals))

    def keep_still(self) -> None:
        if self.may_gesture:
            self._keep(self.record._replace(kept_still=True))

    def feint(self, signal: Word | None = None) -> None:
        """Feint this signal or the offered one, among such true signals as are still to make and do not belie it."""
        if offered := self.offered_feint:
            feint = signal or offered
            self._make(feinting(self.view, feint) if self.may_gesture else Gesture(feint=feint))

    def mark_as_helped(self) -> None:
        self._keep(self.record._replace(helped=True))

    def seed(self) -> int:
        """For whoever decides now. It comes from the record, so reloading changes no decision."""
        return self._seed(len(self.match.past), len(self.match.current.moves) if self.match.current else 0)

    def resign(self) -> None:
        self._keep(self.record._replace(resigned=self.team))

    def think(self) -> Future[Reply]:
        """Have the AI whose word it is decide, in the background."""
        view, record = self._acting_view(), self.record
        seed = self.seed()
        barred = frozenset(record.vetoed if view.team is self.team else ())
        sitter = record.seats[view.seat]
        return self.thinker.submit(
            partial(decide, sitter, view, self.seat, seed, barred, self.report, self.partner_answers)
        )

    def needs_permission(self, move: Move) -> bool:
        """Whether an AI's move is a partner's call for the cama."""
        view = self._acting_view()
        return view.team is self.team and move is not ACCEPT and view.hand.stakes_cama(move)

    def request(self, move: Call | Bid) -> Request:
        """What the partner whose word it is tells the player, in asking permission for a move."""
        return request(self._acting_view(), move)

    def veto(self, move: Move) -> None:
        """Forbid the partners a call for the rest of the hand."""
        self._keep(self.record._replace(vetoed=(*self.record.vetoed, move)))

    def bet_smaller(self, asked: Request) -> None:
        """Have the partner make the smaller bet, and not ask for the greater again in this hand."""
        if asked.smaller is None:
            raise ValueError("there is no smaller bet")
        self.veto(asked.move)
        self.play(asked.smaller)

    def _acting_view(self) -> SeatView:
        assert self.match.to_act is not None
        return self.match.view(self.match.to_act, self._profiles)

    def _seed(self, hand: int, moves: int) -> int:
        return random.Random(f"think {self.record.seed} {hand} {moves}").getrandbits(48)

    def _has_signalled(self) -> bool:
        return any(said.seat == self.seat and said.word in SIGNALS for said in self.view.talk)

    def _has_feinted(self) -> bool:
        return any(said.seat == self.seat for said in self.view.feints)

    def _make(self, made: Gesture) -> None:
        with self._company() as company:
            company.make(self.seat, made)

    @contextmanager
    def _company(self) -> Iterator[Company]:
        """The AIs round the table. Whatever they do is then shown and saved."""
        record, match = self.record, self.match
        seed = self.seed()
        talkers = {at: talker(sitter, seed, self.report) for at, sitter in enumerate(record.seats) if at != self.seat}
        company = Company(match, record.seed or 0, talkers, self._profiles)
        yield company
        self._apply(company.match, company.events)
        self._save(self.record)

    def _keep(self, record: Record) -> None:
        self.record = record
        self._save(record)

    def _apply(self, match: Match, events: list[Event]) -> None:
        self.record = self.record._replace(match=match)
        if match.current is None:
            self.record = self.record._replace(vetoed=(), kept_still=False)
        self._events += seen_by(self.seat, events)
