"""Recognises files that are no word lists, so that one message replaces an error a line."""

import re
from collections.abc import Sequence

from demoniak_core._lexicon.wordlist.report import Report
from demoniak_core._text import Text

_CODE = Text("du code source", "source code")
_MARKUP = Text("du XML ou du HTML", "XML or HTML")
# How a file opens, when no list would.
_OPENINGS = {
    _MARKUP: r"(?i)<(\?xml|!doctype|!--|html\b)|<\w+ [^<>]*=[^<>]*>$",
    Text("du SQL", "SQL"): r"(?i)(create table|insert into|drop table) .*[(;]",
    _CODE: (
        r"<\?php|/\*|['\"]use strict|module\.exports|export default\b|(package|using) [\w.]+;"
        r"|(\w+ )+\w+(\(.*\))? *\{$"
        r"|(export |pub )?(const|var|let|val) \w+\b[^=;]{0,40}= |(def|function|func|fn) \w+\("
        r"|\$?\w+(: [\w\[\], ]+)? *(=|:=|<-) *(\w*[\[({] *($|['\"])|\"\"\")|\[ *'"
    ),
    Text(
        "un fichier d’affixes Hunspell (donnez le .dic)", "a Hunspell affix file (give the .dic)"
    ): (r"SET (UTF-8|ISO-?8859)|[PS]FX \S+ [YN] \d"),
}
# What many lines show, in a file that is being refused anyway.
_SIGNS = {
    Text("des données binaires", "binary data"): r"[\0-\x08\x0e-\x1a]",
    _MARKUP: r"</?\w+( [^<>]*)?/?>",
    Text("des réglages (YAML, INI ou TOML)", "settings (YAML, INI or TOML)"): (
        r"^\[[\w.-]+\]$|^(- )?[\w.-]+(:$|: \S+$| ?= ?[^\s(]+$)"
    ),
    _CODE: r"[{}]|\w\(.*\)|[\w\]] [-+=!]?= |^(import|from|return|class|if|for) .*[\w:]$|^\\\w+",
    Text("un texte suivi", "running text"): r"^([^\s;|]+ ){7}",
}
_OPENING_LINES = 5
_FEWEST_SIGNS = 3


def refuse_if_sure(start: Sequence[str], report: Report) -> None:
    for kind, opening in _OPENINGS.items():
        if any(re.match(opening, line) for line in start[:_OPENING_LINES]):
            _refuse(kind, report)


def refuse_if_likely(start: Sequence[str], report: Report) -> None:
    counts = {
        kind: sum(bool(re.search(sign, line[:300])) for line in start)
        for kind, sign in _SIGNS.items()
    }
    kind = max(counts, key=counts.__getitem__)
    if counts[kind] >= max(_FEWEST_SIGNS, len(start) / 4):
        _refuse(kind, report)


def _refuse(kind: Text, report: Report) -> None:
    raise report.error(
        f"ce fichier semble être {kind.fr}, et non une liste de mots ;"
        " il faut un mot par ligne, du CSV ou du JSON",
        f"this file seems to be {kind.en}, not a word list; one word a line, CSV or JSON is needed",
    ) from None
