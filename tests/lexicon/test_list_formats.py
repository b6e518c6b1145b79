"""Word lists as they are published: with a few bad lines, in other formats, or with codes."""

import bz2
import gzip
import json

import pytest

from demoniak_core import InvalidFile, InvalidInput, Lexicon
from demoniak_core._files.reading import unpacked

WORDS = ["chat", "élève", "pomme de terre"]
MANY = [f"{a}{b}{c}" for a in "bcdfg" for b in "aeiou" for c in ("ne", "te", "re", "le")]


def lines(*parts):
    return "\n".join(parts) + "\n"


def short(value):
    return repr(value)[:28]


def test_one_bad_line_in_twenty_gives_one_warning(read):
    content = lines(*MANY[:10], "1er", "100 mètres", *MANY[10:95], "assez!", "a;b", '"ah')
    spellings, (notice,) = read(content)
    assert spellings == MANY[:95]
    assert notice.startswith("5 bad lines skipped of 100: '1er' (line 11), '100 mètres' (line 12)")
    with pytest.raises(InvalidFile, match=r"line 11: '1er'.*5 of 100\)"):
        read(content, strict=True)
    with pytest.raises(InvalidFile, match=r"line 11: .*6 of 101, more than one in 20"):
        read(content + "2e")


@pytest.mark.parametrize("opening", [["<s>", "</s>"], ["10", "et/ou"]], ids=short)
def test_bad_first_lines_do_not_make_a_list_another_format(read, opening):
    spellings, (notice,) = read(lines(*opening, *MANY))
    assert (spellings, notice.startswith("2 bad lines")) == (MANY, True)


def test_a_warning_points_at_the_caller(tmp_path):
    (tmp_path / "a").write_text(lines(*MANY, "1er"))
    with pytest.warns(UserWarning, match="1 bad line skipped") as caught:
        assert len(Lexicon.from_file(tmp_path / "a")) == len(MANY)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(WORDS),
        lines("// 2024", "```json", json.dumps(WORDS), "```"),
        json.dumps(WORDS, indent=2, ensure_ascii=False).encode("utf-16"),
        lines(*map(json.dumps, WORDS)),
        lines(*(json.dumps({"id": "x", "word": word}) for word in WORDS)),
        lines(*(json.dumps([word, 3]) for word in WORDS)),
        json.dumps([{"type": "nom", "mot": word, "formes": [word]} for word in WORDS]),
        json.dumps([{"zone": "nord", "nom": word, "code": 1} for word in WORDS], indent=1),
        json.dumps([{"rang": 1, "texte": word} for word in WORDS]),
        json.dumps([[rank, word] for rank, word in enumerate(WORDS)]),
        json.dumps([{"cat": "NOM", "lemme": word} for word in WORDS]),
        json.dumps(["", *WORDS]),
        json.dumps({"version": 2, "liste": WORDS}),
        json.dumps({"version": 2, "data": {"mots": WORDS}}),
        json.dumps({"mots": dict.fromkeys(WORDS, 1)}),
        json.dumps({"auteurs": ["Ana"], "mots": [{"mot": word} for word in WORDS]}),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps({word: {"n": 1} for word in WORDS}),
        gzip.compress(lines(*WORDS).encode("cp1252"), mtime=0),
        gzip.compress(json.dumps(WORDS).encode(), mtime=0),
        lines("chat,.N+Anl:ms", "élève,élever.V+z1:P1s", "pomme de terre,.N+NDN:fs"),
    ],
    ids=short,
)
def test_the_same_list_in_other_formats(read, content):
    assert read(content) == (WORDS, [])


def test_bad_entries_of_json_are_counted_like_lines(read):
    spellings, (notice,) = read(json.dumps([*MANY, 12, None, "r2d2", ["a"]]))
    assert (spellings, "4 bad lines" in notice, "'12' (entry 101)" in notice) == (MANY, True, True)
    with pytest.raises(InvalidFile, match="entry 2: a word in quotes"):
        read('[{"mot": "chat"}, {"nom": "chien"}]')
    with pytest.raises(InvalidFile, match="line 2: malformed JSON"):
        read('{"mot": "chat"}\n{"mot": "chi')
    with pytest.raises(InvalidFile, match="line 2: malformed or truncated JSON"):
        read('["chat",\n"chi')
    assert read("[]") == ([], ["this list holds no word"])
    assert read('{"word": "chat", "n": 1}') == (["chat"], [])


def test_gzip_stops_unpacking_at_the_limit(read):
    bomb = gzip.compress(bytes(2**20)) * 100_000  # 100 GB
    with pytest.raises(InvalidFile, match="too large: 2 MiB"):
        unpacked(bomb, path="a", limit=2**21)
    with pytest.raises(InvalidFile, match="truncated gzip"):
        read(gzip.compress(b"chat")[:-3])
    assert read(gzip.compress(b"mot\nchat\n"), "a.csv.gz")[0] == ["chat"]


@pytest.mark.parametrize(
    "content",
    [
        "3\nchat/S.\nélève/F. po:nom is:epi\npomme de terre po:nom\n",
        "# licence\n90\n\tun commentaire\nchat/12,7\t1\nélève\t4\npomme de terre/S*\n",
        "3\nchat\nélève\npomme de terre\n",
    ],
    ids=short,
)
def test_a_hunspell_dictionary_gives_its_stems(read, content):
    spellings, (notice,) = read(content)
    assert (spellings, "affixes are not expanded" in notice) == (WORDS, True)


def test_escaped_punctuation_is_punctuation(read):
    assert read("à ce compte\\-ci\nO\\.K\\.\n") == (["à ce compte-ci", "O.K."], [])


@pytest.mark.parametrize(
    "content",
    [
        "chat NOM\nélève VER:ind\npomme de terre NOM\n",
        "chat nom\nélève verbe\npomme de terre nom féminin\n",
        "chat N\nélève V\npomme de terre N\n",
        "chat n.m. petit félin\nélève n. qui apprend\npomme de terre n.f. tubercule\n",
        "chat\u00a0: félin\nélève\u202f: qui apprend\npomme de terre\u00a0: tubercule\n",
        "chat n.m.\nélève v.\npomme de terre n. f.\n",
        "chat NOM 12.5\nélève VER 3\npomme de terre NOM 1\n",
        "chat (nom)\nélève (qui apprend)\npomme de terre\n",
        "CHAT petit félin\nÉLÈVE Qui apprend, à l’école\nPOMME DE TERRE tubercule\n",
        "chat - petit félin\nélève - qui apprend\npomme de terre - tubercule\n",
        "chat : petit félin, domestique\nélève: qui apprend\npomme de terre = tubercule\n",
    ],
    ids=short,
)
def test_a_tag_or_a_definition_is_not_welded_to_its_word(read, content):
    spellings, (notice,) = read(content)
    assert (spellings, "without its tag or definition" in notice) == (WORDS, True)


@pytest.mark.parametrize(
    "entries",
    [
        ["DUPONT Jean", "MARTIN Marie-Anne", "DE GAULLE Charles"],
        ["Jean DUPONT", "Louis XIV", "Charles V"],
        ["ADN recombinant", "TGV atlantique"],
        ["Paris - Brest", "Lyon - Turin"],
        ["pomme de terre", "prête-nom", "petit nom", "ver de terre"],
    ],
    ids=short,
)
def test_names_and_expressions_stay_whole(read, entries):
    assert read(lines(*entries)) == (entries, [])


def test_a_count_does_not_make_a_definition_of_an_expression(read):
    assert read("ADN recombinant 9\nWIFI gratuit 4\n") == (["ADN recombinant", "WIFI gratuit"], [])


def test_a_stray_tag_is_a_bad_line(read):
    with pytest.raises(InvalidFile, match="line 2: 'chat NOM': a tag follows"):
        read("clé USB\nchat NOM\nloup\nours\n")


def test_other_words_after_every_word_are_mentioned(read):
    spellings, (notice,) = read("chat ANIMAL\nrose PLANTE\n")
    assert (spellings, "one expression" in notice) == (["chat ANIMAL", "rose PLANTE"], True)


@pytest.mark.parametrize(
    "content",
    [
        "id,value\nAF,Ain\nAL,Corse-du-Sud",
        "code,nom_departement\n01,Ain\n2A,Corse-du-Sud",
        "code,departement\n01,Ain\n2A,Corse-du-Sud",
        "01_prenom;02_genre\nAin;m\nCorse-du-Sud;f",
        "01_prenom;02_genre;03_langage\nAin;m;french\nCorse-du-Sud;f,m;english",
        "alpha2,alpha3,name\naf,afg,Ain\nal,alb,Corse-du-Sud",
        "sexe;prenom\nF;Ain\nM;Corse-du-Sud",
        "region,nom\nSud,Ain\nSud,Corse-du-Sud",
        "iso,pays\nAF,Ain\nAL,Corse-du-Sud",
        "country_code,country_name\nDE,Ain\nES,Corse-du-Sud",
        "countryCode,countryName\nAF,Ain\nAL,Corse-du-Sud",
        "Abrév,Pays\nAF,Ain\nAL,Corse-du-Sud",
        "Code,Pays\nDE,Ain\nES,Corse-du-Sud",
        "N°;Département\n01;Ain\n2A;Corse-du-Sud",
        "pays,capitale\nAin,Bourg\nCorse-du-Sud,Ajaccio",
        "nom_fr,code_iso\nAin,AF\nCorse-du-Sud,AL",
    ],
    ids=short,
)
def test_names_are_read_rather_than_their_codes(read, content):
    spellings, notices = read(content)
    assert (spellings, "header skipped" in notices[0]) == (["Ain", "Corse-du-Sud"], True)


@pytest.mark.parametrize("header", ["code;nom;n", "code;sens;n", "thème;exemple;n", "id;pays;n"])
def test_words_under_any_heading_stay_unless_a_column_is_clearly_better(read, header):
    assert read(lines(header, "chat;Félix;1", "élève;Léa;2", "pomme de terre;Rex;3"))[0] == WORDS


@pytest.mark.parametrize("first", ["CODE;N", "FORME;NOM", "CHAT;NOM\nFORME;NOM"])
def test_an_entry_that_is_also_a_heading_is_kept(read, first):
    content = lines(first, "MANGER;VER", "VITE;ADV")
    assert read(content)[0] == [line.split(";")[0].lower() for line in content.split()]


def test_a_row_of_groups_above_the_header_is_a_title(read):
    assert read("Values,\nid,value\nAF,Afghanistan\nAL,Albanie")[0] == [
        "Afghanistan",
        "Albanie",
    ]


def test_short_words_in_capitals_are_not_codes(read):
    assert read("OR;Métal\nOS;Squelette\nAS;Carte\n")[0] == ["or", "os", "as"]
    assert read("FMI,Washington\nOMS,Genève\n")[0] == ["fmi", "oms"]
    assert read("code,nature\nWU,nom\nEH,interjection\n")[0] == ["wu", "eh"]
    assert read("DUPONT Jean, chef\nMARTIN Anne, aide\n")[0] == ["DUPONT Jean", "MARTIN Anne"]
    assert read("ONU;organisation mondiale\nFMI;fonds monétaire\n")[0] == ["onu", "fmi"]


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("code,nom_fr,nom_en\nDE,Allemagne,Germany\nAT,Autriche,Austria", "code, nom_fr, nom_en"),
        ("id,pays,capitale\nAF,Afghanistan,Kaboul\nAL,Albanie,Tirana", "id, pays, capitale"),
        ("AF,Afghanistan\nAL,Albanie", "1, 2"),
        ('{"AF": "Afghanistan", "AL": "Albanie"}', "1, 2"),
        ('[{"fr": "chat", "en": "cat"}]', "fr, en"),
        ('{"animaux": ["chat"], "fruits": ["kiwi"]}', "animaux, fruits"),
    ],
    ids=short,
)
def test_an_unclear_column_is_asked_for(read, content, names):
    with pytest.raises(InvalidFile, match=f"which column.*--column.*: {names}$"):
        read(content)
    assert read(content, column=names.split(", ")[-1])[0]


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("en;fr\ncat;chat\ndog;chien", "fr"),
        ("Mon titre\n\nmot;02_Prénom\ncat;chat\ndog;chien", "prenom"),
        ("cat,chat\ndog,chien,toutou", 2),
        ("mot\tsens\ncat\tchat\ndog\tchien", "2"),
        ("animal\nchat\nchien", "Animal"),
        ("chat\nchien", 1),
        ('[{"mot": "cat", "fr": "chat"}, {"mot": "dog", "fr": "chien"}]', "fr"),
        ('{"a": ["or"], "b": ["chat", "chien"]}', "b"),
        ('{"liste": [{"en": "cat", "fr": "chat"}, {"fr": "chien"}]}', "fr"),
    ],
    ids=short,
)
def test_a_column_is_chosen_by_heading_or_number(read, content, column):
    assert read(content, column=column)[0] == ["chat", "chien"]


@pytest.mark.parametrize(
    ("content", "column", "cause"),
    [
        ("en;fr\ncat;chat\ndog;chien", "de", "no column 'de'.*--column.*: en, fr"),
        ("en;fr\ncat;chat\ndog;chien", 3, "no column '3'"),
        ("chat\nchien", "nom", "has no columns"),
        ("chat\nchien\nnom\nzèbre", "nom", "has no columns"),
        ('["chat"]', "nom", "has no columns"),
        ("chat", 0, "count from 1"),
    ],
    ids=short,
)
def test_a_column_that_is_not_there_is_refused(read, content, column, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content, column=column)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("export const mots = [\n" + lines(*(f'  "{word}",' for word in MANY)) + "];", "source"),
        ('module.exports=["chat","chien"]', "source code"),
        ("#include <stdio.h>\nint main() {\n  return 0;\n}\n", "source code"),
        ("MOTS = ['chat', 'chien']", "source code"),
        ("import os\n\nfor x in y:\n    print(x)\n    total += f(x)\n", "source code"),
        ('<?xml version="1.0"?>\n<mots><mot>chat</mot></mots>', "XML"),
        ("<mot>chat</mot>\n" * 5, "XML"),
        ("INSERT INTO mots VALUES ('chat');\n" * 5, "SQL"),
        ("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "affix"),
        ("Il était une fois dans un pays lointain un roi qui avait 3 filles.\n" * 5, "running"),
        (bytes(range(256)) * 9, "binary"),
        (bz2.compress(b"chat"), "bzip2"),
    ],
    ids=short,
)
def test_another_kind_of_file_is_named_in_one_message(read, content, kind):
    with pytest.raises(InvalidFile, match=kind) as caught:
        read(content)
    assert caught.value.line is None


def test_words_that_start_like_code_are_words(read):
    entries = ["import export", "class action", "let", "val de Loire", "set de table", "chat"]
    assert read(lines(*entries)) == (entries, [])
