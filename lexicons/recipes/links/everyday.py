"""Which words hints and bots may offer, and which they prefer."""

from collections import Counter, defaultdict
from functools import cache
from math import log10

import numpy as np

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._meaning.tokens import plain
from demoniak_core._meaning.word_space import AS_VERB, NO_HINT, Relation
from lexicons import curated
from lexicons.curated import associations
from lexicons.readers import lexique, wordfreq
from lexicons.recipes.links.graph import curated_edges
from lexicons.recipes.links.views import Matrix
from lexicons.recipes.links.vocabulary import Word, is_participle, vocabulary

_CATEGORIES = {"NOM": "noun", "ADJ": "adjective", "VER": "verb"}
# A word must be common both in Lexique (novels and films) and in wordfreq (the web and the press).
_PER_MILLION = 1.0
_RAREST_ZIPF = 2.9
# Words commoner than this, such as chose and mettre, suit every theme and so none.
_VAGUE = {"noun": 10**5.9, "adjective": 10**5.4, "verb": 10**5.3}

# Handicaps, in hundredths.
_ABSTRACT = 10
_HOMELY = 0.7
_NEVER_A_HINT = 8
_NOT_A_NOUN = 10
_NOT_EVERYDAY = 10
_LEAST_KNOWN_NAME = 20


def handicaps(vectors: Matrix) -> list[int]:
    """How far each word falls behind a concrete, homely noun as a hint, or NO_HINT.

    Being concrete is learnt as the direction in which the curated hints lie.
    """
    words, _, _, labels = vocabulary()
    hinted = {
        labels[hint] for line in associations() for hint in line.hints if not is_participle(hint)
    }
    rows = sorted(_offered(hinted))
    chosen = np.array([row in hinted for row in rows], dtype=np.float64)
    known = vectors[rows]
    normal = known.T @ known + np.eye(known.shape[1])
    homely = known @ np.linalg.solve(normal, known.T @ (chosen - chosen.mean())) + chosen.mean()
    abstract = np.floor(_ABSTRACT * np.clip(1 - homely / _HOMELY, 0, 1) + 0.25)
    cited = Counter(edge.item for edge in curated_edges() if edge.relation != Relation.SECTION)
    found = [NO_HINT] * len(words)
    for row, handicap in zip(rows, abstract.astype(int).tolist(), strict=True):
        word = words[row]
        if word.is_name:
            renown = 2 * log10(1 + word.uses) + 8 * log10(1 + cited[row])
            found[row] = max(0, _LEAST_KNOWN_NAME - int(renown))
        else:
            found[row] = (
                handicap
                + _NEVER_A_HINT * (row not in hinted)
                + _NOT_A_NOUN * (word.part_of_speech != "noun")
                + _NOT_EVERYDAY * (not _is_everyday(word))
            )
    return found


def _offered(hinted: set[int]) -> set[int]:
    """Everyday words, curated hints, the own tags of famous names, and what is famous itself."""
    words, _, _, labels = vocabulary()
    records = (*curated.names(), *curated.words())
    famous = [record for record in records if record.famous and not record.adult]
    rows = hinted | {row for row, word in enumerate(words) if _is_everyday(word)}
    tags = (label for record in famous for label in (record.forms[0], *record.own_tags))
    rows.update(labels[label] for label in tags if not is_participle(label))
    rows.difference_update(labels[record.forms[0]] for record in records if record.adult)
    unfit = set(map(plain, curated.items("not_hints")))
    foreign = set(curated.items("translations/not_everyday_french"))
    return {
        row
        for row in rows
        if words[row].name not in unfit
        and (row in hinted or words[row].name not in foreign)
        and not words[row].name.endswith(AS_VERB)
        and len(fold_or_none(words[row].name) or "") >= 2
    }


def _is_everyday(word: Word) -> bool:
    # The base form itself must be common: Martine does not make a verb of martiner.
    return (
        not word.is_name
        and len(word.name) > 2
        and wordfreq.zipf("fr").get(word.name, 0) >= _RAREST_ZIPF
        and word.uses < _VAGUE.get(word.part_of_speech, 0)
        and _lemma_frequencies().get((word.name, word.part_of_speech), 0) >= _PER_MILLION
    )


@cache
def _lemma_frequencies() -> dict[tuple[str, str], float]:
    frequencies: dict[tuple[str, str], float] = defaultdict(float)
    for row in lexique.rows():
        if row.category in _CATEGORIES:
            frequencies[row.lemma, _CATEGORIES[row.category]] += row.frequency
    return frequencies
