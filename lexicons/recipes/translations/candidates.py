"""Gathers each French word's translations, with a score for how well each is attested.

A score of 1 is a dictionary's word for the main sense. A sense weighs as much as the share of
dictionaries that bother to translate it: nine give the animal chien, two the part of a gun.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain

from demoniak_core._core.base.fold import fold_character, fold_or_none
from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.translations import LANGUAGES, PARTS_OF_SPEECH
from lexicons import curated
from lexicons.cache import cached
from lexicons.readers import wikdict, wordfreq, wordnet

Reading = tuple[str, str]  # spelling, part of speech
Scores = dict[tuple[str, str], float]  # by language and foreign spelling
Evidence = tuple[Reading, str, str, float]  # language, foreign spelling, score

_DIRECT = {"es": "fra-spa", "de": "fra-deu", "it": "fra-ita", "pt": "fra-por"}
_REVERSE = {"de": "deu-fra", "pt": "por-fra"}
# No French-English dictionary has a licence that fits, so English comes through third languages.
_ONWARD = {
    "en": ("fin-eng", "eng-fin", "eng-bul", "eng-jpn", "pol-eng", "ell-eng"),
    "es": ("deu-spa", "pol-spa", "ell-spa"),
    "de": ("fin-deu", "pol-deu", "deu-bul", "deu-ell", "deu-fin", "deu-pol", "deu-spa"),
    "it": ("fin-ita", "pol-ita", "ell-ita", "ita-bul", "ita-jpn"),
    "pt": ("fin-por", "pol-por", "ell-por"),
}
_FROM_FRENCH = (*_DIRECT.values(), "fra-fin", "fra-bul", "fra-jpn", "fra-pol", "fra-ell")
_TO_FRENCH = (*_REVERSE.values(), "fin-fra", "pol-fra", "ell-fra")
DICTIONARIES = tuple(dict.fromkeys(chain(_FROM_FRENCH, _TO_FRENCH, *_ONWARD.values())))

_MINOR_SENSE = 0.4
_LATER_SENSE = 0.4
_PIVOT_VOTE = 0.35
_BACKWARDS = 0.6
_CONFIRMED_CONCEPT = 0.5
_LONE_CONCEPT = 0.25
_ENOUGH = 0.5
WELL_ATTESTED = 0.95
_LAST_RESORT = 0.3
_IN_USE_ZIPF = 2.0
_COMMON_ZIPF = 3.3
_TWO_VOTES = 0.69
_SHARED_BY_SYNONYMS = 2
_MOST_WORDS = 3
_ARTICLE = re.compile(r"^(?:to|the|sich) ")


@cache
def candidates() -> dict[Reading, Scores]:
    """The translations that are attested well enough, after the curated corrections."""
    kept = _attested()
    _add_everyday_german(kept)
    _correct(kept)
    return {reading: words for reading, words in sorted(kept.items()) if words}


@cached()
def _attested() -> dict[Reading, Scores]:
    scores: dict[Reading, Scores] = defaultdict(dict)
    for evidence in (_direct(), _reverse(), _pivoted()):
        _add(scores, evidence)
    _add(scores, list(_through_concepts(scores)))
    return _without_strays({reading: _best(words) for reading, words in scores.items()})


def _best(words: Scores) -> Scores:
    """Weak evidence is kept for want of better, or for a word that a player might really try."""
    served = {language for (language, _), score in words.items() if score >= WELL_ATTESTED}
    return {
        word: score
        for word, score in words.items()
        if score >= _ENOUGH
        or (score >= _LAST_RESORT and (word[0] not in served or _is_common_word(*word)))
    }


def _is_common_word(language: str, spelling: str) -> bool:
    is_name = language != "de" and not spelling.islower()
    return spelling.isalpha() and not is_name and _is_in_use(language, spelling, _COMMON_ZIPF)


def _without_strays(scores: dict[Reading, Scores]) -> dict[Reading, Scores]:
    """Drop a weakly attested word that plainly translates something else.

    Polish has one word for paix and chambre, which makes room a translation of paix. But room
    belongs to chambre, and the dictionaries give chambre and paix no translation in common.
    """
    sure = {
        reading: {word for word, score in words.items() if score >= WELL_ATTESTED}
        for reading, words in scores.items()
    }
    owners = defaultdict(list)
    for reading, words in sure.items():
        for word in words:
            owners[word].append(reading)

    def belongs(word: tuple[str, str], reading: Reading) -> bool:
        needed = min(_SHARED_BY_SYNONYMS, len(sure[reading]) // 2)
        return word not in owners or any(
            len(sure[owner] & sure[reading]) >= needed for owner in owners[word]
        )

    return {
        reading: {
            word: score
            for word, score in words.items()
            if score >= _TWO_VOTES or belongs(word, reading)
        }
        for reading, words in scores.items()
    }


def _add(scores: dict[Reading, Scores], evidence: Iterator[Evidence] | list[Evidence]) -> None:
    """Sum the sources. Within one, only the best mention of a word counts."""
    best: dict[tuple[Reading, str, str], float] = {}
    for (french, kind), language, foreign, score in evidence:
        spelling = _ARTICLE.sub("", foreign.replace("’", "'"))
        if kind in PARTS_OF_SPEECH and _is_playable(spelling) and fold_or_none(french):
            name = ((plain(french), kind), language, spelling)
            best[name] = max(score, best.get(name, 0))
    for (reading, language, spelling), score in best.items():
        scores[reading][language, spelling] = scores[reading].get((language, spelling), 0) + score


def _is_playable(spelling: str) -> bool:
    return (
        len(fold_or_none(spelling) or "") > 1
        and None not in map(fold_character, spelling)
        and spelling.count(" ") < _MOST_WORDS
        and spelling[0].isalpha()
        and spelling[-1].isalpha()
    )


@cache
def _sense_counts() -> dict[Reading, Counter[str]]:
    counts: dict[Reading, Counter[str]] = defaultdict(Counter)
    for pair in _FROM_FRENCH:
        for headword, kind, senses in wikdict.articles(pair):
            counts[headword, kind].update({gloss for sense in senses for gloss in sense.glosses})
    return counts


def _weighted(pair: str) -> Iterator[tuple[Reading, str, float]]:
    for headword, kind, senses in wikdict.articles(pair):
        counts = _sense_counts()[headword, kind]
        most = max(counts.values(), default=1)
        for translations, glosses in senses:
            share = max((counts[gloss] / most for gloss in glosses), default=0.75)
            if share >= _MINOR_SENSE:
                for foreign in translations:
                    yield (headword, kind), foreign, min(1, share + 0.25)


def _direct() -> Iterator[Evidence]:
    for language, pair in _DIRECT.items():
        for reading, foreign, weight in _weighted(pair):
            yield reading, language, foreign, weight


def _ranked(pair: str) -> Iterator[tuple[str, str, str, float]]:
    """Headword, part of speech, translation and weight, in a dictionary of another language."""
    for headword, kind, senses in wikdict.articles(pair):
        for rank, sense in enumerate(senses):
            for translation in sense.translations:
                yield headword, kind, translation, _LATER_SENSE if rank else 1


def _reverse() -> Iterator[Evidence]:
    for language, pair in _REVERSE.items():
        mentions = list(_ranked(pair))
        rivals = Counter((foreign, kind) for foreign, kind, _, weight in mentions if weight == 1)
        for foreign, kind, french, weight in mentions:
            # One French word among three is a paraphrase, and a rare headword a special sense.
            telling = rivals[foreign, kind] < 3 and _is_in_use(language, foreign)
            yield (french, kind), language, foreign, weight * (0.6 if telling else 0.3)


def _pivoted() -> Iterator[Evidence]:
    """Each third language through which a French word leads to a foreign one gives a vote."""
    for language, pairs in _ONWARD.items():
        votes: dict[tuple[Reading, str], dict[str, float]] = defaultdict(dict)
        for pair in pairs:
            third, onward = _onward(pair, wordnet.LANGUAGES[language])
            for reading, pivot, weight in _first_legs(third):
                for foreign, onward_weight in onward.get((_unstressed(pivot), reading[1]), ()):
                    vote = votes[reading, foreign]
                    vote[third] = max(vote.get(third, 0), weight * onward_weight)
        for (reading, foreign), vote in votes.items():
            yield reading, language, foreign, _PIVOT_VOTE * sum(vote.values())


@cache
def _first_legs(third: str) -> list[tuple[Reading, str, float]]:
    legs = list(_weighted(f"fra-{third}"))
    if f"{third}-fra" in _TO_FRENCH:
        # These also reach the words that the French Wiktionary has no translations for.
        for pivot, kind, french, weight in _ranked(f"{third}-fra"):
            legs.append(((french, kind), pivot, weight * _BACKWARDS))
    return legs


def _onward(pair: str, target: str) -> tuple[str, dict[Reading, list[tuple[str, float]]]]:
    """The third language of a dictionary, and what each of its words leads to."""
    backwards = pair.startswith(target)
    onward = defaultdict(list)
    for headword, kind, translation, weight in _ranked(pair):
        pivot, foreign = (translation, headword) if backwards else (headword, translation)
        onward[_unstressed(pivot), kind].append((foreign, weight))
    return pair[4:] if backwards else pair[:3], onward


def _unstressed(word: str) -> str:
    """Bulgarian is written with stress marks in some entries only."""
    return unicodedata.normalize("NFC", word).replace("\u0301", "")


def _through_concepts(scores: dict[Reading, Scores]) -> Iterator[Evidence]:
    """A concept counts in full when the dictionaries agree with it in most of its languages."""
    members: dict[str, list[tuple[str, str]]] = defaultdict(list)
    concepts_of = defaultdict(list)
    for language in ("fr", *LANGUAGES):
        for concept, words in wordnet.concepts(language).items():
            for word in words:
                concepts_of[language, plain(word), wordnet.part_of_speech(concept)].append(concept)
                if language != "fr" and _is_in_use(language, word):
                    members[concept].append((language, word))
    listed = [(word, kind) for language, word, kind in concepts_of if language == "fr"]
    for reading in dict.fromkeys([*scores, *listed]):
        known = scores.get(reading, {})
        sure = [word for word, score in known.items() if score >= WELL_ATTESTED]
        own = concepts_of.get(("fr", *reading), [])
        reached = [concept for word in sure for concept in concepts_of.get((*word, reading[1]), ())]
        for concept in dict.fromkeys(own + reached):
            agreeing = {word[0] for word in members[concept] if word in sure}
            comparable = {word[0] for word in members[concept]} & {word[0] for word in sure}
            confirmed = len(agreeing) >= max(0.7 * len(comparable), 0 if concept in own else 2)
            if confirmed or concept in own:
                likely = confirmed or len(agreeing) >= 2 or (len(agreeing) == 1 and len(own) <= 3)
                for member in members[concept]:
                    full = likely and (member in known or _means_first(member, concept))
                    full = full and (concept in own or len(agreeing) >= 3)
                    yield reading, *member, _CONFIRMED_CONCEPT if full else _LONE_CONCEPT


def _is_in_use(language: str, word: str, least: float = _IN_USE_ZIPF) -> bool:
    zipf = wordfreq.zipf(language)
    return all(zipf.get(part, 0) >= least for part in re.split("[ -]", word.casefold()))


def _means_first(word: tuple[str, str], concept: str) -> bool:
    """English lists every synonym, so there the concept must be the word's commonest sense."""
    language, spelling = word
    first = wordnet.first_senses().get((spelling.lower(), wordnet.part_of_speech(concept)))
    return language != "en" or first == concept


@cache
def everyday_german() -> dict[Reading, list[str]]:
    listed = defaultdict(list)
    for line in curated.read("translations/german"):
        for word in line.items:
            listed[plain(line.head), "adjective" if word.islower() else "noun"].append(word)
    return dict(listed)


def _add_everyday_german(scores: dict[Reading, Scores]) -> None:
    for reading, words in everyday_german().items():
        known = scores.setdefault(reading, {})
        for word in words:
            known["de", word] = max(_TWO_VOTES, known.get(("de", word), 0))


def _correct(scores: dict[Reading, Scores]) -> None:
    for line in curated.read("translations/corrections"):
        spelling, _, kind = line.head.partition("/")
        words = scores.setdefault((plain(spelling), kind or "noun"), {})
        for change in (item.replace("’", "'") for item in line.items):
            if change.startswith("-"):
                struck = [word for word in words if word[1] == change[1:]]
                if not struck:
                    raise curated.ListError(f"{line.place}: {line.head} has no {change[1:]}")
                for word in struck:
                    del words[word]
            elif change.startswith("="):
                words.update(scores[plain(change[1:]), kind or "noun"])
            else:
                language, _, foreign = change.partition(" ")
                if language not in LANGUAGES:
                    raise curated.ListError(f"{line.place}: cannot read {change}")
                words[language, foreign] = max(1, words.get((language, foreign), 0))
