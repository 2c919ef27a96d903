"""Who sits at a record's table, as far as the whole table knows."""

from truc_game.ai.players.characters import CHARACTERS
from truc_game.formats.record import Record, Sitter
from truc_game.rules.view import Profile


def profile_of(sitter: Sitter, signals: bool = False) -> Profile:
    """A level, a temperament and a memory are shown to the player. A habit is not: it has to be noticed."""
    character = CHARACTERS.get(sitter.character)
    return Profile(sitter.level, character.temperament if character else "", signals, sitter.memory)


def profiles_of(record: Record) -> tuple[Profile, ...]:
    """None for a record without seats, whose players are strangers."""
    return tuple(profile_of(sitter, record.signals) for sitter in record.seats)
