"""Reads what a theme asks of a word's letters: Mots en -ette, Animaux de cinq lettres."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from demoniak_core._core.base.fold import fold_character
from demoniak_core._lexicon.records import french_keys
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._text import Text


class Spelling(NamedTuple):
    """A word must have from `least` to `most` of the `pieces`, or of tiles if there is no piece."""

    pieces: tuple[str, ...]
    at_start: bool
    at_end: bool
    least: int
    most: int
    said: Text  # of a word that does: commence par B


class Rhyme(NamedTuple):
    """`sound` is a word or an ending, as typed."""

    sound: str
    is_ending: bool
    is_denied: bool
    said: Text


class Letters(NamedTuple):
    """`rest` is the theme without what it says of letters."""

    spellings: tuple[Spelling, ...]
    rhymes: tuple[Rhyme, ...]
    rest: str

    @property
    def rules(self) -> tuple[Spelling | Rhyme, ...]:
        return (*self.spellings, *self.rhymes)


_VOWELS, _CONSONANTS = "AEIOUY", "BCDFGHJKLMNPQRSTVWXZ"
_CLASSES = {
    "VOYELLE": (tuple(_VOWELS), Text("une voyelle", "a vowel")),
    "CONSONNE": (tuple(_CONSONANTS), Text("une consonne", "a consonant")),
}
_NUMERALS = "UN DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX ONZE DOUZE TREIZE QUATORZE QUINZE"
_NUMBERS = [*_NUMERALS.split(), "SEIZE"]
_MOST_RULES = 8
_LONGEST_ENDING = 4  # of those that are words too: Mots en -eau, but not Mots en anglais
_MARGINS = " -'"

# The patterns read the theme's outline, which has its tiles, digits, hyphens and commas.
_CUE = r"LETTRE|VOYELLE|CONSONNE|COMMEN[CS]|DEBUT|FINI|TERMIN|CONT[EI]|COMPORT|\bRIM|FIXE|INITIALE"
_CUE += r"|\bEN\b|\bSANS\b|\bAVEC\b|\bON?T\b|\bAYANT\b|^\W*-|-\W*$"
_N = rf"(?:\d{{1,2}}|UNE|{'|'.join(_NUMBERS)})\b"
_WHO = r"(?:\b(?:QUI|ET|MAIS|EN) )*(?:\b(?:NE|N) )?(?:\b(?:DOIT|DOIVENT) )?(?:\bSE )?"
_NOT = r"(?P<not> PAS| JAMAIS)?"
_NAMED = r"(?:(?:(?:LA|LES|UNE) )?(?:LETTRES?|SYLLABE) |UNE? (?=[A-Z]))?"
_PIECE = r"-? ?[A-Z]+\b-?"
_OTHER_PIECE = rf"(?: ?, ?| OU )(?:PAR |EN )?{_NAMED}{_PIECE}(?= ?,| OU | ET |\W*$)"
_PIECES = rf"(?P<pieces>{_NAMED}{_PIECE}(?:{_OTHER_PIECE})*)"
_ONE = r"(?:VOYELLE|CONSONNE|[A-Z])S?\b(?! [A-Z]{3,}(?<!QUI)\b)"
_HAVING = r"(?:AVEC|AYANT|ONT|A)"


def read_letters(text: str) -> Letters:
    outline, places = _outline(text)
    if not re.search(_CUE, outline):
        return Letters((), (), text)
    found: list[Spelling | Rhyme] = []
    kept = list(text)
    for pattern, read in _patterns():
        for match in pattern.finditer(outline):
            typed = text[places[match.start()] : places[match.end() - 1] + 1]
            if len(found) < _MOST_RULES and (rules := list(read(match, typed))):
                found += rules
                start, end = match.span()
                outline = outline[:start] + "," * (end - start) + outline[end:]
                kept[places[start] : places[end - 1] + 1] = " " * len(typed)
    spellings = tuple(rule for rule in found if isinstance(rule, Spelling))
    return Letters(spellings, tuple(r for r in found if isinstance(r, Rhyme)), "".join(kept))


def _outline(text: str) -> tuple[str, list[int]]:
    """The text in tiles, and where each of them was typed."""
    outline, places = "", []
    for place, character in enumerate(text):
        drawn = fold_character(character)
        if not drawn and "\u0300" <= character <= "\u036f":
            continue
        if character in "-‐‑–—…":
            drawn = "-"
        elif not drawn:
            drawn = character if character in ",0123456789" else " " * (outline[-1:] != " ")
        outline += drawn
        places += [place] * len(drawn)
    return outline, places


_Reader = Callable[[re.Match[str], str], Iterator[Spelling | Rhyme]]


@cache
def _patterns() -> list[tuple[re.Pattern[str], _Reader]]:
    """Compiled on first use: few themes get this far."""
    bound = r"(?:(?P<bound>PLUS DE|MOINS DE|AU MOINS|AU PLUS|AU MAXIMUM|AU MINIMUM|EXACTEMENT) )?"
    holding = r"(?:CONT(?:IEN|EN)\w+|COMPORT\w+)"
    patterns = (
        (
            rf"{_WHO}(?:\b(?:DE|D|EN|ENTRE|{_HAVING}|{holding}) )*\b{bound}(?P<first>{_N})"
            rf"(?: ?(?:A|OU|ET|-) ?(?P<last>{_N}))? ?LETTRES\b(?! DOUBL| IDENT)"
            r"(?: (?P<end>(?:OU|ET|AU) (?:PLUS|MOINS)|(?:AU )?M(?:AX|IN)I?(?:MUM)?)\b)?",
            _length,
        ),
        (rf"{_WHO}\bRIM(?:E|ES|ENT|ANT|ER){_NOT} (?P<how>AVEC|EN) (?:LE MOT )?{_PIECES}", _rhyme),
        (
            rf"{_WHO}\b(?:COMMEN[CS]|DEBUT)\w* ET (?:SE )?(?:FINI|TERMIN)\w* PAR {_PIECES}",
            _both_ends,
        ),
        (rf"{_WHO}\b(?:COMMEN[CS]|DEBUT|DEMARR)\w*{_NOT} (?:PAR|AVEC) {_PIECES}", _start),
        (rf"{_WHO}\b(?:FINI|TERMIN)\w*{_NOT} (?:PAR|EN|AVEC) {_PIECES}", _end),
        (rf"\b(?:INITIALE|PREMIERE LETTRE|PREFIXE)(?: EST| EN)? {_PIECES}", _start),
        (rf"\b(?:DERNIERE LETTRE|TERMINAISON|SUFFIXE)(?: EST| EN)? {_PIECES}", _end),
        (
            rf"{_WHO}(?:\b(?:(?P<not>SANS)|{_HAVING}|{holding}) )?(?:UNE |DES )?\b"
            r"(?:DOUBLES? (?P<before>LETTRE|CONSONNE|VOYELLE|[A-Z])S?\b"
            r"|(?P<after>LETTRE|CONSONNE|VOYELLE)S? (?:RE)?DOUBLE\w*)",
            _doubled,
        ),
        (
            rf"{_WHO}\b(?:(?P<without>SANS)|{_HAVING}|(?P<holding>{holding})){_NOT}(?: DE| D)? "
            rf"{bound}(?:(?P<count>{_N}|AUCUNE?) (?:FOIS |SEULE? )?)?"
            r"(?P<named>(?:LA |LES )?(?:LETTRES?|SYLLABE) )?"
            rf"(?P<pieces>{_PIECE}(?:(?: ?, ?| (?:OU|ET|NI) )(?:UN |DE |SANS )?{_ONE})*)",
            _holding,
        ),
        (rf"(?:\bEN |^ ?(?=-|[A-Z]+-\W*$)){_PIECES}", _affix),
        (r"(?:\bLA )?\bLETTRE (?P<pieces>[A-Z])(?=\W*$)", _start),
    )
    return [(re.compile(pattern), read) for pattern, read in patterns]


def _number(word: str) -> int:
    return int(word) if word.isdigit() else 1 if word == "UNE" else _NUMBERS.index(word) + 1


def _range(count: int, bound: str) -> tuple[int, int]:
    if bound in ("PLUS DE", "AU MOINS", "OU PLUS", "ET PLUS") or "MIN" in bound:
        return count + (bound == "PLUS DE"), MAX_WORD_TILES
    if bound and bound != "EXACTEMENT":
        return 0, count - (bound == "MOINS DE")
    return count, count


def _how_many(least: int, most: int) -> Text:
    if least == most:
        return Text(str(least), str(least))
    if most == MAX_WORD_TILES:
        return Text(f"au moins {least}", f"at least {least}")
    if least == 0:
        return Text(f"au plus {most}", f"at most {most}")
    return Text(f"de {least} à {most}", f"{least} to {most}")


def _length(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    if re.match(r"\s*LES\b", match.string) and not match.string[match.end() :].strip():
        return  # Les 26 lettres
    least, most = _range(_number(match["first"]), match["bound"] or match["end"] or "")
    if match["last"]:
        least, most = sorted((_number(match["first"]), _number(match["last"])))
    count = _how_many(least, most)
    said = Text(f"compte {count.fr} lettres", f"has {count.en} letters")
    yield Spelling((), False, False, least, most, said)


def _words(match: re.Match[str]) -> list[str]:
    """The last word of each choice: la lettre B ou un C."""
    choices = re.split(r",| (?:OU|ET|NI) ", match["pieces"])
    return [choice.replace("-", " ").split()[-1][:MAX_WORD_TILES] for choice in choices]


def _pieces(words: list[str]) -> tuple[tuple[str, ...], Text]:
    read = [_CLASSES.get(word.removesuffix("S"), ((word,), Text(word, word))) for word in words]
    said = Text(" ou ".join(text.fr for _, text in read), " or ".join(text.en for _, text in read))
    return tuple(piece for pieces, _ in read for piece in pieces), said


def _is_denied(match: re.Match[str]) -> bool:
    return any(match.groupdict().get(group) for group in ("not", "without"))


def _start(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    pieces, what = _pieces(_words(match))
    wanted = not _is_denied(match)
    fr, en = ("commence", "starts") if wanted else ("ne commence pas", "does not start")
    said = Text(f"{fr} par {what.fr}", f"{en} with {what.en}")
    yield Spelling(pieces, True, False, wanted, wanted * MAX_WORD_TILES, said)


def _end(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    pieces, what = _pieces(_words(match))
    wanted = not _is_denied(match)
    fr, en = ("finit", "ends") if wanted else ("ne finit pas", "does not end")
    said = Text(f"{fr} par {what.fr}", f"{en} in {what.en}")
    yield Spelling(pieces, False, True, wanted, wanted * MAX_WORD_TILES, said)


def _both_ends(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    if _words(match) != ["LA"]:  # la même lettre
        yield from (*_start(match, typed), *_end(match, typed))


def _affix(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    """En B and en pré- say how a word starts; en -ette how it ends; en bois neither."""
    written, word = match["pieces"].strip(), _words(match)[0]
    before, after = match.string[: match.start()], match.string[match.end() :]
    if re.match(r"[A-Z]| (?!ET |QUI |DE |AVEC |SANS )[A-Z]", after):
        return
    is_about_words = re.search(r"\b(?:MOT|VERBE|ADJECTIF|ADVERBE|NOM)S?\W*$", before)
    if written.startswith("-"):
        yield from _end(match, typed)
    elif written.endswith("-") or len(word) == 1:
        yield from _start(match, typed)
    elif is_about_words and (len(word) <= _LONGEST_ENDING or not french_keys().has_key(word)):
        yield from _end(match, typed)


def _doubled(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    word = match["before"] or match["after"]
    letters, what = _pieces([word])
    if word == "LETTRE":
        letters, what = tuple(_VOWELS + _CONSONANTS), Text("une lettre", "a letter")
    wanted = not _is_denied(match)
    fr, en = ("double", "doubles") if wanted else ("ne double pas", "does not double")
    said = Text(f"{fr} {what.fr}", f"{en} {what.en}")
    pieces = tuple(2 * letter for letter in letters)
    yield Spelling(pieces, False, False, wanted, wanted * MAX_WORD_TILES, said)


def _holding(match: re.Match[str], typed: str) -> Iterator[Spelling]:
    words, after = _words(match), match.string[match.end() :]
    is_letter = len(words[0]) == 1 or words[0].removesuffix("S") in _CLASSES
    is_about_words = re.search(r"\bMOTS?\W*$", match.string[: match.start()])
    is_syllable = is_about_words and (match["holding"] or len(words[0]) <= _LONGEST_ENDING)
    goes_on = re.match(r" ?(?!ET |QUI |DE |MAIS |EN )[A-Z]", after)  # avec l’eau, sans s’arrêter
    if goes_on or not (is_letter or is_syllable or match["named"]):
        return
    least, most = 1, MAX_WORD_TILES
    if _is_denied(match) or (match["count"] or "").startswith("AUCUN"):
        least = most = 0
    elif match["count"] and (match["bound"] or _number(match["count"]) > 1 or " SEUL" in match[0]):
        least, most = _range(_number(match["count"]), match["bound"] or "")
    for choice in [words] if " OU " in match["pieces"] else [[word] for word in words]:
        pieces, what = _pieces(choice)
        said = Text(f"contient {what.fr}", f"holds {what.en}")
        if most == 0:
            said = Text(f"ne contient pas {what.fr}", f"does not hold {what.en}")
        elif (least, most) != (1, MAX_WORD_TILES):
            count = _how_many(least, most)
            said = Text(f"contient {count.fr} fois {what.fr}", f"{said.en}, {count.en} times")
        yield Spelling(pieces, False, False, least, most, said)


def _rhyme(match: re.Match[str], typed: str) -> Iterator[Rhyme]:
    if len(_words(match)) == 1:
        sound = re.split(r"[\s«“\"'’-]+", typed.strip(_MARGINS))[-1].lower()
        is_denied = _is_denied(match)
        fr, en = ("ne rime pas", "does not rhyme") if is_denied else ("rime", "rhymes")
        said = Text(f"{fr} avec « {sound} »", f"{en} with '{sound}'")
        yield Rhyme(sound, match["how"] == "EN" or match["pieces"][0] == "-", is_denied, said)
