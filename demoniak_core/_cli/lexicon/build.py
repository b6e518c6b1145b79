"""`demoniak lexicon build`: compiles a user's word list."""

import os

import click

from demoniak_core._cli import output
from demoniak_core._cli.framework import Misuse, option, subcommand
from demoniak_core._cli.options import (
    force_option,
    json_option,
    open_word_list,
    refuse_to_overwrite,
)
from demoniak_core._errors import InvalidFile
from demoniak_core._files import write_atomic
from demoniak_core._lexicon.compiled import encode_compiled
from demoniak_core._text import Text, printable

_LINES_PER_STEP = 5_000


@subcommand(
    "build",
    Text(
        "Compile votre liste de mots, pour qu’elle s’ouvre vite.",
        "Compile your word list, so that it opens quickly.",
    ),
    details=Text(
        "La liste a un mot par ligne, ou vient d’un tableur ; - lit l’entrée standard."
        " Si des lignes sont fautives, toutes sont signalées et rien n’est écrit.",
        "The list has one word a line, or comes from a spreadsheet; - reads standard input."
        " If some lines are bad, all are reported and nothing is written.",
    ),
    examples=[
        "demoniak lexicon build club.txt --out club.pack",
        "demoniak check wagon --lexicon club.pack",
    ],
)
@click.argument("path", metavar="LIST")
@option(
    "--out", metavar="FILE", required=True, help=Text("Le fichier à écrire.", "The file to write.")
)
@force_option
@json_option
def build(path: str, out: str, force: bool, as_json: bool) -> None:
    from demoniak_core._cli.terminal import progress

    if os.path.exists(path) and os.path.exists(out) and os.path.samefile(path, out):
        raise Misuse("--out remplacerait la liste elle-même", "--out would replace the list itself")
    refuse_to_overwrite(out, force)
    words = open_word_list(path)
    bad_lines = done = 0

    def report(error: InvalidFile) -> None:
        nonlocal bad_lines
        bad_lines += 1
        output.fail(error.message(output.language()))

    def reach(line: int) -> None:
        nonlocal done
        if line >= done + _LINES_PER_STEP:
            advance(line - done)
            done = line

    # Reading takes about as long as all that follows it.
    total = 2 * words.line_count
    with progress(Text("Compilation", "Compiling"), total) as advance:
        entries = words.entries(report, reach)
        if not bad_lines:
            write_atomic(out, encode_compiled(entries), overwrite=force)
            advance(total - done)
    for notice in words.notices:
        output.warn(notice)
    if bad_lines:
        lines = output.count(
            bad_lines, "ligne à corriger|lignes à corriger", "line to mend|lines to mend"
        )
        raise words.error(Text(f"{lines} ; rien n’est écrit", f"{lines}; nothing is written"), None)
    keys = len({key for key, _ in entries})
    if as_json:
        output.echo_json({"out": out, "keys": keys, "spellings": len(entries)})
    else:
        playable = output.count(keys, "mot jouable|mots jouables", "playable word")
        spellings = output.count(len(entries), "graphie", "spelling")
        output.echo(f"{printable(out)}{output.colon()}{playable}, {spellings}")
