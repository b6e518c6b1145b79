import pytest

from tests.cli.helpers import demoniak


def test_a_demonaz_is_explained_in_french_by_default():
    result = demoniak("check", "douceurs", "--theme", "Doux")
    assert (result.status, result.out.splitlines()[0]) == (1, "douceurs : Démonaz !")
    assert "racine" in result.out


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "velours", "--lang", "en"],
        ["check", "--lang=EN", "velours"],
        ["--lang", "en", "check", "velours"],
    ],
)
def test_the_language_is_chosen_anywhere(arguments):
    page = "Wiktionnaire: https://fr.wiktionary.org/wiki/velours"
    shown = f"velours: valid, 4 points\n  velours: common noun\n  {page}\n"
    assert demoniak(*arguments) == (0, shown, "")


def test_points_agree_in_each_language():
    french = demoniak("check", "eau", "chat").out
    assert french.splitlines()[::3] == ["eau : valable, 0 point", "chat : valable, 1 point"]
    assert "0 points" in demoniak("check", "eau", "--lang", "en").out


def test_json_has_one_verdict_a_line():
    result = demoniak("check", "velours", "soft", "--theme", "Doux", "--json")
    found = [(verdict["word"], verdict["ok"], verdict["score"]) for verdict in result.objects]
    assert (result.status, found) == (1, [("velours", True, 4), ("soft", False, 0)])
    assert "translation" in result.fault_codes
    assert all(fault["message"] for fault in result.objects[1]["faults"])


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("COEUR", ["cœur", "coeur", "CŒUR"]),
        ("FIN", ["\ufb01n"]),
        ("ETE", ["e\u0301te\u0301"]),
        ("AUJOURDHUI", ["aujourd'hui", "aujourd’hui"]),
        ("MAISON", ["mai\u00adson", "mai\u200bson", "\u00a0maison\u202f", "\ufeffmaison"]),
        ("ARCENCIEL", [f"arc{hyphen}en{hyphen}ciel" for hyphen in "-\u2010\u2011\u2012\u2013"]),
        ("ONU", ["O.N.U."]),
    ],
)
def test_typed_words_are_their_plain_tiles_as_arguments_and_in_files(tmp_path, key, typed):
    (tmp_path / "mots").write_text("\n".join(typed), "utf-8")
    result = demoniak("check", *typed, "--file", tmp_path / "mots", "--json")
    found = [(verdict["key"], verdict["score"]) for verdict in result.objects]
    assert (result.status, found) == (0, [(key, len(key) - 3)] * 2 * len(typed))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_arguments_that_the_locale_could_not_decode_are_recovered(encoding):
    word, theme = (
        text.encode(encoding).decode("ascii", "surrogateescape") for text in ("élève", "École")
    )
    (verdict,) = demoniak("check", word, "--theme", theme, "--json").objects
    assert (verdict["word"], verdict["theme"]) == ("élève", "École")


def test_the_true_spelling_is_shown():
    assert demoniak("check", "ELIRE").out.startswith("élire : valable, 2 points\n")
    assert demoniak("check", "côte").out.startswith("côte : ")
    assert demoniak("check", "COTE").out.startswith("côté (ou côte")


def test_an_unknown_word_gets_suggestions():
    assert "Vouliez-vous dire : rhinocéros" in demoniak("check", "rinocéros").out


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("ch4t", "character 4 at position 3"),
        ("chat€", "(U+20AC) at position 5"),
        ("a\0b", "\\x00 at position 2"),
        ("сhat", "(U+0441) at position 1"),
        ("\x1b[31mchat", "\\x1b at position 1"),
        ("caf\ud800", "(U+D800) at position 4"),
        ("", "no letter"),
        ("a" * 5000, "too long"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_malformed_word_is_named_and_the_others_are_judged(word, cause):
    result = demoniak("check", word, "chat", "--json", "--lang", "en")
    assert (result.status, [verdict["word"] for verdict in result.objects]) == (2, ["chat"])
    assert cause in result.err
    assert result.err.rstrip("\n").isprintable()


@pytest.mark.parametrize("bad", [b"ch4t", b"ch\0at", b"ch+at", b"?"])
@pytest.mark.parametrize("place", [0, 1, 3])
def test_one_bad_line_is_reported_and_the_rest_is_judged(tmp_path, bad, place):
    lines = [b"chien", b"zzzz", b"loup"]
    lines.insert(place, bad)
    (tmp_path / "mots").write_bytes(b"\r\n".join(lines))
    result = demoniak("check", "--file", tmp_path / "mots")
    assert result.status == 2
    assert f"mots, ligne {place + 1} : " in result.err
    assert result.out.endswith("\n2 mots valables, 1 Démonaz, 1 erreur\n")


def test_a_batch_keeps_duplicates_and_reports_its_title(tmp_path):
    (tmp_path / "mots").write_text("Liste du jour\nchat\nchat\n")
    result = demoniak("check", "--file", tmp_path / "mots", "--json")
    assert (result.status, len(result.objects)) == (0, 2)
    assert "ligne 1 : titre ignoré : « Liste du jour »" in result.err


def test_a_missing_file_does_not_stop_the_other_words(tmp_path):
    result = demoniak("check", "chat", "--file", tmp_path / "absent", "--json")
    assert (result.status, len(result.objects), "introuvable" in result.err) == (2, 1, True)


def test_a_bad_theme_is_reported_once():
    result = demoniak("check", "chat", "loup", "--theme", "Спорт")
    assert (result.status, result.out, result.err.count("Erreur : --theme : ")) == (2, "", 1)


def test_a_theme_with_markup_stays_text():
    result = demoniak("check", "marin", "tracteur", "--theme", "\x1b[31m[bold]Mer[/bold]")
    assert result.status == 1
    assert "\x1b" not in result.out + result.err


def test_leftover_tiles_lower_the_score():
    assert demoniak("check", "velours", "--hand", "VELOURS*A", "--json").objects[0]["score"] == 2


def test_an_offensive_word_is_refused_on_request():
    assert demoniak("check", "salope").status == 0
    assert demoniak("check", "salope", "--refuse-offensive").status == 1


def test_a_name_with_a_number_is_spelt_out():
    for command in (["check"], ["place"], ["lexicon", "lookup"]):
        result = demoniak(*command, "Louis 14")
        assert (result.status, "Posez « Louis XIV »" in result.err) == (2, True)


def test_lookup_says_what_a_word_is():
    out = demoniak("lexicon", "lookup", "Milou").out
    assert "nom propre (personnage" in out
    assert "https://fr.wiktionary.org/wiki/Milou" in out
