"""Lets a command tidy up when it is told to stop."""

import contextlib
import signal
import threading
from collections.abc import Iterator

_REQUESTS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextlib.contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Turn SIGTERM and SIGHUP into SystemExit, with the status that a shell would give them."""
    is_main = threading.current_thread() is threading.main_thread()
    caught = [each for each in _REQUESTS if is_main and signal.getsignal(each) == signal.SIG_DFL]
    for number in caught:
        signal.signal(number, _exit)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _exit(number: int, _: object) -> None:
    raise SystemExit(128 + number)
