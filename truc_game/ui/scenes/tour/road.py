"""The map of the tour, and the knock-out at the chosen stop."""

from functools import partial

from pygame import FRect

from truc_game.formats.record import Bout, Round
from truc_game.i18n import tr, trn
from truc_game.play.background import Background, Job
from truc_game.play.competitions.tour.bracket import (
    Bracket,
    fresh_bracket,
    latest_bracket,
    next_attempt,
    others_match,
    partner,
    players_match,
)
from truc_game.play.competitions.tour.stops import open_stops, partners, stop_named, tour, won_stops
from truc_game.play.match.characters import CHARACTERS
from truc_game.prose.words import level_name, temperament_name
from truc_game.storage.career import CareerFile, Outcome
from truc_game.storage.progress import ProgressFile
from truc_game.storage.saves import Slot
from truc_game.storage.settings import SettingsFile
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
    def __init__(
        self,
        routes: Routes,
        settings: SettingsFile,
        progress: ProgressFile,
        career: CareerFile,
        slot: Slot,
        background: Background,
        at: str = "",
    ) -> None:
        super().__init__(routes)
        self._settings, self._progress, self._career, self._slot = settings, progress, career, slot
        self._background = background
        self._job: Job | None = None
        playing = slot.current.bout.stop if slot.current and slot.current.bout else ""
        self.stop = stop_named(at or playing) or open_stops(career.now)[-1]

    @property
    def first_focus(self) -> str:
        return "play"

    @property
    def _partners(self) -> list[str]:
        """The chosen one first."""
        settings = self._settings.now
        return sorted(partners(self._career.now, settings.portrait), key=lambda name: name != settings.partner)

    @property
    def _fresh(self) -> Bracket:
        attempt = next_attempt(self._career.now, self.stop)
        return fresh_bracket(self.stop, attempt, self._partners, self._settings.now.portrait)

    @property
    def bracket(self) -> Bracket:
        """The try that is under way, or else the last one, or else the first."""
        record, portrait = self._slot.current, self._settings.now.portrait
        if record and record.bout and record.bout.stop == self.stop.name and record.bout.round is Round.SEMI:
            mates = [sitter.character for sitter in record.seats[2::2] if sitter.character in CHARACTERS]
            return fresh_bracket(self.stop, record.bout.attempt, mates + self._partners, portrait)
        return latest_bracket(self._career.now, self.stop, portrait) or self._fresh

    def update(self, seconds: float) -> bool:
        """The others play their matches, and a stop that has just been won gives its prizes."""
        bracket, seen = self.bracket, self._progress.now.seen
        if self._job is None and (round := bracket.others_round):
            found: dict[Bout, Outcome] = {}
            self._job = self._background.start(others_match(bracket, round, found), partial(self._count, found))
        for stop in won_stops(self._career.now):
            if (key := f"prize:{stop.name}") not in seen:
                seen.add(key)
                self._progress.save()
                self.routes.open(PrizeSlip(self.routes, stop, self._move_on))
                break
        return False

    def leave(self) -> None:
        if self._job:
            self._job.stop()

    def _count(self, found: dict[Bout, Outcome]) -> None:
        self._career.now.bouts = found | self._career.now.bouts
        self._career.save()
        self._job = None

    def _move_on(self) -> None:
        self.stop = open_stops(self._career.now)[-1]

    def _play(self) -> None:
        bracket = self.bracket if self.bracket.players_round else self._fresh
        if record := self._slot.current or players_match(bracket, self._settings.now.player):
            sit = partial(self.routes.sit, record, self._slot)
            after_offering_the_lesson(self.routes, self._progress, record.match.rules, sit)

    def _change_partner(self, way: int) -> None:
        willing = partners(self._career.now, self._settings.now.portrait)
        self._settings.change(partner=willing[(willing.index(self._partners[0]) + way) % len(willing)])

    def draw(self, canvas: Canvas) -> None:
        room = sheet(canvas, tr("The tour"), self.close)
        notebook, prizes = columns(FRect(room.right - 226, room.y - 50, 226, 36), 2, 6)
        button(canvas, "notebook", notebook, tr("Notebook"), self.routes.notebook)
        button(canvas, "prizes", prizes, tr("Prizes"), self.routes.prizes)
        chart = room.move_to(w=room.h * _MAP_SHAPE)
        self._draw_map(canvas, chart)
        side = FRect(chart.right + 22, room.y, room.right - chart.right - 22, room.h)
        self._draw_stop(canvas, side.move_to(h=118))
        draw_bracket(canvas, FRect(side.x, side.y + 126, side.w, 262), self.bracket, self._settings.now.player)
        self._draw_choices(canvas, FRect(side.x, side.bottom - 80, side.w, 80))

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        canvas.image("tour/map.webp", box)
        won, reached = won_stops(self._career.now), open_stops(self._career.now)
        for number, stop in enumerate(tour().stops, 1):
            marker = square((box.x + stop.place[0] * box.w, box.y + stop.place[1] * box.h), _MARKER)
            width = canvas.measure(stop.town, (_TOWN[0] - 10, _TOWN[1]), Type(13, face="Bold"))[0] + 12
            across, down = _SIDES[stop.label]
            at = marker.centerx + across * (width + _MARKER + 8) / 2, marker.centery + down * (_MARKER + 2)
            name = tag(canvas, stop.town, at, GOLD if stop is self.stop else PAPER, _TOWN, 13)
            lit = canvas.spot(Spot(f"stop:{stop.name}", marker.union(name), partial(setattr, self, "stop", stop)))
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

    def _draw_choices(self, canvas: Canvas, box: FRect) -> None:
        left, right = columns(box, 2, 18)
        bracket, playing, play = self.bracket, self._slot.current, right.move_to(h=60, bottom=right.bottom)
        elsewhere = stop_named(playing.bout.stop) if playing and playing.bout else None
        if playing:
            button(
                canvas,
                "play",
                play,
                tr("Continue"),
                self._play,
                note=elsewhere.town if elsewhere else "",
                strong=True,
                size=22,
            )
        elif self.stop not in open_stops(self._career.now):
            words = tr("Win at {town} first.", town=open_stops(self._career.now)[-1].town)
            canvas.text(words, play.union(left.move_to(h=60, bottom=left.bottom)), BODY._replace(size=18))
        elif bracket.players_round is Round.FINAL and bracket.others_round:
            canvas.text(tr("The others are still playing…"), play, BODY)
        elif bracket.players_round is Round.FINAL:
            button(canvas, "play", play, tr("Play the final"), self._play, strong=True, size=22)
        else:
            again = tr("Play again") if self.stop in won_stops(self._career.now) else tr("Try again")
            button(canvas, "play", play, again if bracket.outcomes else tr("Play"), self._play, strong=True, size=22)
            if self.stop.rules.players > 2:
                self._draw_partner(canvas, left)

    def _draw_partner(self, canvas: Canvas, box: FRect) -> None:
        sitter = partner(self._partners[0])
        canvas.face(sitter.character, Pose(), square((box.x + 34, box.bottom - 36), 68))
        rest = FRect(box.x + 76, box.y + 2, box.w - 76, box.h - 2)
        label(canvas, tr("Choose a partner"), rest.move_to(h=22))
        stepper(canvas, "partner", FRect(rest.x, rest.y + 24, rest.w, 31), sitter.name, self._change_partner)
        words = f"{level_name(sitter.level)} · {temperament_name(CHARACTERS[sitter.character].temperament)}"
        canvas.text(words, FRect(rest.x, rest.bottom - 21, rest.w, 21), SMALL, 0)
