"""Guards the files that commands write."""

import os

from demoniak_core import InvalidFile


def refuse_to_overwrite(path: str | None, force: bool) -> None:
    """Stop before any work is done if a result would replace a file."""
    if path is not None and not force and os.path.isfile(path):
        raise InvalidFile(
            "ce fichier existe déjà ; ajoutez --force pour le remplacer",
            "the file already exists; add --force to replace it",
            path=path,
        )
