"""The map of the tour, and the knock-out at the chosen stop."""

from functools import partial

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.kinds import Round
from truc_game.i18n import tr, trn
from truc_game.play.competitions.tour.bracket import (
    Bracket,
    partner,
)
from truc_game.play.competitions.tour.stops import Stop, open_stops, stop_named, tour, won_stops
from truc_game.play.player import Player
from truc_game.prose.words import level_name, temperament_name
from truc_game.storage.settings import Settings
from truc_game.ui.render import art
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.theme import BODY, FADED, GOLD, HEADING, INK, PAPER, RED, SHADED, SMALL, WHITE, Type
from truc_game.ui.render.widgets import button, columns, label, sheet, square, stepper, tag
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.scenes.tour.bracket import draw_bracket
from truc_game.ui.scenes.tour.prizes import PrizeSlip
from truc_game.ui.shell.scene import Routes, Scene

_SIDES = {"left": (-1, 0), "right": (1, 0), "below": (0, 1)}
_MAP_SHAPE = 400 / 540
_MARKER, _TOWN = 24, (132, 18)


class TourScene(Scene):
    def __init__(self, routes: Routes, settings: Settings, player: Player, at: str = "") -> None:
        super().__init__(routes)
        self._settings, self._player = settings, player
        self._road, self._career = player.road, player.career
        self._chosen = stop_named(at)
        if not player.up_to_date:
            player.read_records()

    @property
    def first_focus(self) -> str:
        return "play"

    @property
    def stop(self) -> Stop:
        return self._chosen or self._road.playing_at or open_stops(self._career)[-1]

    def update(self, seconds: float) -> bool:
        if stop := self._player.take_prize():
            self.routes.open(PrizeSlip(self.routes, stop, partial(self._choose, None)))
        return False

    def _choose(self, stop: Stop | None) -> None:
        self._chosen = stop

    def _play(self) -> None:
        if record := self._road.next_match(self.stop):
            sit = partial(self.routes.sit, record)
            after_offering_the_lesson(self.routes, self._player.learner, record.match.rules, sit)

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, tr("The tour"), self.close)
        notebook, prizes = columns(FRect(room.right - 226, room.y - 50, 226, 36), 2, 6)
        button(canvas, "notebook", notebook, tr("Notebook"), self.routes.notebook)
        button(canvas, "prizes", prizes, tr("Prizes"), self.routes.prizes)
        chart = room.move_to(w=room.h * _MAP_SHAPE)
        self._draw_map(canvas, chart)
        side = FRect(chart.right + 22, room.y, room.right - chart.right - 22, room.h)
        self._draw_stop(canvas, side.move_to(h=118))
        bracket = self._road.bracket(self.stop)
        draw_bracket(canvas, FRect(side.x, side.y + 126, side.w, 262), bracket, bracket.seated(self._settings.player))
        self._draw_choices(canvas, FRect(side.x, side.bottom - 80, side.w, 80), bracket)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        canvas.image("tour/map.webp", box)
        won, reached = won_stops(self._career), open_stops(self._career)
        for number, stop in enumerate(tour().stops, 1):
            marker = square((box.x + stop.place[0] * box.w, box.y + stop.place[1] * box.h), _MARKER)
            width = canvas.measure(stop.town, (_TOWN[0] - 10, _TOWN[1]), Type(13, face="Bold"))[0] + 12
            across, down = _SIDES[stop.label]
            at = marker.centerx + across * (width + _MARKER + 8) / 2, marker.centery + down * (_MARKER + 2)
            name = tag(canvas, stop.town, at, GOLD if stop is self.stop else PAPER, _TOWN, 13)
            lit = canvas.spot(Spot(f"stop:{stop.name}", marker.union(name), partial(self._choose, stop)))
            canvas.box(marker.inflate(7, 7) if lit or stop is self.stop else marker.inflate(3, 3), INK, _MARKER)
            canvas.box(marker, GOLD if stop in won else RED if stop in reached else SHADED, _MARKER)
            if stop in won:
                canvas.shape(marker.inflate(-9, -9), art.TICK, INK, None)
            else:
                canvas.text(str(number), marker, Type(15, WHITE if stop in reached else FADED, "Bold"))

    def _draw_stop(self, canvas: Canvas, box: FRect) -> None:
        stop, rules = self.stop, self.stop.rules
        canvas.text(stop.town, box.move_to(h=34), HEADING._replace(size=26), 0)
        length = trn("{n} cama of {points}", "{n} cames of {points}", rules.cames, points=rules.cama)
        facts = tr("{n} players", n=rules.players) + f" · {length}"
        canvas.text(facts, FRect(box.right - 240, box.y, 240, 34), SMALL._replace(size=15), 1)
        canvas.text(tr(stop.about), FRect(box.x, box.y + 36, box.w, 46), BODY, 0, 0)
        words = tr("The rules given to each town are this game's own invention.")
        canvas.text(words, FRect(box.x, box.y + 84, box.w, 34), SMALL, 0, 0)

    def _draw_choices(self, canvas: Canvas, box: FRect, bracket: Bracket) -> None:
        left, right = columns(box, 2, 18)
        play = right.move_to(h=60, bottom=right.bottom)
        if not self._player.up_to_date:
            canvas.text(tr("Reading your matches…"), play, BODY)
        elif self._road.playing:
            town = at.town if (at := self._road.playing_at) else ""
            button(canvas, "play", play, tr("Continue"), self._play, note=town, strong=True, size=22)
        elif self.stop not in open_stops(self._career):
            words = tr("Win at {town} first.", town=open_stops(self._career)[-1].town)
            canvas.text(words, play.union(left.move_to(h=60, bottom=left.bottom)), BODY._replace(size=18))
        elif bracket.players_round is Round.FINAL and bracket.others_round:
            canvas.text(tr("The others are still playing…"), play, BODY)
        elif bracket.players_round is Round.FINAL:
            button(canvas, "play", play, tr("Play the final"), self._play, strong=True, size=22)
        else:
            again = tr("Play again") if self.stop in won_stops(self._career) else tr("Try again")
            button(canvas, "play", play, again if bracket.outcomes else tr("Play"), self._play, strong=True, size=22)
            if self.stop.rules.players > 2:
                self._draw_partner(canvas, left)

    def _draw_partner(self, canvas: Canvas, box: FRect) -> None:
        sitter = partner(self._road.partners[0])
        canvas.face(sitter.character, Pose(), square((box.x + 34, box.bottom - 36), 68))
        rest = FRect(box.x + 76, box.y + 2, box.w - 76, box.h - 2)
        label(canvas, tr("Choose a partner"), rest.move_to(h=22))
        stepper(canvas, "partner", FRect(rest.x, rest.y + 24, rest.w, 31), sitter.name, self._road.change_partner)
        words = f"{level_name(sitter.level)} · {temperament_name(CHARACTERS[sitter.character].temperament)}"
        canvas.text(words, FRect(rest.x, rest.bottom - 21, rest.w, 21), SMALL, 0)
