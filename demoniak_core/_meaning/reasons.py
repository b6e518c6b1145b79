"""Says why a word is linked to a theme."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import entries
from demoniak_core._meaning import word_space
from demoniak_core._meaning.kinds import Article, Kind, kinds_of
from demoniak_core._meaning.phrase import Unit
from demoniak_core._meaning.theme import ParsedTheme
from demoniak_core._meaning.ways import Way
from demoniak_core._meaning.word_space import Relation
from demoniak_core._meaning.wording import singular
from demoniak_core._text import Text, printable

_NOTES = {
    "association": Text("", ""),
    "definition": Text("d’après le dictionnaire", "from the dictionary"),
    "expression": Text("les deux se disent ensemble", "the two are said together"),
    "usage": Text("sens voisins", "close in meaning"),
    "taught": Text("lien de la table", "the table's own link"),
    "theme": Text("c’est le thème", "this is the theme"),
}
# The word is one of these, and not the person or the thing: « magistrat » est un métier.
_NAMES_OF_THINGS = ("métier", "grade", "titre", "terme", "mot ", "marque", "type ", "race")


class Reason(NamedTuple):
    """`path` leads from the word to the theme. `label` says what a name is: personnage."""

    source: str  # "kind", "letters", or one of those that `_NOTES` has
    path: tuple[str, ...]
    label: str | None = None
    sentence: Text | None = None  # said instead of the path

    def message(self, lang: str = "fr") -> str:
        if self.sentence:
            return printable(self.sentence.say(lang))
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


def reason_for(key: str, theme: ParsedTheme, way: Way | None) -> Reason:
    """Why a word that fits in this way does."""
    said = [rule.said for rule in theme.letters.rules]
    if way and (member := membership(key, way.kinds)):
        word, kind, opening = member
        said = [*map(_tie, way.also), *said]
        return Reason("kind", (word, kind.name), None, joined([opening, *said]))
    if said:
        word = readings[0].spelling if (readings := entries(key)) else key
        fr, en = joined(said)
        sentence = Text(f"« {word} » {fr}", f"'{word}' {en}")
        return Reason("letters", (word, theme.text), None, sentence)
    nearnesses = [term.nearness for term in way.terms if term.nearness] if way else []
    if path := next(filter(None, (nearness.path(key) for nearness in nearnesses)), None):
        return _along(key, *path)
    return Reason("definition", (entries(key)[0].lemma, theme.text))


def membership(key: str, kinds: Iterable[Kind]) -> tuple[str, Kind, Text] | None:
    """The word, the first of these kinds that it is, and the sentence that says so."""
    known = sorted(kinds_of(key), key=lambda fact: not fact[1])
    for kind in kinds:
        for label, is_sure, reading, article in known:
            if label in kind.labels:
                entry = entries(key)[reading]
                word = singular(entry) if article else entry.spelling
                is_a_name = kind.name.startswith(_NAMES_OF_THINGS)
                subject = _with_article(word, Article.NONE if is_a_name else article)
                fr, en = ("est", "comes") if is_sure else ("peut être", "may come")
                said = f"{fr} {kind.article} {kind.name}"
                if kind.article not in ("un", "une"):
                    part = "fait partie" if is_sure else "peut faire partie"
                    said = f"{part} {kind.article or 'de'} {kind.name}"
                return word, kind, Text(f"{subject} {said}", f"'{word}' {en} under '{kind.name}'")
    return None


def _with_article(word: str, article: Article) -> str:
    if article is Article.NONE:
        return f"« {word} »"
    is_elided = article in (Article.LE, Article.LA) and fold(word)[0] in "AEIOU"
    return f"l’{word}" if is_elided else f"{article.name.lower()} {word}"


def _tie(unit: Unit) -> Text:
    if unit.is_denied:
        return Text(f"n’a pas de lien avec « {unit.text} »", f"has no link with '{unit.text}'")
    return Text(f"va avec « {unit.text} »", f"goes with '{unit.text}'")


def joined(texts: list[Text]) -> Text:
    fr, en = zip(*texts, strict=True)
    return Text(" et ".join(fr), " and ".join(en))


def _along(key: str, is_defined: bool, nodes: tuple[int, ...], relation: int | None) -> Reason:
    """The reason that `Nearness.path` found."""
    path = tuple(map(word_space.name_of, nodes))
    if is_defined:
        return Reason("definition", (entries(key)[0].lemma, *path))
    if len(nodes) == 1:
        return Reason("theme", path)
    if len(nodes) == 2 and relation is None:
        return Reason("usage", path)
    if relation is not None and relation >= Relation.EXPRESSION:
        return Reason("expression", path)
    if relation is not None and relation >= Relation.ABOUT:
        return Reason("definition", path)
    kinds = word_space.network().neighbours(nodes[0], Relation.KIND)
    is_news = kinds and not set(kinds).intersection(nodes)
    return Reason("association", path, word_space.name_of(kinds[0]) if is_news else None)
