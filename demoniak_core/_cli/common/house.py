"""The house that a command's options describe, and the lexicon and referee that it makes."""

import os
from functools import partial
from typing import NamedTuple

from demoniak_core import House, InvalidFile, Lexicon, Referee
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Misuse
from demoniak_core._cli.common.word_lists import ListSettings
from demoniak_core._text import Text, excerpt, printable

_OPTIONS = {"lexicon": "--lexicon", "added": "--add-words", "links": "--links"}
_OPTIONS |= dict.fromkeys(("removed", "removed_tiles"), "--remove-words")


class GivenWords(NamedTuple):
    """Words typed as arguments, and the paths of lists of others."""

    typed: tuple[str, ...]
    lists: tuple[str, ...]


class HouseChoices(NamedTuple):
    """`house` is what the file at `path` holds, amended by the other options."""

    settings: ListSettings
    house: House
    path: str | None
    is_new: bool

    def existing(self) -> House:
        """For the commands that would never make the file: its name must be mistyped."""
        if self.is_new:
            raise InvalidFile(
                "fichier introuvable ; demoniak house add le crée",
                "no such file; demoniak house add makes it",
                path=self.path,
            )
        return self.house

    def lexicon(self) -> Lexicon:
        return self.existing().lexicon

    def referee(self) -> Referee:
        return Referee(house=self.existing())


def open_house(
    path: str | None,
    own_list: str | None,
    added: GivenWords,
    removed: GivenWords,
    settings: ListSettings,
) -> HouseChoices:
    def read(list_path: str, settings: ListSettings = settings) -> Lexicon:
        return settings.apply(partial(Lexicon.from_file, list_path))

    is_new = path is not None and not os.path.lexists(path)
    house = House() if path is None or is_new else House.load(path)
    more, fewer = House().add(*added.typed), House().remove(*removed.typed)
    with output.relaying_warnings():
        house |= House(lexicon=None if own_list is None else read(own_list))
        for list_path in added.lists:
            more |= House(added=read(list_path))
        for list_path in removed.lists:
            fewer |= House(removed=read(list_path, settings._replace(forms=False)))
    if both := {*map(str.casefold, more.added)} & {*map(str.casefold, fewer.removed)}:
        word = excerpt(min(both))
        raise Misuse(
            f"« {word} » est à la fois ajouté et retiré", f"'{word}' is both added and removed"
        )
    amended = house | more | fewer
    _warn_of_idle_removals(fewer, removed.typed, house, amended)
    return HouseChoices(settings, amended, path, is_new)


def refuse_without_lists(house: House, record: str) -> None:
    """A resumed game must not go on with other words than its own."""
    if not house.left_out:
        return
    needed = " ".join(
        f"{_OPTIONS.get(part, '--house')} {printable(name)}"
        for part, names in house.left_out.items()
        for name in names or ["…"] * (part in _OPTIONS)
    )
    needed = needed or "--lexicon, --add-words, --remove-words, --links"
    raise InvalidFile(
        f"cette partie utilise des listes trop longues pour y tenir ; ajoutez : {needed}",
        f"this game needs lists that were too long to be saved in it; add: {needed}",
        path=record,
    )


def _warn_of_idle_removals(
    fewer: House, typed: tuple[str, ...], before: House, after: House
) -> None:
    """A list may hold any number of unknown words, but a phrase may have been meant as two."""
    idle = [
        word
        for word in fewer.removed
        if (word in typed or " " in word)
        and word not in before.lexicon
        and (" " not in word or any(part in after.lexicon for part in word.split()))
        and all(before.lexicon.lookup(part) == after.lexicon.lookup(part) for part in word.split())
    ]
    if idle:
        shown = excerpt(", ".join(idle), 100)
        output.warn(
            Text(
                f"rien à retirer : « {shown} » n’était pas dans le lexique",
                f"nothing to remove: '{shown}' was not in the lexicon",
            )
        )
