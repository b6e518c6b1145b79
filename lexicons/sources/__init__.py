"""The pinned sources, one table each in the TOML files beside this module.

They are downloaded by their registry's own client and read as data. Nothing is installed or run.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lexicons.archives import read_members
from lexicons.cache import FOLDER as CACHE
from lexicons.cache import stored
from lexicons.progress import step

COUNTED_BY = ("wiktionnaire", "lexique", "wordfreq", "french-vectors", "english-vectors")
_WIKDICT = ("bul", "deu", "ell", "fin", "ita", "jpn", "pol", "por", "spa")
FROM_FRENCH = tuple(f"wikdict-fra-{language}" for language in _WIKDICT)
SUPPLEMENT = (*COUNTED_BY, "brands", "communes", "pokemon", *FROM_FRENCH)
# A pack that holds words of the list, or is numbered by them, owes a credit to all of these.
WORD_LIST = ("dicollecte", *SUPPLEMENT)

_PUBLIC_DOMAIN = "LicenseRef-Public-Domain"


class SourceError(Exception):
    """A source that cannot be had, or that is not the pinned one."""


class Source(NamedTuple):
    name: str
    version: str
    licence: str
    credit: str
    page: str  # the upstream project's
    registry: str  # "pypi", "debian", "conda-forge" or "npm"
    package: str  # name and exact version, as the registry's client takes them
    file: str
    sha256: str
    licence_file: str = ""  # a text in the archive that must come with its data


@cache
def pins() -> dict[str, Source]:
    return {
        name: Source(**table)
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


def attribution(*names: str) -> dict[str, object]:
    """The `licence` and the `sources` of a pack's `about`."""
    credits = [_credit(name) for name in dict.fromkeys(names)]
    licences = (part for credit in credits for part in credit["licence"].split(" AND "))
    binding = dict.fromkeys(licence for licence in licences if licence != _PUBLIC_DOMAIN)
    return {"licence": " AND ".join(binding), "sources": credits}


def _credit(name: str) -> dict[str, str]:
    source = pins()[name]
    fields = ("name", "version", "licence", "credit", "page")
    credit = {field: getattr(source, field) for field in fields}
    if source.licence_file:
        credit["terms"] = " ".join(read(name, source.licence_file).decode().lstrip("# ").split())
    return credit


def is_downloaded(name: str) -> bool:
    return (CACHE / pins()[name].file).exists()


@cache
def fetch(name: str) -> Path:
    """The checked archive of a source, downloaded if the cache lacks it."""
    source = pins()[name]
    path = CACHE / source.file
    if not is_downloaded(name):
        step(f"downloading {source.package}")
        _download(source, path)
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if digest != source.sha256:
        raise SourceError(f"{path}: SHA-256 {digest}, but {source.sha256} is pinned")
    return path


def members(name: str, *patterns: str) -> dict[str, bytes]:
    """The files of a source's archive whose path matches a glob. They are unpacked only once."""
    inputs = (pins()[name].sha256, patterns)
    return stored(name, inputs, lambda: dict(read_members(fetch(name), *patterns)))


def read(name: str, member: str) -> bytes:
    """The one file in a source's archive whose path matches the glob `member`."""
    found = members(name, member)
    if len(found) != 1:
        raise SourceError(f"{pins()[name].file}: {len(found)} files match {member}, not one")
    return found.popitem()[1]


def _download(source: Source, destination: Path) -> None:
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        command = _download_command(source, folder)
        advice = f"put {source.file} (from {source.registry}) in {CACHE}; see {source.page}"
        try:
            subprocess.run(
                command, cwd=folder, env=os.environ | {"CONDA_PKGS_DIRS": folder}, check=True
            )
        except (OSError, subprocess.CalledProcessError) as error:
            raise SourceError(f"{command[0]} failed ({error}): {advice}") from error
        found = next(Path(folder).rglob(source.file), None)
        if found is None:
            raise SourceError(f"{command[0]} fetched another file: {advice}")
        shutil.move(found, destination)


def _download_command(source: Source, folder: str) -> list[str]:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    mamba = ["micromamba", "create", "--yes", "--download-only", "--no-deps", "--override-channels"]
    # conda-forge files nltk_data under Linux alone, although it holds no program.
    channel = ["--channel", "conda-forge", "--platform", "linux-64"]
    return {
        "pypi": [*pip, source.package],
        "debian": ["apt-get", "download", source.package],
        "conda-forge": [*mamba, *channel, "--prefix", f"{folder}/env", source.package],
        "npm": ["npm", "pack", "--ignore-scripts", source.package],
    }[source.registry]
