"""The slip that offers a newcomer the open table's lesson."""

from collections.abc import Callable
from functools import partial

from truc_game.coach.course import OPEN_TABLE
from truc_game.i18n import tr
from truc_game.play.match.tables import KNOWS_OPEN_TABLE, knows_open_table
from truc_game.rules.house import Rules
from truc_game.storage.progress import ProgressFile
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.shell.scene import Routes


def after_offering_the_lesson(routes: Routes, progress: ProgressFile, rules: Rules, sit: Callable[[], object]) -> None:
    def sit_knowing() -> None:
        progress.now.seen.add(KNOWS_OPEN_TABLE)
        progress.save()
        sit()

    if not rules.open_table or knows_open_table(progress.now):
        sit()
        return
    options = [
        Option("known", tr("I know it"), sit_knowing),
        Option("lesson", tr("Show me"), partial(routes.course, OPEN_TABLE)),
    ]
    words = tr("Here signals can be caught and faked. A short lesson shows how.")
    routes.open(Dialog(routes, tr("The open table"), words, options))
