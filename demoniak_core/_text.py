"""Sentences in both languages, and users' text made safe to show."""

from typing import NamedTuple

LANGUAGES = ("fr", "en")


class Text(NamedTuple):
    """One sentence, in French and in English."""

    fr: str
    en: str

    def say(self, lang: str = "fr") -> str:
        if lang not in LANGUAGES:
            raise ValueError(f"unknown language {lang!r}: use 'fr' or 'en'")
        return self.fr if lang == "fr" else self.en


def printable(text: str) -> str:
    """Spell out control and invisible characters, so that a terminal or XML shows them as text."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in "\u00a0\u202f" else ascii(char)[1:-1] for char in text
    )


def excerpt(text: str, width: int = 40) -> str:
    """The printable start of a user's text, short enough to quote in a message."""
    return printable(text if len(text) <= width else text[: width - 1] + "…")
