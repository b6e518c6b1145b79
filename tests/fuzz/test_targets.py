"""A short, seeded run of every fuzz target, without the fuzzer."""

import random

import pytest

from tests.fuzz.targets import feed, seeds

SEEDS = seeds()


def mutated(data, rng):
    at = rng.randrange(len(data))
    return rng.choice(
        [
            data[:at],
            data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :],
            data[:at] + data[rng.randrange(len(data)) :][:8] + data[at + rng.randrange(8) :],
        ]
    )


@pytest.mark.parametrize("target", SEEDS)
def test_damaged_input_gives_an_answer_or_a_clear_error(target):
    rng = random.Random(0)
    assert SEEDS[target]
    for _ in range(60):
        feed(target, mutated(rng.choice(SEEDS[target]), rng))
