import pickle
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core import InvalidPack
from demoniak_core._core.words.automaton import Automaton

KEYS = st.text("ABSXZ", min_size=1, max_size=5)
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def marks(automaton):
    return {key: automaton.is_marked(key) for key in automaton}


@SEEDED
@given(st.dictionaries(KEYS, st.booleans(), max_size=60), st.lists(KEYS, max_size=20))
def test_it_behaves_as_a_set(keys, queries):
    automaton = Automaton.build([*keys, *keys], marked=filter(keys.get, keys))
    assert (list(automaton), len(automaton)) == (sorted(keys), len(keys))
    assert marks(pickle.loads(pickle.dumps(automaton))) == keys
    for query in queries:
        assert (query.lower() in automaton) == (f"{query}’" in automaton) == (query in keys)
        faces = query.replace("X", "*").replace("Z", "*")
        spelt = [key for key in sorted(keys) if key.replace("X", "*").replace("Z", "*") == faces]
        assert list(automaton.matching(faces)) == spelt


@SEEDED
@given(st.sets(KEYS, max_size=30), st.data())
def test_an_edit_gives_the_keys_of_a_rebuild(keys, data):
    some = st.lists(KEYS | st.sampled_from([*sorted(keys), "A"]), max_size=30)
    removed, added = data.draw(some), data.draw(some)
    edited = Automaton.build(keys, marked=keys).edited(removed, added, marked=added[:1])
    expected = {key: key in added[:1] for key in added} | dict.fromkeys(keys - set(removed), True)
    assert (marks(edited), len(edited)) == (expected, len(expected))


def test_the_same_keys_give_the_same_bytes():
    assert Automaton.build(["OR", "AS"]).tobytes() == Automaton.build(["AS", "OR"]).tobytes()


@pytest.mark.parametrize("key", ["", "chat", "A B", "A" * 67, "A\\"])
def test_only_keys_are_compiled(key):
    with pytest.raises(ValueError, match="not a key"):
        Automaton.build([key])


def packed(edges, size=64):
    return struct.pack(f"<{size}I", *(edges.get(index, 0) for index in range(size)))


FINAL, MARKED, STATE = 32, 64, 128


def test_the_layout_of_released_files_still_reads():
    assert list(Automaton(packed({0: 5 * STATE, 6: 1 + 7 * STATE, 9: 2 + FINAL}))) == ["AB"]


def doubling_chain(depth):
    edges = {0: 2 * STATE}
    for state in range(2, 2 * depth + 2, 2):
        following = (state + 2) * STATE if state < 2 * depth else 0
        edges |= {state + 1: 1 + FINAL + following, state + 2: 2 + FINAL + following}
    return packed(edges, 256)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"", id="empty"),
        pytest.param(packed({})[:-1], id="truncated"),
        pytest.param(packed({0: 40 * STATE}), id="out of bounds"),
        pytest.param(packed({0: 5 * STATE, 6: 1 + FINAL + 5 * STATE}), id="cycle"),
        pytest.param(packed({0: 5 * STATE, 6: 1}), id="dead end"),
        pytest.param(packed({0: 5 * STATE, 35: 30 + FINAL}), id="foreign label"),
        pytest.param(
            packed({0: 5 * STATE, 6: 1 + MARKED + 7 * STATE, 9: 2 + FINAL}), id="mark on no key"
        ),
        pytest.param(packed({1: 9}), id="state before the array"),
        pytest.param(doubling_chain(60), id="2**60 keys"),
    ],
)
def test_damaged_bytes_are_refused(data):
    with pytest.raises(InvalidPack):
        len(Automaton(data))
    with pytest.raises(InvalidPack):
        iter(Automaton(data))


def test_no_bit_flip_is_unsafe():
    data = Automaton.build(["CHAT", "CHATS", "RAT", "RATS", "OR"]).tobytes()
    refused = 0
    for bit in range(8 * len(data)):
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        try:
            automaton = Automaton(flipped)
            count = len(automaton)
        except InvalidPack:
            refused += 1
        else:
            assert sum(map(automaton.has_key, automaton)) == count
    assert refused


def test_it_copies_bytes_that_could_change_or_are_not_aligned():
    data = Automaton.build(["OR"]).tobytes()
    changing = bytearray(data)
    automaton = Automaton(changing)
    changing[:] = b"\xff" * len(data)
    assert list(automaton) == list(Automaton(memoryview(b"." + data)[1:])) == ["OR"]


def test_favoured_keys_change_the_layout_and_nothing_else():
    keys = ["CHAT", "CHATS", "CHIEN", "OR", "RAT", "RATS", "ZEBRE"]
    plain, favouring = (
        Automaton.build(keys, ["OR"]),
        Automaton.build(keys, ["OR"], [["CHAT"], ["RAT"]]),
    )
    assert plain.tobytes() != favouring.tobytes()
    assert (list(favouring), favouring.is_marked("OR")) == (keys, True)
    with pytest.raises(ValueError, match="not among the keys"):
        Automaton.build(keys, (), [["LOUP"]])
