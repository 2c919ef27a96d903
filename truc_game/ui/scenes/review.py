"""Stepping through a match with every card up, beside the coach's marks."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.ai.players.quirks import QUIRKS
from truc_game.coach.appraisal import Grade
from truc_game.coach.course.lessons import Aid
from truc_game.coach.motives import account_of
from truc_game.coach.profiles import profiles_of
from truc_game.coach.review import Verdict
from truc_game.coach.study import KEY_MOMENTS, Study
from truc_game.formats.kinds import Challenge
from truc_game.formats.record import Record
from truc_game.i18n import N_, tr
from truc_game.play.competitions.days import Parted
from truc_game.play.competitions.tour.stops import room_of
from truc_game.play.match.manners import left_to_the_player
from truc_game.play.match.seating import player_seat, practice_line
from truc_game.play.sharing import write_shared
from truc_game.prose.advice import grade_name, why
from truc_game.prose.motives import account_text
from truc_game.prose.words import move_name, percent, sentence
from truc_game.rules.events import Scored
from truc_game.rules.moves import Bid, Call
from truc_game.rules.talk import SIGNALS
from truc_game.ui.render import art
from truc_game.ui.render.boxes import CONTROL, GAP, REST, SMALL_LINE, columns, inset, placed, rows, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.theme import (
    BLUE,
    FADED,
    FAINT,
    GOLD,
    GREEN,
    INK,
    LABEL,
    NOTE,
    RED,
    SHADED,
    TINY,
    WHITE,
)
from truc_game.ui.render.widgets import Button, Tool, arrow, back_tool, bar, draw_tools
from truc_game.ui.scenes import notices
from truc_game.ui.scenes.bluffs import BluffsPopup
from truc_game.ui.scenes.dialog import Dialog, Menu, Option, draw_menu_keys
from truc_game.ui.scenes.friends.comparison import ComparisonScene
from truc_game.ui.scenes.friends.pass_on import PassOn
from truc_game.ui.scenes.play_out import play_out_link
from truc_game.ui.scenes.table_menus import log_button
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.narration import name_of, signal_text
from truc_game.ui.table.paint.advice import paint_slip, point_at_hint
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.events import paint_count
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Bubble, Tableau

_COLOURS = {Grade.GOOD: GREEN, Grade.DOUBTFUL: FADED, Grade.MISTAKE: RED, Grade.BLUNDER: RED}
_MOST_SIGNALS = 4  # that a note has room for; the log has them all
_PROGRESS_STEPS = 20
_STRIPS = 60  # that the graph answers clicks in


def open_review(
    context: Context, record: Record, hand: int | None = None, parted: Parted | None = None, move: int = 0
) -> None:
    """At a hand, after so many of its moves, or else at the match's key moments."""
    record = context.player.ready(record)
    study = partial(Study, record.match, player_seat(record), profiles_of(record))
    context.fetch(study, lambda found: ReviewScene(context, record, found, hand, parted or {}, move).open())


def open_comparison(context: Context, record: Record) -> None:
    """Of a friend's hands that have been played."""
    ComparisonScene(context, record, partial(open_review, context, record)).open()


class ReviewScene(TableScene):
    def __init__(
        self, context: Context, record: Record, study: Study, hand: int | None, parted: Parted, move: int
    ) -> None:
        super().__init__(context, Tableau(record.match.rules, study.seat, record.seats))
        self.record, self.study = record, study
        self.room = room_of(record)
        self._asks_why = False
        self._masters = {study.start_of(number) + (moves or 0): made for (number, moves), made in parted.items()}
        in_hand = (index for index in self._masters if study.moments[index].hand == hand)
        self.go(next(in_hand, study.start_of(hand or 0) + move))
        self._awaits_key_moment = hand is None
        self._progress: object = None
        self._job = context.background.start(study.mark())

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
            self.context.background.run(partial(self._judge, self.index))
        position, number, _, events = self.study.moments[self.index]
        self._why = self._account() if self._asks_why else ""
        hand, table = position.hands[number], self.table
        table.show(position.view(table.seat), hand)
        table.number_of_cama = sum(self.study.moments[self.study.start_of(number)].position.cames) + 1
        table.account = [event for event in events if isinstance(event, Scored)]
        if table.account:
            table.score, table.counting = table.account[-1].score, hand.public.ending is not None
        for seat, move in hand.public.log[-1:]:
            if isinstance(move, Call | Bid):
                table.bubbles.setdefault(seat, Bubble(move))

    def _ask_why(self) -> None:
        """From now on each AI gives its reason unasked."""
        self._asks_why = True
        self.go(self.index)

    def _account(self) -> str:
        position, hand, move, _ = self.study.moments[self.index]
        if move is None or position.to_act in (None, self.study.seat):
            return ""
        view = self.study.view_at(self.index)
        agreed = self.record.agreements_at(hand + 1, len(view.hand.log) + 1)
        leaves_envit = view.team is self.table.team and bool(left_to_the_player(view, agreed))
        account = account_of(view, move, QUIRKS.get(self.record.seats[view.seat].habit), leaves_envit)
        return account_text(account)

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
        if self.player.quick_match is None:
            self.context.sit(line)
            return
        title, words = tr("Play on from here"), tr("You can continue your unfinished match from the history.")
        options = [Option("sure", title, partial(self.context.sit, line)), Option("stay", tr("Stay"))]
        Dialog(self.context, title, words, options).open()

    def _export(self) -> None:
        write = partial(write_shared, self.record, self.player.exports)
        self.context.background.run(write, lambda outcome: notices.exported(self.context, outcome).open())

    def _pass_on(self) -> None:
        PassOn(self.context, self.record, self.study.moments[self.index].hand).open()

    def _compare(self) -> None:
        def come_back(hand: int) -> None:
            comparison.close()
            self.go(self.study.start_of(hand))

        comparison = ComparisonScene(self.context, self.record, come_back)
        comparison.open()

    def _menu_buttons(self) -> list[Button]:
        buttons = [
            log_button(self.context, self.table),
            Button("export", tr("Export"), self._export, keys=(pygame.K_x,)),
        ]
        if self.record.match.past:
            buttons.append(Button("pass-on", tr("The same cards for a friend"), self._pass_on))
        if isinstance(self.record.kind, Challenge) and self.record.over:
            buttons.append(Button("compare", tr("Both results"), self._compare))
        if self.study.moments[self.index].position.winner is None:
            buttons.append(Button("play-on", tr("Play on from here"), self._play_on))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        easel, verdict = self.easel(canvas), self.study.verdicts.get(self.index)
        self.draw_table(easel, {Aid.SCORE, Aid.CENTRE, Aid.CAPTIONS})
        first = len(canvas.spots)
        self._draw_comment(easel, verdict)
        chart, steps = stack(easel.layout.question, REST, CONTROL + 2, gap=4)
        canvas.panel(chart)
        title, plot, moments = stack(inset(chart, 7), SMALL_LINE, REST, CONTROL, gap=3)
        canvas.text(self._title(), title, LABEL, 0)
        self._draw_graph(canvas, plot)
        self._draw_key_moments(canvas, moments)
        self._draw_steps(canvas, steps)
        buttons = self._menu_buttons()
        menu = Menu(self.context, tr("Review"), tr("Back to the table"), buttons)
        tools = [back_tool(self.close), Tool("menu", tr("Menu"), menu.open, icon=True)]
        if self.study.bluffs:
            tools.append(
                Tool("bluffs", tr("Bluffs"), lambda: BluffsPopup(self.context, self.table, self.study, self.go).open())
            )
        draw_tools(canvas, tools)
        draw_menu_keys(canvas, buttons, "menu")
        canvas.spots = canvas.spots[first:] + canvas.spots[:first]
        self.draw_air(easel)

    def _draw_comment(self, easel: Easel, verdict: Verdict | None) -> None:
        position, _, move, _ = self.study.moments[self.index]
        parted = self._masters.get(self.index)
        masters = tr("Here the master chose: {move}", move=move_name(parted)) + "\n" if parted else ""
        if self.table.counting:
            paint_count(easel, easel.layout.advice.inflate(-GAP, 0))
        elif verdict:
            lost = f" (−{percent(verdict.loss)})" if verdict.grade is not Grade.GOOD else ""
            words = f"{masters}{sentence(move_name(verdict.played))}. {why(verdict)}"
            title = tr("Good, and bad luck") if self.study.unlucky(self.index) else grade_name(verdict.grade) + lost
            link = play_out_link(self.context, self.table, verdict.hint)
            paint_slip(easel, title, words, _COLOURS[verdict.grade], link)
            if verdict.grade is not Grade.GOOD:
                point_at_hint(easel, verdict.hint)
        elif move and position.to_act is not None:
            title = tr("Next, {name}: {move}", name=name_of(self.table, position.to_act), move=move_name(move))
            asks = None if self._why or position.to_act == self.study.seat else Button("why", tr("Why?"), self._ask_why)
            paint_slip(easel, title, masters + (self._why or self._own_signals() or self._totals()), INK, asks)

    def _own_signals(self) -> str:
        """The others' are beside them. These are shown at the moment at which they were made."""
        table = self.table
        made = [said for said in table.talk if said.seat == table.seat and said.word in SIGNALS]
        now = [said for said in made if table.hand and said.at == len(table.hand.log)]
        signals = ", ".join(signal_text(table, said) for said in now[-_MOST_SIGNALS:])
        return tr("Your signals") + f": {signals}" if now else ""

    def _totals(self) -> str:
        losses = list(self.study.losses.values())
        if self._job.going or not losses:
            return ""
        good, luck = sum(Grade.of(loss) is Grade.GOOD for loss in losses), round(sum(self.study.luck.values()), 2)
        lines = [tr("{n} of {all} moves good", n=good, all=len(losses)) + "."]
        if good < len(losses):
            lines.append(tr("Your other moves gave up {loss} of the chance of winning.", loss=percent(sum(losses))))
        favoured = N_("The deals favoured you by {luck}.") if luck >= 0 else N_("The deals favoured them by {luck}.")
        return " ".join([*lines, tr(favoured, luck=percent(abs(luck)))])

    def _draw_steps(self, canvas: Canvas, box: FRect) -> None:
        steps = (
            (
                Button("hand:-1", tr("Hand"), partial(self._turn_hand, -1), tip=tr("Previous hand")),
                pygame.K_PAGEUP,
                art.LEFT,
                2,
            ),
            (Button("before", tr("Move"), partial(self.scroll, -1)), pygame.K_LEFT, art.LEFT, 1),
            (Button("after", tr("Move"), partial(self.scroll, 1)), pygame.K_RIGHT, art.RIGHT, 1),
            (
                Button("hand:1", tr("Hand"), partial(self._turn_hand, 1), tip=tr("Next hand")),
                pygame.K_PAGEDOWN,
                art.RIGHT,
                2,
            ),
        )
        for (button, key, points, count), cell in zip(steps, columns(box, len(steps), 5), strict=True):
            arrow(canvas, button._replace(keys=(key,)), cell, points, count)

    def _title(self) -> str:
        chances, count = self.study.chances, len(self.study.moments)
        if len(chances) < count:
            done = percent(round(len(chances) / count, 1))
            return tr("The coach is thinking: {share}", share=done) if self._job.going else ""
        hand, chance = self.study.moments[self.index].hand + 1, percent(round(chances[self.index], 2))
        return tr("Hand {n}", n=hand) + " · " + tr("Chance of winning: {chance}", chance=chance)

    def _draw_graph(self, canvas: Canvas, plot: FRect) -> None:
        chances, count = dict(self.study.chances), len(self.study.moments)
        span = max(1, count - 1)
        canvas.box(plot, SHADED, 3)
        canvas.box(placed(plot, (plot.w, 1)), FAINT)
        canvas.box(placed(plot, (2.5, plot.h), self.index / span), INK)
        if len(chances) < count:
            bar(canvas, placed(plot, (plot.w, GAP)), len(chances) / count)
        else:
            canvas.curve(plot, tuple((index / span, 1 - chances[index]) for index in range(count)), BLUE, 1.8)
            for index, loss in list(self.study.losses.items()):
                if Grade.of(loss).serious:
                    canvas.shape(placed(plot, (GAP, GAP), index / span, 1 - chances[index]), art.DIAMOND, RED)
        for strip, cell in enumerate(columns(plot, _STRIPS, 0)):
            go = partial(self.go, round(strip * span / (_STRIPS - 1)))
            canvas.spot(Spot(f"graph:{strip}", cell, go, focusable=False))

    def _draw_key_moments(self, canvas: Canvas, box: FRect) -> None:
        study = self.study
        if not study.key:
            looking = (
                tr("The coach is looking for mistakes…") if self._job.going else ""
            )  # or it has failed, and said so
            canvas.text(looking if study.key is None else tr("No move of yours stood out."), box, NOTE)
            return
        for index, cell in zip(study.key, columns(box, KEY_MOMENTS, 3), strict=False):
            grade = study.verdicts[index].grade
            if canvas.spot(Spot(f"key:{index}", cell, partial(self.go, index))) or index == self.index:
                canvas.box(inset(cell, -2), GOLD, 7)
            canvas.box(cell, _COLOURS[grade], 5)
            upper, lower = rows(inset(cell, 1), 2, 0)
            canvas.text(grade_name(grade), upper, LABEL.inked(WHITE))
            canvas.text(tr("Hand {n}", n=study.moments[index].hand + 1), lower, TINY.inked(WHITE))
