"""The league: the standings, the coming evening, and the roll of past seasons."""

from functools import partial

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.kinds import EVENINGS, TABLES
from truc_game.i18n import tr
from truc_game.play.competitions.league.season import Season
from truc_game.play.competitions.pairing import rival
from truc_game.prose.words import level_name
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON_WIDTH,
    CONTROL,
    GAP,
    LARGE_BUTTON,
    LINE,
    REST,
    SMALL_LINE,
    TITLE_LINE,
    columns,
    placed,
    row,
    rows,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import pinned, sheet, whole_page
from truc_game.ui.render.theme import BODY, FADED, FAINT, GOLD, LABEL, LEAD, NOTE, STRONG, TINY, TITLE
from truc_game.ui.render.widgets import Button, Look, Pager, Tool, back_tool, draw_tools
from truc_game.ui.scenes.competitions.bracket import team_names
from truc_game.ui.scenes.competitions.ending import EndingScene
from truc_game.ui.scenes.competitions.notebook import NotebookScene
from truc_game.ui.scenes.competitions.partner import draw_partner_choice
from truc_game.ui.scenes.competitions.standings import draw_standings
from truc_game.ui.scenes.competitions.words import division_name, division_rules, place_text, verdict_text
from truc_game.ui.scenes.open_table import after_offering_the_lesson
from truc_game.ui.shell.scene import Context, Scene

_BILL, _RIVALS, _PARTNER, _SCORE = 360, 130, 80, 40
_SEASONS_ON_A_PAGE = 10


class LeagueScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._league = self.player.league
        if not self.player.up_to_date:
            self.player.read_records()

    @property
    def first_focus(self) -> str:
        return "play"

    def update(self, seconds: float) -> bool:
        if self.player.up_to_date and (title := self.player.take_title(self._league.titles)):
            EndingScene(self.context, title).open()
        return False

    def _play(self) -> None:
        if record := self._league.next_match():
            after_offering_the_lesson(self.context, record.match.rules, partial(self.context.sit, record))

    def draw(self, canvas: Canvas) -> None:
        """A season that is over stays on the slate until the next has begun."""
        season, seasons = self._league.season, self._league.seasons
        standings, bill = row(whole_page(canvas), REST, _BILL)
        draw_standings(canvas, standings, seasons[-1] if seasons else season, self.settings.player)
        heading, middle, foot = stack(pinned(canvas, bill, lit=False), TITLE_LINE, REST, LARGE_BUTTON)
        if season in seasons:
            self._draw_evening(canvas, heading, middle, season)
        else:
            canvas.text(tr("Season {n}", n=season.number), heading, TITLE)
            self._draw_invitation(canvas, middle, season)
        self._draw_button(canvas, foot, season)
        tools = [back_tool(self.close), Tool("notebook", tr("Notebook"), self.opener(NotebookScene))]
        if any(each.over for each in seasons):
            tools.append(Tool("roll", tr("Past seasons"), self.opener(RollScene)))
        draw_tools(canvas, tools)

    def _draw_invitation(self, canvas: Canvas, box: FRect, season: Season) -> None:
        news, division, about, partner = stack(box, REST, LINE, 5 * LINE, _PARTNER)
        words = tr("Seven evenings, against seven other pairs. The first two go up, and the last two go down.")
        if self._league.seasons:
            words = verdict_text(self._league.seasons[-1])
        canvas.text(words, news, LEAD)
        canvas.text(division_name(season.division.number), division, STRONG)
        canvas.text(division_rules(season.division), about, BODY, down=0)
        draw_partner_choice(self.context, canvas, partner)

    def _draw_evening(self, canvas: Canvas, heading: FRect, box: FRect, season: Season) -> None:
        evening = season.evening
        against, rivals, last, results = stack(box, LINE, _RIVALS, LINE, REST)
        if evening:
            canvas.text(tr("Evening {n} of {all}", n=evening, all=EVENINGS), heading, TITLE)
            canvas.text(tr("Tonight's rivals"), against, LABEL.inked(FADED))
            for name, cell in zip(season.pairing(evening).teams[1], columns(rivals, 2), strict=True):
                picture, words, level = stack(cell, REST, LINE, SMALL_LINE, gap=0)
                canvas.face(name, Pose(), square(picture.center, picture.h))
                canvas.text(CHARACTERS[name].name, words, STRONG)
                canvas.text(level_name(rival(name, season.division.strong).level), level, NOTE)
        else:
            canvas.text(tr("The last evening"), heading, TITLE)
        if played := (evening or EVENINGS + 1) - 1:
            canvas.text(tr("Results of evening {n}", n=played), last, LABEL.inked(FADED), down=1)
            for table, line in enumerate(rows(results, TABLES, 0), 1):
                self._draw_result(canvas, line, season, played, table)

    def _draw_result(self, canvas: Canvas, line: FRect, season: Season, evening: int, table: int) -> None:
        outcome, teams = season.outcome(evening, table), season.pairing(evening, table).teams
        left, score, right = row(line, REST, _SCORE, REST, gap=GAP / 2)
        canvas.box(placed(line, (line.w, 1), down=0), FAINT)
        canvas.text("{}–{}".format(*outcome.score) if outcome else "…", score, STRONG)
        for side, (team, cell) in enumerate(zip(teams, (left, right), strict=True)):
            won = outcome and outcome.first_won != side
            names = team_names(team, self.settings.player).replace(", ", "\n")
            canvas.text(names, cell, LABEL if won else TINY, 1 - side)

    def _draw_button(self, canvas: Canvas, box: FRect, season: Season) -> None:
        if not self.player.up_to_date:
            canvas.text(tr("Reading your matches…"), box, BODY)
        elif season.evening is None and not self._league.playing:
            canvas.text(tr("The others are still playing…"), box, BODY)
        else:
            label = tr("Continue") if self._league.playing else tr("Play")
            Button("play", label, self._play, look=Look.MAIN).draw(canvas, box)


class RollScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seasons = [season for season in reversed(self.player.league.seasons) if season.over]
        self._pager = Pager(len(self._seasons), _SEASONS_ON_A_PAGE)

    def scroll(self, steps: int) -> None:
        self._pager.turn(steps)

    def draw(self, canvas: Canvas) -> None:
        lines, foot = stack(sheet(canvas, tr("Past seasons")), REST, CONTROL)
        seasons = self._seasons[self._pager.shown]
        for season, line in zip(seasons, rows(lines, _SEASONS_ON_A_PAGE, 0), strict=False):
            star, number, division, place, champions = row(line, LINE, 130, 170, REST, REST)
            canvas.box(placed(line, (line.w, 1), down=1), FAINT)
            if season.won:
                canvas.shape(square(star.center, LINE), art.STAR, GOLD)
            canvas.text(tr("Season {n}", n=season.number), number, STRONG, 0)
            canvas.text(division_name(season.division.number), division, BODY, 0)
            canvas.text(place_text(season), place, BODY, 0)
            names = team_names(season.standings[0].team, self.settings.player)
            canvas.text(tr("Champions: {names}", names=names), champions, NOTE, 0)
        self._pager.draw(canvas, placed(foot, (BUTTON_WIDTH, CONTROL)))
        draw_tools(canvas, [back_tool(self.close)])
