"""Writes the pictures of assets/room/, cloth/, table/ and tour/. Name some parts to write only those."""

import sys
from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.engraving.press import save
from tools.art.scenery import banners, prizes, props, surfaces, things
from tools.art.scenery.chart import chart
from tools.art.scenery.icons import icons
from tools.art.scenery.room import casino
from tools.art.scenery.sheet import Sheet
from tools.art.scenery.stops.itinerary import STOPS
from tools.art.scenery.stops.setting import furnished
from tools.art.scenery.tabletop import CLOTHS, table
from truc_game.resources import ASSETS
from truc_game.ui.render.room import COARSE, FURNISHED, NEAR, PLAIN, SHARP, SMALL, TABLE, USUAL_DECOR, Panel

# JPEG qualities. The less often a picture is seen, the less space it is given.
_EVERY_DENSITY = {SMALL: 88, COARSE: 85, SHARP: 76}
_OUTER_QUALITY, _CLOTH_QUALITY, _STOP_QUALITY, _PLAIN_QUALITY = 76, 76, 76, 56
_MAP_QUALITY = 80
_SWATCH = (980, 220, 1250, 400)  # pixels of a cloth, to choose it by


def _table_pictures() -> dict[str, Image.Image]:
    return {
        "paper.jpg": surfaces.panel_paper(),
        "slate.jpg": surfaces.panel_slate(),
        "wood.jpg": surfaces.panel_wood(),
        "logo.webp": things.logo(),
        **{f"mala-{take}.webp": props.stone(take, "#f3e8c8", "#ccbc9c") for take in range(4)},
        **{f"bona-{take}.webp": props.stone(take, "#f3c430", "#d88c1c") for take in range(4)},
        "mat-truc.webp": props.esparto_mat(),
        "mat-envit.webp": props.pewter_tray(),
        "cama.webp": props.orange(),
        "ribbon.webp": banners.ribbon(),
        "burst.webp": banners.burst(),
        **{f"icon-{name}.webp": image for name, image in icons().items()},
    }


def _write(sheet: Sheet, panel: Panel, folder: str, qualities: dict[float, int]) -> None:
    for density, quality in qualities.items():
        save(sheet.picture(density), ASSETS / panel.file(folder, density), quality)


def _write_table() -> None:
    for name, image in _table_pictures().items():
        save(image, ASSETS / "table" / name, 90)


def _write_casino() -> None:
    for panel in NEAR + FURNISHED:
        _write(casino(panel.area), panel, "room/casino", _EVERY_DENSITY if panel in NEAR else {COARSE: _OUTER_QUALITY})


def _write_cloths() -> None:
    for name, cloth in CLOTHS.items():
        qualities = _EVERY_DENSITY if name == USUAL_DECOR.cloth else {COARSE: _CLOTH_QUALITY}
        _write(sheet := table(cloth), TABLE, f"cloth/{name}", qualities)
        save(sheet.picture(COARSE).crop(_SWATCH), ASSETS / f"cloth/{name}/swatch.webp")


def _write_stop(name: str) -> None:
    for panel in NEAR + PLAIN:
        quality = _STOP_QUALITY if panel in NEAR else _PLAIN_QUALITY
        _write(furnished(STOPS[name], panel.area), panel, f"room/{name}", {COARSE: quality})


def _write_map() -> None:
    save(chart(), ASSETS / "tour/map.webp", _MAP_QUALITY)


def _write_trophies() -> None:
    save(prizes.shelf(), ASSETS / "tour/shelf.webp")
    for stop in prizes.TROPHIES:
        save(prizes.trophy(stop), ASSETS / f"tour/trophy-{stop}.webp")


def main(wanted: list[str]) -> None:
    parts: dict[str, Callable[[], None]] = {"table": _write_table, "casino": _write_casino, "cloths": _write_cloths}
    parts |= {"map": _write_map, "trophies": _write_trophies}
    parts |= {name: partial(_write_stop, name) for name in STOPS}
    if not set(wanted) <= set(parts):
        sys.exit(f"The parts are: {' '.join(parts)}")
    for name in wanted or parts:
        parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
