import pytest

from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.records import forms
from demoniak_core._meaning import derivations
from demoniak_core._meaning.derivations import PREFIX, SUFFIX, WEAK, lemma_of
from lexicons.recipes.roots import chains, corrections
from lexicons.recipes.roots.affixes import Candidate, StemIndex, is_tail
from lexicons.recipes.roots.graph import Graph
from lexicons.recipes.roots.vocabulary import Vocabulary


def nouns(text):
    return Vocabulary(Entry(word, word, Kind.COMMON, 4.0, "noun") for word in text.split())


def test_every_curated_word_is_a_lemma():
    words = {word for base, _, item in corrections.rules() for word in (base, item)}
    assert [w for w in sorted(words) if not w.endswith("-") and not forms(lemma_of(w))] == []


def test_the_shipped_pack_has_no_step_that_the_lists_call_false():
    false_steps = [(word, base) for base, mark, word in corrections.rules() if mark == "!"]
    assert false_steps
    assert [(w, b) for w, b in false_steps if b in dict(derivations.bases(w))] == []


def test_corrections_add_weaken_and_cut(monkeypatch):
    graph = Graph()
    graph.bases.update(
        loupe={"louve": SUFFIX}, louve={"loup": SUFFIX}, lupin={"lapin": SUFFIX}, loupiot={}
    )
    rules = [("loup", "!", "loupe"), ("loup", "", "lupin"), ("loup", "?", "loupiot")]
    monkeypatch.setattr(corrections, "rules", lambda: [*rules, ("loup", "", "louvet-")])
    corrections.correct(graph, nouns("loup louve loupe lupin lapin loupiot louveteau"))
    assert graph.steps() == [
        ("loupiot", "loup", WEAK),
        ("louve", "loup", SUFFIX),
        ("louveteau", "loup", SUFFIX),
        ("lupin", "loup", SUFFIX),
    ]


def test_a_stem_keeps_the_words_that_another_base_also_claims(monkeypatch):
    graph = Graph()
    monkeypatch.setattr(
        corrections, "rules", lambda: [("air", "", "aéro-"), ("port", "", "aéroport")]
    )
    corrections.correct(graph, nouns("air port aéroport"))
    assert graph.lineage("aéroport") == {"aéroport", "air", "port"}


def test_a_word_with_a_prefix_and_a_suffix_has_both_parents():
    graph = Graph()
    graph.bases.update(
        relavage={"lavage": PREFIX}, lavage={"laver": SUFFIX}, relaver={"laver": PREFIX}
    )
    chains.link_both_parents(graph, nouns("laver lavage relaver relavage"))
    assert graph.bases["relavage"] == {"lavage": PREFIX, "relaver": SUFFIX}


def test_two_weak_steps_are_bridged_only_where_the_root_shows():
    graph = Graph()
    graph.bases.update(traiter={"trait": WEAK}, retraite={"traiter": WEAK}, soin={"traiter": WEAK})
    chains.bridge_weak_steps(graph, nouns("trait traiter retraite soin"))
    assert ("trait" in graph.bases["retraite"], "trait" in graph.bases["soin"]) == (True, False)


def test_a_stem_is_found_through_its_alternations():
    found = StemIndex(nouns("marteau")).candidates("remartelage")
    assert Candidate("marteau", "re", "age", whole_stem=True) in found


@pytest.mark.parametrize(
    ("letters", "expected"), [("", True), ("illonner", True), ("ologie", True), ("xyz", False)]
)
def test_tails(letters, expected):
    assert is_tail(letters) is expected


def test_the_word_before_picks_a_reading_in_a_definition():
    vocabulary = Vocabulary(
        [
            Entry("porte", "porte", Kind.COMMON, 5.0, "noun"),
            Entry("porte", "porter", Kind.COMMON, 4.8, "verb"),
            Entry("son", "son", Kind.COMMON, 6.5, "other"),
        ]
    )
    assert vocabulary.lemmas_in("la porte de son") == {"porte"}
    assert vocabulary.lemmas_in("qui porte le son") == {"porter", "son"}
