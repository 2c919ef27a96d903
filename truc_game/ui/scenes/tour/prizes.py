"""What the tour has given: trophies, cloths and card backs, and the slip that announces a stop's."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import tr
from truc_game.play.competitions.tour.stops import Stop, tour, won_stops
from truc_game.storage.career import Career
from truc_game.storage.settings import Settings, SettingsFile
from truc_game.ui.render.canvas import Canvas, Spot
from truc_game.ui.render.figure import Mood, Pose
from truc_game.ui.render.room import Decor
from truc_game.ui.render.theme import BODY, FADED, GOLD, INK, RED, SHADED, SMALL, STRONG, Type
from truc_game.ui.render.widgets import Action, button, columns, label, sheet, square
from truc_game.ui.scenes.dialog import slip
from truc_game.ui.shell.scene import Routes, Scene

_TROPHY = (70, 91)


def chosen_decor(settings: Settings, career: Career) -> Decor:
    """A cloth or a back that has not been won is not used."""
    won, usual = won_stops(career), Decor()
    cloth = settings.cloth if settings.cloth and any(stop.cloth == settings.cloth for stop in won) else usual.cloth
    back = settings.back if settings.back and any(stop.back == settings.back for stop in won) else usual.back
    return usual._replace(cloth=cloth, back=back)


def _draw_cloth(canvas: Canvas, cloth: str, box: FRect) -> None:
    canvas.box(box.inflate(5, 5), INK, 3)
    canvas.image(f"cloth/{cloth}/swatch.webp", box)
    canvas.box(box.inflate(-12, -12), GOLD, 5, 1)


class PrizesScene(Scene):
    def __init__(self, routes: Routes, career: Career, settings: SettingsFile) -> None:
        super().__init__(routes)
        self._career, self._settings = career, settings

    def draw(self, canvas: Canvas) -> None:
        room, won, stops = sheet(canvas, tr("Prizes"), self.close), won_stops(self._career), tour().stops
        for stop, cell in zip(stops, columns(FRect(room.x, room.y + 6, room.w, 140), len(stops), 6), strict=True):
            trophy = FRect((0, 0), _TROPHY).move_to(midtop=cell.midtop)
            canvas.image(f"tour/trophy-{stop.name}.webp", trophy, 1 if stop in won else 0.16)
            canvas.text(
                stop.town,
                FRect(cell.x, trophy.bottom + 4, cell.w, 40),
                STRONG._replace(size=15) if stop in won else SMALL,
                down=0,
            )
        decor = chosen_decor(self._settings.now, self._career)
        for kind, title, top in (
            ("cloth", tr("The cloth"), room.y + 160),
            ("back", tr("The cards' backs"), room.y + 322),
        ):
            label(canvas, title, FRect(room.x, top, room.w, 24))
            prizes: list[tuple[str, Stop | None]] = [(getattr(Decor(), kind), None)]
            prizes += [(getattr(stop, kind), stop) for stop in stops if getattr(stop, kind)]
            for (name, giver), cell in zip(
                prizes, columns(FRect(room.x, top + 28, room.w, 126), len(prizes), 10), strict=True
            ):
                self._draw_choice(
                    canvas, kind, name, cell, None if giver in won else giver, name == getattr(decor, kind)
                )

    def _draw_choice(
        self, canvas: Canvas, kind: str, name: str, cell: FRect, to_win: Stop | None, chosen: bool
    ) -> None:
        if to_win:
            canvas.box(cell, SHADED, 8)
            canvas.text(tr("Win at {town}", town=to_win.town), cell.inflate(-20, -20), Type(15, FADED))
            return
        lit = canvas.spot(Spot(f"{kind}:{name}", cell, partial(self._settings.change, **{kind: name})))
        canvas.box(cell, GOLD if lit else SHADED, 8)
        if chosen:
            canvas.box(cell, RED, 8, 3)
        if kind == "cloth":
            _draw_cloth(canvas, name, cell.inflate(-34, -34))
        else:
            canvas.card(name, cell.center, 66)


class PrizeSlip(Scene):
    over = True

    def __init__(self, routes: Routes, stop: Stop, then: Action) -> None:
        super().__init__(routes)
        self._stop, self._then = stop, then

    @property
    def first_focus(self) -> str:
        return "ok"

    def leave(self) -> None:
        self._then()

    def draw(self, canvas: Canvas) -> None:
        stop = self._stop
        room = slip(canvas, (620, 330), tr("You have won at {town}!", town=stop.town))
        trophy, friend, decor = columns(room.move_to(h=room.h - 52), 3, 14)
        canvas.image("table/burst.webp", square((trophy.centerx, trophy.y + 56), 150))
        canvas.image(
            f"tour/trophy-{stop.name}.webp", FRect(0, 0, 84, 109).move_to(center=(trophy.centerx, trophy.y + 56))
        )
        canvas.face(stop.wins_over, Pose(mood=Mood.GLAD), square((friend.centerx, friend.y + 56), 104))
        if stop.cloth:
            _draw_cloth(canvas, stop.cloth, FRect(0, 0, 130, 90).move_to(center=(decor.centerx, decor.y + 56)))
        elif stop.back:
            canvas.card(stop.back, (decor.centerx, decor.y + 56), 68)
        captions = (
            tr("A trophy for the shelf at the casino."),
            tr("{name} will now play beside you.", name=CHARACTERS[stop.wins_over].name),
            tr("Choose it under Prizes.") if stop.cloth or stop.back else "",
        )
        for words, cell in zip(captions, (trophy, friend, decor), strict=True):
            canvas.text(words, FRect(cell.x, cell.y + 118, cell.w, cell.h - 118), BODY, down=0)
        box = FRect(0, 0, 220, 42).move_to(midbottom=room.midbottom)
        button(canvas, "ok", box, tr("Carry on"), self.close, strong=True, keys=(pygame.K_ESCAPE,))
