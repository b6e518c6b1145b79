"""Games through the page. Skipped without a browser, unless DEMONIAK_REQUIRE_BROWSER is set."""

import os

import pytest

from demoniak_core import fold
from demoniak_core.game import Phase
from examples.web_table import lobby
from tests.web.helpers import OPENS_ON_SPORT

try:
    from playwright.sync_api import expect, sync_playwright

    from tests.web.browser import CHROMIUM, LAPTOP, PHONE, Table

    if CHROMIUM is None:
        raise ImportError("no chromium on PATH or in DEMONIAK_CHROMIUM")
except ImportError as error:
    if os.environ.get("DEMONIAK_REQUIRE_BROWSER"):
        raise
    pytest.skip(f"needs the browser extra and Chromium: {error}", allow_module_level=True)

ANA, LEO = "Anne-Charlotte", "<img src=x>Léo"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def table(browser, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(lobby.secrets, "randbits", lambda bits: OPENS_ON_SPORT)
    table = Table(browser, tmp_path)
    table.start_server()
    yield table
    for context in browser.contexts:
        context.close()
    table.stop_server()
    assert table.problems == []
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


def test_a_whole_game_of_two_people_and_a_bot(table):
    ana, leo = table.seat(ANA, PHONE), table.seat(LEO, LAPTOP)
    ana.click("#bot-medium")
    expect(leo.locator(".seats b")).to_have_text([ANA, LEO, "Lutin"])
    table.look("lobby", ana)
    ana.click("#start")
    expect(leo.locator("#choosing")).to_contain_text(f"{ANA} choisit")
    table.act(ana, "#yellow")
    expect(leo.locator("#theme")).to_have_text("Sport")

    refused(table, ana, leo)
    tapped_through_a_reload_and_a_restart(table, ana, leo)
    overruled(table, ana, leo)
    placed_by_tapping(table, leo)
    won_by_the_bot(table, ana)
    voted_down_then_passed(table, ana, leo)
    while table.game.phase is not Phase.OVER:
        name = (ANA, LEO)[len(table.game.rounds) % 2]
        open_round(table)
        if words := ideas(table, name):
            table.type_and_ring(name, words[0])
            table.act(table.pages[name], "#propose")
            table.accept()
        else:
            ana.click("#pass")
            table.act(leo, "#pass")

    game = table.game
    assert len(game.rounds) == 10
    assert {past.player for past in game.rounds} == {ANA, LEO, "Lutin", None}
    ranking = sorted(game.scores, key=game.scores.get, reverse=True)
    expect(leo.locator(".podium b")).to_have_text(ranking)
    expect(leo.locator(".podium .score")).to_have_text([str(game.scores[it]) for it in ranking])
    expect(leo.locator("#over h2")).to_contain_text(game.winners[0])
    expect(leo.locator(".laid > g")).to_have_count(len(game.grid.tiles))
    table.look("over", ana)
    ana.click("#rematch")
    expect(leo.locator(".seats b")).to_have_text([ANA, LEO, "Lutin"])


def refused(table, ana, leo):
    table.type_and_ring(LEO, "sportif")
    expect(ana.locator("#rung")).to_contain_text(f"{LEO} a sonné")
    table.look("rung", ana)
    table.act(leo, "#propose")
    expect(ana.locator("#demonaz")).to_contain_text("sportif → sport")


def tapped_through_a_reload_and_a_restart(table, ana, leo):
    table.tap(ANA, "hock")
    ana.reload()
    expect(ana.locator("#word")).to_have_value("hock")
    table.stop_server()
    expect(ana.get_by_role("alert")).to_contain_text("Connexion perdue")
    table.start_server()
    for page in (ana, leo):
        expect(page.get_by_role("alert")).to_be_empty()
    table.tap(ANA, "ey")
    expect(ana.locator(".hand .tile")).to_have_text([*"HOCKE★"])
    ana.click(".hand [aria-label=E]")
    expect(ana.locator("#word")).to_have_value("hocky")
    expect(ana.locator(".hand .spare")).to_have_text("E")
    ana.fill("#word", "hockey")
    table.act(ana, "#ring")
    for direction, is_in_order in [("left", False), ("up", False), ("right", True), ("down", True)]:
        ana.click(f"#{direction}:enabled")
        first, last = (ana.locator(".hovering > g").nth(at).bounding_box() for at in (0, -1))
        assert (first["x"] + first["y"] < last["x"] + last["y"]) == is_in_order
    table.act(ana, "#propose")
    table.accept()
    assert (table.game.scores[ANA], table.game.rounds[0].move.direction) == (3, "down")
    table.look("choosing", ana)


def placed_by_tapping(table, leo):
    open_round(table)
    game = table.game
    word = max(ideas(table, LEO), key=lambda word: places_for_the_same_tiles(game.plans(LEO, word)))
    table.type_and_ring(LEO, word)
    table.look("placing", leo)
    plans = [plan for plan in table.game.plans(LEO, word) if not plan.take]
    move = plans[-1].move
    assert move != plans[0].move
    leo.click(f"#{move.direction.value}")
    point = leo.locator(".board svg").evaluate(
        "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()",
        [move.col + 0.5, move.row + 0.5],
    )
    leo.mouse.click(point["x"], point["y"])
    table.act(leo, "#propose")
    assert table.game.view().proposal.move == move
    table.accept()


def overruled(table, ana, leo):
    open_round(table)
    table.type_and_ring(ANA, "ordinatteur")
    table.act(ana, "#propose")
    expect(ana.locator("#demonaz .chip").first).to_have_text("ordinateur")
    expect(ana.locator("#overrule")).to_have_count(0)
    table.look("demonaz", leo)
    table.act(leo, "#overrule")
    table.look("doubt", leo)
    table.accept()
    assert table.game.rounds[-1].overruled == ("unknown_word",)


def won_by_the_bot(table, ana):
    open_round(table)
    ana.keyboard.type(word := fold(ideas(table, ANA)[0]))
    table.let_bots_play(until=lambda game: len(game.view().hands["Lutin"]) > 1)
    expect(ana.locator("#word")).to_be_focused()
    expect(ana.locator("#word")).to_have_value(word)
    table.look("racing", ana)
    table.let_bots_play(until=lambda game: game.phase is Phase.REVIEWING)
    table.look("review", ana)
    table.accept()


def voted_down_then_passed(table, ana, leo):
    open_round(table)
    expect(ana.locator("#word")).to_have_value("")
    table.let_bots_play(until=lambda game: game.phase is Phase.REVIEWING)
    if table.game.view().proposal.obvious:
        ana.click("#overrule_link")
        table.act(leo, "#overrule_link")
    table.act(ana, "#dispute-theme_link")
    table.act(ana, "#against")
    table.look("vote", leo)
    table.act(leo, "#against")
    expect(leo.locator("#demonaz")).to_contain_text(f"{ANA} contre, {LEO} contre")
    ana.click("#pass")
    expect(leo.locator("#pass")).to_have_text("Passer (1/2)")
    table.act(leo, "#pass")


def open_round(table):
    (chooser,) = table.game.waiting_for
    if chooser in table.pages:
        table.act(table.pages[chooser], "#yellow")
    else:
        table.let_bots_play(until=lambda game: game.phase is Phase.RACING)


def ideas(table, name):
    """Words that fit the theme beyond doubt; first, those short enough to spare the pool."""
    words = [plan.move.word for plan in table.game.hints(name, limit=40)]
    return sorted(words, key=lambda word: abs(len(fold(word)) - 6))


def places_for_the_same_tiles(plans):
    tiles = [sorted(tile.letter for tile in plan.take) for plan in plans]
    return tiles.count(tiles[0])


def test_the_lobby_sets_the_variants_and_a_player_can_leave(table):
    ana, leo = table.seat(ANA, PHONE), table.seat(LEO, PHONE, child=True)
    for label in ("Vitesse", "Pour les adultes"):
        ana.get_by_role("button", name=label).click()
        expect(leo.get_by_role("button", name=label)).to_have_attribute("aria-pressed", "true")
    for option in ("#head-start", "#veto"):
        ana.click(option)
        expect(leo.locator(option)).to_be_checked()
    with ana.context.expect_page() as tab:
        ana.click("#guest")
    expect(tab.value.locator("#sit")).to_be_visible()
    tab.value.close()
    ana.click("#start")
    expect(ana.locator("#choosing")).to_be_visible()
    table.act(ana, "#yellow")
    table.act(leo, "#blue")
    view = table.game.view(ANA)
    assert view.variants == ("family", "speed", "veto")
    expect(ana.locator(".theme.yellow #theme")).to_have_text(view.themes[ANA])
    expect(leo.locator(".theme.blue #theme")).to_have_text(view.themes[LEO])
    expect(ana.locator(".constraint.red")).to_contain_text(view.card.message().split(" :")[0])
    assert view.start_time == 5
    table.look("speed", ana)

    table.type_and_ring(LEO, "tabouret")
    table.act(leo, "#propose")
    table.act(ana, "#veto")
    expect(leo.locator("#result")).to_contain_text(f"{ANA} a mis son veto")

    for selector in ("#menu", "#leave"):
        ana.click(selector)
    table.act(ana, "#resign")
    expect(ana.locator("#over h2")).to_contain_text(f"{LEO} gagne")
