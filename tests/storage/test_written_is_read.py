"""The game never writes what it would refuse to read."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import HOUSES, fields, random_steps
from truc_game.formats.agreements import Agreed, Agreements
from truc_game.formats.jsontext import MOST_BYTES, Fault, FileError
from truc_game.formats.kinds import Bout, Daily, Practice, Quick, Round
from truc_game.formats.record import LEVELS, Record, Sitter, read_record, write_record
from truc_game.play.history.index import read_index, write_index
from truc_game.play.history.summary import summary_of
from truc_game.rules.moves import FALTA, TORNE, Bid
from truc_game.rules.teams import Team
from truc_game.storage.archive import export
from truc_game.storage.progress import Progress, read_progress, write_progress
from truc_game.storage.settings import Settings, Setup, read_settings, write_settings

TEXT = st.text(st.characters() | st.sampled_from('\ud800"\\\n\u2028é語'), max_size=8).map(str.strip)
# Around the lengths at which a name fills the file, at one to six bytes a letter.
LONG_TEXT = st.builds(
    lambda letter, width, spare: letter * (MOST_BYTES // width - spare),
    st.sampled_from("aé語\x01"),
    st.sampled_from([1, 2, 3, 6]),
    st.integers(0, 3000),
)
KINDS = st.one_of(
    st.just(Quick()),
    st.builds(Bout, st.just("onda"), st.integers(1, 99), st.sampled_from(Round)),
    st.builds(Daily, st.dates()),
    st.builds(Practice, st.none() | st.tuples(st.integers(1, 99), st.integers(1, 99))),
)


@st.composite
def records(draw, names):
    rules = draw(st.sampled_from(HOUSES))
    steps = [match for match, _ in random_steps(rules, draw(st.integers(0, 999)), calm=0.3, talk=True)]
    seats = (Sitter(draw(names)), *[Sitter("Pepet", "pepet", draw(st.sampled_from(LEVELS)))] * (rules.players - 1))
    return Record(
        draw(st.sampled_from(steps) | st.just(steps[-1])),
        seats,
        draw(st.none() | st.integers()),
        draw(st.booleans()),
        draw(st.none() | st.sampled_from(Team)),
        draw(TEXT),
        draw(KINDS),
        vetoed=draw(st.sampled_from([(), (FALTA,), (Bid(TORNE, 9), FALTA)])),
        kept_still=draw(st.booleans()),
        agreed=tuple(
            draw(st.lists(st.builds(Agreed, st.just((1, 2)), st.builds(Agreements, *[st.booleans()] * 4)), max_size=2))
        ),
    )


def written(write, value):
    """The file, or None where it is refused for its size."""
    try:
        return write(value)
    except FileError as error:
        assert error.fault is Fault.TOO_LARGE
        return None


@settings(max_examples=150)
@given(records(TEXT))
def test_any_record_reads_back_with_its_winner_and_so_does_its_summary(record):
    read = read_record(write_record(record))
    assert read.winner == record.winner and read._replace(resigned=None) == record._replace(resigned=None)
    summary = summary_of(read, "a.json", 1)
    assert read_index(write_index([summary])).summaries == {"a.json": summary}


@settings(max_examples=40)
@given(records(LONG_TEXT))
def test_a_record_near_the_size_limit_is_refused_or_reads_back(record):
    if data := written(write_record, record):
        assert read_record(data).seats == record.seats


@settings(max_examples=40)
@given(TEXT | LONG_TEXT, st.sampled_from(HOUSES))
def test_any_settings_are_refused_or_read_back(name, rules):
    chosen = Settings(name=name, table=Setup(rules))
    if data := written(write_settings, chosen):
        assert read_settings(data) == (chosen, [])


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 300), st.integers(0, 900_000)), max_size=4))
def test_however_many_drills_come_the_progress_is_written_and_keeps_its_stars(batches):
    progress = Progress({"cards/coins": 3})
    for batch, (count, size) in enumerate(batches):
        drill = b'{"a":"%s"}' % (b"x" * size)
        progress.add_drills({f"{batch}-{number}": drill for number in range(count)})
    assert read_progress(write_progress(progress)) == progress


@pytest.mark.parametrize("letter", ["a", "é", "語"])
def test_a_record_that_only_just_fits_is_exported_and_read_again(tmp_path, letter):
    typed = fields(talk=[[0, 0, "three"]] * 500) | {
        "seats": [{"name": letter * (1_980_000 // len(letter.encode()))}, {}]
    }
    data = json.dumps(typed, ensure_ascii=False, separators=(",", ":")).encode()
    assert MOST_BYTES - 15_000 < len(data) <= MOST_BYTES
    assert read_record(export(read_record(data), tmp_path).read_bytes()) == read_record(data)
