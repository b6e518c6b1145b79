"""How a text typed in several parts is read, in plain Python. It knows a few of each small word."""

import re

from demoniak_core import Kind, fold

ARTICLES = ["le", "la", "les", "l", "the", "un", "de"]
PRONOUNS = ["se", "s", "mon"]
PARTICLES = ["de", "le", "la", "les", "l", "the", "et", "von"]
HEADS = ["lac", "forêt", "fontaine", "capitaine"]


def codes_of(typed, lexicon):
    """Which of `unknown_word`, `article` and `unlisted_name` it raises."""
    words = re.split("[ ']", typed)
    is_listed = typed in lexicon
    for count in range(1, len(words)):
        if words[count - 1].lower() not in ARTICLES + PRONOUNS:
            break
        only_articles = all(word.lower() in ARTICLES for word in words[:count])
        bare = " ".join(words[count:])
        if spelt := spelt_apart(lexicon, typed, "".join(words[:count])):
            is_title = only_articles and all(spelling[0].isupper() for spelling in spelt)
            may_be_plain = typed.islower() and Kind.COMMON in kinds(bare, lexicon)
            in_doubt = is_title and may_be_plain and not is_name(bare, lexicon)
            return {"article"} if in_doubt else set()
        if bare in lexicon:
            if only_articles and is_name(bare, lexicon):
                return {"article"}
            if is_listed or not make_a_name(words, lexicon):
                return {"unknown_word"}
        elif only_articles and not is_listed and make_a_name(words[count:], lexicon):
            return {"article", "unlisted_name"}
    if is_listed:
        return set()
    return {"unlisted_name" if make_a_name(words, lexicon) else "unknown_word"}


def spelt_apart(lexicon, typed, start):
    spellings = [entry.spelling for entry in lexicon.lookup(typed)]
    breaks = [(each, gap.start()) for each in spellings for gap in re.finditer(r"\W", each)]
    return [each for each, at in breaks if at and fold(each[:at]) == fold(start)]


def kinds(word, lexicon):
    return {entry.kind for entry in lexicon.lookup(word)}


def is_name(word, lexicon):
    found = kinds(word, lexicon)
    if not found & {Kind.PROPER, Kind.ACRONYM}:
        return False
    if found <= {Kind.PROPER, Kind.ACRONYM} or lexicon.lookup(word)[0].spelling[0].isupper():
        return True
    return Kind.PROPER in found and not (word.isupper() or word.islower())


def is_proper_noun(word, lexicon):
    found = kinds(word, lexicon)
    return Kind.PROPER in found and (Kind.COMMON not in found or word[0].isupper())


def make_a_name(words, lexicon):
    if len(words) < 2:
        return False
    first, *middle, last = words
    return (
        (is_proper_noun(first, lexicon) or first.lower() in HEADS)
        and all(is_proper_noun(word, lexicon) or word.lower() in PARTICLES for word in middle)
        and is_proper_noun(last, lexicon)
    )
