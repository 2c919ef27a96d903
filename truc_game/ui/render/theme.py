"""The colours and the text styles of the whole game: the cards' paper, lettered in their ink."""

from typing import NamedTuple

INK, FADED, PAPER, SHADED = "#35261a", "#63503a", "#f3e8c8", "#e2d0a0"
WHITE, FAINT = "#fffaea", "#b8a47c"
RED, BLUE, GREEN, GOLD, WOOD = "#a02c18", "#24507c", "#3a5c1c", "#f4cc50", "#2a180c"
SILVER = "#d8e4ec"
LIT_PAPER = "#ffeeb0"  # under the pointer
# For the cloth and the slate.
CHALK, DIM_CHALK, PALE_BLUE, PALE_RED = "#f6efdc", "#d0ccb4", "#bcdcfc", "#ffc4b0"


def team_colour(ours: bool) -> str:
    return BLUE if ours else RED


def team_chalk(ours: bool) -> str:
    return PALE_BLUE if ours else PALE_RED


class Palette(NamedTuple):
    """The colours of a control on one kind of ground."""

    ink: str
    ground: str
    lit: str  # its ground under the pointer
    chosen: str  # the ground of the chosen option
    on_chosen: str
    accent: str


ON_PAPER = Palette(INK, SHADED, GOLD, INK, PAPER, RED)
ON_DARK = Palette(CHALK, "#0c100ca0", "#5c5428e0", PAPER, INK, GOLD)

LARGE_TEXT = 1.22
SMALLEST_TEXT = 11  # in layout units; text shrinks to fit its box, but no further


class Style(NamedTuple):
    size: float
    colour: str = INK
    face: str = "Regular"

    def inked(self, colour: str) -> "Style":
        return self._replace(colour=colour)


POSTER = Style(84, INK, "Bold")
BANNER = Style(38, RED, "Bold")
TITLE = Style(26, RED, "Bold")
HEADING = Style(21, INK, "Bold")
LEAD = Style(18, INK, "Semibold")
STRONG = Style(16, INK, "Semibold")
BODY = Style(16)
LABEL = Style(14, INK, "Bold")
NOTE = Style(14, FADED)
TINY = Style(12, FADED)
