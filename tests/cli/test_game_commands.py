"""`simulate`, `replay`, and `play` fed from a pipe."""

import io
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from demoniak_core import Grid, Move, Referee
from demoniak_core._cli import run
from demoniak_core._cli.gameplay.saving import SaveFile
from demoniak_core.game import (
    Game,
    Level,
    Player,
    Ring,
    Take,
)
from tests.game.helpers import (
    down,
    new_game,
    racing,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "game-v1.json"
TWO = "play --themes sport.csv --seed 1 --player Ana --player Bob --save g.json"
TABLE = "play --table --player Ana --player Bob --save g.json"


@pytest.fixture
def demoniak(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder of its own. `typed` has a `|` for each Enter."""
    monkeypatch.chdir(tmp_path)
    Path("sport.csv").write_text("front yellow;front blue\n" + "Sport;Cuisine\n" * 10)

    def command(line, *arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("|", "\n")))
        result = run([*line.split(), *map(str, arguments)])
        printed = "".join(capsys.readouterr())
        assert result == status, printed
        return printed

    return command


def saved():
    return Game.load("g.json")


@pytest.mark.parametrize("variant", ["classic", "constraints", "own-theme", "speed", "veto"])
def test_a_simulated_game_stands_up_to_the_referee(demoniak, variant):
    demoniak(f"simulate --variant {variant} --players 2 --seed 5 --out g.json")
    report = json.loads(demoniak("replay g.json --json"))
    referee, grid, totals = Referee(), Grid(), dict.fromkeys(report["scores"], 0)
    for past in filter(lambda past: past["word"], report["rounds"]):
        move = Move(past["word"], past["row"], past["col"], past["direction"])
        score = referee.check(grid, move, theme=past["theme"], hand=past["hand"]).score
        grid = referee.play(grid, move, theme=past["theme"], hand=past["hand"])
        bonus = past["points"] - (0 if variant == "speed" else score)
        assert bonus in (range(4) if variant == "constraints" else [0])
        totals[past["player"]] += past["points"]
    assert len(grid) > 10
    assert report["winners"]
    for name in totals if variant == "veto" else ():
        totals[name] += 2 * (3 - [past["vetoed_by"] for past in report["rounds"]].count(name))
    assert totals == report["scores"]


def test_a_game_may_be_short(demoniak):
    assert len(json.loads(demoniak("simulate --rounds 3 --seed 1 --json"))["rounds"]) == 3
    assert "Ana gagne" in demoniak(f"{TWO} --rounds 1", typed="|football|1|||")


def test_simulate_overwrites_no_other_record_unasked(demoniak):
    quick = "simulate --players 2 --level easy --themes sport.csv"
    Path("g.json").touch()
    demoniak(f"{quick} --seed 1 --out g.json")
    demoniak(f"{quick} --seed 1 --out g.json")
    assert "--force" in demoniak(f"{quick} --seed 2 --out g.json", status=2)
    assert saved().seed == 1
    demoniak(f"{quick} --seed 2 --out g.json --force")
    assert saved().seed == 2


def test_many_games_are_the_same_as_one_at_a_time(demoniak):
    options = "simulate --players 2 --level facile --level hard --variant own-theme"
    printed = demoniak(f"{options} --seed 1 --games 3 --out all --json")
    summary = json.loads(printed.splitlines()[0])
    assert (summary["games"], summary["rounds"], "100 %" in printed) == (3, 12, True)
    demoniak(f"{options} --seed 3 --out g.json")
    assert Path("g.json").read_bytes() == Path("all/game-3.json").read_bytes()
    assert "difficile" in demoniak(f"{options} --games 1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --variant veto --players 3", "à deux"),
        ("simulate --variant chess", "variante inconnue"),
        ("simulate --level divin", "niveau inconnu"),
        ("simulate --tiles missing.csv", "missing.csv"),
        ("simulate --games 2 --out sport.csv", "dossier"),
        ("replay sport.csv", "JSON"),
        ("play --table --bot easy", "vraie boîte"),
        ("play --head-start", "--child"),
        ("play --player Ana --player ana", "deux joueurs"),
        ("play --player Ana --bot easy --save sport.csv", "JSON"),
        ("play --player Ana --bot easy --save nowhere/g.json", "introuvable"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(demoniak, line, cause):
    assert cause in demoniak(line, status=2)
    assert [path.name for path in Path().iterdir()] == ["sport.csv"]


def test_replay_tells_the_story_up_to_any_turn(demoniak):
    story = demoniak("replay", SAMPLE)
    for part in ("Manche 2/10", "Démonaz", "dernier mot", "met son veto", "Ana gagne la partie"):
        assert part in story
    assert "wins the game" in demoniak("replay --lang en", SAMPLE)
    early = json.loads(demoniak("replay --json --turn 1", SAMPLE))
    assert early == {"scores": {"Ana": 0, "Léo": 0}, "winners": [], "rounds": []}
    assert json.loads(demoniak("replay --json", SAMPLE))["rounds"][2]["word"] is None


def test_a_picture_never_replaces_a_record(demoniak):
    for name in ("g.json", "other.json"):
        shutil.copy(SAMPLE, name)
    demoniak("replay g.json --svg g.json --force", status=2)
    demoniak("replay g.json --svg other.json", status=2)
    assert Path("g.json").read_bytes() == Path("other.json").read_bytes() == SAMPLE.read_bytes()


def test_names_and_themes_stay_text(demoniak):
    name, theme = "[red]<b>&\x1b[2J", "[/x]Mer<i>\x1b]0;"
    printed = demoniak(
        "play --table --player Bob --save g.json --player",
        name,
        typed=f"{theme}|le garder|vague|2||/scores|/quitter|",
    )
    printed += demoniak("replay g.json --svg g.svg")
    drawn = "".join(ElementTree.parse("g.svg").getroot().itertext())
    assert list(saved().scores) == ["Bob", name]
    for text in (printed, drawn):
        assert "\x1b" not in text
        assert r"[red]<b>&\x1b[2J" in text
        assert r"[/x]Mer<i>\x1b]0;" in text


def test_people_pick_among_placements_and_see_grid_verdict_and_scores(demoniak):
    printed = demoniak(TWO, typed="|football|Bob|9|2|||/quitter|")
    assert saved().rounds[0].move == down("football")
    for part in ("Thème : Sport", "[F][O][O]", "pas un des choix", "Bob marque 5 points", "Bob 5"):
        assert part in printed


def test_a_demonaz_keeps_the_tiles_and_can_be_overruled_or_undone(demoniak):
    printed = demoniak(TWO, typed="|fotball|1||non|/annuler|sportif|1||oui||/quitter|")
    for part in ("Vouliez-vous dire : football", "Ana a en main : F O T B A L L", "annulé"):
        assert part in printed
    past = saved().rounds[0]
    assert (past.word, past.hand, past.overruled) == ("sportif", "SPORTIF", ("same_root",))


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("ch4t", "caractère 4"),
        ("a|1", "deux lettres"),
        ("football|1", "déjà été joué"),
        ("kayak|1", "pas assez de K"),
        ("stade 9,9,bas|1", "Démonaz"),
        ("stade 9,9,ailleurs", "Direction inconnue"),
        ("/dessiner", "Commande inconnue"),
        ("?", "/passer"),
        ("/indice", "··"),
        ("/fin", "vraie boîte"),
        ("x" * 20_000, "trop long"),
    ],
    ids=lambda text: text[:20],
)
def test_the_game_goes_on_whatever_is_typed(demoniak, typed, answer):
    assert answer in demoniak(TWO, typed=f"|football|1||||{typed}|/quitter|")
    assert len(saved().rounds) == 1


def test_people_vote_and_veto(demoniak):
    printed = demoniak(f"{TWO} --player Eve", typed="|armoire|1||contester|Eve|n|o|/quitter|")
    assert "1 pour (Eve), 1 contre (Bob)." in printed
    assert saved().scores["Ana"] == 4
    demoniak(f"{TWO} --force --variant veto", typed="|armoire|1||veto|/quitter|")
    assert saved().rounds[0].vetoed_by == "Bob"


def test_names_are_asked_for_and_a_lone_player_gets_a_bot(demoniak):
    printed = demoniak("play --seed 1 --save g.json", typed="|Bob||difficile|/passer||/quitter|")
    assert saved().players == (Player("Bob"), Player("Lutin", bot=Level.HARD))
    assert "Lutin a sonné" in printed
    assert saved().rounds[0].player == "Lutin"


def test_bots_alone_play_to_the_end(demoniak):
    demoniak("play --bot easy --bot hard --variant vitesse --seed 1 --save g.json", typed="|")
    assert saved().winners


def questions(printed):
    return printed.count("›")


def test_a_real_round_needs_its_word_its_player_and_the_leftovers(demoniak):
    printed = demoniak(f"{TABLE} --rounds 1", typed="Sport|sportif|fotbal|football|Bob|1|")
    assert (saved().scores, len(saved().grid)) == ({"Ana": 0, "Bob": 4}, 0)
    assert (questions(printed), printed.count("Démonaz !")) == (6, 2)
    assert "Vouliez-vous dire : football" in printed


def test_a_real_table_overrules_refuses_vetoes_and_resigns(demoniak):
    typed = "Sport|sportif|/accepter|Ana|deux|2|Mer|armoire|Bob|r|vague|Ana|r|/abandonner|Bob|o|"
    printed = demoniak(TABLE, typed=typed)
    assert (saved().rounds[0].overruled, saved().scores["Ana"]) == (("same_root",), 2)
    assert (printed.count("hors thème"), saved().winners) == (2, ("Ana",))
    demoniak(f"{TABLE} --force --variant veto", typed="Mer|armoire|Bob|v|/fin|o|")
    assert saved().rounds[0].vetoed_by == "Ana"


def test_a_real_table_may_follow_its_grid(demoniak):
    typed = "Mer|vague|1|||Mer|vagues 0,0,droite|2|/annuler|/q|"
    printed = demoniak(f"{TABLE} --grid", typed=typed)
    assert (str(saved().at(4).grid).strip(), "Démonaz" in printed) == ("VAGUE", True)


@pytest.mark.parametrize(
    ("typed", "theme"),
    [("Montagnne||", "montagne"), ("Zqxjkwf||Mer|", "mer"), ("Zqxjkwf|le garder|", "zqxjkwf")],
)
def test_enter_keeps_no_misspelt_theme(demoniak, typed, theme):
    demoniak(TABLE, typed=f"{typed}/quitter|")
    assert saved().view().theme.lower() == theme


def test_a_real_table_may_have_a_theme_drawn(demoniak):
    assert "Thème : Cuisine" in demoniak(f"{TABLE} --themes sport.csv", typed="/tirer|bleu|/q|")


def test_replay_reviews_each_round(demoniak):
    demoniak("simulate --rounds 2 --seed 4 --variant constraints --out g.json")
    printed = demoniak("replay g.json --review --level child")
    listed = json.loads(demoniak("replay g.json --review --level child --json"))["review"]
    assert listed == [review.to_dict() for review in saved().review(level="child")]
    for review in listed:
        assert review["message"] in printed
    assert "[" in printed.partition("Manche 2")[2]


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE.with_name("game-v1-real-box.json")])
def test_a_game_resumes_from_any_action(demoniak, sample):
    whole = Game.load(sample)
    last_of_each_kind = {type(step.event): turn for turn, step in enumerate(whole.history[:-1], 1)}
    for turn in last_of_each_kind.values():
        whole.at(turn).save("g.json", overwrite=True)
        assert "Manche" in demoniak("play --save g.json", typed="|/quitter|")
        assert saved().history == whole.history[:turn]


def test_a_resumed_game_keeps_its_house_words(demoniak):
    demoniak(f"{TWO} --add-word trululu", typed="|/quitter|")
    demoniak("play --save g.json", typed="|trululu|1|||/quitter|")
    assert saved().rounds[0].word == "trululu"


def test_a_word_can_be_given_after_resuming_at_the_bell(demoniak):
    game = racing()
    game.apply(Take("Bob", "STADE"))
    game.apply(Ring("Bob"))
    game.save("g.json")
    demoniak("play --save g.json", typed="|ballon|stade|||/quitter|")
    assert saved().scores["Bob"] == 2


def test_play_overwrites_no_other_record_unasked(demoniak):
    shutil.copy(SAMPLE, "g.json")
    assert "--force" in demoniak(TWO, status=2)
    new_game(["Zoé", "Max"]).save("g.json", overwrite=True)
    assert "--force" in demoniak(TWO, typed="non|", status=2)
    assert list(saved().scores) == ["Zoé", "Max"]


def test_without_a_file_the_last_game_is_offered_and_a_new_one_gets_its_own(demoniak):
    line = "play --player Ana --player Bob"
    assert "--save demoniak-1.json" in demoniak(line, typed="|", status=130)
    assert "--save demoniak-1.json" in demoniak(line, typed="oui|/quitter|")
    assert "--save demoniak-2.json" in demoniak(line, typed="non|/quitter|")
    assert [Game.load(f"demoniak-{number}.json").turn for number in (1, 2)] == [1, 0]


def test_a_file_that_something_else_changed_is_left_alone(tmp_path):
    path = tmp_path / "g.json"
    path.write_text("another game")
    SaveFile(str(path)).save(racing())
    assert path.read_text() == "another game"
    assert Game.load(tmp_path / "g-1.json").turn == 1


def test_a_save_that_fails_is_told_once_and_tried_again(tmp_path, capsys):
    file = SaveFile(str(tmp_path / "unplugged" / "g.json"))
    file.save(game := new_game())
    file.save(game)
    assert capsys.readouterr().err.count("g.json") == 1
    (tmp_path / "unplugged").mkdir()
    file.save(racing())
    assert Game.load(file.path).turn == 1


def test_a_command_may_answer_another_commands_question(demoniak):
    printed = demoniak(TABLE, typed="Mer|/fin|/quitter|")
    assert "Pour reprendre la partie" in printed
    assert not saved().winners


def test_a_child_named_twice_is_one_player(demoniak):
    demoniak(TABLE, "--child", " Bob ", typed="/quitter|")
    assert saved().players == (Player("Ana"), Player("Bob", child=True))


def test_a_last_seed_past_the_limit_is_refused_before_any_game(demoniak):
    assert "graine" in demoniak(f"simulate --seed {2**64} --games 2 --out all", status=2)
    assert not Path("all").exists()


def test_an_empty_record_is_called_empty(demoniak):
    Path("g.json").write_text("\n")
    assert "g.json : ce fichier est vide" in demoniak("replay g.json", status=2)
