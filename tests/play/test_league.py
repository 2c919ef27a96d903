"""The league's seasons, and what its rivals remember."""

from datetime import date
from itertools import combinations, product
from statistics import fmean

import pytest

from tests.play.test_aftermath import POOR, after, asked_at_the_table
from tests.play.test_career import SAMPLES, start
from tests.positions import position
from tools.ai.strength.table import as_expert, default_table, hands_at
from truc_game.ai.belief.memory import REMEMBERED, Opinion, boldness, opinions, refusals_in
from truc_game.ai.belief.reputation import times_the_usual
from truc_game.ai.model.acting import Position
from truc_game.ai.players.characters import CHARACTERS
from truc_game.ai.players.levels import LEVELS, policy
from truc_game.formats.jsontext import FileError
from truc_game.formats.kinds import DIVISIONS, EVENINGS, TABLES, Fixture
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.competitions.days import days_match
from truc_game.play.competitions.league.season import fresh_season, places_at, seasons_of
from truc_game.play.competitions.lineups import seated_among
from truc_game.play.competitions.notebook import page_of
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.history.meetings import memory_of
from truc_game.play.history.results import outcome_of
from truc_game.play.history.summary import summary_of
from truc_game.play.history.tallies import tallies_of
from truc_game.play.match.seating import new_record, practice_line
from truc_game.rules.moves import REFUSE
from truc_game.rules.teams import Team
from truc_game.rules.view import PERSON, Memory, Profile
from truc_game.storage.career import Outcome, read_career, write_career
from truc_game.storage.settings import PORTRAITS, Setup

pytestmark = pytest.mark.usefixtures("quick_search")

ALL_TABLES = list(product(range(1, EVENINGS + 1), range(1, TABLES + 1)))
YOU = Sitter("", "pepet")
SEATS = new_record(Setup(), YOU, 1).seats


def test_every_pair_meets_every_other_once_and_plays_each_evening():
    assert sorted(tuple(sorted(places_at(*at))) for at in ALL_TABLES) == list(combinations(range(8), 2))
    for evening in range(1, EVENINGS + 1):
        assert len({place for table in range(1, TABLES + 1) for place in places_at(evening, table)}) == 8


def played(season, ranking):
    """With every match won by the team that comes first in a ranking of their places."""
    outcomes = {}
    for at in ALL_TABLES:
        pairing, (first, second) = season.pairing(*at), map(ranking.index, places_at(*at))
        outcomes[pairing.kind] = Outcome(pairing.teams, first < second, (2, 0) if first < second else (0, 2), {})
    return outcomes


@pytest.mark.parametrize("division", range(1, DIVISIONS + 1))
def test_nobody_is_in_a_season_twice_and_its_pairs_stay_whatever_is_changed_meanwhile(division):
    willing = [*tour().partners, *(stop.wins_over for stop in tour().stops)]
    for mate, portrait in product(willing, PORTRAITS):
        if mate != portrait:
            season = fresh_season(1, division, mate, portrait)
            names = [name or portrait for team in season.teams for name in team]
            assert len(set(names)) == 16 and set(names) <= CHARACTERS.keys() and season.teams[0] == ("", mate)
            (later,) = seasons_of(dict(list(played(season, list(range(8))).items())[:TABLES]), "quico")
            assert later.teams == season.teams
            assert seated_among(later.teams, Sitter("", "quico")).character not in sum(later.teams, ())


@pytest.mark.parametrize(
    ("division", "place", "following"), [(3, 2, 2), (3, 8, 3), (2, 1, 1), (2, 3, 2), (2, 6, 2), (2, 7, 3), (1, 1, 1)]
)
def test_two_go_up_and_two_go_down(tmp_path, division, place, following):
    player, ranking = start(tmp_path), list(range(1, 8))
    ranking.insert(place - 1, 0)
    player.career.fixtures.update(played(fresh_season(4, division, "amparo", "pepet"), ranking))
    (last,) = player.league.seasons
    assert last.over and last.place == place and [each.won for each in last.standings] == list(range(7, -1, -1))
    assert player.league.next_match().kind == Fixture(5, following, 1)
    assert len(player.league.titles) == (place == 1)


def test_the_samples_of_the_league_open_whole():
    career, record = ((SAMPLES / name).read_bytes() for name in ("career-2.json", "record-1-league.json"))
    assert write_career(read_career(career)) == career and len(read_career(career).fixtures) == 2
    assert write_record(read_record(record)) == record and read_record(record).kind == Fixture(1, 2, 2)
    assert read_record(record).seats[1].memory == Memory((False, True), (True, True, False), False)


def summary(match, seats=SEATS):
    return summary_of(Record(match, seats, resigned=Team.ODD), "", 1)


def test_a_rival_remembers_a_bluff_that_was_shown_to_them_and_no_other():
    rival, absent = SEATS[1].character, "carmen"
    shown, hidden = ([summary(after(POOR, each))] for each in (True, False))
    assert memory_of(rival, shown) == Memory((True,), (), False) and opinions(memory_of(rival, shown)) == [
        Opinion.BLUFFS
    ]
    assert memory_of(rival, hidden) == Memory(won=False)
    assert memory_of(absent, shown) == memory_of(SEATS[2].character, shown) == Memory()


def test_an_opinion_fades_when_the_player_changes():
    refusing, paying = (
        summary(position(POOR, f"4c envit pass {answer} truc pass refuse")) for answer in ("refuse", "accept")
    )
    rival, honest = SEATS[1].character, summary(after("1e 1b 6e / 3c 6b 5b / 7b 5e 4e / 7c 6c 4b", True))
    assert opinions(memory_of(rival, [refusing] * 5)) == [Opinion.GIVES_WAY]
    assert opinions(memory_of(rival, [paying] * 3 + [refusing] * 5)) == []
    assert opinions(memory_of(rival, [honest] * REMEMBERED + [summary(after(POOR, True))])) == [Opinion.HONEST]


def remembering(view, memory, seats=(1, 3)):
    profiles = [
        Profile(PERSON),
        *(Profile("expert", memory=memory if seat in seats else Memory()) for seat in (1, 2, 3)),
    ]
    return view._replace(profiles=tuple(profiles), past=())


@pytest.mark.parametrize("level", LEVELS)
def test_a_remembered_bluff_gets_bets_accepted_by_the_rival_who_saw_it(level):
    def refusals(memory):
        return fmean(policy(level, remembering(view, memory), 1).get(REFUSE, 0) for view in asked_at_the_table())

    assert refusals(Memory(bluffs=(True, True))) < refusals(Memory()) - 0.03
    view = asked_at_the_table()[0]
    assert times_the_usual(remembering(view, Memory(bluffs=(True,)), seats=[4 - view.seat]), 0) == pytest.approx(1)


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_player_known_to_refuse_is_bluffed_more_until_they_stop(level):
    views = [each.view for hand in hands_at(default_table(1), as_expert) for each in hand if each.view.seat % 2]

    def bluffs(memory):
        made = (
            (chance, Position.of(view).is_bluff(move))
            for view in views
            for move, chance in policy(level, remembering(view, memory), 1).items()
        )
        return sum(chance for chance, bluff in made if bluff)

    gives_way = Memory(refusals=(True,) * REMEMBERED)
    assert bluffs(gives_way) > 1.5 * bluffs(Memory()) > 1.5 * bluffs(Memory(refusals=(False,) * REMEMBERED))
    accepted = position(POOR, "4c envit pass accept truc pass refuse").past[0].public
    assert refusals_in(accepted, 0) == (False, True)
    view = remembering(views[0], gives_way)
    assert boldness(view, view.seat) > boldness(view._replace(past=(accepted,) * 3), view.seat) == 1


def test_memories_are_seated_at_the_next_match_of_any_kind_but_the_days_deals(tmp_path):
    player = start(tmp_path)
    player.sit(Record(after(POOR, True), SEATS, 1, resigned=Team.EVEN))
    player = start(tmp_path)
    seats = player.sit(new_record(Setup(), YOU, 2)).record.seats
    assert [sitter.memory for sitter in seats] == [Memory(), Memory((True,), (), True)] * 2
    assert start(tmp_path).quick_match.seats == seats
    day = player.sit(days_match(date(2027, 3, 19), YOU)).record
    assert {sitter.memory for sitter in day.seats} == {Memory()}
    page = page_of(SEATS[1].character, player.career, player.history.meetings)
    assert (page.met, page.won, page.lost, page.memory.bluffs) == (True, 0, 1, (True,))


def test_a_match_is_tallied_as_a_player_would_count_it():
    cards = "4c 5o 3e / 4o 6b 5c / 7b 5e 4e / 7c 6c 4b"
    assert tallies_of(position(cards, "envit pass refuse truc pass refuse"), 0)[:3] == ((1, 1), (0, 0), (2, 2))
    assert tallies_of(position(cards, "envit pass refuse truc pass refuse"), 1)[::3] == ((0, 1), (2, 2))
    assert tallies_of(position(cards, "falta pass accept truc pass refuse"), 1).faltas == (1, 1)


def test_resigning_while_ahead_gives_the_rivals_their_cames():
    outcome = outcome_of(Record(position(POOR, cames=(1, 0)), SEATS, resigned=Team.EVEN))
    assert (outcome.first_won, outcome.score) == (False, (1, 2))


def test_a_refusal_that_the_game_filled_in_is_not_remembered():
    match = position(POOR, "4c truc falta pass accept pass refuse")
    assert refusals_in(match.past[0].public, 0) == ()


def test_an_unfinished_match_does_not_make_a_rival_forget_who_won_and_practice_has_no_memories():
    unfinished = summary_of(Record(position(POOR), SEATS), "", 1)
    assert memory_of(SEATS[1].character, [unfinished, summary(position(POOR))]).won is False
    record = read_record((SAMPLES / "record-1-league.json").read_bytes())
    assert {sitter.memory for sitter in practice_line(record, record.match, YOU).seats} == {Memory()}


def test_a_record_cannot_take_the_place_of_the_others_match():
    with pytest.raises(FileError):
        read_record((SAMPLES / "record-1-league.json").read_bytes().replace(b"1/2/2/1", b"1/2/2/3"))


def test_the_others_play_again_after_an_error(tmp_path, monkeypatch):
    errors, player = [], start(tmp_path)
    player._background._report = errors.append
    with monkeypatch.context() as patched:
        patched.setattr("truc_game.play.competitions.pairing.hands_of", None)
        session = player.sit(player.league.next_match())
        session.deal()
        session.resign()
        player.settle()
    assert errors and len(player.career.fixtures) == 1
    player.read_records()
    player.settle()
    assert len(player.career.fixtures) == TABLES
