"""kinds.pack: what each key is, and how it rhymes, as `_meaning/kinds.py` describes.

It follows `links` and `levels`: the first has the vectors, the second the words fit for hints.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import marisa_trie

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.catalog import numbering
from demoniak_core._lexicon.entry import Entry
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._lexicon.records import all_entries
from demoniak_core._meaning import word_space
from demoniak_core._meaning.kinds import ARTICLE_BITS, NOTES, TRAIT, Article
from demoniak_core._meaning.levels import WordLevel, keys_of
from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import NO_HINT
from demoniak_core._meaning.wording import singular
from lexicons import curated, sources
from lexicons.cache import cached
from lexicons.progress import step
from lexicons.readers import dicollecte
from lexicons.recipes.kinds import derived, rhymes
from lexicons.recipes.kinds.encoding import Fact, encode_facts
from lexicons.recipes.kinds.taxonomy import Category, Taxonomy
from lexicons.recipes.levels import unfit
from lexicons.recipes.links.encoding import encode_lines
from lexicons.recipes.links.variants import standard

# Their members are not counted: l’or est un métal.
_UNCOUNTED = (
    "métal, matériau, matière, couleur, sport, langue, science, maladie, épice, partie du corps,"
    " boisson, élément chimique, danse, religion, émotion, qualité, défaut, viande, fromage, gaz,"
    " céréale, condiment, tissu, genre musical, matière scolaire, loisir, saison, sens, art"
)
_PARTS_OF_SPEECH = {"verb": "verbe", "adjective": "adjectif", "adverb": "adverbe"}
_MOST_READINGS = 8
_GENDERS = {"is:mas": (False,), "is:fem": (True,), "is:epi": (False, True)}
_FEMININE_KINDS = ("page", "voile", "crêpe", "moule", "mousse", "poêle", "tour", "ombre")
# Zipf frequencies. A reading this far behind a common word is not what its tiles bring to mind.
_COMMON, _BEHIND = 3.0, 1.3


def build() -> dict[str, bytes]:
    step("reading the kinds")
    taxonomy = Taxonomy()
    step("reading what the sources say")
    derived.widen(taxonomy)
    for name in _PARTS_OF_SPEECH.values():
        taxonomy.named(name)
    step("finding each key's facts")
    labels = {category: label for label, category in enumerate(taxonomy.categories(), NOTES)}
    finder = _Finder(taxonomy, labels)
    fact_counts, facts = encode_facts(finder.facts(readings) for _, readings in all_entries())
    rhyme_counts, rhyme_lists = rhymes.by_key()
    trie = marisa_trie.Trie(taxonomy.by_key)
    wordings = sorted(taxonomy.by_key, key=trie.key_id)
    sections = {
        "wordings": trie.tobytes(),
        "wording labels": array("H", (labels[taxonomy.by_key[key]] for key in wordings)).tobytes(),
        **encode_lines("label", (_line(category, labels) for category in labels)),
        "fact counts": fact_counts,
        "facts": facts,
        "rhyme counts": rhyme_counts,
        "rhymes": rhyme_lists,
    }
    about = {
        **sources.attribution(*sources.WORD_LIST),
        "numbering": numbering(),
        "lists": curated.digests("kinds", "genera", "associations", "names", "words", "not_hints"),
        "counts": {
            "curated kinds": sum(bool(category.listed) for category in labels),
            "kinds": sum(not category.key.startswith(TRAIT) for category in labels),
            "keys with a kind": sum(map(bool, fact_counts)),
        },
    }
    return {"kinds": encode_pack("kinds", sections, about)}


class _Finder:
    def __init__(self, taxonomy: Taxonomy, labels: dict[Category, int]) -> None:
        self._of: dict[str, list[tuple[int, bool, bool]]] = defaultdict(list)
        for category, label in labels.items():
            listed = set(category.listed)
            for member, is_sure in category.members.items():
                self._of[plain(member)].append((label, is_sure, member in listed))
        names = _UNCOUNTED.split(", ")
        kinds = (taxonomy.by_key.get(name.replace(" du ", " ")) for name in names)
        self._uncounted = {labels[below] for kind in kinds if kind for below in kind.below()}
        self._traits = {label for kind, label in labels.items() if kind.key.startswith(TRAIT)}
        self._grammar = {tag: labels[taxonomy.named(n)] for tag, n in _PARTS_OF_SPEECH.items()}

    def facts(self, readings: Sequence[Entry]) -> Iterator[Fact]:
        found: dict[int, tuple[int, bool]] = {}
        for number, entry in enumerate(readings[:_MOST_READINGS]):
            claims = [*self._claims(entry, readings[0])]
            is_uncounted = any(is_sure and label in self._uncounted for label, is_sure in claims)
            note = number << ARTICLE_BITS | _article(entry, is_uncounted) if claims else 0
            for label, is_sure in claims:
                if label not in found or is_sure > found[label][1]:
                    found[label] = 0 if label in self._traits else note, is_sure
        noted = 0
        for label, (note, is_sure) in sorted(found.items(), key=lambda f: (f[1][0], f[0])):
            if note != noted:
                yield (noted := note), True
            yield label, is_sure

    def _claims(self, entry: Entry, commonest: Entry) -> Iterator[tuple[int, bool]]:
        is_base = entry.spelling == entry.lemma
        if entry.part_of_speech == "verb" and not is_base:
            return
        if is_base and entry.part_of_speech in self._grammar:
            yield self._grammar[entry.part_of_speech], True
        is_noun = entry.is_name or entry.part_of_speech in ("noun", "")
        is_hidden = commonest.frequency >= max(_COMMON, entry.frequency + _BEHIND)
        is_hidden = is_hidden and commonest.lemma != entry.lemma and not commonest.is_name
        lemma = plain(entry.lemma)
        names = {plain(entry.spelling), plain(singular(entry)), lemma}
        for name in sorted({*names, standard(lemma)}):
            for label, is_sure, is_listed in self._of.get(name, ()):
                if is_listed and (is_noun or is_base or name != lemma):
                    yield label, True
                elif is_noun:
                    yield label, is_sure and not is_hidden


def _article(entry: Entry, is_uncounted: bool) -> Article:
    """None for a noun whose gender goes by its sense or its bearer: crêpe, dentiste."""
    genders = set() if entry.is_name else _genders_of(singular(entry))
    if len(genders) != 1 or entry.part_of_speech != "noun":
        return Article.NONE
    (is_feminine,) = genders
    if is_uncounted:
        return Article.NONE if entry.lemma[0] in "hy" else Article.LA if is_feminine else Article.LE
    return Article.UNE if is_feminine else Article.UN


def _genders_of(noun: str) -> set[bool]:
    """Whether it is feminine, going by its first word; nothing if that is unknown or plural."""
    name = plain(noun)
    return _genders().get(name) or _genders().get(name.split(" ")[0], set())


@cached()
def _genders() -> dict[str, set[bool]]:
    found: dict[str, set[bool]] = defaultdict(set)
    for headword in dicollecte.headwords():
        for form, added in dicollecte.inflect(headword) if "po:nom" in headword.tags else ():
            tags = headword.tags | added
            if "is:pl" not in tags:
                found[plain(form)].update(each for tag in tags for each in _GENDERS.get(tag, ()))
    return dict(found)


def _line(category: Category, labels: dict[Category, int]) -> str:
    node = word_space.find(category.name)
    name = category.name if node is None else word_space.name_of(node)  # sœur, for soeur
    genders, noun = _genders_of(name), name.split(" ")[0]
    if name.startswith("ce qu"):
        article = ""
    elif genders == {True} or noun in _FEMININE_KINDS:
        article = "une"
    else:
        article = "des" if not genders and noun.endswith(("s", "x")) else "un"
    below = " ".join(str(labels[each]) for each in category.below()[1:])
    best = set(category.best)
    offered = (word for word in category.listed if _is_offered(word, word in best))
    return "\t".join((name, article, "1" * category.is_curated, below, "|".join(offered)))


@cache
def _is_offered(word: str, is_best: bool) -> bool:
    if word in unfit() or not (key := fold_or_none(word)):
        return False
    node = word_space.find(word)
    is_hint = node is not None and word_space.by_node("handicaps")[node] != NO_HINT
    return is_best or is_hint or keys_of(WordLevel.EVERYDAY).has_key(key)
