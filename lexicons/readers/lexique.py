"""Lexique: forms with their lemma, category and frequency in films and books."""

from typing import NamedTuple

from lexicons import sources
from lexicons.cache import cached


class Row(NamedTuple):
    """Lexique writes oe for œ, and a straight apostrophe. Frequencies are per million words."""

    spelling: str
    sounds: str
    lemma: str
    category: str  # NOM, ADJ, VER, AUX, ADV, ONO, PRE, CON, ART:def, PRO:per, ADJ:num...
    gender: str
    number: str
    frequency: float
    lemma_frequency: float
    morphemes: str


@cached()
def rows() -> tuple[Row, ...]:
    text = sources.read("lexique", "*/Lexique383.txt").decode("latin-1")
    # The copy went through a spreadsheet, which took these two words for truth values.
    text = text.replace("VRAI", "vrai").replace("FAUX", "faux")
    table = (line.rstrip("\r").split("\t") for line in text.split("\n")[1:] if line.strip())
    return tuple(
        Row(
            spelling=cells[0],
            sounds=cells[1],
            lemma=cells[2].partition(",")[0].replace("_", " "),  # mou,mol; à_tue-tête
            category=cells[3],
            gender=cells[4],
            number=cells[5],
            frequency=_mean(cells[8], cells[9]),
            lemma_frequency=_mean(cells[6], cells[7]),
            morphemes=cells[33],
        )
        for cells in table
    )


def _mean(films: str, books: str) -> float:
    return (float(films.replace(",", ".")) + float(books.replace(",", "."))) / 2
