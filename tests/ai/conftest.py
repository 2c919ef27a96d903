"""Methods to put in the place of those of ``Rules``, to see that whatever copies a rule follows it."""

import pytest

from truc_game.ai.batch import hands, packing
from truc_game.rules.house import Rules

VILLAGES = {
    "as-published": {},
    "another-village": {
        "envit_precedence": lambda rules, ma: [(ma - step) % rules.players for step in range(1, rules.players + 1)],
    },
}


def forget_tables():
    hands._order.cache_clear()
    packing._after_log.cache_clear()


@pytest.fixture(params=VILLAGES)
def village(request, monkeypatch):
    for name, rule in VILLAGES[request.param].items():
        monkeypatch.setattr(Rules, name, rule)
    forget_tables()
    yield
    forget_tables()
