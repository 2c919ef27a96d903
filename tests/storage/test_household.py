"""A player's files on their way to ``put-away/`` and back, with a kill or a failing disk at each step."""

import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from truc_game.play.at_once import AtOnce
from truc_game.play.household import Add, BringBack, Household, Remove, StartAfresh, Switch
from truc_game.storage import files
from truc_game.storage.home import Home
from truc_game.storage.notices import Trouble
from truc_game.storage.progress import ProgressFile
from truc_game.storage.settings import stored_settings

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = {
    "current.json": "record-1-open-table.json",
    "progress.json": "progress-1.json",
    "career.json": "career-1.json",
    "matches/20270101T120000Z.json": "record-1.json",
}


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(files, "_PATIENCE", ())
    monkeypatch.setattr(os, "fsync", lambda _: None)


def opened(folder):
    """With the settings apart from the data, as on Linux."""
    household = Household(Home(folder / "data", folder / "config", folder / "exports", AtOnce()))
    household.look_round()
    return household


def fill(home):
    for name, sample in RELEASED.items():
        files.write_atomically(home.data / name, (SAMPLES / sample).read_bytes())
    files.write_atomically(home.config / "settings.json", (SAMPLES / "settings-1.json").read_bytes())


def do(household, wish):
    return household.carry_out(wish, stored_settings(household.home))


def held(data, config):
    found = {name: data / name for name in RELEASED} | {"settings.json": config / "settings.json"}
    return frozenset((name, path.read_bytes()) for name, path in found.items() if path.exists())


def holdings(household, folder):
    """The files of each player and of each thing put away, as a whole."""
    places = [(each.bundle.folder,) * 2 for each in household.put_away]
    for member in household.members:
        further = (folder / f"data/players/{member.number}",) * 2
        places.append((folder / "data", folder / "config") if member.number == 1 else further)
    return {held(*place) for place in places}


def break_disk(patch, step, error, lasting):
    """That change to the disk does not happen, nor any later one if it is ``lasting``. Returns those refused."""
    steps, refused = count(), []

    def broken(real):
        def call(*args, **kwargs):
            if next(steps) == step or (refused and lasting):
                refused.append(args)
                raise error
            return real(*args, **kwargs)

        return call

    for name in ("mkdir", "rename", "replace", "unlink", "rmdir", "fsync"):
        patch.setattr(os, name, broken(getattr(os, name)))
    return refused


FAILURES = {
    "kill": (Killed(), True),
    "hiccup": (OSError(errno.EIO, "Input/output error"), False),
    "dead disk": (OSError(errno.EROFS, "Read-only file system"), True),
}


@pytest.mark.parametrize(("number", "failure"), [*((1, failure) for failure in FAILURES), (2, "kill")])
@pytest.mark.parametrize("deed", ["add", "afresh", "remove", "undo afresh", "undo remove"])
def test_nobodys_files_are_lost_or_split_whatever_step_goes_wrong(tmp_path, deed, number, failure):
    household = opened(start := tmp_path / "start")
    fill(household.home)
    do(household, Add("Pau", "quico", "ca"))
    fill(household.home)
    (household.home.data / "current.json").write_text("the second player's")
    do(household, Switch(number))
    wishes = {"add": Add("Nel", "tonet", ""), "afresh": StartAfresh(), "remove": Remove()}
    if deed.startswith("undo"):
        do(household, wishes[deed.removeprefix("undo ")])
    if deed == "undo afresh":
        (household.home.data / "current.json").write_text("played since")
    before = holdings(opened(start), start)
    for step in count():
        household = opened(folder := shutil.copytree(start, tmp_path / str(step), copy_function=os.link))
        with pytest.MonkeyPatch.context() as patch:
            refused = break_disk(patch, step, *FAILURES[failure])
            try:
                done = do(household, wishes.get(deed) or BringBack(household.put_away[0]))
                assert done or household.home.notices
            except Killed:
                pass
        after = opened(folder)
        assert before <= holdings(after, folder), step
        assert not after.home.notices and not list(folder.rglob("*.moving"))
        if not refused:
            assert done and step > 3
            break


def test_what_is_played_while_files_are_stuck_half_way_is_kept_too(tmp_path):
    household = opened(tmp_path)
    fill(household.home)
    stars = ProgressFile(household.home).now.stars
    rename = Path.rename

    def never_out_of_the_cupboard(path, target):
        if ".moving" in str(path):
            raise PermissionError(errno.EACCES, "Permission denied")
        return rename(path, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", never_out_of_the_cupboard)
        assert not do(household, StartAfresh())
    assert [notice.trouble for notice in household.home.notices] == [Trouble.HALF_MOVED]
    meanwhile = ProgressFile(household.home)
    meanwhile.now.stars["meanwhile"] = 2
    meanwhile.save()
    assert stars and ProgressFile(opened(tmp_path).home).now.stars == {**stars, "meanwhile": 2}


def test_files_that_are_not_the_games_stay_in_the_home(tmp_path):
    household = opened(tmp_path)
    fill(household.home)
    (tmp_path / "data/shopping.json").write_text("[]")
    do(household, StartAfresh())
    assert {path.name for path in (tmp_path / "data").iterdir()} == {"shopping.json", "put-away"}


def test_the_number_of_someone_who_has_left_waits_for_them(tmp_path):
    household = opened(tmp_path)
    fill(household.home)
    for wish in (Add("Pau", "quico", ""), Remove(), Add("Nel", "tonet", "")):
        do(household, wish)
    do(household, BringBack(household.put_away[0]))
    assert [member[:2] for member in household.members] == [(1, "Begoña"), (2, "Pau"), (3, "Nel")]


def test_the_sample_names_the_last_player_and_one_who_is_gone_gives_way_to_the_first(tmp_path):
    (players := tmp_path / "data/players").mkdir(parents=True)
    shutil.copy(SAMPLES / "household-1.json", players / "household.json")
    for stray in ("02", "1", "notes", ".new"):
        (players / stray).mkdir()
    (players / "3").touch()
    assert [member.number for member in opened(tmp_path).members] == [opened(tmp_path).present] == [1]
    (players / "2").mkdir()
    assert opened(tmp_path).present == 2


def test_a_home_that_has_been_closed_writes_no_more(tmp_path):
    household = opened(tmp_path)
    fill(household.home)
    stale = ProgressFile(household.home)
    do(household, StartAfresh())
    stale.save()
    assert not (tmp_path / "data/progress.json").exists()
