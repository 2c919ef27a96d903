"""The tour and the day's deals, through their scenes."""

import random
from datetime import date, timedelta
from unittest.mock import patch

import pygame
import pytest

from truc_game.ai import levels
from truc_game.ai.search.cardplay import sensible_card
from truc_game.formats.record import DAYS_HANDS
from truc_game.play import calendar
from truc_game.play.competitions.tour.stops import tour, won_stops
from truc_game.rules.moves import PASS, REFUSE
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.scenes.match import MatchScene

DAY = date(2027, 3, 19)


@pytest.fixture
def today(monkeypatch):
    def change(day):
        monkeypatch.setattr(calendar, "today", lambda: day)

    change(DAY)
    return change


@pytest.fixture
def meek(monkeypatch):
    """Everyone refuses every bet and makes none, so whoever calls wins."""

    def policy(_, view, *more):
        return {PASS if PASS in view.legal else REFUSE if view.hand.waiting else sensible_card(view): 1}

    monkeypatch.setattr(levels, "policy", policy)


def win_the_match(game):
    while game.until(lambda: game.offered("card:", "call:", "ok", "bid:", "review")) or not game.offered("review"):
        game.click(
            next(
                name
                for name in ("ok", "bid:2", "call:envit", "call:truc", *game.offered("card:"))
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
        game.spot("ok")
        assert f"You have won at {stop.town}!" in game.words
        game.click("ok")
    game.clicks("prizes cloth:night back:back-bat back notebook rival:blai")
    assert "You have won" in game.words
    game.restarted().step()
    game.step()
    assert game.app.canvas.decor == ("casino", "night", "back-bat") and "Every stop is won" in game.words
    assert len(list(game.home.matches.iterdir())) == 2 * len(won_stops(game.router.career.now)) == 16
    with patch.object(Canvas, "image", autospec=True, side_effect=Canvas.image) as drawn:
        game.click("quick")
        drawn.reset_mock()  # the title shows them too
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
    game.until(lambda: len(game.router.career.now.bouts) == 3)
    game.click("stop:elx")
    assert "Win at Ares del Maestrat first." in game.words and not game.offered("play")
    game.clicks("stop:ares play")
    game.turn()
    second = game.app.scene.session.record
    assert second.bout.attempt == 2 and second.match.hands[0].deal != first.match.hands[0].deal


def play_the_day(game, rng):
    while game.until(lambda: game.offered("card:", "call:", "veto", "copy")) or isinstance(game.app.scene, MatchScene):
        game.click(rng.choice(game.offered("card:", "call:refuse", "veto")))


def test_a_days_deals_are_compared_with_the_masters_reviewed_and_copied_with_no_card_in_the_line(
    game, today, monkeypatch
):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game.change(speed="instant")
    game.clicks("days play")
    play_the_day(game, random.Random(1))
    scene, result = game.app.scene, game.router.career.now.days[DAY]
    assert len(result.points) == len(result.master) == DAYS_HANDS and "the master" in game.words
    for own, master in zip(result.points, scene.masters, strict=True):
        assert master.parted_at is not None or master.points == own
        assert (master.parted_at is None) == (master.move is None), "only the player's own move can part them"
    game.click("copy")
    assert copied[0].startswith("Truc 2027-03-19: ") and set(copied[0].split()[2]) <= set("▲▼=")
    game.click(f"hand:{next(hand for hand, each in enumerate(scene.masters) if each.move)}")
    game.spot("after")
    assert "Here the master chose" in game.words
    game.restarted().click("days")
    assert not game.offered("play") and game.router.career.now.days == {DAY: result}


def test_the_day_is_the_same_for_everyone_and_a_changed_clock_loses_nothing(game, today):
    game.change(speed="instant", portrait="consol", name="Anna")
    game.clicks("days play")
    game.turn()
    begun = game.app.scene.session.record
    today(DAY - timedelta(400))
    game.restarted().clicks("days play")
    assert game.app.scene.session.record == begun
    play_the_day(game, random.Random(2))
    assert list(game.router.career.now.days) == [DAY] and game.offered("day:2027-03-19")
    assert [str(card) for card in begun.match.hands[0].deal[0]] == ["7b", "5o", "4o"], (
        "the date alone decides, in every release"
    )


def test_a_hint_marks_the_match_and_history_names_the_company_and_rates_only_the_other(game):
    game.change(speed="instant")
    for hint in (True, False):
        game.click("quick")
        game.turn()
        game.clicks("hint " * hint + "menu resign sure leave")
    game.click("history")
    game.until(lambda: len(game.offered("match:")) == 2)
    assert game.words.count("With Amparo, against Batiste, Consol") == 2 and game.words.count("With help") == 1
    assert game.app.scene.history.rating.matches == 1 and "Your rating: 1" in game.words
