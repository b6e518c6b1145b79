import signal

import pytest

from demoniak_core import Referee


@pytest.fixture(scope="session")
def referee():
    return Referee()


def pytest_configure():
    # A background job or `nohup` ignores these, and so would the games that the tests interrupt.
    # A handler that does nothing ignores them just as well, but is not inherited.
    for name in ("SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
