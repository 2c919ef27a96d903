"""The tour in the arena: each character's habit and rating, and how many tries each stop takes."""

import json
from collections.abc import Iterator
from functools import partial
from math import log10
from statistics import fmean

from tools.strength.contests import SEED
from truc_game.ai.arena.duplicate import Side, play_match
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.quirks import QUIRKS
from truc_game.commands.arena import contest
from truc_game.formats.record import LEVELS, Sitter
from truc_game.play.competitions.tour.bracket import Bracket, fresh_bracket, partner, rival
from truc_game.play.competitions.tour.stops import Stop, tour
from truc_game.play.history.rating import SHOWN_IN, rated_name
from truc_game.play.match.manners import choose_as
from truc_game.resources import ASSETS
from truc_game.rules.house import Rules

_CLUB = 1500  # the scale's fixed point
_RATED_IN, _WATCHED_IN, _BOUTS = 400, 12, 100  # matches
_PORTRAIT = "pepet"


def _side(*sitters: Sitter) -> Side:
    return Side([partial(choose_as, sitter) for sitter in sitters], signals=True)


def _kept_to(rules: Rules, sitter: Sitter, habit: str) -> float:
    """The share of the hands with an occasion in which a player is seen to keep to a habit."""
    matches = (play_match(rules, (_side(sitter), _side(Sitter(level="expert"))), SEED + n) for n in range(_WATCHED_IN))
    seen = [QUIRKS[habit].sighting(hand.public, 0) for match in matches for hand in match.past]
    return fmean(kept for kept in seen if kept is not None)


def ratings(rules: Rules) -> Iterator[str]:
    """Each level and each character, as a whole team, against experts over one cama. It writes assets/ratings.json."""
    if rules.players > 4:  # the pairs' ratings serve
        return
    rules, expert = rules._replace(cames=1), _side(Sitter(level="expert"))
    seated = {name for stop in tour().stops if stop.rules.players == 2 for team in stop.teams for name in team}
    people = [rival(name) for name in CHARACTERS if rules.players > 2 or name in seated]
    gaps: dict[str, float] = {"expert": 0}
    for sitter in (*(Sitter(level=level) for level in LEVELS), *people):
        if rated_name(sitter) in gaps:
            continue
        result = contest(rules, _side(sitter), expert, _RATED_IN * (1 if sitter.habit else 3), SEED)
        gaps[rated_name(sitter)] = 400 * log10((result.wins + 0.5) / (result.matches - result.wins + 0.5)) / SHOWN_IN[1]
        shares = (
            [_kept_to(rules, each, sitter.habit) for each in (sitter, sitter._replace(habit=""))]
            if sitter.habit
            else []
        )
        kept = "; keeps to it in {:.0%} of hands, and without it {:.0%}".format(*shares) if shares else ""
        yield f"{sitter.name} {rated_name(sitter)} against expert: {result}{kept}"
    path = ASSETS / "ratings.json"
    rated = {name: round(_CLUB + gap - gaps["club"]) for name, gap in gaps.items()}
    known = json.loads(path.read_bytes()) | {"two" if rules.players == 2 else "teams": rated}
    path.write_text(json.dumps(known, indent=1) + "\n", encoding="utf-8")
    yield str(rated)


def _chance(stop: Stop, first: Side, second: Side) -> float:
    return contest(stop.rules, first, second, _BOUTS, SEED).rate


def _tries(bracket: Bracket, level: str, upset: float) -> float:
    """``upset`` is how often the third team beats the fourth."""
    own = _side(Sitter(level=level), *map(partner, bracket.teams[0][1:]))
    semi, third, fourth = (_chance(bracket.stop, own, _side(*map(rival, team))) for team in bracket.teams[1:])
    return 1 / max(semi * (upset * third + (1 - upset) * fourth), 1 / _BOUTS**2)


def tries(rules: Rules) -> Iterator[str]:
    """With each level in the player's seat, beside the strongest partner who has been won over by then."""
    willing = list(tour().partners)
    for stop in tour().stops:
        if stop.rules.players == rules.players:
            mates = sorted(willing, key=lambda name: -LEVELS.index(partner(name).level))
            bracket = fresh_bracket(stop, 1, mates, _PORTRAIT)
            upset = _chance(stop, *(_side(*map(rival, team)) for team in bracket.teams[2:]))
            yield f"{stop.town}: " + ", ".join(f"{level} {_tries(bracket, level, upset):.1f}" for level in LEVELS)
        willing.append(stop.wins_over)
