"""Puts a declarative constraint card into words."""

from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._text import Text, printable
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope

_SCOPES = {
    Scope.EVERYONE: Text("Pour tout le monde", "For everyone"),
    Scope.LEADERS: Text("Pour les premiers au score", "For the leaders"),
    Scope.TRAILERS: Text("Pour les derniers au score", "For the trailers"),
}
_ADULTS = {
    Scope.EVERYONE: Text("Pour les adultes", "For the adults"),
    Scope.LEADERS: Text("Pour les adultes premiers au score", "For adults who lead"),
    Scope.TRAILERS: Text("Pour les adultes derniers au score", "For adults who trail"),
}


def describe_scope(scope: Scope, *, for_adults: bool) -> Text:
    return (_ADULTS if for_adults else _SCOPES)[scope]


def describe_effect(condition: Condition | None, reward: Reward | None, amount: int) -> Text:
    if condition is None:
        return _describe_reward(reward, amount)
    rule = describe_condition(condition)
    if reward is None:
        return Text(f"il faut {rule.fr}", f"you must {rule.en}")
    gain = _describe_reward(reward, amount)
    return Text(f"{gain.fr}, à condition de {rule.fr}", f"{gain.en} if you {rule.en}")


def describe_condition(condition: Condition) -> Text:
    """A phrase that starts with a verb in the infinitive."""
    if condition.is_yes_or_no:
        return _describe_yes_or_no(condition)
    of = printable(condition.of)
    if condition.most == 0 and condition.measure is Measure.LETTERS:
        fr, en = _either(of, "ni", "or")
        return Text(f"jouer un mot sans {fr}", f"play a word without {en}")
    fr, en = _quantity(condition)
    last = condition.least if condition.most >= MAX_WORD_TILES else condition.most
    s, en_s = "s" * (last > 1), "s" * (last != 1)
    match condition.measure:
        case Measure.LENGTH:
            return Text(f"jouer un mot ayant {fr} lettre{s}", f"play a word of {en} letter{en_s}")
        case Measure.LETTERS:
            letters = _either(of, "ou", "or")
            return Text(
                f"jouer un mot ayant {fr} {letters.fr}", f"play a word with {en} {letters.en}"
            )
        case Measure.COLOURS if of:
            return Text(f"poser {fr} tuile{s} de couleur {of}", f"lay {en} {of} tile{en_s}")
        case Measure.COLOURS:
            return Text(f"poser {fr} couleur{s} différente{s}", f"lay {en} different colour{en_s}")
        case Measure.SYMBOLS if of:
            return Text(f"poser {fr} tuile{s} au symbole {of}", f"lay {en} {of} tile{en_s}")
        case Measure.SYMBOLS:
            return Text(f"poser {fr} symbole{s} différent{s}", f"lay {en} different symbol{en_s}")
        case _:
            return Text(f"poser {fr} tuile{s}", f"lay {en} tile{en_s}")


def _describe_yes_or_no(condition: Condition) -> Text:
    if condition.measure is Measure.BACKWARDS:
        if condition.least:
            return Text(
                "poser le mot à l’envers (vers la gauche ou le haut)",
                "lay the word backwards (left or up)",
            )
        return Text(
            "poser le mot à l’endroit (vers la droite ou le bas)",
            "lay the word forwards (right or down)",
        )
    fr, en = _either(condition.of, "ou", "or")
    if condition.least:
        return Text(f"commencer le mot par {fr}", f"start the word with {en}")
    return Text(f"commencer le mot autrement que par {fr}", f"start the word with other than {en}")


def _describe_reward(reward: Reward | None, amount: int) -> Text:
    s = "s" * (amount > 1)
    match reward:
        case Reward.BONUS:
            return Text(f"{amount} point{s} de bonus", f"{amount} bonus point{s}")
        case Reward.LEFTOVER:
            return Text(
                f"jusqu’à {amount} tuile{s} en trop sans pénalité",
                f"up to {amount} leftover tile{s} at no cost",
            )
        case Reward.HEAD_START:
            return Text(f"{amount} seconde{s} d’avance", f"a head start of {amount} second{s}")
        case Reward.SAME_ROOT:
            return Text(
                "les mots de la famille du thème sont permis",
                "words with the theme's root are allowed",
            )
        case _:
            return Text(
                "les traductions du thème sont permises", "translations of the theme are allowed"
            )


def _quantity(condition: Condition) -> Text:
    least, most = condition.least, condition.most
    if least == most:
        return Text(f"exactement {least}", f"exactly {least}")
    if least == 0:
        return Text(f"au plus {most}", f"at most {most}")
    if most >= MAX_WORD_TILES:
        return Text(f"au moins {least}", f"at least {least}")
    return Text(f"{least} à {most}", f"{least} to {most}")


def _either(letters: str, fr: str, en: str) -> Text:
    if len(letters) == 1:
        return Text(letters, letters)
    start = ", ".join(letters[:-1])
    return Text(f"{start} {fr} {letters[-1]}", f"{start} {en} {letters[-1]}")
