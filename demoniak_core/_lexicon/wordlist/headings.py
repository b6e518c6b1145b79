"""What the headings of word lists and of links stand for."""

import re

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.records import french_keys

_HEADINGS = {
    "word": "mot word wordlist ortho orthographe graphie spelling",
    # Likely to head the words, but ordinary words too.
    "name": "flexion forme form terme term entrée entry proposition vocabulaire lien link nom name"
    " prénom firstname libellé label valeur value verbe adjectif français french",
    "lemma": "lemme lemma sigle",
    "theme": "thème sujet topic carte card",
    "group": "catégorie category leçon lesson chapitre unité séquence",
    "detail": "id code iso alpha identifiant numéro slug uuid comment commentaire count date"
    " définition description exemple example freq fréquence frequency gender genre length longueur"
    " nature niveau level note point pos rang rank remarque score sens sex sexe source synonyme"
    " synonym tag traduction translation anglais english type",
}


def keys_of(text: str) -> list[str]:
    """The words of a heading, folded and in the singular."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text[:200]))
    return [(fold_or_none(word) or "").removesuffix("S") for word in words]


_ROLES = {keys_of(name)[0]: role for role, names in _HEADINGS.items() for name in names.split()}


def role_of(heading: str) -> str | None:
    """By its first word, as in `nom_pays`; or by its last, as in `country_name`."""
    keys = keys_of(heading) or [""]
    role = _ROLES.get(keys[-1] if keys[-1] in ("CODE", "ID", "COUNT", "NAME") else keys[0])
    is_entry = role == "word" and len(keys) > 1 and heading in french_keys()  # mot de passe
    return None if is_entry else role
