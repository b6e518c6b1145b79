"""Settling a word: its verdict, and what a theme forbids or suggests."""

from msgspec import to_builtins

from demoniak_core import DoubtCode, FaultCode, Grid, InvalidWord, Referee, Verdict, WordLevel
from demoniak_core._web.desk.calls import Call, Json, named, shown
from demoniak_core._web.desk.house import Entry
from demoniak_core._web.desk.shelf import Shelf

_MOST_SUGGESTIONS = 4
_HINTS = 12
_OF_THE_THEME = {FaultCode.SAME_ROOT, FaultCode.TRANSLATION}
_OF_THE_WORD = {FaultCode.UNKNOWN_WORD, DoubtCode.SPELLING, DoubtCode.UNLISTED_NAME}


def reading_of(referee: Referee, text: str) -> Json:
    theme = referee.theme(text)
    suggestions = [each[:1].upper() + each[1:] for each in theme.suggestions[:_MOST_SUGGESTIONS]]
    return {"text": theme.text, "known": theme.known, "suggestions": suggestions}


def _rulings(verdict: Verdict) -> list[Entry]:
    """What the house must hold for the table's yes to this word to last."""
    if len(verdict.key) < 2 or not all(code.can_be_overruled for code in verdict.fault_codes):
        return []
    word, theme = verdict.spelling, verdict.theme or ""
    codes: set[str] = {*(verdict.fault_codes or verdict.doubt_codes)}
    entries = []
    if codes & _OF_THE_THEME:
        entries.append(Entry("allowed", word, theme))
    elif codes & _OF_THE_WORD:
        entries.append(Entry("added", word))
    if DoubtCode.THEME_LINK in codes and DoubtCode.UNKNOWN_THEME not in codes:
        entries.append(Entry("links", word, theme))
    return [entry.whole for entry in entries]


@named("settle.theme")
class ReadTheme(Call):
    theme: str

    def answer(self, shelf: Shelf, lang: str) -> Json:
        return reading_of(shelf.referee, self.theme)


@named("settle.check")
class Check(Call):
    word: str
    theme: str | None = None

    def answer(self, shelf: Shelf, lang: str) -> Json:
        try:
            verdict = shelf.referee.check_word(self.word, theme=self.theme)
        except InvalidWord as error:
            return {"problem": error.message(lang), "suggestions": error.suggestions}
        return {
            **verdict.to_dict(lang),
            "spelling": verdict.spelling,
            "lines": shown(verdict.lines(lang)),
            "rulings": to_builtins(_rulings(verdict)),
        }


@named("settle.forbidden")
class Forbidden(Call):
    """The commonest words come first, and phrases last. Slurs are not shown."""

    theme: str

    def answer(self, shelf: Shelf, lang: str) -> Json:
        groups: dict[str, list[str]] = {"family": [], "translations": [], "doubtful": []}
        referee = shelf.referee
        for finding in referee.theme(self.theme).findings():
            group = "family" if finding.code == FaultCode.SAME_ROOT else "translations"
            is_doubt = isinstance(finding.code, DoubtCode)
            verdict = referee.check_word(word := finding.word or finding.chain[0])
            if DoubtCode.OFFENSIVE not in (*verdict.fault_codes, *verdict.doubt_codes):
                groups["doubtful" if is_doubt else group].append(word)

        def rarity(word: str) -> tuple[bool, float]:
            frequencies = [entry.frequency for entry in referee.lexicon.lookup(word)]
            return not word.isalpha(), -max(frequencies, default=0)

        return {name: sorted(dict.fromkeys(words), key=rarity) for name, words in groups.items()}


@named("settle.hints")
class Hints(Call):
    theme: str
    level: WordLevel = WordLevel.EVERYDAY

    def answer(self, shelf: Shelf, lang: str) -> Json:
        moves = shelf.referee.hints(Grid(), theme=self.theme, level=self.level, limit=_HINTS)
        reading = shelf.referee.theme(self.theme).reading(lang)
        return {"reading": reading, "words": [move.word for move in moves]}
