"""The faults and doubts of a word by itself: its spelling, its meaning, and the hand."""

from collections import Counter
from collections.abc import Iterator

from demoniak_core._grid.faces import JOKER
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._referee.findings import DoubtCode, FaultCode, Finding
from demoniak_core._referee.themes import family_of, translations_of
from demoniak_core._text import Text, printable

LANGUAGE_NAMES = {
    "en": Text("anglais", "English"),
    "es": Text("espagnol", "Spanish"),
    "de": Text("allemand", "German"),
    "it": Text("italien", "Italian"),
    "pt": Text("portugais", "Portuguese"),
}


def listed(items: list[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def unknown_word(word: str, key: str) -> Finding:
    shown = printable(word.strip())
    if len(key) < 2:
        text = Text(
            f"« {shown} » est trop court : un mot compte au moins deux lettres.",
            f"'{shown}' is too short: a word has two tiles or more.",
        )
    else:
        text = Text(
            f"« {shown} » n’est pas dans le lexique."
            " La table peut accepter un nom que le lexique ignore.",
            f"'{shown}' is not in the lexicon. The table may accept a name that the lexicon lacks.",
        )
    return Finding(FaultCode.UNKNOWN_WORD, text, word=word)


def spelling_doubt(lexicon: Lexicon, key: str) -> Iterator[Finding]:
    from demoniak_core._lexicon.suggest import likely_slip

    if meant := likely_slip(key, lexicon._automaton, lexicon._entries):
        rare = lexicon._spell(key)
        text = Text(
            f"Ces lettres ne forment qu’un nom ou un sigle rare, « {rare} »."
            f" Vouliez-vous écrire « {meant} » ?",
            f"These tiles spell only a rare name or acronym, '{rare}'. Did you mean '{meant}'?",
        )
        yield Finding(DoubtCode.SPELLING, text, word=meant)


def same_root(theme: str, key: str) -> Iterator[Finding]:
    match = family_of(theme).match(key)
    if match is None:
        return
    word, path = printable(match.chain[0]), printable(" → ".join(match.chain))
    if not match.certain:
        why = match.why or Text("la parenté est incertaine", "the kinship is uncertain")
        text = Text(
            f"« {word} » a peut-être la même racine que le thème ({path}), mais {why.fr}.",
            f"'{word}' may share the theme's root ({path}), but {why.en}.",
        )
    elif len(match.chain) == 1:
        text = Text(
            f"« {word} » figure dans le thème : c’est la même racine.",
            f"'{word}' is in the theme itself: it is the same root.",
        )
    else:
        text = Text(
            f"« {word} » a la même racine que le thème : {path}.",
            f"'{word}' shares the theme's root: {path}.",
        )
    code = FaultCode.SAME_ROOT if match.certain else DoubtCode.SAME_ROOT
    yield Finding(code, text, chain=match.chain)


def translation(theme: str, key: str) -> Iterator[Finding]:
    match = translations_of(theme).match(key)
    if match is None:
        return
    names = [LANGUAGE_NAMES[language] for language in match.languages]
    word, source = match.spelling, printable(match.theme_word)
    fr = f"{word} : {listed([name.fr for name in names], 'et')} pour {source}"
    en = f"{word}: {listed([name.en for name in names], 'and')} for {source}"
    if match.certain:
        text = Text(
            f"« {word} » est une traduction du thème ({fr}).",
            f"'{word}' is a translation of the theme ({en}).",
        )
    elif match.french:
        text = Text(
            f"« {match.french} » est un mot français, mais traduit aussi le thème ({fr}).",
            f"'{match.french}' is a French word, but also translates the theme ({en}).",
        )
    else:
        text = Text(
            f"« {word} » est peut-être une traduction du thème ({fr}).",
            f"'{word}' may be a translation of the theme ({en}).",
        )
    code = FaultCode.TRANSLATION if match.certain else DoubtCode.TRANSLATION
    yield Finding(code, text, chain=(word, match.theme_word), languages=match.languages)


def theme_link_doubt(theme: str, spelling: str) -> Finding:
    word, shown = printable(spelling.strip()), printable(theme.strip())
    text = Text(
        f"Le lien entre « {word} » et le thème « {shown} » n’est pas évident :"
        " à la table d’en juger.",
        f"The link between '{word}' and the theme '{shown}' is not obvious: the table decides.",
    )
    return Finding(DoubtCode.THEME_LINK, text)


def missing_tiles(needed: str, hand: str) -> Iterator[Finding]:
    """Both are faces."""
    if missing := "".join((Counter(needed) - Counter(hand)).elements()):
        fr = listed(["un joker" if face == JOKER else face for face in missing], "et")
        en = listed(["a joker" if face == JOKER else face for face in missing], "and")
        text = Text(f"Il manque {fr} dans la main.", f"The hand lacks {en}.")
        yield Finding(FaultCode.MISSING_TILES, text, word=missing)
