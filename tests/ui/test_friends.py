"""The same cards for a friend, and the player's own tables."""

import random

import pygame
import pytest
from pygame.event import Event

from tests.play.test_code import PLAYER, SAMPLE, random_run
from tests.positions import FOUR, finished, position
from tests.ui.sight import faults
from truc_game.formats.code import MOST_HANDS, VERSION, letters_of, read_code, seal, write_code
from truc_game.formats.record import Record
from truc_game.i18n import LANGUAGES
from truc_game.play.competitions.friends import friends_match, run_of
from truc_game.play.match.tables import NAMED_TABLES
from truc_game.rules.house import SWITCHES, Rules
from truc_game.storage.settings import OwnTable, Setup
from truc_game.ui.scenes.friends.comparison import ComparisonScene
from truc_game.ui.scenes.friends.pass_on import PassOn
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.review import ReviewScene, open_comparison, open_review
from truc_game.ui.shell import clipboard

pytestmark = pytest.mark.usefixtures("quick_search")
SENT = Record(next(match for seed in range(99) if len((match := finished(Rules(2), seed)).past) > 12))
CODE = write_code(run_of(SENT, 1, 2))
EVERY_RULE = Rules(4, 18, 3, *[True] * len(SWITCHES))


@pytest.fixture(autouse=True)
def no_marking(monkeypatch):
    """The coach's marks play no part here, and would take most of the time."""
    monkeypatch.setattr("truc_game.coach.study.Study.mark", lambda _: iter(()))
    monkeypatch.setattr("truc_game.play.practice.drill_finder.DrillFinder.study", lambda *_: None)


def write(game, text):
    game.step(0.1, *(Event(pygame.TEXTINPUT, text=letter) for letter in text))


def paste(game, text):
    clipboard.copy(text)
    game.click("paste")


def replayed(record):
    """A friend's match in which the sender's moves have all been made again."""
    again = friends_match(run_of(record, 0, len(record.match.past)), PLAYER)
    for hand in record.match.past:
        again = again._replace(match=again.match.after_hand(hand))
    return again


def cut_short():
    """A long run in which every hand is a falta."""
    record = friends_match(random_run(Rules(2), random.Random(1), 30), PLAYER)
    while not record.over:
        match, _ = record.match.deal(record.kind.deals[len(record.match.past)])
        while match.current:
            match, _ = match.play(next(move for move in ("falta", "accept", *match.legal) if move in match.legal))
        record = record._replace(match=match)
    return record


def test_a_run_that_eight_legs_have_ended_compares_the_hands_that_were_played_and_says_so(game):
    record = cut_short()
    open_comparison(game.context, record)
    game.step()
    assert game.app.scene.theirs == record.kind.points[: len(record.match.past)]
    assert f"after {len(record.match.past)} of its 30 hands" in game.words


def test_a_code_is_made_from_the_hand_on_screen_and_its_ends_cannot_cross(game):
    open_review(game.context, SENT, 1)
    game.clicks("menu pass-on")
    assert "From hand 2" in game.words and "To hand 9" in game.words
    game.clicks("last:-1 " * 6 + "copy")
    assert clipboard.pasted() == CODE and CODE in game.words and "Copied" in game.words
    game.clicks("first:1 first:1")
    assert "From hand 4 To hand 4" in game.words and "Copied" not in game.words
    game.clicks("last:-1 " * 4)
    assert "From hand 1 To hand 1" in game.words


def test_a_review_with_no_finished_hand_offers_no_code(game):
    open_review(game.context, Record(position(FOUR, "4c")), 0)
    game.click("menu")
    assert game.offered("export") and not game.offered("pass-on", "compare")


def test_a_friend_pastes_plays_leaves_continues_and_compares(game, scripted):
    scripted()
    game.change(speed="instant")
    game.clicks("new code")
    paste(game, f'"{CODE.lower()}".\n')
    assert "2 hands · 2 players" in game.words
    game.key(pygame.K_RETURN)
    game.turn()
    game.click(game.offered("card:")[0])
    game.restarted().clicks("new code continue")
    while game.until(lambda: game.offered("card:", "copy")) or isinstance(game.app.scene, MatchScene):
        game.click(game.offered("card:")[0])
    assert game.app.scene.theirs == read_code(CODE).hands.points and "your friend" in game.words
    game.click("copy")
    assert clipboard.pasted().endswith("against you, with the same cards") and game.player.challenge is None
    game.click("hand:1")
    game.spot("after")
    review = game.app.scene
    assert review.study.moments[review.index].hand == 1
    assert tuple(hand.deal for hand in review.record.match.hands) == read_code(CODE).hands.deals
    game.restarted().click("history")
    game.until(lambda: game.offered("match:"))
    game.clicks(f"{game.offered('match:')[0]} menu compare")
    assert isinstance(game.app.scene, ComparisonScene)
    game.click("hand:1")
    review = game.app.scene
    assert isinstance(review, ReviewScene) and review.study.moments[review.index].hand == 1
    game.clicks("back back new code")
    paste(game, CODE)
    assert "played these hands before" in game.words


def test_a_code_entered_again_goes_on_where_it_was_left_even_after_another(game, scripted):
    def enter(code):
        game.context.stack.go_home()
        game.clicks("new code")
        paste(game, code)
        game.click("play")
        game.turn()
        return game.app.scene.session

    scripted()
    game.change(speed="instant")
    session = enter(CODE)
    game.click(game.offered("card:")[0])
    game.turn()
    assert enter(CODE).match == session.match
    assert enter(write_code(run_of(SENT, 5, 5))).match != session.match
    assert enter(CODE).match == session.match


def test_a_slip_in_a_typed_code_is_told_and_mended_in_place(game):
    game.clicks("new code")
    write(game, CODE[:-3].lower() + "u" + CODE[-3:])
    assert "mistyped" not in game.words
    game.key(pygame.K_RETURN)
    assert "mistyped" in game.words
    for key in (*[pygame.K_LEFT] * len(letters_of(CODE[-3:])), pygame.K_BACKSPACE, pygame.K_RETURN):
        game.key(key)
    assert game.player.challenge.kind == read_code(CODE).hands


def test_each_thing_that_can_be_wrong_with_a_paste_has_its_own_words(game):
    game.clicks("new code")
    newer = seal(bytes([VERSION + 1]))
    for text, words in (("", "nothing to paste"), (CODE[:-1], "mistyped"), (newer, "newer"), ("x" * 10**6, "too long")):
        paste(game, text)
        assert words in game.words and game.player.challenge is None
    write(game, "abc")
    clipboard.copy(CODE)
    game.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert CODE in game.words and "2 hands" in game.words


def test_a_clipboard_that_refuses_is_told(game, monkeypatch):
    def refuse(*_):
        raise pygame.error("busy")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    PassOn(game.context, SENT, 0).open()
    game.click("copy")
    assert "Could not copy" in game.words


def test_house_rules_are_saved_chosen_again_replaced_and_removed(game):
    game.clicks("new house twos own")
    write(game, "{n} Play 5%x")
    game.key(pygame.K_BACKSPACE)
    game.key(pygame.K_RETURN)
    assert game.app.scene.table == "0" and "{n} Play 5%" in game.words and "With the twos" in game.words
    game.restarted().clicks("new table:short players:6 table:0")
    assert game.settings.table.rules == Rules(6, twos=True)
    game.clicks("house cama:18 own replace:0")
    assert game.settings.own_tables == (OwnTable("{n} Play 5%", Rules(cama=18, twos=True)),)
    game.clicks("house own save house own save house own save")
    assert "no room" in game.words and len(game.settings.own_tables) == 3
    game.clicks("remove:0 done done table:0")
    assert [table.name for table in game.settings.own_tables] == ["My table 1", "My table 2"]
    assert game.app.scene.table == "0", "though the other has the same rules"


def test_a_table_named_like_one_of_the_games_words_is_not_translated(game):
    game.change(language="es", own_tables=(OwnTable("Back", Rules(twos=True)),))
    game.click("new")
    assert "Back" in game.words


def test_a_team_may_fold_at_the_open_tables_and_one_stored_without_that_is_shown_by_its_rules(game):
    assert [name for name, rules in NAMED_TABLES.items() if rules.may_fold] == ["open", "village"]
    game.change(table=Setup(NAMED_TABLES["village"]._replace(team_fold=False)))
    game.click("new")
    assert game.app.scene.table is None and not game.app.scene.setup.rules.team_fold
    assert "House rules: Cards face down · One over the other · Late envit · The open table" in game.words


def screens(game):
    names = "W" * 16, "Alcalà de Xivert", "Ibi"
    own = tuple(OwnTable(name, EVERY_RULE) for name in names)
    game.change(own_tables=own, table=Setup(EVERY_RULE._replace(players=2)))
    game.player.sit(friends_match(read_code(SAMPLE), PLAYER))
    for clicks in ("new table:1", "house cames:1 done", "house", "own save", "done done table:village code"):
        game.clicks(clicks)
        yield clicks
    longest = write_code(random_run(EVERY_RULE._replace(players=8), random.Random(1), MOST_HANDS))
    for name, text in (("longest", longest), ("mistyped", CODE[1:]), ("wide", "W" * 400)):
        paste(game, text)
        yield name
    game.context.stack.go_home()
    open_comparison(game.context, cut_short()._replace(helped=True))
    yield "cut short"
    open_comparison(game.context, replayed(SENT)._replace(helped=True))
    for clicks in ("copy", "page:1", "review menu", "pass-on"):
        game.clicks(clicks)
        yield clicks


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_or_covered_in_the_smallest_window_with_large_text(game, language):
    game.change(language=language, large_text=True)
    for name in screens(game):
        game.step()
        assert list(faults(game, contrast=False)) == [], name
