"""What the day's deals and a friend's hands have in common: a set number of hands, which nobody wins."""

from truc_game.formats.kinds import DAYS_HANDS
from truc_game.rules.house import Rules


def open_ended(rules: Rules) -> Rules:
    """With as many cames as a day has hands, so that a few faltas do not end the hands early."""
    return rules._replace(cames=DAYS_HANDS)
