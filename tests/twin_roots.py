"""The rule on roots in plain Python: it walks up from each word, where the core walks down."""

from demoniak_core._core.base.fold import fold
from demoniak_core._lexicon.records import entries
from demoniak_core._meaning.derivations import bases, node_of, senses

DISTANCE = {"s": 1, "p": 2, "c": 4, "w": 2}


def theme_bases(theme):
    """For each node above the theme: whether it is in doubt, or past a prefix, and how high."""
    found = []

    def climb(node, distance, doubt, prefixed, ups=0):
        found.append((node, (doubt, prefixed, ups)))
        for base, kind in bases(node):
            reach = distance + DISTANCE[kind]
            if reach <= 5 and not (doubt and kind == "w"):
                marks = doubt or kind == "w" or reach > 3, prefixed or kind == "p"
                climb(base, reach, *marks, ups + 1)

    for word in theme.words:
        main = node_of(word.lemma, word.part_of_speech)
        climb(main, 0, False, False)
        others = {word.lemma, *senses(word.lemma)} - {main}
        found += [(sense, (True, False, 0)) for sense in others if not sense.endswith("/verb")]
    return dict(sorted(found, key=lambda pair: pair[1], reverse=True))


def ways(node, above, steps=6, weak=False, prefixed=False, compound=False):
    """ "fault" or "doubt", for each way up from a node to one of the theme's bases."""
    found = set()
    if node in above and not (weak and above[node][0]):
        doubt, theme_prefixed, ups = above[node]
        far = (prefixed and theme_prefixed) or (
            ups and steps < 6 and (compound or ups + 6 - steps > 2)
        )
        found.add("doubt" if doubt or weak or far else "fault")
    for base, kind in bases(node) if steps else ():
        if not (weak and kind == "w"):
            marks = weak or kind == "w", prefixed or kind != "s", compound or kind == "c"
            found |= ways(base, above, steps - 1, *marks)
    return found


def reading_ruling(entry, above):
    main = node_of(entry.lemma, entry.part_of_speech)
    if found := ways(main, above):
        return max(found)
    others = [sense for sense in senses(entry.lemma) if main == entry.lemma and sense[-1].isdigit()]
    return "doubt" if any(ways(sense, above) for sense in others) else None


def is_theme_form(entry, theme):
    return any(
        node_of(entry.lemma, entry.part_of_speech) == node_of(word.lemma, word.part_of_speech)
        and (entry.part_of_speech != "verb" or word.part_of_speech == "verb")
        for word in theme.words
    )


def may_rival(entry, key):
    usual = entries(key)[0]
    if entry.kind != "common":
        return entry == usual and entry.frequency >= 3.3
    is_close = round(20 * (usual.frequency - entry.frequency)) < 8
    return is_close or usual.is_name or entry.spelling == usual.spelling.lower()


def own_ruling(key, theme, above):
    """The ruling, or "rival" where the tiles also spell a likely word of another family."""
    rulings = {entry: reading_ruling(entry, above) for entry in entries(key)}
    if "fault" not in rulings.values():
        return "doubt" if any(rulings.values()) else None
    likeliest = max(round(20 * entry.frequency) for entry in rulings if rulings[entry] == "fault")
    is_form = any(is_theme_form(entry, theme) for entry in rulings)
    needed = max(66, likeliest + 20) if is_form else min(66, likeliest + 1)
    rivals = [entry for entry in rulings if not rulings[entry] and may_rival(entry, key)]
    if any(round(20 * rival.frequency) >= needed for rival in rivals):
        return "rival"
    claimed = [entry for entry in rulings if rulings[entry] and may_rival(entry, key)]
    usual = round(20 * claimed[0].frequency) if claimed else 0
    if usual > likeliest and usual >= needed:
        return "doubt"
    return "form" if is_form else "fault"


def root_ruling(key, theme, above):
    """ "fault", "doubt" or None."""
    if key in [word.key for word in theme.words]:
        return "fault"
    ruling = own_ruling(key, theme, above)
    usual = entries(key)[0]
    is_declined = usual.part_of_speech in ("noun", "adjective") and usual.spelling != usual.lemma
    if ruling == "fault" and is_declined and own_ruling(fold(usual.lemma), theme, above) == "rival":
        return "doubt"
    return {"form": "fault", "rival": "doubt"}.get(ruling, ruling)
