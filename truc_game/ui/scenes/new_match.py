"""Choosing the table, at the table: how many sit at it, who they are, and its rules."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.record import LEVELS, Sitter
from truc_game.i18n import N_, tr
from truc_game.play.match.seating import seated
from truc_game.play.match.tables import knows_open_table, tables_for
from truc_game.prose.house import DIFFERENCES, TABLE_NAMES, rules_text
from truc_game.prose.words import level_name, temperament_name
from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.rules.teams import same_team
from truc_game.storage.settings import Setup
from truc_game.ui.render.boxes import BUTTON, CONTROL, GAP, LARGE_BUTTON, REST, WIDE_GAP, columns, row, square, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import cloth_box, popup
from truc_game.ui.render.life import Life
from truc_game.ui.render.text import printable
from truc_game.ui.render.theme import BODY, CHALK, GOLD, LABEL, NOTE, ON_DARK, team_chalk
from truc_game.ui.render.widgets import Button, Look, Tool, back_tool, choice, draw_tools, stepper
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.scenes.friends.code_entry import CodeEntry
from truc_game.ui.scenes.house_rules import HouseRules
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.table.layout import layout_for
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.paint.people import paint_people
from truc_game.ui.table.tableau import Tableau

_CHOICES, _LABEL = (-340, 396, 680, 192), 130  # on the cloth
_OWN_TABLE = 76  # by which the row of tables grows for each of the player's
_SEAT_SHEET, _PORTRAIT = (560, 230), 150
_LEVEL_NOTES = {
    "novice": N_("Gentle. Seldom bluffs, and makes a beginner's mistakes."),
    "club": N_("Sound. Counts its chances, and bluffs now and then."),
    "expert": N_("Reads your calls and cards, and learns your habits."),
    "master": N_("Trained on millions of hands against itself."),
}


def _level_names() -> dict[str, str]:
    return {level: level_name(level) for level in LEVELS}


class NewMatchScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picked = ""  # the table that was last clicked, since two may have the same rules
        self.keep(self.settings.table)

    @property
    def first_focus(self) -> str:
        return "start"

    def keep(self, setup: Setup) -> None:
        self.setup = setup._replace(seats=seated(setup.seats, setup.rules.players, self.settings.player))
        rules = self.setup.rules  # a quick match must not bring a newcomer to an open table
        open_table = rules.open_table and knows_open_table(self.player.learner.progress)
        self.context.settings.change(table=self.setup._replace(rules=rules._replace(open_table=open_table)))

    def _seat(self, players: int) -> None:
        """Newcomers take the level of their team."""
        seats = self.setup.seats
        if len(seats) > 2:
            seats += tuple(Sitter(level=seats[2 - seat % 2].level) for seat in range(len(seats), players))
        self.keep(self.setup._replace(rules=self.setup.rules._replace(players=players), seats=seats))

    @property
    def _tables(self) -> dict[str, Rules]:
        return tables_for(self.setup.rules.players, self.settings.own_tables)

    @property
    def table(self) -> str | None:
        """The one that has the rules in force. The player's own come before the game's."""
        alike = [key for key, rules in self._tables.items() if rules == self.setup.rules]
        return self._picked if self._picked in alike else alike[-1] if alike else None

    def _pick(self, key: str) -> None:
        self._picked = key
        self.keep(self.setup._replace(rules=self._tables[key]))

    def set_level(self, seats: Collection[int], level: str) -> None:
        sitters = (each._replace(level=level) if at in seats else each for at, each in enumerate(self.setup.seats))
        self.keep(self.setup._replace(seats=tuple(sitters)))

    def change_character(self, seat: int, way: int) -> None:
        """The next regular takes the seat; one who was at the table already changes places."""
        seats, names = self.setup.seats, [name for name in CHARACTERS if name != self.settings.portrait]
        old = seats[seat].character
        new = names[(names.index(old) + way) % len(names)]
        swap = {old: new, new: old}
        sitters = (Sitter("", swap.get(each.character, each.character), each.level) for each in seats)
        self.keep(self.setup._replace(seats=tuple(sitters)))

    def _start(self) -> None:
        self.keep(self.setup)
        after_offering_the_lesson(self.context, self.setup.rules, partial(self.context.start_match, self.setup))

    def draw(self, canvas: Canvas) -> None:
        rules, seats, _ = self.setup
        self._draw_company(canvas)
        company, tables, note, foot = stack(
            cloth_box(canvas, *_CHOICES), CONTROL, CONTROL, REST, LARGE_BUTTON - GAP, gap=6
        )
        first, players, second, level = row(company, _LABEL * 0.6, _LABEL * 1.3, _LABEL * 0.7, REST)
        canvas.text(tr("Players"), first, LABEL.inked(CHALK), 1)
        choice(
            canvas, "players", players, {size: str(size) for size in TABLE_SIZES}, rules.players, self._seat, ON_DARK
        )
        canvas.text(tr("Rivals"), second, LABEL.inked(CHALK), 1)
        rivals = rules.rivals(0)
        levels = {seats[rival].level for rival in rivals}
        shared = levels.pop() if len(levels) == 1 else None
        choice(canvas, "rivals", level, _level_names(), shared, partial(self.set_level, rivals), ON_DARK)
        self._draw_tables(canvas, tables, note)
        house, start, code = columns(foot, 3, WIDE_GAP)
        Button("start", tr("Play"), self._start, look=Look.MAIN).draw(canvas, start)
        each_rule = HouseRules(self.context, lambda: self.setup, self.keep)
        Button("house", tr("Choose each rule…"), each_rule.open, look=Look.QUIET).draw(canvas, house.inflate(0, -GAP))
        waiting = tr("In play") if self.player.challenge else ""
        friends = Button("code", tr("A friend's code"), self.opener(CodeEntry), waiting, Look.QUIET)
        friends.draw(canvas, code.inflate(0, -GAP))
        draw_tools(canvas, [back_tool(self.close), Tool("how", tr("Click someone to change them"))])

    def _draw_tables(self, canvas: Canvas, line: FRect, note: FRect) -> None:
        rules, own, chosen = self.setup.rules, self.settings.own_tables, self.table
        titles = [*(tr(title) for title, _ in TABLE_NAMES.values()), *(printable(table.name) for table in own)]
        names = dict(zip(self._tables, titles, strict=True))
        choice(canvas, "table", line.inflate(_OWN_TABLE * len(own), 0), names, chosen, self._pick, ON_DARK)
        house = tr(TABLE_NAMES[chosen][1]) if chosen in TABLE_NAMES else rules_text(rules)
        if chosen is None:
            house = tr("House rules") + f": {house}"
        about = house, tr(DIFFERENCES.get(f"players={rules.players}", ""))
        canvas.text("\n".join(filter(None, about)), note, NOTE.inked(CHALK))

    def _draw_company(self, canvas: Canvas) -> None:
        rules, seats, _ = self.setup
        table, layout = Tableau(rules, 0, seats), layout_for(canvas.window, rules.players, 0)
        paint_people(Easel(canvas, table, layout, still=True, explain=False), Life(table.others), show_turn=False)
        for seat in table.others:
            chair, name = layout.seat(seat)[:2]
            assert chair is not None
            lit = canvas.spot(Spot(f"seat:{seat}", chair.head.union(name), SeatPopup(self, seat).open))
            words = f"{seats[seat].name} · {level_name(seats[seat].level)}"
            canvas.text(words, name, LABEL.inked(GOLD if lit else team_chalk(table.is_ours(seat))))


class SeatPopup(Popup):
    def __init__(self, table: NewMatchScene, seat: int) -> None:
        super().__init__(table.context)
        self._table, self._seat = table, seat

    def draw(self, canvas: Canvas) -> None:
        table, seat = self._table, self._seat
        sitter, title = table.setup.seats[seat], tr("Your partner") if same_team(seat, 0) else tr("Your rival")
        about, foot = stack(popup(canvas, _SEAT_SHEET, title), REST, BUTTON, gap=WIDE_GAP)
        picture, choices = row(about, _PORTRAIT, REST, gap=WIDE_GAP)
        canvas.face(sitter.character, Pose(), square(picture.center, picture.w))
        who, level, note = stack(choices, BUTTON, BUTTON, REST)
        name = f"{sitter.name} · {temperament_name(CHARACTERS[sitter.character].temperament)}"
        stepper(canvas, "character", who, name, partial(table.change_character, seat))
        choice(canvas, "level", level, _level_names(), sitter.level, partial(table.set_level, [seat]))
        canvas.text(tr(_LEVEL_NOTES[sitter.level]), note, BODY)
        self.draw_done(canvas, foot, tr("Done"))
