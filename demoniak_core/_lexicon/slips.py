"""What French misspellings cost: the likelier a slip, the less. An arbitrary letter costs 10.

The tables are model-written, from the ways in which French spells each sound.
"""

from functools import cache
from itertools import permutations

from demoniak_core._core.words.automaton import Automaton
from demoniak_core._core.words.nearby import Nearby, Slips

EDIT = 10
SWAP = 7
DOUBLING = 2

# Any spelling of a group may be written for any other. An underscore is no letter.
_ALIKE = {
    4: "AN EN, AM EM, I Y, F PH, T TH, NB MB, NP MP, NM MM, UEIL EUIL, AMMENT EMMENT AMENT",
    5: "C S SS SC, S Z, C K QU, O AU EAU, G GU, G GE J, IN AIN EIN, TI SSI CI SI, X XC CC, EU OEU",
    6: "E AI EI, _ H, C CH, CH SH SCH, CQU QU, Q QU, CT X, X CS KS GZ XS, GN NI GNI, E OE",
    7: "_ E, M N, ILL Y LI, V W, OU W U OO, IN UN EN, AN ON, OI OUA, C CK, ET AI",
    8: "A E, E I, O U, _ I, _ U, _ S, _ C, _ N, _ R, D T, B P, F V, C G",
}
# The same at the end of a word, where so much is silent.
_ENDINGS = {
    5: "_ S, _ E, S X, E ER EZ, ANT AND ENT, IC IQUE, EL ELLE",
    6: "_ T, _ X, S T, T D, AUX ALS, AIS AIT AIENT",
    7: "_ D, _ P, _ ES, E ENT",
}


def _rewrites() -> list[tuple[str, str, int]]:
    costs: dict[tuple[str, str], int] = {}
    for table, anchor in ((_ALIKE, ""), (_ENDINGS, "$")):
        for cost, groups in table.items():
            for group in groups.split(", "):
                for typed, meant in permutations(group.split(), 2):
                    costs.setdefault((typed.strip("_") + anchor, meant.strip("_")), cost)
    return [(typed, meant, cost) for (typed, meant), cost in costs.items()]


@cache
def _french_slips() -> Slips:
    return Slips(_rewrites(), edit=EDIT, swap=SWAP, doubling=DOUBLING)


def keys_near(key: str, automaton: Automaton) -> Nearby:
    return Nearby(_french_slips(), automaton, key)
