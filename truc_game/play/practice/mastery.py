"""How a maxim, or the reading of a signal, goes from unmet to mastered."""

from enum import IntEnum

from truc_game.storage.progress import Progress, Skill

# Set by judgement.
_PRACTISED, _MASTERED, _LONGEST_RUN = 3, 6, 8
_SETBACK = 3
MOST_IN_A_MATCH = 3  # right decisions that count, so that no maxim is mastered in one


class Mastery(IntEnum):
    UNMET = 0
    MET = 1
    PRACTISED = 2
    MASTERED = 3


def mastery(progress: Progress, name: str) -> Mastery:
    times, run = progress.skills.get(name, Skill())
    if run >= _PRACTISED:
        return Mastery.MASTERED if run >= _MASTERED else Mastery.PRACTISED
    return Mastery.MET if times else Mastery.UNMET


def note(progress: Progress, name: str, right: bool | None) -> None:
    """None is for one that has come up without putting the player to the test."""
    times, run = progress.skills.get(name, Skill())
    if right is not None:
        run = min(run + 1, _LONGEST_RUN) if right else max(run - _SETBACK, 0)
    progress.skills[name] = Skill(times + 1, run)
