"""Stepping through a match with every card up, beside the coach's marks."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.coach.appraisal import Grade
from truc_game.coach.course import Aid
from truc_game.coach.review import Verdict
from truc_game.coach.study import KEY_MOMENTS, Study
from truc_game.formats.record import Record
from truc_game.i18n import N_, tr
from truc_game.play.background import Background
from truc_game.play.competitions.days import Parted
from truc_game.play.competitions.tour.stops import room_of
from truc_game.play.match.seating import practice_line
from truc_game.play.player import Player
from truc_game.prose.advice import grade_name, why
from truc_game.prose.words import move_name, percent, sentence
from truc_game.rules.cards import Card
from truc_game.rules.events import Scored
from truc_game.rules.moves import Bid, Call, card_of
from truc_game.rules.talk import SIGNALS
from truc_game.storage.settings import SettingsFile
from truc_game.ui.audio import Audio
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import BLUE, FADED, FAINT, GOLD, GREEN, INK, RED, SHADED, SMALL, STRONG, WHITE, Type
from truc_game.ui.render.widgets import arrow, button, columns, rows, square, tag
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.scenes.table_menus import log_tool
from truc_game.ui.shell.scene import Routes
from truc_game.ui.table.narration import name_of, signal_text
from truc_game.ui.table.paint.coaching import paint_case, paint_coach_note
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.notes import paint_note
from truc_game.ui.table.scene import TableScene, Tool
from truc_game.ui.table.tableau import Bubble, Tableau

_COLOURS = {Grade.GOOD: GREEN, Grade.DOUBTFUL: FADED, Grade.MISTAKE: RED, Grade.BLUNDER: RED}
_MOST_SIGNALS = 4  # that a note has room for; the log has them all
_FAIR_DEALS = 0.1  # of the match
_PROGRESS_STEPS = 20
_STRIPS = 60  # that the graph answers clicks in


class ReviewScene(TableScene):
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        audio: Audio,
        background: Background,
        player: Player,
        record: Record,
        study: Study,
        hand: int | None,
        parted: Parted,
    ) -> None:
        super().__init__(routes, settings, audio, Tableau(record.match.rules, study.seat, record.seats))
        self.record, self.study, self._player, self._background = record, study, player, background
        self.room = room_of(record)
        self._masters = {study.start_of(number) + (moves or 0): move for (number, moves), move in parted.items()}
        in_hand = (index for index in self._masters if study.moments[index].hand == hand)
        self.go(next(in_hand, study.start_of(hand or 0)))
        self._awaits_key_moment = hand is None
        self._progress: object = None
        self._job = background.start(study.mark())

    def update(self, seconds: float) -> bool:
        if self._awaits_key_moment and self.study.key:
            self.go(self.study.key[0])
        # Frames would take the interpreter from the coach, so one is drawn only when there is more to show.
        study, before = self.study, self._progress
        self._progress = len(study.verdicts), _PROGRESS_STEPS * len(study.chances) // len(study.moments), study.key
        return super().update(seconds) or self._progress != before

    def leave(self) -> None:
        self._job.stop()

    def go(self, index: int) -> None:
        self.index, self._awaits_key_moment = min(max(index, 0), len(self.study.moments) - 1), False
        if self.index in self.study.decisions:
            self._background.run(partial(self._judge, self.index))
        position, number, _, events = self.study.moments[self.index]
        hand, table = position.hands[number], self.table
        table.show(position.view(table.seat), hand)
        table.account = [event for event in events if isinstance(event, Scored)]
        if table.account:
            table.score, table.counting = table.account[-1].score, hand.public.ending is not None
        for seat, move in hand.public.log[-1:]:
            if isinstance(move, Call | Bid):
                table.bubbles.setdefault(seat, Bubble(move))

    def scroll(self, steps: int) -> None:
        self.go(self.index + steps)

    def _turn_hand(self, way: int) -> None:
        hand = self.study.moments[self.index].hand + way
        if 0 <= hand < len(self.record.match.hands):
            self.go(self.study.start_of(hand))

    def _judge(self, index: int) -> None:
        if index == self.index:  # or the player has stepped on already
            self.study.judge(index)

    def _play_on(self) -> None:
        line = practice_line(self.record, self.study.moments[self.index].position, self.settings.player)
        if self._player.quick_match is None:
            self.routes.sit(line)
            return
        options = [
            Option("sure", tr("Play on from here"), partial(self.routes.sit, line)),
            Option("stay", tr("Stay")),
        ]
        self.routes.open(
            Dialog(
                self.routes,
                tr("Play on from here"),
                tr("You can continue your unfinished match from the history."),
                options,
            )
        )

    def draw(self, canvas: Canvas) -> None:
        position, _, move, _ = self.study.moments[self.index]
        easel, aids = self.easel(canvas, self.settings.explanations), {Aid.SCORE, Aid.CENTRE, Aid.CAPTIONS}
        verdict, layout = self.study.verdicts.get(self.index), easel.layout
        marked: list[Card] = [card] if move and (card := card_of(move)) else []
        self.draw_table(easel, aids, True, marked)
        first = len(canvas.spots)
        if verdict:
            self._draw_verdict(easel, verdict)
        elif own := self._own_signals():
            paint_note(canvas, layout.note, tr("Your signals"), own, colour=BLUE)
        elif move and position.to_act is not None:
            paint_note(canvas, layout.note, name_of(self.table, position.to_act), sentence(move_name(move)), colour=INK)
        if move := self._masters.get(self.index):
            words = tr("Here the master chose: {move}", move=move_name(move))
            canvas.cover(layout.hand.move_to(h=24, top=layout.hand.top - 12))
            tag(canvas, words, (layout.hand.centerx, layout.hand.top), BLUE, (layout.hand.w, 24), 16, GOLD)
        self._draw_graph(canvas, FRect(layout.calls.x, layout.calls.y - 2, layout.calls.w, layout.calls.h - 42))
        self._draw_steps(canvas, FRect(layout.calls.x, layout.calls.bottom - 38, layout.calls.w, 38))
        self._draw_key_moments(canvas, layout.ladder.move_to(h=66))
        export = Tool("export", tr("Export"), partial(self.routes.export, self.record), pygame.K_x)
        self.draw_tools(easel, [self.back_tool(), export, log_tool(self.routes, self.table)])
        link = FRect(0, layout.tools.y, 170, layout.tools.h).move_to(right=layout.tool(2).left - 6)
        if position.winner is None:
            button(canvas, "play-on", link, tr("Play on from here"), self._play_on, size=15)
        canvas.spots = canvas.spots[first:] + canvas.spots[:first]
        self.draw_air(easel, aids)

    def _draw_verdict(self, easel: Easel, verdict: Verdict) -> None:
        lost = f" (−{percent(verdict.loss)})" if verdict.grade is not Grade.GOOD else ""
        words, play_out = f"{sentence(move_name(verdict.played))}. {why(verdict)}", None
        for case in verdict.cases[:1]:
            paint_case(easel, case, easel.layout.calls.top)
            play_out = partial(self.routes.play_out, self.table.sitters, case)
        paint_coach_note(easel, grade_name(verdict.grade) + lost, words, _COLOURS[verdict.grade], play_out)

    def _own_signals(self) -> str:
        """The others' are beside them. These are shown at the moment at which they were made."""
        table = self.table
        made = [said for said in table.talk if said.seat == table.seat and said.word in SIGNALS]
        now = [said for said in made if table.hand and said.at == len(table.hand.log)]
        return sentence(", ".join(signal_text(table, said) for said in now[-_MOST_SIGNALS:]))

    def _draw_steps(self, canvas: Canvas, box: FRect) -> None:
        cells = columns(box, 4, 5)
        arrow(canvas, "before", cells[1], art.LEFT, partial(self.scroll, -1), (pygame.K_LEFT,))
        arrow(canvas, "after", cells[2], art.RIGHT, partial(self.scroll, 1), (pygame.K_RIGHT,))
        for way, cell, points, key in (
            (-1, cells[0], art.LEFT, pygame.K_PAGEUP),
            (1, cells[3], art.RIGHT, pygame.K_PAGEDOWN),
        ):
            tip = tr("Next hand") if way > 0 else tr("Previous hand")
            button(canvas, f"hand:{way}", cell, "", partial(self._turn_hand, way), tip=tip, keys=(key,))
            for x in (-6, 6):
                canvas.shape(square((cell.centerx + x, cell.centery), 14), points, RED, None)

    def _draw_graph(self, canvas: Canvas, box: FRect) -> None:
        chances, count = dict(self.study.chances), len(self.study.moments)
        canvas.panel(box)
        if len(chances) < count:
            done = percent(round(len(chances) / count, 1))
            title = tr("The coach is thinking: {share}", share=done) if self._job.going else ""
        else:
            hand, chance = self.study.moments[self.index].hand + 1, percent(round(chances[self.index], 2))
            title = tr("Hand {n}", n=hand) + " · " + tr("Chance of winning: {chance}", chance=chance)
        canvas.text(title, FRect(box.x + 10, box.y + 5, box.w - 20, 22), STRONG._replace(size=14), 0)
        plot = FRect(box.x + 10, box.y + 28, box.w - 20, box.h - 37)
        canvas.box(plot, SHADED, 3)
        canvas.box(FRect(plot.x, plot.centery, plot.w, 1), FAINT)
        span = max(1, count - 1)
        canvas.box(FRect(plot.x + plot.w * self.index / span - 1, plot.y, 2.5, plot.h), INK)
        if len(chances) == count:
            canvas.curve(plot, tuple((index / span, 1 - chances[index]) for index in range(count)), BLUE, 1.8)
        else:
            canvas.box(FRect(plot.x, plot.centery - 5, plot.w * len(chances) / count, 10), GOLD)
        mistakes = [index for index, loss in list(self.study.losses.items()) if Grade.of(loss).serious]
        for index in mistakes if len(chances) == count else ():
            canvas.shape(
                square((plot.x + plot.w * index / span, plot.bottom - plot.h * chances[index]), 10), art.DIAMOND, RED
            )
        for strip, cell in enumerate(columns(plot, _STRIPS, 0)):
            canvas.spot(
                Spot(f"graph:{strip}", cell, partial(self.go, round(strip * span / (_STRIPS - 1))), focusable=False)
            )

    def _draw_key_moments(self, canvas: Canvas, box: FRect) -> None:
        study, inside = self.study, box.inflate(-14, -10)
        canvas.panel(box)
        heading = inside.move_to(h=16)
        width = canvas.measure(tr("Key moments"), (inside.w / 3, heading.h), SMALL._replace(face="Bold"))[0]
        canvas.text(tr("Key moments"), heading.move_to(w=width), SMALL._replace(face="Bold"), 0)
        self._draw_totals(canvas, heading.move_to(w=inside.w - width - 6, right=inside.right))
        if not study.key:
            looking = tr("The coach is looking for them…") if self._job.going else ""  # or it has failed, and said so
            words = looking if study.key is None else tr("No move of yours stood out.")
            canvas.text(words, inside.move_to(h=inside.h - 18, bottom=inside.bottom), SMALL._replace(size=15))
            return
        for index, cell in zip(
            study.key, columns(FRect(inside.x, inside.y + 18, inside.w, inside.h - 18), KEY_MOMENTS, 4), strict=False
        ):
            grade = study.verdicts[index].grade
            if canvas.spot(Spot(f"key:{index}", cell, partial(self.go, index))) or index == self.index:
                canvas.box(cell.inflate(5, 5), GOLD if index != self.index else INK, 7)
            canvas.box(cell, _COLOURS[grade], 5)
            upper, lower = rows(cell.inflate(-4, -2), 2, 0)
            canvas.text(grade_name(grade), upper, Type(14, WHITE, "Bold"))
            canvas.text(tr("Hand {n}", n=study.moments[index].hand + 1), lower, Type(12.5, WHITE))

    def _draw_totals(self, canvas: Canvas, box: FRect) -> None:
        losses = list(self.study.losses.values())
        if self._job.going or not losses:
            return
        good, luck = sum(Grade.of(loss) is Grade.GOOD for loss in losses), round(sum(self.study.luck.values()), 2)
        favoured = N_("The deals favoured you by {luck}.") if luck >= 0 else N_("The deals favoured them by {luck}.")
        given_up = tr("Your other moves gave up {loss} of the chance of winning.", loss=percent(sum(losses)))
        tip = "\n".join([given_up] * (good < len(losses)) + [tr(favoured, luck=percent(abs(luck)))])
        canvas.spot(Spot("totals", box, tip=tip))
        cards = (
            tr("good cards") if luck > _FAIR_DEALS else tr("poor cards") if luck < -_FAIR_DEALS else tr("fair cards")
        )
        canvas.text(tr("{n} of {all} moves good", n=good, all=len(losses)) + f" · {cards}", box, SMALL, 1)
