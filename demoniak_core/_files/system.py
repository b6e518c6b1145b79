"""Paths, and the operating system's refusals in both languages."""

import errno
import os

from demoniak_core._text import Text, excerpt

FilePath = str | os.PathLike[str]

_SYSTEM_CAUSES = {
    errno.ENOENT: Text("fichier ou dossier introuvable", "no such file or folder"),
    errno.ENOTDIR: Text("dossier introuvable", "no such folder"),
    errno.EISDIR: Text("c’est un dossier", "it is a folder"),
    errno.EACCES: Text("accès refusé", "permission denied"),
    errno.EEXIST: Text("ce fichier existe déjà", "the file already exists"),
    errno.ENOSPC: Text("le disque est plein", "the disk is full"),
    errno.EROFS: Text("le disque est en lecture seule", "the disk is read-only"),
    errno.ENAMETOOLONG: Text("nom trop long", "name too long"),
}


class ReadOnlyFile(PermissionError):
    """A file that its owner protected, though its folder would let it be replaced."""


def system_cause(failure: Exception) -> Text:
    """Why the operating system refused, in both languages."""
    if isinstance(failure, ReadOnlyFile):
        return Text("ce fichier est en lecture seule", "the file is read-only")
    if isinstance(failure, OSError) and failure.errno in _SYSTEM_CAUSES:
        return _SYSTEM_CAUSES[failure.errno]
    cause = excerpt(getattr(failure, "strerror", None) or str(failure), 80)
    return Text(cause, cause)
