"""Compares what people type, in a deck or at a prompt, with the words that are expected."""

import unicodedata


def keyword(text: str) -> str:
    """A header or keyword without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(char for char in letters if char.isalnum() or char in "*<=>")
