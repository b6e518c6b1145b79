import logging
import os
import shutil

import pytest

from demoniak_core._web.online import lobby, sockets
from tests.web.helpers import Site

SEED = 25
BROWSERS = {
    "chromium": os.environ.get("DEMONIAK_CHROMIUM", "chromium"),
    "firefox": os.environ.get("DEMONIAK_FIREFOX", "firefox-esr"),
}


@pytest.fixture
def site(tmp_path, monkeypatch, caplog):
    """A running server, which must log no traceback."""
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 600)
    monkeypatch.setattr(lobby.secrets, "randbits", lambda _: SEED)
    site = Site(tmp_path)
    site.start()
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    yield site
    site.stop()
    records = [*caplog.get_records("call"), *caplog.records]
    assert [record.getMessage() for record in records if record.exc_info] == []


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request):
    """The system's own browsers. DEMONIAK_REQUIRE_BROWSER=1 makes a missing one a failure."""
    give_up = pytest.fail if os.environ.get("DEMONIAK_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("needs the browser extra")
    if not (path := shutil.which(BROWSERS[request.param])):
        give_up(f"needs {BROWSERS[request.param]}")
    channel = {"firefox": "moz-firefox"}.get(request.param)
    with sync_playwright() as playwright:
        browser = getattr(playwright, request.param).launch(executable_path=path, channel=channel)
        yield browser
        browser.close()


@pytest.fixture
def phones(browser, site):
    """Opens pages on `site`. None may log an error or ask anything of another host."""
    from tests.web.browser import Phones

    phones = Phones(browser, site)
    yield phones
    phones.close()
    assert phones.problems == []
