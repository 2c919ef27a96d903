"""The open table, a partner's talk and the local rules, through the scene."""

import zlib

import pygame
import pytest

from tests.play.test_flow import Later
from tests.positions import FOUR, position
from truc_game.formats.record import Record, read_record
from truc_game.play.match.tables import NAMED_TABLES
from truc_game.rules import hearing
from truc_game.rules.house import SWITCHES
from truc_game.rules.moves import FALTA
from truc_game.storage.settings import Setup
from truc_game.ui.scenes.learn.lesson import LessonScene
from truc_game.ui.scenes.review import open_review
from truc_game.ui.scenes.title import greet
from truc_game.ui.table.places import Beneath, Laid

pytestmark = pytest.mark.usefixtures("quick_search")

OPEN = Setup(NAMED_TABLES["open"])


def own_signals(game):
    return [(said.word, said.feint) for said in game.scene.session.match.current.talk if said.seat == 0]


def test_one_click_picks_the_rival_to_watch_and_it_holds_from_hand_to_hand(game):
    game.change(speed="instant")
    session = game.start(OPEN, 1).session
    game.click("watch:3")
    assert "you watch next" in game.words
    while len(session.match.hands) < 4:
        game.turn()
        game.click(game.offered("veto", "call:refuse", "card:")[0])
    assert [hand.watching[0] for hand in session.match.hands[:4]] == [1, 3, 3, 3]
    game.key(pygame.K_w)
    assert game.restarted().player.quick_match.watch == 1


def test_the_player_sees_who_is_watching(game):
    game.sit(position(FOUR, open_table=True))
    (label,) = [text.box for text in game.app.canvas.written if text.text == "watches you"]
    assert game.scene.session.view.watchers == [3]
    assert abs(label.centerx - game.layout.seat(3).chair.x) < 30


def test_a_caught_signal_is_made_on_the_rivals_face_and_stays_noted_as_doubtful(game, monkeypatch):
    monkeypatch.setattr(hearing, "CATCHES_SIGNAL", 1)
    table = game.start(OPEN, 2).table
    game.until(lambda: 1 in table.signalling, 0.05)
    assert 3 not in table.signalling
    game.sit(position(FOUR, open_table=True, talk=[[0, 1, "three", {"seen": [0]}]]))
    assert "3 ?" in game.words
    game.hover("signal:1:0")
    assert "It may be a feint." in game.words


def picture_with(game, *talk):
    game.restarted().sit(position(FOUR, open_table=True, talk=talk), seed=1)
    game.turn()
    return zlib.crc32(game.app.window.get_surface().get_buffer())


def test_the_table_shows_no_uncaught_signal_and_cannot_tell_a_caught_feint_from_a_true_one(game):
    nothing, caught = picture_with(game), picture_with(game, [0, 1, "basto", {"seen": [0]}])
    assert picture_with(game, [0, 1, "basto"], [0, 3, "cec"]) == nothing != caught
    assert picture_with(game, [0, 1, "basto", {"seen": [0], "feint": True}]) == caught


@pytest.mark.parametrize("gesture", ["signal", "still", "feint"])
def test_signalling_keeping_still_and_feinting_take_at_most_two_clicks(game, gesture):
    game.sit(position(FOUR, open_table=True))
    game.click(gesture)
    made = own_signals(game)
    assert not game.offered("signal", "still", "feint")
    if gesture == "feint":
        assert [feint for _, feint in made].count(True) == 1
        game.until(lambda: "You feint" in game.words, 0.1, 30)
    else:
        assert made == ([("espasa", False), ("manilla-oros", False)] if gesture == "signal" else [])


def test_left_automatic_the_face_needs_no_click(game):
    game.change(auto_signal="always")
    game.start(OPEN, 2)
    game.turn()
    assert own_signals(game) and not game.offered("still")


def test_an_open_table_adds_no_wait_to_the_deal_if_the_signals_are_left_to_the_game(game, scripted):
    def wait(setup):
        game.restarted().start(setup, 2)
        game.until(lambda: game.offered("card:"), 1 / 32)
        return game.app.now

    scripted()
    game.change(auto_signal="always")
    assert wait(OPEN) <= wait(Setup()) + 0.6  # at most two spoken words


def test_a_rivals_question_is_heard_and_is_not_the_players_to_answer(game):
    game.sit(position(FOUR, open_table=True, talk=[[0, 1, "tens-envit", {"seen": [0, 2]}]]))
    game.clicks("still log")
    assert "Batiste Tens envit?" in game.words
    game.click("done")
    assert "say:tinc-envit" not in game.offered()


def test_the_review_shows_all_signals_and_who_saw_what(game):
    talk = [[0, 1, "three"], [0, 3, "basto", {"seen": [1, 2], "feint": True}], [0, 0, "espasa", {"seen": [3]}]]
    open_review(game.context, Record(position(FOUR, "4c", open_table=True, talk=talk), signals=True))
    game.hover("signal:3:0")
    assert "ace of clubs (a feint; seen by: Amparo; believed by: Batiste)" in game.words
    game.click("log")
    assert "Batiste signal: a three" in game.words and "signal: ace of swords (seen by: Consol)" in game.words


def test_a_partner_who_asks_leave_says_why_takes_a_smaller_bet_and_the_hint_works(game, scripted):
    scripted(FALTA)
    game.sit(position("1e 7o 4c / 3c 6b 5b / 7b 5e 4o / 7c 6c 4b", dealer=1))
    game.turn()
    assert "La falta? It is a bluff." in game.words
    game.click("hint")
    assert "likelier to lose this bet" in game.words
    game.click("smaller")
    assert game.moves == ["envit"]


def test_a_number_is_asked_for_and_told(game):
    game.sit(position(FOUR, "4c envit pass", talk=[[3, 2, "quant-tens"]]), signals=True)
    game.clicks("talk say:tinc-7")
    game.clicks("talk all-words say:quant-tens")
    game.until(lambda: "Tinc 29." in game.words, 0.1, 20)


def test_a_player_with_no_cards_is_told_why_they_are_asked(game):
    game.sit(position(FOUR, "4c 3c 5e 4b 5b 4e 6c 1e 7o truc pass"), signals=True)
    game.turn()
    assert "You have no cards left, but your partner leaves the last word to you." in game.words


def test_in_a_play_off_one_card_lies_over_the_other_and_a_second_tie_turns_them_up(game, scripted):
    scripted()
    game.change(auto_last_card=False)
    table = game.sit(position("3o 6o 5c / 3c 6b 4b", play_off=True)).table
    game.click("card:3o")
    game.until(lambda: "One over the other" in game.words, 0.1)
    game.turn()
    assert game.offered("card:") == ["card:6o"]
    game.click("card:6o")
    game.until(lambda: table.beneath(1), 0.05)
    game.step(0.3)
    places = {sprite.place: sprite.card for sprite in table.sprites}
    assert (places[Laid(0)], places[Beneath(0)], places[Beneath(1)]) == ("6o", "5c", None)
    game.until(lambda: table.score == (1, 0), 0.1)
    assert [str(move) for move in game.scene.session.match.past[0].moves[-2:]] == ["5c", "4b"]


def test_a_match_that_is_continued_in_a_play_off_has_its_cards_where_they_lay(game):
    table = game.sit(position("3o 6o 5c / 3c 6b 4b", "3c 3o 6b", dealer=0, play_off=True)).table
    assert len(table.beneath(1)) == 1 and len(table.held_by(0)) == 2


def test_i_know_truc_gives_an_open_table_few_aids_and_strong_rivals(game):
    greet(game.context)
    game.click("regular")
    record = game.player.quick_match
    assert record.match.rules == OPEN.rules and {seat.level for seat in record.seats[1:]} == {"expert"}
    assert not (game.settings.hints or game.settings.ladder or game.settings.envit_sum)


def test_a_newcomer_meets_the_lesson_before_an_open_table(game):
    game.clicks("new table:open start lesson")
    assert isinstance(game.app.scene, LessonScene) and game.player.quick_match is None
    game.clicks("back back back back quick")
    assert not game.player.quick_match.match.rules.open_table


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_is_a_step_further_in(game, switch):
    game.clicks(f"new house {switch} done start")
    if switch == "open_table":
        game.click("known")
    game.home.disk.wait()
    assert read_record((game.home.data / "current.json").read_bytes()).match.rules.house_rules == {switch: True}


@pytest.mark.parametrize(
    ("signal", "moves", "false"),
    [("espasa", "", True), ("basto", "", False), ("cec", "4c 3c", True), ("cec", "4c 5b", False)],
)
def test_a_caught_signal_that_the_cards_belie_is_shown_as_a_feint(game, signal, moves, false):
    game.app.background.thinker = Later()
    game.sit(position(FOUR, moves, open_table=True, talk=[[0, 1, signal, {"seen": [0]}]]))
    game.hover("signal:1:0")
    assert ("this was a feint" in game.words) == false


def test_the_end_of_a_match_tells_how_the_spying_went(game):
    talk = [[0, 1, "three", {"seen": [0]}], [0, 1, "basto", {"seen": [0], "feint": True}], [0, 3, "cec", {"seen": [2]}]]
    game.sit(position(FOUR, open_table=True, talk=[*talk, [0, 0, "cec", {"seen": [3], "feint": True}]]))
    game.clicks("menu resign sure")
    game.spot("again")
    assert "you caught: 2, with 1 false. Feints of yours that a rival saw: 1 of 1." in game.words
