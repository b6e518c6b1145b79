"""`demoniak scribe solve`: the ten-letter words that fit some cards."""

from collections.abc import Iterator
from itertools import islice

import click

from demoniak_core import Entry, Kind
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.output import echo, echo_json, warn
from demoniak_core._cli.scribe.options import deck_option, open_deck
from demoniak_core._text import Text, printable
from demoniak_core.scribe import solve


@subcommand(
    "solve",
    Text(
        "Donne les mots de dix lettres qui conviennent, du plus courant au plus rare.",
        "List the ten-letter words that fit, commonest first.",
    ),
    details=Text(
        "Écrivez les dix cartes dans n’importe quel ordre, avec ? pour chaque lettre inconnue.",
        "Write the ten cards in any order, with ? for each unknown letter.",
    ),
    examples=[
        'demoniak scribe solve "thylbare??"',
        'demoniak scribe solve "aeint?????" --ending "ti?n" --wrong estimation',
    ],
)
@click.argument("letters", metavar="LETTERS", type=typed_text)
@option(
    "--ending",
    metavar="LETTERS",
    type=typed_text,
    default="",
    help=Text(
        "La fin du mot, d’après les indices ; ? y désigne une carte recouverte.",
        "The end of the word, from the clues; ? there is a covered card.",
    ),
)
@option(
    "--wrong",
    metavar="WORD",
    type=typed_text,
    multiple=True,
    help=Text("Un mot déjà proposé en vain (répétable).", "A wrong guess (repeatable)."),
)
@option(
    "--all",
    "everything",
    is_flag=True,
    help=Text(
        "Donne aussi les noms propres, les expressions et ce que le paquet ne peut pas écrire.",
        "Also list names, expressions and whatever the deck cannot spell.",
    ),
)
@option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=Text("S’arrête après N mots.", "Stop after N words."),
)
@deck_option
@json_option
@lexicon_options
def command(
    letters: str,
    ending: str,
    wrong: tuple[str, ...],
    everything: bool,
    limit: int | None,
    deck_path: str | None,
    as_json: bool,
    house: HouseChoices,
) -> None:
    deck, lexicon = open_deck(deck_path), house.lexicon()
    keys = solve(letters, ending=ending, wrong=wrong, lexicon=lexicon)

    def listed() -> Iterator[tuple[str, Entry]]:
        for key in keys:
            entries = lexicon.lookup(key)
            if everything:
                yield key, entries[0]
            elif deck.can_spell(key):
                yield from [(key, entry) for entry in entries if entry.kind is Kind.COMMON][:1]

    shown = 0
    for key, entry in islice(listed(), min(limit or len(keys), len(keys))):
        shown += 1
        if as_json:
            echo_json({"word": entry.spelling, "key": key, "kind": entry.kind})
        else:
            echo(printable(entry.spelling))
    if not keys:
        warn(Text("Aucun mot ne convient.", "No word fits."))
    elif not as_json and shown != limit and (more := len(keys) - shown):
        warn(Text(f"({more} de plus avec --all)", f"({more} more with --all)"))
