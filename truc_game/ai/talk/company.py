"""Carries eyes, signals and words round the table, for a person's match and the arena alike.

It holds the match only to hand each AI its own view.
"""

import random
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from truc_game.ai.policy import EVEN, Temperament
from truc_game.ai.talk.advice import Answerer
from truc_game.ai.talk.eyes import whom_to_watch
from truc_game.ai.talk.gestures import Gesture, gesture, shows_cards
from truc_game.ai.talk.words import remark, reply
from truc_game.rules.events import Event
from truc_game.rules.match import Match
from truc_game.rules.talk import Word
from truc_game.rules.view import Profile, SeatView

_SEED_BITS = 48


class Talker(NamedTuple):
    """An AI, as far as talk goes."""

    answerer: Answerer
    temperament: Temperament = EVEN
    silent: bool = False  # it still watches and listens
    reserved: bool = False  # it answers and signals, but starts no talk


class Company:
    """Each step moves ``match`` on and adds to ``events``. A seat with no talker is a person's."""

    def __init__(
        self, match: Match, seed: int, talkers: Mapping[int, Talker], profiles: tuple[Profile, ...] = ()
    ) -> None:
        self.match, self._seed, self._talkers = match, seed, talkers
        self._profiles = profiles
        self.events: list[Event] = []

    def seed_for(self, seat: int) -> int:
        """It depends on no talk, so that what a seat has not seen cannot change what it does."""
        moves = len(self.match.hands[-1].moves)
        return random.Random(f"talk {self._seed} {len(self.match.past)} {moves} {seat}").getrandbits(_SEED_BITS)

    def set_eyes(self, chosen: Mapping[int, int]) -> None:
        """At the deal of an open table, each AI picks a rival. A person's is ``chosen`` already."""
        match, watching = self.match, dict(chosen)
        if not match.rules.open_table:
            return
        for seat, talker in self._talkers.items():
            before = match.past[-1].watching[seat] if match.past else None
            covered = [watching[mate] for mate in match.rules.teammates(seat) if mate in watching]
            watching[seat] = whom_to_watch(match.view(seat), self.seed_for(seat), talker.temperament, before, covered)
        self._take(match.watch(tuple(watching[seat] for seat in range(match.rules.players))))

    def signal_hands(self) -> None:
        """Each AI does with its face as it sees fit."""
        for seat, talker in self._talkers.items():
            if not talker.silent:
                self.signal_hand(seat, talker.temperament)

    def signal_hand(self, seat: int, temperament: Temperament) -> None:
        self.make(seat, gesture(self._view(seat), self.seed_for(seat), temperament))

    def make(self, seat: int, made: Gesture) -> None:
        self._take(self.match.signal(seat, made.signals, self._seed, made.feint))

    def warn(self, seat: int) -> None:
        """Pass on whatever a seat has caught and its team does not know yet."""
        if self.match.current and self.match.rules.open_table and self._view(seat).unshared:
            self._take(self.match.say(seat, Word.COMPTE, self._seed))

    def show_cards(self, seats: Iterable[int]) -> None:
        """After a hand, those of these AIs who feel like it."""
        for seat in seats:
            temperament = self._talkers[seat].temperament
            if self.match.may_show(seat) and shows_cards(self._view(seat), self.seed_for(seat), temperament):
                self._take(self.match.show(seat))

    def say(self, seat: int, word: Word, to: int | None = None) -> None:
        """A word to one teammate or to all, and the answers of those that are AIs."""
        self._take(self.match.say(seat, word, self._seed))
        for teammate, talker in self._talking_teammates(seat):
            if to not in (None, teammate):
                continue
            for answer in reply(self._view(teammate), word, talker.answerer):
                self._take(self.match.say(teammate, answer, self._seed))

    def prompt(self) -> None:
        """The AIs warn their teams, and one teammate may speak to the seat whose word it is.

        AIs speak to each other only where they are heard.
        """
        for seat, talker in self._talkers.items():
            if not talker.silent:
                self.warn(seat)
        listener = self.match.to_act
        if listener is None or (listener in self._talkers and not self.match.rules.open_table):
            return
        for seat, talker in self._talking_teammates(listener):
            if listener in self._talkers and random.Random(self.seed_for(seat)).random() >= talker.temperament.speaks:
                continue
            words = [] if talker.reserved else remark(self._view(seat), listener, talker.answerer)
            for word in words:
                self.say(seat, word, to=listener)
            if words:
                return

    def _view(self, seat: int) -> SeatView:
        return self.match.view(seat, self._profiles)

    def _talking_teammates(self, seat: int) -> list[tuple[int, Talker]]:
        teammates = [(mate, self._talkers[mate]) for mate in self.match.rules.teammates(seat) if mate in self._talkers]
        return [(mate, talker) for mate, talker in teammates if not talker.silent]

    def _take(self, step: tuple[Match, list[Event]]) -> None:
        self.match, events = step
        self.events += events
