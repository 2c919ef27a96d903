"""The tour and the day's deals, through their scenes."""

import random
import threading
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from tests.failures import full_disk
from tests.positions import finished
from tests.ui.conftest import Game
from truc_game.ai.exact.cardplay import sensible_card
from truc_game.ai.players import levels
from truc_game.formats.kinds import DAYS_HANDS, Daily
from truc_game.formats.record import Record, read_record, write_record
from truc_game.play import clock
from truc_game.play.competitions.days import days_match
from truc_game.play.competitions.tour.stops import tour, won_stops
from truc_game.rules.match import seeded_deal
from truc_game.rules.moves import ACCEPT, FALTA, PASS, REFUSE
from truc_game.storage.archive import Archive
from truc_game.storage.files import write_atomically
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.scenes.match import MatchScene

pytestmark = pytest.mark.usefixtures("quick_search")

DAY = date(2027, 3, 19)


@pytest.fixture
def today(monkeypatch):
    def change(day):
        monkeypatch.setattr(clock, "today", lambda: day)

    change(DAY)
    return change


@pytest.fixture
def meek(monkeypatch):
    """Everyone refuses every bet and makes none, so whoever calls wins."""

    def policy(_, view, *more):
        return {PASS if PASS in view.legal else REFUSE if view.hand.waiting else sensible_card(view): 1}

    monkeypatch.setattr(levels, "policy", policy)


def win_the_match(game):
    while game.until(lambda: game.offered("card:", "call:", "ok", "bid:", "still", "hand:0")) or not game.offered(
        "hand:0"
    ):
        game.click(
            next(
                name
                for name in ("ok", "still", "bid:2", "call:envit", "call:truc", *game.offered("card:"))
                if name in game.offered()
            )
        )


def test_the_whole_tour_is_walked_from_the_first_stop_to_the_last_trophy(game, meek):
    game.change(speed="instant", remarks=False)
    game.click("tour")
    for stop in tour().stops:
        assert game.app.scene.stop == stop
        for _ in ("semi", "final"):
            game.click("play")
            if game.offered("known"):
                assert stop.rules.open_table
                game.click("known")
            game.step()
            assert game.app.canvas.decor.room == stop.name
            win_the_match(game)
            game.click("again")
        game.spot("done")
        if stop is tour().stops[-1]:
            assert "Champions of the tour!" in game.words and game.app.canvas.decor.room == stop.name
            game.click("done")
            game.step()
        assert f"You have won at {stop.town}!" in game.words
        game.click("done")
    game.clicks("prizes cloth:night back:back-bat back notebook rival:blai")
    assert "You have won" in game.words
    game.restarted().step()
    game.step()
    assert game.app.canvas.decor == ("casino", "night", "back-bat")
    assert len(list(game.home.matches.iterdir())) == 2 * len(won_stops(game.player.career)) == 16
    with patch.object(Canvas, "image", autospec=True, side_effect=Canvas.image) as drawn:
        game.key(pygame.K_TAB)
    assert {f"tour/trophy-{stop.name}.webp" for stop in tour().stops} <= {call.args[1] for call in drawn.mock_calls}


def test_losing_costs_only_another_try_with_other_cards_and_the_bracket_is_played_to_its_end(game):
    game.change(speed="instant")
    game.clicks("tour partner play ok")
    game.turn()
    first = game.app.scene.session.record
    assert first.seats[2].character == "batiste"
    game.restarted().clicks("tour play")
    assert game.app.scene.session.record.match.hands[0].deal == first.match.hands[0].deal
    game.clicks("menu resign sure again")
    game.until(lambda: len(game.player.career.bouts) == 3)
    game.click("stop:elx")
    assert "Win at Ares del Maestrat first." in game.words and not game.offered("play")
    game.clicks("stop:ares play")
    game.turn()
    second = game.app.scene.session.record
    assert second.kind.attempt == 2 and second.match.hands[0].deal != first.match.hands[0].deal


def play_the_day(game, rng):
    while game.until(lambda: game.offered("card:", "call:", "consent", "sure", "copy")) or isinstance(
        game.app.scene, MatchScene
    ):
        game.click(rng.choice(game.offered("card:", "call:refuse", "consent", "sure")))


def test_a_days_deals_are_compared_with_the_masters_reviewed_and_copied_with_no_card_in_the_line(
    game, today, monkeypatch
):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game.change(speed="instant")
    game.clicks("days play")
    play_the_day(game, random.Random(1))
    scene, result = game.app.scene, game.player.career.days[DAY]
    assert len(result.points) == len(result.master) == DAYS_HANDS and "the master" in game.words
    for own, master in zip(result.points, scene.comparison.masters, strict=True):
        assert master.parted_at is not None or master.points == own
        assert (master.parted_at is None) == (master.move is None), "only the player's own move can part them"
    game.click("copy")
    assert copied[0].startswith("Truc 2027-03-19: ") and set(copied[0].split()[2]) <= set("▲▼=")
    game.click(f"hand:{next(hand for hand, each in enumerate(scene.comparison.masters) if each.move)}")
    game.spot("after")
    assert "Here the master chose" in game.words
    game.restarted().click("days")
    assert not game.offered("play") and game.player.career.days == {DAY: result}


def test_the_day_is_the_same_for_everyone_and_a_changed_clock_loses_nothing(game, today):
    game.change(speed="instant", portrait="consol", name="Anna")
    game.clicks("days play")
    game.turn()
    begun = game.app.scene.session.record
    today(DAY - timedelta(400))
    game.restarted().clicks("days play")
    assert game.app.scene.session.record == begun
    play_the_day(game, random.Random(2))
    assert list(game.player.career.days) == [DAY] and game.offered("day:2027-03-19")
    assert [str(card) for card in begun.match.hands[0].deal[0]] == ["7b", "5o", "4o"], (
        "the date alone decides, in every release"
    )


def test_a_hint_marks_the_match_and_history_names_the_company_and_rates_both_losses(game):
    game.change(speed="instant")
    for hint in (True, False):
        game.click("quick")
        game.turn()
        game.clicks("hint " * hint + "menu resign sure leave")
    game.click("history")
    game.until(lambda: len(game.offered("match:")) == 2)
    assert game.words.count("With Amparo, against Batiste, Consol") == 2 and game.words.count("With help") == 1
    assert game.app.scene.history.rating.matches == 2 and "Provisional rating: 1" in game.words


def test_the_calendar_turns_to_the_new_day_at_midnight(game, today):
    game.click("days")
    today(DAY + timedelta(1))
    game.click("play")
    assert game.app.scene.session.record.kind == Daily(DAY + timedelta(1))


def test_an_unfinished_day_blocks_no_other_and_goes_on_where_it_was_left(game, today):
    game.clicks("days play")
    game.turn()
    begun = game.app.scene.session.record
    today(DAY + timedelta(1))
    game.clicks(f"menu leave sure days day:{DAY + timedelta(1)} play")
    assert game.app.scene.session.record.kind == Daily(DAY + timedelta(1))
    game.restarted().clicks(f"days day:{DAY}")
    assert "Continue" in game.words
    game.click("play")
    game.turn()
    assert game.app.scene.session.record == begun and len(list(game.home.matches.iterdir())) == 1


@pytest.mark.parametrize("begun_with_three_cames", [False, True])
def test_a_day_has_eight_hands_however_many_end_a_cama(game, today, scripted, begun_with_three_cames):
    scripted(FALTA, ACCEPT)
    game.change(speed="instant")
    if begun_with_three_cames:
        record = days_match(DAY, game.settings.player)
        match, _ = record.match.played_to(3).deal(seeded_deal(record.match.rules, record.seed, 0))
        write_atomically(game.home.data / "day.json", write_record(record._replace(match=match)))
    game.restarted().clicks("days play")
    choices = "consent", "sure", "call:falta", "call:accept", "card:"
    while game.until(lambda: game.offered(*choices, "copy")) or not game.offered("copy"):
        game.click(next(name for choice in choices for name in game.offered(choice)))
    match = read_record((game.home.days / f"{DAY}.json").read_bytes()).match
    assert len(match.past) == len(game.player.career.days[DAY].master) == DAYS_HANDS and max(match.cames) > 3


def test_a_day_that_ends_on_a_full_disk_is_compared_at_once_and_stored_once_there_is_room(game, today):
    game.change(speed="instant")
    game.clicks("days play")
    with full_disk():
        game.home.tell = game.home.disk._tell = lambda notice: None
        play_the_day(game, random.Random(1))
        assert game.offered("review") and "missing" not in game.words and not game.home.days.exists()
    game.step(5)
    result = game.player.career.days[DAY]
    assert game.restarted().player.career.days == {DAY: result} and game.player.calendar.playing is None


def test_the_masters_points_come_back_for_every_day_of_a_lost_career(game, today):
    game.change(speed="instant")
    for day in (DAY, DAY - timedelta(1)):
        game.clicks(f"days day:{day} play")
        play_the_day(game, random.Random(1))
        game.click("back")
    career = (game.home.data / "career.json").read_bytes()
    (game.home.data / "career.json").unlink()
    game.restarted().click("days")
    game.spot("copy")
    assert not game.offered("play") and (game.home.data / "career.json").read_bytes() == career


def test_nothing_is_offered_until_the_records_have_been_read(tmp_path, today, monkeypatch):
    write_atomically(tmp_path / f"days/{DAY}.json", write_record(Record(finished(), kind=Daily(DAY))))
    slow, read = threading.Event(), Archive.read
    monkeypatch.setattr(Archive, "read", lambda *given: slow.wait(60) and read(*given))
    game = Game(tmp_path, threads=True)
    with game.app:
        for entry in ("tour", "days"):
            game.context.stack.go_home()
            game.click(entry)
            assert "Reading your matches" in game.words and not game.offered("play")
        slow.set()
        game.spot("copy")


def test_an_unknown_character_in_the_career_costs_no_stop(game):
    career = (Path(__file__).parents[1] / "samples/career-1.json").read_text()
    write_atomically(game.home.data / "career.json", career.replace('["blai"', '["nobody"').encode())
    game.restarted().clicks("tour done stop:ares")
    assert "Play again" in game.words and not (game.home.data / "logs").exists()
