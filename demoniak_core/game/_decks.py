"""The three decks, shipped or read from an owner's files."""

import functools
import os

from demoniak_core._core.fold import fold_or_none
from demoniak_core._errors import DemoniakError, InvalidDeck, InvalidWord
from demoniak_core._files import FilePath
from demoniak_core._grid.faces import JOKER, faces_of
from demoniak_core._limits import MAX_HAND_TILES, MAX_WORD_TILES
from demoniak_core._meaning.theme import read_theme
from demoniak_core._table.decks import DeckEntry, read_deck
from demoniak_core._table.keywords import keyword
from demoniak_core._text import Text, excerpt
from demoniak_core.game._cards import (
    MAX_AMOUNT,
    Condition,
    ConstraintCard,
    Measure,
    Reward,
    Scope,
    ThemeFace,
    Tile,
)

ThemeCard = tuple[ThemeFace, ...]

MAX_MARKS = 10
_DATA = os.path.join(os.path.dirname(__file__), "data")

_LETTER = Text("lettre", "letter")
_COLOUR = Text("couleur", "colour")
_SYMBOL = Text("symbole", "symbol")
_COPIES = Text("exemplaires", "copies")

_FRONT = (Text("recto jaune", "front yellow"), Text("recto bleu", "front blue"))
_BACK = (Text("verso jaune", "back yellow"), Text("verso bleu", "back blue"))

_CARD = Text("carte", "card")
_SCOPE = Text("pour", "for")
_COUNT = Text("compte", "count")
_OF = Text("de", "of")
_EXACTLY = Text("exactement", "exactly")
_LEAST = Text("au moins", "at least")
_MOST = Text("au plus", "at most")
_REWARD = Text("récompense", "reward")
_AMOUNT = Text("valeur", "amount")

_IS_RED = {True: Text("rouge", "red"), False: Text("verte", "green")}
_SCOPES = {
    Scope.EVERYONE: Text("tous", "everyone"),
    Scope.LEADERS: Text("premiers", "leaders"),
    Scope.TRAILERS: Text("derniers", "trailers"),
}
_MEASURES = {
    Measure.LENGTH: Text("longueur", "length"),
    Measure.TILES: Text("tuiles", "tiles"),
    Measure.LETTERS: Text("lettres", "letters"),
    Measure.INITIAL: Text("initiale", "initial"),
    Measure.BACKWARDS: Text("à l’envers", "backwards"),
    Measure.COLOURS: Text("couleurs", "colours"),
    Measure.SYMBOLS: Text("symboles", "symbols"),
}
_REWARDS = {
    Reward.BONUS: Text("bonus", "bonus"),
    Reward.LEFTOVER: Text("tuiles en trop", "leftover"),
    Reward.HEAD_START: Text("avance", "head start"),
    Reward.SAME_ROOT: Text("même famille", "same root"),
    Reward.TRANSLATION: Text("traduction", "translation"),
}


class Decks:
    """A box's tiles, theme cards and constraint cards. Each file replaces the shipped deck."""

    def __init__(
        self,
        *,
        tiles: FilePath | None = None,
        themes: FilePath | None = None,
        constraints: FilePath | None = None,
    ) -> None:
        self._tiles = _shipped_tiles() if tiles is None else _read_tiles(tiles)
        self._themes = _shipped_themes() if themes is None else _read_themes(themes, check=True)
        self._constraints = (
            _shipped_constraints() if constraints is None else _read_constraints(constraints)
        )

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self._tiles

    @property
    def themes(self) -> tuple[ThemeCard, ...]:
        """Each card's faces, which have a `yellow` and a `blue` theme."""
        return self._themes

    @property
    def constraints(self) -> tuple[ConstraintCard, ...]:
        return tuple(card for card, _ in self._constraints)

    def _check_marks(self) -> None:
        """Refuse a card that counts a colour or a symbol that no tile has."""
        for card, entry in self._constraints:
            if card.condition is None or not card.condition.reads_tiles:
                continue
            marks = sorted(set(map(card.condition.mark, self._tiles)) - {""})
            if not marks:
                raise entry.error(
                    "cette carte compte des couleurs ou des symboles que les tuiles n’ont pas",
                    "this card counts colours or symbols, and the tiles have none",
                )
            if card.condition.of and card.condition.of not in marks:
                wanted, known = excerpt(card.condition.of), excerpt(", ".join(marks), 200)
                raise entry.error(
                    f"aucune tuile n’a « {wanted} » ; elles ont : {known}",
                    f"no tile has '{wanted}'; they have: {known}",
                )


@functools.cache
def _shipped_tiles() -> tuple[Tile, ...]:
    return _read_tiles(os.path.join(_DATA, "tiles.csv"))


@functools.cache
def _shipped_themes() -> tuple[ThemeCard, ...]:
    return _read_themes(os.path.join(_DATA, "themes.csv"), check=False)


@functools.cache
def _shipped_constraints() -> tuple[tuple[ConstraintCard, DeckEntry], ...]:
    return _read_constraints(os.path.join(_DATA, "constraints.csv"))


def _read_tiles(path: FilePath) -> tuple[Tile, ...]:
    tiles: list[Tile] = []
    spellings: dict[str, str] = {}
    for entry in read_deck(path, [_LETTER], [_COLOUR, _SYMBOL, _COPIES]):
        marks = (entry.text(column, default="").lower() for column in (_COLOUR, _SYMBOL))
        # "doré" and "DORE" are one colour, shown as it was first written.
        colour, symbol = (spellings.setdefault(keyword(mark) or mark, mark) for mark in marks)
        copies = entry.integer(_COPIES, 0, MAX_HAND_TILES, default=1)
        tiles += [Tile(_read_face(entry), colour, symbol)] * copies
        if len(tiles) > MAX_HAND_TILES:
            raise entry.error(f"{MAX_HAND_TILES} tuiles au plus", f"{MAX_HAND_TILES} tiles at most")
        if has_too_many_marks(tiles):
            raise entry.error(
                f"{MAX_MARKS} couleurs et {MAX_MARKS} symboles au plus",
                f"{MAX_MARKS} colours and {MAX_MARKS} symbols at most",
            )
    if len(tiles) < 2:
        raise InvalidDeck("il faut deux tuiles au moins", "two tiles at least", path=path)
    return tuple(tiles)


def has_too_many_marks(tiles: list[Tile] | tuple[Tile, ...]) -> bool:
    colours, symbols = {tile.colour for tile in tiles}, {tile.symbol for tile in tiles}
    return max(len(colours - {""}), len(symbols - {""})) > MAX_MARKS


def _read_face(entry: DeckEntry) -> str:
    text = entry.text(_LETTER)
    if keyword(text) in (JOKER, "joker"):
        return JOKER
    key = fold_or_none(text)
    if key is None or len(key) != 1:
        raise entry.error(
            f"« {excerpt(text)} » n’est ni une lettre ni le joker *",
            f"'{excerpt(text)}' is neither one letter nor the joker *",
        )
    return faces_of(key)


def _read_themes(path: FilePath, *, check: bool) -> tuple[ThemeCard, ...]:
    cards = []
    for entry in read_deck(path, _FRONT, _BACK):
        has_back = any(map(entry.has, _BACK))
        sides = (_FRONT, _BACK) if has_back else (_FRONT,)
        faces = [(entry.text(yellow), entry.text(blue)) for yellow, blue in sides]
        try:
            for theme in sum(faces, ()) if check else ():
                read_theme(theme)
        except InvalidWord as error:
            raise entry.error(error.message("fr"), error.message("en")) from error
        cards.append(tuple(ThemeFace(*face) for face in faces))
    return tuple(cards)


def _read_constraints(path: FilePath) -> tuple[tuple[ConstraintCard, DeckEntry], ...]:
    optional = [_OF, _EXACTLY, _LEAST, _MOST, _REWARD, _AMOUNT]
    cards = []
    for entry in read_deck(path, [_CARD, _SCOPE, _COUNT], optional):
        try:
            cards.append((_read_constraint(entry), entry))
        except InvalidDeck:
            raise
        except DemoniakError as error:
            raise entry.error(error.message("fr"), error.message("en")) from error
    return tuple(cards)


def _read_constraint(entry: DeckEntry) -> ConstraintCard:
    is_red = entry.choice(_CARD, _IS_RED)
    if is_red and entry.has(_REWARD):
        raise entry.error("une carte rouge n’a pas de récompense", "a red card has no reward")
    return ConstraintCard(
        entry.choice(_SCOPE, _SCOPES, default=Scope.EVERYONE),
        _read_condition(entry),
        None if is_red else entry.choice(_REWARD, _REWARDS),
        entry.integer(_AMOUNT, 0, MAX_AMOUNT, default=0),
    )


def _read_condition(entry: DeckEntry) -> Condition | None:
    if not any(map(entry.has, (_COUNT, _OF, _EXACTLY, _LEAST, _MOST))):
        return None
    measure, of = entry.choice(_COUNT, _MEASURES), entry.text(_OF, default="").lower()
    if measure in (Measure.LETTERS, Measure.INITIAL):
        of = "".join(dict.fromkeys(fold_or_none(of.replace(",", " ")) or ""))
    if entry.has(_EXACTLY):
        if entry.has(_LEAST) or entry.has(_MOST):
            raise entry.error(
                "« exactement » exclut « au moins » et « au plus »",
                "'exactly' rules out 'at least' and 'at most'",
            )
        exactly = entry.integer(_EXACTLY, 0, MAX_WORD_TILES)
        return Condition(measure, of, exactly, exactly)
    means_yes = measure in (Measure.INITIAL, Measure.BACKWARDS) and not entry.has(_MOST)
    return Condition(
        measure,
        of,
        entry.integer(_LEAST, 0, MAX_WORD_TILES, default=int(means_yes)),
        entry.integer(_MOST, 0, MAX_WORD_TILES, default=MAX_WORD_TILES),
    )
