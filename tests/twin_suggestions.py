"""The ranking of suggestions, plainly: every spelling of every candidate is weighed."""

import unicodedata

from demoniak_core import fold
from demoniak_core._lexicon.access import automaton_of
from demoniak_core._lexicon.records import is_offensive
from demoniak_core._lexicon.slips import keys_near


def plain_suggestions(lexicon, typed, limit):
    key, ranked = fold(typed), []
    for cost, near in candidates(lexicon, key, limit):
        slip = cost + 2 * (near[0] != key[0])
        best = {}
        for weight, spelling in sorted(
            (penalty(typed, e), e.spelling) for e in lexicon.lookup(near)
        ):
            best.setdefault(spelling.lower(), (weight, spelling))
        for again, (weight, spelling) in enumerate(best.values()):
            ranked.append(
                (spelling != typed.lower(), round(slip + weight + 3 * again, 3), spelling)
            )
    return [spelling for _, _, spelling in sorted(ranked)[:limit]]


def candidates(lexicon, key, limit):
    found = []
    for budget, cheap_enough in ((13, -1), (17, -1), (21, 10), (26, 21)):
        if len(found) >= limit or (found and found[0][0] <= cheap_enough):
            break
        costs = keys_near(key, automaton_of(lexicon)).within(min(budget, max(13, 4 * len(key))))
        found = sorted((cost, near) for near, cost in costs.items() if not is_offensive(near))
    return found[: limit + 12]


def penalty(typed, entry):
    extra = accents(entry.spelling) - accents(typed)
    return (
        -1.5 * entry.frequency
        + max(0.5 * extra, -1.5 * extra)
        + 2 * (ends_in_accent(typed) != ends_in_accent(entry.spelling))
        + 2 * (entry.is_name and not typed[0].isupper())
        + 2 * (" " in entry.spelling and " " not in typed)
    )


def accents(text):
    return len(unicodedata.normalize("NFD", text)) - len(text)


def ends_in_accent(text):
    return text.lower().endswith(("é", "és", "ée", "ées"))
