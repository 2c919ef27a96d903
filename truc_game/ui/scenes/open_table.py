"""The offer of the open table's lesson to a newcomer."""

from functools import partial

from truc_game.coach.course.lessons import OPEN_TABLE
from truc_game.i18n import tr
from truc_game.play.match.tables import KNOWS_OPEN_TABLE, knows_open_table
from truc_game.rules.house import Rules
from truc_game.ui.render.widgets import Action
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.scenes.learn.course import open_course
from truc_game.ui.shell.scene import Context


def after_offering_the_lesson(context: Context, rules: Rules, sit: Action) -> None:
    learner = context.player.learner

    def sit_knowing() -> None:
        learner.first_sight(KNOWS_OPEN_TABLE)
        sit()

    if not rules.open_table or knows_open_table(learner.progress):
        sit()
        return
    lesson = partial(open_course, context, OPEN_TABLE)
    options = [Option("known", tr("I know it"), sit_knowing), Option("lesson", tr("Show me"), lesson)]
    words = tr("Here signals can be caught and faked. A short lesson shows how.")
    Dialog(context, tr("The open table"), words, options).open()
