"""What reaches the game from outside its screens: a start's request, trouble with a file, and an error."""

from functools import partial
from pathlib import Path

from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record
from truc_game.i18n import set_language
from truc_game.play.sharing import read_shared
from truc_game.rules.house import Rules
from truc_game.storage.home import Home
from truc_game.storage.instance import NewTable, Request
from truc_game.storage.settings import Setup
from truc_game.ui.scenes import notices
from truc_game.ui.scenes.match import MatchScene
from truc_game.ui.scenes.review import open_review
from truc_game.ui.shell.scene import Context


def grant(context: Context, request: Request) -> None:
    """Do what the game was started for."""
    if isinstance(request, Path):
        open_file(context, request)
    elif isinstance(request, NewTable):
        if request.language:
            set_language(request.language)
        context.start_match(Setup(Rules(request.players)), request.seed)


def open_file(context: Context, path: Path) -> None:
    """A match that someone has sent."""

    def show(found: Record | FileError) -> None:
        if isinstance(found, FileError):
            notices.unusable(context, path, found).open()
        else:
            open_review(context, found)

    context.background.run(partial(read_shared, path), show)


def show_notices(context: Context, home: Home) -> None:
    if home.notices and not context.stack.top.over:
        notices.about(context, home.take_notices()).open()


def apologise(context: Context, home: Home, error: Exception) -> None:
    """Log an error that broke a scene, and go back to the title."""
    playing = (scene.session.record for scene in context.stack.scenes if isinstance(scene, MatchScene))
    record = next(playing, context.player.quick_match)

    def tell(log: Path | None) -> None:
        safe = record is not None and not record.over and context.player.is_saved(record.kind)
        notices.apology(context, log, safe).open()

    context.stack.go_home()
    context.background.run(lambda: home.disk.writer.submit(home.errors.write, error, record).result(), tell)
