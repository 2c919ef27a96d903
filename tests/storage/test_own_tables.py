import json

import pytest

from tests.positions import HOUSES
from truc_game.play.match.tables import with_table
from truc_game.prose.errors import error_text
from truc_game.rules.house import Rules
from truc_game.storage.settings import MOST_OWN_TABLES, OwnTable, Settings, read_settings, write_settings


def read(tables):
    settings, errors = read_settings(json.dumps({"format": 1, "own_tables": tables, "volume": 5}).encode())
    assert settings.volume == 5
    return [table.name for table in settings.own_tables], [error_text(error) for error in errors]


def test_any_rules_are_kept_under_any_name():
    for rules in HOUSES:
        settings = Settings(own_tables=with_table((), 'Ibi {n} "5%" \\ é', rules), strong_tour=True)
        assert read_settings(write_settings(settings)) == (settings, [])


def test_a_name_that_is_taken_in_any_case_is_replaced_where_it_stands():
    own = OwnTable("Ibi", Rules()), OwnTable("Tibi", Rules())
    assert with_table(own, "IBI", Rules(6, twos=True)) == (OwnTable("IBI", Rules(twos=True)), own[1])


@pytest.mark.parametrize(
    "bad",
    [7, {}, {"name": 7}, {"name": " "}, {"name": "x" * 17}, {"name": "IBI"}, {"name": "Onil", "rules": {"flor": True}}],
)
def test_one_bad_table_costs_only_itself(bad):
    names, (error,) = read([{"name": "Ibi"}, bad, {"name": "Tibi", "rules": {"cama": 18}}])
    assert names == ["Ibi", "Tibi"] and error.startswith("own_tables, table 2")


def test_tables_past_the_limit_are_left_out_with_one_message():
    names, errors = read([{"name": str(number)} for number in range(50)])
    assert len(names) == MOST_OWN_TABLES and errors == ["own_tables: it has more items than the limit of 3"]


def test_an_accent_that_is_stored_apart_from_its_letter_does_not_lengthen_a_name():
    assert read([{"name": "e\u0301" * 16}]) == (["é" * 16], [])
