"""The evidence and the wording for what the core found about a word by itself."""

from collections import Counter
from collections.abc import Iterator

from demoniak_core._codes import DoubtCode, FaultCode
from demoniak_core._core.grid.move import Move
from demoniak_core._core.judge.decision import Decision
from demoniak_core._grid.faces import JOKER
from demoniak_core._lexicon.access import automaton_of, entries_of, speller_of
from demoniak_core._lexicon.catalog import is_capitalised, sole_spelling
from demoniak_core._lexicon.entry import spellings_to_show
from demoniak_core._lexicon.lexicon import Lexicon
from demoniak_core._meaning.roots import RootMatch
from demoniak_core._meaning.translations import TranslationMatch
from demoniak_core._referee.findings import Finding, found, listed
from demoniak_core._text import Text, printable

LANGUAGE_NAMES = {
    "en": Text("anglais", "English"),
    "es": Text("espagnol", "Spanish"),
    "de": Text("allemand", "German"),
    "it": Text("italien", "Italian"),
    "pt": Text("portugais", "Portuguese"),
}


def spellings_of(decision: Decision) -> tuple[str, ...]:
    if decision.is_unknown:
        return ()
    lexicon, key = decision.vocabulary.lexicon, decision.move.key
    if sole := sole_spelling(key, entries_of(lexicon)):
        return (sole,)
    if key in lexicon:
        return tuple({entry.spelling: None for entry in entries_of(lexicon)(key)}) or (key,)
    return (" ".join(_spelt_parts(decision)),)


def unknown_word(decision: Decision) -> Iterator[Finding]:
    lexicon, move = decision.vocabulary.lexicon, decision.move
    yield found(
        FaultCode.UNKNOWN_WORD,
        _unknown_word_text,
        lexicon,
        move,
        word=move.word,
        _suggest=lambda: tuple(lexicon.suggest(move.word)),
    )


def _unknown_word_text(lexicon: Lexicon, move: Move) -> Text:
    from demoniak_core._lexicon.suggest import without_article

    shown = printable(move.word.strip())
    if len(move.key) < 2:
        return Text(
            f"« {shown} » est trop court : un mot compte au moins deux lettres.",
            f"'{shown}' is too short: a word has two tiles or more.",
        )
    if bare := without_article(move.word, automaton_of(lexicon), entries_of(lexicon)):
        return Text(
            f"Dans « {shown} », l’article ou le pronom ne se joue pas : posez « {bare} ».",
            f"In '{shown}', the article or pronoun takes no tile: lay '{bare}'.",
        )
    return Text(
        f"« {shown} » n’est pas dans le lexique."
        " La table peut accepter un nom que le lexique ignore.",
        f"'{shown}' is not in the lexicon. The table may accept a name that the lexicon lacks.",
    )


def spelling(decision: Decision) -> Iterator[Finding]:
    from demoniak_core._lexicon.disguises import likely_slip

    lexicon, key = decision.vocabulary.lexicon, decision.move.key
    meant = likely_slip(key, automaton_of(lexicon), entries_of(lexicon))
    rare = speller_of(lexicon)(key)
    if entries_of(lexicon)(key)[0].is_name:
        what = Text("un nom ou un sigle rare", "a rare name or acronym")
    else:
        what = Text("une forme rare d’un verbe", "a rare form of a verb")
    text = Text(
        f"Ces lettres ne forment qu’{what.fr}, « {rare} ». Vouliez-vous écrire « {meant} » ?",
        f"These tiles spell only {what.en}, '{rare}'. Did you mean '{meant}'?",
    )
    yield Finding(DoubtCode.SPELLING, *text, word=meant)


def unlisted_name(decision: Decision) -> Iterator[Finding]:
    parts = _spelt_parts(decision)
    name = printable(" ".join(parts))
    fr, en = (printable(listed(parts, conjunction)) for conjunction in ("et", "and"))
    text = Text(
        f"Le lexique connaît {fr}, mais pas « {name} » : à la table de dire si ce nom existe.",
        f"The lexicon knows {en}, but not '{name}': the table decides whether this name exists.",
    )
    yield Finding(DoubtCode.UNLISTED_NAME, *text, word=" ".join(parts))


def _spelt_parts(decision: Decision) -> list[str]:
    entries = entries_of(decision.vocabulary.lexicon)
    return [next(filter(is_capitalised, entries(key))).spelling for key in decision.name_parts()]


def same_root(decision: Decision) -> Iterator[Finding]:
    family, parts = decision.topic.family, decision.name_parts()
    matches = [(key, kin) for key in (decision.move.key, *parts) if (kin := family.match(key))]
    key, match = max(matches, key=lambda pair: pair[1].certain)
    if key in parts:
        match = match._replace(chain=(" ".join(_spelt_parts(decision)), *match.chain))
    yield root_finding(match)


def root_finding(match: RootMatch) -> Finding:
    word, path = printable(match.chain[0]), printable(" → ".join(match.chain))
    if not match.certain:
        why = match.why or Text("la parenté est incertaine", "the kinship is uncertain")
        text = Text(
            f"« {word} » a peut-être la même racine que le thème ({path}), mais {why.fr}.",
            f"'{word}' may share the theme's root ({path}), but {why.en}.",
        )
    elif len(match.chain) == 1:
        text = Text(
            f"« {word} » figure dans le thème : c’est la même racine.",
            f"'{word}' is in the theme itself: it is the same root.",
        )
    else:
        text = Text(
            f"« {word} » a la même racine que le thème : {path}.",
            f"'{word}' shares the theme's root: {path}.",
        )
    code = FaultCode.SAME_ROOT if match.certain else DoubtCode.SAME_ROOT
    return found(code, Text, *text, chain=match.chain, _why=match.why)


def translation(decision: Decision) -> Iterator[Finding]:
    if match := decision.topic.translations.match(decision.move.key):
        yield translation_finding(match)


def translation_finding(match: TranslationMatch) -> Finding:
    names = [LANGUAGE_NAMES[language] for language in match.languages]
    word, source = match.spelling, printable(match.theme_word)
    fr = f"{word} : {listed([name.fr for name in names], 'et')} pour {source}"
    en = f"{word}: {listed([name.en for name in names], 'and')} for {source}"
    if match.certain:
        text = Text(
            f"« {word} » est une traduction du thème ({fr}).",
            f"'{word}' is a translation of the theme ({en}).",
        )
    elif match.french:
        text = Text(
            f"« {match.french} » est un mot français, mais traduit aussi le thème ({fr}).",
            f"'{match.french}' is a French word, but also translates the theme ({en}).",
        )
    else:
        text = Text(
            f"« {word} » est peut-être une traduction du thème ({fr}).",
            f"'{word}' may be a translation of the theme ({en}).",
        )
    code = FaultCode.TRANSLATION if match.certain else DoubtCode.TRANSLATION
    return Finding(code, *text, chain=(word, match.theme_word), languages=match.languages)


def theme_link(decision: Decision) -> Iterator[Finding]:
    yield found(DoubtCode.THEME_LINK, _theme_link_text, decision)


def _theme_link_text(decision: Decision) -> Text:
    word = printable(spellings_to_show(decision.move.word, spellings_of(decision))[0])
    theme = printable(decision.topic.theme.text.strip())
    return Text(
        f"Le lien entre « {word} » et le thème « {theme} » n’est pas évident :"
        " à la table d’en juger.",
        f"The link between '{word}' and the theme '{theme}' is not obvious: the table decides.",
    )


def unknown_theme(decision: Decision) -> Iterator[Finding]:
    meant = next(iter(decision.topic.suggestions), None)
    theme = printable(decision.topic.theme.text.strip())
    fr = f"Le thème « {theme} » est inconnu : ni racines, ni traductions, ni lien n’ont été jugés."
    en = f"The theme '{theme}' is unknown, so roots, translations and the link were not judged."
    if meant is not None:
        fr += f" Vouliez-vous dire « {printable(meant)} » ?"
        en += f" Did you mean '{printable(meant)}'?"
    yield Finding(DoubtCode.UNKNOWN_THEME, fr, en, word=meant)


def missing_tiles(decision: Decision) -> Iterator[Finding]:
    missing, needed = Counter(decision.missing_faces()), [face for _, face in decision.new_tiles()]
    faces = "".join([face * missing[face] for face in dict.fromkeys(needed)])
    yield found(FaultCode.MISSING_TILES, _missing_tiles_text, faces, word=faces)


def _missing_tiles_text(faces: str) -> Text:
    fr = listed(["un joker" if face == JOKER else face for face in faces], "et")
    en = listed(["a joker" if face == JOKER else face for face in faces], "and")
    return Text(f"Il manque {fr} dans la main.", f"The hand lacks {en}.")
