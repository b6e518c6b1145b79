"""The evidence and the wording for what the core found about a move on the grid.

A sentence gives no coordinates, which a drawn grid may not show: the finding's `squares` say where.
"""

from collections.abc import Iterator

from demoniak_core._codes import FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._core.grid.vocabulary import Vocabulary
from demoniak_core._grid.faces import Square
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.findings import Finding, found, listed, tile_name, tiles_listed
from demoniak_core._text import Text, excerpt, printable

_DISCONNECTED = Text(
    "Le mot n’est pas relié à la grille : il doit en reprendre une lettre ou en toucher une"
    " par un côté. Un coin ne suffit pas.",
    "The word is not linked to the grid: it must reuse a tile or touch one side by side."
    " A corner is no contact.",
)
_NO_NEW_TILE = Text("Le mot ne pose aucune nouvelle lettre.", "The word lays no new tile.")


def already_played(decision: Decision) -> Iterator[Finding]:
    earlier = decision.first_played()
    yield found(
        FaultCode.ALREADY_PLAYED,
        _already_played_text,
        earlier,
        squares=earlier.squares,
        word=earlier.word,
    )


def _already_played_text(earlier: Move) -> Text:
    word = printable(earlier.word)
    return Text(f"« {word} » a déjà été joué.", f"'{word}' was already played.")


def disconnected(decision: Decision) -> Iterator[Finding]:
    yield Finding(FaultCode.DISCONNECTED, *_DISCONNECTED, squares=decision.move.squares)


def tile_conflict(decision: Decision) -> Iterator[Finding]:
    conflicts = decision.conflicts()
    yield found(
        FaultCode.TILE_CONFLICT,
        _tile_conflict_text,
        conflicts,
        decision.move.key,
        squares=tuple([each[0] for each in conflicts]),
    )


def _tile_conflict_text(conflicts: list[tuple[Square, str, int]], key: str) -> Text:
    fr = [f"{tile_name(face).fr} au lieu de {key[index]}" for _, face, index in conflicts]
    en = [f"{tile_name(face).en} instead of {key[index]}" for _, face, index in conflicts]
    return Text(
        f"La place est prise : la grille porte {listed(fr, 'et')}.",
        f"The place is taken: the grid holds {listed(en, 'and')}.",
    )


def touching_end(decision: Decision) -> Iterator[Finding]:
    ends = dict(decision.touched_ends())
    yield found(FaultCode.TOUCHING_END, _touching_end_text, ends, squares=tuple(ends))


def _touching_end_text(ends: dict[Square, str]) -> Text:
    fr, en = tiles_listed(ends.values())
    return Text(
        f"Le mot bute sur {fr} : il doit comprendre toutes les lettres qui se suivent.",
        f"The word runs into {en}: it must be the whole run of tiles.",
    )


def no_new_tile(decision: Decision) -> Iterator[Finding]:
    yield Finding(FaultCode.NO_NEW_TILE, *_NO_NEW_TILE, squares=decision.move.squares)


def bad_cross_word(decision: Decision) -> Iterator[Finding]:
    for faces, squares, _ in decision.cross_words(FaultCode.BAD_CROSS_WORD):
        yield found(
            FaultCode.BAD_CROSS_WORD,
            _bad_cross_word_text,
            decision.vocabulary,
            faces,
            squares=squares,
            word=faces,
        )


def _bad_cross_word_text(vocabulary: Vocabulary, faces: str) -> Text:
    shown = excerpt(faces)
    if names := vocabulary.readings(faces, 0, 0, vertical=False, any_name=True):
        name = names[0].word
        return Text(
            f"Le mot croisé {shown} n’est qu’un nom propre ou un sigle (« {name} ») :"
            " à deux ou trois lettres, il faut un mot commun.",
            f"The cross word {shown} is only a name or an acronym ('{name}'):"
            " with two or three tiles it must be a common word.",
        )
    return Text(
        f"Le mot croisé {shown} n’existe ni dans un sens ni dans l’autre.",
        f"The cross word {shown} is a word in neither direction.",
    )
