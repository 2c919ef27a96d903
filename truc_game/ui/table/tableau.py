"""What is on the table at this moment of the animation. It trails the rules, and holds only what may be seen."""

from dataclasses import dataclass, field
from typing import NamedTuple

from truc_game.coach.study import laid_face_down
from truc_game.formats.record import Sitter
from truc_game.play.match.conversation import known_talk
from truc_game.rules.cards import Card, Cards, Deal
from truc_game.rules.events import CamaWon, Scored
from truc_game.rules.hand import Hand, Show
from truc_game.rules.hearing import Utterance, Watching
from truc_game.rules.house import Rules, Score
from truc_game.rules.match import DealtHand
from truc_game.rules.moves import PASS, Bid, Call
from truc_game.rules.talk import ADVICE, SIGNALS, Word
from truc_game.rules.teams import Team, team_of
from truc_game.rules.tricks import Trick
from truc_game.rules.view import SeatView
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.table.places import Aside, Beneath, Crossed, Held, Laid, Place, Shown
from truc_game.ui.table.timeline import Timeline

HEAVIEST = 4  # the weight of a bet for the cama


@dataclass(eq=False)
class Sprite:
    card: Card | None  # None shows the back
    place: Place
    came_from: Place | None = None
    sets_off: float = 0
    lands: float = 0
    flips: float | None = None  # when it turns over
    tapada: bool = False  # played face down, though a review may show it


class Remark(NamedTuple):
    """A regular's own words, in English."""

    line: str


@dataclass(eq=False)
class Bubble:
    says: Call | Bid | Word | Remark
    weight: int = 0  # it is larger as the stake grows
    advice: Word | None = None  # that comes with a pass
    since: float = -1


@dataclass(eq=False)
class Act:
    """What a face and an arm are doing."""

    mood: Mood
    gesture: Arm = Arm.REST
    leans: bool = False
    since: float = -1


class Flight(NamedTuple):
    """A stone on its way from a bet to the slate."""

    scored: Scored
    number: int
    since: float


class PlayOff:
    """The first trick has tied, at a table that plays one card over the other."""


class Banner(NamedTuple):
    about: Call | CamaWon | PlayOff
    since: float


@dataclass
class Tableau:
    rules: Rules
    seat: int  # the player's
    sitters: tuple[Sitter, ...]
    score: Score = (0, 0)
    cames: Score = (0, 0)
    hand: Hand | None = None
    timeline: Timeline = field(default_factory=Timeline)
    dealt: Cards = ()  # the player's three, once they are in sight
    sprites: list[Sprite] = field(default_factory=list)
    swept: int = 0  # tricks that have been set aside
    talk: list[Utterance] = field(default_factory=list)  # as the player knows it; a review has its secrets too
    unmade: set[int] = field(default_factory=set)  # signals in ``talk`` that wait for their turn on a face
    watching: Watching = ()
    bubbles: dict[int, Bubble] = field(default_factory=dict)  # these three by seat
    acts: dict[int, Act] = field(default_factory=dict)
    signalling: dict[int, Utterance] = field(default_factory=dict)
    last_bet: float = -1  # when stones were last put on a mat
    slap: tuple[int, float] | None = None  # whose card, and when
    shows: tuple[Show, ...] = ()
    account: list[Scored] = field(default_factory=list)
    counting: bool = False  # the hand is over, and its account is in sight
    flights: list[Flight] = field(default_factory=list)
    banner: Banner | None = None
    number_of_cama: int = 1  # of the hand that is shown
    stopped: bool = False  # a lesson or a showdown has halted the hand, so it is nobody's word
    awaits_signals: bool = False  # the player's, so it is nobody's word yet
    open_cards: bool = False

    @property
    def now(self) -> float:
        return self.timeline.now

    @property
    def team(self) -> Team:
        return team_of(self.seat)

    @property
    def others(self) -> list[int]:
        return [seat for seat in range(self.rules.players) if seat != self.seat]

    @property
    def to_act(self) -> int | None:
        """Whose word it is. During the deal it is nobody's."""
        halted = self.stopped or self.awaits_signals
        return self.hand.to_act if self.hand and self.dealt and not halted else None

    @property
    def talk_so_far(self) -> list[Utterance]:
        return [said for index, said in enumerate(self.talk) if index not in self.unmade]

    def is_ours(self, seat: int) -> bool:
        return team_of(seat) is self.team

    def held_by(self, seat: int) -> list[Sprite]:
        return [sprite for sprite in self.sprites if isinstance(sprite.place, Held) and sprite.place.seat == seat]

    def beneath(self, seat: int) -> list[Sprite]:
        return [sprite for sprite in self.sprites if sprite.place == Beneath(seat)]

    def in_the_middle(self) -> list[Sprite]:
        return [sprite for sprite in self.sprites if isinstance(sprite.place, Laid | Crossed)]

    def move(self, sprite: Sprite, place: Place, seconds: float) -> None:
        sprite.came_from, sprite.place = sprite.place, place
        sprite.sets_off, sprite.lands = self.now, self.now + seconds
        self.timeline.keep_moving(seconds)

    def clear(self) -> None:
        self.sprites, self.talk, self.account, self.flights = [], [], [], []
        self.bubbles, self.acts, self.signalling, self.unmade = {}, {}, {}, set()
        self.dealt, self.shows, self.swept, self.stopped = (), (), 0, False
        self.banner, self.slap, self.counting = None, None, False

    def show(self, view: SeatView, secrets: DealtHand | None = None) -> None:
        """Set out a position at once. A review passes the hand with its ``secrets``."""
        self.timeline.stop()
        self.clear()
        hand = self.hand = view.hand
        self.score, self.cames, self.dealt, self.watching = hand.score, view.cames, view.dealt, view.watching
        self.number_of_cama = sum(view.cames) + 1
        self.talk = list(secrets.talk) if secrets else known_talk(view)
        self.open_cards, self.shows = secrets is not None, hand.shows
        if hand.shows:  # they need the middle
            self.swept = len(hand.tricks) + bool(hand.table)
        else:
            self.swept = len(hand.tricks) - bool(hand.tricks and not hand.table and not hand.in_play_off)
        self._set_out_plays(hand, laid_face_down(secrets) if secrets else {})
        self._set_out_hands(view, secrets.deal if secrets else None)
        self._set_out_words(hand)

    def _set_out_words(self, hand: Hand) -> None:
        """A bet that waits, the passes that it has met with their advice, and what has been said since."""
        for bet in (hand.truc, hand.envit):
            if bet and bet.asked is not None and not hand.ending and bet.caller != self.seat:
                self.bubbles[bet.caller] = Bubble(bet.call, weight_of(bet.worth, self.rules))
        for at, (seat, move) in reversed(list(enumerate(hand.log))):
            if move is not PASS:
                break
            advice = next((said.word for said in self.talk if said[:2] == (at, seat) and said.word in ADVICE), None)
            if advice:
                self.bubbles[seat] = Bubble(PASS, advice=advice)
        for said in self.talk:
            to_the_player = said.seat != self.seat and self.is_ours(said.seat)
            if (
                said.at == len(hand.log)
                and said.word not in (*SIGNALS, Word.COMPTE)
                and (to_the_player or self.open_cards)
            ):
                self.bubbles[said.seat] = Bubble(said.word)

    def _set_out_plays(self, hand: Hand, laid: dict[tuple[int, int], Card]) -> None:
        for index, (seat, card) in enumerate(hand.plays):
            trick = index // self.rules.players
            place: Place = aside(hand, seat, trick) if trick < self.swept else Laid(seat)
            self.sprites.append(Sprite(card or laid.get((seat, trick)), place, tapada=card is None))

    def _set_out_hands(self, view: SeatView, deal: Deal | None) -> None:
        gone = {sprite.card for sprite in self.sprites} | {card for show in self.shows for card in show.cards}
        for seat in range(self.rules.players):
            known = view.dealt if seat == self.seat else deal[seat] if deal else None
            if known:
                held = view.held if seat == self.seat else known
                self.sprites += [Sprite(card, Held(seat, known.index(card))) for card in held if card not in gone]
            else:
                self.sprites += [Sprite(None, Held(seat, slot)) for slot in range(view.hand.cards_left(seat))]
        hand = view.hand
        for sprite in self.sprites if (hand.in_play_off or hand.turning_up) and not hand.ending else ():
            if isinstance(sprite.place, Held) and hand.cards_left(sprite.place.seat) == 1:
                sprite.place = Beneath(sprite.place.seat)
        for show in hand.shows:
            self.sprites += [Sprite(card, Shown(show.seat, at, len(show.cards))) for at, card in enumerate(show.cards)]


def weight_of(worth: int, rules: Rules) -> int:
    return HEAVIEST if worth >= rules.cama else max(min(worth - 2, HEAVIEST - 1), 0)


def aside(hand: Hand, seat: int, trick: int) -> Aside:
    players = hand.rules.players
    plays = hand.plays[trick * players :][:players]
    strongest_first = sorted(plays, key=lambda play: -play.card.strength if play.card else 0)
    return Aside(seat, trick, [play.seat for play in strongest_first].index(seat))


def seat_of(sprite: Sprite) -> int | None:
    return sprite.place.seat if isinstance(sprite.place, Held | Laid | Beneath | Crossed | Aside | Shown) else None


def middle_trick(table: Tableau) -> Trick | None:
    """The trick in the middle, as far as its cards have landed."""
    hand = table.hand
    if hand is None or (hand.ending and hand.table):  # in one that was broken off, no card wins
        return None
    plays = hand.tricks[-1].plays if table.swept < len(hand.tricks) else hand.table
    landed = {
        seat_of(sprite)
        for sprite in table.in_the_middle()
        if sprite.lands <= table.now or isinstance(sprite.place, Crossed)
    }
    return Trick.of(tuple(play for play in plays if play.seat in landed)) if landed else None
