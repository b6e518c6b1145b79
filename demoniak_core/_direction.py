"""The four ways in which a word can run."""

from enum import StrEnum


class Direction(StrEnum):
    """Where a word goes from its first letter. Left and up are the words written backwards."""

    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"
    UP = "up"

    @property
    def step(self) -> tuple[int, int]:
        """What one letter adds to the row and to the column. Rows grow downwards."""
        return _STEPS[self]


_STEPS = {
    Direction.RIGHT: (0, 1),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
    Direction.UP: (-1, 0),
}
