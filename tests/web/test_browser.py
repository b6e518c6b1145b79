"""The shell and the online table, as people use them, in Chromium and in Firefox."""

import math
import os
import re
from collections import Counter

import pytest

if not os.environ.get("DEMONIAK_REQUIRE_BROWSER"):
    pytest.importorskip("playwright")

from playwright.sync_api import expect

from demoniak_core import fold
from demoniak_core.game import Phase
from tests.web.browser import (
    KEYBOARD,
    LAPTOP,
    NARROW,
    PHONE,
    SHORT,
    SIDEWAYS,
    look,
    resize,
    tap,
)
from tests.web.helpers import Relay, begin, wait_until

ALL_SIZES = (NARROW, SHORT, PHONE, SIDEWAYS, LAPTOP)
RACE = ("#theme", "#word", "#ring", "[data-face=A]", ".erase", "#grid")
SHOWS_EVERY_TILE = """(svg) => {
  const frame = svg.getBoundingClientRect();
  const tiles = [...svg.querySelectorAll(".laid rect")].map((each) => each.getBoundingClientRect());
  return tiles.length > 30 && tiles.every(({ top, bottom, left, right }) =>
    top >= frame.top && bottom <= frame.bottom && left >= frame.left && right <= frame.right);
}"""


def join(phones, code, name, **device):
    page = phones.open("#/table", **device)
    page.fill("#name", name)
    page.fill("#code", code.lower())
    page.press("#code", "Enter")
    page.wait_for_selector("#lobby, #game")
    return page


def race(phones, *others, url=None, children=(), **rules):
    """Léa on a phone, in the first race against clients."""
    clients = phones.site.seat(*others, children=children)
    page = join(phones, clients[0].code, "Léa", url=url)
    page.wait_for_selector("#invitation")
    begin(*clients, **rules)
    if "Léa" in clients[0].view["waiting_for"]:
        tap(page, "#yellow")
    page.wait_for_selector("#racing")
    return page, *clients


def tap_tiles(page, faces):
    for face in faces:
        page.click(f".pool [data-face='{face}']")


def hand_of(client, name):
    return "".join(tile["letter"] for tile in client.view["hands"][name])


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, selector):
    page.wait_for_timeout(500)
    page.locator(selector).first.scroll_into_view_if_needed()
    page.mouse.dblclick(*middle_of(page.locator(selector).first), delay=40)


def square_size(page):
    return page.locator("#grid svg").evaluate("(svg) => svg.getScreenCTM().a")


def test_two_phones_play_a_game_review_it_and_begin_another(phones, site):
    lea = phones.open()
    look(lea, "home", (NARROW, PHONE))
    tap(lea, "#to-table")
    lea.fill("#name", "Zoé 🧜‍♀️")
    look(lea, "entrance")
    tap(lea, "#open")
    code = lea.inner_text(".code")
    papa = phones.open(f"t/{code.lower()}", LAPTOP)
    papa.fill("#name", "Papa")
    papa.press("#name", "Enter")
    for level in ("easy", "hard"):
        tap(lea, f"#bot-{level}")
    expect(lea.locator(".seats li")).to_have_count(4)
    look(lea, "lobby", (NARROW, PHONE, LAPTOP))
    double_tap(lea, "[aria-label='Retirer Lutin']")
    expect(lea.locator(".seats li")).to_have_count(3)
    tap(lea, "[aria-label='Retirer Gobelin']")
    tap(lea, ".choice button:text-is('1')")
    tap(lea, "#start")
    tap(papa, "#yellow")

    tap(papa, "#menu")
    tap(papa, "dialog #rules")
    expect(papa.locator("#sheet-title")).to_have_text("Les règles")
    word = wait_until(
        lambda: (game := site.game(code)).phase is Phase.RACING and game.hints("Papa")
    )
    word = next(fold(plan.move.word) for plan in word if not re.search("[W-Z]", plan.move.key))
    tap_tiles(lea, word)
    tap(lea, "#ring")
    tap(lea, "#up")
    tap(lea, "#propose")
    expect(papa.locator("#game")).to_have_attribute("data-phase", "reviewing")
    expect(papa.locator("#sheet-title")).to_have_text("Les règles")
    papa.keyboard.press("Escape")
    look(papa, "judging", (NARROW, SIDEWAYS, LAPTOP), ["#accept"])
    papa.press("#accept", "Enter")
    expect(lea.locator("#over h2")).to_contain_text("Zoé 🧜‍♀️ gagne")
    expect(lea.locator("#grid .way")).to_have_count(1)
    look(lea, "over", in_sight=["#rematch"])
    tap(papa, ".review")
    expect(papa.locator("#review")).to_contain_text("Zoé 🧜‍♀️ a joué")
    look(papa, "review", (NARROW,))

    double_tap(lea, "#rematch")
    expect(lea.locator("#past")).to_contain_text(f"Zoé 🧜‍♀️\xa0{len(word) - 3}")
    assert site.game(code) is None
    expect(papa.locator("#review")).to_be_visible()
    lea.goto(site.url)
    tap(lea, ".resume")
    expect(lea.locator("#start")).to_be_enabled()


def test_tapping_uses_spare_tiles_first_and_drops_a_letter_that_was_lost(phones):
    relay = Relay(phones.site.port)
    lea, bob = race(phones, "Robert", url=relay.url)
    tap_tiles(lea, "MASON")
    for _ in range(3):
        lea.click(".erase")
    tap_tiles(lea, "ISON")
    expect(lea.locator("#outlook")).to_contain_text("3\xa0points")
    expect(lea.locator("#word")).to_have_value("maison")
    assert hand_of(bob, "Léa") == "MASONI"

    with relay.holding:
        bob.do("take", letters="K" * sum(tile["letter"] == "K" for tile in bob.view["pool"]))
        tap_tiles(lea, "K")
        expect(lea.locator("#word")).to_have_value("maisonk")
    expect(lea.locator("#word")).to_have_value("maison")
    tap_tiles(lea, "*")
    tap(lea, "dialog [aria-label=Y]")
    expect(lea.locator("#word")).to_have_value("maisony")
    relay.close()


def test_the_race_and_its_demonaz_fit_every_screen(phones):
    names = ["Marie-Christine", "Marie-Claire", "Maxime", "Maximilien", "Jo", "Papy", "Noé"]
    lea, *others = race(phones, *names)
    lea.fill("#word", "anticonstitutionnel")
    lea.locator("#word").blur()
    tap_tiles(lea, "LE")
    look(lea, "race", ALL_SIZES, RACE)
    resize(lea, NARROW)
    is_whole = "(each) => each.scrollLeft + each.clientWidth >= each.scrollWidth - 2"
    wait_until(lambda: lea.locator("#word").evaluate(is_whole))
    assert lea.locator(".scores b").all_inner_texts() == [*names, "Léa"]
    assert all(each.evaluate(is_whole) for each in lea.locator(".scores b").all())
    lea.focus("#word")
    look(lea, "keyboard", (KEYBOARD, (667, 160)), ["#theme", "#word", "#ring"])

    resize(lea, KEYBOARD)
    lea.fill("#word", "elefant")
    tap(lea, "#ring")
    expect(lea.locator("#propose")).to_be_enabled()
    look(lea, "placing", ALL_SIZES, [".hand", "#propose", "#right"])
    tap(lea, "#propose")
    expect(lea.locator("#demonaz")).to_contain_text("éléphant")
    look(lea, "demonaz", ALL_SIZES, ["#demonaz", "#ring"])
    expect(lea.locator("#grid .hovering g")).to_have_count(0)
    expect(lea.locator("#ring")).to_be_disabled()
    tap(lea, "#demonaz .chip:text-is('éléphant')")
    expect(lea.locator("#ring")).to_be_enabled()
    assert others[0].view["phase"] == "racing"


def test_a_late_grid_is_shown_whole_zooms_and_takes_a_word_by_touch_or_keys(phones, site):
    lea, bob, ana = race(phones, "Robert", "Ana")
    for _ in range(8):
        hints = site.game(bob.code).hints("Robert", limit=50)
        bob.play(min((plan.move.word for plan in hints), key=lambda word: abs(len(word) - 8)))
        ana.do("accept")
        lea.press("#accept", "Enter")
        bob.until(lambda state: state["table"]["game"]["phase"] == "choosing")
        bob.do("choose_colour", colour="yellow")
    expect(lea.locator("#racing")).to_be_visible()
    look(lea, "late", ALL_SIZES, RACE)
    assert lea.locator("#grid svg").evaluate(SHOWS_EVERY_TILE)
    resize(lea, SHORT)
    lea.click("#grid .surface")
    assert square_size(lea) == pytest.approx(30, abs=1)
    lea.click("[aria-label='Agrandir la grille']")
    assert square_size(lea) == pytest.approx(45, abs=1)
    lea.click("[aria-label='Toute la grille']")
    assert lea.locator("#grid svg").evaluate(SHOWS_EVERY_TILE)

    first = bob.view["grid"][0]["letter"]
    lea.focus("#grid .surface")
    lea.keyboard.press("ArrowRight")
    expect(lea.locator("#grid .spoken")).to_contain_text(f"{first}, ligne 1")
    lea.keyboard.press("Enter")
    expect(lea.locator("#word")).to_have_value(first.lower())

    game = site.game(bob.code)
    ways = Counter()
    for word in ("le", "ta", "nu", "si", "or", "me", "es", "et", "de", "an", "en", "sa"):
        # The bell leaves the places that the best one's tiles can fill.
        plans = game.plans("Léa", word)
        ways.update((word, plan.move.direction) for plan in plans if plan.take == plans[0].take)
    word, direction = max(ways, key=ways.get)
    lea.fill("#word", word)
    lea.press("#word", "Enter")
    expect(lea.locator("#propose")).to_be_enabled()
    assert square_size(lea) >= 20
    look(lea, "late-placing", (PHONE,))
    lea.press(f"#{direction}", "Enter")
    expect(lea.locator(f"#{direction}")).to_have_attribute("aria-pressed", "true")
    lea.click("[aria-label='Toute la grille']")
    hovering = lea.locator("#grid .hovering rect").first
    before = hovering.get_attribute("x"), hovering.get_attribute("y")
    places = lea.locator("#grid .place").all()
    place = max(places, key=lambda each: math.dist(middle_of(each), middle_of(hovering)))
    lea.wait_for_timeout(500)
    lea.mouse.click(*middle_of(place))
    assert (hovering.get_attribute("x"), hovering.get_attribute("y")) != before
    lea.fill("#word", "kkkkkk")
    expect(lea.locator("#advice")).to_contain_text(re.compile("place|manque"))
    expect(lea.locator("#propose")).to_be_disabled()
    expect(lea.locator("#grid .hovering g")).to_have_count(0)


def test_fingers_spell_pinch_and_place_a_word_that_the_table_then_allows(phones, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be sent two fingers")
    lea, bob = race(phones, "Robert")
    bob.play("maison")
    lea.tap("#accept")
    bob.until(lambda state: state["table"]["game"]["phase"] == "choosing")
    bob.do("choose_colour", colour="yellow")
    for face in "LAC":
        lea.tap(f".pool [data-face={face}]")
    fingers, (x, y) = lea.context.new_cdp_session(lea), middle_of(lea.locator("#grid"))
    before = square_size(lea)
    for kind, gap in (("touchStart", 80), ("touchMove", 60), ("touchEnd", None)):
        points = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert square_size(lea) == pytest.approx(before * 0.75, rel=0.02)
    expect(lea.locator("#word")).to_have_value("lac")

    lea.tap("#ring")
    lea.tap("#free")
    lea.tap("#right")
    x, y = middle_of(lea.locator("#grid .laid rect").first)
    lea.touchscreen.tap(x, y)
    expect(lea.locator("#propose")).to_be_disabled()
    assert lea.locator("#grid .hovering text").all_text_contents() == ["A"]
    x, y = middle_of(lea.locator("#grid .laid rect").first)
    lea.touchscreen.tap(x, y + square_size(lea))
    expect(lea.locator("#advice")).to_contain_text("la table peut l’accepter")
    lea.tap("#propose")
    expect(lea.locator("#demonaz")).to_contain_text("mot croisé")
    look(lea, "crossing", (PHONE,), ["#demonaz"])
    assert bob.do("overrule")["table"]["game"]["phase"] != "racing"


def test_a_dead_line_is_told_and_the_word_and_its_place_survive(phones, site):
    relay = Relay(site.port)
    lea, bob = race(phones, "Robert", url=relay.url)
    lea.fill("#word", "maison")
    lea.close()
    lea = phones.new_tab(lea.context, lea.url)
    expect(lea.locator("#word")).to_have_value("maison")
    tap(lea, "#ring")
    tap(lea, "#left")
    relay.is_dead = True
    expect(lea.locator("#warning")).to_contain_text("Connexion perdue", timeout=15_000)
    look(lea, "offline", (PHONE,), ["#warning"])
    relay.is_dead = False
    expect(lea.locator("#warning")).to_have_text("")
    tap(lea, "#propose")
    expect(lea.locator("#game")).to_have_attribute("data-phase", "reviewing")
    assert bob.view["proposal"]["move"]["direction"] == "left"
    relay.close()


def test_an_onlooker_is_told_and_seen_and_a_player_gets_their_seat_back(phones, site):
    lea, bob = race(phones, "Robert")
    bob.close()
    expect(lea.locator(".scores")).to_contain_text("hors ligne")
    other = phones.open(f"t/{bob.code}")
    expect(other.locator("#onlooking")).to_contain_text("Vous regardez")
    expect(lea.locator("#watchers")).to_contain_text("1")
    expect(lea.locator(".top .code")).to_have_text(bob.code)
    tap(other, "#my-seat")
    look(other, "menu", (NARROW,))
    tap(other, "[aria-label='Je suis Robert']")
    expect(other.locator("#claiming")).to_be_visible()
    lea.wait_for_selector(".grant")
    look(lea, "claim", (NARROW,), [".grant"])
    tap(lea, ".grant")
    expect(other.locator(".scores .you")).to_contain_text("Robert")
    expect(other.locator("#ring")).to_be_visible()


def test_the_variants_show_the_right_theme_card_and_vote(phones, site):
    rules = {"variants": ["own-theme", "family"], "head_start": True}
    lea, bob = race(phones, "Robert", children=["Robert"], **rules)
    expect(lea.locator("#word")).to_be_disabled()
    expect(lea.locator("#card")).to_contain_text("adultes")
    bob.play("tabouret")
    expect(lea.locator("#theme")).to_have_text(bob.view["theme"])
    look(lea, "variants", in_sight=["#accept"])
    tap(lea, "#dispute-theme_link")
    tap(lea, "#for")
    expect(lea.locator("#result")).to_contain_text("Le vote garde le mot")
    look(lea, "vote-kept", (NARROW,), ["#result"])


def test_a_veto_says_what_it_costs(phones):
    lea, bob = race(phones, "Robert", variants=["veto"])
    bob.play("tabouret")
    expect(lea.locator("#veto")).to_contain_text("+6 à la fin")
    double_tap(lea, "#veto")
    expect(lea.locator("#result")).to_be_visible()
    expect(lea.locator("#toast")).to_be_hidden()
    assert bob.view["vetoes"]["Léa"] == 2


def test_every_mode_opens_from_the_home_page_in_english(phones):
    page = phones.open()
    tap(page, "button[lang=en]")
    expect(page.locator("#to-table")).to_contain_text("Play online")
    for route in page.locator("a[id^=to-]").evaluate_all("(all) => all.map(({ id }) => id)"):
        tap(page, f"#{route}")
        page.wait_for_selector("main.page > :not(.logo, .doors, footer)")
        expect(page.locator("main [role=alert].card")).to_have_count(0)
        look(page, route, (NARROW,))
        tap(page, ".bar a")
