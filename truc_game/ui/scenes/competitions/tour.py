"""The map of the tour, and the knock-out at the chosen stop."""

from functools import partial

from pygame import FRect

from truc_game.formats.kinds import Round
from truc_game.i18n import tr, trn
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.titles import tour_titles
from truc_game.play.competitions.tour.bracket import (
    Bracket,
)
from truc_game.play.competitions.tour.stops import Stop, open_stops, stop_named, tour, won_stops
from truc_game.play.match.tables import knows_open_table
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    CONTROL,
    LARGE_BUTTON,
    REST,
    TITLE_LINE,
    WIDE_GAP,
    columns,
    placed,
    row,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import sheet
from truc_game.ui.render.theme import (
    BODY,
    FADED,
    GOLD,
    INK,
    LABEL,
    LEAD,
    NOTE,
    PAPER,
    RED,
    SHADED,
    TITLE,
    WHITE,
)
from truc_game.ui.render.widgets import Button, Look, Tool, back_tool, draw_tools, tag
from truc_game.ui.scenes.competitions.bracket import draw_bracket
from truc_game.ui.scenes.competitions.ending import EndingScene
from truc_game.ui.scenes.competitions.notebook import NotebookScene
from truc_game.ui.scenes.competitions.partner import draw_partner_choice
from truc_game.ui.scenes.competitions.prizes import PrizePopup, PrizesScene
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.sound.files import Tune

_SIDES = {"left": (-1, 0), "right": (1, 0), "below": (0, 1)}
MAP_SHAPE = 400 / 540
_MARKER, _TOWN = 24, (132, 18)
_ABOUT, _CHOICES = 118, 80


class TourScene(Scene):
    music: Tune | None = Tune.HAVANERA

    def __init__(self, context: Context, at: str = "") -> None:
        super().__init__(context)
        self._road, self._career = self.player.road, self.player.career
        self._chosen = stop_named(at)
        if not self.player.up_to_date:
            self.player.read_records()

    @property
    def first_focus(self) -> str:
        return "play"

    @property
    def stop(self) -> Stop:
        return self._chosen or self._road.playing_at or open_stops(self._career)[-1]

    def update(self, seconds: float) -> bool:
        if title := self.player.take_title(tour_titles(self._career)):
            EndingScene(self.context, title).open()
        elif stop := self.player.take_prize():
            PrizePopup(self.context, stop, partial(self._choose, None)).open()
        return False

    def _choose(self, stop: Stop | None) -> None:
        self._chosen = stop

    def _play(self) -> None:
        if record := self._road.next_match(self.stop):
            sit = partial(self.context.sit, record)
            after_offering_the_lesson(self.context, record.match.rules, sit)

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, tr("The tour"))
        chart, side = row(room, room.h * MAP_SHAPE, REST, gap=WIDE_GAP)
        about, teams, choices = stack(side, _ABOUT, REST, _CHOICES)
        self._draw_map(canvas, chart)
        self._draw_stop(canvas, about)
        bracket = self._road.bracket(self.stop)
        draw_bracket(canvas, teams, bracket, seated_among(bracket.teams, self.settings.player))
        self._draw_choices(canvas, choices, bracket)
        notebook = Tool("notebook", tr("Notebook"), self.opener(NotebookScene))
        tools = [back_tool(self.close), Tool("prizes", tr("Prizes"), self.opener(PrizesScene)), notebook]
        strong = self.settings.strong_tour
        if strong or knows_open_table(self.player.learner.progress):
            toggle = partial(self.context.settings.change, strong_tour=not strong)
            tools.append(Tool("strong", tr("Stronger rivals"), toggle, on=strong))
        draw_tools(canvas, tools)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        canvas.image("tour/map.webp", box)
        won, reached = won_stops(self._career), open_stops(self._career)
        for number, stop in enumerate(tour().stops, 1):
            marker = square((box.x + stop.place[0] * box.w, box.y + stop.place[1] * box.h), _MARKER)
            width = canvas.measure(stop.town, (_TOWN[0] - 10, _TOWN[1]), LABEL)[0] + 12
            across, down = _SIDES[stop.label]
            at = marker.centerx + across * (width + _MARKER + 8) / 2, marker.centery + down * (_MARKER + 2)
            name = tag(canvas, stop.town, FRect((0, 0), _TOWN).move_to(center=at), GOLD if stop is self.stop else PAPER)
            lit = canvas.spot(Spot(f"stop:{stop.name}", marker.union(name), partial(self._choose, stop)))
            canvas.box(marker.inflate(7, 7) if lit or stop is self.stop else marker.inflate(3, 3), INK, _MARKER)
            canvas.box(marker, GOLD if stop in won else RED if stop in reached else SHADED, _MARKER)
            if stop in won:
                canvas.shape(marker.inflate(-9, -9), art.TICK, INK, None)
            else:
                canvas.text(str(number), marker, LABEL.inked(WHITE if stop in reached else FADED))

    def _draw_stop(self, canvas: Canvas, box: FRect) -> None:
        stop, rules = self.stop, self.stop.rules
        heading, about, invention = stack(box, TITLE_LINE, REST, CONTROL, gap=0)
        town, facts = columns(heading, 2)
        canvas.text(stop.town, town, TITLE, 0)
        length = trn("{n} leg of {points}", "{n} legs of {points}", rules.cames, points=rules.cama)
        canvas.text(tr("{n} players", n=rules.players) + f" · {length}", facts, NOTE, 1)
        canvas.text(tr(stop.about), about, BODY, 0, 0)
        note = tr("The rules given to each town are this game's own invention.")
        if self.settings.strong_tour:
            note = tr("Rivals play above their usual level, and tables with partners are open.")
        canvas.text(note, invention, NOTE, 0, 0)

    def _draw_choices(self, canvas: Canvas, box: FRect, bracket: Bracket) -> None:
        left, right = columns(box, 2, WIDE_GAP)
        place, play = (
            placed(right, (right.w, LARGE_BUTTON), down=1),
            Button("play", tr("Play"), self._play, look=Look.MAIN),
        )
        if not self.player.up_to_date:
            canvas.text(tr("Reading your matches…"), place, BODY)
        elif self._road.playing:
            play._replace(label=tr("Continue"), note=at.town if (at := self._road.playing_at) else "").draw(
                canvas, place
            )
        elif self.stop not in open_stops(self._career):
            canvas.text(tr("Win at {town} first.", town=open_stops(self._career)[-1].town), box, LEAD)
        elif bracket.players_round is Round.FINAL and bracket.others_round:
            canvas.text(tr("The others are still playing…"), place, BODY)
        elif bracket.players_round is Round.FINAL:
            play._replace(label=tr("Play the final")).draw(canvas, place)
        else:
            again = tr("Play again") if self.stop in won_stops(self._career) else tr("Try again")
            play._replace(label=again if bracket.outcomes else play.label).draw(canvas, place)
            if self.stop.rules.players > 2:
                draw_partner_choice(self.context, canvas, left)
