"""A guided match: the table of any match, with Amparo to show each thing as it first matters."""

from collections.abc import Callable

import pygame
from pygame import FRect

from truc_game.coach.course.lessons import Aid
from truc_game.coach.course.topics import INTRODUCTIONS, Part, Topic
from truc_game.coach.hint import Hint
from truc_game.i18n import tr
from truc_game.play.match.phases import Count, Phase, PlayersWord
from truc_game.play.practice.guided import GuidedSession
from truc_game.prose.advice import hint_text, hint_title
from truc_game.prose.topics import TOPICS
from truc_game.rules.moves import TRUC, Call
from truc_game.storage.settings import Settings
from truc_game.ui.render.boxes import around, inset
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import GOLD
from truc_game.ui.render.widgets import Button
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.reference import ReferenceScene
from truc_game.ui.scenes.settings import SettingsScene
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.paint.advice import button_box, point_at_hint
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.teacher import TEACHERS_SEAT, Words, cards_in_sight, paint_teaching, teachers_chair

_MANNERS = Settings(wait_after_hand=True, partner_speaks=False)
_SPOTS = {Part.TALK: "talk", Part.HINT: "hint", Part.SHOWING: "show"}


class GuidedScene(MatchScene):
    def __init__(self, context: Context, session: GuidedSession, then: Callable[[GuidedSession], object]) -> None:
        self._guided, self._then = session, then
        self.teaching: Topic | Hint | None = None
        super().__init__(context, session, _MANNERS)

    def reached(self, phase: Phase) -> None:
        self.teaching = self._guided.introduce(self.player.learner) if isinstance(phase, PlayersWord | Count) else None

    def end(self) -> None:
        self.close()
        self._then(self._guided)

    def usual_aids(self) -> set[Aid]:
        aids = {Aid.SCORE, Aid.ONLY_POINTS, Aid.CENTRE, Aid.CAPTIONS}
        return aids if self.session.has(TRUC) else {*aids, Aid.NO_STAKES}

    def menu_buttons(self) -> list[Button]:
        return [
            Button("rules", tr("Rules"), self.opener(ReferenceScene), keys=(pygame.K_F1,)),
            Button("settings", tr("Settings"), self.opener(SettingsScene)),
            Button("leave", tr("Leave the table"), self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.teaching is None or self.phase is None or self.talk.is_open or self.flow.wants_hint:
            return
        easel = self.easel(canvas)
        if isinstance(self.teaching, Hint):
            point_at_hint(easel, self.teaching)
            words, ringed = Words(hint_text(self.teaching), hint_title(self.teaching)), None
        else:
            words, ringed = Words(tr(TOPICS[self.teaching])), self._subject(easel, self.teaching)
        if ringed:
            with canvas.flying():  # it may touch the next button
                canvas.box(inset(ringed, -3).clip(inset(canvas.window, 1)), GOLD, 9, 3)
        needed = [*cards_in_sight(easel), easel.layout.ladder, easel.layout.seat(TEACHERS_SEAT).signals]
        paint_teaching(easel, words, ringed or teachers_chair(easel).face, needed)

    def _subject(self, easel: Easel, topic: Topic) -> FRect | None:
        """Where the thing is that has just come onto the table."""
        if topic is Topic.SCORE:
            return easel.layout.score
        if topic is Topic.THEIR_ENVIT:
            return button_box(easel.canvas, "envit-sum")
        brought = INTRODUCTIONS[topic].brings
        names = [f"call:{thing}" if isinstance(thing, Call) else _SPOTS.get(thing, "") for thing in brought]
        boxes = [box for name in names if (box := button_box(easel.canvas, name))]
        return around(boxes) if boxes else None
