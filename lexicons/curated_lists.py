"""Reads the lists in `curated/`. Blank lines and lines that start with # are skipped."""

from pathlib import Path

FOLDER = Path(__file__).parent / "curated"


def lines(name: str) -> list[str]:
    stripped = map(str.strip, (FOLDER / name).read_text(encoding="utf-8").splitlines())
    return [line for line in stripped if line and not line.startswith("#")]


def items(name: str) -> list[str]:
    """The entries of a list that has several on a line, between commas."""
    return [item.strip() for line in lines(name) for item in line.split(",") if item.strip()]
