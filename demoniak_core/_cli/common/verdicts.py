"""Puts verdicts and themes into words, in the player's language and colours."""

from collections.abc import Iterator, Sequence

from demoniak_core import Line, LineKind, Theme, Verdict
from demoniak_core._cli.common.output import language, paint, say, warn
from demoniak_core._text import Text, did_you_mean, excerpt

_THEMES_SUGGESTED = 3
_MARK_STYLES = {LineKind.FAULT: "bad", LineKind.DOUBT: "doubt"}


def describe_verdict(verdict: Verdict) -> str:
    """The verdict's lines, in colour."""
    return "\n".join(painted(verdict.lines(language())))


def painted(lines: Sequence[Line]) -> Iterator[str]:
    """A verdict's lines or a game's, with their marks and colours."""
    is_refused = any(line.kind is LineKind.FAULT for line in lines)
    styles = {LineKind.HEADLINE: "bad" if is_refused else "good", LineKind.RESULT: "good"}
    for kind, text in lines:
        if kind in styles:
            yield paint(text, styles[kind])
        elif kind.mark:
            yield f"  {paint(kind.mark, _MARK_STYLES.get(kind, 'dim'))} {text}"
        elif kind is LineKind.PAGE:
            yield f"  {paint(text, 'dim')}"
        else:
            yield text if kind is LineKind.EVENT else f"  {text}"


def question_theme(theme: Theme) -> None:
    """Say so if all or part of a theme is unknown, and what may have been meant."""
    if theme.known and not theme.suggestions:
        return
    shown = excerpt(theme.text.strip(), 80)
    fr, en = ("en partie ", "partly ") if theme.known else ("", "")
    notice = say(
        Text(f"Le thème « {shown} » est {fr}inconnu.", f"The theme '{shown}' is {en}unknown.")
    )
    meant = theme.suggestions[:_THEMES_SUGGESTED]
    warn(f"{notice} {say(did_you_mean(meant))}" if meant else notice)
