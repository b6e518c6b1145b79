"""`demoniak lexicon search`: the words that pass some filters."""

from typing import Any

import click

from demoniak_core import Kind
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._text import Text


class _Decimal(click.types.FloatParamType):
    """French writes 3,5."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        value = str(value).replace(",", ".")
        return super().convert(value, param, ctx)


@subcommand(
    "search",
    Text(
        "Cherche des mots par début, motif ou lettres.", "Find words by prefix, pattern or letters."
    ),
    details=Text(
        "Les filtres se combinent. Les mots sont écrits en tuiles, un par ligne."
        " Mettez entre guillemets ce qui contient ? ou *.",
        "The filters combine. Words are printed as tiles, one a line."
        " Put quotes around whatever holds ? or *.",
    ),
    examples=[
        "demoniak lexicon search --prefix cha --limit 20",
        'demoniak lexicon search --pattern "c?a*n"',
        'demoniak lexicon search --letters "wagons?" --length 5',
        "demoniak lexicon search --containing kz --max-length 9 --order frequency",
        "demoniak lexicon search --length 7 --kind common --min-frequency 3.5 --inoffensive",
    ],
)
@option(
    "--prefix",
    metavar="TEXT",
    type=typed_text,
    help=Text("Le début du mot.", "The start of the word."),
)
@option(
    "--pattern",
    metavar="PATTERN",
    type=typed_text,
    help=Text(
        "Le mot entier : ? vaut une lettre, * une suite de lettres.",
        "The whole word: ? is one letter, and * any run of them.",
    ),
)
@option(
    "--letters",
    metavar="LETTERS",
    type=typed_text,
    help=Text(
        "Les lettres disponibles ; ? vaut n’importe laquelle.",
        "The letters to take from; ? is any letter.",
    ),
)
@option(
    "--containing",
    metavar="LETTERS",
    type=typed_text,
    help=Text(
        "Les lettres obligatoires, dans n’importe quel ordre.",
        "The letters that it must hold, in any order.",
    ),
)
@option(
    "--length",
    metavar="N",
    type=click.IntRange(min=0),
    help=Text("Le nombre de tuiles.", "The number of tiles."),
)
@option(
    "--min-length",
    metavar="N",
    type=click.IntRange(min=0),
    help=Text("N tuiles au moins.", "N tiles at least."),
)
@option(
    "--max-length",
    metavar="N",
    type=click.IntRange(min=0),
    help=Text("N tuiles au plus.", "N tiles at most."),
)
@option(
    "--kind",
    type=click.Choice([kind.value for kind in Kind], case_sensitive=False),
    help=Text(
        "Mots communs, noms propres, sigles ou expressions.",
        "Common words, proper nouns, acronyms or expressions.",
    ),
)
@option(
    "--min-frequency",
    metavar="ZIPF",
    type=_Decimal(),
    help=Text(
        "La fréquence minimale : 3 vaut une fois par million de mots, 4 dix fois.",
        "The lowest frequency: 3 is once per million words, and 4 ten times.",
    ),
)
@option(
    "--inoffensive",
    is_flag=True,
    help=Text("Écarte les mots grossiers.", "Leave out offensive words."),
)
@option(
    "--order",
    type=click.Choice(["alphabetical", "length", "frequency"], case_sensitive=False),
    default="alphabetical",
    help=Text(
        "De A à Z (par défaut), les plus longs d’abord, ou les plus fréquents.",
        "From A to Z (the default), the longest first, or the commonest.",
    ),
)
@option(
    "--limit",
    metavar="N",
    type=click.IntRange(min=1),
    help=Text("S’arrête à N mots.", "Stop at N words."),
)
@lexicon_options
@json_option
def search(house: HouseChoices, as_json: bool, **filters: Any) -> None:
    lexicon = house.lexicon()
    keys = lexicon.words(**filters)
    if as_json:
        for key in keys:
            spellings = dict.fromkeys(entry.spelling for entry in lexicon.lookup(key))
            output.echo_json({"key": key, "spellings": list(spellings)})
    elif keys:
        output.echo("\n".join(keys))
    else:
        output.warn(Text("Aucun mot ne convient.", "No word fits."))
