# pyinstaller build.spec: one executable for the system that runs it, or Truc.app on macOS. See docs/packaging.md.

import sys
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

import font_source_serif_pro
from PyInstaller.utils.hooks import collect_submodules

from tools.package.contents import UNUSED, is_bundled, with_python_stripped
from tools.package.licences import write_licences
from tools.package.pins import OLDEST_MACOS
from truc_game import __version__
from truc_game.ui.render.text import FACES

FONTS = Path(font_source_serif_pro.__file__).parent / "files"

analysis = Analysis(
    [str(ROOT / "truc_game/__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=collect_submodules("truc_game"),
    excludes=UNUSED,
    datas=[
        *((str(file), "assets") for file in (ROOT / "assets").iterdir() if file.is_file()),
        *((str(folder), f"assets/{folder.name}") for folder in (ROOT / "assets").glob("*/") if folder.name != "icon"),
        (str(ROOT / "assets/icon/truc.png"), "assets/icon"),
        (str(ROOT / "truc_game/i18n/*.mo"), "truc_game/i18n"),
        *((str(FONTS / f"SourceSerifPro-{face}.ttf"), "font_source_serif_pro/files") for face in FACES),
    ],
)
binaries = [entry for entry in analysis.binaries if is_bundled(entry[0])]
datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]
licences = write_licences(Path(DISTPATH) / "LICENCES.txt", [entry[0] for entry in binaries])
datas.append((licences.name, str(licences), "DATA"))
code = PYZ(analysis.pure), analysis.scripts


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {"ProductName": "Truc", "FileDescription": "Truc", "OriginalFilename": "Truc.exe"}
    texts |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


if sys.platform == "linux":
    binaries = with_python_stripped(binaries, Path(workpath))
if sys.platform != "darwin":
    # The data is mostly compressed already, so it is stored as it is.
    options = {"cdict": dict.fromkeys(("BINARY", "EXTENSION", "PYSOURCE", "PYMODULE"), True), "upx": False}
    if sys.platform == "win32":
        options |= {"console": False, "icon": str(ROOT / "assets/icon/truc.ico"), "version": windows_version()}
    EXE(*code, binaries, datas, name="Truc", **options)
else:
    program = EXE(*code, exclude_binaries=True, name="Truc", console=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name="Truc"),
        name="Truc.app",
        icon=str(ROOT / "assets/icon/truc.icns"),
        bundle_identifier="games.truc.Truc",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
        },
    )
