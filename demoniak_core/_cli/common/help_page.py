"""Help pages, which click alone would write in English."""

import re
from collections.abc import Iterable, Mapping, Sequence

import click

from demoniak_core._cli.common.output import colon, language, say
from demoniak_core._text import Text, glue

# Placeholders are declared in English.
_FRENCH_PLACEHOLDERS = {
    "COMMAND": "COMMANDE",
    "FILE": "FICHIER",
    "FOLDER": "DOSSIER",
    "HOST": "ADRESSE",
    "INTEGER": "N",
    "LETTERS": "LETTRES",
    "LEVEL": "NIVEAU",
    "LIST": "LISTE",
    "NAME": "NOM",
    "PATTERN": "MOTIF",
    "ROW": "LIGNE",
    "COL": "COLONNE",
    "SECONDS": "SECONDES",
    "TEXT": "TEXTE",
    "THEME": "THÈME",
    "TILES": "TUILES",
    "WORD": "MOT",
}


def write_help(
    ctx: click.Context,
    formatter: click.HelpFormatter,
    *,
    paragraphs: Iterable[Text],
    commands: Mapping[str, Text],
    options: Mapping[click.Option, Text],
    examples: Sequence[str],
) -> None:
    def heading(fr: str, en: str) -> None:
        formatter.write(f"\n{say(Text(fr, en))}{colon().rstrip()}\n")

    pieces = translate_placeholders(" ".join(ctx.command.collect_usage_pieces(ctx)))
    formatter.write_usage(ctx.command_path, pieces, prefix="Usage" + colon())
    for paragraph in paragraphs:
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(glue(say(paragraph)))
    if commands:
        heading("Commandes", "Commands")
        with formatter.indentation():
            formatter.write_dl([(name, say(summary)) for name, summary in commands.items()])
    heading("Options", "Options")
    with formatter.indentation():
        formatter.write_dl(
            [(_signature(option, ctx), glue(say(text))) for option, text in options.items()],
            col_max=24,
        )
    if examples:
        heading("Exemples", "Examples")
        formatter.write("".join(f"  {example}\n" for example in examples))
    formatter.buffer[:] = [piece.replace("\u00a0", " ") for piece in formatter.buffer]


def translate_placeholders(placeholders: str) -> str:
    if language() != "fr":
        return placeholders
    return re.sub("[A-Z]+", lambda name: _FRENCH_PLACEHOLDERS.get(name[0], name[0]), placeholders)


def _signature(option: click.Option, ctx: click.Context) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    if option.is_flag:
        return names
    return f"{names} {translate_placeholders(option.make_metavar(ctx).removesuffix(' RANGE'))}"
