"""The plainest of web hosts, under a sub-path, and a phone that keeps its storage in a folder."""

import mimetypes
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000
SUB_PATH = "/jeux/arbitre/"

expect.set_options(timeout=PATIENCE_MS)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = self.path.removeprefix(SUB_PATH) or "index.html"
        if not self.path.startswith(SUB_PATH) or not (host.folder / name).is_file():
            return self.send_error(404)
        content = (host.folder / name).read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", len(content))
        for header in host.extra_headers:
            self.send_header(*header)
        self.end_headers()
        if name.startswith("data/") and host.sent > host.cut_after:
            content = content[:1000]
        host.sent += len(content)
        return self.wfile.write(content)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """It compresses nothing. Once it has `sent` over `cut_after` bytes, downloads break off."""

    extra_headers = ()

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.sent, self.cut_after = folder, 0, float("inf")
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class Phone:
    def __init__(self, profile):
        self.profile, self.requests, self.errors = profile, [], []

    def __enter__(self):
        self.playwright = sync_playwright().start()
        self._launch()
        return self

    def __exit__(self, *_):
        self.browser.close()
        self.playwright.stop()

    def restart(self):
        self.browser.close()
        self._launch()

    def _launch(self):
        self.browser = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=shutil.which("chromium"),
            viewport={"width": 375, "height": 667},
            locale="fr-FR",
        )
        self.browser.set_default_timeout(PATIENCE_MS)
        self.browser.on("request", lambda request: self.requests.append(request.url))
        self.browser.on("weberror", lambda failure: self.errors.append(failure.error))
        self.page = self.browser.pages[0]
