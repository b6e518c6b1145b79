"""The options by which a table brings its own words, rules and links."""

import functools
from collections.abc import Callable

from demoniak_core import House, Rules
from demoniak_core._cli.common.framework import option
from demoniak_core._cli.common.house import GivenWords, HouseChoices, open_house
from demoniak_core._cli.common.options import typed_text
from demoniak_core._cli.common.word_lists import ListSettings
from demoniak_core._text import Text

column_option = option(
    "--column",
    metavar="NAME",
    type=typed_text,
    help=Text(
        "La colonne des mots dans vos listes : son titre, ou son numéro à partir de 1.",
        "The column of the words in your lists: its heading, or its number from 1.",
    ),
)
strict_option = option(
    "--strict",
    is_flag=True,
    help=Text(
        "Ne tolère aucune ligne fautive dans vos listes.", "Allow no bad line in your lists."
    ),
)
forms_option = option(
    "--forms",
    is_flag=True,
    help=Text(
        "Ajoute aux mots de vos listes leurs pluriels, féminins et conjugaisons.",
        "Add plurals, feminines and conjugations to the words of your lists.",
    ),
)


def lexicon_options(function: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add `--house`, `--lexicon` and the house words. The function receives a `house`."""

    @option(
        "--house",
        "house_path",
        metavar="FILE",
        help=Text(
            "Le fichier de votre table : voyez demoniak house.",
            "Your table's own file: see demoniak house.",
        ),
    )
    @option(
        "--lexicon",
        "lexicon_path",
        metavar="FILE",
        help=Text(
            "Votre liste de mots, compilée ou non, à la place du lexique français.",
            "Your own word list, compiled or not, in place of the French lexicon.",
        ),
    )
    @option(
        "--add-word",
        "added",
        metavar="WORD",
        type=typed_text,
        multiple=True,
        help=Text("Admet ce mot maison (répétable).", "Accept this house word (repeatable)."),
    )
    @option(
        "--remove-word",
        "removed",
        metavar="WORD",
        type=typed_text,
        multiple=True,
        help=Text(
            "Retire ce mot et ses formes (répétable).",
            "Remove this word and its forms (repeatable).",
        ),
    )
    @option(
        "--add-words",
        "added_lists",
        metavar="FILE",
        multiple=True,
        help=Text("Admet tous les mots de cette liste.", "Accept every word of this list."),
    )
    @option(
        "--remove-words",
        "removed_lists",
        metavar="FILE",
        multiple=True,
        help=Text("Retire tous les mots de cette liste.", "Remove every word of this list."),
    )
    @column_option
    @strict_option
    @forms_option
    @functools.wraps(function)
    def with_house(
        *,
        house_path: str | None,
        lexicon_path: str | None,
        added: tuple[str, ...],
        removed: tuple[str, ...],
        added_lists: tuple[str, ...],
        removed_lists: tuple[str, ...],
        column: str | None,
        strict: bool,
        forms: bool,
        **others: object,
    ) -> int | None:
        house = open_house(
            house_path,
            lexicon_path,
            GivenWords(added, added_lists),
            GivenWords(removed, removed_lists),
            ListSettings(column, strict, forms),
        )
        return function(house=house, **others)

    return with_house


def referee_options(function: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add `lexicon_options`, the links and the rules. The function receives a `house`."""

    @lexicon_options
    @option(
        "--links",
        metavar="FILE",
        help=Text(
            "Vos liens entre thèmes et mots, en lignes « Thème : mot, mot ».",
            "Your own links between themes and words, in lines like 'Theme: word, word'.",
        ),
    )
    @option(
        "--short-names",
        is_flag=True,
        help=Text(
            "Admet les noms propres et les sigles comme mots croisés de deux ou trois lettres.",
            "Accept names and acronyms as cross words of two or three tiles.",
        ),
    )
    @option(
        "--refuse-offensive",
        is_flag=True,
        help=Text("Refuse les injures et les obscénités.", "Refuse slurs and obscenities."),
    )
    @functools.wraps(function)
    def with_rules(
        *,
        house: HouseChoices,
        links: str | None,
        short_names: bool,
        refuse_offensive: bool,
        **others: object,
    ) -> int | None:
        rules = Rules(names_in_short_cross_words=short_names, refuse_offensive=refuse_offensive)
        more = House(links=links, rules=rules)
        return function(house=house._replace(house=house.house | more), **others)

    return with_rules
