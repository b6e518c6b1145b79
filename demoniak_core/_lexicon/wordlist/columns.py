"""What headings stand for, and the column of the words: the one headed so, or the only one."""

import re
from collections.abc import Sequence
from functools import lru_cache

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._errors import InvalidFile
from demoniak_core._files.tables import Column, headed
from demoniak_core._lexicon.class_entries import is_tag, words_named
from demoniak_core._lexicon.records import french_keys
from demoniak_core._text import excerpt, keyword

_HEADINGS = {
    "word": "mot word wordlist ortho orthographe graphie spelling",
    # Likely to head the words, but ordinary words too.
    "name": "flexion forme form terme term entrée entry proposition vocabulaire lien link nom name"
    " prénom firstname libellé label valeur value verbe adjectif expression français french",
    "lemma": "lemme lemma sigle",
    "theme": "thème",
    "group": "sujet topic carte card catégorie category leçon lesson chapitre unité séquence",
    "detail": "id code iso alpha identifiant numéro slug uuid comment commentaire count date"
    " définition description exemple example freq fréquence frequency gender genre length longueur"
    " nature niveau level note point pos rang rank remarque score sens sex sexe source synonyme"
    " synonym tag trad traduction translation anglais english type",
}
_ROLES = {keyword(h).removesuffix("s"): role for role, hs in _HEADINGS.items() for h in hs.split()}
_TELLING_ENDS = ("code", "id", "count", "name", "anglai", "english")


class NoColumns(InvalidFile):
    """A column was asked of a list that has only its words."""


def keys_of(heading: str) -> list[str]:
    """Its words, without case, accents or plural."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:200]))
    return [keyword(word).removesuffix("s") for word in words]


def role_of(heading: str, asked: str | None = None) -> str | None:
    """By its first word, as in `nom_pays`; or by its last, as in `mot anglais`."""
    keys = keys_of(heading) or [""]
    if asked and (heading == asked or keys == keys_of(asked)):  # `prénom` will do for `01_Prenom`
        return "asked"
    role = _ROLES.get(keys[-1] if keys[-1] in _TELLING_ENDS else keys[0])
    is_entry = role == "word" and keys[1:] and heading in french_keys()  # mot doux
    return None if is_entry or ": " in heading else role


@lru_cache(maxsize=1024)
def is_sure(heading: str, asked: str | None = None) -> bool:
    """`mot` is, but not quite `mot_anglais`."""
    role = role_of(heading, asked)
    return role == "asked" or (role == "word" and not keys_of(heading)[1:])


def holds_words(column: Column) -> bool:
    """Rather than numbers, single letters or parts of speech."""
    is_playable = column.is_mostly(lambda c: len(fold_or_none(words_named(c)[0]) or "") > 1, 0.49)
    return is_playable and not (column.cells[1:] and column.is_mostly(is_tag))


def _is_prose(cell: str) -> bool:
    text = words_named(cell)[0]
    return " " in text.strip() and text.split()[-1].islower() and text not in french_keys()


def _holds_codes(column: Column) -> bool:
    """Like AF, 2A or fr, but not like OR and WU, or ONU and TGV, which French has."""
    keys = french_keys()
    is_french = column.is_mostly(lambda c: c in keys if c[2:] else keys.is_marked(c), 2 / 3)
    code = "[A-Z0-9]{1,3}" + "|[a-z]{2}" * (len({*column.cells}) == len(column.cells))
    return column.is_mostly(re.compile(code).fullmatch, 0.9) and not is_french


def _candidates(columns: Sequence[Column], of_words: list[Column]) -> list[Column]:
    if sure := headed(columns, "word"):
        return [column for column in sure if is_sure(column.heading)] or sure
    varied = [c for c in of_words if len({*c.cells}) > 1 and not _holds_codes(c)] or of_words
    named = headed(varied, "name", "lemma")
    if named and all(3 * len({*c.cells}) > 2 * len(c.cells) for c in named):
        return named  # a `nom` that repeats itself may be a category's
    others = [c for c in varied if c.role in (None, "name", "lemma")]
    # Definitions follow their words, so prose that comes first may be the words themselves.
    plain = [c for c in others if not (c.is_mostly(_is_prose) or others[0].is_mostly(_is_prose))]
    return plain or varied


def choose_columns(columns: list[Column], asked: str | None, path: str) -> tuple[list[Column], str]:
    """One column, or all for `*`; and, where no heading settled it, the names of the others.

    Raises InvalidFile, which names the choices.
    """
    of_words = list(filter(holds_words, columns))
    if asked == "*" or not (asked or columns[1:]):
        return of_words or columns, ""
    if asked:
        found = [c for c in columns if asked in (c.heading, str(c.at + 1))] or headed(
            columns, "asked"
        )
    else:
        found = _candidates(columns, of_words)
    if len(found) == 1:
        others = [c for c in of_words if c not in found and not _holds_codes(c)]
        return found, "" if asked or found[0].role == "word" else _names(others)
    fr, en = "colonne des mots incertaine", "unclear which column to read"
    if asked and not found:
        fr, en = f"pas de colonne « {excerpt(asked)} »", f"no column '{excerpt(asked)}'"
        if not any(column.at or column.heading for column in columns):
            fr, en = f"{fr} : la liste n’en a pas", f"{en}: the list has no columns"
            raise NoColumns(fr, en, path=path)
    raise InvalidFile(
        f"{fr} ; choisissez avec --column (ou column=), * pour toutes : {_names(found or columns)}",
        f"{en}; choose with --column (or column=), * for all: {_names(found or columns)}",
        path=path,
    )


def _names(columns: list[Column]) -> str:
    names = (c.heading or f"{c.at + 1} ({''.join(c.cells[:1])[:20]})" for c in columns)
    return excerpt(", ".join(excerpt(name, 30) for name in names), 400)
