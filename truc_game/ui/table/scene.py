"""The table as a scene: the drawing and the choices that live play, lessons, puzzles and reviews have in common."""

from collections.abc import Collection, Sequence
from functools import partial

from truc_game.coach.course.lessons import Aid
from truc_game.play.match.voices import Voices
from truc_game.play.practice.faces import knows
from truc_game.rules.moves import Move
from truc_game.ui.render.boxes import Point
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.life import Life
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.sound.files import Tune
from truc_game.ui.table.choices import Calls, offer_cards
from truc_game.ui.table.director import Director
from truc_game.ui.table.layout import layout_for
from truc_game.ui.table.paint import cards, events, people, score, signals, speech, tricks
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.stakes import paint_stakes
from truc_game.ui.table.paint.tags import paint_tags
from truc_game.ui.table.places import Dragged
from truc_game.ui.table.question import Question, ask
from truc_game.ui.table.tableau import Tableau

_HOVER = 0.12  # seconds


class TableScene(Scene):
    music: Tune | None = Tune.NONE

    def __init__(self, context: Context, table: Tableau, voices: Voices | None = None) -> None:
        super().__init__(context)
        self.table, self.director = table, Director(table, self.settings, context.audio.play, voices)
        self.life, self.touch = Life(table.others), cards.Touch()
        self.calls = Calls(self.choose, self.stack.renew)

    @property
    def next_watched(self) -> int | None:
        """The rival whom the player has chosen for the next deal."""
        return None

    def choose(self, move: Move) -> None:
        """The player has picked a card or a call."""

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

    def easel(self, canvas: Canvas, explain: bool | None = None) -> Easel:
        """Things explain themselves as the settings say, unless ``explain`` decides it."""
        layout = layout_for(canvas.window, self.table.rules.players, self.table.seat)
        explains = self.settings.explanations if explain is None else explain
        return Easel(canvas, self.table, layout, self.settings.reduced_motion, explains)

    def usual_aids(self) -> set[Aid]:
        return {Aid.SCORE, Aid.CENTRE, Aid.CAPTIONS} - (set() if self.settings.captions else {Aid.CAPTIONS})

    def draw_table(self, easel: Easel, aids: Collection[Aid], why_not: str = "") -> None:
        """The people, the score, and all that lies on the cloth."""
        turns = Aid.CENTRE in aids
        people.paint_people(easel, self.life, turns)
        tricks.paint_under_the_trick(easel, turns)
        if Aid.SCORE in aids:
            score.paint_score(easel, Aid.ONLY_POINTS in aids)
            if Aid.NO_STAKES not in aids:
                paint_stakes(easel, why_not)
        cards.paint_cards(easel, self.touch)
        people.paint_names(easel, turns, turns and Aid.NO_MA not in aids)
        tricks.explain_tricks(easel)
        tricks.paint_envits_shown(easel)
        paint_tags(easel, self.next_watched)
        signals.paint_signals(easel, Aid.CAPTIONS in aids, partial(knows, self.player.learner.progress))

    def draw_choices(self, easel: Easel, moves: Sequence[Move], question: Question | None) -> None:
        """The player's cards, of which those among ``moves`` can be played, and the question."""
        canvas, first = easel.canvas, len(easel.canvas.spots)
        offer_cards(easel, moves, self._let_go)
        if question:
            ask(canvas, easel.layout.question, question)
        if not self.table.open_cards and (self.table.counting or not question):
            speech.paint_bubble(easel, self.table.seat)
        canvas.spots = canvas.spots[first:] + canvas.spots[:first]  # Tab and the keys reach the choices first

    def draw_air(self, easel: Easel, silent: int | None = None) -> None:
        """What is over the table: the others' words, events, and things in flight."""
        for seat in self.table.others:
            if seat != silent:
                speech.paint_bubble(easel, seat)
        events.paint_banner(easel)
        with easel.canvas.flying():
            cards.paint_flying(easel, self.touch)
            score.paint_flights(easel)
