"""The kinds, what each takes in, and the members that the curated lists give them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from demoniak_core._core.base.fold import fold_or_none
from demoniak_core._lexicon.records import entries
from demoniak_core._meaning.kinds import TRAIT
from demoniak_core._meaning.wording import THING, wording_key
from lexicons import curated

# A name's tag says what it is, rather than what it is about, if it is of its kind's family.
_FAMILIES = ("personnalité", "personnage", "lieu", "œuvre", "marque")
_WHATEVER_ITS_KIND = frozenset(("marque", "personnage", "monument"))
# Chamonix is no mountain, nor Madame de Pompadour a king.
_ONLY_ABOUT = "ville pays plage montagne roi supermarché commerce super-héros Pokémon"
_MOST_BEARERS = 2
_COMMON = 2.75  # Zipf
# The kind that each shape of association lists, and its name.
_LISTED = {
    "members": ("{}", "{}"),
    "doers": ("ce qui peut {}", "ce qui peut {}"),
    "found": ("objet de {}", "ce qui va avec « {} »"),
}


@dataclass(eq=False)
class Category:
    """`members` tells of each whether it is surely one. Those in `listed` are curated."""

    name: str
    key: str
    is_curated: bool = False
    best: list[str] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    members: dict[str, bool] = field(default_factory=dict)
    children: list["Category"] = field(default_factory=list)

    def add(self, member: str, *, is_sure: bool = True) -> None:
        self.members[member] = is_sure or self.members.get(member, False)

    def below(self) -> list["Category"]:
        """Itself, then all that it takes in, the nearest first."""
        found = [self]
        seen = {self}
        for category in found:
            for child in category.children:
                if child not in seen:
                    seen.add(child)
                    found.append(child)
        return found


def _is_a_word(name: str) -> bool:
    readings = entries(fold_or_none(name) or "")
    return any(not entry.is_name and entry.frequency >= _COMMON for entry in readings)


class Taxonomy:
    def __init__(self) -> None:
        self.by_key: dict[str, Category] = {}
        self._read_kinds()
        self.bearers = self._bearers()
        self._read_names()
        self._add_other_names()

    def categories(self) -> list[Category]:
        return [*dict.fromkeys(self.by_key.values())]

    def named(self, wording: str) -> Category:
        return self.keyed(wording_key(wording), wording)

    def keyed(self, key: str, name: str) -> Category:
        if key not in self.by_key:
            self.by_key[key] = Category(name, key)
        return self.by_key[key]

    def trait(self, key: str) -> Category:
        return self.keyed(TRAIT + key, "")

    def imply_traits(self) -> None:
        """An animal d’Afrique has the trait Afrique, whatever kind a theme narrows by it."""
        for key, category in [*self.by_key.items()]:
            head, _, rest = key.partition(" ")
            is_narrowed = head == THING or (head in self.by_key and head != "partie")
            if rest and category.is_curated and is_narrowed and not head.startswith(TRAIT):
                trait = self.trait(rest.removeprefix("se "))
                trait.is_curated = True
                trait.children.append(category)

    def _read_kinds(self) -> None:
        kinds, genera = curated.read("kinds"), curated.read("genera")
        for line in kinds:
            self.named(line.head)
        for line in (*kinds, *genera):
            category = self.named(line.head)
            category.is_curated = True
            is_trait = category.key.startswith(THING) and line.head.startswith("ce qu")
            for key in map(wording_key, line.forms[1:]):
                self.by_key.setdefault(key, category)
                if is_trait and not key.startswith(THING):  # rouge, for ce qui est rouge
                    self.by_key.setdefault(f"{THING} {key}", category)
        for line in kinds:
            category = self.named(line.head)
            for item in (*line.items, *line.lesser):
                if not item.startswith("+"):
                    self._list(category, [item], are_best=item in line.items)
                else:
                    category.children.append(self.named(item[1:]))
        for line in genera:
            self.named(line.head).children += map(self.named, line.items)
        for listed in curated.associations():
            if listed.shape in _LISTED:
                wording, name = (text.format(listed.head) for text in _LISTED[listed.shape])
                category = self.keyed(wording_key(wording), name)
                category.is_curated = True
                self._list(category, listed.hints, are_best=not category.best)
                self._list(category, listed.others, are_best=False)

    def _bearers(self) -> dict[str, list[curated.Record]]:
        """By surname, the people whom it may name alone: Kidman, but not Martin or Berger."""
        people = {kind for name in _FAMILIES[:2] for kind in self.named(name).below()}
        taken = {form for record in curated.names() for form in record.forms}
        found = defaultdict(list)
        for record in curated.names():
            first, _, surname = record.forms[0].rpartition(" ")
            if first and surname[0].isupper() and self.named(record.kind) in people:
                found[surname].append(record)
        return {
            surname: records
            for surname, records in found.items()
            if surname not in taken and len(records) <= _MOST_BEARERS and not _is_a_word(surname)
        }

    def _add_other_names(self) -> None:
        """A list has Monet or Claude Monet, and a player may say either."""
        forms = {record: [*record.forms] for record in curated.names()}
        for surname, records in self.bearers.items():
            for record in records:
                forms[record].append(surname)
        called = defaultdict(list)
        for record, names in forms.items():
            for name in names:
                called[name].append(record)
        for category in self.categories():
            is_of_names = 2 * sum(name in called for name in category.listed) > len(category.listed)
            for records in (called.get(name, []) for name in category.listed if is_of_names):
                for name in forms[records[0]] if len(records) == 1 else ():
                    category.add(name)

    def _read_names(self) -> None:
        families = [set(self.named(name).below()) for name in _FAMILIES]
        for record in sorted(curated.names(), key=lambda record: not record.famous):
            for category in dict.fromkeys(self._kinds_of(record, families)):
                category.is_curated = True
                self._list(category, record.forms[:1], are_best=False)
                for form in record.forms[1:]:
                    category.add(form)
        for record in curated.words():
            for tag in record.section_tags:
                if tagged := self.by_key.get(wording_key(tag)):
                    tagged.add(record.forms[0], is_sure=False)

    def _kinds_of(
        self, record: curated.Record, families: list[set[Category]]
    ) -> Iterator[Category]:
        yield (kind := self.named(record.kind))
        for tag in record.section_tags[1:]:
            category = self.by_key.get(wording_key(tag))
            is_akin = any(kind in family and category in family for family in families)
            is_akin = is_akin and tag not in _ONLY_ABOUT.split()
            if category and (is_akin or tag in _WHATEVER_ITS_KIND):
                yield category
            if narrowed := self.by_key.get(f"{kind.key} {wording_key(tag)}"):  # marque de luxe
                yield narrowed

    @staticmethod
    def _list(category: Category, members: Iterable[str], *, are_best: bool) -> None:
        for member in members:
            if member not in category.members:
                category.listed.append(member)
                category.best += [member] * are_best
            category.add(member)
