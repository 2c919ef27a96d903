"""The table as a place with people at it: what they show and say, what is in sight, and what it costs."""

import zlib
from unittest.mock import patch

import pygame
import pytest
from pygame.event import Event

from tests.positions import FOUR, TWO, finished, position
from truc_game.formats.record import Record
from truc_game.play.match import voices
from truc_game.play.match.seating import ready
from truc_game.play.practice.mastery import mastery
from truc_game.prose.maxims import saying
from truc_game.rules.cards import CARDS
from truc_game.rules.moves import ACCEPT, FALTA, PASS, TRUC
from truc_game.storage.settings import Setup
from truc_game.ui.render.canvas import Canvas
from truc_game.ui.render.figure import Arm, Gaze, Mood
from truc_game.ui.render.theme import GOLD
from truc_game.ui.scenes.learn.puzzle import PuzzleScene
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.scenes.review import open_review
from truc_game.ui.scenes.title import greet
from truc_game.ui.table.paint.people import pose_of
from truc_game.ui.table.tableau import Remark

pytestmark = pytest.mark.usefixtures("quick_search")


@pytest.fixture
def talkative(monkeypatch):
    monkeypatch.setattr(voices, "_CHANCES", {})


def film_of_a_hand(game, deal):
    """Every frame and every sound, from the first card until the count is over."""
    game.restarted()
    film = []
    game.app.audio.play = lambda *sound: film.append(sound)
    scene = game.sit(position(deal), seed=3, signals=True)
    while len(scene.session.match.hands) < 2:
        choices = game.offered("call:accept") or game.offered("card:")
        game.click(choices[0]) if choices else game.step(1 / 16)
        film.append(zlib.crc32(game.app.window.get_surface().get_buffer()))
    return film


def test_no_face_word_sound_or_pause_depends_on_a_rivals_hidden_cards(game, scripted, talkative):
    """The rivals play the same two cards each, from other places in hands that are otherwise the best and the worst."""
    scripted(TRUC, *(CARDS[name] for name in ("3c", "6b", "7c", "6c")))
    strong = film_of_a_hand(game, "1e 7o 4c / 1b 3c 6b / 3o 5e 4e / 7c 7e 6c")
    assert strong == film_of_a_hand(game, "1e 7o 4c / 6b 3c 4o / 3o 5e 4e / 4b 6c 7c")
    assert len(set(strong)) > 50
    assert strong != film_of_a_hand(game, "1e 7o 4c / 6b 3c 4o / 3o 5e 4e / 4b 6c 5c")  # here a played card differs


def pose(game, seat):
    scene = game.app.scene
    chairs = {other: game.layout.seat(other).chair for other in scene.table.others}
    return pose_of(scene.table, chairs, scene.life, seat)


def test_a_caller_leans_in_and_the_others_look_that_way(game, scripted):
    scripted(TRUC)
    table = game.sit(position(FOUR, "4c")).table
    game.until(lambda: 1 in table.bubbles, 0.05)
    assert table.acts[1].leans and pose(game, 1).mood is Mood.SHOUTING
    assert pose(game, 3).gaze is Gaze.EAST


def test_a_strong_card_that_takes_the_lead_is_slapped_down_and_a_loser_is_not(game, scripted):
    scripted()
    table = game.sit(position("1e 7o 4c / 1b 6b 5b / 3o 5e 4e / 7e 6c 4b", "4c")).table
    game.until(lambda: table.swept, 0.05)
    assert table.slap[0] == 1


def test_a_bluff_that_is_shown_and_a_cama_that_is_lost_show_on_the_faces(game, scripted):
    scripted()
    table = game.sit(position("7c 6c 1e / 4o 5e 4b", "falta", dealer=0)).table
    game.clicks("call:accept sure")
    game.until(lambda: table.hand.shows, 0.05)
    assert pose(game, 1).gesture is Arm.SHRUG and isinstance(table.bubbles[1].says, Remark)
    game.until(lambda: "The leg is yours!" in game.words, 0.05)
    assert pose(game, 1)[1:4] == (Mood.SAD, None, Arm.DESPAIR)
    assert "You 24" in game.words and "The leg for you" in game.words


@pytest.mark.parametrize("remarks", [True, False])
def test_remarks_have_a_switch(game, remarks):
    game.change(remarks=remarks)
    table = game.start(Setup(), 5).table
    game.step(0.05)
    assert any(isinstance(bubble.says, Remark) for bubble in table.bubbles.values()) == remarks


def test_the_card_that_is_winning_so_far_is_marked(game, scripted):
    scripted()
    game.sit(position(FOUR, "6b 3o 7c", dealer=0))
    with patch.object(Canvas, "card", autospec=True, side_effect=Canvas.card) as drawn:
        game.key(pygame.K_TAB)
    on_the_cloth = {call.args[1]: call.args[5::2] for call in drawn.mock_calls if len(call.args) == 8}
    assert [on_the_cloth[card] for card in ("6b", "3o", "7c")] == [(True, None), (False, GOLD), (True, None)]


@pytest.mark.parametrize(("let_go_at", "played"), [((480, 380), ["1b"]), ((700, 560), [])])
def test_a_card_that_is_dragged_onto_the_cloth_is_played_and_one_that_is_put_back_is_not(game, let_go_at, played):
    game.sit(position(TWO))
    game.turn()
    game.step(0.31, game.mouse(pygame.MOUSEBUTTONDOWN, game.spot("card:1b").box.center))
    game.step(0.1, game.mouse(pygame.MOUSEMOTION, (480, 300)))
    game.step(0.1, game.mouse(pygame.MOUSEMOTION, let_go_at))
    game.step(0.01, game.mouse(pygame.MOUSEBUTTONUP, let_go_at))
    assert game.moves == played


def test_a_click_is_answered_in_the_very_frame(game):
    game.change(reduced_motion=True)
    game.sit(position(FOUR), signals=True)
    for name in ("talk", "talk", "hint", "more", "fewer", "card:4c"):
        game.hover(name)
        before = pygame.image.tobytes(game.screenshot(), "RGB")
        game.click_at(game.spot(name).box.center)
        assert pygame.image.tobytes(game.screenshot(), "RGB") != before, name


@pytest.mark.parametrize(
    ("moves", "seen", "unseen"),
    [
        ("4c falta", ["Truc · 1", "Envit", "play for the leg?"], "Envit · "),
        ("truc envit", ["Truc · 2", "Envit · 2"], "Retruc"),
        ("envit refuse 4c 5o", [], "Envit"),
        ("truc retruc", ["Truc · 3"], "Retruc · 3"),
    ],
)
def test_the_mats_say_what_is_being_bet(game, moves, seen, unseen):
    game.sit(position(TWO, moves))
    assert [words for words in seen if words not in game.words] == [] and unseen not in game.words


def test_the_ladder_is_one_key_away_and_lights_no_card_before_it_is_dealt(game):
    game.change(ladder=False)
    table = game.start(Setup(), 5).table
    game.step(0.05)
    game.key(pygame.K_o, seconds=0.01)
    assert "strongest" in game.words and game.settings.ladder
    ladder = game.app.canvas.pixels(game.layout.ladder.inflate(-8, -8))
    pictures = set()
    while not table.dealt:
        pictures.add(pygame.image.tobytes(game.screenshot().subsurface(ladder), "RGB"))
        game.step(0.05)
    assert len(pictures) == 1 and pygame.image.tobytes(game.screenshot().subsurface(ladder), "RGB") not in pictures


def test_a_partners_question_has_its_answers_in_the_corner_and_leaves_the_calls_their_places(game):
    game.sit(position(FOUR, talk=[[0, 0, "espasa"], [0, 2, "tens-envit"]]), signals=True)
    game.turn()
    assert game.offered("say:") == ["say:tinc-envit", "say:no-tinc-envit"]
    assert game.in_sight[2:] == ["call:truc", "call:envit", "more"] and "Answer Amparo" in game.words
    game.click("say:no-tinc-envit")
    assert "Tens envit?" not in game.words and (0, 0, "no-tinc-envit") in game.scene.session.view.talk


def test_a_signal_stays_beside_the_partner_until_its_card_is_played(game, scripted):
    scripted()
    table = game.sit(position(FOUR, talk=[[0, 2, "three"]]), signals=True).table
    game.click("card:4c")
    while len(table.hand.log) < 3:
        assert game.signals_beside(2)
        game.step(0.1)
    assert not game.signals_beside(2)


def test_the_player_sees_their_own_signals_go_out(game):
    game.sit(position(FOUR), signals=True)
    game.key(pygame.K_s)
    game.key(pygame.K_s)
    game.until(lambda: "You signal Ace of swords" in game.words, 0.05, 5)
    game.until(lambda: "You signal 7 of coins" in game.words, 0.05, 30)


def test_a_partner_who_passes_gives_advice(game, scripted):
    scripted(ACCEPT)
    game.sit(position(FOUR, "4c truc"), signals=True)
    game.turn()
    assert game.moves[-1] == PASS and "I would accept." in game.words


def test_a_falta_is_an_event(game, scripted):
    scripted(FALTA)
    game.sit(position(TWO, "4c"))
    game.until(lambda: "La falta! For the leg" in game.words, 0.05)
    assert not game.offered("call:")


def test_a_match_ends_with_a_thing_done_well_and_one_to_work_on_each_a_click_from_its_hand_and_its_practice(game):
    record = ready(Record(finished(seed=4)), game.settings.player, 1)
    game.player.sit(record)
    (end := MatchEnd(game.context, record)).open()
    game.spot("work:hand")
    findings = game.player.drill_finder.latest
    for name, mark in (("well", findings.done_well), ("work", findings.to_work_on)):
        assert saying(mark.maxim) in game.words
        game.click(f"{name}:hand")
        game.until(lambda mark=mark: saying(mark.maxim) in game.words and game.app.scene is not end)
        review = game.app.scene
        assert review.study.moments[review.index].hand == mark.decision.hand - 1
        game.clicks(f"back {name}:practice")
        assert isinstance(game.app.scene, PuzzleScene)
        game.click("back")
        assert game.app.scene.maxim is mark.maxim
        game.click("back")
        game.spot("work:hand")
    assert mastery(game.restarted().progress, findings.done_well.maxim)


def test_a_learners_first_match_is_slow_and_the_next_is_not(game):
    greet(game.context)
    game.click("teach")
    assert (game.settings.speed, game.settings.ladder) == ("slow", True)
    game.restarted().clicks("new start menu resign sure")
    game.spot("again")
    assert game.settings.speed == "normal"


def frames_drawn_at_rest(game, monkeypatch, *events):
    game.sit(position(FOUR))
    game.turn()
    game.step(0.1, *events)
    for _ in range(8):
        game.step(0.25)
    drawn, draw = [], game.scene.draw
    monkeypatch.setattr(game.scene, "draw", lambda canvas: drawn.append(draw(canvas)))
    for _ in range(300):
        game.step(1 / 15)
    return len(drawn)


def test_at_rest_the_people_blink_with_few_frames(game, monkeypatch):
    assert 10 < frames_drawn_at_rest(game, monkeypatch) < 40


def test_at_rest_nothing_is_drawn_with_reduced_motion(game, monkeypatch):
    game.change(reduced_motion=True)
    assert frames_drawn_at_rest(game, monkeypatch) == 0


def test_nothing_is_drawn_in_a_hidden_window(game, monkeypatch):
    assert frames_drawn_at_rest(game, monkeypatch, Event(pygame.WINDOWMINIMIZED)) == 0


def test_a_partners_advice_is_there_after_continue_and_goes_with_its_bet(game):
    game.sit(position(FOUR, "truc pass", dealer=0, talk=[[1, 2, "would-accept"]]), signals=True)
    assert "I would accept." in game.words
    deal = "1e 7o 4c / 3c 6b 5b / 1b 5e 4e / 7c 6c 4b"
    game.sit(position(deal, "truc envit torne", dealer=2), signals=True)
    game.clicks("talk say:volem")
    game.until(lambda: "I would" in game.words, 0.1, 20)
    game.click("call:accept")
    game.turn()
    assert "I would" not in game.words


def test_a_review_sets_a_broken_trick_aside_for_the_envits(game):
    open_review(game.context, Record(position(FOUR, "envit accept 1e 6b 5e truc refuse")))
    game.spot("after")
    game.app.scene.go(99)
    assert game.app.scene.table.shows and not game.app.scene.table.in_the_middle()


def test_the_last_count_is_seen_at_any_speed_and_clicks_on_the_cloth_do_not_hide_the_result(game):
    game.change(speed="instant")
    game.sit(position(TWO, "envit accept 1e 5o", score=(20, 22), cames=(1, 1)))
    game.click("card:1b")
    game.until(lambda: "An envit of 33 beats one of 4." in game.words, 0.05, 40)
    for _ in range(7):
        game.click_at((400, 420), 0.4)
    assert "They win the match" in game.words


def test_talk_leaves_face_down_on(game):
    game.sit(position(FOUR, face_down=True), signals=True)
    game.clicks("down talk signal card:4c")
    assert game.moves == ["down:4c"]


def test_every_point_of_a_held_card_plays_it(game):
    game.sit(position(FOUR))
    game.turn()
    box, controls = game.spot("card:4c").box, game.app.controls
    for x in range(round(box.left) + 5, round(box.right), 10):
        for y in range(round(box.top) + 1, round(box.bottom), 10):
            controls.point((x, y))
            assert controls.hovered(game.spots).name == "card:4c"
