"""The six shipped scenarios, on paper."""

import re
import shutil

import pikepdf
import pypdfium2
import pytest

from publisher.pipeline.build import build
from publisher.pipeline.checking import check_scenario
from publisher.pipeline.request import Request
from tests.render.pages import (
    compose,
    composed,
    context_of,
    master_of,
    pages_of,
    share_filled,
    smallest_type,
    text_of,
    texts_of,
)

LANGUAGES, KINDS = ("pl", "fr", "ru", "en"), ("booklet", "cards", "sheet", "handout")


@pytest.fixture
def copy(repo, tmp_path):
    for folder in ("content", "locales"):
        shutil.copytree(repo / folder, tmp_path / folder)
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def revision(document):
    return re.search(r'data-revision="(\w+)·(\w+)"', document.html).groups()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_document_is_translated_honest_and_linked(repo, language):
    project = (context := context_of(repo)).project
    assert len(project.scenario_files) == 6
    for id in project.scenario_files:
        game = project.load(id)[0]
        booklet, cards, sheet, handout = (composed(context, kind, language, id) for kind in KINDS)
        assert booklet.gaps + cards.gaps + sheet.gaps + handout.gaps == ()
        assert set(re.findall(r'href="#([^"]+)"', booklet.html)) <= set(re.findall(r' id="([^"]+)"', booklet.html))
        translator = context.translator(language, game)
        assert translator.line(game.system.needs) in booklet.html
        assert translator.word("credits.model_written", "This text was written by a language model.") in booklet.html
        assert translator.word("credits.model_written", "This text was written by a language model.") in handout.html
        assert translator.word("credits.awaits_review", "It awaits review by a native speaker.") in booklet.html
        assert translator.word("cover.unofficial", "Unofficial adaptation of fan material") in booklet.html


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_changed_figure_reaches_every_document_in_every_language(copy, language):
    edit(copy / "content/scenarios/meeting-engagement.yaml", "value: 10 cm", "value: 13 cm")
    outcome = build(Request(copy, ids=("meeting-engagement",), languages=(language,), editions=("screen",), jobs=1))
    assert sorted(file.target.kind for file in outcome.files) == sorted(KINDS)
    for file in outcome.files:
        text = " ".join(texts_of(file.path))
        assert re.search(r"\b13 (cm|см)", text), file.path.name
        assert not re.search(r"\b10 (cm|см)", text), file.path.name


@pytest.mark.parametrize("id", ["night-raid", "krakow-division"])
def test_a_document_is_the_same_whether_or_not_its_worker_checked_the_scenario(repo, id):
    fresh, checked = context_of(repo), context_of(repo)
    assert check_scenario(checked.project, id).game is checked.project.game(id)
    for kind in KINDS:
        assert composed(checked, kind, "en", id).html == composed(fresh, kind, "en", id).html, kind


def test_the_revision_mark_follows_the_rules_and_then_the_translation(copy):
    def marks():
        return [revision(compose(copy, "sheet", language, "capture")) for language in ("pl", "en")]

    (rules, polish), (same_rules, english) = marks()
    assert rules == same_rules
    assert polish != english
    edit(copy / "content/scenarios/capture.yaml", "\nfigures:", "\n# A comment.\n\nfigures:")
    assert marks() == [(rules, polish), (rules, english)]
    edit(copy / "locales/en/LC_MESSAGES/capture.po", 'msgstr "Capture"', 'msgstr "The Snatch"')
    in_polish, in_english = marks()
    assert in_polish == (rules, polish)
    assert in_english[0] == rules
    assert in_english[1] != english
    edit(copy / "content/scenarios/capture.yaml", "legs: 2", "legs: 4")
    assert marks()[0][0] != rules


def test_the_russian_edition_fits_and_its_book_has_the_right_pages(repo, tmp_path):
    outcome = build(Request(repo, out=tmp_path, languages=("ru",), editions=("screen", "home"), jobs=1))
    assert not outcome.problems
    assert len(outcome.files) == 50
    assert sum(len(pypdfium2.PdfDocument(deck)) for deck in tmp_path.glob("home/ru/*-cards-*")) in range(12, 21)
    for file in (file for file in outcome.files if file.edition == "screen"):
        pages = list(pypdfium2.PdfDocument(file.path))
        if file.target.kind == "booklet":
            assert min(map(share_filled, pages[1:-2])) >= 0.74, file.path.name
        if file.target.kind == "cards":
            assert min(map(smallest_type, pages)) > 7.45, file.path.name
        if file.target.kind == "sheet":
            assert "Подпись" in text_of(pages[0]), file.path.name
    book = tmp_path / "screen/ru/collection-booklet-ru.pdf"
    texts = texts_of(book)
    lines = [
        line.split()
        for page, text in zip(pypdfium2.PdfDocument(book), texts, strict=True)
        if "Указатель правил" in text
        for line in page.get_textpage().get_text_bounded().splitlines()
    ]
    indexed = [found for line in lines if (found := re.match(r"(?:\w )?(\d+) (\S+) \S", " ".join(line)))]
    assert len(indexed) > 80
    for found in indexed:
        assert found[2] in texts[int(found[1]) - 1], found[0]
    with pikepdf.open(book) as pdf, pdf.open_outline() as outline:
        chapters = {item.title: pikepdf.Page(item.destination[0]).index + 1 for item in outline.root}
    listed = [title for title in chapters if chapters[title] > 3]
    assert len(listed) == 9
    contents = pypdfium2.PdfDocument(book)[1].get_textpage()
    for title in listed:
        assert title in texts[chapters[title] - 1]
        _, bottom, _, top = contents.get_charbox(contents.search(title).get_next()[0])
        assert contents.get_text_bounded(left=340, bottom=bottom, top=top).strip() == str(chapters[title]), title


def test_the_english_booklets_have_few_daggers(repo):
    context = context_of(repo)
    booklets = (composed(context, "booklet", "en", id).html for id in context.project.scenario_files)
    assert 50 < sum(html.count("†") for html in booklets) <= 100


def test_facing_pages_carry_the_same_blocks_in_two_languages(repo):
    master = master_of(repo, "booklet", "ru+fr", "meeting-engagement")
    assert not master.problems
    left = {id: page for id, page in master.anchors.items() if id.startswith("block-0-")}
    assert len(set(left.values())) > 5
    for id, page in left.items():
        assert page % 2 == 1
        assert master.anchors[id.replace("block-0-", "block-1-")] == page + 1
    pages = pages_of(master)
    assert "Вводная" in text_of(pages[1])
    assert "Situation" in text_of(pages[2])


def test_bilingual_cards_have_a_language_a_face_and_secret_ones_a_set_in_each(repo):
    master = master_of(repo, "cards", "pl+ru", "krakow-division")
    pages = [text_of(page) for page in pages_of(master)]
    pairs = [(bool(re.search("[а-я]{4}", pages[front])), pages[back]) for front, back in master.faces]
    secret = [russian for russian, back in pairs if "Tajne" in back and "Секретно" in back]
    assert not master.problems
    assert secret == [False, True] * 6
    assert all(not russian and re.search("[а-я]{4}", back) for russian, back in pairs if "Tajne" not in back)


def test_a_bilingual_sheet_has_both_languages_and_one_set_of_boxes(repo):
    one, both = (compose(repo, "sheet", language, "capture") for language in ("fr", "fr+ru"))
    assert both.html.count("<input") == one.html.count("<input")
    assert 'Total <span class="twin" lang="ru">Сумма</span>' in both.html
