"""The table as a scene: the drawing and the choices that live play, lessons, puzzles and reviews have in common."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from truc_game.coach.course import Aid
from truc_game.i18n import tr
from truc_game.play.match.voices import Voices
from truc_game.rules.cards import Card
from truc_game.rules.moves import FaceDown, Move
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio
from truc_game.ui.render.canvas import Canvas, Point, Spot
from truc_game.ui.render.life import Life
from truc_game.ui.render.theme import PAPER, Type
from truc_game.ui.render.widgets import Action, icon_button, tag
from truc_game.ui.shell.scene import Routes, Scene
from truc_game.ui.table.choices import offer_calls, offer_cards, offer_face_down
from truc_game.ui.table.director import Director
from truc_game.ui.table.layout import layout_for
from truc_game.ui.table.paint import cards, events, people, score, signals, speech, tricks
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.eyes import paint_eyes
from truc_game.ui.table.paint.ladder import paint_ladder
from truc_game.ui.table.paint.stakes import paint_stakes
from truc_game.ui.table.places import Dragged
from truc_game.ui.table.tableau import Tableau

_HOVER = 0.12  # seconds


class Tool(NamedTuple):
    """A counter in the corner. Its name is also its picture's."""

    name: str
    label: str
    press: Action
    key: int
    on: bool = False


class TableScene(Scene):
    def __init__(
        self, routes: Routes, settings: SettingsFile, audio: Audio, table: Tableau, voices: Voices | None = None
    ) -> None:
        super().__init__(routes)
        self._settings_file, self.settings, self.audio = settings, settings.now, audio
        self.table, self.director = table, Director(table, self.settings, audio.play, voices)
        self.life, self.touch = Life(table.others), cards.Touch()
        self.face_down = False  # whether the next card that the player picks is to be hidden

    @property
    def next_watched(self) -> int | None:
        """The rival whom the player has chosen for the next deal."""
        return None

    def choose(self, move: Move) -> None:
        """The player has picked a card or a call."""

    def as_laid(self, move: Move) -> Move:
        return FaceDown(move) if self.face_down and isinstance(move, Card) else move

    def _let_go(self, move: Move) -> None:
        dragged_to = self.touch.dragged_to
        self.director.cards.dropped_at = Dragged(*dragged_to) if dragged_to else None
        self.choose(move)

    def point_at(self, spot: Spot | None, dragged_to: Point | None) -> None:
        self.touch.pointed, self.touch.dragged_to = spot.card if spot else None, dragged_to

    def update(self, seconds: float) -> bool:
        moving, still, lifts = self.director.update(seconds), self.settings.reduced_motion, self.touch.lifts
        step = 1 if still else seconds / _HOVER
        for card in self.table.dealt:
            lift = lifts.get(card, 0)
            lifts[card] = min(lift + step, 1) if card == self.touch.pointed else max(lift - step, 0)
            moving |= lifts[card] != lift
        if still:
            self.life.rest()
        return (not still and self.life.update(seconds)) or moving

    def hurry(self) -> None:
        self.director.hurried = self.director.busy

    def easel(self, canvas: Canvas, explain: bool) -> Easel:
        layout = layout_for(canvas.window, self.table.rules.players, self.table.seat)
        return Easel(canvas, self.table, layout, self.settings.reduced_motion, explain)

    def usual_aids(self) -> set[Aid]:
        chosen = {Aid.LADDER: self.settings.ladder, Aid.CAPTIONS: self.settings.captions}
        return {Aid.SCORE, Aid.CENTRE} | {aid for aid, on in chosen.items() if on}

    def draw_table(
        self, easel: Easel, aids: Collection[Aid], asked: bool, ringed: Collection[Card] = (), why_not: str = ""
    ) -> None:
        """The people, and all that lies on the cloth. ``asked`` is set when the player has the word."""
        turns = Aid.CENTRE in aids
        people.paint_people(easel, self.life, turns)
        if Aid.SCORE in aids:
            score.paint_score(easel, Aid.ONLY_POINTS in aids)
            paint_stakes(easel, why_not)
        tricks.paint_under_the_trick(easel, turns)
        cards.paint_cards(easel, self.touch, ringed)
        if Aid.SUM in aids:
            cards.paint_envit_numbers(easel, self.touch)
        people.paint_plates(easel, turns, asked, Aid.NO_MA not in aids)
        tricks.paint_over_the_trick(easel, turns or Aid.LADDER in aids)
        tricks.paint_envits_shown(easel)
        if Aid.LADDER in aids:
            paint_ladder(easel, self.touch.pointed)
        paint_eyes(easel, self.next_watched)
        signals.paint_signals(easel, Aid.CAPTIONS in aids)

    def draw_air(self, easel: Easel, aids: Collection[Aid], silent: int | None = None) -> None:
        """What is over the table and its controls: words, things in flight, and events."""
        cards.paint_flying(easel, self.touch)
        if Aid.SCORE in aids:
            events.paint_count(easel, easel.layout.note if self.table.open_cards else easel.layout.count)
            score.paint_flights(easel)
        speech.paint_bubbles(easel, silent)
        events.paint_banner(easel)

    def draw_choices(self, easel: Easel, moves: Sequence[Move], ringed: Move | None = None) -> None:
        """The player's cards, of which those among ``moves`` can be played, and a button for each call among them."""
        canvas, first = easel.canvas, len(easel.canvas.spots)
        offer_cards(easel, moves, self._let_go)
        offer_calls(easel, moves, self.choose, ringed)
        offer_face_down(easel, moves, self.face_down, partial(setattr, self, "face_down", not self.face_down))
        canvas.spots = canvas.spots[first:] + canvas.spots[:first]  # Tab reaches the choices first

    def draw_tools(self, easel: Easel, tools: Sequence[Tool]) -> None:
        for index, (name, label, press, key, on) in enumerate(tools):
            tip = f"{label} [{'Esc' if key == pygame.K_ESCAPE else pygame.key.name(key).upper()}]"
            icon_button(easel.canvas, name, easel.layout.tool(index), press, tip, (key,), on)

    def draw_place(self, easel: Easel, words: str, tools: int) -> None:
        """How far the player has come, beside so many tools."""
        most, corner = (320, 22), easel.layout.tool(tools - 1)
        width = easel.canvas.measure(words, (most[0] - 10, most[1]), Type(15, face="Bold"))[0] + 12
        tag(easel.canvas, words, (corner.left - 8 - width / 2, corner.centery), PAPER, most, 15)

    def back_tool(self) -> Tool:
        return Tool("back", tr("Back"), self.close, pygame.K_ESCAPE)

    def ladder_tool(self) -> Tool:
        pinned = self.settings.ladder
        return Tool(
            "ladder",
            tr("Ladder of the cards"),
            lambda: self._settings_file.change(ladder=not pinned),
            pygame.K_o,
            pinned,
        )
