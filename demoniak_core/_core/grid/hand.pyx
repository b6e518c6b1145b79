"""A player's tiles, counted by face."""

from libc.stdint cimport uint32_t
from libc.string cimport memset

from demoniak_core._core.base.fold cimport LETTER_BASE, MAX_TILES, NO_TILE, tiles_of

from demoniak_core import _limits
from demoniak_core._errors import InvalidWord, bad_character

cdef int MAX_HAND = _limits.MAX_HAND_TILES


cdef _too_many():
    return InvalidWord(
        f"une main compte {MAX_HAND} lettres au plus", f"a hand holds {MAX_HAND} tiles at most"
    )


cdef int read_hand(object text, Hand* hand) except -1:
    """Count the tiles of a typed hand. None stands for all the tiles that a word could need."""
    cdef Py_ssize_t position = 0
    cdef Py_UCS4 character
    cdef uint32_t tiles
    cdef int face
    if text is None:
        hand.size = ANY_TILES
        for face in range(JOKER + 1):
            hand.counts[face] = MAX_TILES
        return 0
    if not isinstance(text, str):
        raise TypeError(f"a hand is a str, not {type(text).__name__}")
    if len(text) > 4 * MAX_HAND:
        raise _too_many()
    memset(hand, 0, sizeof(Hand))
    for character in <str>text:
        if character == "*":
            tiles = JOKER
        else:
            tiles = NO_TILE if character == "," else tiles_of(character)
        if tiles == 0:
            raise bad_character(text, position)
        tiles &= ~<uint32_t>NO_TILE
        while tiles:
            hand.counts[face_of(tiles & 31)] += 1
            hand.size += 1
            tiles >>= 5
        position += 1
    if hand.size > MAX_HAND:
        raise _too_many()
    return 0


def hand_faces(text not None):
    """The faces of a typed hand, in order: A to V, then `*` for each joker."""
    cdef Hand hand
    cdef int face
    read_hand(text, &hand)
    letters = [chr(face + LETTER_BASE) * hand.counts[face] for face in range(1, JOKER)]
    return "".join(letters) + "*" * hand.counts[JOKER]


def score(int length, int leftover, int bonus=0):
    """The points for a word of `length` tiles, with `leftover` still in the hand."""
    return points(length, leftover, bonus)
