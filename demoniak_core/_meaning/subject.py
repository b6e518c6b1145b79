"""What a theme asks for: the shape of the phrase, and how much each of its parts counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from demoniak_core._core.meaning.closeness import MAX_SEEDS
from demoniak_core._lexicon.records import entries
from demoniak_core._limits import MAX_WORD_TILES
from demoniak_core._meaning import word_space
from demoniak_core._meaning.phrases import ARTICLES, phrase_key
from demoniak_core._meaning.phrases import tokens as phrase_tokens
from demoniak_core._meaning.theme import ParsedTheme
from demoniak_core._meaning.theme_parts import WHOLE, Part, Seed, find_parts, is_category
from demoniak_core._meaning.tokens import Token, split
from demoniak_core._meaning.word_space import Mark, Relation, has_mark


class Subject(NamedTuple):
    """`wanted` is the list that the phrase asks for, if it asks for one.

    Where the parts are `narrowing`, the first is a category and the others say which of its members
    are meant: Villes d’Italie. Otherwise each part is a theme: Fruits et légumes.
    """

    seeds: tuple[Seed, ...]
    parts: tuple[Part, ...]
    wanted: Relation | None
    narrowing: bool


def _keys(words: str) -> frozenset[str]:
    return frozenset(words.upper().split())


_WHERE = _keys("dans au aux a chez sur sous en pendant autour lors")
_WHAT_DOES = _keys("qui ca on qu que pour")
_UNDERGONE = _keys("se s a")
_BEFORE_VERB = _UNDERGONE | _keys("qui ca on peut peuvent pour")
_THINGS = _keys("chose choses objet objets truc trucs machin machins element elements")
# These frame a theme without being about anything: Noms de fleurs, Peintres célèbres.
_FRAMES = _keys(
    "mot mots nom noms type types sorte sortes univers monde vocabulaire theme jour journee vie"
)
_FILLERS = _keys(
    "celebre celebres connu connus connue connues prefere preferes preferee preferees fameux"
    " est fait font faire peut peuvent doit faut met mettre sert servent rend rendent donne va"
    " utilise lie lies liee liees rapport concerne etre avoir bien beaucoup souvent toujours"
)
_FINDING = _keys("trouve trouvent trouver voit voir croise")

_NOT = _keys("sans")

_MOST_TOKENS = 40


_NARROWING_NOUN = (100, 75)
_NARROWING_ADJECTIVE = (60, 45)
_ADJECTIVES_NOUN = (60, 90)
_NOUNS_ADJECTIVE = (60, 40)
_WITHIN_PHRASE = (35, 45)


def read_subject(theme: ParsedTheme) -> Subject:
    tokens = split(theme.text)[:_MOST_TOKENS]
    wanted = _shape(tokens)
    found = list(find_parts(theme, tokens, 0, len(tokens)))
    if action := _action(theme, tokens):
        found = [*((span, part) for span, part in found if span.stop < action[0].start), action]
    meant = [(span, part) for span, part in found if not _only_frames(tokens, span, len(found))]
    found = meant or found
    found = [
        (span, _as_adjective(part) if place and span.start == found[place - 1][0].stop else part)
        for place, (span, part) in enumerate(found)
    ]
    parts = tuple(dict.fromkeys(part for _, part in found))
    if not parts:
        return Subject((), (), None, False)
    between = tokens[found[0][0].stop : found[-1][0].start]
    is_list = "," in theme.text or any(token.key in ("ET", "OU") for token in between)
    narrowing = len(parts) > 1 and not is_list
    if wanted is None and parts[0].is_plural:
        wanted = Relation.MEMBER
    seeds = [seed for part in parts for seed in _weighed(part, narrowing)]
    if len(found) == 1 and _is_sum_of_its_words(parts[0], tokens, span := found[0][0]):
        within = find_parts(theme, tokens, span.start, span.stop, longest=len(span) - 1)
        inner = tuple(part for _, part in within)
        seeds += [Seed(part.node, *_WITHIN_PHRASE) for part in inner]
        if wanted is Relation.MEMBER and len(inner) > 1 and not is_category(parts[0].node):
            parts, narrowing = inner, True  # the films d’horreur are among the films
    strongest = {seed.node: seed for seed in reversed(seeds)}
    return Subject(tuple(reversed(strongest.values()))[:MAX_SEEDS], parts, wanted, narrowing)


def _shape(tokens: Sequence[Token]) -> Relation | None:
    keys = [token.key for token in tokens]
    opening = next((key for key in keys if key not in ARTICLES and key != "TOUT"), "")
    if len(keys) < 2:
        return None
    if opening in _WHERE or _FINDING.intersection(keys):
        return Relation.FOUND
    if opening in _THINGS or opening in _WHAT_DOES or opening in ("CE", "C"):
        return Relation.DOER if _WHAT_DOES.intersection(keys) else Relation.FOUND
    return None


def _action(theme: ParsedTheme, tokens: Sequence[Token]) -> tuple[range, Part] | None:
    """A listed verb phrase that ends the theme: faire peur, se manger for Ce qu’on mange."""
    keys = [token.key or token.typed for token in tokens]
    for start in range(1, len(keys)):
        if keys[start - 1] not in _BEFORE_VERB or not tokens[start].key:
            continue
        readings = entries(keys[start][:MAX_WORD_TILES])
        is_undergone = keys[start - 1] in _UNDERGONE or keys[start - 2] == "QU"
        for verb in (entry.lemma for entry in readings if entry.part_of_speech == "verb"):
            key = phrase_key([*["SE"] * is_undergone, *phrase_tokens(verb), *keys[start + 1 :]])
            ways = (key, "S" + key[2:]) if is_undergone else (key,)
            for node in map(word_space.find_phrase, ways):
                if node is not None and has_mark(node, Mark.LISTS):
                    return range(start, len(keys)), Part((Seed(node, WHOLE, WHOLE),))
    return None


def _only_frames(tokens: Sequence[Token], span: range, parts: int) -> bool:
    if len(span) > 1 or parts == 1:
        return False
    key = tokens[span.start].key
    before = [token.key for token in tokens[: span.start] if token.key not in ARTICLES]
    is_denied = bool(before) and before[-1] in _NOT
    opens = not before or before[-1] in _WHERE
    return is_denied or key in _FILLERS or key in _FINDING or (opens and key in _THINGS | _FRAMES)


def _as_adjective(part: Part) -> Part:
    """Chanteurs français is about France, not about the language."""
    nouns = word_space.network().neighbours(part.node, Relation.ABOUT)
    if not nouns:
        return part
    return Part((Seed(nouns[0], *_ADJECTIVES_NOUN), Seed(part.node, *_NOUNS_ADJECTIVE)))


def _weighed(part: Part, narrowing: bool) -> Iterator[Seed]:
    """In Animaux de la ferme, a word that suits only one part counts for less."""
    pull, share = _NARROWING_ADJECTIVE if part.is_adjective else _NARROWING_NOUN
    if not narrowing:
        pull = share = WHOLE
    for seed in part.seeds:
        if not narrowing or seed.pull == part.seeds[0].pull:
            yield Seed(seed.node, seed.pull * pull // WHOLE, seed.share * share // WHOLE)


def _is_sum_of_its_words(part: Part, tokens: Sequence[Token], span: range) -> bool:
    """Marque de voiture is; pomme de terre and Le Roi Lion, which the lexicon lists, are not."""
    run = tokens[span.start : span.stop]
    if len(run) < 2 or any(not token.key or token.key == "SIECLE" for token in run):
        return False
    if has_mark(part.node, Mark.NAME):
        return not any(token.typed[0].isupper() for token in run[1:])
    key = "".join(token.key for token in split(word_space.name_of(part.node)))
    is_listed = len(key) <= MAX_WORD_TILES and key.isalpha() and bool(entries(key))
    if part.is_plural and not has_mark(part.node, Mark.LISTS):
        return True
    return not is_listed or not has_mark(part.node, Mark.HEAD)
