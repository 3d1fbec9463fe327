"""The preview in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP
from tests.preview.previewing import edit, note, previewing, save

HALF_SCREEN = {"viewport": {"width": 640, "height": 600}}
"""Beside an editor."""
BRIDGE = "content/scenarios/bridge.yaml"
SCROLLED = 900


def settle(page, mood="ready"):
    expect(page.locator("body")).to_have_attribute("data-mood", mood)
    expect(page.locator("#pages")).to_have_attribute("aria-busy", "false")


def picture(page, number):
    return page.get_by_role("img", name=f"Page {number}", exact=True)


def scroll_position(page):
    return page.locator("#pages").evaluate("pages => pages.scrollTop")


@pytest.fixture
def club(project, mill_bridge):
    root = project({BRIDGE: mill_bridge})
    with previewing(root) as client:
        yield root, client


def test_the_pages_follow_an_edit_and_recover_from_a_mistake_without_moving(club, open_page):
    root, client = club
    page = open_page(client.address, HALF_SCREEN)
    settle(page)
    page.locator("#pages").evaluate(f"pages => pages.scrollTop = {SCROLLED}")
    expect(picture(page, 3)).to_be_visible()
    settle(page)
    before, asked = picture(page, 2).get_attribute("data-tag"), []
    page.on("request", lambda request: request.url.endswith(".png") and asked.append(request.url.split("/")[-1]))

    edit(root / BRIDGE, "\ntitle: ", "\ntitle: Return to ")
    expect(picture(page, 2)).not_to_have_attribute("data-tag", before)
    settle(page)
    assert asked[0].startswith("2-") and scroll_position(page) == SCROLLED
    expect(page.get_by_label("Scenario")).to_contain_text("Return to")

    good = picture(page, 2).get_attribute("src")
    edit(root / BRIDGE, "\ntitle: Return", "\nsumary: <b>Wet</b>\ntitle: Flight")
    settle(page, "faulty")
    panel = page.locator("#problems")
    for words in ("last good pages", f"{BRIDGE}, line ", "sumary: <b>Wet</b>", "did you mean summary?"):
        expect(panel.get_by_text(words)).to_be_visible()
    assert (picture(page, 2).get_attribute("src"), scroll_position(page)) == (good, SCROLLED)

    edit(root / BRIDGE, "sumary: <b>Wet</b>\n", "")
    expect(picture(page, 2)).not_to_have_attribute("src", good)
    expect(panel).to_be_hidden()
    assert scroll_position(page) == SCROLLED

    page.reload()
    expect(picture(page, 2)).to_be_in_viewport()
    assert scroll_position(page) == SCROLLED


def test_only_the_page_that_changed_gets_a_new_picture(project, open_page):
    root = project({BRIDGE: note(), "templates/styles/club.css": ""})
    with previewing(root) as client:
        page = open_page(client.address, DESKTOP)
        settle(page)
        cover, second = (picture(page, number).get_attribute("src") for number in (1, 2))
        save(root / "templates/styles/club.css", "@page :first { background: #ffe9a8 }")
        expect(picture(page, 1)).not_to_have_attribute("src", cover)
        settle(page)
        assert picture(page, 2).get_attribute("src") == second


def test_the_switch_is_kept_in_the_address(project, run, open_page):
    root = project({BRIDGE: note("Bridge"), "content/scenarios/ford.yaml": note()})
    run("-C", root, "locales", "add", "ru")
    with previewing(root) as client:
        page = open_page(f"{client.address}?scenario=bridge")
        settle(page)
        page.get_by_label("Scenario").select_option(label="Ford")
        page.get_by_label("Language").select_option(label="Русский")
        settle(page, "draft")
        expect(page.locator("summary")).to_contain_text("Entries to translate")
        page.get_by_label("Scoring sheet").check()
        expect(page).to_have_url(f"{client.address}?scenario=ford&kind=sheet&language=ru")
        page.reload()
        expect(page.get_by_text("nothing to show")).to_be_visible()
        expect(page.get_by_label("Language")).to_have_value("ru")
        page.go_back()
        expect(page.get_by_label("Booklet")).to_be_checked()
        expect(picture(page, 1)).to_be_visible()


def test_the_page_says_when_the_preview_has_stopped_and_carries_on_when_it_is_back(project, open_page):
    root = project({BRIDGE: note()})
    with previewing(root) as client:
        page = open_page(client.address)
        settle(page)
        cover = picture(page, 1).get_attribute("src")
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")
    save(root / BRIDGE, note("Ferry"))
    with previewing(root, port=int(client.host.split(":")[1])):
        expect(picture(page, 1)).not_to_have_attribute("src", cover)
        expect(page.get_by_role("alert")).to_be_hidden()
