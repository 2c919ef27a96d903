"""The tour in the batch: each level and character against experts, and each pairing of each stop."""

from collections.abc import Sequence

import numpy as np

from tools.ai.strength.batches import seated
from tools.ai.strength.ladder import contest
from truc_game.ai.evidence.habits import Habit
from truc_game.ai.model.kinds import Kind, Method
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.quirks import HOW_OFTEN, QUIRKS
from truc_game.ai.policy import EVEN, TEMPERAMENTS
from truc_game.coach.profiles import profile_of
from truc_game.formats.record import LEVELS, Sitter
from truc_game.play.competitions.pairing import partner, rival
from truc_game.play.competitions.tour.bracket import fresh_bracket
from truc_game.play.competitions.tour.stops import Stop, tour
from truc_game.play.match.ratings import rated_name
from truc_game.rules.house import Rules
from truc_game.storage.settings import Settings

RATED_TABLES = {"two": 2, "teams": 4}
UPSET = "upset"  # the third team of a bracket against the fourth


def kind_of(sitter: Sitter, daring: bool = True) -> Kind:
    kind = Kind(Method[sitter.level.upper()], TEMPERAMENTS.get(profile_of(sitter).temperament, EVEN), daring)
    if not sitter.habit:
        return kind
    always, habit = QUIRKS[sitter.habit]
    kept = HOW_OFTEN * (np.arange(len(Habit)) == habit)
    return kind._replace(always=kept * always, never=kept * (not always))


def rated(players: int) -> dict[str, Sitter]:
    """By the name of a rating: each level, and the first character with each habit who plays at such a table."""
    alone = {name for stop in tour().stops if stop.rules.players == 2 for team in stop.teams for name in team}
    people = [rival(name) for name in CHARACTERS if players > 2 or name in alone]
    sitters: dict[str, Sitter] = {}
    for sitter in (*(Sitter(level=level) for level in LEVELS), *people):
        sitters.setdefault(rated_name(sitter), sitter)
    return sitters


def against_experts(players: int, sitter: Sitter, number: int) -> list[int]:
    acting = seated([kind_of(sitter)], [Kind(Method.EXPERT)])
    return contest(Rules(players, cames=1), acting, "rating", players, rated_name(sitter), number)


def bouts(stop: Stop, level: str, number: int) -> list[list[int]]:
    """A level in the player's seat against each other team, beside the strongest partners won over by then."""
    willing = [*tour().partners, *(earlier.wins_over for earlier in tour().stops[: tour().stops.index(stop)])]
    mates = sorted(willing, key=lambda name: -LEVELS.index(partner(name).level))
    own, *others = fresh_bracket(stop, 1, mates, Settings().portrait).teams
    rivals = [[kind_of(rival(name)) for name in team] for team in others]
    pairings: list[Sequence[list[Kind]]] = [rivals[1:]]
    if level != UPSET:
        ours = [kind_of(sitter, daring=False) for sitter in (Sitter(level=level), *map(partner, own[1:]))]
        pairings = [(ours, theirs) for theirs in rivals]
    return [
        contest(stop.rules, seated(*sides), "tries", stop.name, level, at, number) for at, sides in enumerate(pairings)
    ]
