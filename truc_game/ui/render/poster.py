"""The title's picture: the game's name on the cloth, and three regulars. The first frame has the name alone."""

from pygame import FRect

from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Arm, Gaze, Mood, Pose
from truc_game.ui.render.furniture import cloth_box
from truc_game.ui.render.life import Life
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms

_FAN = (("7o", -352, 452, 24), ("7e", -314, 434, 9), ("1b", -272, 432, -6), ("1e", -234, 446, -21))
_FAN_WIDTH = 78
REGULARS = (
    ("batiste", 326, Pose(mood=Mood.SMUG)),
    ("amparo", 0, Pose(mood=Mood.GLAD)),
    ("consol", -326, Pose(gesture=Arm.THINK)),
)
_SCALE = 0.76


def draw_poster(canvas: Canvas) -> None:
    for card, x, y, degrees in _FAN:
        canvas.card(card, cloth_box(canvas, x, y, 0, 0).topleft, _FAN_WIDTH, degrees)
    sign = cloth_box(canvas, -130, 284, 260, 128)
    canvas.panel(sign, ornate=True)
    canvas.image("table/logo.webp", FRect(0, 0, 182, 106).move_to(center=sign.center))


def draw_regulars(canvas: Canvas, life: Life) -> None:
    for index, (character, across, usual) in enumerate(REGULARS):
        chair = Chair.at(canvas.window, across, _SCALE)
        pose = usual._replace(blink=life.blinking == index, gaze=Gaze.DOWN if life.glancing == index else Gaze.AHEAD)
        draw_body(canvas, chair, character, pose)
        draw_head_and_arms(canvas, chair, character, pose, range(3))
