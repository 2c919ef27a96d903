"""What can be heard, and the files that hold it."""

from enum import StrEnum

from truc_game.ui.render.room import rooms

RATE = 32_000  # of the files; they hold nothing above 14 kHz


class Cue(StrEnum):
    SHUFFLE = "shuffle"
    CUT = "cut"
    DEAL = "deal"
    CARD = "card"
    FLIP = "flip"
    TRICK = "trick"
    PARDA = "parda"
    STONE = "stone"
    TRUC = "truc"
    ENVIT = "envit"
    ACCEPT = "accept"
    REFUSE = "refuse"
    SIGNAL = "signal"
    TURN = "turn"
    CLICK = "click"
    RIGHT = "right"
    WRONG = "wrong"
    CAMA_WON = "cama-won"
    CAMA_LOST = "cama-lost"
    MATCH_LOST = "match-lost"


class Tune(StrEnum):
    """For the guitar."""

    NONE = ""
    JOTA = "jota"
    HAVANERA = "havanera"
    DANSA = "dansa"


_STEPS = {Cue.STONE: 12, Cue.TRUC: 5, Cue.ENVIT: 5}
_TAKES = {
    **dict.fromkeys((Cue.DEAL, Cue.CARD), 5),
    **dict.fromkeys((Cue.FLIP, Cue.TRICK, Cue.CLICK), 3),
    **dict.fromkeys((Cue.SHUFFLE, Cue.CUT, Cue.STONE, Cue.TRUC, Cue.ENVIT), 2),
    **dict.fromkeys((Cue.ACCEPT, Cue.REFUSE, Cue.SIGNAL, Cue.TURN), 2),
}


def steps(cue: Cue) -> range:
    """The pitches or weights that a cue comes in."""
    return range(_STEPS.get(cue, 1))


def takes(cue: Cue, step: int) -> list[str]:
    """The asset names of the interchangeable recordings of one step."""
    stem = f"{cue}-{step}" if cue in _STEPS else str(cue)
    return [f"sounds/{stem}-{letter}.wav" for letter in "abcde"[: _TAKES.get(cue, 1)]]


def cue_files() -> list[str]:
    return [name for cue in Cue for step in steps(cue) for name in takes(cue, step)]


def air_file(room: str) -> str:
    return f"sounds/air-{room}.ogg"


def music_file(tune: Tune) -> str:
    return f"sounds/music-{tune}.ogg"


def long_files() -> list[str]:
    return [*map(air_file, rooms()), *(music_file(tune) for tune in Tune if tune)]
