"""`demoniak web`: the referee and the table, for browsers."""

import io
import socket
from importlib.util import find_spec
from pathlib import Path

import click

from demoniak_core import InvalidFile, InvalidInput
from demoniak_core._cli.common import output
from demoniak_core._cli.common.framework import option, subcommand
from demoniak_core._files import system_cause
from demoniak_core._text import Text, printable

_EXTRA = ("filelock", "ifaddr", "segno", "starlette", "uvicorn", "websockets")
_FOLDER = "~/.demoniak-web-table"


@subcommand(
    "web",
    Text(
        "Ouvre l’arbitre et la table aux navigateurs et aux téléphones.",
        "Serve the referee and the table to browsers and phones.",
    ),
    examples=["demoniak web", "demoniak web --host 0.0.0.0 --house maison.toml"],
)
@option(
    "--host",
    default="127.0.0.1",
    metavar="HOST",
    help=Text(
        "0.0.0.0 pour tout le réseau de la maison. Par défaut, cet ordinateur seul.",
        "0.0.0.0 for the whole home network. By default, this computer alone.",
    ),
)
@option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="PORT",
    help=Text("8000 par défaut ; 0 en prend un libre.", "8000 by default; 0 takes a free one."),
)
@option(
    "--data",
    default=_FOLDER,
    metavar="FOLDER",
    help=Text(f"Le dossier des parties ({_FOLDER}).", f"The folder of the games ({_FOLDER})."),
)
@option(
    "--house",
    metavar="FILE",
    help=Text(
        "Le fichier de votre table. Par défaut, maison.toml dans ce dossier.",
        "Your table's own file. By default, maison.toml in that folder.",
    ),
)
@option(
    "--themes", metavar="FILE", help=Text("Vos propres cartes de thème.", "Your own theme cards.")
)
@option(
    "--allow-host",
    "names",
    metavar="NAME",
    multiple=True,
    help=Text(
        "Un autre nom par lequel on joint ce serveur (répétable).",
        "Another name by which this server is reached (repeatable).",
    ),
)
def command(
    host: str, port: int, data: str, house: str | None, themes: str | None, names: tuple[str, ...]
) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise InvalidInput(
            'il manque le serveur : pip install "demoniak-core[web]"',
            'the server is not installed: pip install "demoniak-core[web]"',
        )
    import filelock

    from demoniak_core._web import network, server
    from demoniak_core._web.desk import Desk

    folder = Path(data).expanduser()
    with output.relaying_warnings():
        desk = Desk(folder, house=house, themes=themes)
        desk.referee.check_word("mot", theme="Jeu")  # a bad house is told here, not on a phone
    with network.listen(host, port) as listener:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            only_server = filelock.FileLock(folder / ".lock").acquire(blocking=False)
        except filelock.Timeout:
            raise InvalidFile(
                "un autre serveur utilise déjà ce dossier",
                "another server is using this folder",
                path=folder,
            ) from None
        except OSError as failure:
            raise InvalidFile(*system_cause(failure), path=folder) from failure
        bound, port = listener.getsockname()[:2]
        shared = [network.url_of(each, port) for each in network.shared_hosts(bound)]
        own = socket.gethostname()
        app = server.create_app(
            folder,
            desk,
            names=(host, own, f"{own}.local", *names),
            address=next(iter(shared), None),
        )
        is_everywhere = bound in ("0.0.0.0", "::")
        _announce(shared, network.url_of("127.0.0.1" if is_everywhere else bound, port), folder)
        with only_server:
            server.Server(app).run([listener])


def _announce(shared: list[str], local: str, folder: Path) -> None:
    import segno

    first, *others = shared or [local]
    output.echo(Text(f"Demoniak est ouvert : {first}", f"Demoniak is open: {first}"))
    if shared:
        segno.make_qr(first).terminal(picture := io.StringIO(), compact=True, border=2)
        for line in picture.getvalue().splitlines():
            output.echo(click.style(line, fg="bright_white", bg="black"))
        output.echo(
            Text(
                "Visez ce code avec un téléphone du même réseau. Tout ce réseau peut entrer.",
                "Scan this code with a phone on the same network. All of that network can come in.",
            )
        )
    else:
        output.echo(
            Text(
                "Seul cet ordinateur y a accès. Pour les téléphones : demoniak web --host 0.0.0.0",
                "Only this computer can reach it. For phones: demoniak web --host 0.0.0.0",
            )
        )
    if others:
        output.echo(output.say(Text("Autres adresses : ", "Other addresses: ")) + " ".join(others))
    shown = printable(str(folder))
    output.echo(
        Text(
            f"Les parties sont gardées dans {shown}. Ctrl-C arrête le serveur.",
            f"Games are kept in {shown}. Ctrl-C stops the server.",
        )
    )
