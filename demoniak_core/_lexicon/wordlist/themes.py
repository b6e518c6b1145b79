"""A plain list of themes: one a line, or a column headed `thème`."""

import re

from demoniak_core._files.sheets import Sheet
from demoniak_core._files.tables import Table
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.wordlist.entries import BULLET
from demoniak_core._lexicon.wordlist.headings import keys_of, role_of


def listed_themes(unread: Table) -> dict[str, int]:
    """Each theme with its first line; none if the sheet has columns, and none is theirs."""
    rows = [*unread.titles, *filter(None, [unread.header]), *unread]
    table = Table(Sheet(unread.path, rows), _role, {"theme"}, may_have_one_column=True)
    rows = list(table)
    if table.roles.count("theme") == 1 and table.header and table.header.filled[1:]:
        at = table.roles.index("theme")
        cells = [(row.line, "".join(row.cells[at : at + 1])) for row in rows]
    else:
        # `Fruits, légumes` is one theme, unless every line has its comma.
        wide = sum(len(row.filled) > 1 for row in rows)
        if wide and (unread.separator != "," or wide == len(rows)):
            return {}
        cells = [(row.line, ", ".join(row.filled)) for row in rows]
    themes: dict[str, int] = {}
    for line, cell in cells:
        if cell and not cell.startswith("#"):
            themes.setdefault(tidy_spelling(re.sub("^" + BULLET, "", cell)), line)
    return themes


def _role(heading: str) -> str | None:
    """Carte and Sujet may be themes, and so may `Thème libre`."""
    return role_of(heading) if keys_of(heading) == ["THEME"] else None
