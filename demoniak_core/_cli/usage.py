"""Help pages and usage errors, which click alone would write in English."""

import re

import click

from demoniak_core._cli.framework import Command, Option
from demoniak_core._cli.output import colon, fail, glue, language, say, warn
from demoniak_core._text import Text, excerpt, printable

# Placeholders are declared in English.
_FRENCH_PLACEHOLDERS = {
    "COMMAND": "COMMANDE",
    "FILE": "FICHIER",
    "INTEGER": "N",
    "LETTERS": "LETTRES",
    "LEVEL": "NIVEAU",
    "LIST": "LISTE",
    "NAME": "NOM",
    "ROW": "LIGNE",
    "COL": "COLONNE",
    "SECONDS": "SECONDES",
    "TEXT": "TEXTE",
    "THEME": "THÈME",
    "TILES": "TUILES",
    "WORD": "MOT",
}


def write_help(command: Command, ctx: click.Context, formatter: click.HelpFormatter) -> None:
    def heading(fr: str, en: str) -> None:
        formatter.write(f"\n{say(Text(fr, en))}{colon().rstrip()}\n")

    pieces = _translate(" ".join(command.collect_usage_pieces(ctx)))
    formatter.write_usage(ctx.command_path, pieces, prefix="Usage" + colon())
    for paragraph in filter(None, (command.summary, command.details)):
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(glue(say(paragraph)))
    if isinstance(command, click.Group):
        heading("Commandes", "Commands")
        members = [command.get_command(ctx, name) for name in command.list_commands(ctx)]
        with formatter.indentation():
            formatter.write_dl(
                [(str(m.name), say(m.summary)) for m in members if isinstance(m, Command)]
            )
    heading("Options", "Options")
    options = [param for param in command.params if isinstance(param, Option) and not param.hidden]
    with formatter.indentation():
        formatter.write_dl(
            [(_signature(option, ctx), glue(say(option.explanation))) for option in options],
            col_max=24,
        )
    if command.examples:
        heading("Exemples", "Examples")
        formatter.write("".join(f"  {example}\n" for example in command.examples))
    formatter.buffer[:] = [piece.replace("\u00a0", " ") for piece in formatter.buffer]


def report(error: click.ClickException) -> None:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        warn(error.format_message())
        return
    cause = _in_french(error) if language() == "fr" else None
    fail(printable(cause or " ".join(error.format_message().split())))
    if isinstance(error, click.UsageError) and error.ctx:
        command = f"{error.ctx.command_path} --help"
        warn(Text(f"Pour de l’aide : {command}", f"For help: {command} --lang en"))


def _translate(placeholders: str) -> str:
    if language() != "fr":
        return placeholders
    return re.sub("[A-Z]+", lambda name: _FRENCH_PLACEHOLDERS.get(name[0], name[0]), placeholders)


def _signature(option: Option, ctx: click.Context) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    if option.is_flag:
        return names
    return f"{names} {_translate(option.make_metavar(ctx).removesuffix(' RANGE'))}"


def _in_french(error: click.ClickException) -> str | None:
    if isinstance(error, click.NoSuchOption):
        close = " ou ".join(sorted(error.possibilities or ()))
        advice = f". Vouliez-vous dire {close} ?" if close else ""
        return f"option inconnue : {excerpt(error.option_name)}{advice}"
    if isinstance(error, click.BadOptionUsage):
        need = "ne prend pas de" if "does not take" in error.message else "attend une"
        return f"l’option {error.option_name} {need} valeur"
    if isinstance(error, click.BadParameter) and (param := error.param):
        if isinstance(param, click.Option):
            name = f"l’option {param.opts[-1]}"
        else:
            name = f"l’argument {_translate(param.human_readable_name)}"
        if isinstance(error, click.MissingParameter):
            return f"il manque {name}"
        return f"{name} attend {_expected(param.type) or f'une autre valeur ({error.message})'}"
    return "il manque la commande" if error.message == "Missing command." else None


def _expected(kind: object) -> str | None:
    if isinstance(kind, click.Choice):
        return "l’une de ces valeurs : " + ", ".join(map(str, kind.choices))
    if isinstance(kind, click.types.IntParamType):
        number = "un nombre entier"
    elif isinstance(kind, click.types.FloatParamType):
        number = "un nombre"
    else:
        return None
    low, high = getattr(kind, "min", None), getattr(kind, "max", None)
    if low is not None and high is not None:
        return f"{number} de {low} à {high}"
    if low is not None:
        return f"{number}, {low} au moins"
    return number if high is None else f"{number}, {high} au plus"
