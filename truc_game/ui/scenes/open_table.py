"""The slip that offers a newcomer the open table's lesson."""

from collections.abc import Callable
from functools import partial

from truc_game.coach.course import OPEN_TABLE
from truc_game.i18n import tr
from truc_game.play.match.tables import KNOWS_OPEN_TABLE, knows_open_table
from truc_game.play.practice.learner import Learner
from truc_game.rules.house import Rules
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.shell.scene import Routes


def after_offering_the_lesson(routes: Routes, learner: Learner, rules: Rules, sit: Callable[[], object]) -> None:
    def sit_knowing() -> None:
        learner.first_sight(KNOWS_OPEN_TABLE)
        sit()

    if not rules.open_table or knows_open_table(learner.progress):
        sit()
        return
    options = [
        Option("known", tr("I know it"), sit_knowing),
        Option("lesson", tr("Show me"), partial(routes.course, OPEN_TABLE)),
    ]
    words = tr("Here signals can be caught and faked. A short lesson shows how.")
    routes.open(Dialog(routes, tr("The open table"), words, options))
