"""`demoniak check`: judges words, without a grid."""

import sys
from collections.abc import Iterator, Sequence

import click

from demoniak_core import Lexicon, Referee
from demoniak_core._cli import output
from demoniak_core._cli.framework import Misuse, option, subcommand
from demoniak_core._cli.options import (
    hand_option,
    json_option,
    lexicon_options,
    open_word_list,
    theme_option,
    typed_text,
)
from demoniak_core._cli.verdicts import describe_verdict
from demoniak_core._core.fold import fold
from demoniak_core._errors import InvalidFile, InvalidInput, InvalidWord
from demoniak_core._files import decode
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
        "demoniak check Pokéball --add-word Pokéball",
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
@lexicon_options
@json_option
def command(
    words: tuple[str, ...],
    theme: str | None,
    hand: str | None,
    paths: tuple[str, ...],
    lexicon: Lexicon,
    as_json: bool,
) -> int:
    if not words and not paths:
        raise Misuse("donnez au moins un mot, ou --file", "give at least one word, or --file")
    referee = Referee(lexicon)
    tally = dict.fromkeys((output.VALID, output.DEMONAZ, output.BAD_INPUT), 0)
    for word in _all_words(words, paths):
        if isinstance(word, InvalidInput):
            output.fail(word.message(output.language()))
            tally[output.BAD_INPUT] += 1
            continue
        verdict = referee.check_word(word, theme=theme, hand=hand)
        if as_json:
            output.echo_json(verdict.to_dict(output.language()))
        else:
            output.echo(describe_verdict(verdict))
        tally[output.VALID if verdict.ok else output.DEMONAZ] += 1
    if paths and not as_json and (tally[output.VALID] or tally[output.DEMONAZ]):
        output.echo(f"\n{_summary(tally)}")
    return max((status for status, number in tally.items() if number), default=output.VALID)


def _all_words(words: Sequence[str], paths: Sequence[str]) -> Iterator[str | InvalidInput]:
    """Each word to judge, or the reason why it cannot be judged."""
    for word in words:
        if word == "-":
            yield from _listed_words("-")
        else:
            yield _malformed(word) or word
    for path in paths:
        yield from _listed_words(path)


def _listed_words(path: str) -> Iterator[str | InvalidInput]:
    if path == "-" and sys.stdin and sys.stdin.isatty():
        yield from _typed_words()
        return
    try:
        words = open_word_list(path)
    except InvalidFile as error:
        yield error
        return
    _print_notices(words.notices)
    for line, word in words:
        cause = _malformed(word) if isinstance(word, str) else None
        yield words.error(cause, line) if cause else word
    _print_notices(words.notices)


def _print_notices(notices: list[Text]) -> None:
    for notice in notices:
        output.warn(notice)
    notices.clear()


def _typed_words() -> Iterator[str | InvalidInput]:
    """At a keyboard, answer each line as it comes."""
    end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
    output.warn(Text(f"Un mot par ligne ; {end} pour finir.", f"One word a line; {end} to end."))
    for line in sys.stdin.buffer:
        if word := decode(line, strict=False).strip():
            yield _malformed(word) or word
            output.flush()


def _malformed(word: str) -> InvalidWord | None:
    try:
        fold(word)
    except InvalidWord as error:
        return error
    return None


def _summary(tally: dict[int, int]) -> str:
    parts = [
        output.count(tally[output.VALID], "mot valable|mots valables", "valid word"),
        output.count(tally[output.DEMONAZ], "Démonaz|Démonaz", "Démonaz|Démonaz"),
    ]
    if tally[output.BAD_INPUT]:
        parts.append(output.count(tally[output.BAD_INPUT], "erreur", "error"))
    return ", ".join(parts)
