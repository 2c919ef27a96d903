"""One person's sitting at a match: the record, the talk, and what each AI decides. ``Flow`` says when."""

import random
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from itertools import takewhile

from truc_game.ai.exact.claims import ABOUT_THE_ENVIT
from truc_game.ai.policy import EVEN
from truc_game.ai.search.heeding import asked_for
from truc_game.ai.situation import envit_waits
from truc_game.ai.talk.company import Company
from truc_game.ai.talk.gestures import Gesture, feinting, sensible_feint
from truc_game.coach.course.topics import Part
from truc_game.coach.permission import Request, request
from truc_game.coach.profiles import profiles_of
from truc_game.formats.agreements import Agreed, Agreements
from truc_game.formats.kinds import Challenge
from truc_game.formats.record import Record
from truc_game.play.match.aftermath import Aftermath
from truc_game.play.match.manners import Mind, Reply, risks_the_cama
from truc_game.play.match.seating import player_seat
from truc_game.rules.cards import Deal, envit_value
from truc_game.rules.events import Event, Moved, TrickEnded, seen_by
from truc_game.rules.match import Match, seeded_deal
from truc_game.rules.moves import ACCEPT, PASS, REFUSE, Bid, Call, Move
from truc_game.rules.talk import GOOD_ENVIT, SIGNALS, Word, signals_for
from truc_game.rules.teams import team_of
from truc_game.rules.view import SeatView

Report = Callable[[BaseException, Record], object]

_FOR_THE_PLAYER = EVEN._replace(stills=0)  # they would not know that the game had kept their hand from their partner


class Session:
    def __init__(self, record: Record, thinker: Executor, save: Callable[[Record], object], report: Report) -> None:
        self.record, self.seat = record, player_seat(record)
        self.team, self.thinker = team_of(self.seat), thinker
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
    def must_gesture(self) -> bool:
        """Whether the player has yet to signal, keep still or feint, and nobody on the team has moved."""
        if not self.record.signals or self.match.current is None or self.record.kept_still or self._has_gestured():
            return False
        return all(team_of(seat) is not self.team for seat, _ in self.view.hand.log)

    @property
    def offered_feint(self) -> Word | None:
        """A feint that suits the player's cards, if one may still be made."""
        if not self.record.signals or self.match.current is None or not self.view.may_feint:
            return None
        return sensible_feint(self.view, self._seed(len(self.match.past), 0))

    @property
    def may_show(self) -> bool:
        """Whether a hand has just ended in which a bet of the player's was refused, with cards left to show."""
        if self.record.over or not self.match.may_show(self.seat):
            return False
        return any(bet.caller == self.seat for bet in self.view.hand.refused_bets)

    @property
    def aftermath(self) -> Aftermath:
        return Aftermath(self.match, self.seat, self._profiles)

    def has(self, thing: Move | Part) -> bool:
        """Whether the player is given a move or a part of the table. Only a guided match holds any back."""
        return True

    def take_events(self) -> list[Event]:
        """What has happened since the last call, as the player may see it."""
        events, self._events = self._events, []
        return events

    def report(self, error: BaseException) -> None:
        self._report(error, self.record)

    def deal(self, cards: Deal | None = None) -> None:
        """The AIs make their signals. Nothing more happens until the player has had the same chance."""
        assert self.record.seed is not None
        if isinstance(self.record.kind, Challenge):
            cards = self.record.kind.deals[len(self.match.past)]
        cards = cards or seeded_deal(self.match.rules, self.record.seed, len(self.match.past))
        watched = self.watched
        self._apply(*self.match.deal(cards))
        with self._company() as company:
            company.set_eyes({self.seat: watched})
            if self.record.signals:
                company.signal_hands()

    def play(self, move: Move, advice: Word | None = None, told: Word | None = None) -> None:
        """A move of the seat whose word it is. The arguments are those of a ``Reply``."""
        if told:
            self._apply(*self.match.say(self.seat, told, self.record.seed or 0))
        if advice:
            self._apply(*self.match.say(self._acting_view().seat, advice, self.record.seed or 0))
        cames = self.match.cames
        self._apply(*self.match.play(move))
        with self._company() as company:
            if self.match.current is None and self.match.cames == cames and not self.record.over:
                company.show_cards(self.match.rules.rivals(self.seat))
            elif self.record.signals:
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
            for rival in self.match.rules.rivals(self.seat):
                company.warn(rival)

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

    def signal_for_player(self) -> None:
        """The game makes the player's signals, with a feint now and then at an open table."""
        if self.must_gesture:
            with self._gesturing() as company:
                company.signal_hand(self.seat, _FOR_THE_PLAYER)

    def keep_still(self) -> None:
        if self.must_gesture:
            self.record = self.record._replace(kept_still=True)
            with self._company() as company:
                company.prompt()

    def feint(self, signal: Word) -> None:
        """At the deal it goes among those of the true signals that do not belie it."""
        if self.record.signals and self.match.current and self.view.may_feint:
            self._make(feinting(self.view, signal) if self.must_gesture else Gesture(feint=signal))

    def warn(self) -> None:
        """Pass on what the player has caught, with no answer."""
        if self.match.current and self.view.unshared:
            with self._company() as company:
                company.warn(self.seat)

    def show(self) -> None:
        if self.may_show:
            self._apply(*self.match.show(self.seat))
            self._save(self.record)

    def retort(self, word: Word) -> None:
        self._apply(*self.match.retort(self.seat, word))
        self._save(self.record)

    def agree(self, agreements: Agreements) -> bool:
        """They hold from the next move, and are stored with it. True if that is a change."""
        if agreements == self.agreements or self.match.rules.players == 2:
            return False
        earlier = [change for change in self.record.agreed if change.since != self._next_move]
        self.record = self.record._replace(agreed=(*earlier, Agreed(self._next_move, agreements)))
        return True

    @property
    def agreements(self) -> Agreements:
        return self.record.agreements_at(*self._next_move)

    @property
    def _next_move(self) -> tuple[int, int]:
        return len(self.match.past) + 1, len(self.match.current.moves) + 1 if self.match.current else 1

    def mark_as_helped(self) -> None:
        """The coach has spoken about the move that is to be made."""
        hinted = tuple(dict.fromkeys((*self.record.hinted, self._next_move)))
        self._keep(self.record._replace(helped=True, hinted=hinted))

    def seed(self) -> int:
        """For whoever decides now. It comes from the record, so reloading changes no decision."""
        return self._seed(len(self.match.past), len(self.match.current.moves) if self.match.current else 0)

    def resign(self) -> None:
        self._keep(self.record._replace(resigned=self.team))

    def think(self) -> Future[Reply]:
        """Have the AI whose word it is decide, in the background."""
        view = self._acting_view()
        return self.thinker.submit(_reply, self._mind(view.seat), view, self._once_told_of_no_envit(view.seat))

    def _once_told_of_no_envit(self, partner: int) -> SeatView | None:
        """A partner's view if the player said so, where that is true and the player has been willing to signal."""
        view = self.view
        hand, said = view.hand, {word for _, seat, word in view.talk if seat == self.seat}
        matters = self.seat in hand.may_be_asked and (envit_waits(hand) or hand.may_open_envit(self.seat))
        if not matters or not self._has_gestured() or envit_value(view.dealt) >= GOOD_ENVIT:
            return None
        if not said.isdisjoint(ABOUT_THE_ENVIT):
            return None
        return self.match.say(self.seat, Word.NO_TINC_ENVIT)[0].view(partner, self._profiles)

    def needs_permission(self, move: Move) -> bool:
        """Whether an AI's move is a partner's call that risks the cama, and that the player has not allowed already."""
        view = self._acting_view()
        if view.team is not self.team or move is ACCEPT or self.agreements.partner_bluffs:
            return False
        return risks_the_cama(view, move) and asked_for(view) != move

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

    def _has_gestured(self) -> bool:
        view = self.view
        return any(said.seat == self.seat and said.word in SIGNALS for said in (*view.talk, *view.feints))

    def _make(self, made: Gesture) -> None:
        with self._gesturing() as company:
            company.make(self.seat, made)

    def _mind(self, seat: int) -> Mind:
        mind = Mind(self.record.seats[seat], self.seed(), self.report)
        if team_of(seat) is not self.team:
            return mind
        return mind._replace(vetoed=self.record.vetoed, agreements=self.agreements)

    @contextmanager
    def _gesturing(self) -> Iterator[Company]:
        """The player's signals take with them whatever the player has caught, and then the table may speak."""
        with self._company() as company:
            yield company
            company.warn(self.seat)
            company.prompt()

    @contextmanager
    def _company(self) -> Iterator[Company]:
        """The AIs round the table. Whatever they do is then shown and saved."""
        talkers = {seat: self._mind(seat).talker for seat in range(self.match.rules.players) if seat != self.seat}
        company = Company(self.match, self.record.seed or 0, talkers, self._profiles)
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


def _reply(mind: Mind, view: SeatView, if_told: SeatView | None) -> Reply:
    """A question that would come to the player only for want of "No tinc envit" is settled by saying that."""
    reply = mind.decide(view)
    if reply.move is PASS and if_told and (settled := mind.decide(if_told)).move in (ACCEPT, REFUSE):
        return settled._replace(told=Word.NO_TINC_ENVIT)
    return reply
