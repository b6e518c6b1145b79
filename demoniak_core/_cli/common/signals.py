"""Lets a command tidy up when it is told to stop."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

_REQUESTS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def exiting_on_signals() -> contextlib.AbstractContextManager[None]:
    """Turn SIGTERM and SIGHUP into SystemExit, with the status that a shell would give them."""
    return _handling(_exit)


@contextlib.contextmanager
def exiting_afterwards() -> Iterator[list[int]]:
    """The same once the block ends, for code that an exception must not cut at any line.

    Yields the signals received so far, which the block should watch.
    """
    received: list[int] = []
    try:
        with _handling(received.append):
            yield received
    finally:
        if received:
            _exit(received[0])


@contextlib.contextmanager
def _handling(handler: Callable[[int], None]) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    caught = [each for each in _REQUESTS if is_main and signal.getsignal(each) == signal.SIG_DFL]
    for each in caught:
        signal.signal(each, lambda number, _: handler(number))
    try:
        yield
    finally:
        for each in caught:
            signal.signal(each, signal.SIG_DFL)


def _exit(number: int) -> None:
    raise SystemExit(128 + number)
