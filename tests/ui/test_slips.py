"""No slip of a finger answers a question that has not been seen, or gives up a hand that cannot be lost."""

import pygame
import pytest

from tests.positions import position
from truc_game.rules.moves import TRUC

pytestmark = pytest.mark.usefixtures("quick_search")

ACES, POOR = "1e 1b 3o / 7c 6c 3b", "4e 5b 6o / 7c 6c 3b"


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("presses", [2, 4])
@pytest.mark.parametrize("by", ["key", "mouse"])
def test_presses_in_quick_succession_answer_only_the_first_of_two_questions(game, by, presses, speed):
    game.change(speed=speed)
    game.sit(position(POOR, "truc envit torne", dealer=0))
    at = game.spot("call:refuse").box.center
    for seconds in (1, *[0.2] * (presses - 1)):
        game.step(seconds)
        game.key(pygame.K_n, seconds=0) if by == "key" else game.click_at(at, 0)
    assert game.moves == ["truc", "envit", "torne", "refuse"]
    game.click("call:refuse")
    assert game.moves[4:] == ["refuse"]


@pytest.mark.parametrize("key", [pygame.K_n, pygame.K_v, pygame.K_t])
def test_a_key_that_lands_just_as_a_bet_arrives_does_not_answer_it(game, scripted, key):
    scripted(TRUC)
    game.sit(position(POOR, "4e"))
    game.until(lambda: game.offered("call:refuse"), 1 / 60)
    game.key(key, seconds=0.1)
    assert game.moves == ["4e", "truc"]
    game.key(key)
    assert len(game.moves) == 3


def test_a_double_press_does_not_pass_a_confirmation(game):
    game.sit(position(POOR, "4e falta"))
    game.turn()
    game.key(pygame.K_v)
    game.key(pygame.K_v, seconds=0.15)
    assert game.moves == ["4e", "falta"] and game.offered("sure")


@pytest.mark.parametrize(("moves", "key"), [("", pygame.K_x), ("3o truc", pygame.K_n)])
def test_a_hand_that_cannot_be_lost_is_given_up_only_after_a_question(game, moves, key):
    game.sit(position(ACES, moves))
    game.turn()
    game.key(key)
    assert "You cannot lose this" in game.words and game.moves == moves.split()
    game.key(pygame.K_RETURN)
    assert game.moves == moves.split() and game.offered("call:")
