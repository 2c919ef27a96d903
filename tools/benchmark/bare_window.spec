# The baseline of a packaged launch: bare_window.py as one file, trimmed as build.spec trims the game.

import sys
from pathlib import Path

HERE = Path(SPECPATH)
sys.path.insert(0, str(HERE.parents[1]))

from tools.package.contents import UNUSED, is_bundled, with_python_stripped

analysis = Analysis([str(HERE / "bare_window.py")], excludes=["numpy", *UNUSED])
binaries = with_python_stripped([entry for entry in analysis.binaries if is_bundled(entry[0])], Path(workpath))
EXE(PYZ(analysis.pure), analysis.scripts, binaries, analysis.datas, name="bare_window", upx=False)
