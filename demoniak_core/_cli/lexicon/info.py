"""`demoniak lexicon info`: counts, sources and licences."""

import os
from typing import Any

from demoniak_core import Lexicon
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import subcommand
from demoniak_core._cli.common.house import HouseChoices
from demoniak_core._cli.common.house_options import lexicon_options
from demoniak_core._cli.common.options import json_option
from demoniak_core._text import Text, printable
from demoniak_core.sources import shipped_packs

_KINDS = {
    "common": Text("graphies de mots communs", "spellings of common words"),
    "proper": Text("noms propres", "proper nouns"),
    "acronym": Text("sigles", "acronyms"),
    "expression": Text("expressions", "expressions"),
}


@subcommand(
    "info",
    Text(
        "Montre la taille du lexique, ses sources et leurs licences.",
        "Show the lexicon's size, its sources and their licences.",
    ),
    examples=["demoniak lexicon info", "demoniak lexicon info --lexicon club.pack --json"],
)
@lexicon_options
@json_option
def info(house: HouseChoices, as_json: bool) -> None:
    lexicon, by_path = house.lexicon(), shipped_packs()
    files = list(map(os.path.basename, by_path))
    packs = {os.path.basename(path).removesuffix(".pack"): about for path, about in by_path.items()}
    if as_json:
        output.echo_json({"keys": len(lexicon), "packs": packs})
        return
    if lexicon is not Lexicon.french():
        _heading(Text("Votre lexique", "Your lexicon"), len(lexicon))
        output.echo()
    _heading(Text("Lexique français", "French lexicon"), len(Lexicon.french()))
    for kind, label in _KINDS.items():
        output.echo(f"  {output.figure(packs['keys']['counts'][kind]):>9} {output.say(label)}")
    output.echo("\n" + output.paint("Sources", "bold"))
    for (licence, credit), names in _sources(packs).items():
        output.echo_wrapped(printable("; ".join(names)))
        output.echo_wrapped(printable(f"{licence}. {credit}"), indent=6)
    title = Text("Licences des données (le code est sous MIT)", "Data licences (the code is MIT)")
    output.echo("\n" + output.paint(output.say(title), "bold"))
    width = max(map(len, files))
    for file, about in zip(files, packs.values(), strict=True):
        output.echo(f"  {file:{width}}  {about['licence']}")
    folder = printable(os.path.dirname(next(iter(by_path))))
    output.echo(Text(f"\nNotices complètes : {folder}", f"\nFull notices: {folder}"))


def _heading(name: Text, keys: int) -> None:
    size = output.count(keys, "mot jouable|mots jouables", "playable word")
    output.echo(output.paint(output.say(name), "bold") + output.colon() + size)


def _sources(packs: dict[str, dict[str, Any]]) -> dict[tuple[str, str], dict[str, None]]:
    """The sources' names and versions, under their licence and credit."""
    groups: dict[tuple[str, str], dict[str, None]] = {}
    for about in packs.values():
        for source in about["sources"]:
            names = groups.setdefault((source["licence"], source["credit"]), {})
            names[f"{source['name']} ({source['version']})"] = None
    return groups
