import json
import re
import shutil

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from browser.static_site import publish
from demoniak_core import House
from demoniak_core.game import Game
from tests.pocket.host import Host, Phone

MAX_FIRST_LOAD_BYTES = 28_000_000


@pytest.fixture
def host(built):
    with Host(built / "site") as host:
        yield host


@pytest.fixture
def phone(host, tmp_path):
    with Phone(tmp_path / "profile") as phone:
        yield phone
    assert not phone.errors
    assert all(url.removeprefix("blob:").startswith(host.url[:17]) for url in phone.requests)


def reaches(page, state):
    expect(page.locator("#pocket")).to_have_attribute("data-state", state)


def enter(page, selector, text=None):
    """By the keyboard, since the pages ignore a second click that comes too soon."""
    if text:
        page.fill(selector, text)
    page.press(selector, "Enter")


def call(page, name, **arguments):
    script = """async ([name, parameters]) => {
        const main = document.querySelector("script").src;
        return (await import(new URL("desk.js", main))).call(name, parameters);
    }"""
    return page.evaluate(script, [name, arguments])


def add_word(page, host, word):
    page.goto(host.url + "#/maison")
    page.fill("#word", word)
    enter(page, "#add")
    expect(page.locator("#decisions")).to_contain_text(word)


def exported(page):
    with page.expect_download() as download:
        enter(page, "#export")
    return download.value.path()


def play_round(page, theme, word, seat):
    enter(page, "#theme", theme)
    enter(page, "#word", word)
    enter(page, f"#by-{seat}")
    enter(page, "#accept")


def test_after_one_visit_a_game_is_played_with_no_server(host, phone):
    phone.page.goto(host.url)
    reaches(phone.page, "ready")
    assert host.sent <= MAX_FIRST_LOAD_BYTES
    expect(phone.page.locator("#to-table")).to_have_count(0)
    devtools = phone.browser.new_cdp_session(phone.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    host.stop()
    phone.restart()

    add_word(phone.page, host, "zorglubix")
    phone.page.goto(host.url + "#/boite")
    phone.page.fill("#name-0", "Ana")
    phone.page.fill("#name-1", "Zoé")
    enter(phone.page, "#start")
    play_round(phone.page, "Doux", "velours", 0)
    expect(phone.page.locator("#rounds")).to_contain_text("velours")
    address = phone.page.url
    phone.restart()

    page = phone.page
    page.goto(address)
    play_round(page, "Mer", "vague", 1)
    expect(page.locator("#rounds")).to_contain_text("vague")
    enter(page, "#menu")
    record = exported(page)
    assert Game.load(record).scores == {"Ana": 4, "Zoé": 2}
    page.goto(host.url + "#/maison")
    assert House.load(exported(page)) == House().add("zorglubix")

    Game(["Lou", "Sam"], seed=1, real_box=True).save(record, overwrite=True)
    page.goto(host.url + "#/boite")
    page.set_input_files("#import", record)
    expect(page.locator("#scores")).to_contain_text("Sam")
    page.goto(host.url)
    enter(page, "#to-notices")
    expect(page.locator("main")).to_contain_text("MPL-2.0")
    page.goto(host.url + "#/enigme")
    expect(page.locator("#word")).to_be_visible()


def test_a_first_load_shows_its_progress_and_survives_interruptions(host, phone):
    host.cut_after = 12_000_000
    phone.page.goto(host.url)
    reaches(phone.page, "stalled")
    assert 0.3 < float(phone.page.get_attribute("#pocket progress", "value")) < 0.8
    phone.restart()
    phone.page.goto(host.url)
    reaches(phone.page, "stalled")
    host.cut_after = float("inf")
    reaches(phone.page, "ready")
    assert host.sent < MAX_FIRST_LOAD_BYTES + 6_000_000


def test_an_update_is_taken_whole_or_not_at_all_and_keeps_the_files(host, phone, tmp_path):
    page = phone.page
    add_word(page, host, "zorglubix")
    reaches(page, "ready")
    old = json.loads((host.folder / "release.json").read_text())["app"]
    host.folder = shutil.copytree(host.folder, tmp_path / "next")
    pages = {
        path.relative_to(host.folder / old).as_posix(): path.read_bytes()
        for path in (host.folder / old).rglob("*.*")
    }
    pages["home.js"] = pages["home.js"].replace(b"Trancher un mot", b"Tout neuf")
    parts = json.loads((host.folder / "release.json").read_text())["parts"]
    publish(host.folder, pages, parts)

    host.cut_after = sent = host.sent
    page.goto(host.url)
    page.reload()
    assert call(page, "warm")["ok"]
    page.reload()
    expect(page.locator("#to-mot")).to_contain_text("Trancher un mot")
    host.cut_after = float("inf")
    reaches(page, "updated")
    assert host.sent - sent < 1_000_000
    enter(page, "#to-regles")
    expect(page.locator("main h2").first).to_be_visible()

    phone.requests.clear()
    page.goto(host.url)
    page.reload()
    expect(page.locator("#to-mot")).to_contain_text("Tout neuf")
    page.goto(host.url + "#/maison")
    expect(page.locator("#decisions")).to_contain_text("zorglubix")
    kept = "caches.keys().then(([n]) => caches.open(n)).then((c) => c.keys())"
    while any(old in url for url in page.evaluate(kept + ".then((r) => r.map((x) => x.url))")):
        page.wait_for_timeout(200)


def test_two_tabs_keep_each_others_words(host, phone):
    other = phone.browser.new_page()
    add_word(phone.page, host, "zorglubix")
    add_word(other, host, "trabidou")
    add_word(phone.page, host, "floupette")
    assert len(House.load(exported(other)).added) == 3


def test_full_storage_is_told_and_loses_nothing(host, phone):
    page, origin = phone.page, re.match(r"http://[^/]+", host.url)[0]
    devtools = phone.browser.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    add_word(page, host, "zorglubix")
    reaches(page, "unstored")
    expect(page.locator("#unsaved")).to_be_visible()
    assert House.load(exported(page)) == House().add("zorglubix")

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    call(page, "warm")
    expect(page.locator("#unsaved")).to_be_hidden()
    page.reload()
    expect(page.locator("#decisions")).to_contain_text("zorglubix")
