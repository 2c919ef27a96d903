"""A result of the tour or of a day is counted exactly once, wherever the game is killed."""

from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from tests.positions import finished, position
from truc_game.formats.record import Bout, Record, Round, Sitter, read_record, write_record
from truc_game.play.at_once import AtOnce
from truc_game.play.competitions.results import count_result
from truc_game.rules.house import Rules
from truc_game.storage.career import CareerFile, read_career, write_career
from truc_game.storage.files import SET_ASIDE
from truc_game.storage.home import Home
from truc_game.storage.notices import Trouble
from truc_game.storage.saves import Saves

SEATS = (Sitter("", "pepet"), Sitter("Blai", "blai", "novice", "never refuses-truc"))
BOUT, DAY = Bout("onda", 1, Round.SEMI), date(2027, 3, 19)
ENDED = {"tour": Record(finished(Rules(2)), SEATS, bout=BOUT), "day": Record(finished(Rules(2)), SEATS, day=DAY)}


class KilledError(BaseException):
    pass


def start(folder):
    career = CareerFile(home := Home(folder, writer=AtOnce()))
    return Saves(home, partial(count_result, career)), career, home


@pytest.mark.parametrize("kind", ENDED)
def test_a_kill_at_any_change_to_the_disk_leaves_one_result_and_one_record(kind, tmp_path, monkeypatch):
    replace, ended = Path.replace, ENDED[kind]
    going = ended._replace(match=ended.match._replace(past=ended.match.past[:0], standing=ended.match.opening))
    for survives in count():
        folder, changes = tmp_path / str(survives), count()

        def dying(path, target, left=changes, survives=survives):
            if next(left) >= survives:
                raise KilledError
            return replace(path, target)

        saves, _, _ = start(folder)
        getattr(saves, kind).save(going)
        with monkeypatch.context() as patched:
            patched.setattr(Path, "replace", dying)
            try:
                getattr(saves, kind).save(ended)
            except KilledError:
                killed = True
            else:
                killed = False
        saves._lock.release()
        saves, _, _ = start(folder)
        if getattr(saves, kind).current:  # the last move had not reached the disk, and is made again
            assert survives == 0
            getattr(saves, kind).save(ended)
        saves.close()
        career = read_career((folder / "career.json").read_bytes())
        assert len(career.bouts) + len(career.days) == 1
        assert [read_record(path.read_bytes()) for path in (*folder.glob("matches/*"), *folder.glob("days/*"))] == [
            ended
        ]
        if not killed:
            break
    assert survives >= 4


def test_three_matches_can_be_in_play_at_once(tmp_path):
    saves, _, _ = start(tmp_path)
    records = Record(position(), seed=1), Record(position(), seed=2, bout=BOUT), Record(position(), seed=3, day=DAY)
    for slot, record in zip((saves.quick, saves.tour, saves.day), records, strict=True):
        slot.save(record)
    saves.close()
    saves, _, _ = start(tmp_path)
    assert (saves.quick.current, saves.tour.current, saves.day.current) == records


def test_a_second_copy_that_plays_the_same_day_loses_no_record_and_changes_no_result(tmp_path):
    (first, _, _), (second, _, _) = start(tmp_path), start(tmp_path)
    other = ENDED["day"]._replace(match=finished(Rules(2), seed=2))
    first.day.save(ENDED["day"])
    counted = read_career((tmp_path / "career.json").read_bytes())
    second.day.save(other)
    assert read_career((tmp_path / "career.json").read_bytes()) == counted
    assert [path.read_bytes() for path in tmp_path.glob("matches/*")] == [write_record(other)]


@pytest.mark.parametrize("name", ["career", "tour", "day"])
@pytest.mark.parametrize("content", [b"", b'{"format": 99}', b'{"format": 1, "days": {"soon": {}}}'])
def test_a_damaged_or_newer_file_is_set_aside_whole(tmp_path, name, content):
    (tmp_path / f"{name}.json").write_bytes(content)
    (notice,) = start(tmp_path)[2].notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.kept.read_bytes() == content


def test_the_sample_opens_and_is_written_back_the_same():
    career = read_career((Path(__file__).parents[1] / "samples/career-1.json").read_bytes())
    assert len(career.bouts) == 3 and len(career.days[DAY].master) == 8
    assert read_career(write_career(career)) == career


def test_a_day_that_was_set_aside_and_can_be_read_after_all_goes_back_to_its_date(tmp_path):
    (aside := tmp_path / "days" / SET_ASIDE).mkdir(parents=True)
    (aside / "any.json").write_bytes(write_record(ENDED["day"]))
    assert read_record(start(tmp_path)[2].day_file(DAY).read_bytes()) == ENDED["day"]
