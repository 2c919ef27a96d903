"""Choosing the table: how many, who sits where, how well they play, and the house rules."""

from functools import partial
from typing import Any

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.record import LEVELS, Sitter
from truc_game.i18n import N_, tr, trn
from truc_game.play.match.seating import seated
from truc_game.play.match.tables import NAMED_TABLES, knows_open_table, name_of_table
from truc_game.play.practice.learner import Learner
from truc_game.prose.house import TABLE_NAMES
from truc_game.prose.words import level_name, temperament_name
from truc_game.rules.house import TABLE_SIZES
from truc_game.rules.teams import same_team, team_of
from truc_game.storage.settings import SettingsFile, Setup
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.theme import GOLD, INK, PAPER, SHADED, Type, team_colour
from truc_game.ui.render.widgets import Action, button, choice, label, rows, sheet, stepper
from truc_game.ui.scenes.house_rules import HouseRules
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.shell.scene import Routes, Scene

_LEVEL_TIPS = (
    N_("Gentle. Seldom bluffs, and makes a beginner's mistakes."),
    N_("Sound. Counts its chances, and bluffs now and then."),
    N_("Reads your calls and cards, and learns your habits."),
    N_("Trained on millions of hands against itself."),
)


class NewMatchScene(Scene):
    @property
    def first_focus(self) -> str:
        return "start"

    def __init__(self, routes: Routes, settings: SettingsFile, learner: Learner) -> None:
        super().__init__(routes)
        self._settings, self._learner = settings, learner
        self._keep(settings.now.table)

    def _keep(self, setup: Setup) -> None:
        self.setup = setup._replace(seats=seated(setup.seats, setup.rules.players, self._settings.now.player))
        rules = self.setup.rules  # a quick match must not bring a newcomer to an open table
        open_table = rules.open_table and knows_open_table(self._learner.progress)
        self._settings.change(table=self.setup._replace(rules=rules._replace(open_table=open_table)))

    def _rule(self, name: str, value: Any) -> None:
        setup = self.setup._replace(rules=self.setup.rules._replace(**{name: value}))
        if name == "players" and len(setup.seats) > 2:  # newcomers take the level of their team
            levels = {team_of(seat): setup.seats[seat].level for seat in (1, 2)}
            newcomers = (Sitter(level=levels[team_of(seat)]) for seat in range(len(setup.seats), value))
            setup = setup._replace(seats=(*setup.seats, *newcomers))
        self._keep(setup)

    def _name(self, name: str) -> None:
        self._keep(self.setup._replace(rules=NAMED_TABLES[name]._replace(players=self.setup.rules.players)))

    def _start(self) -> None:
        self._keep(self.setup)
        start = partial(self.routes.start_match, self.setup)
        after_offering_the_lesson(self.routes, self._learner, self.setup.rules, start)

    def _level(self, seat: int, level: str) -> None:
        seats = list(self.setup.seats)
        seats[seat] = seats[seat]._replace(level=level)
        self._keep(self.setup._replace(seats=tuple(seats)))

    def _character(self, seat: int, way: int) -> None:
        """The next regular takes the seat; one who was at the table already changes places."""
        seats, names = self.setup.seats, [name for name in CHARACTERS if name != self._settings.now.portrait]
        old = seats[seat].character
        new = names[(names.index(old) + way) % len(names)]
        swap = {old: new, new: old}
        self._keep(
            self.setup._replace(seats=tuple(Sitter("", swap.get(s.character, s.character), s.level) for s in seats))
        )

    def draw(self, canvas: Canvas) -> None:
        room, (_, seats, _) = sheet(canvas, tr("New match"), self.close), self.setup
        self._draw_tables(canvas, FRect(room.x, room.y, 236, room.h))
        company = FRect(room.x + 266, room.y + 28, room.w - 266, room.h - 56)
        label(canvas, tr("The others, in playing order from your right"), FRect(company.x, room.y, company.w, 26))
        tall = min(company.h / (len(seats) - 1), 96)
        for seat in range(1, len(seats)):
            self._draw_seat(canvas, seat, FRect(company.x, company.y + (seat - 1) * tall, company.w, tall - 6))

    def _draw_tables(self, canvas: Canvas, room: FRect) -> None:
        rules = self.setup.rules
        label(canvas, tr("Players"), FRect(room.x, room.y, room.w, 26))
        sizes = [(size, str(size)) for size in TABLE_SIZES]
        choice(
            canvas,
            "players",
            FRect(room.x, room.y + 28, room.w, 34),
            sizes,
            rules.players,
            partial(self._rule, "players"),
        )
        chosen = name_of_table(rules)
        *boxes, own = rows(FRect(room.x, room.y + 76, room.w, room.h - 146), len(NAMED_TABLES) + 1, 5)
        for (name, (title, note)), box in zip(TABLE_NAMES.items(), boxes, strict=True):
            _draw_table(canvas, f"table:{name}", box, tr(title), tr(note), name == chosen, partial(self._name, name))
        count = trn("{n} house rule is on", "{n} house rules are on", len(rules.house_rules))
        _draw_table(
            canvas,
            "house",
            own,
            tr("Choose each rule…"),
            count if rules.house_rules else "",
            chosen is None,
            self._open_house,
        )
        start = FRect(room.x, room.bottom - 56, room.w, 56)
        button(canvas, "start", start, tr("Play"), self._start, strong=True, size=22)

    def _open_house(self) -> None:
        self.routes.open(HouseRules(self.routes, lambda: self.setup, self._keep))

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        sitter = self.setup.seats[seat]
        canvas.face(sitter.character, Pose(), FRect(box.x, box.y, box.h, box.h))
        rest = FRect(box.x + box.h + 10, box.centery - 26, box.w - box.h - 10, 52)
        role = tr("Your partner") if same_team(seat, 0) else tr("Your rival")
        temperament = temperament_name(CHARACTERS[sitter.character].temperament)
        canvas.text(
            f"{role} · {temperament}",
            FRect(rest.x, rest.y, rest.w, 20),
            Type(14.5, team_colour(same_team(seat, 0)), "Semibold"),
            0,
        )
        stepper(
            canvas,
            f"character:{seat}",
            FRect(rest.x, rest.y + 21, 140, 31),
            sitter.name,
            partial(self._character, seat),
        )
        levels = [(level, level_name(level)) for level in LEVELS]
        cells = FRect(rest.x + 152, rest.y + 21, rest.w - 152, 31)
        choice(
            canvas,
            f"level:{seat}",
            cells,
            levels,
            sitter.level,
            partial(self._level, seat),
            [tr(tip) for tip in _LEVEL_TIPS],
        )


def _draw_table(canvas: Canvas, name: str, box: FRect, title: str, note: str, chosen: bool, press: Action) -> None:
    lit = canvas.spot(Spot(name, box, press))
    canvas.box(box, INK if chosen else GOLD if lit else SHADED, 5)
    inside, colour = box.inflate(-16, -6), PAPER if chosen else INK
    heading = inside.move_to(h=22) if note else inside
    canvas.text(title, heading, Type(17, colour, "Bold"), 0)
    canvas.text(note, FRect(inside.x, heading.bottom, inside.w, inside.h - 22), Type(13, colour), 0, 0)
