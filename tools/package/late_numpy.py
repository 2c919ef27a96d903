"""Runs first inside a single-file executable. It unpacks numpy's libraries when numpy is imported, and not before."""

import sys


class LateNumpy:
    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> None:
        if name == "numpy":
            import zipfile
            from pathlib import Path

            archive = Path(vars(sys)["_MEIPASS"], "numpy.zip")
            if archive.exists():  # an arena's workers share the folder, and find the work done
                with zipfile.ZipFile(archive) as packed:
                    packed.extractall(archive.parent)
                archive.unlink()


sys.meta_path.insert(0, LateNumpy())
