"""`demoniak lexicon family`: all that a theme forbids, and why."""

from collections.abc import Sequence

import click

from demoniak_core import FaultCode, Finding
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.verdicts import question_theme
from demoniak_core._text import LANGUAGE_NAMES, Text, excerpt, printable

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
    examples=["demoniak lexicon family Doux", 'demoniak lexicon family "Fruits et légumes" --json'],
)
@click.argument("theme", metavar="THEME", type=typed_text)
@lexicon_options
@json_option
def family(theme: str, house: HouseChoices, as_json: bool) -> None:
    reading = house.referee().theme(theme)
    question_theme(reading)
    findings = reading.findings()
    roots = [each for each in findings if each.code == FaultCode.SAME_ROOT]
    translations = [each for each in findings if each.code == FaultCode.TRANSLATION]
    if as_json:
        _print_json(roots, translations)
        return
    if not reading.words:
        output.echo(reading.reading(output.language()))
        return
    lemmas = printable(", ".join(reading.words))
    output.echo(
        Text(
            f"Thème « {excerpt(theme, 80)} », lu comme : {lemmas}",
            f"Theme '{excerpt(theme, 80)}', read as: {lemmas}",
        )
    )
    _section(
        Text("Même racine, refusés", "Same root, refused"),
        _root_lines([root for root in roots if _is_refused(root)])
        or [printable(word) for word in reading.words if not any(map(str.isdigit, word))],
    )
    _section(
        Text("Traductions, refusées", "Translations, refused"),
        _by_language([match for match in translations if _is_refused(match)]),
    )
    _section(
        Text(
            "Même racine peut-être : à la table de décider",
            "Perhaps the same root: the table decides",
        ),
        _root_lines([root for root in roots if not _is_refused(root)]),
    )
    _section(
        Text(
            "Traductions qui sont aussi des mots français : à la table de décider",
            "Translations that are French words too: the table decides",
        ),
        _by_language([match for match in translations if not _is_refused(match)]),
    )


def _is_refused(finding: Finding) -> bool:
    return isinstance(finding.code, FaultCode)


def _print_json(roots: Sequence[Finding], translations: Sequence[Finding]) -> None:
    for root in roots:
        output.echo_json(
            {
                "word": root.chain[0],
                "code": "same_root",
                "refused": _is_refused(root),
                "chain": root.chain,
                "doubt": root.why(output.language()),
            }
        )
    for match in translations:
        output.echo_json(
            {
                "word": match.chain[0],
                "code": "translation",
                "refused": _is_refused(match),
                "chain": match.chain,
                "languages": match.languages,
            }
        )


def _root_lines(roots: Sequence[Finding]) -> list[str]:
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


def _chain(root: Finding) -> str:
    chain = printable(" → ".join(root.chain))
    why = root.why(output.language())
    return f"{chain} ({printable(why)})" if why else chain


def _by_language(matches: Sequence[Finding]) -> list[str]:
    groups: dict[tuple[str, str], list[str]] = {}
    for match in matches:
        spelling, theme_word = match.chain
        for language in match.languages:
            groups.setdefault((theme_word, language), []).append(spelling)
    lines = []
    for (word, language), spellings in groups.items():
        name = LANGUAGE_NAMES[language]
        label = output.say(Text(f"{word}, en {name.fr}", f"{word}, in {name.en}"))
        lines.append(printable(label + output.colon() + ", ".join(spellings)))
    return lines


def _section(title: Text, lines: Sequence[str]) -> None:
    if not lines:
        return
    output.echo(f"\n{output.paint(output.say(title), 'bold')}")
    for line in lines:
        output.echo_wrapped(line)
