"""The `demoniak` command. Each subcommand's module is imported only when it is run."""

import sys
from collections.abc import Sequence

import click

from demoniak_core._cli import output
from demoniak_core._cli.framework import Group, option
from demoniak_core._errors import DemoniakError
from demoniak_core._files import system_cause
from demoniak_core._text import LANGUAGES, Text
from demoniak_core._version import __version__

_SUBCOMMANDS = ("check", "place", "hint", "lexicon", "play", "simulate", "replay", "scribe")
_INTERRUPTED = 130


class _Demoniak(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        command: click.Command = __import__(f"{__name__}.{cmd_name}", fromlist=["command"]).command
        return command


def _show_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        output.echo(f"demoniak {__version__}")
        ctx.exit()


@click.command(
    "demoniak",
    cls=_Demoniak,
    summary=Text(
        "L’arbitre (non officiel) du jeu de lettres Demoniak.",
        "The (unofficial) referee for the French word game Demoniak.",
    ),
    details=Text(
        "Code de sortie : 0 si tout est valable, 1 pour un Démonaz, 2 pour une erreur de saisie.",
        "Exit status: 0 when all is valid, 1 for a Démonaz, 2 for bad input or usage.",
    ),
    examples=[
        "demoniak check douceurs --theme Doux",
        "demoniak place olympique --grid table.txt --at 0,0,droite",
        "demoniak hint --theme Sport",
        "demoniak check --help --lang en",
    ],
)
@option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help=Text("Affiche la version.", "Show the version."),
)
def _demoniak() -> None:
    pass


def main() -> None:
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    output.prepare(_language_asked(arguments))
    try:
        status = _dispatch(list(arguments))
        output.flush()
    except OSError as failure:
        output.abandon(sys.stdout)
        output.fail(system_cause(failure))
        return output.BAD_INPUT
    return status


def _dispatch(arguments: list[str]) -> int:
    # Not click's own main(): it exits with 1, our Démonaz, on a closed pipe and on Ctrl-C, and on
    # Windows it would expand the joker in `--hand *` to file names.
    try:
        with _demoniak.make_context("demoniak", arguments) as ctx:
            return int(_demoniak.invoke(ctx) or 0)
    except click.exceptions.Exit as request:
        return request.exit_code
    except click.ClickException as error:
        from demoniak_core._cli.usage import report

        report(error)
    except DemoniakError as error:
        output.fail(error.message(output.language()))
    except (KeyboardInterrupt, EOFError, click.Abort):
        output.warn(Text("\nInterrompu.", "\nInterrupted."))
        return _INTERRUPTED
    return output.BAD_INPUT


def _language_asked(arguments: Sequence[str]) -> str:
    """Read `--lang` ahead of the parser, whose help and errors need it wherever it stands."""
    language = LANGUAGES[0]
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        name, _, value = argument.partition("=")
        if name == "--lang" and (value or following).lower() in LANGUAGES:
            language = (value or following).lower()
    return language
