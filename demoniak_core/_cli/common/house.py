"""A table's own words, rules and links, and the lexicon and referee that they make."""

from functools import partial
from typing import NamedTuple

from demoniak_core import InvalidInput, Lexicon, Referee, Rules, fold
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Misuse
from demoniak_core._cli.common.word_lists import ListSettings
from demoniak_core._text import Text, excerpt


class GivenWords(NamedTuple):
    """Words typed as arguments, and the paths of lists of others."""

    typed: tuple[str, ...]
    lists: tuple[str, ...]

    def read(self, settings: ListSettings) -> list[str]:
        words = list(self.typed)
        for path in self.lists:
            listed = settings.apply(partial(Lexicon.from_file, path))
            words += [entry.spelling for key in listed for entry in listed.lookup(key)]
        return words


class HouseChoices(NamedTuple):
    """What the options ask for. Whatever they leave unsaid is taken from a `base`."""

    settings: ListSettings
    own_list: Lexicon | None
    added: list[str]
    removed: list[str]
    removed_by_name: tuple[str, ...]
    links: str | None = None
    short_names: bool = False

    @property
    def has_words(self) -> bool:
        return self.own_list is not None or bool(self.added or self.removed)

    @property
    def is_empty(self) -> bool:
        return not self.has_words and self.links is None and not self.short_names

    def lexicon(self, base: Lexicon | None = None) -> Lexicon:
        lexicon = base if self.own_list is None else self.own_list
        if lexicon is None:
            lexicon = Lexicon.french()
        if not self.added and not self.removed:
            return lexicon
        for word in self.removed_by_name:
            if base is None and word not in lexicon:
                output.warn(
                    Text(
                        f"--remove-word : « {excerpt(word)} » n’était pas dans le lexique",
                        f"--remove-word: '{excerpt(word)}' was not in the lexicon",
                    )
                )
        return lexicon.with_words(add=self.added, remove=self.removed)

    def referee(self, base: Referee | None = None) -> Referee:
        lexicon, rules, links = (base.lexicon, base.rules, base.links) if base else (None, None, {})
        return Referee(
            self.lexicon(lexicon),
            rules=Rules(names_in_short_cross_words=True) if self.short_names else rules,
            links=(links or None) if self.links is None else self.links,
        )


def open_house(
    path: str | None, added: GivenWords, removed: GivenWords, settings: ListSettings
) -> HouseChoices:
    with output.relaying_warnings():
        own_list = None if path is None else settings.apply(partial(Lexicon.from_file, path))
        add, remove = added.read(settings), removed.read(settings)
    _check_house_words(add, remove)
    return HouseChoices(settings, own_list, add, remove, removed.typed)


def _check_house_words(add: list[str], remove: list[str]) -> None:
    for word in (*add, *remove):
        if len(fold(word)) < 2:
            raise InvalidInput(
                f"« {excerpt(word)} » est trop court : un mot compte au moins deux lettres",
                f"'{excerpt(word)}' is too short: a word has two tiles or more",
            )
    removed_keys = set(map(fold, remove))
    for word in add:
        if fold(word) in removed_keys:
            raise Misuse(
                f"« {excerpt(word)} » est à la fois ajouté et retiré",
                f"'{excerpt(word)}' is both added and removed",
            )
