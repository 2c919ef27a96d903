"""The moments at which the table stops: a falta, a joc fora, a play-off, the count, and a cama won."""

from math import cos, sin

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.words import cry, points_text
from truc_game.rules.events import CamaWon
from truc_game.rules.moves import Call
from truc_game.ui.render.boxes import GAP, REST, WIDE_GAP, Point, placed, rows, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.theme import BANNER, INK, LEAD, NOTE, RED, team_colour
from truc_game.ui.render.widgets import ribbon
from truc_game.ui.table import pace
from truc_game.ui.table.narration import gain_text, reason_text
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.tableau import PlayOff, Tableau

_RIBBON = (470, 100)
_UNROLL, _UNROLL_STEPS = 0.22, 4
_COUNT_ROW = 50


def paint_count(easel: Easel, room: FRect) -> None:
    """Who scores what, and why."""
    canvas, table = easel.canvas, easel.table
    if not table.counting:
        return
    box = placed(room, (room.w, min(len(table.account) * _COUNT_ROW + GAP, room.h)), down=1)
    canvas.panel(box)
    for scored, line in zip(table.account, rows(box.inflate(-WIDE_GAP, -GAP), len(table.account), 0), strict=True):
        gain, reason = stack(line, 0.42 * line.h, REST, gap=0)
        colour = team_colour(scored.team is table.team)
        canvas.text(gain_text(table, scored.team, scored.points), gain, LEAD.inked(colour), 0)
        canvas.text(reason_text(table, scored), reason, NOTE.inked(INK), 0, 0)


def _announcement(table: Tableau, about: Call | CamaWon | PlayOff, explain: bool) -> tuple[str, str, str]:
    """Its words, their colour, and the line under them."""
    assert table.hand is not None
    if isinstance(about, CamaWon):
        ours = about.team is table.team
        cames = tr("Legs: {ours}–{theirs}", ours=about.cames[table.team], theirs=about.cames[table.team.rivals])
        words = tr("The leg is yours!") if ours else tr("They take the leg")
        return words, team_colour(ours), cames if table.rules.cames > 1 else ""
    if isinstance(about, PlayOff):
        return tr("One over the other"), INK, tr("Lay your best card, with the other beneath it.") if explain else ""
    return cry(about), RED, tr("For {stake}", stake=points_text(table.hand.worth(about), table.rules.cama))


def paint_banner(easel: Easel) -> None:
    canvas, table = easel.canvas, easel.table
    if table.banner is None or table.hand is None:
        return
    about, since = table.banner
    words, colour, note = _announcement(table, about, easel.explain)
    share = max(round(easel.progress(since, _UNROLL) * _UNROLL_STEPS), 1) / _UNROLL_STEPS
    box = placed(easel.layout.trick, (_RIBBON[0] * share, _RIBBON[1]))
    with canvas.flying():  # it passes in a second or two
        ribbon(canvas, box, words if share == 1 else "", BANNER.inked(colour), note if share == 1 else "")
        if isinstance(about, CamaWon) and about.team is table.team and not easel.still:
            scatter(canvas, box.center, table.now - since)


def scatter(canvas: Canvas, centre: Point, seconds: float) -> None:
    """Oranges and coins thrown in the air."""
    for index in range(24):
        angle, speed = index * 2.4, 190 + 47 * (index % 6)
        x = centre[0] + speed * 1.4 * sin(angle) * pace.eased(seconds / 1.6)
        y = centre[1] - speed * abs(cos(angle)) * pace.eased(seconds / 1.1) + 170 * seconds**2
        canvas.image("cards/suits/o.webp" if index % 3 else "table/cama.webp", square((x, y), 30 if index % 3 else 40))
