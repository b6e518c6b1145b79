"""Forms of listed expressions that the packs leave out: prend la fuite, championne du monde."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, product, takewhile

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.own_entries import EntriesOf

_WORD = re.compile(r"([^\W\d_]+)")
_BEFORE_A_VERB = re.compile("SE?|EN|Y|NE?|L|LE|LA|LES")
# What follows one of these does not agree with the head.
_ENDS_THE_HEAD = re.compile("D|DE|DU|DES|A|AU|AUX|EN|ET|PAR|POUR|SANS|SUR|SOUS|DANS|COMME|TOUTE?S?")
_LONGEST_HEAD = 3
_COUNTED = 0.4  # how far behind its singular a plural may be, on the Zipf scale
_A = Entry("a", "avoir", Kind.COMMON, part_of_speech="verb")  # one tile, so no key

# By its place, each word that differs: as it is meant, and as the listed expression has it.
_Changes = dict[int, tuple[str, str]]


def inflected_expression(entries_of: EntriesOf, typed: str) -> tuple[str, Entry] | None:
    """The key of the expression whose verb this text conjugates, or whose head it makes feminine
    or plural, or whose complement it gives the other number; and the entry that the text would
    have. A verb may be laid without its pronoun.
    """
    words = _WORD.findall(unicodedata.normalize("NFC", typed).lower())
    for pronoun in ("", "se ", "s’") if len(words) > 1 else ():
        if found := _find([*_WORD.findall(pronoun), *words], entries_of):
            key, entry = found
            return key, entry._replace(spelling=entry.spelling.removeprefix(pronoun))
    return None


def _find(words: list[str], entries_of: EntriesOf) -> tuple[str, Entry] | None:
    keys = [*map(_key, words)]
    verbal = ((changes, True) for changes in _conjugations(words, entries_of))
    heads, complements = [{}, *_agreements(words, entries_of)], _other_number(words, entries_of)
    nominal = ((head | rest, False) for rest in ({}, *complements) for head in heads if head | rest)
    for changes, is_verb in chain(verbal, nominal):
        listed = [_key(changes[i][1]) if i in changes else key for i, key in enumerate(keys)]
        for entry in entries_of("".join(listed)):
            pieces = _WORD.split(entry.spelling)
            if (
                entry.kind is Kind.EXPRESSION
                and not (is_verb and entry.part_of_speech == "noun")  # pouvoir d’achat
                and [*map(_key, pieces[1::2])] == listed
                and all(pieces[2 * i + 1] == base for i, (_, base) in changes.items())
            ):
                for i, (meant, _) in changes.items():
                    pieces[2 * i + 1] = meant
                return "".join(listed), entry._replace(spelling="".join(pieces))
    return None


def _key(word: str) -> str:
    return fold_or_none(word) or ""


def _readings(word: str, entries_of: EntriesOf) -> Sequence[Entry]:
    found = (_A,) if word == "a" else entries_of(_key(word))
    return sorted(found, key=lambda entry: entry.spelling != word)


def _conjugations(words: list[str], entries_of: EntriesOf) -> Iterator[_Changes]:
    place = len([*takewhile(_BEFORE_A_VERB.fullmatch, map(_key, words[:-1]))])
    for entry in _readings(words[place], entries_of):
        if entry.part_of_speech == "verb":
            yield {place: (entry.spelling, entry.lemma)}


def _other_number(words: list[str], entries_of: EntriesOf) -> Iterator[_Changes]:
    """French has jus de pomme and jus de pommes, but no plural for what is not counted: terre."""
    *_, before, last = words
    for entry in _readings(last, entries_of) if before in ("de", "d") else ():
        forms = (entry.lemma, entry.lemma + "s", entry.lemma + "x")
        nouns = [
            each
            for form in forms
            for each in entries_of(_key(form))
            if (each.spelling, each.lemma, each.part_of_speech) == (form, entry.lemma, "noun")
        ]
        if entry in nouns and nouns[0].frequency - nouns[-1].frequency <= _COUNTED:
            others = (other for other in nouns if other != entry)
            yield from ({len(words) - 1: (entry.spelling, other.spelling)} for other in others)


def _agreements(words: list[str], entries_of: EntriesOf) -> Iterator[_Changes]:
    """The words of the head agree: all are plural, or all are feminine and singular."""
    head = [*takewhile(lambda word: not _ENDS_THE_HEAD.fullmatch(_key(word)), words)]
    for endings in ("sx", "e") if 0 < len(head) <= _LONGEST_HEAD else ():
        choices = [
            {
                (entry.spelling, base): None
                for entry in _readings(word, entries_of)
                if entry.part_of_speech in ("noun", "adjective") and entry.spelling[-1] in endings
                for base in (entry.lemma, entry.spelling.removesuffix("s"))
            }
            for word in head
        ]
        yield from (dict(enumerate(choice)) for choice in product(*choices))
