"""`demoniak lexicon lookup`: a word's spellings, lemmas and kinds."""

from collections.abc import Sequence

import click

from demoniak_core import Entry, InvalidWord, Kind, fold
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.verdicts import did_you_mean
from demoniak_core._text import Text, printable

_KINDS = {
    Kind.COMMON: Text("mot commun", "common word"),
    Kind.PROPER: Text("nom propre", "proper noun"),
    Kind.ACRONYM: Text("sigle", "acronym"),
    Kind.EXPRESSION: Text("expression", "expression"),
}
_PARTS_OF_SPEECH = {
    "noun": Text("nom commun", "common noun"),
    "adjective": Text("adjectif", "adjective"),
    "verb": Text("verbe", "verb"),
    "adverb": Text("adverbe", "adverb"),
}


@subcommand(
    "lookup",
    Text(
        "Montre les graphies d’un mot, leur lemme et leur nature.",
        "Show a word's spellings, with their lemmas and kinds.",
    ),
    examples=["demoniak lexicon lookup cote", "demoniak lexicon lookup yeux ONU --json"],
)
@click.argument("words", metavar="WORD...", type=typed_text, nargs=-1, required=True)
@lexicon_options
@json_option
def lookup(words: tuple[str, ...], house: HouseChoices, as_json: bool) -> int:
    lexicon, status = house.lexicon(), output.VALID
    for word in words:
        try:
            key = fold(word)
        except InvalidWord as error:
            output.fail(error.message(output.language()))
            status = output.BAD_INPUT
            continue
        entries = lexicon.lookup(word)
        suggestions = [] if entries else list(lexicon.suggest(word))
        if as_json:
            readings = [entry._asdict() for entry in entries]
            output.echo_json(
                {"word": word, "key": key, "entries": readings, "suggestions": suggestions}
            )
        elif entries:
            _show_entries(key, entries)
        else:
            absent = output.say(Text("absent du lexique", "not in the lexicon"))
            output.echo(output.paint(key, "bold") + output.colon() + absent)
            if suggestions:
                output.echo("  " + did_you_mean(suggestions))
        status = max(status, output.VALID if entries else output.DEMONAZ)
    return status


def _show_entries(key: str, entries: Sequence[Entry]) -> None:
    output.echo(f"{output.paint(key, 'bold')} ({output.count(len(key), 'tuile', 'tile')})")
    width = max(len(printable(entry.spelling)) for entry in entries)
    for entry in entries:
        kind = _KINDS[entry.kind]
        if entry.kind is Kind.COMMON:
            kind = _PARTS_OF_SPEECH.get(entry.part_of_speech, kind)
        line = f"  {printable(entry.spelling):{width}}  {output.say(kind)}"
        if entry.lemma != entry.spelling:
            lemma = printable(entry.lemma)
            line += output.say(Text(f", forme de « {lemma} »", f", a form of '{lemma}'"))
        output.echo(line)
