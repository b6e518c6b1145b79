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
    content = lines(*MANY[:10], "1er", "100 mètres", *MANY[10:95], "50%", "a+b", "4x4")
    spellings, (notice,) = read(content)
    assert spellings == MANY[:95]
    assert notice.startswith("5 bad lines skipped of 100: '1er' (line 11), '100 mètres' (line 12)")
    with pytest.raises(InvalidFile, match=r"line 11: '1er'.*5 of 100\)"):
        read(content, strict=True)
    with pytest.raises(InvalidFile, match=r"line 11: .*6 of 101, more than one in 20"):
        read(content + "2e")


@pytest.mark.parametrize("opening", [["<s>", "<p>"], ["10", "4/4x4"]], ids=short)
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
        json.dumps([{"rang": 1, "texte": word} for word in WORDS]),
        json.dumps([[rank, word] for rank, word in enumerate(WORDS)]),
        json.dumps([{"cat": "NOM", "lemme": word} for word in WORDS]),
        json.dumps(["", *WORDS]),
        json.dumps({"version": 2, "liste": WORDS}),
        json.dumps({"version": 2, "data": {"mots": WORDS}}),
        json.dumps({"mots": dict.fromkeys(WORDS, 1)}),
        json.dumps({"auteurs": ["Ana"], "mots": [{"mot": word} for word in WORDS]}),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps({"categories": {w.title(): {"mots": [{"mot": w}]} for w in WORDS}}),
        json.dumps({"meta": {"auteur": "Ana"}, "data": WORDS, "reste": []}),
        json.dumps({"mot": dict(enumerate(WORDS)), "n": {"0": 1}}),
        json.dumps(dict(zip(["fr", "gb", "it"], WORDS, strict=True))),
        json.dumps({"facile": [{"mot": "chat"}], "dur": [{"mot": w, "n": 2} for w in WORDS[1:]]}),
        json.dumps([{"nom": "Cuisine", "mots": [{"nom": word} for word in WORDS]}]),
        json.dumps(dict(zip(["BR", "IDF", "2A"], WORDS, strict=True))),
        json.dumps({word: ["nom"] for word in WORDS}),
        json.dumps([WORDS[:1], WORDS[1:]]),
        json.dumps({word: {"n": 1} for word in WORDS}),
        gzip.compress(lines(*WORDS).encode("cp1252"), mtime=0),
        gzip.compress(json.dumps(WORDS).encode(), mtime=0),
        lines("chat,.N+Anl:ms", "élève,élever.V+z1:P1s", "pomme de terre,.N+NDN:fs"),
    ],
    ids=short,
)
def test_the_same_list_in_other_formats(read, content):
    assert read(content) == (WORDS, [])


@pytest.mark.parametrize(
    ("value", "unread"),
    [
        ([{"zone": "nord", "nom": word, "code": 1} for word in WORDS], "zone"),
        ({"animaux": WORDS[:1], "noms": WORDS[1:]}, "catégorie"),
        ({"version": 1, "titre": "Club", "animaux": WORDS[:1], "autres": WORDS[1:]}, "catégorie"),
        ([{"niveau": "doux", "liste": WORDS[:1]}, {"niveau": "dur", "liste": WORDS[1:]}], "niveau"),
        ({word: {"définition": "chose", "n": 1} for word in WORDS}, "définition"),
        ([["n", "mot"], *enumerate(WORDS)], "'n ; mot'"),
    ],
    ids=short,
)
def test_what_json_leaves_unread_is_named(read, value, unread):
    spellings, (notice,) = read(json.dumps(value, indent=1))
    assert (spellings, notice.split(": ")[-1]) == (WORDS, unread)


def test_bad_entries_of_json_are_counted_like_lines(read):
    spellings, (notice,) = read(json.dumps([*MANY, 12, None, "r2d2", True]))
    assert (spellings, "3 bad lines" in notice, "'12' (entry 101)" in notice) == (MANY, True, True)
    with pytest.raises(InvalidFile, match="entry 1: no word in its column"):
        read('["chat", {"mot": "chien"}]')
    with pytest.raises(InvalidFile, match="entry 2: no word in its column"):
        read('[{"mot": "chat"}, {"nom": "chien"}]')
    with pytest.raises(InvalidFile, match="line 2: malformed"):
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


def test_dictionaries_in_their_own_conventions(read):
    assert read("grand=mère,.N:fs\nchats,chat.N:mp\n") == (["grand-mère", "chats"], [])
    latin9 = "3\ncœur/S.\nélève/F.\nbœuf/S.\n".encode("iso8859-15")
    assert read(latin9, "fr.dic", strict=True)[0] == ["cœur", "élève", "bœuf"]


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
    assert read(content, strict=True)[0] == WORDS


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


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("la poule - le loup - un genou - Zorglubette", "poule loup genou Zorglubette"),
        ("Les noms : pomme – poire – prune", "pomme poire prune"),
        ("la pomme, la poire et la prune.", "pomme poire prune"),
        ("se souvenir de, parler à qqn", "souvenir parler"),
        ("chat - n.m. - félin", "chat"),
        ("chien - nom masculin - aboie", "chien"),
        ("chat - petit félin - dort beaucoup", "chat"),
        ("il/elle mange, nous allons, j’aime, mon cartable", "mange allons aime cartable"),
    ],
)
def test_a_line_of_a_dictation_list(read, line, words):
    assert read(lines(line))[0] == words.split()


def test_a_huge_cell_is_not_blamed_on_a_quote(read):
    with pytest.raises(InvalidFile, match="line 1: line too long"):
        read(" - ".join(["chat"] * 30_000))


def test_a_count_does_not_make_a_definition_of_an_expression(read):
    assert read("ADN recombinant 9\nWIFI gratuit 4\n") == (["ADN recombinant", "WIFI gratuit"], [])


def test_a_stray_tag_or_definition_is_dropped_too(read):
    spellings, (notice,) = read("clé USB\nchat NOM\nloup : canidé\nours\n")
    assert spellings == ["clé USB", "chat", "loup", "ours"]
    assert notice.startswith("line 3: definitions are not read")


def test_other_words_after_every_word_are_mentioned(read):
    spellings, (notice,) = read("chat ANIMAL\nrose PLANTE\n")
    assert (spellings, "not a known expression" in notice) == (["chat ANIMAL", "rose PLANTE"], True)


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
        "iso,pays\nAF,Ain\nAL,Corse-du-Sud",
        "country_code,country_name\nDE,Ain\nES,Corse-du-Sud",
        "countryCode,countryName\nAF,Ain\nAL,Corse-du-Sud",
        "Abrév,Pays\nAF,Ain\nAL,Corse-du-Sud",
        "Code,Pays\nDE,Ain\nES,Corse-du-Sud",
        "N°;Département\n01;Ain\n2A;Corse-du-Sud",
        "nom_fr,code_iso\nAin,AF\nCorse-du-Sud,AL",
    ],
    ids=short,
)
def test_names_are_read_rather_than_their_codes(read, content):
    spellings, notices = read(content)
    assert (spellings, "header skipped" in notices[0]) == (["Ain", "Corse-du-Sud"], True)


@pytest.mark.parametrize("first", ["CODE;N", "CHAT;NOM\nFORME;NOM"])
def test_an_entry_that_is_also_a_heading_is_kept(read, first):
    content = lines(first, "MANGER;VER", "VITE;ADV")
    assert read(content)[0] == [line.split(";")[0].lower() for line in content.split()]


def test_a_row_of_groups_above_the_header_is_a_title(read):
    assert read("Values,\nid,value\nAF,Afghanistan\nAL,Albanie")[0] == [
        "Afghanistan",
        "Albanie",
    ]


def test_short_words_in_capitals_are_not_codes(read):
    assert read("OR;3\nOS;4\nAS;1\n")[0] == ["or", "os", "as"]
    assert read("code,nature\nWU,nom\nEH,interjection\n")[0] == ["wu", "eh"]
    assert read("ONU;organisation mondiale\nFMI;fonds mondial\n")[0] == ["onu", "fmi"]


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("code,nom_fr,nom_en\nDE,Allemagne,Germany\nAT,Autriche,Austria", "nom_fr, nom_en"),
        ("id,pays,capitale\nAF,Afghanistan,Kaboul\nAL,Albanie,Tirana", "pays, capitale"),
        ("verbe;nom\nlaver;lavage\nnager;nage", "verbe, nom"),
        ("thème;exemple;n\nmer;vague;1\nciel;nuage;2", "thème, exemple"),
        ("OR;Métal\nOS;Squelette\nAS;Carte\n", r"1 \(OR\), 2 \(Métal\)"),
        ("animal;chat\nanimal;loup\nfruit;kiwi", r"1 \(animal\), 2 \(chat\)"),
        ('{"chat": "cat", "chien": "dog"}', r"1 \(chat\), 2 \(cat\)"),
        ('[{"fr": "chat", "en": "cat"}]', "fr, en"),
        (
            '[{"nom": "Ain", "villes": ["Ars", "Gex"]}, {"nom": "Var", "villes": ["Aups"]}]',
            "nom, villes",
        ),
        ('{"animaux": {"chat": 1}, "fruits": {"kiwi": 2}}', r"1 \(animaux\), 2 \(chat\)"),
        ("Mots;\nchat;loup\nours;lion", r"Mots, 2 \(loup\)"),
    ],
    ids=short,
)
def test_an_unclear_column_is_asked_for(read, content, names):
    with pytest.raises(InvalidFile, match=f"which column.*--column.*: {names}$"):
        read(content)
    assert read(content, column=names.split(", ")[-1].split()[0])[0]


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("en;fr\ncat;chat\ndog;chien", "fr"),
        ("Mon titre\n\nmot;02_Prénom\ncat;chat\ndog;chien", "prenom"),
        ("cat,chat\ndog,chien,toutou", 2),
        ("mot\tsens\ncat\tchat\ndog\tchien", "2"),
        ("animal\nchat\nchien", "Animal"),
        ("chat\nchien", 1),
        ("1;chat;chien\n2;chien;chat", "*"),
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
        ("en;fr\ncat;chat\ndog;chien", "de", r"no column 'de'.*--column.*: 1 \(en\), 2 \(fr\)"),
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
    ("content", "cause"),
    [
        ("#include <stdio.h>\nint main() {\n  return 0;\n}\n", "line 2"),
        ("import os\n\nfor x in y:\n    print(x)\n    total += f(x)\n", "line 5"),
        ('<?xml version="1.0"?>\n<mots><mot>chat</mot></mots>', "line 1"),
        (bytes(range(256)) * 9, "not text"),
        (bz2.compress(b"chat"), "not text"),
    ],
    ids=short,
)
def test_another_kind_of_file_is_refused(read, content, cause):
    with pytest.raises(InvalidFile, match=cause):
        read(content)


def test_words_that_start_like_code_are_words(read):
    entries = ["import export", "class action", "let", "val de Loire", "set de table", "chat"]
    assert read(lines(*entries)) == (entries, [])
