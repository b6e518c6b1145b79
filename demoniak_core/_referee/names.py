"""Several proper nouns typed together, such as a first name and a surname."""

import unicodedata

from demoniak_core._core.fold import fold_or_none
from demoniak_core._lexicon.entry import Kind
from demoniak_core._lexicon.lexicon import Lexicon


def name_parts(lexicon: Lexicon, typed: str) -> tuple[str, ...]:
    """The true spelling of each part, if there are several and all are proper nouns."""
    names: list[str] = []
    for chunk in filter(fold_or_none, typed.split()):
        if whole := _proper_noun(lexicon, chunk):
            names.append(whole)
            continue
        parts = [_proper_noun(lexicon, part) for part in _split_at_hyphens(chunk)]
        if not all(parts):
            return ()
        names += parts
    return tuple(names) if len(names) > 1 else ()


def _split_at_hyphens(chunk: str) -> list[str]:
    spaced = "".join(" " if unicodedata.category(char) == "Pd" else char for char in chunk)
    return spaced.split()


def _proper_noun(lexicon: Lexicon, typed: str) -> str:
    entries = lexicon.lookup(typed)
    # A user's own words are all of the kind `common`: their names show by their capital.
    names = [
        entry.spelling
        for entry in entries
        if entry.kind == Kind.PROPER or (entry.kind == Kind.COMMON and entry.spelling.istitle())
    ]
    if not names:
        return ""
    has_capital = next(char for char in typed if char.isalpha()).isupper()
    is_also_common = any(entry.kind == Kind.COMMON for entry in entries)
    return names[0] if has_capital or not is_also_common else ""
