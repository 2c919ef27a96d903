"""How far the player has come in the course."""

from truc_game.coach.course.lessons import TRUCO, Stage, Task, course
from truc_game.storage.progress import Progress


def star_name(stage: Stage) -> str:
    """What the stars of a stage without tasks are stored under."""
    return f"{stage.name}/game"


def unsolved(stage: Stage, progress: Progress) -> list[Task]:
    return [task for task in stage.tasks if task.name not in progress.stars]


def stars_of(stage: Stage, progress: Progress) -> int:
    """0 until it is finished. The stars of the stages that it replaces count, once the last task of each has some."""
    if stage.tasks:
        won = [progress.stars.get(task.name, 0) for task in stage.tasks]
        return sum(won) // len(won) if all(won) else 0
    earlier = [stars for name, stars in progress.stars.items() if name.partition("/")[0] in stage.replaces]
    finished = all(f"{name}/alone" in progress.stars for name in stage.replaces)
    return max(progress.stars.get(star_name(stage), 0), sum(earlier) // len(earlier) if earlier and finished else 0)


def next_stage(progress: Progress) -> Stage | None:
    """The stage to go on with. The one for players of truco is offered only to someone who has begun it."""
    begun = [stage for stage in course() if 0 < len(unsolved(stage, progress)) < len(stage.tasks)]
    for_all = [stage for stage in course() if stage.name != TRUCO]
    return next((stage for stage in (*begun, *for_all) if not stars_of(stage, progress)), None)
