"""The menu of a match."""

import pygame

from truc_game.formats.kinds import Practice, set_hands
from truc_game.i18n import tr
from truc_game.play.match.session import Session
from truc_game.ui.render.widgets import Action, Button
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.scenes.reference import ReferenceScene
from truc_game.ui.scenes.settings import SettingsScene
from truc_game.ui.scenes.table_menus import ladder_button, log_button
from truc_game.ui.shell.scene import Context
from truc_game.ui.table.tableau import Tableau


def pause_buttons(context: Context, session: Session, table: Tableau, review: Action, resign: Action) -> list[Button]:
    def ask(title: str, words: str, label: str, action: Action) -> None:
        Dialog(context, title, words, [Option("sure", label, action), Option("stay", tr("Stay"))]).open()

    def ask_to_resign() -> None:
        words = "" if isinstance(session.record.kind, Practice) else tr("It will count as a loss.")
        ask(tr("Resign this match?"), words, tr("Resign"), resign)

    def ask_to_leave() -> None:
        if not context.player.is_saved(session.record.kind):
            words = tr("The match could not be saved. You can continue it only while Truc stays open.")
        elif not session.record.over:
            words = tr("The match is saved, and you can continue it later.")
        else:
            words = tr("The match is over, and is kept in the history.")
        ask(tr("Leave the table?"), words, tr("Leave the table"), context.stack.go_home)

    buttons = [log_button(context, table), ladder_button(context)]
    if session.match.past:
        buttons.append(Button("review", tr("Review the last hand"), review))
    buttons.append(Button("rules", tr("Rules"), lambda: ReferenceScene(context).open(), keys=(pygame.K_F1,)))
    buttons.append(Button("settings", tr("Settings"), lambda: SettingsScene(context).open()))
    if set_hands(session.record.kind) is None:
        buttons.append(Button("resign", tr("Resign"), ask_to_resign))
    return [*buttons, Button("leave", tr("Leave the table"), ask_to_leave)]
