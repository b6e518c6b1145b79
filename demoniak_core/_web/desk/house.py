"""The house page: what the table has decided, an entry at a time, and its file."""

import os
import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import reduce
from typing import Literal

from msgspec import Struct, to_builtins

from demoniak_core import House, InvalidFile, Rules
from demoniak_core._files import decode
from demoniak_core._web.desk.calls import Call, Json, named
from demoniak_core._web.desk.shelf import Shelf

_MOST_SHOWN = 200


class Entry(Struct, frozen=True):
    """One decision. `links` and `allowed` are for a theme."""

    part: Literal["added", "removed", "links", "allowed"]
    word: str
    theme: str = ""

    @property
    def whole(self) -> "Entry":
        """For a word that was ruled on, which must not be read as a class list's entry."""
        word = self.word if self.word.isalpha() else f"« {re.sub('[«»]', '', self.word)} »"
        return Entry(self.part, word, self.theme)


def entries_of(house: House) -> Iterator[Entry]:
    yield from (Entry("added", word) for word in house.added)
    yield from (Entry("removed", word) for word in house.removed)
    for theme, words in house.links.items():
        yield from (Entry("links", word, theme) for word in words)
    for theme, words in house.allowed.items():
        yield from (Entry("allowed", word, theme) for word in words)


def with_entry(house: House, entry: Entry) -> House:
    if entry.part == "added":
        return house.add(entry.word)
    if entry.part == "removed":
        return house.remove(entry.word)
    return (house.link if entry.part == "links" else house.allow)(entry.theme, entry.word)


def without_entry(house: House, entry: Entry) -> House:
    """The house's verbs do more than undo: what else they changed is put back."""
    word = entry.whole.word
    if entry.part == "added":
        after = house.remove(word)
        after = after.add(word) if len(after.removed) > len(house.removed) else after
    elif entry.part == "removed":
        after = house.add(word)
        after = after.remove(word) if len(after.added) > len(house.added) else after
    else:
        after = house.forget(entry.theme, word)
    kept = set(entries_of(after))
    lost = [each for each in entries_of(house) if each.part != entry.part and each not in kept]
    return reduce(with_entry, [each.whole for each in lost], after)


@named("house.show")
class Show(Call):
    search: str = ""

    def answer(self, shelf: Shelf, lang: str) -> Json:
        about = {"file": shelf.house_path.name, "exists": os.path.exists(shelf.house_path)}
        try:
            house = shelf.referee.house
        except InvalidFile as error:
            return about | {"damage": error.message(lang)}
        entries, wanted = [*entries_of(house)], self.search.strip().casefold()
        found = [each for each in entries if wanted in f"{each.word} {each.theme}".casefold()]
        return about | {
            "entries": to_builtins(found[-_MOST_SHOWN:]),
            "found": len(found),
            "total": len(entries),
            "own_list": house.own_list and len(house.own_list),
            "rules": asdict(house.rules),
        }


@named("house.keep")
class Keep(Call):
    """Entries are `whole` when they come from the house itself, and were not just typed."""

    entries: list[Entry]
    whole: bool = False

    def answer(self, shelf: Shelf, lang: str) -> Json:
        entries = [entry.whole if self.whole else entry for entry in self.entries]
        shelf.change_house(lambda house: reduce(with_entry, entries, house))
        return {}


@named("house.forget")
class Forget(Call):
    entries: list[Entry]

    def answer(self, shelf: Shelf, lang: str) -> Json:
        shelf.change_house(lambda house: reduce(without_entry, self.entries, house))
        return {}


@named("house.rules")
class SetRules(Call):
    rules: Rules

    def answer(self, shelf: Shelf, lang: str) -> Json:
        shelf.change_house(lambda house: house.with_rules(self.rules))
        return {}


@named("house.export")
class Export(Call):
    def answer(self, shelf: Shelf, lang: str) -> Json:
        content = shelf.house_file
        text = House().to_toml() if content is None else decode(content, path=shelf.house_path)
        return {"file": shelf.house_path.name, "text": text}


@named("house.import")
class Import(Call):
    content: bytes
    replace: bool = False

    def answer(self, shelf: Shelf, lang: str) -> Json:
        imported = House.from_toml(text := decode(self.content))
        if self.replace or shelf.house_file is None:
            shelf.replace_house(text)
        else:
            shelf.change_house(lambda house: house | imported)
        return {}
