"""Compiled lexicons, and the queries that search a lexicon."""

import re
from functools import cache
from itertools import islice

from demoniak_core import Lexicon, Referee, fold, scribe
from demoniak_core._core.words.automaton import Automaton
from demoniak_core._lexicon.compiled import encode_compiled
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.pack import encode_pack
from tests.fuzz.inputs import as_fields, as_file, encoded

KEYS = ["AS", "CHAT", "CHATS", "OR", "RAT", "RATS", "STAR", "STYLO", "TAXI"]
BETWEEN_SECTIONS = b"\xff\xff\xff\xff"


@cache
def small_lexicon():
    return Lexicon.from_words([*KEYS, *("A" * size + "B" for size in range(1, 64))])


def use_lexicon(lexicon):
    for key in islice(lexicon, 20):
        lexicon.lookup(key)
    lexicon.suggest("chta")
    lexicon.words(pattern="*a?", letters="ast??", limit=20)
    judge = Referee(lexicon.with_words(add=["or"], remove=["rat"]))
    grid = judge.read_grid("CHAT\n..*")
    moves = judge.moves(grid, hand="AST*", limit=20)
    assert judge.check_many(grid, moves, hand="AST*").ok.all()
    for move in moves[:3]:
        assert not judge.check(grid, move, hand="AST*").faults


def pack(data):
    use_lexicon(Lexicon.from_file(as_file(data)))


def pack_with_valid_checksums(data):
    words, _, spellings = data.partition(BETWEEN_SECTIONS)
    pack(encode_pack("word-list", {"words": words, "spellings": spellings}, {"version": 1}))


def automaton(data):
    words = Automaton(data)
    assert all(map(words.has_key, islice(words, 200)))
    use_lexicon(Lexicon(words, lambda key: (Entry(key.lower(), key.lower(), Kind.COMMON),)))


def house_words(data):
    listed, added, removed = (
        {fold(word) for word in re.findall("[a-z]{2,64}", field)} for field in as_fields(data, 3)
    )
    lexicon = Lexicon.from_words(sorted(listed)).with_words(add=added, remove=removed)
    assert list(lexicon) == lexicon.words() == sorted(listed - removed | added)
    use_lexicon(lexicon)


def query_of(data):
    prefix, pattern, letters, length = as_fields(data, 4)
    size = int(length) if length.isascii() and length.isdigit() and len(length) < 30 else None
    return prefix, {"pattern": pattern or None, "letters": letters or None, "length": size}


def search(data):
    (prefix, filters), lexicon = query_of(data), small_lexicon()
    is_start = lexicon.has_prefix(prefix)
    assert is_start == bool(lexicon.words(prefix=prefix))
    assert not lexicon.is_spelt(prefix) or fold(prefix) in lexicon
    found = lexicon.words(prefix=prefix, inoffensive=True, **filters)
    each_alone = [lexicon.words(**{name: value}) for name, value in filters.items()]
    assert found == sorted(set(lexicon.words(prefix=prefix)).intersection(*each_alone))


def search_in_french(data):
    prefix, filters = query_of(data)
    found = Lexicon.french().words(prefix=prefix, limit=30, **filters)
    assert found == sorted(set(found))
    assert Lexicon.french().contains_many(found).all()
    assert found[:2] == Lexicon.french().words(prefix=prefix, limit=2, **filters)


def anagrams(data):
    letters, ending, wrong = as_fields(data, 3)
    found = scribe.solve(letters, ending=ending, wrong=wrong.split(), limit=20)
    assert all(len(key) == 10 for key in found)


def seeds():
    words = Automaton.build(KEYS, marked=KEYS).tobytes()
    spellings = "".join(f"{key.lower()}\n" for key in KEYS).encode()
    queries = encoded("ch|c?a*|chats?|4", "|*a*?b", "é|*|??", "a" * 60 + "|" + "?" * 64)
    return {
        pack: [encode_compiled((key, key.lower()) for key in KEYS)],
        pack_with_valid_checksums: [words + BETWEEN_SECTIONS + spellings],
        automaton: [words],
        search: queries,
        search_in_french: queries,
        anagrams: encoded("eriatnecas|re|secretaire", "ord?nat??r|?r"),
        house_words: encoded("as chat chats rat rats star|chas ra tas|chat or"),
    }
