"""The standing agreements between the player and their partners, and the record's list of when they changed."""

from typing import NamedTuple

from truc_game.formats.jsontext import as_flag, as_list, as_object, as_whole, need


class Agreements(NamedTuple):
    """Each has the name of its setting."""

    partner_answers: bool = False  # every bet but one for the cama, and not only where the answer is plain
    partner_opens_envit: bool = True  # even while the player could still open it
    partner_speaks: bool = True  # unasked
    partner_bluffs: bool = False  # for the cama too, and stakes it without asking


class Agreed(NamedTuple):
    since: tuple[int, int]  # the hand and the move, from 1
    agreements: Agreements

    def written(self) -> dict[str, object]:
        return {"since": self.since, **self.agreements._asdict()}


def agreed_from(value: object) -> tuple[Agreed, ...]:
    changes = []
    for number, written in enumerate(as_list(value, ("agreed",)), 1):
        place = (("agreed", number),)
        fields = as_object(written, place)
        hand, move = (as_whole(each, (*place, "since"), 1) for each in as_list(need(fields, "since", place), place, 2))
        flags = (as_flag(fields.get(key, usual), (*place, key)) for key, usual in Agreements()._asdict().items())
        changes.append(Agreed((hand, move), Agreements(*flags)))
    return tuple(changes)
