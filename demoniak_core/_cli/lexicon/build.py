"""`demoniak lexicon build`: compiles a user's word list."""

import os
from functools import partial

import click

from demoniak_core import InvalidFile, fold
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Misuse, option, subcommand
from demoniak_core._cli.common.house_options import column_option, forms_option, strict_option
from demoniak_core._cli.common.inputs import read_list_bytes
from demoniak_core._cli.common.options import force_option, json_option
from demoniak_core._cli.common.overwriting import refuse_to_overwrite
from demoniak_core._cli.common.word_lists import ListSettings, show_report
from demoniak_core._text import Text, printable
from demoniak_core.sources import compile_list


@subcommand(
    "build",
    Text(
        "Compile votre liste de mots, pour qu’elle s’ouvre vite.",
        "Compile your word list, so that it opens quickly.",
    ),
    details=Text(
        "La liste a un mot par ligne, vient d’un tableur, ou est en JSON ; - lit l’entrée"
        " standard. Si plus d’une ligne sur vingt est fautive, rien n’est écrit.",
        "The list has one word a line, comes from a spreadsheet, or is JSON; - reads standard"
        " input. If more than one line in twenty is bad, nothing is written.",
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
@column_option
@strict_option
@forms_option
@force_option
@json_option
def build(
    path: str, out: str, column: str | None, strict: bool, forms: bool, force: bool, as_json: bool
) -> None:
    from demoniak_core._cli.common.console import progress

    if os.path.exists(path) and os.path.exists(out) and os.path.samefile(path, out):
        raise Misuse("--out remplacerait la liste elle-même", "--out would replace the list itself")
    refuse_to_overwrite(out, force)
    content, name = read_list_bytes(path)
    with progress(Text("Compilation", "Compiling")) as reach:
        report = ListSettings(column, strict, forms).apply(
            partial(compile_list, name, out, content=content, overwrite=force, on_progress=reach)
        )
    show_report(report)
    if not report.ok:
        lines = output.count(
            report.bad_lines, "ligne à corriger|lignes à corriger", "line to mend|lines to mend"
        )
        raise InvalidFile(f"{lines} ; rien n’est écrit", f"{lines}; nothing is written", path=name)
    keys = len(set(map(fold, report.words)))
    if as_json:
        output.echo_json({"out": out, "keys": keys, "spellings": len(report.words)})
    else:
        playable = output.count(keys, "mot jouable|mots jouables", "playable word")
        spellings = output.count(len(report.words), "graphie", "spelling")
        output.echo(f"{printable(out)}{output.colon()}{playable}, {spellings}")
