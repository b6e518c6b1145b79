"""Usage errors, which click alone would write in English."""

import click

from demoniak_core._cli.common.help_page import translate_placeholders
from demoniak_core._cli.common.output import fail, language, warn
from demoniak_core._text import Text, excerpt, printable


def report(error: click.ClickException) -> None:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        warn(error.format_message())
        return
    cause = _in_french(error) if language() == "fr" else None
    fail(printable(cause or " ".join(error.format_message().split())))
    if isinstance(error, click.UsageError) and error.ctx:
        command = f"{error.ctx.command_path} --help"
        warn(Text(f"Pour de l’aide : {command}", f"For help: {command} --lang en"))


def _in_french(error: click.ClickException) -> str | None:
    if isinstance(error, click.NoSuchOption):
        close = " ou ".join(sorted(error.possibilities or ()))
        advice = f". Vouliez-vous dire {close} ?" if close else ""
        return f"option inconnue : {excerpt(error.option_name)}{advice}"
    if isinstance(error, click.BadOptionUsage):
        need = "ne prend pas de" if _is_flag(error.option_name, error.ctx) else "attend une"
        return f"l’option {error.option_name} {need} valeur"
    if isinstance(error, click.BadParameter) and (param := error.param):
        if isinstance(param, click.Option):
            name = f"l’option {param.opts[-1]}"
        else:
            name = f"l’argument {translate_placeholders(param.human_readable_name)}"
        if isinstance(error, click.MissingParameter):
            return f"il manque {name}"
        return f"{name} attend {_expected(param.type)}"
    return None


def _is_flag(name: str, ctx: click.Context | None) -> bool:
    params = ctx.command.params if ctx else []
    return any(isinstance(p, click.Option) and p.is_flag and name in p.opts for p in params)


def _expected(kind: object) -> str:
    if isinstance(kind, click.Choice):
        return "l’une de ces valeurs : " + ", ".join(map(str, kind.choices))
    if isinstance(kind, click.types.IntParamType):
        number = "un nombre entier"
    elif isinstance(kind, click.types.FloatParamType):
        number = "un nombre"
    else:
        return "une autre valeur"
    low, high = getattr(kind, "min", None), getattr(kind, "max", None)
    if low is not None and high is not None:
        return f"{number} de {low} à {high}"
    if low is not None:
        return f"{number}, {low} au moins"
    return number if high is None else f"{number}, {high} au plus"
