"""What a word is, as far as the packs know: they hold no definitions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from demoniak_core._core.base.fold import fold
from demoniak_core._core.judge.answer import gloss_dict
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._meaning import word_space
from demoniak_core._meaning.word_space import Relation
from demoniak_core._text import Text, language, printable

if TYPE_CHECKING:
    from demoniak_core._referee.shapes import GlossDict

_PAGES = "https://fr.wiktionary.org/wiki/"
_MOST_TAGS = 4
# In Zipf: a reading is an everyday one if it is this frequent, and this close to the commonest.
_EVERYDAY, _BEHIND = 2.5, 1.5
_KINDS = {
    Kind.COMMON: Text("mot commun", "common word"),
    Kind.PROPER: Text("nom propre", "proper noun"),
    Kind.ACRONYM: Text("sigle", "acronym"),
    Kind.EXPRESSION: Text("expression", "expression"),
}
_PARTS_OF_SPEECH = {
    "noun": Text("nom commun", "common noun"),
    "adjective": Text("adjectif", "adjective"),
    "verb": Text("verbe", "verb"),
    "adverb": Text("adverbe", "adverb"),
}


class Gloss(NamedTuple):
    """An `entry` of the lexicon in plain words. A name's `tags`, in French, say who or what it is.

    `url` is the address of its base form in the Wiktionnaire, which lacks some names.
    """

    entry: Entry
    tags: tuple[str, ...]
    url: str
    fr: str
    en: str

    def message(self, lang: str = "fr") -> str:
        """Its kind, what it is a form of, and its tags: `verbe, forme de « boire »`."""
        return self.fr if lang == "fr" else Text(self.fr, self.en).say(lang)

    def to_dict(self, lang: str = "fr") -> "GlossDict":
        """Ready for JSON."""
        written: GlossDict = gloss_dict(self, language(lang))
        return written


def gloss_of(entry: Entry) -> Gloss:
    from urllib.parse import quote

    spelling, lemma, kind, _, part_of_speech = entry
    fr, en = (kind is Kind.COMMON and _PARTS_OF_SPEECH.get(part_of_speech)) or _KINDS[kind]
    # A table's own words are all of the common kind, its names too.
    is_capitalised = kind is Kind.COMMON and spelling[0].isupper()
    if is_capitalised and entry not in records.entries(fold(spelling)):
        fr, en = "nom de votre liste", "a name from your list"
    if lemma.lower() != spelling.lower():
        fr, en = f"{fr}, forme de « {lemma} »", f"{en}, a form of '{lemma}'"
    if tags := _tags(lemma) if entry.is_name else ():
        fr, en = (f"{text} ({', '.join(tags)})" for text in (fr, en))
    url = _PAGES + quote(lemma.replace("'", "’").replace(" ", "_"))
    return Gloss(entry, tags, url, printable(fr), printable(en))


def entries_meant(typed: str, entries: Sequence[Entry]) -> Sequence[Entry]:
    """The everyday ones among the entries that are spelt as typed, or else among them all."""
    if len(entries) < 2:
        return entries
    typed = typed.strip().replace("'", "’")
    # Capitals are often typed without their accents, as tiles are.
    if not (typed.isupper() and typed.isascii()):
        entries = [
            each for each in entries if _loosely(each.spelling) == _loosely(typed)
        ] or entries
    least = max(_EVERYDAY, entries[0].frequency - _BEHIND)
    meant = [entries[0], *(entry for entry in entries[1:] if entry.frequency >= least)]
    if not typed.isupper() and all(entry.spelling != typed for entry in meant):
        meant += [entry for entry in entries if entry.spelling == typed][:1]
    return meant


def _loosely(spelling: str) -> str:
    return spelling.lower().replace("-", " ")


def _tags(name: str) -> tuple[str, ...]:
    if (node := word_space.find(name)) is None:
        return ()
    neighbours = word_space.network().neighbours
    nodes = dict.fromkeys([*neighbours(node, Relation.KIND), *neighbours(node, Relation.TAG)])
    return tuple(map(word_space.name_of, nodes))[:_MOST_TAGS]
