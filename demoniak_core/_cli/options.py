"""The options that several commands share."""

import contextlib
import functools
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import click

from demoniak_core import Grid, Lexicon, Referee
from demoniak_core._cli import output
from demoniak_core._cli.framework import Misuse, option
from demoniak_core._core.fold import fold
from demoniak_core._core.hand import hand_faces
from demoniak_core._errors import InvalidFile, InvalidGrid, InvalidInput
from demoniak_core._files import decode, read_stream, read_text
from demoniak_core._grid.faces import runs
from demoniak_core._limits import MAX_DOCUMENT_BYTES, MAX_WORD_LIST_BYTES
from demoniak_core._meaning.theme import read_theme
from demoniak_core._text import Text, excerpt, printable

if TYPE_CHECKING:
    from demoniak_core._lexicon.wordlist import WordList

_STANDARD_INPUT = Text("entrée standard", "standard input")


def typed_text(argument: str) -> str:
    """An argument's text, even if the locale could not decode it. Not for the names of files."""
    if not any("\udc80" <= character <= "\udcff" for character in argument):
        return argument
    return decode(argument.encode(errors="surrogateescape"), strict=False)


def _checked_by(read: Callable[[str], object]) -> Callable[..., str | None]:
    """A callback that refuses a bad value at once, under the name of its option."""

    def check(_: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
        try:
            if value is not None:
                read(value)
        except InvalidInput as error:
            name = parameter.opts[0]
            fr, en = f"{name} : {error.message('fr')}", f"{name}: {error.message('en')}"
            raise InvalidInput(fr, en) from None
        return value

    return check


json_option = option(
    "--json",
    "as_json",
    is_flag=True,
    help=Text("Écrit un objet JSON par ligne.", "Print one JSON object a line."),
)
force_option = option(
    "--force",
    is_flag=True,
    help=Text("Remplace le fichier s’il existe déjà.", "Replace the file if it exists."),
)
hand_option = option(
    "--hand",
    metavar="TILES",
    type=typed_text,
    callback=_checked_by(hand_faces),
    help=Text("Les tuiles en main ; * est le joker.", "The tiles in hand; * is the joker."),
)


def theme_option(*, required: bool = False) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return option(
        "--theme",
        metavar="THEME",
        type=typed_text,
        callback=_checked_by(read_theme),
        required=required,
        help=Text("Le thème de la manche.", "The round's theme."),
    )


grid_option = option(
    "--grid",
    "grid_path",
    metavar="FILE",
    help=Text(
        "La grille, en dessin ou en JSON ; - lit l’entrée standard. Vide par défaut.",
        "The grid, as a picture or as JSON; - reads standard input. Empty by default.",
    ),
)


def lexicon_options(function: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add `--lexicon` and the house words. The function receives the resulting `lexicon`."""

    @option(
        "--lexicon",
        "lexicon_path",
        metavar="FILE",
        help=Text(
            "Votre liste de mots, compilée ou non, à la place du lexique français.",
            "Your own word list, compiled or not, in place of the French lexicon.",
        ),
    )
    @option(
        "--add-word",
        "added",
        metavar="WORD",
        type=typed_text,
        multiple=True,
        help=Text("Admet ce mot maison (répétable).", "Accept this house word (repeatable)."),
    )
    @option(
        "--remove-word",
        "removed",
        metavar="WORD",
        type=typed_text,
        multiple=True,
        help=Text("Retire ce mot (répétable).", "Remove this word (repeatable)."),
    )
    @option(
        "--add-words",
        "added_lists",
        metavar="FILE",
        multiple=True,
        help=Text("Admet tous les mots de cette liste.", "Accept every word of this list."),
    )
    @option(
        "--remove-words",
        "removed_lists",
        metavar="FILE",
        multiple=True,
        help=Text("Retire tous les mots de cette liste.", "Remove every word of this list."),
    )
    @functools.wraps(function)
    def with_lexicon(
        *arguments: object,
        lexicon_path: str | None,
        added: tuple[str, ...],
        removed: tuple[str, ...],
        added_lists: tuple[str, ...],
        removed_lists: tuple[str, ...],
        **others: object,
    ) -> int | None:
        with _reporting_skipped_lines():
            lexicon = Lexicon.french() if lexicon_path is None else Lexicon.from_file(lexicon_path)
            add, remove = _house_words(added, added_lists), _house_words(removed, removed_lists)
        if add or remove:
            _check_house_words(add, remove)
            for word in (word for word in removed if word not in lexicon):
                output.warn(
                    Text(
                        f"--remove-word : « {excerpt(word)} » n’était pas dans le lexique",
                        f"--remove-word: '{excerpt(word)}' was not in the lexicon",
                    )
                )
            lexicon = lexicon.with_words(add=add, remove=remove)
        return function(*arguments, lexicon=lexicon, **others)

    return with_lexicon


def read_document(path: str, error: type[InvalidFile]) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in a message."""
    if path != "-":
        return read_text(path, error=error), path
    name = output.say(_STANDARD_INPUT)
    return decode(_read_standard_input(MAX_DOCUMENT_BYTES), error=error, path=name), name


def open_grid(referee: Referee, path: str | None) -> Grid:
    """The grid that `--grid` names."""
    from demoniak_core._grid.json_format import looks_like_json

    if path is None:
        return Grid()
    text, path = read_document(path, InvalidGrid)
    try:
        if looks_like_json(text):
            return Grid.from_json(text)
        grid = referee.read_grid(text)
    except InvalidGrid as error:
        raise error._in_file(path) from None
    if not text.strip():
        output.warn(printable(path) + output.say(Text(" : fichier vide", ": empty file")))
    _mention_unknown_runs(grid, path)
    return grid


def open_word_list(path: str) -> "WordList":
    from demoniak_core._lexicon.wordlist import WordList

    if path == "-":
        return WordList(_read_standard_input(MAX_WORD_LIST_BYTES), output.say(_STANDARD_INPUT))
    return WordList.open(path)


def refuse_to_overwrite(path: str | None, force: bool) -> None:
    """Stop before any work is done if a result would replace a file."""
    if path is not None and not force and os.path.isfile(path):
        raise InvalidFile(
            "ce fichier existe déjà ; ajoutez --force pour le remplacer",
            "the file already exists; add --force to replace it",
            path=path,
        )


def _mention_unknown_runs(grid: Grid, path: str) -> None:
    """Tiles that spell nothing may be an overruled name, but also a typing slip or a title."""
    spelt = {frozenset(word.squares) for word in grid.words}
    unknown = [run for run, _ in runs(grid.tiles) if frozenset(run) not in spelt]
    if unknown:
        shown = excerpt(", ".join("".join(map(grid.tiles.__getitem__, r)) for r in unknown), 80)
        output.warn(
            Text(
                f"{printable(path)} : sur cette grille, le lexique ne connaît pas {shown}",
                f"{printable(path)}: on this grid, the lexicon does not know {shown}",
            )
        )


def _read_standard_input(limit: int) -> bytes:
    if sys.stdin is None:
        return b""
    return read_stream(sys.stdin.buffer, path=output.say(_STANDARD_INPUT), limit=limit)


def _house_words(words: tuple[str, ...], lists: tuple[str, ...]) -> list[str]:
    if not lists:
        return list(words)
    from demoniak_core._lexicon.wordlist import read_word_list

    return [*words, *(spelling for path in lists for _, spelling in read_word_list(path))]


def _check_house_words(add: list[str], remove: list[str]) -> None:
    for word in (*add, *remove):
        if len(fold(word)) < 2:
            raise InvalidInput(
                f"« {excerpt(word)} » est trop court : un mot compte au moins deux lettres",
                f"'{excerpt(word)}' is too short: a word has two tiles or more",
            )
    removed_keys = set(map(fold, remove))
    for word in add:
        if fold(word) in removed_keys:
            raise Misuse(
                f"« {excerpt(word)} » est à la fois ajouté et retiré",
                f"'{excerpt(word)}' is both added and removed",
            )


@contextlib.contextmanager
def _reporting_skipped_lines() -> Iterator[None]:
    """Turn the library's warnings into plain lines, in the player's language."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield
    for warning in caught:
        output.warn(getattr(warning.message, "text", None) or str(warning.message))
