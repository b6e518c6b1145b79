"""The `demoniak` command. It stands outside the package, so that it runs if that cannot load.

Python would then exit with 1, which scripts read as a Démonaz.
"""

import sys

_BREAKDOWN = 3


def main() -> None:
    try:
        from demoniak_core._cli import main as run_command
    except Exception as failure:
        cause = ascii(failure)
        print(f"Erreur : demoniak ne démarre pas / cannot start: {cause}", file=sys.stderr)
        sys.exit(_BREAKDOWN)
    run_command()
