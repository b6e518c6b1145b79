"""The evidence and the wording for what the core found about a word by itself."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._lexicon.access import (
    automaton_of,
    entries_of,
    is_removed,
    is_shipped,
    speller_of,
)
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._lexicon.records import KEYS_KEPT, is_offensive
from demoniak_core._referee.decision import Decision
from demoniak_core._referee.findings import Finding, found, tile_names
from demoniak_core._referee.spelling import bare_name, spelt, spelt_parts
from demoniak_core._text import Text, listed, printable


def unknown_word(decision: Decision) -> Iterator[Finding]:
    move, phrase = decision.move, decision.phrase
    if is_removed(decision.lexicon, move.key):
        shown = printable(move.word.strip())
        fr, en = f"La table a retiré « {shown} » du lexique.", f"The table has removed '{shown}'."
        yield Finding(FaultCode.UNKNOWN_WORD, fr, en, word=move.word)
        return
    if phrase is None or phrase.bare is None:
        suggest = partial(_suggestions, decision)
        yield found(FaultCode.UNKNOWN_WORD, *_unknown_text(move), word=move.word, _suggest=suggest)
        return
    (bare,), typed = spelt_parts(decision), move.word.strip()
    yield Finding(
        FaultCode.UNKNOWN_WORD,
        printable(f"Dans « {typed} », l’article ou le pronom ne se joue pas : posez « {bare} »."),
        printable(f"In '{typed}', the article or pronoun takes no tile: lay '{bare}'."),
        word=move.word,
        chain=(typed, bare),
        suggestions=() if is_offensive(phrase.parts[0]) else (bare,),
    )


def _suggestions(decision: Decision) -> tuple[str, ...]:
    """A translation of the theme is no misspelling."""
    if FaultCode.TRANSLATION in decision.faults() + decision.overruled():
        return ()
    lexicon, typed = decision.lexicon, decision.move.word
    return _suggested_in_french(typed) if is_shipped(lexicon) else tuple(lexicon.suggest(typed))


@lru_cache(maxsize=KEYS_KEPT)
def _suggested_in_french(typed: str) -> tuple[str, ...]:
    """A word is often judged at many places."""
    return tuple(Lexicon.french().suggest(typed))


def _unknown_text(move: Move) -> Text:
    shown = printable(move.word.strip())
    if len(move.key) < 2:
        return Text(
            f"« {shown} » est trop court : un mot compte au moins deux lettres.",
            f"'{shown}' is too short: a word has two tiles or more.",
        )
    return Text(
        f"« {shown} » n’est pas dans le lexique."
        " La table peut accepter un nom que le lexique ignore.",
        f"'{shown}' is not in the lexicon. The table may accept a name that the lexicon lacks.",
    )


def misspelt(decision: Decision) -> Iterator[Finding]:
    from demoniak_core._lexicon.disguises import likely_slip

    lexicon, key = decision.lexicon, decision.move.key
    meant = likely_slip(key, automaton_of(lexicon), entries_of(lexicon))
    rare = speller_of(lexicon)(key)
    what = Text("un mot rare", "a rare word")
    if entries_of(lexicon)(key)[0].is_name:
        what = Text("un nom ou un sigle rare", "a rare name or acronym")
    text = Text(
        f"Ces lettres ne forment qu’{what.fr}, « {rare} ». Vouliez-vous écrire « {meant} » ?",
        f"These tiles spell only {what.en}, '{rare}'. Did you mean '{meant}'?",
    )
    yield Finding(DoubtCode.SPELLING, *text, word=meant)


def unlisted_name(decision: Decision) -> Iterator[Finding]:
    from demoniak_core._lexicon.rewording import rewordings

    parts, whole, lexicon = spelt_parts(decision), bare_name(decision), decision.lexicon
    name = printable(whole)
    fr, en = (printable(listed(parts, conjunction)) for conjunction in ("et", "and"))
    yield Finding(
        DoubtCode.UNLISTED_NAME,
        f"Le lexique connaît {fr}, mais pas « {name} » : à la table de dire si ce nom existe.",
        f"The lexicon knows {en}, but not '{name}': the table decides whether this name exists.",
        word=whole,
        suggestions=(*rewordings(decision.move.word, automaton_of(lexicon), entries_of(lexicon)),),
    )


def article(decision: Decision) -> Iterator[Finding]:
    name, bare = spelt(decision).shown[0], bare_name(decision)
    if decision.phrase and decision.phrase.is_whole:
        text = Text(
            f"« {name} » est un nom propre. S’il s’agit du mot commun, posez « {bare} ».",
            f"'{name}' is a name. If the common word is meant, lay '{bare}'.",
        )
    else:
        text = Text(
            f"L’article ne fait peut-être pas partie du nom « {bare} » : à la table d’en juger.",
            f"The article may be no part of the name '{bare}': the table decides.",
        )
    fr, en = map(printable, text)
    yield Finding(DoubtCode.ARTICLE, fr, en, word=bare, chain=(name, bare), suggestions=(bare,))


def offensive_fault(decision: Decision) -> Iterator[Finding]:
    yield Finding(
        FaultCode.OFFENSIVE,
        "Ce mot est injurieux ou obscène, et cette table n’en veut pas.",
        "This word is a slur or an obscenity, and this table refuses those.",
        word=decision.move.word,
    )


def offensive_doubt(decision: Decision) -> Iterator[Finding]:
    yield Finding(
        DoubtCode.OFFENSIVE,
        "Ce mot est injurieux ou obscène : à la table de dire si elle en veut.",
        "This word is a slur or an obscenity: the table decides whether to have it.",
        word=decision.move.word,
    )


def missing_tiles(decision: Decision) -> Iterator[Finding]:
    missing, needed = Counter(decision.missing_faces()), [face for _, face in decision.new_tiles()]
    faces = "".join([face * missing[face] for face in dict.fromkeys(needed)])
    fr, en = tile_names(listed([*faces], "et"), listed([*faces], "and"))
    yield found(
        FaultCode.MISSING_TILES,
        f"Il manque {fr} dans la main.",
        f"The hand lacks {en}.",
        word=faces,
    )
