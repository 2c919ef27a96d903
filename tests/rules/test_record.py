import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import FOUR, TWO, fields
from truc_game.formats.jsontext import MOST_BYTES, FileError
from truc_game.formats.record import read_record, write_record
from truc_game.prose.errors import error_text

TALK = [[0, 2, "three"], [0, 2, "espasa", {"seen": [0, 1], "feint": True}]]
FULL = {
    **fields(FOUR, "truc envit:3 accept accept down:4c", talk=TALK, free_envit=True, face_down=True, open_table=True),
    "seats": [{"name": "Begoña {0} 100%", "character": "pepet", "level": "human"}, *[{"level": "club"}] * 3],
    "seed": 5,
    "watch": 3,
    "signals": True,
    "started": "2026-01-02T03:04:05+01:00",
}
FULL["hands"][0]["watching"] = [3, 2, 1, 0]


def open_hand(*talk, **keys):
    record = fields(FOUR, talk=talk, open_table=True)
    record["hands"][0] |= keys
    return record


def complaint(record):
    with pytest.raises(FileError) as error:
        read_record(record if isinstance(record, bytes) else json.dumps(record).encode())
    return error_text(error.value)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({**fields(), "format": 2}, "format: format 2 is newer than this version of Truc, which reads up to 1"),
        ({**fields(), "players": 3}, "players: 3 is not one of: 2, 4, 6, 8"),
        ({**fields(), "players": "2"}, 'players: expected a whole number, found "2"'),
        ({**fields(), "dealer": True}, "dealer: expected a whole number, found true"),
        (fields(dealer=2), "dealer: 2 is not between 0 and 1"),
        (fields(score=(24, 0)), "score: 24 is not between 0 and 23"),
        (fields(score=(18, 0), cama=18), "score: 18 is not between 0 and 17"),
        (fields(cames=(0, 2)), "cames: 2 is not between 0 and 1"),
        (fields(flor=True), 'rules: the key "flor" is unknown'),
        (fields("1e 1b 4c / 7c 6c 1e"), "hand 1, deal, seat 1: 1e is dealt twice"),
        (fields("1e 1b 2c / 7c 6c 5o"), 'hand 1, deal, seat 0: "2c" is not a card of this table\'s deck'),
        (fields("1e 1b / 7c 6c 5o"), "hand 1, deal, seat 0: expected 3 items, found 2"),
        (fields(TWO, "flor"), 'hand 1, move 1: "flor" is not a card or a call'),
        (fields(TWO, "truc refuse 1e"), "hand 1, move 3: 1e is not legal here: the hand is over"),
        ({**fields(), "hands": fields()["hands"] * 2}, "hand 1: it is unfinished, but another hand follows"),
        (
            {**fields(score=(23, 0), cames=(1, 0)), "hands": fields(TWO, "truc refuse")["hands"] * 2},
            "hand 2: the match is already over",
        ),
        (fields(talk=[[0, 5, "three"]]), "hand 1, talk 1: 5 is not between 0 and 1"),
        (
            fields(talk=[[0, 0, "three", {}]]),
            "hand 1, talk 1: a line of talk has more than three items only at an open table",
        ),
        (open_hand([0, 0, "three", {}, 1]), "hand 1, talk 1: expected 4 items, found 5"),
        (open_hand([0, 0, "three", [1]]), "hand 1, talk 1: expected an object, found [1]"),
        (open_hand([0, 0, "three", {"seen": [4]}]), "hand 1, talk 1, seen: 4 is not between 0 and 3"),
        (open_hand([0, 0, "three", {"feint": 1}]), "hand 1, talk 1, feint: expected true or false, found 1"),
        (
            open_hand([0, 0, "truca", {"feint": True}]),
            "hand 1, talk 1: truca is spoken, and only a signal can be a feint",
        ),
        (open_hand(*[[0, 0, "cec", {"feint": True}]] * 2), "hand 1, talk 2: seat 0 has already feinted in this hand"),
        (
            open_hand([0, 0, "cec", {"seen": [1]}], watching=[1, 2, 3, 0]),
            "hand 1, talk 1: seat 1 is not watching seat 0",
        ),
        (open_hand(watching=[2, 2, 3, 0]), "hand 1, watching: seat 2 is not a rival of seat 0"),
        (open_hand(watching=[1]), "hand 1, watching: expected 4 items, found 1"),
        ({**open_hand(), "watch": 2}, "watch: seat 2 is not a rival of seat 0"),
        ({"format": 1}, "the key players is missing"),
        ([], "expected an object, found []"),
        (b" \n", "it is empty"),
        (b'{\n"format": }', "line 2, column 11: it is not valid JSON (Expecting value)"),
        (b'{"format": 1, "Format": 2}', 'the key "format" is given twice'),
        (b'{"format": "\xf1"}', "line 1: it is not text in UTF-8 or UTF-16"),
        (b'{"format": ' + b"9" * 5000 + b"}", "it holds a number that is too long"),
        (b"[" * 500_000, "it is nested deeper than the limit of 32 levels"),
        (b"[" * 33 + b"]" * 33, "it is nested deeper than the limit of 32 levels"),
        (b" " * (MOST_BYTES + 1), "it is larger than the limit of 2000000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_told_by_place_and_cause(record, message):
    assert complaint(record) == message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_that_went_through_an_editor_reads_as_the_clean_one(encoding):
    text = "\n\n" + json.dumps(FULL, indent=2, ensure_ascii=False) + "\n\n"
    for clean, typed in (('"truc"', '" TRUC "'), ('"1e"', '"1E"'), ('"players"', '"Players "'), ('"club"', '"Club"')):
        text = text.replace(clean, typed)
    assert read_record(text.replace("\n", "\r\n").encode(encoding)) == read_record(json.dumps(FULL).encode())


def test_keys_of_other_programs_are_ignored():
    assert read_record(json.dumps({**FULL, "comment": [1]}).encode()) == read_record(json.dumps(FULL).encode())


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters())
    | st.sampled_from(["1e", "truc", "\ud800"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def reads_back_or_is_explained(data):
    try:
        record = read_record(data)
    except FileError as error:
        assert error_text(error).isprintable()
    else:
        assert read_record(write_record(record)) == record


@settings(max_examples=1500)
@given(st.integers(0), JSON)
def test_any_value_in_any_place_is_read_or_explained(where, value):
    record = json.loads(json.dumps(FULL))
    every = list(places(record))
    holder, key = every[where % len(every)]
    holder[key] = value
    reads_back_or_is_explained(json.dumps(record).encode())


@settings(max_examples=800)
@given(st.integers(0, 700), st.integers(0, 9), st.binary(max_size=6))
def test_any_damage_to_the_bytes_is_read_or_explained(start, length, junk):
    data = json.dumps(FULL).encode()
    reads_back_or_is_explained(data[:start] + junk + data[start + length :])


def test_the_sample_of_an_open_table_with_every_local_rule_reads_and_keeps_every_rule_that_changes_a_hand():
    data = (Path(__file__).parents[1] / "samples/record-1-open-table.json").read_bytes()
    record = read_record(data)
    stored = json.loads(data)
    del stored["rules"]["leader_after_parda"]
    assert record.match.score == (4, 0) and json.loads(write_record(record)) == stored
    assert [(said.caught_by, said.taken_in) for said in record.match.past[0].talk if said.feint] == [([0], [3])]


def test_the_sample_with_a_warning_an_agreement_and_shown_cards_opens_whole():
    data = (Path(__file__).parents[1] / "samples/record-1-pair.json").read_bytes()
    record = read_record(data)
    assert record.match.past[0].public.shown == ((1, ("4o", "6b", "5c")),)
    assert record.match.view(2).overheard[0] == (0, 1, "cec") and record.agreements_at(1, 2).partner_answers
    assert write_record(record) == data
