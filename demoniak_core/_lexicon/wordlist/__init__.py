"""Reads the word lists that people have: text, spreadsheets, JSON and spelling dictionaries."""

from demoniak_core._lexicon.wordlist.columns import NoColumns
from demoniak_core._lexicon.wordlist.reader import WordList, read_word_list
from demoniak_core._lexicon.wordlist.report import WordListWarning

__all__ = ["NoColumns", "WordList", "WordListWarning", "read_word_list"]
