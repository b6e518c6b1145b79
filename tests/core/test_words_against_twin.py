"""Every code that the core gives a word by itself, beside plain Python."""

import random

import pytest

from demoniak_core import Grid, Move, Referee
from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon import records
from demoniak_core._lexicon.disguises import likely_slip
from demoniak_core._meaning.derivations import derivatives, lemma_of
from demoniak_core._meaning.theme import read_theme
from demoniak_core._meaning.translations import Translations
from lexicons.recipes.index.slurs import is_slur
from tests import twin_phrases
from tests.twin_roots import root_ruling, theme_bases

AWKWARD = ["Vol", "Sel", "Désordre", "Plaire", "Être", "Fruits et légumes", "Zzyzx et mer", "Qqq"]
AWKWARD += ["Merde"]
THEMES = AWKWARD + random.Random(0).sample(records.everyday_words(), 12)


def keys_around(theme, rng):
    """Forms of what derives from the theme's bases, by any steps; its translations; other words."""
    nodes = set(theme_bases(theme))
    for _ in range(4):
        nodes |= {step.node for node in nodes for step in derivatives(node)}
    lemmas = sorted(map(lemma_of, nodes))
    near = [form for lemma in lemmas for form in records.forms(lemma)]
    own = [form for word in theme.words for form in (word.spelling, *records.forms(word.lemma))]
    foreign = [match.spelling for match in Translations(theme).members()]
    others = rng.sample(records.everyday_words(), 30)
    return {*map(fold, [*rng.sample(near, min(len(near), 250)), *own, *foreign[::3], *others])}


@pytest.mark.parametrize("text", THEMES)
def test_roots_translations_and_links(referee, text):
    theme = read_theme(text)
    above, translations = theme_bases(theme), Translations(theme)
    for key in keys_around(theme, random.Random(text)):
        is_known = key in referee.lexicon
        is_own = key in [word.key for word in theme.words]
        root = root_ruling(key, theme, above) if is_known or is_own else None
        foreign = translations.match(key)
        faults = {
            "unknown_word": not is_known,
            "same_root": root == "fault",
            "translation": foreign and foreign.certain,
        }
        doubts = {
            "theme_link": not any(faults.values()) and not referee.link(text, key).obvious,
            "same_root": root == "doubt",
            "translation": foreign and not foreign.certain,
            "spelling": likely_slip(key, records.french_keys(), records.entries),
            "offensive": is_slur(records.entries(key)),
            "unknown_theme": text == "Qqq",
        }
        verdict = referee.check_word(key, theme=text)
        expected = [code for code in faults if faults[code]]
        assert list(verdict.fault_codes) == [f.code for f in verdict.faults] == expected, key
        assert [d.code for d in verdict.doubts] == [code for code in doubts if doubts[code]], key
        batch = referee.check_many(Grid(), [Move(key, 0, 0, "up")], theme=text)
        assert verdict.ok == batch.ok[0] == (not expected)


def test_words_typed_in_several_parts(referee):
    rng = random.Random(0)
    small = twin_phrases.ARTICLES + twin_phrases.PRONOUNS + twin_phrases.PARTICLES
    others = [
        "Paris",
        "pierre",
        "chat",
        "Seine",
        "monde",
        "fontaine",
        "Havre",
        "Zidane",
        "aide",
        "rose",
        "ONU",
        "zzz",
    ]
    seen = set()
    for _ in range(3000):
        kinds = rng.choices([small, others + twin_phrases.HEADS], k=rng.randint(1, 3))
        words = [*map(rng.choice, kinds), rng.choice(others)]
        words = [rng.choice([word, word, word.lower(), word.title()]) for word in words]
        typed = "".join(word + " '"[len(word) == 1] for word in words).strip()
        expected = twin_phrases.codes_of(typed, referee.lexicon)
        verdict = referee.check_word(typed)
        assert {*verdict.fault_codes, *verdict.doubt_codes} - {"spelling"} == expected, typed
        assert verdict.message().startswith(verdict.spelling)
        batch = referee.check_many(Grid(), [Move(typed, 0, 0, "up")])
        assert verdict.ok == batch.ok[0] == ("unknown_word" not in expected)
        seen.add(frozenset(expected))
    assert len(seen) == 5


def test_house_words_leave_the_other_rulings_as_they_are(referee):
    house = Referee(referee.lexicon.with_words(add=["Zorglubette"]))
    names = referee.lexicon.words(length=8, kind="proper")
    slips = [key for key in names if referee.check_word(key).doubts]
    assert slips
    for key in [*slips[:20], *names[::40], *keys_around(read_theme("Sel"), random.Random(0))]:
        assert house.check_word(key, theme="Sel") == referee.check_word(key, theme="Sel")
