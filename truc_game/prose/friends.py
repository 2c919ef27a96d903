"""A run of hands that is passed on, and how two people did with it."""

from truc_game.formats.code import GROUP, Run, in_groups
from truc_game.i18n import tr, trn
from truc_game.prose.days import result_line, signed
from truc_game.prose.house import rule_names

_MOST_SHOWN = 80 * GROUP  # letters of a code


def run_text(run: Run) -> str:
    hands = trn("{n} hand", "{n} hands", len(run.hands.deals))
    return " · ".join([hands, tr("{n} players", n=run.rules.players), *rule_names(run.rules)])


def code_text(letters: str, at: int = 0, mark: str = "") -> str:
    """A code in its groups, with a mark after so many letters. Of a very long one, only the part that has the mark."""
    start = max(at - 1, 0) // _MOST_SHOWN * _MOST_SHOWN
    end = start + _MOST_SHOWN
    shown, before = in_groups(letters[start:end]), len(in_groups(letters[start:at]))
    return ("… " if start else "") + shown[:before] + mark + shown[before:] + (" …" if end < len(letters) else "")


def lead_text(lead: int) -> str:
    if lead > 0:
        return trn("{n} point ahead of your friend", "{n} points ahead of your friend", lead)
    if lead < 0:
        return trn("{n} point behind your friend", "{n} points behind your friend", -lead)
    return tr("Level with your friend")


def line_to_send_back(points: tuple[int, ...], theirs: tuple[int, ...], helped: bool) -> str:
    words = tr("{points} against you, with the same cards", points=signed(sum(points) - sum(theirs)))
    return "Truc: " + result_line(points, theirs, words, helped)
