"""A table's own words, links, rulings and settings, as one value."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from types import MappingProxyType
from typing import Any

from demoniak_core._core.base.fold import fold
from demoniak_core._errors import InvalidInput
from demoniak_core._lexicon.access import amended, house_words, is_shipped, spellings_in
from demoniak_core._lexicon.entry import tidy_spelling
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.rules import Rules
from demoniak_core._text import excerpt, plain_str

ByTheme = Mapping[str, Iterable[str]] | str | os.PathLike[str]
_Words = tuple[str, ...]


class House:
    """What a table has decided. Immutable: each change gives a new house.

    `lexicon` replaces the French one. `added` words are valid, and `removed` ones are not, nor
    their forms; either may be a `Lexicon`. `links` and `allowed` give words for each theme, as a
    mapping or a file: the first are obvious links, and the second are never held to be of the
    theme's root or a translation of it. `first | second` joins two houses; the second prevails.
    """

    __slots__ = (
        *("_added", "_allowed", "_base", "_links", "_removed", "_removed_tiles", "_rules"),
        *("_files", "_left_out", "_lexicon", "_text"),
    )

    def __init__(
        self,
        *,
        lexicon: Lexicon | None = None,
        added: Iterable[str] = (),
        removed: Iterable[str] = (),
        links: ByTheme | None = None,
        allowed: ByTheme | None = None,
        rules: Rules | None = None,
    ) -> None:
        for value, kind in ((lexicon, Lexicon), (rules, Rules)):
            if value is not None and not isinstance(value, kind):
                raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
        own = house_words(Lexicon.french() if lexicon is None else lexicon)
        self._base = None if is_shipped(own.base) else own.base
        self._removed_tiles = own.removed
        self._removed = _joined(own.banned, _checked(removed))
        self._added = _joined(
            _without(own.added, self._removed[len(own.banned) :]), _checked(added)
        )
        self._links, self._allowed = _by_theme(links), _by_theme(allowed)
        self._rules = rules or Rules()
        sources = {"lexicon": own.base, "added": added, "removed": removed, "links": links}
        # For a record, which names the files of the parts that are too long for it.
        self._files = {part: _file_of(source) for part, source in sources.items()}
        self._left_out: dict[str, _Words] = {}
        self._lexicon = None if added or removed or allowed else lexicon
        self._text = ""

    @property
    def lexicon(self) -> Lexicon:
        """The words that the table plays with. An `allowed` word is one, even a foreign one."""
        if self._lexicon is None:
            base = Lexicon.french() if self._base is None else self._base
            unknown = [
                word for words in self._allowed.values() for word in words if word not in base
            ]
            self._lexicon = amended(
                base, [*self._added, *unknown], self._removed_tiles, self._removed
            )
        return self._lexicon

    @property
    def own_list(self) -> Lexicon | None:
        """The list that replaces the French lexicon, if there is one."""
        return self._base

    @property
    def added(self) -> tuple[str, ...]:
        """The table's own words."""
        return self._added

    @property
    def removed(self) -> tuple[str, ...]:
        """The words that it does without."""
        return self._removed + self._removed_tiles

    @property
    def links(self) -> Mapping[str, tuple[str, ...]]:
        """The words that it taught for each theme."""
        return MappingProxyType(self._links)

    @property
    def allowed(self) -> Mapping[str, tuple[str, ...]]:
        """Its rulings: the words that stand for a theme, whatever their root or language."""
        return MappingProxyType(self._allowed)

    @property
    def rules(self) -> Rules:
        """Its settings."""
        return self._rules

    @property
    def left_out(self) -> Mapping[str, tuple[str, ...]]:
        """For a resumed game, each part that was too long for its record, with its files' names."""
        return MappingProxyType(self._left_out)

    def add(self, *words: str) -> "House":
        """With these words, as a class list writes them. A removed word is only given back."""
        named = _named(words)
        back = self._changed(
            _removed=_without(self._removed, named),
            _removed_tiles=_joined(k for k in self._removed_tiles if k not in map(fold, named)),
        )
        was_removed = [word for word in named if word in back.lexicon and word not in self.lexicon]
        return back | House(added=_without(named, was_removed))

    def remove(self, *words: str) -> "House":
        """Without these words or their forms. A word of the table's own is only taken back."""
        named = _named(words)
        allowed = {theme: _without(listed, named) for theme, listed in self._allowed.items()}
        back = self._changed(_added=_without(self._added, named), _allowed=_merged(allowed))
        were_own = [word for word in named if word in self.lexicon and word not in back.lexicon]
        return back | House(removed=_without(named, were_own))

    def link(self, theme: str, *words: str) -> "House":
        """With these words as obvious links of a theme."""
        return self | House(links={theme: _named(words)})

    def allow(self, theme: str, *words: str) -> "House":
        """With the ruling that these words and their forms stand for a theme."""
        return self | House(allowed={theme: _named(words)})

    def forget(self, theme: str, *words: str) -> "House":
        """Without the links and the rulings that join these words to a theme."""
        from demoniak_core._meaning.own_links import theme_key

        def kept(listed: dict[str, _Words]) -> dict[str, _Words]:
            same = [each for each in listed if theme_key(each) == theme_key(theme)]
            return _merged(listed | {each: _without(listed[each], _named(words)) for each in same})

        return self._changed(_links=kept(self._links), _allowed=kept(self._allowed))

    def with_rules(self, rules: Rules) -> "House":
        """With these settings in place of its own."""
        return self._changed(_rules=House(rules=rules).rules)

    def __or__(self, other: "House") -> "House":
        if not isinstance(other, House):
            return NotImplemented
        from demoniak_core._referee.house_format import still_left_out

        usual = asdict(Rules())
        settings = {name: on for name, on in asdict(other._rules).items() if on != usual[name]}
        tiles = set(other._removed_tiles)
        added = tuple(
            word for word in _without(self._added, other._removed) if fold(word) not in tiles
        )
        return self._changed(
            _base=self._base if other._base is None else other._base,
            _added=_joined(added, other._added),
            _removed=_joined(self._removed, other._removed),
            _removed_tiles=_joined(self._removed_tiles, other._removed_tiles),
            _links=_merged(self._links, other._links),
            _allowed=_merged(self._allowed, other._allowed),
            _rules=replace(self._rules, **settings),
            _files={p: _joined(names, other._files[p]) for p, names in self._files.items()},
            _left_out=still_left_out(self, other) | other._left_out,
            _text=self._text or other._text,
        )

    def to_toml(self) -> str:
        """The text of its file. The comments of the text that it was read from are kept."""
        from demoniak_core._referee.house_file import house_to_toml

        return house_to_toml(self)

    @staticmethod
    def from_toml(text: str) -> "House":
        """The house that a file's text describes. Raises InvalidFile."""
        from demoniak_core._referee.house_file import house_from_toml

        return house_from_toml(text)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "House":
        """The house that a file describes. Raises InvalidFile."""
        from demoniak_core._referee.house_file import load_house

        return load_house(path)

    @staticmethod
    def update(path: str | os.PathLike[str], change: Callable[["House"], "House"]) -> "House":
        """Apply a change to a file, which is made if need be, and return the new house.

        Programs that update the same file take turns, so that no change is lost.
        """
        from demoniak_core._referee.house_file import update_house

        return update_house(path, change)

    def __eq__(self, other: object) -> bool:
        return self._values() == other._values() if isinstance(other, House) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._added, self._removed, self._rules))

    def __repr__(self) -> str:
        return (
            f"<House: {len(self._added)} added, {len(self.removed)} removed,"
            f" links for {len(self._links)} themes, rulings for {len(self._allowed)}>"
        )

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {name: getattr(self, name) for name in self.__slots__}

    def _values(self) -> tuple[object, ...]:
        own = None if self._base is None else spellings_in(self._base)
        words = own, self._added, self._removed, self._removed_tiles
        return *words, self._links, self._allowed, self._rules, self._left_out

    def _changed(self, **parts: Any) -> "House":
        house = House.__new__(House)
        parts["_lexicon"] = None
        for name in self.__slots__:
            setattr(house, name, parts.get(name, getattr(self, name)))
        return house


def amended_house(
    house: House | None,
    lexicon: Lexicon | None,
    links: ByTheme | None = None,
    rules: Rules | None = None,
) -> House:
    """A house's decisions, about another lexicon, with more links, or under other rules."""
    if house is None:
        return House(lexicon=lexicon, links=links, rules=rules)
    if not isinstance(house, House):
        raise TypeError(f"expected House, not {type(house).__name__}")
    if lexicon is not None:
        house = House(lexicon=lexicon) | house._changed(_base=None)
    if links is not None:
        house |= House(links=links)
    return house if rules is None else house.with_rules(rules)


def _checked(words: Iterable[str]) -> _Words:
    if isinstance(words, Lexicon):
        return spellings_in(words)
    if isinstance(words, str | bytes):
        raise TypeError("expected several words, not one string: put it in a list")
    listed = sorted(words) if isinstance(words, set | frozenset) else list(words)
    for word in listed:
        if len(fold(word)) < 2:
            raise InvalidInput(
                f"« {excerpt(word)} » est trop court : un mot compte au moins deux lettres",
                f"'{excerpt(word)}' is too short: a word has two tiles or more",
            )
    return tuple(tidy_spelling(plain_str(word)) for word in listed)


def _named(entries: Iterable[str]) -> _Words:
    from demoniak_core._lexicon.class_entries import house_words_named

    return _checked(word for entry in entries for word in house_words_named(plain_str(entry)))


def _joined(*lists: Iterable[str]) -> _Words:
    return tuple(dict.fromkeys(word for words in lists for word in words))


def _without(words: _Words, others: Iterable[str]) -> _Words:
    """Case aside, but not accents: côté is not côte."""
    dropped = {word.casefold() for word in others}
    return tuple(word for word in words if word.casefold() not in dropped)


def _by_theme(source: ByTheme | None) -> dict[str, _Words]:
    if source is None:
        return {}
    from demoniak_core._meaning.own_links import OwnLinks

    own = OwnLinks.from_file(source) if isinstance(source, str | os.PathLike) else OwnLinks(source)
    return {theme: tuple(words) for theme, words in own.to_dict().items() if words}


def _merged(*mappings: Mapping[str, _Words]) -> dict[str, _Words]:
    """A theme keeps the spelling that it first had, whatever its case."""
    themes: dict[str, str] = {}
    merged: dict[str, _Words] = {}
    for theme, words in (pair for mapping in mappings for pair in mapping.items() if pair[1]):
        theme = themes.setdefault(theme.casefold(), theme)
        merged[theme] = _joined(merged.get(theme, ()), words)
    return merged


def _file_of(source: object) -> _Words:
    path = source._file if isinstance(source, Lexicon) else source
    return (os.path.basename(path),) if isinstance(path, str | os.PathLike) else ()
