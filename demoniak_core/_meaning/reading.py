"""Puts into words how a theme was read, and which part of it a word fails."""

from demoniak_core._core.meaning.nearness import OBVIOUS_SCORE
from demoniak_core._meaning.links import Links
from demoniak_core._meaning.phrase import Phrase, Unit
from demoniak_core._meaning.reasons import joined, membership
from demoniak_core._meaning.ways import is_plain, near_to
from demoniak_core._text import Text

_NOT_UNDERSTOOD = Text(
    "Le thème n’est pas compris en entier.", "The theme is not understood as a whole."
)


def reading_of(links: Links) -> Text:
    """What the theme asks for: fruit, qui va avec « noyau »."""
    asked = [*map(_asked, links.phrases)] or [Text("un mot", "a word")]
    fr, en = " ; ou ".join(each.fr for each in asked), "; or ".join(each.en for each in asked)
    if said := [rule.said for rule in links.theme.letters.rules]:
        rules = joined(said)
        fr, en = f"{fr} qui {rules.fr}", f"{en} that {rules.en}"
    fr, en = f"Le thème demande {fr}.", f"The theme asks for {en}."
    if links.is_understood:
        return Text(fr, en)
    return Text(f"{fr} {_NOT_UNDERSTOOD.fr}", f"{en} {_NOT_UNDERSTOOD.en}")


def shortfall(links: Links, key: str) -> Text | None:
    """Why a word that is not an obvious link may have seemed one, or cannot be one."""
    if (number := links.closeness.misspelling(key)) is not None:
        fr, en = links.theme.letters.spellings[number].said
        return Text(f"Le thème demande un mot qui {fr}.", f"The theme asks for a word that {en}.")
    for phrase in links.phrases:
        for unit in () if is_plain(phrase) or len(phrase.units) < 2 else phrase.units:
            if not unit.is_denied and _fits(key, unit):
                return Text(
                    f"Le mot va avec « {unit.text} », mais peut-être pas avec tout le thème.",
                    f"The word goes with '{unit.text}', but perhaps not with the whole theme.",
                )
    return None


def _fits(key: str, unit: Unit) -> bool:
    near = near_to(unit.parts)
    return bool(membership(key, unit.kinds)) or ((near and near.of(key)) or 0) >= OBVIOUS_SCORE


def _asked(phrase: Phrase) -> Text:
    head, is_whole = phrase.head, is_plain(phrase)
    kind = phrase.whole
    if kind and not is_whole:
        return Text(f"« {kind.name} »", f"'{kind.name}'")
    if is_whole:
        text = " ".join(unit.text for unit in phrase.units)
        text = kind.name if kind and kind.is_curated and phrase.asks_for_members else text
        return Text(f"un mot lié à « {text} »", f"a word linked to '{text}'")
    if head and phrase.asks_for_members:
        name = head.kinds[0].name if head.kinds else head.words[0].text
        what, units = Text(f"« {name} »", f"'{name}'"), phrase.narrowing
    else:
        what = Text("une chose", "a thing") if phrase.asks_for_members else Text("un mot", "a word")
        units = phrase.units
    ties = joined([*map(_tie, units)])
    return Text(f"{what.fr} {ties.fr}", f"{what.en} {ties.en}")


def _tie(unit: Unit) -> Text:
    if unit.is_denied:
        return Text(f"sans « {unit.text} »", f"without '{unit.text}'")
    return Text(f"en lien avec « {unit.text} »", f"linked to '{unit.text}'")
