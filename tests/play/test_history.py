import json
import os
import time
from datetime import datetime, timedelta
from itertools import chain
from pathlib import Path

import pytest

from tests.positions import finished, position
from truc_game.formats.record import Record, Sitter, write_record
from truc_game.play.at_once import AtOnce
from truc_game.play.history.index import read_index, write_index
from truc_game.play.history.past import History
from truc_game.rules.house import Rules
from truc_game.rules.teams import Team
from truc_game.storage import archive
from truc_game.storage.archive import Archive
from truc_game.storage.files import write_atomically
from truc_game.storage.home import Home
from truc_game.storage.notices import Trouble
from truc_game.storage.saves import Saves

pytestmark = pytest.mark.usefixtures("quick_search")

SAMPLES = Path(__file__).parents[1] / "samples"


def store(home, name, record):
    write_atomically(home.data / "matches" / name, record if isinstance(record, bytes) else write_record(record))


def read(home):
    past = History(home, Archive(home))
    list(past.refresh())
    return past


def listed(home):
    past = read(home)
    list(past.grade())
    return past.matches


def test_matches_are_listed_latest_first_and_one_bad_file_hides_no_other(home):
    match = finished(Rules(2))
    store(home, "a.json", Record(match, (Sitter(), Sitter(level="master")), started="2026-01-01T10:00"))
    store(home, "b.json", b"{broken")
    store(home, "c.json", Record(position(), resigned=Team.EVEN, started="2026-03-01T10:00"))
    store(home, "d.json", Record(position(), started="2026-02-01T10:00"))
    found = listed(home)
    assert [summary.result for summary in found] == ["resigned", "unfinished", "lost" if match.winner else "won"]
    assert found[2].level == "master" and found[2].loss > 0
    (notice,) = home.notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.kept.read_bytes() == b"{broken"


def test_a_match_is_read_once_and_a_damaged_index_is_rebuilt(home, monkeypatch):
    store(home, "a.json", Record(finished(Rules(2))))
    first = listed(home)
    with monkeypatch.context() as patch:
        patch.setattr(archive, "read_record", None)
        assert listed(home) == first
    (home.data / "history.json").write_text('{"format": 1, "matches": [["a.json", "x"], 7]}')
    assert listed(home) == first


def test_a_reading_that_another_has_overtaken_reads_nothing_again_and_keeps_the_grades(home, monkeypatch):
    for name in "abc":
        store(home, f"{name}.json", Record(finished(Rules(2))))
    past = History(home, Archive(home))
    at_the_start = past.refresh()
    next(at_the_start)
    list(chain(past.refresh(), past.grade()))
    graded = past.matches
    monkeypatch.setattr(Archive, "read", lambda *_: pytest.fail("read again"))
    assert len(list(at_the_start)) == past.unread == 0
    assert past.matches == graded and [summary.loss > 0 for summary in graded] == [True] * 3


def with_index(home, sample, record):
    """The only match, and the sample's only row."""
    store(home, "a.json", record)
    os.utime(home.data / "matches/a.json", ns=(1, 1))  # as the index has it
    write_atomically(home.data / "history.json", index := (SAMPLES / sample).read_bytes())
    ((found,), (row,)) = read(home).matches, json.loads(index)["matches"]
    return found, row


def test_a_match_in_an_index_of_format_1_is_listed_as_before(home):
    found, row = with_index(home, "history-1.json", (SAMPLES / "record-1.json").read_bytes())
    assert [found.date, found.players, found.level, found.result, found.score] == row[2:7] and found.rivals


def test_the_grade_in_an_index_of_format_2_is_kept(home):
    found, row = with_index(home, "history-2.json", Record(finished(Rules(2))))
    assert found.loss == row[-1] == 0.004
    assert read(home).matches == [found] and json.loads((home.data / "history.json").read_bytes())["format"] == 4


def test_an_index_of_format_3_keeps_its_grades_and_one_of_format_4_opens_whole(home):
    assert read_index((SAMPLES / "history-3.json").read_bytes()) == ({}, {("matches/a.json", 1): 0.004})
    data = (SAMPLES / "history-4.json").read_bytes()
    assert read_index(data).losses == {("matches/a.json", 1): 0.004}
    assert json.loads(write_index(read_index(data).summaries.values())) == json.loads(data)


def rated(won, started):
    """Against a master if it is won and a novice if it is lost, so that the order of two moves the rating."""
    seats = Sitter(), Sitter(level="master" if won else "novice")
    return Record(position(), seats, resigned=Team(won), started=started, helped=False)


def test_matches_keep_the_order_in_which_they_were_begun_in_any_zone(home, monkeypatch):
    starts = "2026-01-01T23:00+09:00", "2026-01-01T15:00", "2026-01-01T11:00-05:00"
    for name, started in zip("cab", starts, strict=True):
        store(home, f"{name}.json", rated(name == "a", started))
    for zone in ("UTC+11", "UTC-11"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            assert [summary.date[-5:] for summary in read(home).matches] == ["11:00", "15:00", "23:00"]
        time.tzset()
        (home.data / "history.json").unlink()


def test_a_clock_that_is_set_back_changes_neither_the_order_nor_the_rating(tmp_path, monkeypatch):
    def played(hours_apart):
        home = Home(tmp_path / str(hours_apart), writer=AtOnce())
        store(home, "20991231-235959-0a1b2c3d.json", rated(False, "2099-12-31T23:00+00:00"))
        for number, won in enumerate((True, True, False)):
            now = datetime.fromisoformat("2027-03-19T12:00Z") + timedelta(hours=number * hours_apart)
            monkeypatch.setattr(archive, "datetime", type("Clock", (datetime,), {"now": lambda _, now=now: now}))
            Saves(home, Archive(home)).quick.save(rated(won, now.isoformat()))
        past = read(home)
        return [summary.result for summary in past.matches], past.rating

    assert played(1) == played(-30) == played(0)
    assert played(-9000)[0] == ["resigned", "won", "won", "resigned"]
