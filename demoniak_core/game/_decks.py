"""The three decks, shipped or an owner's own."""

import functools
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._errors import DemoniakError, FileWarning, InvalidDeck, InvalidWord
from demoniak_core._files import FilePath
from demoniak_core._files.sheets import Sheet
from demoniak_core._gameplay.deck_files import read_deck, shipped_sheet, split_total
from demoniak_core._gameplay.decks import DeckEntry, entries_from
from demoniak_core._grid.faces import JOKER, faces_of
from demoniak_core._lexicon.class_entries import GARBLED, is_garbled
from demoniak_core._limits import MAX_HAND_TILES, MAX_WORD_TILES
from demoniak_core._meaning.theme import read_theme
from demoniak_core._text import Text, excerpt, keyword
from demoniak_core.game._cards import MAX_AMOUNT, ConstraintCard, ThemeFace
from demoniak_core.game._conditions import Condition, Measure, Reward, Scope
from demoniak_core.game._tiles import Tile

ThemeCard = tuple[ThemeFace, ...]
Row = Mapping[str, object]
_Source = FilePath | Sheet | Iterable[object]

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
    """A box's tiles, theme cards and constraint cards. Each one given replaces the shipped deck.

    A deck is a file's path, or its entries: mappings by column name, or else
    - `tiles`: `Tile`s or letters, or one mapping from those to their number;
    - `themes`: a theme, a yellow and a blue one, four for both faces, or `ThemeFace`s;
    - `constraints`: `ConstraintCard`s.
    """

    def __init__(
        self,
        *,
        tiles: FilePath | Mapping[Any, int] | Iterable[Tile | str | Row] | None = None,
        themes: FilePath
        | Iterable[str | ThemeFace | Sequence[str | ThemeFace] | Row]
        | None = None,
        constraints: FilePath | Iterable[ConstraintCard | Row] | None = None,
    ) -> None:
        if isinstance(tiles, Mapping):
            tiles = [{**_tile_cells(tile), _COPIES.en: copies} for tile, copies in tiles.items()]
        self._tiles = _shipped_tiles() if tiles is None else _read_tiles(tiles)
        self._themes = _shipped_themes() if themes is None else _read_themes(themes, check=True)
        self._constraints = (
            _shipped_constraints() if constraints is None else _read_constraints(constraints)
        )

    def __repr__(self) -> str:
        return (
            f"<Decks of {len(self._tiles)} tiles, {len(self._themes)} theme cards"
            f" and {len(self._constraints)} constraint cards>"
        )

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile, copies included."""
        return self._tiles

    @property
    def themes(self) -> tuple[ThemeCard, ...]:
        """Each card's faces, which have a `yellow` and a `blue` theme."""
        return self._themes

    @property
    def constraints(self) -> tuple[ConstraintCard, ...]:
        """The cards that a pile of ten is dealt from."""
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
    return _read_tiles(shipped_sheet(os.path.join(_DATA, "tiles.csv")))


@functools.cache
def _shipped_themes() -> tuple[ThemeCard, ...]:
    return _read_themes(shipped_sheet(os.path.join(_DATA, "themes.csv")), check=False)


@functools.cache
def _shipped_constraints() -> tuple[tuple[ConstraintCard, DeckEntry], ...]:
    return _read_constraints(shipped_sheet(os.path.join(_DATA, "constraints.csv")))


def _entries(
    source: _Source,
    cells_of: Callable[[object], Row],
    required: Sequence[Text],
    optional: Sequence[Text],
    **how: Any,
) -> list[DeckEntry]:
    if isinstance(source, str | os.PathLike | Sheet):
        return read_deck(source, required, optional, **how)
    if isinstance(source, Mapping):
        raise TypeError("these cards are a path or a list of entries, not a mapping")
    return entries_from(source, cells_of, [*required, *optional])


def _tile_cells(tile: object) -> Row:
    if isinstance(tile, Tile):
        return {_LETTER.en: tile.letter, _COLOUR.en: tile.colour, _SYMBOL.en: tile.symbol}
    return {_LETTER.en: tile}


def _theme_cells(card: object) -> Row:
    items = card if isinstance(card, list | tuple) else [card]
    themes = [
        theme
        for item in items
        for theme in ((item.yellow, item.blue) if isinstance(item, ThemeFace) else [item])
    ]
    if len(themes) not in (1, 2, 4):
        raise InvalidDeck(
            f"une carte porte un, deux ou quatre thèmes, et non {len(themes)}",
            f"a card bears one, two or four themes, not {len(themes)}",
        )
    columns = (column.en for column in (*_FRONT, *_BACK))
    return dict(zip(columns, themes * 2 if len(themes) == 1 else themes, strict=False))


def _constraint_cells(card: object) -> Row:
    if not isinstance(card, ConstraintCard):
        raise TypeError(f"expected a ConstraintCard or a mapping, not {type(card).__name__}")
    cells: dict[Text, object] = {_CARD: _IS_RED[card.is_red].en, _SCOPE: card.scope}
    cells |= {_REWARD: card.reward, _AMOUNT: card.amount}
    if (condition := card.condition) is not None:
        cells |= {_COUNT: condition.measure, _OF: condition.of, _LEAST: condition.least}
        cells[_MOST] = min(condition.most, MAX_WORD_TILES)
    return {column.en: value for column, value in cells.items()}


def _read_tiles(source: _Source) -> tuple[Tile, ...]:
    tiles: list[Tile] = []
    spellings: dict[str, str] = {}
    entries, total = split_total(
        _entries(source, _tile_cells, [_LETTER], [_COLOUR, _SYMBOL, _COPIES], counted=_COPIES)
    )
    for entry in entries:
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
        raise InvalidDeck("il faut deux tuiles au moins", "two tiles at least", path=entry.path)
    if total and total.integer(_COPIES, 0, 2 * MAX_HAND_TILES, default=len(tiles)) != len(tiles):
        raise total.error(
            f"ce total est faux : il y a {len(tiles)} tuiles",
            f"this total is wrong: there are {len(tiles)} tiles",
        )
    # Decks that were stored with such a cell must still open.
    if total is None and (
        blanks := [e for e in entries if e.line and e.cells.get(_COPIES.en) == ""]
    ):
        doubt = blanks[0].error(
            "« exemplaires » est vide, et compté pour 1 ; écrivez le nombre, même 0 ou 1",
            "'copies' is empty, and counted as 1; write the number, even 0 or 1",
        )
        warnings.warn(FileWarning(doubt.message("fr"), doubt.message("en")), stacklevel=3)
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


def _listed_themes(sheet: Sheet) -> list[DeckEntry]:
    """In a plain list, a card has the same theme in both colours."""
    from demoniak_core._lexicon.wordlist.links import listed_themes

    return [
        DeckEntry(sheet.path, line, number, {column.en: theme for column in _FRONT})
        for number, (theme, line) in enumerate(listed_themes(sheet).items(), 1)
    ]


def _read_themes(source: _Source, *, check: bool) -> tuple[ThemeCard, ...]:
    cards = []
    for entry in _entries(source, _theme_cells, _FRONT, _BACK, headless=_listed_themes):
        has_back = any(map(entry.has, _BACK))
        sides = (_FRONT, _BACK) if has_back else (_FRONT,)
        faces = [(entry.text(yellow), entry.text(blue)) for yellow, blue in sides]
        if check and entry.line and any(map(is_garbled, sum(faces, ()))):
            raise entry.error(*GARBLED)
        try:
            for theme in sum(faces, ()) if check else ():
                read_theme(theme)
        except InvalidWord as error:
            raise entry.error(error.message("fr"), error.message("en")) from error
        cards.append(tuple(ThemeFace(*face) for face in faces))
    return tuple(cards)


def _read_constraints(source: _Source) -> tuple[tuple[ConstraintCard, DeckEntry], ...]:
    optional = [_OF, _EXACTLY, _LEAST, _MOST, _REWARD, _AMOUNT]
    cards = []
    for entry in _entries(source, _constraint_cells, [_CARD, _SCOPE, _COUNT], optional):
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
