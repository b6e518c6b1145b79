"""Chooses the column of the words: the one asked for, the one headed "mot", or else the first."""

import re
from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._errors import InvalidFile
from demoniak_core._files.sheets import Row
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.report import Report
from demoniak_core._text import Text, excerpt

# What a column holds, by its heading. The best headings of words come first.
_HEADINGS = {
    "words": "MOT WORD ORTHO ORTHOGRAPHE GRAPHIE SPELLING FLEXION FORME FORM TERME TERM ENTREE"
    " ENTRY PROPOSITION VOCABULAIRE",
    "names": "NOM NAME PRENOM FIRSTNAME LIBELLE LABEL VALEUR VALUE",
    "entries": "LEMME LEMMA SIGLE",
    "codes": "ID CODE ISO ALPHA IDENTIFIANT NUMERO SLUG UUID",
    "details": "CATEGORIE CATEGORY COMMENT COMMENTAIRE COUNT DATE DEFINITION FREQ FREQUENCE"
    " FREQUENCY GENDER GENRE LENGTH LONGUEUR NATURE NOTE POINT RANG RANK REMARQUE SCORE SEN SEX"
    " SEXE SOURCE THEME TYPE",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_MAX_COLUMNS = 256


class NoColumns(InvalidFile):
    """A column was asked of a list that has only its words."""


class Column(NamedTuple):
    """`heading` may be empty, and `cells` are those that are not."""

    at: int
    heading: str
    role: str | None
    cells: list[str]

    @property
    def holds_words(self) -> bool:
        return 0 < len(self.cells) <= 2 * sum(bool(fold_or_none(cell)) for cell in self.cells)

    @property
    def holds_codes(self) -> bool:
        """Like AF, 2A or FRA, but not like OR and WU, or ONU and TGV, which French has."""
        short = [cell for cell in self.cells if re.fullmatch("[A-Z0-9]{1,3}", cell)]
        known = sum(c in french_keys() if c[2:] else french_keys().is_marked(c) for c in short)
        return 0 < 0.9 * len(self.cells) <= len(short) and 3 * known <= 2 * len(short)


def columns_of(header: Sequence[str], rows: Sequence[Row]) -> list[Column]:
    table = islice(zip_longest(header, *(row.cells for row in rows), fillvalue=""), _MAX_COLUMNS)
    return [
        Column(at, top, role_of(top), [cell for cell in below if cell])
        for at, (top, *below) in enumerate(table)
    ]


def keys_of(text: str) -> list[str]:
    """The first words of a heading or a title, folded and in the singular."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text[:200]))
    return [(fold_or_none(word) or "").removesuffix("S") for word in words]


def role_of(heading: str) -> str | None:
    """By its first word, as in "nom_pays"; or by its last, as in "country_name"."""
    keys = keys_of(heading) or [""]
    return _ROLES.get(keys[0]) or {"CODE": "codes", "ID": "codes", "NAME": "names"}.get(keys[-1])


def column_named(header: Sequence[str], name: str) -> int | None:
    """Failing the very name, "prénom" will do for "01_Prenom"."""
    cells, name = [cell.casefold() for cell in header[:_MAX_COLUMNS]], name.strip().casefold()
    if name and name in cells:
        return cells.index(name)
    alike = [at for at, cell in enumerate(cells) if keys_of(cell) == keys_of(name)]
    return alike[0] if len(alike) == 1 and re.fullmatch(r"\D+", name) else None


def choose_column(
    columns: Sequence[Column], asked: str | None, report: Report, *, has_order: bool = True
) -> int:
    """An index. Unless columns have an order, the first is no likelier than the others."""
    numbers = [str(column.at + 1) for column in columns]
    names = [column.heading or numbers[column.at] for column in columns]
    if asked is not None:
        if (named := column_named(names, asked)) is None and asked not in numbers:
            raise ask_for_column(names, report, asked)
        return numbers.index(asked) if named is None else named
    candidates = [column for column in columns if column.holds_words] or [Column(0, "", None, [])]
    headed = [column for column in candidates if column.role == "words"]
    if headed or len(candidates) == 1:
        return min(headed, key=_rank, default=candidates[0]).at
    likely = (
        [column for column in candidates if column.role == "names"]
        or [column for column in candidates if column.role == "entries"]
        or [column for column in candidates if column.role is None and not column.holds_codes]
    )
    if has_order and not (likely and _gives_way(candidates[0], likely[0])):
        name, (fr, en) = excerpt(names[candidates[0].at]), _choice(names)
        report.notice(f"seule la colonne {name} est lue{fr}", f"only column {name} is read{en}")
        return candidates[0].at
    if len(likely) == 1 and likely[0].heading:
        return likely[0].at
    raise ask_for_column(names, report)


def ask_for_column(names: Sequence[str], report: Report, asked: str | None = None) -> InvalidFile:
    """The refusal of a list whose column is unclear, or is not the one `asked`."""
    fr, en = _choice(names) if names else (" : la liste n’en a pas", ": the list has no columns")
    if asked is None:
        return report.error(f"colonne des mots incertaine{fr}", f"unclear which column to read{en}")
    kind, shown = InvalidFile if names else NoColumns, excerpt(asked)
    return kind(f"pas de colonne « {shown} »{fr}", f"no column '{shown}'{en}", path=report.path)


def _choice(names: Sequence[str]) -> Text:
    listed = excerpt(", ".join(excerpt(name, 30) for name in names[:_MAX_COLUMNS]), 400)
    return Text(
        f" ; choisissez avec --column (ou column=) : {listed}",
        f"; choose with --column (or column=): {listed}",
    )


def _rank(column: Column) -> tuple[bool, int]:
    first, *others = keys_of(column.heading)
    return bool(others), list(_ROLES).index(first)


def _gives_way(first: Column, other: Column) -> bool:
    """Whether the first column only holds the codes or the categories of another."""
    cells, is_named = first.cells, other.role == "names"
    if first.role == "codes":
        are_words = 2 * sum(len(cell) > 3 and cell in french_keys() for cell in cells) > len(cells)
        return not are_words and (is_named or max(map(len, cells)) <= 4)
    is_category = first.role == "details" if first.role else 2 * len(set(cells)) <= len(cells)
    return (is_named and is_category) or (first.holds_codes and not first.role)
