"""Widens the curated kinds with what the sources say, as far as the vectors bear it out."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from demoniak_core._lexicon.records import everyday_words
from demoniak_core._meaning import word_space
from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import Relation
from demoniak_core._meaning.wording import THING, wording_key
from lexicons import curated, sources
from lexicons.readers import registers
from lexicons.recipes.kinds.openings import Opening, openings
from lexicons.recipes.kinds.taxonomy import Taxonomy
from lexicons.recipes.links.encoding import decode_vectors
from lexicons.recipes.links.views import Matrix, unit

# Alone, these say nothing of what a thing is, or several things.
_VAGUE_WORDS = (
    "action fait partie pièce ensemble élément nom terme mot manière état caractère forme"
    " membre groupe point chose façon résultat section paroisse famille série classe ordre"
    " corps base côté sens suite unité moyen haut entrée club station site service album"
    " tableau"
)
_VAGUE = frozenset(_VAGUE_WORDS.split())
_FEWEST_MEMBERS = 5
_MENTIONS_KEPT = 3
_FEWEST_MENTIONS = 5
# Cosines with the mean of a kind's members.
_LIKELY_FIRST_SENSE, _LIKELY_LATER_SENSE, _POSSIBLE = 0.13, 0.4, 0.12
_LIKELY_CHILD = 0.3
_SENSES_OF_A_NAME = 3
_KNOWN_TO_THE_LISTS = 2.3  # Zipf
_SHOPS = {
    "clothes": ("vêtement", "mode"),
    "shoes": ("chaussure", "mode"),
    "bag": ("mode",),
    "jewelry": ("bijou",),
    "watches": ("montre",),
    "cosmetics": ("cosmétique", "beauté"),
    "perfumery": ("parfum",),
    "car": ("voiture", "automobile"),
    "motorcycle": ("moto",),
    "sports": ("sport",),
    "toys": ("jouet",),
    "furniture": ("meuble",),
    "chocolate": ("chocolat",),
    "doityourself": ("bricolage",),
    "supermarket": ("supermarché",),
    "fast_food": ("restaurant",),
    "restaurant": ("restaurant",),
    "bank": ("banque",),
    "hotel": ("hôtel",),
}


def widen(taxonomy: Taxonomy) -> None:
    _add_definitions(taxonomy)
    _doubt_known_words(taxonomy)
    _add_subkinds(taxonomy)
    _add_registers(taxonomy)
    taxonomy.imply_traits()
    _join_adjectives(taxonomy)


@cache
def _vectors() -> dict[str, Matrix]:
    rows = decode_vectors(word_space.by_node("vectors"))
    names = bytes(word_space.by_node("names")).decode().splitlines()
    return {plain(name): row for name, row in zip(names, rows, strict=True)}


def _known(words: Iterable[str]) -> list[Matrix]:
    return [_vectors()[word] for word in map(plain, words) if word in _vectors()]


def _centre(words: Iterable[str]) -> Matrix | None:
    known = _known(words)
    return unit(np.sum(known, axis=0)) if len(known) >= _FEWEST_MEMBERS else None


@cache
def _compounds() -> set[str]:
    items = (item for line in curated.read("kinds") for item in (*line.items, *line.lesser))
    return {key for key in map(wording_key, items) if " " in key}


@cache
def _known_words() -> frozenset[str]:
    return frozenset(everyday_words(min_zipf=_KNOWN_TO_THE_LISTS))


def _genera(taxonomy: Taxonomy, opening: Opening) -> Iterator[str]:
    """The keys of the kinds that a definition names: instrument, instrument à cordes."""
    genus, *rest = opening.words
    narrowed = [" ".join(opening.words[:3]), *(f"{genus} {word}" for word in rest[:3])]
    yield from (key for key in narrowed if rest and key in taxonomy.by_key)
    is_compound = " ".join(opening.words[:2]) in _compounds()  # an eau-de-vie is no eau
    if not is_compound or (genus in taxonomy.by_key and taxonomy.by_key[genus].is_curated):
        yield from (key for key in (genus, *opening.others) if key not in _VAGUE)


def _add_definitions(taxonomy: Taxonomy) -> None:
    claims: dict[str, list[tuple[str, int, Opening]]] = defaultdict(list)
    for headword, senses in openings().items():
        for rank, opening in enumerate(senses):
            for key in dict.fromkeys(_genera(taxonomy, opening)):
                claims[key].append((headword, rank, opening))
    surest: dict[str, dict[int, Opening]] = defaultdict(dict)
    for key, claimed in claims.items():
        if key not in taxonomy.by_key and len(claimed) < 2 * _FEWEST_MEMBERS:
            continue
        category = taxonomy.keyed(key, key)
        listed = [member for below in category.below() for member in below.listed]
        centres = [_centre(listed), _centre(word for word, rank, _ in claimed if rank == 0)]
        centre = centres[1] if centres[0] is None else centres[0]
        for headword, rank, opening in claimed:
            is_sure = _is_sure(headword, rank, centre)
            if is_sure is not None:
                category.add(headword, is_sure=is_sure)
            if is_sure:
                surest[headword][rank] = opening
    _add_mentions(taxonomy, surest)


def _is_sure(headword: str, rank: int, centre: Matrix | None) -> bool | None:
    """None if that sense is too far from the word's usual one to count at all."""
    vector = _vectors().get(plain(headword))
    if headword[0].isupper() and rank < _SENSES_OF_A_NAME and vector is None:
        return True
    if vector is None or centre is None:
        return rank == 0
    cosine = round(float(vector @ centre), 4)
    if cosine >= (_LIKELY_LATER_SENSE if rank else _LIKELY_FIRST_SENSE):
        return True
    return False if cosine >= _POSSIBLE or rank == 0 or headword[0].isupper() else None


def _add_mentions(taxonomy: Taxonomy, senses: dict[str, dict[int, Opening]]) -> None:
    """A word that stands by the genus is a sure trait; one further on is a loose one.

    Rare words get none: theirs would double the pack.
    """
    named = [
        (headword, word, place < opening.close)
        for headword, listed in senses.items()
        if plain(headword) in _vectors()
        for opening in [listed[min(listed)]]
        for place, word in enumerate(opening.words[1 : 1 + _MENTIONS_KEPT])
        if word.replace("-", "").isalpha()
    ]
    counts = Counter(word for _, word, _ in named)
    for headword, word, is_close in named:
        if counts[word] >= _FEWEST_MENTIONS:
            taxonomy.trait(word.removeprefix("se ")).add(headword, is_sure=is_close)


def _doubt_known_words(taxonomy: Taxonomy) -> None:
    """Of the known words that definitions alone put in a listed kind, half are there by a homonym.

    A bistouri is an instrument, and un instrument is one wording of instrument de musique.
    """
    heads = {taxonomy.named(line.head) for line in curated.read("kinds")}
    for kind in {below for head in heads for below in head.below()}:
        vouched = {*kind.listed, *(child.key for child in kind.children)}
        for word in _known_words().intersection(kind.members) - vouched:
            if kind in heads:
                del kind.members[word]
            else:
                kind.members[word] = False


def _add_subkinds(taxonomy: Taxonomy) -> None:
    """A prune is a fruit à noyau, so a quetsche is one; but not every bâtiment is a ship.

    Only rare words come this way: a gerbe is a botte, and no shoe.
    """
    taken = set()
    for parent in taxonomy.categories():
        if not parent.is_curated or (centre := _centre(parent.listed)) is None:
            continue
        for member, is_sure in parent.members.items():
            child = taxonomy.by_key.get(plain(member)) if is_sure else None
            if child and not child.is_curated and not parent.key.startswith(THING):
                known = _known(word for word, is_sure in child.members.items() if is_sure)
                if not known or round(float(np.mean(np.array(known) @ centre)), 4) >= _LIKELY_CHILD:
                    parent.children += [child] * (bool(known) or member in parent.listed)
                    taken.add(child)
    for child in taken:
        for word in _known_words().intersection(child.members).difference(child.listed):
            del child.members[word]


def _add_registers(taxonomy: Taxonomy) -> None:
    for town in sorted(registers.communes(0)):
        if town in taxonomy.named("commune").members or town not in openings():
            taxonomy.named("ville de France").add(town)
    for name in sorted(registers.pokemon()):
        taxonomy.named("Pokémon").add(name)
    index = json.loads(sources.read("brands", "*/dist/json/nsi.min.json"))["nsi"]
    brands = registers.brands()
    for path, listed in index.items():
        for item in listed["items"] if path.startswith("brands/") else ():
            if (name := item["tags"].get("brand:fr") or item["tags"].get("brand")) in brands:
                taxonomy.named("magasin" if "/shop/" in path else "marque").add(name)
                for trait in _SHOPS.get(path.rpartition("/")[2], ()):
                    taxonomy.trait(trait).add(name)


def _join_adjectives(taxonomy: Taxonomy) -> None:
    """Italien and d’Italie are one trait."""
    network = word_space.network()
    for node in range(len(network)):
        for noun in network.neighbours(node, Relation.ABOUT):
            keys = [plain(word_space.name_of(each)).lower() for each in (node, noun)]
            if any(f"~{key}" in taxonomy.by_key for key in keys):
                adjective, about = map(taxonomy.trait, keys)
                about.children.append(adjective)
                adjective.children.append(about)
