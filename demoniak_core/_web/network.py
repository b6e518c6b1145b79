"""Where a server listens, and where phones find it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from demoniak_core import InvalidInput
from demoniak_core._files import system_cause
from demoniak_core._text import Text, excerpt

_CAUSES = {
    errno.EADDRINUSE: Text(
        "ce port est déjà pris ; choisissez-en un autre avec --port",
        "that port is taken; choose another with --port",
    ),
    errno.EADDRNOTAVAIL: Text(
        "ce n’est pas une adresse de cet ordinateur ; essayez --host 0.0.0.0",
        "that is no address of this computer; try --host 0.0.0.0",
    ),
}
_UNKNOWN = Text("ce nom est inconnu", "that name is unknown")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        cause = _UNKNOWN
    except OSError as failure:
        cause = _CAUSES.get(failure.errno or 0) or system_cause(failure)
    where = f"{excerpt(host)}, port {port}"
    raise InvalidInput(f"{where} : {cause.fr}", f"{where}: {cause.en}")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def shared_hosts(bound: str) -> list[str]:
    """The addresses that others can reach, that of a home network first."""
    if not ip_address(bound).is_unspecified:
        return [] if ip_address(bound).is_loopback else [bound]
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    own = [ip_address(each) for each in found if isinstance(each, str)]
    usable = [str(each) for each in own if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), each[:3] != "10."))
