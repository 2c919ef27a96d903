"""Dates, and a day's result as a line to share."""

from datetime import date

from truc_game.i18n import N_, tr

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def month_name(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def weekdays() -> list[str]:
    return tr("Mon Tue Wed Thu Fri Sat Sun").split()


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def result_line(points: tuple[int, ...], theirs: tuple[int, ...], words: str, helped: bool) -> str:
    """It tells how each hand compared with someone else's, and nothing of who had the cards."""
    marks = "".join(
        "▲" if own > other else "▼" if own < other else "=" for own, other in zip(points, theirs, strict=True)
    )
    return f"{marks} {words}" + (" (" + tr("with help") + ")" if helped else "")


def line_to_share(day: date, points: tuple[int, ...], master: tuple[int, ...], helped: bool) -> str:
    words = tr("{points} against the master", points=signed(sum(points) - sum(master)))
    return f"Truc {day}: {result_line(points, master, words, helped)}"
