"""`demoniak check`: judges words, without a grid."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial

import click

from demoniak_core import InvalidFile, InvalidWord
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import referee_options
from demoniak_core._cli.common.inputs import read_list_bytes
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.verdicts import describe_verdict, question_theme
from demoniak_core._cli.common.word_lists import ListSettings, show_report
from demoniak_core._cli.referee.options import hand_option, theme_option
from demoniak_core._text import Text


@subcommand(
    "check",
    Text("Juge des mots, sans grille.", "Judge words, without a grid."),
    details=Text(
        "Un mot est valable s’il est dans le lexique, n’a pas la racine du thème et ne le traduit"
        " pas. À la place d’un mot, - lit l’entrée standard, un mot par ligne.",
        "A word is valid if the lexicon has it, and it neither shares the theme's root nor"
        " translates it. In place of a word, - reads standard input, one word a line.",
    ),
    examples=[
        "demoniak check douceurs --theme Doux",
        'demoniak check football "Zinedine Zidane" --theme Sport',
        "demoniak check --file mots.txt --json",
        "demoniak check Zorglubie --add-word Zorglubie",
    ],
)
@click.argument("words", metavar="[WORD]...", type=typed_text, nargs=-1)
@theme_option()
@hand_option
@option(
    "--file",
    "paths",
    metavar="FILE",
    multiple=True,
    help=Text("Juge tous les mots de cette liste.", "Judge every word of this list."),
)
@referee_options
@json_option
def command(
    words: tuple[str, ...],
    theme: str | None,
    hand: str | None,
    paths: tuple[str, ...],
    house: HouseChoices,
    as_json: bool,
) -> int:
    if not words and not paths:
        raise Misuse("donnez au moins un mot, ou --file", "give at least one word, or --file")
    referee = house.referee()
    # A wholly unknown theme is a doubt of each verdict.
    if theme is not None and (reading := referee.theme(theme)).known:
        question_theme(reading)
    tally = dict.fromkeys((output.VALID, output.DEMONAZ, output.BAD_INPUT), 0)
    for word in _all_words(words, paths, house.settings._replace(forms=False)):
        if isinstance(word, int):
            tally[output.BAD_INPUT] += word
            continue
        try:
            verdict = referee.check_word(word, theme=theme, hand=hand)
        except InvalidWord as error:
            output.fail(error.message(output.language()))
            tally[output.BAD_INPUT] += 1
            continue
        if as_json:
            output.echo_json(verdict.to_dict(output.language()))
        else:
            output.echo(describe_verdict(verdict))
        tally[output.VALID if verdict.ok else output.DEMONAZ] += 1
    if paths and not as_json and (tally[output.VALID] or tally[output.DEMONAZ]):
        output.echo(f"\n{_summary(tally)}")
    return max((status for status, number in tally.items() if number), default=output.VALID)


def _all_words(
    words: Sequence[str], paths: Sequence[str], settings: ListSettings
) -> Iterator[str | int]:
    """Each word to judge, or a count of errors that have just been reported."""
    for word in words:
        if word == "-":
            yield from _listed_words("-", settings)
        else:
            yield word
    for path in paths:
        yield from _listed_words(path, settings)


def _listed_words(path: str, settings: ListSettings) -> Iterator[str | int]:
    if path == "-" and output.is_terminal(sys.stdin):
        yield from _typed_words()
        return
    from demoniak_core.sources import read_list

    try:
        content, name = read_list_bytes(path)
        report = settings.apply(partial(read_list, name, content=content))
    except InvalidFile as error:
        output.fail(error.message(output.language()))
        yield 1
        return
    yield from report.words
    show_report(report)
    if not report.ok:
        yield report.bad_lines


def _typed_words() -> Iterator[str]:
    """At a keyboard, answer each line as it comes."""
    end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
    output.warn(Text(f"Un mot par ligne ; {end} pour finir.", f"One word a line; {end} to end."))
    for line in sys.stdin.buffer:
        if word := line.decode(sys.stdin.encoding, "replace").strip():
            yield word


def _summary(tally: dict[int, int]) -> str:
    parts = [
        output.count(tally[output.VALID], "mot valable|mots valables", "valid word"),
        output.count(tally[output.DEMONAZ], "Démonaz|Démonaz", "Démonaz|Démonaz"),
    ]
    if tally[output.BAD_INPUT]:
        parts.append(output.count(tally[output.BAD_INPUT], "erreur", "error"))
    return ", ".join(parts)
