import json
import os
from pathlib import Path

from tests.positions import finished, position
from truc_game.ai.arena.duplicate import play_match
from truc_game.commands.arena import side_of
from truc_game.formats.record import Bout, Record, Round, Sitter, write_record
from truc_game.play.history import past as history
from truc_game.play.history.past import History
from truc_game.rules.house import Rules
from truc_game.rules.teams import Team
from truc_game.storage.files import write_atomically
from truc_game.storage.notices import Trouble


def store(home, name, record):
    write_atomically(home.data / "matches" / name, record if isinstance(record, bytes) else write_record(record))


def listed(home):
    past = History(home)
    list(past.refresh())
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
        patch.setattr(history, "read_record", None)
        assert listed(home) == first
    (home.data / "history.json").write_text('{"format": 1, "matches": [["a.json", "x"], 7]}')
    assert listed(home) == first


def test_a_match_in_an_index_of_format_1_is_listed_as_before_with_the_new_columns(home):
    samples = Path(__file__).parents[1] / "samples"
    store(home, "a.json", (samples / "record-1.json").read_bytes())
    os.utime(home.data / "matches/a.json", ns=(1, 1))  # as the index has it
    write_atomically(home.data / "history.json", index := (samples / "history-1.json").read_bytes())
    ((found,), (row,)) = listed(home), json.loads(index)["matches"]
    assert list(found[:7]) == row[:7] and found.rivals


def test_a_bout_that_two_copies_of_the_game_played_is_rated_once(home):
    match = play_match(Rules(2, cames=1), (side_of("always-raise"), side_of("always-accept")), 1)
    seats = Sitter(), Sitter(level="club")
    for day, attempt in enumerate((1, 1, 2), 1):
        bout, started = Bout("onda", attempt, Round.SEMI), f"2026-01-0{day}T10:00"
        store(home, f"{day}.json", Record(match, seats, started=started, helped=False, bout=bout))
    past = History(home)
    list(past.refresh())
    assert [summary.mark for summary in past.matches] == ["", "practice", ""] and past.rating.matches == 2
