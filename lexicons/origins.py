"""Where a word comes from: what is shipped for its tiles, and the lines and sources behind it."""

import re
from collections.abc import Callable, Iterable, Iterator

from demoniak_core._core.base.fold import fold, fold_or_none
from demoniak_core._lexicon import records
from demoniak_core._lexicon.pack import shipped_pack
from demoniak_core._lexicon.record_format import RECORD_PACKS, decode_reading
from demoniak_core._meaning import derivations
from lexicons import sources
from lexicons.curated import syntax
from lexicons.readers import lexique, registers, wordfreq
from lexicons.readers.wiktionnaire import glosses

_BETWEEN_ENTRIES = re.compile(r"[,;:|()]")
_MARKS = re.compile(r"^[*!?+ ]+|/\w+$")


def report(word: str) -> Iterator[str]:
    key = fold(word)
    lemmas = {entry.lemma for entry in records.entries(key)}
    keys = {key, *map(fold, lemmas)}
    heads, mentions = _curated_lines(keys)
    for title, lines in {
        "In the packs": list(_readings(key)),
        "Made from": [f"{w} < {base}" for w in sorted(lemmas) for base, _ in derivations.bases(w)],
        "In the sources": list(_witnesses(keys)),
        "Its curated lines": heads,
        "Other lines that name it": mentions,
    }.items():
        yield f"{title}:" if lines else f"{title}: none"
        yield from (f"  {line}" for line in lines)


def _readings(key: str) -> Iterator[str]:
    for pack in RECORD_PACKS:
        for record in sorted(shipped_pack(pack).trie(f"readings/{key[0]}").keys(key + "\t")):
            spelling, lemma, kind, _, part_of_speech = decode_reading(record, 0)
            yield f"{pack}: {spelling} ({kind} {part_of_speech}, lemma {lemma})"


def _witnesses(keys: set[str]) -> Iterator[str]:
    """Dicollecte's words are those of its pack. No source is downloaded for the asking."""
    readers: dict[str, Callable[[], Iterable[str]]] = {
        "wiktionnaire": glosses,
        "lexique": lambda: (row.spelling for row in lexique.rows()),
        "wordfreq": wordfreq.zipf,
        "brands": registers.brands,
        "communes": lambda: registers.communes(0),
        "pokemon": registers.pokemon,
    }
    for source, spellings in readers.items():
        if not sources.is_downloaded(source):
            yield f"{source}: not downloaded"
        elif found := {spelling for spelling in spellings() if fold_or_none(spelling) in keys}:
            yield f"{source}: {', '.join(sorted(found))}"


def _curated_lines(keys: set[str]) -> tuple[list[str], list[str]]:
    heads, mentions = [], []
    for path in syntax.paths("."):
        for place, text in syntax.texts(path):
            if not text.startswith("[") and _names(text, keys):
                head, colon, _ = text.partition(":")
                if _names(head, keys):
                    heads.append(f"{place}: {text}")
                else:
                    mentions.append(f"{place}: {head}{colon} …")
    return heads, mentions


def _names(text: str, keys: set[str]) -> bool:
    entries = (_MARKS.sub("", entry) for entry in _BETWEEN_ENTRIES.split(text))
    return not keys.isdisjoint(map(fold_or_none, entries))
