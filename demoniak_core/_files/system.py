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
    errno.EPERM: Text("opération interdite", "operation not permitted"),
    errno.EFBIG: Text("fichier trop volumineux", "file too large"),
    errno.EDQUOT: Text("quota du disque dépassé", "disk quota exceeded"),
    errno.EIO: Text("erreur de lecture ou d’écriture", "input/output error"),
    errno.ELOOP: Text("ce lien tourne en rond", "too many levels of links"),
    errno.EBUSY: Text("ce fichier est occupé", "the file is busy"),
    errno.EMFILE: Text("trop de fichiers ouverts", "too many open files"),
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
    if not isinstance(failure, OSError):
        return Text("nom de fichier incorrect", cause)
    return Text(f"erreur du système {errno.errorcode.get(failure.errno or 0, '')}".rstrip(), cause)
