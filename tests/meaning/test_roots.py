import pytest

from demoniak_core._core.base.fold import fold
from demoniak_core._meaning.roots import Family
from demoniak_core._meaning.theme import read_theme


def match(theme, word):
    return Family(read_theme(theme)).match(fold(word))


def pairs(text):
    return [tuple(pair.strip().split("/")) for pair in text.split(",")]


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        *pairs("Cheval/chevaux, Chevaux/cheval, Œil/yeux, Plaire/plaisait, Livre/livres, Été/ete"),
        *pairs("Parfum/parfumerie, Outil/outillage, Magasin/emmagasinions, Fragile/fragiliser"),
        *pairs("Nuit/nocturne, Père/paternel, Île/insulaire, Dimanche/dominical, Lac/lacustre"),
        *pairs("Bretagne/bretonne, Espagne/hispanique, Paris/parisiens"),
        *pairs("Ciel/arc-en-ciel, Terre/pomme de terre, Bonheur/porte-bonheur"),
        *pairs("Tour Eiffel/Gustave Eiffel, Marie Curie/Pierre Curie, Lion/roilion"),
        *pairs("Jean de La Fontaine/La Fontaine, Dragon/Dragon Ball, Remplir/rempli"),
        *pairs("Tuer/tueur, Oser/osé, Connecté/connexion, Réorganiser/réorganisation"),
        *pairs("Pêcher/pêcheur, Disney/Disneyland, Lego/Legoland, Utiliser/surutilisé"),
        *pairs("Air/aérodrome, Air/aéroport, Air/aérogare, Air/aérosol, Port/aéroport"),
        *pairs("Malheur/malheureux, Heureux/malheureux, Gratitude/ingratitude"),
        *pairs("Coiffure/coiffeur, Injustice/juste, Invention/réinventer"),
        *pairs("Fruits et légumes/fruitier, Fruits et légumes/légumier, Ferme/fermette"),
    ],
)
def test_faults(theme, word):
    found = match(theme, word)
    assert found.certain
    assert found.why is None


@pytest.mark.parametrize(
    ("theme", "word"),
    [
        *pairs("Loup/loupe, Loup/louper, Nuage/neige, Couleur/couler, Peuple/peuplier"),
        *pairs("Bois/boire, Bois/boisson, Été/être, Été/étions, Livre/livraison, Ferme/fermeture"),
        *pairs("Boucher/bouchon, Port/important, Personne/sonnette, Vis/visuel, Cheval/hippique"),
        *pairs("Louis XIV/Henri IV, Van/Van Gogh"),
        *pairs("Pari/Paris Saint-Germain, Canne/Festival de Cannes, Poutine/Raspoutine"),
        *pairs("Le noyer/noyade"),
        *pairs("Fruits et légumes/et, Salle de bains/de, Mer/zzyzx"),
    ],
)
def test_look_alikes_and_other_readings_are_left_alone(theme, word):
    assert match(theme, word) is None


@pytest.mark.parametrize(
    ("theme", "word", "reason"),
    [
        ("Lune", "lundi", "distant"),
        ("Hauteur", "chaise haute", "distant"),
        ("Territorial", "atterrir", "distant"),
        ("Bras", "embrasser", "distant"),
        ("Fort", "forçat", "distant"),
        ("Main", "remanier", "distant"),
        ("Chien", "Lechien", "distant"),
        ("Oiseau", "Loiseau", "distant"),
        ("Poser", "repos", "distant"),
        ("Citer", "réciter", "distant"),
        ("Château", "Châteauroux", "distant"),
        ("Naître", "René", "also spell 'René'"),
        ("Froid", "frisquet", "distant"),
        ("Frigo", "froid", "distant"),
        ("Frigo", "réfrigérateur", "distant"),
        ("Eau", "aquarium", "distant"),
        ("Reine", "roi", "distant"),
        ("Cheval", "cavalerie", "distant"),
        ("Pomme", "tomber dans les pommes", "distant"),
        ("Moulin", "Jean Moulin", "distant"),
        ("Pierre", "Abbé Pierre", "distant"),
        ("Désordre", "contrordre", "distant"),
        ("Vol", "voleur", "sense of 'vol'"),
        ("Ferme", "fermeté", "sense of 'ferme'"),
        ("Voleur", "voler", "sense of 'voler'"),
        ("Boisson", "bois", "also spell 'bois'"),
        ("Plaire", "plus", "also spell 'plus'"),
        ("Taire", "tu", "also spell 'tu'"),
        ("Cour", "cours", "also spell 'cours'"),
        ("Sel", "salé", "also spell 'sale'"),
        ("Sel", "salée", "tiles of 'salé' also spell 'sale'"),
        ("Literie", "lits", "tiles of 'lit' also spell"),
        ("Fermier", "ferme", "also spell"),
        ("Or", "or donc", "distant"),
        ("Rat", "sang de rate", "distant"),
        ("Porte", "chat porte-bonheur", "distant"),
        ("Franc", "coup franc", "distant"),
    ],
)
def test_doubts_say_why(theme, word, reason):
    found = match(theme, word)
    assert not found.certain
    assert reason in found.why.en


@pytest.mark.parametrize(
    ("theme", "word", "chain"),
    [
        ("Doux", "douceurs", ("douceurs", "douceur", "doux")),
        ("Doux", "DOUX", ("doux",)),
        ("Pirates", "pirate", ("pirate", "pirates")),
        ("Nuit", "nocturnes", ("nocturnes", "nocturne", "nuit")),
        ("Sculpture", "sculpteur", ("sculpteur", "sculpter", "sculpture")),
    ],
)
def test_the_chain_leads_from_the_word_to_the_theme(theme, word, chain):
    assert match(theme, word).chain == chain


def test_a_name_with_no_family_forbids_itself():
    assert match("Latécoère", "latecoere").certain


@pytest.mark.parametrize("theme", ["Doux", "Vol", "Pomme de terre"])
def test_members_agree_with_matches(theme):
    family = Family(read_theme(theme))
    members = family.members()
    lemmas = [member.chain[0] for member in members]
    assert len(set(lemmas)) == len(lemmas) > 10
    assert [m.certain for m in members] == sorted((m.certain for m in members), reverse=True)
    for member in members:
        assert family.match(fold(member.chain[0])).certain >= member.certain
        assert (member.why is None) == member.certain
