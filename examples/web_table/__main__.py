"""Serve the table: python -m examples.web_table"""

import argparse
from pathlib import Path

import uvicorn

from .server import MAX_MESSAGE_BYTES, create_app


def main() -> None:
    parser = argparse.ArgumentParser(prog="web_table", description="Demoniak dans le navigateur.")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="pour inviter des téléphones, l’adresse de cet ordinateur sur le réseau local"
        " (par défaut, lui seul peut jouer)",
    )
    parser.add_argument("--port", type=int, default=8000, help="par défaut, %(default)s")
    parser.add_argument(
        "--data",
        type=Path,
        default=Path.home() / ".demoniak-web-table",
        help="le dossier des parties (par défaut, %(default)s)",
    )
    options = parser.parse_args()
    try:
        app = create_app(options.data)
    except OSError as error:
        parser.error(f"le dossier {options.data} est inutilisable : {error.strerror}")
    uvicorn.run(
        app, host=options.host, port=options.port, ws_max_size=MAX_MESSAGE_BYTES, access_log=False
    )


if __name__ == "__main__":
    main()
