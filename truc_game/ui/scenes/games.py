"""The casino's notice board, with a bill for each kind of game."""

from pygame import FRect

from truc_game.formats.kinds import DAYS_HANDS, EVENINGS
from truc_game.i18n import tr
from truc_game.play import clock
from truc_game.play.competitions.tour.stops import open_stops, won_stops
from truc_game.play.player import Player
from truc_game.prose.days import month_name
from truc_game.ui.render.boxes import GAP, LINE, REST, columns, inset, placed, row, rows, stack
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.furniture import board, calendar_leaf, pinned, slate, whole_page
from truc_game.ui.render.theme import BODY, CHALK, GOLD, POSTER, TITLE
from truc_game.ui.render.widgets import back_tool, draw_tools
from truc_game.ui.scenes.competitions.days import DaysScene
from truc_game.ui.scenes.competitions.league import LeagueScene
from truc_game.ui.scenes.competitions.tour import MAP_SHAPE, TourScene
from truc_game.ui.scenes.new_match import NewMatchScene
from truc_game.ui.shell.scene import Scene

_BOARD = (930, 420)
_FAN, _FAN_CARD = ("7o", "1b", "1e"), 76
_LEAF = (156, 164)
_WINS = (6, 5, 5, 3, 2)  # chalked on the league's bill


def tour_note(player: Player) -> str:
    if stop := player.road.playing_at:
        return tr("A match waits at {town}", town=stop.town)
    following = open_stops(player.career)[-1]
    return tr("Every stop is won") if following in won_stops(player.career) else tr("Next: {town}", town=following.town)


def league_note(player: Player) -> str:
    season = player.league.season
    if season not in player.league.seasons:
        return tr("Seven evenings at the casino")
    return tr("Evening {n} of {all}", n=season.evening or EVENINGS, all=EVENINGS)


def days_note(player: Player) -> str:
    if playing := player.calendar.playing:
        return tr("Hand {n} of {hands}", n=max(len(playing.match.hands), 1), hands=DAYS_HANDS)
    return tr("Played for today") if clock.today() in player.career.days else tr("Eight hands against the master")


class GamesScene(Scene):
    @property
    def first_focus(self) -> str:
        return "new"

    def draw(self, canvas: Canvas) -> None:
        bills = (
            ("new", tr("New match"), tr("Choose the table and the company"), NewMatchScene, _draw_cards),
            ("league", tr("The league"), league_note(self.player), LeagueScene, _draw_slate),
            ("tour", tr("The tour"), tour_note(self.player), TourScene, _draw_map),
            ("days", tr("The day's deals"), days_note(self.player), DaysScene, _draw_leaf),
        )
        cells = columns(board(canvas, placed(whole_page(canvas), _BOARD, down=0.3)), len(bills))
        for (name, title, note, scene, draw_picture), cell in zip(bills, cells, strict=True):
            lit = canvas.spot(Spot(name, cell, self.opener(scene)))
            heading, picture, words = stack(pinned(canvas, cell, lit), 2 * LINE + GAP, REST, 3 * LINE)
            canvas.text(title, heading, TITLE)
            draw_picture(canvas, picture)
            canvas.text(note, words, BODY)
        draw_tools(canvas, [back_tool(self.close)])


def _draw_cards(canvas: Canvas, box: FRect) -> None:
    for off, card in enumerate(_FAN, -1):
        canvas.card(card, box.move(off * _FAN_CARD * 0.42, abs(off) * GAP).center, _FAN_CARD, -13 * off)


def _draw_slate(canvas: Canvas, box: FRect) -> None:
    lines = rows(inset(slate(canvas, placed(box, _LEAF)), GAP), len(_WINS))
    for place, (wins, line) in enumerate(zip(_WINS, lines, strict=True), 1):
        number, *strokes = row(line, LINE, *[3] * wins, REST)
        canvas.text(str(place), number, BODY.inked(GOLD if place == 1 else CHALK))
        for stroke in strokes[:-1]:
            canvas.box(stroke, GOLD if place == 1 else CHALK, 1)


def _draw_map(canvas: Canvas, box: FRect) -> None:
    canvas.image("tour/map.webp", placed(box, (box.h * MAP_SHAPE, box.h)))


def _draw_leaf(canvas: Canvas, box: FRect) -> None:
    today = clock.today()
    canvas.text(str(today.day), calendar_leaf(canvas, placed(box, _LEAF), month_name(today)), POSTER)
