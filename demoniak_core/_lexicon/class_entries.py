"""The words that an entry names, as vocabulary lists write them: `un(e) élève`, `grand(e)`."""

import re

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon import records
from demoniak_core._lexicon.entry import Entry, tidy_spelling
from demoniak_core._text import Text

TAG = (
    r"(?i:nom|noun|n[cmfp]|npr|propn|ver|verbe?|vb|adj|adjectif|adjective|adv|adverbe?|pr[eé]p?"
    r"|pr[eé]position|pro|pron|pronom|d[eé]t|d[eé]terminant|[cs]?conj|conjonction|ono|interj|intj"
    r"|interjection|subst|substantif|v[it]|adp|aux|num|loc|masc|masculin|f[eé]m|f[eé]minin|pl|inv"
    r"|[nvmf])(?![a-zé])(?:[.:+_]\S*+)?+"
)
BULLET = r"(?:[-–—•*·▪◦→]|\d{1,7}[.)]|\d{1,7} [-–])\s+"

GARBLED = Text(
    "accents mal lus ; enregistrez le fichier en UTF-8",
    "its accents are garbled; save the file as UTF-8",
)

# No word has these: thÈ, Çlève, búuf, h“pital, ƒTAPE, CAF…, PARAëT. Caps Lock does give CAFé.
_MISPLACED = re.compile(
    r"[a-zß-ÿ][À-ÞŒŽ]|Ç[b-np-tv-z]|úu|Ã\W|[ƒ‚]|[A-Z]{2}…|…[A-Z]{2}|[A-Za-z][«»“”][A-Za-z]"
)
_AMONG_CAPITALS = re.compile("[A-Z][ß-ÿ‘][A-Z]|[A-Z]{2}[ß-ÿ]|[ß-ÿ][A-Z]{2}")
_TAGS = re.compile(rf"{TAG}(?: +(?:{TAG}|propre|commun|qualificatif))*+|ART|CON")
_SEPARATOR = re.compile(r'[,;|/\t\n"«»“”]')
_NOTE = re.compile(r"\(([^()]*)\)|\[[^\[\]]*\]|[·⋅•](\w+)|(?<=\w{3})\.(e|e\.?s)\b")
_FINAL_TAG = re.compile(
    r" (?:(?:n|v|adj|adv|nm|nf|loc|prép)\.|(?<=[a-zß-ÿœ] )(?:NOM|VER|ADJ|ADV)\b).*"
    r"|(?: à| de)? (?:qq?n|qq?ch)\b.*|(?<=er|ir|re) (?:à|de)$"  # parler à qqn
)
_DOUBLE_ARTICLE = re.compile(r"(?i)\b(un|le|du|ils?) ?(?:/|,|ou) ?(?:une|la|de la|elles?) ")
_ARTICLE = re.compile(
    r"(?i:(?:de la|les?|la|une?|des|du|se) |(?:de l|l|s)['’] ?)(?=\w)"
    r"|(?:(?:mon|ma|mes|je|tu|ils?|elles?|on|nous|vous) |j['’])(?=[a-zß-ÿœ]++$)"
)
_PLAIN = re.compile(r"(?:[A-ZÀ-ÞŒ]?[a-zß-ÿœ]++(?:[-'’ ](?=\w)|\Z))++")
_LONGEST_ENDING = 6


def is_tag(cell: str) -> bool:
    """Whether it is a part of speech, such as `n.f.` or `verbe`."""
    return _TAGS.fullmatch(cell.strip("()")) is not None


def is_garbled(text: str) -> bool:
    """Whether it has a letter or a sign where no word has one."""
    if _AMONG_CAPITALS.search(text) and text not in records.french_keys():
        return True
    return bool(_MISPLACED.search(text)) and all(each.spelling != text for each in _readings(text))


def words_named(entry: str) -> list[str]:
    """Each word of an entry, as typed. What no rule explains is left, for the caller to judge."""
    is_plain = entry.isalpha() or (_PLAIN.fullmatch(entry) and not _ARTICLE.match(entry))
    if (
        is_plain
        or is_garbled(entry)
        or any(reading.spelling == entry for reading in _readings(entry))
    ):
        return [entry]
    text = re.sub(r"\\([-,.'’ /+:])", r"\1", re.sub("^" + BULLET, "", entry.strip()))
    text = re.sub(r"^\[([^\[\]]*)\]$|^\(([^()]*)\)$", r"\1\2", text)
    text = re.sub(r"(?i)\b(un)(?:\(e\)|[·⋅•.]e) ", r"\1 ", text)
    # Notes may hold commas, so they wait outside while the entry is cut.
    notes = iter([note[1] or note[2] or note[3] or "" for note in _NOTE.finditer(text)])
    text = _DOUBLE_ARTICLE.sub(r"\1 ", _NOTE.sub("()", text))
    words: list[str] = []
    *pieces, last = _SEPARATOR.split(text)
    for piece in pieces + (last.split(" et ") if pieces and not _readings(last) else [last]):
        own_notes = [next(notes, "").strip() for _ in range(piece.count("()"))]
        word = _bare(piece.replace("()", ""))
        if words and _is_ending(word) and (form := _with_ending(words[-1], word)):
            words.append(form)
        elif word and not (words and "." in piece and is_tag(piece.strip())):
            words += _without_article(word)
            words += [*filter(None, (_with_ending(words[-1], note) for note in own_notes))]
    return words or [entry]


def house_words_named(entry: str) -> list[str]:
    """In a house, an entry in guillemets is one word, whatever its article or its commas."""
    whole = re.fullmatch(r"«[«\s]*+([^«»]++)[»\s]*»", entry)
    return [whole[1].strip()] if whole else words_named(entry)


def are_forms(word: str, other: str) -> bool:
    """Whether two cells are one entry: `heureux` with `heureuse`, or with `-euse`."""
    ending = _without_article(other)[-1]
    return word != other and _with_ending(_without_article(word)[-1], ending) is not None


def _without_article(text: str) -> list[str]:
    """`un cartable` names cartable, and `se laver` laver. Le Havre keeps its article."""
    if not (article := _ARTICLE.match(text)):
        return [text]
    rest = text[article.end() :]
    listed = [entry.spelling for entry in _readings(text) if _ARTICLE.match(entry.spelling)]
    # In lower case, `le havre` is a haven; `la rochelle` can only be the town.
    if rest[0].islower() and any(not entry.is_name for entry in _readings(rest)):
        listed = [spelling for spelling in listed if spelling[1:] == text[1:].replace("'", "’")]
    if listed:
        return [text]
    if text[0] == "L" and rest[0].isupper() and not rest.isupper():
        # Les Abymes is a town. La Seine may only be first on its line.
        return [text, rest] if _readings(rest) else [text]
    return [rest]


def _bare(piece: str) -> str:
    """Without tags and final punctuation, though S.N.C.F. keeps its last stop."""
    word = (
        _FINAL_TAG.sub("", " ".join(piece.split()).strip("[]"))
        .removeprefix("**")
        .removesuffix("**")
    )
    if len(word) > 2 and word[0] in "'‘" and word[-1] in "'’":
        word = word[1:-1]
    short = word.rstrip("!?…. ")
    return word if word.endswith(".") and short[-2:-1] == "." else short


def _is_ending(piece: str) -> bool:
    return piece.startswith("-") or len(piece) < 4 or piece in ("euse", "rice", "trice", "ière")


def _with_ending(word: str, ending: str) -> str | None:
    """The form of a word that an ending stands for: acteur and `trice` give actrice."""
    ending = ending.lstrip("-")
    if not (ending.isalpha() and word[-1:].isalpha()):
        return None
    readings = _readings(word)
    if not readings:
        return word + ending if ending.lower() in ("e", "s", "es", "x", "ne", "le", "te") else None
    # After a verb, `se` is its pronoun and `à` its preposition.
    lemmas = {e.lemma for e in readings if e.part_of_speech != "verb" or e.spelling != e.lemma}
    stems = (word[: len(word) - cut] for cut in range(min(len(word), _LONGEST_ENDING)))
    for form in (*(stem + ending for stem in stems), ending):
        spelt = tidy_spelling(form).lower()
        if spelt != word.lower() and any(
            entry.lemma in lemmas and entry.spelling == spelt for entry in _readings(form)
        ):
            return form
    return None


def _readings(text: str) -> tuple[Entry, ...]:
    return records.entries(fold_or_none(text) or "")
