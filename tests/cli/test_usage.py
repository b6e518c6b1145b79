import shlex

import click
import pytest

from demoniak_core._cli import root
from demoniak_core._version import __version__
from tests.cli.helpers import demoniak


def all_commands(command=root.command, path=()):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from all_commands(command.get_command(context, name), (*path, name))


def test_version():
    assert demoniak("--version") == (0, f"demoniak {__version__}\n", "")


@pytest.mark.parametrize(("lang", "heading"), [("fr", "Exemples :"), ("en", "Examples:")])
def test_every_command_has_help_with_examples(lang, heading):
    for path, _ in all_commands():
        result = demoniak(*path, "--help", "--lang", lang)
        assert (result.status, result.err) == (0, "")
        assert f"\n{heading}\n  demoniak " in result.out, path


def test_every_example_uses_real_commands_and_options():
    commands = dict(all_commands())
    for example in (example for command in commands.values() for example in command.examples):
        _, *words = shlex.split(example, comments=True)
        path = max((path for path in commands if tuple(words[: len(path)]) == path), key=len)
        known = {name for param in commands[path].params for name in param.opts}
        assert not isinstance(commands[path], click.Group), example
        assert {word for word in words if word.startswith("--")} <= known, example


@pytest.mark.parametrize(
    ("line", "french", "english"),
    [
        ("verifie chat", "commande inconnue : « verifie »", "unknown command 'verifie'"),
        ("--lang fr", "il manque la commande", "Missing command"),
        ("check", "donnez au moins un mot", "give at least one word"),
        ("check chat --them Mer", "option inconnue : --them. Vouliez-vous dire", "--them"),
        ("check chat --theme", "l’option --theme attend une valeur", "--theme"),
        ("check chat --json=1", "l’option --json ne prend pas de valeur", "--json"),
        ("check chat --lang de", "l’une de ces valeurs : fr, en", None),
        ("hint", "il manque l’option --theme", "--theme"),
        ("hint --theme Mer --limit 0", "un nombre entier de 1 à 1000", "--limit"),
        ("place", "il manque l’argument MOT", "WORD"),
        ("place pomme de terre", "argument en trop : « de terre »", "put quotes"),
        ("place mer --out a", "--out demande de choisir une place", "use --at"),
    ],
)
def test_usage_errors_are_in_the_players_language(line, french, english):
    result = demoniak(*line.split())
    assert (result.status, result.out) == (2, "")
    assert french in result.err
    assert "--help" in result.err
    if english and "--lang" not in line:
        result = demoniak("--lang", "en", *line.split())
        assert (result.status, english in result.err) == (2, True)


def test_no_argument_shows_the_help():
    result = demoniak()
    assert (result.status, "Commandes :" in result.err) == (2, True)


def test_the_placeholders_of_the_web_command_are_french():
    text = demoniak("web", "--help").out
    assert ("--host ADRESSE" in text, "--data DOSSIER" in text) == (True, True)
