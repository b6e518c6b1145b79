"""Word lists as lines of text or as a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest

from demoniak_core._files.sheets import Row, Sheet
from demoniak_core._files.tables import MAX_COLUMNS, Table, is_number, is_total
from demoniak_core._lexicon.records import french_keys
from demoniak_core._lexicon.wordlist.columns import Column, candidates, choose_columns, is_named
from demoniak_core._lexicon.wordlist.entries import TAG, are_forms, words_named
from demoniak_core._lexicon.wordlist.headings import keys_of, role_of
from demoniak_core._lexicon.wordlist.report import Lines, Report, Unreadable
from demoniak_core._text import Text, excerpt

_TITLE = Text("titre ignoré", "title skipped")
_LONE_HEADINGS = (["MOT"], ["WORD"], ["WORDLIST"], ["ORTHO"])
_NAMES_A_LIST = re.compile(r"(?i)(liste|lexique|vocabulaire|mots|list) (d[eu'’]|des |of )")
_DEFINITION = re.compile(
    r"(?<=[^\s\d])(?:\s*+:(?![^()]*\))\s*| [-–—=] (?=[a-zß-ÿœ]++(?![(\[\d_])))"
)
_CAPITALS = "[A-ZÀ-ÞŒ'’-]"
# Only a space sets the word apart, so most lines must be alike: `chat 120`, `CHAT félin`.
_SPACED_FORMS = (
    r"(?=.*\d)(?:\d+[.)]? +)?([^\d\t;|,]+?)(?: +[-+(]?\d[\d.,%)]*+)*+",
    rf"([^\t;|,]+?) +{TAG}(?: +(?:{TAG}|\d\S*)(?!\S))*+",
    rf"(?![A-Z]{{2,3}} \w+$)({_CAPITALS}{{2,}}+(?: {_CAPITALS}++(?!\S))*+) +"
    r"(?:[a-zß-ÿœ]|[^,]*\b[a-zß-ÿœ]{4}).*",
)
_LONGEST_SPACED_LINE = 1_000


def without_remarks(text: str) -> str:
    """`chat  # ajouté en mai` loses its end, but not `rouge, #ff0000`."""
    return re.sub(r'(?<=[^\s#])[ \t]++#(?:(?<![,;|] #)(?<!\t#)[^\W\d]| )[^"\n]*', "", text)


def read_sheet(sheet: Sheet, asked: str | None, report: Report, *, is_export: bool) -> Lines:
    def role(heading: str) -> str | None:
        return "word" if asked and is_named(heading, asked) else role_of(heading)

    table = Table(sheet, role, {"word"})
    header, titles = table.header, table.titles or _titles(table)
    opening = len(titles) - len(table.titles)
    if not header and table.sample[opening + 1 :] and not table.sample[opening].filled[1:]:
        # In a text file, a plain `mot` is the word itself.
        (first,) = table.sample[opening].filled
        is_heading = keys_of(first) in _LONE_HEADINGS and (is_export or first not in ("mot", "MOT"))
        if is_heading or (asked and is_named(first, asked)):
            header, opening = table.sample[opening], opening + 1
        elif role_of(first) in ("word", "name"):
            report.notice(
                f"« {excerpt(first)} » est lu comme un mot ; si c’est un titre, mettez # devant",
                f"'{excerpt(first)}' is read as a word; if it is a title, put # before it",
                table.sample[opening].line,
            )
    for row in titles:
        report.skip(row, _TITLE)
    if header:
        report.skip(header, Text("en-tête ignoré", "header skipped"))
    sample, rows = table.sample[opening:], _without_total(islice(table, opening, None), report)
    columns = _columns(header, sample)
    form = None if table.header else _spaced_form(sample, table.separator)
    is_list = asked is None and not table.header and (form or _is_no_table(columns, sample))
    chosen = [] if is_list else choose_columns(columns, asked, report.path)
    if is_list or len(columns) == 1:
        return _read_lines(rows, table.separator, form, report)
    if asked is None and chosen[0].role != "word" and sum(c.holds_words for c in columns) > 1:
        name = excerpt(chosen[0].heading or str(chosen[0].at + 1))
        report.notice(f"seule la colonne {name} est lue", f"only column {name} is read")
    return _read_columns(rows, [column.at for column in chosen])


def _titles(table: Table) -> list[Row]:
    """Without a header below it a title must be plain, since a lost word is refused in play."""
    rows = table.sample
    has_counts = 2 * sum(row.filled[0][-1].isdigit() for row in rows[1:]) >= len(rows)
    for at, (row, below) in enumerate(pairwise(rows)):
        text, is_alone = " ".join(row.filled), not row.filled[1:]
        is_marked = (
            re.fullmatch("={3,}|-{4,}", below.filled[0])
            or (is_alone and not has_counts and re.search(r"\s\d+\b", text))
            or (
                is_alone and below.line > row.line + 1 and all(r.filled[1:] for r in rows[at + 1 :])
            )
        )
        names_a_list = _NAMES_A_LIST.match(text) and text not in french_keys()
        is_rule = at and re.fullmatch("[-=]{3,}", text)
        if (
            table.header
            or at == 3
            or not (names_a_list or is_rule or (is_marked and text[0].isupper()))
        ):
            return rows[:at]
    return rows[:-1]


def _columns(header: Row | None, rows: Sequence[Row]) -> list[Column]:
    headings = header.cells if header else []
    if header and header.filled == headings[:1] and any(row.filled[1:] for row in rows):
        headings = []  # it heads the whole table
    table = islice(zip_longest(headings, *(row.cells for row in rows), fillvalue=""), MAX_COLUMNS)
    return [
        Column(at, heading, role_of(heading), [cell for cell in below if cell])
        for at, (heading, *below) in enumerate(table)
    ]


def _is_no_table(columns: Sequence[Column], rows: Sequence[Row]) -> bool:
    """Whether every cell is a word: on one line, on lines of unequal length, or as forms of one."""
    if len(columns) in (0, 1, MAX_COLUMNS) or not candidates(columns):
        return True
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    if width > 1 and any(column.is_mostly(is_number) or column.holds_tags for column in columns):
        return False
    wide = [row.filled for row in rows if row.filled[1:]]
    is_even = width > 1 and len(wide) > 1 and 10 * count >= 9 * len(rows)
    return not is_even or 2 * sum(are_forms(*cells[:2]) for cells in wide) >= len(wide)


def _spaced_form(rows: Sequence[Row], separator: str) -> str | None:
    lines = [separator.join(row.filled)[:_LONGEST_SPACED_LINE] for row in rows]
    unknown = [line for line in lines if " " in line and line not in french_keys()]
    for form in _SPACED_FORMS if len(unknown) > 1 else ():
        if 3 * sum(bool(re.fullmatch(form, line)) for line in unknown) >= 2 * len(lines):
            return form
    return None


def _without_total(rows: Iterator[Row], report: Report) -> Iterator[Row]:
    """`Total;15` under a table is no entry, unless its words are all in capitals."""
    end, above = Row(0, []), ""
    for row, following in pairwise(chain(rows, [end])):
        is_last = following is end and not above.isupper()
        if is_last and is_total(row) and row.filled[0][0].isupper():
            report.skip(row, Text("ligne de total ignorée", "row of totals skipped"))
        else:
            above = row.cells[0]
            yield row


def _read_columns(rows: Iterator[Row], chosen: Sequence[int]) -> Lines:
    for row in rows:
        cells = [row.cells[at] for at in chosen if at < len(row.cells) and row.cells[at]]
        if chosen and not cells:
            at = chosen[0] + 1
            cause = Text(f"pas de mot dans la colonne {at}", f"no word in column {at}")
            yield row.line, Unreadable(";".join(row.cells), cause)
        for cell in cells:
            if not cell.startswith("#") or is_number(cell):
                yield from ((row.line, word) for word in words_named(cell))


def _read_lines(rows: Iterator[Row], separator: str, form: str | None, report: Report) -> Lines:
    shortened = None
    for row in rows:
        if len(row.cells) == 1 and row.cells[0].isalpha():
            yield row.line, row.cells[0]
            continue
        line = ("," if separator == "," else ";").join(row.filled)
        if line.startswith("#"):
            continue
        if form and (spaced := re.fullmatch(form, line[:_LONGEST_SPACED_LINE])):
            line, shortened = spaced[1], shortened or (row if form != _SPACED_FORMS[0] else None)
        head, *rest = _DEFINITION.split(line, maxsplit=1)
        words = words_named(head)
        if rest and line[0].isupper():
            listed = words_named(rest[0])
            if len(listed) > 1 and all(word in french_keys() for word in listed):
                words, rest = words + listed, []  # Les noms : un cartable, une trousse
            elif not rest[0] and " " in head:
                report.skip(row, _TITLE)
                continue
        shortened = shortened or (row if any(rest) else None)
        yield from ((row.line, word) for word in [w for w in words if not w.isdigit()] or words)
    if shortened:
        report.notice(
            "seul le mot en tête de ligne est lu, sans sa nature ou sa définition",
            "only the word that starts a line is read, without its tag or definition",
            shortened.line,
        )
