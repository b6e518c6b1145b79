"""`demoniak lexicon family`: all that a theme forbids, and why."""

from collections.abc import Sequence

import click

from demoniak_core._cli import output
from demoniak_core._cli.framework import subcommand
from demoniak_core._cli.options import json_option, typed_text
from demoniak_core._meaning.roots import Family, RootMatch
from demoniak_core._meaning.theme import read_theme
from demoniak_core._meaning.translations import TranslationMatch, Translations
from demoniak_core._referee.word_rules import LANGUAGE_NAMES
from demoniak_core._text import Text, excerpt, printable

_EXPRESSIONS_SHOWN = 5


@subcommand(
    "family",
    Text(
        "Montre tout ce qu’un thème interdit, et pourquoi.",
        "Show all that a theme forbids, and why.",
    ),
    details=Text(
        "Chaque mot de même racine vaut pour toutes ses formes : pluriel, féminin, conjugaison.",
        "Each word of the same root stands for all its forms: plural, feminine, conjugation.",
    ),
    examples=["demoniak lexicon family Doux", "demoniak lexicon family 'Fruits et légumes' --json"],
)
@click.argument("theme", metavar="THEME", type=typed_text)
@json_option
def family(theme: str, as_json: bool) -> None:
    reading = read_theme(theme)
    roots, translations = Family(reading).members(), Translations(reading).members()
    if as_json:
        _print_json(roots, translations)
        return
    lemmas = printable(", ".join(dict.fromkeys(word.lemma for word in reading.words)))
    output.echo(
        Text(
            f"Thème « {excerpt(theme, 80)} », lu comme : {lemmas}",
            f"Theme '{excerpt(theme, 80)}', read as: {lemmas}",
        )
    )
    _section(
        Text("Même racine, refusés", "Same root, refused"),
        _root_lines([root for root in roots if root.certain]) or [lemmas],
    )
    _section(
        Text("Traductions, refusées", "Translations, refused"),
        _by_language([match for match in translations if match.certain]),
    )
    _section(
        Text(
            "Même racine peut-être : à la table de décider",
            "Perhaps the same root: the table decides",
        ),
        _root_lines([root for root in roots if not root.certain]),
    )
    _section(
        Text(
            "Traductions qui sont aussi des mots français : à la table de décider",
            "Translations that are French words too: the table decides",
        ),
        _by_language([match for match in translations if not match.certain]),
    )


def _print_json(roots: Sequence[RootMatch], translations: Sequence[TranslationMatch]) -> None:
    for root in roots:
        output.echo_json(
            {
                "word": root.chain[0],
                "code": "same_root",
                "refused": root.certain,
                "chain": root.chain,
                "doubt": root.why and output.say(root.why),
            }
        )
    for match in translations:
        output.echo_json(
            {
                "word": match.spelling,
                "code": "translation",
                "refused": match.certain,
                "chain": [match.spelling, match.theme_word],
                "languages": match.languages,
            }
        )


def _root_lines(roots: Sequence[RootMatch]) -> list[str]:
    """Every word, but only the first expressions: they can run to hundreds."""
    expressions = [root for root in roots if " " in root.chain[0]]
    shown = len(expressions) if len(expressions) <= 2 * _EXPRESSIONS_SHOWN else _EXPRESSIONS_SHOWN
    words = [root for root in roots if " " not in root.chain[0]]
    lines = [_chain(root) for root in (*words, *expressions[:shown])]
    if more := len(expressions) - shown:
        rest = Text(
            f"et {more} autres expressions (--json les donne toutes)",
            f"and {more} more expressions (--json gives them all)",
        )
        lines.append(output.say(rest))
    return lines


def _chain(root: RootMatch) -> str:
    chain = printable(" → ".join(root.chain))
    return f"{chain} ({output.say(root.why)})" if root.why else chain


def _by_language(matches: Sequence[TranslationMatch]) -> list[str]:
    groups: dict[tuple[str, str], list[str]] = {}
    for match in matches:
        for language in match.languages:
            groups.setdefault((match.theme_word, language), []).append(match.spelling)
    lines = []
    for (word, language), spellings in groups.items():
        fr, en = LANGUAGE_NAMES[language]
        label = output.say(Text(f"{word}, en {fr}", f"{word}, in {en}"))
        lines.append(printable(label + output.colon() + ", ".join(spellings)))
    return lines


def _section(title: Text, lines: Sequence[str]) -> None:
    if not lines:
        return
    output.echo(f"\n{output.paint(output.say(title), 'bold')}")
    for line in lines:
        output.echo_wrapped(line)
