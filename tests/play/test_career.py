"""The records are the truth, and a result of the tour or of a day is counted exactly once."""

import json
import random
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from tests.failures import failing
from tests.positions import finished, position
from truc_game.formats.kinds import Bout, Daily, Round
from truc_game.formats.record import Record, Sitter, read_record, write_record
from truc_game.play.at_once import AtOnce
from truc_game.play.background import Background
from truc_game.play.competitions.tour.stops import stop_named, won_stops
from truc_game.play.history import past
from truc_game.play.history.results import day_of, outcome_of
from truc_game.play.history.summary import summary_of
from truc_game.play.player import Player
from truc_game.rules.house import Rules
from truc_game.rules.teams import Team
from truc_game.storage.career import Career, read_career, write_career
from truc_game.storage.files import SET_ASIDE, write_atomically
from truc_game.storage.home import Home
from truc_game.storage.notices import Trouble
from truc_game.storage.settings import SettingsFile

pytestmark = pytest.mark.usefixtures("quick_search")

SAMPLES = Path(__file__).parents[1] / "samples"
SEATS = (Sitter("", "pepet"), Sitter("Blai", "blai", "novice", "never refuses-truc"))
ONDA, DAY = stop_named("onda"), date(2027, 3, 19)
SEMI, OTHER, FINAL = (Bout("onda", 1, round) for round in Round)
BEGUN = Record(position(), SEATS, 1)
WON, LOST = (BEGUN._replace(resigned=team) for team in (Team.ODD, Team.EVEN))
ENDED = {kind: Record(finished(Rules(2)), SEATS, 1, kind=kind) for kind in (SEMI, Daily(DAY))}


class KilledError(BaseException):
    pass


def start(folder):
    """The player, once all that the start does in the background has been done."""
    home = Home(folder, writer=AtOnce())
    background = Background(lambda error: pytest.fail(repr(error)), AtOnce())
    player = Player(home, SettingsFile(home), background, random.Random(1))
    player.home, player.settle = home, background.deliver
    player.settle()
    return player


def store(folder, name, record):
    write_atomically(folder / name, write_record(record))


def stored_career(folder):
    return read_career((folder / "career.json").read_bytes())


def records(folder):
    return [read_record(path.read_bytes()) for path in (*folder.glob("matches/*.json"), *folder.glob("days/*.json"))]


@pytest.mark.parametrize("kind", ENDED)
def test_a_kill_at_any_change_to_the_disk_leaves_one_result_and_one_record(kind, tmp_path, monkeypatch):
    replace, ended = Path.replace, ENDED[kind]
    for survives in count():
        folder, changes = tmp_path / str(survives), count()

        def dying(path, target, left=changes, survives=survives):
            if next(left) >= survives:
                raise KilledError
            return replace(path, target)

        player = start(folder)
        session = player.sit(BEGUN._replace(kind=kind))
        with monkeypatch.context() as patched:
            patched.setattr(Path, "replace", dying)
            try:
                session._keep(ended)
            except KilledError:
                killed = True
            else:
                killed = False
        player = start(folder)
        if playing := player.road.playing or player.calendar.playing:  # the last move had not reached the disk
            assert survives == 0 and player.career == Career()
            player.sit(playing)._keep(ended)
        career = stored_career(folder)
        assert [*career.days.values(), *filter(None, [career.bouts.get(SEMI)])] in (
            [outcome_of(ended)],
            [day_of(ended)],
        )
        assert records(folder) == [ended]
        if not killed:
            break
    assert survives >= 4


def test_three_matches_can_be_in_play_at_once(tmp_path):
    player = start(tmp_path)
    playing = [player.sit(record).record for record in (BEGUN, *(BEGUN._replace(kind=kind) for kind in ENDED))]
    player = start(tmp_path)
    assert [player.quick_match, player.road.playing, player.calendar.playing] == playing


def a_stop_won_and_a_day_played(folder):
    player = start(folder)
    for _ in (SEMI, FINAL):
        record = player.road.next_match(ONDA)
        player.sit(record)._keep(record._replace(match=BEGUN.match, resigned=Team.ODD))
        player.settle()
    player.sit(ENDED[Daily(DAY)])
    player.settle()
    assert won_stops(player.career) == [ONDA] and list(player.career.days) == [DAY]
    return player.career


def cut(path):
    path.write_bytes(path.read_bytes()[:-9])


def turn_round(path):
    career = json.loads(path.read_bytes())
    career["tour"][str(FINAL)]["first_won"] = False
    career["days"][str(DAY)]["points"][0] += 1
    path.write_text(json.dumps(career))


@pytest.mark.parametrize("without_index", [False, True])
@pytest.mark.parametrize("harm", [Path.unlink, cut, turn_round])
def test_the_stops_and_days_come_back_into_a_career_file_that_is_lost_or_wrong(tmp_path, harm, without_index):
    career = a_stop_won_and_a_day_played(tmp_path)
    harm(tmp_path / "career.json")
    if without_index:
        (tmp_path / "history.json").unlink()
    assert start(tmp_path).career == stored_career(tmp_path) == career


def test_a_result_that_was_changed_in_the_index_is_read_again_from_its_record(tmp_path):
    career = a_stop_won_and_a_day_played(tmp_path)
    index = tmp_path / "history.json"
    index.write_text(index.read_text().replace("true", "false").replace('"won"', '"lost"'))
    player = start(tmp_path)
    assert player.career == career and [summary.result for summary in player.history.matches] == ["won", "won"]


def test_an_error_in_summing_up_one_record_does_not_hold_up_the_tour_and_the_calendar(tmp_path, monkeypatch):
    store(tmp_path, f"days/{DAY}.json", ENDED[Daily(DAY)])
    store(tmp_path, "matches/a.json", BEGUN)
    monkeypatch.setattr(past, "summary_of", lambda record, *more: summary_of(record if record.over else None, *more))
    player = start(tmp_path)
    assert player.up_to_date and list(player.career.days) == [DAY]
    assert [notice.trouble for notice in player.home.notices] == [Trouble.PART_FAILED]


@pytest.mark.parametrize("place", [1, 2])
def test_the_lost_result_of_the_other_half_agrees_with_the_final_that_the_player_played(tmp_path, place):
    for bout, (rival,) in ((SEMI, ONDA.teams[0]), (FINAL, ONDA.teams[place])):
        store(
            tmp_path, f"matches/{bout.round}.json", WON._replace(kind=bout, seats=(SEATS[0], Sitter("", rival, "club")))
        )
    other = start(tmp_path).career.bouts[OTHER]
    assert other.teams == ONDA.teams[1:] and other.teams[not other.first_won] == ONDA.teams[place]


def test_of_two_records_of_one_match_the_first_stands_everywhere(tmp_path):
    other_day = ENDED[Daily(DAY)]._replace(match=finished(Rules(2), seed=2))
    store(tmp_path, "matches/20270319-100000-b.json", WON._replace(kind=SEMI, helped=False, started="2027-03-19T09:30"))
    store(
        tmp_path, "matches/20270319-101500-a.json", LOST._replace(kind=SEMI, helped=False, started="2027-03-19T09:00")
    )
    store(tmp_path, "matches/20270319-110000-c.json", other_day)
    store(tmp_path, f"days/{DAY}.json", ENDED[Daily(DAY)])
    player = start(tmp_path)
    assert player.career.bouts[SEMI].first_won and player.career.days[DAY] == day_of(ENDED[Daily(DAY)])
    assert [summary.result for summary in player.history.counted] == ["won"] and player.history.rating.matches == 1
    assert len(player.history.matches) == 3


@pytest.mark.parametrize(("kind", "name"), [(SEMI, "tour.json"), (Daily(DAY), "day.json")])
def test_a_match_in_play_that_another_record_has_finished_goes_on_only_as_practice(tmp_path, kind, name):
    store(tmp_path, "matches/a.json", ENDED[kind])
    store(tmp_path, name, BEGUN._replace(kind=kind))
    player = start(tmp_path)
    career = stored_career(tmp_path)
    assert player.road.playing is None and player.calendar.playing is None
    summary = player.history.matches[0]
    session = player.sit(player.resume(summary, player.history.record(summary)))
    session.resign()
    assert type(session.record.kind).__name__ == "Practice" and stored_career(tmp_path) == career


def test_a_result_is_not_kept_for_a_match_whose_record_is_still_in_play(tmp_path):
    write_atomically(tmp_path / "career.json", (SAMPLES / "career-1.json").read_bytes())
    store(tmp_path, "day.json", BEGUN._replace(kind=Daily(DAY)))
    assert start(tmp_path).career.days == {}


def test_a_record_in_the_file_of_another_kind_can_be_resumed_and_is_then_in_one_place(tmp_path):
    store(tmp_path, "current.json", BEGUN._replace(kind=SEMI))
    player = start(tmp_path)
    summary = player.history.unfinished[SEMI]
    player.sit(player.resume(summary, player.history.record(summary)))
    assert player.quick_match is None and player.road.playing.kind == SEMI and records(tmp_path) == []


def test_a_career_that_cannot_be_read_for_now_loses_nothing_to_a_new_result(tmp_path):
    write_atomically(tmp_path / "career.json", (SAMPLES / "career-1.json").read_bytes())
    before = stored_career(tmp_path)
    with failing(Path, "open", only="/career.json"):
        player = start(tmp_path)
        player.sit(ENDED[SEMI])
    player.look_again()
    assert player.catch_up() and before.bouts.items() < player.career.bouts.items()
    assert stored_career(tmp_path).days == before.days and SEMI in stored_career(tmp_path).bouts


@pytest.mark.parametrize("name", ["career", "tour", "day"])
@pytest.mark.parametrize("content", [b"", b'{"format": 99}', b'{"format": 1, "days": {"soon": {}}}'])
def test_a_damaged_or_newer_file_is_set_aside_whole(tmp_path, name, content):
    (tmp_path / f"{name}.json").write_bytes(content)
    (notice,) = start(tmp_path).home.notices
    assert notice.trouble is Trouble.SET_ASIDE and notice.kept.read_bytes() == content


def test_the_sample_opens_whole_though_its_records_are_not_there(tmp_path):
    write_atomically(tmp_path / "career.json", (SAMPLES / "career-1.json").read_bytes())
    career = start(tmp_path).career
    assert len(career.bouts) == 3 and len(career.days[DAY].master) == 8
    assert read_career(write_career(career)) == career == stored_career(tmp_path)


def test_a_day_that_was_set_aside_and_can_be_read_after_all_goes_back_to_its_date(tmp_path):
    store(tmp_path, f"days/{SET_ASIDE}/any.json", ENDED[Daily(DAY)])
    assert list(start(tmp_path).career.days) == [DAY]
    assert read_record((tmp_path / f"days/{DAY}.json").read_bytes()) == ENDED[Daily(DAY)]
