"""A match through the scene, with real input events. Each fault that players of other card games report is here."""

import random
from concurrent.futures import Executor, Future

import pygame
import pytest

from tests.positions import FOUR, TWO, position
from truc_game.formats.record import read_record
from truc_game.rules.house import Rules
from truc_game.rules.moves import FALTA, Call
from truc_game.storage.settings import Setup
from truc_game.ui.render.theme import GOLD
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.sound.files import Cue
from truc_game.ui.table.places import Crossed, Held

pytestmark = pytest.mark.usefixtures("quick_search")

TABLES = [Rules(2), Rules(4), Rules(6, 18, 1, True, True, True), Rules(8, 18, 1), Rules(4, 18, 1, *[True] * 7)]


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_whole_match_with_the_mouse_shows_what_the_rules_say_and_nothing_hidden(game, rules):
    game.change(speed="fast")
    game.start(Setup(rules), 2)
    scene, rng, places = game.app.scene, random.Random(1), {}
    while game.make_a_choice(rng):
        game.until(lambda: game.offered("card:", "call:", "consent", "sure", "bid:", "still", "leave"))
        match, table = scene.session.match, scene.table
        if game.app.scene is scene and scene.moves:
            game.until(lambda: not scene.table.flights)
            assert (table.score, table.cames, table.hand) == (match.score, match.cames, match.current.public)
            assert {name[5:] for name in game.offered("card:", "call:")} == {
                m for m in match.legal if isinstance(m, str)
            }
            known = {*match.current.deal[0], *(play.card for play in match.current.public.plays)}
            assert {sprite.card for sprite in table.sprites} - {None} <= known
            cards = [game.layout.pose(sprite.place).box for sprite in table.sprites]
            assert all(game.spot(name).box.collidelist(cards) < 0 for name in game.in_sight)
            assert len(game.in_sight) <= 5
            for name in game.offered("call:"):
                spot = game.spot(name)
                assert spot.keys and spot.behind in ("", *game.in_sight), "it is at most two clicks away"
                if not spot.behind and name not in ("call:falta", "call:pass", "call:fold"):
                    assert places.setdefault(spot.keys, spot.box) == spot.box
    assert isinstance(game.app.scene, MatchEnd)
    (saved,) = game.home.matches.iterdir()
    assert read_record(saved.read_bytes()).match == scene.session.match
    assert not (game.home.data / "current.json").exists()
    game.click("again")
    assert game.app.scene.session.match.rules == rules and game.app.scene is not scene


def test_keys_1_2_3_play_the_cards_where_they_lie(game):
    game.sit(position(TWO))
    game.turn()
    game.key(pygame.K_2)
    assert game.moves == ["1b"]


def test_a_double_click_plays_one_card_even_when_the_turn_comes_straight_back(game):
    game.change(speed="instant")
    game.sit(position(TWO, "4c 5o 6c"))
    game.click("card:1e")
    for _ in range(14):
        game.click_at(game.layout.pose(Held(0, 1))[:2])
    assert game.moves == ["4c", "5o", "6c", "1e"]
    assert "card:1b" in game.offered()


def test_clicks_and_keys_out_of_turn_make_no_move_and_freeze_nothing(game, scripted):
    scripted()
    game.sit(position(FOUR, dealer=0))
    while game.scene.session.match.to_act != 0:
        game.click_at(game.layout.pose(Held(0, 0))[:2])
        game.key(pygame.K_1, seconds=0.01)
    game.turn()
    assert len(game.moves) == 3


def test_a_press_that_began_before_the_turn_came_is_no_click(game, scripted):
    scripted()
    game.sit(position(TWO, dealer=0))
    at = game.layout.pose(Held(0, 0))[:2]
    game.step(0.31, game.mouse(pygame.MOUSEBUTTONDOWN, at))
    game.turn()
    game.step(1, game.mouse(pygame.MOUSEBUTTONUP, at))
    assert len(game.moves) == 1


def test_a_raise_is_offered_as_an_answer_and_each_button_says_what_it_risks(game):
    game.sit(position(TWO, "truc retruc"))
    game.turn()
    assert game.offered("call:") == ["call:accept", "call:refuse", "call:quatre-val"]
    asked = "Batiste calls retruc: play for 3 points?"
    assert all(words in game.words for words in ("they take 2", "Raise to 4", "Retruque!", asked))


def test_after_a_refused_raise_of_the_envit_the_turn_is_the_callers_again(game, scripted):
    scripted(Call.TORNE)
    game.sit(position(TWO))
    game.click("call:envit")
    game.click("call:refuse")
    game.turn()
    assert game.offered("card:") and "You are first" in game.words
    game.until(lambda: game.scene.table.score == (0, 2), frames=5)


def test_whose_word_it_is_shows_while_an_ai_thinks_and_the_window_still_answers(game):
    class Never(Executor):
        def submit(self, *_):
            return Future()

    game.app.background.thinker = Never()
    game.sit(position(FOUR, "4c"))
    for _ in range(20):
        game.step(0.25)
    assert [text.text for text in game.app.canvas.written if text.colour == GOLD and len(text.text) > 1] == ["Batiste"]
    game.click("menu")
    assert "resume" in game.offered()


def test_a_call_that_stakes_the_cama_takes_two_presses_by_key_and_by_mouse(game):
    game.sit(position(TWO))
    game.turn()
    game.key(pygame.K_f)
    game.click("again")
    assert game.moves == [] and "call:falta" not in game.in_sight
    game.click("more")
    assert "play for the leg" in game.words
    game.click("call:falta")
    assert game.moves == ["falta"]


def test_a_learner_reads_what_falta_is_before_calling_it(game):
    game.change(learning=True, tutor=False)
    game.sit(position(TWO))
    game.click("more")
    assert "an envit for the whole leg" in game.words and game.moves == []


def test_the_partner_asks_before_staking_the_cama(game, scripted):
    scripted(FALTA)
    game.sit(position(FOUR, dealer=1))
    game.turn()
    assert game.moves == [] and "La falta?" in game.words
    game.click("consent")
    assert game.moves == ["falta"]


def test_the_envit_is_shown_and_counted_before_the_truc(game, scripted):
    scripted()
    game.sit(position(TWO, "envit accept 1e 5o"))
    game.click("card:1b")
    game.until(lambda: "2 points for Batiste An envit of 33 beats one of 4." in game.words, 0.05)
    assert "for you" not in game.words
    game.until(lambda: game.scene.table.score == (1, 2), 0.05)
    assert "beats one of 4. 1 point for you Two tricks win the hand." in game.words


def test_a_parda_is_shown_as_one(game, scripted):
    scripted()
    game.sit(position("3o 1b 4c / 3c 7o 5b"))
    game.click("card:3o")
    game.until(lambda: any(isinstance(sprite.place, Crossed) for sprite in game.scene.table.sprites), 0.05)
    game.turn()
    assert game.spot("trick:0").tip.startswith("The trick is tied: parda")


def frames_of_a_deal(game, hurry=False, **settings):
    game.change(**settings)
    game.start(Setup(), 5)
    game.step(0.31)
    if hurry:
        game.click_at(game.app.canvas.stage.center)
    began = game.app.now
    game.until(lambda: not game.app.scene.director.busy, 1 / 60)
    return game.app.now - began


def test_animations_can_be_sped_up_and_hurried(game):
    slow, normal, fast, instant = (
        frames_of_a_deal(game, speed=speed) for speed in ("slow", "normal", "fast", "instant")
    )
    assert slow > normal > fast > instant and instant < 0.1
    assert frames_of_a_deal(game, hurry=True, speed="normal") < normal / 5


def test_a_cards_key_hurries_the_others_and_plays_nothing(game):
    game.start(Setup(), 5)
    game.until(lambda: game.offered("card:"))
    scene = game.scene = game.app.scene
    game.key(pygame.K_1)
    game.key(pygame.K_2, seconds=0.01)
    assert scene.director.hurried and len(scene.session.view.held) == 2


def test_closing_the_window_is_no_loss_and_the_bet_still_waits(game):
    game.sit(position(TWO, "truc retruc"), seed=9)
    game.step(0.1, pygame.event.Event(pygame.QUIT))
    assert not game.app.stack.running
    game.restarted().click("continue")
    game.turn()
    assert game.offered("call:") == ["call:accept", "call:refuse", "call:quatre-val"]
    assert not game.home.matches.exists()


def test_reloading_does_not_change_the_cards_to_come(game):
    game.sit(position(TWO, "truc refuse"), seed=9)
    saved = (game.home.data / "current.json").read_bytes()
    game.turn()
    first = game.scene.session.match.hands[1].deal
    (game.home.data / "current.json").write_bytes(saved)
    game.restarted().click("continue")
    game.turn()
    assert game.app.scene.session.match.hands[1].deal == first


def test_leaving_and_quitting_ask_first_and_resigning_is_a_loss(game):
    game.sit(position(TWO))
    for name in ("menu", "leave", "stay", "menu", "resign", "sure"):
        game.click(name)
    assert "They win the match" in game.words
    assert read_record(next(game.home.matches.iterdir()).read_bytes()).winner == 1
    game.click("leave")
    game.click("exit")
    assert game.app.stack.running
    game.click("quit")
    assert not game.app.stack.running


def test_a_free_envit_names_its_amount_and_a_card_goes_face_down(game, scripted):
    scripted(Call.ACCEPT)
    game.sit(position(TWO, free_envit=True, face_down=True))
    for name in ("call:envit", "bid:7", "down", "card:4c"):
        game.click(name)
    assert game.moves == ["envit:7", "accept", "down:4c"]


def test_a_partners_signal_has_a_face_and_a_caption_and_can_be_asked_for_again(game):
    game.sit(position(FOUR), signals=True)
    game.clicks("talk all-words say:que-tens")
    game.until(lambda: game.scene.table.signalling.get(2), 0.05)
    assert game.signals_beside(2) == ["Bite the lower lip: a three"]
    game.click("talk")
    game.click("signal")
    assert [said.word for said in game.scene.session.match.current.talk if said.seat == 0][-2:] == [
        "espasa",
        "manilla-oros",
    ]


def test_a_hint_gives_a_move_and_why_that_one(game):
    game.sit(position("3o 1b 4c / 3c 7o 5b", "truc accept 3o 3c"))
    game.click("hint")
    assert "The first trick was tied, so this one decides. Play the ace of clubs." in game.words


def test_the_tutor_stops_a_serious_mistake_once_and_is_otherwise_quiet(game, scripted):
    scripted(Call.TRUC)
    game.change(tutor=True)
    game.sit(position(TWO, "envit refuse"))
    game.click("card:1b")
    game.click("call:refuse")
    game.until(lambda: "anyway" in game.offered())
    assert "Your side cannot lose this bet" in game.words and game.moves[-1] == "truc"
    game.clicks("again call:refuse sure")
    assert game.moves[-1] == "refuse"


def test_a_call_that_is_not_allowed_says_why_and_a_card_says_what_beats_it(game):
    game.sit(position(TWO, "truc accept"))
    game.turn()
    game.key(pygame.K_e)
    assert "Envit: there is no envit once a truc has been accepted." in game.words
    game.hover("stake")
    assert "only the team that received the last call may raise it" in game.words
    game.hover("card:1b")
    assert "Only the ace of swords beats it." in game.words


@pytest.mark.parametrize(("switch", "words"), [("ladder", "strongest"), ("envit_sum", "Your envit"), ("hints", "hint")])
def test_each_help_has_its_switch(game, switch, words):
    game.sit(position(TWO))
    game.change(ladder=True)
    game.turn()
    assert words in game.words or words in game.offered()
    for name in ("menu", "settings", "help", switch, "back", "back"):
        game.click(name)
    assert words not in game.words and words not in game.offered()


def test_a_review_in_mid_hand_turns_up_no_card_of_that_hand(game):
    game.sit(position(TWO, "truc refuse"))
    game.turn()
    game.click("menu")
    game.click("review")
    assert len(game.app.scene.study.match.hands) == 1


def test_the_game_sounds_its_events_and_plays_on_without_a_device(game, monkeypatch):
    heard, play = [], game.app.audio.play
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    game.app.audio.open()
    game.app.audio.play = lambda cue, *more: (heard.append(cue), play(cue, *more))
    game.start(Setup(), 5)
    game.turn()
    assert {Cue.SHUFFLE, Cue.CUT, Cue.DEAL, Cue.FLIP, Cue.SIGNAL, Cue.TURN} <= set(heard)
    assert pygame.mixer.get_init() is None


def test_the_fold_does_not_come_to_lie_where_truc_was_just_called(game, scripted):
    scripted(Call.ACCEPT)
    game.sit(position(TWO))
    truc = game.spot("call:truc").box
    game.click("call:truc")
    game.spot("call:fold")
    assert not any(game.spot(name).box.colliderect(truc) for name in game.in_sight)
