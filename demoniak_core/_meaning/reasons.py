"""Says why a word is linked to a theme."""

from typing import Any, NamedTuple

from demoniak_core._lexicon.records import entries
from demoniak_core._meaning import word_space
from demoniak_core._meaning.word_space import Relation
from demoniak_core._text import Text, printable

_NOTES = {
    "association": Text("", ""),
    "definition": Text("d’après le dictionnaire", "from the dictionary"),
    "usage": Text("sens voisins", "close in meaning"),
    "taught": Text("lien de la table", "the table's own link"),
    "theme": Text("c’est le thème", "this is the theme"),
}


class Reason(NamedTuple):
    """`path` leads from the word to the theme. `label` says what a name is: personnage."""

    source: str  # "association", "definition", "usage", "taught" or "theme"
    path: tuple[str, ...]
    label: str | None = None

    def message(self, lang: str = "fr") -> str:
        note = _NOTES[self.source].say(lang)
        chain = printable(" → ".join(self.path))
        if self.label or note:
            return f"{chain}{' : ' if lang == 'fr' else ': '}{self.label or note}"
        return chain

    def to_dict(self, lang: str = "fr") -> dict[str, Any]:
        return {
            "source": self.source,
            "path": list(self.path),
            "label": self.label,
            "message": self.message(lang),
        }


def reason_along(
    key: str, is_defined: bool, nodes: tuple[int, ...], relation: int | None
) -> Reason:
    """The reason that `Closeness.path` found."""
    path = tuple(map(word_space.name_of, nodes))
    if is_defined:
        return Reason("definition", (entries(key)[0].lemma, *path))
    if len(nodes) == 1:
        return Reason("theme", path)
    if len(nodes) == 2 and relation is None:
        return Reason("usage", path)
    if relation is not None and relation >= Relation.ABOUT:
        return Reason("definition", path)
    kinds = word_space.network().neighbours(nodes[0], Relation.KIND)
    is_news = kinds and not set(kinds).intersection(nodes)
    return Reason("association", path, word_space.name_of(kinds[0]) if is_news else None)
