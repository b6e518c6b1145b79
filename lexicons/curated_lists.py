"""Reads the lists in `curated/`. Blank lines and lines that start with # are skipped."""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent / "curated"


def lines(name: str) -> list[str]:
    stripped = map(str.strip, (FOLDER / name).read_text(encoding="utf-8").splitlines())
    return [line for line in stripped if line and not line.startswith("#")]


def items(name: str) -> list[str]:
    """The entries of a list that has several on a line, between commas."""
    return [item.strip() for line in lines(name) for item in line.split(",") if item.strip()]


def digests(*patterns: str) -> dict[str, str]:
    """The `lists` of a pack's `about`, by which a test sees that the pack is out of date.

    A pattern is a glob in `curated/`. Comments and blank lines do not count.
    """
    found = {}
    for pattern in patterns:
        names = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.glob(pattern))
        text = "\n".join(line for name in names for line in lines(name))
        found[pattern] = hashlib.sha256(text.encode()).hexdigest()[:16]
    return found
