"""Whole seasons through the scenes, and the end of an evening under kills."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tests.play.test_aftermath import POOR, after
from tests.play.test_career import KilledError, records, start, stored_career
from tests.ui.conftest import Game
from tests.ui.test_tour import meek, win_the_match  # noqa: F401 - a fixture
from truc_game.formats.kinds import EVENINGS, TABLES, Fixture
from truc_game.formats.record import Record
from truc_game.play.competitions.league.divisions import divisions
from truc_game.play.competitions.pairing import partner, rival
from truc_game.play.match.voices import Occasion, lines_of
from truc_game.rules.teams import Team
from truc_game.ui.scenes.title import greet

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture
def short_evenings(monkeypatch):
    for number, division in divisions().items():
        monkeypatch.setitem(divisions(), number, division._replace(rules=division.rules._replace(cama=18, cames=1)))


def sit_down(game):
    game.click("play")
    if game.offered("known"):
        game.click("known")


@pytest.mark.usefixtures("meek", "short_evenings")
def test_a_season_is_won_and_the_next_is_lost_in_the_division_above(game):
    game.change(speed="instant", remarks=False)
    game.clicks("games league partner")
    for evening in range(1, EVENINGS + 1):
        assert game.offered("partner") if evening == 1 else f"Evening {evening} of 7" in game.words
        sit_down(game)
        assert game.app.scene.session.record.seats[2].character == "batiste"
        game.change(partner="consol")
        win_the_match(game)
        assert "rating" in game.words
        game.click("again")
    game.spot("done")
    assert "Champions of the division!" in game.words
    game.click("done")
    assert "You ended in place 1, and go up!" in game.words
    for _ in range(EVENINGS):
        sit_down(game)
        game.clicks("ok menu resign sure again" if game.offered("ok") else "menu resign sure again")
    game.until(lambda: "You ended in place 8, and go down." in game.words)
    game.click("roll")
    assert "Second division Place 8, with Consol" in game.words and "Third division Place 1, with Batiste" in game.words
    game.restarted().step()
    assert "Second division" in game.words and "Third division" in game.words  # the standings, and the photograph
    assert game.player.league.next_match().kind == Fixture(3, 3, 1) and len(game.player.career.fixtures) == 56
    game.click("next-evening")
    assert not game.offered("done")


def test_one_who_knows_truc_starts_in_the_middle_at_an_open_table_and_on_the_strong_tour(game):
    greet(game.context)
    game.click("regular")
    game.restarted().clicks("games league play")
    record = game.player.league.playing
    assert record.kind == Fixture(1, 2, 1) and record.match.rules.open_table and record.match.rules.team_fold
    game.restarted().clicks("games tour")
    assert "Rivals play above their usual level" in game.words
    game.clicks("strong play")
    assert game.player.road.playing.seats[1].level == "novice"


@pytest.mark.usefixtures("meek", "short_evenings")
def test_a_kill_at_any_step_of_an_evenings_end_loses_nothing_and_counts_nothing_twice(tmp_path, monkeypatch):
    replace = Path.replace
    for survives in count():
        folder, changes, killed = tmp_path / str(survives), count(), []

        def dying(path, target, left=changes, survives=survives, killed=killed):
            if next(left) >= survives:
                killed.append(target)
                raise KilledError
            return replace(path, target)

        game = Game(folder)
        game.change(speed="instant")
        game.clicks("games league play")
        game.turn()
        game.clicks("menu resign")
        with monkeypatch.context() as patched, suppress(KilledError):
            patched.setattr(Path, "replace", dying)
            game.clicks("sure again")
            game.step()
        game = Game(folder)
        if game.player.league.playing:  # the resignation had not reached the disk
            assert survives == 0
            game.change(speed="instant")
            game.clicks("next-evening play menu resign sure again")
        game.until(lambda game=game: len(game.player.career.fixtures) == TABLES)
        game.app.shut_down()
        assert set(stored_career(folder).fixtures) == {Fixture(1, 3, 1, table) for table in range(1, TABLES + 1)}
        assert [(record.kind, record.winner) for record in records(folder)] == [(Fixture(1, 3, 1), Team.ODD)]
        player = start(folder)
        assert sum(each.won for each in player.league.season.standings) == TABLES
        assert player.league.season.evening == 2 and player.history.rating.matches == 1
        if not killed:
            break
    assert survives >= 7


def test_a_rival_brings_up_the_last_meeting_and_the_notebook_has_both_sides(game):
    seats = (game.settings.player, rival("quico"), partner("amparo"), rival("blai"))
    game.player.sit(Record(after(POOR, True), seats, 1, resigned=Team.EVEN))
    game.restarted().clicks("games league play")
    game.until(lambda: any(line in game.words for line in lines_of("quico")[Occasion.RECALLS_BLUFFS]), 0.1)
    game.restarted().clicks("history notebook rival:quico")
    assert "You have won 0 and lost 1." in game.words and "What Quico thinks of you That you bluff." in game.words
    game.clicks("back statistics")
    assert "Your bluffs that worked 1 of 1" in game.words and "Faltas won" not in game.words
    assert [spot.tip for spot in game.spots if spot.name.startswith(("with:", "against:"))] == [
        "Amparo",
        "Quico",
        "Blai",
    ]
