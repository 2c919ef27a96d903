"""A title's ending, with the people who were in it, and the photograph that it leaves on the casino's wall."""

from pygame import FRect

from truc_game.formats.record import Sitter
from truc_game.i18n import tr
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.pairing import partner, rival
from truc_game.play.competitions.titles import Title
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.match.voices import Occasion
from truc_game.rules.house import Rules
from truc_game.ui.render.boxes import GAP, LARGE_BUTTON, REST, columns, inset, row, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Arm, Mood, Pose
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.theme import GOLD, INK, LEAD, TINY, TITLE
from truc_game.ui.render.widgets import Button, Look, ribbon
from truc_game.ui.scenes.competitions.bracket import team_names
from truc_game.ui.scenes.competitions.words import title_caption, title_text
from truc_game.ui.shell.scene import Context
from truc_game.ui.sound.files import Tune
from truc_game.ui.table.paint.events import scatter
from truc_game.ui.table.paint.people import paint_people
from truc_game.ui.table.scene import TableScene
from truc_game.ui.table.tableau import Bubble, Remark, Tableau
from truc_game.ui.table.timeline import Script

_SPEECH, _CONFETTI = 3.0, 3.0  # seconds
_RIBBON, _PAGE = (-270, 290, 540, 96), (-330, 350, 660, 236)  # on the cloth
_ON_THE_WALL, _STEP = (350, 2, 122, 78), -128  # the first photograph, and the way to the next
_SEPIA, _PLAQUE = "#d8bf92", 0.3  # the plaque's share of a photograph's height


def draw_photograph(canvas: Canvas, box: FRect, title: Title, player: Sitter, times: int = 1) -> None:
    canvas.panel(box, edge=INK, grain="wood")
    inside = inset(box, box.h / 14)
    picture, plaque = stack(inside, REST, inside.h * _PLAQUE, gap=2)
    canvas.box(picture, _SEPIA)
    faces = seated_among([(title.partner,)], player).character, title.partner
    for name, cell in zip(faces, columns(inset(picture, 2), 2, 0), strict=True):
        canvas.face(name, Pose(mood=Mood.GLAD), square(cell.center, min(cell.size)))
    canvas.box(plaque, GOLD, 2)
    style = LEAD if plaque.h > LARGE_BUTTON / 2 else TINY.inked(INK)
    canvas.text(title_caption(title) + (f" ×{times}" if times > 1 else ""), plaque, style)


def hang_photographs(canvas: Canvas, competitions: list[list[Title]], player: Sitter) -> None:
    """One for each competition that has a title: its latest in the highest division."""
    for at, titles in enumerate(filter(None, competitions)):
        best = min(reversed(titles), key=lambda title: title.division or 0)
        times = sum(title.division == best.division for title in titles)
        draw_photograph(canvas, cloth_box(canvas, *_ON_THE_WALL).move(at * _STEP, 0), best, player, times)


class EndingScene(TableScene):
    def __init__(self, context: Context, title: Title) -> None:
        first, second = map(rival, title.runners_up)
        self._player = seated_among([title.runners_up, (title.partner,)], context.settings.now.player)
        super().__init__(context, Tableau(Rules(), 0, (self._player, first, partner(title.partner), second)))
        self.title, self._seconds = title, 0.0
        self.music, self.room = Tune.DANSA, "" if title.division else tour().stops[-1].name
        self.table.timeline.then(self._speeches())

    @property
    def first_focus(self) -> str | None:
        return None if self.director.busy else "done"

    def _speeches(self) -> Script:
        """The runners-up, and last the partner, whose words stay."""
        reactions, (mate,) = self.director.reactions, self.table.rules.teammates(self.table.seat)
        reactions.act(mate, Mood.GLAD, Arm.CHEER, None)
        for seat in (*self.table.rules.rivals(self.table.seat), mate):
            occasion = Occasion.TITLE_WON if seat == mate else Occasion.TITLE_CONCEDED
            if seat != mate:
                reactions.act(seat, Mood.GLAD, Arm.SHRUG, None)
            if said := self.context.voices.remark(occasion, {seat: self.table.sitters[seat].character}):
                reactions.speak(seat, Bubble(Remark(said[1])))
            yield 0 if seat == mate else _SPEECH / self.director.pace
        self.stack.renew()

    def update(self, seconds: float) -> bool:
        self._seconds += seconds
        return super().update(seconds) or self._seconds < _CONFETTI + seconds

    def draw(self, canvas: Canvas) -> None:
        easel, page = self.easel(canvas, explain=False), cloth_box(canvas, *_PAGE)
        paint_people(easel, self.life, show_turn=False)
        canvas.panel(page, ornate=True)
        names = team_names(("", self.title.partner), self._player)
        ribbon(canvas, cloth_box(canvas, *_RIBBON), title_text(self.title), TITLE, names)
        photograph, side = row(stack(inset(page, 3 * GAP), 2 * GAP, REST)[1], 236, REST, gap=3 * GAP)
        draw_photograph(canvas, photograph, self.title, self._player)
        words, button = stack(side, REST, LARGE_BUTTON)
        canvas.text(
            tr("Someone fetches a camera. From tonight your photograph hangs on the casino's wall."), words, LEAD
        )
        Button("done", tr("Carry on"), self.close, look=Look.MAIN).draw(canvas, button)
        self.draw_air(easel)
        if self._seconds < _CONFETTI and not self.settings.reduced_motion:
            with canvas.flying():
                scatter(canvas, easel.layout.trick.midtop, self._seconds)
