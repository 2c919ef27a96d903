"""Brings each language's .po file up to date with the code, the lessons, the tour and the voices, and compiles it.

python -m tools.catalogues
"""

from collections.abc import Iterator
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from truc_game.ai.players.characters import CHARACTERS
from truc_game.coach.course.lessons import course
from truc_game.i18n import CATALOGUES, LANGUAGES
from truc_game.play.competitions.tour.stops import tour
from truc_game.play.match.voices import lines_of

TRANSLATED = [code for code in LANGUAGES if code != "en"]
Source = str | tuple[str, ...]


def sources() -> Iterator[tuple[Source, str]]:
    """Every English text, or pair of singular and plural, with where it is used."""
    for file, _, text, _, _ in extract_from_dir(CATALOGUES.parent, keywords={"tr": None, "N_": None, "trn": (1, 2)}):
        yield text, file
    for stage in course():
        texts = [stage.title]
        for task in stage.tasks:
            texts += [text for step in task.steps for text in (step.text, *step.wrong.values())] + [task.done]
        yield from ((text, f"lessons/{stage.name}.json") for text in texts if text)
    yield from ((stop.about, "tour/stops.json") for stop in tour().stops)
    for character in CHARACTERS:
        yield from ((line, "voices") for lines in lines_of(character).values() for line in lines)


def read(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    return read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(code, project="Truc", fuzzy=False)


def compiled(catalogue: Catalog) -> bytes:
    out = BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def main() -> None:
    for code in TRANSLATED:
        catalogue = read(code)
        known = {message.id: message.string for message in catalogue if message.id}
        for text in known:
            catalogue.delete(text)
        for text, file in sources():
            catalogue.add(text, known.get(text), [(file, 0)]).flags.clear()
        with (CATALOGUES / f"{code}.po").open("wb") as out:
            write_po(out, catalogue, width=0, include_lineno=False)
        (CATALOGUES / f"{code}.mo").write_bytes(compiled(read(code)))
        print(f"{code}: {sum(not message.string or not all(message.string) for message in catalogue)} to translate")


if __name__ == "__main__":
    main()
