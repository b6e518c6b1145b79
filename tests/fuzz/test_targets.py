"""A short, seeded run of every fuzz target, without the fuzzer."""

import random

import pytest

from tests.fuzz import games
from tests.fuzz.targets import SEEDS, feed


def mutated(data, rng):
    at = rng.randrange(len(data))
    return rng.choice(
        [
            data[:at],
            data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :],
            data[:at] + data[rng.randrange(len(data)) :][:8] + data[at + rng.randrange(8) :],
        ]
    )


@pytest.mark.parametrize("reader", SEEDS)
def test_damaged_input_gives_an_answer_or_a_clear_error(reader):
    rng = random.Random(0)
    assert any(feed(reader, data) for data in SEEDS[reader])
    for _ in range(40):
        feed(reader, mutated(rng.choice(SEEDS[reader]), rng))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", games.PACKAGES)
def test_changed_records_get_past_the_checksum(name, version):
    rng, stored = random.Random(0), games.stored_records()
    numbers = [n for n, r in enumerate(stored) if (r["format"], r["version"]) == (name, version)]
    assert all(games.stored_game(number).turn for number in numbers)
    scripts = [bytes([rng.choice(numbers)]) + rng.randbytes(10) for _ in range(40)]
    assert 0 < sum(feed(games.record, script) for script in scripts) < len(scripts)
