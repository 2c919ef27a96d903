"""Turns the rules' events into motion and sound, a little each frame."""

from collections.abc import Callable
from itertools import zip_longest
from math import pi, sin

from truc_game.play.match.aftermath import Comment
from truc_game.play.match.voices import Voices
from truc_game.rules.events import (
    CamaWon,
    CardsShown,
    Dealt,
    EnvitShown,
    Event,
    Feinted,
    HandEnded,
    Hearsay,
    Moved,
    Overheard,
    Said,
    Scored,
    TrickEnded,
    Warned,
    Watched,
)
from truc_game.rules.hearing import Utterance
from truc_game.rules.moves import PASS, Bid, Call
from truc_game.rules.talk import ADVICE, Word
from truc_game.storage.settings import Settings
from truc_game.ui.sound.files import Cue
from truc_game.ui.table import pace
from truc_game.ui.table.reactions import Reactions
from truc_game.ui.table.scripts.cards import CardScripts
from truc_game.ui.table.scripts.count import CountScripts
from truc_game.ui.table.scripts.words import WordScripts
from truc_game.ui.table.tableau import Tableau
from truc_game.ui.table.timeline import Script

_LONGEST_STEP = 60  # seconds of the table's time in one frame
_WIDTH_OF_SOUND = 0.7  # of the way to one ear, for a seat at the side


class Director:
    def __init__(
        self,
        table: Tableau,
        settings: Settings,
        sound: Callable[[Cue, int, float], object],
        voices: Voices | None = None,
    ) -> None:
        self._table, self._settings, self._sound = table, settings, sound
        self.reactions = Reactions(table, settings, voices)
        self.cards = CardScripts(table, self.reactions, self._play)
        self.words = WordScripts(table, self.reactions, self._play)
        self._count = CountScripts(table, self.reactions, self._play, self.cards)
        self.hurried = False
        self._sounded: set[Cue] = set()

    @property
    def busy(self) -> bool:
        """Whether the game must wait. Faces, signals and remarks go on without making it."""
        return self._table.timeline.busy

    @property
    def pace(self) -> float:
        return pace.SPEED[self._settings.speed] * (pace.HURRIED if self.hurried else 1)

    def show(self, events: list[Event]) -> None:
        advice: Word | None = None
        for event, following in zip_longest(events, events[1:]):
            if isinstance(event, Hearsay) and event.word in ADVICE and following == Moved(event.seat, PASS):
                advice = event.word  # it is shown with its pass
                self._table.timeline.then(self.words.note(event))
            else:
                self._table.timeline.then(self._script(event, advice))
                advice = None

    def comment(self, comments: list[Comment]) -> None:
        if comments:
            self._table.timeline.then(self.reactions.comment(comments))

    def pause(self, seconds: float) -> None:
        self._table.timeline.then(iter([seconds]))

    def update(self, seconds: float) -> bool:
        """True if anything may have changed."""
        moving = self._table.timeline.moving
        self._sounded.clear()
        self.reactions.pace = min(pace.SPEED[self._settings.speed], pace.SPEED["fast"])
        self._table.timeline.advance(min(seconds * self.pace, _LONGEST_STEP))
        return moving

    def _play(self, cue: Cue, step: int = 0, seat: int | None = None) -> None:
        if cue not in self._sounded:  # in a hurry many fall in one frame
            self._sounded.add(cue)
            table = self._table
            round_the_table = 0 if seat is None else (seat - table.seat) / table.rules.players
            self._sound(cue, step, _WIDTH_OF_SOUND * sin(2 * pi * round_the_table))

    def _script(self, event: Event, advice: Word | None) -> Script:
        match event:
            case Dealt():
                yield from self.cards.deal(event)
            case Moved(seat, Call() | Bid() as call):
                yield from self.words.call(seat, call, advice)
            case Moved(seat):
                self.words.card_laid(seat)
                yield from self.cards.lay(event)
            case Watched(watching):
                self._table.watching = watching
            case Said() | Feinted() | Overheard():
                yield from self.words.say(event)
            case Warned(_, signal):
                self._table.talk.append(Utterance(*signal))
            case CardsShown(seat, cards):
                yield from self._count.show_cards(seat, cards)
            case TrickEnded():
                yield from self.cards.end_trick()
                self.words.trick_ended()
            case EnvitShown(shows):
                yield from self._count.show_envits(shows)
            case Scored():
                yield from self._count.score(event)
            case HandEnded():
                self.reactions.hand_ended()
            case CamaWon():
                yield from self._count.cama(event)
