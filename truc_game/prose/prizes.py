"""What the tour's prizes are called."""

from truc_game.i18n import N_, tr

_TROPHIES = {
    "ares": N_("The mountain ham"),
    "peniscola": N_("The lateen boat"),
    "onda": N_("The painted jar"),
    "xativa": N_("The fair's toy horse"),
    "alcoi": N_("The captain's helmet"),
    "elx": N_("The Lady of Elx"),
    "palmar": N_("The paella"),
    "valencia": N_("The champions' cup"),
}
_DECOR = {
    "green": N_("The green cloth"),
    "ochre": N_("The ochre cloth"),
    "blue": N_("The sea-blue cloth"),
    "wine": N_("The wine-red cloth"),
    "night": N_("The midnight cloth"),
    "back": N_("The casino's deck"),
    "back-tile": N_("The deck of tiles"),
    "back-orange": N_("The deck of oranges"),
    "back-palm": N_("The deck of palms"),
    "back-bat": N_("The deck of bats"),
}


def trophy_name(stop: str) -> str:
    return tr(_TROPHIES[stop])


def decor_name(cloth_or_back: str) -> str:
    return tr(_DECOR[cloth_or_back])
