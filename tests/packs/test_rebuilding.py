"""An edit of a module, a mission or a pack rebuilds what shows it, to the bytes of a clean build."""

import shutil

OPTIONS = {"ids": ("autumn-cup", "toll-house"), "kinds": ("booklet", "sheet")}
PACK, RECORD = "autumn-cup-booklet-en", "autumn-cup-sheet-en"
EVERYTHING = [PACK, RECORD, "toll-house-booklet-en", "toll-house-sheet-en"]


def test_each_incremental_build_equals_a_clean_one(cup, tmp_path):
    cup.edit(cup.event, "play: ford", "mission: The Ford")
    cup.module("deep", "figures: {depth: 3}")
    cup.edit(cup.rules, "first unit placed.", "first of {depth} units.")
    cup.add(cup.rules, "use: deep")
    cup.write(
        "locales/en/LC_MESSAGES/module-cup-rules.po", 'msgctxt "rules.clocks.name"\nmsgid "Clocks"\nmsgstr "Timers"\n'
    )
    edits = [
        ("content/modules/deep.yaml", "depth: 3", "depth: 4", EVERYTHING),  # each bears the revision mark
        (cup.toll, "points: 6", "points: 7", EVERYTHING),
        (cup.event, "village hall", "town hall", [PACK, RECORD]),
        ("locales/en/LC_MESSAGES/module-cup-rules.po", "Timers", "Watches", [PACK, "toll-house-booklet-en"]),
        (cup.rules, "format: 1", "# A comment.\nformat: 1", []),
        (cup.ford, "The Ford", "The Wade", []),
    ]
    assert cup.build(**OPTIONS).rendered == EVERYTHING
    for file, old, new, shown_by in edits:
        cup.edit(file, old, new)
        assert cup.build(**OPTIONS).rendered == shown_by, file
        if shown_by:
            cup.build(**OPTIONS, out=tmp_path / "clean")
            assert cup.pdfs() == cup.pdfs(tmp_path / "clean")
            shutil.rmtree(tmp_path / "clean")
    (cup.root / "content/modules/deep.yaml").unlink()
    assert cup.build(**OPTIONS).failed == ["autumn-cup", "toll-house"]
