from typing_extensions import disjoint_base

from demoniak_core._core.words.wordset import WordSet

@disjoint_base
class Finder(WordSet):
    def words(
        self,
        *,
        prefix: str | None = None,
        pattern: str | None = None,
        letters: str | None = None,
        containing: str | None = None,
        length: int | None = None,
        min_length: int | None = None,
        max_length: int | None = None,
        kind: str | None = None,
        min_frequency: float | None = None,
        inoffensive: bool = False,
        order: str = "alphabetical",
        limit: int | None = None,
    ) -> list[str]:
        """The keys that pass all the filters given; the first `limit` of them.

        In `pattern`, `?` is one letter and `*` any run of them. A key takes some of `letters`,
        each once at most, where `?` is any letter, and holds all those of `containing`, anywhere.
        The `order` is "alphabetical", "length" or "frequency".
        """
