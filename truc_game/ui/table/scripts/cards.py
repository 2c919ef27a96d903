"""The deal, a card laid, and a trick's end."""

from truc_game.play.match.voices import Occasion
from truc_game.rules.cards import THREE
from truc_game.rules.events import Dealt, Moved
from truc_game.rules.hand import Hand
from truc_game.rules.moves import FaceDown, card_of
from truc_game.rules.tricks import Trick
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.sound.files import Cue
from truc_game.ui.table import pace
from truc_game.ui.table.places import Beneath, Crossed, Dragged, Held, InDeck, Laid
from truc_game.ui.table.reactions import Reactions
from truc_game.ui.table.scripts import Sound
from truc_game.ui.table.tableau import Banner, PlayOff, Remark, Sprite, Tableau, aside, seat_of
from truc_game.ui.table.timeline import Script

_SHUFFLE_SHIFTS, _CUT_SHIFT = (14, -12), 66


class CardScripts:
    def __init__(self, table: Tableau, reactions: Reactions, sound: Sound) -> None:
        self._table, self._reactions, self._sound = table, reactions, sound
        self.sweeps_at_once = True  # a lesson leaves a trick in the middle until the next begins
        self.dropped_at: Dragged | None = None  # where the player let go of the card that is about to be laid

    def deal(self, dealt: Dealt) -> Script:
        table, dealer, players = self._table, dealt.dealer, self._table.rules.players
        gathered, remarks = table.sprites, {s: b for s, b in table.bubbles.items() if isinstance(b.says, Remark)}
        for seat in range(players):
            table.timeline.drop(seat)  # its signals
        table.clear()
        if max(table.score) >= table.rules.cama:
            table.score = (0, 0)
        table.hand, table.sprites, table.bubbles = Hand.opening(table.rules, dealer, table.score), gathered, remarks
        table.number_of_cama = sum(table.cames) + 1
        for sprite in gathered:
            sprite.card = None
            table.move(sprite, InDeck(dealer), pace.GATHER)
        yield pace.GATHER if gathered else 0
        yield from self._shuffle_and_cut(dealer)
        self._reactions.act(dealer, Mood.CALM, Arm.SLAP, pace.DEAL_ROUND)
        for turn in range(3 * players):
            table.sprites.append(sprite := Sprite(None, InDeck(dealer)))
            table.move(sprite, Held((table.hand.ma + turn) % players, turn // players), pace.DEAL_FLIGHT)
            self._sound(Cue.DEAL, seat=(table.hand.ma + turn) % players)
            yield pace.DEAL_ROUND / (3 * players)
        table.sprites = [sprite for sprite in table.sprites if isinstance(sprite.place, Held)]
        yield pace.DEAL_FLIGHT
        self._sound(Cue.FLIP)
        for sprite, card in zip(table.held_by(table.seat), dealt.cards[table.seat], strict=True):
            sprite.card, sprite.flips = card, table.now
            yield pace.BETWEEN_FLIPS
        yield pace.FLIP
        table.dealt = dealt.cards[table.seat]
        yield pace.BETWEEN_FLIPS

    def _shuffle_and_cut(self, dealer: int) -> Script:
        table = self._table
        _, top = table.sprites = [Sprite(None, InDeck(dealer)), Sprite(None, InDeck(dealer))]
        for cue, shifts, seconds in (
            (Cue.SHUFFLE, _SHUFFLE_SHIFTS, pace.SHUFFLE),
            (Cue.CUT, (_CUT_SHIFT, 0), pace.CUT),
        ):
            self._sound(cue, seat=dealer)
            for shift in shifts:
                table.move(top, InDeck(dealer, shift), seconds / len(shifts))
                yield seconds / len(shifts)

    def lay(self, moved: Moved) -> Script:
        table, seat, card = self._table, moved.seat, card_of(moved.move)
        assert table.hand is not None
        self.sweep()
        after, tapada = table.hand.after(moved.move), isinstance(moved.move, FaceDown)
        trick = Trick.of(after.table or after.tricks[-1].plays)
        # It shows only once the card is on its way, so it tells nothing that the card will not.
        slaps = (
            card is not None
            and trick.winner == seat
            and len(trick.plays) > 1
            and card.strength >= THREE + bool(after.table)
        )
        if slaps and seat != table.seat:
            self._reactions.act(seat, Mood.SMUG, Arm.RAISE, pace.WIND_UP)
            yield pace.WIND_UP
        held = table.held_by(seat) or table.beneath(seat)
        turned_up = isinstance(held[-1].place, Beneath)
        # Everyone else draws from the same end of the fan, so where a card lay tells nothing.
        sprite = next((sprite for sprite in held if card and sprite.card == card), held[-1])
        table.sprites.remove(sprite)
        table.sprites.append(sprite)
        if table.hand.in_play_off:
            (other,) = (hidden for hidden in held if hidden is not sprite)
            table.move(other, Beneath(seat), pace.PLAY)
            yield pace.BENEATH
        if seat == table.seat and self.dropped_at:
            sprite.place, self.dropped_at = self.dropped_at, None
        flight = pace.SLAP if slaps else pace.PLAY
        table.move(sprite, Laid(seat), flight)
        sprite.flips = table.now - pace.FLIP + flight if (sprite.card is None or turned_up) and not tapada else None
        sprite.card, sprite.tapada, table.hand = None if tapada else card, tapada, after
        self._reactions.act(seat, Mood.SMUG if slaps else Mood.CALM, Arm.SLAP, flight + pace.IMPACT, leans=slaps)
        table.timeline.meanwhile(self._land(seat, flight, slaps))
        yield pace.AFTER_A_CARD if after.table else flight

    def _land(self, seat: int, flight: float, slaps: bool) -> Script:
        yield flight
        self._sound(Cue.CARD, seat=seat)
        if slaps:
            self._table.slap = seat, self._table.now
            yield pace.IMPACT

    def end_trick(self) -> Script:
        table = self._table
        assert table.hand is not None
        trick = table.hand.tricks[-1]
        if trick.winner is None:
            self._sound(Cue.PARDA)
            tied = [sprite for sprite in table.in_the_middle() if seat_of(sprite) in trick.strongest]
            for index, sprite in enumerate(tied):
                table.move(sprite, Crossed(trick.strongest[index], index, len(tied)), pace.CROSS)
                self._reactions.act(trick.strongest[index], Mood.SURPRISED, Arm.SHRUG, pace.CROSS + pace.HOLD)
            self._reactions.remark(Occasion.PARDA, trick.strongest)
            yield pace.CROSS
        else:
            self._sound(Cue.TRICK)
            self._reactions.remark(Occasion.TRICK_TAKEN, [trick.winner])
        if table.hand.ending:  # the trick stays where it is through the count
            yield pace.HOLD / 2
        else:
            yield pace.HOLD
            if self.sweeps_at_once:
                self.sweep()
        if table.hand.in_play_off:
            table.banner = Banner(PlayOff(), table.now)
            yield pace.BET_BANNER
            table.banner = None

    def sweep(self, unfinished_too: bool = False) -> None:
        """Set aside the trick in the middle. Nothing waits for it to get there."""
        table, hand = self._table, self._table.hand
        assert hand is not None
        if table.swept < len(hand.tricks) or (unfinished_too and table.in_the_middle()):
            for sprite in table.in_the_middle():
                seat = seat_of(sprite)
                assert seat is not None
                table.move(sprite, aside(hand, seat, table.swept), pace.SWEEP)
            table.swept += 1
