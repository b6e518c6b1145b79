"""The file that a terminal game is saved to after every action, and resumed from."""

import contextlib
import itertools
import os
import re
import shlex
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Protocol, TypeVar

from demoniak_core import InvalidFile
from demoniak_core._cli.common.framework import option
from demoniak_core._cli.common.output import echo, paint, say, warn
from demoniak_core._cli.common.overwriting import refuse_to_overwrite
from demoniak_core._cli.gameplay.prompts import confirm
from demoniak_core._files import read_bytes, write_atomic
from demoniak_core._text import Text, printable


class Saved(Protocol):
    @property
    def scores(self) -> Mapping[str, int]: ...

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""

    def save(self, path: str, *, overwrite: bool = False) -> None: ...


SavedGame = TypeVar("SavedGame", bound=Saved)

save_option = option(
    "--save",
    "save_path",
    metavar="FILE",
    help=Text(
        "Où enregistrer la partie, ou celle à reprendre. Par défaut, un nouveau fichier ici.",
        "Where to save the game, or the one to resume. By default, a new file here.",
    ),
)


class SaveFile:
    """A game only ever replaces what it last read or wrote itself."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._is_behind = False

    def save(self, game: Saved) -> None:
        """A failure is reported once and the game goes on: the next save may succeed."""
        try:
            game.save(self.path)
        except InvalidFile as error:
            if isinstance(error.__cause__, FileExistsError):
                self._move_aside()
                return self.save(game)
            if not self._is_behind:
                fr, en = error.message("fr"), error.message("en")
                warn(Text(f"Partie non enregistrée ! {fr}", f"Game not saved! {en}"))
            self._is_behind = True
        else:
            self._is_behind = False
        return None

    @contextlib.contextmanager
    def telling_how_to_resume(self, command: str) -> Iterator[None]:
        """On Ctrl-C or at the end of the input, say which command resumes the game."""
        try:
            yield
        except (KeyboardInterrupt, EOFError):
            echo()
            self.tell_how_to_resume(command)
            raise

    def tell_how_to_resume(self, command: str) -> None:
        line = paint(f"{command} --save {printable(_quote(self.path))}", "bold")
        if self._is_behind:
            echo(
                Text(
                    "Les dernières actions n’ont pas pu être enregistrées.",
                    "The last actions could not be saved.",
                )
            )
        echo(Text(f"Pour reprendre la partie : {line}", f"To resume the game: {line}"))

    def _move_aside(self) -> None:
        old, self.path = printable(self.path), _free_name(os.path.splitext(self.path)[0])
        new = printable(self.path)
        warn(
            Text(
                f"{old} a été modifié par ailleurs ; cette partie continue dans {new}.",
                f"{old} was changed by something else; this game goes on in {new}.",
            )
        )


def open_game(
    path: str | None,
    *,
    force: bool,
    stem: str,
    load: Callable[[str], SavedGame],
    start: Callable[[], SavedGame],
) -> tuple[SavedGame, SaveFile]:
    """Offer to resume the game at `path`, or start one and save it there.

    Without a path, that is the latest `<stem>-N.json` here if it is unfinished, or else the next
    free name. `load` reads a record from its path.
    """
    if path is None:
        latest = _latest(stem)
        with contextlib.suppress(InvalidFile):
            if latest is not None and not force and (found := _offer(latest, load)):
                return found
    elif _has_content(path) and not force:
        if found := _offer(path, load):
            return found
        raise InvalidFile(
            "ce fichier contient déjà une partie ; choisissez-en un autre, ou ajoutez --force",
            "the file already holds a game; choose another file, or add --force",
            path=path,
        )
    may_replace = path is not None and os.path.isfile(path)
    game = start()
    target = path or _free_name(stem)
    game.save(target, overwrite=may_replace)
    shown = printable(target)
    echo(paint(say(Text(f"La partie s’enregistre dans {shown}.", f"Saving to {shown}.")), "dim"))
    return game, SaveFile(target)


def write_result(path: str, text: str, *, force: bool) -> None:
    """Write a record or a picture, unless that would lose a file with something else in it."""
    content, exists = text.encode(), os.path.isfile(path)
    is_same = exists and os.path.getsize(path) == len(content) and read_bytes(path) == content
    if _has_content(path) and not is_same:
        refuse_to_overwrite(path, force)
    write_atomic(path, content, overwrite=exists)


def _quote(path: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(path)
    # cmd.exe expands %NAME% even within quotes, but knows no variable with quotes in its name.
    escaped = path.replace("%", '"%"') if path.count("%") > 1 else path
    return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{escaped}"'


def _has_content(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def _offer(path: str, load: Callable[[str], SavedGame]) -> tuple[SavedGame, SaveFile] | None:
    # Missing lists are no mere warning here: the caller refuses to go on without them.
    with warnings.catch_warnings(action="ignore"):
        game = load(path)
    if game.winners:
        return None
    shown, names = printable(path), printable(", ".join(game.scores))
    question = Text(
        f"{shown} contient une partie en cours ({names}). La reprendre telle quelle ?",
        f"{shown} holds an unfinished game ({names}). Resume it as it is?",
    )
    return (game, SaveFile(path)) if confirm(question, default=True) else None


def _latest(stem: str) -> str | None:
    pattern = re.compile(rf"{re.escape(stem)}-\d+\.json")
    with contextlib.suppress(OSError):
        return max(filter(pattern.fullmatch, os.listdir()), key=os.path.getmtime, default=None)
    return None


def _free_name(stem: str) -> str:
    names = (f"{stem}-{number}.json" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))
