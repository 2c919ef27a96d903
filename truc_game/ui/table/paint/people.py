"""The people behind the table, their names, whose word it is, and the mà."""

from pygame import FRect

from truc_game.i18n import tr
from truc_game.prose.words import level_name
from truc_game.ui.render.boxes import inset, square
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Arm, Gaze, Mood, Pose
from truc_game.ui.render.life import Life
from truc_game.ui.render.sitter import Chair, draw_body, draw_head_and_arms
from truc_game.ui.render.theme import GOLD, LABEL, STRONG, team_chalk
from truc_game.ui.table import pace
from truc_game.ui.table.narration import name_of
from truc_game.ui.table.paint.easel import Easel
from truc_game.ui.table.places import Held
from truc_game.ui.table.tableau import Tableau

_HALO = 2.0  # times the height of the head


def paint_people(easel: Easel, life: Life, show_turn: bool) -> None:
    canvas, table, layout = easel[:3]
    chairs = {seat: chair for seat in table.others if (chair := layout.seat(seat).chair)}
    if show_turn and table.to_act in chairs:
        head = chairs[table.to_act].head
        canvas.image("table/burst.webp", square(head.center, _HALO * head.h), opacity=0.5)
    figures = [(seat, chairs[seat], pose_of(table, chairs, life, seat), _lean(easel, seat)) for seat in chairs]
    for seat, chair, pose, lean in figures:
        draw_body(canvas, chair, table.sitters[seat].character, pose, lean)
    for seat, chair, pose, lean in figures:
        draw_head_and_arms(canvas, chair, table.sitters[seat].character, pose, _fan(easel, seat), lean)
        if easel.explain:
            role = tr("Your partner") if table.is_ours(seat) else tr("Your rival")
            tip = f"{role} · {level_name(table.sitters[seat].level)}"
            canvas.spot(Spot(f"seat:{seat}", chair.head, tip=tip, focusable=False))


def pose_of(table: Tableau, chairs: dict[int, Chair], life: Life, seat: int) -> Pose:
    act, made, deciding = table.acts.get(seat), table.signalling.get(seat), table.to_act == seat
    gesture = act.gesture if act else Arm.REST
    if gesture is Arm.REST and not table.held_by(seat):
        gesture = Arm.EMPTY
    elif not act and deciding and table.hand and table.hand.waiting:
        gesture = Arm.THINK
    if made:
        gaze = (
            Gaze.AHEAD if table.is_ours(seat) else _towards(chairs[seat], chairs.get((seat + 2) % table.rules.players))
        )
    elif not act and table.held_by(seat) and (deciding or life.glancing == seat):
        gaze = Gaze.DOWN
    else:
        gaze = _towards(chairs[seat], chairs.get(_in_the_eye(table, seat)))
    return Pose(gaze, act.mood if act else Mood.CALM, made.word if made else None, gesture, life.blinking == seat)


def _in_the_eye(table: Tableau, seat: int) -> int:
    """Whom a seat looks at: someone who leans in, a rival who is being watched, whoever has the word, or the player."""
    leaning = [other for other, act in table.acts.items() if act.leans and other != seat]
    if table.watching and table.hand and not table.hand.plays and not leaning:  # while there are signals to catch
        return table.watching[seat]
    return leaning[-1] if leaning else table.seat if table.to_act is None else table.to_act


def _towards(own: Chair, other: Chair | None) -> Gaze:
    if other is None or other == own:
        return Gaze.AHEAD
    return Gaze.EAST if other.x > own.x else Gaze.WEST


def _lean(easel: Easel, seat: int) -> float:
    act = easel.table.acts.get(seat)
    return easel.progress(act.since, pace.APPEAR) if act and act.leans and not easel.still else 0


def _fan(easel: Easel, seat: int) -> list[int]:
    """The backs in a figure's hand. A card that is on its way there, or turned up, is drawn with the other cards."""
    table = easel.table
    held = [
        sprite for sprite in table.held_by(seat) if sprite.card is None and (easel.still or sprite.lands <= table.now)
    ]
    return [sprite.place.slot for sprite in held if isinstance(sprite.place, Held)]


def paint_medallion(canvas: Canvas, table: Tableau, seat: int, box: FRect, pose: Pose | None = None) -> None:
    """A seat's face, in a ring of its team's colour."""
    canvas.disc(box, team_chalk(table.is_ours(seat)))
    canvas.face(table.sitters[seat].character, pose or Pose(), inset(box, 0.05 * box.w))


def paint_names(easel: Easel, show_turn: bool, show_ma: bool) -> None:
    """In chalk on the cloth: in gold for whoever has the word."""
    canvas, table, layout = easel[:3]
    for seat in table.others:
        words, room = name_of(table, seat, 10), layout.seat(seat).name
        if show_ma and table.hand is not None and table.hand.ma == seat:
            words = tr("{name} · first", name=words) if easel.explain else tr("{name} · mà", name=words)
            if easel.explain:
                canvas.spot(
                    Spot("ma", room, tip=tr("The first player (mà) leads in this hand, and wins any tie that is left."))
                )
        colour = GOLD if show_turn and table.to_act == seat else team_chalk(table.is_ours(seat))
        canvas.text(words, room, (STRONG if table.rules.players <= 4 else LABEL).inked(colour))
