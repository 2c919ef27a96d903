"""The townsfolk's hair and hats by name, each in the two halves that go behind the face and before it."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.figures import town_hair, town_hats
from tools.art.figures.block import Block
from tools.art.figures.looks import Look

Half = Callable[[Block, Look], None]


class Coiffure(NamedTuple):
    in_front: Half
    behind: Half | None = None
    ears: bool = True  # whether they show
    earring: str = ""  # hoop, pearl or drop


COIFFURES = {
    "montera": Coiffure(town_hats.montera, ears=False),
    "curls": Coiffure(town_hair.curls, town_hair.curls_behind, False, "hoop"),
    "stocking": Coiffure(town_hats.stocking_cap),
    "braids": Coiffure(town_hair.braids, town_hair.braids_behind, False),
    "paper": Coiffure(town_hats.paper_hat),
    "bob": Coiffure(town_hair.bob, town_hair.bob_behind, False),
    "helmet": Coiffure(town_hats.helmet, town_hats.helmet_behind, False),
    "pompadour": Coiffure(town_hair.pompadour, town_hair.pompadour_behind, earring="drop"),
    "felt": Coiffure(town_hats.felt_hat),
    "bonnet": Coiffure(town_hats.bonnet, town_hats.bonnet_behind, False),
    "top": Coiffure(town_hats.top_hat),
    "picture": Coiffure(town_hats.picture_hat, town_hats.picture_hat_behind, False, "pearl"),
}
