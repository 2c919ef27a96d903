"""Where the master plays. Apart from its weights, so that a menu can ask without loading numpy."""

from truc_game.rules.house import Rules


def has_master(rules: Rules) -> bool:
    """Whether the master was trained for a table. Elsewhere it plays as the expert."""
    return rules.players in (2, 4) and not rules.house_rules
