"""One task of a lesson, on the real table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from truc_game.coach.attempt import LEARNER, Attempt, Outcome
from truc_game.coach.course import Aid, Answer, Feint, Landmark, Prompt, Reading, Stage, Target, Task, Watch
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.match.flow import COUNT_PAUSE
from truc_game.play.match.seating import seated
from truc_game.play.practice.learner import Learner
from truc_game.prose.table import envit_sum
from truc_game.prose.words import sentence, suit_name, the_card, word_note, word_text
from truc_game.rules.cards import Card
from truc_game.rules.events import Dealt, Event, Said
from truc_game.rules.moves import Move
from truc_game.rules.talk import ADVICE, SIGNALS, Word
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio, Cue
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Gesture, Mood, Pose
from truc_game.ui.render.theme import BLUE, GOLD, GREEN, INK, RED, Type
from truc_game.ui.render.widgets import button, columns, grid, phrase, ribbon, square, stars
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.choices import call_boxes, top_of_calls
from truc_game.ui.table.layout import Layout
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.eyes import offer_eyes
from truc_game.ui.table.paint.signals import paint_own_signal
from truc_game.ui.table.paint.teacher import (
    TEACHER,
    TEACHERS_SEAT,
    Words,
    paint_onlooker,
    paint_teaching,
    teachers_chair,
)
from truc_game.ui.table.places import Laid
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_SPEAKS_FOR = 1.5  # seconds
_NEEDED, _LIKED = 12, 1.5
_SIGN, _STARS = 112, 54


class LessonScene(TableScene):
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        audio: Audio,
        learner: Learner,
        stage: Stage,
        task: Task,
        then: Callable[[], object],
        came_back: bool,
    ) -> None:
        """``came_back`` is set for a task that is tried again as a mistake."""
        rules, player = task.match.rules, settings.now.player
        # The lessons name their cast, so a player who looks like one of them borrows another face.
        cast = seated((), rules.players, Sitter(player.name, "pepet"))
        own = cast[0] if player.character in (TEACHER, *(sitter.character for sitter in cast)) else player
        super().__init__(routes, settings, audio, Tableau(rules, LEARNER, (own, *cast[1:])))
        self.stage, self.attempt, self._learner, self._then = stage, Attempt(task), learner, then
        self.director.cards.sweeps_at_once = False
        self.table.show(task.match.view(LEARNER))
        self.director.pause(0.5)
        self.director.show(self.attempt.take_events())
        self._ready = False  # whether the table has caught up with the attempt
        self._came_back, self._reminded = came_back, False

    @property
    def _aids(self) -> set[Aid]:
        attempt = self.attempt
        counted = isinstance(attempt.last_answer, int) and attempt.outcome is not Outcome.GOING
        return (
            attempt.task.show | (attempt.step.show if self.table.dealt else set()) | ({Aid.SUM} if counted else set())
        )

    @property
    def first_focus(self) -> str | None:
        return "next" if self._ready and self.attempt.answers in ([], [Prompt.NEXT]) else None

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self._ready or self.table.timeline.busy or self._signals_are_being_made:
            return moving
        self._ready, self.director.hurried, outcome = True, False, self.attempt.outcome
        self.routes.renew()
        if outcome is not Outcome.GOING:
            self.table.stopped = True
            self.audio.play(Cue.RIGHT if outcome is Outcome.SOLVED else Cue.WRONG)
        if self.table.rules.players > 2 and TEACHERS_SEAT not in self.table.acts:
            self.director.company.act(TEACHERS_SEAT, Mood.SPEAKING, Gesture.REST, _SPEAKS_FOR)
        if Aid.HOLD in self._aids and len(self.attempt.view.held) == 3:
            self.table.acts.pop(TEACHERS_SEAT, None)
            self.table.signalling = {said.seat: said for said in self.table.talk if said.seat != LEARNER}
        return True

    @property
    def _signals_are_being_made(self) -> bool:
        """A match plays on through them, but here they are what is to be seen."""
        return any(map(self.table.timeline.runs, range(self.table.rules.players)))

    def hurry(self) -> None:
        """Once the table is still, this is a click on the wrong kind of thing."""
        self.director.hurried, self._reminded = not self._ready, self._ready

    def choose(self, move: Move) -> None:
        self.answer(move)

    def answer(self, answer: Answer) -> None:
        attempt = self.attempt
        attempt.answer(answer)
        self._learner.answer_task(attempt, self._came_back)
        self.table.signalling = {}
        waiting: list[Event] = []
        for event in attempt.take_events():
            waiting.append(event)
            if not (isinstance(event, Said) and event.word in ADVICE):  # which is shown with its pass
                self.director.pause(COUNT_PAUSE * isinstance(event, Dealt))
                self.director.show(waiting)
                self.director.pause(0.2)
                waiting = []
        self._ready = self._reminded = False
        self.routes.renew()

    def _go_on(self) -> None:
        if self.attempt.outcome is Outcome.SOLVED:
            self.close()
            self._then()
        else:
            self.attempt.rewind()
            self.table.show(self.attempt.view)
            self._ready = self._reminded = False

    def draw(self, canvas: Canvas) -> None:
        attempt, task = self.attempt, self.attempt.task
        easel, answers = self.easel(canvas, Aid.CENTRE in task.show), attempt.answers if self._ready else []
        aids, middle = self._aids, easel.layout.trick.center
        moves = [answer for answer in answers if isinstance(answer, Move)]
        if self.table.rules.players == 2:
            paint_onlooker(easel, speaking=self._ready)
        pointed = attempt.step.point if answers else []
        self.draw_table(easel, aids, bool(moves), [target for target in pointed if isinstance(target, Card)])
        if Aid.SUITS in aids:
            _suits(canvas, _suits_box(easel.layout))
        if task.signs:
            _signs(canvas, _signs_box(easel.layout, task), task.signs)
        if isinstance(attempt.last_answer, int) and attempt.outcome is not Outcome.GOING:
            ribbon(
                canvas, FRect(0, 0, 420, 88).move_to(center=middle), envit_sum(self.table.dealt), Type(30, BLUE, "Bold")
            )
        self.draw_choices(easel, moves)
        self._draw_answers(
            easel, [answer for answer in answers if isinstance(answer, Word | Feint | Reading | Prompt | int)]
        )
        rivals = [answer.seat for answer in answers if isinstance(answer, Watch)]
        offer_eyes(easel, rivals, lambda seat: self.answer(Watch(seat)))
        self.draw_tools(easel, [self.back_tool()])
        tasks = self.stage.tasks
        self.draw_place(easel, f"{tr(self.stage.title)} · {tasks.index(task) + 1} / {len(tasks)}", 1)
        self.draw_air(easel, aids)
        self._spotlight(easel, [target for target in pointed if not isinstance(target, Card)])
        if self._ready:
            self._draw_words(easel)
        else:
            paint_own_signal(easel)

    def _draw_words(self, easel: Easel) -> None:
        attempt, layout = self.attempt, easel.layout
        reminder = self._reminder() if self._reminded else ""
        targets = [self._box_of(layout, target) for target in attempt.step.point]
        if attempt.outcome is Outcome.GOING:
            about = self._asked_of(layout) if self._reminded or not targets else targets[0]
            paint_teaching(
                easel, Words(tr(attempt.step.text), reminder=reminder), about, self._in_sight(easel, targets)
            )
            return
        solved, box = attempt.outcome is Outcome.SOLVED, _next_box(layout)
        words = Words(
            self._comment(), tr("Well done") if solved else tr("Not that one"), GREEN if solved else RED, reminder
        )
        paint_teaching(easel, words, teachers_chair(easel).head.inflate(-30, -30), self._in_sight(easel, []))
        if solved:
            stars(easel.canvas, (box.centerx, box.y - 30), attempt.stars, 42)
        button(easel.canvas, "next", box, tr("Next") if solved else tr("Try again"), self._go_on, strong=True, size=22)

    def _comment(self) -> str:
        attempt, answer, wrong = self.attempt, self.attempt.last_answer, self.attempt.step.wrong
        if words := attempt.task.done if attempt.outcome is Outcome.SOLVED else wrong.get(answer, wrong.get(None, "")):
            return tr(words)
        return tr("That is {card}.", card=the_card(answer)) if isinstance(answer, Card) else envit_sum(self.table.dealt)

    def _reminder(self) -> str:
        attempt = self.attempt
        right = attempt.step.right[0] if attempt.outcome is Outcome.GOING else Prompt.NEXT
        if isinstance(right, Card):
            return tr("Click one of your own cards, at the bottom.")
        if isinstance(right, Watch):
            return tr("Click the rival's face.")
        if isinstance(right, Prompt):
            return tr("Click the red button to go on.")
        return (
            tr("No card is played while a bet waits. Use the buttons.")
            if attempt.view.hand.waiting
            else tr("This time, answer with a button.")
        )

    def _asked_of(self, layout: Layout) -> FRect:
        """Where the learner is to click."""
        right = self.attempt.step.right[0]
        if isinstance(right, Card):
            cards = [layout.pose(sprite.place).box for sprite in self.table.held_by(LEARNER)]
            return cards[0].unionall(cards)
        return self._box_of(layout, right.seat) if isinstance(right, Watch) else self._buttons(layout)

    def _buttons(self, layout: Layout) -> FRect:
        """The part of the calls' corner that is in use."""
        answers, calls = self.attempt.answers, layout.calls
        if not answers or Prompt.NEXT in answers:
            top = _next_box(layout).top - (0 if answers else _STARS)
        else:
            top = top_of_calls(layout, moves) if (moves := [a for a in answers if isinstance(a, Move)]) else calls.top
        return calls.move_to(top=top, h=calls.bottom - top)

    def _in_sight(self, easel: Easel, targets: list[FRect]) -> list[tuple[FRect, float]]:
        """What the teacher's words should not cover, and how much that matters."""
        layout, table, aids, task = easel.layout, self.table, self._aids, self.attempt.task
        needed = [
            *targets,
            *(layout.pose(sprite.place).box for sprite in (*table.in_the_middle(), *table.held_by(LEARNER))),
        ]
        needed += [layout.tools, self._buttons(layout)]
        needed += [layout.seat(seat).bubble for seat in table.bubbles]
        needed += [layout.seat(said.seat).signals for said in table.talk if said.word in SIGNALS]
        shown = {Aid.LADDER: [layout.ladder], Aid.SUITS: [_suits_box(layout)]}
        shown[Aid.SCORE] = [
            dish.inflate(10, 50) for dish in (*layout.dishes.values(), layout.truc_mat, layout.envit_mat)
        ]
        needed += [box for aid in aids for box in shown.get(aid, ())]
        needed += [_signs_box(layout, task)] if task.signs else []
        needed += [layout.count] if table.counting else []
        needed += [layout.trick.inflate(40, -60)] if table.shows or isinstance(self.attempt.last_answer, int) else []
        chairs = [teachers_chair(easel), *(chair for seat in table.others if (chair := layout.seat(seat).chair))]
        liked = [chair.head.inflate(-24, -16) for chair in chairs] + [layout.aside(0).inflate(0, 40)] * bool(
            table.swept
        )
        liked += [teachers_chair(easel).head.move(0, teachers_chair(easel).head.h)]
        liked += [layout.seat(seat).plate for seat in table.others]
        return [(box, _NEEDED) for box in needed] + [(box, _LIKED) for box in liked]

    def _draw_answers(self, easel: Easel, answers: list[Word | Feint | Reading | Prompt | int]) -> None:
        """Numbers or meanings to choose from, phrases to say, or faces to make."""
        canvas, faces = easel.canvas, columns(easel.layout.calls, max(len(answers), 3), 6)
        for answer, cell, face in zip(answers, grid(easel.layout.calls, 2, 2, 5), faces, strict=False):
            press = partial(self.answer, answer)
            if isinstance(answer, int):
                button(canvas, f"count:{answer}", cell, str(answer), press, size=24)
            elif isinstance(answer, Prompt):
                button(canvas, "next", _next_box(easel.layout), tr("Next"), press, strong=True, size=22)
            elif isinstance(answer, Reading):
                button(canvas, f"read:{answer}", cell, sentence(word_text(answer.signal)), press)
            elif isinstance(answer, Feint):
                phrase(canvas, f"feint:{answer}", cell, tr("Feint"), word_text(answer.signal), press)
            elif self.table.rules.open_table:
                phrase(canvas, f"say:{answer}", cell, tr("Signal"), word_text(answer), press)
            elif answer not in SIGNALS:
                phrase(canvas, f"say:{answer}", cell, word_text(answer), word_note(answer), press)
            else:
                box = square(face.center, face.w)
                if canvas.spot(Spot(f"say:{answer}", box, press, word_note(answer))):
                    canvas.box(box.inflate(8, 8), GOLD, box.w)
                canvas.face(self.table.sitters[LEARNER].character, Pose(signal=answer), box)

    def _spotlight(self, easel: Easel, targets: list[Target]) -> None:
        """Rings what the words are about."""
        canvas = easel.canvas
        for target in targets:
            canvas.box(
                self._box_of(easel.layout, target).clip(canvas.window.inflate(-16, -16)).inflate(14, 14), GOLD, 11, 4.5
            )

    def _box_of(self, layout: Layout, target: Target) -> FRect:
        match target:
            case Card():
                return next(layout.pose(sprite.place).box for sprite in self.table.sprites if sprite.card == target)
            case int():
                seat = layout.seat(target)
                return seat.chair.head.inflate(-20, -14) if seat.chair else seat.plate.move(12, 0)
            case Landmark.LADDER:
                return layout.ladder
            case Landmark.CENTRE if self.table.swept:
                return layout.aside(0)
            case Landmark.CENTRE:
                places = [layout.pose(Laid(seat)).box for seat in range(layout.players)]
                return places[0].unionall(places)
            case Landmark():
                return layout.dishes[target is Landmark.OURS].inflate(0, 20).move(0, 12)
            case _:
                return call_boxes(layout, self.attempt.step.offer)[target]


def _next_box(layout: Layout) -> FRect:
    return layout.calls.inflate(-50, -84).move(0, 28)


def _suits_box(layout: Layout) -> FRect:
    return FRect(0, 0, 300, 92).move_to(midright=layout.trick.move(-130, -20).center)


def _signs_box(layout: Layout, task: Task) -> FRect:
    return FRect(0, 0, _SIGN * len(task.signs) + 16, _SIGN + 36).move_to(center=layout.trick.move(0, 4).center)


def _signs(canvas: Canvas, box: FRect, signs: list[Word]) -> None:
    canvas.cover(box)
    canvas.panel(box)
    for signal, cell in zip(signs, columns(box.inflate(-16, -12), len(signs), 0), strict=True):
        canvas.face(TEACHER, Pose(signal=signal), square((cell.centerx, cell.y + _SIGN / 2 - 6), _SIGN - 14))
        canvas.text(sentence(word_text(signal)), FRect(cell.x, cell.bottom - 34, cell.w, 34), Type(15, INK, "Semibold"))


def _suits(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box)
    for suit, cell in zip("oceb", columns(box.inflate(-16, -12), 4), strict=True):
        canvas.image(f"cards/suits/{suit}.webp", square((cell.centerx, cell.y + 29), 54))
        canvas.text(sentence(suit_name(suit)), FRect(cell.x, cell.bottom - 24, cell.w, 24), Type(17, INK, "Semibold"))
