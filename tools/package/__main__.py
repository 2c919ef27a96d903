"""Builds a package into dist/, and self-tests it away from the checkout.

python -m tools.package native       the executable for this system, with this Python
python -m tools.package linux        one for older Linux systems too, in an archive; needs micromamba
python -m tools.package windows      Truc.exe, on Linux; needs micromamba, Wine and a display
python -m tools.package mac          Truc.app for older Macs too, on a Mac; needs micromamba
python -m tools.package wheel        the wheel
python -m tools.package licences     only the licences that the others bundle; needs apt
python -m tools.package mac-wheels   builds nothing: checks on any system that the Macs' libraries are all bundled
python -m tools.package check FILE   builds nothing: self-tests an executable that was built elsewhere
"""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.package.builds import check_mac_wheels, licences, linux, mac, native, wheel, windows
from tools.package.checks import PackageError, check_executable

_BUILDS = {build.__name__: build for build in (native, linux, windows, mac, wheel, licences)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    for name in (*_BUILDS, "mac-wheels"):
        commands.add_parser(name)
    commands.add_parser("check").add_argument("file", type=Path)
    arguments = parser.parse_args()
    try:
        if arguments.command == "mac-wheels":
            check_mac_wheels()
        elif arguments.command == "check":
            check_executable(arguments.file)
            print(f"{arguments.file} passes")
        else:
            print(f"Made {_BUILDS[arguments.command]()}")
    except (PackageError, subprocess.SubprocessError, FileNotFoundError) as error:
        sys.exit(f"The package failed: {error}")


if __name__ == "__main__":
    main()
