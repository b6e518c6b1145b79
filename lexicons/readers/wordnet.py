"""WordNet's concepts, with the words for them in several languages."""

from collections import defaultdict
from functools import cache
from pathlib import PurePosixPath

from lexicons import sources

LANGUAGES = {"fr": "fra", "en": "eng", "es": "spa", "de": "deu", "it": "ita", "pt": "por"}
# The languages whose own wordnet has a licence that fits.
_OWN_WORDNETS = ("ita", "spa")
_PARTS_OF_SPEECH = {"n": "noun", "a": "adjective", "s": "adjective", "v": "verb", "r": "adverb"}


@cache
def _files() -> dict[str, str]:
    """All in one pass, because the archive takes minutes to read."""
    patterns = [f"*/extended_omw/wikt/wn-wikt-{code}.tab" for code in LANGUAGES.values()]
    english = ("*.exc", "LICENSE", "index.sense", "data.noun")
    patterns += [f"*/corpora/wordnet/{name}" for name in english]
    patterns += [f"*/corpora/omw/{code}/wn-data-{code}.tab" for code in _OWN_WORDNETS]
    members = sources.members("wordnet", *patterns).items()
    return {PurePosixPath(path).name: content.decode() for path, content in members}


def licence() -> str:
    """The notice that must come with anything drawn from WordNet."""
    return " ".join(_files()["LICENSE"].split())


def part_of_speech(concept: str) -> str:
    return _PARTS_OF_SPEECH[concept[-1]]


@cache
def concepts(language: str) -> dict[str, list[str]]:
    """The words of each concept, which is named like "02084071-n"."""
    code = LANGUAGES[language]
    texts = _files()[f"wn-wikt-{code}.tab"], _files().get(f"wn-data-{code}.tab", "")
    return parse_lemmas("\n".join(texts), code)


def parse_lemmas(text: str, code: str) -> dict[str, list[str]]:
    """A row's type may name its language, and the Spanish file holds Albanian rows too."""
    words: dict[str, list[str]] = defaultdict(list)
    for line in text.split("\n"):
        cells = line.split("\t")
        if len(cells) == 3 and cells[1] in ("lemma", f"{code}:lemma") and line[0] != "#":
            words[cells[0]].append(cells[2].strip().replace("_", " "))
    return {concept: list(dict.fromkeys(listed)) for concept, listed in words.items()}


@cache
def first_senses() -> dict[tuple[str, str], str]:
    """The commonest concept of each English word and part of speech."""
    first = {}
    for line in _files()["index.sense"].splitlines():
        sense, offset, rank, _ = line.split()
        word, _, code = sense.partition("%")
        if rank == "1":
            concept = f"{offset}-{'nvara'[int(code[0]) - 1]}"
            first[word.replace("_", " "), part_of_speech(concept)] = concept
    return first


@cache
def irregular_forms() -> dict[tuple[str, str], list[str]]:
    """The forms of English words that no rule gives: mice, went, better."""
    forms = defaultdict(list)
    for name, kind in (("noun", "noun"), ("verb", "verb"), ("adj", "adjective")):
        for line in _files()[f"{name}.exc"].splitlines():
            form, *bases = (word.replace("_", " ") for word in line.split())
            for base in bases:
                forms[base, kind].append(form)
    return dict(forms)
