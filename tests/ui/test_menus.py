import random

import pygame
import pytest
from pygame.event import Event

from tests.positions import TWO, finished, position
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.rules.house import Rules
from truc_game.storage.files import write_atomically
from truc_game.storage.settings import SettingsFile
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.match_end import MatchEnd
from truc_game.ui.scenes.review import open_review
from truc_game.ui.scenes.title import TitleScene

pytestmark = pytest.mark.usefixtures("quick_search")


def tab_to(game, name):
    game.spot(name)
    for _ in game.app.canvas.spots * 2:
        if game.app.controls.focus == name and game.app.controls.keyboard:
            return
        game.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {name}")


def test_a_whole_match_can_be_played_with_tab_and_enter(game):
    game.change(speed="instant")
    rng = random.Random(1)
    for name in ("games", "new", "table:short", "start"):
        tab_to(game, name)
        game.key(pygame.K_RETURN)
    while game.until(lambda: game.offered("card:", "call:", "veto", "again")) or not isinstance(
        game.app.scene, MatchEnd
    ):
        tab_to(game, rng.choice(game.offered("card:", "call:refuse", "veto")))
        game.key(pygame.K_RETURN)
    ended = game.app.scene
    game.key(pygame.K_RETURN)  # one too many, from hurrying the last hand
    assert game.app.scene is ended
    game.step(1)
    game.key(pygame.K_RETURN)
    assert game.app.scene.session.match.past == ()


def test_the_focus_is_visible_and_the_arrows_move_it(game):
    plain = pygame.image.tobytes(game.screenshot(), "RGB")
    game.key(pygame.K_DOWN)
    assert game.app.controls.focus in ("learn", "history")
    assert pygame.image.tobytes(game.screenshot(), "RGB") != plain


def test_the_new_match_screen_remembers_and_a_quick_match_uses_it(game):
    game.clicks("new players:6 house cama:18 face_down done seat:1 level:master character:1 done")
    game.restarted().click("quick")
    record = game.app.scene.session.record
    assert record.match.rules == Rules(6, 18, face_down=True) and record.seats[1][:3] == ("Amparo", "amparo", "master")
    game.clicks("menu leave sure new")
    assert "Six players" in game.words
    game.click("start")
    assert isinstance(game.app.scene, MatchScene), "no box tells of a rule that has just been chosen"
    assert len(list(game.home.matches.iterdir())) == 1


def test_settings_take_effect_at_once_and_are_kept(game):
    game.clicks("settings language:eu speed:fast volume:-1 music:1 muted you portrait:dolors")
    game.step(0.1, Event(pygame.TEXTINPUT, text="{n}%s/"), Event(pygame.TEXTINPUT, text="\x00\n"))
    game.click("letter:ñ")
    assert "{n}%s/ñ" in game.words
    game.click("done")
    assert "Ezarpenak" in game.words and game.settings.muted
    game.resize((1000, 640))
    kept = game.settings
    game.app.shut_down()
    assert SettingsFile(game.home).now == kept and (kept.window, kept.volume, kept.music) == ((1000, 640), 70, 70)


@pytest.mark.parametrize("name", ["{name}{0}%s%d", "a/b\\c\x00\x1b\n", "\ud800\U0001f600" * 500])
def test_any_name_in_a_record_stays_text(game, name):
    game.sit(position(TWO, "4c"), seats=(Sitter(name, "pepet"), Sitter(name, "quico", "club")))
    assert name[:4] in game.words or "······…" in game.words
    game.click("log")
    assert read_record((game.home.data / "current.json").read_bytes()).seats[1].name == name.strip()


def test_a_match_is_exported_dropped_on_the_window_reviewed_and_played_on(game):
    match = finished(Rules(4, face_down=True))
    open_review(game.context, Record(match))
    game.clicks("export ok back")
    (path,) = game.home.exports.iterdir()
    game.step(0.1, Event(pygame.DROPFILE, file=str(path)))
    game.spot("after")
    review = game.app.scene
    for _ in review.study.moments[:60]:
        assert {sprite.card for sprite in review.table.sprites} == set(
            sum(match.hands[review.study.moments[review.index].hand].deal, ())
        )
        game.key(pygame.K_RIGHT)
    assert "Chance of winning" in game.words
    game.clicks("hand:-1 after menu play-on")
    assert game.app.scene.session.match.current.moves == review.study.moments[review.index].position.current.moves


def test_a_bad_dropped_file_is_explained_and_left_alone(game, tmp_path):
    (tmp_path / "x.json").write_text('{"format": 1, "players": 5}')
    game.step(0.1, Event(pygame.DROPFILE, file=str(tmp_path / "x.json")))
    assert "x.json cannot be used: players: 5 is not one of" in game.words and (tmp_path / "x.json").exists()


def test_a_past_match_opens_in_the_review(game):
    write_atomically(game.home.matches / "a.json", write_record(Record(finished(Rules(8)))))
    game.clicks("history match:a.json")
    assert game.app.scene.record.match == finished(Rules(8))


def test_a_mistake_comes_back_as_a_drill_until_it_is_solved(game):
    game.sit(position(TWO, "1b truc", score=(5, 23), cames=(0, 1)))
    game.clicks("call:refuse sure leave puzzles mistakes call:refuse")
    assert "Not that one" in game.words
    game.clicks("again call:accept")
    assert "Well done" in game.words
    game.click("next")
    assert "comes back in 1 day" in game.words and len(game.restarted().progress.drills) == 1


def test_a_damaged_save_is_told_about_and_the_game_starts(game):
    write_atomically(game.home.data / "current.json", b"{")
    game.restarted().step()
    assert "current.json cannot be used" in game.words and "set-aside" in game.words
    game.click("ok")
    assert "continue" not in game.offered() and "quick" in game.offered()


def test_an_unexpected_error_is_logged_with_the_record_and_the_match_can_be_continued(game, monkeypatch):
    scene = game.sit(position(TWO, "truc retruc"))
    monkeypatch.setattr(scene, "update", lambda _: 1 / 0)
    game.app.safe_frame([], 0.1)
    game.step()
    (log,) = (game.home.data / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text() and '["truc","retruc"]' in log.read_text()
    assert str(log) in game.words
    game.click("ok")
    assert isinstance(game.app.scene, TitleScene)
    game.clicks("continue call:accept")
    assert game.app.scene.session.match.current.moves[-1] == "accept"
