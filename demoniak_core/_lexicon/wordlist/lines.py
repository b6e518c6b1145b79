"""Lines that hold more than words: titles, definitions, counts, tags, and dictionaries' codes."""

import re
from collections.abc import Iterator

from demoniak_core._files.sheets import first_lines
from demoniak_core._lexicon.class_entries import TAG, is_tag, words_named
from demoniak_core._lexicon.records import french_keys

_TITLE = re.compile(
    r"(?i)(liste|lexique|vocabulaire|mots|list) (d[eu'’]|des |of )[^;\t|]*$|\w[^:;\t|]*:$"
    r"|(le[çc]on|semaine|liste|s[ée]rie|dict[ée]e|p[ée]riode|chapitre) (n[°o] ?)?\d++[^,;\t|]*$"
)
_DASH = re.compile(r"(?<=[^\s\d]) [-–—] (?=\D)")
_COLON = re.compile(r"(?<=\D):(?![^()]{0,99}\))| [-–—=] (?=[a-zß-ÿœ]++(?![(\[\d_]))")
# In each layout, the first group is the word.
HUNSPELL = re.compile(r"((?:[^/\t \\]|\\.| (?![a-z][a-z]:))*+)[/\t ].*")  # chien/F. po:nom
_DELA = re.compile(r"((?:[^,\\]|\\.)++),(?:[^.,\\]|\\.)*+\.[A-Z]+\d*(?:[+:/].*)?")  # or,.N:ms
_CAPITALS = "[A-ZÀ-ÞŒ'’-]"
_SPACED = (
    r"(?=.*\d)(?:\d+[.)]? +)?([^\d\t;|,]+?)(?: +[-+(]?\d[\d.,%)]*+)*+",  # chat 120
    rf"([^\t;|,]+?) +{TAG}(?: +(?:{TAG}|\d\S*)(?!\S))*+",  # chat nom
    rf"(?![A-Z]{{2,3}} \w+$)({_CAPITALS}{{2,}}+(?: {_CAPITALS}++(?!\S))*+) +"  # CHAT petit félin
    r"(?:[a-zß-ÿœ]|[^,]*\b[a-zß-ÿœ]{4}).*",
)
# `chat  # ajouté en mai` loses its end, but not `rouge, #ff0000`.
_REMARK = re.compile(r'(?<=[^\s#])[ \t]++#(?:(?<![,;|] #)(?<!\t#)[^\W\d]| )[^"\n]*')


def is_title(line: str) -> bool:
    """`Liste du club`, `Leçon 3` or `Les mots du jour :`, unless French has it or words follow."""
    if len(line) > 200 or not _TITLE.match(line):
        return False
    has_list = ":" in line and words_of_line(line)[0][1:]
    return line.endswith(":") or not (has_list or line in french_keys())


def words_of_line(line: str) -> tuple[list[str], str]:
    """Its words, and the definition that is left unread. `Les noms : un sac, un pot` has none."""
    pieces = _DASH.split(line)
    if pieces[2:] and not any(map(is_tag, pieces)):  # la poule - le loup - un genou
        known = sum(words_named(piece)[0] in french_keys() for piece in pieces)
        line = ", ".join(pieces) if 3 * known >= 2 * len(pieces) else line
    head, *rest = (part.strip() for part in _COLON.split(line, maxsplit=1))
    listed = words_named(rest[0]) if rest and line[0].isupper() else []
    if listed[1:] and all(word in french_keys() for word in listed):
        return [head] * (" " not in head or head in french_keys()) + listed, ""
    words = words_named(head)
    return [word for word in words if not word.isdigit()] or words, "".join(rest)


def dictionary_layout(text: str, path: str) -> re.Pattern[str] | None:
    """Hunspell's starts with a count, but so may a sorted list that holds a stray `et/ou`."""
    start = first_lines(text)
    if start[1:] and (count := re.match(r"([0-9]{1,9})(\s+#.*)?$", start[0])):
        has_flags = 20 * sum(bool(HUNSPELL.match(line)) for line in start) > len(start)
        if has_flags or ".dic" in path.lower()[-7:] or int(count[1]) == text.strip().count("\n"):
            return HUNSPELL
    is_dela = 4 * sum(bool(_DELA.fullmatch(line)) for line in start) > 3 * len(start)
    return _DELA if is_dela else None


def dictionary_words(text: str, layout: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """Each word with its line. DELA writes = where a hyphen or a space will do."""
    text = re.sub(r"(?m)^ *\d.*", "", text, count=1) if layout is HUNSPELL else text
    for number, line in enumerate(text.split("\n"), 1):
        word = (entry[1] if (entry := layout.fullmatch(line.rstrip())) else line).strip()
        if word and not word.startswith(("#", "```")):
            yield number, re.sub(r"\\(\W)", r"\1", word).replace("=", "-")


def bare_text(text: str) -> str:
    """Where only a space sets the word apart from what follows, most lines must be alike."""
    start = first_lines(text := _REMARK.sub("", text) if "#" in text else text)
    spaced = [line for line in start if " " in line and line not in french_keys()]
    for layout in map(re.compile, _SPACED if spaced[1:] else ()):
        if 3 * sum(bool(layout.fullmatch(line)) for line in spaced) >= 2 * len(start):
            lines = (line.strip() for line in text.split("\n"))
            found = ((x, len(x) < 1000 and not is_title(x) and layout.fullmatch(x)) for x in lines)
            return "\n".join(entry[1] if entry else line for line, entry in found)
    return text
