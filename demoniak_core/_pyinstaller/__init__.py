"""PyInstaller finds these hooks through the `pyinstaller40` entry point."""

import os

# What the compiled core imports from the standard library, where PyInstaller cannot look.
CORE_IMPORTS = ("array", "bisect", "collections.abc", "sys", "types", "unicodedata")


def hook_dirs() -> list[str]:
    return [os.path.dirname(__file__)]
