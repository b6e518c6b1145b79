"""The options that several commands share."""

from demoniak_core._cli.common.framework import option
from demoniak_core._files import decode
from demoniak_core._text import Text


def typed_text(argument: str) -> str:
    """An argument's text, even if the locale could not decode it. Not for the names of files."""
    if not any("\udc80" <= character <= "\udcff" for character in argument):
        return argument
    return decode(argument.encode(errors="surrogateescape"))


json_option = option(
    "--json",
    "as_json",
    is_flag=True,
    help=Text("Écrit un objet JSON par ligne.", "Print one JSON object a line."),
)
force_option = option(
    "--force",
    is_flag=True,
    help=Text("Remplace le fichier s’il existe déjà.", "Replace the file if it exists."),
)
