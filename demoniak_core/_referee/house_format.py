"""A house as plain data: the one shape of its file and of its place in a game's record."""

import warnings
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, TypedDict, cast

from demoniak_core._errors import FileWarning
from demoniak_core._lexicon.access import spellings_in
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.house import House
from demoniak_core._referee.rules import Rules
from demoniak_core._text import printable

# A game is saved after every event, so a dictionary must stay out of its record.
MAX_KEPT_WORDS = 20_000
_MAX_KEPT_CHARACTERS = 200_000
# Words typed one by one come before those of lists, and no file would give them back.
_KEPT_OF_A_LONG_PART = 200
_UNKNOWN_PART = "lists"


class HouseDict(TypedDict, total=False):
    """`removed_tiles` go in every spelling, without their forms. Only records have `left_out`."""

    lexicon: list[str]
    added: list[str]
    removed: list[str]
    removed_tiles: list[str]
    links: dict[str, list[str]]
    allowed: dict[str, list[str]]
    rules: Rules
    left_out: dict[str, list[str]]


def house_to_data(house: House, *, own_list: bool = True) -> dict[str, Any]:
    """The parts that are not empty."""
    data = {
        "added": list(house._added),
        "removed": list(house._removed),
        "removed_tiles": list(house._removed_tiles),
        "links": {theme: list(words) for theme, words in house.links.items()},
        "allowed": {theme: list(words) for theme, words in house.allowed.items()},
        "rules": {
            name: on for name, on in asdict(house.rules).items() if on != getattr(Rules(), name)
        },
    }
    own = (
        {"lexicon": list(spellings_in(house._base))} if own_list and house._base is not None else {}
    )
    return own | {part: value for part, value in data.items() if value}


def house_from_data(data: HouseDict) -> House:
    """Raises InvalidInput for a word that cannot be laid."""
    base = Lexicon.from_words(data["lexicon"]) if "lexicon" in data else Lexicon.french()
    house = House(
        lexicon=base.with_words(remove=data["removed_tiles"]) if "removed_tiles" in data else base,
        added=data.get("added", ()),
        removed=data.get("removed", ()),
        links=data.get("links"),
        allowed=data.get("allowed"),
        rules=data.get("rules"),
    )
    return house._changed(_left_out={p: tuple(f) for p, f in data.get("left_out", {}).items()})


def house_for_record(house: House) -> HouseDict | None:
    """What a record keeps: each part that is too long gives way to the names of its files."""
    long = _long_parts(house)
    data = house_to_data(house, own_list="lexicon" not in long)
    for part in long:
        whole = data.pop(part, None)
        if isinstance(whole, list):
            data[part] = whole[:_KEPT_OF_A_LONG_PART]
    if left_out := {part: house._files.get(part, ()) for part in long} | dict(house.left_out):
        data["left_out"] = {part: list(files) for part, files in left_out.items()}
    return cast(HouseDict, data) or None


def upgraded(house: Any) -> Any:
    """The house of a record of version 1 or 2, in today's shape. Damage is left to be found."""
    if not isinstance(house, dict):
        return house
    house = dict(house)
    if "removed" in house:
        house["removed_tiles"] = house.pop("removed")
    if house.pop("partial", False):
        house["left_out"] = {_UNKNOWN_PART: []}
    if isinstance(links := house.get("links"), list) and all(isinstance(x, dict) for x in links):
        house["links"] = {str(each.get("theme", "")): each.get("words") for each in links}
    return {part: value for part, value in house.items() if value is not None}


def still_left_out(house: House, given: House) -> dict[str, tuple[str, ...]]:
    """A part that a record lacks is made good by an own lexicon, or by a list as long."""
    if not house.left_out:
        return {}
    back = {*_long_parts(given), *(["lexicon"] if given._base is not None else [])}
    back |= {_UNKNOWN_PART} if back else set()
    back |= {"removed_tiles"} if "removed" in back else set()
    return {part: files for part, files in house.left_out.items() if part not in back}


def warn_of_left_out(house: House) -> None:
    if house.left_out:
        files = printable(", ".join(name for names in house.left_out.values() for name in names))
        named = f" ({files})" if files else ""
        warning = FileWarning(
            f"cette partie se jouait avec des listes trop longues pour être enregistrées{named} :"
            " redonnez-les, ou elle sera arbitrée sans elles",
            f"this game was played with lists too long to be saved{named}: give them again,"
            " or it will be judged without them",
        )
        warnings.warn(warning, stacklevel=3)


def _long_parts(house: House) -> list[str]:
    own = house._base
    is_long = own is not None and (len(own) > MAX_KEPT_WORDS or not _fits(spellings_in(own)))
    parts = house_to_data(house, own_list=False)
    return ["lexicon"] * is_long + [
        p for p, value in parts.items() if p != "rules" and not _fits(value)
    ]


def _fits(part: Iterable[str] | dict[str, list[str]]) -> bool:
    words = (
        [w for theme in part for w in (theme, *part[theme])] if isinstance(part, dict) else [*part]
    )
    return len(words) <= MAX_KEPT_WORDS and sum(map(len, words)) <= _MAX_KEPT_CHARACTERS
