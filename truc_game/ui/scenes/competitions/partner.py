"""The choice of a partner for a competition."""

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.competitions.pairing import partner
from truc_game.play.competitions.tour.stops import partners_by_choice
from truc_game.prose.words import level_name, temperament_name
from truc_game.ui.render.boxes import CONTROL, GAP, REST, row, square, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.theme import FADED, LABEL, NOTE
from truc_game.ui.render.widgets import stepper
from truc_game.ui.shell.scene import Context


def draw_partner_choice(context: Context, canvas: Canvas, box: FRect) -> None:
    sitter = partner(partners_by_choice(context.player.career, context.settings.now)[0])
    picture, rest = row(box, box.h - GAP, REST)
    canvas.face(sitter.character, Pose(), square(picture.center, picture.w))
    heading, name, about = stack(rest, REST, CONTROL, REST, gap=2)
    canvas.text(tr("Choose a partner"), heading, LABEL.inked(FADED), 0)
    stepper(canvas, "partner", name, sitter.name, context.player.change_partner)
    words = f"{level_name(sitter.level)} · {temperament_name(CHARACTERS[sitter.character].temperament)}"
    canvas.text(words, about, NOTE, 0)
