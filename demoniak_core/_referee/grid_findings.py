"""The evidence and the wording for what the core found about a move on the grid.

A sentence gives no coordinates, which a drawn grid may not show: the finding's `squares` say where.
"""

from collections.abc import Iterator

from demoniak_core._codes import FaultCode
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.findings import Finding, found, tile_names
from demoniak_core._text import excerpt, listed, printable


def already_played(decision: Decision) -> Iterator[Finding]:
    assert decision.grid is not None
    key = decision.move.key
    earlier = next(word for word in decision.grid.words if word.key == key)
    word = printable(earlier.word)
    yield found(
        FaultCode.ALREADY_PLAYED,
        f"« {word} » a déjà été joué.",
        f"'{word}' was already played.",
        squares=earlier.squares,
        word=earlier.word,
    )


def disconnected(decision: Decision) -> Iterator[Finding]:
    yield found(
        FaultCode.DISCONNECTED,
        "Le mot n’est pas relié à la grille : il doit en reprendre une lettre ou en toucher une"
        " par un côté. Un coin ne suffit pas.",
        "The word is not linked to the grid: it must reuse a tile or touch one side by side."
        " A corner is no contact.",
        squares=decision.move.squares,
    )


def tile_conflict(decision: Decision) -> Iterator[Finding]:
    key, squares, fr, en = decision.move.key, [], [], []
    for square, face, index in decision.conflicts():
        squares.append(square)
        fr.append(f"{face} au lieu de {key[index]}")
        en.append(f"{face} instead of {key[index]}")
    held = tile_names(listed(fr, "et"), listed(en, "and"))
    yield found(
        FaultCode.TILE_CONFLICT,
        f"La place est prise : la grille porte {held[0]}.",
        f"The place is taken: the grid holds {held[1]}.",
        squares=tuple(squares),
    )


def touching_end(decision: Decision) -> Iterator[Finding]:
    ends = dict(decision.touched_ends())
    fr, en = tile_names(" et ".join(ends.values()), " and ".join(ends.values()))
    yield found(
        FaultCode.TOUCHING_END,
        f"Le mot bute sur {fr} : il doit comprendre toutes les lettres qui se suivent.",
        f"The word runs into {en}: it must be the whole run of tiles.",
        squares=tuple(ends),
    )


def no_new_tile(decision: Decision) -> Iterator[Finding]:
    yield found(
        FaultCode.NO_NEW_TILE,
        "Le mot ne pose aucune nouvelle lettre.",
        "The word lays no new tile.",
        squares=decision.move.squares,
    )


def bad_cross_word(decision: Decision) -> Iterator[Finding]:
    for faces, squares, _ in decision.cross_words(FaultCode.BAD_CROSS_WORD):
        shown = excerpt(faces)
        if names := decision.vocabulary.readings(faces, 0, 0, vertical=False):
            name = names[0].word
            fr = (
                f"Le mot croisé {shown} n’est qu’un nom propre ou un sigle (« {name} ») :"
                " à deux ou trois lettres, il faut un mot commun."
            )
            en = (
                f"The cross word {shown} is only a name or an acronym ('{name}'):"
                " with two or three tiles it must be a common word."
            )
        else:
            fr = f"Le mot croisé {shown} n’existe ni dans un sens ni dans l’autre."
            en = f"The cross word {shown} is a word in neither direction."
        yield found(FaultCode.BAD_CROSS_WORD, fr, en, squares=squares, word=faces)
