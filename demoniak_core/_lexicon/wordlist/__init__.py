"""Reads the word lists that people have: text, spreadsheets, JSON and spelling dictionaries."""

from demoniak_core._lexicon.wordlist.columns import NoColumns
from demoniak_core._lexicon.wordlist.reader import WordList, read_word_list

__all__ = ["NoColumns", "WordList", "read_word_list"]
