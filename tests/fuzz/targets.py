"""What the fuzzer feeds. Each target takes any bytes, and may raise only `InvalidInput`."""

import atexit
import contextlib
import json
import shutil
import tempfile
import warnings
from functools import cache
from itertools import islice
from pathlib import Path

import demoniak_core
from demoniak_core import Grid, InvalidInput, Lexicon, Move, Referee, game, scribe
from demoniak_core._core.automaton import Automaton
from demoniak_core._grid.faces import FACES
from demoniak_core._lexicon.compiled import encode_compiled
from demoniak_core._lexicon.entry import Entry, Kind
from demoniak_core._lexicon.pack import encode_pack
from demoniak_core._table.records import checksum

SAMPLES = Path(__file__).parents[1] / "samples"
PACKAGE = Path(demoniak_core.__file__).parent
KEYS = ["AS", "CHAT", "CHATS", "OR", "RAT", "RATS", "STAR", "STYLO", "TAXI"]


@cache
def referee():
    return Referee()


@cache
def scratch_folder():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


def as_file(data):
    path = scratch_folder() / "input"
    path.write_bytes(data)
    return path


def as_text(data):
    return data.decode("utf-8", "surrogateescape")


def search_and_check(judge, grid, hand="AST*"):
    moves = judge.moves(grid, hand=hand, limit=20)
    assert judge.check_many(grid, moves, hand=hand).ok.all()
    for move in moves[:3]:
        assert not judge.check(grid, move, hand=hand).faults


def use_lexicon(lexicon):
    for key in islice(lexicon, 20):
        lexicon.lookup(key)
    lexicon.suggest("chta")
    judge = Referee(lexicon.with_words(add=["or"], remove=["rat"]))
    search_and_check(judge, judge.read_grid("CHAT\n..*"))


def pack(data):
    # Without its mark, a pack is read as a word list, which may warn.
    with warnings.catch_warnings(action="ignore"):
        use_lexicon(Lexicon.from_file(as_file(data)))


def pack_with_valid_checksums(data):
    words, _, spellings = data.partition(b"\xff\xff\xff\xff")
    pack(encode_pack("word-list", {"words": words, "spellings": spellings}, {"version": 1}))


def automaton(data):
    words = Automaton(data)
    assert all(map(words.has_key, islice(words, 200)))
    use_lexicon(Lexicon(words, lambda key: (Entry(key.lower(), key.lower(), Kind.COMMON),)))


def word_list(data):
    pack(data)


def word(data):
    typed, _, theme = as_text(data).partition("|")
    lexicon = referee().lexicon
    assert lexicon.contains_many([typed])[0] == (typed in lexicon) == bool(lexicon.lookup(typed))
    verdict = referee().check_word(typed, theme=theme or None)
    json.dumps(verdict.to_dict())
    assert verdict.ok == referee().check(Grid(), Move(typed, 0, 0, "up"), theme=theme or None).ok
    scribe.solve(typed)


def use_grid(grid):
    assert set(grid.tiles.values()) <= FACES
    assert Grid.from_json(grid.to_json()) == grid
    assert referee().read_grid(str(grid)).tiles == grid.tiles
    grid.to_svg()
    search_and_check(referee(), grid)


def picture(data):
    use_grid(referee().read_grid(as_text(data)))


def grid_json(data):
    use_grid(Grid.from_json(as_text(data)))


def move(data):
    from demoniak_core._cli import run

    typed, at, hand, drawn, *_ = [*as_text(data).split("|"), "", "", ""]
    arguments = ["place", f"--grid={as_file(drawn.encode(errors='replace'))}", f"--at={at}"]
    with (
        open(scratch_folder() / "output", "w", encoding="utf-8") as sink,
        contextlib.redirect_stdout(sink),
        contextlib.redirect_stderr(sink),
    ):
        assert run([*arguments, f"--hand={hand}", "--json", "--", typed]) in (0, 1, 2)
    row, col, direction, *_ = [*at.split(","), "", ""]
    with contextlib.suppress(ValueError):
        row, col = int(row), int(col)
    if isinstance(row, int):
        grid = referee().read_grid(drawn)
        verdict = referee().check(grid, Move(typed, row, col, direction), hand=hand or None)
        assert verdict.ok == (not verdict.faults)


def deck(data):
    path = as_file(data)
    for kind in ("tiles", "themes", "constraints"):
        with contextlib.suppress(InvalidInput):
            game.Decks(**{kind: path})
    scribe.Deck.from_file(path)


def record(data):
    text = as_text(data)
    # Mend the checksum, or no change would reach the replay.
    with contextlib.suppress(ValueError, AttributeError, RecursionError):
        content = json.loads(text)
        body = {k: v for k, v in content.items() if k not in ("format", "version", "checksum")}
        text = json.dumps(content | {"checksum": checksum(body)})
    for kind in (game.Game, scribe.Game):
        with contextlib.suppress(InvalidInput):
            saved = kind.from_json(text).to_json()
            assert kind.from_json(saved).to_json() == saved


def files(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern))]


def seeds():
    """Each target, with valid inputs to start from."""
    words = Automaton.build(KEYS, marked=KEYS).tobytes()
    spellings = "".join(f"{key.lower()}\n" for key in KEYS).encode()
    return {
        pack: [encode_compiled((key, key.lower()) for key in KEYS)],
        pack_with_valid_checksums: [words + b"\xff\xff\xff\xff" + spellings],
        automaton: [words],
        word_list: ['Ma liste\n\nmot;note\nchat;1\n# ôté\n"cœur";2\n'.encode(), b"or\r\nrat"],
        word: [text.encode() for text in ("douceurs|Doux", "Jean-Paul Sartre|L’été", "cœur")],
        picture: [b"@ -2,0\n..S.\n..T.\nTA*I\n..L.\n..O.\n@ 999999990,5\nMER", b"M;E;R\n;;A"],
        grid_json: files(SAMPLES, "grid-*.json"),
        move: [b"table|-4,3,down|TABLE|MER", b"piques|0,4,left|*S|EUQIP"],
        deck: files(SAMPLES, "*.csv") + files(PACKAGE, "*/data/*.csv"),
        record: files(SAMPLES, "game-*.json") + files(SAMPLES, "scribe-*.json"),
    }


def feed(target, data):
    with contextlib.suppress(InvalidInput):
        target(data)
