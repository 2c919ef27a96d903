"""The tables that have a name, and who is ready for an open one."""

from truc_game.coach.course import OPEN_TABLE, course
from truc_game.rules.house import Rules
from truc_game.storage.progress import Progress

NAMED_TABLES = {
    "usual": Rules(),
    "short": Rules(cama=18, cames=1),
    "open": Rules(open_table=True),
    "village": Rules(open_table=True, play_off=True, late_envit=True, face_down=True),
}
KNOWS_OPEN_TABLE = "knows-open-table"  # among the things that a player has seen


def name_of_table(rules: Rules) -> str | None:
    """Each can seat any number."""
    return next((name for name, named in NAMED_TABLES.items() if named._replace(players=rules.players) == rules), None)


def knows_open_table(progress: Progress) -> bool:
    """By its lesson, or by the player's own word."""
    tasks = next(stage.tasks for stage in course() if stage.name == OPEN_TABLE)
    return KNOWS_OPEN_TABLE in progress.seen or all(task.name in progress.stars for task in tasks)
