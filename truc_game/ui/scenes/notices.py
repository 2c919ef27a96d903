"""What the player is told in a dialog: about their files, an error, or a table that is new to them."""

from pathlib import Path

from truc_game.formats.jsontext import FileError
from truc_game.i18n import tr
from truc_game.prose.errors import error_text
from truc_game.resources import MissingAssetError
from truc_game.storage.notices import Notice, Trouble
from truc_game.ui.scenes.dialog import Dialog, Option
from truc_game.ui.shell.scene import Context

_AT_ONCE = 3


def _notice(context: Context, title: str, *lines: str) -> Dialog:
    return Dialog(context, title, "\n".join(filter(None, lines)), [Option("ok", tr("Carry on"))])


def cause_text(cause: BaseException | None) -> str:
    if isinstance(cause, FileError):
        return error_text(cause)
    return getattr(cause, "strerror", None) or str(cause)


def about(context: Context, notices: list[Notice]) -> Dialog:
    """All the waiting notices at once."""
    lines = [_words(notice) for notice in notices[:_AT_ONCE]]
    if len(notices) > _AT_ONCE:
        lines.append(tr("More files with a problem: {n}.", n=len(notices) - _AT_ONCE))
    failed = any(notice.trouble is Trouble.PART_FAILED for notice in notices)
    return _notice(context, tr("Something went wrong") if failed else tr("About your files"), *lines)


def _words(notice: Notice) -> str:
    trouble, path, cause, kept = notice
    why, file = cause_text(cause), path.name if path else ""
    match trouble:
        case Trouble.CANNOT_SAVE:
            return tr(
                "Truc cannot save in {path} ({cause}). You can play on: it keeps trying for as long as it is open.",
                path=path,
                cause=why,
            )
        case Trouble.UNREADABLE:
            return tr("{file} cannot be read just now ({cause}). It has been left as it is.", file=file, cause=why)
        case Trouble.CANNOT_MOVE:
            return tr("That could not be done ({cause}). Nothing has been lost.", cause=why)
        case Trouble.HALF_MOVED:
            return tr(
                "Some of a player's files could not be moved ({cause}). They are safe in {path}, "
                "and Truc will try again when it next starts.",
                cause=why,
                path=path,
            )
        case Trouble.BAD_SETTING:
            return tr("One setting in {file} was skipped: {cause}.", file=file, cause=why)
        case Trouble.PART_FAILED:
            damaged = tr("Truc's installation is damaged: {cause}. Install it again.", cause=why)
            lines = (
                damaged if isinstance(cause, MissingAssetError) else "",
                tr("You can play on, but the AI may play less well and the coach may have no answer."),
                _details(path),
            )
            return " ".join(filter(None, lines))
    fate = tr("It is kept, whole, as {path}", path=kept) if kept else tr("It has been left as it is.")
    return f"{_cannot_use(file, why)} {fate}"


def _cannot_use(file: str, cause: str) -> str:
    return tr("{file} cannot be used: {cause}.", file=file, cause=cause)


def _details(log: Path | None) -> str:
    return tr("The details are in {path}", path=log) if log else ""


def unusable(context: Context, path: Path, error: FileError) -> Dialog:
    return _notice(context, tr("About your files"), _cannot_use(path.name, error_text(error)))


def exported(context: Context, outcome: Path | OSError | FileError) -> Dialog:
    if isinstance(outcome, Path):
        words = tr("The match is in {path}\nAnyone can drop that file on their Truc window to see it.", path=outcome)
    else:
        words = tr("The file could not be written ({cause}).", cause=cause_text(outcome))
    return _notice(context, tr("Export"), words)


def added_to_menu(context: Context, outcome: Path | OSError) -> Dialog:
    if isinstance(outcome, Path):
        words = tr("Truc is now among your games. If you move its file, add it again.")
    else:
        words = tr("The file could not be written ({cause}).", cause=cause_text(outcome))
    return _notice(context, tr("Add Truc to the menu"), words)


def apology(context: Context, log: Path | None, match_is_safe: bool) -> Dialog:
    words = tr("Your match is safe, and you can go on with it.") if match_is_safe else ""
    return _notice(context, tr("Something went wrong"), words, _details(log))


def introduction(context: Context, differences: list[str]) -> Dialog:
    lines = differences if len(differences) == 1 else [f"• {line}" for line in differences]
    return Dialog(context, tr("What differs at this table"), "\n".join(lines), [Option("ok", tr("Play"))])
