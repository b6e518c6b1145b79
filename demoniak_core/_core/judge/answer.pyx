"""Lays a verdict out for JSON, from the core's facts and the words that Python gave them."""

from cpython.unicode cimport PyUnicode_FromObject
from libc.stdint cimport uint32_t

from demoniak_core._core.base.codes cimport FAULTS, codes_in
from demoniak_core._core.base.fold cimport key_of
from demoniak_core._core.grid.hand cimport face_of, shown_face
from demoniak_core._core.grid.lines cimport OCCUPIED, Square, along, col_of, row_of
from demoniak_core._core.grid.move cimport Move, first_square_of, move_dict
from demoniak_core._core.grid.placement cimport Placed
from demoniak_core._core.judge.context cimport with_doubts
from demoniak_core._core.judge.decision cimport Decision, words_formed
from demoniak_core._core.judge.verdict cimport VerdictCore

# A copy of a dict that has its keys never has to grow.
cdef dict FINDING = dict.fromkeys(
    ("code", "message", "squares", "word", "chain", "languages", "suggestions")
)
cdef dict GLOSS = dict.fromkeys(("spelling", "message", "tags", "url"))
cdef dict OF_A_WORD = dict.fromkeys((
    "word", "key", "ok", "score", "theme", "spellings", "suggestions", "faults", "overruled",
    "doubts", "glosses",
))


cdef inline tuple _fields(named, Py_ssize_t count):
    """A named tuple as a plain one, which is read in place."""
    if not isinstance(named, tuple) or len(<tuple>named) != count:
        raise TypeError(f"expected a tuple of {count} fields")
    return <tuple>named


cdef inline list _listed(items):
    return list(items) if items else []


cpdef dict finding_dict(finding, str lang):
    cdef dict fields = finding.__dict__, written = FINDING.copy()
    written["code"], written["message"] = PyUnicode_FromObject(fields["code"]), fields[lang]
    written["squares"] = [[row, col] for row, col in fields.get("squares", ())]
    written["word"], written["chain"] = fields.get("word"), _listed(fields.get("chain"))
    written["languages"] = _listed(fields.get("languages"))
    close = fields.get("suggestions")
    written["suggestions"] = _listed(fields["_suggest"]() if close is None else close)
    return written


cpdef dict gloss_dict(gloss, str lang):
    cdef dict written = GLOSS.copy()
    entry, tags, written["url"], fr, en = _fields(gloss, 5)
    written["spelling"], written["tags"] = _fields(entry, 5)[0], _listed(tags)
    written["message"] = fr if lang == "fr" else en
    return written


cdef list _findings(Decision decision, uint32_t found, dict explainers, str lang, list suggestions):
    cdef list findings = []
    if not found:
        return findings
    for code in codes_in(found):
        for finding in explainers[code](decision):
            findings.append(written := finding_dict(finding, lang))
            for word in <list>written["suggestions"]:
                if word not in suggestions:
                    suggestions.append(word)
    return findings


cdef list _new_tiles(const Placed* word):
    cdef list tiles = []
    cdef Square square
    cdef int index
    for index in range(word.span.length):
        if not word.cells[index * word.stride] & OCCUPIED:
            square = along(first_square_of(word.span), index * word.stride)
            tiles.append([row_of(square), col_of(square), shown_face(face_of(word.letters[index]))])
    return tiles


def verdict_dict(
    VerdictCore verdict not None, Decision decision not None, spelt, link,
    dict of_faults not None, dict of_doubts not None, str lang not None,
):
    """`of_faults` and `of_doubts` have, for each code, the function that yields its findings."""
    cdef Move move = decision.move
    cdef uint32_t allowed = decision.allowed
    cdef uint32_t found = with_doubts(decision.context, move, decision.found, allowed)
    cdef dict answer = OF_A_WORD.copy()
    cdef list suggestions = [], words
    answer["word"], answer["key"] = move.word, key_of(move.letters, move.span.length)
    answer["ok"], answer["score"], answer["theme"] = verdict.stands, verdict.score, decision.theme
    spellings, _, glosses = _fields(spelt, 3)
    answer["spellings"], answer["suggestions"] = _listed(spellings), suggestions
    answer["faults"] = _findings(decision, found & FAULTS & ~allowed, of_faults, lang, suggestions)
    answer["overruled"] = _findings(decision, found & allowed, of_faults, lang, suggestions)
    answer["doubts"] = _findings(decision, found & ~FAULTS, of_doubts, lang, suggestions)
    answer["glosses"] = [gloss_dict(gloss, lang) for gloss in glosses]
    if link is not None:
        answer["link"] = link
    if decision.context.has_grid:
        words = [move_dict(word) for word in words_formed(decision.context, move)]
        answer.update(words[0])
        answer["words"], answer["new_tiles"] = words, _new_tiles(&decision.placed)
    return answer
