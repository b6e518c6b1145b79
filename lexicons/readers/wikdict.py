"""WikDict: bilingual dictionaries drawn from the Wiktionaries, in the dictd format."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lexicons import sources

_BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_PARTS_OF_SPEECH = {
    **dict.fromkeys(("n", "pn", "masc", "fem", "neut"), "noun"),
    **dict.fromkeys(("adv", "Adverb"), "adverb"),
    "adj": "adjective",
    "v": "verb",
}
_HEAD = re.compile(r"(.+?)(?: /.*/)?(?: <(\w+)[^>]*>)?")
_NEXT_GLOSS = re.compile(r" \d+\.$")


class Sense(NamedTuple):
    """Translations, and the definitions of the headword that they render (often none)."""

    translations: tuple[str, ...]
    glosses: tuple[str, ...]


class Article(NamedTuple):
    headword: str
    part_of_speech: str
    senses: tuple[Sense, ...]


@cache
def articles(pair: str) -> tuple[Article, ...]:
    """The articles of one dictionary, such as "fra-spa"."""
    text = gzip.decompress(sources.read(f"wikdict-{pair}", "*.dict.dz"))
    index = sources.read(f"wikdict-{pair}", "*.index").decode()
    rows = (line.split("\t") for line in index.split("\n") if line)
    places = {(_number(row[1]), _number(row[2])) for row in rows if "00database" not in row[0]}
    return tuple(
        parse_article(text[start : start + size].decode()) for start, size in sorted(places)
    )


def parse_article(text: str) -> Article:
    head, *body = text.rstrip("\n").split("\n")
    found = _HEAD.fullmatch(head)
    if found is None:
        raise ValueError(f"an article has no headword: {text!r}")
    part_of_speech = _PARTS_OF_SPEECH.get(found[2], "other")
    return Article(found[1], part_of_speech, tuple(map(_sense, _sense_lines(body))))


def _sense_lines(body: list[str]) -> Iterator[list[str]]:
    """Senses are numbered only when there are several."""
    if not body:
        return
    if not body[0].startswith("1. "):
        yield body
        return
    lines, number = [body[0][3:]], 2
    for line in body[1:]:
        if line.startswith(f"{number}. "):
            yield lines
            lines, number = [line.partition(" ")[2]], number + 1
        else:
            lines.append(line)
    yield lines


def _sense(lines: list[str]) -> Sense:
    translations, *glosses = (_NEXT_GLOSS.sub("", line).strip() for line in lines)
    return Sense(tuple(translations.split(", ")), tuple(filter(None, glosses)))


def _number(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * 64 + _BASE_64.index(digit)
    return value
