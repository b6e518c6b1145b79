from benchmarks.accuracy import names, roots
from benchmarks.accuracy.report import format_errors, format_table


def test_wrong_rulings_miss_the_target_and_are_listed(tmp_path, monkeypatch):
    (tmp_path / "same-root.tsv").write_text(
        "# The labels of outillage and marteau are wrong on purpose.\n"
        "theme\tword\tlabel\n"
        "outil\toutiller\tsame\n"
        "outil\toutillage\tdifferent\n"
        "outil\tmarteau\tsame\n"
        "outil\toutre\tdifferent\n",
        encoding="utf-8",
    )
    members = "theme\tword\noutil\toutiller\noutil\tmarteau\noutil\tzzyzx\n"
    (tmp_path / "families.tsv").write_text(members, encoding="utf-8")
    labels = tmp_path / "labels.tsv"
    labels.write_text("theme\tright\twrong\nguitare\tguitare\tguitariste\n", encoding="utf-8")
    monkeypatch.setattr(roots, "FAMILY_LABELS", labels)
    monkeypatch.setattr(roots, "LARGE_FAMILY_LABELS", tmp_path / "same-root.tsv")

    rows = roots.measure(tmp_path)

    assert rows[0].result == "50.0% of 2, 50.0% as faults; 1 unknown"
    assert rows[1].result == "precision 0.500, recall 0.500"
    assert not any(row.met for row in rows)
    assert format_table(rows).count("**no**") == len(rows)
    errors = format_errors(rows)
    assert "outil / outillage: wrongly flagged" in errors
    assert "outil / marteau: missed" in errors
    assert "guitare / guitariste: wrong" in errors
    assert "guitare / guitare électrique: no label" in errors


def test_refused_plays_and_names_are_counted(tmp_path):
    plays = "theme\tword\nMer\tvague\nMer\tmarin\nMer\tzzyzx\nDouleur\tpain\n"
    known = "word\tkind\nZidane\tperson\nTokyo\tplace\nNew York\tplace\nZzyzx Qwfp\tbrand\n"
    (tmp_path / "plays.tsv").write_text(plays, encoding="utf-8")
    (tmp_path / "names.tsv").write_text(known, encoding="utf-8")
    (tmp_path / "party-cards.tsv").write_text("word\nZidane\nR2-D2\n", encoding="utf-8")
    (tmp_path / "categories.tsv").write_text("theme\tword\nMer\tmarin\n", encoding="utf-8")

    cards, answers, refused, unknown, bare, _, doubted = names.measure(tmp_path)

    assert (cards.result, answers.errors) == ("50.0% of 2 (error 1)", ["marin: same_root"])
    assert refused.result == "50.0% of 4 (same_root 1, unknown_word 1)"
    assert (unknown.result, unknown.errors) == ("25.0% of 4 (brand 1)", ["Zzyzx Qwfp"])
    assert (bare.result, doubted.errors) == ("50.0% of 2", ["Douleur / pain: translation"])
    assert not any(row.met for row in (refused, unknown, bare, doubted))
