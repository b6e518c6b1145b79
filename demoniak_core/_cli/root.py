"""The `demoniak` command itself. A subcommand's module is imported only when it is run."""

import errno
from importlib import import_module

import click

from demoniak_core import DemoniakError, __version__
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Group, option
from demoniak_core._text import Text

_SUBCOMMANDS = {
    "check": "referee.check",
    "place": "referee.place",
    "hint": "referee.hint",
    "lexicon": "lexicon",
    "house": "house",
    "play": "game.play",
    "simulate": "game.simulate",
    "replay": "replay",
    "scribe": "scribe",
    "web": "web",
    "schema": "schema",
}


class _Demoniak(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        found: click.Command = import_module(f".{_SUBCOMMANDS[cmd_name]}", __package__).command
        return found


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
        "Code de sortie : 0 si tout est valable, 1 pour un Démonaz, 2 pour une erreur de saisie,"
        " 3 pour une panne.",
        "Exit status: 0 when all is valid, 1 for a Démonaz, 2 for bad input or usage,"
        " 3 for a breakdown.",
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
def command() -> None:
    pass


def dispatch(arguments: list[str]) -> int:
    # Not click's own main(): it exits with 1, our Démonaz, on a closed pipe and on Ctrl-C, and on
    # Windows it would expand the joker in `--hand *` to file names.
    try:
        with command.make_context("demoniak", arguments) as ctx:
            return int(command.invoke(ctx) or 0)
    except click.exceptions.Exit as request:
        return request.exit_code
    except click.ClickException as error:
        from demoniak_core._cli.common.usage import report

        report(error)
    except DemoniakError as error:
        if getattr(error.__cause__, "errno", None) == errno.ENOMEM:
            # A pack that cannot be mapped is no fault of the input.
            raise MemoryError from error
        output.fail(error.message(output.language()))
    return output.BAD_INPUT
