"""Sentences in both languages, and users' text made safe to show."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

LANGUAGES = ("fr", "en")
_BOTS = "Lutin Gobelin Farfadet Diablotin Korrigan Gargouille Troll Chimère"
# What `isprintable` refuses and people do see: no-break spaces, and emoji, with the joiners and the
# tags that make one picture of several. Python's tables may be older than a phone's.
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_VISIBLE = (
    "([\u00a0\u202f]|\U0001f3f4[\U000e0061-\U000e007a]{2,6}\U000e007f"
    f"|[\U0001f000-\U0001faff\u2600-\u27bf](?:\ufe0f?\u200d{_PICTURE}|[\U0001f3fb-\U0001f3ff])*)"
)


def language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: use 'fr' or 'en'")
    return "fr" if lang == "fr" else "en"


class Text(NamedTuple):
    """One sentence, in French and in English."""

    fr: str
    en: str

    def say(self, lang: str = "fr") -> str:
        return self.fr if language(lang) == "fr" else self.en


LANGUAGE_NAMES = {
    "en": Text("anglais", "English"),
    "es": Text("espagnol", "Spanish"),
    "de": Text("allemand", "German"),
    "it": Text("italien", "Italian"),
    "pt": Text("portugais", "Portuguese"),
}


def plain_str(text: str) -> str:
    """A `str` itself, by value: `str()` gives "Word.CAT" for a member of a `(str, Enum)`."""
    return str.__str__(text)


def single_spaced(text: str) -> str:
    """With composed accents, and no stray space."""
    return " ".join(unicodedata.normalize("NFC", plain_str(text)).split())


def printable(text: str) -> str:
    """Spell out control and invisible characters, so that a terminal or XML shows them as text."""
    if text.isprintable():
        return text
    parts = re.split(_VISIBLE, text)
    parts[::2] = (
        "".join(char if char.isprintable() else ascii(char)[1:-1] for char in part)
        for part in parts[::2]
    )
    return "".join(parts)


def excerpt(text: str, width: int = 40) -> str:
    """The printable start of a user's text, short enough to quote in a message."""
    text = plain_str(text)
    return printable(text if len(text) <= width else text[: width - 1] + "…")


def glue(text: str) -> str:
    """Keep French punctuation on the line of its word while the text is wrapped."""
    for sign in ":;?!»":
        text = text.replace(f" {sign}", f"\u00a0{sign}")
    return text.replace("« ", "«\u00a0")


def keyword(text: str) -> str:
    """A header or keyword without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(char for char in letters if char.isalnum() or char in "*<=>")


def listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def did_you_mean(spellings: Iterable[str]) -> Text:
    close = printable(", ".join(spellings))
    return Text(f"Vouliez-vous dire : {close} ?", f"Did you mean: {close}?")


def bot_names(count: int, taken: Iterable[str] = ()) -> list[str]:
    """As many names as asked for, even past a full table, which a game then refuses."""
    used = {name.casefold() for name in taken}
    names = [*_BOTS.split(), *(f"Robot {number}" for number in range(1, count + len(used) + 1))]
    return [name for name in names if name.casefold() not in used][:count]


def ordinal(position: int) -> Text:
    """The rank of a letter, which is feminine in French."""
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(position, "th")
    return Text("1re" if position == 1 else f"{position}e", f"{position}{suffix}")
