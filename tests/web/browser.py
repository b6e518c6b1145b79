"""People who use the pages in a real browser."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.web.helpers import PATIENCE_SECONDS

NARROW, SHORT, PHONE = (320, 568), (375, 553), (390, 664)
SIDEWAYS, KEYBOARD, LAPTOP = (667, 331), (390, 330), (1280, 720)
DOUBLE_TAP_MS = 450

expect.set_options(timeout=PATIENCE_SECONDS * 1000)

_FAULTS = """() => {
  const faults = [];
  const named = (each) => each.ariaLabel || each.labels?.length || each.textContent.trim();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (document.querySelectorAll("h1").length !== 1) faults.push("no single title");
  for (const each of scope.querySelectorAll("button, a, input, select, textarea")) {
    const { left, right, width, height } = each.getBoundingClientRect();
    const fault = (what) => faults.push(`${what}: ${each.outerHTML.slice(0, 90)}`);
    if (width < 2) continue;
    if (!named(each)) fault("no name");
    if (left < -1 || right > innerWidth + 1) fault("off the screen");
    if (each.tagName !== "A" && Math.min(width, height) < 23.5) fault("too small to touch");
  }
  return faults;
}"""
_IS_IN_SIGHT = """(each) => {
  const { top, bottom, left, right, height } = each.getBoundingClientRect();
  return height > 0 && top >= -1 && bottom <= innerHeight + 1 && left >= -1 && right <= innerWidth;
}"""


class Phones:
    def __init__(self, browser, site):
        self.browser, self.site, self.problems, self._contexts = browser, site, [], []

    def open(self, route="", size=PHONE, url=None):
        """A page on a device of its own."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = self.browser.new_context(viewport=viewport, has_touch=size != LAPTOP)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self._contexts.append(context)
        return self.new_tab(context, (url or self.site.url) + route)

    def new_tab(self, context, url):
        page, own = context.new_page(), "/".join(url.split("/")[:3])
        page.on("pageerror", lambda error: self._hear(error.message))
        page.on("console", lambda said: said.type == "error" and self._hear(said.text))
        page.on("request", lambda it: own in it.url or self.problems.append(it.url))
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _hear(self, error):
        """Browsers log a lost connection by themselves."""
        if not any(sign in error for sign in ("ws://", "WebSocket", "Failed to load resource")):
            self.problems.append(error)


def tap(page, selector):
    """One deliberate tap, late enough not to be the second half of a double one."""
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.click(selector)


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def look(page, moment, sizes=(NARROW, SIDEWAYS), in_sight=()):
    """At each size, every control is named, within reach and large enough, and the elements
    `in_sight` need no scrolling. DEMONIAK_SCREENSHOTS names a folder for pictures."""
    usual, faults = tuple(page.viewport_size.values()), []
    folder = os.environ.get("DEMONIAK_SCREENSHOTS")
    for size in sizes:
        resize(page, size)
        # In Firefox, Playwright takes a picture by adding a style that the pages forbid.
        if folder and page.context.browser.browser_type.name == "chromium":
            page.wait_for_timeout(400)
            page.screenshot(path=Path(folder, f"{moment}-{size[0]}x{size[1]}.png"))
        hidden = [each for each in in_sight if not page.locator(each).evaluate(_IS_IN_SIGHT)]
        faults += [(size, fault) for fault in (*page.evaluate(_FAULTS), *hidden)]
    resize(page, usual)
    assert not faults, f"{moment}: {faults}"
