"""The standing agreements between the player and their partners, and the record's list of when they changed."""

from typing import NamedTuple

from truc_game.formats.jsontext import as_flag, as_list, as_object, need
from truc_game.formats.kinds import MoveNumber, move_number_from


class Agreements(NamedTuple):
    """Each has the name of its setting."""

    partner_answers: bool = False  # every bet but one for the cama, and not only where the answer is plain
    partner_opens_envit: bool = True  # even while the player could still open it
    partner_speaks: bool = True  # unasked
    partner_bluffs: bool = False  # for the cama too, and stakes it without asking


class Agreed(NamedTuple):
    since: MoveNumber
    agreements: Agreements

    def written(self) -> dict[str, object]:
        return {"since": self.since, **self.agreements._asdict()}


def agreed_from(value: object) -> tuple[Agreed, ...]:
    changes = []
    for number, written in enumerate(as_list(value, ("agreed",)), 1):
        place = (("agreed", number),)
        fields = as_object(written, place)
        since = move_number_from(need(fields, "since", place), (*place, "since"))
        flags = (as_flag(fields.get(key, usual), (*place, key)) for key, usual in Agreements()._asdict().items())
        changes.append(Agreed(since, Agreements(*flags)))
    return tuple(changes)
