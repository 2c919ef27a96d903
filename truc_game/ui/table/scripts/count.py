"""The showing of envits and of cards, the points, and a cama won."""

from truc_game.rules.cards import Card, Cards
from truc_game.rules.events import CamaWon, Scored
from truc_game.rules.hand import Show
from truc_game.rules.house import plus
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.sound.files import Cue
from truc_game.ui.table import pace
from truc_game.ui.table.places import Beneath, Held, Shown
from truc_game.ui.table.reactions import Reactions
from truc_game.ui.table.scripts import Sound
from truc_game.ui.table.scripts.cards import CardScripts
from truc_game.ui.table.tableau import Banner, Flight, Sprite, Tableau, seat_of
from truc_game.ui.table.timeline import Script

_STONES = "stones"  # a track
_LONGEST_GAP = 0.1  # between two stones


class CountScripts:
    def __init__(self, table: Tableau, reactions: Reactions, sound: Sound, cards: CardScripts) -> None:
        self._table, self._reactions, self._sound, self._cards = table, reactions, sound, cards

    def show_envits(self, shows: tuple[Show, ...]) -> Script:
        table = self._table
        assert table.hand is not None
        self._clear_the_middle()
        for show in reversed(shows):
            table.shows = (show, *table.shows)
            yield from self._lay_out(show.seat, show.cards)
        table.hand = table.hand._replace(shows=shows)
        self._reactions.envits_shown(*shows)
        yield pace.SHOWN

    def show_cards(self, seat: int, cards: Cards) -> Script:
        """They take the place of the envits, which have been counted by now."""
        table = self._table
        assert table.hand is not None
        if table.shows:
            yield pace.SHOWN
        self._clear_the_middle()
        gone = [sprite for sprite in table.sprites if isinstance(sprite.place, Shown) and table.shows]
        table.sprites, table.shows = [sprite for sprite in table.sprites if sprite not in gone], ()
        kept = [sprite.card for sprite in gone if seat_of(sprite) == seat and sprite.card in cards]
        table.sprites += [Sprite(card, Held(seat, 1)) for card in kept]
        table.hand = table.hand._replace(shown=(*table.hand.shown, (seat, cards)))
        yield from self._lay_out(seat, cards, alone=True)

    def _clear_the_middle(self) -> None:
        table = self._table
        self._cards.sweep(unfinished_too=True)
        table.bubbles, table.stopped = {}, True
        for sprite in table.sprites:
            if isinstance(sprite.place, Beneath):
                table.move(sprite, Held(sprite.place.seat, 1), pace.SWEEP)

    def _lay_out(self, seat: int, cards: Cards, alone: bool = False) -> Script:
        for index, card in enumerate(cards):
            self._table.move(self._bring_out(seat, card), Shown(seat, index, len(cards), alone), pace.PLAY)
        self._reactions.act(seat, Mood.SPEAKING, Arm.SLAP, pace.SHOW)
        self._sound(Cue.FLIP, seat=seat)
        yield pace.SHOW

    def _bring_out(self, seat: int, card: Card) -> Sprite:
        """A card from its owner's hand, or a twin of one that was played, which stays in its trick."""
        table = self._table
        own = [sprite for sprite in table.sprites if seat_of(sprite) == seat]
        hidden = sorted(
            (sprite for sprite in own if sprite.card is None), key=lambda each: not isinstance(each.place, Held)
        )
        sprite = next((sprite for sprite in own if sprite.card == card), None) or hidden[0]
        if isinstance(sprite.place, Held):
            table.sprites.remove(sprite)
        table.sprites.append(Sprite(card, sprite.place, flips=table.now if sprite.card is None else None))
        return table.sprites[-1]

    def score(self, scored: Scored) -> Script:
        """In mid-hand, play goes on while the stones fly."""
        table = self._table
        assert table.hand is not None
        table.account.append(scored)
        table.counting = table.hand.ending is not None or table.stopped
        table.timeline.then(self._pay(scored), _STONES)
        while table.counting and table.score != scored.score:
            yield pace.STONE / 6

    def _pay(self, scored: Scored) -> Script:
        table, team = self._table, scored.team
        first, count = table.score[team], scored.score[team] - table.score[team]
        gap = min(_LONGEST_GAP, pace.POINTS * (1 + count / table.rules.males) / count)
        table.flights = [Flight(scored, first + index, table.now + index * gap) for index in range(count)]
        yield pace.STONE
        for index in range(count):
            yield gap if index else 0
            table.score, table.flights = plus(table.score, team, 1), table.flights[1:]
            self._sound(Cue.STONE, index)

    def cama(self, won: CamaWon) -> Script:
        table = self._table
        yield pace.BEFORE_CAMA
        table.cames, table.banner = won.cames, Banner(won, table.now)
        self._reactions.cama_won(won.team, pace.CAMA + pace.BUBBLE)
        self._sound(Cue.CAMA_WON if won.team is table.team else Cue.CAMA_LOST)
        yield pace.CAMA
        table.banner = None
