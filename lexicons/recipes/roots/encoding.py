"""Lays the graph out for the core, as demoniak_core/_core/meaning/derivations.pxd describes."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import marisa_trie

from demoniak_core._core.base.fold import fold
from demoniak_core._core.meaning.kinship import LAYOUT
from demoniak_core._lexicon.record_format import STEPS_PER_ZIPF
from demoniak_core._lexicon.records import Entry, Kind
from demoniak_core._meaning.derivations import SENSE_MARK, STEP_KINDS, lemma_of
from lexicons.readers import shipped

_OBSCURE = 2.5
_WELL_KNOWN = 3.3
_FAR_BEHIND = 0.4 * STEPS_PER_ZIPF


def graph_sections(steps: Sequence[tuple[str, str, str]]) -> dict[str, bytes]:
    """The sections of roots.pack, from every (word, base, kind)."""
    keys = shipped.entries()
    lemmas = {node for step in steps for node in step[:2]}
    lemmas.update(e.lemma for found in keys.values() if not _is_lone_name(found) for e in found)
    nodes = marisa_trie.Trie(sorted(lemmas))
    items: dict[str, list[int]] = defaultdict(list)
    for word, base, kind in sorted(steps, key=lambda step: (step[2], step[0], step[1])):
        items[word].append(_item("base", STEP_KINDS.index(kind), nodes[base]))
        items[base].append(_item("derivative", STEP_KINDS.index(kind), nodes[word]))
    senses: dict[str, list[str]] = defaultdict(list)
    for node in sorted(node for node in nodes.iterkeys() if SENSE_MARK in node):
        senses[lemma_of(node)].append(node)
        if node[-1].isdigit():
            items[lemma_of(node)].append(_item("sense", 0, nodes[node]))
    homographs = _add_keys(items, keys, nodes, senses)
    starts, flat = array("I", [0]), array("I")
    for number in range(len(nodes)):
        flat.extend(items[nodes.restore_key(number)])
        starts.append(len(flat))
    return {
        "nodes": bytes(nodes.tobytes()),
        "starts": starts.tobytes(),
        "items": flat.tobytes(),
        "homographs": array("I", homographs).tobytes(),
    }


def _is_lone_name(readings: Sequence[Entry]) -> bool:
    """Without a step it needs no node, since a theme forbids its own tiles anyway."""
    return len(readings) == 1 and readings[0].is_name and readings[0].frequency < _OBSCURE


def _add_keys(
    items: dict[str, list[int]],
    keys: dict[str, tuple[Entry, ...]],
    nodes: marisa_trie.Trie,
    senses: dict[str, list[str]],
) -> list[int]:
    """Give each node its keys, and describe the homographs."""
    mixed = {
        key
        for key, readings in keys.items()
        if len({entry.lemma for entry in readings}) > 1 or readings[0].lemma in senses
    }
    places, size = {}, 1
    for key, readings in keys.items():
        if key in mixed or _base_form(readings) in mixed:
            places[key] = size
            size += 2 + len(readings)
    homographs, plain = [0], defaultdict(list)
    for number, (key, readings) in enumerate(keys.items()):
        if key not in places:
            plain[readings[0].lemma].append(number)
            continue
        if len(readings) > LAYOUT["most readings"]:
            raise ValueError(f"{key} has too many readings")
        homographs += [_packed(len(readings), number), places.get(_base_form(readings), 0)]
        homographs += [_reading(entry, readings[0], nodes) for entry in readings]
        for lemma in dict.fromkeys(entry.lemma for entry in readings):
            for node in (lemma, *senses.get(lemma, ())):
                items[node].append(LAYOUT["homograph"] << LAYOUT["tag shift"] | places[key])
    for lemma, numbers in plain.items():
        items[lemma] += [_item("keys", count, first) for first, count in _runs(numbers)]
    return homographs


def _base_form(readings: Sequence[Entry]) -> str:
    """The key whose ruling these tiles follow, if they are usually a plural or a feminine."""
    usual = readings[0]
    is_declined = usual.part_of_speech in ("noun", "adjective") and usual.spelling != usual.lemma
    return fold(usual.lemma) if is_declined else ""


def _reading(entry: Entry, usual: Entry, nodes: marisa_trie.Trie) -> int:
    special = entry.lemma + SENSE_MARK + entry.part_of_speech
    node = special if special in nodes else entry.lemma
    return (
        _packed(round(entry.frequency * STEPS_PER_ZIPF), nodes[node])
        | LAYOUT["may rival"] * _may_rival(entry, usual)
        | LAYOUT["verb reading"] * (entry.part_of_speech == "verb")
        | LAYOUT["main sense"] * (node == entry.lemma)
    )


def _may_rival(entry: Entry, usual: Entry) -> bool:
    """René excuses rené; but pécheur, rarer and spelt otherwise, is no excuse for pêcheur."""
    if entry.kind is not Kind.COMMON:
        return entry is usual and entry.frequency >= _WELL_KNOWN
    behind = round((usual.frequency - entry.frequency) * STEPS_PER_ZIPF)
    return entry.spelling == usual.spelling.lower() or usual.is_name or behind < _FAR_BEHIND


def _runs(numbers: list[int]) -> Iterator[tuple[int, int]]:
    """The first and the count of each run of consecutive numbers, none too long for an item."""
    most = LAYOUT["largest field"]
    for _, run in groupby(enumerate(numbers), lambda pair: (pair[1] - pair[0], pair[0] // most)):
        first, *others = run
        yield first[1], 1 + len(others)


def _item(tag: str, field: int, number: int) -> int:
    return LAYOUT[tag] << LAYOUT["tag shift"] | _packed(field, number)


def _packed(field: int, number: int) -> int:
    if field > LAYOUT["largest field"] or number >> LAYOUT["field shift"]:
        raise ValueError(f"{field} and {number} do not fit in an item")
    return field << LAYOUT["field shift"] | number
