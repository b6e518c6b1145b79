"""What a referee is given: words, themes, moves, hands, and grids as pictures or JSON."""

import contextlib
import json
from functools import cache
from string import ascii_lowercase

from demoniak_core import Direction, FaultCode, Grid, IllegalMove, InvalidInput, Move, Referee
from demoniak_core._grid.faces import FACES
from demoniak_core._limits import MAX_COORDINATE
from tests.fuzz.inputs import SAMPLES, as_fields, as_file, as_text, encoded, files, scratch_folder

OVERRULABLE = [code for code in FaultCode if code.can_be_overruled]
# The moves of a longer hand are too many to list for every input.
SEARCHED_TILES = 3
MOST_MOVES = 6
CORNERS = [0, -8, MAX_COORDINATE - 15, -MAX_COORDINATE]


@cache
def referee():
    return Referee()


@contextlib.contextmanager
def no_refusal():
    """Past this point the input is known to be good."""
    try:
        yield
    except InvalidInput as error:
        raise AssertionError("good input was refused") from error


def read_everything(verdict):
    for name in dir(verdict):
        if not name.startswith("_"):
            getattr(verdict, name)
    assert verdict.ok == bool(verdict) == (not verdict.faults)
    assert set(verdict.fault_codes) == {fault.code for fault in verdict.faults}
    assert set(verdict.doubt_codes) == {doubt.code for doubt in verdict.doubts}
    json.dumps([verdict.to_dict("en"), verdict.message(), repr(verdict), hash(verdict)])


def word(data):
    typed, theme, hand = (field or None for field in as_fields(data, 3))
    typed, lexicon = typed or "", referee().lexicon
    assert lexicon.contains_many([typed])[0] == (typed in lexicon) == bool(lexicon.lookup(typed))
    verdict = referee().check_word(typed, theme=theme, hand=hand)
    with no_refusal():
        read_everything(verdict)
        laid = referee().check(Grid(), Move(typed, 0, 0, "up"), theme=theme, hand=hand)
    assert verdict.ok == laid.ok


def theme(data):
    read = referee().theme(as_text(data))
    with no_refusal():
        json.dumps([read.known, read.words, read.suggestions, dict(read.translations)])
        json.dumps([finding.to_dict() for finding in read.findings()[:5]])
        assert 0 <= referee().link(read.text, "chat").strength <= 1


def grid_from(text):
    grid = Grid.from_json(text) if text.startswith("{") else referee().read_grid(text)
    assert set(grid.tiles.values()) <= FACES
    with no_refusal():
        stored = Grid.from_json(grid.to_json())
    assert stored == grid
    return stored


def grid(data):
    text, hand = as_fields(data, 2)
    read, hand, judge = grid_from(text), hand[:SEARCHED_TILES], referee()
    with no_refusal():
        assert judge.read_grid(str(read)).tiles == read.tiles
    read.to_svg()
    moves = judge.moves(read, hand=hand)
    with no_refusal():
        limit = len(data) % 12
        assert list(judge.moves(read, hand=hand, limit=limit)) == list(moves[:limit])
        assert judge.check_many(read, moves, hand=hand).ok.all()
        for move in moves[:1]:
            assert len(judge.play(read, move, hand=hand)) > len(read)


def played(before, move, allow, **terms):
    """The grid after a move, or as it was if the move is refused."""
    judge = referee()
    verdict = judge.check(before, move, allow=allow, **terms)
    with no_refusal():
        read_everything(verdict)
        batch = judge.check_many(before, [move], **terms)
        assert batch.ok[0] == (verdict.ok and not verdict.overruled)
        try:
            after = judge.play(before, move, allow=allow, **terms)
        except IllegalMove:
            assert not verdict.ok
            return before
        assert after.tiles == {**before.tiles, **dict(verdict.new_tiles)}
        assert Grid.from_json(after.to_json()) == after
        assert not judge.check(after, move).ok
        assert judge.check_many(after, judge.moves(after, hand="ES", limit=5), hand="ES").ok.all()
    return after


def allowed(bits):
    return [code for place, code in enumerate(OVERRULABLE) if bits >> place & 1]


def move(data):
    typed, hand, theme, text = as_fields(data, 4)
    parsed, terms = Move.parse(typed), {"hand": hand or None, "theme": theme or None}
    played(grid_from(text), parsed, allowed(len(data)), **terms)


def moves_in_a_row(data):
    """Each line is a row, a column, a direction, the faults allowed, then a word's letters."""
    corner, laid = CORNERS[len(data) % len(CORNERS)], Grid()
    for line in data.split(b"\n")[:MOST_MOVES]:
        if len(line) > 4:
            row, col = (corner + line[axis] % 16 for axis in (0, 1))
            letters = "".join(ascii_lowercase[(byte - ord("a")) % 26] for byte in line[4:])
            next_move = Move(letters, row, col, list(Direction)[line[2] % 4])
            laid = played(laid, next_move, allowed(line[3]), theme="Mer" if line[2] & 4 else None)


def place_command(data):
    from demoniak_core._cli import run

    typed, at, hand, drawn = as_fields(data, 4)
    arguments = ["place", f"--grid={as_file(drawn.encode(errors='replace'))}", f"--at={at}"]
    with (
        open(scratch_folder() / "output", "w", encoding="utf-8") as sink,
        contextlib.redirect_stdout(sink),
        contextlib.redirect_stderr(sink),
    ):
        assert run([*arguments, f"--hand={hand}", "--json", "--", typed]) in (0, 1, 2)


def seeds():
    stored = [each.strip() for each in files(SAMPLES, "grid-*.json")]
    pictures = encoded("@ -2,0\n..S.\n..T.\nTA*I\n..L.\n..O.\n@ 999999990,5\nMER", "M;E;R\n;;A")
    moves = encoded(
        "taxis 0,0,droite|S|Voyage|",
        "or 2,2,right|R*||",
        "zut (2, 0) vers le bas||Doux|",
        "mers 999999990;5;across|S||",
        "Léa 1 2 à gauche|EA|Prénom|",
    )
    return {
        word: encoded("douceurs|Doux", "Jean-Paul Sartre|L’été", "cœur||COEU*", "soft|Doux"),
        theme: encoded("Les années 80", "Fruits et légumes", "Anniverssaire"),
        grid: [each + b"|ES*" for each in stored + pictures],
        move: [typed + each for each in [b"", b"TAXI", *stored, *pictures] for typed in moves],
        moves_in_a_row: [b"444?mer\n445?marin\n444?mers\n540?axe", b"880?zzyx\n881?zw\n980?ww"],
        place_command: [b"table|-4,3,down|TABLE|MER", b"piques|0,4,left|*S|EUQIP"],
    }
