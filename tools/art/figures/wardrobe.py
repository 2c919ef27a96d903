"""Every dress, by the name that a look gives it."""

from collections.abc import Callable

from tools.art.engraving.curves import Curve
from tools.art.figures import finery, work_dress
from tools.art.figures.block import Block
from tools.art.figures.dress import VILLAGE_DRESSES
from tools.art.figures.looks import Look

DRESSES: dict[str, Callable[[Block, Look, Curve], None]] = {
    **VILLAGE_DRESSES,
    "sheepskin": work_dress.sheepskin,
    "apron": work_dress.apron,
    "jersey": work_dress.jersey,
    "net": work_dress.net,
    "leather": work_dress.leather_apron,
    "pinafore": work_dress.pinafore,
    "shirtwaist": work_dress.shirtwaist,
    "rope": work_dress.rope,
    "palm": work_dress.palm_collar,
    "surcoat": finery.surcoat,
    "frock": finery.frock_coat,
    "stole": finery.stole,
}
