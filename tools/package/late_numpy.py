"""Runs first inside a single-file executable. It unpacks numpy's libraries when numpy is imported, and not before."""

import os
import sys

_FOLDER = vars(sys)["_MEIPASS"]


class LateNumpy:
    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        # Not at "numpy" itself, which pygame looks for as it starts.
        if name.startswith("numpy.") and os.path.exists(archive := f"{_FOLDER}/numpy.zip"):
            import zipfile

            with zipfile.ZipFile(archive) as packed:
                packed.extractall(_FOLDER)
            os.unlink(archive)  # an arena's workers share the folder, and find the work done


os.makedirs(f"{_FOLDER}/numpy.libs", exist_ok=True)  # on Windows numpy looks for this folder before anything else
sys.meta_path.insert(0, LateNumpy())
