"""Editing in a browser. The tutorial's test goes the whole way from a Word file."""

from playwright.sync_api import expect

from tests.preview.previewing import edit, note, previewing

FILE, CATALOGUE = "content/scenarios/ford.yaml", "locales/fr/LC_MESSAGES/ford.po"
SOURCE = note(
    briefing="Cross within {reach}.", more="figures: {reach: 6 in}\nrules:\n  dusk: {name: Dusk, text: Dark.}\n"
)


def test_by_keyboard_what_was_typed_outlives_a_reload_and_a_change_on_disk(project, open_page):
    root = project({FILE: SOURCE})
    with previewing(root) as client:
        page = open_page(f"{client.address}?kind=handout")
        text, field = page.get_by_role("button", name="Dark."), page.get_by_role("textbox", name="Text")
        for typed in (" Very", ""):
            page.reload()
            page.get_by_role("button", name="Dusk").focus()
            page.keyboard.press("Tab")
            expect(text).to_be_focused()
            page.keyboard.press("Enter")
            expect(field).to_be_focused()
            page.keyboard.type(typed)
        expect(field).to_have_value("Dark. Very")

        edit(root / FILE, "Dusk, text: Dark.", "Night, text: Black.")
        page.keyboard.press("Control+s")
        expect(page.get_by_text("The file now has: Black.")).to_be_visible()
        assert "Black." in (root / FILE).read_text() and field.input_value() == "Dark. Very"
        page.keyboard.press("Control+s")
        expect(page.get_by_role("button", name="Dark. Very")).to_be_focused()
        assert (root / FILE).read_text() == SOURCE.replace("Dusk, text: Dark.", "Night, text: Dark. Very")

        page.keyboard.press("Enter")
        page.get_by_role("dialog").get_by_role("button", name="File text").click()
        area = page.get_by_label(FILE)
        expect(area).to_be_focused()
        page.keyboard.type("# ")
        edit(root / FILE, "Ford", "Bridge")
        page.keyboard.press("Control+s")
        expect(page.locator("#kept textarea")).to_be_visible()
        assert "# dusk" in page.locator("#kept textarea").input_value()
        assert area.input_value() == (root / FILE).read_text() and "Bridge" in area.input_value()


def test_a_translator_goes_from_entry_to_entry_with_the_checks_beside_them(project, open_page, run):
    root = project({FILE: SOURCE})
    run("-C", root, "locales", "add", "fr")
    french = {"Ford": "Gué", "Cross within {reach}.": "Passez à {reach}.", "Dusk": "Soir", "Dark.": "Nuit."}
    with previewing(root, "pl") as client:
        page = open_page(f"{client.address}?kind=handout&language=fr")
        page.get_by_role("button", name="Następny do tłumaczenia 4").click()
        for source, translation in french.items():
            expect(page.locator(".entry .source")).to_have_text(source)
            field = page.get_by_role("textbox", name="Tłumaczenie")
            if "{" in source:
                field.fill("Passez.")
                page.keyboard.press("Control+Enter")
                expect(page.locator("#form .found")).to_contain_text("{reach}")
                expect(page.locator("#form")).to_have_attribute("aria-busy", "false")
            field.fill(translation)
            page.keyboard.press("Control+Enter")
        expect(page.locator("body")).to_have_attribute("data-mood", "ready")
    assert all(f'msgstr "{it}"' in (root / CATALOGUE).read_text() for it in french.values())
    assert (root / FILE).read_text() == SOURCE


def test_the_keyboard_keeps_its_place_when_pages_are_replaced_before_they_are_fetched(project, open_page):
    root = project({FILE: SOURCE})
    with previewing(root) as client:
        page = open_page(f"{client.address}?kind=handout")
        page.get_by_role("button", name="Dark.").focus()
        page.route("**/pdf/*/1.json", lambda route: route.fulfill(status=404), times=1)
        with page.expect_response("**/pdf/*/1.json"):
            edit(root / FILE, "Dark.", "Black.")
        edit(root / FILE, "Black.", "Darker.")
        expect(page.get_by_role("button", name="Darker.")).to_be_focused()
