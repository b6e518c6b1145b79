"""`demoniak lexicon`: looks into the lexicon, and compiles a user's own."""

from demoniak_core._cli.common.framework import Group
from demoniak_core._cli.lexicon.build import build
from demoniak_core._cli.lexicon.family import family
from demoniak_core._cli.lexicon.info import info
from demoniak_core._cli.lexicon.lookup import lookup
from demoniak_core._cli.lexicon.search import search
from demoniak_core._text import Text

command = Group(
    "lexicon",
    summary=Text(
        "Consulte le lexique, ou compile le vôtre.", "Look into the lexicon, or compile your own."
    ),
    details=Text(
        "Les options --add-word et --remove-word, sur toute commande qui juge ou qui joue,"
        " ajoutent et retirent des mots maison sans rien compiler.",
        "The options --add-word and --remove-word, on any command that judges or plays,"
        " add and remove house words without a build.",
    ),
    examples=[
        "demoniak lexicon lookup cote",
        'demoniak lexicon search --pattern "c?a*n"',
        "demoniak lexicon family Doux",
        "demoniak lexicon build club.txt --out club.pack",
    ],
    commands=[lookup, search, family, info, build],
)
