import json
from pathlib import Path

import pytest

from tests.failures import failing
from truc_game.formats.record import read_record, write_record
from truc_game.prose.errors import error_text
from truc_game.rules.house import Rules
from truc_game.storage.files import write_atomically
from truc_game.storage.notices import Trouble
from truc_game.storage.progress import Progress, ProgressFile, Return, read_progress, write_progress
from truc_game.storage.settings import Settings, SettingsFile, Setup, read_settings, write_settings

SAMPLES = Path(__file__).parents[1] / "samples"


def load_settings(home):
    return SettingsFile(home).now


def load_progress(home):
    return ProgressFile(home).now


def test_every_setting_is_kept(home):
    chosen = Settings(
        "eu", "Iñaki {x} 5%/\\\x00", "quico", 30, 10, True, "fast", window=(1000, 700), table=Setup(Rules(6, 18))
    )
    settings = SettingsFile(home)
    settings.change(**vars(chosen))
    settings.save()
    assert load_settings(home) == chosen


def test_a_file_typed_by_hand_reads_as_the_clean_one(home):
    write_atomically(
        home.config / "settings.json", '\r\n{"Format": 1,\r\n " SPEED": " Fast", "name": "Àngels"}'.encode("utf-16")
    )
    assert load_settings(home) == Settings(speed="fast", name="Àngels")
    assert home.notices == []


def test_one_bad_setting_costs_only_that_setting_and_the_file_is_kept(home):
    typed = b'{"format": 1, "volume": "loud", "muted": true, "window": [1, 1], "table": {"players": 6}}'
    write_atomically(home.config / "settings.json", typed)
    assert load_settings(home) == Settings(muted=True, table=Setup(Rules(6)))
    assert error_text(home.notices[0].cause) == 'volume: expected a whole number, found "loud"'
    assert [notice.trouble for notice in home.notices] == [Trouble.BAD_SETTING] * 2
    assert home.notices[0].kept.read_bytes() == typed


@pytest.mark.parametrize(("name", "load"), [("settings.json", load_settings), ("progress.json", load_progress)])
def test_a_newer_file_is_set_aside_whole(home, name, load):
    write_atomically(home.data / name, b'{"format": 99, "more": 1}')
    load(home)
    assert home.notices[0].kept.read_bytes() == b'{"format": 99, "more": 1}'


def test_merged_progress_keeps_the_best_of_both_whichever_takes_in_the_other():
    def pair():
        early, late = Return(1, 0, 700_000), Return(2, 1, 700_003)
        return [
            Progress({"a": 3, "b": 1}, {"s"}, {"x": b"{}", "y": b"{}"}, returns={"y": early}, puzzles={"p": True}),
            Progress({"a": 1, "b": 2, "c": 2}, {"t"}, solved={"x"}, returns={"y": late}),
        ]

    for one, other in (pair(), pair()[::-1]):
        one.absorb(other)
        assert one == Progress(
            {"a": 3, "b": 2, "c": 2}, {"s", "t"}, {"y": b"{}"}, {"x"}, {"y": Return(2, 1, 700_003)}, {"p": True}
        )


@pytest.mark.parametrize("name", ["record-1", "record-1-tour", "record-1-day", "record-1-practice"])
def test_a_record_of_format_1_opens_whole(name):
    data = (SAMPLES / f"{name}.json").read_bytes()
    assert json.loads(write_record(read_record(data))) == json.loads(data)


def test_settings_of_format_1_open_whole():
    data = (SAMPLES / "settings-1.json").read_bytes()
    settings, errors = read_settings(data)
    assert errors == [] and json.loads(data).items() <= json.loads(write_settings(settings)).items()


def test_progress_of_format_1_opens_whole():
    progress = read_progress((SAMPLES / "progress-1.json").read_bytes())
    assert (progress.stars, progress.seen, progress.solved) == (
        {"cards/coins": 3},
        {"welcome", "players=2"},
        {"0a1b2c3d"},
    )
    assert [read_record(drill).match.to_act for drill in progress.drills.values()] == [0]


def test_progress_of_format_2_opens_whole():
    data = (SAMPLES / "progress-2.json").read_bytes()
    assert json.loads(write_progress(read_progress(data))) == json.loads(data) | {"format": 3, "skills": {}}


def test_progress_of_format_3_opens_whole():
    data = (SAMPLES / "progress-3.json").read_bytes()
    assert json.loads(write_progress(read_progress(data))) == json.loads(data) and read_progress(data).skills


@pytest.mark.parametrize("name", ["progress", "settings"])
def test_a_file_that_is_held_for_a_moment_is_read_and_nothing_is_said(home, name):
    write_atomically(home.data / f"{name}.json", (SAMPLES / f"{name}-1.json").read_bytes())
    healthy = load_progress(home), load_settings(home)
    with failing(Path, "open", times=1, only=name):
        assert (load_progress(home), load_settings(home)) == healthy
    assert home.notices == []


def test_files_that_cannot_be_read_for_now_are_left_alone_and_get_the_changes_later(home):
    write_atomically(home.data / "progress.json", b'{"format": 1, "stars": {"a": 3}}')
    write_atomically(home.data / "settings.json", b'{"format": 1, "volume": 10}')
    with failing(Path, "open", only=str(home.data)):
        progress, settings = ProgressFile(home), SettingsFile(home)
        progress.now.stars["b"] = 2
        settings.change(muted=True)
        progress.save()
        settings.save()
    home.disk.try_again()
    assert load_progress(home).stars == {"a": 3, "b": 2} and load_settings(home) == Settings(volume=10, muted=True)
    assert not (home.data / "set-aside").exists()


def test_stars_that_a_release_set_aside_in_error_come_back(home):
    write_atomically(home.data / "set-aside/progress-20260101-100000.json", b'{"format": 1, "stars": {"a": 3}}')
    write_atomically(home.data / "progress.json", b'{"format": 1, "stars": {"b": 1}}')
    assert load_progress(home).stars == {"a": 3, "b": 1}
