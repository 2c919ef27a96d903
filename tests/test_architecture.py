"""Imports run one way, and each package keeps to its own libraries."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import truc_game

PACKAGE = Path(truc_game.__file__).parent
MAY_IMPORT = {
    "rules": set(),
    "formats": {"rules"},
    "i18n": {"resources"},
    "storage": {"filelock", "resources", "formats", "rules", "i18n", "platformdirs", "__version__"},
    "ai": {"rules", "resources", "numpy"},
    "coach": {"formats", "ai", "rules", "resources", "numpy"},
    "prose": {"formats", "coach", "ai", "rules", "i18n"},
    "play": {"formats", "coach", "ai", "rules", "storage", "resources"},
    "commands": {"formats", "prose", "coach", "ai", "rules", "storage", "streams"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(package):
    names = [name for path in (PACKAGE / package).rglob("*.py") for name in imports(path)]
    used = {name.removeprefix("truc_game.").split(".")[0] for name in names}
    assert used and used - sys.stdlib_module_names - {package} <= MAY_IMPORT[package]


def test_the_ai_cannot_name_a_match_with_its_hidden_cards():
    users = {
        path.name for path in (PACKAGE / "ai").rglob("*.py") if any("rules.match" in name for name in imports(path))
    }
    assert users == {"duplicate.py", "company.py"}  # they seat the players, and hand each its view


def modules():
    return {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}


def test_no_modules_import_each_other_in_a_circle():
    known = modules()
    graph = {
        module: {name if name in known else name.rpartition(".")[0] for name in imports(path)} & set(known)
        for module, path in known.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(known)


@pytest.mark.parametrize(
    ("package", "order"),
    [
        ("play", "match history practice competitions player"),
        ("ai", "exact evidence batch network model belief search players talk arena"),
    ],
)
def test_the_folders_of_a_package_import_one_way(package, order):
    order = order.split()
    assert {path.parent.name for path in (PACKAGE / package).glob("*/__init__.py")} <= set(order)
    for rank, folder in enumerate(order[:-1]):
        names = [name for path in (PACKAGE / package / folder).rglob("*.py") for name in imports(path)]
        used = {name.split(".")[2] for name in names if name.startswith(f"truc_game.{package}.")}
        assert used and used.isdisjoint(order[rank + 1 :]), folder


def scene_files():
    return [*(PACKAGE / "ui/scenes").rglob("*.py"), *(PACKAGE / "ui/table").rglob("*.py")]


def test_no_scene_knows_the_app_and_the_stack_knows_no_scene():
    for path in scene_files():
        assert not any(name.startswith("truc_game.ui.shell.app") for name in imports(path)), path
    assert not any(name.startswith("truc_game") for name in imports(PACKAGE / "ui/shell/stack.py"))


def test_no_scene_is_given_a_way_to_store_a_match_a_result_or_progress():
    values = {"Career", "Day", "Lineup", "Progress", "Notice", "Trouble"}
    for path in scene_files():
        stored = [name for name in imports(path) if name.startswith("truc_game.storage.")]
        assert all(name.rpartition(".")[2] in values for name in stored if ".settings." not in name), path


def test_only_the_places_where_a_program_starts_import_late():
    def late(path):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        return any(isinstance(node, ast.Import | ast.ImportFrom) and node not in tree.body for node in ast.walk(tree))

    assert {name for name, path in modules().items() if late(path)} == {
        "truc_game.cli",
        "truc_game.selftest.command",
        "truc_game.ui.shell.launch",
    }


def test_the_first_frame_waits_for_neither_numpy_nor_the_scenes():
    code = "import sys, truc_game.ui.shell.launch; print({'numpy', 'truc_game.ui.scenes'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=PACKAGE.parent)
    assert done.stdout.split()[-1] == "set()"
