"""The shipped keys by number, with their traits, as the core reads them."""

import zlib
from collections.abc import Sequence
from functools import cache

from demoniak_core._core.words.catalog import TRAITS, Catalog
from demoniak_core._errors import InvalidPack
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.own_entries import EntriesOf
from demoniak_core._lexicon.pack import Pack, shipped_pack
from demoniak_core._lexicon.records import entries, french_keys

_HEADER_BYTES = 20


@cache
def french_catalog() -> Catalog:
    pack = numbered_pack("index")
    ranks, traits, frequencies = map(pack.section, ("ranks", "traits", "frequencies"))
    shapes = str(pack.section("shapes"), "utf-8").split("\n")
    return Catalog(french_keys(), ranks, traits, frequencies, pack.section("shape numbers"), shapes)


def sole_spelling(key: str, entries_of: EntriesOf) -> str | None:
    """A short cut past the entries, which are slow to read, for most of the shipped keys."""
    return french_catalog().sole_spelling(key) if entries_of is entries else None


def numbered_pack(name: str) -> Pack:
    """A shipped pack whose tables go by key number, which makes sense for one word list only."""
    pack = shipped_pack(name)
    if pack.about.get("numbering") != numbering():
        raise InvalidPack(
            "compilé pour une autre liste de mots : il faut le reconstruire",
            "built for another word list: rebuild it",
            path=pack.path,
        )
    return pack


@cache
def numbering() -> int:
    """Tells one word list from another: its keys, and the order of their readings."""
    headers = b""
    for name in ("automaton", "frequencies"):
        # A pack's header holds the checksum of its index, which holds those of its sections.
        with open(str(shipped_pack(name).path), "rb") as file:
            headers += file.read(_HEADER_BYTES)
    return zlib.crc32(headers)


def is_capitalised(entry: Entry) -> bool:
    """A user's own words are all of the kind `common`: their names show by their capital."""
    return entry.kind is Kind.PROPER or (entry.kind is Kind.COMMON and entry.spelling.istitle())


def traits_of(readings: Sequence[Entry]) -> int:
    """The traits that a key's readings give it."""
    kinds = sum({TRAITS[entry.kind] for entry in readings})
    return kinds + TRAITS["capitalised"] * any(map(is_capitalised, readings))
