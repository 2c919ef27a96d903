"""The player's date. Nothing else asks the clock for it, so a test can change it here."""

from datetime import date


def today() -> date:
    return date.today()
