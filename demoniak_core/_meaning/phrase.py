"""Finds the head of a phrase, and what narrows it: Oiseaux | de mer | qui plongent."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest
from typing import NamedTuple

from demoniak_core._meaning import word_space
from demoniak_core._meaning.kinds import TRAIT, Kind, find_kind
from demoniak_core._meaning.theme import ParsedTheme
from demoniak_core._meaning.theme_parts import Part, find_action, find_part
from demoniak_core._meaning.tokens import Token, split
from demoniak_core._meaning.word_space import Mark, has_mark
from demoniak_core._meaning.wording import (
    FAMOUS,
    THING,
    Joint,
    Word,
    asks_for_fame,
    key_of,
    opens_with,
    wording_key,
    words_of,
)


class Unit(NamedTuple):
    """A word or a fixed expression, or several of which any will do: rouges ou verts."""

    text: str  # as typed
    words: tuple[Word, ...]
    parts: tuple[Part, ...]  # its nodes in the graph of meanings
    kinds: tuple[Kind, ...]  # of a head, what it names; of another unit, the traits that it says
    opening: "Unit | None" = None  # what leads to it, which only hints heed: grimpent aux arbres
    # The tiles of the one before it: POUR. AU is À with an article, and FAIRE is font de la.
    preposition: str = ""

    @property
    def is_known(self) -> bool:
        return bool(self.parts or self.kinds)

    @property
    def is_curated(self) -> bool:
        return any(kind.is_curated for kind in self.kinds)

    @property
    def is_a_purpose(self) -> bool:
        return self.words[0].part_of_speech == "verb" and self.preposition in ("POUR", "A")

    @property
    def is_denied(self) -> bool:
        return self.words[0].is_denied


class Phrase(NamedTuple):
    """A phrase has no `head` if it asks for any thing (Ce qui pique), or for any word of a scene.

    `whole` is the kind that all of it names, if the lists have one; `node` the same in the graph.
    """

    head: Unit | None
    narrowing: tuple[Unit, ...]
    whole: Kind | None = None
    node: Part | None = None
    asks_for_members: bool = False

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.narrowing if self.head is None else (self.head, *self.narrowing)


def _texts(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Noms de fleurs asks for flowers, and Vocabulaire de la mer for any word of the sea.
_BEFORE_A_KIND = _texts("nom type sorte genre espèce variété exemple liste catégorie famille race")
_BEFORE_A_SCENE = _texts(
    "mot vocabulaire thème univers monde jour journée vie terme lié rapport lien concerner"
    " évoquer relatif champ lexical rappeler penser associer associé lier"
)
_POSITIONS = _texts("fond milieu coeur coin intérieur")  # Au fond du jardin
_COLLECTIVE = _texts("matériel équipement mobilier outillage nourriture vaisselle faune flore")
_PRAISE = _texts("grand beau bon meilleur vrai")
_EVERYWHERE = re.compile(
    r"(?i)\s+(?:d[eu]|dans le|à travers le|autour du) monde(?: entier)?\W*$"
    r"|\s+en tou\w+ genres?\W*$"
)
_PLACES = _texts("DANS AU AUX A CHEZ SUR SOUS EN PENDANT AUTOUR LORS")
_STEPS = re.compile(r"(?i)\s*(?:les?|un|des) pas d")  # Les pas de danse denies nothing
_DEEDS = re.compile(r"(?i)^\W*(?:ce|choses?) (?:(?:que l|qu)\Won (?:fait|peut faire)|[àa] faire)\b")
_OF_A_PLACE = re.compile(r"(?:animal|oiseau|insecte|plante|fleur|arbre) d(?:e la|es|u) ")
_BEFORE_A_NOUN = _texts("LE LA LES L UN UNE DES MON MA MES TON TA TES SON SA SES")
_MAKING = _texts("FAIRE FAIT FONT DONNER DONNE DONNENT PREND PRENNENT")
_PARTITIVES = _texts("DE DU D")
_BEFORE_ITS_NOUN = (Joint.LINK, Joint.NONE)
_MOST_TOKENS = 40
_MOST_PHRASES = 6
_MOST_NARROWING = 4
_LONGEST_UNIT = 5
_LONGEST_HEAD = 2

_usual_key = lru_cache(maxsize=256)(wording_key)


def read_phrases(theme: ParsedTheme) -> tuple[Phrase, ...]:
    """One for each item of a list: Fruits et légumes verts."""
    return _Reader(theme).phrases()


def is_material(trait: Kind | None) -> bool:
    return trait is not None and trait.name.startswith("ce qui est en ")


def _typed(tokens: Sequence[Token]) -> str:
    return re.sub(r"(?i)\b(qu|[cdlns]) (?=\w)", r"\1’", " ".join(token.typed for token in tokens))


def _kind_worded(words: Sequence[Word]) -> Kind | None:
    """The head may have another wording than in the lists: Bêtes de la ferme."""
    if whole := find_kind(key_of(words)):
        return whole
    for end in range(1, min(len(words), _LONGEST_HEAD + 1)):
        head = find_kind(key_of(words[:end]))
        if head and head.is_curated:
            whole = find_kind(f"{_usual_key(head.name)} {key_of(words[end:])}") or whole
    return whole


def _are_means(doers: Kind) -> bool:
    """What cuts serves to cut, but what sleeps does not serve to sleep."""
    if doers.name.startswith(("ce qui se ", "ce qui peut se ", "ce qui s’", "ce qui peut s’")):
        return False
    beings, members = find_kind("animal"), doers.hints()
    return not beings or 4 * len(set(members).intersection(beings.hints())) < len(members)


def _only_opens(span: Sequence[Word], following: Word) -> bool:
    """The noun says more than what leads to it: qui se jouent avec une raquette, à longs poils."""
    word = span[0]
    if len(span) > 1 or following.joint is Joint.CHOICE or following.is_denied != word.is_denied:
        return False
    if word.part_of_speech == "verb":
        return following.part_of_speech == "noun"
    return word.part_of_speech == "adjective" and (word.joint, following.joint) == _BEFORE_ITS_NOUN


class _Reader:
    def __init__(self, theme: ParsedTheme) -> None:
        self._theme, text = theme, theme.letters.rest
        if len(theme.words) == 1 and text.isalpha() and " " in theme.words[0].spelling:
            text = theme.words[0].spelling
        text = _DEEDS.sub("Activités", text)
        self._tokens: list[Token] = []
        commas = []
        for piece in re.split(r"[,;/&+]", text)[:_MOST_TOKENS]:
            commas.append(len(self._tokens))
            self._tokens += split(piece)
        del self._tokens[_MOST_TOKENS:]
        self._words = words_of(self._tokens, commas[1:])
        if _STEPS.match(text):
            self._words = [word._replace(is_denied=False) for word in self._words]
        everywhere = " " in text and _EVERYWHERE.search(text)
        self._meant = len(split(text[: everywhere.start()])) if everywhere else len(self._tokens)

    def phrases(self) -> tuple[Phrase, ...]:
        if not self._tokens:
            return ()
        if named := self._named():
            return (named,)
        words = [word for word in self._words if word.place < self._meant]
        if len(words) < len(self._words) and not (words and words[0].is_plural):
            words = self._words  # Le tour du monde
        if not words:
            return ()
        if any(word.joint is Joint.CHOICE for word in words) and not find_kind(key_of(words)):
            items = self._items(words)
        else:
            items = [words]
        phrases = [self._phrase(item) for item in items]
        last = phrases[-1]
        if last.narrowing and last.asks_for_members and not last.whole:  # Pays et villes d’Asie
            phrases = [
                each._replace(narrowing=last.narrowing, whole=None, node=None)
                if each.asks_for_members and not each.narrowing
                else each
                for each in phrases
            ]
        return tuple(phrases)

    def _named(self) -> Phrase | None:
        """A theme that is one name or one listed scene, whatever its words: Le Roi Lion."""
        tokens = self._tokens
        part = self._part(0, len(tokens))
        if part is None or find_kind(key_of(self._words)):
            return None
        is_narrowed = len(self._words) > 1 and self._words[0].is_plural
        is_narrowed = is_narrowed and all(token.key for token in tokens)  # Années 90
        if is_narrowed and not (has_mark(part.node, Mark.NAME) and self._has_capitals()):
            return None
        text = _typed(tokens)
        words = tuple(word._replace(is_denied=False) for word in self._words)
        words = words or (Word(0, text, "", False, Joint.NONE, False),)
        units = tuple(self._unit([word]) for word in words[:_MOST_NARROWING] if len(words) > 1)
        if units and all(unit.parts and part.keeps_sense_of(unit.parts[0]) for unit in units):
            return Phrase(None, units, None, part)  # Repas de famille, but not Chair de poule
        return Phrase(Unit(text, words, (part,), ()), ())

    def _has_capitals(self) -> bool:
        return any(self._tokens[word.place].typed[0].isupper() for word in self._words[1:2])

    def _items(self, words: list[Word]) -> list[list[Word]]:
        """Cuts at et, unless what follows narrows too: Plats de viande et de poisson."""
        items = [[words[0]]]
        for word in words[1:]:
            last = items[-1]
            if word.joint is Joint.CHOICE and not self._goes_on(last, word):
                items.append([])
            items[-1].append(word)
        if len(items) > _MOST_PHRASES:
            return [[word._replace(joint=Joint.CHOICE) for word in words]]
        return items

    def _goes_on(self, item: list[Word], word: Word) -> bool:
        if len(item) == 1:
            return item[0].text == THING
        if word.part_of_speech != "noun" or word.is_denied:
            return True
        if self._tokens[word.place - 1].key in _PLACES | {"DE", "D", "DU", "QUI"}:
            return True
        is_one_unit = len([*self._spans(item)]) == 1 or find_kind(key_of(item))
        return item[-1].joint is not Joint.NONE and not (is_one_unit and word.is_plural)

    def _phrase(self, words: list[Word]) -> Phrase:
        opening = self._tokens[: words[0].place] if words[0] is self._words[0] else []
        is_scene = any(token.key in _PLACES for token in opening[:2])
        is_framed, positions = False, _POSITIONS if is_scene else ()
        while len(words) > 1 and not (find_kind(key_of(words[:2])) or find_kind(key_of(words))):
            first, second = words[:2]
            if first.text in _BEFORE_A_KIND and second.joint is Joint.LINK:
                is_framed = True
            elif first.text in _BEFORE_A_SCENE or (
                first.text == THING and second.text.removeprefix("se ") in _BEFORE_A_SCENE
            ):
                is_scene = True
            elif first.text not in (_PRAISE if second.joint is Joint.NONE else positions):
                break
            words = words[1:]
        is_made_of = is_scene and opening[-1:] and opening[-1].key == "EN"
        whole = None if is_scene and not is_made_of else _kind_worded(words)
        if asks_for_fame(self._tokens, self._words):
            whole = find_kind(key_of(words) + FAMOUS) or whole
        node = self._node(words) if len(words) > 1 else None
        node = None if node and node.is_guessed else node
        if words[0].text == THING and len(words) > 1:
            is_clause = words[1].part_of_speech == "verb" and not node
            if is_clause and words[2:] and _only_opens(words[1:2], words[2]):
                return self._clause(words, whole)
            units = self._narrowing(words[1:], of_a_kind=False)
            means = find_kind(f"matériel {key_of(words[1:])}")
            if units[0].is_a_purpose and (means or (whole and not _are_means(whole))):
                units, whole = tuple(unit._replace(kinds=()) for unit in units), means
            return Phrase(None, units, whole, node, True)
        is_listed = whole is not None
        if whole and len(words) == 2 and self._says_otherwise(whole, *words):
            whole = None
        if is_scene or words[0].is_denied or (words[0].joint is Joint.CHOICE and len(words) > 6):
            return Phrase(None, self._narrowing(words, of_a_kind=False), whole, node)
        head, rest = self._head(words, is_listed=is_listed)
        if not rest and whole and not whole.is_curated and self._is_own_plural(head):
            head, whole = head._replace(kinds=()), None
        asks = is_framed or head.words[0].text in _COLLECTIVE
        is_one_thing = rest and not head.kinds and self._is_own_plural(head)  # Vacances au ski
        asks = asks or (not is_one_thing and any(word.is_plural for word in head.words[:2]))
        asks = asks or (head.is_curated and head.words[0].text.endswith(("s", "x")))  # Pays, Os
        asks = asks or len(self._tokens) > words[-1].place + 1 or self._theme.is_about_letters
        return Phrase(head, self._narrowing(rest, of_a_kind=True), whole, node, asks)

    def _clause(self, words: list[Word], whole: Kind | None) -> Phrase:
        """The verb says what is asked for: Ce qu’on mange | à Noël."""
        verb = self._unit(words[1:2], find_kind(key_of(words[:2])))
        rest = self._narrowing(words[2:], of_a_kind=bool(verb.kinds))
        head, narrowing = (verb, rest) if verb.kinds else (None, (verb, *rest))
        return Phrase(head, narrowing, whole, None, True)

    def _says_otherwise(self, listed: Kind, head: Word, word: Word) -> bool:
        """Wordings are filed without their prepositions: Animaux à bois are not those des bois."""
        if word.text in listed.name.lower() or head.text == THING:
            return False
        if (preposition := self._preposition(word)) == "EN":
            return is_material(find_kind(f"{THING} {word.text}"))
        return preposition == "A" and _OF_A_PLACE.match(listed.name) is not None

    def _preposition(self, word: Word) -> str:
        keys = [token.key for token in self._tokens[: word.place]]
        keys = keys[:-1] if keys[-1:] in (["SE"], ["S"]) else keys
        has_article = bool(keys) and keys[-1] in _BEFORE_A_NOUN
        *_, verb, before = "", "", *keys[: len(keys) - has_article]
        if before in _MAKING or (verb in _MAKING and before in _PARTITIVES):
            return "FAIRE"
        return "AU" if before == "A" and has_article else before

    def _is_own_plural(self, head: Unit) -> bool:
        """Échecs is a game, and asks for no failure."""
        names = (word_space.name_of(part.node) for part in head.parts[:1])
        return head.words[0].is_plural and head.text.lower() in names

    def _head(self, words: list[Word], *, is_listed: bool) -> tuple[Unit, list[Word]]:
        """The longest kind that opens the phrase, short of all of it; or else its first unit."""
        first, second = words[0], words[min(1, len(words) - 1)]
        if first.part_of_speech == "adjective" and second.joint is Joint.NONE and second != first:
            noun = second._replace(part_of_speech="noun")
            if find_kind(noun.text):  # Petits animaux
                return self._unit([noun], find_kind(noun.text)), [first, *words[2:]]
        spans = [*self._spans(words)]
        length, kind = len(spans[0]), find_kind(key_of(spans[0]))
        if length == len(words) > 1 and (is_listed or not kind) and find_kind(first.text):
            length, kind = 1, find_kind(first.text)  # Fromages de chèvre
        for end in accumulate(map(len, spans[:-1] if is_listed else spans)):
            longer = find_kind(key_of(words[:end]))
            if longer and longer.is_curated and words[end - 1].part_of_speech != "verb":
                length, kind = end, longer
        return self._unit(words[:length], kind), words[length:]

    def _narrowing(self, words: list[Word], *, of_a_kind: bool) -> tuple[Unit, ...]:
        def traits(span: Sequence[Word]) -> Iterator[Kind | None]:
            key = key_of(word._replace(is_denied=False) for word in span)
            yield find_kind(f"{THING} {key}")
            yield find_kind(TRAIT + key.removeprefix("se ")) if of_a_kind else None
            yield find_kind(key) if span[0].is_denied else None  # Sans viande: no steak

        if len(words) > 1 and any(listed := [*traits(words)][:1]):  # qui vit dans l’eau
            return (self._unit(words, *listed, *traits(words)),)
        units: list[Unit] = []
        spans, opening = [*self._spans(words)], None
        for span, following in zip_longest(spans, spans[1:]):
            unit, opening = self._unit(span, *traits(span))._replace(opening=opening), None
            if following and _only_opens(span, following[0]):
                opening = unit
                continue
            if units and span[0].joint is Joint.CHOICE and self._is_either(units[-1], span[0]):
                last = units.pop()
                words, parts = [*last.words, *unit.words], last.parts + unit.parts
                unit = Unit(f"{last.text}, {unit.text}", (*words,), parts, last.kinds + unit.kinds)
            units.append(unit)
        return tuple(units[:_MOST_NARROWING])

    def _is_either(self, last: Unit, word: Word) -> bool:
        """Ronds et rouges asks for both; rouges ou verts and de mer et de rivière for either."""
        keys = [token.key for token in self._tokens[last.words[-1].place + 1 : word.place]]
        is_same = last.is_denied == word.is_denied
        return is_same and (word.part_of_speech == "noun" or "OU" in keys)

    def _spans(self, words: Sequence[Word]) -> Iterator[list[Word]]:
        """The words, with those of each fixed expression together: tableau périodique."""
        start = 0
        while start < len(words):
            runs = (
                list(words[start:end])
                for end in range(min(len(words), start + _LONGEST_UNIT), start + 1, -1)
            )
            span = next((run for run in runs if self._node(run)), [words[start]])
            yield span
            start += len(span)

    def _node(self, words: Sequence[Word]) -> Part | None:
        start, end, tokens = words[0].place, words[-1].place + 1, self._tokens
        if words[0].text == THING:
            return self._node(words[1:]) if len(words) > 2 else None
        verb = words[0].text if words[0].part_of_speech == "verb" else None
        if verb and len(self._words) > 1:
            return find_action(tokens[start + 1 : end], verb)
        for place in range(max(0, start - 2), start):  # fait du bruit
            if tokens[place].key in ("FAIT", "FONT"):
                return find_action(tokens[place + 1 : end], "faire") or self._part(start, end)
        gap = opens_with(tokens, start, "EN") or opens_with(tokens, start, "SOUS")
        if gap and end - start == 1:  # en bois, sous terre
            return self._part(start - gap, end) or self._part(start, end)
        return self._part(start, end)

    def _part(self, start: int, end: int) -> Part | None:
        is_alone = len(self._words) < 2 or end - start == len(self._tokens)
        return find_part(self._theme, self._tokens[start:end], is_alone=is_alone)

    def _unit(self, words: Sequence[Word], *kinds: Kind | None) -> Unit:
        start, end = words[0].place, words[-1].place + 1
        whole = self._node(words)
        found = [whole] if whole else [self._node([word]) for word in words if len(words) > 1]
        parts = [part for part in found if part]
        if words[0].part_of_speech == "adjective" and len(self._words) > 1:
            parts = [part.as_adjective() for part in parts]
        if not parts and kinds and kinds[0] and (node := word_space.find(kinds[0].name)):
            parts = [Part.of(node)]
        text = _typed(self._tokens[start:end])
        known = tuple(dict.fromkeys(filter(None, kinds)))
        return Unit(text, tuple(words), tuple(parts), known, None, self._preposition(words[0]))
