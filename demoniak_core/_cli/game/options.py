"""The options that `play` and `simulate` share."""

import functools
from collections.abc import Callable, Iterable

from demoniak_core import InvalidInput
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import option
from demoniak_core._cli.common.options import typed_text
from demoniak_core._text import Text, excerpt, keyword
from demoniak_core.game import Decks, Variant

CLASSIC = Text("classique", "classic")
VARIANTS = {
    Variant.CONSTRAINTS: Text("contraintes", "constraints"),
    Variant.FAMILY: Text("famille", "family"),
    Variant.OWN_THEME: Text("thème-perso", "own-theme"),
    Variant.SPEED: Text("vitesse", "speed"),
    Variant.VETO: Text("veto", "veto"),
}

variant_option = option(
    "--variant",
    "variants",
    metavar="NAME",
    type=typed_text,
    multiple=True,
    help=Text(
        "classique (par défaut), contraintes, famille, thème-perso, vitesse ou veto. Répétable.",
        "classic (the default), constraints, family, own-theme, speed or veto. Repeatable.",
    ),
)
rounds_option = option(
    "--rounds",
    type=int,
    metavar="N",
    help=Text(
        "Le nombre de manches : 10 par défaut, 4 avec des thèmes personnels.",
        "The number of rounds: 10 by default, 4 with personal themes.",
    ),
)


def read_variants(names: Iterable[str]) -> tuple[Variant, ...]:
    known = {keyword(name): variant for variant, both in VARIANTS.items() for name in both}
    chosen = [name for name in names if keyword(name) not in CLASSIC]
    for name in chosen:
        if keyword(name) not in known:
            fr, en = (", ".join(each) for each in zip(CLASSIC, *VARIANTS.values(), strict=True))
            raise InvalidInput(
                f"variante inconnue : « {excerpt(name)} ». Les variantes sont : {fr}",
                f"unknown variant '{excerpt(name)}'. The variants are: {en}",
            )
    return tuple(known[keyword(name)] for name in chosen)


def deck_options(function: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add an option for each deck. The function receives `decks`."""

    @option("--tiles", metavar="FILE", help=Text("Vos propres tuiles.", "Your own tiles."))
    @option(
        "--themes",
        metavar="FILE",
        help=Text("Vos propres cartes de thème.", "Your own theme cards."),
    )
    @option(
        "--constraints",
        metavar="FILE",
        help=Text("Vos propres cartes de contrainte.", "Your own constraint cards."),
    )
    @functools.wraps(function)
    def with_decks(
        *, tiles: str | None, themes: str | None, constraints: str | None, **others: object
    ) -> int | None:
        with output.relaying_warnings():
            decks = Decks(tiles=tiles, themes=themes, constraints=constraints)
        return function(decks=decks, **others)

    return with_decks
