"""How tiles go from the pool to a hand, and back."""

from bisect import insort
from collections.abc import Iterable

from demoniak_core._core.base.fold import fold_character
from demoniak_core._core.grid.hand import hand_faces
from demoniak_core._errors import ActionCode, IllegalAction, empty_word
from demoniak_core._grid.faces import FACES, JOKER, faces_of
from demoniak_core._text import excerpt
from demoniak_core.game._events import Take
from demoniak_core.game._state import State, with_item
from demoniak_core.game._tiles import Tile, letters_of, pool_order


def take(state: State, seat: int, event: Take) -> State:
    pool, letters, hand = state.pool, state.pool_letters, state.hands[seat]
    for face in event.letters if event.letters in FACES else _faces(event.letters):
        index = letters.find(face)
        while index >= 0 and not _fits(pool[index], event):
            index = letters.find(face, index + 1)
        if index < 0:
            raise _lacking(face, event, letters_of(hand[len(state.hands[seat]) :]).count(face))
        hand += (pool[index],)
        pool, letters = pool[:index] + pool[index + 1 :], letters[:index] + letters[index + 1 :]
    race = state.race
    last_takes = with_item(race.last_takes, seat, state.time - race.paused)
    return state._replace(
        pool=pool,
        pool_letters=letters,
        hands=with_item(state.hands, seat, hand),
        race=race._replace(last_takes=last_takes),
    )


def hand_back(state: State, seats: Iterable[int], keep: int = 0) -> State:
    """Return these players' tiles to the pool, but for the first `keep` of each."""
    pool, hands = list(state.pool), list(state.hands)
    for seat in seats:
        for tile in hands[seat][keep:]:
            insort(pool, tile, key=pool_order)
        hands[seat] = hands[seat][:keep]
    if len(pool) == len(state.pool):
        return state
    return state._replace(pool=tuple(pool), pool_letters=letters_of(pool), hands=tuple(hands))


def without(tiles: tuple[Tile, ...], removed: tuple[Tile, ...]) -> tuple[Tile, ...]:
    rest = list(tiles)
    for tile in removed:
        if tile not in rest:
            raise IllegalAction(
                f"la tuile {tile.letter} n’est pas dans la main",
                f"the tile {tile.letter} is not in the hand",
                ActionCode.TILE_UNAVAILABLE,
            )
        rest.remove(tile)
    return tuple(rest)


def _faces(text: str) -> str:
    """In the order typed, within the limits of a hand and not those of a word."""
    if not hand_faces(text):
        raise empty_word(text)
    return faces_of("".join(char if char == JOKER else fold_character(char) or "" for char in text))


def _fits(tile: Tile, event: Take) -> bool:
    return event.colour in (None, tile.colour) and event.symbol in (None, tile.symbol)


def _lacking(face: str, event: Take, left: int) -> IllegalAction:
    wanted = " ".join([face, *map(excerpt, filter(None, (event.colour, event.symbol)))])
    if left:
        return IllegalAction(
            f"il ne reste pas assez de tuiles {wanted} : la pioche en a {left}",
            f"too few {wanted} tiles are left: the pool has {left}",
            ActionCode.TILE_UNAVAILABLE,
        )
    return IllegalAction(
        f"il ne reste pas de tuile {wanted} dans la pioche",
        f"no {wanted} tile is left in the pool",
        ActionCode.TILE_UNAVAILABLE,
    )
