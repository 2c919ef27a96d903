"""The tour's data, its brackets, the rivals' habits and the notebook."""

from collections import Counter
from functools import partial
from itertools import product
from statistics import fmean

import pytest

from truc_game.ai.arena.duplicate import Side, play_match
from truc_game.ai.arena.sides import side_of
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.quirks import QUIRKS
from truc_game.formats.kinds import Bout, Round
from truc_game.formats.record import Record, Sitter
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.notebook import page_of
from truc_game.play.competitions.pairing import rival
from truc_game.play.competitions.tour.bracket import fresh_bracket, latest_bracket
from truc_game.play.competitions.tour.stops import open_stops, partners, tour
from truc_game.play.history.results import outcome_of
from truc_game.play.match.manners import choose_as
from truc_game.prose.habits import HABITS
from truc_game.resources import asset
from truc_game.rules.house import Rules
from truc_game.storage.career import Career, Outcome
from truc_game.storage.settings import PORTRAITS

pytestmark = pytest.mark.usefixtures("quick_search")

STOPS = tour().stops
YOU = Sitter("", "pepet")


def players_match(bracket, player, strong=False):
    pairing = bracket.pairing(bracket.players_round, strong)
    return pairing and pairing.record(seated_among(bracket.teams, player))


def test_each_stop_has_its_pictures_and_brings_in_at_most_one_new_thing():
    known = {"players=4"}
    for stop in STOPS:
        assert asset(f"tour/trophy-{stop.name}.webp") and asset(f"room/{stop.name}")
        assert asset(f"cloth/{stop.cloth}" if stop.cloth else f"cards/{stop.back}.webp")
        things = {f"players={stop.rules.players}", *stop.rules.house_rules.keys() - {"cama", "cames"}}
        assert len(things - known) <= 1
        known |= things
    assert {"players=2", "players=6", "open_table"} <= known


def test_rivals_come_in_regular_pairs_and_all_but_the_last_have_a_habit_that_the_notebook_knows():
    pairs = {team[:2] for stop in STOPS for team in stop.teams if len(team) > 1}
    assert len(pairs) >= 10 and set(Counter(name for pair in pairs for name in pair).values()) == {1}
    assert {name for name, character in CHARACTERS.items() if not character.habit} == set(STOPS[-1].teams[-1])
    assert {character.habit for character in CHARACTERS.values()} - {""} <= HABITS.keys() <= QUIRKS.keys()


@pytest.mark.parametrize("portrait", PORTRAITS)
def test_nobody_is_in_a_bracket_twice_whoever_the_player_is_and_plays_with(portrait):
    everyone = [name for name in (*tour().partners, *(stop.wins_over for stop in STOPS)) if name != portrait]
    for stop in STOPS:
        for first in everyone:
            bracket = fresh_bracket(stop, 1, sorted(everyone, key=lambda name: name != first), portrait)
            record = players_match(bracket, Sitter("", portrait))
            names = [name or portrait for team in bracket.teams for name in team]
            assert len(set(names)) == len(names) == 2 * stop.rules.players
            assert [sitter.character for sitter in record.seats[1::2]] == list(bracket.teams[1])
            assert not any(sitter.habit for sitter in record.seats[::2])


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_shows_in_play_far_more_than_it_does_without(habit):
    """Against a rival who makes every call, for the occasions. From club up, the guards overrule a habit."""

    def kept(sitter):
        sides = [Side([partial(choose_as, sitter)]), side_of("random")]
        hands = (hand.public for seed in range(16) for hand in play_match(Rules(2, cames=1), sides, seed).past)
        return fmean(seen for hand in hands if (seen := QUIRKS[habit].sighting(hand, 0)) is not None)

    with_it, without = kept(Sitter(level="novice", habit=habit)), kept(Sitter(level="novice"))
    assert with_it > 0.7 and 1 - with_it < 0.6 * (1 - without)


def test_the_others_really_play_and_the_final_is_against_their_winners():
    stop, career = STOPS[0], Career()
    first = fresh_bracket(stop, 1, ["amparo"], "pepet")
    career.bouts[first.bout(Round.SEMI)] = Outcome(first.teams[:2], True, (18, 3), {})
    bracket = latest_bracket(career, stop, "pepet")
    assert players_match(bracket, YOU) is None and bracket.others_round is Round.OTHER
    found = []
    assert len(list(bracket.pairing(Round.OTHER).play(found))) > 1
    (career.bouts[bracket.bout(Round.OTHER)],) = found
    bracket = latest_bracket(career, stop, "pepet")
    assert max(bracket.outcomes[Round.OTHER].score) == 18 and bracket.others_round is None
    assert tuple(sitter.character for sitter in players_match(bracket, YOU).seats[1::2]) == bracket.winners(Round.OTHER)
    assert open_stops(career) == STOPS[:1]
    career.bouts[bracket.bout(Round.FINAL)] = Outcome(bracket.sides(Round.FINAL), True, (18, 9), {})
    assert open_stops(career) == STOPS[:2] and partners(career, "pepet")[-1] == stop.wins_over


def test_on_the_strong_tour_the_first_stop_has_no_novice_and_an_open_table():
    bracket = fresh_bracket(STOPS[0], 1, ["amparo"], "pepet")
    usual, strong = (players_match(bracket, YOU, strong) for strong in (False, True))
    assert [each.seats[1].level for each in (usual, strong)] == ["novice", "club"]
    assert strong.match.rules.open_table and not usual.match.rules.open_table


def everyone_in(bracket, portrait):
    return [
        name or seated_among(bracket.teams, Sitter("", portrait)).character for team in bracket.teams for name in team
    ]


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.name)
def test_nobody_is_in_a_bracket_twice_whenever_the_portrait_is_changed(stop):
    willing = [*tour().partners, *(each.wins_over for each in STOPS)]
    for before, after, first in product(PORTRAITS, PORTRAITS, willing):
        mates = [name for name in dict.fromkeys([first, *willing]) if name != before]
        begun, career = fresh_bracket(stop, 1, mates, before), Career()
        brackets = [latest_bracket(career, stop, after, players_match(begun, Sitter("", before)))]
        for round in (Round.SEMI, Round.OTHER):
            career.bouts[begun.bout(round)] = Outcome(begun.sides(round), True, (1, 0), {})
            brackets.append(latest_bracket(career, stop, after))
        for bracket in brackets:
            names = everyone_in(bracket, after)
            assert len(set(names)) == len(names) == 2 * stop.rules.players and bracket.teams[:2] == begun.teams[:2]
        assert brackets[-1].teams == begun.teams


@pytest.mark.parametrize("odd", [("nobody", "blai"), ("", ""), ("amparo", "amparo"), (), ("blai",) * 5])
@pytest.mark.parametrize(("round", "side"), list(product(Round, (0, 1))))
def test_any_lineup_in_the_career_gives_a_bracket_of_known_people_with_the_same_results(round, side, odd):
    stop, career = STOPS[0], Career()
    own, first, third, fourth = fresh_bracket(stop, 1, ["amparo"], "pepet").teams
    for each, teams in zip(Round, ([own, first], [third, fourth], [own, third]), strict=True):
        if each is round:
            teams[side] = ("", *odd) if "" in teams[side] else odd
        career.bouts[Bout(stop.name, 1, each)] = Outcome(tuple(teams), True, (18, 3), {})
    bracket = latest_bracket(career, stop, "pepet")
    names = everyone_in(bracket, "pepet")
    assert len(set(names)) == 8 and set(names) <= CHARACTERS.keys()
    assert bracket.winners(Round.FINAL) == bracket.teams[0] and open_stops(career) == STOPS[:2]


def test_the_notebook_fills_in_with_what_was_seen_at_the_table():
    seats, career = (YOU, rival("rosario")), Career()
    assert not page_of("rosario", career, []).met
    for attempt in (1, 2, 3):
        sides = [Side([partial(choose_as, sitter)]) for sitter in (Sitter(level="club"), seats[1])]
        career.bouts[Bout("ares", attempt, Round.SEMI)] = outcome_of(
            Record(play_match(Rules(2), sides, attempt), seats)
        )
    page = page_of("rosario", career, [])
    assert page.won + page.lost == 3 and page.noticed and page.kept > 0.7 * page.occasions
