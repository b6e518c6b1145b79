"""The themes that a misspelt one may stand for."""

import re
import unicodedata

from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning.theme import ParsedTheme

_MOST_SUGGESTIONS = 5
_MOST_CORRECTED_WORDS = 8


def corrections(theme: ParsedTheme) -> tuple[str, ...]:
    """The theme with each unknown word corrected: by its best suggestion, then by its next..."""
    french = Lexicon.french()
    unknown = [w for w in theme.words if len(w.key) <= MAX_WORD_TILES and w.key not in french]
    meant = {
        word.spelling: found
        for word in unknown[:_MOST_CORRECTED_WORDS]
        if (found := french.suggest(word.spelling, limit=_MOST_SUGGESTIONS))
    }
    text = unicodedata.normalize("NFKC", theme.text).strip()

    def corrected(rank: int) -> str:
        def replacement(token: re.Match[str]) -> str:
            choices = meant.get(token[0], [token[0]])
            return choices[min(rank, len(choices) - 1)]

        return re.sub(r"[^\W\d_]+", replacement, text)

    themes = dict.fromkeys(map(corrected, range(_MOST_SUGGESTIONS if meant else 0)))
    return tuple(other for other in themes if other != text)
