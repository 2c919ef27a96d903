"""Who is in each team of a competition. Everyone is a known character, and nobody is in it twice."""

from collections.abc import Mapping, Sequence

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.record import LEVELS, Sitter
from truc_game.storage.career import Lineup


def lineups(others: Sequence[Lineup], settled: Mapping[int, Lineup], portrait: str) -> tuple[Lineup, ...]:
    """The player's team and then the ``others``, except where a team is ``settled`` in that place already.

    A stand-in of about their level replaces anyone who is unknown or seated already, or who would face their portrait.
    """
    usual = [others[0], *others]  # the first only gives a level to the stand-in for a partner
    spoken_for = {portrait, *(name for team in (*settled.values(), *usual) for name in team)}
    free = [name for name in CHARACTERS if name not in spoken_for]
    teams: dict[int, list[str]] = {}
    for place in sorted(range(len(usual)), key=lambda place: place not in settled):
        wanted = dict(enumerate(settled.get(place, usual[place])))
        teams[place] = [""] if place == 0 else []
        for seat in range(len(teams[place]), len(usual[place])):
            name, taken = wanted.get(seat, ""), {name for team in teams.values() for name in team}
            if name in taken or name not in CHARACTERS or (name == portrait and place not in settled):
                anyone = [other for other in CHARACTERS if other not in {*taken, portrait}]
                name = _stand_in(usual[place][seat], [other for other in free if other not in taken] or anyone)
            teams[place].append(name)
    return tuple(tuple(teams[place]) for place in sorted(teams))


def _stand_in(character: str, free: list[str]) -> str:
    level = LEVELS.index(CHARACTERS[character].level)
    return min(free, key=lambda other: abs(LEVELS.index(CHARACTERS[other].level) - level))


def seated_among(teams: Sequence[Lineup], player: Sitter) -> Sitter:
    """The player, with another face if theirs is someone else's in these teams."""
    faces = (name for name in (player.character, *CHARACTERS) if all(name not in team for team in teams))
    return player._replace(character=next(faces))
