"""What the released executables are made of. Every system gets these versions, here and in the workflow."""

PYTHON = "3.11.15"  # conda-forge's, which is built for old systems
LIBRARIES = {
    "numpy": "2.2.1",  # later Linux wheels need glibc 2.27, and later Windows ones call functions that Wine 8 lacks
    "pygame-ce": "2.5.9",
    "platformdirs": "4.16.0",
    "filelock": "4.7.0",
    "pyinstaller": "6.22.3",
    "pyinstaller-hooks-contrib": "2026.11",
}
OLDEST_GLIBC = (2, 17)
OLDEST_MACOS = "11.0"  # the first for Apple silicon, and the oldest that conda-forge builds for
