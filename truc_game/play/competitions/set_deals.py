"""What the day's deals and a friend's hands have in common: set cards, at a table that is the same for all."""

from collections.abc import Iterable

from truc_game.formats.kinds import DAYS_HANDS
from truc_game.formats.record import Sitter
from truc_game.rules.house import Rules
from truc_game.storage.settings import PORTRAITS


def open_ended(rules: Rules) -> Rules:
    """With as many cames as a day has hands, so that a few faltas do not end the hands early."""
    return rules._replace(cames=DAYS_HANDS)


def unlike(player: Sitter, company: Iterable[Sitter]) -> Sitter:
    """The player, with another portrait if theirs is at the table: a character's temperament is part of its play."""
    taken = {sitter.character for sitter in company}
    return player._replace(character=next(each for each in (player.character, *PORTRAITS) if each not in taken))
