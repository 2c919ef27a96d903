import errno
import os
import random
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tests.failures import failing, full_disk
from tests.positions import FOUR, finished, position
from truc_game.formats.record import Record, read_record, write_record
from truc_game.play.at_once import AtOnce
from truc_game.storage.archive import Archive
from truc_game.storage.files import write_atomically
from truc_game.storage.home import Home
from truc_game.storage.notices import Trouble
from truc_game.storage.saves import Saves

MID_BET = Record(position(FOUR, "truc pass envit"), seed=4)


def stored(home, pattern="matches/*"):
    return [read_record(path.read_bytes()) for path in sorted(home.data.glob(pattern))]


def opened(home):
    return Saves(home, Archive(home))


def saved(home, record):
    saves = opened(home)
    saves.quick.save(record)
    return saves


def test_a_match_is_restored_in_the_middle_of_a_bet(home):
    saved(home, MID_BET)
    assert opened(home).quick.current == MID_BET


def test_a_new_match_keeps_the_unfinished_one_in_the_history(home):
    saves = saved(home, MID_BET)
    saves.quick.shelve()
    saves.quick.save(Record(position()))
    assert stored(home) == [MID_BET]
    assert stored(home, "current.json") == [Record(position())]


def test_a_match_that_ended_as_the_game_was_killed_goes_to_the_history(home):
    write_atomically(home.data / "current.json", write_record(Record(finished())))
    assert opened(home).quick.current is None
    assert stored(home) == [Record(finished())]


@pytest.mark.parametrize("content", [b"", b'{"format": 1, "play', b'{"format": 99}', b"\xff\x00\x01"])
def test_a_damaged_or_newer_save_is_set_aside_whole(home, content):
    write_atomically(home.data / "current.json", content)
    saved(home, MID_BET)
    (notice,) = home.notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.kept.read_bytes() == content
    assert stored(home, "current.json") == [MID_BET]


def test_a_damaged_save_that_cannot_be_moved_is_never_overwritten(home):
    write_atomically(home.data / "current.json", b"mine")
    (home.data / "set-aside").write_text("a file is in the way")
    saved(home, MID_BET).quick.shelve()
    assert home.notices[0].trouble is Trouble.LEFT_ALONE
    assert (home.data / "current.json").read_bytes() == b"mine"


def test_an_unfinished_match_that_cannot_be_shelved_is_never_overwritten(home):
    saves = saved(home, MID_BET)
    (home.data / "matches").write_text("a file is in the way")
    saves.quick.shelve()
    saves.quick.save(Record(position()))
    assert stored(home, "current.json") == [MID_BET]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_when_nothing_can_be_saved_the_old_save_stays_and_it_is_said_once(home, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    saves = saved(home, MID_BET)
    monkeypatch.setattr(os, "fsync", fail)
    for _ in range(3):
        saves.quick.save(Record(position()))
    assert [notice.trouble for notice in home.notices] == [Trouble.CANNOT_SAVE]
    assert stored(home, "current.json") == [MID_BET] and not list(home.data.glob(".*.tmp"))


def test_a_kill_at_any_step_of_resuming_leaves_each_match_in_exactly_one_place(tmp_path, monkeypatch):
    shelved, replace = Record(position(), seed=1), Path.replace
    for survives in range(5):
        home, changes = Home(tmp_path / str(survives), writer=AtOnce()), count()
        write_atomically(home.matches / "a.json", write_record(shelved))
        saves = saved(home, MID_BET)

        def dying(path, target, left=changes, survives=survives):
            return replace(path, target) if next(left) < survives else sys.exit()

        with monkeypatch.context() as patched, suppress(SystemExit):
            patched.setattr(Path, "replace", dying)
            saves.quick.resume("matches/a.json", shelved)
        assert sorted(record.seed for record in stored(home) + stored(home, "current.json")) == [1, 4]
    assert stored(home, "current.json") == [shelved]


def test_killed_at_random_moments_the_save_opens_and_has_every_move_that_was_written(home):
    rng = random.Random(1)
    for kill in range(int(os.environ.get("TRUC_KILLS", 8))):
        command = [sys.executable, "-m", "tests.storage.killed", str(1000 * kill)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as game:
            lines = [game.stdout.readline() for _ in range(rng.randint(2, 300))]
            time.sleep(rng.random() / 200)
            game.kill()
            lines += [line for line in game.stdout if line.endswith("\n")]
        seed, made = map(int, lines[-1].split())
        records = [record for record in stored(home, "current.json") + stored(home) if record.seed == seed]
        assert max((sum(len(hand.moves) + 1 for hand in record.match.hands) for record in records), default=0) >= made
        for path in home.data.glob("matches/*"):
            path.unlink()


def test_a_save_that_is_held_for_a_moment_is_written_and_nothing_is_said(home):
    with failing(Path, "replace", times=1):
        saved(home, MID_BET)
    assert home.notices == [] and stored(home, "current.json") == [MID_BET]


def test_a_failure_that_comes_back_is_told_again(home):
    saves = opened(home)
    for _ in range(2):
        with full_disk():
            saves.quick.save(MID_BET)
            home.disk.try_again()
            assert not saves.quick.safe
        home.disk.try_again()
        assert saves.quick.safe
    assert [notice.trouble for notice in home.notices] == [Trouble.CANNOT_SAVE] * 2


def test_matches_that_end_on_a_full_disk_all_reach_the_history_and_the_next_is_saved(home):
    saves, ended = saved(home, MID_BET), [Record(finished(seed=seed)) for seed in (1, 2)]
    with full_disk():
        for record in (*ended, MID_BET):
            saves.quick.save(record)
    home.disk.wait()
    assert sorted(map(write_record, stored(home))) == sorted(map(write_record, ended))
    assert stored(home, "current.json") == [MID_BET]


def test_a_save_that_cannot_be_read_for_now_is_neither_set_aside_nor_written_over(home):
    saved(home, MID_BET)
    with failing(Path, "open", only="current.json"):
        saves = opened(home)
    saves.quick.save(Record(position()))
    assert [notice.trouble for notice in home.notices] == [Trouble.UNREADABLE]
    assert stored(home, "current.json") == [MID_BET] and stored(home) == [Record(position())]


def test_a_match_that_outgrows_the_size_limit_is_told_of_and_does_not_block_the_next(home):
    saves = saved(home, MID_BET)
    saves.quick.save(MID_BET._replace(started="x" * 2_000_000))
    assert not saves.quick.safe and home.notices[0].trouble is Trouble.CANNOT_SAVE
    saves.quick.shelve()
    saves.quick.save(Record(position()))
    assert saves.quick.safe and stored(home) == [MID_BET]


def test_drafts_that_a_kill_left_are_swept_away(home):
    drafts = [home.data / ".current.json.12.tmp", home.matches / ".a.json.7.tmp"]
    for path in (*drafts, home.data / ".mine.tmp"):
        write_atomically(path, b"half")
    opened(home)
    assert [path.name for path in home.data.glob("**/*.tmp")] == [".mine.tmp"]
