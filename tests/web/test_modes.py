"""The one-device pages in a real browser. `tests/desk` tries what answers them."""

import datetime

import pytest

from demoniak_core import Grid, House, Move, Referee
from demoniak_core.game import Game, Puzzle

pytest.importorskip("playwright")

from playwright.sync_api import expect

from tests.web.browser import KEYBOARD, LAPTOP, NARROW, look, tap

COMMENTED = '# Chez Mamie\nversion = 1\nadded = ["Pompounet"]  # le chat\n'
KEEP_THE_NEXT_FILE = """() => {
  const addressOf = URL.createObjectURL;
  window.nextFile = new Promise((keep) => {
    URL.createObjectURL = (file) => (keep(file.text()), addressOf(file));
  });
}"""


def enter(page, selector, text):
    page.fill(selector, text)
    page.press(selector, "Enter")


def downloaded(page, selector):
    if page.context.browser.browser_type.name == "firefox":  # whose driver reports no download
        page.evaluate(KEEP_THE_NEXT_FILE)
        tap(page, selector)
        return page.evaluate("nextFile")
    with page.expect_download() as download:
        tap(page, selector)
    return download.value.path().read_text("utf-8")


def test_settling_a_word_and_keeping_the_ruling(phones, site, tmp_path):
    page = phones.open("#/mot")
    enter(page, "#theme", "Jardinn")
    tap(page, "#theme-doubt .chip >> nth=0")
    expect(page.locator("#change-theme strong")).to_have_text("Jardin")
    enter(page, "#word", "jardinnier")
    tap(page, "#verdict .chip >> text=/^jardinier$/")
    expect(page.locator("#verdict")).to_contain_text("racine")
    look(page, "settle")
    look(page, "settle", [KEYBOARD], in_sight=["#word", "#verdict h2"])
    tap(page, "#overrule")
    expect(page.locator("#kept")).to_be_visible()
    assert House.load(site.folder / "maison.toml").allowed == {"Jardin": ("jardinier",)}
    tap(page, ".hints")
    expect(page.locator("#hints .chip").first).to_be_visible()
    look(page, "hints")

    page.goto(f"{site.url}#/maison")
    (given := tmp_path / "given.toml").write_text(COMMENTED, "utf-8")
    page.set_input_files("#import", given)
    tap(page, "#replace")
    expect(page.locator("#decisions .chip")).to_have_text(["Pompounet ×"])
    look(page, "house")
    assert downloaded(page, "#export") == COMMENTED
    tap(page, "a[href='#/notices']")
    expect(page.locator(".notice-of-data").first).to_be_visible()


def test_a_game_with_the_real_box_by_touch(phones, site):
    page = phones.open("#/boite", NARROW)
    page.fill("#name-0", "<b>Ana")
    page.fill("#name-1", "Anne-Charlotte 🧜‍♀️")
    tap(page, "#variants summary")
    page.fill("#rounds", "2")
    look(page, "box-setup")
    tap(page, "#start")
    enter(page, "#theme", "Sport")
    tap(page, "#follow")
    enter(page, "#word", "sportif")
    expect(page.locator("#verdict h2")).to_contain_text("Démonaz")
    enter(page, "#word", "football")
    tap(page, "#by-0")
    tap(page, "#more")
    page.reload()
    expect(page.locator("#accept")).to_contain_text("4")
    look(page, "box-word")
    look(page, "box-word", [KEYBOARD])
    other_phone = phones.open("#" + page.url.partition("#")[2])
    expect(other_phone.locator("#pass")).to_be_visible()
    page.dblclick("#accept")
    expect(page.locator("#scores b")).to_have_text(["4", "0"])
    tap(other_phone, "#pass")
    expect(other_phone.locator("#scores b")).to_have_text(["4", "0"])

    site.stop()
    enter(page, "#theme", "Mer")
    expect(page.locator("#toast")).to_contain_text("ne répond pas")
    site.start()
    page.press("#theme", "Enter")
    enter(page, "#word", "algue")
    tap(page, "#up")
    tap(page, "#by-1")
    page.evaluate("dispatchEvent(new CustomEvent('desk-storage', {detail: {saved: false}}))")
    expect(page.locator("#unsaved")).to_be_visible()
    tap(page, "#accept")
    expect(page.locator("#over")).to_be_visible()
    look(page, "box-over")
    game = Game.from_json(downloaded(page, "#unsaved button >> nth=0"))
    assert [*game.scores.values()] == [4, 2]
    assert [past.move.direction for past in game.rounds] == ["right", "up"]
    tap(page, "#see-review")
    expect(page.locator("dialog")).to_contain_text("football")


def test_a_round_by_keyboard_alone_in_english(phones):
    page = phones.open("", LAPTOP)
    page.evaluate("localStorage.setItem('demoniak lang', '\"en\"'); location.hash = '#/boite'")
    page.reload()
    page.focus("#name-0")
    page.keyboard.type("Ana\nBob\n\n")
    enter(page, "#theme", "Jardin")
    expect(page.locator("#word")).to_be_focused()
    page.keyboard.type("jardinier\n")
    expect(page.locator("#attempt")).to_be_focused()
    for control in ("#overrule", "#by-1", "#accept"):
        expect(page.locator(control)).to_be_visible()
        for _ in range(8):
            if page.locator(f"{control}:focus").count() == 0:
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.locator("#news")).to_have_text("Bob scores 6 points with jardinier.")
    look(page, "box-laptop", [LAPTOP])
    page.press("#undo", "Enter")
    expect(page.locator("#scores b")).to_have_text(["0", "0"])
    expect(page.locator("#by-1")).to_have_attribute("aria-pressed", "true")


def test_the_days_puzzle(phones):
    day = datetime.date(2027, 1, 31)
    puzzle = Puzzle.of_day(day)
    best = puzzle.answers[0].move.word
    page = phones.open()
    page.clock.set_fixed_time(f"{day}T12:00")
    tap(page, "#to-enigme")
    expect(page.locator("#theme strong")).to_have_text(puzzle.theme)
    tap(page, "#rack .tile >> nth=0")
    expect(page.locator("#word")).to_have_value(puzzle.tiles[0].lower())
    enter(page, "#word", best)
    expect(page.locator("#verdict")).to_contain_text("rang 1")
    look(page, "puzzle")
    page.reload()
    expect(page.locator("#shared")).to_contain_text("rang 1")
    expect(page.locator("#shared")).not_to_contain_text(best)
    tap(page, "#reveal")
    tap(page, "#confirm")
    expect(page.locator("#answers .chip")).to_have_count(len(puzzle.answers))


def test_the_referee_agrees_with_every_example_of_the_rules(phones):
    page, referee = phones.open("#/regles"), Referee()
    expect(page.locator("#rules")).to_contain_text("le plus de points gagne")
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    look(page, "rules")
    chapters = page.evaluate("import('./modes/rules-text.js').then((it) => it.CHAPTERS)")
    blocks = [block for each in chapters for block in each["blocks"] if isinstance(block, dict)]
    examples = [example for block in blocks for example in block.get("examples", ())]
    assert len(examples) == page.locator(".example").count() > 0
    for example in examples:
        grid = Grid()
        for laid in example.get("laid", ()):
            grid = referee.play(grid, Move(**laid))
        move = Move(**example["move"]) if grid else Move(example["word"], 0, 0, "right")
        verdict = referee.check(grid, move, theme=example.get("theme"), hand=example.get("hand"))
        codes = verdict.fault_codes or verdict.doubt_codes or (None,)
        assert example.get("fault", example.get("doubt")) in codes, example
        assert verdict.ok == ("fault" not in example), example
        assert verdict.score == example.get("score", verdict.score), example
