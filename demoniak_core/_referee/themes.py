"""What the referee knows about a theme, worked out once for the themes seen last."""

from functools import lru_cache

from demoniak_core._core.automaton import Automaton
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning.links import Links
from demoniak_core._meaning.roots import Family
from demoniak_core._meaning.theme import read_theme
from demoniak_core._meaning.translations import Translations

_THEMES_KEPT = 512


@lru_cache(maxsize=_THEMES_KEPT)
def family_of(theme: str) -> Family:
    return Family(read_theme(theme))


@lru_cache(maxsize=_THEMES_KEPT)
def translations_of(theme: str) -> Translations:
    return Translations(read_theme(theme))


@lru_cache(maxsize=_THEMES_KEPT)
def links_of(theme: str) -> Links:
    return Links(read_theme(theme))


@lru_cache(maxsize=_THEMES_KEPT)
def forbidden_by(theme: str) -> Automaton:
    """Every key that is refused as `same_root` or `translation`, in a form that the core reads."""
    keys = family_of(theme).refused_keys() | translations_of(theme).refused_keys()
    return Automaton.build(key for key in keys if 0 < len(key) <= MAX_WORD_TILES)
