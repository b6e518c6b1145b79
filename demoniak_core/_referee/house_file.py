"""A house's file, in TOML. People edit it too, so a change leaves their comments and layout."""

import os
import re
import tomllib
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from demoniak_core._errors import InvalidFile, InvalidInput
from demoniak_core._files import (
    FilePath,
    check_version,
    in_file,
    read_text,
    unify_lines,
    write_atomic,
)
from demoniak_core._files.json_shapes import read_shape
from demoniak_core._files.reading import too_large
from demoniak_core._files.writing import taking_turns
from demoniak_core._lexicon.class_entries import house_words_named
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._referee.house import House
from demoniak_core._referee.house_format import HouseDict, house_from_data, house_to_data
from demoniak_core._referee.rules import Rules
from demoniak_core._text import excerpt

VERSION = 1
MAX_HOUSE_BYTES = 2**21

_FORMAT = "demoniak-house"
_LISTS = ("lexicon", "added", "removed", "removed_tiles")
_BY_THEME = ("links", "allowed")
_NEW_FILE = f"""\
# Les règles de la maison, pour Demoniak. Ce fichier se modifie aussi à la main.
# added : mots admis. removed : mots retirés, avec leurs formes.
# [links] : mots liés à un thème. [allowed] : mots permis pour un thème. [rules] : réglages.
format = "{_FORMAT}"
version = {VERSION}
"""


def load_house(path: FilePath) -> House:
    try:
        house = house_from_toml(read_text(path, limit=MAX_HOUSE_BYTES))
    except InvalidFile as error:
        raise in_file(error, path) from error.__cause__
    return house._changed(_files=dict.fromkeys(house._files, (os.path.basename(path),)))


def update_house(path: FilePath, change: Callable[[House], House]) -> House:
    with taking_turns(path):
        exists = os.path.exists(path)
        before = load_house(path) if exists else House()
        # `change` may give another house altogether, which then takes this one's layout.
        after = change(before)._changed(_text=before._text)
        if after != before or not exists:
            write_atomic(path, house_to_toml(after), overwrite=exists)
    return after


def house_from_toml(text: str) -> House:
    if not isinstance(text, str):
        raise TypeError(f"TOML text is a str, not {type(text).__name__}")
    _check_size(text)
    data = _parse(text := unify_lines(text))
    if data.pop("format", _FORMAT) != _FORMAT:
        raise InvalidFile("ce n’est pas un fichier de maison", "this is not a house file")
    check_version(data.pop("version", VERSION), VERSION, error=InvalidFile)
    _refuse_unknown(data, [*_LISTS, *_BY_THEME, "rules"], text)
    try:
        shaped = read_shape(data, HouseDict)
        _refuse_unknown(data.get("rules", {}), list(asdict(Rules())), text)
        for part in _LISTS:
            shaped |= {part: _words(shaped[part])} if part in shaped else {}
        for part in _BY_THEME:
            # A list written under a heading belongs to that heading, whatever was meant.
            _refuse_misplaced(shaped.get(part, {}), text)
            shaped[part] = {theme: _words(each) for theme, each in shaped.get(part, {}).items()}
        return house_from_data(shaped)._changed(_text=text)
    except InvalidFile:
        raise
    except InvalidInput as error:
        raise InvalidFile(error.message("fr"), error.message("en")) from None


def house_to_toml(house: House) -> str:
    import tomlkit

    document, data = (
        tomlkit.parse((house._text.strip() and house._text) or _NEW_FILE),
        house_to_data(house),
    )
    document.setdefault("version", VERSION)
    for part in _LISTS:
        if part in data or (part in document and part != "lexicon"):
            _set_words(document, part, data.get(part, []))
        elif part in document:
            del document[part]
    for part in _BY_THEME:
        if themes := {**dict.fromkeys(document.get(part, ()), ()), **data.get(part, {})}:
            table = document.setdefault(part, tomlkit.table())
            for theme, words in themes.items():
                _set_words(table, theme, list(words))
    for name in {**document.get("rules", {}), **data.get("rules", {})}:
        settings = document.setdefault("rules", tomlkit.table())
        if settings.get(name) != getattr(house.rules, name):
            settings[name] = getattr(house.rules, name)
    text = tomlkit.dumps(document)
    _check_size(text)
    return text


def _set_words(table: Any, name: str, words: list[str]) -> None:
    """Entries whose words are all still wanted stay as they were written."""
    import tomlkit

    array = table.setdefault(name, tomlkit.array().multiline(True))
    wanted, entries = dict.fromkeys(words), list(array)
    named = [_words([entry]) for entry in entries]
    for at in reversed(range(len(entries))):
        if not all(word in wanted for word in named[at]):
            del array[at], named[at]
    written = {word for each in named for word in each}
    if missing := [_entry(word) for word in wanted if word not in written]:
        if entries:
            array.extend(missing)
        else:  # in one go, since tomlkit renumbers the whole array for each item
            table[name] = tomlkit.item(missing).multiline(True)


def _entry(word: str) -> str:
    """What reads back as this very word."""
    return word if _words([word]) == [word] else f"« {re.sub('[«»]', '', word)} »"


def _words(entries: list[str]) -> list[str]:
    return [tidy_spelling(word) for entry in entries for word in house_words_named(str(entry))]


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as failure:
        line = re.search(r"at line (\d+)", str(failure))
        raise InvalidFile(
            'TOML mal formé ; écrivez par exemple added = ["mot", "autre"], et entre guillemets'
            " un thème qui a des accents ou des espaces",
            'malformed TOML; write for instance added = ["word", "other"], and quote a theme'
            f" that has accents or spaces ({excerpt(str(failure), 80)})",
            line=int(line[1]) if line else text.rstrip().count("\n") + 1,
        ) from None


def _refuse_unknown(table: dict[str, Any], known: list[str], text: str) -> None:
    for name in table:
        if name not in known:
            shown, choices = excerpt(name), ", ".join(known)
            raise InvalidFile(
                f"« {shown} » est inconnu ici ; choix possibles : {choices}",
                f"'{shown}' is unknown here; expected one of: {choices}",
                line=_line_of(name, text),
            )


def _refuse_misplaced(themes: dict[str, Any], text: str) -> None:
    for name in _LISTS:
        if name in themes:
            raise InvalidFile(
                f"placez « {name} » avant le premier titre entre crochets",
                f"move '{name}' above the first heading in brackets",
                line=_line_of(name, text),
            )


def _line_of(name: str, text: str) -> int | None:
    lines = enumerate(text.split("\n"), 1)
    return next((n for n, line in lines if line.lstrip(" \t[\"'").startswith(name)), None)


def _check_size(text: str) -> None:
    if len(text.encode(errors="replace")) > MAX_HOUSE_BYTES:
        raise InvalidFile(*too_large(MAX_HOUSE_BYTES))
