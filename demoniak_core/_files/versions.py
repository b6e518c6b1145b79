"""Checks the version of a stored format."""

from demoniak_core._errors import InvalidFile
from demoniak_core._files.system import FilePath
from demoniak_core._text import excerpt


def check_version(
    version: object, newest: int, *, error: type[InvalidFile], path: FilePath | None = None
) -> int:
    """The version that a file gives, if this release reads it: a whole number, 1 to `newest`."""
    if type(version) is not int or version < 1:
        raise error(
            "fichier abîmé : la version doit être un entier positif",
            "damaged file: the version must be a positive integer",
            path=path,
        )
    if version > newest:
        shown = excerpt(str(version))
        raise error(
            f"format {shown}, trop récent ({newest} au plus) : mettez demoniak-core à jour",
            f"format {shown} is newer than this release ({newest} at most): upgrade demoniak-core",
            path=path,
        )
    return version
