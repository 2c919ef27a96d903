"""A whole match, hidden cards included. Every step gives a new match and the events that led to it."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from truc_game.rules.cards import Deal
from truc_game.rules.events import (
    CamaWon,
    CardsShown,
    Dealt,
    EnvitShown,
    Event,
    HandEnded,
    MatchWon,
    Moved,
    TrickEnded,
    Uttered,
    Warned,
    Watched,
)
from truc_game.rules.hand import Hand, Reason
from truc_game.rules.hearing import Utterance, Watching, heard_by, news_for, overhearers, usual_watching, with_witnesses
from truc_game.rules.house import Rules, Score, plus
from truc_game.rules.moves import REFUSE, Move, card_of
from truc_game.rules.objections import IllegalMoveError, Objection, objection
from truc_game.rules.scoring import count, envit_shows, scored
from truc_game.rules.talk import MOST_TALK, UNSPOKEN, Word
from truc_game.rules.teams import Team
from truc_game.rules.view import Profile, SeatView

_PUBLIC = attrgetter("public")


class Standing(NamedTuple):
    """Where a match stands between hands."""

    dealer: int
    score: Score = (0, 0)
    cames: Score = (0, 0)


class DealtHand(NamedTuple):
    """A hand together with its secrets."""

    public: Hand
    deal: Deal
    held: Deal
    moves: tuple[Move, ...] = ()
    talk: tuple[Utterance, ...] = ()
    watching: Watching = ()


def shuffled_deal(rules: Rules, rng: random.Random) -> Deal:
    players, cards = rules.players, rules.deck
    # Only random() is promised to repeat across Python versions, and a saved match must go on with the same cards.
    lots = [rng.random() for _ in cards]
    dealt = [cards[at] for at in sorted(range(len(cards)), key=lots.__getitem__)[: 3 * players]]
    return tuple([tuple(dealt[seat::players]) for seat in range(players)])


def seeded_deal(rules: Rules, seed: int, number: int) -> Deal:
    """The cards of a match's hand. They depend on nothing that was played, so reloading cannot change them."""
    return shuffled_deal(rules, random.Random(f"deal {seed} {number}"))


class Match(NamedTuple):
    """
    >>> rules = Rules(players=2)
    >>> match, _ = Match.begin(rules, Standing(dealer=1)).deal(seeded_deal(rules, seed=7, number=0))
    >>> match, events = match.play(match.legal[0])
    >>> match.to_act
    1
    """

    rules: Rules
    opening: Standing
    standing: Standing  # before the hand in play, if there is one
    past: tuple[DealtHand, ...] = ()
    current: DealtHand | None = None

    @classmethod
    def begin(cls, rules: Rules, opening: Standing) -> "Match":
        return cls(rules, opening, opening)

    @property
    def score(self) -> Score:
        return self.current.public.score if self.current else self.standing.score

    @property
    def cames(self) -> Score:
        return self.standing.cames

    @property
    def winner(self) -> Team | None:
        cames = self.standing.cames
        return Team(cames.index(self.rules.cames)) if self.rules.cames in cames else None

    @property
    def hands(self) -> tuple[DealtHand, ...]:
        return (*self.past, self.current) if self.current else self.past

    @property
    def to_act(self) -> int | None:
        return self.current.public.to_act if self.current else None

    @property
    def legal(self) -> list[Move]:
        current = self.current
        if current is None or (seat := current.public.to_act) is None:
            return []
        return current.public.legal(current.held[seat])

    def view(self, seat: int, profiles: tuple[Profile, ...] = ()) -> SeatView:
        """What a seat knows of the hand in play or, between hands, of the one just ended."""
        hand, past = (self.current, self.past) if self.current else (self.past[-1], self.past[:-1])
        public, deal, held, _, said, watching = hand
        talk, overheard, feints, unshared = heard_by(seat, said)
        earlier = tuple(map(_PUBLIC, past))
        before = tuple([heard_by(seat, old.talk).overheard for old in past]) if self.rules.open_table else ()
        return SeatView(
            seat,
            public,
            deal[seat],
            held[seat],
            self.cames,
            talk,
            earlier,
            overheard,
            feints,
            unshared,
            watching,
            before,
            profiles,
        )

    def deal(self, deal: Deal) -> tuple["Match", list[Event]]:
        """Begin the next hand with these cards."""
        players, (dealer, score, _) = self.rules.players, self.standing
        if self.current or self.winner is not None:
            raise ValueError("no hand can begin now")
        cards = set(self.rules.deck).intersection(chain(*deal))
        if list(map(len, deal)) != [3] * players or len(cards) != 3 * players:
            raise ValueError("a deal is three different cards of the deck for each seat")
        dealt = DealtHand(Hand.opening(self.rules, dealer, score), deal, deal, watching=usual_watching(self.rules))
        return self._with(dealt), [Dealt(dealer, deal)]

    def watch(self, watching: Watching) -> tuple["Match", list[Event]]:
        """Settle whom each seat watches in a hand that has just been dealt at an open table."""
        hand, rules = self.current, self.rules
        if hand is None or hand.moves or hand.talk or not rules.open_table:
            raise ValueError("eyes are set at the deal, at an open table")
        if len(watching) != rules.players or any(rival not in rules.rivals(at) for at, rival in enumerate(watching)):
            raise ValueError("each seat watches one rival")
        return self._with(hand._replace(watching=watching)), [Watched(watching)]

    def _with(self, current: DealtHand) -> "Match":
        return Match(self.rules, self.opening, self.standing, self.past, current)  # several times quicker than _replace

    def say(self, seat: int, word: Word, seed: int = 0, feint: bool = False) -> tuple["Match", list[Event]]:
        """Signal or speak, with lots from the match's seed. Between hands, or past ``MOST_TALK``, nobody listens."""
        hand = self.current
        if hand is None or len(hand.talk) >= MOST_TALK:
            return self, []
        if feint and not (word in UNSPOKEN and self.view(seat).may_feint):
            raise ValueError("a feint is one signal a hand, at an open table")
        said = Utterance(len(hand.moves), seat, word, feint=feint)
        said = with_witnesses(said, self.rules, hand.watching, hand.talk, f"{seed} {len(self.past)}")
        talk = (*hand.talk, said)
        events: list[Event] = [Uttered(said)]
        if word is Word.COMPTE:
            teammates = self.rules.teammates(seat)
            events += [Warned(mate, signal) for mate in teammates for signal in news_for(mate, hand.talk, talk)]
        return self._with(hand._replace(talk=talk)), events

    def retort(self, seat: int, word: Word) -> tuple["Match", list[Event]]:
        """Say something about the hand that has just ended."""
        hand = self._ended()
        if len(hand.talk) >= MOST_TALK:
            return self, []
        said = Utterance(len(hand.moves), seat, word, overhearers(self.rules, seat))
        return self.ending_with(hand._replace(talk=(*hand.talk, said))), [Uttered(said)]

    def may_show(self, seat: int) -> bool:
        """Whether a hand has just ended in which a seat still holds a card that the table has not seen."""
        if self.current or not self.past:
            return False
        return not self.past[-1].public.seen_cards(seat).issuperset(self.past[-1].held[seat])

    def show(self, seat: int) -> tuple["Match", list[Event]]:
        """Show the cards that a seat still holds, in the hand that has just ended."""
        hand = self._ended()
        public = hand.public._replace(shown=(*hand.public.shown, (seat, hand.held[seat])))
        return self.ending_with(hand._replace(public=public)), [CardsShown(*public.shown[-1])]

    def _ended(self) -> DealtHand:
        if self.current or not self.past:
            raise ValueError("no hand has just ended")
        return self.past[-1]

    def signal(
        self, seat: int, signals: Sequence[Word], seed: int = 0, feint: Word | None = None
    ) -> tuple["Match", list[Event]]:
        """Make some signals in their usual order, with a feint in the place that it would have if it were true."""
        made = [(word, False) for word in signals] + ([(feint, True)] if feint else [])
        match, events = self, []
        for word, false in sorted(made, key=lambda each: UNSPOKEN.index(each[0])):
            match, uttered = match.say(seat, word, seed, false)
            events += uttered
        return match, events

    def play(self, move: Move) -> tuple["Match", list[Event]]:
        """Make a move for the seat whose word it is, or raise IllegalMoveError."""
        current = self.current
        if current is None or (seat := current.public.to_act) is None:
            raise IllegalMoveError(move, Objection.NO_HAND)
        before, held = current.public, current.held
        legal = before.legal(held[seat])
        try:
            move = legal[legal.index(move)]  # a plain string that equals a move becomes that move
        except ValueError:
            raise IllegalMoveError(move, objection(before, held[seat], move) or Objection.NO_HAND) from None
        hand = before.after(move)
        events: list[Event] = [Moved(seat, move)]
        if card := card_of(move):
            own, at = held[seat], held[seat].index(card)
            held = (*held[:seat], own[:at] + own[at + 1 :], *held[seat + 1 :])
            if not hand.table:
                events.append(TrickEnded(len(hand.tricks) - 1, hand.tricks[-1].winner))
        elif move is REFUSE and (bet := before.envit) and bet is before.waiting:
            events.append(scored(before.score, bet.team, bet.before, Reason.ENVIT_REFUSED, self.rules.cama))
        current = DealtHand(hand, current.deal, held, (*current.moves, move), current.talk, current.watching)
        if hand.ending:
            return self._close(current, events)
        return self._with(current), events

    def _close(self, ended: DealtHand, events: list[Event]) -> tuple["Match", list[Event]]:
        hand = ended.public
        if hand.envit and hand.envit.accepted:
            hand = hand._replace(shows=envit_shows(hand, ended.deal))
            events.append(EnvitShown(hand.shows))
        counted = count(hand)
        events += [*counted, HandEnded()]
        score, cames = counted[-1].score if counted else hand.score, self.standing.cames
        if max(score) >= self.rules.cama:
            team = Team(score.index(max(score)))
            score, cames = (0, 0), plus(cames, team, 1)
            events.append(CamaWon(team, cames))
            if cames[team] == self.rules.cames:
                events.append(MatchWon(team))
        past = (*self.past, ended if hand is ended.public else ended._replace(public=hand))
        return Match(self.rules, self.opening, Standing(hand.ma, score, cames), past), events

    def played_to(self, cames: int) -> "Match":
        """The same moves, in a match that takes another number of cames to win."""
        if max(self.cames) >= cames:
            raise ValueError("a team has that many cames already")
        rules = self.rules._replace(cames=cames)
        hands = [hand._replace(public=hand.public._replace(rules=rules)) for hand in self.hands]
        current = hands.pop() if self.current else None
        return Match(rules, self.opening, self.standing, tuple(hands), current)

    def positions(self) -> Iterator["Match"]:
        """The match before each of its moves, with what had been said by then, and last as it stands."""
        match = Match.begin(self.rules, self.opening)
        for hand in self.hands:
            match, _ = match.deal(hand.deal)
            if hand.watching:
                match, _ = match.watch(hand.watching)
            spoken = {said.at for said in hand.talk}
            for at, move in enumerate(hand.moves):
                if at in spoken:
                    match = match.heard(tuple(said for said in hand.talk if said.at <= at))
                yield match
                match, _ = match.play(move)
            if hand.public.ending:  # with whatever was shown and said afterwards
                match = match.ending_with(hand)
        yield self

    def after_hand(self, hand: DealtHand) -> "Match":
        """The match with one more finished hand, which was played from where it stands."""
        match, _ = self.deal(hand.deal)
        for move in hand.moves:
            match, _ = match.play(move)
        return match.ending_with(hand)

    def ending_with(self, hand: DealtHand) -> "Match":
        """The match with this in place of its last finished hand, which adds only what was said and shown."""
        return self._replace(past=(*self.past[:-1], hand))

    def heard(self, talk: tuple[Utterance, ...]) -> "Match":
        """The match with this as all the talk of the hand in play."""
        return self._replace(current=self.current._replace(talk=talk)) if self.current else self
