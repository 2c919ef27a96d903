"""The words for the league, titles and ratings, and for what a rival thinks of the player."""

from truc_game.ai.belief.memory import Opinion
from truc_game.ai.players.characters import CHARACTERS
from truc_game.i18n import N_, tr
from truc_game.play.competitions.league.divisions import Division
from truc_game.play.competitions.league.season import Season
from truc_game.play.competitions.titles import Title
from truc_game.play.history.rating import Rating

_DIVISIONS = {1: N_("First division"), 2: N_("Second division"), 3: N_("Third division")}
OPINIONS = {
    Opinion.BLUFFS: N_("That you bluff. Your bets are accepted more readily."),
    Opinion.GIVES_WAY: N_("That you nearly always refuse. Expect more bluffs."),
    Opinion.PAYS_TO_SEE: N_("That you pay to see. Expect fewer bluffs."),
    Opinion.HONEST: N_("That you bet only with cards. Your bets are believed."),
}


def division_name(number: int) -> str:
    return tr(_DIVISIONS[number])


def division_rules(division: Division) -> str:
    table = tr("An open table, where a team may fold.") if division.rules.open_table else tr("The usual rules.")
    level = tr("Everyone plays above their level, with no habits.") if division.strong else ""
    return " ".join(filter(None, (table, level, tr("You keep your partner for the whole season."))))


def place_text(season: Season) -> str:
    return tr("Place {n}, with {name}", n=season.place, name=CHARACTERS[season.teams[0][1]].name)


def verdict_text(season: Season) -> str:
    """Of a season that is over."""
    way = season.division_after(season.place) - season.division.number
    if way < 0:
        return tr("You ended in place {n}, and go up!", n=season.place)
    if way > 0:
        return tr("You ended in place {n}, and go down.", n=season.place)
    return tr("You ended in place {n}, and stay in this division.", n=season.place)


def title_text(title: Title) -> str:
    if title.division is None:
        return tr("Champions of the tour!")
    return tr("Champions of the league!") if title.division == 1 else tr("Champions of the division!")


def title_caption(title: Title) -> str:
    return tr("The tour") if title.division is None else division_name(title.division)


def rating_text(rating: Rating, moved: bool = False) -> str:
    """With how it ``moved`` in the last match, if that is asked for."""
    figure = str(round(rating.value))
    if moved:
        figure += f" ({round(rating.value) - round(rating.value - rating.change):+})".replace("-", "−")
    return tr("Provisional rating: {n}", n=figure) if rating.provisional else tr("Your rating: {n}", n=figure)
