"""One task of a lesson, on the real table."""

from functools import partial

from pygame import FRect

from truc_game.coach.course.attempt import LEARNER, Attempt, Outcome
from truc_game.coach.course.lessons import Aid, Answer, Feint, Landmark, Prompt, Target, Task, Watch, stage_of
from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.match.seating import seated
from truc_game.prose.maxims import saying
from truc_game.prose.table import envit_sum
from truc_game.prose.words import the_card, word_note, word_text
from truc_game.rules.cards import Card
from truc_game.rules.events import Event, Said
from truc_game.rules.house import Rules
from truc_game.rules.moves import Call, Move
from truc_game.rules.talk import ADVICE, SIGNALS, Word
from truc_game.storage.settings import Settings
from truc_game.ui.render.boxes import (
    LINE,
    around,
    columns,
    inset,
    placed,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Arm, Mood
from truc_game.ui.render.theme import BLUE, GOLD, GREEN, RED, TITLE
from truc_game.ui.render.widgets import Action, Button, Look, Tool, back_tool, draw_tools, ribbon, stars
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.paint.advice import button_box, paint_envit_sum, point_at_move
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.events import paint_count
from truc_game.ui.table.paint.ladder import paint_ladder
from truc_game.ui.table.paint.signals import paint_own_signal
from truc_game.ui.table.paint.tags import offer_eyes
from truc_game.ui.table.paint.teacher import (
    TEACHERS_SEAT,
    Words,
    cards_in_sight,
    paint_onlooker,
    paint_teaching,
    teachers_chair,
)
from truc_game.ui.table.places import Laid
from truc_game.ui.table.question import Question, places
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Tableau

_SPEAKS_FOR = 1.5  # seconds
_SUM = (420, 88)


def learner_of(settings: Settings) -> Sitter:
    """The lessons name their cast, so a player who looks like one of them borrows another face."""
    plain = Sitter(settings.name, "pepet")
    cast = [sitter.character for sitter in seated((), Rules().players, plain)]
    return plain if settings.portrait in cast else settings.player


class LessonScene(TableScene):
    def __init__(self, context: Context, task: Task, then: Action, came_back: bool = False) -> None:
        """``came_back`` is set for a task that is tried again as a mistake."""
        rules = task.match.rules
        cast = seated((), rules.players, learner_of(context.settings.now))
        super().__init__(context, Tableau(rules, LEARNER, cast))
        self.attempt, self._then = Attempt(task), then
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
        self.stack.renew()
        if outcome is not Outcome.GOING:
            self.table.stopped = True
            self.context.audio.play(Cue.RIGHT if outcome is Outcome.SOLVED else Cue.WRONG)
        if self.table.rules.players > 2 and TEACHERS_SEAT not in self.table.acts:
            self.director.reactions.act(TEACHERS_SEAT, Mood.SPEAKING, Arm.REST, _SPEAKS_FOR)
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
        self.player.learner.answer_task(attempt, self._came_back)
        self.table.signalling = {}
        waiting: list[Event] = []
        for event in attempt.take_events():
            waiting.append(event)
            if not (isinstance(event, Said) and event.word in ADVICE):  # which is shown with its pass
                self.director.show(waiting)
                self.director.pause(0.2)
                waiting = []
        self._ready = self._reminded = self.calls.more = False
        self.stack.renew()

    def _go_on(self) -> None:
        if self.attempt.outcome is Outcome.SOLVED:
            self.close()
            self._then()
        else:
            self.attempt.rewind()
            self.table.show(self.attempt.view)
            self._ready = self._reminded = False

    def draw(self, canvas: Canvas) -> None:
        attempt, task, aids = self.attempt, self.attempt.task, self._aids
        easel, answers = self.easel(canvas, True), attempt.answers if self._ready else []
        layout, moves = easel.layout, [answer for answer in answers if isinstance(answer, Move)]
        if self.table.rules.players == 2:
            paint_onlooker(easel, speaking=self._ready)
        self.draw_table(easel, aids)
        self._draw_aids(easel, aids)
        self.draw_choices(easel, moves, self._question(easel, answers))
        paint_count(easel, around(places(layout.question)[:2]))
        rivals = [answer.seat for answer in answers if isinstance(answer, Watch)]
        offer_eyes(easel, rivals, lambda seat: self.answer(Watch(seat)))
        stage = stage_of(task)
        place = f"{tr(stage.title)} · {stage.tasks.index(task) + 1} / {len(stage.tasks)}"
        draw_tools(canvas, [back_tool(self.close), Tool("place", place)])
        self.draw_air(easel)
        targets = attempt.step.point if answers else []
        for target in targets:
            if isinstance(target, Card | Call):
                point_at_move(easel, target)
            else:
                canvas.box(inset(self._box_of(easel, target), -5).clip(inset(canvas.window, 1)), GOLD, 9, 3)
        if self._ready:
            self._draw_words(easel, [self._box_of(easel, target) for target in targets])

    def _draw_aids(self, easel: Easel, aids: set[Aid]) -> None:
        canvas, layout, attempt = easel.canvas, easel.layout, self.attempt
        if Aid.LADDER in aids:
            paint_ladder(easel, attempt.step.point if attempt.outcome is Outcome.GOING else ())
        if LEARNER in self.table.signalling:
            paint_own_signal(easel)
        elif isinstance(attempt.last_answer, int) and attempt.outcome is not Outcome.GOING:
            ribbon(canvas, placed(layout.trick, _SUM), envit_sum(self.table.dealt), TITLE.inked(BLUE))
        elif Aid.SUM in aids and self.table.dealt:
            paint_envit_sum(easel)

    def _question(self, easel: Easel, answers: list[Answer]) -> Question | None:
        """The teacher asks it, so only a bet adds a sentence."""
        if not self._ready:
            return None
        if self.attempt.outcome is not Outcome.GOING:
            words = tr("Next") if self.attempt.outcome is Outcome.SOLVED else tr("Try again")
            return Question("", quiet=(None, Button("next", words, self._go_on, look=Look.MAIN)))
        if Prompt.NEXT in answers:
            go_on = Button("next", tr("Next"), partial(self.answer, Prompt.NEXT), look=Look.MAIN)
            return Question("", quiet=(None, go_on))
        if buttons := [button for answer in answers if (button := self._button(answer))]:
            return Question.of("", *buttons)
        calls = self.calls.question(easel, [answer for answer in answers if isinstance(answer, Move)])
        return calls if calls.large else calls._replace(sentence="")

    def _button(self, answer: Answer) -> Button | None:
        """For a number to choose, or something to say."""
        press = partial(self.answer, answer)
        if isinstance(answer, int):
            return Button(f"count:{answer}", str(answer), press)
        if isinstance(answer, Feint):
            return Button(f"feint:{answer}", tr("Feint"), press, word_text(answer.signal))
        if not isinstance(answer, Word):
            return None
        if answer in SIGNALS:
            return Button(f"say:{answer}", tr("Signal"), press, word_text(answer))
        return Button(f"say:{answer}", word_text(answer), press, word_note(answer))

    def _draw_words(self, easel: Easel, targets: list[FRect]) -> None:
        attempt, reminder = self.attempt, self._reminder() if self._reminded else ""
        if attempt.outcome is Outcome.GOING:
            about = self._asked_of(easel) if self._reminded or not targets else targets[0]
            words = Words(tr(attempt.step.text), reminder=reminder)
        else:
            solved, about = attempt.outcome is Outcome.SOLVED, teachers_chair(easel).face
            title, colour = (tr("Well done"), GREEN) if solved else (tr("Not that one"), RED)
            if solved and attempt.task.maxim:
                title = saying(attempt.task.maxim)
            words = Words(self._comment(), title, colour, reminder)
            if solved:
                stars(easel.canvas, columns(places(easel.layout.question)[2], 2)[0], attempt.stars)
        paint_teaching(easel, words, about, [*(inset(box, -LINE) for box in targets), *self._in_sight(easel)])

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

    def _asked_of(self, easel: Easel) -> FRect:
        """Where the learner is to click."""
        right, layout = self.attempt.step.right[0], easel.layout
        if isinstance(right, Card):
            return layout.hand
        if isinstance(right, Watch):
            return self._box_of(easel, right.seat)
        return around([spot.box for spot in easel.canvas.spots if spot.press and layout.question.contains(spot.box)])

    def _in_sight(self, easel: Easel) -> list[FRect]:
        """What the teacher's words should not cover, beside texts, faces and buttons."""
        layout, table, aids = easel.layout, self.table, self._aids
        needed = cards_in_sight(easel)
        needed += [layout.seat(said.seat).signals for said in table.talk if said.word in SIGNALS]
        needed += [chair.shoulders for seat in table.signalling if (chair := layout.seat(seat).chair)]
        needed.append(teachers_chair(easel).shoulders)
        shown = {Aid.LADDER: [layout.ladder], Aid.SCORE: [layout.score, layout.truc_stake]}
        needed += [box for aid in aids for box in shown.get(aid, ())]
        if isinstance(self.attempt.last_answer, int):
            needed.append(layout.trick)
        return [*needed, layout.question] if self.attempt.outcome is not Outcome.GOING else needed

    def _box_of(self, easel: Easel, target: Target) -> FRect:
        layout = easel.layout
        match target:
            case Card():
                return next(layout.pose(sprite.place).box for sprite in self.table.sprites if sprite.card == target)
            case int():
                chair = layout.seat(target).chair
                return chair.head if chair else inset(layout.hand, 3)
            case Landmark.LADDER:
                return layout.ladder
            case Landmark.CENTRE if self.table.swept:
                return around([layout.pile(trick) for trick in range(self.table.swept)])
            case Landmark.CENTRE:
                return around([layout.pose(Laid(seat)).box for seat in range(layout.players)])
            case Landmark():
                return layout.score
        return button_box(easel.canvas, f"call:{target}") or layout.question
