"""A document becomes a scenario with all its words, in order, and with no more meaning than it had."""

import re
from html import unescape
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from publisher.importing.manuscript import Run, tidied
from publisher.importing.prose import inline
from publisher.importing.vocabulary import kind_of
from publisher.model.message import parse_message
from tests.importing import documents
from tests.render.pages import compose, texts_of


@pytest.fixture
def imported(project, run, tmp_path):
    """Gives the scenario's keys, what the command said, and the project."""

    def run_import(content, name="game.txt", *options, status=0):
        root, path = project(), tmp_path / name
        content.save(path) if hasattr(content, "save") else path.write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        result = run("-C", root, "import", path, "--id", "test", *options)
        assert result.exit_code == status, result.output
        if status:
            assert not [*root.rglob("*.*")]
            return None, result.output, root
        checked = run("-C", root, "check", "--strict")
        assert checked.exit_code == 0, checked.output
        return yaml.load((root / "content/scenarios/test.yaml").read_bytes(), yaml.BaseLoader), result.output, root

    return run_import


def printed(root, language="en"):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", compose(root, "booklet", language).html)).split())


def assert_in_order(source, root, language="en"):
    words = iter(re.findall(r"[^\W\d_]+", printed(root, language).casefold()))
    assert [word for word in re.findall(r"[^\W\d_]+", source.casefold()) if word not in words][:3] == []


def test_a_word_file_keeps_its_words_in_order_and_builds(imported, run):
    document = documents.raid()
    keys, said, root = imported(document, "raid.docx")
    assert_in_order(" ".join(it.text for it in document.element.body.iter("{*}t")).replace(" x 36 in", ""), root)
    assert (keys["title"], keys["figures"], keys["length"]) == (
        documents.TITLE,
        {"turns": "6", "table_size": "48 x 36 in"},
        "turns",
    )
    assert "*at night*, and the mill **must not burn**" in keys["briefing"]
    assert [rule["name"] for rule in keys["rules"].values()] == ["Darkness", "Torches"]
    assert len(keys["sequences"]["set_up"]["steps"]) == 3 and "scoring" not in keys and "outcomes" not in keys
    assert [table.get("roll") for table in keys["tables"].values()] == [None, "d6"]
    line = int(re.search(r"test.yaml:(\d+):\d+: note\[could-gain\]: victory", said)[1])
    assert (root / "content/scenarios/test.yaml").read_text(encoding="utf-8").split("\n")[line - 1] == "  victory:"
    assert run("-C", root, "build", "--strict", "--edition=screen", "--jobs=1").exit_code == 0
    handout = " ".join(texts_of(root / "build/screen/en/test-handout-en.pdf"))
    assert "Leave {one} gap of 3″ in the wall * and note: it’s a gate." in handout and "33%" in handout
    assert handout.count("Set-up") == 1


@pytest.mark.parametrize("ending", ["docx", "odt", "html", "pdf"])
def test_it_is_the_same_as_libreoffice_saves_it(imported, repo, ending):
    saved, said, root = imported((repo / f"tests/data/documents/raid.{ending}").read_bytes(), f"raid.{ending}")
    assert saved == imported(documents.raid(), "word.docx")[0] and "warning" not in said
    assert Image.open(root / "content/scenarios/test-pictures/1.png").width >= 800


@pytest.mark.parametrize("ending", ["docx", "odt"])
def test_what_cannot_be_carried_over_is_named(imported, repo, ending):
    keys, said, root = imported((repo / f"tests/data/documents/extras.{ending}").read_bytes(), f"extras.{ending}")
    for named in (
        "footnote",
        "text box",
        "header or footer",
        "Klub Stary Młyn",
        "Sprawdzić mapę",
        "struck out",
        "a drawing",
    ):
        assert named in said
    assert (keys["language"], keys["title"]) == ("pl", "Bród")
    assert "[naszą stronę](https://club.example/brod)" in keys["briefing"]
    first, second = keys["sequences"]["rozstawienie"]["steps"].values()
    assert (
        "a) Prosto.\nb) Albo łukiem." in first["text"] and "dwa brzegi" in first["text"] and "wojska" in second["text"]
    )
    assert printed(root, "pl").count("Konie piją pierwsze") == printed(root, "pl").count("Zwłaszcza") == 1


def test_a_scanned_page_is_named(imported):
    _, said, _ = imported(Image.new("L", (600, 800), 200), "scan.pdf", status=1)
    assert "page 1 has no text" in said and "cannot-import" in said


BLOG = """<html lang="fr"><meta charset="windows-1252"><title>Blog</title><nav>Accueil</nav><script>boum()</script>
<h3 class="post-title">Le gué</h3><div class="post-body"><b>mise en place</b><br><br>
Placez l'épave<img class="smiley" alt=":)">.<br>
<img src="https://blog.example/far.png"><img src="../secret.png"><br>
<span style="font-weight: bold">Brume :</span> on ne voit rien.
<table><tr><th>2d6<th>Effet<tr><td>2 à 6<td>Rien<tr><td>7 ou plus<td>Crue</table></div><div>Trois commentaires</div>"""


def test_a_blog_gives_its_article_and_fetches_nothing(imported):
    keys, said, _ = imported(BLOG.encode("cp1252"), "blog.html")
    assert (keys["title"], keys["language"], keys["sections"]["setup"]["text"]) == ("Le gué", "fr", "Placez l'épave:).")
    assert keys["rules"]["brume"]["text"] == "On ne voit rien." and keys["tables"]["brume"]["roll"] == "2d6"
    assert (
        all(part in said for part in ("far.png", "secret.png", "Accueil", "Trois commentaires"))
        and "pictures" not in keys
    )


def test_markdown_keeps_nested_lists_and_what_looks_like_a_tag(imported):
    source = "# Ford\n\n## Rules\n\n### Night\n\nSee <enemy> 2*3 \\*here\\*.\n\n"
    source += "- one\n  - inner\n- two\n\n## Loot\n\nA sword 🗡.\n"
    keys, said, root = imported(source, "ford.md")
    assert keys["rules"]["night"]["text"].endswith("- one\n   - inner\n- two\n") and "dagger knife" in said
    assert "See <enemy> 2*3 *here*." in printed(root)


@pytest.mark.parametrize(
    ("lines", "roll", "rows"),
    [
        ("Roll a D6.\n1-2 Rain falls\n3-4 Fog rises\n5-6 Sun shines", "d6", 3),
        ("K10\nWynik\n1-5\nDeszcz pada.\n6+\nMgła wstaje.", "d10", 2),
        ("Roll\tWeather\n2-6\tRain\n7\tFog\n8-12\tSun", "2d6", 3),
        ("Turn\tArrives\n1-2\tFoot\n3-4\tHorse\n5-6\tGuns", None, 3),
        ("Range|Roll needed|On foot|On a\nhorse|0-6”|3+|4+|6-12”|5+|-|".replace("|", "\n|\n"), None, 2),
    ],
)
def test_a_table_that_lost_its_grid(imported, lines, roll, rows):
    keys, said, _ = imported(source := f"The Ford\n\nweather\n\n{lines}\n\nThat is all.")
    (table,) = keys["tables"].values()
    assert (table.get("roll"), len(table["rows"]), "warning" in said) == (roll, rows, False), source


def test_a_dice_table_with_a_gap_stays_plain_and_the_gap_is_reported(imported):
    keys, said, _ = imported("The Ford\n\nD6\tWeather\n1-2\tRain\n4-6\tSun\n")
    assert "roll" not in keys["tables"]["the_ford"]
    assert re.search(r"test.yaml:\d+:\d+: warning\[kept-plain\].*a roll of 3", said)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("La partie dure 8 tours, sur une table de 120 x 180 cm.", {"turns": "8", "table_size": "120 x 180 cm"}),
        ("Игра длится шесть ходов. Стол 6x4 фута.", {"turns": "6", "table_size": "6 x 4 ft"}),
        ("The game lasts 5 or 6 turns. Smoke lasts 2 turns. The camp is 8 x 8 in, by the table edge.", None),
        ("The game lasts 5 turns. At night, the game lasts 4 turns.", None),
    ],
)
def test_only_a_sure_number_becomes_a_figure(imported, text, figures):
    assert imported(f"Title\n\n{text}")[0].get("figures") == figures


@pytest.mark.parametrize(
    ("kind", "headings"),
    [
        ("forces", ("ARMIES", "forces en présence", "Siły stron.", "Силы сторон:")),
        ("setup", ("2. Set up", "déploiement", "Rozstawienie", "Развёртывание")),
        ("rules", ("Special Rules", "Règles spéciales", "zasady specjalne", "Спецправила")),
        ("length", ("Game length", "Durée", "Czas trwania", "Длительность игры")),
        ("victory", ("Victory conditions", "Conditions de victoire :", "Zwycięstwo", "Условия победы")),
        (None, ("Victory is sweet", "Special forces")),
    ],
)
def test_the_usual_headings(kind, headings):
    assert {kind_of(heading) for heading in headings} == {kind}


def test_the_language_is_the_option_the_documents_or_the_projects(imported):
    polish = "Bród\n\nGracz nie może się cofać, jeżeli oddział jest w wodzie lub nie ma dowódcy oraz sztandaru."
    assert imported(polish.encode("utf-16"))[0]["language"] == "pl"
    keys, said, _ = imported(polish.encode("cp1250"), "old.txt", "--lang", "pl")
    assert "może się cofać" in keys["briefing"] and "windows-1250" in said
    assert imported(polish, "game.txt", "--lang", "fr")[0]["language"] == "fr"
    assert imported("Ford\n\nCross.")[0]["language"] == "en"


def test_wrapped_lines_are_joined_and_an_unmarked_list_is_not(imported):
    keys, _, _ = imported("Ford\n\nThe river is high this spring and nobody\ncan cross. Bring:\n\na rope ;\na boat.\n")
    assert keys["briefing"] == "The river is high this spring and nobody can cross. Bring:\n\n- a rope ;\n- a boat.\n"


def test_what_is_refused_writes_nothing(imported, tmp_path):
    with ZipFile(tmp_path / "bomb", "w", ZIP_DEFLATED) as bomb:
        bomb.writestr("word/document.xml", b" " * 11_000_000)
    assert "error[limit]" in imported((tmp_path / "bomb").read_bytes(), "big.docx", status=1)[1]
    for name in ("old.doc", "broken.docx", "broken.odt", "broken.pdf"):
        assert "error[cannot-import]" in imported(b"\xd0\xcf\x11\xe0", name, status=1)[1]


def test_nothing_is_overwritten(project, run, tmp_path):
    root, path = project(), tmp_path / "Nocny Rajd (v2).txt"
    path.write_text("Raid\n\nAt night.", encoding="utf-8")
    assert [run("-C", root, "import", path).exit_code for _ in range(2)] == [0, 1]
    assert [file.name for file in (root / "content/scenarios").iterdir()] == ["nocny-rajd-v2.yaml"]


@settings(max_examples=300)
@given(st.lists(st.builds(Run, st.text('ab1 *{}:"\\#[](),.', max_size=5), st.booleans(), st.booleans()), max_size=5))
def test_any_signs_stay_text(runs):
    message = parse_message(inline(runs := tidied(runs)))
    assert not message.faults
    assert "".join(part for part in message.walk() if isinstance(part, str)) == "".join(run.text for run in runs)


def test_a_few_lines_are_known_by_their_letters_and_a_table_is_not_named_after_another_rule(imported):
    source = "Most\n\nZasady specjalne\nMgła: wóz porusza się wolniej.\n\nRzuć k6, gdy spłonie ostatnie przęsło.\n\n"
    keys, _, _ = imported(source + "1-3 Stoi.\n4-6 Wali się!\n\n__________\n", "most.txt")
    assert keys["language"] == "pl" and keys["rules"]["mgła"]["text"].startswith("Wóz") and "___" not in str(keys)
    assert [table["name"] for table in keys["tables"].values()] == ["Zasady specjalne"]


def test_the_noun_after_the_number_of_turns_follows_it(imported):
    keys, _, root = imported(
        "Мост\n\nЭто бой на мосту, и в нём всё решает скорость.\n\nИгра длится 5 ходов.\n", "most.txt"
    )
    (path := next(root.glob("content/scenarios/*.yaml"))).write_text(path.read_text().replace("turns: 5", "turns: 4"))
    assert keys["language"] == "ru" and "Игра длится 4 хода." in printed(root)
