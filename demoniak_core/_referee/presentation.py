"""A verdict as players read and see it."""

from collections.abc import Iterator

from demoniak_core._grid.faces import faces_of
from demoniak_core._referee.findings import worth_saying
from demoniak_core._referee.lines import Line, LineKind
from demoniak_core._referee.verdict import Verdict
from demoniak_core._text import Text, did_you_mean, glue, printable

_MOST_SPELLINGS = 4
_MOST_GLOSSES = 3
_ALLOWED = Text("Admis par la table : ", "Allowed by the table: ")
_LINKED = Text("Lien : ", "Link: ")
_PAGE = Text("Wiktionnaire : ", "Wiktionnaire: ")
_COLON = Text(" : ", ": ")


def lines(verdict: Verdict, lang: str) -> Iterator[Line]:
    return (Line(kind, printable(text)) for kind, text in _texts(verdict, lang))


def _texts(verdict: Verdict, lang: str) -> Iterator[tuple[LineKind, str]]:
    yield LineKind.HEADLINE, _headline(verdict, lang)
    faults = worth_saying(verdict.faults)
    yield from ((LineKind.FAULT, fault.message(lang)) for fault in faults)
    yield from ((LineKind.DOUBT, doubt.message(lang)) for doubt in verdict.doubts)
    for fault in worth_saying(verdict.overruled):
        yield LineKind.OVERRULED, _ALLOWED.say(lang) + fault.message(lang)
    for finding in (*faults, *verdict.doubts):
        # A finding whose chain leads to its suggestion has said what to lay.
        if not finding.chain and finding.suggestions:
            yield LineKind.SUGGESTIONS, did_you_mean(finding.suggestions).say(lang)
    if verdict.ok and (glosses := verdict.glosses[:_MOST_GLOSSES]):
        meanings: dict[str, list[str]] = {}
        for gloss in glosses:
            meanings.setdefault(gloss.entry.spelling, []).append(gloss.message(lang))
        for spelling, texts in meanings.items():
            kinds = Text(" ; ", "; ").say(lang).join(dict.fromkeys(texts))
            yield LineKind.GLOSS, spelling + _COLON.say(lang) + kinds
        yield LineKind.PAGE, _PAGE.say(lang) + glosses[0].url
    if verdict.ok and verdict._link and (reason := verdict._link[1]):
        yield LineKind.LINK, _LINKED.say(lang) + reason.message(lang)


def drawing(verdict: Verdict, lang: str) -> str:
    from demoniak_core._grid.svg import draw_svg

    said = (LineKind.HEADLINE, LineKind.FAULT)
    caption = glue("\n".join(text for kind, text in lines(verdict, lang) if kind in said))
    if (grid := verdict._grid) is None:
        alone = {(0, col): face for col, face in enumerate(faces_of(verdict.key))}
        return draw_svg(alone, new=alone, caption=caption)
    laid = {square: face for square, face in verdict.new_tiles if square not in grid.tiles}
    faulty = {square for fault in verdict.faults for square in fault.squares}
    return draw_svg({**grid.tiles, **laid}, new=laid, faulty=faulty, caption=caption)


def _headline(verdict: Verdict, lang: str) -> str:
    score, ruling = verdict.score, Text(" : Démonaz !", ": Démonaz!")
    if verdict.ok:
        ruling = Text(
            f" : valable, {score} point{'s' * (score > 1)}",
            f": valid, {score} point{'s' * (score != 1)}",
        )
    first, *others = verdict._spelt.shown[:_MOST_SPELLINGS]
    alternatives = f" ({Text('ou', 'or').say(lang)} {', '.join(others)})" if others else ""
    return first + alternatives + ruling.say(lang)
