"""The pair and the moment after a hand, through the scene."""

import pygame
import pytest

from tests.positions import FOUR, position
from truc_game.ai.talk import company
from truc_game.formats.record import Record
from truc_game.play.match import voices
from truc_game.rules.moves import REFUSE
from truc_game.ui.scenes.review import open_review
from truc_game.ui.table.places import Shown
from truc_game.ui.table.tableau import Remark

pytestmark = pytest.mark.usefixtures("quick_search")

POOR = "4c 5o 6e / 4o 6b 5c / 7b 5e 4e / 7c 6c 4b"


def shown(table):
    return [sprite.card for sprite in table.sprites if isinstance(sprite.place, Shown)]


def test_the_feint_says_what_the_team_will_not_learn(game):
    game.sit(position(FOUR, open_table=True))
    assert "your team learns your true hand" in game.words and not game.offered("card:")
    game.clicks("talk all-words say:cec")
    assert "A feint keeps this from your team: ace of swords, 7 of coins." in game.words


def test_the_players_signals_take_a_warning_with_them_and_hers_is_noted_beside_the_rival(game):
    talk = [[0, 1, "basto", {"seen": [0]}], [0, 3, "envit-33", {"seen": [2]}]]
    game.sit(position(FOUR, open_table=True, talk=talk))
    assert "and warn of what I caught" in game.words and not game.signals_beside(3)
    game.click("signal")
    game.until(lambda: game.signals_beside(3), 0.05, 20)
    assert "Compte!" in game.words and "It may be a feint." in game.signals_beside(3)[0]
    assert (0, 1, "basto") in game.scene.session.match.view(2).overheard


def test_what_a_rival_has_said_stays_on_them(game):
    game.sit(position(FOUR, open_table=True, talk=[[0, 1, "tinc-31"]]))
    game.turn()
    game.step(30)
    (said,) = [text.box for text in game.app.canvas.written if text.text == "“Tinc 31.”"]
    assert abs(said.centerx - game.layout.seat(1).chair.x) < 30


def test_a_click_on_the_partner_opens_the_agreements_and_they_are_kept(game):
    game.sit(position(FOUR))
    game.clicks("partner:2 partner_answers:True partner_speaks:False done")
    assert game.restarted().settings.agreements == (True, True, False, False)
    game.sit(position(FOUR))
    game.key(pygame.K_a)
    assert "Who opens the envit?" in game.words


def test_an_order_that_her_signals_rule_out_is_not_offered(game):
    for signal, offered in (("cec", []), ("basto", ["say:mata-la"])):
        game.sit(position("4c 5o 6e / 4o 6b 5c / 1b 5e 4e / 3c 6c 4b", "3c", 2, talk=[[0, 2, signal]]), signals=True)
        game.clicks("talk all-words")
        assert game.offered("say:mata-la", "say:emparda") == offered
        game.click("close")


def test_one_click_shows_a_bluff_and_the_table_answers(game, scripted, monkeypatch):
    monkeypatch.setattr(voices, "_CHANCES", {})
    scripted(REFUSE)
    table = game.sit(position(POOR)).table
    game.clicks("call:truc show")
    game.until(
        lambda: {seat for seat, bubble in table.bubbles.items() if isinstance(bubble.says, Remark)} == {1, 2}, 0.1, 20
    )
    assert shown(table) == ["4c", "5o", "6e"] and not game.offered("show")
    game.turn()
    assert game.restarted().player.quick_match.match.past[0].public.shown[0][0] == 0


@pytest.mark.parametrize("moves", ["4c", "envit accept 4c"])
def test_a_rival_shows_a_bluff_and_the_player_retorts(game, scripted, monkeypatch, moves):
    monkeypatch.setattr(company, "shows_cards", lambda view, *_: view.seat == 1)
    scripted()
    table = game.sit(position(POOR, f"{moves} truc pass")).table
    game.click("call:refuse")
    game.spot("retort:ja-et-pillare")
    assert shown(table) == ["4o", "6b", "5c"] and not table.held_by(1)
    game.click("retort:ja-et-pillare")
    game.step(0.3)
    assert "I'll catch you yet!" in game.words and not game.offered("retort:")


def test_in_the_review_a_bluff_is_a_click_away_and_an_ai_says_why(game):
    open_review(game.context, Record(position(POOR, "4c truc pass refuse", talk=[[0, 3, "cec"]])), 0)
    game.click("bluffs")
    assert "Batiste: Truc" in game.words
    game.click(game.offered("bluff:")[0])
    game.click("why")
    assert "It was a bluff" in game.words
    game.click("after")
    assert "but my partner might" in game.words
