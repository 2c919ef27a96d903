"""The question with which the game opens in a household of two or more."""

from truc_game.i18n import tr
from truc_game.play.household import Switch
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.theme import TITLE
from truc_game.ui.render.widgets import ribbon
from truc_game.ui.scenes.household.members import IN_A_ROW, Pages, draw_members, members
from truc_game.ui.scenes.title import Doorway, greet
from truc_game.ui.shell.scene import Context

_QUESTION, _CARDS = (-200, 316, 400, 76), (-420, 408, 840, 160)  # on the cloth


def ask_who(context: Context) -> None:
    """One person alone is not asked."""
    if len(context.household.members) > 1:
        WhoScene(context).open()
    else:
        greet(context)


class WhoScene(Doorway):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages(members(context), IN_A_ROW)

    @property
    def first_focus(self) -> str:
        return f"player:{self._pages.shown[0].number}"

    def _pick(self, number: int) -> None:
        if number == self.context.household.present:
            self.close()
            greet(self.context)
        else:
            self.context.household.ask(Switch(number))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        ribbon(canvas, cloth_box(canvas, *_QUESTION), tr("Who is playing?"), TITLE)
        draw_members(canvas, cloth_box(canvas, *_CARDS), self._pages, self.context.household.present, self._pick)
