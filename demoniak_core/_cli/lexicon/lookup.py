"""`demoniak lexicon lookup`: what a word is, and where to read its definition."""

from collections.abc import Sequence

import click

from demoniak_core import Gloss, InvalidWord
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._text import Text, did_you_mean, printable


@subcommand(
    "lookup",
    Text(
        "Montre les graphies d’un mot, leur nature et leur page du Wiktionnaire.",
        "Show a word's spellings, with their kinds and Wiktionnaire pages.",
    ),
    examples=["demoniak lexicon lookup cote", "demoniak lexicon lookup yeux ONU --json"],
)
@click.argument("words", metavar="WORD...", type=typed_text, nargs=-1, required=True)
@lexicon_options
@json_option
def lookup(words: tuple[str, ...], house: HouseChoices, as_json: bool) -> int:
    referee, status = house.referee(), output.VALID
    for word in words:
        try:
            key = referee.check_word(word).key
        except InvalidWord as error:
            output.fail(error.message(output.language()))
            status = output.BAD_INPUT
            continue
        glosses, lang = referee.glosses(word), output.language()
        suggestions = [] if glosses else referee.lexicon.suggest(word)
        if as_json:
            readings = [{**gloss.entry._asdict(), **gloss.to_dict(lang)} for gloss in glosses]
            output.echo_json(
                {"word": word, "key": key, "entries": readings, "suggestions": suggestions}
            )
        elif glosses:
            _show_glosses(key, glosses)
        else:
            absent = output.say(Text("absent du lexique", "not in the lexicon"))
            output.echo(output.paint(key, "bold") + output.colon() + absent)
            if suggestions:
                output.echo("  " + output.say(did_you_mean(suggestions)))
        status = max(status, output.VALID if glosses else output.DEMONAZ)
    return status


def _show_glosses(key: str, glosses: Sequence[Gloss]) -> None:
    output.echo(f"{output.paint(key, 'bold')} ({output.count(len(key), 'tuile', 'tile')})")
    spellings = [printable(gloss.entry.spelling) for gloss in glosses]
    width = max(map(len, spellings))
    for spelling, gloss in zip(spellings, glosses, strict=True):
        output.echo(f"  {spelling:{width}}  {gloss.message(output.language())}")
    for url in dict.fromkeys(gloss.url for gloss in glosses):
        output.echo("  " + output.paint(f"Wiktionnaire{output.colon()}{url}", "dim"))
