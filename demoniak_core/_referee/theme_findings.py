"""The evidence and the wording for what the core found about a word and its theme."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._meaning.roots import RootMatch
from demoniak_core._meaning.translations import TranslationMatch
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.findings import Finding, found
from demoniak_core._referee.spelling import spelt
from demoniak_core._text import LANGUAGE_NAMES, Text, listed, printable

if TYPE_CHECKING:
    from demoniak_core._meaning.reasons import Reason

_THEME_LINK = DoubtCode.THEME_LINK  # most verdicts have it, and an enum is slow to read


def reason(decision: Decision) -> "Reason | None":
    """Why a link is obvious."""
    return next(filter(None, map(decision.topic.reason, _keys(decision))), None)


def _keys(decision: Decision) -> tuple[str, ...]:
    """Those that the core held against the theme."""
    phrase, whole = decision.phrase, (decision.move.key,)
    return whole if phrase is None else whole * phrase.is_whole + phrase.parts


def same_root(decision: Decision) -> Iterator[Finding]:
    matches = [(key, kin) for key in _keys(decision) if (kin := decision.topic.family.match(key))]
    key, match = max(matches, key=lambda pair: pair[1].certain)
    if key != decision.move.key:
        match = match._replace(chain=(spelt(decision).shown[0], *match.chain))
    yield root_finding(match)


def root_finding(match: RootMatch) -> Finding:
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
    return found(code, *text, chain=match.chain, _why=match.why)


def translation(decision: Decision) -> Iterator[Finding]:
    if match := decision.topic.translations.match(decision.move.key):
        yield translation_finding(match)


def translation_finding(match: TranslationMatch) -> Finding:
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
    return Finding(code, *text, chain=(word, match.theme_word), languages=match.languages)


def theme_link(decision: Decision) -> Iterable[Finding]:
    word, topic = printable(spelt(decision).shown[0]), decision.topic
    theme, fr, en = topic.shown, "", ""
    if topic.asks_for_more and (why := topic.links.shortfall(decision.move.key)):
        fr, en = f" {printable(why.fr)}", f" {printable(why.en)}"
    doubt = found(
        _THEME_LINK,
        f"Le lien entre « {word} » et le thème « {theme} » n’est pas évident :"
        f" à la table d’en juger.{fr}",
        f"The link between '{word}' and the theme '{theme}' is not obvious: the table decides.{en}",
    )
    return (doubt,)


def unknown_theme(decision: Decision) -> Iterator[Finding]:
    meant = next(iter(decision.topic.suggestions), None)
    theme = decision.topic.shown
    fr = f"Le thème « {theme} » est inconnu : ni racines, ni traductions, ni lien n’ont été jugés."
    en = f"The theme '{theme}' is unknown, so roots, translations and the link were not judged."
    if meant is not None:
        fr += f" Vouliez-vous dire « {printable(meant)} » ?"
        en += f" Did you mean '{printable(meant)}'?"
    yield Finding(DoubtCode.UNKNOWN_THEME, fr, en, word=meant)
