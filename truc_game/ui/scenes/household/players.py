"""The household's players: changing to another, adding one, starting afresh, leaving, and bringing files back."""

from functools import partial

import pygame
from pygame import FRect

from truc_game.i18n import language, tr, trn
from truc_game.play.household import Add, BringBack, PutAway, Remove, StartAfresh, Switch, Wish
from truc_game.storage.settings import PORTRAITS
from truc_game.ui.render.boxes import BUTTON, GAP, LARGE_BUTTON, LINE, REST, WIDE_GAP, columns, placed, row, rows, stack
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Pose
from truc_game.ui.render.furniture import slate, whole_page
from truc_game.ui.render.theme import BODY, CHALK, DIM_CHALK, LEAD, NOTE
from truc_game.ui.render.widgets import Button, Look, back_tool, draw_buttons, draw_tools
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.scenes.household.members import IN_A_ROW, Pages, draw_members, members, name_of
from truc_game.ui.scenes.name_entry import NameEntry
from truc_game.ui.shell.scene import Context, Scene
from truc_game.ui.shell.window import chosen_language

_PLAYERS_SLATE, _CARDS = (820, 400), 160
_PUT_AWAY_WIDTH, _AROUND_THE_ROWS, _ROWS, _BRING_BACK = 700, 112, 5, 170


def _confirm(context: Context, title: str, words: str, label: str, wish: Wish) -> None:
    options = [Option("sure", label, partial(context.household.ask, wish)), Option("cancel", tr("Cancel"))]
    Dialog(context, title, words, options).open()


def refuse_unsaved(context: Context, wish: Wish) -> None:
    """The disk has not taken all of the present player's files. Only a change of player can go ahead without."""
    if isinstance(wish, Switch):
        words = tr("Truc has not been able to save everything. What it could not save will be lost.")
        _confirm(context, tr("Change player?"), words, tr("Change player"), Switch(wish.number, anyway=True))
    else:
        words = tr(
            "Truc has not been able to save everything, so nothing has been changed. Try again once it can save."
        )
        Dialog(context, tr("About your files"), words, [Option("ok", tr("Carry on"))]).open()


class PlayersScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._household, self._members = context.household, members(context)
        self._pages = Pages(self._members, IN_A_ROW)

    def _pick(self, number: int) -> None:
        if number == self._household.present:
            self.close()
        else:
            self._household.ask(Switch(number))

    def _ask_to_start_afresh(self) -> None:
        words = tr(
            "{name}: your lessons, matches, trophies and settings are put away, and you begin again with the same "
            "name. Nothing is deleted: you can bring them back from Players, in Settings.",
            name=name_of(self._members[0]),
        )
        _confirm(self.context, tr("Start afresh?"), words, tr("Start afresh"), StartAfresh())

    def _ask_to_remove(self) -> None:
        words = tr(
            "{name} leaves the list, and their lessons, matches, trophies and settings are put away. "
            "Nothing is deleted: anyone can bring them back from Players, in Settings.",
            name=name_of(self._members[0]),
        )
        _confirm(self.context, tr("Remove from the list?"), words, tr("Remove"), Remove())

    def _buttons(self) -> list[Button]:
        buttons = [
            Button("add", tr("Add a player"), self.opener(NewPlayer)),
            Button("afresh", tr("Start afresh"), self._ask_to_start_afresh),
        ]
        if len(self._members) > 1:
            buttons.append(Button("remove", tr("Remove me"), self._ask_to_remove))
        if self._household.put_away:
            buttons.append(Button("put-away", tr("Bring back…"), self.opener(PutAwayScene)))
        return [button._replace(look=Look.QUIET) for button in buttons]

    def draw(self, canvas: Canvas) -> None:
        room = slate(canvas, placed(whole_page(canvas), _PLAYERS_SLATE, down=0.3), tr("Players"))
        cards, words, foot = stack(room, _CARDS, REST, BUTTON, gap=WIDE_GAP / 2)
        draw_members(canvas, cards, self._pages, self._household.present, self._pick)
        about = tr("Each person has their own lessons, matches, trophies and settings.")
        canvas.text(about, words, BODY.inked(DIM_CHALK))
        buttons = self._buttons()
        draw_buttons(canvas, buttons, columns(foot, len(buttons)))
        draw_tools(canvas, [back_tool(self.close)])


class NewPlayer(NameEntry):
    """Nobody is added until it is done, and the present player's own name and portrait stay as they are."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        taken = {member.portrait for member in members(context)}
        self.title, self.name = tr("Add a player"), ""
        self.portrait = next((portrait for portrait in PORTRAITS if portrait not in taken), PORTRAITS[0])

    def choose(self, portrait: str) -> None:
        self.portrait = portrait

    def leave(self) -> None:
        pass

    def _add(self) -> None:
        # ``truc play --lang`` shows a language that is in nobody's settings.
        code = self.settings.language if language() == chosen_language(self.settings) else language()
        self.context.household.ask(Add(self.name.strip(), self.portrait, code))

    def endings(self) -> list[Button]:
        return [
            Button("cancel", tr("Cancel"), self.close, keys=(pygame.K_ESCAPE,)),
            Button("done", tr("Done"), self._add, look=Look.MAIN),
        ]


class PutAwayScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages(list(enumerate(context.household.put_away)), _ROWS)
        self._rows = min(len(context.household.put_away), _ROWS)

    def _bring_back(self, put_away: PutAway) -> None:
        holder = next((each for each in members(self.context) if each.number == put_away.member.number), None)
        if holder is None:
            self.context.household.ask(BringBack(put_away))
            return
        words = tr(
            "What {name} has now is put away in exchange, and can be brought back in the same way.",
            name=name_of(holder),
        )
        _confirm(self.context, tr("Bring it back?"), words, tr("Bring back"), BringBack(put_away))

    def draw(self, canvas: Canvas) -> None:
        size = _PUT_AWAY_WIDTH, self._rows * (LARGE_BUTTON + GAP) + _AROUND_THE_ROWS
        room = self._pages.draw(canvas, slate(canvas, placed(whole_page(canvas), size, down=0.3), tr("Put away")))
        for (index, put_away), line in zip(self._pages.shown, rows(room, self._rows), strict=False):
            self._draw_row(canvas, line, index, put_away)
        draw_tools(canvas, [back_tool(self.close)])

    def _draw_row(self, canvas: Canvas, line: FRect, index: int, put_away: PutAway) -> None:
        face, words, end = row(line, line.h, REST, _BRING_BACK, gap=WIDE_GAP)
        canvas.face(put_away.member.portrait, Pose(), face)
        name, note = stack(placed(words, (words.w, 2 * LINE)), LINE, LINE, gap=0)
        canvas.text(name_of(put_away.member), name, LEAD.inked(CHALK), 0)
        matches = trn("{n} match", "{n} matches", put_away.matches)
        canvas.text(f"{put_away.when:%Y-%m-%d %H:%M} · {matches}", note, NOTE.inked(DIM_CHALK), 0)
        button = Button(f"bring-back:{index}", tr("Bring back"), partial(self._bring_back, put_away), look=Look.QUIET)
        button.draw(canvas, placed(end, (end.w, BUTTON)))
