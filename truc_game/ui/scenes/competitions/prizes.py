"""What the tour has given: trophies, cloths and card backs, and the popup that announces a stop's."""

from functools import partial

from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.competitions.tour.stops import Stop, tour, won_stops
from truc_game.prose.prizes import decor_name, trophy_name
from truc_game.storage.career import Career
from truc_game.storage.settings import Settings
from truc_game.ui.render import art
from truc_game.ui.render.boxes import (
    BUTTON,
    GAP,
    LINE,
    REST,
    SMALL_LINE,
    WIDE_GAP,
    columns,
    inset,
    placed,
    square,
    stack,
)
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.furniture import popup, sheet
from truc_game.ui.render.room import Decor
from truc_game.ui.render.theme import BODY, FADED, GOLD, INK, LABEL, NOTE, RED, SHADED
from truc_game.ui.render.widgets import Action, back_tool, draw_tools
from truc_game.ui.scenes.dialog import Popup
from truc_game.ui.shell.scene import Context, Scene

_TROPHY, _SHELF, _POPUP = (70, 91), 140, (560, 240)


def chosen_decor(settings: Settings, career: Career) -> Decor:
    """A cloth or a back that has not been won is not used."""
    won, usual = won_stops(career), Decor()
    cloth = settings.cloth if settings.cloth and any(stop.cloth == settings.cloth for stop in won) else usual.cloth
    back = settings.back if settings.back and any(stop.back == settings.back for stop in won) else usual.back
    return usual._replace(cloth=cloth, back=back)


class PrizesScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        won, stops = won_stops(self.player.career), tour().stops
        shelf, *lines = stack(sheet(canvas, tr("Prizes")).inflate(0, -GAP), _SHELF, REST, REST)
        for stop, cell in zip(stops, columns(shelf, len(stops)), strict=True):
            picture, town = stack(cell, _TROPHY[1], REST, gap=GAP / 2)
            canvas.image(f"tour/trophy-{stop.name}.webp", placed(picture, _TROPHY), 1 if stop in won else 0.16)
            canvas.text(
                trophy_name(stop.name) if stop in won else stop.town, town, LABEL if stop in won else NOTE, down=0
            )
        decor = chosen_decor(self.settings, self.player.career)
        for (kind, title), line in zip(
            {"cloth": tr("The cloth"), "back": tr("The cards' backs")}.items(), lines, strict=True
        ):
            heading, line = stack(line, LINE, REST, gap=GAP / 2)
            canvas.text(title, heading, LABEL.inked(FADED), 0)
            prizes: list[tuple[str, Stop | None]] = [(getattr(Decor(), kind), None)]
            prizes += [(getattr(stop, kind), stop) for stop in stops if getattr(stop, kind)]
            for (name, giver), cell in zip(prizes, columns(line, len(prizes)), strict=True):
                if giver and giver not in won:
                    canvas.box(cell, SHADED, GAP)
                    canvas.text(tr("Win at {town}", town=giver.town), inset(cell), NOTE)
                else:
                    self._draw_choice(canvas, kind, name, cell, name == getattr(decor, kind))
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_choice(self, canvas: Canvas, kind: str, name: str, cell: FRect, chosen: bool) -> None:
        lit = canvas.spot(Spot(f"{kind}:{name}", cell, partial(self.context.settings.change, **{kind: name})))
        canvas.box(cell, GOLD if lit else SHADED, GAP)
        if chosen:
            canvas.box(cell, RED, GAP, 3)
        picture, caption = stack(inset(cell), REST, SMALL_LINE, gap=GAP / 2)
        _draw_decor(canvas, kind, name, picture.inflate(-2 * GAP, -GAP))
        canvas.text(decor_name(name), caption, NOTE)


def _draw_decor(canvas: Canvas, kind: str, name: str, box: FRect) -> None:
    if kind == "cloth":
        canvas.box(inset(box, -2.5), INK, 3)
        canvas.image(f"cloth/{name}/swatch.webp", box)
        canvas.box(inset(box, 6), GOLD, 5, 1)
    else:
        canvas.card(name, box.center, box.h / art.CARD_RATIO)


class PrizePopup(Popup):
    def __init__(self, context: Context, stop: Stop, then: Action) -> None:
        super().__init__(context)
        self._stop, self._then = stop, then

    def leave(self) -> None:
        self._then()

    def draw(self, canvas: Canvas) -> None:
        stop = self._stop
        room = popup(canvas, _POPUP, tr("You have won at {town}!", town=stop.town))
        pictures, captions, foot = stack(room, _TROPHY[1] + GAP, REST, BUTTON, gap=GAP + 4)
        trophy, friend, decor = columns(pictures, 3, WIDE_GAP)
        canvas.image("table/burst.webp", square(trophy.center, trophy.h + GAP))
        canvas.image(f"tour/trophy-{stop.name}.webp", placed(trophy, _TROPHY))
        canvas.face(stop.wins_over, Pose(mood=Mood.GLAD), square(friend.center, friend.h))
        if stop.cloth or stop.back:
            _draw_decor(canvas, "cloth" if stop.cloth else "back", stop.cloth or stop.back, decor.inflate(-BUTTON, 0))
        lines = (
            tr("{prize}, for the shelf at the casino.", prize=trophy_name(stop.name)),
            tr("{name} will now play beside you.", name=CHARACTERS[stop.wins_over].name),
            tr("{prize}: choose it under Prizes.", prize=decor_name(stop.cloth or stop.back))
            if stop.cloth or stop.back
            else "",
        )
        for words, cell in zip(lines, columns(captions, 3, WIDE_GAP), strict=True):
            canvas.text(words, cell, BODY, down=0)
        self.draw_done(canvas, foot, tr("Carry on"))
