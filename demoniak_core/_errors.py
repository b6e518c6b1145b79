"""Every exception that the library raises on purpose."""

import operator
import os
from enum import StrEnum
from typing import Any, TypeVar

from demoniak_core._limits import MAX_GRID_TILES, MAX_TYPED_LENGTH, MAX_WORD_TILES
from demoniak_core._text import Text, excerpt, plain_str, printable


class DemoniakError(Exception):
    """The base of the library's errors. `str(error)` is English; players read `message()`."""

    def __init__(self, fr: str, en: str) -> None:
        super().__init__(en)
        self._text = Text(fr, en)

    def message(self, lang: str = "fr") -> str:
        """The cause, in French (`"fr"`) or English (`"en"`)."""
        return self._text.say(lang)

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than `args` holds, so skip their `__init__`.
        return _restore_error, (type(self), self.args), self.__dict__


def _restore_error(kind: type[DemoniakError], args: tuple[object, ...]) -> DemoniakError:
    return kind.__new__(kind, *args)


class InvalidInput(DemoniakError, ValueError):
    """Malformed input. A broken rule is a verdict, not an error."""


class InvalidType(InvalidInput, TypeError):
    """A value of the wrong type in an event or in a game's settings."""


class InvalidWord(InvalidInput):
    """A word, theme or hand that no tiles can spell.

    `character` is the first one at fault and `position` its index in the text, from 0. Both are
    None when the text is empty or too long. `suggestions` are the listed names that it may stand
    for, such as Louis XIV for `Louis 14`.
    """

    def __init__(
        self,
        fr: str,
        en: str,
        *,
        character: str | None = None,
        position: int | None = None,
        suggestions: tuple[str, ...] = (),
    ) -> None:
        super().__init__(fr, en)
        self.character: str | None = character
        self.position: int | None = position
        self.suggestions: tuple[str, ...] = suggestions


class InvalidMove(InvalidInput):
    """A square or a direction that does not exist."""


class InvalidFile(InvalidInput):
    """A file, or its text, that cannot be read. The message starts with `path` and `line`."""

    def __init__(
        self,
        fr: str,
        en: str,
        *,
        path: str | os.PathLike[str] | None = None,
        line: int | None = None,
    ) -> None:
        self.path: str | None = None if path is None else os.fspath(path)
        self.line: int | None = line
        self._cause = Text(fr, en)
        super().__init__(self._locate("ligne", " : ") + fr, self._locate("line", ": ") + en)

    def _locate(self, line_word: str, colon: str) -> str:
        parts = [] if self.path is None else [printable(self.path)]
        if self.line is not None:
            parts.append(f"{line_word} {self.line}")
        return ", ".join(parts) + colon if parts else ""


FileError = TypeVar("FileError", bound=InvalidFile)


def in_file(error: FileError, path: str | os.PathLike[str]) -> FileError:
    """The same error with a path, for a caller that knows where the text came from."""
    return type(error)(*error._cause, path=path, line=error.line)


class FileWarning(UserWarning):
    """Part of a file was skipped, or is in doubt: a title, a column, a few bad lines."""

    @property
    def text(self) -> Text:
        return Text(*self.args)

    def __str__(self) -> str:
        return self.text.en


class InvalidGrid(InvalidFile):
    """A grid's picture or JSON that is malformed or past a limit."""


class InvalidPack(InvalidFile):
    """A compiled lexicon that is damaged, foreign or from a newer release."""


class InvalidDeck(InvalidFile):
    """Tiles or cards that are malformed."""


class InvalidRecord(InvalidFile):
    """A game record that is damaged or from a newer release."""


class ActionCode(StrEnum):
    """Why a game refused an event. Later releases may add codes."""

    UNKNOWN_PLAYER = "unknown_player"
    RESIGNED = "resigned"
    GAME_OVER = "game_over"
    WRONG_PHASE = "wrong_phase"
    NOT_YOUR_TURN = "not_your_turn"
    OWN_WORD = "own_word"
    ALREADY_VOTED = "already_voted"
    ALREADY_GUESSED = "already_guessed"
    HEAD_START = "head_start"
    TIME_BACKWARDS = "time_backwards"
    TILE_UNAVAILABLE = "tile_unavailable"
    CARD_UNAVAILABLE = "card_unavailable"
    UNFIT_WORD = "unfit_word"
    OBVIOUS_LINK = "obvious_link"
    NO_SUCH_DOUBT = "no_such_doubt"
    NO_VETO = "no_veto"
    NO_COVER = "no_cover"
    CANNOT_OVERRULE = "cannot_overrule"
    NOTHING_TO_UNDO = "nothing_to_undo"
    LIMIT_REACHED = "limit_reached"
    NOT_ALLOWED = "not_allowed"


class IllegalAction(DemoniakError, ValueError):
    """An event that the rules do not allow now; `code` says why. The game is unchanged."""

    def __init__(self, fr: str, en: str, code: ActionCode = ActionCode.NOT_ALLOWED) -> None:
        super().__init__(fr, en)
        self.code: ActionCode = code


def bad_character(text: str, position: int) -> InvalidWord:
    """The error for a character that no tile bears. Messages count positions from 1."""
    shown, character = excerpt(text), text[position]
    named = printable(character)
    if not character.isascii():
        named += f" (U+{ord(character):04X})"
    why = Text(" : aucune tuile ne porte de chiffre", ": no tile bears a digit")
    fr, en = why if character.isdigit() else ("", "")
    return InvalidWord(
        f"« {shown} » : le caractère {named}, en position {position + 1},"
        f" n’est pas une lettre du jeu{fr}",
        f"'{shown}': the character {named} at position {position + 1} is not a letter of the game"
        f"{en}",
        character=character,
        position=position,
    )


def empty_word(text: str) -> InvalidWord:
    shown = excerpt(text)
    return InvalidWord(f"« {shown} » ne contient aucune lettre", f"'{shown}' holds no letter")


def long_word(text: str) -> InvalidWord:
    shown = excerpt(text)
    return InvalidWord(
        f"« {shown} » est trop long : {MAX_WORD_TILES} lettres et {MAX_TYPED_LENGTH} caractères"
        " au plus",
        f"'{shown}' is too long: {MAX_WORD_TILES} letters and {MAX_TYPED_LENGTH} characters"
        " at most",
    )


def large_grid() -> InvalidGrid:
    return InvalidGrid(
        f"une grille compte {MAX_GRID_TILES} lettres au plus",
        f"a grid holds {MAX_GRID_TILES} tiles at most",
    )


Member = TypeVar("Member", bound=StrEnum)


def member_of(members: type[Member], value: object, where: str) -> Member:
    """The member that an argument names."""
    if isinstance(value, str) and plain_str(value) in [*members]:
        return members(plain_str(value))
    known, shown = ", ".join(members), excerpt(value if isinstance(value, str) else repr(value))
    raise (InvalidInput if isinstance(value, str) else InvalidType)(
        f"{where} : « {shown} » n’est pas parmi : {known}",
        f"{where}: '{shown}' is not one of: {known}",
    )


def checked_limit(limit: int) -> int:
    """A `limit=` argument, as a whole number from 0."""
    limit = operator.index(limit)
    if limit < 0:
        raise InvalidInput("la limite ne peut pas être négative", "the limit cannot be negative")
    return limit
