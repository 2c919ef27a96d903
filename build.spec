# pyinstaller build.spec: one executable for the system that runs it, or Truc.app on macOS. See docs/packaging.md.

import sys
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

import font_source_serif_pro
from PyInstaller.utils.hooks import collect_submodules

from tools.package.licences import write_licences
from truc_game import __version__
from truc_game.ui.text import FACES

FONTS = Path(font_source_serif_pro.__file__).parent / "files"
UNUSED = """
    _hashlib _ssl ssl _bz2 bz2 _lzma lzma _decimal readline sqlite3 tkinter unittest doctest pydoc pdb xml xmlrpc
    asyncio http email.mime setuptools pkg_resources yaml psutil threadpoolctl charset_normalizer PIL scipy numba
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw pyexpat
    numpy.f2py numpy.fft numpy.polynomial numpy.testing numpy.distutils
    pygame.surfarray pygame.sndarray pygame.freetype pygame._freetype pygame.camera pygame.midi pygame.pypm pygame.docs
""".split()
# Every desktop has its own, and ours would clash with its graphics drivers.
THE_SYSTEMS = ("libstdc++", "libgcc_s")

analysis = Analysis(
    [str(ROOT / "truc_game/__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=collect_submodules("truc_game"),
    excludes=UNUSED,
    datas=[
        *((str(folder), f"assets/{folder.name}") for folder in (ROOT / "assets").iterdir() if folder.name != "icon"),
        (str(ROOT / "assets/icon/truc.png"), "assets/icon"),
        (str(ROOT / "truc_game/i18n/*.mo"), "truc_game/i18n"),
        *((str(FONTS / f"SourceSerifPro-{face}.ttf"), "font_source_serif_pro/files") for face in FACES),
        (str(write_licences(Path(DISTPATH) / "LICENCES.txt", ROOT / "build/licences")), "."),
    ],
)
binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(THE_SYSTEMS)]
datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]
code = PYZ(analysis.pure), analysis.scripts


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {"ProductName": "Truc", "FileDescription": "Truc", "OriginalFilename": "Truc.exe"}
    texts |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


if sys.platform == "darwin":
    program = EXE(*code, exclude_binaries=True, name="Truc", console=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name="Truc"),
        name="Truc.app",
        icon=str(ROOT / "assets/icon/truc.icns"),
        bundle_identifier="games.truc.Truc",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
elif sys.platform == "win32":
    icon = str(ROOT / "assets/icon/truc.ico")
    EXE(*code, binaries, datas, name="Truc", console=False, icon=icon, version=windows_version(), upx=False)
else:
    EXE(*code, binaries, datas, name="Truc", upx=False)
