"""click's commands and options, with help in both languages.

A command's function returns its exit status (None is 0) and raises a DemoniakError for bad input.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from demoniak_core._cli.common.output import echo, say
from demoniak_core._text import LANGUAGES, Text, excerpt

Function = TypeVar("Function", bound=Callable[..., Any])


class Misuse(click.UsageError):
    """Arguments that make no sense together. Reported with a pointer to `--help`."""

    def __init__(self, fr: str, en: str, ctx: click.Context | None = None) -> None:
        super().__init__(say(Text(fr, en)), ctx or click.get_current_context(silent=True))


class Option(click.Option):
    def __init__(self, names: Sequence[str], *, help: Text, **settings: Any) -> None:
        super().__init__(names, **settings)
        self.explanation = help


class Command(click.Command):
    """A command that takes `--lang` and `--help`, and whose help ends with examples."""

    allow_extra_args = True

    def __init__(
        self,
        name: str,
        *,
        summary: Text,
        details: Text | None = None,
        examples: Sequence[str] = (),
        **settings: Any,
    ) -> None:
        super().__init__(name, add_help_option=False, **settings)
        self.summary, self.details, self.examples = summary, details, examples
        self.params += [
            Option(
                ["--lang"],
                type=click.Choice(LANGUAGES, case_sensitive=False),
                expose_value=False,
                help=Text(
                    "Langue des messages (fr par défaut).", "Language of messages (default: fr)."
                ),
            ),
            Option(
                ["-h", "--help"],
                is_flag=True,
                is_eager=True,
                expose_value=False,
                callback=_show_help,
                help=Text("Affiche cette aide.", "Show this help."),
            ),
        ]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if rest and not isinstance(self, click.Group):
            extra = excerpt(" ".join(rest))
            raise Misuse(
                f"argument en trop : « {extra} » (une expression s’écrit entre guillemets)",
                f"unexpected argument '{extra}' (put quotes around several words)",
                ctx,
            )
        return rest

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from demoniak_core._cli.common.help_page import write_help

        write_help(
            ctx,
            formatter,
            paragraphs=filter(None, (self.summary, self.details)),
            commands=self.summaries_of_members(ctx),
            options={p: p.explanation for p in self.params if isinstance(p, Option)},
            examples=self.examples,
        )

    def summaries_of_members(self, ctx: click.Context) -> dict[str, Text]:
        return {}


class Group(Command, click.Group):
    """A command made of others, which `add_command` gives it."""

    def __init__(self, name: str, **settings: Any) -> None:
        super().__init__(name, **settings)
        # click would report a missing command itself, in English.
        self.invoke_without_command, self.callback = True, _require_command

    def summaries_of_members(self, ctx: click.Context) -> dict[str, Text]:
        members = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        return {name: each.summary for name, each in members.items() if isinstance(each, Command)}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None:
            name, known = excerpt(args[0]), ", ".join(self.list_commands(ctx))
            raise Misuse(
                f"commande inconnue : « {name} ». Les commandes sont : {known}",
                f"unknown command '{name}'. The commands are: {known}",
                ctx,
            )
        return super().resolve_command(ctx, args)


def subcommand(
    name: str, summary: Text, *, details: Text | None = None, examples: Sequence[str] = ()
) -> Callable[[Callable[..., int | None]], Command]:
    return click.command(name, cls=Command, summary=summary, details=details, examples=examples)


def option(*names: str, help: Text, **settings: Any) -> Callable[[Function], Function]:
    """`click.option`, with its help in both languages."""
    return click.option(*names, cls=Option, help=help, **settings)


def _require_command() -> None:
    if click.get_current_context().invoked_subcommand is None:
        raise Misuse("il manque la commande", "Missing command.")


def _show_help(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        echo(ctx.get_help())
        ctx.exit()
