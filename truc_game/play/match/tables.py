"""The tables that have a name, the game's and the player's own, and who is ready for an open one."""

from truc_game.coach.course.lessons import OPEN_TABLE, course
from truc_game.rules.house import Rules
from truc_game.storage.progress import Progress
from truc_game.storage.settings import OwnTable

NAMED_TABLES = {
    "usual": Rules(),
    "short": Rules(cama=18, cames=1),
    "open": Rules(open_table=True, team_fold=True),
    "village": Rules(open_table=True, play_off=True, late_envit=True, face_down=True, team_fold=True),
}
KNOWS_OPEN_TABLE = "knows-open-table"  # among the things that a player has seen


def tables_for(players: int, own: tuple[OwnTable, ...]) -> dict[str, Rules]:
    """The named tables and then the player's, which go by their place. Each can seat any number."""
    tables = NAMED_TABLES | {str(place): table.rules for place, table in enumerate(own)}
    return {key: rules._replace(players=players) for key, rules in tables.items()}


def with_table(own: tuple[OwnTable, ...], name: str, rules: Rules) -> tuple[OwnTable, ...]:
    """The player's tables with these rules under a name: in place of one that has it, or else last."""
    new = OwnTable(name, rules._replace(players=Rules().players))
    if any(table.is_called(name) for table in own):
        return tuple(new if table.is_called(name) else table for table in own)
    return (*own, new)


def knows_open_table(progress: Progress) -> bool:
    """By its lesson, or by the player's own word."""
    tasks = next(stage.tasks for stage in course() if stage.name == OPEN_TABLE)
    return KNOWS_OPEN_TABLE in progress.seen or all(task.name in progress.stars for task in tasks)
