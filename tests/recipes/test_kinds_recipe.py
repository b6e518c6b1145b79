"""How the kinds recipe reads a definition."""

import pytest

pytest.importorskip("scipy")

from lexicons.recipes.kinds.openings import _opening


@pytest.mark.parametrize(
    ("definition", "genus"),
    [
        ("Grand navire qui transporte des passagers.", "navire"),
        ("(Botanique) Sorte de petite prune jaune.", "prune"),
        ("Nom donné à plusieurs oiseaux de mer.", "oiseau"),
        ("Celui qui fabrique des tonneaux.", "métier"),
        ("Personne qui ment.", "personne"),
    ],
)
def test_a_definition_opens_with_what_the_thing_is(definition, genus):
    assert _opening(definition).words[0] == genus


@pytest.mark.parametrize(
    "definition", ["Qui n’est pas interdit.", "Habitant de Lyon.", "Variante de clé."]
)
def test_some_definitions_name_no_kind(definition):
    assert _opening(definition) is None


def test_what_a_definition_denies_is_no_trait():
    assert _opening("Boisson sans alcool.").words == ("boisson",)
