"""The ``truc`` command. Each subcommand imports what it needs, so that only the game itself loads pygame."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from truc_game import __version__
from truc_game.i18n import LANGUAGES, language_code
from truc_game.resources import MissingAssetError
from truc_game.rules.house import CAMA_LENGTHS, MATCH_LENGTHS, SWITCHES, Rules
from truc_game.streams import complain, let_go

_COMMANDS = ("play", "replay", "advise", "review", "arena", "selftest")
_YARDSTICKS = ("random", "always-raise", "always-accept", "fox")
_YOUNG_OBJECTS = 5000  # between collections; at Python's 700 they take a tenth of the launch


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"{text} is less than {least}")
        return int(text)

    return number


def _language(text: str) -> str:
    code = language_code(text)
    if code is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of: {', '.join(LANGUAGES)}")
    return code


def _parser() -> argparse.ArgumentParser:
    from truc_game.formats.record import LEVELS

    parser = argparse.ArgumentParser(
        prog="truc",
        description="Valencian Truc. With no command it opens the game, and with a FILE that match's review.",
    )
    parser.add_argument("--version", action="version", version=f"Truc {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about)

    play = command("play", "open straight at a new table")
    play.add_argument("--seed", type=int, help="the same seed deals the same cards")
    play.add_argument("--lang", type=_language, metavar="CODE", help=", ".join(LANGUAGES))
    replay = command("replay", "check each record and print where it stands")
    advise = command("advise", "print what a level does in the seat whose word it is")
    advise.add_argument("--level", required=True, type=str.lower, choices=LEVELS)
    review = command("review", "grade each decision of a seat, by what it could see then")
    review.add_argument("--seat", required=True, type=_at_least(0))
    arena = command("arena", "play duplicate matches and print the first side's win rate")
    for side in "AB":
        about = f"{', '.join(LEVELS + _YARDSTICKS)}, a sound player with a habit; or two joined by +, as partners"
        arena.add_argument(side.lower(), metavar=side, type=str.lower, help=about)
    arena.add_argument("--matches", type=_at_least(1), default=200, help="rounded up to a pair (default 200)")
    arena.add_argument(
        "--signals", choices=("none", "a", "b", "both"), help="which sides signal (default none; both at an open table)"
    )
    house, usual = arena.add_argument_group("house rules"), Rules()
    house.add_argument("--cama", type=int, choices=CAMA_LENGTHS, default=usual.cama, help="its points")
    house.add_argument("--cames", type=int, choices=MATCH_LENGTHS, default=usual.cames, help="to win the match")
    for name in SWITCHES:
        house.add_argument(f"--{name.replace('_', '-')}", action="store_true")
    command("selftest", "check this installation").add_argument("--out", required=True, type=Path, metavar="FILE")
    for sub in (play, arena):
        sub.add_argument("--players", type=int, choices=(2, 4, 6, 8), default=4)
    for sub in (advise, review, arena):
        sub.add_argument("--seed", type=int, default=0)
    for sub in (replay, advise, review):
        sub.add_argument("files", nargs="+", metavar="FILE", help="a record; - reads one a line from standard input")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False) and {"--multiprocessing-fork", "-c"} & set(sys.argv):  # an arena's helpers
        from multiprocessing import freeze_support

        freeze_support()
    # The AI's matrices are too small to gain from threads, and idle ones spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        return _run(sys.argv[1:] if argv is None else list(argv))
    except BrokenPipeError:  # the reader has all it wants, as with `| head`
        return 1
    except KeyboardInterrupt:
        return 130
    except (MissingAssetError, ImportError) as error:
        complain(f"Truc's installation is damaged: {error}. Install it again.")
        return 1
    except OSError as error:
        complain(f"truc: error: {error.strerror or error}")
        return 1
    finally:
        let_go()


def _is_a_file(word: str) -> bool:
    """As a desktop passes one, for "Open with". A word that is no command and looks like no file is a slip."""
    return (
        word not in _COMMANDS
        and not word.startswith("-")
        and (Path(word).name != word or "." in word or Path(word).is_file())
    )


def _run(words: list[str]) -> int:
    if all(map(_is_a_file, words)):
        from truc_game.ui.shell.launch import launch

        return launch(Path(words[0]) if words else None)
    parser = _parser()
    args = parser.parse_args(words)
    if getattr(args, "files", []).count("-") > 1:
        parser.error("standard input can be read only once, so - can be given only once")
    if args.command == "selftest":
        from truc_game.selftest.command import selftest

        return selftest(args.out)
    if args.command == "arena":
        from truc_game.commands.arena import run_arena

        rules = Rules(**{name: getattr(args, name) for name in Rules._fields})
        return run_arena(args.a, args.b, rules, args.matches, args.seed, args.signals)
    if args.command in (None, "play"):
        from truc_game.storage.instance import NewTable
        from truc_game.ui.shell.launch import launch

        return launch(NewTable(args.players, args.seed, args.lang) if args.command else None)
    from truc_game.commands.records import answer_each, standing

    if args.command == "advise":
        from truc_game.commands.advise import advice

        return answer_each(args.files, lambda record: advice(record, args.level, args.seed))
    if args.command == "review":
        from truc_game.commands.review import grades

        return answer_each(args.files, lambda record: grades(record, args.seat, args.seed))
    return answer_each(args.files, standing)
