import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

import pytest
from hypothesis import settings

from truc_game.ai.exact.blunders import blunders
from truc_game.ai.search import search
from truc_game.coach import review, study
from truc_game.i18n import set_language
from truc_game.play.at_once import AtOnce
from truc_game.storage.home import Home

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english_and_away_from_the_players_files(tmp_path, monkeypatch):
    monkeypatch.setenv("TRUC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    set_language("en")


@pytest.fixture
def quick_search(monkeypatch):
    """For tests in which a search need only run. A review then looks only for blunders."""
    monkeypatch.setattr(search, "_ROLLOUTS", dict.fromkeys(search._ROLLOUTS, 0))
    monkeypatch.setattr(search, "BELIEF_DEALS", dict.fromkeys(search.BELIEF_DEALS, 60))
    monkeypatch.setattr(search, "_FEWEST_DEALS", 12)
    for module in (review, study):
        monkeypatch.setattr(module, "plainly_good", lambda view, move: move not in blunders(view))


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home", writer=AtOnce())
