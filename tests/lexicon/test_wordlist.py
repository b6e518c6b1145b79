import pickle
from itertools import islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demoniak_core._errors import FileWarning, InvalidFile
from demoniak_core._lexicon.wordlist import WordList, read_word_list

WORDS = ["chat", "élève", "cœur", "pomme de terre", "aujourd’hui"]
PLAIN = "\n".join(WORDS) + "\n"


def rows(pattern):
    return "".join(pattern.format(word=word, n=n) + "\n" for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.rstrip(),
        PLAIN.upper(),
        PLAIN + PLAIN,
        PLAIN.upper() + PLAIN,
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode("utf-8-sig"),
        PLAIN.replace("é", "e\u0301").replace(" ", "\u00a0").replace("chat", "ch\u00adat\u200b"),
        "\n\n" + PLAIN.replace("\n", "\n \n"),
        "# Le club, 2024 ; v2\n// fin\n" + PLAIN,
        "```\n" + PLAIN + "```\n",
        rows("  {word}\t "),
        rows("\t{word}"),
        rows("{word}  # ajouté le {n} mai, par Léa"),
        rows('"{word}"'),
        rows("{word},"),
        rows("- {word}"),
        rows("{n}. {word}"),
        rows("{word} {n}00"),
        rows("{word}\t{n}"),
        rows("{word};{n},5;"),
        rows("{word} | {n}"),
        rows("{n},{word}"),
        rows("{word:16}{n}  {n}"),
        rows(";{word}"),
        rows(";{word};{n}"),
        rows(' "{word}" , "{n},5"'),
        "sep=;\n" + rows("{word};{n}"),
        rows("{word},{n}").replace("chat,1", "chat,NaN"),
    ],
    ids=lambda content: repr(content[:24]),
)
def test_the_same_list_however_it_is_saved(read, content):
    assert read(content) == (WORDS, [])


@pytest.mark.parametrize(
    ("content", "skipped_lines"),
    [
        ("Liste des mots du club\n" + PLAIN, [1]),
        ("LEXIQUE DU CLUB\n" + PLAIN, [1]),
        ("Nos trouvailles de 2024 :\n" + PLAIN, [1]),
        ("Saison 2024\n" + PLAIN, [1]),
        ("Les mots du jour :\n" + PLAIN, [1]),
        (",mot\n" + rows("{n},{word}"), [1]),
        (",animal\n" + rows("{n},{word}"), [1]),
        ("Semaine 1\n" + PLAIN.replace("cœur", "Semaine 2\ncœur"), [1, 4]),
        ("Noms :\n" + PLAIN.replace("cœur", "Le reste :\ncœur"), [1, 4]),
        ("Leçon 1\n" + rows("{word} {n}"), [1]),
        ("mot fréquence\n" + rows("{word} {n}"), [1]),
        ("couleur,mot\n" + rows("#ff000{n},{word}") + "#00ff00,#ôté\n", [1]),
        ("terme;définition\n" + rows("{word};{n} choses"), [1]),
        ("Trouvailles\n===========\n" + PLAIN, [1, 2]),
        ("Mots\n" + PLAIN, [1]),
        ("word\n" + PLAIN, [1]),
        ("Liste du club\n\nMot\n" + PLAIN, [1, 3]),
        ("mot;points\n" + rows("{word};{n}"), [1]),
        ("mot,nature\n" + rows("{word},nom"), [1]),
        ("nature\tMot proposé\n" + rows("nom\t{word}"), [1]),
        ("#;lemme;mot\n" + rows("{n};être;{word}"), [1]),
        ("| mot | points |\n|:--|--:|\n" + rows("| {word} | {n} |"), [1]),
        ("Liste du club, mars 2024\n" + rows("{word},{n}"), [1]),
        ("animal;pattes\n" + rows("{word};{n}"), [1]),
        ("Club;;\nExporté le;3 mai;\n;;\nmot;points;\n" + rows("{word};{n};"), [1, 2, 4]),
        ("mot;sens\n" + rows('{word};"un ""sens"";\nen deux lignes"'), [1]),
        ("mot;points\n" + rows("{word};{n}") + "Total;15\n", [1, 7]),
        ("mot;points\n" + rows("{word};{n}") + "mot;points\n" + rows("{word};{n}"), [1]),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_titles_and_headers_are_skipped_and_reported(read, content, skipped_lines):
    spellings, notices = read(content)
    assert spellings == WORDS
    assert sorted(int(notice.split()[1].rstrip(":")) for notice in notices) == skipped_lines
    assert all("skipped" in notice for notice in notices)


@pytest.mark.parametrize(
    "first",
    [
        "club de tir",
        "Zinedine Zidane",
        "Jeanne d’Arc",
        "Mots croisés",
        "liste",
        "Paris",
        "Papi Jo adore",
        "Tarte du mercredi soir",
    ],
)
def test_a_first_word_is_not_taken_for_a_title(read, first):
    assert read(f"{first}\n{PLAIN}") == ([first, *WORDS], [])


def test_a_lone_mot_is_a_word_in_a_text_file_and_a_header_in_a_csv(read):
    spellings, (notice,) = read("mot\n" + PLAIN)
    assert (spellings, "read as a word" in notice) == (["mot", *WORDS], True)
    assert read("mot\n" + PLAIN, "a.CSV") == (WORDS, ["line 1: header skipped: 'mot'"])


@pytest.mark.parametrize(
    ("first", "file"),
    [("Nom", "a.txt"), ("Prénoms", "a.txt"), ("Terme", "a.txt"), ("name", "a.csv")],
)
def test_a_lone_word_that_often_heads_a_column_is_kept_and_mentioned(read, first, file):
    spellings, (notice,) = read(f"{first}\nAlice\nZoé\n", file)
    assert (spellings, "read as a word" in notice) == ([first, "Alice", "Zoé"], True)


def test_a_first_word_that_is_set_off_is_a_title_only_above_a_table(read):
    assert read("Animaux\n\n" + PLAIN)[0] == ["Animaux", *WORDS]
    assert read("Animaux\n\n" + rows("{word};{n}")) == (WORDS, ["line 1: title skipped: 'Animaux'"])


def test_mot_and_total_are_words_in_a_table_too(read):
    assert read("mot;3\nchat;4\ntotal;7\n") == (["mot", "chat", "total"], [])
    assert read("mot;nom\nchat;nom\nciel;nom\n")[0] == ["mot", "chat", "ciel"]


@pytest.mark.parametrize(
    "pattern",
    [
        "{word};nom",
        "verbe;{n}10;{word}",
        "subst.;{n};{word}",
        "n.f.,{word}",
        "(dét.);{n};{word}",
        "#ff0000,{word}",
        "Z{n};{word}",
    ],
)
def test_tags_numbers_and_codes_are_no_columns_of_words(read, pattern):
    assert read(rows(pattern)) == (WORDS, [])


def test_a_column_of_definitions_gives_way_and_is_mentioned(read):
    spellings, (notice,) = read(rows("{word};une chose quelconque"))
    assert (spellings, notice) == (WORDS, "columns not read: 2 (une chose quelconque)")


@pytest.mark.parametrize(
    "content",
    [
        ", ".join(WORDS),
        " ".join(f'"{word}"' for word in WORDS),
        ", ".join(f"'{word}'" for word in WORDS),
        repr(WORDS),
        "Mots du jour : un chat, une élève\nLeçon 3 : cœur, pomme de terre, aujourd’hui",
        "chat;élève;cœur\npomme de terre;aujourd’hui\n",
        "chat\nélève, cœur\npomme de terre / aujourd’hui\n",
        'chat\n"élève\ncœur"\npomme de terre\n; aujourd’hui\n',
        "chat\nChat : un chat, une élève, le cœur\npomme de terre\naujourd’hui",
    ],
    ids=lambda content: repr(content[:24]),
)
def test_every_word_of_a_line_is_read(read, content):
    assert read(content) == (WORDS, [])


def test_twenty_thousand_quoted_words_on_one_line(read):
    words = [
        "mot",
        "nom",
        *("".join(each) for each in islice(product("bacegilo", repeat=9), 20_000)),
    ]
    assert read(", ".join(f'"{word}"' for word in words)) == (words, [])


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("une trousse", "trousse"),
        ("l’école", "école"),
        ("de la farine", "farine"),
        ("s'asseoir", "asseoir"),
        ("se promener", "promener"),
        ("Le Havre", "Le Havre"),
        ("le havre", "havre"),
        ("la Seine", "Seine"),
        ("La Zorglubie", "La Zorglubie"),
        ("L’Étang-sur-Zorg", "L’Étang-sur-Zorg"),
        ("La Loire", "La Loire|Loire"),
        ("Un Cartable", "Cartable"),
        ("un(e) artiste", "artiste"),
        ("un/une dentiste", "dentiste"),
        ("un(e) ami(e)", "ami|amie"),
        ("petit(e)(s)", "petit|petite|petits"),
        ("joyeux, joyeuse", "joyeux|joyeuse"),
        ("joyeux, -euse", "joyeux|joyeuse"),
        ("bon, ne", "bon|bonne"),
        ("acteur(trice)", "acteur|actrice"),
        ("un cheval (aux)", "cheval|chevaux"),
        ("beau (belle)", "beau|belle"),
        ("voisin·e", "voisin|voisine"),
        ("tour (fém.)", "tour"),
        ("mot (le)", "mot"),
        ("livre (n., masc.)", "livre"),
        ("marier (se)", "marier"),
        ("(se) lever", "lever"),
        ("gomme, n.f.", "gomme"),
        ("bonjour !", "bonjour"),
        ("**gras**", "gras"),
        ("S.N.C.F.", "S.N.C.F."),
    ],
)
def test_a_class_entry_gives_the_words_that_it_names(read, entry, words):
    words = words.split("|")
    assert read(f"zèbre\n{entry}\nyak\n", strict=True)[0] == ["zèbre", *words, "yak"]
    assert read(f"n;mot\n1;{entry}\n2;yak", strict=True)[0] == [*words, "yak"]


def test_pairs_of_forms_are_no_table(read):
    assert read("fier, fière\nvif, vive\n") == (["fier", "fière", "vif", "vive"], [])


def test_inflected_forms_are_added_on_request(read):
    words = set(read("un cheval\nferme\nse laver\nZorglub\nParis", forms=True)[0])
    assert words >= {"chevaux", "fermes", "lavons", "lavées", "Zorglub"}
    assert not words & {"fermons", "pari", "zorglubs"}


def test_lone_letters_and_empty_lists_are_mentioned(read):
    spellings, (notice,) = read("chat\nà\ny\n")
    assert (spellings, notice.endswith("à (2), y (3)")) == (["chat"], True)
    assert read("# rien\n") == ([], ["this list holds no word"])


def test_capitals_are_kept_in_a_list_that_has_lower_case(read):
    assert read("chat\nONU\nParis\ncote\ncôté\n")[0] == ["chat", "ONU", "Paris", "cote", "côté"]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("chat\n\nch1en\n", 3, "character 1 at position 3"),
        ("ch4t\nchien\n", 1, "character 4"),
        ("chien\nFormule 1\n", 2, "character 1"),
        ("Pomme de t3rre\nchien\n", 1, "character 3"),
        ("chat\nchien 2\nloup\n", 2, "character 2"),
        ("chat\nкот\n", 2, r"U\+043A"),
        ("chat\n" * 9 + "chi\aen\n" + "a" * 900, 10, r"\\x07"),
        ("chat\nlion\n---\nloup\n", 3, "no letter"),
        ("mer\n---\nloup\n", 2, "no letter"),
        ("MAISON\n***\nLOUP\n", 2, r"character \*"),
        ("chat\n" + "a" * 100_000, 2, "too long"),
        ("rat\n" * 50 + "chat chien " * 9, 51, "put commas between words"),
        ("mot,categorie\n,animal\n,fruit\n", 2, "no word in its column"),
        ("chat;félin\nmot;sens\nloup;canidé\n", 1, "comes before the header"),
        ("mot;points\nchat;1\n;2\n", 3, "no word in its column"),
        ('mot;sens\nchat;"félin\nloup;canidé\n', 2, "unclosed quote"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_or_ambiguous_line_is_refused_with_file_line_and_cause(read, content, line, cause):
    with pytest.raises(InvalidFile, match=rf"liste.txt, line {line}: .*{cause}"):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        "chat\nélève\nforêt\n".encode("cp850"),
        "chat\nun téléphone\n".encode("cp850"),
        "CHAT\nCAF…\n",
        "CHAT\nÉTAPE\nLUMIÈRE\n".encode("mac-roman"),
        "chat\nforêt\n".encode().decode("cp1252"),
    ],
)
def test_garbled_accents_are_refused(read, content):
    with pytest.raises(InvalidFile, match=r"line 2: .*accents are garbled; save the file as UTF-8"):
        read(content)


@pytest.mark.parametrize(
    "words", [["pére", "mére"], ["Räikkönen", "Žižek"], ["CAFé", "rat"], ["Çiğköftem", "AbulÉdu"]]
)
def test_odd_accents_that_were_typed_so_are_kept(read, words):
    assert read("\n".join(words)) == (words, [])


def test_a_warning_speaks_both_languages_and_pickles(tmp_path):
    (tmp_path / "a").write_text("Liste du club\nchat\n")
    with pytest.warns(FileWarning, match="title skipped") as caught:
        read_word_list(tmp_path / "a")
    assert "titre ignoré" in pickle.loads(pickle.dumps(caught[0].message)).text.fr


PIECES = ["chat", "Mot", "liste", "Total", "12", " ", ";", ",", "\t", '"', "-", "é", "\n", "\n"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_line_is_a_word_an_error_or_a_reported_skip(text):
    try:
        words = WordList(text.encode(), "a")
        seen = {line for line, _, _ in words.words()}
    except InvalidFile:
        return
    seen |= {error.line for error in words.report.errors}
    notices = " ".join(notice.en for notice in words.report.notices)
    for number, line in enumerate(text.split("\n"), 1):
        may_be_inside_a_cell = '"' in "".join(text.split("\n")[: number - 1])
        if any(map(str.isalpha, line)) and not may_be_inside_a_cell:
            assert number in seen or f"line {number}:" in notices


@pytest.mark.parametrize(
    "first",
    ["forme", "Entrée"],
)
def test_what_could_be_a_word_or_a_title_is_kept_and_mentioned(read, first):
    spellings, (notice,) = read(f"{first}\n{PLAIN}")
    assert (spellings, "read as a word" in notice) == ([first, *WORDS], True)


@pytest.mark.parametrize(
    "first", ["terme;fin", "porte;entrée", "la;note", "pokéball;type", "mot de passe;secret"]
)
def test_an_entry_with_one_word_that_often_heads_a_column_is_kept(read, first):
    spellings, _ = read(f"{first}\n" + rows("{word};tout autre chose"))
    assert spellings == [first.split(";")[0], *WORDS]


def test_a_list_of_capitalised_phrases_loses_none(read):
    phrases = ["Tarte aux orties", "Soupe de cailloux", "Gratin"]
    assert read("\n".join(phrases))[0] == phrases


def test_another_script_is_an_error_on_the_first_line_too(read):
    with pytest.raises(InvalidFile, match=r"line 1: .*U\+041A"):
        read("Кот на крыше\n" + PLAIN)


@pytest.mark.parametrize("ending", ["\v", "\f", "\x85", "\u2028", "\u2029", "\f\n"])
def test_a_word_processors_line_breaks_do_not_weld_words(read, ending):
    assert read(ending.join(WORDS)) == (WORDS, [])
