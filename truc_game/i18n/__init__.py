"""The game's languages. Texts are written in English in the code and looked up in gettext catalogues."""

import gettext
from pathlib import Path

from truc_game.resources import MissingAssetError

# Each language under its own name. "ca" is the code that systems report for Valencian.
LANGUAGES = {"ca": "Valencià", "es": "Castellano", "eu": "Euskara", "en": "English"}
_ALIASES = {"va": "ca", "val": "ca"}
CATALOGUES = Path(__file__).parent

_catalogue = gettext.NullTranslations()
_language = "en"


def language_code(locale: str) -> str | None:
    """Our code for a locale such as ``ca_ES@valencia`` or ``ES``, if we speak it."""
    code = locale.strip().lower().replace("-", "_").replace("@", "_").replace(".", "_").split("_")[0]
    code = _ALIASES.get(code, code)
    return code if code in LANGUAGES else None


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _catalogue, _language
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        try:
            with (CATALOGUES / f"{code}.mo").open("rb") as compiled:
                _catalogue = gettext.GNUTranslations(compiled)
        except OSError as error:
            raise MissingAssetError(f"the file i18n/{code}.mo is missing or unreadable") from error
    _language = code


def tr(text: str, /, **values: object) -> str:
    """A text in the present language, with its ``{placeholders}`` filled. The values are never read as templates."""
    return _catalogue.gettext(text).format(**values) if text else ""


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """As ``tr``, for a text that depends on the number ``{n}``."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def N_(text: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a text for the catalogues where it is defined; ``tr`` translates it where it is shown."""
    return text
