"""The history as players may read it: what each event showed to the table."""

from enum import StrEnum

from demoniak_core._gameplay.values import Value
from demoniak_core._text import Text, ordinal, printable


class NoteKind(StrEnum):
    """What a note tells of. Later releases may add kinds."""

    HIDDEN = "hidden"
    LETTER = "letter"
    STAR = "star"
    FIRECRACKER = "firecracker"
    ALL_TURNED = "all_turned"
    COVERED = "covered"
    REARRANGED = "rearranged"
    WRONG_GUESS = "wrong_guess"
    RIGHT_GUESS = "right_guess"
    CLUE = "clue"
    UNCOVERED = "uncovered"
    SCORED = "scored"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"


class Note(Value, frozen=True):
    """One thing that happened, during event number `turn` and round number `round`, both from 1.

    The other fields are None where they do not apply. `letter` is also None while it is covered.
    """

    kind: NoteKind
    turn: int
    round: int
    player: str
    card: int | None = None
    letter: str | None = None
    position: int | None = None
    word: str | None = None
    points: int | None = None

    _also_shown = ("message",)

    def message(self, lang: str = "fr") -> str:
        """A sentence for the players, with any control character in a name spelt out."""
        return printable(_sentence(self).say(lang))


def _sentence(note: Note) -> Text:
    who, card, word = note.player, note.card, note.word
    letter = Text("une lettre, recouverte depuis", "a letter, since covered")
    if note.letter:
        letter = Text(note.letter, note.letter)
    match note.kind:
        case NoteKind.HIDDEN:
            return Text(f"{who} cache un mot.", f"{who} hides a word.")
        case NoteKind.LETTER:
            return _turned(note, letter)
        case NoteKind.STAR:
            return _turned(note, Text("une étoile", "a star"))
        case NoteKind.FIRECRACKER:
            return _turned(note, Text("un pétard", "a firecracker"))
        case NoteKind.ALL_TURNED:
            return Text(
                "Les dix lettres sont trouvées : toutes les cartes sont retournées.",
                "All ten letters are found: every card is turned.",
            )
        case NoteKind.COVERED:
            return Text(f"{who} recouvre la carte {card}.", f"{who} covers card {card}.")
        case NoteKind.REARRANGED:
            return Text(f"{who} déplace des cartes.", f"{who} moves some cards.")
        case NoteKind.WRONG_GUESS:
            return Text(f"{who} propose {word} : non.", f"{who} guesses {word}: no.")
        case NoteKind.RIGHT_GUESS:
            return Text(f"{who} propose {word} : oui !", f"{who} guesses {word}: yes!")
        case NoteKind.CLUE:
            rank = ordinal(note.position or 0)
            return Text(
                f"{who} achète un indice : la carte {card} est la {rank.fr} lettre.",
                f"{who} buys a clue: card {card} is the {rank.en} letter.",
            )
        case NoteKind.UNCOVERED:
            return Text(
                f"{who} fait découvrir la carte {card} : {letter.fr}.",
                f"{who} pays to uncover card {card}: {letter.en}.",
            )
        case NoteKind.RESIGNED:
            return Text(f"{who} quitte la partie.", f"{who} leaves the game.")
        case NoteKind.TIMED_OUT:
            return Text(f"Le temps est écoulé pour {who}.", f"Time is up for {who}.")
        case NoteKind.SCORED:
            points = note.points or 0
            return Text(
                f"Le mot était « {word} » : {who} marque {points} point{'s' * (points > 1)}.",
                f"The word was '{word}': {who} scores {points} point{'s' * (points != 1)}.",
            )


def _turned(note: Note, face: Text) -> Text:
    return Text(
        f"{note.player} retourne la carte {note.card} : {face.fr}.",
        f"{note.player} turns card {note.card}: {face.en}.",
    )
