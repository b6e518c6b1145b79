"""`demoniak house`: changes and shows a table's own file."""

from collections.abc import Callable
from dataclasses import asdict

import click

from demoniak_core import House, Referee
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import Group, option, subcommand
from demoniak_core._cli.common.options import json_option, typed_text
from demoniak_core._cli.common.verdicts import question_theme
from demoniak_core._text import Text, printable

_file_option = option(
    "--house",
    "path",
    metavar="FILE",
    required=True,
    help=Text("Le fichier de la maison.", "The house file."),
)
_words_argument = click.argument(
    "words", metavar="WORD...", type=typed_text, nargs=-1, required=True
)
_THEME_HELP = Text("Le thème.", "The theme.")
_theme_option = option("--theme", metavar="THEME", type=typed_text, required=True, help=_THEME_HELP)


@subcommand(
    "add",
    Text("Admet des mots.", "Accept words."),
    examples=["demoniak house add Pompon --house maison.toml"],
)
@_words_argument
@_file_option
def add(words: tuple[str, ...], path: str) -> None:
    _change(path, lambda house: house.add(*words), Text("admis", "accepted"), words)


@subcommand(
    "remove",
    Text("Retire des mots, avec leurs formes.", "Remove words, with their forms."),
    details=Text(
        "Avec --theme, le mot reste : seuls son lien et sa permission pour ce thème sont oubliés.",
        "With --theme the word stays: only its link and its ruling for that theme are forgotten.",
    ),
    examples=["demoniak house remove zut --house maison.toml"],
)
@_words_argument
@option("--theme", metavar="THEME", type=typed_text, help=_THEME_HELP)
@_file_option
def remove(words: tuple[str, ...], theme: str | None, path: str) -> None:
    if theme is not None:
        done = Text(f"oublié pour {theme}", f"forgotten for {theme}")
        _change(path, lambda house: house.forget(theme, *words), done, words)
        return
    _change(path, lambda house: house.remove(*words), Text("retiré", "removed"), words)


@subcommand(
    "link",
    Text("Rend évident le lien de mots à un thème.", "Make words obvious links of a theme."),
    examples=["demoniak house link belote --theme Mamie --house maison.toml"],
)
@_words_argument
@_theme_option
@_file_option
def link(words: tuple[str, ...], theme: str, path: str) -> None:
    done = Text(f"lié à {theme}", f"linked to {theme}")
    house = _change(path, lambda house: house.link(theme, *words), done, words)
    referee = Referee(house=house)
    for word in House().add(*words).added:
        if faults := referee.check_word(word, theme=theme).faults:
            shown, fault = printable(word), faults[0]
            way = "add" if fault.code == "unknown_word" else "allow"
            output.warn(
                Text(
                    f"« {shown} » reste refusé pour ce thème ; voyez demoniak house {way}.",
                    f"'{shown}' is still refused for this theme; see demoniak house {way}.",
                )
            )


@subcommand(
    "allow",
    Text(
        "Permet des mots pour un thème, malgré leur racine ou leur langue.",
        "Allow words for a theme, in spite of their root or their language.",
    ),
    examples=["demoniak house allow marin --theme Mer --house maison.toml"],
)
@_words_argument
@_theme_option
@_file_option
def allow(words: tuple[str, ...], theme: str, path: str) -> None:
    done = Text(f"permis pour {theme}", f"allowed for {theme}")
    house = _change(path, lambda house: house.allow(theme, *words), done, words)
    question_theme(Referee(house=house).theme(theme))


@subcommand(
    "show",
    Text("Montre ce que la table a décidé.", "Show what the table has decided."),
    examples=["demoniak house show --house maison.toml"],
)
@_file_option
@json_option
def show(path: str, as_json: bool) -> None:
    house = House.load(path)
    settings = asdict(house.rules)
    if as_json:
        by_theme = {"links": dict(house.links), "allowed": dict(house.allowed)}
        output.echo_json(
            {"added": house.added, "removed": house.removed, **by_theme, "rules": settings}
        )
        return
    lines = [
        (Text("Mots admis", "Words added"), house.added),
        (Text("Mots retirés", "Words removed"), house.removed),
        *((Text(f"Liés à {t}", f"Linked to {t}"), words) for t, words in house.links.items()),
        *(
            (Text(f"Permis pour {t}", f"Allowed for {t}"), words)
            for t, words in house.allowed.items()
        ),
        (Text("Réglages", "Settings"), [name for name, is_on in settings.items() if is_on]),
    ]
    for label, words in lines:
        if words:
            output.echo(printable(f"{output.say(label)}{output.colon()}{', '.join(words)}"))
    if house.own_list is not None:
        size = output.count(len(house.own_list), "mot", "word")
        output.echo(
            Text(f"Liste à la place du lexique : {size}", f"List in place of the lexicon: {size}")
        )
    elif house == House():
        output.echo(Text("Rien n’est encore décidé.", "Nothing is decided yet."))


def _change(
    path: str, change: Callable[[House], House], done: Text, words: tuple[str, ...]
) -> House:
    before = House()

    def noting(house: House) -> House:
        nonlocal before
        return change(before := house)

    house = House.update(path, noting)
    said = done if house != before else Text("rien à changer", "nothing to change")
    named = ", ".join(House().add(*words).added)
    output.echo(printable(f"{named}{output.colon()}{output.say(said)} ({path})"))
    return house


command = Group(
    "house",
    summary=Text(
        "Garde les mots, les liens et les décisions de votre table.",
        "Keep your table's words, links and rulings.",
    ),
    details=Text(
        "Le premier changement crée le fichier. Donnez-le ensuite, avec --house, à toute commande"
        " qui juge ou qui joue.",
        "The first change makes the file. Then give it, with --house, to any command that judges"
        " or plays.",
    ),
    examples=[
        "demoniak house add Pompon --house maison.toml",
        "demoniak house allow marin --theme Mer --house maison.toml",
        "demoniak check marin --theme Mer --house maison.toml",
    ],
    commands=[add, remove, link, allow, show],
)
